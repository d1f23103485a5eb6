"""Datasets that have been checked: uploaded ones, and folders under the operator's root."""

from pathlib import Path

from pydantic import AwareDatetime

from skyspot.store.folders import FolderStore, names_in
from skyspot.store.index import Index, Summary
from skyspot.store.records import Record
from skyspot_model import DatasetReport

RECORD_FILE = "dataset.json"
FILES_FOLDER = "files"


class StoredDataset(Record):
    remedy = "Restore it from a backup, or delete the dataset and add it again."

    id: str
    name: str
    created_at: AwareDatetime
    folder: Path | None
    """Where the files are, if they were not uploaded."""
    report: DatasetReport


class DatasetStore:
    def __init__(self, data_dir: Path) -> None:
        self.folders = FolderStore(data_dir / "datasets", "dataset")
        self.index = Index(self.folders, self.get, _summary)

    def get(self, dataset_id: str) -> StoredDataset:
        record = StoredDataset.read(self.folders.folder(dataset_id) / RECORD_FILE)
        return record.model_copy(update={"id": dataset_id})  # its folder may have been renamed

    def all(self) -> list[StoredDataset]:
        return list(self.folders.each(self.get, sorted(names_in(self.folders.root))))

    def files_of(self, dataset: StoredDataset) -> Path:
        return dataset.folder or self.folders.folder(dataset.id) / FILES_FOLDER


def _summary(dataset: StoredDataset) -> Summary:
    return Summary(id=dataset.id, created_at=dataset.created_at)
