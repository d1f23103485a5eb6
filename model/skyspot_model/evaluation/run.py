"""Runs a `Detector` over labelled images and scores it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.boxes import ious
from skyspot_model.datasets.samples import Dataset, Labels, Sample
from skyspot_model.detections import Detections
from skyspot_model.errors import DatasetError, InputError
from skyspot_model.evaluation.matching import Matches, match_image
from skyspot_model.evaluation.scores import Scores, score_matches
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions, Prediction

SCORING_MIN_SCORE = 0.005
REVIEWED_IOU = 0.3
"""A detection that overlaps a reviewed box this much is the thing that was reviewed."""


@dataclass(frozen=True)
class Evaluation:
    samples: Sequence[Sample]
    detections: list[Detections]
    matches: list[Matches]
    scores: Scores


def evaluate(
    detector: Detector,
    dataset: Dataset,
    options: DetectOptions | None = None,
    on_image: Callable[[], None] = lambda: None,
) -> Evaluation:
    """Classes are matched by name, and those that the model lacks are not scored."""
    card = detector.card
    dataset = dataset.with_classes(card.classes)
    detections = detect_all(detector, dataset.validation, options, on_image)
    matches = match_all(detections, dataset, card)
    return Evaluation(dataset.validation, detections, matches, score_matches(matches, card.classes))


def detect_all(
    detector: Detector,
    samples: Sequence[Sample],
    options: DetectOptions | None = None,
    on_image: Callable[[], None] = lambda: None,
) -> list[Detections]:
    options = options or DetectOptions()
    options = replace(options, min_score=options.min_score or SCORING_MIN_SCORE)

    def detect(sample: Sample) -> Detections:
        return predict(detector, sample, options).detections

    detections = []
    with ThreadPoolExecutor(detector.best_concurrency) as threads:
        for found in threads.map(detect, samples):
            detections.append(found)
            on_image()
    return detections


def predict(detector: Detector, sample: Sample, options: DetectOptions) -> Prediction:
    try:
        return detector.detect(sample.image_path.read_bytes(), options)
    except InputError as error:
        raise DatasetError(f"{sample.image_path.name}: {error}") from error


def match_all(detections: Sequence[Detections], dataset: Dataset, card: ModelCard) -> list[Matches]:
    """With the validation images. Of reviews, only detections on a reviewed box are judged."""
    group_of = {name: group for group, names in card.groups.items() for name in names}
    kinds = np.array([group_of.get(name, name) for name in dataset.classes])

    def judged(found: Detections, sample: Sample) -> Detections:
        reviewed = Labels.joined([sample.labels, sample.rejected])
        is_near = ious(found.xyxy[:, None], reviewed.xyxy) >= REVIEWED_IOU
        return found[(is_near & (kinds[found.class_id, None] == kinds[reviewed.class_id])).any(1)]

    return [
        match_image(judged(found, sample) if dataset.is_partial else found, sample.labels)
        for found, sample in zip(detections, dataset.validation, strict=True)
    ]
