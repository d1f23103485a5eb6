"""Makes trained weights ready to serve: calibrates INT8, scores them and picks the threshold."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.datasets.samples import Dataset, Sample
from skyspot_model.errors import DatasetError
from skyspot_model.files import write_atomically
from skyspot_model.inference.backends.openvino_graphs import int8_graph
from skyspot_model.inference.backends.openvino_runtime import ov
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.merge import RIVAL_CEILING
from skyspot_model.scoring.evaluation import evaluate
from skyspot_model.scoring.scores import Scores
from skyspot_model.training.crops import Crops
from skyspot_model.weights.folder import CARD_FILE, INT8_GRAPH_FILE, Model
from skyspot_model.weights.tensors import load_network


def finish(model: Model, dataset: Dataset, base: Model | None = None) -> Model:
    """The base is scored on the same images, for comparison."""
    calibrate(model, dataset.train)
    scores = _scores(model, dataset)
    summary = scores.summary()
    if base:
        try:
            summary["base"] = _scores(base, dataset).summary()
        except DatasetError:  # it knows none of these classes
            summary["base"] = None
    min_score = max(RIVAL_CEILING, round(scores.best_min_score, 2))
    card = replace(model.card, min_score=min_score, scores=summary)
    write_atomically(model.folder / CARD_FILE, card.to_json().encode())
    return Model(model.folder, card)


def calibrate(model: Model, samples: Sequence[Sample], tile_count: int = 64) -> None:
    graph = int8_graph(load_network(model), _tiles(samples, model.card.long_side_px, tile_count))
    with tempfile.TemporaryDirectory() as drafts:
        draft = Path(drafts, INT8_GRAPH_FILE)
        ov.save_model(graph, draft, compress_to_fp16=False)
        for file in (draft.with_suffix(".bin"), draft):  # the graph last: it marks completion
            write_atomically(model.folder / file.name, file.read_bytes())


def _tiles(samples: Sequence[Sample], long_side_px: int, count: int) -> Iterator[Pixels]:
    zoom = 0.7, 1.4
    crops = Crops(long_side_px=long_side_px, side_px=512, zooms=((1.0, *zoom),), ground_zoom=zoom)
    pictures = crops.pictures(samples, np.random.default_rng(0))
    return (next(pictures).pixels for _ in range(count))


def _scores(model: Model, dataset: Dataset) -> Scores:
    with closing(Detector.open(model, device="cpu")) as detector:
        return evaluate(detector, dataset).scores
