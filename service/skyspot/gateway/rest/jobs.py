"""/v1/admin/jobs."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent

from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.feeds import LastEventId, server_sent
from skyspot.gateway.rest.paging import Paging
from skyspot.gateway.stream_events import Batches
from skyspot.schemas import JobInfo, JobList, JobProgress, JobProgressList, JobRequest

router = APIRouter(prefix="/v1/admin/jobs", tags=["training"])

Force = Annotated[bool, Query(description="Deletes it even if a stopped job needs it to resume.")]


@router.post("", status_code=201)
async def submit_job(service: TheService, request: JobRequest) -> JobInfo:
    return await service.jobs.submit(request)


@router.get("")
def list_jobs(service: TheService, paging: Paging) -> JobList:
    return service.jobs.page(paging.limit, paging.after)


@router.get("/{job_id}")
def get_job(service: TheService, job_id: str) -> JobInfo:
    return service.jobs.get(job_id)


@router.delete("/{job_id}", status_code=204)
def delete_job(service: TheService, job_id: str) -> None:
    """Deletes a job that is over, with its checkpoint. The model that it made stays."""
    service.jobs.delete(job_id)


def _events(service: TheService, job_id: str, last_event_id: LastEventId = "") -> Batches:
    return service.jobs.events(job_id, last_event_id)


@router.get("/{job_id}/events", response_class=EventSourceResponse)
async def job_events(
    service: TheService, batches: Annotated[Batches, Depends(_events)]
) -> AsyncIterator[ServerSentEvent]:
    """`progress` events from the start, and `state` events, until the job is over."""
    async for event in server_sent(batches, service.draining):
        yield event


@router.get("/{job_id}/progress")
async def job_progress(service: TheService, job_id: str, after: str = "0") -> JobProgressList:
    """The `progress` events so far, for a caller that would rather not hold a connection."""
    batches = await asyncio.to_thread(service.jobs.events, job_id, after)
    events = await anext(batches, None) or []
    reports = [JobProgress.model_validate_json(e.data) for e in events if e.kind == "progress"]
    return JobProgressList(progress=reports, next=events[-1].id if events else after)


@router.post("/{job_id}/cancel")
def cancel_job(service: TheService, job_id: str) -> JobInfo:
    return service.jobs.cancel(job_id)


@router.post("/{job_id}/resume")
def resume_job(service: TheService, job_id: str) -> JobInfo:
    """Goes on with a cancelled or failed job, from its last checkpoint."""
    return service.jobs.resume(job_id)
