"""Small pictures of a file: a square around a box, or the whole of it."""

from collections.abc import Sequence

from skyspot.store.survey_index import Cutout
from skyspot_model import Pixels

CLOSE_UP = 1.8, 40
"""Its side is the greater of this multiple of the box's long side, and these pixels."""

_SMALL_SIDE_PX = 128


def square_around(
    xyxy: Sequence[float], size_wh: tuple[int, int], multiple: float, least_px: float
) -> tuple[int, int, int, int]:
    """Moved, and shrunk if need be, to lie within the image."""
    x1, y1, x2, y2 = xyxy
    side = int(min(*size_wh, max(multiple * max(x2 - x1, y2 - y1), least_px)))
    left, top = (
        int(max(0, min((ends - side) / 2, most - side)))
        for ends, most in zip((x1 + x2, y1 + y2), size_wh, strict=True)
    )
    return left, top, left + side, top + side


def close_up(xyxy: Sequence[float] | None, size_wh: tuple[int, int]) -> Cutout:
    """Without a box, it is of the whole image."""
    part = square_around(xyxy, size_wh, *CLOSE_UP) if xyxy else (0, 0, *size_wh)
    return Cutout(part, min(_SMALL_SIDE_PX, _long_side(part)))


def cut(pixels: Pixels, xyxy: Sequence[int], long_side_px: int) -> Pixels:
    from skyspot_model import resized  # here, as a gateway with no survey needs no OpenCV

    left, top, right, bottom = xyxy
    scale = long_side_px / _long_side(xyxy)
    width, height = (max(1, round(side * scale)) for side in (right - left, bottom - top))
    return resized(pixels[top:bottom, left:right], (width, height))


def close_ups_of(pixels: Pixels, boxes: Sequence[Sequence[float]]) -> dict[Cutout, bytes]:
    """As JPEGs, with one of the whole image."""
    from skyspot_model import encode_jpeg

    size_wh = pixels.shape[1], pixels.shape[0]
    cutouts = {close_up(xyxy, size_wh) for xyxy in (None, *boxes)}
    return {each: encode_jpeg(cut(pixels, *each)) for each in cutouts}


def _long_side(xyxy: Sequence[int]) -> int:
    return max(xyxy[2] - xyxy[0], xyxy[3] - xyxy[1])
