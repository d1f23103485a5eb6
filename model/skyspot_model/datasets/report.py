"""What a dataset holds, for a person to check before training on it."""

from dataclasses import dataclass

import numpy as np

from skyspot_model.boxes import sides
from skyspot_model.datasets.samples import Dataset, Labels

_SIDE_EDGES_PX = (8, 16, 32, 64, 128, 256)
_MAX_PLACES = 1000


@dataclass(frozen=True, kw_only=True)
class DatasetProblem:
    problem: str
    count: int
    places: list[str]
    """The first thousand."""


@dataclass(frozen=True, kw_only=True)
class SplitReport:
    images: int
    empty_images: int
    objects_by_class: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class DatasetReport:
    format: str
    classes: list[str]
    licence: str
    sha256: str
    train: SplitReport
    validation: SplitReport
    boxes_by_long_side_px: dict[str, int]
    problems: list[DatasetProblem]


def report_on(dataset: Dataset) -> DatasetReport:
    def split_report(labels: list[Labels]) -> SplitReport:
        class_ids = np.concatenate([np.empty(0, int), *(image.class_id for image in labels)])
        counts = np.bincount(class_ids, minlength=len(dataset.classes)).tolist()
        return SplitReport(
            images=len(labels),
            empty_images=sum(not len(image.class_id) for image in labels),
            objects_by_class=dict(zip(dataset.classes, counts, strict=True)),
        )

    train, validation = ([s.labels for s in split] for split in (dataset.train, dataset.validation))
    long_sides = sides(Labels.joined(train + validation).xyxy).max(axis=1)
    counts = np.histogram(long_sides, (0, *_SIDE_EDGES_PX, np.inf))[0].tolist()
    bins = [*(f"under {edge}" for edge in _SIDE_EDGES_PX), f"{_SIDE_EDGES_PX[-1]} or more"]
    return DatasetReport(
        format=dataset.format,
        classes=list(dataset.classes),
        licence=dataset.licence,
        sha256=dataset.sha256,
        train=split_report(train),
        validation=split_report(validation),
        boxes_by_long_side_px=dict(zip(bins, counts, strict=True)),
        problems=[
            DatasetProblem(
                problem=problem, count=len(at), places=list(dict.fromkeys(at))[:_MAX_PLACES]
            )
            for problem, at in dataset.problems.items()
        ],
    )
