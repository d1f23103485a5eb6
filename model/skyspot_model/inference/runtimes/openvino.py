"""OpenVINO on a CPU, in INT8 where the model is calibrated.

One core a tile gives the most throughput, and all cores on one tile the least delay. So the first
pass is compiled both ways, and the second serves a request that is alone.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.folder import GraphName, Model
from skyspot_model.errors import ModelError
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.inference.runtimes.openvino_compiler import Compiler, read_graph
from skyspot_model.inference.runtimes.openvino_shapes import CompiledShapes, Requests
from skyspot_model.system.machine import usable_cores
from skyspot_model.system.openvino_import import ov

# Each batch size builds and keeps its own kernels, so batches are padded to a multiple of these.
_REFINER_BATCH_MULTIPLE, _VERIFIER_BATCH_MULTIPLE = 8, 1


class OpenVinoRuntime:
    max_batch_pixels = max_batch_crops = 0  # a tile a core beats batching

    def __init__(self, model: Model, *, int8: bool, cache_dir: Path | None) -> None:
        self.name = "openvino-int8" if int8 else "openvino-float"
        self.threads = self.concurrency = cores = usable_cores()
        self._background = ThreadPoolExecutor(1, "compile")
        try:
            compilers = {
                name: Compiler(graph, f"{self.name} {model.fingerprint(name)}", cores, cache_dir)
                for name, graph in _graphs(model, int8).items()
            }
            self._narrow = CompiledShapes(compilers["first pass"], cores, self._background)
            self._wide = CompiledShapes(compilers["first pass"], 1, self._background)
            self.refiner = _crop_graph(compilers.get("refiner"), cores, _REFINER_BATCH_MULTIPLE)
            self.verifier = _crop_graph(compilers.get("verifier"), cores, _VERIFIER_BATCH_MULTIPLE)
        except RuntimeError as error:
            raise ModelError(
                f"OpenVINO cannot load the graph of {model.card.reference}."
            ) from error

    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        [tile], [min_score] = tiles, min_scores
        with (self._wide if alone else self._narrow).request_for(tile.shape) as request:
            outputs = request.infer(tile[None], share_inputs=True, share_outputs=True)
            xyxy, scores = outputs[0][0], outputs[1][0]
            # NumPy is far slower at taking each short row's maximum.
            slots = np.unique(np.flatnonzero(scores >= min_score) // scores.shape[1])
            return [Candidates(xyxy[slots], scores[slots])]

    def close(self) -> None:
        self._background.shutdown(cancel_futures=True)


def _crop_graph(compiler: Compiler | None, copies: int, batch_multiple: int) -> CropGraph | None:
    """It runs on its caller's thread, as decoding does."""
    if compiler is None:
        return None
    requests = Requests(compiler.compile(copies))

    def run(*inputs: Pixels | Floats) -> list[Floats]:
        count = len(inputs[0])
        padded = np.arange(count + -count % batch_multiple) % count
        with requests.borrowed() as request:
            outputs = request.infer([array[padded] for array in inputs], share_inputs=True)
        return [output[:count] for output in outputs.to_tuple()]

    return run


def _graphs(model: Model, int8: bool) -> dict[GraphName, ov.Model]:
    if int8:
        graphs = {name: read_graph(file, "ir") for name, file in model.graph_files.items()}
    else:
        from skyspot_model.artifacts.openvino_export import float_graphs

        graphs = float_graphs(model)
    class_count = ov.Dimension(len(model.card.classes))
    for name, graph in graphs.items():
        if name != "verifier" and graph.output(1).partial_shape[-1] != class_count:
            raise ModelError(f"{model.card.reference} does not score the classes of its card.")
    return graphs
