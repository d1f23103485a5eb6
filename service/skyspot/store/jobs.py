"""A job is a folder: an immutable request, a cancel marker, a status file and a history."""

import fcntl
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, Field

from skyspot.errors import ConflictError, NeededToResumeError
from skyspot.schemas import JobProgress, JobRequest, JobStage, JobState, ModelVersion
from skyspot.store.folders import FolderStore, names_in, remove
from skyspot.store.index import Index, Summary, announce_change
from skyspot.store.lines import append_line, last_line, read_lines
from skyspot.store.records import DamagedRecordError, Record, blaming, now
from skyspot.system.names import new_id

_RESERVE_BYTES = 64 << 10
_REMEDY = "Restore it from a backup, or delete the job: `skyspot admin delete job ID`."


class StoredRequest(Record):
    remedy = _REMEDY

    request: JobRequest
    created_at: AwareDatetime


class JobStatus(Record):
    remedy = _REMEDY

    state: JobState = "queued"
    stage: JobStage | None = None
    reason: str | None = None
    progress: JobProgress | None = None
    model: ModelVersion | None = None
    scores: dict[str, Any] | None = None
    warnings: list[str] = Field(default_factory=list)
    crashes: int = 0
    updated_at: AwareDatetime = Field(default_factory=now)

    @property
    def is_over(self) -> bool:
        return self.state not in ("queued", "running")

    @property
    def is_stopped(self) -> bool:
        """It can be resumed."""
        return self.state in ("cancelled", "failed")


class Job:
    def __init__(self, folder: Path) -> None:
        self.id = folder.name
        self.folder = folder
        self.work_folder = folder / "work"
        self.cancel_marker = folder / "cancel"
        self.starved_marker = folder / "starved"
        self._history = folder / "history.jsonl"
        self._reserve = folder / "reserve"
        self._request_file = folder / "request.json"
        self._status_file = folder / "status.json"
        stored = StoredRequest.read(self._request_file)
        self.request, self.created_at = stored.request, stored.created_at
        if "keep_classes" not in self.request.model_fields_set:  # as when it was queued
            self.request = self.request.model_copy(update={"keep_classes": False})
        self.opening_status = self.status()
        """As it was when this object was made, which is enough for a listing."""

    @property
    def is_deleted(self) -> bool:
        return not self._request_file.exists()  # training may make the folder itself again

    @property
    def has_checkpoint(self) -> bool:
        return self.work_folder.exists() or self._reserve.exists()

    def status(self) -> JobStatus:
        return JobStatus.read(self._status_file)

    def update(self, **changes: Any) -> None:
        """For the holder of the lock."""
        status = self.status()
        with blaming(self._status_file, _REMEDY):
            if status.is_over:
                announce_change(self.folder)
            status.model_copy(update=changes | {"updated_at": now()}).write(self._status_file)

    def record(self, progress: JobProgress) -> None:
        append_line(self._history, progress.model_dump_json().encode())
        self.update(progress=progress)

    def history(self, from_byte: int = 0) -> Iterator[tuple[int, bytes]]:
        return read_lines(self._history, from_byte)

    def prepare(self) -> None:
        """Mends a history that a crash cut short, and sets room aside to record a full disk."""
        last_line(self._history)
        self._reserve.write_bytes(os.urandom(_RESERVE_BYTES))  # zeros might be compressed away

    def release_reserve(self) -> bool:
        """Whether there was one."""
        was_there = self._reserve.exists()
        remove(self._reserve)
        return was_there and not self._reserve.exists()

    def drop_checkpoint(self) -> None:
        self.release_reserve()
        remove(self.work_folder)

    @contextmanager
    def try_lock(self) -> Iterator[int | None]:
        """The lock's descriptor, or None if it is held. It is freed when its last holder dies."""
        with blaming(path := self.folder / "lock", _REMEDY):
            file = path.open("w")
        with file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                yield None
            else:
                yield file.fileno()


class JobStore:
    def __init__(self, data_dir: Path, retention: timedelta) -> None:
        self.folders = FolderStore(data_dir / "jobs", "job")
        self.index = Index(self.folders, self.get, self._summary)
        self._retention = retention

    def add(self, request: JobRequest) -> Job:
        with self.folders.draft() as draft:
            StoredRequest(request=request, created_at=now()).write(draft / "request.json")
            JobStatus().write(draft / "status.json")
            (draft / "lock").touch()
            Job(draft).prepare()
            return Job(self.folders.publish(draft, new_id()))

    def get(self, job_id: str) -> Job:
        return Job(self.folders.folder(job_id))

    def unfinished(self) -> list[Job]:
        """Oldest first."""
        return self.index.unsettled()

    def check_not_needed(self, what: str, needs: Callable[[Job], bool], *, force: bool) -> None:
        """Before `what` is deleted. Force overrides only the needs of stopped jobs."""
        for job in filter(needs, self.unfinished()):
            raise ConflictError(f"Job {job.id} needs {what}. Cancel it first.")
        if force:
            return
        jobs = self.folders.each(self.get, sorted(names_in(self.folders.root)))
        if stopped := [j.id for j in jobs if j.opening_status.is_stopped and needs(j)]:
            raise NeededToResumeError(
                f"Without {what}, these stopped jobs can never resume: {', '.join(stopped)}. "
                "Delete them first, or force the deletion."
            )

    def delete(self, job_id: str) -> None:
        """The model that it made stays. A damaged job can be deleted in any state."""
        with suppress(DamagedRecordError), (job := self.get(job_id)).try_lock():
            if not (status := job.status()).is_over:
                raise ConflictError(f"The job is {status.state}. Cancel it first.")
        self.folders.delete(job_id)

    def sweep(self) -> None:
        self.index.sweep(Job.drop_checkpoint)

    def _summary(self, job: Job) -> Summary:
        status = job.opening_status
        needs_sweep = status.is_over and job.has_checkpoint
        return Summary(
            id=job.id,
            created_at=job.created_at,
            state=status.state,
            is_settled=status.is_over,
            idle_since=status.updated_at if needs_sweep else None,
            kept_for=self._retention,
        )
