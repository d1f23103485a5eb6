"""The validation images, and the score of answers to them."""

import os
from pathlib import Path

import orjson

from skyspot.core.answers import detections_in
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.scoring.matching import match_image
from skyspot_model.scoring.scores import score_matches

DATA = Path(os.environ.get("SKYSPOT_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))


def validation_set():
    return read_dataset(DATA / "VisDrone2019-DET-val", for_scoring=True)


def map50(detections, dataset):
    """`detections` holds those of each of the dataset's validation images."""
    pairs = zip(detections, dataset.validation, strict=True)
    matches = [match_image(found, sample.labels) for found, sample in pairs]
    return score_matches(matches, dataset.classes).map50


def detections_of(exchanges):
    assert all(exchange.status == 200 for exchange in exchanges)
    in_order = sorted(exchanges, key=lambda exchange: exchange.index)
    return [detections_in(orjson.loads(exchange.body)) for exchange in in_order]
