"""Reads parts of an orthomosaic as RGB pixels."""

from collections.abc import Sequence

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.mapping.data_mask import data_mask_of
from skyspot_model.mapping.mosaic import Mosaic
from skyspot_model.mapping.raster import read_raster
from skyspot_model.mapping.seams import Window


def read_window(mosaic: Mosaic, window: Window) -> Pixels | None:
    """None where it holds no data, or is blank."""
    return data_mask_of(mosaic.path, mosaic.size_wh).read(window)


def read_crop(mosaic: Mosaic, xyxy: Sequence[float], long_side_px: int) -> Pixels:
    """The part of a box that lies within the GeoTIFF, in the proportions that it has there."""
    corners = np.rint(xyxy).astype(int).reshape(2, 2)
    start = corners[0].clip(0, np.subtract(mosaic.size_wh, 1))
    end = corners[1].clip(start + 1, mosaic.size_wh)
    width, height = np.rint((end - start) * long_side_px / max(end - start)).clip(1).astype(int)
    return read_raster(mosaic.path, [*start, *end], (width, height)).into_pixels()
