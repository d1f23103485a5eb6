"""Puts detections on the ground, and drops those whose length their class cannot have."""

from dataclasses import replace

import numpy as np

from skyspot.pipeline.result import FrameResult, ModelNames
from skyspot.pipeline.sizes import check_sizes, lowest_witness_score
from skyspot_model import (
    MOST_DETECTIONS,
    Camera,
    DetectOptions,
    ModelCard,
    Prediction,
    in_classes,
    plan_views,
    why_no_position,
)


def options_to_detect_with(asked: DetectOptions, card: ModelCard, camera: Camera) -> DetectOptions:
    """Sizes are judged by the same detections whatever the caller filters, so `locate` filters."""
    if why_no_position(camera.pose) or not card.lengths_m:
        return asked
    min_score = min(asked.min_score or card.min_score, lowest_witness_score(card))
    return replace(asked, min_score=min_score, classes=(), max_detections=MOST_DETECTIONS)


def locate(
    prediction: Prediction, asked: DetectOptions, card: ModelCard, camera: Camera
) -> FrameResult:
    found, ground, warnings = prediction.detections, None, list(camera.warnings)
    is_kept = np.ones(len(found), bool)
    if not (reason := why_no_position(camera.pose)):
        ground = np.column_stack([camera.locate(found.xyxy), camera.lengths_m(found.xyxy)])
        if card.lengths_m:
            is_kept = found.score >= (asked.min_score or card.min_score)
            is_kept &= in_classes(found, card, asked)
            verdict = check_sizes(found, ground[:, 3], card, camera)
            warnings += verdict.warnings(is_kept)
            is_kept &= ~verdict.is_dropped
    if _skips_fine_views(prediction.size_wh, asked, card):
        warnings.append(
            "By the height, this model saw the image at less than its full size. If the height is "
            "too low, small objects are missed: correct it, or use the default model."
        )
    kept = np.flatnonzero(is_kept)[: asked.max_detections]
    if ground is not None and (unplaced := np.isnan(ground[kept, 0]).sum()):
        warnings.append(f"{unplaced} detections are too near the horizon to have a position.")
    return FrameResult(
        model=ModelNames.of(card),
        size_wh=prediction.size_wh,
        detections=found[kept],
        ground=None if ground is None else ground[kept],
        truncated=prediction.truncated or len(kept) < int(is_kept.sum()),
        spectrum=prediction.spectrum,
        pose=camera.pose,
        no_position_reason=reason,
        warnings=tuple(warnings),
        timing_ms=prediction.timing_ms,
    )


def _skips_fine_views(size_wh: tuple[int, int], asked: DetectOptions, card: ModelCard) -> bool:
    if not (asked.metres_per_pixel and card.scales.finest_m_per_px):
        return False
    unlimited = replace(asked, metres_per_pixel=None)
    return plan_views(size_wh, card, asked)[0] != plan_views(size_wh, card, unlimited)[0]
