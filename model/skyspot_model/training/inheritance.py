"""What a tuned model takes over from its base: which classes, and which of its networks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.provenance import Provenance, Replaces, check_replaces, check_reviewed
from skyspot_model.artifacts.tensors import load_network
from skyspot_model.datasets.samples import Dataset, Sample, spread
from skyspot_model.evaluation.run import predict
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.nets.network import Network
from skyspot_model.nets.transfer import inherit
from skyspot_model.training.renames import find_renames, kept_warning, replaced_warning

_IMAGES_FOR_SPECTRUM, _SPECTRUM_SIZE_PX = 9, 640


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
        if dataset.is_partial:
            check_reviewed(taught, base.card)
        check_replaces(replaces or {}, dataset.classes, known)
        replaces, warnings = dict(replaces or {}), tuple[str, ...]()
        undecided = [name for name in new if name not in replaces]
        network = base
        if base.thermal:
            network, warnings = _network_for(base, dataset.train, as_thermal, device)
        doubted: Replaces = {}
        if undecided:
            renames, doubted = find_renames(network, dataset, undecided, device)
            replaces |= renames
        replaces = {name: olds for name, olds in replaces.items() if olds}
        gone = {old for olds in replaces.values() for old in olds}
        warnings += tuple(replaced_warning(name, olds) for name, olds in replaces.items())
        for name, olds in doubted.items():
            if kept := [old for old in olds if old not in gone]:
                warnings += (kept_warning(name, kept, replaces.get(name, ())),)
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
    """A class that replaces several starts as the first of them, and learns the rest."""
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
    samples, options = spread(samples, _IMAGES_FOR_SPECTRUM), DetectOptions(size=_SPECTRUM_SIZE_PX)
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
