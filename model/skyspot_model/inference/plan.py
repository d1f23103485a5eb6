"""Which passes an image needs. Pure arithmetic: no pixels.

A view is the whole image at one scale. The overview has the size that the model was trained for.
A coarser view sees objects that are too large in it, and finer views, down to the image's own
pixels, see those that are too small. A view too large for one pass is cut into tiles.
"""

import math
from dataclasses import dataclass, replace
from itertools import product

from skyspot_model.inference.options import DetectOptions

SIDE_MULTIPLE_PX = 32
MAX_TILE_SIDE_PX = 2048
TILE_MARGIN_PX = 96
"""An object up to twice this long is whole in the tile that owns its centre."""

_MAX_STEP = 4.0
_MIN_STEP = 1.55
_MAX_ENLARGEMENT = 2.2
_NOT_WORTH_RESIZING = 1.05
_FINEST_USEFUL_M_PER_PX = 0.03  # a person from above is then about 17 pixels
_TTA_ENLARGEMENT = 1.3


@dataclass(frozen=True, slots=True)
class Span:
    """A tile's extent along one axis, and the part in which it answers for objects' centres."""

    start: int
    length: int
    owns_from: float
    owns_to: float


@dataclass(frozen=True, slots=True)
class View:
    scale: float
    size_wh: tuple[int, int]
    mirrored: bool = False

    def tiles(self) -> list[tuple[Span, Span]]:
        """(across, down) pairs. All have one shape, so that they batch."""
        width, height = self.size_wh
        return [(across, down) for down, across in product(_spans(height), _spans(width))]


def plan_views(
    size_wh: tuple[int, int], trained_long_side_px: int, options: DetectOptions
) -> list[View]:
    """Finest first."""
    if options.size:
        scales = [options.size / max(size_wh)]
    else:
        scales = _automatic_scales(trained_long_side_px / max(size_wh), options.metres_per_pixel)
    views = [_view(size_wh, scale) for scale in scales]
    if options.tta:
        if max(size_wh) * scales[0] * _TTA_ENLARGEMENT <= MAX_TILE_SIDE_PX:
            views.insert(0, _view(size_wh, scales[0] * _TTA_ENLARGEMENT))
        views = [replace(view, mirrored=mirrored) for view in views for mirrored in (False, True)]
    return views


def _automatic_scales(overview: float, metres_per_pixel: float | None) -> list[float]:
    overview = min(overview, _MAX_ENLARGEMENT)
    if 1 / _NOT_WORTH_RESIZING <= overview <= _NOT_WORTH_RESIZING:
        overview = 1.0
    finest = min(1.0, metres_per_pixel / _FINEST_USEFUL_M_PER_PX) if metres_per_pixel else 1.0
    reach = finest / overview
    steps = math.ceil(math.log(reach, _MAX_STEP)) if reach > _MIN_STEP else 0
    finer = [finest / reach ** (step / steps) for step in range(steps)]
    return [*finer, overview, overview / _MAX_STEP]


def _view(size_wh: tuple[int, int], scale: float) -> View:
    return View(scale, (max(1, round(size_wh[0] * scale)), max(1, round(size_wh[1] * scale))))


def _spans(length: int) -> list[Span]:
    # Tiles start on the network's own grid, so each sees what one huge pass would have seen.
    overlap = 2 * TILE_MARGIN_PX
    count = max(1, math.ceil((length - overlap) / (MAX_TILE_SIDE_PX - overlap)))
    step = math.ceil((length - overlap) / count / SIDE_MULTIPLE_PX) * SIDE_MULTIPLE_PX
    seams = [-math.inf, *(index * step + TILE_MARGIN_PX for index in range(1, count)), math.inf]
    return [Span(i * step, step + overlap, seams[i], seams[i + 1]) for i in range(count)]
