"""What every request passes through: its id, who may send it, and how it ended."""

import re

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skyspot.errors import EXPECTED, ForbiddenError
from skyspot.gateway.rest.bodies import bounding_json
from skyspot.gateway.rest.errors import problem_for
from skyspot.system import metrics
from skyspot.system.access import Access
from skyspot.system.logs import log
from skyspot.system.requests import begin_request, report_bug

# Probes, and the files of the page and of /docs, which a browser fetches before it has a key.
_OPEN = re.compile(
    r"/(healthz|readyz|v2/health/(live|ready)|docs|openapi\.json|(web|static-offline-docs)/.*)?"
)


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
                report = log.warning if message["status"] in (500, 504) else log.debug
                report("request answered", route=route, status=message["status"])
            await send(message)

        try:
            self._check(scope["method"], scope["path"], headers)
            timeout_s = scope["app"].state.service.settings.upload_timeout_s
            await self._app(scope, bounding_json(scope, receive, timeout_s), send_marked)
        except ClientDisconnect:
            pass
        except Exception as error:
            told = error if isinstance(error, EXPECTED) else report_bug()
            if not has_answered:
                await problem_for(told, scope["path"])(scope, receive, send_marked)

    def _check(self, method: str, path: str, headers: Headers) -> None:
        host = headers.get("host", "localhost")
        self._access.check_host(host)
        if method in ("GET", "HEAD") and _OPEN.fullmatch(path):
            return
        if not self._access.needs_key:
            _check_not_from_another_site(host, headers)
        authorization = headers.get("authorization", "")
        if path.startswith("/v1/admin"):
            self._access.check_admin(authorization)
        else:
            self._access.check_caller(authorization)


def _check_not_from_another_site(host: str, headers: Headers) -> None:
    """With no keys, only being on this machine is checked, and any web page's visitor is."""
    is_foreign = headers.get("origin", host).rpartition("://")[2] != host
    is_embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if is_foreign or is_embedded:
        raise ForbiddenError("Pages of other sites may not call skyspot.")
