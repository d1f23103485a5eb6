"""What every call passes through: its id, who may make it, and how it ended."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import grpc

from skyspot.errors import EXPECTED, UnauthenticatedError
from skyspot.gateway.grpc.errors import status_for
from skyspot.system import metrics
from skyspot.system.access import Access
from skyspot.system.requests import begin_request, report_bug

Context = grpc.aio.ServicerContext[Any, Any]

_OPEN = (
    "/grpc.health.v1.Health/Check",
    "/grpc.health.v1.Health/Watch",
    "/inference.GRPCInferenceService/ServerLive",
    "/inference.GRPCInferenceService/ServerReady",
)


class KeyCheck(grpc.aio.ServerInterceptor):
    """Refuses before any message is read. Only probes are open."""

    def __init__(self, access: Access) -> None:
        self._access = access

    async def intercept_service(
        self, continuation: Callable[[Any], Awaitable[Any]], details: Any
    ) -> Any:
        try:
            if details.method not in _OPEN:
                self._access.check_caller(
                    dict(details.invocation_metadata).get("authorization", "")
                )
        except UnauthenticatedError as error:
            refusal = error

            async def refuse(requests: object, context: Context) -> None:
                async with answering("other", context):
                    raise refusal

            return grpc.stream_stream_rpc_method_handler(refuse)
        return await continuation(details)


@asynccontextmanager
async def answering(method: str, context: Context) -> AsyncIterator[None]:
    begin_request(str(dict(context.invocation_metadata() or ()).get("x-request-id", "")))
    outcome = grpc.StatusCode.CANCELLED
    try:
        yield
        outcome = grpc.StatusCode.OK
    except Exception as error:
        if not isinstance(error, EXPECTED):
            if isinstance(error, grpc.aio.InternalError) or context.done():  # the caller has gone
                return
            error = report_bug()
        outcome = status_for(error)
        await context.abort(outcome, str(error))
    finally:
        metrics.REQUESTS.labels(method, outcome.name).inc()
