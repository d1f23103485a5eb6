"""Turns an OpenVINO graph into INT8."""

import io
import logging
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout

from skyspot_model.system.openvino_import import ov


def quantised(
    graph: ov.Model, inputs: Sequence[object], in_float: list[str], *, is_transformer: bool = False
) -> ov.Model:
    import nncf  # after OpenVINO, whose import turns the telemetry off

    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(io.StringIO()):  # its progress bars cannot be turned off
        return nncf.quantize(
            graph,
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(names=in_float, validate=False),
            # Full 8-bit weights overflow the sums of processors that lack VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE,
                smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=0.5),
            ),
        )


def decoding_steps(graph: ov.Model, is_layer: Callable[[ov.Node], bool]) -> list[str]:
    """What follows the last layers. Eight bits cannot hold a coordinate."""
    feeds_layer: set[str] = set()
    steps = []
    for node in reversed(graph.get_ordered_ops()):
        if is_layer(node) or node.get_name() in feeds_layer:
            feeds_layer.update(source.get_node().get_name() for source in node.input_values())
        else:
            steps.append(node.get_friendly_name())
    return steps
