"""Compiles one OpenVINO graph, and keeps the results in a folder that processes may share.

OpenVINO's own cache rewrites its files in place, under the feet of a worker that is reading them.
"""

import contextlib
import hashlib
import io
import math
import re
from pathlib import Path
from typing import Literal

from skyspot_model.errors import ModelError
from skyspot_model.system.files import write_atomically
from skyspot_model.system.openvino_import import ov

Shape = tuple[int, ...]

_PROBE_SIDE_PX = 64
_BYTES_PER_ELEMENT = 6.5


def read_graph(file: Path, framework: Literal["ir", "onnx"]) -> ov.Model:
    """`Core.read_model` would take any format under any name, and so one that nobody checked."""
    reader = ov.frontend.FrontEndManager().load_by_framework(framework)
    try:
        return reader.convert(reader.load(str(file)))
    except MemoryError:
        raise
    except Exception as error:  # its readers' errors have no base of their own
        raise ModelError(f"OpenVINO cannot read {file.name}: {cause_of(error)}") from error


def cause_of(error: Exception) -> str:
    """OpenVINO's message, without the places in its source, nor the paths of this machine."""
    lines = [line for line in str(error).splitlines() if not re.search(r"\.[ch]pp:\d+|^$", line)]
    return re.sub(r"(?<![^\s\"'])/\S+/", "", " ".join(lines))[:400]


class Compiler:
    def __init__(
        self, graph: ov.Model, fingerprint: str, threads: int, cache_dir: Path | None
    ) -> None:
        self._graph, self._threads, self._cache_dir = graph, threads, cache_dir
        self._core = ov.Core()
        self._settings = {
            "NUM_STREAMS": 1,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round coordinates to 8 pixels
            "ENABLE_CPU_PINNING": False,  # other roles and workers share these cores
            "ENABLE_HYPER_THREADING": True,
        }
        processor = [
            self._core.get_property("CPU", name)
            for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
        ]
        self._identity = fingerprint, ov.get_version(), processor

    def activation_bytes_per_pixel(self) -> float:
        """About what a request keeps after a tile: a few times its graph's largest feature map."""
        graph = self._graph.clone()
        graph.reshape([1, _PROBE_SIDE_PX, _PROBE_SIDE_PX, 3])
        maps = (node.output(0) for node in graph.get_ops() if node.get_type_name() == "Convolution")
        largest = max(math.prod(output.shape) for output in maps) / _PROBE_SIDE_PX**2
        return float(_BYTES_PER_ELEMENT * max(3, largest))

    def compile(self, copies: int, shape: Shape | None = None) -> list[ov.CompiledModel]:
        """The copies divide the threads between them.

        OpenVINO's own streams would share weights, but give wrong answers for MSC-YOLO.
        """
        settings = self._settings | {"INFERENCE_NUM_THREADS": self._threads // copies}

        def imported(exported: bytes) -> list[ov.CompiledModel]:
            return [
                self._core.import_model(io.BytesIO(exported), "CPU", settings)
                for _ in range(copies)
            ]

        key = hashlib.sha256(repr((self._identity, settings, shape)).encode()).hexdigest()
        path = self._cache_dir / key if self._cache_dir else None
        if path:
            with contextlib.suppress(OSError, RuntimeError):
                return imported(path.read_bytes())
        graph = self._graph.clone()
        if shape:
            graph.reshape([1, *shape])
        self._core.compile_model(graph, "CPU", settings).export_model(exported := io.BytesIO())
        if path:
            with contextlib.suppress(OSError):  # a full disk must not stop detection
                path.parent.mkdir(0o700, parents=True, exist_ok=True)
                write_atomically(path, exported.getvalue())
        return imported(exported.getvalue())
