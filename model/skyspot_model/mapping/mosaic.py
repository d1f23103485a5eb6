"""An orthomosaic as overlapping windows, and the objects that their detections add up to.

It holds no pixels and no open file. `orthomosaic.read_window` gives a window's pixels.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Self

import numpy as np
import shapely
from rasterio.features import shapes
from shapely.geometry import shape

from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.detections import Detections
from skyspot_model.errors import ImageTooLargeError, InputError
from skyspot_model.geo.camera import BASE_ERROR_M
from skyspot_model.geo.offsets import north_east_m, wrapped
from skyspot_model.mapping.coverage import COARSEST_M_PER_PX, Footprint, polygons_of
from skyspot_model.mapping.data_mask import SIDE_CELLS, data_mask_of
from skyspot_model.mapping.geotiff import Georeference, open_geotiff
from skyspot_model.mapping.objects import MapObject, Sighting, doubt_of_size
from skyspot_model.mapping.seams import Window, across_seams

_FINEST_M_PER_PX = 0.03  # finer than this, no object is any easier to find
_ENLARGED_FROM_M_PER_PX = 0.1
_MAX_ENLARGEMENT = 2.0
_COARSEST_USEFUL_M_PER_PX = 2.0
_MAX_WINDOW_PX = 5440
_OVERLAP_PX = 256
_MAX_WINDOWS = 20_000
_MAX_BLOCK_BYTES = 512 << 20
_ROWS_PER_WINDOW = 100_000


def is_orthomosaic(path: Path) -> bool:
    try:
        with open_geotiff(path) as file:
            Georeference.of(file)
    except InputError:
        return False
    return True


@dataclass(frozen=True, kw_only=True)
class Mosaic:
    path: Path
    size_wh: tuple[int, int]
    georeference: Georeference
    pixel_m: tuple[float, float]
    """A pixel's width and height on the ground, which differ in a geographic projection."""
    windows: tuple[Window, ...]

    @classmethod
    def open(cls, path: Path, card: ModelCard) -> Self:
        with open_geotiff(path) as file:
            size_wh, georeference = (file.width, file.height), Georeference.of(file)
            block_bytes = math.prod(file.block_shapes[0]) * np.dtype(file.dtypes[0]).itemsize
            if block_bytes * file.count > _MAX_BLOCK_BYTES:
                raise ImageTooLargeError(
                    f"{path.name} is stored in pieces too large to read. "
                    "Convert it with: gdal_translate -of COG"
                )
        middle = georeference.lat_lon(np.divide(size_wh, 2) + np.array([[0, 0], [1, 0], [0, 1]]))
        if not (abs(middle) <= (90, 360)).all():
            raise InputError(f"{path.name} lies off the Earth. Check its coordinate system.")
        across_m, down_m = np.hypot(*north_east_m(middle[0], middle[1:]).T).tolist()
        if not 1e-4 < across_m < _COARSEST_USEFUL_M_PER_PX or not 0.1 < down_m / across_m < 10:
            raise InputError(
                f"{path.name} has pixels of {across_m:.2g} m by {down_m:.2g} m, in which no "
                "vehicle can be seen. Check its coordinate system, or give a finer one."
            )
        return cls(
            path=path,
            size_wh=size_wh,
            georeference=georeference,
            pixel_m=(across_m, down_m),
            windows=_windows(size_wh, (across_m, down_m), card),
        )

    @property
    def metres_per_pixel(self) -> float:
        return max(self.pixel_m)

    def objects(
        self, file: str, found: Mapping[int, Detections], card: ModelCard
    ) -> list[MapObject]:
        """Best first, from any of the windows' detections, by index and in their own pixels."""
        joined = across_seams(self.windows, found, card)
        xyxy = np.array([each.xyxy for each in joined], np.float64).reshape(-1, 2, 2)
        lat_lon = wrapped(self.georeference.lat_lon(xyxy.mean(axis=1))).tolist()
        lengths_m = ((xyxy[:, 1] - xyxy[:, 0]) * self.pixel_m).max(axis=1).tolist()
        is_cut = (np.minimum(xyxy, self.size_wh - xyxy).min(axis=(1, 2)) < 2).tolist()
        objects = []
        for number, each in enumerate(joined):
            label = card.classes[each.class_id]
            sighting = Sighting(
                file=file,
                index=each.window * _ROWS_PER_WINDOW + each.row,
                label=label,
                score=each.score,
                xyxy=each.xyxy,
            )
            placed = MapObject(
                label=label,
                group=card.class_groups[each.class_id],
                score=each.score,
                sightings=(sighting,),
                lat=lat_lon[number][0],
                lon=lat_lon[number][1],
                error_m=BASE_ERROR_M,  # the file does not say whether it had ground control
                length_m=lengths_m[number],
            )
            if placed.group != PERSON_GROUP:  # nothing here checks the scale that the file states
                placed = replace(placed, doubt=doubt_of_size(placed, card, is_cut=is_cut[number]))
            objects.append(placed)
        return sorted(objects, key=lambda each: -each.score)

    def footprint(self, file: str) -> Footprint | None:
        """Of the pixels that hold data, to about a thousandth of its side."""
        data_mask = data_mask_of(self.path, self.size_wh)
        mask = data_mask.completed(self.windows, math.prod(self.pixel_m)).astype(np.uint8)
        if not mask.any():
            return None
        cells = shapely.MultiPolygon([shape(outline) for outline, _ in shapes(mask, mask)])
        cells = cells.simplify(1).segmentize(SIDE_CELLS / 16)
        outline = shapely.transform(
            cells, lambda xy: self.georeference.lat_lon(xy * data_mask.cell_px)[:, ::-1]
        )
        outline = polygons_of(shapely.make_valid(outline))
        is_fine = self.metres_per_pixel <= COARSEST_M_PER_PX
        return Footprint(file=file, outline=outline, fine=outline if is_fine else shapely.Polygon())


