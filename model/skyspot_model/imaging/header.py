"""What an image file says about itself. No pixel is decoded, so a refusal is quick."""

import io
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from PIL import Image, UnidentifiedImageError
from PIL.ExifTags import IFD, Base
from PIL.JpegImagePlugin import JpegImageFile

from skyspot_model.errors import (
    ImageTooLargeError,
    InputError,
    UnreadableImageError,
    UnsupportedImageError,
)
from skyspot_model.imaging import jpeg, tiff
from skyspot_model.imaging.thermal import is_thermal
from skyspot_model.imaging.webp import WebpFile
from skyspot_model.imaging.xmp import read_xmp

MAX_MEGAPIXELS = 150
MAX_SIDE_PX = 65_500  # JPEG's own limit
MAX_DECODING_BYTES = 1_200_000_000  # with its model and some video, a worker stays within 2 GB
IMAGE_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".mpo", ".png", ".tif", ".tiff", ".webp", ".bmp")
_PNG_CHANNELS = {0: 1, 2: 3, 3: 3, 4: 2, 6: 4}  # by colour type, with a palette expanded
_PILLOW_BYTES_PER_PIXEL = 8  # it holds 4, and may turn or convert them
_MAIN_TAGS: tuple[int, ...] = (Base.Orientation, Base.Make, Base.Model)
_REMEDY = "Send a JPEG, PNG, TIFF, WebP or BMP image."
# Formats that Pillow cannot name, by the bytes at a given offset.
_OTHER_FORMATS = {
    (4, b"ftyphei"): "a HEIC image",
    (4, b"ftypmif1"): "a HEIF image",
    (4, b"ftyp"): "an MP4 or QuickTime video",
    (0, b"%PDF"): "a PDF document",
    (0, b"PK\x03\x04"): "a zip archive",
    (0, b"\xff\x0a"): "a JPEG XL image",
}

# Pillow's own limit is below ours, and its refusal does not give the size.
Image.MAX_IMAGE_PIXELS = None

Decoder = Literal["jpeg", "png", "tiff", "webp", "pillow"]


@dataclass(frozen=True, kw_only=True)
class ImageHeader:
    format: str
    size_wh: tuple[int, int]
    """Of the upright image."""
    orientation: int
    decoder: Decoder
    peak_bytes: int
    """Of all the forms of its pixels that decoding holds at once."""
    camera: str
    """The maker and the model."""
    is_thermal: bool
    """False where the tags do not say."""
    camera_tags: dict[int, Any] = field(repr=False)
    gps_tags: dict[int, Any] = field(repr=False)
    xmp: dict[str, str] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class _Container:
    """What each format stores in its own way."""

    format: str
    stored_wh: tuple[int, int]
    decoder: Decoder
    peak_bytes: float
    exif: "_Exif"
    xmp: bytes
    jpeg_segments: list[tuple[str, bytes]] = field(default_factory=list)


@dataclass(frozen=True)
class _Exif:
    main: dict[int, Any] = field(default_factory=dict)
    camera: dict[int, Any] = field(default_factory=dict)
    gps: dict[int, Any] = field(default_factory=dict)


def read_header(encoded: bytes) -> ImageHeader:
    container = _open(encoded)
    exif, (width, height) = container.exif, container.stored_wh
    check_size(container.stored_wh)
    if container.peak_bytes > MAX_DECODING_BYTES:
        raise ImageTooLargeError(
            f"Decoding this {width}×{height} {container.format} would take "
            f"{container.peak_bytes / 1e9:.2f} GB, and the limit is {MAX_DECODING_BYTES / 1e9} GB. "
            "Save it as 8-bit RGB, reduce it, or send it in parts."
        )
    orientation = exif.main.get(Base.Orientation, 1)
    orientation = int(orientation) if orientation in range(1, 9) else 1
    xmp = read_xmp(container.xmp)
    camera = " ".join(str(exif.main.get(tag, "")).strip("\0 ") for tag in (Base.Make, Base.Model))
    match exif.camera.get(Base.ExifImageWidth), exif.camera.get(Base.ExifImageHeight):
        case int(taken_width), int(taken_height) if taken_width and taken_height:
            taken_wh = taken_width, taken_height
        case _:
            taken_wh = container.stored_wh
    return ImageHeader(
        format=container.format,
        size_wh=(height, width) if orientation >= 5 else (width, height),
        orientation=orientation,
        decoder=container.decoder,
        peak_bytes=int(max(container.peak_bytes, width * height * (3 if orientation == 1 else 6))),
        camera=camera.strip(),
        is_thermal=is_thermal(camera, taken_wh, xmp, container.jpeg_segments),
        camera_tags=exif.camera,
        gps_tags=exif.gps,
        xmp=xmp,
    )


def check_size(size_wh: tuple[int, int]) -> None:
    width, height = size_wh
    if width * height > MAX_MEGAPIXELS * 1e6 or max(size_wh) > MAX_SIDE_PX:
        raise ImageTooLargeError(
            f"The image is {width}×{height} pixels, and the limit is {MAX_MEGAPIXELS} megapixels "
            f"or {MAX_SIDE_PX} a side. Reduce it, or send it in parts."
        )


