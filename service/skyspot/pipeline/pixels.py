"""A frame's raw pixels as the detector sees them: RGB, upright and square."""

from typing import cast

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace

from skyspot.pipeline.frame import Frame, RawPixels
from skyspot.v1 import detection_pb2 as pb
from skyspot_model import Pixels, resized, upright

_YUV_LAYOUTS = {pb.PIXEL_FORMAT_I420: "yuv420p", pb.PIXEL_FORMAT_NV12: "nv12"}
_TO_RGB = {pb.PIXEL_FORMAT_BGR: cv2.COLOR_BGR2RGB, pb.PIXEL_FORMAT_GREY: cv2.COLOR_GRAY2RGB}


def pixels_of(frame: Frame) -> Pixels:
    assert isinstance(frame.image, RawPixels)
    pixels = upright(_rgb(frame.image), frame.orientation)
    return pixels if frame.is_reduced else resized(pixels, frame.size_wh)


def _rgb(raw: RawPixels) -> Pixels:
    data = np.frombuffer(raw.data, np.uint8)
    if raw.format not in _YUV_LAYOUTS:
        pixels = data.reshape(raw.height, raw.width, -1)
        conversion = _TO_RGB.get(raw.format)
        return pixels if conversion is None else cast(Pixels, cv2.cvtColor(pixels, conversion))
    # OpenCV knows only BT.601 of limited range. FFmpeg is fastest from separate planes.
    planes = av.VideoFrame.from_numpy_buffer(data.reshape(-1, raw.width), _YUV_LAYOUTS[raw.format])
    is_bt709 = raw.color_matrix == pb.COLOR_MATRIX_BT709
    rgb = planes.reformat(format="yuv420p", threads=1).to_ndarray(
        format="rgb24",
        src_colorspace=Colorspace.ITU709 if is_bt709 else Colorspace.ITU601,
        src_color_range=ColorRange.JPEG if raw.full_range else ColorRange.MPEG,
        threads=1,
    )
    return cast(Pixels, rgb)
