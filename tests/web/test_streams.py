import csv
import io
import json
import queue
import re
import statistics
from collections import Counter
from contextlib import contextmanager

import grpc
import numpy as np
import pytest
from benchmarks.browser import choose_files
from benchmarks.processes import free_port, running, wait_until
from benchmarks.radio import Radio
from playwright.sync_api import expect
from tests.service.streams.servers import mjpeg, web_server
from tests.service.video.telemetry.flights import northwards
from tests.shared_data import data_path, program
from tests.street import POSE, write_video
from tests.web.visits import (
    API_KEY,
    MARKUP,
    TABLET,
    button,
    confirm,
    downloaded,
    figure,
    named_download,
    on_stage,
    scrolls_sideways,
    stage_pixels,
    too_small_for_a_finger,
    warns_on_leaving,
)

from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub
from skyspot_model import encode_jpeg
from skyspot_model.imaging.drawing import class_colour

SLOW_LINK_BYTES_PER_S = 250_000
LABELLED_S = 140 / 30  # of the junction's six seconds


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", frames=6, fps=4)


@pytest.fixture(autouse=True)
def no_streams_left(api):
    yield
    for stream in listed(api):
        api.delete(f"/v1/streams/{stream['id']}")


@pytest.fixture
def visit(no_streams_left, visit):
    """Pages close before their streams are deleted."""
    return visit


def listed(api):
    return api.get("/v1/streams").json()["streams"]


def state(page):
    return page.locator(".title .badge")


def caption(page):
    return page.locator(".stage .caption")


def on_screen(page, x, y, size_wh=(960, 540)):
    """Where a pixel of a picture that fits the stage is."""
    stage = page.locator(".stage canvas").bounding_box()
    stage_wh = np.array([stage["width"], stage["height"]])
    scale = (stage_wh / size_wh).min()
    corner = np.array([stage["x"], stage["y"]]) + (stage_wh - scale * np.array(size_wh)) / 2
    return (corner + scale * np.array([x, y])).tolist()


def region(page, name):
    return page.get_by_role("region", name=name)


def row(place, name):
    return place.get_by_role("row", name=re.compile(rf"^{name} ")).locator("td")


@contextmanager
def camera(api, jpeg, interval_s, size):
    with web_server(lambda _: mjpeg(jpeg, interval_s)) as server:
        added = api.post("/v1/streams", json={"url": server.url, "size": size})
        yield added.raise_for_status().json()["id"]


def test_the_junction_is_counted_across_a_line_that_is_drawn_on_it(visit, api):
    page = visit("streams")
    page.get_by_label("Frames to look at").select_option("2")
    choose_files(page, "Upload a video", [data_path("video/junction_960x540.mp4")])
    button(page, "Draw a line").click()
    expect(caption(page)).to_contain_text("The first frame")
    page.get_by_label("Name", exact=True).fill("north")
    for end in (380, 270), (600, 270):
        page.mouse.click(*on_screen(page, *end))
    expect(region(page, "line north")).to_contain_text("Not counted yet")
    assert warns_on_leaving(page)

    first_address = page.url
    button(page, "Count again").dblclick()
    page.get_by_role("dialog").get_by_label("Frames to look at").select_option("6")
    confirm(page, "Start")
    expect(page).not_to_have_url(first_address)
    expect(state(page)).to_have_text("Finished")
    assert not warns_on_leaving(page)

    page.reload()
    expect(region(page, "line north").locator("th")).to_have_text(["Class", "↑ up", "↓ down"])
    expect(caption(page)).to_contain_text("Last picture · 0:06 · Frame 180")
    expect(figure(page, "Done")).to_have_text("100%")
    assert stage_pixels(page).std() > 30
    (stream,) = listed(api)
    assert np.allclose(stream["regions"]["lines"]["north"], [(380, 270), (600, 270)], atol=1.5)

    name, table = named_download(page, "Crossings .csv")
    crossings = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    assert name == "junction_960x540-crossings.csv"
    cars = [(c["direction"], float(c["time_s"])) for c in crossings if c["label"] == "car"]
    assert Counter(way for way, time_s in cars if time_s <= LABELLED_S) == {"up": 4, "down": 5}
    totals = [str(Counter(way for way, _ in cars)[way]) for way in ("up", "down")]
    expect(row(region(page, "line north"), "car")).to_have_text(["car", *totals])
    assert len(downloaded(page, "Tracks .csv").splitlines()) == 1 + sum(stream["counts"].values())


