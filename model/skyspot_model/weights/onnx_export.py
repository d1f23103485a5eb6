"""A model as one ONNX file, checked against PyTorch before it is written."""

import io
import json
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch

from skyspot_model.errors import ModelError
from skyspot_model.files import write_atomically
from skyspot_model.inference.backends.openvino_runtime import ov
from skyspot_model.nets.network import Predictor
from skyspot_model.weights.folder import Model
from skyspot_model.weights.tensors import load_network

_MAX_ERRORS = {"boxes": 0.05, "scores": 1e-3}


def export_onnx(model: Model, path: Path) -> dict[str, float]:
    """Gives the largest difference from PyTorch in each output."""
    predictor, traced = Predictor(load_network(model)), io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # of tracing, whose result is checked below
        torch.onnx.export(
            predictor,
            (torch.zeros(1, 64, 96, 3, dtype=torch.uint8),),
            traced,  # type: ignore[arg-type]
            input_names=["pixels"],
            output_names=list(_MAX_ERRORS),
            dynamic_axes={"pixels": {0: "batch", 1: "height", 2: "width"}}
            | {name: {0: "batch", 1: "slots"} for name in _MAX_ERRORS},
            opset_version=17,
            dynamo=False,
        )
    graph = onnx.load_from_string(traced.getvalue())
    card = model.card
    facts = {"model": card.reference, "classes": json.dumps(card.classes), "licence": card.licence}
    onnx.helper.set_model_props(graph, facts)
    content = graph.SerializeToString()

    errors = _differences(predictor, content)
    if not all(errors[name] <= limit for name, limit in _MAX_ERRORS.items()):
        raise ModelError(f"The ONNX graph differs from PyTorch by {errors}, so it was not written.")
    write_atomically(path, content)
    return errors


def _differences(predictor: Predictor, content: bytes) -> dict[str, float]:
    """On another batch and size than those traced, so that nothing can have been baked in."""
    pixels = np.random.default_rng(0).integers(0, 256, (2, 160, 128, 3), np.uint8)
    core = ov.Core()
    compiled = core.compile_model(
        core.read_model(content), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    theirs, ours = compiled(pixels), predictor(torch.from_numpy(pixels))
    return {
        name: float(np.abs(theirs[name] - expected.numpy()).max())
        for name, expected in zip(_MAX_ERRORS, ours, strict=True)
    }
