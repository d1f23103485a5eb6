"""A runtime runs a model's graphs, and nothing else. Each is imported only when it is chosen."""

import importlib.metadata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, Protocol

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.folder import Model
from skyspot_model.errors import InputError
from skyspot_model.inference.candidates import Candidates
from skyspot_model.system.devices import resolve_device

Precision = Literal["auto", "float"]

CropGraph = Callable[..., Sequence[Floats]]
"""Takes and gives arrays with a row for each crop. Any thread may call it."""


class Runtime(Protocol):
    name: str
    threads: int
    """How many calls of `first_pass` should run at once."""
    max_batch_pixels: int
    max_batch_crops: int
    """Zero if each caller should run the refiner and the verifier on its own thread."""
    concurrency: int
    """How many tiles keep it busy."""
    refiner: CropGraph | None
    verifier: CropGraph | None

    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        """Each tile's boxes with a class over its threshold. `alone`: no other work is near."""

    def close(self) -> None: ...


def open_runtime(
    model: Model, device: str, precision: Precision, cache_dir: Path | None
) -> Runtime:
    """The fastest one that can run this model's files on that device."""
    int8 = model.is_calibrated and precision == "auto"
    if model.card.graph:
        return _open_imported(model, device, int8, cache_dir)
    device = resolve_device(device)
    if device == "cpu":
        from skyspot_model.inference.runtimes.openvino import OpenVinoRuntime

        return OpenVinoRuntime(model, int8=int8, cache_dir=cache_dir)

    from skyspot_model.artifacts.tensors import load_network, load_verifier
    from skyspot_model.inference.runtimes.torch import TorchRuntime

    return TorchRuntime(load_network(model), device, load_verifier(model))


def _open_imported(model: Model, device: str, int8: bool, cache_dir: Path | None) -> Runtime:
    has_extra = any(importlib.metadata.distributions(name="onnxruntime-gpu"))
    device = "cpu" if device == "auto" and not has_extra else resolve_device(device)
    if device == "cpu":
        from skyspot_model.inference.runtimes.openvino_imported import ImportedOpenVinoRuntime

        return ImportedOpenVinoRuntime(model, int8=int8, cache_dir=cache_dir)
    if not has_extra:
        raise InputError(
            f"On a GPU, {model.card.name} needs ONNX Runtime. Install skyspot with the extra "
            "`onnx-gpu`, or use --device cpu."
        )

    from skyspot_model.inference.runtimes.onnx_runtime import OnnxRuntime, gpu_providers

    return OnnxRuntime(model, gpu_providers(model, device, cache_dir))
