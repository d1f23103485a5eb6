"""Has the scout choose the patches of a large image that the first pass runs on.

The overview cannot choose alone: it gives no sign of half the people that the finest view finds.
"""

from collections.abc import Callable, Sequence

import numpy as np

from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.first_pass import FirstPass
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.patches import packed, patches_about, share_of_view
from skyspot_model.inference.plan import View
from skyspot_model.inference.pyramid import Pyramid

_WHOLE_VIEWS = 2  # the overview and the coarse view


def has_fine_views(views: Sequence[View], options: DetectOptions) -> bool:
    """`tta` asks for every pass that may help, so then nothing is skipped."""
    return len(views) > _WHOLE_VIEWS and not options.tta


def scouted(
    first_pass: FirstPass,
    scout: FirstPass,
    pyramid: Pyramid,
    views: Sequence[View],
    min_score: float,
    after_tile: Callable[[], None],
) -> tuple[list[Candidates], bool]:
    """What `first_pass.run` gives."""
    card, settings = first_pass.card, first_pass.card.patches
    fine, coarse = views[:-_WHOLE_VIEWS], views[-_WHOLE_VIEWS:]
    by_coarse_view, coarse_overflowed = first_pass.run(pyramid, coarse, min_score, after_tile)
    overview = by_coarse_view[0]
    wanted = overview.xyxy[overview.best_scores() >= card.fusion.voting_score]

    sheets = {}
    if share_of_view(patches_about(wanted, fine[0], settings), fine[0]) < settings.crowded_share:
        sighted, overflowed = scout.run(pyramid, fine, settings.scout_score, after_tile)
        wanted = np.r_[wanted, Candidates.joined(sighted).xyxy]
        for view in fine:
            patches = patches_about(wanted, view, settings)
            if not overflowed and share_of_view(patches, view) < settings.max_share:
                sheets[view] = packed(patches, view, settings)
    by_fine_view, fine_overflowed = first_pass.run(pyramid, fine, min_score, after_tile, sheets)
    return [*by_fine_view, *by_coarse_view], fine_overflowed or coarse_overflowed
