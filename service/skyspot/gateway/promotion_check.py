"""Whether a model is fit to replace the default, judged on a dataset that suits both."""

import asyncio
from shlex import quote
from statistics import fmean

from pydantic import BaseModel, ValidationError

from skyspot.errors import ProcessingError
from skyspot.gateway.inspection import inspect
from skyspot.schemas import ClassChange, Objection, PromotionCheck
from skyspot.store.data_folder import DataFolder
from skyspot.store.datasets import StoredDataset
from skyspot.store.models import version_of
from skyspot_model import REVIEWS_FORMAT, InputError, Model, ModelCard, Provenance

# A fall is clear if it passes both a number of points of AP50 and a share of what there was.
_CLEAR_MEAN_FALL, _CLEAR_CLASS_FALL = (3.0, 0.1), (10.0, 0.25)
_FEWEST_OBJECTS = 20
"""With fewer, one class's score or a count is too noisy to object to."""
_LEAST_AGREEMENT = 50.0
_LEAST_RETAINED = 70.0
"""Inverted objects score high, so few real ones are found by the time that they have lost half."""
_SCORING_TIMEOUT_S = 270
"""A check may score on two datasets, and the page waits ten minutes."""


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
        self._scorings: dict[tuple[str, str, str], asyncio.Task[Comparison]] = {}

    async def check(
        self, model: Model, default: Model | None, dataset_id: str | None, *, may_score: bool
    ) -> PromotionCheck:
        """Without `may_score`, it goes by the cards and by what has been scored already."""
        card, old = model.card, default.card if default else None
        store = self._data.datasets
        chosen = await asyncio.to_thread(store.get, dataset_id) if dataset_id else None
        if chosen and not _objects_for(chosen, card):
            raise InputError(
                f"The validation images of {chosen.name} hold no object of {card.name}'s classes. "
                "Name another dataset, or none."
            )
        earlier = await asyncio.to_thread(self._data.models.earlier_defaults)
        is_return = card in (old, *(each.card for each in earlier))
        comparisons: list[Comparison] = []
        notes, found = list[str](), list[Objection]()
        if old and (chosen or not is_return):
            comparisons, datasets = _sources(card, old, chosen, await asyncio.to_thread(store.all))
            for dataset in datasets:
                try:
                    scored = await self._scored(card, old, dataset, may_score)
                except InputError as error:
                    notes.append(f"It was not scored on {dataset.name}. {error}")
                except ProcessingError as error:
                    detail = f"It could not be scored on {dataset.name}. {error}"
                    found.append(Objection(kind="unchecked", detail=detail))
                else:
                    if dataset.report.sha256 != Provenance.of(card).dataset_sha256:
                        notes.append(f"It was scored on {dataset.name} ({dataset.id}).")
                        if not (chosen or (scored.base and scored.base.found)):
                            continue  # neither model was meant for it
                    comparisons.append(scored)
            if not any(row.before is not None for each in comparisons for row in each.classes):
                notes.append(
                    "Its accuracy was not compared with the default's. To compare them, upload a "
                    "dataset that labels classes of both, and check it with that."
                )
        if is_return:
            notes.append("It has been the default, so it is not refused.")
        alone = Comparison.on(card).model_copy(update={"base": None, "classes": []})
        for comparison in (alone, *comparisons):
            found += [each for each in objections(card, old, comparison) if each not in found]
        return PromotionCheck(
            model=version_of(card),
            default=version_of(old) if old else None,
            objections=[] if is_return else found,
            lost_classes=_lost_classes(card, old),
            classes=comparisons[-1].classes if comparisons else [],
            notes=notes + (differences(card, old) if old else []),
        )

    async def _scored(
        self, card: ModelCard, default: ModelCard, dataset: StoredDataset, may_score: bool
    ) -> Comparison:
        """Callers share one scoring, which outlasts any of them. One that fails is forgotten."""
        key = card.reference, default.reference, dataset.report.sha256

        async def score() -> Comparison:
            try:
                async with asyncio.timeout(_SCORING_TIMEOUT_S):
                    files = self._data.datasets.files_of(dataset)
                    return Comparison.model_validate(await inspect("comparison", *key[:2], files))
            except Exception as error:
                del self._scorings[key]
                if isinstance(error, TimeoutError):
                    raise ProcessingError(
                        f"That took over {_SCORING_TIMEOUT_S} s: name a smaller dataset."
                    ) from None
                raise

        if not (may_score or (key in self._scorings and self._scorings[key].done())):
            raise InputError("The promotion was forced.")
        if key not in self._scorings:
            self._scorings[key] = asyncio.create_task(score())
        return await asyncio.shield(self._scorings[key])


