"""Submitting and following training jobs. The trainer role runs them."""

import asyncio
import time
from collections.abc import AsyncIterator

from skyspot.broker.feeds import Event
from skyspot.errors import ConflictError, NotFoundError
from skyspot.gateway.inspection import inspect
from skyspot.schemas import JobInfo, JobList, JobRequest
from skyspot.store.data_folder import DataFolder
from skyspot.store.datasets import StoredDataset
from skyspot.store.folders import remove
from skyspot.store.jobs import Job, JobStatus
from skyspot.store.records import DamagedRecordError, needing_room
from skyspot_model import (
    REVIEWS_FORMAT,
    InputError,
    Model,
    ModelCard,
    check_replaces,
    check_reviewed,
)

_POLL_S = 0.5
_LOCK_TRIES = 10
_NOTABLE_WAIT_S = 30


class Jobs:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

    async def submit(self, request: JobRequest) -> JobInfo:
        dataset = await asyncio.to_thread(self._data.datasets.get, request.dataset)
        network = request.network
        if dataset.report.format == REVIEWS_FORMAT and (network or not request.keep_classes):
            raise InputError("Reviews only correct a model. Give a base, and keep its classes.")
        if not network:
            catalog = await asyncio.to_thread(self._data.models.scan)
            base = catalog.find(request.base_model).card
            if dataset.report.format == REVIEWS_FORMAT:
                await self._check_reviews(dataset, base, catalog.models)
            base.check_own_network()
            network = base.network
            check_replaces(request.replaces or {}, dataset.report.classes, base.classes)
            request = request.model_copy(update={"base_model": base.reference})
        if request.network or request.recipe:
            await inspect("plan", network, request.recipe)
        job = await asyncio.to_thread(self._data.jobs.add, request)
        return _info(job, job.opening_status)

    async def _check_reviews(
        self, dataset: StoredDataset, base: ModelCard, models: list[Model]
    ) -> None:
        """A dataset of reviews names all the classes of its survey's model."""
        named = dataset.report.classes
        if base.graph:
            raise InputError(
                f"{base.name} was imported from ONNX, which skyspot cannot train. Tune it in the "
                "library that made it. Only one of skyspot's own models, with the reviewed "
                "classes, can learn from reviews."
            )
        if not set(named) <= set(base.classes):
            reviewed = await inspect("taught", self._data.datasets.files_of(dataset))
            cards = [model.card for model in models if list(model.card.classes) == named]
            check_reviewed(reviewed, base, are_imported=any(card.graph for card in cards))

    def get(self, job_id: str) -> JobInfo:
        job = self._data.jobs.get(job_id)
        return _info(job, job.opening_status)

    def page(self, limit: int, after: str | None) -> JobList:
        page = self._data.jobs.index.page(limit, after)
        jobs = [_info(job, job.opening_status) for job in page.items]
        return JobList(jobs=jobs, next=page.next)

    def delete(self, job_id: str) -> None:
        self._data.jobs.delete(job_id)

    def cancel(self, job_id: str) -> JobInfo:
        job = self._data.jobs.get(job_id)
        if (status := job.status()).is_over and status.state != "cancelled":
            raise ConflictError(f"The job has already {status.state}.")
        with needing_room(), job.try_lock() as lock:  # if it is held, its trainer sees the marker
            job.cancel_marker.touch()
            if lock is not None and not job.status().is_over:
                job.release_reserve()
                job.update(state="cancelled", stage=None)
        return _info(job, job.status())

    def resume(self, job_id: str) -> JobInfo:
        """From its last checkpoint."""
        job = self._data.jobs.get(job_id)
        self._data.datasets.get(job.request.dataset)
        if job.request.base_model:
            self._data.models.scan().find(job.request.base_model)
        for _ in range(_LOCK_TRIES):  # its trainer may not have let go yet
            with needing_room(), job.try_lock() as lock:
                if not (status := job.status()).is_stopped:
                    raise ConflictError(f"Only a stopped job resumes, and this is {status.state}.")
                if lock is not None:
                    job.prepare()
                    remove(job.cancel_marker)
                    job.update(state="queued", reason=None, crashes=0)
                    return _info(job, job.status())
            time.sleep(_POLL_S)
        raise ConflictError("The job is still stopping. Try again in a moment.")

    def events(self, job_id: str, last_event_id: str) -> AsyncIterator[list[Event]]:
        """All its progress so far, or that after `last_event_id`, and each change of state."""
        job = self._data.jobs.get(job_id)
        if last_event_id not in ("", "0", *(str(end) for end, _ in job.history())):
            raise InputError("The last event id should be one that this job sent, or 0.")
        return _events(job, int(last_event_id or 0))


async def _events(job: Job, cursor: int) -> AsyncIterator[list[Event]]:
    announced = None
    while True:
        try:
            info, events = await asyncio.to_thread(_news, job, cursor)
        except (NotFoundError, DamagedRecordError):  # the caller's next request is told which
            return
        cursor = int(events[-1].id) if events else cursor
        if announced != (announced := (info.state, info.stage, info.is_starved)):
            events.append(Event(str(cursor), "state", info.model_dump_json().encode()))
        yield events
        if info.state not in ("queued", "running"):
            return
        await asyncio.sleep(_POLL_S)


def _news(job: Job, cursor: int) -> tuple[JobInfo, list[Event]]:
    info = _info(job, job.status())  # first, so that no progress before the job's end is missed
    return info, [Event(str(end), "progress", line) for end, line in job.history(cursor)]


def _info(job: Job, status: JobStatus) -> JobInfo:
    is_starved = status.state == "running" and job.starved_marker.exists()
    warnings, progress = list(status.warnings), status.progress
    if is_starved:
        warnings.append(
            "The job is starved: other work, such as detection, leaves it under half of the "
            "processor time that it needs. It will take longer, and train just as much."
        )
    elif progress and progress.waited_s > max(progress.elapsed_s, _NOTABLE_WAIT_S):
        warnings.append(
            f"The job was starved: it trained for {progress.elapsed_s / 60:.1f} minutes, and "
            f"waited {progress.waited_s / 60:.1f} for the processor."
        )
    return JobInfo(
        **dict(status) | {"warnings": warnings},
        id=job.id,
        request=job.request,
        is_starved=is_starved,
        created_at=job.created_at,
    )
