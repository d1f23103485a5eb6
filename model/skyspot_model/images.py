"""Encoded images to upright RGB pixels."""

import math
from pathlib import Path
from typing import cast

import cv2
import numpy as np
import simplejpeg

from skyspot_model.arrays import Pixels
from skyspot_model.errors import UnreadableImageError
from skyspot_model.image_header import ImageHeader, read_header

_DAMAGED = "The image is cut short or damaged. Copy the file again."
# Cameras pad their files in these ways, and no pixel is the worse for it.
_HARMLESS_JPEG_WARNINGS = ("extraneous bytes before marker 0xd9", "Invalid SOS", "unknown JFIF")
_FLIP_AFTER_TRANSPOSE = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}


def read_image(path: Path) -> Pixels:
    encoded = path.read_bytes()
    return decode_image(encoded, read_header(encoded))


def decode_image(encoded: bytes, header: ImageHeader, *, min_scale: float = 1.0) -> Pixels:
    """A JPEG comes out smaller, and sooner, where `min_scale` allows a half or less."""
    if header.format in ("JPEG", "MPO"):
        return upright(_decode_jpeg(encoded, header, min_scale), header.orientation)
    pixels = _decode_other(encoded)
    # OpenCV turns a TIFF upright even when told not to.
    return pixels if header.format == "TIFF" else upright(pixels, header.orientation)


def upright(pixels: Pixels, exif_orientation: int) -> Pixels:
    if exif_orientation >= 5:
        pixels = cast(Pixels, cv2.transpose(pixels))
    if exif_orientation in _FLIP_AFTER_TRANSPOSE:
        pixels = cast(Pixels, cv2.flip(pixels, _FLIP_AFTER_TRANSPOSE[exif_orientation]))
    return pixels


def encode_jpeg(pixels: Pixels, quality: int = 85) -> bytes:
    contiguous = np.ascontiguousarray(pixels)
    return cast(bytes, simplejpeg.encode_jpeg(contiguous, quality, colorsubsampling="420"))


def _decode_jpeg(encoded: bytes, header: ImageHeader, min_scale: float) -> Pixels:
    # simplejpeg is faster than OpenCV, and reports missing blocks where OpenCV paints them grey.
    reduction = 2 ** min(3, max(0, math.floor(-math.log2(min_scale))))
    stored_width = header.size_wh[header.orientation >= 5]
    min_width = math.ceil(stored_width / reduction)
    try:
        try:
            return cast(Pixels, simplejpeg.decode_jpeg(encoded, min_width=min_width))
        except ValueError as error:
            if not any(warning in str(error) for warning in _HARMLESS_JPEG_WARNINGS):
                raise
            return cast(Pixels, simplejpeg.decode_jpeg(encoded, min_width=min_width, strict=False))
    except ValueError as error:
        raise UnreadableImageError(f"{_DAMAGED} The decoder says: {error}.") from None


def _decode_other(encoded: bytes) -> Pixels:
    flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(np.frombuffer(encoded, np.uint8), flags)
    if pixels is None:
        raise UnreadableImageError(_DAMAGED)
    return cast(Pixels, pixels)
