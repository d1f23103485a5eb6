"""Trying single photos. A whole flight is in test_review.py."""

import csv
import io
import json
import os
import re
import subprocess
from collections import Counter

import numpy as np
import pytest
from benchmarks.browser import choose_files, wait_for_photo
from PIL import ExifTags, Image
from playwright.sync_api import expect
from tests.service.surveys.ground import write_street
from tests.shared_data import program
from tests.web.visits import (
    API_KEY,
    FORMULA,
    MARKUP,
    button,
    confirm,
    copied,
    downloaded,
    on_stage,
    scrolls_sideways,
    stage_pixels,
)

POSE = {
    "Latitude": "46° 48' N",
    "Longitude": "91.99° W",
    "Height above ground": "40,5",
    "Field of view": "70",
    "Yaw": "0",
    "Pitch": "-90",
}
# What must be done to an upright picture for each EXIF orientation to put it right again.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


@pytest.fixture
def refusals():
    return []


@pytest.fixture
def page(visit, refusals):
    return visit("photos", refusals)


def show(page, name, content):
    choose_files(page, "Choose photos", [(name, content)])
    wait_for_photo(page)


def survey_of(page):
    return "/v1/surveys/" + page.url.partition("#photos/")[2].partition("?")[0]


def objects_of(page, api):
    return api.get(f"{survey_of(page)}/objects").json()["objects"]


def expect_objects(page, count):
    expect(page.locator(".photo .title .hint")).to_have_text(re.compile(f"^{count:,} object"))


def expect_done(page, photos):
    expect(page.locator(".survey-head [role=status]")).to_have_text(photos)


def box_text(found):
    return ", ".join(f"{side:g}" for side in found["box"].values())


def give_pose(page, fields):
    for label, text in fields.items():
        page.get_by_role("dialog").get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_a_photo_is_filtered_stepped_through_and_moved_without_detecting_again(
    page, street, api, shipped_model
):
    show(page, "street.jpg", street)
    found, slider = objects_of(page, api), page.get_by_label("Lowest score")
    assert float(slider.input_value()) == shipped_model["min_score"]
    expect_objects(page, sum(each["score"] >= shipped_model["min_score"] for each in found))

    slider.fill("0.1")
    counts = Counter(name for each in found for name in (each["label"], each["group"]))
    names = [n for group, members in shipped_model["groups"].items() for n in (group, *members)]
    rows = page.get_by_role("group", name="Classes").locator("label")
    expect(rows).to_have_text([f"{name}{counts[name]}" for name in (*names, "bicycle")])
    with_all = stage_pixels(page)
    button(page, "Hide all").click()
    expect(page.get_by_text(f"The filters hide {len(found)} objects")).to_be_visible()
    page.get_by_role("checkbox", name="person").check()
    expect_objects(page, counts["person"])
    assert (stage_pixels(page) != with_all).any()
    expect(page).to_have_url(re.compile("hide=bicycle.*car"))
    page.reload()
    expect_objects(page, counts["person"])
    button(page, "Show all").click()

    panel, canvas = page.get_by_role("region", name="Object"), page.locator(".stage canvas")
    zoom = page.locator(".zoom").inner_text()
    for key, place in [("n", 0), ("n", 1), ("n", 2), ("p", 1)]:
        page.keyboard.press(key)
        expect(panel).to_contain_text(box_text(found[place]))
    expect(page.locator(".zoom")).not_to_have_text(zoom)
    assert copied(page, "Copy the box") == box_text(found[1])
    page.get_by_role("listbox").press("End")
    expect(panel).to_contain_text(box_text(found[-1]))
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_be_in_viewport()

    canvas.press("0")
    canvas.press("Escape")
    assert (stage_pixels(page) == with_all).all()
    slider.fill(f"{(min_score := int(found[4]['score'] * 100) / 100):g}")
    smallest = min(
        (each for each in found if each["score"] >= min_score),
        key=lambda d: (d["box"]["x2"] - d["box"]["x1"]) * (d["box"]["y2"] - d["box"]["y1"]),
    )
    x1, y1, x2, y2 = on_stage(with_all, {"width": 960, "height": 540}, smallest["box"]).tolist()
    canvas.click(position={"x": (x1 + x2) / 2, "y": (y1 + y2) / 2})
    expect(panel).to_contain_text(box_text(smallest))

    page.keyboard.press("b")
    page.mouse.wheel(0, -500)
    expect(page.locator(".zoom")).not_to_have_text(zoom)
    before, place = stage_pixels(page), canvas.bounding_box()
    page.mouse.move(place["x"] + 200, place["y"] + 200)
    page.mouse.down()
    page.mouse.move(place["x"] + 240, place["y"] + 225, steps=2)
    page.mouse.up()
    assert np.abs(stage_pixels(page)[25:, 40:] - before[:-25, :-40]).mean() < 1
    assert api.get(survey_of(page)).json()["revision"]["objects"] == 1


