import io
import json
import random
import re
import zipfile

import pytest
from benchmarks.browser import choose_files
from benchmarks.processes import ADMIN_TOKEN
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from tests.web.visits import (
    MARKUP,
    TABLET,
    button,
    confirm,
    downloaded,
    figure,
    open_section,
    scrolls_sideways,
    sign_in,
    too_small_for_a_finger,
)

JOB_TIMEOUT_MS = 600_000
SMALL_VERSION = "6463acdf7b86"  # of skyspot-n, with no verifier or thermal network to carry along


def drawn_dataset():
    """Twelve pictures, each with a box of `car` and a disc of a class named in markup."""
    rng, zipped = random.Random(0), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("data.yaml", f"names: {json.dumps(['car', MARKUP])}")
        for number in range(12):
            picture, rows = Image.new("RGB", (160, 120), (60, 70 + number, 60)), []
            pen = ImageDraw.Draw(picture)
            for class_id, draw in enumerate([pen.rectangle, pen.ellipse]):
                x, y = rng.randrange(20, 60) + 80 * class_id, rng.randrange(20, 100)
                draw((x - 12, y - 9, x + 12, y + 9), fill=("white", "red")[class_id])
                rows.append(f"{class_id} {x / 160} {y / 120} 0.15 0.15")
            rows += ["0 0.5 0.5 0 0"] * (number == 0)
            split = "val" if number >= 9 else "train"
            with archive.open(f"images/{split}/{number}.jpg", "w") as file:
                picture.save(file, "JPEG")
            archive.writestr(f"labels/{split}/{number}.txt", "\n".join(rows))
    return zipped.getvalue()


def default_name(api):
    return next(m["name"] for m in api.get("/v1/models").json()["models"] if m["is_default"])


@pytest.fixture
def small_default(api):
    promotion = {"version": SMALL_VERSION, "force": True}
    api.post("/v1/admin/models/skyspot-n/promote", json=promotion).raise_for_status()
    yield
    while api.post("/v1/admin/models/rollback").is_success:
        pass


def test_a_dataset_is_reported_on_and_deleted(visitor, api, refusals):
    refusals += [422, 422]
    page = visitor
    open_section(page, "Training")
    sign_in(page, "Admin token", ADMIN_TOKEN)
    choose_files(page, "Upload a dataset", [(f"{n}.zip", b"These are notes.") for n in "ab"])
    expect(page.get_by_role("alert").filter(has_text=".zip")).to_contain_text(
        ["a.zip: ", "b.zip: "]
    )

    choose_files(page, "Upload a dataset", [(f"{MARKUP}.zip", drawn_dataset())])
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(figure(page, "Training images")).to_have_text("9")
    expect(figure(page, "Validation images")).to_have_text("3")
    expect(page.get_by_role("row", name=MARKUP).locator("td")).to_have_text([MARKUP, "9", "3"])
    expect(page.locator(".bars .name")).to_contain_text(["under 8", "16 to 32", "256 or more"])
    page.locator("summary").click()
    expect(page.locator("details li")).to_contain_text("train/0.")

    page.get_by_label("Name of the new model").fill("two words")
    button(page, "Start training").click()
    expect(page.locator("input:invalid")).to_be_focused()
    page.set_viewport_size({"width": 360, "height": 700})
    assert not scrolls_sideways(page)

    button(page, "Delete dataset").click()
    confirm(page, "Delete")
    expect(page.get_by_role("heading", name=MARKUP, level=1)).to_be_hidden()
    assert MARKUP not in [d["name"] for d in api.get("/v1/admin/datasets").json()["datasets"]]


