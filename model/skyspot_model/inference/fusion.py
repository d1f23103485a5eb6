"""From the candidates of every view to one box an object: weighted box fusion across scales.

An object's score for a class is the mean of its scores in all views, weighted by how well each view
can see something of its size. A view that should have seen it, and did not, counts against it.
"""

from collections.abc import Sequence

import numpy as np

from skyspot_model.arrays import Floats, Integers
from skyspot_model.artifacts.settings import FusionSettings
from skyspot_model.boxes import are_inside, sides
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms, nms_clusters


def fuse_views(
    found: Sequence[Candidates],
    scales: Sequence[float],
    settings: FusionSettings,
    min_score: float,
    first_extent: Floats | None = None,
) -> Candidates:
    """`found[i]` holds what the view at `scales[i]` saw, in pixels of the image.

    The first view may have seen only `first_extent`, and then has no say outside that box.
    Candidates under the voting score only stand for themselves. So no object's score depends on
    `min_score`, which decides how many of them there are.
    """
    candidates = Candidates.joined(found)
    view = np.repeat(np.arange(len(found)), [len(part) for part in found])
    weights = _clarity(candidates.xyxy, np.array(scales, np.float32), settings)
    if first_extent is not None:
        weights[:, 0] *= are_inside(candidates.xyxy, first_extent)
    weights /= weights.sum(axis=1, keepdims=True)
    best, own_weight = candidates.best_scores(), weights[np.arange(len(view)), view]
    vote = best * own_weight
    order = np.argsort(-vote, kind="stable")
    is_voter = best[order] >= settings.voting_score
    voters, weak = order[is_voter], order[~is_voter & (vote[order] >= min_score)]
    objects = _fused(candidates[voters], view[voters], vote[voters], weights[voters], settings.iou)
    objects = objects[objects.best_scores() > 0]  # but for those seen only past the extent
    if not len(weak):
        return objects
    loners = Candidates(candidates.xyxy[weak], candidates.scores[weak] * own_weight[weak, None])
    everything = Candidates.joined([objects, loners])
    is_kept = nms(everything.xyxy, settings.iou)
    is_kept[: len(objects)] = True
    return everything[is_kept]


def _clarity(xyxy: Floats, scales: Floats, settings: FusionSettings) -> Floats:
    """Boxes × views: the scale weights, before each row is made to sum to one."""
    length_px = np.maximum(sides(xyxy).max(axis=1, keepdims=True), 1) * scales
    too_small = (length_px / settings.clear_from_px) ** settings.small_falloff
    too_large = (settings.clear_to_px / length_px) ** settings.large_falloff
    clarity: Floats = np.minimum(np.minimum(too_small, too_large), 1)
    return clarity


def _fused(
    candidates: Candidates, view: Integers, vote: Floats, weights: Floats, iou: float
) -> Candidates:
    """`candidates` come in falling order of `vote`."""
    cluster = nms_clusters(candidates.xyxy, iou)
    order = np.lexsort((view, cluster))
    candidates, view, vote, cluster = candidates[order], view[order], vote[order], cluster[order]
    pull = vote[:, None].astype(np.float64) ** 2 + 1e-30
    objects = _run_starts(cluster)
    xyxy = np.add.reduceat(pull * candidates.xyxy, objects) / np.add.reduceat(pull, objects)

    sightings = _run_starts(cluster * weights.shape[1] + view)
    cluster, view = cluster[sightings], view[sightings]
    weighted = np.maximum.reduceat(candidates.scores, sightings) * weights[cluster, view, None]
    return Candidates(xyxy.astype(np.float32), np.add.reduceat(weighted, _run_starts(cluster)))


def _run_starts(sorted_keys: Integers) -> Integers:
    return np.flatnonzero(np.diff(sorted_keys, prepend=-1))
