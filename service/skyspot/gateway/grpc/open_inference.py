"""The Open Inference Protocol's calls."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

import grpc
from google.protobuf import text_format
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from skyspot.errors import NotFoundError, UnavailableError
from skyspot.gateway import open_inference, tensors
from skyspot.gateway.grpc.guard import Context, answering
from skyspot.gateway.open_inference import reference_of
from skyspot.gateway.service import Service
from skyspot.gateway.v2 import inference_pb2 as pb
from skyspot.pipeline.result import FrameResult
from skyspot_model import InputError

_PACKAGE = "inference"
SERVICE_NAME = f"{_PACKAGE}.GRPCInferenceService"
_PARAMETER_FIELDS = {bool: "bool_param", int: "int64_param", str: "string_param"}


def handlers(service: Service) -> grpc.GenericRpcHandler:
    def unary(call: Callable[..., Any], request: Any, response: Any) -> Any:
        return grpc.unary_unary_rpc_method_handler(
            partial(call, service), request.FromString, response.SerializeToString
        )

    methods = {
        "ServerLive": unary(_live, pb.ServerLiveRequest, pb.ServerLiveResponse),
        "ServerReady": unary(_ready, pb.ServerReadyRequest, pb.ServerReadyResponse),
        "ModelReady": unary(_model_ready, pb.ModelReadyRequest, pb.ModelReadyResponse),
        "ServerMetadata": unary(_metadata, pb.ServerMetadataRequest, pb.ServerMetadataResponse),
        "ModelMetadata": unary(_model_metadata, pb.ModelMetadataRequest, pb.ModelMetadataResponse),
        # A stream of one message, as `Detect` is, so that it can be refused before it is read.
        "ModelInfer": grpc.stream_unary_rpc_method_handler(
            partial(_infer, service),
            pb.ModelInferRequest.FromString,
            pb.ModelInferResponse.SerializeToString,
        ),
    }
    return grpc.method_handlers_generic_handler(SERVICE_NAME, methods)


def served_descriptor() -> FileDescriptorProto:
    """The contract in the package under which it is served, for reflection."""
    text = text_format.MessageToString(FileDescriptorProto.FromString(pb.DESCRIPTOR.serialized_pb))
    return text_format.Parse(text.replace(pb.DESCRIPTOR.package, _PACKAGE), FileDescriptorProto())


async def _live(service: Service, request: object, context: Context) -> pb.ServerLiveResponse:
    return pb.ServerLiveResponse(live=True)


async def _ready(service: Service, request: object, context: Context) -> pb.ServerReadyResponse:
    return pb.ServerReadyResponse(ready=_passes(service.backend.workers.check_ready))


async def _model_ready(
    service: Service, request: pb.ModelReadyRequest, context: Context
) -> pb.ModelReadyResponse:
    reference, response = reference_of(request.name, request.version), pb.ModelReadyResponse()
    async with answering("readiness", context):
        response.ready = _passes(
            partial(open_inference.check_model_ready, service.backend, reference)
        )
    return response


def _passes(check: Callable[[], None]) -> bool:
    try:
        check()
    except (NotFoundError, UnavailableError):
        return False
    return True


async def _metadata(
    service: Service, request: object, context: Context
) -> pb.ServerMetadataResponse:
    async with answering("ServerMetadata", context):
        return pb.ServerMetadataResponse(**open_inference.SERVER.model_dump())


async def _model_metadata(
    service: Service, request: pb.ModelMetadataRequest, context: Context
) -> pb.ModelMetadataResponse:
    async with answering("ModelMetadata", context):
        reference = reference_of(request.name, request.version)
        metadata = open_inference.model_metadata(service.backend, reference)
        return pb.ModelMetadataResponse(**metadata.model_dump())


async def _infer(
    service: Service, requests: AsyncIterator[pb.ModelInferRequest], context: Context
) -> pb.ModelInferResponse:
    plane = service.data_plane
    async with answering("ModelInfer", context):
        with plane.admitted() as upload:
            request = await upload.read_message(
                lambda: anext(aiter(requests), pb.ModelInferRequest())
            )
            reference = reference_of(request.model_name, request.model_version)
            parameters = {name: _value(value) for name, value in request.parameters.items()}
            query = open_inference.query_of(reference, parameters)
            outputs = [output.name for output in request.outputs]
            tensors.check_outputs(outputs)
            for output in request.outputs:
                tensors.check_tensor_parameters(output.parameters)
            result = await plane.detect(plane.checked_frame(_image(request)), query)
        return _response(result, request.id, outputs)


def _value(parameter: pb.InferParameter) -> object:
    return next((value for _, value in parameter.ListFields()), None)


def _image(request: pb.ModelInferRequest) -> bytes:
    if len(request.inputs) != 1:
        raise InputError(f"There are {len(request.inputs)} inputs. {tensors.ONE_IMAGE}")
    [tensor], raw = request.inputs, request.raw_input_contents
    tensors.check_input(tensor.name, tensor.datatype, tensor.shape)
    tensors.check_tensor_parameters(tensor.parameters)
    typed = tensor.contents.bytes_contents
    if len(raw) + len(typed) != 1:
        raise InputError("Send the file once: in raw_input_contents, or in its bytes_contents.")
    return tensors.only_element(raw[0]) if raw else typed[0]


def _response(result: FrameResult, request_id: str, names: list[str]) -> pb.ModelInferResponse:
    """Raw, as Triton always answers, and as tritonclient needs."""
    outputs = tensors.tensors_of(result, names)
    response = pb.ModelInferResponse(
        model_name=result.model.name,
        model_version=result.model.version,
        id=request_id,
        outputs=[output.description() for output in outputs],
        raw_output_contents=[output.as_raw() for output in outputs],
    )
    for name, value in tensors.parameters_of(result).items():
        setattr(response.parameters[name], _PARAMETER_FIELDS[type(value)], value)
    return response
