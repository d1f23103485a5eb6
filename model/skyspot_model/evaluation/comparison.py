"""A model beside an earlier one, on the same validation images: every class, before and after."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.provenance import Provenance, Replaces
from skyspot_model.boxes import ious
from skyspot_model.datasets.samples import Dataset
from skyspot_model.detections import Detections
from skyspot_model.evaluation.matching import Matches
from skyspot_model.evaluation.run import REVIEWED_IOU, detect_all, match_all
from skyspot_model.evaluation.scores import Scores, score_matches
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.nms import nms

CONFIDENT_SCORE = 0.5
_SAME_OBJECT_IOU = 0.5
_FEWEST_FOR_AGREEMENT = 10
_SURE_SCORE, _MARGIN = 0.7, 0.05


@dataclass(frozen=True)
class Answers:
    """A model's detections in a dataset's validation images."""

    card: ModelCard
    dataset: Dataset
    detections: Sequence[Detections]
    replaces: Replaces
    """The model is credited with a class that it knows under other names."""

    @classmethod
    def of(cls, model: Model, dataset: Dataset, replaces: Replaces | None = None) -> Self:
        """As it would be served on a CPU."""
        with closing(Detector.open(model, device="cpu")) as detector:
            detections = detect_all(detector, dataset.validation)
        return cls(model.card, dataset, detections, replaces or {})

    @cached_property
    def class_ids(self) -> dict[str, list[int]]:
        """For each class that the dataset labels and the model knows, the model's own ids."""
        dataset, own = self.dataset, self.card.classes
        ids = {
            name: [own.index(name)]
            if name in own
            else [own.index(old) for old in self.replaces.get(name, ()) if old in own]
            for name in dataset.classes_in([*dataset.train, *dataset.validation])
        }
        if dataset.is_partial:  # a rejected pedestrian may come back as another kind of person
            ids |= {name: [index] for index, name in enumerate(own)}
        return {name: each for name, each in ids.items() if each}

    @cached_property
    def matches(self) -> list[Matches]:
        def relabelled(found: Detections, class_id: int, own_ids: list[int]) -> Detections:
            found = found[np.isin(found.class_id, own_ids)]
            found = found[nms(found.xyxy, _SAME_OBJECT_IOU)] if len(own_ids) > 1 else found
            return replace(found, class_id=np.full(len(found), class_id))

        ids = list(enumerate(self.class_ids.values()))
        found = [Detections.joined(relabelled(d, *pair) for pair in ids) for d in self.detections]
        dataset = replace(self.dataset, train=[], mixed=()).with_classes(list(self.class_ids))
        return match_all(found, dataset, self.card)

    @cached_property
    def scores(self) -> Scores | None:
        """None if the images hold no object of its classes."""
        has_objects = any(len(image.truth.class_id) for image in self.matches)
        return score_matches(self.matches, list(self.class_ids)) if has_objects else None

    def counts(self, classes: Sequence[str]) -> dict[str, int]:
        """At the model's own threshold."""
        ids = [index for index, name in enumerate(self.class_ids) if name in classes]
        objects = found = false_alarms = 0
        for image in self.matches:
            is_listed = (image.found.score >= self.card.min_score) & np.isin(
                image.found.class_id, ids
            )
            objects += int(np.isin(image.truth.class_id, ids).sum())
            found += int(image.is_hit[is_listed, 0, 0].sum())
            false_alarms += int(image.is_miss[is_listed, 0, 0].sum())
        return {"objects": objects, "found": found, "false_alarms": false_alarms}

    def summary(self) -> dict[str, Any]:
        unscored: dict[str, object] = {"map50": None, "map50_95": None, "ap50_by_class": {}}
        scores = self.scores.summary() if self.scores else unscored
        return {"images": len(self.detections)} | scores | self.counts(list(self.class_ids))


def compare_models(model: Model, earlier: Model, dataset: Dataset) -> dict[str, Any]:
    replaces = Provenance.of(model.card).replaces
    return compared(Answers.of(model, dataset), Answers.of(earlier, dataset, replaces))


def compared(after: Answers, before: Answers | None) -> dict[str, Any]:
    """As a card holds its scores."""
    summary = after.summary()
    if before:
        summary["base"] = before.summary() if before.class_ids else None
    names = dict.fromkeys([*after.card.classes, *(before.card.classes if before else ())])
    return summary | {"classes": [_class_change(name, after, before) for name in names]}


def _class_change(name: str, after: Answers, before: Answers | None) -> dict[str, Any]:
    dataset, replaced = after.dataset, Provenance.of(after.card).replaces.values()
    if name not in after.card.classes:
        change = "replaced" if any(name in old for old in replaced) else "lost"
    elif not (before and name in before.card.classes):
        change = "new"
    else:
        change = "trained" if _is_taught(name, dataset, after.card) else "kept"
    rows = [
        each.scores.by_class.get(name) if each and each.scores else None for each in (before, after)
    ]
    ap50_before, ap50_after = (round(row.ap50, 2) if row else None for row in rows)
    is_unlabelled = change == "kept" or (change == "trained" and dataset.is_partial)
    return {
        "name": name,
        "change": change,
        "objects": max((row.objects for row in rows if row), default=0),
        "before": ap50_before,
        "after": ap50_after,
        "agreement": _agreement(name, after, before) if before and is_unlabelled else None,
    }


def _is_taught(name: str, dataset: Dataset, card: ModelCard) -> bool:
    """A rejection teaches a whole group."""
    names = _group_of(name, card) if dataset.is_partial else [name]
    return not set(names).isdisjoint(dataset.classes_in(dataset.train))


def _group_of(name: str, card: ModelCard) -> tuple[str, ...]:
    return next((names for names in card.groups.values() if name in names), (name,))


def _agreement(name: str, after: Answers, before: Answers) -> float | None:
    """The percentage of the earlier model's confident boxes that are still listed.

    Those on a labelled object are left out, as the label has the last word. In a reviewed group,
    so is any that may be a false alarm like the rejected ones: one that scores no more than they.
    """
    dataset, kin, least_score = after.dataset, [name], CONFIDENT_SCORE

    def listed(answers: Answers, found: Detections, names: list[str], least: float) -> Detections:
        is_class = np.isin(answers.card.classes, names)[found.class_id]
        return found[is_class & (found.score >= max(least, answers.card.min_score))]

    if dataset.is_partial and _is_taught(name, dataset, after.card):
        kin, least_score = list(_group_of(name, after.card)), _SURE_SCORE
        for sample, old in zip(dataset.validation, before.detections, strict=True):
            old = listed(before, old, kin, 0)
            is_rejected = (ious(old.xyxy[:, None], sample.rejected.xyxy) >= REVIEWED_IOU).any(1)
            least_score = float(old.score[is_rejected].max(initial=least_score - _MARGIN)) + _MARGIN

    are_found: list[bool] = []
    for sample, old, new in zip(
        dataset.validation, before.detections, after.detections, strict=True
    ):
        xyxy = listed(before, old, [name], least_score).xyxy[:, None]
        is_labelled, is_found = (
            (ious(xyxy, others) >= _SAME_OBJECT_IOU).any(axis=1)
            for others in (sample.labels.xyxy, listed(after, new, kin, 0).xyxy)
        )
        are_found += np.extract(~is_labelled, is_found).tolist()
    if len(are_found) < _FEWEST_FOR_AGREEMENT:
        return None
    return round(100 * sum(are_found) / len(are_found), 1)
