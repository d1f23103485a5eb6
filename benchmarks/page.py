"""How quickly the web page answers, in Chromium with no GPU.

python -m benchmarks.page survey PHOTO
python -m benchmarks.page pan PHOTO

`survey` opens a made-up survey in which every file is a copy of the photo, and steps through it.
A time ends with the frame in which all that it names has been drawn.

`pan` tiles the photo to 8000×6000, has the real service find 900 boxes, and drags it. The same
drags over the photo as it is, with its boxes hidden, give the times to compare with.
"""

import argparse
import io
import shutil
import tempfile
from pathlib import Path

import numpy as np
from benchmarks.browser import choose_files, chromium, new_page, wait_for_photo
from benchmarks.made_up_survey import fill_survey
from benchmarks.processes import served
from PIL import Image

SIZE_WH = (8000, 6000)
BOXES = 900
ZOOM_STEPS = (1, 3, 6)
LOOK_MS = 500

# With an address, from going there. Without, from the start of the navigation.
_OPEN = """async (address) => {
  const start = address ? performance.now() : 0;
  if (address) location.hash = address;
  async function until(selector) {
    while (!document.querySelector(selector)) await new Promise((later) => setTimeout(later, 20));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
  }
  return [await until(".legend li"), await until(".lists:not(:has(span.thumbnail)) .entry")];
}"""

_STEP = """async ([key, steps, pauseMs]) => {
  const name = () => document.querySelector(".object h2").textContent;
  const times = [];
  while (times.length < steps) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const [before, start] = [name(), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    while (document.querySelector(".survey [aria-busy]"));
    if (name() === before) throw new Error("the key did not step");
    times.push(performance.now() - start);
  }
  return times;
}"""

# Moves the pressed pointer round a circle, one step a frame, and gives the times between frames.
_DRAG = """async (canvas, frames) => {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    const clientX = left + width / 2 + 150 * Math.sin(frame / 10);
    const clientY = top + height / 2 + 120 * Math.sin(frame / 7);
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, at) => time - times[at]);
}"""


def tiled(path):
    tile, whole = Image.open(path).convert("RGB"), Image.new("RGB", SIZE_WH)
    for x in range(0, whole.width, tile.width):
        for y in range(0, whole.height, tile.height):
            whole.paste(tile, (x, y))
    whole.save(encoded := io.BytesIO(), "JPEG", quality=90)
    return encoded.getvalue()


def show_enough_boxes(page):
    """Lowers the score until at least `BOXES` are drawn."""
    for percent in range(100, 9, -1):
        page.get_by_label("Lowest score").fill(f"{percent / 100:g}")
        count = int(page.locator(".photo .title .hint").inner_text().split()[0].replace(",", ""))
        if count >= BOXES:
            return count
    raise SystemExit(f"The tiled photo has only {count} objects. Give a busier one.")


def frame_times_ms(page, zoom_steps, frames):
    canvas = page.locator(".stage canvas")
    for key in "0" + "+" * zoom_steps:
        canvas.press(key)
    canvas.hover()
    page.wait_for_timeout(2000)  # for the tiles in sight
    page.mouse.down()
    before = canvas.screenshot()
    times = canvas.evaluate(_DRAG, frames)
    assert canvas.screenshot() != before, "the drag did not move the picture"
    page.mouse.up()
    return np.array(times)


def pan(page, service, arguments):
    page.goto(service.url)
    choose_files(page, "Choose photos", [arguments.photo])
    wait_for_photo(page)
    page.get_by_label("Boxes", exact=True).uncheck()
    plain = [frame_times_ms(page, steps, arguments.frames) for steps in ZOOM_STEPS]

    page.get_by_role("link", name="Surveys").click()
    choose_files(page, "Choose photos", [("large.jpg", tiled(arguments.photo))])
    wait_for_photo(page)
    print(f"{SIZE_WH[0]}×{SIZE_WH[1]}, {show_enough_boxes(page)} boxes\n")
    print("| Zoom | Median ms | 95th percentile ms | Longest ms | Mean ÷ plain photo's |")
    print("|---|---|---|---|---|")
    for steps, baseline in zip(ZOOM_STEPS, plain, strict=True):
        times = frame_times_ms(page, steps, arguments.frames)
        zoom, ratio = page.locator(".zoom").inner_text(), times.mean() / baseline.mean()
        print(f"| {zoom} | {spread(times)} | {ratio:.2f} |")


def survey(page, service, arguments):
    with service.client() as client:
        survey_id = client.add_survey("made up").id
    data_dir = service.folder / "data"
    fill_survey(data_dir, survey_id, arguments.photo, arguments.photos, arguments.objects)
    width, height = Image.open(arguments.photo).size
    print(f"{arguments.photos:,} photos of {width}×{height}, {arguments.objects:,} objects\n")
    print("| What | Median ms | 95th percentile ms | Longest ms |")
    print("|---|---|---|---|")

    browser, address, by_link, by_click = page.context.browser, f"#photos/{survey_id}", [], []
    for _ in range(arguments.openings):
        page.close()
        page = new_page(browser)
        page.goto(f"{service.url}/{address}", wait_until="commit")
        by_link.append(page.evaluate(_OPEN))
        page.get_by_role("link", name="Surveys").click()
        page.get_by_role("list", name="Surveys").wait_for()
        by_click.append(page.evaluate(_OPEN, address))
    for how, times in (("the start page", by_click), ("a link, in a new browser profile", by_link)):
        listed, pictured = np.transpose(times)
        print(f"| Opening from {how}: the list and the map | {spread(listed)} |")
        print(f"| The same, with the list's close-ups | {spread(pictured)} |")

    page.get_by_role("button", name="Start reviewing").click()
    wait_for_photo(page)
    for key, action in (("n", "Next"), ("a", "Accept")):
        for pause_ms in (LOOK_MS, 0):
            times = page.evaluate(_STEP, [key, arguments.steps, pause_ms])
            what = f"{action}, after a look of {pause_ms} ms: the photo and all sightings"
            print(f"| {what} | {spread(times)} |")


def spread(times_ms):
    return " | ".join(f"{ms:.1f}" for ms in np.percentile(times_ms, [50, 95, 100]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("survey", "pan"))
    parser.add_argument("photo", type=Path, help="a busy drone photo")
    parser.add_argument("--photos", type=int, default=2000)
    parser.add_argument("--objects", type=int, default=20_000)
    parser.add_argument("--openings", type=int, default=5)
    parser.add_argument("--steps", type=int, default=30, help="of each kind")
    parser.add_argument("--frames", type=int, default=300, help="of each drag")
    arguments = parser.parse_args()

    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder), request_timeout_s=600) as service,
        chromium(shutil.which("chromium")) as browser,
    ):
        {"survey": survey, "pan": pan}[arguments.part](new_page(browser), service, arguments)


if __name__ == "__main__":
    main()
