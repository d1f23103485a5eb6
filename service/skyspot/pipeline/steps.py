"""Detects and locates, in the process that holds the model."""

import time
from collections.abc import Callable
from dataclasses import replace

from skyspot.pipeline.frame import Frame, RawPixels
from skyspot.pipeline.locate import locate, options_to_detect_with
from skyspot.pipeline.pixels import pixels_of
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.result import FrameResult
from skyspot_model import (
    THUMBNAIL_SIDE_PX,
    Camera,
    Cues,
    Detector,
    ImageHeader,
    Pixels,
    annotated,
    camera_from_tags,
    decode_image,
    encode_jpeg,
    extract_cues,
    plan_views,
    read_header,
    resized,
)


def detect_and_locate(
    detector: Detector,
    frame: Frame,
    query: Query,
    picture: PictureRequest | None = None,
    *,
    after_tile: Callable[[], None] = lambda: None,
) -> FrameResult:
    """`after_tile` may raise, to give up."""
    if isinstance(frame.image, RawPixels):
        header, camera = None, Camera(query.pose, frame.size_wh)
    else:
        header = read_header(frame.image)
        camera = camera_from_tags(header).overridden_by(query.pose)
    asked = query.options_for(camera)
    options = options_to_detect_with(asked, detector.card, camera)
    source = _Source(frame, header)
    image: bytes | Pixels
    # Tracking needs the pixels too, so they are decoded here, once. But only a file says "thermal",
    # and an imported graph's are resized as its own library would.
    needs_file = source.is_tagged_thermal or detector.card.graph
    if isinstance(frame.image, bytes) and (needs_file or not query.for_tracking):
        image = frame.image
    else:
        image = source.pixels(plan_views(frame.size_wh, detector.card, options)[0].scale)
    prediction = detector.detect(image, options, original_wh=frame.size_wh, after_tile=after_tile)
    result = locate(prediction, asked, detector.card, camera)
    decode_ms = result.timing_ms.get("decode", 0) + source.decode_ms
    return replace(
        result,
        timing_ms={**result.timing_ms, "decode": decode_ms},
        cues=_cues(source, result) if query.for_tracking else None,
        picture=picture_of(source.pixels, result, picture) if picture else b"",
    )


class _Source:
    """A frame's pixels. A file is decoded again only if more of them are asked for."""

    def __init__(self, frame: Frame, header: ImageHeader | None) -> None:
        self.is_tagged_thermal = header is not None and header.is_thermal
        self.decode_ms = 0.0
        self._frame, self._header = frame, header
        self._pixels: Pixels | None = None
        self._scale = 0.0

    def pixels(self, min_scale: float) -> Pixels:
        if self._pixels is None or min(1, min_scale) > self._scale:
            started_s, image = time.perf_counter(), self._frame.image
            self._pixels = None  # or both would be held at once
            if self._header and isinstance(image, bytes):
                self._pixels = decode_image(image, self._header, min_scale=min_scale)
                self._scale = max(self._pixels.shape[:2]) / max(self._frame.size_wh)
            else:
                self._pixels, self._scale = pixels_of(self._frame), 1
            self.decode_ms += (time.perf_counter() - started_s) * 1e3
        return self._pixels


def _cues(source: _Source, result: FrameResult) -> Cues:
    pixels = source.pixels(THUMBNAIL_SIDE_PX / max(result.size_wh))
    return extract_cues(pixels, result.detections.xyxy, result.size_wh)


def picture_of(
    pixels_at: Callable[[float], Pixels], result: FrameResult, request: PictureRequest
) -> bytes:
    """A JPEG with the boxes drawn on. `pixels_at` gives the frame at that scale or larger."""
    scale = min(1.0, request.max_side_px / max(result.size_wh))
    width, height = (max(1, round(side * scale)) for side in result.size_wh)
    pixels = resized(pixels_at(scale), (width, height))
    return encode_jpeg(drawn(pixels, result, scale, request.has_captions))


def drawn(pixels: Pixels, result: FrameResult, scale: float = 1, captioned: bool = True) -> Pixels:
    """`scale` takes the result's coordinates to those of `pixels`."""
    rows = result if captioned else ()
    captions = [f"{row.label} {row.track_id or format(row.score, '.2f')}" for row in rows]
    return annotated(pixels, result.detections, captions, scale)