def test_a_file_with_subtitles_gets_a_pitch_is_mapped_downloaded_and_deleted(visit, clip, api):
    page = visit("streams", **TABLET)
    subtitles = northwards(2, gimbal="").encode()
    files = [(f"{MARKUP}.mp4", clip.read_bytes()), (f"{MARKUP}.SRT", subtitles)]
    choose_files(page, "Upload a video", files)
    expect(page.get_by_role("heading", name=f"{MARKUP}.mp4")).to_be_visible()
    expect(page.locator(".right")).to_contain_text("give the camera's yaw and pitch")
    expect(figure(page, "From")).to_have_text("Its subtitles")

    button(page, "Camera pose").tap()
    page.get_by_label("Yaw").fill("0")
    page.get_by_label("Pitch").fill("-55°")
    confirm(page, "Apply")
    choose_files(page, "Add subtitles", [("other.srt", subtitles.replace(b"7.5", b"8.5"))])
    button(page, "Count again").tap()
    confirm(page, "Start")
    expect(figure(page, "Pitch")).to_have_text("-55°")
    expect(state(page)).to_have_text("Finished")
    expect(figure(page, "Place")).to_contain_text(", 8.50000")
    expect(figure(page, "Frames")).to_have_text("6")
    expect(figure(page, "Dropped")).to_be_hidden()

    results = [json.loads(line) for line in downloaded(page, "Every frame .jsonl").splitlines()]
    assert [result["frame_id"] for result in results] == list(range(6))
    counts = results[-1]["counts"]
    bars = {f"{name}{count}" for name, count in counts.items()}
    assert bars and set(page.locator(".bars li").all_text_contents()) == bars
    on_map = page.locator(".mapped .caption")
    expect(on_map).to_have_text(f"{sum(counts.values())} tracks on the map")
    assert too_small_for_a_finger(page) == [] and not scrolls_sideways(page)

    page.get_by_role("link", name="Map", exact=True).tap()
    expect(page.locator(".stage")).to_be_hidden()
    colours = page.locator(".map canvas").evaluate(
        """async (canvas) => {
          for (const _ of "123") await new Promise(requestAnimationFrame);
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          const channels = (pixel) => [0, 8, 16].map((shift) => (pixel >> shift) & 255);
          return [...new Set(new Uint32Array(data.buffer))].map(channels);
        }"""
    )
    car = next(d["class_id"] for d in results[-1]["detections"] if d["label"] == "car")
    assert [255, 255, 255] in colours and list(class_colour(car)) in colours
    page.go_back()
    expect(page.locator(".stage")).to_be_visible()

    button(page, "Delete stream").tap()
    confirm(page, "Cancel")
    assert [kept["name"] for kept in listed(api)] == [f"{MARKUP}.mp4"]
    button(page, "Delete stream").click()  # a second tap, so soon, would be a double one
    confirm(page, "Delete")
    expect(page.get_by_role("heading", name="Watch video")).to_be_visible()
    assert listed(api) == []


def test_a_url_is_waited_for_and_then_watched_live(visit, clip, tmp_path):
    page, url = visit("streams"), f"udp://127.0.0.1:{free_port()}"
    page.get_by_label("Frames to look at").select_option("2")
    page.get_by_label("Camera or video URL").fill(url)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for the source")).to_be_visible()

    source = ["-re", "-stream_loop", "-1", "-i", clip, "-c", "copy", "-f", "mpegts", url]
    with running([program("ffmpeg"), "-nostdin", *source], tmp_path / "ffmpeg.log"):
        expect(state(page)).to_have_text("Live")
        expect(figure(page, "Frames a second")).to_have_text(re.compile(r"^[1-9]"))
        expect(figure(page, "Delay")).to_have_text(re.compile(r"\d m?s"))
        expect(caption(page)).to_have_text(re.compile(r"Frame \d+ · [1-9]\d* in view"))
        expect(caption(page)).not_to_have_text(caption(page).inner_text())
        assert stage_pixels(page).std() > 30
        assert "-partial-" in named_download(page, "Tracks .csv")[0]

    expect(page.get_by_text("The source is not sending")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 700})
    assert not scrolls_sideways(page)


