"""Makes trained weights ready to serve: calibrates INT8, scores them and picks the threshold."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.folder import CARD_FILE, GraphName, Model
from skyspot_model.artifacts.openvino_export import float_graphs, int8_graph
from skyspot_model.artifacts.provenance import Provenance
from skyspot_model.boxes import as_boxes, sides
from skyspot_model.datasets.samples import Dataset, Sample
from skyspot_model.evaluation.comparison import Answers, compared
from skyspot_model.imaging.crops import refiner_crops
from skyspot_model.inference.refine import MAX_BATCH
from skyspot_model.system.files import write_atomically
from skyspot_model.training.colour_bias import with_reviewed_colour_bias
from skyspot_model.training.crops import Crops
from skyspot_model.training.int8_graphs import widen_ranges, write_graph
from skyspot_model.training.pictures import Picture
from skyspot_model.training.reassembly import with_other_parts, without_harmful_verification


def finish(
    model: Model, dataset: Dataset, base: Model | None = None, facts: Mapping[str, str] = {}
) -> Model:
    """The base is scored on the same images, for comparison. `facts` join the card's `training`."""
    heir_of = base if "kept" in model.card.training else None
    start = (heir_of.thermal if heir_of and model.card.is_thermal else None) or heir_of
    samples = [replace(sample, is_thermal=model.card.is_thermal) for sample in dataset.train]
    calibrate(model, samples, base=start)
    model = with_other_parts(model, heir_of) if heir_of else model
    model = with_reviewed_colour_bias(model, dataset) if dataset.is_partial else model
    answers = Answers.of(model, dataset)
    if (freed := without_harmful_verification(model, answers, dataset)) != model:
        model, answers = freed, Answers.of(freed, dataset)

    card = model.card
    # What is kept or carried over was not scored here, and needs the threshold that it had.
    if answers.scores and not (card.training.get("kept") or card.verifier or dataset.is_partial):
        best = max(card.postprocess.second_class_cap, round(answers.scores.best_min_score, 2))
        card = replace(card, min_score=best)
    before = Answers.of(base, dataset, Provenance.of(card).replaces) if base else None
    finished_at = datetime.now(UTC).isoformat(timespec="seconds")
    card = replace(
        card,
        scores=compared(replace(answers, card=card), before),
        training={**card.training, **facts, "finished_at": finished_at},
    )
    write_atomically(model.folder / CARD_FILE, card.to_json().encode())
    return Model(model.folder, card)


def calibrate(
    model: Model, samples: Sequence[Sample], tile_count: int = 64, base: Model | None = None
) -> None:
    zoom, long_side_px = (0.7, 1.4), model.card.long_side_px
    crops = Crops(long_side_px=long_side_px, side_px=512, zooms=((1.0, *zoom),), ground_zoom=zoom)
    tiles = list(itertools.islice(crops.pictures(samples, np.random.default_rng(0)), tile_count))
    inputs: dict[GraphName, Sequence[object]] = {"first pass": [t.pixels[None] for t in tiles]}
    if model.card.has_refiner:
        inputs["refiner"] = [_refiner_inputs(tile) for tile in tiles]
    quantise(model, inputs, base)


def quantise(
    model: Model, inputs: Mapping[GraphName, Sequence[object]], base: Model | None = None
) -> None:
    """Writes the INT8 form of each graph for which there are inputs to calibrate on."""
    graphs = float_graphs(model)
    for name, calibration_inputs in inputs.items():
        graph = int8_graph(name, graphs[name], calibration_inputs)
        if base and base.is_calibrated:
            widen_ranges(graph, base.graph_files[name])
        write_graph(graph, model.graph_files[name])


def _refiner_inputs(tile: Picture) -> list[Pixels | Floats]:
    """Crops of its labels, and of a piece of ground, as it may have none."""
    xyxy = np.r_[tile.labels.xyxy[:MAX_BATCH], as_boxes([32, 32, 64, 64])]
    return [refiner_crops([tile.pixels] * len(xyxy), xyxy), sides(xyxy)]
