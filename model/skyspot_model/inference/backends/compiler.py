"""Compiles one OpenVINO graph, and keeps the results in a folder that processes may share.

OpenVINO's own cache rewrites its files in place, under the feet of a worker that is reading them.
"""

import contextlib
import hashlib
import io
from pathlib import Path

from skyspot_model.files import write_atomically
from skyspot_model.inference.backends.openvino_runtime import ov

Shape = tuple[int, ...]


class Compiler:
    def __init__(
        self, graph: ov.Model, fingerprint: str, threads: int, cache_dir: Path | None
    ) -> None:
        self._graph, self._cache_dir = graph, cache_dir
        self._core = ov.Core()
        self._settings = {
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round coordinates to 8 pixels
            "ENABLE_CPU_PINNING": False,  # other roles and workers share these cores
            "ENABLE_HYPER_THREADING": True,
        }
        processor = [
            self._core.get_property("CPU", name)
            for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
        ]
        self._identity = fingerprint, ov.get_version(), processor

    def compile(self, streams: int, shape: Shape | None = None) -> ov.CompiledModel:
        settings = self._settings | {"NUM_STREAMS": streams}
        key = hashlib.sha256(repr((self._identity, settings, shape)).encode()).hexdigest()
        path = self._cache_dir / key if self._cache_dir else None
        if path:
            with contextlib.suppress(OSError, RuntimeError):
                return self._core.import_model(io.BytesIO(path.read_bytes()), "CPU", settings)
        graph = self._graph.clone()
        if shape:
            graph.reshape([1, *shape])
        compiled = self._core.compile_model(graph, "CPU", settings)
        if path:
            with contextlib.suppress(OSError):  # a full disk must not stop detection
                path.parent.mkdir(exist_ok=True)
                compiled.export_model(exported := io.BytesIO())
                write_atomically(path, exported.getvalue())
        return compiled
