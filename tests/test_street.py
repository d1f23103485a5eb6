"""Most tests lean on the drawn street, so a model that stops seeing it should fail here first."""

import pytest
from tests import street as drawn_street


def test_the_default_model_finds_every_car_and_person(detector, street):
    found = detector.detect(street).detections
    labels = [detector.card.classes[class_id] for class_id in found.class_id]
    truth = drawn_street.truth()
    assert sorted(labels) == sorted(label for label, _ in truth)
    for label, xyxy in truth:
        nearest = abs(found.xyxy - xyxy).sum(axis=1).argmin()
        assert labels[nearest] == label
        assert found.xyxy[nearest] == pytest.approx(xyxy, abs=6)


def test_the_tagged_photo_has_a_whole_pose(http, tagged_street):
    result = http.post("/v1/detect", content=tagged_street).json()
    assert result["pose"] == pytest.approx(drawn_street.POSE | {"hfov_deg": 49.4}, abs=0.1)
    assert {"car", "pedestrian"} == {detection["label"] for detection in result["detections"]}
    assert all(detection["position"] for detection in result["detections"])
