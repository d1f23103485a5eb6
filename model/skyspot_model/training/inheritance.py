"""What a tuned model takes over from its base: which classes, and which of its networks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.provenance import Provenance, Replaces, check_replaces
from skyspot_model.artifacts.tensors import load_network
from skyspot_model.boxes import ious
from skyspot_model.datasets.samples import Dataset, Sample
from skyspot_model.errors import DatasetError
from skyspot_model.evaluation.comparison import CONFIDENT_SCORE
from skyspot_model.evaluation.matching import half_covered
from skyspot_model.evaluation.run import predict
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.nets.network import Network
from skyspot_model.nets.transfer import inherit
from skyspot_model.training.defaults import with_todays_defaults

_IMAGES_FOR_SPECTRUM, _SPECTRUM_SIZE_PX = 9, 640
_IMAGES_FOR_RENAMES = 24
_SAME_OBJECT_IOU = 0.4
# A class is renamed if this many of its confident boxes, and this share, have a new class's label.
_RENAMED, _RENAMED_AS_ITS_GROUP = (3, 0.7), (1, 0.3)


@dataclass(frozen=True, kw_only=True)
class Inheritance:
    base: ModelCard
    network: Model
    """The base, or its thermal network: whichever would see the dataset's images."""
    classes: tuple[str, ...]
    """The dataset's, and then the base's others."""
    kept: tuple[str, ...]
    """The base's classes of which the training images have no label."""
    replaces: Replaces
    warnings: tuple[str, ...]

    @classmethod
    def of(
        cls,
        base: Model,
        dataset: Dataset,
        replaces: Replaces | None,
        *,
        as_thermal: bool,
        device: str,
    ) -> "Inheritance":
        known, taught = base.card.classes, dataset.classes_in(dataset.train)
        new = [name for name in taught if name not in known]
        if dataset.is_partial and new:
            raise DatasetError(
                f"The reviews are of classes that {base.card.reference} lacks: {', '.join(new)}. "
                "Give the survey's own model as the base."
            )
        check_replaces(replaces or {}, dataset.classes, known)
        replaces, warnings = dict(replaces or {}), tuple[str, ...]()
        undecided = [name for name in new if name not in replaces]
        network = base
        if base.thermal:
            network, warnings = _network_for(base, dataset.train, as_thermal, device)
        if undecided:
            replaces |= _renames(network, dataset, undecided, device)
        replaces = {name: olds for name, olds in replaces.items() if olds}
        gone = {old for olds in replaces.values() for old in olds}
        own = () if dataset.is_partial else dataset.classes
        classes = tuple(name for name in dict.fromkeys([*own, *known]) if name not in gone)
        return cls(
            base=base.card,
            network=network,
            classes=classes,
            kept=tuple(name for name in classes if name in known and name not in taught),
            replaces=replaces,
            warnings=warnings,
        )

    def applied_to(self, card: ModelCard) -> ModelCard:
        """With the settings that shape the base's answers."""
        renamed_before, own = Provenance.of(self.base).replaces, self.network.card
        origins = origins_of(card.classes, self.base, self.replaces)
        replaces = {  # over all generations, so that promotion knows what no longer has its name
            name: [
                *self.replaces.get(name, ()),
                *(c for o in olds for c in renamed_before.get(o, ())),
            ]
            for name, olds in zip(card.classes, origins, strict=True)
        }
        facts = {"kept": list(self.kept), "replaces": {k: v for k, v in replaces.items() if v}}
        return replace(
            _with_groups_and_lengths(card, self.base, origins),
            min_score=self.base.min_score,
            scales=own.scales if card.is_thermal == own.is_thermal else card.scales,
            zoom=own.zoom if card.is_thermal == own.is_thermal else card.zoom,
            fusion=own.fusion,
            refiner=own.refiner,
            postprocess=own.postprocess,
            training=card.training | facts,
        )


def inherit_from(base: Model, network: Network, card: ModelCard) -> None:
    """A class that replaces several starts as the first of them."""
    origins = origins_of(card.classes, base.card, Provenance.of(card).replaces)
    names = [olds[0] if olds else name for name, olds in zip(card.classes, origins, strict=True)]
    inherit(network, names, load_network(base), base.card.classes)


