"""Tells which of a base's classes a dataset has renamed.

A new class's labels also lie on the base's boxes where it mistakes them, as it does rocks for
people. Its mistakes score little over the threshold, and its true objects far more.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from shlex import quote
from statistics import median

import numpy as np

from skyspot_model.artifacts.card import PERSON_GROUP
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.provenance import Replaces
from skyspot_model.boxes import ious
from skyspot_model.datasets.samples import Dataset, Sample, spread
from skyspot_model.evaluation.comparison import CONFIDENT_SCORE
from skyspot_model.evaluation.matching import half_covered
from skyspot_model.evaluation.run import predict
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.training.defaults import with_todays_defaults

_MOST_IMAGES = 24
_SAME_OBJECT_IOU = 0.4
# Shares of a class's confident boxes that have a new class's label.
_RENAMED_SHARE, _RENAMED_AS_ITS_GROUP_SHARE, _HEIRS_SHARE = 0.7, 0.3, 0.2
# How many such boxes it takes, and with what median score.
_STRONG, _STRONG_FOR_PEOPLE = (5, 0.65), (10, 0.7)


def find_renames(
    network: Model, dataset: Dataset, new: list[str], device: str
) -> tuple[Replaces, Replaces]:
    """For each of the `new` classes, the base's that it renames, and those that it only may."""
    card = network.card
    new_ids = [dataset.classes.index(name) for name in new]
    seen = Counter[str]()
    named = defaultdict[str, dict[str, list[float]]](lambda: defaultdict(list))
    options = DetectOptions(min_score=max(card.min_score, CONFIDENT_SCORE))
    with closing(Detector.open(network, device=device)) as detector:
        for sample in _witnesses(dataset, new_ids):
            found, labels = predict(detector, sample, options).detections, sample.labels
            found = found[~half_covered(found.xyxy, labels.ignored_xyxy)]
            overlaps = ious(found.xyxy[:, None], labels.xyxy)
            for class_id, score, overlap in zip(found.class_id, found.score, overlaps, strict=True):
                seen[old := card.classes[class_id]] += 1
                is_labelled = overlap.max(initial=0) >= _SAME_OBJECT_IOU
                if is_labelled and (label := labels.class_id[overlap.argmax()]) in new_ids:
                    named[old][dataset.classes[label]].append(float(score))

    renames, doubted = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    taught = dataset.classes_in(dataset.train)
    for old, group in zip(card.classes, with_todays_defaults(card).class_groups, strict=True):
        heirs, is_sure = [name for name in new if name.casefold() == old.casefold()], True
        if not heirs:
            heirs, is_sure = heirs_of(named[old], seen[old], group)
        for name in heirs if old not in taught else ():
            (renames if is_sure else doubted)[name].append(old)
    return dict(renames), dict(doubted)


def heirs_of(
    named: Mapping[str, Sequence[float]], seen: int, group: str | None
) -> tuple[list[str], bool]:
    """The new classes that may rename a class of that group, and whether the evidence is strong.

    Of its `seen` confident boxes, `named` has the scores of those under each new class's labels.
    """
    scores = [score for each in named.values() for score in each]
    heirs = [name for name, each in named.items() if len(each) >= _HEIRS_SHARE * len(scores)]
    if not heirs or len(scores) < _RENAMED_AS_ITS_GROUP_SHARE * seen:
        return [], False
    fewest, least_score = _STRONG_FOR_PEOPLE if group == PERSON_GROUP else _STRONG
    strong = [
        name
        for name in heirs
        if len(scores) >= max(fewest, _RENAMED_SHARE * seen) and median(named[name]) >= least_score
    ]
    sure = [name for name in heirs if name in strong or name.casefold() == group]
    return sure or heirs, bool(sure)


def replaced_warning(new: str, olds: Sequence[str]) -> str:
    return (
        f"{new} replaces the base's {', '.join(olds)}. If that is no renaming, train again with "
        f"--replace {quote(f'{new}=')}, or an empty list in `replaces`."
    )


def kept_warning(new: str, kept: Sequence[str], replaced: Sequence[str]) -> str:
    option = quote(f"{new}={','.join([*replaced, *kept])}")
    return (
        f"The base takes some labels of {new} for {', '.join(kept)}, which it keeps, as that may "
        f"be its mistake. If it is a renaming, train again with --replace {option}."
    )


def _witnesses(dataset: Dataset, new_ids: list[int]) -> list[Sample]:
    """Images with such labels, and others, where a class that was only renamed must be absent."""
    sources = (source for source in dataset.sources if source.is_labelled[new_ids].any())
    by_presence = defaultdict[bool, list[Sample]](list)
    for sample in (sample for source in sources for sample in source.samples):
        by_presence[bool(np.isin(sample.labels.class_id, new_ids).any())].append(sample)
    return [sample for each in by_presence.values() for sample in spread(each, _MOST_IMAGES)]
