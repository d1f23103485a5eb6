"""A stream is a folder: its definition, its status and, for a file, the video and its results."""

import fcntl
import os
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field

from skyspot.errors import NotFoundError
from skyspot.schemas import Mode, Output, OutputInfo, Regions, Source, StreamState, TelemetryInfo
from skyspot.store.folders import FolderStore
from skyspot.store.index import Index, Page, Summary, announce_change
from skyspot.store.records import LostRecordError, Record, blaming, now, short_name
from skyspot.system.logs import warn_once
from skyspot_model import DetectOptions, Pose

Transport = Literal["tcp", "udp"]
End = Literal["first", "last"]

VIDEO_FILE = "video"
TELEMETRY_FILE = "telemetry.srt"
_DEFINITION_FILE = "stream.json"
_STATUS_FILE = "status.json"
_REMEDY = "Restore it from a backup, or delete the stream and add it again."
_GRPC_STREAM_SETTLES_AFTER = timedelta(minutes=1)
_IDLE_GRPC_STREAM_KEPT = timedelta(hours=1)


class StreamDefinition(Record):
    remedy = _REMEDY

    source: Source
    name: str | None = None
    url: str | None = Field(None, repr=False)
    rtsp_transport: Transport = "tcp"
    trusts_local: bool = False
    """Whether its gateway had no API keys. An ingest process needs no keys, so it cannot tell."""
    mode: Mode | None = None
    """None leaves it to the source: `every` for a file, and `latest` for live video."""
    model: str | None = None
    options: DetectOptions = DetectOptions()
    pose: Pose = Pose()
    fps: float | None = None
    regions: Regions | None = None
    outputs: list[Output] = []
    created_at: AwareDatetime = Field(default_factory=now)


class StreamStatus(Record):
    remedy = _REMEDY

    state: StreamState = "waiting"
    reason: str | None = None
    mode: Mode | None = None
    frames: int = 0
    dropped: int = 0
    frames_per_s: float = 0
    delay_ms: float = 0
    counts: dict[str, int] = {}
    warnings: list[str] = []
    next_track_id: int = 1
    next_frame_id: int = 0
    progress: float | None = None
    telemetry: TelemetryInfo | None = None
    flight: list[tuple[float, float]] = []
    """The camera's path, as longitudes and latitudes."""
    outputs: list[OutputInfo] = []
    updated_at: AwareDatetime = Field(default_factory=now)

    @property
    def is_attended(self) -> bool:
        """Whether some process is running it. One that is saves the status every second."""
        return now() - self.updated_at < timedelta(seconds=5)

    @property
    def is_over(self) -> bool:
        return self.state in ("ended", "failed")

    @property
    def shown_state(self) -> StreamState:
        return "reconnecting" if self.state == "live" and not self.is_attended else self.state


class Stream:
    def __init__(self, folder: Path) -> None:
        self.id = folder.name
        self.folder = folder
        self.video = folder / VIDEO_FILE
        self.results = folder / "results.jsonl"
        self.telemetry = folder / TELEMETRY_FILE
        self.history = folder / "tracks"
        self.definition = StreamDefinition.read(folder / _DEFINITION_FILE)
        self._definition_text, self._rereading = b"", threading.Lock()
        self.status = _read_status(folder)
        self._has_saved = False

    @property
    def is_active(self) -> bool:
        is_abandoned = self.definition.source == "grpc" and not self.status.is_attended
        return not (self.status.is_over or is_abandoned)

    @property
    def is_file(self) -> bool:
        """A URL is known to be one once it has given a frame."""
        return self.definition.source == "file" or self.results.exists()

    def snapshot(self, end: End) -> Path:
        return self.folder / f"{end}-frame"

    def reread(self) -> StreamDefinition:
        """Its definition as it is now, at little cost. One that cannot be read stays as it was."""
        with self._rereading, suppress(OSError, ValueError):
            if (text := (self.folder / _DEFINITION_FILE).read_bytes()) != self._definition_text:
                self.definition = StreamDefinition.model_validate_json(text)
                self._definition_text = text
        return self.definition

    def change(self, changed: Callable[[StreamDefinition], StreamDefinition]) -> None:
        """Under a lock, so that two changes at once both hold."""
        path = self.folder / _DEFINITION_FILE
        with blaming(path, _REMEDY):
            lock = os.open(self.folder / ".changing", os.O_RDWR | os.O_CREAT, 0o666)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX)
                self.definition = changed(StreamDefinition.read(path))
                self.definition.write(path, private=True)
            finally:
                os.close(lock)

    def save(self, status: StreamStatus, via: Path | None = None) -> None:
        """For the holder of the lease. The file is drafted in the folder `via`, if one is given.

        So a holder whose folder has been taken away gets `FileNotFoundError`, and writes nothing.
        """
        if self.definition.source == "grpc" and not (self._has_saved and self.is_active):
            announce_change(self.folder)  # only these can start again once they have stopped
        status.write((via or self.folder) / _STATUS_FILE)
        if via:
            (via / _STATUS_FILE).replace(self.folder / _STATUS_FILE)
        self.status, self._has_saved = status, True


class StreamStore:
    def __init__(self, data_dir: Path, retention: timedelta = timedelta(days=7)) -> None:
        self.folders = FolderStore(data_dir / "streams", "stream")
        self._index = Index(self.folders, self.get, self._summary)
        self._retention = retention

    def publish(self, draft: Path, stream_id: str, definition: StreamDefinition) -> Stream:
        definition.write(draft / _DEFINITION_FILE, private=True)  # the URL may hold a password
        StreamStatus().write(draft / _STATUS_FILE)
        return Stream(self.folders.publish(draft, stream_id))

    def get(self, stream_id: str) -> Stream:
        return Stream(self.folders.folder(stream_id))

    def status_of(self, stream_id: str) -> StreamStatus:
        return _read_status(self.folders.folder(stream_id))

    def active(self) -> list[Stream]:
        return [stream for stream in self._index.unsettled() if stream.is_active]

    def page(self, limit: int, after: str | None = None) -> Page[Stream]:
        return self._index.page(limit, after)

    def count_by_state(self) -> Counter[str]:
        return self._index.count_by_state()

    def sweep(self) -> None:
        self._index.sweep(self._delete)

    def _delete(self, stream: Stream) -> None:
        with suppress(NotFoundError):  # another gateway was first
            self.folders.delete(stream.id)

    def _summary(self, stream: Stream) -> Summary:
        status, is_grpc = stream.status, stream.definition.source == "grpc"
        is_abandoned = is_grpc and now() - status.updated_at > _GRPC_STREAM_SETTLES_AFTER
        return Summary(
            id=stream.id,
            created_at=stream.definition.created_at,
            state=status.shown_state,
            is_settled=status.is_over or is_abandoned,
            idle_since=status.updated_at if status.is_over or is_grpc else None,
            kept_for=_IDLE_GRPC_STREAM_KEPT if is_grpc else self._retention,
        )


def _read_status(folder: Path) -> StreamStatus:
    """One that was lost starts afresh, as the stream's definition is enough to run it."""
    path = folder / _STATUS_FILE
    try:
        return StreamStatus.read(path)
    except LostRecordError:
        with blaming(path, _REMEDY):
            changed_at = datetime.fromtimestamp(folder.stat().st_mtime, UTC)
        warn_once(
            f"{short_name(path)} is missing or damaged, so the stream's status starts afresh."
        )
        return StreamStatus(updated_at=changed_at)
