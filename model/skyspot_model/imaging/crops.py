"""The crops that the refiner and the verifier see. Training and serving cut them alike."""

from collections.abc import Sequence
from typing import TypeVar, cast

import cv2
import numpy as np

from skyspot_model.arrays import FILL_GREY, Floats, Pixels
from skyspot_model.boxes import centres, sides
from skyspot_model.imaging.resampling import resized

REFINER_SIDE_PX = 32
VERIFIER_SIDE_PX = 98
_REFINER_CONTEXT, _VERIFIER_CONTEXT = 1.25, 1.5
_MARGIN_PX = 8
SCENE_SHARES = (0.75, 0.3)

_Sides = TypeVar("_Sides")
"""An array or a tensor."""


def refiner_window(box_sides: _Sides) -> _Sides:
    return box_sides * _REFINER_CONTEXT + _MARGIN_PX  # type: ignore[operator,return-value]


def refiner_crops(sources: Sequence[Pixels], xyxy: Floats) -> Pixels:
    """Each box, from its own source, with a little of its surroundings, stretched to a square."""
    step = refiner_window(sides(xyxy)) / REFINER_SIDE_PX
    to_source = np.zeros((len(xyxy), 2, 3))
    to_source[:, (0, 1), (0, 1)] = step
    # OpenCV maps pixel centres, and boxes are measured from pixel corners.
    to_source[..., 2] = centres(xyxy) - 0.5 - step * (REFINER_SIDE_PX - 1) / 2
    crops = np.empty((len(xyxy), REFINER_SIDE_PX, REFINER_SIDE_PX, 3), np.uint8)
    size, flags, fill = crops.shape[1:3], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, [FILL_GREY] * 3
    for source, matrix, crop in zip(sources, to_source, crops, strict=True):
        cv2.warpAffine(source, matrix, size, crop, flags, cv2.BORDER_CONSTANT, fill)
    return crops


def verifier_crop(source: Pixels, xyxy: Floats, turn_deg: float = 0) -> Pixels:
    """A square about the box, which keeps its shape."""
    window_px = float(sides(xyxy).max()) * _VERIFIER_CONTEXT + _MARGIN_PX
    side = VERIFIER_SIDE_PX * int(np.clip(np.ceil(window_px / VERIFIER_SIDE_PX / 1.5), 1, 4))
    to_source = cv2.getRotationMatrix2D((0, 0), turn_deg, window_px / side)
    to_source[:, 2] = centres(xyxy) - 0.5 - to_source[:, :2].sum(axis=1) * (side - 1) / 2
    flags, fill = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, [FILL_GREY] * 3
    crop = cv2.warpAffine(source, to_source, (side, side), flags=flags, borderValue=fill)
    return resized(cast(Pixels, crop), (VERIFIER_SIDE_PX, VERIFIER_SIDE_PX))


def scene_crops(pixels: Pixels) -> Pixels:
    """The middle of a picture, wide and close, by which the verifier tells its spectrum."""
    height, width = pixels.shape[:2]
    crops = []
    for share in SCENE_SHARES:
        side = max(1, round(min(height, width) * share))
        square = pixels[(height - side) // 2 :, (width - side) // 2 :][:side, :side]
        crops.append(resized(square, (VERIFIER_SIDE_PX, VERIFIER_SIDE_PX)))
    return np.stack(crops)
