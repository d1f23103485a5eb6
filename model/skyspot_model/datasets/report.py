"""What a dataset holds, for a person to check before training on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from skyspot_model.boxes import sides
from skyspot_model.datasets.samples import Dataset, Labels, Sample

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
    rejected: int = 0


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
    def split_report(samples: Sequence[Sample]) -> SplitReport:
        class_ids = np.concatenate([np.empty(0, int), *(s.labels.class_id for s in samples)])
        counts = np.bincount(class_ids, minlength=len(dataset.classes)).tolist()
        return SplitReport(
            images=len(samples),
            empty_images=sum(not len(s.labels.xyxy) + len(s.rejected.xyxy) for s in samples),
            objects_by_class=dict(zip(dataset.classes, counts, strict=True)),
            rejected=sum(len(s.rejected.xyxy) for s in samples),
        )

    boxes = [part for s in (*dataset.train, *dataset.validation) for part in (s.labels, s.rejected)]
    long_sides = sides(Labels.joined(boxes).xyxy).max(axis=1)
    counts = np.histogram(long_sides, (0, *_SIDE_EDGES_PX, np.inf))[0].tolist()
    bins = [*(f"under {edge}" for edge in _SIDE_EDGES_PX), f"{_SIDE_EDGES_PX[-1]} or more"]
    return DatasetReport(
        format=dataset.format,
        classes=list(dataset.classes),
        licence=dataset.licence,
        sha256=dataset.sha256,
        train=split_report(dataset.train),
        validation=split_report(dataset.validation),
        boxes_by_long_side_px=dict(zip(bins, counts, strict=True)),
        problems=[
            DatasetProblem(
                problem=problem, count=len(at), places=list(dict.fromkeys(at))[:_MAX_PLACES]
            )
            for problem, at in dataset.problems.items()
        ],
    )
