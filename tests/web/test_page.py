import httpx
import pytest
from playwright.sync_api import expect
from tests.web.visits import API_KEY, button, open_section, sign_in

from skyspot.video.formats import PHOTO
from skyspot_model.imaging.drawing import class_colour


@pytest.mark.parametrize("path", ["/", "/web/main.js", "/web/index.html"])
def test_the_page_needs_no_key_and_has_a_strict_policy(keyed_service, path):
    response = httpx.get(keyed_service.url + path).raise_for_status()
    directives = [part.split() for part in response.headers["content-security-policy"].split(";")]
    assert ["default-src", "'none'"] in directives
    assert {word for _, *words in directives for word in words} == {"'none'", "'self'", "'script'"}


@pytest.mark.parametrize("path", ["/web/absent.js", "/web/%2e%2e/settings.py", "/web/"])
def test_only_the_pages_own_files_are_served(keyed_service, path):
    assert httpx.get(keyed_service.url + path).json()["status"] == 404


def test_a_key_is_checked_outlasts_a_reload_and_is_forgotten_on_signing_out(visitor, refusals):
    refusals += [401, 403, 401]
    sign_in(visitor, "API key", "wrong")
    expect(visitor.get_by_role("alert")).to_have_text("That API key was not accepted.")
    sign_in(visitor, "API key", API_KEY)
    expect(visitor.get_by_role("list", name="What it finds")).to_contain_text("pedestrian")
    visitor.reload()
    expect(button(visitor, "Choose photos")).to_be_visible()

    open_section(visitor, "Training")
    sign_in(visitor, "Admin token", API_KEY)
    expect(visitor.get_by_role("alert")).to_contain_text("An API key is not the admin token")

    open_section(visitor, "Photos")
    button(visitor, "Sign out").click()
    expect(visitor.get_by_label("API key")).to_be_focused()
    assert API_KEY not in visitor.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_class_colours_are_those_of_the_services_pictures(page):
    colours = page.evaluate(
        """async () => {
          const { classColour } = await import("./web/canvas/colours.js");
          return Array.from({ length: 100 }, (_, classId) => classColour(classId));
        }"""
    )
    assert colours == [f"rgb{class_colour(class_id)}" for class_id in range(100)]


def test_messages_for_programs_are_put_in_the_pages_words(visit, api):
    no_pose = "No positions: the pose lacks lat, pitch_deg. Give them as options."
    expected = {
        api.get("/v1/streams/3f2a").json()["detail"]: "That stream no longer exists.",
        api.get("/v1/admin/jobs/3f2a").json()["detail"]: "That job no longer exists.",
        api.get("/v1/absent").json()["detail"]: "Not Found.",
        api.post("/v1/streams").json()["detail"]: "The file is empty.",
        PHOTO: "This is a photo, not a video. Drop it on Photos.",
        no_pose: "No positions: the pose lacks the latitude, the pitch. Give the camera's pose.",
        "Its AP50 for air force is 1.5. Train on.": "Its AP50 for air force is 1.5. Train on.",
    }
    shown = visit("training").evaluate(
        "async (texts) => texts.map((await import('./web/api/wording.js')).forPeople)",
        list(expected),
    )
    assert shown == list(expected.values())


def test_a_hidden_tab_learns_that_contact_is_back_and_fetches_only_its_section(visit):
    page = visit("training")
    expect(button(page, "Upload a dataset")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [url for url in fetched if "/web/photos/" in url or "/web/streams/" in url] == []
    page.evaluate(
        """async () => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
          await new Promise((answered) => setTimeout(answered, 300));
          (await import("./web/api/contact.js")).isContactLost.set(true);
        }"""
    )
    expect(page.locator("#contact")).to_be_empty()
