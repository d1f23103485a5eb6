"""Boxes drawn on pixels, thin enough not to hide what is in them."""

from collections.abc import Sequence

import cv2

from skyspot_model.arrays import Pixels
from skyspot_model.detections import Detections

_MAX_CAPTIONED = 60  # in a larger crowd, captions would bury the picture
_PALETTE = (  # chosen by hand, as even steps of hue give several greens that look alike
    *("ff3b30", "ff5fe0", "ffe600", "00e0ff", "ff9500", "3d6dff", "9dff2e", "ffd9c2", "a14dff"),
    *("00b07a", "b3124f", "c2b8ff", "8f9400", "0a7f9e", "a85a28", "b8ffdc"),
)


def class_colour(class_id: int) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(_PALETTE[class_id % len(_PALETTE)])
    return red, green, blue


def annotated(
    pixels: Pixels, found: Detections, captions: Sequence[str] = (), scale: float = 1.0
) -> Pixels:
    """`scale` takes the boxes' coordinates to those of `pixels`."""
    canvas = pixels.copy()
    weight = max(1, round(max(pixels.shape[:2]) / 1400))
    boxes = (found.xyxy * scale).round().astype(int).tolist()
    for index, (x1, y1, x2, y2) in enumerate(boxes):
        colour = class_colour(int(found.class_id[index]))
        cv2.rectangle(canvas, (x1 - weight, y1 - weight), (x2, y2), colour, weight)
        if 0 < len(captions) <= _MAX_CAPTIONED:
            corner = (x1, max(10 * weight, y1 - 3 * weight))
            font = cv2.FONT_HERSHEY_SIMPLEX
            cv2.putText(
                canvas, captions[index], corner, font, 0.4 * weight, colour, weight, cv2.LINE_AA
            )
    return canvas
