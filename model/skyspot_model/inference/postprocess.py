"""From objects with a score for each class to detections: choose the class, threshold, NMS.

A second guess at an object's class has a capped score. So at ordinary thresholds an object has one
box, while at low ones the second guess is still there.
"""

import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.settings import PostprocessSettings
from skyspot_model.detections import Detections
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms
from skyspot_model.inference.options import DetectOptions


def postprocess(objects: Candidates, card: ModelCard, options: DetectOptions) -> Detections:
    """Best first."""
    settings, group_ids = card.postprocess, _group_ids(card, list(card.groups))
    if settings.score_power != 1:
        objects = Candidates(objects.xyxy, objects.scores**settings.score_power)
    min_score, first_class = options.min_score or card.min_score, objects.scores.argmax(axis=1)
    scores = _as_second_guess(objects.scores, settings)
    confidence = _confidence(objects, first_class, card, group_ids)
    scores[np.arange(len(objects)), first_class] = confidence

    index, class_id = np.nonzero(scores >= min_score)
    found = Detections(objects.xyxy[index], scores[index, class_id], class_id).best_first()
    found = found[nms(found.xyxy, settings.nms_iou, found.class_id)]
    if settings.pools_groups:  # a car that is also boxed as a van has a second guess, not a twin
        sure = found[found.score > settings.second_class_cap]
        twins = np.flatnonzero(~nms(sure.xyxy, settings.nms_iou, group_ids[sure.class_id]))
        found.score[twins] = _as_second_guess(found.score[twins], settings)
        found = found[found.score >= min_score].best_first()
    return found[in_classes(found, card, options)]


def in_classes(found: Detections, card: ModelCard, options: DetectOptions) -> Mask:
    """In a group that was asked for, an object is listed once, with no second guess."""
    if not options.classes:
        return np.ones(len(found), bool)
    is_wanted = np.isin(found.class_id, options.class_ids(card))
    if groups := [name for name in options.classes if name not in card.classes]:
        wanted, group_ids = found[is_wanted], _group_ids(card, groups)
        is_wanted[is_wanted.copy()] = nms(
            wanted.xyxy, card.postprocess.nms_iou, group_ids[wanted.class_id]
        )
    return is_wanted


def _as_second_guess(scores: Floats, settings: PostprocessSettings) -> Floats:
    capped: Floats = np.minimum(scores, settings.second_class_cap * (0.96 + 0.04 * scores))
    return capped  # the slope keeps their order


def _confidence(
    objects: Candidates, first_class: Integers, card: ModelCard, group_ids: Integers
) -> Floats:
    """Doubt between car and van must not hide the vehicle."""
    settings, scores = card.postprocess, objects.scores
    own = scores[np.arange(len(scores)), first_class]
    confidence: Floats = own
    if not card.has_refiner:
        others = scores * (np.arange(scores.shape[1]) != first_class[:, None])
        votes = (others * (others > card.fusion.voting_score)).sum(axis=1)
        confidence = own + settings.class_support * votes.clip(0, 1) * (1 - own)
    if settings.pools_groups:
        pooled = (scores * (group_ids == group_ids[first_class, None])).sum(axis=1)
        # Objects under the voting score are there only at low thresholds, and must stay under it.
        is_listed = (pooled >= card.min_score) & (own >= card.fusion.voting_score)
        # Just over the default threshold, so that a score still ranks its own class.
        confidence = np.maximum(confidence, is_listed * (card.min_score + 0.01 * own))
    return confidence


def _group_ids(card: ModelCard, groups: list[str]) -> Integers:
    """By class: a number that it shares with those in its group, if that is one of `groups`."""
    return np.array(
        [
            card.class_groups.index(group) if group in groups else class_id
            for class_id, group in enumerate(card.class_groups)
        ]
    )
