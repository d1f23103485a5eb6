"""Skips empty ground: of a fine view, only the patches about likely objects are run.

They are packed into sheets of one shape, which batch well (after ESOD, Liu et al., 2024).
"""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from skyspot_model.arrays import FILL_GREY, Floats, Integers, Pixels
from skyspot_model.artifacts.settings import PatchSettings
from skyspot_model.boxes import are_inside, as_boxes, centres, sides
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.plan import SIDE_MULTIPLE_PX as CELL_PX
from skyspot_model.inference.plan import Span, View
from skyspot_model.inference.tiling import Tile


@dataclass(frozen=True)
class Sheet:
    """It stands in for a tile."""

    view: View
    side_px: int
    patches: list[tuple[Tile, int, int]] = field(default_factory=list)
    """Each with its left and top on the sheet."""

    def cut_from(self, view_pixels: Pixels) -> Pixels:
        sheet = np.full((self.side_px, self.side_px, 3), FILL_GREY, np.uint8)
        for patch, x, y in self.patches:
            across, down = patch.across, patch.down
            part = view_pixels[down.start :, across.start :][: down.length, : across.length]
            sheet[y : y + part.shape[0], x : x + part.shape[1]] = part
        return sheet

    def placed(self, found: Candidates, image_wh: tuple[int, int], slack_px: int) -> Candidates:
        parts, middles = [], np.tile(centres(found.xyxy), 2)
        for patch, x, y in self.patches:
            extent = as_boxes([x, y, x + patch.across.length, y + patch.down.length])[0]
            own = found[are_inside(middles, extent)]
            own = replace(own, xyxy=own.xyxy - np.tile(extent[:2], 2))
            parts.append(patch.placed(patch.uncut(own), image_wh, slack_px))
        return Candidates.joined(parts)


def patches_about(xyxy: Floats, view: View, settings: PatchSettings) -> Integers:
    """From boxes in pixels of the image, to boxes in cells of the network's grid in the view."""
    xyxy = xyxy * view.scale
    xyxy = xyxy[sides(xyxy).max(axis=1) <= settings.max_length_px]
    first = np.floor((xyxy[:, :2] - settings.margin_px) / CELL_PX).clip(0, _grid_wh(view) - 1)
    last = np.ceil((xyxy[:, 2:] + settings.margin_px) / CELL_PX).clip(1, _grid_wh(view))
    return np.unique(np.c_[first, last].astype(np.int64), axis=0)


def share_of_view(patches: Integers, view: View) -> float:
    is_covered = np.zeros(_grid_wh(view), bool)
    for left, top, right, bottom in patches.tolist():
        is_covered[left:right, top:bottom] = True
    return float(is_covered.mean())


def packed(patches: Integers, view: View, settings: PatchSettings) -> list[Sheet]:
    """On shelves, tallest first."""
    side = settings.sheet_side_px
    sheets: list[Sheet] = []
    open_shelves: list[tuple[Sheet, int, int]] = []
    used_height = side
    for cells in sorted(_merged(patches, side // CELL_PX), key=lambda box: box[1] - box[3]):
        left, top, right, bottom = (CELL_PX * edge for edge in cells)
        width, height = right - left, bottom - top
        shelf = next((each for each in open_shelves if each[1] + width <= side), None)
        if shelf:
            open_shelves.remove(shelf)
        else:
            if used_height + height > side:
                sheets.append(Sheet(view, side))
                used_height = 0
            shelf, used_height = (sheets[-1], 0, used_height), used_height + height
        sheet, x, y = shelf
        across, down = (
            _span(start, end, length, settings.margin_px)
            for start, end, length in zip((left, top), (right, bottom), view.size_wh, strict=True)
        )
        sheet.patches.append((Tile(view, across, down), x, y))
        if x + width + 2 * settings.margin_px < side:
            open_shelves.append((sheet, x + width, y))
    return sheets


def _merged(patches: Integers, max_side: int) -> list[list[int]]:
    """Two become one wherever that is no more to run. It sweeps from left to right."""
    passed: list[list[int]] = []
    near: list[list[int]] = []
    for patch in patches.tolist():  # `np.unique` has sorted them by their left edges
        passed += [other for other in near if other[2] < patch[0]]
        near = [other for other in near if other[2] >= patch[0]]
        for other in [other for other in near if other[1] <= patch[3] and patch[1] <= other[3]]:
            both = [*map(min, patch[:2], other[:2]), *map(max, patch[2:], other[2:])]
            fits = max(both[2] - both[0], both[3] - both[1]) <= max_side
            if fits and _area(both) <= _area(patch) + _area(other):
                near.remove(other)
                patch = both
        near.append(patch)
    return passed + near


def _area(box: list[int]) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _grid_wh(view: View) -> Integers:
    return np.array([math.ceil(side / CELL_PX) for side in view.size_wh])


def _span(start: int, end: int, view_length: int, margin_px: int) -> Span:
    owns_from = start + margin_px if start > 0 else -math.inf
    return Span(start, end - start, owns_from, end - margin_px if end < view_length else math.inf)
