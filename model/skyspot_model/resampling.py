"""The one way that pixels are resized, so that training sees what serving sees."""

from typing import cast

import cv2

from skyspot_model.arrays import Pixels


def resized(pixels: Pixels, size_wh: tuple[int, int]) -> Pixels:
    # Bilinear sampling skips pixels below half size, and INTER_AREA is slow at odd ratios.
    while pixels.shape[1] > 2 * size_wh[0] and pixels.shape[0] > 2 * size_wh[1]:
        pixels = cast(Pixels, cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2)))
    if (pixels.shape[1], pixels.shape[0]) == size_wh:
        return pixels
    return cast(Pixels, cv2.resize(pixels, size_wh))
