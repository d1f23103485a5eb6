"""Makes one model of a visible network, a verifier, a thermal network and a scout."""

import math
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from skyspot_model.artifacts.card import PERSON_GROUP, SHARED_WITH_THERMAL, joined_licences
from skyspot_model.artifacts.folder import CARD_FILE, SCOUT_PREFIX, THERMAL_PREFIX, Model
from skyspot_model.artifacts.settings import ColourAnomalySettings, VerifierSettings
from skyspot_model.artifacts.tensors import save_card, save_verifier
from skyspot_model.datasets.samples import Dataset
from skyspot_model.errors import DatasetError, ModelError, TrainingError
from skyspot_model.nets.verifier import Verifier
from skyspot_model.system.files import write_atomically
from skyspot_model.training.defaults import with_todays_defaults
from skyspot_model.training.finishing import calibrate, quantise
from skyspot_model.training.loop import Budget, Progress
from skyspot_model.training.run import TrainingPlan, train
from skyspot_model.training.scouts_dataset import scouts_dataset
from skyspot_model.training.verifier_examples import Example
from skyspot_model.training.verifier_training import DEPTH, draw_examples, train_verifier

_SHARE_OF_BEST_THRESHOLD = 0.85  # a missed person costs more than a false one
_THERMAL_CROPS = 6
_CALIBRATION_BATCHES, _CALIBRATION_BATCH_SIZE = 24, 8


def add_verifier(
    base: Model,
    dataset: Dataset,
    backbone: Path,
    folder: Path,
    *,
    example_count: int,
    seed: int,
    on_share_done: Callable[[float], None] = lambda share: None,
) -> Model:
    """Trains one, and writes it to `folder` beside a copy of the base's visible network."""
    if (folder / CARD_FILE).exists():
        raise TrainingError(f"{folder} already holds a model. Train into a new folder.")
    card = with_todays_defaults(base.card)
    if PERSON_GROUP not in card.groups or dataset.classes != card.classes:
        raise DatasetError(
            f"A verifier needs a class of people, and data with the classes of {card.name} in its "
            "order. List them under `classes` in a mix."
        )
    if not backbone.is_file():
        raise ModelError(f"There is no file {backbone}. Get facebook/dinov2-small's weights.")
    examples = []
    is_person = np.isin(card.classes, card.groups[PERSON_GROUP])
    for example in draw_examples(base, dataset, is_person, example_count, seed):
        examples.append(example)
        on_share_done(0.3 * len(examples) / example_count)
    verifier = train_verifier(examples, backbone, seed, lambda s: on_share_done(0.3 + 0.7 * s))
    return save_with_verifier(base, verifier, examples, dataset, folder)


def save_with_verifier(
    base: Model, verifier: Verifier, examples: list[Example], dataset: Dataset, folder: Path
) -> Model:
    visible = replace(base, card=replace(base.card, verifier=None, thermal=None))
    _copy_network(visible, folder, prefix="")
    save_verifier(verifier, folder)
    facts = {"data": dataset.name, "sha256": dataset.sha256, "examples": len(examples)}
    card = replace(
        with_todays_defaults(visible.card),
        verifier=VerifierSettings(depth=DEPTH, thermal_crops=_THERMAL_CROPS),
        colour_anomalies=ColourAnomalySettings(),
        licence=joined_licences(base.card.licence, dataset.licence),
        training=base.card.training | {"verifier": facts},
    )
    model = save_card(card, folder)
    drawn = np.random.default_rng(0).integers(
        len(examples), size=(_CALIBRATION_BATCHES, _CALIBRATION_BATCH_SIZE)
    )
    quantise(model, {"verifier": [np.stack([examples[i].crop for i in row]) for row in drawn]})
    return model


def add_thermal(model: Model, thermal: Model) -> Model:
    """In `model`'s own folder. It replaces any thermal network that is there."""
    if not (model.card.verifier and thermal.card.is_thermal):
        raise ModelError(
            "The first model needs a verifier, and the second must come from `--recipe thermal`."
        )
    if thermal.card.classes != model.card.classes:
        raise ModelError(f"The thermal model must have the classes of {model.card.name}.")
    # Callers see one model, so its threshold, groups and lengths are the same for both spectra.
    shared = {name: getattr(model.card, name) for name in SHARED_WITH_THERMAL}
    own = with_todays_defaults(thermal.card)
    power = math.log(model.card.min_score) / math.log(_SHARE_OF_BEST_THRESHOLD * own.min_score)
    postprocess = replace(own.postprocess, score_power=min(max(1.0, round(power, 2)), 10.0))
    card = replace(
        model.card,
        thermal=replace(own, postprocess=postprocess, **shared),
        licence=joined_licences(model.card.licence, thermal.card.licence),
    )
    for stale in model.folder.glob(f"{THERMAL_PREFIX}*"):
        stale.unlink()
    _copy_network(thermal, model.folder, THERMAL_PREFIX)
    return save_card(card, model.folder)


def add_scout(
    model: Model,
    mix: Dataset,
    budget: Budget,
    seed: int,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> Model:
    """Trains one, in `model`'s own folder. It replaces any scout that is there."""
    card = model.card
    card.check_own_network()
    if card.is_thermal:
        raise ModelError(f"{card.name} is a thermal model, and a scout learns visible light.")
    if PERSON_GROUP not in card.groups or mix.classes_in(mix.train) != card.classes:
        raise DatasetError(
            f"A scout needs a class of people, and labels of every class of {card.name}, in its "
            "order. What it has not learnt would be skipped."
        )
    plan = TrainingPlan(name="scout", start="scout", recipe="scout", budget=budget, seed=seed)
    with tempfile.TemporaryDirectory() as drafts:
        is_person = np.isin(card.classes, card.groups[PERSON_GROUP])
        dataset = scouts_dataset(mix, is_person, Path(drafts), seed)
        scout = train(plan, dataset, Path(drafts, "scout"), on_progress)
        assert scout
        calibrate(scout, dataset.train)
        return with_scout(model, scout)


def with_scout(model: Model, scout: Model) -> Model:
    _copy_network(scout, model.folder, SCOUT_PREFIX)
    # Small tiles stay in the processor's cache, and their shape soon earns its own compilation.
    scales = replace(scout.card.scales, max_tile_side_px=1024, tile_margin_px=16)
    licence = joined_licences(model.card.licence, scout.card.licence)
    card = replace(model.card, scout=replace(scout.card, scales=scales, zoom=None), licence=licence)
    return save_card(card, model.folder)


def _copy_network(model: Model, folder: Path, prefix: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in model.files():
        if file.name != CARD_FILE:
            write_atomically(folder / f"{prefix}{file.name}", file.read_bytes())