def _open(encoded: bytes) -> _Container:
    if not encoded:
        raise UnreadableImageError(f"The image is empty. {_REMEDY}")
    try:
        if encoded.startswith(tiff.SIGNATURES):
            container = _open_tiff(encoded)
        elif encoded.startswith(b"RIFF") and encoded.startswith(b"WEBP", 8):
            container = _open_webp(encoded)
        else:
            container = _open_with_pillow(encoded)
        if min(container.stored_wh) < 1:
            raise ValueError("no pixels")
    except UnidentifiedImageError:
        raise UnsupportedImageError(f"The file is {_what_else(encoded)}. {_REMEDY}") from None
    except (InputError, MemoryError):
        raise
    except Exception:  # the parsers raise errors of every kind on damaged tags
        raise UnreadableImageError(
            "The image's header is damaged or cut short. Copy the file again."
        ) from None
    return container


def _open_with_pillow(encoded: bytes) -> _Container:
    image = Image.open(io.BytesIO(encoded))
    decoder: Decoder
    if isinstance(image, JpegImageFile):
        decoder, per_pixel = "jpeg", jpeg.peak_bytes_per_pixel(image, encoded)
    elif image.format == "PNG":
        bits, colour_type = encoded[24:26]
        channels = _PNG_CHANNELS[colour_type] + ("transparency" in image.info)
        decoder, per_pixel = "png", _conversion_bytes_per_pixel(channels, max(1, bits // 8))
    elif image.format == "BMP":
        decoder, per_pixel = "pillow", _PILLOW_BYTES_PER_PIXEL
    else:
        raise UnsupportedImageError(f"The file is in {image.format} format. {_REMEDY}")
    return _Container(
        format=str(image.format),
        stored_wh=image.size,
        decoder=decoder,
        peak_bytes=per_pixel * image.width * image.height,
        # PNG's own `getexif` decodes every pixel, in case tags follow them.
        exif=_read_exif(lambda: Image.Image.getexif(image)),
        xmp=image.info.get("xmp", b""),
        jpeg_segments=getattr(image, "applist", []),
    )


def _open_webp(encoded: bytes) -> _Container:
    file = WebpFile(encoded)
    width, height = file.size_wh

    def load_exif() -> Image.Exif:
        exif = Image.Exif()
        exif.load(bytes(file.chunks.get(b"EXIF", b"")))
        return exif

    return _Container(
        format="WEBP",
        stored_wh=(width, height),
        decoder="pillow" if file.is_animated else "webp",
        peak_bytes=file.peak_bytes_per_pixel * width * height,
        exif=_read_exif(load_exif),
        xmp=bytes(file.chunks.get(b"XMP ", b"")),
    )


def _open_tiff(encoded: bytes) -> _Container:
    page = tiff.first_page(encoded)
    if page.is_dng:  # its first picture is only a thumbnail
        raise UnsupportedImageError(f"The file is a DNG raw photo. {_REMEDY}")
    tiff.check_is_picture(page)
    assert page.dtype
    width, height = int(page.imagewidth), int(page.imagelength)
    pixels = width * height
    xmp = page.tags.valueof(Base.XMLPacket, b"")
    xmp = xmp.encode() if isinstance(xmp, str) else xmp if isinstance(xmp, bytes) else b""
    decoder: Decoder
    per_pixel: float
    if tiff.is_grey_or_rgb(page):
        decoder, held = "tiff", page.nbytes
        per_pixel = _conversion_bytes_per_pixel(page.samplesperpixel, page.dtype.itemsize)
        per_pixel = max(per_pixel, 6 if page.planarconfig != 1 else 0)
    else:
        decoder, held = "pillow", 4 * pixels + len(encoded)  # it may copy the file
        per_pixel = _PILLOW_BYTES_PER_PIXEL + len(encoded) / pixels
    return _Container(
        format="TIFF",
        stored_wh=(width, height),
        decoder=decoder,
        peak_bytes=max(per_pixel * pixels, held + tiff.segment_bytes(page)),
        exif=_read_exif(lambda: tiff.exif_of(page, encoded)),
        xmp=xmp,
    )


def _conversion_bytes_per_pixel(channels: int, sample_bytes: int) -> int:
    """For samples that become 8-bit RGB."""
    is_already = (channels, sample_bytes) == (3, 1)
    return 3 if is_already else channels * sample_bytes + (3 if channels >= 3 else 4)


def _read_exif(load: Callable[[], Image.Exif]) -> _Exif:
    try:
        exif = load()
        main = {tag: exif[tag] for tag in _MAIN_TAGS if tag in exif}
        return _Exif(main, exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo))
    except (OSError, ValueError, SyntaxError, OverflowError, struct.error):
        return _Exif()  # the pixels are none the worse


def _what_else(encoded: bytes) -> str:
    for (offset, signature), name in _OTHER_FORMATS.items():
        if encoded.startswith(signature, offset):
            return name
    return "not an image, or its header is damaged"
