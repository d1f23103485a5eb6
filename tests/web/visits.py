"""What the tests do on the page, and see there."""

import base64
import io
from pathlib import Path

import numpy as np
from PIL import Image

API_KEY = "key-for-the-page"
MARKUP = "<img src=x onerror=alert(1)>"
FORMULA = '=1+1 "car"'
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sign_in(page, label, secret):
    page.get_by_label(label).fill(secret)
    page.keyboard.press("Enter")


def open_section(page, name):
    page.get_by_role("link", name=name).click()


def named_download(page, name, within=None):
    """Its file name and its content."""
    with page.expect_download() as download:
        button(within or page, name).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def downloaded(page, name, within=None):
    return named_download(page, name, within)[1]


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def warns_on_leaving(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def copied(page, name):
    page.evaluate("navigator.clipboard.writeText('')")
    button(page, name).click()
    return page.evaluate("navigator.clipboard.readText()")


def figure(page, name):
    """The value under this name."""
    return page.locator("dl > div", has=page.get_by_text(name, exact=True)).locator("dd")


def stage_pixels(page, canvas=".stage canvas"):
    url = page.locator(canvas).evaluate(
        """async (canvas) => {
          for (const _ of "12") await new Promise(requestAnimationFrame);
          return canvas.toDataURL();
        }"""
    )
    picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
    return np.array(picture.convert("RGB")).astype(int)


def on_stage(pixels, size, box):
    """Where a box of an image that fits the stage should be."""
    stage_wh, image_wh = np.array(pixels.shape[1::-1]), np.array([size["width"], size["height"]])
    scale = (stage_wh / image_wh).min()
    corners = np.array([[box["x1"], box["y1"]], [box["x2"], box["y2"]]])
    return (corners * scale + (stage_wh - image_wh * scale) / 2).round().astype(int).ravel()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def too_small_for_a_finger(page):
    return page.locator("button, select, nav a, .field input, .check").evaluate_all(
        """(controls) => controls
          .filter((one) => one.offsetParent && Math.min(one.offsetWidth, one.offsetHeight) < 44)
          .map((one) => one.outerHTML)"""
    )
