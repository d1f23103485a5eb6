"""What every reader gives: image paths with their labels. No pixels are held."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.boxes import as_boxes
from skyspot_model.errors import DatasetError

REVIEWS_FORMAT = "reviews"


@dataclass(frozen=True, slots=True)
class Labels:
    """Boxes in pixels of the upright image. Nothing is learnt or scored in `ignored_xyxy`."""

    xyxy: Floats
    class_id: Integers
    ignored_xyxy: Floats = field(default_factory=lambda: as_boxes([]))

    @staticmethod
    def empty() -> "Labels":
        return Labels(as_boxes([]), np.empty(0, np.int64))

    @staticmethod
    def joined(parts: Sequence["Labels"]) -> "Labels":
        return Labels(
            np.concatenate([part.xyxy for part in parts]),
            np.concatenate([part.class_id for part in parts]),
            np.concatenate([part.ignored_xyxy for part in parts]),
        )

    def only(self, kept: Mask) -> "Labels":
        return Labels(self.xyxy[kept], self.class_id[kept], self.ignored_xyxy)


@dataclass(frozen=True, slots=True)
class Sample:
    image_path: Path
    size_wh: tuple[int, int]
    labels: Labels
    rejected: Labels = field(default_factory=Labels.empty)
    """Boxes in which a reviewer found nothing of that class, or of its group."""
    is_thermal: bool = False
    """It is trained on without its palette, as a thermal network is served."""
    false_alarms_xyxy: Floats = field(default_factory=lambda: as_boxes([]))
    """Where the base sees objects that are not there."""


@dataclass(frozen=True)
class Source:
    """Training images that are drawn together."""

    samples: Sequence[Sample]
    share: float
    is_labelled: Mask
    """By class. The others may be in its pictures, so they are left out of the loss."""
    is_thermal: bool = False


@dataclass(frozen=True, kw_only=True)
class Dataset:
    name: str
    format: str
    classes: tuple[str, ...]
    train: Sequence[Sample]
    validation: Sequence[Sample]
    mixed: Sequence[Source] = ()
    """`train` by its origin, where it has several."""
    licence: str = "unknown"
    sha256: str = ""
    """Of the images and labels, whatever their layout."""
    problems: Mapping[str, list[str]] = field(default_factory=dict)
    """What was mended or left out, and each place where."""

    @property
    def sources(self) -> Sequence[Source]:
        return self.mixed or [Source(self.train, 1, np.ones(len(self.classes), bool))]

    @property
    def is_partial(self) -> bool:
        """Only its boxes are known. The rest of each image may hold anything."""
        return self.format == REVIEWS_FORMAT

    def classes_in(self, samples: Sequence[Sample]) -> tuple[str, ...]:
        """Those that have a box there, labelled or rejected."""
        parts = (labels for sample in samples for labels in (sample.labels, sample.rejected))
        present = {class_id for labels in parts for class_id in labels.class_id.tolist()}
        return tuple(self.classes[class_id] for class_id in sorted(present))

    def check_trainable(self) -> None:
        for name, samples in (("training", self.train), ("validation", self.validation)):
            if not self.classes_in(samples):
                raise DatasetError(
                    f"None of the {len(samples)} {name} images has a labelled object."
                )

    def with_samples(self, change: Callable[[Sample], Sample]) -> "Dataset":
        return replace(
            self,
            train=list(map(change, self.train)),
            validation=list(map(change, self.validation)),
            mixed=[replace(each, samples=list(map(change, each.samples))) for each in self.mixed],
        )

    def with_classes(self, classes: Sequence[str]) -> "Dataset":
        """Renumbered by name. Objects of any other class become background."""
        new_ids = np.array([classes.index(c) if c in classes else -1 for c in self.classes], int)

        def renumbered(labels: Labels) -> Labels:
            labels = replace(labels, class_id=new_ids[labels.class_id])
            return labels.only(labels.class_id >= 0)

        dataset = self.with_samples(
            lambda s: replace(s, labels=renumbered(s.labels), rejected=renumbered(s.rejected))
        )
        mixed = [
            replace(each, is_labelled=np.isin(range(len(classes)), new_ids[each.is_labelled]))
            for each in dataset.mixed
        ]
        return replace(dataset, classes=tuple(classes), mixed=mixed)


def spread(samples: Sequence[Sample], count: int) -> Sequence[Sample]:
    """At most `count` of them, evenly spaced."""
    return samples[:: max(1, -(-len(samples) // count))]
