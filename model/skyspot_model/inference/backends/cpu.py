"""The CPU back end: OpenVINO, in INT8 where the model is calibrated.

One core a tile gives the most throughput, and all cores on one tile the least delay. So the
graph is compiled both ways, and the second serves a request that is alone.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.cores import usable_cores
from skyspot_model.detections import Detections
from skyspot_model.errors import ModelError
from skyspot_model.inference.backends.compiled import Compiled
from skyspot_model.inference.backends.openvino_runtime import ov
from skyspot_model.weights.folder import INT8_GRAPH_FILE, Model


class CpuBackend:
    def __init__(self, model: Model, *, int8: bool, cache_dir: Path | None) -> None:
        self.name = "openvino-int8" if int8 else "openvino-float"
        self.lanes = usable_cores()
        self.on_batch: Callable[[int], None] = lambda size: None
        self._threads = ThreadPoolExecutor(self.lanes, "infer")
        self._compiler = ThreadPoolExecutor(1, "compile")
        core = ov.Core()
        settings = {
            "INFERENCE_NUM_THREADS": self.lanes,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round coordinates to 8 pixels
            "ENABLE_CPU_PINNING": False,  # other roles and workers share these cores
            "ENABLE_HYPER_THREADING": True,
            "CACHE_DIR": str(cache_dir or ""),
        }
        try:
            graph = core.read_model(model.folder / INT8_GRAPH_FILE) if int8 else _float_graph(model)
            self._narrow, self._wide = (
                Compiled(core, graph, settings | {"NUM_STREAMS": streams}, self._compiler)
                for streams in (self.lanes, 1)
            )
        except RuntimeError as error:
            raise ModelError(f"OpenVINO cannot load the graph in {model.folder}.") from error

    def submit(self, tile: Pixels, min_score: float, *, alone: bool) -> Future[Detections]:
        return self._threads.submit(self._run, tile, min_score, alone)

    def close(self) -> None:
        self._threads.shutdown()
        self._compiler.shutdown(cancel_futures=True)

    def _run(self, tile: Pixels, min_score: float, alone: bool) -> Detections:
        self.on_batch(1)
        with (self._wide if alone else self._narrow).request_for(tile.shape) as request:
            outputs = request.infer(tile[None], share_inputs=True, share_outputs=True)
            xyxy, scores = outputs[0][0], outputs[1][0]
            slot, class_id = np.divmod(np.flatnonzero(scores >= min_score), scores.shape[1])
            return Detections(xyxy[slot], scores[slot, class_id], class_id)


def _float_graph(model: Model) -> ov.Model:
    from skyspot_model.inference.backends.openvino_graphs import float_graph
    from skyspot_model.weights.tensors import load_network

    return float_graph(load_network(model))
