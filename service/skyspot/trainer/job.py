"""One job's process: read, train, finish, register. Its parent holds the job's lock with it."""

import os
import sys
import time
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import torch

from skyspot.errors import EXPECTED, DiskFullError
from skyspot.schemas import JobProgress
from skyspot.store.data_folder import DataFolder
from skyspot.store.jobs import Job
from skyspot.store.models import version_of
from skyspot.store.records import needing_room
from skyspot.system.logs import configure_logs, log
from skyspot.system.memory import is_lack_of_memory
from skyspot.system.settings import Settings, load_settings
from skyspot_model import (
    Budget,
    DatasetError,
    Progress,
    TrainingError,
    TrainingPlan,
    finish,
    read_dataset,
    resolve_device,
    train,
)

_REPORT_INTERVAL_S = 2.0
_MOST_REPORTS = 1000


class _Reporter:
    """Writes the mean of recent losses, every few seconds and at each validation."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._losses: dict[str, list[float]] = defaultdict(list)
        self._due_at = 0.0
        earlier = job.status().progress
        self._waited_before_s = earlier.waited_s if earlier else 0

    def __call__(self, progress: Progress) -> None:
        for name, loss in progress.losses.items():
            self._losses[name].append(loss)
        if time.monotonic() < self._due_at and not progress.scores:
            return
        total_s = progress.elapsed_s / progress.share_spent
        waited_s = self._waited_before_s + progress.waited_s
        slowdown = 1 + waited_s / progress.elapsed_s
        self._job.record(
            JobProgress(
                step=progress.step,
                epoch=round(progress.epoch, 3),
                share_done=round(progress.share_spent, 4),
                elapsed_s=round(progress.elapsed_s, 1),
                waited_s=round(waited_s, 1),
                remaining_s=round((total_s - progress.elapsed_s) * slowdown, 1),
                losses={name: round(fmean(recent), 4) for name, recent in self._losses.items()},
                map50=round(progress.scores.map50, 2) if progress.scores else None,
            )
        )
        self._losses.clear()
        self._due_at = time.monotonic() + max(_REPORT_INTERVAL_S, total_s / _MOST_REPORTS)


def run_job(job: Job, data: DataFolder, settings: Settings) -> None:
    request = job.request
    stored = data.datasets.get(request.dataset)
    dataset = replace(read_dataset(data.datasets.files_of(stored)), name=stored.name)
    # An upload cannot change, though a later release may read it differently.
    if stored.folder and dataset.sha256 != stored.report.sha256:
        raise DatasetError(
            f"The files of dataset {stored.id} have changed since they were checked. "
            "Add it again, and start a new job."
        )
    plan = TrainingPlan(
        name=request.name,
        start=request.network or data.models.scan().find(request.base_model),
        recipe=request.recipe,
        budget=Budget(minutes=request.max_minutes, epochs=request.epochs),
        device=resolve_device(settings.train_device),
        seed=request.seed,
        keep_classes=request.keep_classes,
        replaces=request.replaces,
    )
    if (gpu := shared_gpu(plan.device, settings.device)) is not None:
        torch.cuda.set_per_process_memory_fraction(settings.train_gpu_share, gpu)

    def warn(warning: str) -> None:
        """A job that resumes gives the same ones again."""
        job.update(warnings=list(dict.fromkeys([*job.status().warnings, warning])))

    job.update(stage="training")
    trained = train(plan, dataset, job.work_folder, _Reporter(job), on_warning=warn)
    assert trained is not None
    job.update(stage="finishing")
    facts = {"job_id": job.id, "dataset_id": stored.id}
    card = data.models.add(finish(trained, dataset, plan.base, facts)).card
    job.update(state="succeeded", stage=None, model=version_of(card), scores=card.scores)
    job.drop_checkpoint()


def shared_gpu(training_device: str, serving_device: str) -> int | None:
    """The number of the GPU that both use, if there is one."""
    training, serving = (
        None if device == "cpu" else int(device.partition(":")[2] or 0)
        for device in (training_device, serving_device)
    )
    return training if training == serving else None


def reason_for(error: Exception) -> str:
    if isinstance(error, DiskFullError):
        return "The data folder is full. Free some space, then resume the job."
    if is_lack_of_memory(error):
        return "Training ran out of memory. Free some, or choose a smaller network."
    if isinstance(error, (*EXPECTED, TrainingError)):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return (
            f"{os.path.basename(error.filename)}: {error.strerror}. Mend it, then resume the job."
        )
    log.exception("job failed")
    return "Training failed unexpectedly. The trainer's log says why."


def main(job_id: str, reason_pipe: str) -> None:
    settings = load_settings()
    configure_logs("job", settings.log_format)
    data = DataFolder(settings)
    try:
        with needing_room():
            job = data.jobs.get(job_id)
            job.prepare()
            run_job(job, data, settings)
    except Exception as error:
        # The parent writes the status, and tries again for as long as the disk is full.
        os.write(int(reason_pipe), reason_for(error).encode(errors="replace")[:4000])
        raise SystemExit(1) from None


if __name__ == "__main__":
    main(*sys.argv[1:])
