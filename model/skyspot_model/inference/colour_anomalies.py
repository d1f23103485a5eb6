"""Proposes the patches whose colours are rare in their picture, as clothes are out of doors.

It needs no shape, so it finds people from straight above, whom the first pass does not know.
"""

import cv2
import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.artifacts.settings import ColourAnomalySettings
from skyspot_model.boxes import as_boxes, sides

_BINS = 32
_RANGES = [0, 256] * 3
_MAX_SURPRISE = 4.0  # in nats beyond the threshold, so that one vivid pixel is no patch
_LEVELS_PER_NAT = 255 / _MAX_SURPRISE
_BLUR_PX = 1.5
_ENOUGH_AREA_PX = 80
_STEPS = np.arange(_BINS)
_SMOOTHING = np.exp(-0.5 * (_STEPS[:, None] - _STEPS) ** 2, dtype=np.float32)
_SMOOTHING /= _SMOOTHING.sum(axis=1, keepdims=True)


def colour_anomalies(pixels: Pixels, settings: ColourAnomalySettings) -> Floats:
    """Their boxes, strongest first."""
    surprise = cv2.GaussianBlur(_surprise(pixels, settings.rare_share), (0, 0), _BLUR_PX)
    is_rare = surprise > settings.min_surprise * _LEVELS_PER_NAT
    count, patch, stats, _ = cv2.connectedComponentsWithStats(is_rare.view(np.uint8))
    total = np.bincount(patch[is_rare], surprise[is_rare], count)[1:] / _LEVELS_PER_NAT
    corner, size, area = stats[1:, :2], stats[1:, 2:4], stats[1:, 4]
    strength = total / area * np.sqrt(np.minimum(area, _ENOUGH_AREA_PX))
    is_kept = (strength >= settings.min_strength) & (size.max(axis=1) <= settings.max_length_px)
    xyxy = as_boxes(np.c_[corner, corner + size][is_kept])
    padding = settings.padding * sides(xyxy).max(axis=1, keepdims=True) + 1
    xyxy += padding * np.array([-1, -1, 1, 1], np.float32)
    return xyxy[np.argsort(-strength[is_kept], kind="stable")]


def _surprise(pixels: Pixels, rare_share: float) -> cv2.typing.MatLike:
    """By pixel: the log of how much rarer than `rare_share` its colour is."""
    shares = cv2.calcHist([pixels], [0, 1, 2], None, [_BINS] * 3, _RANGES) / pixels[..., 0].size
    for _ in range(3):  # each turn smooths one axis, and moves it to the end
        shares = np.tensordot(shares, _SMOOTHING, (0, 1))
    nats = np.log(rare_share / (shares + 1e-7)).clip(0, _MAX_SURPRISE).astype(np.float32)
    table = cv2.Mat(nats, wrap_channels=False)  # type: ignore[no-untyped-call]
    return cv2.calcBackProject([pixels], [0, 1, 2], table, _RANGES, _LEVELS_PER_NAT)
