"""A flight, from its folder to waypoints and a dataset."""

import re
from xml.etree import ElementTree

import numpy as np
from benchmarks.browser import wait_for_photo
from benchmarks.processes import ADMIN_TOKEN
from playwright.sync_api import expect
from tests.shared_data import data_path
from tests.web.visits import (
    MARKUP,
    TABLET,
    button,
    confirm,
    named_download,
    scrolls_sideways,
    stage_pixels,
    too_small_for_a_finger,
    warns_on_leaving,
)

from skyspot_model.imaging.drawing import class_colour


def excusing_lost_connections(page, refusals):
    """How many requests fail while it is offline is up to chance."""

    def excuse(message):
        if "ERR_INTERNET_DISCONNECTED" in message.text:
            refusals.append(message.text)

    page.on("console", excuse)


def send_through_troubles(page, folder, refusals):
    """The first photo meets a 429, and the connection goes at the third."""
    held = []
    page.route("**/photos?name=*", lambda route: held.append(route))

    def next_upload():
        while not held:
            page.wait_for_timeout(20)
        return held.pop()

    with page.expect_file_chooser() as chooser:
        button(page, "Choose a folder").click()
    chooser.value.set_files(folder)
    refusals.append(429)
    next_upload().fulfill(status=429)
    expect(page.get_by_text("The server is busy")).to_be_visible()
    for _ in range(2):
        next_upload().continue_()
    third = next_upload()
    page.context.set_offline(True)
    third.abort("internetdisconnected")
    page.unroute("**/photos?name=*")
    expect(page.get_by_text("2 of 18 files sent. There is no connection.")).to_be_visible()
    expect(page.locator(".survey-head [role=status]")).to_contain_text(
        re.compile(r"of 1[678] photos")
    )
    assert warns_on_leaving(page)
    page.wait_for_timeout(1500)
    page.context.set_offline(False)


def name_of(found):
    return f"{found['id']:03} {found['label']}"


def test_a_flight_is_sent_reviewed_shared_and_handed_on(visit, api, shipped_model):
    refusals = []
    page = visit("photos", refusals)
    excusing_lost_connections(page, refusals)
    send_through_troubles(page, data_path("flight"), refusals)
    expect(page.locator(".survey-head [role=status]")).to_have_text("18 photos", timeout=600_000)
    expect(page.get_by_role("heading", level=1)).to_have_text("flight")
    assert not warns_on_leaving(page)

    survey = "/v1/surveys/" + page.url.rpartition("/")[2]
    objects = api.get(f"{survey}/objects").json()["objects"]
    expect(page.locator(".entry").first).to_contain_text(name_of(objects[0]))
    assert sum(found["label"] == "car" for found in objects) >= 6
    expect(page.get_by_role("region", name="Map")).to_contain_text(re.compile(r"Covered[\d.]+ ha"))
    car = class_colour(shipped_model["classes"].index("car"))
    assert (stage_pixels(page, ".map canvas") == car).all(axis=2).any()

    title = page.get_by_role("region", name="Object").get_by_role("heading")

    def expect_shown(found, file=None):
        expect(title).to_have_text(name_of(found))
        expect(page.locator(".photo h2")).to_have_text(file or found["file"])
        wait_for_photo(page)

    button(page, "Start reviewing").press("Enter")
    best = objects[0]
    files = list(dict.fromkeys(sighting["file"] for sighting in best["seen_in"]))
    expect_shown(best)
    expect(page.locator(".sightings canvas")).to_have_count(len(files))
    first_view = stage_pixels(page)
    page.keyboard.press("o")
    expect_shown(best, files[1])
    assert np.abs(stage_pixels(page) - first_view).mean() > 1
    page.keyboard.press("t")
    page.keyboard.type(f"a rare {MARKUP}\n")
    expect(page.locator(".entry").first).to_contain_text(MARKUP)
    page.keyboard.press("r")
    expect_shown(objects[1])
    page.keyboard.press("u")
    expect_shown(best)

    # Reviews that are made offline wait, and are saved later.
    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.get_by_text("1 review not saved yet")).to_be_visible()
    assert warns_on_leaving(page)
    page.context.set_offline(False)
    verdicts = {best["id"]: "accepted"}
    for place, found in enumerate(objects[1:]):
        expect_shown(found)
        verdicts[found["id"]] = ("accepted", "rejected")[place % 2]
        page.keyboard.press(verdicts[found["id"]][0])
    expect(button(page, "0 To review")).to_be_visible()
    expect(page.get_by_role("listbox", name="Objects")).to_be_focused()

    button(page, "Download").click()
    name, gpx = named_download(page, "GPX")
    waypoints = ElementTree.fromstring(gpx).findall("{*}wpt")
    assert name == "flight-accepted.gpx"
    assert [(w.findtext("{*}name"), float(w.get("lat"))) for w in waypoints] == [
        (name_of(found), found["lat"]) for found in objects if verdicts[found["id"]] == "accepted"
    ]
    confirm(page, "Close")
    stored = api.get(f"{survey}/objects").json()["objects"]
    assert {found["id"]: found["review"] for found in stored} == verdicts

    # A colleague follows the link on a tablet, and changes a verdict.
    expect(page).to_have_url(re.compile(f"object={objects[-1]['id']}$"))
    tablet = visit(page.url.partition("#")[2], **TABLET)
    expect(tablet.locator(".object h2")).to_have_text(name_of(objects[-1]))
    tablet.get_by_role("option", name=name_of(best)).tap()
    wait_for_photo(tablet)
    expect(tablet.get_by_label("Note")).to_have_value(f"a rare {MARKUP}")
    for part in (".stage", f"text={best['lat']:.7f}, {best['lon']:.7f}", "button.accept"):
        expect(tablet.locator(part)).to_be_in_viewport(ratio=1)
    assert too_small_for_a_finger(tablet) == [] and not scrolls_sideways(tablet)
    button(tablet, "Reject").tap()
    verdicts[best["id"]] = "rejected"
    rejected = list(verdicts.values()).count("rejected")
    button(page, f"{rejected} Rejected").click()
    expect(page.locator(".entry")).to_have_count(rejected)

    button(page, "Train").click()
    page.get_by_label("Admin token").fill(ADMIN_TOKEN)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#training/datasets/."))
    dataset = "/v1/admin/datasets/" + page.url.rpartition("/")[2]
    assert api.get(dataset).json()["report"]["format"] == "reviews"
    page.go_back()
    expect(page.locator(".entry")).to_have_count(rejected)
    api.delete(dataset)
