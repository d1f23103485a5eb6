"""Listing, uploading, downloading, promoting, rolling back and deleting models."""

import asyncio
import io
import time
import zipfile
from collections.abc import AsyncIterable
from typing import Literal

from skyspot.broker.fleet import ask_to_warm, survey_fleet
from skyspot.errors import ConflictError, DeadlineError, UnfitModelError
from skyspot.gateway.model_uploads import ImportParameters, ModelUploads
from skyspot.gateway.promotion_check import PromotionChecks
from skyspot.pipeline.backend import Backend
from skyspot.schemas import DefaultHistory, ModelInfo, PromotedModel, PromotionCheck
from skyspot.store.data_folder import DataFolder
from skyspot.store.models import version_of
from skyspot_model import Model, ModelError, Provenance

_WARM_UP_TIMEOUT_S = 120


class Registry:
    def __init__(self, data: DataFolder, backend: Backend) -> None:
        self._data, self._backend, self._models = data, backend, backend.models
        self._checks = PromotionChecks(data)
        self._uploads = ModelUploads(data.models)

    def all(self) -> list[ModelInfo]:
        self._models.rescan()
        return [self._info(model) for model in self._models.catalog.models]

    async def check(
        self, name: str, version: str, dataset_id: str | None, *, may_score: bool = True
    ) -> PromotionCheck:
        model = await asyncio.to_thread(self._find, name, version)
        catalog = self._models.catalog
        default = catalog.default if catalog.default_reference else None
        return await self._checks.check(model, default, dataset_id, may_score=may_score)

    async def promote(
        self, name: str, version: str, dataset_id: str | None, *, force: bool
    ) -> PromotedModel:
        check = await self.check(name, version, dataset_id, may_score=not force)
        reasons = [each.detail for each in check.objections]
        if reasons and not force:
            raise UnfitModelError(
                f"{name}:{version} was not promoted. {' '.join(reasons)} The default is unchanged: "
                "train for longer or on more data, or force the promotion."
            )
        model = await asyncio.to_thread(self._find, name, version)
        info = await self._make_default(model, "promote", reasons)
        return PromotedModel(**dict(info), notes=check.notes)

    async def roll_back(self) -> ModelInfo:
        if not (earlier := await asyncio.to_thread(self._data.models.earlier_defaults)):
            raise ConflictError("There is no earlier default to go back to. Promote a version.")
        return await self._make_default(earlier[0], "rollback", [])

    def history(self) -> DefaultHistory:
        earlier = self._data.models.earlier_defaults()
        return DefaultHistory(
            previous=version_of(earlier[0].card) if earlier else None,
            changes=self._data.models.history.changes(),
        )

    async def upload(self, chunks: AsyncIterable[bytes], parameters: ImportParameters) -> ModelInfo:
        return self._info(await self._uploads.add(chunks, parameters))

    def download(self, name: str, version: str) -> bytes:
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", strict_timestamps=False) as archive:
            for file in self._find(name, version).files():
                archive.write(file, file.name)
        return zipped.getvalue()

    def delete(self, name: str, version: str, *, force: bool) -> None:
        if self._data.models.delete_if_damaged(name, version):
            self._models.rescan()
            return
        model = self._find(name, version)
        catalog, reference = self._models.catalog, model.card.reference

        def is_meant_by(given: str | None) -> bool:
            return given in (name, reference) and catalog.find(given).card == model.card

        for stream in self._data.streams.active():
            if is_meant_by(stream.definition.model):
                raise ConflictError(f"{reference} is in use by stream {stream.id}. End that first.")
        self._data.models.check_deletable(model)
        self._data.jobs.check_not_needed(
            reference, lambda job: is_meant_by(job.request.base_model), force=force
        )
        self._data.models.delete(model)
        self._models.rescan()

    async def _make_default(
        self, model: Model, action: Literal["promote", "rollback"], overridden: list[str]
    ) -> ModelInfo:
        """Every worker has loaded the version before any request is pinned to it."""
        reference, deadline = model.card.reference, time.monotonic() + _WARM_UP_TIMEOUT_S
        self._backend.workers.check_ready()
        while True:
            await ask_to_warm(self._backend.redis, reference)
            workers = (await survey_fleet(self._backend.redis)).workers
            for worker in workers:
                if reference in worker.failed:
                    raise ModelError(f"{worker.failed[reference]} The default is unchanged.")
            if workers and all(reference in worker.loaded for worker in workers):
                break
            if time.monotonic() > deadline:
                raise DeadlineError(f"Workers did not load {reference}. The default is unchanged.")
            await asyncio.sleep(0.1)
        await asyncio.to_thread(self._data.models.promote, model, action, overridden)
        self._models.rescan()
        return self._info(model)

    def _find(self, name: str, version: str) -> Model:
        self._models.rescan()  # another gateway may have deleted it
        return self._models.catalog.find(f"{name}:{version}")

    def _info(self, model: Model) -> ModelInfo:
        is_default = model.card.reference == self._models.catalog.default_reference
        origin = Provenance.of(model.card)
        return ModelInfo(
            **vars(model.card),
            is_default=is_default,
            created_at=origin.finished_at or self._data.models.added_at(model),
            dataset=origin.dataset,
            dataset_id=origin.dataset_id,
            job_id=origin.job_id,
        )