def test_a_job_is_followed_compared_promoted_rolled_back_and_deleted(small_default, visit, api):
    page = visit("training", refusals=[409])
    choose_files(page, "Upload a dataset", [("shapes.zip", drawn_dataset())])
    page.get_by_label("Name of the new model").fill("shapes")
    page.get_by_label("Time limit in minutes").fill("0.01")
    page.get_by_label("Keep the classes").uncheck()
    button(page, "Start training").click()
    state = page.locator("header .title .badge")
    button(page, "Cancel job").click()
    expect(state).to_have_text("Cancelled")

    page.go_back()
    button(page, "Delete dataset").click()
    confirm(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("can never resume: shapes (")
    expect(page.get_by_role("dialog")).not_to_contain_text("force")
    confirm(page, "Cancel")
    page.go_forward()

    # The second click comes once Cancel has taken the place of Resume.
    button(page, "Resume job").click()
    button(page, "Cancel job").dispatch_event("click", {"detail": 2})
    expect(state).to_have_text(re.compile("Running|Starved"))
    expect(page.get_by_role("img", name="Losses")).to_be_visible(timeout=JOB_TIMEOUT_MS)
    expect(state).to_have_text(re.compile("Succeeded|Failed|Cancelled"), timeout=JOB_TIMEOUT_MS)

    (job,) = api.get("/v1/admin/jobs").json()["jobs"]
    assert job["state"] == "succeeded", job["reason"]
    for name, loss in job["progress"]["losses"].items():
        rounded = page.evaluate("(loss) => loss.toFixed(2)", loss)
        expect(page.locator(".chips").first).to_contain_text(name + rounded)
    cells = page.get_by_role("row", name="mAP50 ").locator("td").all_inner_texts()
    scores = [job["scores"]["base"]["map50"], job["scores"]["map50"]]
    assert [float(cell) for cell in cells[1:3]] == pytest.approx(scores, abs=0.051)
    expect(page.get_by_role("row", name=MARKUP).locator("td").nth(1)).to_have_text("–")
    expect(page.get_by_role("row", name="bus lost")).to_be_visible()

    button(page, "Promote to default").dblclick()
    expect(page.get_by_role("list", name="Classes that would be lost")).to_contain_text("bus")
    assert default_name(api) == "skyspot-n"
    confirm(page, "Promote anyway")
    expect(page.get_by_text("Default model")).to_be_visible()
    assert default_name(api) == "shapes"
    expect(button(page, "Roll back to skyspot-n")).to_be_focused()
    page.keyboard.press("Enter")
    confirm(page, "Roll back")
    expect(button(page, "Promote to default")).to_be_focused()
    assert default_name(api) == "skyspot-n"

    page.get_by_role("button", name="All models").click()
    expect(page.locator(".history li").nth(1)).to_contain_text("Forced, despite")
    made = page.get_by_role("region", name="shapes:")
    expect(made.get_by_role("link")).to_have_text(["Trained", "shapes"])
    made.get_by_role("link", name="Trained").click()
    button(page, "Delete job").click()
    confirm(page, "Delete")
    expect(page.get_by_text("Start one from a dataset.")).to_be_visible()
    assert api.get("/v1/admin/jobs").json()["jobs"] == []
    # Or later tests' promotions would be scored on it.
    api.delete(f"/v1/admin/datasets/{job['request']['dataset']}").raise_for_status()


def test_means_are_compared_only_over_the_same_classes(visit):
    def job_with(base_classes):
        base = {"map50": 40, "map50_95": 22.5, "ap50_by_class": base_classes}
        scores = {"images": 3, "map50": 45, "map50_95": 20, "ap50_by_class": {"car": 60, "bus": 30}}
        return {"model": {}, "request": {"base_model": "old"}, "scores": scores | {"base": base}}

    of_rejections = job_with({})
    of_rejections["scores"] |= {"map50": None, "map50_95": None, "ap50_by_class": {}}
    of_rejections["scores"] |= {"false_alarms": 2, "base": {"false_alarms": 9}}
    shown = visit("training").evaluate(
        """async (jobs) => {
          const { comparison } = await import("./web/training/comparison.js");
          const cellsOf = (job) => [...comparison(job).querySelectorAll("td:last-child")];
          return jobs.map((job) => cellsOf(job).map((cell) => cell.textContent));
        }""",
        [job_with({"car": 50.04, "bus": 30}), job_with({"car": 50.04}), of_rejections],
    )
    assert shown == [
        ["+5.0", "\N{MINUS SIGN}2.5", "+10.0", "0.0"],
        ["–", "–", "+10.0", "–"],
        ["\N{MINUS SIGN}7"],
    ]


def test_models_are_made_default_downloaded_and_deleted(odd_model, shipped_model, visit, api):
    page = visit("training/models", **TABLET)
    odd = page.get_by_role("region", name="odd:")
    shipped = page.get_by_role("region", name="{name}:{version}".format(**shipped_model))
    expect(odd).to_contain_text(MARKUP)
    assert too_small_for_a_finger(page) == []
    for card, model in [(odd, odd_model), (shipped, shipped_model)]:
        button(card, "Make default").click()
        page.get_by_role("dialog").get_by_role("button", name="Promote").click()
        expect(card.get_by_text("Default model")).to_be_visible()
        expect(button(card, "Download")).to_be_focused()
        assert default_name(api) == model["name"]
        expect(button(page.get_by_role("region", name="skyspot-n:"), "Delete")).to_have_count(0)

    files = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download", within=odd))).namelist()
    assert any(name.endswith(".safetensors") for name in files)
    button(odd, "Delete").click()
    confirm(page, "Delete")
    expect(odd).to_be_hidden()
