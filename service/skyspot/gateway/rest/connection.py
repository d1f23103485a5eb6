"""The limits on an HTTP connection itself, which apply before any route sees a request."""

import asyncio
from typing import Any

from starlette.responses import Response
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from skyspot.errors import OverloadedError, SlowUploadError
from skyspot.gateway.rest.errors import problem, problem_for
from skyspot.system import metrics
from skyspot.system.settings import Settings

MAX_HEAD_BYTES = 64 << 10
_LINGER_S = 2
_LIVENESS_PROBES = b"GET /healthz ", b"GET /v2/health/live "


class Connection(HttpToolsProtocol):
    """uvicorn's own would wait for ever for a request's headers, or for a refused body's end."""

    def __init__(self, settings: Settings, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._settings = settings
        self._is_excess = len(self.connections) >= settings.max_connections
        self._is_refused = False
        self._awaits_head = True
        self._head_bytes = 0
        """Of headers or trailers that are not complete yet."""
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return
        # A gateway that is full is still alive, and must not be restarted for failing its probe.
        if self._is_excess and not data.startswith(_LIVENESS_PROBES):
            detail = "This gateway has too many connections. Try again in a second."
            self._refuse(problem_for(OverloadedError(detail)))
            return
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            self._refuse_head()
        elif self.cycle is None or self.cycle.response_complete:
            self._start_timer()

    def on_headers_complete(self) -> None:
        if self._accepts_head():
            self._awaits_head, self._head_bytes = False, 0
            self._stop_timer()
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._is_refused:
            self._head_bytes = 0
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._accepts_head():  # with its trailers
            self._awaits_head, self._head_bytes = True, 0
            self._stop_timer()
            super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        scheme = self.scheme
        detail = f"That is not an HTTP/1.1 request. Use {scheme}:// here, and gRPC on its own port."
        self._refuse(problem(400, "bad-request", detail))

    def _accepts_head(self) -> bool:
        """One read may bring a whole head that is far over the limit."""
        lines = (len(name) + len(b": \r\n") + len(value) for name, value in self.headers)
        if len(self.url) + sum(lines) > MAX_HEAD_BYTES:
            self._refuse_head()
        return not self._is_refused

    def _refuse_head(self) -> None:
        detail = f"The headers are over the limit of {MAX_HEAD_BYTES >> 10} kB. Send fewer."
        self._refuse(problem(431, "headers-too-large", detail))

    def _start_timer(self) -> None:
        if self._timer:
            return
        if self.cycle and self._awaits_head and not self._head_bytes:  # between two requests
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )
        else:
            self._timer = self.loop.call_later(self._settings.upload_timeout_s, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        if self._head_bytes:
            detail = f"The headers took over {self._settings.upload_timeout_s:g} s. Send it again."
            self._refuse(problem_for(SlowUploadError(detail)))
        else:
            self.transport.close()

    def _refuse(self, response: Response) -> None:
        if self._is_refused:
            return
        self._is_refused = True
        if self.cycle and not self.cycle.response_complete:  # two answers must not be mixed
            self.transport.close()
            return
        metrics.REQUESTS.labels("other", response.status_code).inc()
        headers = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers)
        status, body = STATUS_LINE[response.status_code], bytes(response.body)
        self.transport.write(b"%b%bconnection: close\r\n\r\n%b" % (status, headers, body))
        # Closing on a caller who is still sending would reset the link, and lose the answer.
        self._stop_timer()
        self._timer = self.loop.call_later(_LINGER_S, self.transport.close)
