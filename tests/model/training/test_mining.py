from dataclasses import replace
from itertools import islice

import numpy as np

from skyspot_model.boxes import as_boxes, intersections
from skyspot_model.datasets.samples import Labels, Sample, Source
from skyspot_model.imaging.decoding import encode_jpeg
from skyspot_model.training.crops import Crops
from skyspot_model.training.mining import with_false_alarms


def test_what_is_found_away_from_the_labels_is_a_false_alarm(detector, street, tmp_path):
    (path := tmp_path / "street.jpg").write_bytes(street)
    classes, prediction = detector.card.classes, detector.detect(street)
    cars = prediction.detections[prediction.detections.class_id == classes.index("car")]
    sample = Sample(path, prediction.size_wh, Labels(cars.xyxy[1:], cars.class_id[1:]))
    sources = [Source([sample], 1, np.isin(classes, [name])) for name in ("car", "bus")]
    of_cars, of_buses = (s.samples[0] for s in with_false_alarms(sources, classes, detector, None))
    assert intersections(of_cars.false_alarms_xyxy, cars.xyxy[0]).any()
    assert not intersections(of_cars.false_alarms_xyxy[:, None], cars.xyxy[1:]).any()
    assert not intersections(of_buses.false_alarms_xyxy, cars.xyxy[0]).any()


def test_crops_are_cut_about_false_alarms(tmp_path):
    pixels = np.zeros((765, 1360, 3), np.uint8)
    pixels[500:520, 1000:1020] = 255
    (path := tmp_path / "lamp.jpg").write_bytes(encode_jpeg(pixels, 90))
    plain = Sample(path, (1360, 765), Labels.empty())
    mined = replace(plain, false_alarms_xyxy=as_boxes([1000, 500, 1020, 520]))
    crops = Crops(false_alarm_chance=1, hard_negative_chance=0, overlay_chance=0)

    def lamps_in_crops_of(sample):
        drawn = islice(crops.pictures([sample], np.random.default_rng(0)), 30)
        return sum((crop.pixels.max(axis=2) > 160).any() for crop in drawn)

    assert lamps_in_crops_of(plain) < 5 and lamps_in_crops_of(mined) > 22
