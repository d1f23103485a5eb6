"""The web page and its assets. They need no key: the page asks its visitor for one."""

from pathlib import Path
from urllib.parse import urlsplit

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skyspot.system.settings import Settings

_FOLDER = Path(__file__).parents[1] / "web"
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # no string can become markup
    "trusted-types 'none'",
)


def page_headers(map_tiles: str | None) -> dict[str, str]:
    tile_server = " {0.scheme}://{0.netloc}".format(urlsplit(map_tiles)) if map_tiles else ""
    return {
        "Content-Security-Policy": "; ".join((*_POLICY, f"img-src 'self'{tile_server}")),
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",  # or an upgrade could mix old modules with new
    }


class _Assets(StaticFiles):
    def __init__(self, headers: dict[str, str]) -> None:
        super().__init__(directory=_FOLDER)
        self._headers = headers

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(self._headers)
        return response


def add_page(app: FastAPI, settings: Settings) -> None:
    headers = page_headers(settings.map_tiles)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_FOLDER / "index.html", headers=headers)

    @app.get("/v1/map", tags=["surveys"])
    async def get_map() -> dict[str, str | None]:
        """The URL of the tiles under the page's maps, if there are any, and whom to credit."""
        return {"tiles": settings.map_tiles, "attribution": settings.map_attribution}

    app.mount("/web", _Assets(headers), name="asset")