def _sources(
    card: ModelCard, default: ModelCard, chosen: StoredDataset | None, stored: list[StoredDataset]
) -> tuple[list[Comparison], list[StoredDataset]]:
    """What the cards tell, and the datasets to score both models on."""
    own, origin = Comparison.on(card), Provenance.of(card)
    sha256 = origin.dataset_sha256
    told, datasets = [], []
    if own.classes and "base" in card.scores and origin.base == default.reference:
        told = [own]
    elif not chosen:
        datasets = [each for each in stored if each.report.sha256 == sha256][:1]
        if not datasets and sha256 and sha256 == Provenance.of(default).dataset_sha256:
            told = [_of_two_cards(own, Comparison.on(default))]
    if chosen:
        return told, [chosen]
    # Reviews say little of what a model still finds.
    if origin.retained is not None or not (told or datasets):
        labelled = (each for each in stored if each.report.format != REVIEWS_FORMAT)
        fitting = [each for each in labelled if _objects_for(each, card, default)]
        datasets += sorted(fitting, key=lambda each: _objects_for(each, card, default))[-1:]
    return told, datasets


def _objects_for(dataset: StoredDataset, *cards: ModelCard) -> int:
    """In its validation images, of the classes that all of those models have."""
    counts = dataset.report.validation.objects_by_class
    return sum(count for name, count in counts.items() if all(name in c.classes for c in cards))


def differences(card: ModelCard, default: ModelCard) -> list[str]:
    """What else promotion would change."""
    notes = [
        f"Its {new} replaces the default's {', '.join(gone)}. If that is no renaming, train again "
        f"with --replace {quote(f'{new}=')}, and roll back if it is promoted."
        for new, olds in Provenance.of(card).replaces.items()
        if (gone := [name for name in _lost_classes(card, default) if name in olds])
    ]
    if default.verifier and not card.verifier:
        notes.append("Unlike the default, it has no verifier for open country.")
    if default.thermal and not (card.thermal or card.is_thermal):
        notes.append("Unlike the default, it has no network for thermal images.")
    if default.scout and not (card.scout or card.is_thermal):
        notes.append("Unlike the default, it has no scout, so it is slower on large photos.")
    if card.is_thermal and not default.is_thermal:
        notes.append("Unlike the default, it takes every image for a thermal one.")
    new_colours, old_colours = card.colour_anomalies, default.colour_anomalies
    if new_colours and old_colours and new_colours.person_bias < old_colours.person_bias:
        notes.append("It is stricter than the default with people whom only their colour reveals.")
    return notes


def objections(
    card: ModelCard, default: ModelCard | None, comparison: Comparison
) -> list[Objection]:
    found = []
    if comparison.objects and not comparison.found:
        detail = (
            f"At its own threshold, {card.min_score:g}, it finds none of the "
            f"{comparison.objects} objects in the validation images."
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
    retained = Provenance.of(card).retained or {}
    if faded := [f"{k} ({share:.0f}%)" for k, share in retained.items() if share < _LEAST_RETAINED]:
        detail = f"Training on reviews has weakened its scores for: {', '.join(faded)}."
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
            falls = [f"Its mAP50 is {after:.1f}, and the default's is {before:.1f}."]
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
