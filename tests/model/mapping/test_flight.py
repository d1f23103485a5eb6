"""A real flight, from its pixels to its cars."""

import re
from dataclasses import replace
from datetime import datetime

import numpy as np
import pymap3d
import pytest
from benchmarks.mapping import CARS, matched
from tests import street
from tests.flights import NO_ANGLES
from tests.shared_data import data_path

from skyspot_model.imaging.decoding import encode_jpeg
from skyspot_model.imaging.header import read_header
from skyspot_model.mapping.alignment import align
from skyspot_model.mapping.features import extract_features, match_features
from skyspot_model.mapping.objects import merge_sightings
from skyspot_model.mapping.photo import Photo
from skyspot_model.mapping.ties import Features, Ties

ANGLE_TAG = re.compile(rb'drone-dji:(Gimbal|Flight)(Yaw|Pitch|Roll)Degree="[^"]*"')


@pytest.fixture(scope="module")
def flight(detector):
    """Detected and matched once, on a copy with no angle tags, whose pixels are the flight's."""
    files = {path.name: path.read_bytes() for path in sorted(data_path("flight").glob("*.JPG"))}
    # Spaces keep the XMP segment's length.
    copy = {file: ANGLE_TAG.sub(lambda tag: b" " * len(tag[0]), files[file]) for file in files}
    found = {file: detector.detect(encoded).detections for file, encoded in copy.items()}
    untagged, ties = matched(copy.items())
    assert all(NO_ANGLES.items() <= vars(each.camera.pose).items() for each in untagged)
    tagged = [Photo.of(file, read_header(encoded)) for file, encoded in files.items()]
    return {"tagged": tagged, "no angle tags": untagged}, ties, found


@pytest.mark.parametrize("tags", ["tagged", "no angle tags"])
def test_the_flight_has_exactly_six_cars(flight, detector, tags):
    photos, ties, found = flight
    objects = merge_sightings(align(photos[tags], ties), found, detector.card)
    cars = [each for each in objects if each.group == "vehicle" and not each.doubt]
    assert [each.label for each in cars] == ["car"] * 6
    misses_m = np.array(
        [np.hypot(*pymap3d.geodetic2ned(*CARS.T, 0, c.lat, c.lon, 0)[:2]) for c in cars]
    )
    assert sorted(misses_m.argmin(axis=1)) == [0, 1, 2, 3, 4, 5]
    assert misses_m.min(axis=1).max() < 2.5
    assert all(4 < each.length_m < 6 and each.error_m < 10 for each in cars)


def test_the_reversed_photos_are_named(flight):
    photos, ties, _ = flight
    placements = align(photos["tagged"], ties).placements
    assert {file: each.corrections for file, each in placements.items() if each.note} == {
        f"DJI_00{number}.JPG": ("yaw",) for number in range(24, 30)
    }


def test_a_real_photo_has_its_time_and_altitude():
    photo = Photo.of("a.jpg", read_header(data_path("flight/DJI_0031.JPG").read_bytes()))
    assert (photo.time.year, round(photo.altitude_m)) == (2016, 199)


def test_what_is_stored_comes_back_the_same():
    files = [street.tagged_jpeg(time_s, street.SIZE_WH) for time_s in (0, 1)]
    photo = Photo.of("a.jpg", read_header(files[0]))
    photo = replace(photo, time=datetime(2016, 6, 23, 16, 32, 5), altitude_m=198.6)
    assert Photo.from_bytes(photo.to_bytes()) == photo
    features = [extract_features(encoded) for encoded in files]
    ties = match_features(*features)
    again = match_features(*(Features.from_bytes(each.to_bytes()) for each in features))
    assert len(ties) == 16
    assert np.array_equal(Ties.from_bytes(again.to_bytes()).xy, ties.xy)


def test_other_ground_and_blank_pictures_match_nothing():
    park = extract_features(data_path("flight/DJI_0031.JPG").read_bytes())
    others = [data_path(name).read_bytes() for name in ("flight/DJI_0023.JPG", "4k/00003.jpg")]
    others += [encode_jpeg(np.zeros((*shape, 3), np.uint8)) for shape in [(1, 1), (300, 400)]]
    assert [len(match_features(park, extract_features(other))) for other in others] == [0] * 4