def origins_of(classes: Sequence[str], base: ModelCard, replaces: Replaces) -> list[list[str]]:
    """For each class, the base's that it goes on from, in the base's order."""
    return [
        [name] if name in base.classes else [c for c in base.classes if c in replaces.get(name, ())]
        for name in classes
    ]


def _with_groups_and_lengths(
    card: ModelCard, base: ModelCard, origins: list[list[str]]
) -> ModelCard:
    """A class has those of its origins, or else the group that its name tells."""
    base_groups = dict(zip(base.classes, base.class_groups, strict=True))
    groups, lengths_m = defaultdict[str, tuple[str, ...]](tuple), {}
    for name, by_name, olds in zip(card.classes, card.class_groups, origins, strict=True):
        inherited = {base_groups[old] for old in olds} - {None}
        if group := inherited.pop() if len(inherited) == 1 else by_name:
            groups[group] += (name,)
        if olds and all(old in base.lengths_m for old in olds):
            least, most = zip(*(base.lengths_m[old] for old in olds), strict=True)
            lengths_m[name] = min(least), max(most)
    return replace(card, groups=dict(groups), lengths_m=lengths_m)


def _network_for(
    base: Model, samples: Sequence[Sample], as_thermal: bool, device: str
) -> tuple[Model, tuple[str, ...]]:
    """With a warning, if the base gives some of the images to its other network."""
    samples, options = _spread(samples, _IMAGES_FOR_SPECTRUM), DetectOptions(size=_SPECTRUM_SIZE_PX)
    with closing(Detector.open(base, device=device)) as detector:
        spectra = Counter[str](predict(detector, sample, options).spectrum for sample in samples)
    is_thermal = as_thermal or spectra["thermal"] > spectra["visible"]
    tuned, other = ("thermal", "visible") if is_thermal else ("visible", "thermal")
    warning = (
        f"Only the {tuned} network is tuned, but {spectra[other]} of {len(samples)} sampled images "
        f"go to the {other} one. To tune that too, make a dataset of such images, and train on it "
        "from this model."
    )
    network = base.thermal if is_thermal and base.thermal else base
    return network, (warning,) if spectra[other] else ()


def _renames(network: Model, dataset: Dataset, new: list[str], device: str) -> Replaces:
    """By the case of a name, or by the labels that lie on the base's confident boxes."""
    card = network.card
    new_ids = [dataset.classes.index(name) for name in new]
    samples = [s for s in dataset.train if np.isin(s.labels.class_id, new_ids).any()]
    seen, named = Counter[str](), defaultdict[str, Counter[str]](Counter)
    options = DetectOptions(min_score=max(card.min_score, CONFIDENT_SCORE))
    with closing(Detector.open(network, device=device)) as detector:
        for sample in _spread(samples, _IMAGES_FOR_RENAMES):
            found, labels = predict(detector, sample, options).detections, sample.labels
            found = found[~half_covered(found.xyxy, labels.ignored_xyxy)]
            for class_id, overlap in zip(
                found.class_id, ious(found.xyxy[:, None], labels.xyxy), strict=True
            ):
                old, label = card.classes[class_id], labels.class_id[overlap.argmax()]
                seen[old] += 1
                if overlap.max() >= _SAME_OBJECT_IOU and label in new_ids:
                    named[old][dataset.classes[label]] += 1

    renames = defaultdict(list)
    taught = dataset.classes_in(dataset.train)
    groups = with_todays_defaults(card).class_groups
    for old, group in zip(card.classes, groups, strict=True):
        heirs = [name for name in new if name.casefold() == old.casefold()]
        counts = named[old]
        is_as_group = any(name.casefold() == group for name in counts)
        fewest, share = _RENAMED_AS_ITS_GROUP if is_as_group else _RENAMED
        if not heirs and counts.total() >= max(fewest, share * seen[old]):
            heirs = [name for name, count in counts.items() if count >= counts.total() / 5]
        for name in heirs if old not in taught else ():
            renames[name].append(old)
    return renames


def _spread(samples: Sequence[Sample], count: int) -> Sequence[Sample]:
    return samples[:: -(-len(samples) // count)]
