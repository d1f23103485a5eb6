"""The trainer role: runs the oldest unfinished job that no other trainer holds.

The job runs in a child process, so that cancelling it frees its device and its memory. The child
dies with this process, which frees the job's lock for whoever goes on from its checkpoint.
"""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from skyspot.errors import EXPECTED, DiskFullError, NotFoundError
from skyspot.store.data_folder import DataFolder
from skyspot.store.folders import remove
from skyspot.store.jobs import Job
from skyspot.system.logs import LogOnce, log, warn_once
from skyspot.system.processes import python_module, spawn, stop_requested
from skyspot.system.settings import Settings
from skyspot.trainer.killing import kill_promptly
from skyspot_model import STARVED_SHARE, ProcessorShare

_POLL_S = 0.5
_MAX_CRASHES = 3
_SHARE_INTERVAL_S = 5


def run(settings: Settings) -> None:
    stop, jobs = stop_requested(), DataFolder(settings).jobs
    looking = LogOnce("looking for jobs")
    while not stop.wait(_POLL_S):
        with looking.reported():
            for job in jobs.unfinished():
                if _try_to_run(job, stop):
                    break


def _try_to_run(job: Job, stop: threading.Event) -> bool:
    """A job that cannot be run does not hold up those behind it."""
    try:
        with job.try_lock() as lock:
            if lock is None or job.status().is_over:
                return False
            _take_up(job, lock, stop)
            return True
    except (*EXPECTED, OSError) as error:
        if isinstance(error, NotFoundError) or job.is_deleted:
            log.info("job deleted", job=job.id)
        else:
            warn_once(str(error))
        return False


def _take_up(job: Job, lock: int, stop: threading.Event) -> None:
    reason = ""
    # One that is running with its lock free died with its trainer.
    if job.status().state == "queued" and not job.cancel_marker.exists():
        remove(job.starved_marker)
        _record(job, stop, state="running", stage="reading")
        log.info("job started", job=job.id)
        reason = _run_child(job, lock, stop)
    if not job.status().is_over:
        _record(job, stop, stage=None, **_ending(job, reason, is_stopping=stop.is_set()))
    log.info(f"job {job.status().state}", job=job.id)


def _run_child(job: Job, lock: int, stop: threading.Event) -> str:
    """Gives the reason for which it failed, if it could tell."""
    reasons, reason_pipe = os.pipe()
    command = python_module("skyspot.trainer.job", job.id, reason_pipe)
    child = spawn(command, pass_fds=[lock, reason_pipe], when_idle=True)
    os.close(reason_pipe)
    with suppress(OSError):  # when memory runs out, Linux should end the job, and not a worker
        Path(f"/proc/{child.pid}/oom_score_adj").write_text("1000")
    share, share_due_at = ProcessorShare(child.pid), time.monotonic() + _SHARE_INTERVAL_S
    while child.poll() is None:
        if time.monotonic() >= share_due_at:
            _mark_starved(job, share.since_last() < STARVED_SHARE)
            share_due_at = time.monotonic() + _SHARE_INTERVAL_S
        if job.cancel_marker.exists() or job.is_deleted or stop.wait(_POLL_S):
            kill_promptly(child)  # checkpoints are atomic, so any moment will do
    if job.is_deleted:
        remove(job.work_folder)
        with suppress(OSError):
            job.folder.rmdir()  # training may have made these two again
    os.set_blocking(reasons, False)
    with open(reasons, "rb") as file:
        return (file.read() or b"").decode(errors="replace")


def _mark_starved(job: Job, is_starved: bool) -> None:
    """For the job, which gets too little time to say so itself."""
    if is_starved:
        with suppress(OSError):  # the disk is full, or the job deleted
            job.starved_marker.touch()
    else:
        remove(job.starved_marker)


def _ending(job: Job, reason: str, *, is_stopping: bool) -> dict[str, object]:
    crashes = job.status().crashes + (not is_stopping)
    if job.cancel_marker.exists():
        return {"state": "cancelled"}
    if reason:
        return {"state": "failed", "reason": reason}
    if crashes < _MAX_CRASHES:
        return {"state": "queued", "crashes": crashes}
    return {
        "state": "failed",
        "reason": f"Training was killed {crashes} times, most likely for lack of memory. "
        "Free some, then resume the job.",
    }


def _record(job: Job, stop: threading.Event, **changes: object) -> None:
    """Waits for room, if the disk is so full that the job's reserve is not enough."""
    while True:
        try:
            return job.update(**changes)
        except DiskFullError:
            log.error("a job's status cannot be written, as the data folder is full", job=job.id)
            if not job.release_reserve() and stop.wait(5):
                return None
