import io
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from tests import street as drawn_street

from skyspot.pipeline.json_form import from_json
from skyspot.schemas import Problem, Result


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def detect(http, content, **parameters):
    response = http.post("/v1/detect", content=content, params=parameters)
    assert response.status_code == 200, response.text
    return response


def assert_problem(response, status, cause):
    assert response.headers["content-type"] == "application/problem+json"
    problem = Problem(**response.json())
    assert (response.status_code, problem.status) == (status, status)
    assert cause in problem.detail


def test_the_answer_is_the_detectors_and_fits_the_schema(http, street, detector):
    answer = detect(http, street).json()
    result, local = Result(**answer), detector.detect(street).detections

    assert answer.keys() == Result.model_fields.keys()
    assert {"car", "pedestrian"} <= {detection.label for detection in result.detections}
    assert (result.image.width, result.image.height, result.truncated) == (960, 540, False)
    assert {"queue", "decode", "infer"} <= result.timing_ms.keys()
    np.testing.assert_allclose(from_json(answer).detections.xyxy, local.xyxy, atol=0.06)


def test_the_body_may_have_any_content_type_or_be_a_form(http, street):
    expected = detect(http, street).json()["detections"]
    for media_type in ("application/x-www-form-urlencoded", "application/json", "image/png"):
        response = http.post("/v1/detect", content=street, headers={"content-type": media_type})
        assert response.json()["detections"] == expected
    assert http.post("/v1/detect", files={"file": street}).json()["detections"] == expected
    assert_problem(http.post("/v1/detect", files={"photo": street}), 422, "named `file`")


def test_parameters(http, street):
    usual = detect(http, street, size="auto").json()["detections"]
    assert len(detect(http, street, min_score=0.05).json()["detections"]) > len(usual)
    assert len(detect(http, street, size=160).json()["detections"]) < len(usual)
    for classes in ("car,pedestrian", ["car", "pedestrian"]):
        labels = {d["label"] for d in detect(http, street, classes=classes).json()["detections"]}
        assert labels == {"car", "pedestrian"}
    cut = detect(http, street, max_detections=2).json()
    assert (cut["detections"], cut["truncated"]) == (usual[:2], True)


def test_each_listed_model_is_served_by_name_and_by_version(http, street):
    models = http.get("/v1/models").json()["models"]
    assert [model["name"] for model in models if model["is_default"]] == ["skyspot-n"]
    by_name = {model["name"]: model for model in reversed(models)}  # a name means its first
    for reference, model in (by_name | {f"{m['name']}:{m['version']}": m for m in models}).items():
        answer = detect(http, street, model=reference).json()
        assert answer["model"] == {"name": model["name"], "version": model["version"]}
        assert "car" in {detection["label"] for detection in answer["detections"]}


def test_boxes_are_in_pixels_of_the_upright_photo(http, street):
    photo, exif = Image.open(io.BytesIO(street)), Image.Exif()
    exif[0x0112] = 6
    sideways = encoded(photo.transpose(Image.Transpose.ROTATE_90), exif=exif, compress_level=0)
    plain, turned = (detect(http, content).json() for content in (street, sideways))
    assert (turned["image"], turned["detections"]) == (plain["image"], plain["detections"])


def test_positions_come_from_the_tags_and_the_caller_overrides_them(http):
    photo = drawn_street.tagged_jpeg(size_wh=drawn_street.SIZE_WH)
    vehicles = {"classes": "car,van,truck"}
    tagged = Result(**detect(http, photo, **vehicles).json())
    car = min(tagged.detections, key=lambda d: abs(d.box.x1 - 380) + abs(d.box.y1 - 230))
    # From 40 m up, the axis meets the ground 33.6 m north. This car is 1 m beyond, and 3 m left.
    assert (car.position.lat, car.position.lon) == pytest.approx((46.842711, -91.99384), abs=1e-5)
    assert 5 < car.position.error_m < 8

    collection = detect(http, photo, **vehicles, format="geojson", lat=10).json()
    assert collection["pose"] == vars(tagged.pose) | {"lat": 10}
    for feature in collection["features"]:
        assert feature["geometry"]["coordinates"] == pytest.approx([-91.9938, 10], abs=1e-3)


