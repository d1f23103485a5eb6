"""An image at the size of each view, from which tiles and crops are cut."""

import math
from collections.abc import Sequence

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.boxes import sides
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.plan import View


class Pyramid:
    def __init__(self, pixels: Pixels, size_wh: tuple[int, int], views: Sequence[View]) -> None:
        """`size_wh` is that of the original, which `pixels` may be a reduced form of."""
        self.size_wh = size_wh
        self.megapixels_seen = min(math.prod(size_wh), math.prod(views[0].size_wh)) / 1e6
        self._levels = {(pixels.shape[1], pixels.shape[0]): pixels}
        for view in views:
            if view.size_wh not in self._levels:
                self._levels[view.size_wh] = resized(pixels, view.size_wh)
            if view.scale < 1:
                pixels = self._levels[view.size_wh]

    @property
    def sharpest(self) -> Pixels:
        """The pixels as they were given."""
        return next(iter(self._levels.values()))

    def nearest(self, long_side_px: int) -> Pixels:
        return self._levels[min(self._levels, key=lambda wh: abs(math.log(max(wh) / long_side_px)))]

    def pixels_of(self, view: View) -> Pixels:
        return self._levels[view.size_wh][:, :: -1 if view.mirrored else 1]

    def sources_for(self, xyxy: Floats, max_side_px: float) -> tuple[list[Pixels], Floats]:
        """For each box, the finest level at which it is not too long, and its place there."""
        sizes = sorted(self._levels, reverse=True)
        scales = np.divide([size * 2 for size in sizes], self.size_wh * 2, dtype=np.float32)
        # Graphs of one model differ in a coordinate's last bit, which a crop would magnify.
        xyxy = np.round(xyxy * 8) / np.float32(8)
        level = (sides(xyxy).max(axis=1, keepdims=True) * scales[:-1, 0] > max_side_px).sum(axis=1)
        return [self._levels[sizes[index]] for index in level], xyxy * scales[level]
