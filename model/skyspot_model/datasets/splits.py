"""Which images are for training, and which are held out."""

import os
import re
from collections.abc import Sequence
from typing import Literal

from skyspot_model.datasets.samples import Sample

Split = Literal["train", "validation", "test"]

_WORDS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "validation",
    "valid": "validation",
    "validation": "validation",
    "test": "test",
}
_HELD_OUT_SHARE = 0.15
_MIN_STRETCH = 100
_MAX_STRETCHES = 5


def split_named_in(path: str) -> Split | None:
    """The last word of the path that names one: `val2017`, `obj_train_data`, `valid/images`."""
    words = reversed(re.findall("[a-z]+", path.lower()))
    return next((_WORDS[word] for word in words if word in _WORDS), None)


def hold_out(samples: Sequence[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Training and validation, from samples in the order of their names.

    Neighbouring frames look alike, so a random split would validate on what was trained on.
    Whole runs are held out instead, each cut where the names differ most: between flights, if any.
    """
    stretches = min(_MAX_STRETCHES, max(1, len(samples) // _MIN_STRETCH))
    names = [str(sample.image_path) for sample in samples]

    def best_cut(ideal: float, slack: float) -> int:
        cuts = range(max(1, round(ideal - slack)), min(len(names) - 1, round(ideal + slack)) + 1)
        fallback = max(1, min(len(names) - 1, round(ideal)))
        return min(cuts or [fallback], key=lambda cut: (_shared(names, cut), abs(cut - ideal)))

    length = len(samples) / stretches
    slack = length * _HELD_OUT_SHARE / 2.5
    held_out: set[int] = set()
    for stretch in range(1, stretches + 1):
        end = len(samples) if stretch == stretches else best_cut(stretch * length, slack)
        held_out.update(range(best_cut((stretch - _HELD_OUT_SHARE) * length, slack), end))
    train = [sample for index, sample in enumerate(samples) if index not in held_out]
    return train, [samples[index] for index in sorted(held_out)]


def _shared(names: list[str], cut: int) -> int:
    """How many whole words and numbers the names either side of a cut begin with."""
    words = [re.findall(r"\d+|[^\W\d_]+", name) for name in names[cut - 1 : cut + 1]]
    return len(os.path.commonprefix(words))
