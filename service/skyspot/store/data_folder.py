"""The data folder as a whole, and how long each thing in it is kept."""

from contextlib import AbstractContextManager
from datetime import timedelta

from skyspot.errors import SetupError
from skyspot.store.compile_cache import FOLDER_NAME, sweep_compile_cache
from skyspot.store.datasets import DatasetStore
from skyspot.store.jobs import JobStore
from skyspot.store.locks import exclusive
from skyspot.store.models import ModelStore
from skyspot.store.streams import StreamStore
from skyspot.store.surveys import SurveyStore
from skyspot.system.logs import LogOnce
from skyspot.system.settings import Settings


class DataFolder:
    def __init__(self, settings: Settings) -> None:
        self.root = settings.data_dir.expanduser().resolve()
        try:
            self.root.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise SetupError(f"{self.root}: {error.strerror}. Choose another --data-dir.") from None
        self.compile_cache = (settings.cache_dir or self.root).expanduser() / FOLDER_NAME
        self.models = ModelStore(self.root, settings.model)
        self.datasets = DatasetStore(self.root)
        retention = timedelta(days=settings.retention_days)
        self.jobs = JobStore(self.root, retention)
        self.streams = StreamStore(self.root, retention)
        self.surveys = SurveyStore(self.root)

    def claimed(self) -> AbstractContextManager[None]:
        """Leases live in Redis, so two private ones on one folder would run each stream twice."""
        taken = f"Another `skyspot serve` is using {self.root}. Choose another --data-dir."
        return exclusive(self.root / "serve.lock", SetupError(taken))

    def sweep(self) -> None:
        """Models, datasets, surveys and the records of jobs stay until they are deleted."""
        sweeps = {
            "streams": self.streams.sweep,
            "jobs": self.jobs.sweep,
            "datasets": self.datasets.folders.sweep_drafts,
            "surveys": self.surveys.sweep,
            "models": self.models.sweep_drafts,
        }
        for kind, sweep in sweeps.items():
            with LogOnce(f"clearing away old files of {kind}").reported():
                sweep()
        sweep_compile_cache(self.compile_cache)