def test_a_ground_stations_stream_has_track_ids_and_takes_zones_live(
    visit, keyed_service, street, api
):
    page, outbox, results = visit("streams"), queue.SimpleQueue(), []
    outbox.put(pb.DetectStreamRequest(settings=pb.StreamSettings(name="mast-2")))

    with grpc.insecure_channel(keyed_service.grpc_address) as channel:
        replies = DetectionServiceStub(channel).DetectStream(
            iter(outbox.get, None), metadata=[("authorization", f"Bearer {API_KEY}")]
        )

        def send_frame():
            image, count = pb.Image(encoded=street), len(results)
            frame = pb.Frame(frame_id=count, capture_time_s=count / 5, image=image)
            outbox.put(pb.DetectStreamRequest(frame=frame))
            results.append(next(replies).frame.result)
            return f"Frame {count} · {len(results[-1].detections)} in view"

        send_frame()
        expect(page.get_by_role("heading", name="mast-2")).to_be_visible()
        wait_until(
            lambda: send_frame() and len(results) > 4 and caption(page).is_visible(), 90, 0.5
        )

        button(page, "Draw a zone").click()
        page.get_by_label("Name", exact=True).fill(MARKUP)
        for corner in (20, 20), (940, 20), (940, 140):
            page.mouse.click(*on_screen(page, *corner))
        page.mouse.dblclick(*on_screen(page, 20, 140))
        button(page, "Draw a line").click()
        page.mouse.move(*on_screen(page, 480, 200))
        page.mouse.down()
        page.mouse.move(*on_screen(page, 480, 380), steps=3)
        page.mouse.up()
        expect(region(page, "line Line 1")).to_be_visible()
        button(page, "Camera pose").click()
        for name, value in (POSE | {"hfov_deg": 60}).items():
            page.locator(f"[name={name}]").fill(str(value))
        confirm(page, "Apply")
        wait_until(lambda: listed(api)[0]["pose"]["hfov_deg"])

        send_frame()
        expect(caption(page)).to_have_text(send_frame())
        expect(row(region(page, f"zone {MARKUP}"), "All")).to_have_text(["All", "6"])
        expect(row(region(page, "line Line 1"), "All")).to_have_text(["All", "0", "0"])
        expect(page.locator(".mapped .caption")).to_contain_text("tracks on the map")
        page.get_by_role("link", name="Picture").click()
        button(page, "Remove Line 1").dblclick()
        confirm(page, "Delete")
        expect(button(page, "Draw a line")).to_be_focused()
        regions = listed(api)[0]["regions"]
        assert regions["lines"] == {} and len(regions["zones"][MARKUP]) == 4
        outbox.put(None)
        assert list(replies) == []

    expect(figure(page, "Source")).to_have_text("gRPC")
    expect(state(page)).to_have_text("Ended")
    with_ids = stage_pixels(page)
    page.get_by_label("Track ids").uncheck()
    is_caption = (with_ids != stage_pixels(page)).any(axis=2)
    size = {"width": results[-1].image.width, "height": results[-1].image.height}

    def has_caption_below(detection):
        box = {side: getattr(detection.box, side) for side in ("x1", "y1", "x2", "y2")}
        x1, _, _, y2 = on_stage(with_ids, size, box)
        corner = (y2 + 4, x1)
        return is_caption[corner] and tuple(with_ids[corner]) == class_colour(detection.class_id)

    assert sum(map(has_caption_below, results[-1].detections)) >= 5


def test_refusals_say_why_and_each_stream_has_its_address(visit, api):
    page = visit("streams/absent", refusals=[422, 422])
    expect(page.get_by_role("heading", name="This stream is gone")).to_be_visible()
    url, alert = page.get_by_label("Camera or video URL"), page.locator("form [role=alert]").first
    url.fill("camera")
    url.press("Enter")
    expect(alert).to_contain_text("The URL needs a scheme")
    expect(url).to_have_value("camera")
    url.fill("rtps://pilot:s3@cret@127.0.0.1/live?key=s3cret")
    url.press("Enter")
    expect(alert).to_contain_text("type them again")
    expect(url).to_have_value("rtps://127.0.0.1/live")
    assert "cret" not in page.content()

    held = []
    page.route("**/v1/streams?name=*", lambda route: held.append(route), times=1)
    notes = b"These are notes. " * 100
    choose_files(page, "Upload a video", [("a.mp4", notes), ("b.mp4", notes), ("c.srt", notes)])
    expect(page.get_by_text("c.srt: Choose it together with its video")).to_be_visible()
    wait_until(lambda: warns_on_leaving(page) and held)
    held[0].continue_()
    expect(page.get_by_role("heading", name="b.mp4")).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.get_by_role("heading", name="a.mp4")).to_be_visible()
    expect(state(page)).to_have_text("Failed")
    expect(page.locator(".stage .placard")).to_contain_text(listed(api)[0]["reason"])
    assert not warns_on_leaving(page)


