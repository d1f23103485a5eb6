"""Taking in datasets, and keeping them for jobs."""

import asyncio
import os
from collections.abc import AsyncIterable
from pathlib import Path
from typing import Any

from skyspot.errors import ForbiddenError, NotFoundError
from skyspot.gateway.inspection import inspect
from skyspot.gateway.uploads import save_upload
from skyspot.schemas import DatasetInfo, DatasetList
from skyspot.store.data_folder import DataFolder
from skyspot.store.datasets import FILES_FOLDER, RECORD_FILE, StoredDataset
from skyspot.store.records import now
from skyspot.system.names import new_id
from skyspot.system.settings import Settings

_MAX_EXPANSION = 2  # images hardly compress


class Datasets:
    def __init__(self, settings: Settings, data: DataFolder) -> None:
        self._settings, self._data = settings, data
        self._folders = data.datasets.folders

    async def upload(self, chunks: AsyncIterable[bytes], name: str | None) -> DatasetInfo:
        with self._folders.draft() as draft:
            archive = draft / "upload.zip"
            await save_upload(chunks, archive)
            max_bytes = _MAX_EXPANSION * self._settings.max_upload_bytes
            report = await inspect("archive", archive, draft / FILES_FOLDER, max_bytes)
            return await asyncio.to_thread(self._keep, draft, None, name, report)

    async def add_folder(self, relative: str, name: str | None) -> DatasetInfo:
        root = self._settings.dataset_root
        if root is None:
            raise ForbiddenError("Set SKYSPOT_DATASET_ROOT to allow folders, or upload a zip.")
        root = root.resolve()
        if "\0" in relative or not (folder := (root / relative).resolve()).is_relative_to(root):
            raise ForbiddenError("The folder must be under SKYSPOT_DATASET_ROOT.")
        if not await asyncio.to_thread(os.path.isdir, folder):
            raise NotFoundError(f"There is no folder {relative!r} under SKYSPOT_DATASET_ROOT.")
        report = await inspect("folder", folder, root)
        with self._folders.draft() as draft:
            return await asyncio.to_thread(self._keep, draft, folder, name or folder.name, report)

    async def add_reviews(self, survey_id: str, name: str | None) -> DatasetInfo:
        """With copies of the reviewed photos, so that it outlasts the survey."""
        survey = await asyncio.to_thread(self._data.surveys.get, survey_id)
        name = name or f"reviews of {survey.record.name}"
        with self._folders.draft() as draft:
            report = await inspect("reviews", survey_id, draft / FILES_FOLDER)
            return await asyncio.to_thread(self._keep, draft, None, name, report)

    def get(self, dataset_id: str) -> DatasetInfo:
        return DatasetInfo(**dict(self._data.datasets.get(dataset_id)))

    def page(self, limit: int, after: str | None) -> DatasetList:
        page = self._data.datasets.index.page(limit, after)
        datasets = [DatasetInfo(**dict(dataset)) for dataset in page.items]
        return DatasetList(datasets=datasets, next=page.next)

    def delete(self, dataset_id: str, *, force: bool) -> None:
        """A folder under the operator's root is only forgotten."""
        self._folders.folder(dataset_id)
        self._data.jobs.check_not_needed(
            "this dataset", lambda job: job.request.dataset == dataset_id, force=force
        )
        self._folders.delete(dataset_id)

    def _keep(self, draft: Path, folder: Path | None, name: str | None, report: Any) -> DatasetInfo:
        dataset_id = new_id()
        record = StoredDataset(
            id=dataset_id, name=name or dataset_id, created_at=now(), folder=folder, report=report
        )
        record.write(draft / RECORD_FILE)
        self._folders.publish(draft, dataset_id)
        return self.get(dataset_id)
