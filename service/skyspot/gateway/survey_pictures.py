"""Tiles and close-ups of a survey's files, so that a viewer need not fetch or decode a file."""

import math
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from skyspot.errors import NotFoundError
from skyspot.store.survey_index import Cutout
from skyspot.store.surveys import SurveyStore
from skyspot.surveys.close_ups import close_up, cut
from skyspot.surveys.mosaics import is_geotiff
from skyspot_model import ModelCard, Pixels

TILE_SIDE_PX = 512

_QUALITY = 92
_DECODED_BYTES = 192 << 20
_DECODED_KEPT_S = 60
_SLOW_CUT_S = 0.25


class _DecodedPhotos:
    """The latest few, until they lie unused. One is decoded at a time, which bounds the memory."""

    def __init__(self) -> None:
        self._photos: dict[Path, Pixels] = {}  # replaced whole, so that reading needs no lock
        self._decoding = threading.Lock()
        self._expiry: threading.Timer | None = None

    def get(self, path: Path) -> Pixels:
        from skyspot_model import read_image  # here, as a gateway with no survey needs no decoder

        if (pixels := self._photos.get(path)) is not None:
            return pixels
        with self._decoding:
            if (pixels := self._photos.get(path)) is None:
                self._keep(path, pixels := read_image(path))
            return pixels

    def _keep(self, path: Path, pixels: Pixels) -> None:
        photos = self._photos | {path: pixels}
        while len(photos) > 1 and sum(each.nbytes for each in photos.values()) > _DECODED_BYTES:
            del photos[next(iter(photos))]
        self._photos = photos
        if self._expiry:
            self._expiry.cancel()
        self._expiry = threading.Timer(_DECODED_KEPT_S, self._forget)
        self._expiry.daemon = True
        self._expiry.start()

    def _forget(self) -> None:
        self._photos = {}


class SurveyPictures:
    """Its methods give JPEGs. They read files, so call them off the event loop."""

    def __init__(self, store: SurveyStore) -> None:
        self._store, self._decoded = store, _DecodedPhotos()

    def tile(self, survey_id: str, name: str, level: int, column: int, row: int) -> bytes:
        """Each level halves the picture."""
        path, (width, height) = self._source(survey_id, name)
        span = TILE_SIDE_PX << level
        left, top = column * span, row * span
        if left >= width or top >= height:
            raise NotFoundError(f"That tile lies outside the photo, which is {width}×{height}.")
        right, bottom = min(left + span, width), min(top + span, height)
        long_side_px = math.ceil(max(right - left, bottom - top) / 2**level)
        return self._jpeg(survey_id, path, Cutout((left, top, right, bottom), long_side_px))

    def close_up(self, survey_id: str, name: str, xyxy: Sequence[float] | None) -> bytes:
        path, size_wh = self._source(survey_id, name)
        return self._jpeg(survey_id, path, close_up(xyxy, size_wh))

    def _source(self, survey_id: str, name: str) -> tuple[Path, tuple[int, int]]:
        with self._store.opened(survey_id) as index:
            if not (image := index.photo(name).image):
                raise NotFoundError(f"{name!r} has no picture until it has been searched.")
            return index.path_of(name), (image.width, image.height)

    def _jpeg(self, survey_id: str, path: Path, cutout: Cutout) -> bytes:
        from skyspot_model import encode_jpeg

        with self._store.opened(survey_id) as index:
            if jpeg := index.cutout(path, cutout):
                return jpeg
            if not is_geotiff(path):
                return encode_jpeg(cut(self._decoded.get(path), *cutout), _QUALITY)
            from skyspot_model import Mosaic, read_crop  # GDAL is large

            mosaic = Mosaic.open(path, ModelCard.from_json(index.record().card))
            started_at = time.monotonic()
            jpeg = encode_jpeg(read_crop(mosaic, *cutout), _QUALITY)
            if time.monotonic() - started_at > _SLOW_CUT_S:  # as in a file with no overviews
                index.keep_cutouts(path, {cutout: jpeg})
            return jpeg