def _windows(
    size_wh: tuple[int, int], pixel_m: tuple[float, float], card: ModelCard
) -> tuple[Window, ...]:
    native_m = min(pixel_m)
    coarsest_m = max(_ENLARGED_FROM_M_PER_PX, native_m / _MAX_ENLARGEMENT)
    wanted_m = min(max(native_m, _FINEST_M_PER_PX), coarsest_m)
    if abs(math.log(wanted_m / native_m)) < math.log(card.scales.resize_tolerance):
        wanted_m = native_m
    # In a longer window, the detector would add a view between its overview and the finest.
    side_px = min(_MAX_WINDOW_PX, max(2048, int(card.long_side_px * card.scales.max_step) - 8))
    scales = [1 if abs(metres / wanted_m - 1) < 0.01 else metres / wanted_m for metres in pixel_m]
    counts = [
        max(1, math.ceil((length * scale - _OVERLAP_PX) / (side_px - _OVERLAP_PX)))
        for length, scale in zip(size_wh, scales, strict=True)
    ]
    if math.prod(counts) > _MAX_WINDOWS:
        raise ImageTooLargeError(
            f"The orthomosaic needs {math.prod(counts)} windows, and the limit is {_MAX_WINDOWS}. "
            "Cut it into parts."
        )
    columns, rows = map(_spans, size_wh, scales, counts)
    return tuple(
        Window(
            index=index,
            xyxy=(left, top, right, bottom),
            size_wh=(
                max(1, round((right - left) * scales[0])),
                max(1, round((bottom - top) * scales[1])),
            ),
            metres_per_pixel=wanted_m,
        )
        for index, ((top, bottom), (left, right)) in enumerate(product(rows, columns))
    )


def _spans(length: int, scale: float, count: int) -> list[tuple[int, int]]:
    overlap = math.ceil(_OVERLAP_PX / scale)
    step = math.ceil((length - overlap) / count)
    return [(i * step, min(length, (i + 1) * step + overlap)) for i in range(count)]
