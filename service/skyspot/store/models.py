"""The model registry: immutable versions, and one pointer to the default.

A version that cannot be read keeps its place in the registry, so that asking for it is an error
and never gives another version in silence.
"""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from skyspot.errors import ConflictError, NotFoundError
from skyspot.schemas import DefaultChange, ModelVersion
from skyspot.store.default_history import DefaultLog
from skyspot.store.folders import FolderStore, FolderWatch, remove
from skyspot.store.locks import exclusive
from skyspot.store.records import DamagedRecordError, Record, needing_room, now, short_name
from skyspot.system.logs import warn_once
from skyspot.system.names import NAME_RULE, is_name
from skyspot_model import (
    CARD_FILE,
    DEFAULT_MODEL,
    Model,
    ModelCard,
    ModelError,
    no_such_model,
    shipped_models,
    write_atomically,
)

_POINTER_FILE = "default-model.json"
_HAND_EDITS_NOTICED_WITHIN_S = 10


class Promotion(Record):
    remedy = "Promote a model again, or delete the file to serve the configured one."

    reference: str
    configured: str | None
    """The `model` setting at the time. If the setting has changed since, it wins."""


@dataclass(frozen=True)
class _Version:
    name: str
    reference: str
    model: Model | None
    fault: str = ""
    """Why there is no model."""

    @classmethod
    def of(cls, model: Model) -> "_Version":
        return cls(model.card.name, model.card.reference, model)

    def opened(self) -> Model:
        if self.model is None:
            raise DamagedRecordError(self.fault)
        return self.model


@dataclass(frozen=True)
class Catalog:
    """The registry as it was at one moment."""

    _versions: list[_Version]
    _default: _Version

    @property
    def models(self) -> list[Model]:
        """Shipped ones first, then the newest."""
        return [version.model for version in self._versions if version.model]

    @property
    def default(self) -> Model:
        """Raises `DamagedRecordError` if it cannot be read, or if nothing says which it is."""
        return self._default.opened()

    @property
    def default_reference(self) -> str | None:
        return self._default.reference if self._default.model else None

    def find(self, reference: str | None) -> Model:
        """`name:version`, or a name: the default if it is of that name, or else the first."""
        if not reference:
            return self.default
        if not self._default.name and sum(v.name == reference for v in self._versions) > 1:
            return self.default  # which is unknown, and may be any of them
        return _find(reference, [self._default, *self._versions]).opened()


