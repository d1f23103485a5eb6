"""Quantises an imported graph to INT8, and keeps the result only if it still gives its answers."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.quantisation import decoding_steps, quantised
from skyspot_model.boxes import ious
from skyspot_model.errors import InputError
from skyspot_model.imaging.decoding import read_image
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.runtimes.graph_io import encoded
from skyspot_model.inference.runtimes.openvino_imported import (
    ImportedOpenVinoRuntime,
    explaining_failure,
    input_dtypes,
    read_onnx,
)
from skyspot_model.inference.tiling import Tile
from skyspot_model.system.openvino_import import ov

MIN_AGREEMENT = 0.9
MIN_OBJECTS = 10
_MAX_IMAGES = 32
_SAME_OBJECT_IOU, _SCORE_TOLERANCE = 0.5, 0.15


def calibrate(model: Model, images: Sequence[Path]) -> dict[str, float]:
    """Gives the count of tiles, of objects on them, and the share on which INT8 agrees."""
    settings = model.card.graph
    assert settings
    tiles, xml = _tiles(images, model.card), model.graph_files["first pass"]
    with explaining_failure():
        graph = read_onnx(model.weights_file, settings.inputs)
        size, dtypes = settings.batch_size, input_dtypes(graph)
        # Batches are filled up with repeats, as padding would skew the ranges.
        batches = [(tiles * size)[start : start + size] for start in range(0, len(tiles), size)]
        inputs = [encoded(batch, settings, dtypes) for batch in batches]
        ov.save_model(quantised(graph, inputs, _in_float(graph)), xml, compress_to_fp16=False)

    pairs = zip(*(_answers(model, tiles, int8) for int8 in (False, True)), strict=True)
    min_score = model.card.min_score
    agrees = np.concatenate(
        [_agreeing(a, b, min_score) + _agreeing(b, a, min_score) for a, b in pairs]
    )
    objects, agreement = len(agrees) // 2, round(float(agrees.sum() / max(1, len(agrees))), 3)
    if objects < MIN_OBJECTS or agreement < MIN_AGREEMENT:
        xml.unlink()
        xml.with_suffix(".bin").unlink()
    return {"tiles": len(tiles), "objects": objects, "agreement": agreement}


def _tiles(images: Sequence[Path], card: ModelCard) -> list[Pixels]:
    """Some of those that detection would cut, from the finest view and from the coarsest."""
    rng, tiles = np.random.default_rng(0), []
    for index in rng.permutation(len(images))[:_MAX_IMAGES]:
        try:
            pixels = read_image(images[index])
        except InputError as error:
            raise InputError(f"{images[index].name}: {error}") from error
        views = plan_views((pixels.shape[1], pixels.shape[0]), card, DetectOptions())
        for view in dict.fromkeys((views[0], views[-1])):
            spans = view.tiles(card.scales)
            tile = Tile(view, *spans[rng.integers(len(spans))])
            tiles.append(tile.cut_from(resized(pixels, view.size_wh)))
    return tiles


def _in_float(graph: ov.Model) -> list[str]:
    """Only convolutions take well to INT8 in a network that we know nothing of."""

    def is_layer(node: ov.Node) -> bool:
        # YOLO turns a distribution into a coordinate by a convolution with one output.
        is_convolution = node.get_type_name() == "Convolution"
        return bool(is_convolution and node.get_input_partial_shape(1)[0] != ov.Dimension(1))

    products = (node for node in graph.get_ops() if node.get_type_name() == "MatMul")
    return decoding_steps(graph, is_layer) + [node.get_friendly_name() for node in products]


def _answers(model: Model, tiles: Sequence[Pixels], int8: bool) -> list[Candidates]:
    runtime = ImportedOpenVinoRuntime(model, int8=int8, cache_dir=None)
    floor = max(0.001, model.card.min_score - _SCORE_TOLERANCE)
    return [runtime.first_pass([tile], [floor], alone=True)[0] for tile in tiles]


def _agreeing(one: Candidates, other: Candidates, min_score: float) -> list[bool]:
    """For each object that `one` would list, whether `other` scores it about as high, or higher."""
    one = one[np.argsort(-one.best_scores())]
    one = one[nms(one.xyxy, _SAME_OBJECT_IOU) & (one.best_scores() >= min_score)]
    is_same = ious(one.xyxy[:, None], other.xyxy) > _SAME_OBJECT_IOU
    theirs = (is_same * other.scores[:, one.scores.argmax(axis=1)].T).max(axis=1, initial=-1)
    return list(theirs >= np.maximum(one.best_scores() - _SCORE_TOLERANCE, 1e-6))
