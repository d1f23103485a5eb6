"""An imported graph on a GPU, by ONNX Runtime: through TensorRT where it is installed, or CUDA.

It computes in the precision of the file, since half precision breaks some transformers. CI runs the
same code with the CPU provider.
"""

import importlib
import importlib.util
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.folder import Model
from skyspot_model.errors import ModelError
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.inference.runtimes.graph_io import decoded, encoded

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import

import onnxruntime as ort

Provider = tuple[str, dict[str, str]]

_NUMPY_NAMES = {"float": "float32", "double": "float64"}


class OnnxRuntime:
    threads = 4  # some prepare tiles and read answers, while another's batch runs
    max_batch_crops = 0
    refiner: CropGraph | None = None
    verifier: CropGraph | None = None

    def __init__(self, model: Model, providers: Sequence[Provider]) -> None:
        assert model.card.graph
        self._settings = settings = model.card.graph
        self.concurrency = self.threads * settings.batch_size
        self.max_batch_pixels = settings.batch_size * settings.tile_wh[0] * settings.tile_wh[1]
        self._session = _session(model, providers)
        provider = self._session.get_providers()[0].removesuffix("ExecutionProvider")
        self.name = f"onnxruntime-{provider.lower()}"
        kinds = {port.name: port.type[len("tensor(") : -1] for port in self._session.get_inputs()}
        self._dtypes = {
            name: np.dtype(_NUMPY_NAMES.get(kind, kind)) for name, kind in kinds.items()
        }

    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        names = self._settings.outputs
        outputs = self._session.run(names, encoded(tiles, self._settings, self._dtypes))
        return decoded(dict(zip(names, outputs, strict=True)), self._settings, min_scores)

    def close(self) -> None:
        """ONNX Runtime frees the device with this object."""


def gpu_providers(model: Model, device: str, cache_dir: Path | None) -> list[Provider]:
    """Best first."""
    ort.preload_dlls()  # those that PyTorch's wheels brought
    options = {"device_id": device.partition(":")[2] or "0"}
    cuda = ("CUDAExecutionProvider", options)
    if not importlib.util.find_spec("tensorrt"):
        return [cuda]
    importlib.import_module("tensorrt")  # which loads its libraries
    if cache_dir:  # an engine takes minutes to build
        cache_dir.mkdir(parents=True, exist_ok=True)
        folder = cache_dir / f"tensorrt-{ort.__version__}-{model.card.version}"
        options = options | {
            "trt_engine_cache_enable": "True",
            "trt_engine_cache_path": str(folder),
        }
    return [("TensorrtExecutionProvider", options), cuda]


def _session(model: Model, providers: Sequence[Provider]) -> ort.InferenceSession:
    """With the first provider that works. Its own fallback ends on the CPU, or on another GPU."""
    options, cause = ort.SessionOptions(), ""
    options.add_session_config_entry("session.load_model_format", "ONNX")
    for start, (name, _) in enumerate(providers):
        try:
            session = ort.InferenceSession(
                model.weights_file, options, providers[start:], enable_fallback=False
            )
        except Exception as error:  # its errors have no base of their own
            cause = str(error)[:400]
            continue
        if name in session.get_providers():
            return session
        cause = f"{name} did not start"
    raise ModelError(
        f"ONNX Runtime cannot load {model.card.reference}: {cause}. Check that onnxruntime-gpu "
        "is built for this CUDA, or use --device cpu."
    )
