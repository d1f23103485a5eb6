"""Taking in datasets, and keeping them for jobs."""

import asyncio
from collections.abc import AsyncIterable
from pathlib import Path

from skyspot.core.inspection import inspect
from skyspot.core.uploads import save_upload
from skyspot.errors import ConflictError, ForbiddenError
from skyspot.schemas import DatasetInfo
from skyspot.settings import Settings
from skyspot.store.archives import unpack
from skyspot.store.data_folder import DataFolder
from skyspot.store.datasets import FILES_FOLDER, RECORD_FILE, StoredDataset
from skyspot.store.records import new_id, now

_MAX_EXPANSION = 2  # images hardly compress


class Datasets:
    def __init__(self, settings: Settings, data: DataFolder) -> None:
        self._settings, self._data = settings, data
        self._shelf = data.datasets.shelf

    async def upload(self, chunks: AsyncIterable[bytes], name: str | None) -> DatasetInfo:
        with self._shelf.draft() as draft:
            archive, max_bytes = draft / "upload.zip", self._settings.max_upload_bytes
            await save_upload(chunks, archive)
            await asyncio.to_thread(
                unpack, archive, draft / FILES_FOLDER, _MAX_EXPANSION * max_bytes
            )
            archive.unlink()
            return await self._check_and_keep(draft, None, name)

    async def add_folder(self, relative: str, name: str | None) -> DatasetInfo:
        root = self._settings.dataset_root
        if root is None:
            raise ForbiddenError("Set SKYSPOT_DATASET_ROOT to allow folders, or upload a zip.")
        if "\0" in relative or not (folder := (root / relative).resolve()).is_relative_to(
            root.resolve()
        ):
            raise ForbiddenError("The folder must be under SKYSPOT_DATASET_ROOT.")
        with self._shelf.draft() as draft:
            return await self._check_and_keep(draft, folder, name or folder.name)

    def get(self, dataset_id: str) -> DatasetInfo:
        return DatasetInfo(**dict(self._data.datasets.get(dataset_id)))

    def all(self) -> list[DatasetInfo]:
        return [DatasetInfo(**dict(dataset)) for dataset in self._data.datasets.all()]

    def delete(self, dataset_id: str) -> None:
        """A folder under the operator's root is only forgotten."""
        for job in self._data.jobs.unfinished():
            if job.request.dataset == dataset_id:
                raise ConflictError(f"Job {job.id} needs this dataset. Cancel it first.")
        self._shelf.delete(dataset_id)

    async def _check_and_keep(
        self, draft: Path, folder: Path | None, name: str | None
    ) -> DatasetInfo:
        report = await inspect("dataset", folder or draft / FILES_FOLDER)
        dataset_id = new_id()
        record = StoredDataset(
            id=dataset_id, name=name or dataset_id, created_at=now(), folder=folder, report=report
        )
        record.write(draft / RECORD_FILE)
        self._shelf.publish(draft, dataset_id)
        return self.get(dataset_id)
