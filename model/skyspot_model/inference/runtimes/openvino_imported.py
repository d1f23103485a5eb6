"""An imported graph on a CPU, by OpenVINO. Cores are shared out as for our own networks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.folder import Model
from skyspot_model.errors import ModelError
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.inference.runtimes.graph_io import Dtypes, decoded, encoded
from skyspot_model.inference.runtimes.openvino_compiler import Compiler, cause_of, read_graph
from skyspot_model.inference.runtimes.openvino_shapes import Requests
from skyspot_model.system.machine import usable_cores
from skyspot_model.system.openvino_import import ov

_MAX_BYTES_OF_COPIES = 1 << 30  # each copy has its own weights, so a large graph gets fewer


class ImportedOpenVinoRuntime:
    max_batch_crops = 0
    refiner: CropGraph | None = None
    verifier: CropGraph | None = None

    def __init__(self, model: Model, *, int8: bool, cache_dir: Path | None) -> None:
        assert model.card.graph
        self._settings = settings = model.card.graph
        self.name = "openvino-int8" if int8 else "openvino-float"
        cores = usable_cores()
        self.threads = min(cores, _MAX_BYTES_OF_COPIES // model.weights_file.stat().st_size or 1)
        self.concurrency = self.threads * settings.batch_size
        self.max_batch_pixels = settings.batch_size * settings.tile_wh[0] * settings.tile_wh[1]
        with explaining_failure():
            if int8:
                graph = read_graph(model.graph_files["first pass"], "ir")
            else:
                graph = read_onnx(model.weights_file, settings.inputs)
            self._dtypes = input_dtypes(graph)
            fingerprint = f"{self.name} {model.fingerprint('first pass')} {settings.inputs}"
            compiler = Compiler(graph, fingerprint, cores, cache_dir)
            self._narrow = Requests(compiler.compile(self.threads))
            self._wide = Requests(compiler.compile(1)) if self.threads > 1 else self._narrow

    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        with (self._wide if alone else self._narrow).borrowed() as request, explaining_failure():
            inputs = encoded(tiles, self._settings, self._dtypes)
            outputs = request.infer(inputs, share_inputs=True, share_outputs=True)
            return decoded(outputs, self._settings, min_scores)

    def close(self) -> None:
        """OpenVINO frees the graphs with this object."""


def read_onnx(file: Path, shapes: Mapping[str, tuple[int, ...]]) -> ov.Model:
    graph = read_graph(file, "onnx")
    graph.reshape({name: list(shape) for name, shape in shapes.items()})
    return graph


def input_dtypes(graph: ov.Model) -> Dtypes:
    return {name: port.element_type.to_dtype() for port in graph.inputs for name in port.names}


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise ModelError(f"OpenVINO cannot run the graph: {cause_of(error)}") from error
