"""People cut from their pictures, and pasted on other ground at any heading and in any light."""

from typing import cast

import cv2
import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.boxes import as_boxes, centres, sides
from skyspot_model.imaging.resampling import resized

Cutout = Pixels
"""Square, with a fourth channel that is its mask."""

MIN_CUTOUT_PX = 44
"""A shorter person has no clear outline."""

_SIDE_PX = 96
_CONTEXT = 1.4


def cut_out(pixels: Pixels, xyxy: Floats) -> Cutout | None:
    """By GrabCut (Rother et al., 2004). None if the outline does not fit the box."""
    window = _window(pixels, xyxy)
    width, height = sides(xyxy) / sides(xyxy).max() * _SIDE_PX / _CONTEXT
    corner = (round((_SIDE_PX - width) / 2) - 1, round((_SIDE_PX - height) / 2) - 1)
    regions, models = np.zeros(window.shape[:2], np.uint8), np.zeros((2, 1, 65))
    box = (*corner, round(width) + 2, round(height) + 2)
    cv2.grabCut(window, regions, box, models[0], models[1], 2, cv2.GC_INIT_WITH_RECT)
    mask = (regions & 1) * np.uint8(255)
    *_, found_width, found_height = cv2.boundingRect(mask)
    spans_box = found_width > 0.65 * width and found_height > 0.85 * height
    if spans_box and 0.28 < np.count_nonzero(mask) / (width * height) < 0.72:
        return np.dstack([window, mask])
    return None


def scrap(pixels: Pixels, xyxy: Floats, rng: np.random.Generator) -> Cutout:
    """A ragged piece of anything. Pasted as a negative, it teaches that a seam is no person."""
    noise = cv2.resize(rng.standard_normal((7, 7)), (_SIDE_PX,) * 2, interpolation=cv2.INTER_CUBIC)
    across = np.linspace(-1, 1, _SIDE_PX) * _CONTEXT
    radius = np.hypot(across * rng.uniform(1, 2.5), across[:, None]) + 0.15 * noise
    return np.dstack([_window(pixels, xyxy), (radius < 0.9) * np.uint8(255)])


def paste(ground: Pixels, cutout: Cutout, length_px: float, rng: np.random.Generator) -> Floats:
    """In the middle of `ground`. Gives its box."""
    side = max(8, round(length_px * _CONTEXT))
    turn_deg = rng.uniform(0, 360) if rng.random() < 0.6 else rng.normal(0, 6)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), turn_deg, 1)
    if rng.random() < 0.4:  # a steeper view shortens a standing body
        matrix = matrix @ np.array(
            [[1, 0, 0], [0, s := rng.uniform(0.5, 1), side * (1 - s) / 2], [0, 0, 1]]
        )
    matrix[:, 2] += (np.array(ground.shape[1::-1]) - side) / 2
    placed = cv2.warpAffine(resized(cutout, (side, side)), matrix, ground.shape[1::-1])
    cover = cv2.GaussianBlur(placed[..., 3], (0, 0), 0.6)[..., None] / np.float32(255)
    if rng.random() < 0.5:
        shift = rng.uniform(-0.25, 0.25, 2) * length_px
        shadow = cv2.GaussianBlur(np.roll(cover, shift.astype(int), (0, 1)), (0, 0), length_px / 40)
        ground[:] = ground * (1 - rng.uniform(0.3, 0.7) * shadow[..., None])
    is_backlit = rng.random() < 0.12
    gain = rng.uniform(0.05, 0.35) if is_backlit else rng.uniform(0.8, 1.5)
    ground[:] = ground * (1 - cover) + (placed[..., :3] * gain).clip(0, 255) * cover
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(placed[..., 3]))
    return cast(Floats, as_boxes([x, y, x + width, y + height])[0])


def _window(pixels: Pixels, xyxy: Floats) -> Pixels:
    side = max(2, round(sides(xyxy).max() * _CONTEXT))
    window = cv2.getRectSubPix(pixels, (side, side), (centres(xyxy) - 0.5).tolist())
    return resized(cast(Pixels, window), (_SIDE_PX, _SIDE_PX))
