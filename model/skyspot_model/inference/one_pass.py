"""An image that takes one pass of an imported graph gets the answer of the graph's own library.

With one view there is nothing to fuse, and people check an import by comparing the two.
"""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.card import ModelCard
from skyspot_model.detections import Detections
from skyspot_model.imaging.decoding import decode_image
from skyspot_model.imaging.header import ImageHeader
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import View
from skyspot_model.inference.postprocess import in_classes


def is_one_pass(views: Sequence[View], card: ModelCard) -> bool:
    return bool(card.graph) and len(views) == len(views[0].tiles(card.scales)) == 1


def decoded_for(file: bytes, header: ImageHeader, views: Sequence[View], card: ModelCard) -> Pixels:
    """Reduced towards the finest view, for any model."""
    if card.graph and not card.graph.antialias and is_one_pass(views, card):
        return cast(Pixels, cv2.resize(decode_image(file, header), views[0].size_wh))
    stretched = max(np.divide(views[0].size_wh, header.size_wh)) if card.scales.stretches else 0
    return decode_image(file, header, min_scale=max(views[0].scale, stretched))


def suppressed(found: Candidates, card: ModelCard) -> Candidates:
    assert card.graph
    found = found[np.argsort(-found.best_scores(), kind="stable")]
    iou = card.graph.nms_iou
    return found[nms(found.xyxy, iou, found.scores.argmax(axis=1))] if iou else found


def best_classes(objects: Candidates, card: ModelCard, options: DetectOptions) -> Detections:
    found = Detections(objects.xyxy, objects.best_scores(), objects.scores.argmax(axis=1))
    found = found[found.score >= (options.min_score or card.min_score)]
    return found[in_classes(found, card, options)]
