"""Paints road markings on free ground. Other countries' markings are otherwise taken for cars."""

import string

import cv2
import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.boxes import as_boxes, intersections
from skyspot_model.resampling import resized
from skyspot_model.training.pictures import Picture

_GLYPHS = list(string.digits * 3 + string.ascii_uppercase + "#%&<>=")
_PAINTS = ((235, 235, 235), (235, 235, 235), (205, 205, 205), (230, 200, 70))
_STENCIL_PX = 64


def with_markings(picture: Picture, rng: np.random.Generator) -> Picture:
    pixels = picture.pixels.copy()
    for _ in range(rng.integers(1, 4)):
        length = int(min(rng.uniform(16, 90), min(picture.size_wh)))
        size_wh = int(length * rng.uniform(0.35, 0.8)), length
        stencil = np.rot90(resized(_stencil(rng), size_wh), int(rng.integers(4)))
        height, width = stencil.shape
        x, y = rng.integers(0, np.array(picture.size_wh) - (width, height) + 1)
        if not intersections(picture.labels.xyxy, as_boxes([x, y, x + width, y + height])).any():
            cover = stencil[..., None] * rng.uniform(0.5, 1) / 255
            ground = pixels[y : y + height, x : x + width]
            ground[:] = ground * (1 - cover) + rng.choice(_PAINTS) * cover
    return Picture(pixels, picture.labels)


def _stencil(rng: np.random.Generator) -> Pixels:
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
