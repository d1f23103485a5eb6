"""Decodes a video into numbered, timed frames, and converts only those that are asked for."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

import av
from av.container import InputContainer

from skyspot.core.frames import Frame
from skyspot.v1 import detection_pb2 as pb
from skyspot_model.arrays import Pixels
from skyspot_model.errors import InputError
from skyspot_model.image_header import MAX_MEGAPIXELS

# No playlists or scripts, which would have FFmpeg open whatever they name.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,mxf,h264,hevc,mjpeg,mpjpeg,jpeg_pipe"
_EXIF_ORIENTATION = {90: 8, 180: 3, 270: 6}  # by degrees counter-clockwise
_MAX_LIVE_DRIFT_S = 2.0


@dataclass(frozen=True)
class VideoFrame:
    decoded: av.VideoFrame
    time_s: float

    @property
    def orientation(self) -> int:
        return _EXIF_ORIENTATION.get(round(self.decoded.rotation) % 360, 1)

    @property
    def size_wh(self) -> tuple[int, int]:
        """Upright."""
        size = self.decoded.width, self.decoded.height
        return size[::-1] if self.orientation >= 5 else size

    def as_yuv(self, scale: float) -> Frame:
        stored = self.decoded.width, self.decoded.height
        width, height = (max(2, round(side * min(1, scale) / 2) * 2) for side in stored)
        planes = self.decoded.reformat(
            width, height, "yuv420p", dst_color_range="MPEG"
        ).to_ndarray()
        raw = pb.RawPixels(
            data=planes.tobytes(), width=width, height=height, format=pb.PIXEL_FORMAT_I420
        )
        return Frame(image=pb.Image(raw=raw), size_wh=self.size_wh, orientation=self.orientation)

    def as_rgb(self) -> Pixels:
        """As stored, so still to be turned by `orientation`."""
        return cast(Pixels, self.decoded.to_ndarray(format="rgb24"))


def open_bytes(source: BinaryIO, container: str | None = None, **options: str) -> InputContainer:
    options |= {"format_whitelist": _CONTAINERS, "protocol_whitelist": "none"}
    return av.open(source, "r", container, container_options=options, metadata_errors="replace")


def file_frames(path: Path) -> Iterator[VideoFrame]:
    with path.open("rb") as file:
        try:
            with open_bytes(file) as container:
                yield from frames_of(container, is_live=False)
        except av.FFmpegError as error:
            raise not_video(error) from None


def not_video(error: av.FFmpegError) -> InputError:
    return InputError(
        f"This is not a video that skyspot reads, or it is damaged ({error.strerror})."
    )


def frames_of(container: InputContainer, *, is_live: bool) -> Iterator[VideoFrame]:
    """Times start at 0 for a file, and are Unix times for live video. They never go backwards."""
    if not container.streams.video:
        raise InputError("The source has no video track.")
    track = container.streams.best("video")
    assert isinstance(track, av.VideoStream)
    track.codec_context.options = {"max_pixels": str(MAX_MEGAPIXELS * 10**6)}
    track.thread_type = "SLICE" if is_live else "AUTO"  # frame threads hold frames back
    step_s = 1 / float(track.average_rate or 25)
    offset_s, last_s = None, -step_s
    for frame in _decoded(container, track):
        stamp_s = frame.time if frame.pts is not None else None
        expected_s = max(time.time(), last_s) if is_live else last_s + step_s
        time_s = expected_s if stamp_s is None or offset_s is None else stamp_s + offset_s
        if time_s <= last_s or (is_live and abs(time_s - expected_s) > _MAX_LIVE_DRIFT_S):
            time_s = expected_s
        if stamp_s is not None:
            offset_s = time_s - stamp_s
        last_s = time_s
        yield VideoFrame(frame, round(time_s, 4))


def _decoded(container: InputContainer, track: av.VideoStream) -> Iterator[av.VideoFrame]:
    for packet in container.demux(track):
        try:
            yield from track.decode(packet)
        except (av.InvalidDataError, av.error.PermissionError):
            continue  # a join between keyframes, or a packet that the radio spoilt
