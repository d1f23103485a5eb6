"""Makes OpenVINO graphs from PyTorch networks. Serving a calibrated model never imports this."""

import io
import logging
import warnings
from collections.abc import Iterable
from contextlib import redirect_stdout

import torch

from skyspot_model.arrays import Pixels
from skyspot_model.inference.backends.openvino_runtime import ov
from skyspot_model.nets.network import Network, Predictor


def float_graph(network: Network) -> ov.Model:
    """Takes one image of any size."""
    example = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"):  # of tracing, which OpenVINO relies on
        return ov.convert_model(
            Predictor(network).cpu(), example_input=example, input=([1, -1, -1, 3], ov.Type.u8)
        )


def int8_graph(network: Network, calibration_tiles: Iterable[Pixels]) -> ov.Model:
    import nncf  # after OpenVINO, whose import turns the telemetry off

    nncf.set_log_level(logging.ERROR)
    graph = float_graph(network)
    tiles = [tile[None] for tile in calibration_tiles]
    with redirect_stdout(io.StringIO()):  # its progress bars cannot be turned off
        return nncf.quantize(
            graph,
            nncf.Dataset(tiles),
            subset_size=len(tiles),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(names=_decoding_steps(graph), validate=False),
            # Full 8-bit weights overflow the sums of processors that lack VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )


def _decoding_steps(graph: ov.Model) -> list[str]:
    """What follows the last convolutions. Eight bits cannot hold a coordinate."""
    feeds_convolution: set[str] = set()
    steps = []
    for node in reversed(graph.get_ordered_ops()):
        if node.get_type_name() == "Convolution" or node.get_name() in feeds_convolution:
            feeds_convolution.update(source.get_node().get_name() for source in node.input_values())
        else:
            steps.append(node.get_friendly_name())
    return steps