class ModelStore:
    def __init__(self, data_dir: Path, configured: str | None) -> None:
        self._root = data_dir / "models"
        self._pointer = data_dir / _POINTER_FILE
        self._configured = configured
        self._shipped = [_Version.of(model) for model in shipped_models()]
        self._promotion: Promotion | None = None
        self._opened: dict[tuple[int, Path], _Version] = {}
        self._watch, self._listed_at = FolderWatch(self._root), 0.0
        self._lock = threading.Lock()
        self.uploads = FolderStore(self._root, "model")
        self.history = DefaultLog(data_dir)

    def scan(self) -> Catalog:
        """It costs a few system calls, unless the registry has changed."""
        with self._lock:
            # The pointer is read first, as its version is stored before it is written.
            pointer_fault = self._read_pointer()
            promotion, stored = self._promotion, self._stored()
        by_reference = {version.reference: version for version in self._shipped}
        # A stored copy of a shipped version has the same weights, and perhaps an older card.
        by_reference |= {v.reference: v for v in stored if v.reference not in by_reference}
        versions = list(by_reference.values())
        if pointer_fault and not promotion:
            return Catalog(versions, _Version("", "", None, pointer_fault))
        if promotion and (
            self._configured in (None, promotion.configured, promotion.reference.partition(":")[0])
        ):
            return Catalog(versions, by_reference.get(promotion.reference) or _missing(promotion))
        if self._configured and Path(self._configured, CARD_FILE).exists():
            outsider = _Version.of(Model.open(Path(self._configured)))
            return Catalog([outsider, *versions], outsider)
        # A name means its oldest version here, or a finished job would promote itself.
        oldest_first = [*self._shipped, *reversed(stored)]
        return Catalog(versions, _find(self._configured or DEFAULT_MODEL, oldest_first))

    def add(self, model: Model) -> Model:
        """Copies it in. Adding a version twice is harmless."""
        card = model.card
        if not (is_name(card.name) and is_name(card.version)):
            raise ModelError(f"A model's name and version must each be {NAME_RULE}.")
        versions = FolderStore(self._root / card.name, "version")
        if not versions.has(card.version):
            with versions.draft() as draft:
                for file in model.files():
                    write_atomically(draft / file.name, file.read_bytes())
                if not all(
                    (draft / name).exists() for name in (CARD_FILE, model.weights_file.name)
                ):
                    raise NotFoundError(f"{card.reference} has just been deleted.")
                try:
                    versions.publish(draft, card.version)
                except OSError:
                    if not versions.has(card.version):  # or another caller was first
                        raise
            self._announce_change()
        return _read_version(versions.folder(card.version)).opened()

    def promote(
        self,
        model: Model,
        action: Literal["promote", "rollback"] = "promote",
        overridden: Sequence[str] = (),
    ) -> None:
        # A shipped version is copied in too, so that an upgrade of skyspot cannot take it away.
        card = self.add(model).card
        busy = ConflictError("The default model is being changed. Try again in a moment.")
        with needing_room(), exclusive(self._pointer.with_suffix(".lock"), busy):
            replaced = self._keep_default()
            if self._pointer.is_dir():
                remove(self._pointer)
            Promotion(reference=card.reference, configured=self._configured).write(self._pointer)
            if replaced != (version := version_of(card)):
                change = DefaultChange(
                    at=now(),
                    action=action,
                    model=version,
                    replaced=replaced,
                    overridden=list(overridden),
                )
                self.history.add(change)

    def earlier_defaults(self) -> list[Model]:
        """Those that are still here, in the order in which rolling back would reach them."""
        catalog = self.scan()
        models = {model.card.reference: model for model in catalog.models}
        earlier = self.history.earlier_defaults(catalog.default_reference)
        return [models[reference] for reference in earlier if reference in models]

    def added_at(self, model: Model) -> datetime | None:
        if not model.folder.is_relative_to(self._root):
            return None
        with suppress(OSError):  # deleted this very moment
            return datetime.fromtimestamp((model.folder / CARD_FILE).stat().st_mtime, UTC)
        return None

    def check_deletable(self, model: Model) -> None:
        reference, default = model.card.reference, self.scan().default_reference
        if reference in (default, self._promotion and self._promotion.reference):
            raise ConflictError(f"{reference} is the default. Promote another one first.")
        if not model.folder.is_relative_to(self._root):
            raise ConflictError(f"{reference} ships with skyspot, and cannot be deleted.")

    def delete(self, model: Model) -> None:
        self.check_deletable(model)
        self._delete_folder(model.folder)

    def delete_if_damaged(self, name: str, version: str) -> bool:
        """Whether there was such a version."""
        folder = self._root / name / version
        is_stored = is_name(name) and FolderStore(folder.parent, "version").has(version)
        if not is_stored or _read_version(folder).model:
            return False
        self._delete_folder(folder)
        return True

    def sweep_drafts(self) -> None:
        for folder in (self._root, *self._root.glob("[!.]*")):
            FolderStore(folder, "version").sweep_drafts()

    def _keep_default(self) -> ModelVersion | None:
        """Copies it in, so that a roll back finds it after an upgrade, or without its folder."""
        with suppress(DamagedRecordError, NotFoundError, ModelError):
            return version_of(self.add(self.scan().default).card)
        return None

    def _delete_folder(self, folder: Path) -> None:
        FolderStore(folder.parent, "version").delete(folder.name)
        self._announce_change()

    def _announce_change(self) -> None:
        os.utime(self._root)  # which every process watches

    def _read_pointer(self) -> str | None:
        """Gives its fault, if it has one. The promotion that was last read then stands."""
        try:
            exists = os.path.lexists(self._pointer)
            self._promotion = Promotion.read(self._pointer, _POINTER_FILE) if exists else None
        except DamagedRecordError as error:
            warn_once(str(error))
            return str(error)
        return None

    def _stored(self) -> list[_Version]:
        """Newest first."""
        is_old = time.monotonic() - self._listed_at > _HAND_EDITS_NOTICED_WITHIN_S
        if self._watch.has_changed() or is_old:
            opened = {}
            for folder in self._root.glob("[!.]*/[!.]*"):
                with suppress(FileNotFoundError):  # deleted this very moment
                    key = folder.lstat().st_mtime_ns, folder
                    known = self._opened.get(key)
                    opened[key] = known if known and known.model else _read_version(folder)
            self._opened = {key: opened[key] for key in sorted(opened, reverse=True)}
            self._listed_at = time.monotonic()
        return list(self._opened.values())


def version_of(card: ModelCard) -> ModelVersion:
    return ModelVersion(name=card.name, version=card.version)


def _read_version(folder: Path) -> _Version:
    try:
        return _Version.of(Model.open(folder))
    except ModelError as error:
        folder.lstat()  # raises if it has been deleted meanwhile, which is no damage
        name, reference = folder.parent.name, f"{folder.parent.name}:{folder.name}"
        cause = getattr(error.__cause__, "strerror", None) or error.__cause__ or error
        fault = (
            f"{short_name(folder)}/{CARD_FILE} cannot be used ({cause}). Restore it from a backup, "
            f"or run `skyspot admin delete model {reference}` and upload the model again."
        )
        warn_once(fault)
        return _Version(name, reference, None, fault)


def _missing(promotion: Promotion) -> _Version:
    reference = promotion.reference
    fault = f"{_POINTER_FILE} names {reference}, which is not in the registry. {Promotion.remedy}"
    warn_once(fault)
    return _Version(reference.partition(":")[0], reference, None, fault)


def _find(reference: str, versions: Sequence[_Version]) -> _Version:
    for version in versions:
        if reference in (version.name, version.reference):
            return version
    names = dict.fromkeys(version.name for version in versions if version.model)
    raise NotFoundError(no_such_model(reference, list(names)))
