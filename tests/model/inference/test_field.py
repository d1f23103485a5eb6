"""The default model off the streets, and in thermal."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from tests.shared_data import data_path

from skyspot.pipeline.frame import Frame
from skyspot.pipeline.query import Query
from skyspot.pipeline.steps import detect_and_locate
from skyspot_model.boxes import centres, ious
from skyspot_model.geo.pose import Pose
from skyspot_model.imaging.decoding import read_image
from skyspot_model.imaging.palettes import greyed, without_palette
from skyspot_model.inference.options import DetectOptions

PEOPLE = DetectOptions(classes=("person",))
ZOOMED_THERMAL = "photos/H20N_DJI_0006_R.JPG"
ITS_PEOPLE = [(576, 208), (568, 338)]


def count_near(found, places, reach_px=20):
    return (np.abs(centres(found.xyxy)[:, None] - places).max(axis=2) < reach_px).any(axis=0).sum()


def test_a_tagged_thermal_photo_has_both_people_and_nothing_on_its_caption(detector):
    prediction = detector.detect(data_path(ZOOMED_THERMAL).read_bytes())
    assert prediction.spectrum == "thermal"
    assert count_near(prediction.detections, ITS_PEOPLE) == 2
    assert not ious(prediction.detections.xyxy, np.float32([20, 10, 280, 100])).any()
    assert len(prediction.detections) <= 5


@pytest.mark.parametrize(
    "paint",
    [
        lambda pixels: pixels,
        without_palette,
        lambda pixels: 255 - without_palette(pixels),
        lambda pixels: cv2.applyColorMap(without_palette(pixels), cv2.COLORMAP_JET)[..., ::-1],
    ],
    ids=["ironbow", "white-hot", "black-hot", "rainbow"],
)
def test_thermal_is_known_without_tags_in_any_palette(detector, paint):
    pixels = np.ascontiguousarray(paint(read_image(data_path(ZOOMED_THERMAL))))
    prediction = detector.detect(pixels, DetectOptions(classes=("person",), min_score=0.1))
    assert prediction.spectrum == "thermal"
    assert count_near(prediction.detections, ITS_PEOPLE) == 2


def test_a_grey_photo_by_daylight_is_not_thermal(detector):
    photo = read_image(data_path("VisDrone2019-DET-val/images/0000194_00399_d_0000121.jpg"))
    assert detector.detect(greyed(photo)).spectrum == "visible"


@pytest.mark.parametrize(("name", "place"), [("DJI_0031", (1872, 420)), ("DJI_0032", (1808, 1212))])
def test_a_lakeside_park_has_a_cyclist_and_no_person_of_rock(detector, name, place):
    found = detector.detect(data_path(f"photos/{name}.JPG").read_bytes(), PEOPLE).detections
    assert len(found) > 0
    assert np.abs(centres(found.xyxy) - place).max() < 130


def test_a_caption_on_open_ground_is_no_object(detector):
    ground = read_image(data_path("flight/DJI_0018.JPG"))[:1080, :1920].copy()
    for row, text in enumerate(["2026-03-24 17:37:59", "22.596196N 114.007268E 90.337m"]):
        cv2.putText(ground, text, (30, 50 + 45 * row), cv2.FONT_HERSHEY_SIMPLEX, 1, (255,) * 3, 2)
    found = detector.detect(ground).detections
    assert not ious(found.xyxy, np.float32([0, 0, 700, 120])).any()


@pytest.mark.parametrize("is_limited", [False, True])
def test_a_height_that_is_too_low_hides_nobody_silently(detector, is_limited, monkeypatch):
    if is_limited:  # as the cards of 0.1.0 are
        scales = replace(detector.card.scales, finest_m_per_px=0.03)
        monkeypatch.setattr(detector, "card", replace(detector.card, scales=scales))
    frame = Frame(image=data_path("4k/00003.jpg").read_bytes(), size_wh=(3840, 2160))
    pose = Pose(
        lat=37.4, lon=126.6, height_above_ground_m=30, yaw_deg=0, pitch_deg=-90, hfov_deg=72
    )
    result = detect_and_locate(detector, frame, Query(options=PEOPLE, pose=pose))
    assert any("less than its full size" in text for text in result.warnings) == is_limited
    assert is_limited or len(result.detections) > 10


@pytest.mark.parametrize("min_score", [0.02, 0.2, 0.5])
def test_a_score_does_not_depend_on_the_threshold(detector, min_score):
    photo = read_image(data_path("flight/DJI_0031.JPG"))[:600, 700:1500]
    everything = detector.detect(photo, DetectOptions(min_score=0.005)).detections
    found = detector.detect(photo, DetectOptions(min_score=min_score)).detections
    assert len(found) >= 3
    np.testing.assert_allclose(found.score, everything.score[everything.score >= min_score], 1e-3)
