"""An image and a result as the Open Inference Protocol's tensors, for REST and gRPC alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from pydantic import BaseModel

from skyspot.pipeline.result import FrameResult
from skyspot_model import InputError


class TensorMetadata(BaseModel):
    name: str
    datatype: str
    shape: list[int]


INPUT = TensorMetadata(name="image", datatype="BYTES", shape=[1])
OUTPUTS = [
    TensorMetadata(name="boxes", datatype="FP32", shape=[-1, 4]),
    TensorMetadata(name="scores", datatype="FP32", shape=[-1]),
    TensorMetadata(name="class_ids", datatype="INT64", shape=[-1]),
    TensorMetadata(name="labels", datatype="BYTES", shape=[-1]),
]
ONE_IMAGE = "Send one input, `image`, of datatype BYTES and shape [1], that holds an image's file."

_NUMBER_TYPES = {"FP32": "<f4", "INT64": "<i8"}
_LENGTH_BYTES = 4
_TENSOR_PARAMETERS = {"binary_data", "binary_data_size", "content_type"}


@dataclass(frozen=True, kw_only=True)
class Tensor:
    name: str
    datatype: str
    shape: list[int]
    data: list[Any]
    """Row by row."""

    def description(self) -> dict[str, Any]:
        return {"name": self.name, "datatype": self.datatype, "shape": self.shape}

    def as_raw(self) -> bytes:
        if self.datatype != "BYTES":
            return np.array(self.data, _NUMBER_TYPES[self.datatype]).tobytes()
        elements = (text.encode() for text in self.data)
        return b"".join(len(each).to_bytes(_LENGTH_BYTES, "little") + each for each in elements)


def check_input(name: str, datatype: str, shape: Sequence[int]) -> None:
    """A batch of one, as clients of a batching server send it, is one image too."""
    if (name, datatype) != (INPUT.name, INPUT.datatype) or list(shape[:3]) not in ([1], [1, 1]):
        raise InputError(
            f"The input is {name[:40]!r}, {datatype[:10]}{list(shape[:8])}. {ONE_IMAGE}"
        )


def check_tensor_parameters(names: Iterable[str]) -> None:
    for name in names:
        if name not in _TENSOR_PARAMETERS:
            raise InputError(
                f"A tensor has the parameter {name[:40]!r}. skyspot has no classification or "
                "shared memory, and takes its options in the request's own parameters."
            )


def check_outputs(names: Sequence[str]) -> None:
    known = [output.name for output in OUTPUTS]
    for index, name in enumerate(names):
        if name not in known or name in names[:index]:
            raise InputError(
                f"The output {name[:40]!r} is unknown or repeated. Choose from: {', '.join(known)}."
            )


def only_element(raw: bytes | memoryview) -> bytes:
    """Of a raw BYTES tensor."""
    stated, size = int.from_bytes(raw[:_LENGTH_BYTES], "little"), len(raw) - _LENGTH_BYTES
    if stated != size:
        raise InputError(
            f"The raw input has {len(raw)} bytes, and its first four state {stated} more. "
            "Send the file's length, in 4 little-endian bytes, and then the file."
        )
    return bytes(raw[_LENGTH_BYTES:])


def tensors_of(result: FrameResult, names: Sequence[str]) -> list[Tensor]:
    """Those named, in that order, or else all. They are rounded as /v1/detect's are."""
    labels, _, class_ids, scores, boxes, *_ = result.columns
    columns = list(chain.from_iterable(boxes)), scores, class_ids, labels
    tensors = {
        output.name: Tensor(
            name=output.name,
            datatype=output.datatype,
            shape=[len(scores), *output.shape[1:]],
            data=data,
        )
        for output, data in zip(OUTPUTS, columns, strict=True)
    }
    return [tensors[name] for name in names or tensors]


def parameters_of(result: FrameResult) -> Mapping[str, bool | int | str]:
    return {
        "width": result.size_wh[0],
        "height": result.size_wh[1],
        "truncated": result.truncated,
        "spectrum": result.spectrum,
        "warnings": " ".join(result.warnings),
    }
