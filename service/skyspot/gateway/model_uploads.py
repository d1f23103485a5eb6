"""Adds an upload to the registry: a model's folder zipped, or an ONNX export, zipped or bare.

The gateway never opens a graph. A child process does, under limits of memory and time.
"""

import asyncio
from collections.abc import AsyncIterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from skyspot.errors import ConflictError, ProcessingError
from skyspot.gateway.inspection import inspect
from skyspot.gateway.uploads import save_upload
from skyspot.schemas import NAME_PATTERN
from skyspot.store.archives import unpack
from skyspot.store.models import ModelStore
from skyspot_model import CARD_FILE, Model, ModelError, NormalisationName, files_under

MAX_MODEL_BYTES = 2 << 30
_CHECK_TIMEOUT_S = 300
_CHECK_BYTES, _CHECK_COPIES_OF_FILE = 3 << 30, 6
_ONNX_STARTS_WITH = b"\x08"  # the tag of its first field, the format's version


class ImportParameters(BaseModel):
    """For an ONNX export. A model's folder has them on its card."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field("imported", pattern=NAME_PATTERN)
    classes: str | None = Field(None, description="Where it has none: names with commas, or coco.")
    normalisation: NormalisationName | None = Field(None, description="Where it does not say.")
    size: str | None = Field(None, description="640 or 1280x736, where its sides are free.")
    min_score: float | None = Field(None, description="Its default threshold.")
    licence: str | None = Field(None, max_length=200)


class ModelUploads:
    def __init__(self, store: ModelStore) -> None:
        self._store = store
        self._checking = asyncio.Lock()  # one at a time, or the limit of memory would add up

    async def add(self, chunks: AsyncIterable[bytes], parameters: ImportParameters) -> Model:
        with self._store.uploads.draft() as draft:
            await save_upload(chunks, draft / "upload")
            file = await asyncio.to_thread(_card_or_graph, draft / "upload")
            if file.name != CARD_FILE:
                folder = draft / "imported"
                await self._check(file, folder, parameters.model_dump() | {"file": file})
                model = await asyncio.to_thread(Model.open, folder)
            elif parameters != ImportParameters():
                raise ModelError("Options are for an ONNX export, and this model has a card.")
            else:
                model = await asyncio.to_thread(_whole_model, file.parent)
                if model.card.graph:
                    await self._check(model.weights_file, model.folder, None)
            return await asyncio.to_thread(self._add_version, model)

    async def _check(self, file: Path, folder: Path, to_import: dict[str, Any] | None) -> None:
        max_bytes = (
            _CHECK_BYTES + _CHECK_COPIES_OF_FILE * (await asyncio.to_thread(file.stat)).st_size
        )
        try:
            async with self._checking:
                await inspect("graph", folder, to_import, max_bytes, _CHECK_TIMEOUT_S)
        except ProcessingError:
            raise ModelError(
                f"The graph crashed its check, or took over {_CHECK_TIMEOUT_S} s or "
                f"{max_bytes / 2**30:.1f} GB. Export it again, at a smaller size or batch."
            ) from None

    def _add_version(self, model: Model) -> Model:
        for known in self._store.scan().models:
            # Groups change no answer, and a shipped version may have gained them since.
            is_same = asdict(known.card) | {"groups": {}} == asdict(model.card) | {"groups": {}}
            if known.card.reference == model.card.reference and not is_same:
                raise ConflictError(
                    f"{known.card.reference} exists with another card, and versions never change. "
                    "Give the model another name."
                )
        return self._store.add(model)


def _card_or_graph(upload: Path) -> Path:
    with upload.open("rb") as file:
        if file.read(1) == _ONNX_STARTS_WITH:
            return upload.rename(upload.with_name("upload.onnx"))
    unpack(upload, upload.with_name("files"), MAX_MODEL_BYTES)
    files = list(files_under(upload.with_name("files")))
    found = [f for f in files if f.name == CARD_FILE] or [f for f in files if f.suffix == ".onnx"]
    if len(found) != 1:
        raise ModelError(
            f"The zip must hold one model: {CARD_FILE} beside its weights, or one ONNX file. "
            "Export PyTorch's own files to ONNX first."
        )
    return found[0]


def _whole_model(folder: Path) -> Model:
    model = Model.open(folder)
    if model.card.version != model.weights_version():
        raise ModelError("The weights are not those that the card's version names.")
    return model
