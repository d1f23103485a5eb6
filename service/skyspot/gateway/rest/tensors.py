"""The bodies of /v2's inference: JSON, or with the binary extension, JSON and then raw tensors."""

import base64
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import orjson
from fastapi import Response
from pydantic import BaseModel, ValidationError

from skyspot.gateway import tensors
from skyspot.gateway.rest.bodies import MAX_JSON_BYTES
from skyspot.pipeline.result import FrameResult
from skyspot_model import InputError

JSON_LENGTH_HEADER = "Inference-Header-Content-Length"
_MOST_JSON_VALUES = 1000  # parsed, an array of pixels would take many times its bytes


class _Input(tensors.TensorMetadata):
    parameters: dict[str, Any] | None = None
    data: Any = None


class _Output(BaseModel):
    name: str
    parameters: dict[str, Any] | None = None


class InferRequest(BaseModel):
    id: str | None = None
    parameters: dict[str, Any] | None = None
    inputs: list[_Input]
    outputs: list[_Output] | None = None


def most_body_bytes(max_image_bytes: int, headers: Mapping[str, str]) -> int:
    """Base64 takes a third more."""
    is_binary = JSON_LENGTH_HEADER in headers
    return MAX_JSON_BYTES + (max_image_bytes if is_binary else max_image_bytes * 4 // 3)


def parse_request(body: bytes, headers: Mapping[str, str]) -> tuple[InferRequest, bytes]:
    """The request, without its data, and the image."""
    if headers.get("content-encoding", "identity") != "identity":
        raise InputError("The body is compressed. Send it plain: an image's file gains nothing.")
    stated = headers.get(JSON_LENGTH_HEADER, str(len(body)))
    if not (stated.isdecimal() and len(stated) < 20 and (json_bytes := int(stated)) <= len(body)):
        raise InputError(f"{JSON_LENGTH_HEADER} must be the length of the body's JSON, in bytes.")
    if not json_bytes and body:  # the extension's "raw binary request"
        return InferRequest(inputs=[], parameters={"binary_data_output": True}), body
    request = _parse_json(body[:json_bytes])
    outputs = request.outputs or []
    tensors.check_outputs([output.name for output in outputs])
    if len(request.inputs) != 1:
        raise InputError(f"There are {len(request.inputs)} inputs. {tensors.ONE_IMAGE}")
    tensor = request.inputs.pop()
    tensors.check_input(tensor.name, tensor.datatype, tensor.shape)
    for parameters in (tensor.parameters, *(output.parameters for output in outputs)):
        tensors.check_tensor_parameters(parameters or ())
    return request, _image(tensor, memoryview(body)[json_bytes:])


def response_to(request: InferRequest, result: FrameResult) -> Response:
    asked = {output.name: output.parameters or {} for output in request.outputs or ()}
    is_binary = (request.parameters or {}).get("binary_data_output")
    outputs, raw = [], []
    for tensor in tensors.tensors_of(result, list(asked)):
        if asked.get(tensor.name, {}).get("binary_data", is_binary):
            raw.append(tensor.as_raw())
            outputs.append(
                tensor.description() | {"parameters": {"binary_data_size": len(raw[-1])}}
            )
        else:
            outputs.append(tensor.description() | {"data": tensor.data})
    head = orjson.dumps(
        {
            "model_name": result.model.name,
            "model_version": result.model.version,
            "id": request.id or "",
            "parameters": tensors.parameters_of(result),
            "outputs": outputs,
        }
    )
    if not raw:
        return Response(head, media_type="application/json")
    headers = {JSON_LENGTH_HEADER: str(len(head))}
    return Response(b"".join([head, *raw]), 200, headers, "application/octet-stream")


def _parse_json(text: bytes) -> InferRequest:
    if text.count(b",") + text.count(b"[") + text.count(b"{") > _MOST_JSON_VALUES:
        raise InputError(
            f"The body is not JSON, or has over {_MOST_JSON_VALUES} values. {tensors.ONE_IMAGE}"
        )
    try:
        return InferRequest.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))[:80] or "The body"
        raise InputError(f"{where}: {fault['msg']}. {tensors.ONE_IMAGE}") from None


def _image(tensor: _Input, raw: memoryview) -> bytes:
    stated = (tensor.parameters or {}).get("binary_data_size")
    if stated is not None or raw:
        if stated != len(raw) or tensor.data:
            raise InputError(
                f"{len(raw)} bytes follow the JSON. Give their number as the input's "
                f"binary_data_size, with no data, and the JSON's length as {JSON_LENGTH_HEADER}."
            )
        return tensors.only_element(raw)
    match tensor.data:
        case [str(text)] | [[str(text)]]:
            with suppress(ValueError):
                return base64.b64decode(text.replace("\n", ""), validate=True)
    raise InputError("The input's data must be a list of one string: the image's file in base64.")
