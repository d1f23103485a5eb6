"""Uploads a video to a real service twice, and restarts the service during the second."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from benchmarks.processes import served, wait_until
from pydantic import BaseModel

from skyspot.schemas import Crossing, Regions, Track


@dataclass(frozen=True, kw_only=True)
class Run:
    breaks: dict[str, int]
    """How many frames were done before each."""
    counts: dict[str, int]
    frames: list[dict]
    tracks: list[Track]
    crossings: list[Crossing]


class Service:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._folder, self._stack = folder, stack
        self._served = stack.enter_context(served(folder))

    def kill_ingest(self) -> None:
        self._served.child("ingest").kill()

    def stop_and_start(self) -> None:
        self._stack.close()
        self._served = self._stack.enter_context(served(self._folder))

    def kill_all_and_start(self) -> None:
        for process in self._served.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.stop_and_start()

    def run(self, video: Path, options: dict, restart_at: Sequence[int] = ()) -> Run:
        with self._served.client() as client:
            stream_id, breaks = client.add_stream(video, **options).id, {}
        restarts = self.kill_ingest, self.stop_and_start, self.kill_all_and_start
        for frames, restart in zip(restart_at, restarts, strict=False):
            stream = self._wait_for(stream_id, frames)
            assert stream.state == "live", f"{stream.state} before it could be restarted"
            breaks[restart.__name__] = stream.frames
            restart()
        stream = self._wait_for(stream_id, float("inf"))
        assert stream.state == "ended", stream.reason
        with self._served.client() as client:
            varying = {"timing_ms": None, "stream_id": None}
            return Run(
                breaks=breaks,
                counts=stream.counts,
                frames=[frame | varying for frame in client.stream_results(stream_id)],
                tracks=client.stream_tracks(stream_id),
                crossings=client.stream_crossings(stream_id),
            )

    def _wait_for(self, stream_id: str, frames: float):
        def progressed():
            stream = client.stream(stream_id)
            return (stream.frames >= frames or stream.state in ("ended", "failed")) and stream

        with self._served.client() as client:
            return wait_until(progressed, 900, 0.25)


def differences(first: object, second: object, path: str = "") -> Iterator[str]:
    match first, second:
        case BaseModel(), BaseModel():
            yield from differences(first.model_dump(), second.model_dump(), path)
        case dict(), dict() if first.keys() == second.keys():
            for key in first:
                yield from differences(first[key], second[key], f"{path}/{key}")
        case list(), list() if len(first) == len(second):
            yield from differences(dict(enumerate(first)), dict(enumerate(second)), path)
        case _ if first != second:
            yield f"{path}: {first!s:.60} became {second!s:.60}"


def results_through_restarts(
    video: Path, regions: Regions, rates: Sequence[float | None]
) -> Iterator[tuple[float | None, Run, Run]]:
    """For each `fps`: an unbroken run, and one with three restarts in its first half or so."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        service = Service(Path(folder), stack)
        for fps in rates:
            options = {"fps": fps, "regions": regions}
            unbroken = service.run(video, options)
            restart_at = [len(unbroken.frames) * fifths // 5 for fifths in (1, 2, 3)]
            yield fps, unbroken, service.run(video, options, restart_at)
