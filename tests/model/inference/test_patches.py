from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from tests.shared_data import data_path

from skyspot_model.artifacts.settings import PatchSettings
from skyspot_model.boxes import as_boxes, ious
from skyspot_model.imaging.decoding import read_image
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.patches import packed, patches_about
from skyspot_model.inference.plan import View

SETTINGS = PatchSettings()
SIZE_WH = (1500, 1100)
VIEW = View(1, SIZE_WH)
PIXELS = np.random.default_rng(0).integers(256, size=(*SIZE_WH[::-1], 3), dtype=np.uint8)


def cut(pixels, box):
    left, top, right, bottom = np.maximum(box, 0)
    return pixels[top:bottom, left:right]


@st.composite
def boxes(draw):
    width, height = (draw(st.integers(4, SETTINGS.max_length_px)) for _ in "wh")
    x, y = draw(st.integers(0, SIZE_WH[0] - width)), draw(st.integers(0, SIZE_WH[1] - height))
    return x, y, x + width, y + height


@given(st.lists(boxes(), max_size=40))
def test_every_box_is_whole_on_a_sheet_and_comes_back_to_its_place(wanted):
    placed = set()
    for sheet in packed(patches_about(as_boxes(wanted), VIEW, SETTINGS), VIEW, SETTINGS):
        shown, found = sheet.cut_from(PIXELS), []
        for patch, x, y in sheet.patches:
            shift = np.tile([x - patch.across.start, y - patch.down.start], 2)
            for box in wanted:
                if np.array_equal(cut(shown, box + shift), cut(PIXELS, box)):
                    found.append(box + shift)
        candidates = Candidates(as_boxes(found), np.ones((len(found), 1), np.float32))
        placed |= set(map(tuple, sheet.placed(candidates, SIZE_WH, slack_px=0).xyxy.tolist()))
    assert placed == set(wanted)


def pixels_run(detector, image, monkeypatch, **options):
    """The detections, and the pixels that the first pass ran, as a share of the image's."""
    shapes, run = [], detector.runtime.first_pass

    def counted(tiles, *arguments, **keywords):
        shapes.extend(tile.size for tile in tiles)
        return run(tiles, *arguments, **keywords)

    monkeypatch.setattr(detector.runtime, "first_pass", counted)
    found = detector.detect(image, DetectOptions(**options)).detections
    return found, sum(shapes) / image.size


def test_a_park_is_partly_skipped_and_keeps_its_objects(detector, monkeypatch):
    photo = read_image(data_path("photos/DJI_0027.JPG"))
    found, share = pixels_run(detector, photo, monkeypatch)
    whole = Detector(replace(detector.card, scout=None, thermal=None), detector.runtime)
    expected = whole.detect(photo, DetectOptions(min_score=0.45)).detections
    whole.first_pass.close()
    assert share < 0.7
    assert len(expected) >= 3
    assert ious(expected.xyxy[:, None], found.xyxy).max(axis=1).min() > 0.6


def test_bare_ground_needs_no_fine_view(detector, monkeypatch):
    bare = np.full((1400, 2400, 3), (90, 120, 70), np.uint8)
    found, share = pixels_run(detector, bare, monkeypatch)
    assert len(found) == 0
    assert share < 0.4
