"""Makes a validation split where a dataset has none.

Neighbouring frames look alike, so a random split would validate on what was trained on. Names
tell which frames are neighbours: whole flights are held out if some fit, or else a few long runs.
"""

import itertools
import os
import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from skyspot_model.datasets.samples import Sample
from skyspot_model.datasets.tree import natural_order

_SHARE = 0.15
_LEAST_SHARE, _MOST_SHARE = 0.08, 0.35
_MOST_FLIGHTS = 40  # more groups than this are likely to be tiles of frames, or minutes
_LEAST_FRAMES_PER_FLIGHT = 4
_FRAMES_PER_RUN = 100
_MOST_RUNS = 5
_LABEL_STUDIO_PREFIX = re.compile(r"^([0-9a-f]{8}(-|__))+")
_ROBOFLOW_SUFFIX = re.compile(r"\.rf\.[0-9a-zA-Z]+$")

Frame = list[Sample]
"""An image and its augmented copies."""


def hold_out(samples: Sequence[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Training and validation."""
    names, frames = zip(*_frames(samples), strict=True)
    words = [re.findall(r"\d+|[^\W\d_]+", name) for name in names]
    # kinship[i] is how many words and numbers frames i - 1 and i begin with in common.
    kinship = [-1, *(len(os.path.commonprefix(pair)) for pair in itertools.pairwise(words))]
    chosen = _whole_flights(frames, kinship) or _runs(kinship)
    held_out = {sample.image_path for index in chosen for sample in frames[index]}
    return (
        [sample for sample in samples if sample.image_path not in held_out],
        [sample for sample in samples if sample.image_path in held_out],
    )


def _frames(samples: Sequence[Sample]) -> list[tuple[str, Frame]]:
    """In the order of the names that they had before a labelling tool added random parts."""
    prefixes = (_LABEL_STUDIO_PREFIX.match(sample.image_path.name) for sample in samples)
    are_random = any(re.search("[a-f]", prefix[0]) for prefix in prefixes if prefix)  # not dates
    frames: dict[str, Frame] = defaultdict(list)
    for sample in samples:
        folder, stem = os.path.split(os.path.splitext(sample.image_path)[0])
        stem = _LABEL_STUDIO_PREFIX.sub("", stem) if are_random else stem
        frames[f"{folder}/{_ROBOFLOW_SUFFIX.sub('', stem)}"].append(sample)
    if len(frames) == 1:  # they cannot all be copies of one
        return [(str(sample.image_path), [sample]) for sample in samples]
    return sorted(frames.items(), key=lambda item: natural_order(item[0]))


def _whole_flights(frames: Sequence[Frame], kinship: list[int]) -> list[int]:
    for level in sorted(set(kinship[1:])):
        starts = [index for index, shared in enumerate(kinship) if shared <= level]
        if len(starts) > min(_MOST_FLIGHTS, len(frames) / _LEAST_FRAMES_PER_FLIGHT):
            break
        flights = list(itertools.starmap(range, itertools.pairwise([*starts, len(frames)])))
        if chosen := _flights_that_fit(frames, flights):
            return chosen
    return []


def _flights_that_fit(frames: Sequence[Frame], flights: list[range]) -> list[int]:
    """Most of each class is left to train on."""

    def objects_in(indices: Sequence[int]) -> Counter[int]:
        return Counter(c for i in indices for s in frames[i] for c in s.labels.class_id.tolist())

    total, taken = objects_in(range(len(frames))), Counter[int]()
    chosen: list[int] = []
    for flight in random.Random(0).sample(flights, len(flights)):
        share, added = len(chosen) / len(frames), len(flight) / len(frames)
        if share < _SHARE and share + added <= _MOST_SHARE:
            with_it = taken + objects_in(flight)
            if all(count <= 0.6 * total[class_id] for class_id, count in with_it.items()):
                chosen, taken = [*chosen, *flight], with_it
    return chosen if taken and len(chosen) >= _LEAST_SHARE * len(frames) else []


def _runs(kinship: list[int]) -> list[int]:
    """The ends of equal stretches, cut where the names differ most."""
    count = len(kinship)
    runs = min(_MOST_RUNS, max(1, count // _FRAMES_PER_RUN))
    stretch = count / runs
    slack = stretch * _SHARE / 2.5

    def cut_near(ideal: float) -> int:
        first, last = (max(1, min(count - 1, round(ideal + side))) for side in (-slack, slack))
        return min(range(first, last + 1), key=lambda cut: (kinship[cut], abs(cut - ideal)))

    chosen: list[int] = []
    for run in range(1, runs + 1):
        end = count if run == runs else cut_near(run * stretch)
        chosen += range(cut_near((run - _SHARE) * stretch), end)
    return chosen
