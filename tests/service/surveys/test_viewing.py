"""What a viewer of a stored survey asks for, and changes."""

import io
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from benchmarks.processes import wait_until
from PIL import Image
from tests import street
from tests.service.surveys.ground import write_street

from skyspot.schemas import SurveyOverview
from skyspot.store.index import announce_change


@pytest.fixture
def survey(http):
    """Its path."""
    path = "/v1/surveys/" + http.post("/v1/surveys?size=640&classes=car").json()["id"]
    yield path
    http.delete(path)


def settled(http, survey):
    """Its objects, by id."""
    wait_until(lambda: http.get(survey).json()["state"] == "done", 120, 0.1)
    return {each["id"]: each for each in http.get(f"{survey}/objects").json()["objects"]}


def add(http, survey, content, name, **options):
    return http.post(f"{survey}/photos", params={"name": name, **options}, content=content)


def pixels(response):
    return np.array(Image.open(io.BytesIO(response.raise_for_status().content)), int)


def test_tiles_and_close_ups_show_photos_and_geotiffs_alike(http, survey, tmp_path):
    add(http, survey, street.jpeg(), "a/b.jpg")
    add(http, survey, write_street(tmp_path / "c.tif", (-33.9, 151.2)).read_bytes(), "c.tif")
    objects, truth = settled(http, survey), street.pixels()
    for name in ("a/b.jpg", "c.tif"):
        tile = {"name": name, "level": 0, "column": 1, "row": 0}
        shown = pixels(http.get(f"{survey}/tile", params=tile))
        assert np.abs(shown - truth[:512, 512:]).mean() < 5
        whole = http.get(f"{survey}/tile", params=tile | {"level": 1, "column": 0})
        assert pixels(whole).shape == (270, 480, 3)
        assert http.get(f"{survey}/tile", params=tile | {"column": 2}).status_code == 404
        near = http.get(f"{survey}/close-up", params={"name": name, "box": [95, 195, 105, 205]})
        assert np.abs(pixels(near) - truth[180:220, 80:120]).mean() < 5

    overview = SurveyOverview(**http.get(f"{survey}/overview").json())
    assert [(row[0], overview.files[row[-1][0]]) for row in overview.objects] == [
        (each["id"], each["file"]) for each in objects.values()
    ]
    for result in http.get(f"{survey}/results").json():
        found = [objects[detection["object_id"]] for detection in result["detections"]]
        assert [each["box"] for each in found] == [d["box"] for d in result["detections"]]


def test_a_review_outlasts_every_change_until_its_last_photo_goes(http, survey):
    add(http, survey, street.jpeg(), "a.jpg")
    *_, rejected, faintest = settled(http, survey).values()
    assert faintest["lat"] is None
    reviews = {
        str(faintest["id"]): {"review": "accepted", "note": "waving"},
        str(rejected["id"]): {"review": "rejected", "note": ""},
    }
    for object_id, review in reviews.items():
        http.put(f"{survey}/objects/{object_id}/review", json=review).raise_for_status()

    change = {"names": ["a.jpg"], "pose": street.POSE | {"hfov_deg": 74}}
    assert http.patch(f"{survey}/photos", json=change | {"pose": {"lat": 468}}).status_code == 422
    http.patch(f"{survey}/photos", json=change).raise_for_status()
    placed = settled(http, survey)[faintest["id"]]
    assert placed["lat"] == pytest.approx(street.POSE["lat"], abs=0.001)
    assert http.get(f"{survey}/reviews").json() == reviews

    info = http.patch(survey, json={"min_score": 1, "lat": 10, "name": "none found"}).json()
    assert (info["name"], info["parameters"]["size"]) == ("none found", 640)
    assert settled(http, survey) == {placed["id"]: placed}
    http.patch(survey, json={"min_score": None})
    objects = settled(http, survey)
    assert objects[placed["id"]]["lat"] == pytest.approx(10, abs=0.001)
    assert http.get(f"{survey}/reviews").json() == reviews
    assert len(objects) == len(http.get(f"{survey}/results").json()[0]["detections"])

    http.delete(f"{survey}/photos/a.jpg").raise_for_status()
    assert settled(http, survey) == {} and http.get(f"{survey}/results").json() == []


def test_a_taken_name_is_numbered_once_and_results_are_the_aligned_ones(http, survey, service):
    first = street.tagged_jpeg(size_wh=street.SIZE_WH)
    names = [
        add(http, survey, content, "a.jpg", rename=True).json()["name"]
        for content in (first, first + b"\0", first + b"\0", first)
    ]
    assert names == ["a.jpg", "a (2).jpg", "a (2).jpg", "a.jpg"]
    objects = settled(http, survey)
    [result] = http.get(f"{survey}/results?name=a.jpg").json()
    for detection in result["detections"]:
        found = objects[detection["object_id"]]
        assert detection["position"]["lat"] == pytest.approx(found["lat"], abs=1e-5)
        assert detection["position"]["error_m"] == pytest.approx(found["error_m"], rel=0.1)

    # As a survey was stored before there were these routes.
    folder = service.folder / "data/surveys" / survey.rpartition("/")[2]
    overview = http.get(f"{survey}/overview").json()
    with closing(sqlite3.connect(folder / "index.sqlite")) as db:
        tables = "aligned", "poses", "cutouts", "changed_record", "held", "overview", "revision"
        drops = "".join(f"DROP TABLE {table};" for table in tables)
        db.executescript(f"BEGIN; {drops} PRAGMA user_version = 0; COMMIT;")
    announce_change(folder)
    assert settled(http, survey) == objects and http.get(f"{survey}/overview").json() == overview

    http.delete(f"{survey}/photos/a (2).jpg")
    assert len(settled(http, survey)) == len(objects)
    assert len(list((folder / "files").iterdir())) == 1
