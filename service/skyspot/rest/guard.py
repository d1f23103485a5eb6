"""What every request passes through: its id, who may send it, and how it ended."""

import re

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skyspot import metrics
from skyspot.core.access import Access, is_loopback
from skyspot.core.requests import begin_request, report_bug
from skyspot.errors import EXPECTED, ForbiddenError
from skyspot.rest.problems import problem_for


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        request_id = begin_request(headers.get("x-request-id", ""))
        has_answered = False

        async def send_marked(message: Message) -> None:
            nonlocal has_answered
            if message["type"] == "http.response.start":
                has_answered = True
                added = [
                    (b"x-request-id", request_id.encode()),
                    (b"x-content-type-options", b"nosniff"),
                ]
                message["headers"] = [*message["headers"], *added]
                route = getattr(scope.get("route"), "name", "other")
                metrics.REQUESTS.labels(route, message["status"]).inc()
            await send(message)

        try:
            self._check(scope["path"], headers)
            await self._app(scope, receive, send_marked)
        except ClientDisconnect:
            pass
        except Exception as error:
            told = error if isinstance(error, EXPECTED) else report_bug()
            if not has_answered:
                await problem_for(told)(scope, receive, send_marked)

    def _check(self, path: str, headers: Headers) -> None:
        if not self._access.needs_key:
            _check_not_from_another_site(path, headers)
        authorization = headers.get("authorization", "")
        if path.startswith("/v1/admin"):
            self._access.check_admin(authorization)
        elif path.startswith(("/v1", "/metrics")):
            self._access.check_caller(authorization)


def _check_not_from_another_site(path: str, headers: Headers) -> None:
    """With no keys, only being on this machine is checked, and any web page's visitor is."""
    host = headers.get("host", "localhost")
    if not is_loopback(re.sub(r":\d*$", "", host).strip("[]")):
        raise ForbiddenError("Call skyspot as localhost, or set SKYSPOT_API_KEYS to use any name.")
    is_foreign = headers.get("origin", host).rpartition("://")[2] != host
    is_embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if path.startswith("/v1") and (is_foreign or is_embedded):
        raise ForbiddenError("Pages of other sites may not call skyspot.")
