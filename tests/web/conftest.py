import json
import re
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from benchmarks.browser import chromium, new_page
from benchmarks.processes import ADMIN_TOKEN, served
from playwright.sync_api import expect
from tests.service.zips import model_files, zipped
from tests.shared_data import program
from tests.web.visits import API_KEY, FORMULA, MARKUP, button, sign_in


@pytest.fixture(scope="session")
def keyed_service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    with served(folder, api_keys=API_KEY, allowed_sources="127.0.0.1") as running:
        yield running


@pytest.fixture(scope="session")
def api(keyed_service):
    headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    with httpx.Client(base_url=keyed_service.url, headers=headers, timeout=120) as client:
        yield client


@pytest.fixture(scope="session")
def shipped_model(api):
    return next(model for model in api.get("/v1/models").json()["models"] if model["is_default"])


@pytest.fixture
def odd_model(api, shipped_model):
    """Shipped weights, with markup for `pedestrian`, a formula for `car`, and another score."""
    names = {"pedestrian": MARKUP, "car": FORMULA}
    classes = [names.get(name, name) for name in shipped_model["classes"]]
    upload = zipped(model_files(name="odd", classes=classes, min_score=0.17))
    model = api.post("/v1/admin/models", content=upload).raise_for_status().json()
    yield model
    api.delete("/v1/admin/models/{name}/{version}".format(**model))


@pytest.fixture(scope="module")  # while it lasts, no other test could run an event loop
def browser():
    with chromium(program("chromium")) as launched:
        yield launched


@pytest.fixture
def refusals():
    """The statuses that a test provokes. Chromium logs each as a console error."""
    return [401]  # how the page learns that it needs a key


@contextmanager
def watched_page(browser, origin, refusals, **options):
    """Any other console error, or outside request, fails the test."""
    page = new_page(browser, permissions=["clipboard-read", "clipboard-write"], **options)
    errors, urls = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("request", lambda request: urls.append(request.url))
    yield page
    cookies = [] if page.is_closed() else page.context.cookies()
    page.close()

    statuses = [re.sub(r"^Failed to load .* status of (\d+) .*", r"\1", text) for text in errors]
    assert statuses == [str(status) for status in refusals]
    assert [url for url in urls if not url.startswith(f"{origin}/")] == []
    assert [url for url in urls if API_KEY in url or ADMIN_TOKEN in url] == []
    assert cookies == []


@pytest.fixture
def visitor(browser, keyed_service, refusals):
    """The page before signing in."""
    with watched_page(browser, keyed_service.url, refusals) as page:
        page.goto(keyed_service.url)
        yield page


@pytest.fixture
def visit(browser, keyed_service):
    """Opens a view, already signed in. `refusals` are the statuses that the test provokes."""
    with ExitStack() as stack:

        def open_view(view, refusals=(), origin=keyed_service.url, **options):
            page = stack.enter_context(watched_page(browser, origin, refusals, **options))
            secrets = {"admin": ADMIN_TOKEN} if view.startswith("training") else {"key": API_KEY}
            page.add_init_script(f"sessionStorage.skyspot = {json.dumps(json.dumps(secrets))}")
            page.goto(f"{origin}/#{view}")
            return page

        yield open_view


@pytest.fixture
def page(visitor):
    sign_in(visitor, "API key", API_KEY)
    expect(button(visitor, "Choose photos")).to_be_visible()
    return visitor
