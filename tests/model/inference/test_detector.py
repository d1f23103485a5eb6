from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import numpy as np
import pytest
from tests.shared_data import data_path

from skyspot_model.artifacts.folder import find_model, shipped_models
from skyspot_model.boxes import as_boxes, centres, ious
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.errors import InputError
from skyspot_model.evaluation.run import evaluate
from skyspot_model.imaging.decoding import read_image
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.explain import explain
from skyspot_model.inference.options import DetectOptions

VEHICLES = DetectOptions(classes=("car", "van", "truck", "bus"))
each_shipped = pytest.mark.parametrize(
    "model", shipped_models(), ids=lambda model: model.card.reference
)


@pytest.fixture(scope="module")
def validation():
    return read_dataset(data_path("VisDrone2019-DET-val"), for_scoring=True)


def test_the_default_model_scores_what_its_card_says(detector, validation):
    scores = evaluate(detector, validation).scores
    assert scores.map50 == pytest.approx(detector.card.scores["map50"], abs=0.3)
    assert scores.map50 >= 36


def test_options_filter_and_say_when_they_cut(detector, street):
    everything = detector.detect(street)
    assert not everything.truncated
    assert (np.diff(everything.detections.score) <= 0).all()
    assert everything.detections.score.min() >= detector.card.min_score

    few = detector.detect(street, DetectOptions(max_detections=3))
    assert few.truncated
    np.testing.assert_array_equal(few.detections.xyxy, everything.detections.xyxy[:3])

    cars = detector.detect(street, DetectOptions(classes=("car",))).detections
    assert len(cars) == (everything.detections.class_id == 3).sum() > 0


@pytest.mark.parametrize("options", [{"min_score": 0}, {"min_score": np.nan}, {"size": 10**5}])
def test_options_out_of_range_are_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        DetectOptions(**options)


@pytest.mark.parametrize("shape", [(1, 1), (2, 5000), (5000, 3), (700, 700)])
def test_a_blank_picture_of_any_shape_is_empty(detector, shape):
    prediction = detector.detect(np.full((*shape, 3), 128, np.uint8))
    assert (len(prediction.detections), prediction.size_wh) == (0, shape[::-1])


def test_callers_at_once_get_their_own_boxes(detector, street_pixels):
    crops = [street_pixels[:, x : x + 400] for x in range(0, 560, 70)]

    def detect(crop):
        return detector.detect(crop, DetectOptions(size=540)).detections.xyxy

    with ThreadPoolExecutor(8) as threads:
        for together, crop in zip(threads.map(detect, crops), crops, strict=True):
            np.testing.assert_allclose(together, detect(crop), atol=0.01)


def test_a_caller_can_give_up_between_tiles(detector):
    after_tile = Mock(side_effect=[None, TimeoutError])
    with pytest.raises(TimeoutError):
        detector.detect(np.zeros((64, 20_000, 3), np.uint8), after_tile=after_tile)
    assert after_tile.call_count == 2


def test_tta_finds_the_same_objects(detector, street):
    plain = detector.detect(street, DetectOptions(min_score=0.6)).detections
    augmented = detector.detect(street, DetectOptions(tta=True)).detections
    assert len(plain) > 5
    assert ious(plain.xyxy[:, None], augmented.xyxy).max(axis=1).min() > 0.7


@pytest.mark.parametrize("shift_xy", [(0, 0), (530, 0), (700, 480), (620, 310)])
def test_three_cars_are_three_boxes_wherever_the_seams_fall(detector, shift_xy):
    photo = read_image(data_path("photos/DJI_0031.JPG"))
    shifted = np.roll(photo, (-shift_xy[0], shift_xy[1]), axis=(1, 0))
    found = detector.detect(shifted, VEHICLES).detections
    assert len(found) == 3
    first_car = (2539 - shift_xy[0], 655 + shift_xy[1])
    assert np.abs(centres(found.xyxy) - first_car).max(axis=1).min() < 30


def test_people_of_ten_pixels_are_found_in_48_megapixels(detector, validation):
    sample = max(validation.validation, key=lambda s: (s.labels.class_id == 0).sum())
    people = sample.labels.xyxy[sample.labels.class_id == 0]
    scale = 10 / np.median(people[:, 3] - people[:, 1])
    patch = resized(read_image(sample.image_path), tuple(int(s * scale) for s in sample.size_wh))
    canvas = np.full((6000, 8000, 3), 114, np.uint8)
    canvas[2900 : 2900 + len(patch), 3000 : 3000 + patch.shape[1]] = patch  # across two seams
    found = detector.detect(canvas, DetectOptions(classes=("pedestrian", "people"))).detections

    truth = centres(people) * scale + (3000, 2900)
    distances = np.abs(centres(found.xyxy)[:, None] - truth).max(axis=2)
    # Standing pedestrians of this height are at the limit: it finds 26 of these 112.
    assert (distances.min(axis=0) < 4).sum() >= 22
    assert (distances.min(axis=1) < 4).mean() > 0.6


@each_shipped
def test_a_vehicle_that_fills_a_third_of_the_picture_is_found(model, compile_cache):
    photo = read_image(data_path("photos/DJI_0031.JPG"))
    close_up = resized(photo[500:830, 2300:2790], (1360, 916))
    found = Detector.open(model, cache_dir=compile_cache).detect(close_up, VEHICLES).detections
    car = as_boxes([2416 - 2300, 578 - 500, 2656 - 2300, 764 - 500]) * 1360 / 490
    assert ious(found.xyxy, car).max() > 0.5


def test_explain_is_hottest_on_detections(detector, street_pixels):
    heat_map = explain(find_model("skyspot-n"), street_pixels, ("car",))
    base = resized(street_pixels, heat_map.shape[1::-1])
    warmth = (2 * heat_map.astype(int) - base)[..., :2].sum(axis=2)  # cold is dark blue
    cars = detector.detect(base, DetectOptions(classes=("car",))).detections
    x, y = centres(cars.xyxy).astype(int).T
    assert warmth[y, x].mean() > 1.5 * warmth.mean()


def test_a_crowded_tile_may_use_the_room_of_empty_ones(detector, street_pixels, monkeypatch):
    strip = np.full((540, 20_000, 3), 114, np.uint8)
    strip[:, :960] = street_pixels
    whole = detector.detect(strip).detections
    for scores, is_cut in ((40_000, False), (400, True)):
        monkeypatch.setattr("skyspot_model.inference.first_pass._MAX_CANDIDATE_SCORES", scores)
        prediction = detector.detect(strip)
        assert prediction.truncated == (len(prediction.detections) < len(whole)) == is_cut
