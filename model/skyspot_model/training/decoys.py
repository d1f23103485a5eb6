"""Paints what city streets lack on free ground, so that it is not taken for an object.

Other countries' road markings otherwise pass for cars, and rocks and patches of shade for people.
"""

import string
from collections.abc import Callable

import cv2
import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.boxes import as_boxes, intersections
from skyspot_model.resampling import resized
from skyspot_model.training.pictures import Picture

_GLYPHS = list(string.digits * 3 + string.ascii_uppercase + "#%&<>=")
_PAINTS = ((235, 235, 235), (235, 235, 235), (205, 205, 205), (230, 200, 70))
_STENCIL_PX = 64

_Painter = Callable[[Pixels, np.random.Generator], None]


def with_decoys(picture: Picture, rng: np.random.Generator) -> Picture:
    kinds: list[tuple[_Painter, int, int, int]] = [
        (_paint_marking, 3, 16, 90),
        (_paint_rock, 10, 10, 60),
        (_paint_rock, 10, 10, 60),
        (_paint_shade, 3, 40, 150),
    ]
    paint, most, least_px, most_px = kinds[rng.integers(len(kinds))]
    pixels = picture.pixels.copy()
    for _ in range(1 + rng.integers(most)):
        length = min(least_px * (most_px / least_px) ** rng.random(), *picture.size_wh)
        width, height = rng.permutation([int(length * rng.uniform(0.4, 0.9)), int(length)])
        x, y = rng.integers(0, np.array(picture.size_wh) - (width, height) + 1)
        if not intersections(picture.labels.xyxy, as_boxes([x, y, x + width, y + height])).any():
            paint(pixels[y : y + height, x : x + width], rng)
    return Picture(pixels, picture.labels)


def _paint_marking(ground: Pixels, rng: np.random.Generator) -> None:
    stencil = np.rot90(_lettering(rng), int(rng.integers(4)))
    _spray(ground, stencil, rng.choice(_PAINTS), rng.uniform(0.5, 1))


def _paint_rock(ground: Pixels, rng: np.random.Generator) -> None:
    """A few facets of one stone, over its shadow."""
    corners = rng.integers(10, _STENCIL_PX - 10, (rng.integers(6, 14), 2))
    _spray(ground, _hull(corners + rng.integers(-10, 11, 2)), _shade(ground, rng), 0.9)
    stone = rng.uniform(80, 220) * rng.uniform(0.85, 1.15, 3)
    grain = rng.uniform(0.85, 1, (*ground.shape[:2], 1))
    _spray(ground, _hull(corners), stone * grain, 1)
    for _ in range(rng.integers(1, 5)):
        facet = _hull(corners[rng.choice(len(corners), 3, replace=False)])
        _spray(ground, facet, (stone * rng.uniform(0.4, 1.3)).clip(max=255), rng.uniform(0.4, 1))


def _paint_shade(ground: Pixels, rng: np.random.Generator) -> None:
    """A tree's, with flecks of sun."""
    side = _STENCIL_PX
    grains = (rng.normal(size=(n, n)) for n in (rng.integers(4, 9), rng.integers(10, 30)))
    leaves = sum(cv2.resize(grain, (side, side), interpolation=cv2.INTER_CUBIC) for grain in grains)
    from_centre = np.hypot(*np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j])
    stencil = (leaves + 2 > 5 * from_centre**2) * np.uint8(255)
    _spray(ground, stencil, _shade(ground, rng), 0.9)


def _spray(ground: Pixels, stencil: Pixels, paint: np.ndarray, opacity: float) -> None:
    softened = cv2.GaussianBlur(resized(stencil, (ground.shape[1], ground.shape[0])), (3, 3), 0.6)
    cover = softened[..., None] * (opacity / 255)
    ground[:] = ground * (1 - cover) + paint * cover


def _shade(ground: Pixels, rng: np.random.Generator) -> np.ndarray:
    skylight = (1, 1, rng.uniform(1, 1.6))
    return np.asarray(ground.mean(axis=(0, 1)) * rng.uniform(0.1, 0.5) * skylight)


def _hull(corners: np.ndarray) -> Pixels:
    stencil = np.zeros((_STENCIL_PX, _STENCIL_PX), np.uint8)
    cv2.fillConvexPoly(stencil, cv2.convexHull(corners.astype(np.int32)), 255)
    return stencil


def _lettering(rng: np.random.Generator) -> Pixels:
    """A few characters, often in a ring or a frame, a little askew."""
    side = _STENCIL_PX
    stencil, stroke = np.zeros((side, side), np.uint8), int(rng.integers(2, 5))
    text = "".join(rng.choice(_GLYPHS, rng.integers(1, 4)))
    lettering = np.zeros((side, 2 * side), np.uint8)
    cv2.putText(lettering, text, (4, 48), cv2.FONT_HERSHEY_SIMPLEX, 1.4, 255, stroke // 2)
    x, y, width, height = cv2.boundingRect(lettering)
    stencil[14:-14, 14:-14] = cv2.resize(lettering[y : y + height, x : x + width], (side - 28,) * 2)
    if (border := rng.random()) < 0.4:
        cv2.circle(stencil, (side // 2,) * 2, side // 2 - 4, 255, stroke)
    elif border < 0.6:
        cv2.rectangle(stencil, (8, 8), (side - 8,) * 2, 255, stroke)
    turn = cv2.getRotationMatrix2D((side / 2,) * 2, rng.normal(0, 8), 1)
    return np.asarray(cv2.warpAffine(stencil, turn, (side, side)), np.uint8)
