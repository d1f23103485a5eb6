"""Cuts a view into the tiles of its plan, and puts each tile's boxes back."""

import math
from dataclasses import dataclass, replace
from typing import cast

import cv2
import numpy as np

from skyspot_model.arrays import FILL_GREY, Pixels
from skyspot_model.boxes import centres
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.plan import Span, View

_EDGE_PX = 4


@dataclass(frozen=True, slots=True)
class Tile:
    view: View
    across: Span
    down: Span

    def cut_from(self, view_pixels: Pixels) -> Pixels:
        width, height = self.across.length, self.down.length
        x, y = self.across.start, self.down.start
        left, top = max(0, -x), max(0, -y)
        part = view_pixels[y + top : y + height, x + left : x + width]
        borders = top, height - top - part.shape[0], left, width - left - part.shape[1]
        fill = (FILL_GREY,) * 3
        return cast(Pixels, cv2.copyMakeBorder(part, *borders, cv2.BORDER_CONSTANT, value=fill))

    def uncut(self, found: Candidates) -> Candidates:
        """Without the boxes that end at an edge which another tile covers."""
        is_whole = np.ones(len(found), bool)
        for axis, span in enumerate((self.across, self.down)):
            if math.isfinite(span.owns_from):
                is_whole &= found.xyxy[:, axis] > _EDGE_PX
            if math.isfinite(span.owns_to):
                is_whole &= found.xyxy[:, axis + 2] < span.length - _EDGE_PX
        return found[is_whole]

    def placed(self, found: Candidates, image_wh: tuple[int, int], slack_px: int) -> Candidates:
        """The boxes that this tile answers for, in pixels of the image."""
        xyxy = found.xyxy + np.array((self.across.start, self.down.start) * 2, np.float32)
        is_owned = np.ones(len(found), bool)
        for span, centre in zip((self.across, self.down), centres(xyxy).T, strict=True):
            is_owned &= centre >= span.owns_from - slack_px
            is_owned &= centre <= span.owns_to + slack_px
        if self.view.mirrored:
            xyxy[:, [0, 2]] = self.view.size_wh[0] - xyxy[:, [2, 0]]
        xyxy *= np.divide(image_wh * 2, self.view.size_wh * 2, dtype=np.float32)
        return replace(found, xyxy=xyxy)[is_owned]
