"""Finds a survey's files and detects in each. A file that fails gives an error row, and no more."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from skyspot.errors import ProcessingError
from skyspot.pipeline.result import FrameError, Outcome
from skyspot.surveys.engines import Engine, OnProgress
from skyspot.surveys.files import OUTPUTS
from skyspot.surveys.mosaics import detect_mosaic, is_geotiff
from skyspot.surveys.threads import in_order
from skyspot.system.memory import naming_lack_of_memory
from skyspot.video.formats import VIDEO_SUFFIXES
from skyspot.video.telemetry.subtitles import sidecar_of
from skyspot_model import IMAGE_SUFFIXES, InputError, files_under

# In a folder these are listed too, so that they are refused by name and not passed over.
_OTHER_PHOTO_SUFFIXES = (".heic", ".heif", ".avif", ".jxl", ".gif", ".dng", ".arw", ".cr3", ".nef")


@dataclass(frozen=True, kw_only=True)
class Listing:
    files: list[Path]
    passed_over: list[Path]
    """Those whose suffix is not a photo's or a video's."""
    unreadable: dict[Path, str]
    """Why each of these folders could not be listed."""

    def notes(self) -> Iterator[str]:
        """What a user should know was left out."""
        for folder, reason in self.unreadable.items():
            yield f"{str(folder)!r} was not searched: {reason}."
        by_suffix: dict[str, list[Path]] = defaultdict(list)
        for file in self.passed_over:
            by_suffix[file.suffix.lower()].append(file)
        for first, *rest in by_suffix.values():
            others = f" and {len(rest)} more like it" if rest else ""
            yield f"Passed over {str(first)!r}{others}: not named as a photo or a video."


def find_files(paths: Sequence[Path], output: Path | None, inputs: Iterable[Path] = ()) -> Listing:
    """`inputs` are files that options name, such as a DEM. They are not searched."""
    suffixes = IMAGE_SUFFIXES + VIDEO_SUFFIXES + _OTHER_PHOTO_SUFFIXES
    own = tuple(f"{output.resolve() / name}/" for name in OUTPUTS) if output else ()
    own += tuple(f"{path.resolve()}/" for path in inputs)
    files: dict[Path, Path] = {}
    passed_over: list[Path] = []
    unreadable: dict[Path, str] = {}
    for path in paths:
        if not path.exists():
            raise InputError(f"There is no file or folder {path}.")
        for file in files_under(path, unreadable.__setitem__) if path.is_dir() else [path]:
            real = file.resolve()
            if f"{real}/".startswith(own):
                continue
            if file == path or file.suffix.lower() in suffixes:
                files.setdefault(real, file)
            else:
                passed_over.append(file)
    sidecars = {telemetry_of(file, None) for file in files.values()}
    passed_over = [file for file in passed_over if file not in sidecars]
    listing = Listing(files=list(files.values()), passed_over=passed_over, unreadable=unreadable)
    if not files:
        nothing = f"There is no photo or video in {', '.join(map(str, paths))}."
        raise InputError(" ".join([nothing, *listing.notes()]))
    return listing


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def telemetry_of(path: Path, given: Path | None) -> Path | None:
    """A video's subtitle file. Without one, the video's own track is read."""
    return (given or sidecar_of(path)) if is_video(path) else None


def detect_files(
    engine: Engine, files: Sequence[Path], telemetry: Path | None, on_progress: OnProgress
) -> Iterator[tuple[Path, Iterable[Outcome]]]:
    """Each file with its outcomes: one for a photo or a GeoTIFF, and one a frame for a video."""

    def photo(path: Path) -> Iterator[Outcome]:
        yield engine.photo(path)

    def mosaic(path: Path) -> Iterator[Outcome]:
        yield detect_mosaic(path, engine.card, engine.window)

    mosaics = dict.fromkeys(file for file in files if not is_video(file) and is_geotiff(file))
    photos = [file for file in files if not is_video(file) and file not in mosaics]
    outcomes = in_order(lambda path: list(_or_error(photo(path))), photos, engine.concurrency)
    yield from zip(photos, outcomes, strict=True)
    for path in mosaics:
        yield path, _or_error(mosaic(path))
    for video in filter(is_video, files):
        yield video, _or_error(engine.video(video, telemetry_of(video, telemetry), on_progress))


def _or_error(outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    try:
        with naming_lack_of_memory("this file"):
            yield from outcomes
    except (InputError, OSError, ProcessingError) as error:
        yield FrameError(detail=getattr(error, "strerror", None) or str(error))
