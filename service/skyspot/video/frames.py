"""The one way from a decoded video frame to what the detector sees.

Ordinary video travels as the decoder left it, with its colour tags, at half the bytes of RGB.
`pipeline.pixels` finishes the conversion, in whichever process detects.
"""

from dataclasses import dataclass, field, replace
from typing import cast

import av
import numpy as np
from av.video.plane import VideoPlane
from av.video.reformatter import ColorRange

from skyspot.pipeline.frame import Frame, RawPixels
from skyspot.pipeline.pixels import pixels_of
from skyspot.pipeline.query import Query
from skyspot.v1 import detection_pb2 as pb
from skyspot.video.telemetry.timeline import Recorded
from skyspot_model import Pixels, Samples, SteadyStretch, halved_towards

_EXIF_ORIENTATION = {90: 8, 180: 3, 270: 6}  # by degrees counter-clockwise
# By FFmpeg's AVColorSpace. Like FFmpeg, we read untagged video (2) as BT.601.
_MATRICES = {1: pb.COLOR_MATRIX_BT709} | dict.fromkeys((2, 5, 6), pb.COLOR_MATRIX_BT601)
_DEEPEST_COLOUR_BITS = 12
_NEARLY_SQUARE = 1.01  # a video that was scaled carries the rounding of its sides in this tag
_MAX_PIXEL_ASPECT = 3  # beyond any anamorphic format, so the tag is wrong


@dataclass(frozen=True)
class VideoFrame:
    """Nothing is converted until it is asked for, so a dropped frame costs only its decoding."""

    decoded: av.VideoFrame
    time_s: float
    skipped_before: int = 0
    """Frames of live video that were not even decoded."""
    pixel_aspect: float = 1.0
    """A stored pixel's width over its height."""
    stretched: Pixels | None = None
    """Deep samples, as from a thermal sensor, in 8 bits. That depends on the frames before it."""
    number: int | None = None
    """Its place in a file, from 0, counting the frames that `fps` skips."""
    share_done: float | None = None
    """Of a file that states its length."""
    recorded: Recorded = field(default_factory=Recorded)

    def posed(self, query: Query) -> Query:
        """The caller's pose overrides the recorded one, field by field."""
        return replace(query, pose=self.recorded.pose.overridden_by(query.pose))

    @property
    def size_wh(self) -> tuple[int, int]:
        """As a player shows it: upright, in square pixels."""
        size = max(1, round(self.decoded.width * self.pixel_aspect)), self.decoded.height
        return size[::-1] if self._orientation >= 5 else size

    def as_frame(self, finest_scale: float = 1.0) -> Frame:
        """Where the detector would begin by halving the frame, that is done before it travels."""
        frame = Frame(image=self._image(), size_wh=self.size_wh, orientation=self._orientation)
        if finest_scale > 0.5:
            return frame
        width, height = (max(1, round(side * finest_scale)) for side in self.size_wh)
        halved = _packed(halved_towards(pixels_of(frame), (width, height)))
        return replace(frame, image=halved, orientation=1, is_reduced=True)

    def as_rgb(self) -> Pixels:
        return pixels_of(self.as_frame())

    @property
    def _orientation(self) -> int:
        return _EXIF_ORIENTATION.get(round(self.decoded.rotation) % 360, 1)

    def _image(self) -> RawPixels:
        if self.stretched is not None:
            return _packed(self.stretched)
        decoded, layout = self.decoded, self.decoded.format.name
        has_even_sides = not (decoded.width % 2 or decoded.height % 2)
        if layout in ("yuv420p", "yuvj420p") and has_even_sides and decoded.colorspace in _MATRICES:
            return RawPixels(
                data=b"".join(_rows(plane, "u1").data for plane in decoded.planes),
                width=decoded.width,
                height=decoded.height,
                format=pb.PIXEL_FORMAT_I420,
                color_matrix=_MATRICES[decoded.colorspace],
                full_range=layout == "yuvj420p" or decoded.color_range == ColorRange.JPEG,
            )
        rgb = cast(Pixels, decoded.to_ndarray(format="rgb24", threads=1))
        return _packed(rgb)


class FrameMaker:
    """Adds to one track's frames, in their order, what a frame does not know by itself."""

    def __init__(self, track: av.VideoStream | av.VideoCodecContext) -> None:
        self._track = track
        self.stretch = SteadyStretch()

    def frame(self, decoded: av.VideoFrame, time_s: float, skipped_before: int = 0) -> VideoFrame:
        samples = _sensor_samples(decoded)
        stretched = None if samples is None else self.stretch(samples)
        return VideoFrame(decoded, time_s, skipped_before, self._pixel_aspect(), stretched)

    def _pixel_aspect(self) -> float:
        aspect = abs(float(self._track.sample_aspect_ratio or 1))
        return aspect if _NEARLY_SQUARE < max(aspect, 1 / aspect) <= _MAX_PIXEL_ASPECT else 1.0


def _sensor_samples(decoded: av.VideoFrame) -> Samples | None:
    """Those of a frame that may fill a sliver of its range. Colour of 10 or 12 bits does not."""
    layout = decoded.format
    bits = layout.components[0].bits
    if bits <= 8:
        return None
    if len(layout.components) == 1:
        return decoded.to_ndarray(format="gray16le", threads=1)
    if layout.is_planar and not layout.is_rgb:
        luma, *chroma = (
            _rows(plane, ">u2" if layout.is_big_endian else "<u2") for plane in decoded.planes
        )
        if not any(np.ptp(plane[::4, ::4]) for plane in chroma):
            return luma  # converting it would clip what lies outside video's range
    return decoded.to_ndarray(format="rgb48le", threads=1) if bits > _DEEPEST_COLOUR_BITS else None


def _rows(plane: VideoPlane, dtype: str) -> Samples:
    """Without their padding."""
    padded = np.frombuffer(cast(bytes, plane), dtype).reshape(plane.height, -1)
    return np.ascontiguousarray(padded[:, : plane.width])


def _packed(pixels: Pixels) -> RawPixels:
    layout = pb.PIXEL_FORMAT_GREY if pixels.ndim == 2 else pb.PIXEL_FORMAT_RGB
    height, width = pixels.shape[:2]
    return RawPixels(data=pixels.tobytes(), width=width, height=height, format=layout)