def test_without_a_whole_pose_there_is_no_position_and_a_reason(http, street):
    result = Result(**detect(http, street, lat=1, lon=2).json())
    assert {detection.position for detection in result.detections} == {None}
    assert "height_above_ground_m" in result.no_position_reason


def test_the_jpeg_format_draws_the_boxes(http, street):
    drawn = np.asarray(Image.open(io.BytesIO(detect(http, street, format="jpeg").content)), int)
    change = np.abs(drawn - np.asarray(Image.open(io.BytesIO(street)))).sum(axis=2)
    x1, _, x2, y2 = from_json(detect(http, street).json()).detections.xyxy[0].round().astype(int)
    assert change[min(y2, 539), x1:x2].mean() > 3 * change.mean()


def test_nothing_found_is_a_success(http):
    assert detect(http, encoded(Image.new("RGB", (300, 200), "green"))).json()["detections"] == []


@pytest.mark.parametrize(
    ("parameters", "status", "cause"),
    [
        ({"model": "nope"}, 404, "skyspot-n"),
        ({"model": "sodcnn"}, 404, "skyspot train"),
        ({"classes": "car,unicorn"}, 422, "'unicorn'"),
        ({"min_scor": 0.5}, 422, "'min_scor'"),
        ({"min_score": "high"}, 422, "min_score"),
        ({"min_score": "nan"}, 422, "min_score"),
        ({"size": 5}, 422, "size"),
        ({"lat": 100}, 422, "lat"),
        ({"format": "xml"}, 422, "geojson"),
    ],
)
def test_a_bad_parameter_is_named(http, street, parameters, status, cause):
    assert_problem(http.post("/v1/detect", content=street, params=parameters), status, cause)


def test_a_bad_image_is_named_and_the_worker_lives_on(http, service, street):
    worker = service.child("worker")
    for content, status, cause in [
        (b"", 422, "empty"),
        (b"just some text", 415, "not an image"),
        (street[: len(street) // 2], 422, "cut short"),
        (street[:100], 422, "cut short"),
        (encoded(Image.new("1", (15_000, 10_001))), 413, "150 megapixels"),
        (iter([bytes(1 << 20)] * 65), 413, "64 MB"),
    ]:
        assert_problem(http.post("/v1/detect", content=content), status, cause)
    assert detect(http, street).json()["detections"]
    assert service.child("worker") == worker


def test_a_photo_that_lacks_its_last_blocks_is_refused(http, street):
    assert_problem(http.post("/v1/detect", content=street[:-200]), 422, "cut short")


def test_too_large_a_body_is_refused_before_it_is_sent(service):
    with socket.create_connection(("127.0.0.1", service.port), timeout=10) as link:
        link.sendall(
            b"POST /v1/detect HTTP/1.1\r\nHost: localhost\r\nContent-Length: 70000000\r\n\r\n"
        )
        assert link.recv(4096).startswith(b"HTTP/1.1 413")


def test_callers_at_once_get_their_own_answers(http):
    widths = list(range(100, 116))
    photos = [encoded(Image.new("RGB", (width, 60))) for width in widths]
    with ThreadPoolExecutor(16) as threads:
        answers = threads.map(lambda photo: detect(http, photo).json(), photos)
    assert [answer["image"]["width"] for answer in answers] == widths


def test_the_docs_page_needs_nothing_from_outside(http):
    page = http.get("/docs").text
    assert "://" not in page
    for asset in re.findall(r'(?:src|href)="([^"]+)"', page):
        assert http.get(asset).is_success
    assert "/v1/detect" in json.loads(http.get("/openapi.json").text)["paths"]
