"""Lets reviews act on people whom only their colour proposed, as no tuned weight scores those."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from skyspot_model.arrays import Mask
from skyspot_model.artifacts.card import PERSON_GROUP
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.settings import ColourAnomalySettings
from skyspot_model.boxes import ious
from skyspot_model.datasets.samples import Dataset, Labels, Sample, spread
from skyspot_model.detections import Detections
from skyspot_model.evaluation.run import REVIEWED_IOU, predict
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions

_MOST_IMAGES = 40
_MARGIN_LOGIT = 0.05
_LEAST_BIAS = ColourAnomalySettings().person_bias - 1
"""A lower bias costs real people too, whom reviews of empty ground cannot speak for."""


def with_reviewed_colour_bias(model: Model, reviews: Dataset) -> Model:
    card, colours = model.card, model.card.colour_anomalies
    if not (colours and card.verifier):
        return model
    people = card.groups[PERSON_GROUP]

    def boxes_of_people(labels: Labels) -> Labels:
        return labels.only(np.isin(reviews.classes, people)[labels.class_id])

    samples = [
        replace(s, labels=boxes_of_people(s.labels), rejected=boxes_of_people(s.rejected))
        for s in reviews.train
    ]
    rejected = [sample for sample in samples if len(sample.rejected.xyxy)]
    if not rejected:
        return model
    plain = replace(model, card=replace(card, colour_anomalies=None))
    options = DetectOptions(classes=people)
    with (
        closing(Detector.open(model, device="cpu")) as detector,
        closing(Detector.open(plain, device="cpu")) as without_colours,
    ):

        def colour_scores(sample: Sample, reviewed: Labels) -> list[float]:
            found = predict(detector, sample, options).detections
            if len(found := found[_is_on(found, reviewed)]):
                others = predict(without_colours, sample, options).detections
                found = found[~_is_on(found, others)]
            return list(map(float, found.score))

        few = spread(rejected, _MOST_IMAGES)
        false = [score for s in few for score in colour_scores(s, s.rejected)]
        accepted = [sample for sample in samples if false and len(sample.labels.xyxy)]
        true = [score for s in accepted for score in colour_scores(s, s.labels)]
    bias = lowered_bias(colours.person_bias, card.min_score, false, true)
    return replace(model, card=replace(card, colour_anomalies=replace(colours, person_bias=bias)))


def lowered_bias(
    bias: float, min_score: float, rejected: Sequence[float], accepted: Sequence[float]
) -> float:
    """By the least that drops every rejected score that can go while all accepted ones stay."""

    def excess(score: float) -> float:
        threshold, own = np.clip([min_score, score], 1e-6, 1 - 1e-6)
        return float(np.log(own / (1 - own) * (1 - threshold) / threshold))

    room = min([bias - _LEAST_BIAS, *(excess(score) - _MARGIN_LOGIT for score in accepted)])
    needs = (excess(score) + _MARGIN_LOGIT for score in rejected)
    return round(bias - max((need for need in needs if need <= room), default=0), 3)


def _is_on(found: Detections, others: Detections | Labels) -> Mask:
    return np.asarray((ious(found.xyxy[:, None], others.xyxy) >= REVIEWED_IOU).any(axis=1))
