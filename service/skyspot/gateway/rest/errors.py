"""Errors as RFC 9457 problems, or under /v2 as the Open Inference Protocol has them."""

from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from skyspot import errors
from skyspot.schemas import Problem
from skyspot_model import ImageTooLargeError, InputError, UnsupportedImageError

MEDIA_TYPE = "application/problem+json"
V2_PREFIX = "/v2"

_STATUS: dict[type, int] = {
    InputError: 422,
    UnsupportedImageError: 415,
    ImageTooLargeError: 413,
    errors.UnauthenticatedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.SlowUploadError: 408,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.OverloadedError: 429,
    errors.ServiceError: 500,
    errors.UnavailableError: 503,
    errors.DeadlineError: 504,
    errors.DiskFullError: 507,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


class InferenceError(BaseModel):
    error: str


def _documented(
    description: str, media_type: str, model: type[BaseModel]
) -> dict[int | str, dict[str, Any]]:
    content = {media_type: {"schema": model.model_json_schema()}}
    return {
        statuses: {"description": description, "content": content} for statuses in ("4XX", "5XX")
    }


DOCUMENTED = _documented(
    "A problem, whose `detail` names the cause and the remedy.", MEDIA_TYPE, Problem
)
DOCUMENTED_FOR_V2 = _documented(
    "`error` names the cause and the remedy.", "application/json", InferenceError
)


def problem_for(error: Exception, path: str = "") -> JSONResponse:
    status, code, detail, headers = _told(error)
    if not f"{path}/".startswith(f"{V2_PREFIX}/"):
        return problem(status, code, detail, headers)
    content = InferenceError(error=_encodable(detail))
    return JSONResponse(content.model_dump(), 400 if status == 422 else status, headers)


def _told(error: Exception) -> tuple[int, str, str, dict[str, str] | None]:
    if isinstance(error, HTTPException) and isinstance(error.__cause__, errors.ServiceError):
        error = error.__cause__  # FastAPI wraps what is raised while it reads a body
    if isinstance(error, HTTPException):
        code = HTTPStatus(error.status_code).name.lower().replace("_", "-")
        detail = f"{error.detail}. The routes are listed at /docs."
        return error.status_code, code, detail, dict(error.headers or {})
    if isinstance(error, RequestValidationError):
        error = InputError(" ".join(map(_describe, error.errors())))
    status = next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS)
    return status, errors.code_of(type(error)), str(error), _HEADERS.get(status)


def _encodable(detail: str) -> str:
    """A caller's text may hold lone surrogates."""
    return detail.encode(errors="replace").decode()


def _describe(fault: dict[str, Any]) -> str:
    """Never with the value, which may be a URL with a password."""
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "body")
    if fault["type"] == "extra_forbidden":
        return f"{name!r} is not a parameter of this route. They are listed at /docs."
    return f"{name}: {fault['msg']}."


def problem(
    status: int, code: str, detail: str, headers: dict[str, str] | None = None
) -> JSONResponse:
    title = code.replace("-", " ").capitalize()
    detail = _encodable(detail)
    content = Problem(type=f"urn:skyspot:{code}", title=title, status=status, detail=detail)
    return JSONResponse(content.model_dump(), status, headers, MEDIA_TYPE)
