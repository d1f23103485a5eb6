"""Frame times while the page pans a 48-megapixel photo with 900 boxes.

python -m benchmarks.page PHOTO

The photo is tiled to 8000×6000, and the real service finds the boxes. Chromium draws with no GPU.
The same drags over the photo as it is, with its boxes hidden, give the times to compare with.
"""

import argparse
import io
import shutil
import tempfile
from pathlib import Path

import numpy as np
from benchmarks.browser import choose_files, chromium, new_page, wait_for_photo
from benchmarks.processes import served
from PIL import Image

SIZE_WH = (8000, 6000)
BOXES = 900
ZOOM_STEPS = (1, 3, 6)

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
        count = int(page.locator(".title .hint").inner_text().split()[0].replace(",", ""))
        if count >= BOXES:
            return count
    raise SystemExit(f"The tiled photo has only {count} objects. Give a busier one.")


def frame_times_ms(page, zoom_steps, frames):
    canvas = page.locator(".stage canvas")
    for key in "0" + "+" * zoom_steps:
        canvas.press(key)
    canvas.hover()
    page.mouse.down()
    before = canvas.screenshot()
    times = canvas.evaluate(_DRAG, frames)
    assert canvas.screenshot() != before, "the drag did not move the picture"
    page.mouse.up()
    return np.array(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path, help="a busy drone photo")
    parser.add_argument("--frames", type=int, default=300, help="of each drag")
    arguments = parser.parse_args()

    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder), request_timeout_s=600) as service,
        chromium(shutil.which("chromium")) as browser,
    ):
        page = new_page(browser)
        page.goto(service.url)
        choose_files(page, "Choose photos", [arguments.photo])
        wait_for_photo(page)
        page.get_by_label("Boxes", exact=True).uncheck()
        plain = [frame_times_ms(page, steps, arguments.frames) for steps in ZOOM_STEPS]

        page.get_by_label("Boxes", exact=True).check()
        choose_files(page, "Add photos", [("large.jpg", tiled(arguments.photo))])
        page.get_by_role("heading", name="large.jpg").wait_for()
        wait_for_photo(page)
        print(f"{SIZE_WH[0]}×{SIZE_WH[1]}, {show_enough_boxes(page)} boxes\n")
        print("| Zoom | Median ms | 95th percentile ms | Longest ms | Mean ÷ plain photo's |")
        print("|---|---|---|---|---|")
        for steps, baseline in zip(ZOOM_STEPS, plain, strict=True):
            times = frame_times_ms(page, steps, arguments.frames)
            cells = [f"{ms:.1f}" for ms in np.percentile(times, [50, 95, 100])]
            zoom, ratio = page.locator(".zoom").inner_text(), times.mean() / baseline.mean()
            print(f"| {zoom} | {' | '.join(cells)} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