_RECORD_PICTURES = """() => new Promise((resolve) => {
  const [seen, caption] = [[], document.querySelector(".stage .caption")];
  new MutationObserver(() => {
    const delay = document.querySelector(".figures dd").textContent;
    seen.push([Number(caption.textContent.match(/\\d+/)), Date.now() / 1000, delay]);
    if (seen.length === 4) resolve([...seen]);
  }).observe(caption, { childList: true });
})"""


def test_a_slow_link_skips_pictures_and_a_hung_one_says_so(visit, keyed_service, api):
    grain = np.random.default_rng(0).integers(0, 256, (540, 960, 3), np.uint8)
    # Grain makes large pictures. Detecting at under half its size would smooth it first.
    radio = Radio(keyed_service.port, SLOW_LINK_BYTES_PER_S)
    with radio, camera(api, encode_jpeg(grain), 0.4, size=512) as stream_id:
        page = visit(f"streams/{stream_id}", origin=f"http://{radio.address}")
        expect(state(page)).to_have_text("Live")
        frame_ids, shown_at, delays = zip(*page.evaluate(_RECORD_PICTURES), strict=True)

        captured_at = {}
        with keyed_service.client() as client:
            for kind, frame in client.stream_events(stream_id, last_event_id="0"):
                if kind == "frame":
                    captured_at[frame["frame_id"]] = frame["capture_time_s"]
                if frame_ids[-1] in captured_at:
                    break
        assert any(frame_ids[0] < other < frame_ids[-1] for other in captured_at.keys() - frame_ids)
        delays_s = [
            int(n) / 1e3 if unit == "ms" else float(n) for n, unit in map(str.split, delays)
        ]
        true_s = np.subtract(shown_at, [captured_at[frame_id] for frame_id in frame_ids])
        assert min(delays_s) > 0.8 * len(encode_jpeg(grain)) / SLOW_LINK_BYTES_PER_S
        assert statistics.median(abs(true_s - delays_s)) < 0.25 * true_s.mean()

        radio.is_silent = True
        expect(page.get_by_text("Contact with skyspot is lost")).to_be_visible()
        expect(state(page)).to_have_text("No contact")
        expect(figure(page, "Delay")).to_have_text("–")
        expect(page.get_by_text("Live", exact=True)).to_have_count(0)
        button(page, "Delete stream").click()
        confirm(page, "Delete")
        expect(page.locator("#toast")).to_contain_text("Contact is lost, so nothing was done")

        stale, radio.is_silent = caption(page).inner_text(), False
        expect(state(page)).to_have_text("Live")
        expect(caption(page)).not_to_have_text(stale)
        expect(page.get_by_text("Contact with skyspot is lost")).to_be_hidden()
        page.close()  # before its link does


def test_three_windows_all_play_and_can_still_act(visit, street, api):
    with camera(api, street, 0.5, size=128) as stream_id:
        first = visit(f"streams/{stream_id}")
        windows = [first]
        for _ in range(2):
            with first.expect_popup() as opened:
                first.evaluate("void open(location.href)")
            windows.append(opened.value)
        for window in windows:
            expect(caption(window)).to_contain_text("Frame")
        for window in windows:
            expect(caption(window)).not_to_have_text(caption(window).inner_text())
        button(windows[2], "Rename").click()
        windows[2].get_by_role("dialog").get_by_label("Name").fill("Mast")
        confirm(windows[2], "Save")
        expect(first.get_by_role("heading", name="Mast")).to_be_visible()


def test_a_zone_says_now_only_while_its_stream_is_live(visit):
    headings = visit("streams").evaluate(
        """async () => {
          const panel = (await import("./web/streams/regions-panel.js")).regionsPanel({});
          const zone = { kind: "zones", name: "yard", state: { occupancy: { car: 2 } } };
          return [{ isLive: true }, {}, { isOver: true }].map((stage) => {
            panel.show([zone], [], stage);
            return panel.node.querySelector("th:last-child").textContent;
          });
        }"""
    )
    assert headings == ["Inside now", "Inside when last seen", "Inside at the end"]
