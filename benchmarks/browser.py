"""Drives the web page in real Chromium, for the benchmark and the tests."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000


@contextmanager
def chromium(executable):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # With no GPU, Chromium would otherwise emulate one, which is slower than drawing without.
        yield playwright.chromium.launch(executable_path=executable, args=["--disable-gpu"])


def new_page(browser, **options):
    options = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"} | options
    page = browser.new_page(**options)
    page.set_default_timeout(PATIENCE_MS)
    return page


def choose_files(page, button, files):
    """Paths, or pairs of a name and its bytes."""
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(
        [
            {"name": file[0], "buffer": file[1], "mimeType": "application/octet-stream"}
            if isinstance(file, tuple)
            else file
            for file in files
        ]
    )


def wait_for_photo(page):
    """Until the chosen photo is on the screen, with its boxes."""
    expect(page.locator(".photo .stage:not([aria-busy]) .tools")).to_be_visible()
