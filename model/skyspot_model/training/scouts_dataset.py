"""What a scout learns from: labelled sets, and bare ground with their people pasted on it."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Mask
from skyspot_model.datasets.samples import Dataset, Sample, Source, spread
from skyspot_model.errors import DatasetError
from skyspot_model.imaging.decoding import encode_jpeg
from skyspot_model.training.cutouts import Cutout
from skyspot_model.training.pasted_people import cutouts_of, with_people
from skyspot_model.training.pictures import Picture

_PIECE_WH = (1360, 768)
_PIECES_PER_PHOTO, _PHOTOS_PER_SET = 4, 40
_MAX_CUTOUTS = 600
_LENGTHS_PX = np.geomspace(16, 90, 24).tolist()
_SPACING_PX = 256


def scouts_dataset(mix: Dataset, is_person: Mask, folder: Path, seed: int) -> Dataset:
    """Of one class. The made-up pictures are written to `folder`."""
    rng, sources = np.random.default_rng(seed), []
    visible = [source for source in mix.sources if not source.is_thermal]
    if not all(source.is_labelled.all() for source in visible):
        raise DatasetError(
            "A scout would learn to skip what a set leaves unlabelled. Give sets that label every "
            "class, or that have `absent: all`."
        )
    people = (cutouts_of(source.samples, is_person) for source in visible)
    if not (cutouts := list(itertools.islice(itertools.chain(*people), _MAX_CUTOUTS))):
        raise DatasetError("A scout needs a set with some large, clear people in it.")
    for index, source in enumerate(visible):
        samples = source.samples
        if not mix.classes_in(samples):
            samples = list(_peopled(samples, cutouts, folder / str(index), rng))
        sources.append(Source(samples, source.share, np.ones(1, bool)))
    train = [sample for source in sources for sample in source.samples]
    return replace(mix, classes=("object",), train=train, mixed=sources).with_samples(
        lambda s: replace(s, labels=replace(s.labels, class_id=0 * s.labels.class_id))
    )


def _peopled(
    ground: Sequence[Sample], cutouts: Sequence[Cutout], folder: Path, rng: np.random.Generator
) -> Iterator[Sample]:
    """Pieces of the size that is trained on unscaled, as the scout sees a photo's own pixels."""
    folder.mkdir()
    for index, sample in enumerate(spread(ground, _PHOTOS_PER_SET)):
        photo = Picture.of(sample).pixels
        for piece in range(_PIECES_PER_PHOTO):
            width, height = np.minimum(_PIECE_WH, sample.size_wh).tolist()
            x, y = (rng.random(2) * np.subtract(sample.size_wh, (width, height))).astype(int)
            pixels = photo[y : y + height, x : x + width]
            picture = with_people(pixels, cutouts, _LENGTHS_PX, _SPACING_PX, rng)
            path = folder / f"{index}-{piece}.jpg"
            path.write_bytes(encode_jpeg(picture.pixels, int(rng.integers(60, 95))))
            yield Sample(path, picture.size_wh, picture.labels)
