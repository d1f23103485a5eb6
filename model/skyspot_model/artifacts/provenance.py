"""Where a model came from, as its card's `data` and `training` tell it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.errors import DatasetError, InputError

Replaces = Mapping[str, Sequence[str]]
"""For a class, those of earlier models that it has taken the place of."""


def check_replaces(replaces: Replaces, classes: Sequence[str], base: Sequence[str]) -> None:
    """`classes` are a dataset's, and `base` those of the model that it will tune."""
    for new, olds in replaces.items():
        if new not in classes:
            raise InputError(f"The dataset has no class {new!r}. It has: {', '.join(classes)}.")
        for old in olds:
            if old not in base:
                raise InputError(f"The base has no class {old!r}. It has: {', '.join(base)}.")
            if old in classes:
                raise InputError(f"{old!r} cannot be replaced, as the dataset has that class too.")


def check_reviewed(classes: Sequence[str], base: ModelCard, *, are_imported: bool = False) -> None:
    """`classes` have reviews. `are_imported`: they are of an imported model's detections."""
    if not (lacking := [name for name in classes if name not in base.classes]):
        return
    remedy = (
        "The survey's model was imported from ONNX, which skyspot cannot train. Tune it in the "
        "library that made it, or survey with one of skyspot's own models and review that."
        if are_imported
        else "Give the survey's own model as the base."
    )
    raise DatasetError(
        f"The reviews are of classes that {base.reference} lacks: {', '.join(lacking)}. {remedy}"
    )


@dataclass(frozen=True, kw_only=True)
class Provenance:
    base: str | None
    replaces: Replaces
    retained: Mapping[str, float] | None
    """After reviews: by group or lone class, the percentage that is left of the base's scores."""
    dataset: str | None
    dataset_id: str | None
    dataset_sha256: str | None
    job_id: str | None
    finished_at: datetime | None

    @classmethod
    def of(cls, card: ModelCard) -> Self:
        """Those tables are free in form, so a value of another type counts as unknown."""
        data, training = (
            {name: value for name, value in table.items() if isinstance(value, str)}
            for table in (card.data, card.training)
        )
        replaces = card.training.get("replaces")
        retained = card.training.get("retained")
        try:
            finished_at = datetime.fromisoformat(training.get("finished_at", ""))
        except ValueError:
            finished_at = None
        return cls(
            base=training.get("base"),
            replaces={
                new: list(map(str, old))
                for new, old in (replaces.items() if isinstance(replaces, dict) else ())
                if new in card.classes and isinstance(old, list)
            },
            retained={name: v for name, v in retained.items() if isinstance(v, int | float)}
            if isinstance(retained, dict)
            else None,
            dataset=data.get("name"),
            dataset_id=training.get("dataset_id"),
            dataset_sha256=data.get("sha256"),
            job_id=training.get("job_id"),
            finished_at=finished_at,
        )
