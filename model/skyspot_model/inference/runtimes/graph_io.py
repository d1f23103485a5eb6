"""From tiles to an imported graph's inputs, and from its outputs to candidates, by its card."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.settings import MASK_INPUT, SIZES_INPUT, GraphSettings
from skyspot_model.boxes import sides
from skyspot_model.errors import ModelError
from skyspot_model.inference.candidates import Candidates

Tensors = Mapping[str, NDArray[Any]]
Dtypes = Mapping[str, np.dtype[Any]]


def inputs_of(images: Floats, shapes: Mapping[str, tuple[int, ...]], dtypes: Dtypes) -> Tensors:
    """The images, with what else the graph asks for. Padding counts as part of a tile."""
    batch_size, _, height, width = images.shape
    others = {MASK_INPUT: 1, SIZES_INPUT: [(width, height)] * batch_size}
    return {
        name: np.full(shape, others[name], dtypes[name])
        if name in others
        else images.astype(dtypes[name], copy=False)
        for name, shape in shapes.items()
    }


def encoded(tiles: Sequence[Pixels], graph: GraphSettings, dtypes: Dtypes) -> Tensors:
    """A batch that is not full is padded."""
    images = np.zeros(graph.image_shape, np.float32)
    levels = (np.arange(256)[:, None] / 255 - graph.mean) / graph.std
    tables = np.ascontiguousarray(levels.T, np.float32)
    for tile, image in zip(tiles, images, strict=False):
        for channel, table, plane in zip(cv2.split(tile), tables, image, strict=True):
            cv2.LUT(channel, table, plane)
    return inputs_of(images, graph.inputs, dtypes)


def decoded(
    outputs: Tensors, graph: GraphSettings, min_scores: Sequence[float]
) -> list[Candidates]:
    """For as many tiles as there are thresholds."""
    try:
        return [
            _candidates([outputs[name][index] for name in graph.outputs], graph, min_score)
            for index, min_score in enumerate(min_scores)
        ]
    except (KeyError, IndexError, ValueError) as error:
        raise ModelError(
            f"The graph's outputs do not fit its card: {error}. Import it again."
        ) from error


def _candidates(outputs: list[NDArray[Any]], graph: GraphSettings, min_score: float) -> Candidates:
    boxes, scores = _boxes_and_scores([each.astype(np.float32) for each in outputs], graph)
    if boxes.shape != (len(scores), 4) or scores.shape[1] != graph.slot_count:
        raise ValueError(f"it gives {scores.shape} scores for {boxes.shape} coordinates")
    if graph.class_slots != tuple(range(graph.slot_count)):
        scores = scores[:, graph.class_slots]
    is_likely = scores.max(axis=1) >= min_score
    xyxy, scores = _as_xyxy(boxes[is_likely], graph), scores[is_likely].clip(0, 1)
    # Later steps count on sound boxes, and the graph is a stranger's.
    reach = max(graph.tile_wh)
    xyxy = xyxy.clip(-reach, 2 * reach)
    return Candidates(xyxy, scores)[np.flatnonzero((sides(xyxy) > 0).all(axis=1))]


def _boxes_and_scores(outputs: list[Floats], graph: GraphSettings) -> tuple[Floats, Floats]:
    first, *others = outputs
    match graph.layout:
        case "columns":
            return first[:4].T, first[4:].T
        case "rows":
            return first[:, :4], first[:, 4:]
        case "detections":
            scores, labels = first[:, 4:].T
            return first[:, :4], _by_slot(scores, labels, graph.slot_count)
        case "boxes, scores, labels":
            return first, _by_slot(others[0], others[1], graph.slot_count)
        case "boxes, logits":
            return first, _activated(others[0], graph)


def _by_slot(scores: Floats, labels: Floats, slot_count: int) -> Floats:
    if not ((labels >= 0) & (labels < slot_count) & (labels % 1 == 0)).all():
        raise ValueError(f"it gives the label {labels.max():g}, and {slot_count} are named")
    by_slot = np.zeros((len(labels), slot_count), np.float32)
    by_slot[np.arange(len(labels)), labels.astype(int)] = scores
    return by_slot


def _activated(logits: Floats, graph: GraphSettings) -> Floats:
    probs: Floats = logits
    if graph.activation == "sigmoid":
        probs = (1 + np.tanh(logits / 2)) / 2
    elif graph.activation == "softmax":
        powers = np.exp(logits - logits.max(axis=1, keepdims=True))
        probs = powers[:, :-1] / powers.sum(axis=1, keepdims=True)
    return probs


def _as_xyxy(boxes: Floats, graph: GraphSettings) -> Floats:
    if graph.box_format == "xyxy":
        return boxes
    if graph.box_format == "relative cxcywh":
        boxes = boxes * np.array(graph.tile_wh * 2, np.float32)
    centre, half = boxes[:, :2], boxes[:, 2:] / 2
    return np.hstack([centre - half, centre + half])
