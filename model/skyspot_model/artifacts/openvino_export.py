"""Makes OpenVINO graphs from PyTorch networks. Serving a calibrated model never imports this."""

import re
import warnings
from collections.abc import Sequence

import torch

from skyspot_model.artifacts.folder import GraphName, Model
from skyspot_model.artifacts.quantisation import decoding_steps, quantised
from skyspot_model.artifacts.tensors import load_network, load_verifier
from skyspot_model.nets.network import Predictor
from skyspot_model.nets.refiner import RefinerPredictor
from skyspot_model.nets.verifier import VerifierPredictor
from skyspot_model.system.openvino_import import ov


def float_graphs(model: Model) -> dict[GraphName, ov.Model]:
    """The first pass takes one image of any size, and the others any number of crops."""
    network = load_network(model)
    graphs: dict[GraphName, ov.Model] = {
        "first pass": _traced(Predictor(network), Predictor.example(1, 64, 96), [[1, -1, -1, 3]])
    }
    if network.refiner:
        graphs["refiner"] = _traced(RefinerPredictor(network.refiner), RefinerPredictor.example(2))
    if verifier := load_verifier(model):
        graphs["verifier"] = _traced(VerifierPredictor(verifier), VerifierPredictor.example(2))
    return graphs


def int8_graph(name: GraphName, graph: ov.Model, calibration_inputs: Sequence[object]) -> ov.Model:
    in_float = decoding_steps(graph, lambda node: node.get_type_name() in ("Convolution", "MatMul"))
    in_float += _attention_products(graph)
    if name == "verifier":  # these cost little, and in INT8 would double its error
        names = (node.get_friendly_name() for node in graph.get_ops())
        in_float += [each for each in names if re.search("predict/|patches/|scaled_dot", each)]
    return quantised(graph, calibration_inputs, in_float, is_transformer=name == "verifier")


def _traced(
    module: torch.nn.Module, example: Sequence[torch.Tensor], shapes: list[list[int]] | None = None
) -> ov.Model:
    shapes = shapes or [[-1, *tensor.shape[1:]] for tensor in example]
    with warnings.catch_warnings(action="ignore"):  # of tracing, which OpenVINO relies on
        return ov.convert_model(module.cpu(), example_input=tuple(example), input=shapes)


def _attention_products(graph: ov.Model) -> list[str]:
    """Products of two activations.

    Where one is quantised and shares its input with convolutions, OpenVINO runs those in float from
    INT8 weights, and they then give wrong answers on several streams.
    """
    activations = {node.get_name() for node in graph.get_parameters()}
    products = []
    for node in graph.get_ordered_ops():
        varies = [source.get_node().get_name() in activations for source in node.input_values()]
        if any(varies):
            activations.add(node.get_name())
        if node.get_type_name() == "MatMul" and all(varies):
            products.append(node.get_friendly_name())
    return products
