"""Puts a tuned network back among its base's other parts: the verifier, and the other network."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from skyspot_model.artifacts.card import PERSON_GROUP, SHARED_WITH_THERMAL, ModelCard
from skyspot_model.artifacts.folder import THERMAL_PREFIX, VERIFIER_FILE, Model
from skyspot_model.artifacts.provenance import Provenance
from skyspot_model.artifacts.tensors import load_network, network_of, save_card, save_model
from skyspot_model.datasets.samples import Dataset
from skyspot_model.evaluation.comparison import Answers
from skyspot_model.nets.transfer import inherit
from skyspot_model.system.files import write_atomically
from skyspot_model.training.inheritance import origins_of
from skyspot_model.training.int8_graphs import write_with_classes

_MOST_IMAGES_FOR_VERIFIER = 40
_CLEARLY_BETTER_F1 = 0.02


def with_other_parts(tuned: Model, base: Model) -> Model:
    """In the tuned network's folder. The verifier leaves alone the classes that it never knew."""
    card, folder, verifier = tuned.card, tuned.folder, base.card.verifier
    if not verifier or PERSON_GROUP not in card.groups:
        return tuned
    shared = {name: getattr(card, name) for name in (*SHARED_WITH_THERMAL, "extra_outputs")}
    if card.is_thermal:
        for file in filter(Path.exists, _files_of(tuned)):
            file.replace(folder / f"{THERMAL_PREFIX}{file.name}")
        own = {name: getattr(card, name) for name in ("name", "licence", "data", "training")}
        visible = replace(base.card, verifier=None, thermal=None, scout=None)
        thermal: ModelCard | None = card
        card = replace(visible, **shared, **own, scores={})
        card = _carry_over(replace(base, card=visible), Model(folder, card), card)
    elif base.thermal:
        thermal = replace(base.thermal.card, **shared)
        thermal = _carry_over(base.thermal, Model(folder, thermal, THERMAL_PREFIX), card)
    else:
        thermal = None

    graph = base.graph_files["verifier"]
    _copy([base.folder / VERIFIER_FILE, graph.with_suffix(".bin"), graph], folder)
    origins = origins_of(card.classes, base.card, Provenance.of(card).replaces)
    unverified = tuple(
        name
        for name, olds in zip(card.classes, origins, strict=True)
        if set(olds) <= set(verifier.unverified_classes)
    )
    verifier = replace(verifier, unverified_classes=unverified)
    anomalies = base.card.colour_anomalies
    card = replace(card, verifier=verifier, colour_anomalies=anomalies, thermal=thermal)
    # It would skip what it has never learnt, so it stays only where nothing new is to be found.
    if base.scout and (tuned.card.is_thermal or all(origins)):
        _copy(_files_of(base.scout), folder)
        card = replace(card, scout=base.card.scout, patches=base.card.patches)
    return save_card(card, folder)


def without_harmful_verification(model: Model, answers: Answers, dataset: Dataset) -> Model:
    """The labels have the last word: a class that is found better unverified, is left so."""
    verifier = model.card.verifier
    labelled = dataset.classes_in(dataset.validation)
    taught = [name for name in dataset.classes_in(dataset.train) if name in labelled]
    if not (verifier and answers.scores and set(taught) - set(verifier.unverified_classes)):
        return model
    is_thermal = model.card.thermal and model.card.thermal.training == model.card.training

    def without(classes: Sequence[str]) -> Model:
        if is_thermal:  # thermal labels say nothing of what it does for the visible network
            crops = 0 if classes else verifier.thermal_crops
            card = replace(model.card, verifier=replace(verifier, thermal_crops=crops))
            return replace(model, card=card)
        names = tuple(dict.fromkeys([*verifier.unverified_classes, *classes]))
        card = replace(model.card, verifier=replace(verifier, unverified_classes=names))
        return replace(model, card=card)

    stride = -(-len(dataset.validation) // _MOST_IMAGES_FOR_VERIFIER)
    few = replace(dataset, validation=dataset.validation[::stride])
    verified = replace(answers, dataset=few, detections=answers.detections[::stride])
    unverified = Answers.of(without(taught), few)
    return without(
        [c for c in taught if _f1(unverified, c) > _f1(verified, c) + _CLEARLY_BETTER_F1]
    )


def _f1(answers: Answers, name: str) -> float:
    counts = answers.counts([name])
    return 2 * counts["found"] / max(1, sum(counts.values()))


def _carry_over(source: Model, target: Model, tuned: ModelCard) -> ModelCard:
    """A network that was not tuned answers as before, under the tuned one's classes.

    A class that replaces several keeps an output for each. Gives the target's card, with those.
    """
    if source.card.classes == tuned.classes:
        _copy(_files_of(source), target.folder)
        return replace(target.card, extra_outputs=source.card.extra_outputs)
    origins = origins_of(tuned.classes, source.card, Provenance.of(tuned).replaces)
    columns = [list(map(source.card.classes.index, olds)) for olds in origins]
    old_outputs = source.card.class_outputs
    outputs = [[str(output) for old in olds for output in old_outputs[old]] for olds in columns]
    extras = [(class_id, output) for class_id, each in enumerate(outputs) for output in each[1:]]
    card = replace(target.card, extra_outputs=tuple(class_id for class_id, _ in extras))

    torch.manual_seed(0)
    network = network_of(card)
    wanted = [each[0] if each else "new" for each in outputs] + [output for _, output in extras]
    offered = list(map(str, range(sum(map(len, old_outputs)))))
    inherit(network, wanted, load_network(source), offered)
    with tempfile.TemporaryDirectory() as draft:
        weights = save_model(network, card, Path(draft)).weights_file
        write_atomically(target.weights_file, weights.read_bytes())
    for name, graph in source.graph_files.items() if source.is_calibrated else ():
        write_with_classes(graph, columns, target.graph_files[name])
    return card


def _files_of(network: Model) -> list[Path]:
    graphs = network.graph_files.values()
    return [network.weights_file, *(graph.with_suffix(".bin") for graph in graphs), *graphs]


def _copy(files: Sequence[Path], folder: Path) -> None:
    """A model that is not calibrated has no graphs."""
    for file in filter(Path.exists, files):
        write_atomically(folder / file.name, file.read_bytes())
