"""The HTTP application."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from skyspot.gateway.rest import (
    datasets,
    detect,
    health,
    jobs,
    open_inference,
    registry,
    stream_views,
    streams,
    surveys,
)
from skyspot.gateway.rest.errors import DOCUMENTED, problem_for
from skyspot.gateway.rest.guard import Guard
from skyspot.gateway.rest.page import add_page
from skyspot.gateway.service import Service


def create_app(service: Service) -> FastAPI:
    app = FastAPIOffline(
        title="skyspot",
        summary="Finds people and vehicles in drone photos and video.",
        version=version("skyspot"),
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        responses=DOCUMENTED,
        exception_handlers=dict.fromkeys((HTTPException, RequestValidationError), _as_problem),
    )
    app.state.service = service
    app.add_middleware(Guard, access=service.access)
    for routes in (
        detect,
        open_inference,
        streams,
        stream_views,
        surveys,
        registry,
        datasets,
        jobs,
        health,
    ):
        app.include_router(routes.router)
    add_page(app, service.settings)
    _document_bearer_keys(app)
    return app


async def _as_problem(request: Request, error: Exception) -> Response:
    return problem_for(error, request.scope["path"])


def _document_bearer_keys(app: FastAPI) -> None:
    """`Guard` checks them before any route is reached, so FastAPI does not know of them."""
    generate = app.openapi

    def with_keys() -> dict[str, Any]:
        schema = generate()
        schema["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        return schema | {"security": [{"key": []}, {}]}

    app.openapi = with_keys  # type: ignore[method-assign]
