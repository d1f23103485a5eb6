"""Which passes an image needs. Pure arithmetic: no pixels.

A view is the whole image at one scale. The overview has the size that the model was trained for.
A coarser view sees objects that are too large in it, and finer views, down to the image's own
pixels, see those that are too small. A view too large for one pass is cut into tiles.
An imported graph takes tiles of one size, and its overview is what fits in one.
"""

import math
from dataclasses import dataclass, replace
from itertools import pairwise, product

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.settings import ScaleSettings
from skyspot_model.inference.options import DetectOptions

SIDE_MULTIPLE_PX = 32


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

    def tiles(self, settings: ScaleSettings) -> list[tuple[Span, Span]]:
        """(across, down) pairs. All have one shape, so that they batch."""
        if settings.tile_wh:
            margins = [settings.tile_margin_px] * 2
            columns, rows = map(_fixed_spans, self.size_wh, settings.tile_wh, margins)
        else:
            columns, rows = (_spans(length, settings) for length in self.size_wh)
        return [(across, down) for down, across in product(rows, columns)]


def plan_views(size_wh: tuple[int, int], card: ModelCard, options: DetectOptions) -> list[View]:
    """Finest first."""
    settings = card.scales
    if options.size:
        scales = [options.size / max(size_wh)]
    else:
        width, height = settings.tile_wh or (card.long_side_px,) * 2
        overview = min(width / size_wh[0], height / size_wh[1])
        scales = _automatic_scales(overview, options.metres_per_pixel, settings)
    views = [_view(size_wh, scale, settings) for scale in scales]
    if options.tta:
        enlarged = scales[0] * settings.tta_enlargement
        if max(size_wh) * enlarged <= settings.max_tile_side_px:
            views.insert(0, _view(size_wh, enlarged, settings))
        views = [replace(view, mirrored=mirrored) for view in views for mirrored in (False, True)]
    return views


def _automatic_scales(
    overview: float, metres_per_pixel: float | None, settings: ScaleSettings
) -> list[float]:
    overview = min(overview, settings.max_enlargement)
    if 1 / settings.resize_tolerance <= overview <= settings.resize_tolerance:
        overview = 1.0
    finest = 1.0
    if metres_per_pixel and settings.finest_m_per_px:
        finest = min(finest, metres_per_pixel / settings.finest_m_per_px)
    reach = finest / overview
    steps = math.ceil(math.log(reach, settings.max_step)) if reach > settings.min_step else 0
    finer = [finest / reach ** (step / steps) for step in range(steps)]
    coarse = [] if settings.tile_wh else [overview / settings.max_step]
    return [*finer, overview, *coarse]


def _view(size_wh: tuple[int, int], scale: float, settings: ScaleSettings) -> View:
    width, height = settings.tile_wh if settings.tile_wh and settings.stretches else (1, 1)
    return View(
        scale, (max(width, round(size_wh[0] * scale)), max(height, round(size_wh[1] * scale)))
    )


def _spans(length: int, settings: ScaleSettings) -> list[Span]:
    # Tiles start on the network's own grid, so each sees what one huge pass would have seen.
    margin, overlap = settings.tile_margin_px, 2 * settings.tile_margin_px
    count = max(1, math.ceil((length - overlap) / (settings.max_tile_side_px - overlap)))
    step = math.ceil((length - overlap) / count / SIDE_MULTIPLE_PX) * SIDE_MULTIPLE_PX
    seams = [-math.inf, *(index * step + margin for index in range(1, count)), math.inf]
    return [Span(i * step, step + overlap, seams[i], seams[i + 1]) for i in range(count)]


def _fixed_spans(length: int, side: int, margin: int) -> list[Span]:
    if length <= side:  # centred, as a letterbox is
        return [Span(-((side - length) // 2), side, -math.inf, math.inf)]
    steps = math.ceil((length - side) / (side - 2 * margin))
    starts = [(length - side) * index // steps for index in range(steps + 1)]
    seams = [-math.inf, *((left + side + right) / 2 for left, right in pairwise(starts)), math.inf]
    return [Span(start, side, *owned) for start, owned in zip(starts, pairwise(seams), strict=True)]