def test_boxes_sit_on_their_objects_in_every_orientation_and_in_a_geotiff(
    visit, street, api, tmp_path
):
    upright, size = Image.open(io.BytesIO(street)), {"width": 960, "height": 540}
    files = {"map.tif": write_street(tmp_path / "map.tif", (-33.9, 151.2)).read_bytes()}
    cases = [*(("JPEG", turn) for turn in range(1, 9)), ("TIFF", 6), ("WEBP", 3), ("PNG", 8)]
    for kind, orientation in cases:
        exif, file = Image.Exif(), io.BytesIO()
        exif[ExifTags.Base.Orientation] = orientation
        stored = upright.transpose(STORED_AS[orientation]) if orientation > 1 else upright.copy()
        quick = {"PNG": {"compress_level": 1}, "TIFF": {}}.get(kind, {"quality": 97, "method": 0})
        stored.save(file, kind, exif=exif, **quick)
        files[f"{orientation}.{kind}"] = file.getvalue()
    survey_id = api.post("/v1/surveys?size=416").json()["id"]
    for name, content in files.items():
        api.post(f"/v1/surveys/{survey_id}/photos", params={"name": name}, content=content)
    page = visit(f"photos/{survey_id}?list=photos")
    expect_done(page, f"{len(files)} photos")
    [result] = api.get(f"{survey_of(page)}/results?name=1.JPEG").json()

    for name in files:
        page.get_by_role("option", name=name).click()
        wait_for_photo(page)
        boxed = stage_pixels(page)
        page.keyboard.press("b")
        bare = stage_pixels(page)
        page.keyboard.press("b")

        whole = {"x1": 0, "y1": 0, "x2": size["width"], "y2": size["height"]}
        left, top, right, bottom = on_stage(bare, size, whole)
        expected = np.array(upright.resize((right - left, bottom - top)))
        assert np.abs(bare[top:bottom, left:right] - expected).mean() < 8, name
        is_drawn = np.pad((boxed != bare).any(axis=2), 4)
        for detection in result["detections"][:3]:
            x1, y1, x2, y2 = on_stage(bare, size, detection["box"]) + 4
            for x, y in [(x1, y1), (x2, y1), (x1, y2), (x2, y2)]:
                assert is_drawn[y - 4 : y + 5, x - 4 : x + 5].any(), name
        assert is_drawn.mean() < 0.25


def test_a_pose_is_asked_for_and_downloads_and_curl_give_what_is_on_the_screen(
    page, street, api, tmp_path
):
    name = "-it's $(touch ran) `x` é.jpg"
    show(page, name, street)
    expect(page.get_by_text("This photo has no position. The photo has no GPS")).to_be_visible()
    button(page, "Give the pose").click()
    give_pose(page, POSE | {"Latitude": "468"})
    expect(page.get_by_role("dialog")).to_contain_text("It goes from -90 to 90")
    expect(page.get_by_label("Latitude")).to_be_focused()
    give_pose(page, POSE)
    expect(page.get_by_role("region", name="Map")).to_be_visible()
    page.get_by_label("Lowest score").fill("0.33")
    page.get_by_role("checkbox", name="pedestrian").uncheck()

    button(page, "Download").click()
    boxes = page.get_by_role("group", name="Boxes in photos")
    result = json.loads(downloaded(page, "JSON", boxes))
    given = {"lat": 46.8, "lon": -91.99, "height_above_ground_m": 40.5}
    assert result["file"] == name and result["pose"].items() >= given.items()
    expect_objects(page, len(saved := result["detections"]))
    assert saved and "pedestrian" not in {detection["label"] for detection in saved}
    places = [[d["position"]["lon"], d["position"]["lat"]] for d in saved]
    features = json.loads(downloaded(page, "GeoJSON", boxes))["features"]
    assert [feature["geometry"]["coordinates"] for feature in features] == places
    rows = list(csv.DictReader(io.StringIO(downloaded(page, "CSV", boxes).decode("utf-8-sig"))))
    assert [[float(row["lon"]), float(row["lat"])] for row in rows] == places
    assert [(row["group"], float(row["length_m"])) for row in rows] == [
        (detection["group"] or "", detection["length_m"]) for detection in saved
    ]
    assert downloaded(page, "GPX").count(b"<wpt") == len(saved)

    command = copied(page, "Copy curl command")
    assert API_KEY not in command and program("curl")
    (tmp_path / name).write_bytes(street)
    env = {"PATH": os.environ["PATH"], "SKYSPOT_API_KEY": API_KEY}
    answer = json.loads(subprocess.check_output(command, shell=True, cwd=tmp_path, env=env))
    assert answer["detections"] == saved
    assert [file.name for file in tmp_path.iterdir()] == [name]

    confirm(page, "Close")
    page.keyboard.press("n")
    expect(page.get_by_role("region", name="Object")).to_contain_text(" m long")
    assert copied(page, "Copy the position") == "{1:.7f}, {0:.7f}".format(*places[0])

    # Looking just above the horizon, so that only the nearest objects have a position.
    button(page, "Camera pose").click()
    give_pose(page, {"Pitch": "5"})
    remark = page.get_by_text("near the horizon")
    expect(remark).to_be_visible()
    shown = [o for o in objects_of(page, api) if o["score"] >= 0.33 and o["label"] != "pedestrian"]
    expect(remark).to_contain_text(f": {sum(each['lat'] is None for each in shown)} object")
    button(page, "Show all").click()
    button(page, "Hide all").click()
    expect(remark).to_have_count(0)


