"""Reads what an ONNX file says of itself, and refuses one that reaches beyond itself."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError, Message

from skyspot_model.errors import ModelError

_STANDARD_DOMAINS = ("", "ai.onnx")
_LOOPS = ("Loop", "Scan", "SequenceMap")  # a trial cannot bound their time on another picture
_SMALLEST_PATCH_PX = 14
_MOST_PORTS_SHOWN = 8


@dataclass(frozen=True)
class Port:
    name: str
    dtype: str
    shape: tuple[int | None, ...]
    """None where a side is free."""

    def __str__(self) -> str:
        sides = ", ".join(str(side or "?") for side in self.shape[:8])
        return f"{self.name[:60]!r} {self.dtype}[{sides}]"


@dataclass(frozen=True, kw_only=True)
class OnnxFile:
    path: Path
    inputs: list[Port]
    outputs: list[Port]
    metadata: dict[str, str]
    operators: frozenset[str]
    reads_patches: bool
    """As a vision transformer does."""

    def not_understood(self, why: str) -> ModelError:
        return ModelError(
            f"skyspot does not understand this graph: {why}. Its inputs are "
            f"{_listed(self.inputs)}, and its outputs {_listed(self.outputs)}. Export a detector "
            "from Ultralytics, transformers, RT-DETR, D-FINE or RF-DETR."
        )


def read_onnx_file(path: Path) -> OnnxFile:
    try:
        model = onnx.ModelProto.FromString(path.read_bytes())
    except DecodeError:
        model = onnx.ModelProto()
    if not (model.graph.node and model.opset_import):
        raise ModelError("The file is not ONNX, or is cut short. Export it with format=onnx.")
    parts = list(_parts_of(model))
    nodes = [part for part in parts if isinstance(part, onnx.NodeProto)]
    _check_tensors(part for part in parts if isinstance(part, onnx.TensorProto))
    _check_operators(nodes, {function.name for function in model.functions})

    weights: dict[str, Sequence[int]] = {each.name: each.dims for each in model.graph.initializer}
    kernels = (weights.get(name, ()) for n in nodes if n.op_type == "Conv" for name in n.input)
    return OnnxFile(
        path=path,
        inputs=[_port(each) for each in model.graph.input if each.name not in weights],
        outputs=list(map(_port, model.graph.output)),
        metadata={str(entry.key): str(entry.value) for entry in model.metadata_props},
        operators=frozenset(node.op_type for node in nodes),
        reads_patches=any(
            len(dims) == 4 and dims[1] == 3 and dims[2] >= _SMALLEST_PATCH_PX for dims in kernels
        ),
    )


def _parts_of(message: Message) -> Iterator[Message]:
    """At any depth, as tensors and nodes are also found in attributes, branches and functions."""
    yield message
    if not isinstance(message, onnx.TensorProto):
        for field, value in message.ListFields():
            if field.message_type:
                for part in [value] if isinstance(value, Message) else value:
                    yield from _parts_of(part)


def _check_tensors(tensors: Iterable[onnx.TensorProto]) -> None:
    if any(tensor.external_data or tensor.data_location for tensor in tensors):
        raise ModelError(
            "The graph keeps weights in external data files, which are not read. Save it as one "
            "file: `onnx.save(onnx.load(PATH), NEW_PATH)`."
        )


def _check_operators(nodes: list[onnx.NodeProto], functions: set[str]) -> None:
    custom = functions | {
        f"{node.domain!s}.{node.op_type!s}".lstrip(".")
        for node in nodes
        if node.domain not in _STANDARD_DOMAINS or not onnx.defs.has(node.op_type)
    }
    if custom:
        raise ModelError(
            f"The graph has custom operators, such as {str(min(custom, key=str))[:80]!r}. "
            "Export it with ONNX's own alone, without plugins or a runtime's optimiser."
        )
    if loops := [node.op_type for node in nodes if node.op_type in _LOOPS]:
        raise ModelError(
            f"The graph has a {loops[0]}. Export it by tracing, at a fixed batch size."
        )


def _port(value: onnx.ValueInfoProto) -> Port:
    tensor = value.type.tensor_type
    names = {number: name for name, number in onnx.TensorProto.DataType.items()}
    shape = tuple(side.dim_value if side.dim_value > 0 else None for side in tensor.shape.dim)
    return Port(str(value.name), names.get(tensor.elem_type, "unknown").lower(), shape)


def _listed(ports: list[Port]) -> str:
    more = f" and {len(ports) - _MOST_PORTS_SHOWN} more" * (len(ports) > _MOST_PORTS_SHOWN)
    return ", ".join(map(str, ports[:_MOST_PORTS_SHOWN])) + more or "none"
