"""Where an orthomosaic holds data, on a coarse grid.

Finding that out decodes the whole file, which takes a quarter as long as detecting in it. So what
the reading of windows has shown is remembered, and only the rest is read again.
"""

import threading
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Integers, Mask, Pixels
from skyspot_model.mapping.raster import Raster, read_raster
from skyspot_model.mapping.seams import Window

SIDE_CELLS = 1024

_NO_DATA, _BLACK, _WHITE = np.uint8(1), np.uint8(2), np.uint8(4)  # a cell's flags
# Black or white at the edge is a border from the lesser of these, and else a shadow or a roof.
_BORDER_FROM_SHARE, _BORDER_FROM_M2 = 0.01, 500

_rereading = threading.Lock()  # or a window for each core would be in memory at once


class DataMask:
    """Each cell has the state of the pixel at its middle."""

    def __init__(self, path: Path, size_wh: tuple[int, int]) -> None:
        self._path, self._cells_wh = path, np.minimum(size_wh, SIDE_CELLS)
        self.cell_px = np.divide(size_wh, self._cells_wh)
        self._deflated_flags: dict[Sequence[int], bytes] = {}
        """By window's box. They are small so, and all of a survey's files can be remembered."""

    def read(self, window: Window) -> Pixels | None:
        """None where it holds no data, or is blank."""
        import cv2  # here, as a gateway opens mosaics but seldom reads them

        raster = read_raster(self._path, window.xyxy, window.size_wh)
        flags = self._flags(raster, window)
        pixels = raster.into_pixels() if raster.has_data.any() else None
        if pixels is None or not cv2.norm(pixels[1:], pixels[:-1], cv2.NORM_INF):
            pixels, flags = None, flags | _NO_DATA
        self._deflated_flags[window.xyxy] = zlib.compress(flags.tobytes(), 1)
        return pixels

    def completed(self, windows: Iterable[Window], pixel_m2: float) -> Mask:
        """The windows cover the file."""
        flags = np.zeros(self._cells_wh[::-1], np.uint8)
        for window in windows:
            if window.xyxy not in self._deflated_flags:
                with _rereading:
                    self.read(window)
            columns, rows = self._cells_in(window)
            part = np.frombuffer(zlib.decompress(self._deflated_flags[window.xyxy]), np.uint8)
            flags[np.ix_(rows, columns)] |= part.reshape(len(rows), len(columns))
        cell_m2 = pixel_m2 * self.cell_px.prod()
        min_cells = min(_BORDER_FROM_SHARE * flags.size, _BORDER_FROM_M2 / cell_m2)
        has_data: Mask = flags & _NO_DATA == 0
        for colour in (_BLACK, _WHITE):
            has_data &= ~_border(flags & colour, min_cells)
        return has_data

    def _flags(self, raster: Raster, window: Window) -> NDArray[np.uint8]:
        (left, top, right, bottom), (width, height) = window.xyxy, window.size_wh
        columns, rows = self._cells_in(window)
        x = ((columns + 0.5) * self.cell_px[0] - left) / (right - left) * width
        y = ((rows + 0.5) * self.cell_px[1] - top) / (bottom - top) * height
        middles = np.ix_(y.astype(int), x.astype(int))
        if raster.has_mask:
            return np.asarray(~raster.has_data[middles] * _NO_DATA, np.uint8)
        # Before the stretch, which turns the darkest and the brightest ground black and white.
        bands = np.moveaxis(raster.samples[middles], 2, 0).copy()
        white = np.iinfo(bands.dtype).max if bands.dtype.kind in "iu" else 255
        flags = (bands == 0).all(axis=0) * _BLACK | (bands == white).all(axis=0) * _WHITE
        return np.asarray(flags, np.uint8)

    def _cells_in(self, window: Window) -> tuple[Integers, Integers]:
        (left, top), (right, bottom) = np.ceil(np.reshape(window.xyxy, (2, 2)) / self.cell_px - 0.5)
        return np.arange(int(left), int(right)), np.arange(int(top), int(bottom))


def _border(cells: NDArray[np.uint8], min_cells: float) -> Mask:
    """The connected components that are large, and touch the edge."""
    import cv2

    count, labels, stats, _ = cv2.connectedComponentsWithStats(cells, connectivity=4)
    at_edge = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    is_border = np.isin(np.arange(count), at_edge) & (stats[:, cv2.CC_STAT_AREA] >= min_cells)
    is_border[0] = False  # the background
    return np.asarray(is_border.take(np.asarray(labels, np.int32)))


def data_mask_of(path: Path, size_wh: tuple[int, int]) -> DataMask:
    status = path.stat()
    return _remembered(path, size_wh, (status.st_ino, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=512)
def _remembered(path: Path, size_wh: tuple[int, int], _version: tuple[int, ...]) -> DataMask:
    return DataMask(path, size_wh)
