import io
from itertools import combinations

import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pydantic import ValidationError
from tests.web.visits import stage_pixels

from skyspot.gateway.rest.page import page_headers
from skyspot.system.settings import Settings
from skyspot_model.imaging.drawing import class_colour

READINGS = [
    ("lat", "", None),
    ("lon", "91.99° W", -91.99),
    ("lon", "w 91,99", -91.99),
    ("lon", "\N{MINUS SIGN}91.99", -91.99),
    ("lat", "46°50'24\"N", 46.84),
    ("lat", "46 50.4 S", -46.84),
    ("lat", "-0° 30'", -0.5),
    ("height_above_ground_m", "40,5", 40.5),
    ("height_above_ground_m", "100 ft", 30.48),
    ("pitch_deg", "-45°", -45),
    *(("lat", text, "refused") for text in ("468", "46 W", "-46 S", "46 61", "46, 50", "1e1")),
    ("lat", "46.8, -91.9", "refused"),
    ("height_above_ground_m", "1,200", "refused"),
    ("yaw_deg", "90 W", "refused"),
]


def test_pose_fields_are_understood_or_refused(visit):
    readings = visit("photos").evaluate(
        """async (cases) => {
          const { parsePoseField } = await import("./web/pose/parse.js");
          return cases.map(([name, text]) => {
            try {
              return [name, text, parsePoseField(name, text)];
            } catch (error) {
              return [name, text, error instanceof RangeError && "refused"];
            }
          });
        }""",
        [list(case) for case in READINGS],
    )
    assert [tuple(reading) for reading in readings] == READINGS


def test_the_first_ten_classes_have_colours_that_are_far_apart():
    colours = np.float32([[class_colour(class_id) for class_id in range(10)]]) / 255
    in_lab = cv2.cvtColor(colours, cv2.COLOR_RGB2Lab)[0]
    assert min(np.linalg.norm(a - b) for a, b in combinations(in_lab, 2)) > 30


def test_only_the_operators_tile_server_is_allowed():
    settings = Settings(map_tiles="https://tiles.example.org:8/a/{z}/{x}/{y}.png?key=k")
    policy = page_headers(settings.map_tiles)["Content-Security-Policy"]
    assert "img-src 'self' https://tiles.example.org:8" in policy.split("; ")
    for url in ("https://tiles.example.org/1.png", "https://a;script-src */{z}/{x}/{y}"):
        with pytest.raises(ValidationError):
            Settings(map_tiles=url)


def test_a_map_asks_for_the_tile_of_its_place_and_falls_back_on_a_coarser_one(visit):
    refusals, asked = [], []
    Image.new("RGB", (256, 256), (10, 200, 30)).save(tile := io.BytesIO(), "PNG")
    shaded_green = (16, 102, 33)

    def serve(route):
        asked.append(name := route.request.url.partition("/tiles/")[2])
        if name.startswith("19/"):
            refusals.append(404)
            return route.fulfill(status=404)
        return route.fulfill(body=tile.getvalue())

    page = visit("photos", refusals)
    page.route(
        "**/v1/map", lambda r: r.fulfill(json={"tiles": "tiles/{z}/{x}/{y}", "attribution": "© us"})
    )
    page.route("**/tiles/**", serve)
    page.evaluate(
        """async () => {
          const { MapView } = await import("./web/map/map-view.js");
          const map = new MapView("Map", {});
          Object.assign(map.node.style, { width: "200px", height: "200px" });
          document.body.append(map.node);
          map.frame([[139.7006793, 35.6590699]]);
        }"""
    )
    expect(page.locator(".credit")).to_have_text("© us")
    while np.abs(stage_pixels(page, ".map canvas") - shaded_green).max() > 2:
        assert len(asked) < 30
    assert "18/232798/103246" in asked  # the worked example in OpenStreetMap's wiki
