"""An image on its way to the detector, checked as far as it can be without decoding it."""

from dataclasses import dataclass
from typing import Self

from skyspot.v1 import detection_pb2 as pb
from skyspot_model import InputError, check_size, read_header

_BYTES_PER_PIXEL = {
    pb.PIXEL_FORMAT_RGB: 3,
    pb.PIXEL_FORMAT_BGR: 3,
    pb.PIXEL_FORMAT_GREY: 1,
    pb.PIXEL_FORMAT_I420: 1.5,
    pb.PIXEL_FORMAT_NV12: 1.5,
}


@dataclass(frozen=True, kw_only=True)
class RawPixels:
    """As `pb.RawPixels`, which copies its bytes each time that they are set, read or sent."""

    data: bytes
    width: int
    height: int
    format: pb.PixelFormat
    color_matrix: pb.ColorMatrix = pb.COLOR_MATRIX_UNSPECIFIED
    full_range: bool = False

    @classmethod
    def of(cls, layout: pb.RawPixels, data: bytes) -> Self:
        return cls(
            data=data,
            width=layout.width,
            height=layout.height,
            format=layout.format,
            color_matrix=layout.color_matrix,
            full_range=layout.full_range,
        )


@dataclass(frozen=True, kw_only=True)
class Frame:
    image: bytes | RawPixels
    """Bytes are an encoded file."""
    size_wh: tuple[int, int]
    """Of the upright original. Raw pixels are turned, and then stretched to this size."""
    orientation: int = 1
    """How raw pixels must be turned, numbered as in EXIF."""
    is_reduced: bool = False
    """Whether raw pixels were made smaller on purpose, and are not to be stretched back."""


def frame_from_file(encoded: bytes) -> Frame:
    return Frame(image=encoded, size_wh=read_header(encoded).size_wh)


def image_of(message: pb.Image) -> bytes | RawPixels:
    return (
        RawPixels.of(message.raw, message.raw.data) if message.HasField("raw") else message.encoded
    )


def content_of(image: bytes | RawPixels) -> bytes:
    return image if isinstance(image, bytes) else image.data


def frame_from_message(message: pb.Image) -> Frame:
    return frame_from_image(image_of(message))


def frame_from_image(image: bytes | RawPixels) -> Frame:
    return frame_from_file(image) if isinstance(image, bytes) else _checked(image)


def _checked(raw: RawPixels) -> Frame:
    if raw.format not in _BYTES_PER_PIXEL:
        raise InputError("The raw pixels have no format. Set one, such as PIXEL_FORMAT_BGR.")
    if raw.color_matrix not in pb.ColorMatrix.values():
        raise InputError("The raw pixels' color_matrix is unknown. Use BT601 or BT709.")
    check_size((raw.width, raw.height))
    if _BYTES_PER_PIXEL[raw.format] % 1 and (raw.width % 2 or raw.height % 2):
        raise InputError(f"YUV 4:2:0 needs even sides, and these are {raw.width}×{raw.height}.")
    expected, size = int(raw.width * raw.height * _BYTES_PER_PIXEL[raw.format]), len(raw.data)
    if size != expected or not size:
        raise InputError(
            f"{raw.width}×{raw.height} pixels of this format take {expected} bytes, and {size} "
            "came. Check the size and the format, and remove any row padding."
        )
    return Frame(image=raw, size_wh=(raw.width, raw.height))
