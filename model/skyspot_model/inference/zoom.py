"""One more pass, enlarged, over the window that holds the most small and doubtful objects.

Small objects gather: at a crossing, or towards the horizon. So one window gains most of what
enlarging the whole image would (after ClusDet, Yang et al., 2019).
"""

from dataclasses import dataclass, replace

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.card import ModelCard
from skyspot_model.boxes import are_inside, as_boxes, centres, sides
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.candidates import Candidates

_CELL_PX = 16
_MARGIN_PX = 8


@dataclass(frozen=True)
class Window:
    xyxy: Floats
    """In pixels of the image."""
    tile_wh: tuple[int, int]
    image_wh: tuple[int, int]

    @property
    def scale(self) -> float:
        return self.tile_wh[0] / float(sides(self.xyxy)[0])

    @property
    def extent(self) -> Floats:
        """It answers for the boxes inside this. One that reaches its edge may be part of more."""
        margin = _MARGIN_PX / self.scale * np.array([1, 1, -1, -1])
        is_images_edge = self.xyxy == (0, 0, *self.image_wh)
        extent: Floats = np.where(is_images_edge, -np.inf * margin, self.xyxy + margin)
        return extent

    def cut_from(self, pixels: Pixels) -> Pixels:
        """`pixels` may be a reduced form of the image."""
        reduction = np.tile(np.divide(pixels.shape[1::-1], self.image_wh), 2)
        left, top, right, bottom = np.round(self.xyxy * reduction).astype(int)
        return resized(pixels[top:bottom, left:right], self.tile_wh)

    def inside(self, found: Candidates) -> Candidates:
        return found[are_inside(found.xyxy, self.extent)]

    def placed(self, found: Candidates) -> Candidates:
        stretch = np.tile(np.divide(sides(self.xyxy), self.tile_wh, dtype=np.float32), 2)
        return replace(found, xyxy=found.xyxy * stretch + np.tile(self.xyxy[:2], 2))


def crowded_window(
    found: Candidates, scale: float, image_wh: tuple[int, int], card: ModelCard
) -> Window | None:
    """`found` is what the finest view, at `scale`, saw."""
    if not (settings := card.zoom):
        return None
    size = np.round(np.divide(settings.tile_wh, scale * settings.enlargement))
    best = found.best_scores()
    is_counted = (best >= settings.min_score) & (
        sides(found.xyxy).max(axis=1) * scale < settings.max_length_px
    )
    doubt = (best * (1 - best))[is_counted]
    if doubt.sum() < settings.min_doubt or (size > image_wh).any():
        return None

    cell_px = round(_CELL_PX / scale)
    grid = np.zeros(np.array(image_wh) // cell_px + 2)
    cells = (centres(found.xyxy[is_counted]).clip(0, image_wh) // cell_px).astype(int) + 1
    np.add.at(grid, tuple(cells.T), doubt)
    totals = grid.cumsum(0).cumsum(1)
    across, down = np.maximum(size // cell_px - 1, 1).astype(int)  # its rim answers for little
    inside = totals[across:] - totals[:-across]
    inside = inside[:, down:] - inside[:, :-down]
    if inside.max() < settings.min_doubt:
        return None
    first_cell = np.array(np.unravel_index(inside.argmax(), inside.shape))
    corner = (first_cell + np.array([across, down]) / 2) * cell_px - size / 2
    corner = np.round(corner).clip(0, image_wh - size)
    return Window(as_boxes([corner, corner + size])[0], settings.tile_wh, image_wh)
