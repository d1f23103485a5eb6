"""Copies of a survey's photos and videos, with the boxes drawn on."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import tee
from pathlib import Path

import av

from skyspot.pipeline.allowance import MemoryBudget
from skyspot.pipeline.steps import drawn
from skyspot.surveys.files import replacing, with_ending, write_chunks
from skyspot.surveys.journal import Entry, Journal, Row
from skyspot.surveys.mosaics import is_geotiff
from skyspot.surveys.pixels import frames_numbered, photo_pixels
from skyspot.surveys.run import is_video
from skyspot.surveys.threads import DRAWING_THREADS, in_order
from skyspot_model import ModelCard, Mosaic, encode_jpeg, read_crop, resized

_TIME_BASE = Fraction(1, 1000)
_BITS_PER_PIXEL_PER_S = 10
_MOSAIC_SIDE_PX = 8192


def write_pictures(journal: Journal, card: ModelCard) -> None:
    budget = MemoryBudget()

    def draw(name: Path, entry: Entry) -> None:
        source = entry.path
        suffix = ".mp4" if is_video(source) else ".jpg"
        path = (
            journal.folder
            / "pictures"
            / (name if name.suffix == suffix else with_ending(name, suffix))
        )
        if entry.error or not entry.is_unchanged:
            return
        if path.exists() and path.stat().st_mtime >= source.stat().st_ctime:  # from an earlier run
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_video(source):
            _write_video(source, journal.rows(entry), path)
            return
        result = next(journal.rows(entry)).result
        if is_geotiff(source):
            side_px = min(_MOSAIC_SIDE_PX, max(result.size_wh))
            pixels = read_crop(Mosaic.open(source, card), (0, 0, *result.size_wh), side_px)
            write_chunks(path, [encode_jpeg(drawn(pixels, result, side_px / max(result.size_wh)))])
        else:
            with photo_pixels(source, budget) as pixels:
                write_chunks(path, [encode_jpeg(drawn(pixels, result))])

    def draw_or_note(named: tuple[Path, Entry]) -> None:
        with journal.noting_lack_of_memory(named[1], "has no annotated copy"):
            draw(*named)

    for _ in in_order(draw_or_note, journal.by_short_name().items(), DRAWING_THREADS):
        pass


def _write_video(source: Path, rows: Iterator[Row], path: Path) -> None:
    rows, numbered = tee(rows)
    frames = frames_numbered(source, (row.frame_id for row in numbered))
    with replacing(path) as draft, av.open(str(draft), "w", "mp4") as container:
        track = container.add_stream("mpeg4", time_base=_TIME_BASE)  # H.264's encoder is GPL
        for count, (frame, row) in enumerate(zip(frames, rows, strict=False)):
            if count == 0:
                track.width, track.height = (side // 2 * 2 for side in frame.size_wh)
                track.bit_rate = _BITS_PER_PIXEL_PER_S * track.width * track.height
            # Older results are in a video's stored pixels, which need not be square.
            pixels = drawn(resized(frame.as_rgb(), row.result.size_wh), row.result)
            picture = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            picture.pts, picture.time_base = round(frame.time_s / _TIME_BASE), _TIME_BASE
            container.mux(track.encode(picture))
        container.mux(track.encode())
