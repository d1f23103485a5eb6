"""The gRPC server, with health and reflection."""

from functools import partial
from typing import Any

import grpc
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection, reflection_pb2

from skyspot.errors import SetupError
from skyspot.gateway.grpc import open_inference
from skyspot.gateway.grpc.detect import detect
from skyspot.gateway.grpc.guard import KeyCheck
from skyspot.gateway.grpc.health import report_health
from skyspot.gateway.grpc.streams import detect_stream, watch_stream
from skyspot.gateway.service import Service
from skyspot.v1 import detection_pb2 as pb

_SERVICE_NAME = pb.DESCRIPTOR.services_by_name["DetectionService"].full_name
_SERVICE_NAMES = _SERVICE_NAME, open_inference.SERVICE_NAME
_LINK_OPTIONS = {
    "grpc.so_reuseport": 0,  # or a second skyspot would silently share the port
    # A dead radio link is found within 25 s, and stations may ping as often as they like.
    "grpc.keepalive_time_ms": 10_000,
    "grpc.keepalive_timeout_ms": 15_000,
    "grpc.http2.ping_timeout_ms": 15_000,
    "grpc.http2.max_pings_without_data": 0,
    "grpc.http2.max_ping_strikes": 0,
}


class RpcServer:
    def __init__(self, service: Service, address: str) -> None:
        settings = service.settings
        self._service = service
        self._health = health.aio.HealthServicer()
        # Above the image limit, so that an image just over it fails alone and not its stream.
        limits = {"grpc.max_receive_message_length": settings.max_image_bytes * 5 // 4}
        self.server = grpc.aio.server(
            interceptors=[KeyCheck(service.access)],
            options=list((_LINK_OPTIONS | limits).items()),
            maximum_concurrent_rpcs=settings.max_connections,
        )
        self.server.add_generic_rpc_handlers(
            [_detection_service(service), open_inference.handlers(service)]
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        names = (*_SERVICE_NAMES, health.SERVICE_NAME, reflection.SERVICE_NAME)
        reflection.enable_server_reflection(names, self.server, _descriptors())
        try:
            if settings.tls_key and settings.tls_cert:
                pair = settings.tls_key.read_bytes(), settings.tls_cert.read_bytes()
                self.server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
            else:
                self.server.add_insecure_port(address)
        except RuntimeError:
            raise SetupError(f"Cannot listen on {address}. Choose another --grpc-port.") from None

    async def report_health(self) -> None:
        await report_health(self._service, self._health, ("", *_SERVICE_NAMES))


def _descriptors() -> DescriptorPool:
    """A pool of its own, as the process's may hold tritonclient's copy of `inference`."""
    pool = DescriptorPool()
    for module in pb, health_pb2, reflection_pb2:
        pool.AddSerializedFile(module.DESCRIPTOR.serialized_pb)
    pool.Add(open_inference.served_descriptor())
    return pool


def _detection_service(service: Service) -> grpc.GenericRpcHandler:
    """Not the generated servicer, which could only serve `Detect` as a unary call."""
    methods: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
        "Detect": grpc.stream_unary_rpc_method_handler(
            partial(detect, service),
            pb.DetectRequest.FromString,
            pb.DetectResponse.SerializeToString,
        ),
        "DetectStream": grpc.stream_stream_rpc_method_handler(
            partial(detect_stream, service),
            pb.DetectStreamRequest.FromString,
            pb.DetectStreamResponse.SerializeToString,
        ),
        "WatchStream": grpc.unary_stream_rpc_method_handler(
            partial(watch_stream, service),
            pb.WatchStreamRequest.FromString,
            pb.WatchStreamResponse.SerializeToString,
        ),
    }
    return grpc.method_handlers_generic_handler(_SERVICE_NAME, methods)
