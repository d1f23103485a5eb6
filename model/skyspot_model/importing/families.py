"""Recognises an export's conventions, by its ports, its metadata and its answer to a trial."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from skyspot_model.artifacts.settings import SIZES_INPUT, Activation, BoxFormat, Layout
from skyspot_model.importing.hints import Hints, from_transformers, from_ultralytics
from skyspot_model.importing.onnx_file import OnnxFile
from skyspot_model.importing.options import NormalisationName
from skyspot_model.inference.runtimes.graph_io import Tensors

_ULTRALYTICS_MIN_SCORE, _ULTRALYTICS_NMS_IOU = 0.25, 0.7
_SOFTMAX_MIN_SCORE = 0.7  # it is sure of itself even where it is wrong


@dataclass(frozen=True, kw_only=True)
class Conventions:
    network: str
    outputs: tuple[str, ...]
    layout: Layout
    box_format: BoxFormat
    activation: Activation = "none"
    slot_count: int | None = None
    """None for a graph that gives only each box's label."""
    normalisation: NormalisationName | None
    """None where exports that look the same differ in it."""
    min_score: float = 0.4
    stretches: bool = True
    """DETR has never seen padding, which shifts all its boxes."""
    antialias: bool = True
    nms_iou: float | None = None


@dataclass(frozen=True)
class Family:
    hints: Callable[[OnnxFile], Hints]
    conventions: Callable[[OnnxFile, Tensors], Conventions]


def family_of(file: OnnxFile) -> Family:
    outputs, task = {port.name for port in file.outputs}, file.metadata.get("task")
    if task not in (None, "detect"):
        raise file.not_understood(f"its task is {task[:40]!r}, and not 'detect'")
    if SIZES_INPUT in (port.name for port in file.inputs):
        if outputs == {"labels", "boxes", "scores"}:
            return Family(lambda file: Hints(), _rt_detr)
    elif outputs == {"dets", "labels"}:
        return Family(lambda file: Hints(), _rf_detr)
    elif "pred_masks" not in outputs and _logits_and_boxes(file):
        return Family(from_transformers, _detr)
    elif len(file.inputs) == len(outputs) == 1 and (task or outputs == {"output0"}):
        return Family(from_ultralytics, _ultralytics)
    raise file.not_understood("these are not the names that a known export has")


def _ultralytics(file: OnnxFile, blank: Tensors) -> Conventions:
    [(name, output)] = blank.items()
    if output.ndim != 3 or not output.size:
        raise file.not_understood("its output is not a batch of tables")
    rows, columns = output.shape[1:]
    is_detr = "GridSample" in file.operators  # deformable attention: its RT-DETR
    has_metadata = "task" in file.metadata
    layout: Layout
    if has_metadata and columns == 6 and not (output[..., 5] % 1).any():
        layout, slot_count, scores = "detections", None, output[..., 4]
    elif has_metadata and is_detr:
        layout, slot_count, scores = "rows", columns - 4, output[..., 4:]
    elif has_metadata or rows < columns:
        layout, slot_count, scores = "columns", rows - 4, output[:, 4:]
    else:
        raise file.not_understood("it has neither Ultralytics' metadata nor a column for each box")
    if not (scores.size and ((scores >= 0) & (scores <= 1)).all()):
        raise file.not_understood("its scores are not between 0 and 1")
    is_raw = layout == "columns"
    return Conventions(
        network="onnx-rt-detr" if is_detr else "onnx-yolo",
        outputs=(name,),
        layout=layout,
        box_format="relative cxcywh" if is_detr else "cxcywh" if is_raw else "xyxy",
        slot_count=slot_count,
        normalisation="0-1",
        min_score=_ULTRALYTICS_MIN_SCORE,
        stretches=is_detr,
        antialias=False,
        nms_iou=_ULTRALYTICS_NMS_IOU if is_raw else None,
    )


def _rt_detr(file: OnnxFile, blank: Tensors) -> Conventions:
    """As its authors export it, and those of D-FINE and DEIM after them."""
    return Conventions(
        network="onnx-rt-detr",
        outputs=("boxes", "scores", "labels"),
        layout="boxes, scores, labels",
        box_format="xyxy",
        normalisation=None if file.reads_patches else "0-1",  # DEIMv2's DINOv3 takes ImageNet's
    )


def _rf_detr(file: OnnxFile, blank: Tensors) -> Conventions:
    return Conventions(
        network="onnx-rf-detr",
        outputs=("dets", "labels"),
        layout="boxes, logits",
        box_format="relative cxcywh",
        activation="sigmoid",
        slot_count=_logit_count(file, blank, "dets", "labels"),
        normalisation="imagenet",
    )


def _detr(file: OnnxFile, blank: Tensors) -> Conventions:
    logits, boxes = _logits_and_boxes(file)
    count = _logit_count(file, blank, boxes, logits)
    # With nothing to see, a softmax's last logit wins, while a sigmoid's are all negative.
    is_softmax = count > 1 and np.median(blank[logits][..., -1]) > 0
    return Conventions(
        network="onnx-detr",
        outputs=(boxes, logits),
        layout="boxes, logits",
        box_format="relative cxcywh",
        activation="softmax" if is_softmax else "sigmoid",
        slot_count=count - 1 if is_softmax else count,
        normalisation="imagenet" if is_softmax else None,
        min_score=_SOFTMAX_MIN_SCORE if is_softmax else Conventions.min_score,
    )


def _logits_and_boxes(file: OnnxFile) -> tuple[str, ...]:
    outputs = {port.name for port in file.outputs}
    pairs = [("logits", "pred_boxes"), ("pred_logits", "pred_boxes"), ("logits", "boxes")]
    return next((pair for pair in pairs if outputs.issuperset(pair)), ())


def _logit_count(file: OnnxFile, blank: Tensors, boxes_name: str, logits_name: str) -> int:
    boxes, logits = blank[boxes_name], blank[logits_name]
    if not (logits.ndim == 3 and logits.size and boxes.shape == (*logits.shape[:2], 4)):
        raise file.not_understood("it does not give a box and logits for each query")
    if not np.median(np.abs(boxes)) <= 1:
        raise file.not_understood("its boxes are not shares of the image's sides")
    if not logits.min() < 0:
        raise file.not_understood(f"{logits_name!r} does not hold logits")
    return int(logits.shape[2])
