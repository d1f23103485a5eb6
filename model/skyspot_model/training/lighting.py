"""Random changes of light and optics. They move no box."""

from typing import cast

import cv2
import numpy as np

from skyspot_model.arrays import Pixels

_LUMA = np.array([0.299, 0.587, 0.114])


def relit(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Exposure, white balance, saturation, hue and haze, all as one colour matrix."""
    saturation = 0.0 if rng.random() < 0.03 else rng.uniform(0.6, 1.6)
    channels = rng.permutation(np.eye(3)) if rng.random() < 0.1 else np.eye(3)
    exposure = rng.uniform(0.3, 0.7) if rng.random() < 0.05 else rng.uniform(0.7, 1.3)
    haze = rng.uniform(-0.3, 0.5) if rng.random() < 0.2 else 0.0  # below zero, hard light
    gains = exposure * (1 - haze) * rng.uniform(0.92, 1.08, (3, 1))
    mixing = gains * (saturation * channels + (1 - saturation) * _LUMA)
    offset = np.full((3, 1), haze * 210 + rng.uniform(-10, 10))
    return cast(Pixels, cv2.transform(pixels, np.hstack([mixing, offset])))


def faded(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Fog or dusk: far less contrast than `relit` leaves."""
    gain = rng.uniform(0.2, 0.6)
    veil = (1 - gain) * rng.uniform(0, 220)
    return cast(Pixels, cv2.convertScaleAbs(pixels, alpha=gain, beta=veil))


def as_thermal(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Grey, with another camera's polarity, tone curve, optics and sensor noise."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    if rng.random() < 0.25:  # digital zoom, or a smaller sensor
        grey = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.5, 1.6))
    levels, mean = np.arange(256) / 255, grey.mean() / 255
    gain = np.exp(rng.uniform(-0.5, 0.7))
    levels = ((levels - mean) * gain + mean + rng.uniform(-0.15, 0.15)).clip(0, 1)
    levels **= np.exp(rng.uniform(-0.4, 0.4))
    levels = 1 - levels if rng.random() < 0.3 else levels  # black-hot
    toned = (255 * levels).astype(np.float32)[grey]
    if rng.random() < 0.25:
        toned += rng.uniform(1, 7) * rng.standard_normal(grey.shape, np.float32)
    return cast(Pixels, cv2.cvtColor(toned.clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB))


def degraded(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Now and then, a camera's sharpening, or the blur or the compression of a poor link."""
    if rng.random() < 0.1:
        soft, amount = cv2.GaussianBlur(pixels, (0, 0), 1.5), rng.uniform(0.5, 1.5)
        pixels = cast(Pixels, cv2.addWeighted(pixels, 1 + amount, soft, -amount, 0))
    if rng.random() < 0.04:
        pixels = cast(Pixels, cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.5, 1.3)))
    if rng.random() < 0.04:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(20, 60))]
        encoded = cv2.imencode(".jpg", pixels, quality)[1]
        pixels = cast(Pixels, cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return pixels


def hsv_jittered(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """The papers' colour change: hue, saturation and value, each multiplied."""
    levels = np.arange(256)[:, None] * (1 + rng.uniform(-1, 1, 3) * (0.015, 0.7, 0.4))
    levels[:, 0] %= 180
    table = levels.clip(0, 255).astype(np.uint8)[None]
    hsv = cv2.LUT(cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV), table)
    return cast(Pixels, cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB))
