"""The trainer role: runs the oldest unfinished job that no other trainer holds.

The job runs in a child process, so that cancelling it frees its device and its memory. The child
dies with this process, which frees the job's lock for whoever goes on from its checkpoint.
"""

import os
import threading

from skyspot.logs import log
from skyspot.processes import python_module, spawn, stop_requested
from skyspot.settings import Settings
from skyspot.store.data_folder import DataFolder
from skyspot.store.jobs import Job

_POLL_S = 0.5
_MAX_CRASHES = 3


def run(settings: Settings) -> None:
    stop, jobs = stop_requested(), DataFolder(settings).jobs
    while not stop.wait(_POLL_S):
        for job in jobs.unfinished():
            with job.try_lock() as lock:
                if lock is not None and not job.status().is_over:
                    _supervise(job, lock, stop)
                    break


def _supervise(job: Job, lock: int, stop: threading.Event) -> None:
    _record(job, stop, state="running", stage="reading")
    log.info("job started", job=job.id)
    reasons, reason_pipe = os.pipe()
    command = python_module("skyspot.trainer.job", job.id, reason_pipe)
    child = spawn(command, pass_fds=[lock, reason_pipe], when_idle=True)
    os.close(reason_pipe)
    while child.poll() is None:
        if job.cancel_marker.exists() or stop.wait(_POLL_S):
            child.kill()  # checkpoints are atomic, so any moment will do
            child.wait()
    os.set_blocking(reasons, False)
    with open(reasons, "rb") as file:
        reason = (file.read() or b"").decode()

    status = job.status()
    if status.is_over:
        pass
    elif job.cancel_marker.exists():
        _record(job, stop, state="cancelled", stage=None)
    elif reason:
        _record(job, stop, state="failed", stage=None, reason=reason)
    elif stop.is_set() or status.crashes + 1 < _MAX_CRASHES:
        _record(job, stop, state="queued", stage=None, crashes=status.crashes + (not stop.is_set()))
    else:
        reason = f"Training was killed {_MAX_CRASHES} times, most likely for lack of memory."
        _record(job, stop, state="failed", stage=None, reason=reason)
    log.info(f"job {job.status().state}", job=job.id)


def _record(job: Job, stop: threading.Event, **changes: object) -> None:
    """On a full disk the status cannot be written either, so it waits for room."""
    while True:
        try:
            return job.update(**changes)
        except OSError as error:
            log.error("a job's status cannot be written", job=job.id, cause=error.strerror)
            if stop.wait(5):
                return None
