"""The Detect call."""

from collections.abc import AsyncIterator

from skyspot.gateway.grpc.guard import Context, answering
from skyspot.gateway.service import Service
from skyspot.pipeline.frame import image_of
from skyspot.pipeline.protobuf_form import fill_result, query_of
from skyspot.v1 import detection_pb2 as pb


async def detect(
    service: Service, requests: AsyncIterator[pb.DetectRequest], context: Context
) -> pb.DetectResponse:
    """Served as a stream of one message, which on the wire is the same as a unary call.

    gRPC would buffer a unary request before its handler could refuse it.
    """
    plane, response = service.data_plane, pb.DetectResponse()
    async with answering("Detect", context):
        with plane.admitted() as upload:
            request = await upload.read_message(lambda: anext(aiter(requests), pb.DetectRequest()))
            query = query_of(request.options, request.pose)
            result = await plane.detect(plane.checked_frame(image_of(request.image)), query)
        fill_result(response.result, result)
    return response
