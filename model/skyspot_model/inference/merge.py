"""From the candidates of every view to one box an object.

An object's score is the mean of its scores in all views, weighted by how well each view can see
something of its size. A view that should have seen it, and did not, counts against it.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from skyspot_model.arrays import Floats, Integers
from skyspot_model.boxes import sides
from skyspot_model.detections import Detections
from skyspot_model.inference.clusters import leaders

RIVAL_CEILING = 0.25
VOTING_SCORE = 0.1
"""Weak candidates still vote, so a box is the same at every threshold above this."""

_SAME_OBJECT_IOU = 0.5
_RIVAL_CLASS_IOU = 0.7
_RIVAL_SUPPORT = 0.5
_CLEAR_FROM_PX = 36.0
_CLEAR_TO_PX = 80.0
_SMALL_FALLOFF = 3.0
_LARGE_FALLOFF = 4.0


def merge_views(found: Sequence[Detections], scales: Sequence[float]) -> Detections:
    """`found[i]` holds what the view at `scales[i]` saw, in pixels of the image. Best first."""
    candidates = Detections.joined(found)
    view = np.repeat(np.arange(len(found)), [len(part) for part in found])
    say = _say_of_views(candidates.xyxy, np.array(scales, np.float32))
    vote = candidates.score * say[np.arange(len(view)), view]
    order = np.argsort(-vote, kind="stable")
    candidates, view, vote, say = candidates[order], view[order], vote[order], say[order]

    leader = leaders(candidates.xyxy, candidates.class_id, _SAME_OBJECT_IOU)
    kept, cluster = np.unique(leader, return_inverse=True)
    score_by_view = np.zeros((len(kept), len(found)), np.float32)
    np.maximum.at(score_by_view.reshape(-1), cluster * len(found) + view, candidates.score)

    weight = vote.astype(np.float64) ** 2 + 1e-30
    sums = [np.bincount(cluster, weight * edge) for edge in candidates.xyxy.T]
    xyxy = (np.stack(sums, axis=1) / np.bincount(cluster, weight)[:, None]).astype(np.float32)
    score = (score_by_view * say[kept]).sum(axis=1)
    return Detections(xyxy, score, candidates.class_id[kept]).best_first()


def without_doubles(found: Detections) -> Detections:
    """`found` is best first, here and below."""
    return found[leaders(found.xyxy, found.class_id, _SAME_OBJECT_IOU) == np.arange(len(found))]


def objects_of(found: Detections) -> Integers:
    """For each box, the index of the best one on the same object, of whatever class."""
    return leaders(found.xyxy, np.zeros_like(found.class_id), _RIVAL_CLASS_IOU)


def settle_rival_classes(found: Detections) -> Detections:
    """A second guess at one object's class supports the first, and scores `RIVAL_CEILING` at most.

    So doubt between car and van does not hide a vehicle. At ordinary thresholds an object has one
    box, while at low ones the second guess is still there.
    """
    leader = objects_of(found)
    is_rival = leader != np.arange(len(found))
    votes = found.score * (is_rival & (found.score > VOTING_SCORE))
    support = _RIVAL_SUPPORT * np.bincount(leader, votes, len(found)).clip(max=1).astype(np.float32)
    ceiling = np.float32(RIVAL_CEILING) * (0.96 + 0.04 * found.score)  # keeps their order
    supported = found.score + support * (1 - found.score)
    score = np.where(is_rival, np.minimum(found.score, ceiling), supported)
    return replace(found, score=score).best_first()


def _say_of_views(xyxy: Floats, scales: Floats) -> Floats:
    """Boxes × views, each row summing to one."""
    length_px = np.maximum(sides(xyxy).max(axis=1, keepdims=True), 1) * scales
    too_small = (length_px / _CLEAR_FROM_PX) ** _SMALL_FALLOFF
    too_large = (_CLEAR_TO_PX / length_px) ** _LARGE_FALLOFF
    clarity = np.minimum(np.minimum(too_small, too_large), 1)
    say: Floats = clarity / clarity.sum(axis=1, keepdims=True)
    return say
