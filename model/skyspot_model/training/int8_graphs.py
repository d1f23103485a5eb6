"""Carries a base's INT8 calibration over, as the pictures that it was made on are not at hand."""

import re
import tempfile
from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import numpy as np

from skyspot_model.system.files import write_atomically
from skyspot_model.system.openvino_import import ov


def write_graph(graph: ov.Model, path: Path) -> None:
    with tempfile.TemporaryDirectory() as drafts:
        draft = Path(drafts, path.name)
        ov.save_model(graph, draft, compress_to_fp16=False)
        for file in (draft.with_suffix(".bin"), draft):  # the graph last: it marks completion
            write_atomically(path.with_name(file.name), file.read_bytes())


def write_with_classes(source: Path, columns: Sequence[Sequence[int]], target: Path) -> None:
    """The graph with other classes. Each scores the best of its columns, or zero if it has none."""
    graph, ops = ov.Core().read_model(source), ov.opset13
    result = graph.get_results()[1]

    def gathered(rank: int) -> ov.Node:
        indices = [each[rank % len(each)] if each else 0 for each in columns]
        return ops.gather(result.input_value(0), np.array(indices), np.array(-1))

    scores = reduce(ops.maximum, map(gathered, range(max(1, *map(len, columns)))))
    scores = ops.multiply(scores, np.array(list(map(bool, columns)), np.float32))
    result.input(0).replace_source_output(scores.output(0))
    graph.validate_nodes_and_infer_types()
    write_graph(graph, target)


def widen_ranges(graph: ov.Model, base: Path) -> None:
    """To hold all that the base's did, as bare ground's alone would clip a street's features."""
    own, theirs = _quantisers(graph), _quantisers(ov.Core().read_model(base))
    for name in own.keys() & theirs.keys():
        for port, widest in enumerate([np.minimum, np.maximum] * 2, 1):
            new, old = (
                each[name].input_value(port).get_node().get_data() for each in (own, theirs)
            )
            if new.shape == old.shape:
                bound = ov.opset13.constant(np.asarray(widest(new, old)))
                own[name].input(port).replace_source_output(bound.output(0))


def _quantisers(graph: ov.Model) -> dict[str, ov.Node]:
    """Those of activations, as weights are stored quantised. Each is named for its layer."""
    nodes = (node for node in graph.get_ops() if node.get_type_name() == "FakeQuantize")
    return {re.sub(r"^Convert_\d+", "input", node.get_friendly_name()): node for node in nodes}
