"""Takes a frame's cues from its pixels. The only part of tracking that needs OpenCV."""

import cv2
import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.boxes import centres, sides
from skyspot_model.tracking.cues import KEYPOINT, Cues, Keypoints

THUMBNAIL_SIDE_PX = 480
_CORNERS = 900
_GRID = 8, 6
_KEYPOINTS_PER_CELL = 5
_PATCH_PX = 21
_BORDER_PX = 12
_CONTRAST = 12
_BOX_MARGIN_PX = 3
_COLOUR_SAMPLES = np.stack(np.meshgrid(*[np.linspace(-0.3, 0.3, 6)] * 2), axis=-1).reshape(-1, 2)


def extract_cues(pixels: Pixels, xyxy: Floats, size_wh: tuple[int, int]) -> Cues:
    """`size_wh` is that of the original, to which `xyxy` refers. `pixels` may be smaller."""
    return Cues(
        keypoints=_keypoints(_thumbnail(pixels, size_wh), xyxy, size_wh),
        colours=_colours(pixels, xyxy, size_wh),
    )


def _thumbnail(pixels: Pixels, size_wh: tuple[int, int]) -> NDArray[np.uint8]:
    scale = min(1, THUMBNAIL_SIDE_PX / max(size_wh))
    width, height = (max(1, round(side * scale)) for side in size_wh)
    # Averaging every pixel of a large frame would take longer than all the rest.
    doubled = cv2.cvtColor(cv2.resize(pixels, (2 * width, 2 * height)), cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(doubled, (width, height), interpolation=cv2.INTER_AREA))


def _keypoints(grey: NDArray[np.uint8], xyxy: Floats, size_wh: tuple[int, int]) -> Keypoints:
    scale_xy = np.divide(grey.shape[::-1], size_wh)
    background = np.full_like(grey, 255)
    margins = np.array([-1, -1, 1, 1]) * _BOX_MARGIN_PX
    for x1, y1, x2, y2 in (xyxy * np.tile(scale_xy, 2) + margins).clip(0).astype(int).tolist():
        background[y1:y2, x1:x2] = 0
    orb = cv2.ORB.create(
        _CORNERS,
        nlevels=1,
        edgeThreshold=_BORDER_PX,
        scoreType=cv2.ORB_FAST_SCORE,
        patchSize=_PATCH_PX,
        fastThreshold=_CONTRAST,
    )
    corners = orb.detect(grey, background)
    if not corners:
        return np.zeros(0, KEYPOINT)
    corners, descriptors = orb.compute(grey, _spread_out(list(corners), grey.shape[::-1]))
    keypoints = np.zeros(len(corners), KEYPOINT)
    keypoints["xy"] = (np.asarray(cv2.KeyPoint.convert(corners)) + 0.5) / scale_xy
    keypoints["descriptor"] = np.asarray(descriptors).view("<u8")
    return keypoints


def _spread_out(corners: list[cv2.KeyPoint], size_wh: tuple[int, ...]) -> list[cv2.KeyPoint]:
    """The strongest few of each cell, or a roof or a burnt-in caption would outvote the ground."""
    x, y = (np.asarray(cv2.KeyPoint.convert(corners)) / size_wh * _GRID).astype(int).T
    cell = y * _GRID[0] + x
    order = np.lexsort(([-corner.response for corner in corners], cell))
    rank = np.arange(len(order)) - np.searchsorted(cell[order], cell[order])
    return [corners[index] for index in order[rank < _KEYPOINTS_PER_CELL].tolist()]


def _colours(pixels: Pixels, xyxy: Floats, size_wh: tuple[int, int]) -> NDArray[np.uint8]:
    pixels_wh = np.array(pixels.shape[1::-1])
    points = centres(xyxy)[:, None] + _COLOUR_SAMPLES * sides(xyxy)[:, None]
    x, y = (points * (pixels_wh / size_wh)).clip(0, pixels_wh - 1).astype(int).T
    sums = pixels[y, x].sum(axis=0, dtype=np.uint16)
    colours: NDArray[np.uint8] = (sums // len(_COLOUR_SAMPLES)).astype(np.uint8)
    return colours