def test_a_new_default_is_offered_filters_stay_and_its_names_stay_text(
    odd_model, page, street, api, shipped_model
):
    show(page, f"{MARKUP}.jpg", street)
    page.get_by_label("Lowest score").fill("0.42")
    page.get_by_role("checkbox", name="van").uncheck()

    def promote(model):
        forced = {"version": model["version"], "force": True}
        api.post(f"/v1/admin/models/{model['name']}/promote", json=forced).raise_for_status()

    try:
        promote(odd_model)
        choose_files(page, "Add photos", [("b.jpg", street)])
        expect(page.get_by_role("dialog")).to_contain_text("odd does not find: pedestrian, car.")
        confirm(page, "Use odd")
        expect_done(page, "2 photos")
    finally:
        promote(shipped_model)
    expect(page.get_by_label("Lowest score")).to_have_value("0.42")
    expect(page.get_by_role("checkbox", name="van")).not_to_be_checked()
    expect(page.get_by_role("group", name="Classes")).to_contain_text(MARKUP)
    expect(page.get_by_role("listbox", name="Objects")).to_contain_text(FORMULA)
    assert page.locator(".survey img").count() == 0

    button(page, "Download").click()
    page.get_by_label("All photos").check()
    table = downloaded(page, "CSV", page.get_by_role("group", name="Boxes in photos"))
    rows = list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))
    assert {row["file"] for row in rows} == {f"{MARKUP}.jpg", "b.jpg"}
    assert f"'{FORMULA}" in {row["label"] for row in rows}


def test_bad_files_say_why_one_pose_serves_all_and_a_double_click_removes_one(
    page, street, api, refusals
):
    refusals += [415, 415]
    page.wait_for_selector(".start")
    page.evaluate(
        """async (photo) => {
          const dataTransfer = new DataTransfer();
          const bytes = Uint8Array.from(photo.match(/../g), (pair) => parseInt(pair, 16));
          const files = [["a.pdf", "%PDF-1.7"], ["a.gif", "GIF89a"], ["a.tif", "II*\\0 no more"]];
          for (const [name, content] of [...files, ["b.jpg", bytes], ["c.jpg", bytes]])
            dataTransfer.items.add(new File([content], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        street.hex(),
    )
    notices = page.locator(".notices")
    expect(notices).to_contain_text("a.pdf: The file is a PDF document")
    expect(notices).to_contain_text("a.gif: ")
    expect_done(page, "3 photos")
    expect(notices).to_contain_text("2 of 3 photos have no position")
    button(page, "Show").click()
    expect(page.get_by_text("This photo failed")).to_be_visible()
    button(page, "Remove").dblclick()
    button(page.get_by_role("dialog"), "Remove").dblclick()
    expect_done(page, "2 photos")

    button(page, "Give the pose").click()
    expect(page.get_by_label("All 2 photos")).to_be_checked()
    give_pose(page, POSE)
    expect(page.get_by_role("region", name="Map")).to_be_visible()
    expect_done(page, "2 photos")
    assert all(found["lat"] for found in objects_of(page, api))
    page.get_by_label("Lowest score").fill("0.2")
    expect(page.get_by_text("searched only down to 0.30")).to_be_visible()

    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("listbox", name="Photos").press("End")
    expect(page.get_by_role("heading", name="c.jpg")).to_be_visible()
    assert not scrolls_sideways(page)
    survey = survey_of(page)
    button(page, "Delete").click()
    confirm(page, "Delete")
    expect(button(page, "Choose photos")).to_be_visible()
    assert api.get(survey).status_code == 404


def test_a_note_does_not_undo_a_verdict_that_the_page_has_not_heard_of(page, street, api):
    show(page, "street.jpg", street)
    survey, (first, second, *_) = survey_of(page), objects_of(page, api)
    api.put(f"{survey}/objects/{first['id']}/review", json={"review": "accepted"})
    api.put(f"{survey}/objects/{second['id']}/review", json={"review": None, "note": "a hat"})
    page.evaluate(
        """async ([survey, first, second]) => {
          const { Reviews } = await import("./web/photos/data/reviews.js");
          const outdated = new Reviews(survey.slice(1), () => {});
          outdated.change(first, { note: "waving" });
          outdated.change(second, { review: "rejected" });
          await outdated.saving;
        }""",
        [survey, first["id"], second["id"]],
    )
    assert api.get(f"{survey}/reviews").json() == {
        str(first["id"]): {"review": "accepted", "note": "waving"},
        str(second["id"]): {"review": "rejected", "note": "a hat"},
    }
