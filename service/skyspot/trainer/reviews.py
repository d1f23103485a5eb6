"""Writes a survey's reviews, with the pictures that they are on, as a dataset's folder."""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from skyspot.errors import ConflictError
from skyspot.store.survey_objects import ObjectFilter
from skyspot.store.surveys import SurveyStore
from skyspot.surveys.mosaics import is_geotiff
from skyspot_model import (
    IMAGE_SUFFIXES,
    DatasetError,
    ModelCard,
    ReviewedBox,
    as_boxes,
    centres,
    encode_jpeg,
    write_reviews,
)

_CELL_PX = 768
"""The reviews in one such square of a GeoTIFF, at the scale of detection, share a picture."""
_QUALITY = 95


def write_reviewed(surveys: SurveyStore, survey_id: str, folder: Path) -> None:
    """Every sighting of a reviewed object counts."""
    card = ModelCard.from_json(surveys.get(survey_id).record.card)
    by_file: dict[str, list[ReviewedBox]] = defaultdict(list)
    with surveys.opened(survey_id) as index:
        reviewed = index.objects.page(ObjectFilter(reviews=("accepted", "rejected")), None, None)
        # An accepted object outlasts a change to a model that lacks its class.
        for found in (each for each in reviewed.objects if each.label in card.classes):
            for sighting in found.seen_in:
                xyxy = list(dict(sighting.box).values())
                box = ReviewedBox(found.label, found.review == "accepted", xyxy)
                by_file[sighting.file].append(box)
        paths = {name: index.path_of(name) for name in sorted(by_file)}
    if not paths:
        raise ConflictError("The survey has no reviews yet. Accept or reject some objects first.")

    folder.mkdir()
    by_image: dict[str, list[ReviewedBox]] = {}
    for number, (name, path) in enumerate(paths.items()):
        stem = f"{number}-{re.sub('[^A-Za-z0-9]', '_', Path(name).stem)[:64]}"
        if is_geotiff(path):
            for part, (encoded, boxes) in enumerate(_parts(path, card, by_file[name])):
                (folder / f"{stem}-{part}.jpg").write_bytes(encoded)
                by_image[f"{stem}-{part}.jpg"] = boxes
        else:  # readers know an image by its suffix, and its format by its content
            suffix = Path(name).suffix.lower()
            image = stem + (suffix if suffix in IMAGE_SUFFIXES else ".jpg")
            shutil.copyfile(path, folder / image)
            by_image[image] = by_file[name]
    if len(by_image) < 2:
        raise DatasetError(
            "The reviews are all in one picture, and another is needed to validate on. Review more."
        )
    write_reviews(folder, card.classes, by_image)


def _parts(
    path: Path, card: ModelCard, boxes: list[ReviewedBox]
) -> Iterator[tuple[bytes, list[ReviewedBox]]]:
    """Squares about the reviews. Each has the size of the model's overview, so none is resized."""
    from skyspot_model import Mosaic, read_crop

    mosaic = Mosaic.open(path, card)
    size, window = np.array(mosaic.size_wh), mosaic.windows[0]
    scale = window.size_wh[0] / (window.xyxy[2] - window.xyxy[0])
    xyxy = as_boxes([box.xyxy for box in boxes])
    cells = centres(xyxy) * scale // _CELL_PX
    span = np.minimum(max(card.long_side_px, _CELL_PX) / scale, size).astype(int)
    for cell in np.unique(cells, axis=0):
        corner = np.clip((cell + 0.5) * _CELL_PX / scale - span / 2, 0, size - span).astype(int)
        pixels = read_crop(mosaic, [*corner, *(corner + span)], round(span.max() * scale))
        moved = ((xyxy - np.tile(corner, 2)) * scale).tolist()
        here = np.flatnonzero((cells == cell).all(axis=1))
        yield encode_jpeg(pixels, _QUALITY), [boxes[i]._replace(xyxy=moved[i]) for i in here]
