"""Whether a model is fit to replace the default, judged on the dataset that it was trained on."""

import asyncio
from statistics import fmean
from typing import Any

from pydantic import BaseModel, ValidationError

from skyspot.gateway.inspection import inspect
from skyspot.schemas import ClassChange, Objection, PromotionCheck
from skyspot.store.data_folder import DataFolder
from skyspot.store.models import version_of
from skyspot_model import InputError, Model, ModelCard, Provenance

# A fall is clear if it passes both a number of points of AP50 and a share of what there was.
_CLEAR_MEAN_FALL, _CLEAR_CLASS_FALL = (3.0, 0.1), (10.0, 0.25)
_FEWEST_OBJECTS = 20
"""With fewer, one class's score or a count is too noisy to object to."""
_LEAST_AGREEMENT = 50.0


class _Counts(BaseModel):
    objects: int = 0
    found: int = 0
    false_alarms: int = 0
    ap50_by_class: dict[str, float] = {}


class Comparison(_Counts):
    """The part of a card's scores that is judged. `base` is the model that they are beside."""

    base: _Counts | None = None
    classes: list[ClassChange] = []

    @classmethod
    def on(cls, card: ModelCard) -> "Comparison":
        try:
            return cls.model_validate(card.scores)
        except ValidationError:  # an uploaded card may hold anything there
            return cls()


class PromotionChecks:
    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._scored: dict[tuple[str, str], Comparison] = {}

    async def check(self, model: Model, default: Model | None) -> PromotionCheck:
        card, old = model.card, default.card if default else None
        comparison = Comparison.on(card).model_copy(update={"base": None, "classes": []})
        earlier = await asyncio.to_thread(self._data.models.earlier_defaults)
        is_return = card in (old, *(each.card for each in earlier))
        notes = ["It has been the default, so it is not scored again."] * is_return
        if default and not is_return:
            try:
                comparison = await self._beside(model, default)
            except InputError as error:
                notes.append(f"It could not be compared with the default. {error}")
            else:
                if not (comparison.objects or comparison.ap50_by_class):
                    notes.append("Its dataset has no object to find: try it on photos that have.")
        if old and old.verifier and not card.verifier:
            notes.append("Unlike the default, it has no verifier for open country.")
        if old and old.thermal and not (card.thermal or card.is_thermal):
            notes.append("Unlike the default, it has no network for thermal images.")
        if old and card.is_thermal and not old.is_thermal:
            notes.append("Unlike the default, it takes every image for a thermal one.")
        return PromotionCheck(
            model=version_of(card),
            default=version_of(old) if old else None,
            objections=[] if is_return else objections(card, old, comparison),
            lost_classes=_lost_classes(card, old),
            classes=comparison.classes,
            notes=notes,
        )

    async def _beside(self, model: Model, default: Model) -> Comparison:
        """From the cards if they tell, or else by scoring both now."""
        own, origin = Comparison.on(model.card), Provenance.of(model.card)
        if own.classes and "base" in model.card.scores and origin.base == default.card.reference:
            return own
        pair = model.card.reference, default.card.reference
        if pair in self._scored:
            return self._scored[pair]
        datasets, sha256 = self._data.datasets, origin.dataset_sha256
        if dataset := await asyncio.to_thread(datasets.with_hash, sha256):
            scores: Any = await inspect("comparison", *pair, datasets.files_of(dataset))
            return self._scored.setdefault(pair, Comparison.model_validate(scores))
        if sha256 and sha256 == Provenance.of(default.card).dataset_sha256:
            return _of_two_cards(own, Comparison.on(default.card))
        raise InputError("The dataset that it was trained on is not here: upload it.")


def objections(
    card: ModelCard, default: ModelCard | None, comparison: Comparison
) -> list[Objection]:
    found = []
    if comparison.objects and not comparison.found:
        detail = (
            f"At its own threshold, {card.min_score:g}, it finds none of the "
            f"{comparison.objects} objects in its validation images."
        )
        found.append(Objection(kind="finds-nothing", detail=detail))
    renamed = {name for old in Provenance.of(card).replaces.values() for name in old}
    if lost := [name for name in _lost_classes(card, default) if name not in renamed]:
        detail = f"Unlike the default, it does not detect: {', '.join(lost)}."
        found.append(Objection(kind="loses-classes", detail=detail))
    if faded := [
        f"{row.name} ({row.agreement:.0f}%)"
        for row in comparison.classes
        if row.agreement is not None and row.agreement < _LEAST_AGREEMENT
    ]:
        detail = f"It finds few of the default's confident boxes of: {', '.join(faded)}."
        found.append(Objection(kind="loses-classes", detail=detail))
    return found + [Objection(kind="worse", detail=detail) for detail in _falls(comparison)]


def _falls(comparison: Comparison) -> list[str]:
    both = [
        (row, row.before, row.after)
        for row in comparison.classes
        if row.before is not None and row.after is not None
    ]
    falls = [
        f"Its AP50 for {row.name} is {after:.1f}, and the default's is {before:.1f}."
        for row, before, after in both
        if row.objects >= _FEWEST_OBJECTS and _is_clear(before, after, *_CLEAR_CLASS_FALL)
    ]
    if both:
        before, after = fmean(each[1] for each in both), fmean(each[2] for each in both)
        if _is_clear(before, after, *_CLEAR_MEAN_FALL):
            falls = [f"On its dataset its mAP50 is {after:.1f}, and the default's is {before:.1f}."]
    new, old = comparison, comparison.base
    if old and old.found >= _FEWEST_OBJECTS and 0 < new.found < old.found / 2:
        falls.append(f"At its own threshold it finds {new.found} objects, the default {old.found}.")
    is_alike = old and old.objects == new.objects and old.found >= new.found
    if old and is_alike and new.false_alarms > 2 * old.false_alarms + _FEWEST_OBJECTS:
        falls.append(f"It raises {new.false_alarms} false alarms, the default {old.false_alarms}.")
    return falls


def _is_clear(before: float, after: float, points: float, share: float) -> bool:
    return before - after > max(points, share * before)


def _lost_classes(card: ModelCard, default: ModelCard | None) -> list[str]:
    return [name for name in (default.classes if default else ()) if name not in card.classes]


def _of_two_cards(own: Comparison, default: Comparison) -> Comparison:
    """Both were scored on the same dataset."""
    before = default.ap50_by_class
    classes = [
        ClassChange(
            name=name,
            change="trained" if name in before else "new",
            objects=0,
            before=before.get(name),
            after=after,
            agreement=None,
        )
        for name, after in own.ap50_by_class.items()
    ]
    return own.model_copy(update={"base": default, "classes": classes})
