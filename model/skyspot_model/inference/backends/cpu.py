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
from skyspot_model.inference.backends.compiler import Compiler
from skyspot_model.inference.backends.openvino_runtime import ov
from skyspot_model.inference.backends.shapes import CompiledShapes
from skyspot_model.weights.folder import INT8_GRAPH_FILE, Model


class CpuBackend:
    def __init__(self, model: Model, *, int8: bool, cache_dir: Path | None) -> None:
        self.name = "openvino-int8" if int8 else "openvino-float"
        self.lanes = usable_cores()
        self.on_batch: Callable[[int], None] = lambda size: None
        self._threads = ThreadPoolExecutor(self.lanes, "infer")
        self._background = ThreadPoolExecutor(1, "compile")
        try:
            graph = (
                ov.Core().read_model(model.folder / INT8_GRAPH_FILE)
                if int8
                else _float_graph(model)
            )
            if graph.output(1).partial_shape[2] != ov.Dimension(len(model.card.classes)):
                raise ModelError(f"{model.card.reference} does not score the classes of its card.")
            compiler = Compiler(graph, self.name + model.fingerprint(), self.lanes, cache_dir)
            self._narrow = CompiledShapes(compiler, self.lanes, self._background)
            self._wide = CompiledShapes(compiler, 1, self._background)
        except RuntimeError as error:
            raise ModelError(
                f"OpenVINO cannot load the graph of {model.card.reference}."
            ) from error

    def submit(self, tile: Pixels, min_score: float, *, alone: bool) -> Future[Detections]:
        return self._threads.submit(self._run, tile, min_score, alone)

    def close(self) -> None:
        self._threads.shutdown()
        self._background.shutdown(cancel_futures=True)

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
