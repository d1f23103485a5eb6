"""Reads a box of a GeoTIFF at a chosen size, with which of its pixels hold data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.windows import Window

from skyspot_model.arrays import FILL_GREY, Mask, Pixels
from skyspot_model.imaging.stretch import stretched
from skyspot_model.mapping.geotiff import open_geotiff, readable

_BAND_PIXELS = 4 << 20  # of the file: few enough to be in GDAL's cache still, for their mask
_RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)


class Raster(NamedTuple):
    samples: NDArray[Any]
    """Rows × columns × one or three bands, in the file's own type."""
    has_data: Mask
    has_mask: bool
    """Whether the file marks no-data at all: by a value, an alpha band or a mask."""

    def into_pixels(self) -> Pixels:
        """Overwrites the samples, as a window is too large to copy."""
        samples = self.samples
        if not self.has_data.any():
            return np.full((*self.has_data.shape, 3), FILL_GREY, np.uint8)
        if samples.dtype != np.uint8:
            samples[~self.has_data] = 0  # which the stretch leaves out of its range
            samples = stretched(samples)
        pixels: Pixels = samples if samples.shape[2] == 3 else np.repeat(samples, 3, axis=2)
        if not self.has_data.all():
            pixels[~self.has_data] = FILL_GREY
        return pixels


def read_raster(path: Path, xyxy: Sequence[int], size_wh: tuple[int, int]) -> Raster:
    (left, top, right, bottom), (width, height) = xyxy, size_wh
    per_row = (bottom - top) / height
    rows_at_once = max(1, int(_BAND_PIXELS / (right - left) / per_row))
    resampling = Resampling.average if per_row > 1 else Resampling.bilinear
    with open_geotiff(path) as file, readable(path):
        bands, has_mask = _colour_bands(file), MaskFlags.all_valid not in file.mask_flag_enums[0]
        palette = _palette(file) if file.colorinterp[0] == ColorInterp.palette else None
        samples = np.zeros((height, width, len(bands)), file.dtypes[0])
        has_data = np.full((height, width), not has_mask)
        for row in range(0, height, rows_at_once):
            part = samples[row : row + rows_at_once]
            source = Window(left, top + row * per_row, right - left, len(part) * per_row)
            if has_mask:
                has_data[row : row + len(part)] = _read_mask(file, source, part.shape[:2])
            if has_data[row : row + len(part)].any():
                how = resampling if palette is None else Resampling.nearest
                file.read(bands, out=part.transpose(2, 0, 1), window=source, resampling=how)
    if palette is not None and has_data.any():
        samples = palette[samples[..., 0]]
    return Raster(samples, has_data, has_mask)


def _colour_bands(file: Any) -> list[int]:
    if all(colour in file.colorinterp for colour in _RGB):
        return [file.colorinterp.index(colour) + 1 for colour in _RGB]
    return [1, 2, 3] if file.count >= 3 else [1]


def _read_mask(file: Any, window: Window, shape: tuple[int, ...]) -> Mask:
    """A no-data value counts only where all bands have it, as a deep shadow may have it in one."""
    bands = [1] if MaskFlags.per_dataset in file.mask_flag_enums[0] else _colour_bands(file)
    masks = file.read_masks(bands, window=window, out_shape=(len(bands), *shape))
    return np.asarray(masks.any(axis=0))


def _palette(file: Any) -> Pixels:
    return np.array([colour[:3] for colour in file.colormap(1).values()], np.uint8)
