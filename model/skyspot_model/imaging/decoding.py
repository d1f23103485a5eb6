"""Encoded images to upright RGB pixels."""

import contextlib
import io
import logging
import math
import re
from pathlib import Path
from typing import cast

import cv2
import numpy as np
import simplejpeg
from PIL import Image, UnidentifiedImageError
from tifffile import PHOTOMETRIC

from skyspot_model.arrays import Pixels
from skyspot_model.errors import InputError, UnreadableImageError, UnsupportedImageError
from skyspot_model.imaging import jpeg, tiff
from skyspot_model.imaging.header import ImageHeader, read_header
from skyspot_model.imaging.stretch import Samples, stretched

_FLIP_AFTER_TRANSPOSE = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}
# In Pillow's TIFF decoder, error -9 is lack of memory.
_OUT_OF_MEMORY = re.compile(r"memory|alloc|error -9\b", re.IGNORECASE)
_SCRATCH_BYTES = 32 << 20  # for the bands of rows that are converted at a time
_BAND_PIXELS = 1 << 20

# libpng remarks on every odd colour profile, which would reach the terminal.
logging.getLogger("imagecodecs").setLevel(logging.ERROR)


def read_image(path: Path) -> Pixels:
    encoded = path.read_bytes()
    return decode_image(encoded, read_header(encoded))


def decoding_bytes(header: ImageHeader) -> int:
    """The most memory that `decode_image` holds at once: with its result, without the file."""
    return header.peak_bytes + _SCRATCH_BYTES


def decode_image(encoded: bytes, header: ImageHeader, *, min_scale: float = 1.0) -> Pixels:
    """A JPEG comes out smaller, and sooner, where `min_scale` allows a half or less.

    Lack of memory is always a `MemoryError`.
    """
    try:
        return _decode(encoded, header, min_scale)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # the decoders raise errors of every kind on damaged data
        cause = str(error)
    if _OUT_OF_MEMORY.search(cause):
        raise MemoryError(cause)
    np.empty(decoding_bytes(header), np.uint8)  # raises for a decoder that does not say why
    raise UnreadableImageError(
        f"The image is cut short or damaged. Copy the file again. The decoder says: {cause}."
    )


def upright(pixels: Pixels, exif_orientation: int) -> Pixels:
    if exif_orientation >= 5:
        pixels = cast(Pixels, cv2.transpose(pixels))
    if exif_orientation in _FLIP_AFTER_TRANSPOSE:
        own_copy = pixels if exif_orientation >= 5 else None
        pixels = cast(Pixels, cv2.flip(pixels, _FLIP_AFTER_TRANSPOSE[exif_orientation], own_copy))
    return pixels


def encode_jpeg(pixels: Pixels, quality: int = 85) -> bytes:
    contiguous = np.ascontiguousarray(pixels)
    return cast(bytes, simplejpeg.encode_jpeg(contiguous, quality, colorsubsampling="420"))


def _decode(encoded: bytes, header: ImageHeader, min_scale: float) -> Pixels:
    match header.decoder:
        case "jpeg":
            pixels = _decode_jpeg(encoded, header, min_scale)
        case "png":
            from imagecodecs import png_decode  # here, so that JPEGs can be read without it

            pixels = _as_rgb(np.atleast_3d(png_decode(encoded)))
        case "webp":
            from imagecodecs import webp_decode

            pixels = webp_decode(encoded, hasalpha=False)
        case "tiff":
            pixels = _decode_tiff(encoded)
        case "pillow":
            pixels = _decode_with_pillow(encoded)
            if header.format == "TIFF":  # Pillow turns these upright by itself
                return pixels
    return upright(pixels, header.orientation)


def _decode_jpeg(encoded: bytes, header: ImageHeader, min_scale: float) -> Pixels:
    # simplejpeg is the fastest, and reports missing blocks where others paint them grey.
    reduction = 2 ** min(3, max(0, math.floor(-math.log2(min_scale))))
    stored_width = header.size_wh[header.orientation >= 5]
    min_width = math.ceil(stored_width / reduction)
    with contextlib.suppress(ValueError):
        return cast(Pixels, simplejpeg.decode_jpeg(encoded, min_width=min_width))
    image = Image.open(io.BytesIO(encoded))
    mended = jpeg.mended(encoded, len(image.getbands()), "progressive" in image.info)
    try:
        return cast(Pixels, simplejpeg.decode_jpeg(mended, min_width=min_width))
    except ValueError as error:
        if "extraneous bytes" not in str(error):  # padding after a run of blocks
            raise
    # Only the first complaint is heard, so Pillow checks on a small copy that the file goes on.
    image.draft(None, (1, 1))
    image.load()
    return cast(Pixels, simplejpeg.decode_jpeg(mended, min_width=min_width, strict=False))


def _decode_tiff(encoded: bytes) -> Pixels:
    page = tiff.first_page(encoded)
    pixels = _as_rgb(tiff.read_samples(page), tiff.no_data_of(page))
    if page.photometric == PHOTOMETRIC.MINISWHITE:
        np.invert(pixels, out=pixels)
    return pixels


def _decode_with_pillow(encoded: bytes) -> Pixels:
    try:
        image = Image.open(io.BytesIO(encoded))
    except UnidentifiedImageError:
        raise UnsupportedImageError(
            "The image's colours are stored in an unusual way. Save it as grey or RGB."
        ) from None
    image.load()
    image.info.pop("transparency", None)
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    rows = max(1, _BAND_PIXELS // image.width)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        pixels[top : top + rows] = np.asarray(band.convert("RGB"))
    return pixels


def _as_rgb(samples: Samples, no_data: float | None = None) -> Pixels:
    """Without alpha, or any other extra channel."""
    samples = samples[..., : 3 if samples.shape[2] >= 3 else 1]
    if samples.dtype != np.uint8:
        samples = stretched(samples, no_data)
    if samples.shape[2] == 1:
        return np.repeat(samples, 3, axis=2)
    return np.ascontiguousarray(samples)
