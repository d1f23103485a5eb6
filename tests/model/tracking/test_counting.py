import base64
import zlib

import numpy as np
import pytest
from tests.model.tracking.test_tracker import Scene, boxes_at

from skyspot_model.detections import Detections
from skyspot_model.tracking import homography
from skyspot_model.tracking.extraction import extract_cues
from skyspot_model.tracking.registration import Registration
from skyspot_model.tracking.tracker import Tracker

# Saved by the last release after three frames of a box at (50, 50), and one of one at (200, 50).
RELEASED_STATE = (
    b"eNqrVkrLL8pNLFGyUjDSUVDKS60oic9MAfKMgbySzNzU+GIgx0DPwAwVmAOlkxNzU4sS44sSS1KBaqKjgap0QEpjdR"
    b"Sws4EcpdS8lNSU+OT80rwSkMnRsbVcjAz4wayZkg4InocTCG/jkHcAYZio9g8Re5Y6fkdRn3bns2d87BkYHBw6Ozps"
    b"YfJMBOyA6IHb4YzNjlkzI6FqEl0g6hvskc0AADn0Ovk="
)


def test_a_still_noisy_scene_counts_once_through_an_outage():
    """40 objects are nearly always found, 16 flicker, and false boxes come and go."""
    random, tracker, totals = np.random.default_rng(0), Tracker(), {}
    places = random.permutation([(x, y) for x in range(40, 940, 45) for y in range(40, 520, 45)])
    sides_px = random.uniform(10, 35, (56, 2))
    scores = np.concatenate([random.uniform(0.45, 0.9, 40), random.uniform(0.2, 0.36, 16)])
    for time_s in [*np.arange(0, 30, 1 / 6), *np.arange(50, 600, 1.5)]:
        centres_px = places[:56] + random.normal(0, 0.7, (56, 2))
        found = boxes_at(centres_px, sides_px, score=scores + random.normal(0, 0.05, 56))
        false = boxes_at(random.uniform(0, 540, (2, 2)), random.uniform(10, 35, (2, 2)), score=0.35)
        tracker.update(Detections.joined([found[found.score > 0.3], false]), time_s)
        totals[round(time_s)] = sum(tracker.counts().values())
    assert 40 <= totals[10] <= totals[599] < 1.05 * totals[10]
    assert totals[599] <= 1.15 * (scores > 0.3).sum()


@pytest.mark.parametrize("fps", [6, 30, 60])
@pytest.mark.parametrize("score, seen_s, counts", [(0.8, 0.4, 1), (0.32, 0.4, 0), (0.32, 2, 1)])
def test_counting_goes_by_score_and_time_at_any_rate(fps, score, seen_s, counts):
    tracker = Tracker()
    for time_s in np.arange(0, seen_s, 1 / fps):
        tracker.update(boxes_at((50, 50), score=score), time_s)
    assert sum(tracker.counts().values()) == counts


@pytest.mark.parametrize("drift_px", [0, 60])
def test_what_stands_still_keeps_its_id_through_a_long_outage(drift_px):
    scene = Scene(30)
    before = scene.watch()
    for frame in range(10):
        after = scene.ids(120 + frame / 30, shift_px=(drift_px, 0))
    assert (after.tolist(), scene.tracker.counts()) == (before.tolist(), {0: 30})


@pytest.mark.parametrize(
    "groups, total", [((), 1), (("vehicle",) * 2, 1), (("person", "vehicle"), 2)]
)
def test_two_classes_on_one_object_count_once_in_a_group(groups, total):
    tracker = Tracker(groups=groups)
    for frame in range(60):
        scores = 0.6 + np.array([0.1, -0.1]) * (-1) ** (frame // 3)
        tracker.update(boxes_at([(50, 50), (50.5, 50)], 30, [0, 1], scores), frame / 30)
    assert sum(tracker.counts().values()) == total


@pytest.mark.parametrize("rgb, track_id", [((95, 25, 45), 1), ((235, 235, 235), 2)])
def test_a_car_of_another_colour_does_not_take_a_lost_ones_id(rgb, track_id):
    tracker, still = Tracker(), homography.IDENTITY
    for frame in range(30):
        car = boxes_at((50, 50), 30) if frame < 10 else Detections.empty()
        tracker.update(car, frame / 10, warp=still, colours=np.uint8([(90, 20, 40)])[: len(car)])
    _, ids = tracker.update(boxes_at((56, 54), 30), 3, warp=still, colours=np.uint8([rgb]))
    assert ids.tolist() == [track_id]


def test_one_that_drives_out_does_not_pass_its_id_to_one_that_drives_in():
    tracker = Tracker()
    for frame, y_px in enumerate([105, 85, 65, 45, 25, None, None, 15]):
        car = Detections.empty() if y_px is None else boxes_at((50, y_px), 30)
        _, ids = tracker.update(car, frame / 6, warp=homography.IDENTITY, size_wh=(640, 360))
    assert ids.tolist() == [2]


def test_the_memory_of_what_stood_still_has_a_limit():
    scene = Scene(2500, extent_px=(7680, 4320))
    scene.watch(7)
    scene.tracker.update(Detections.empty(), 20)
    assert (len(scene.tracker.remembered), scene.tracker.counts()) == (2000, {0: 2500})


def test_the_last_releases_state_goes_on():
    tracker = Tracker.from_bytes(zlib.decompress(base64.b64decode(RELEASED_STATE)))
    assert tracker.counts() == {0: 1}
    for frame in range(3, 10):
        _, ids = tracker.update(boxes_at([(50, 50), (200, 50)]), frame / 30)
    assert (ids.tolist(), tracker.counts()) == ([1, 2], {0: 2})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size_wh", [(1, 1), (30, 20), (2000, 3), (320, 240)])
@pytest.mark.parametrize("contrast", [1, 256])
def test_blank_or_unrelated_pictures_give_no_warp_and_little_state(size_wh, contrast):
    random, registration = np.random.default_rng(0), Registration()
    for _ in range(8):
        pixels = random.integers(0, contrast, (*size_wh[::-1], 3), np.uint8)
        cues = extract_cues(pixels, boxes_at((0, 0)).xyxy, size_wh)
        assert registration.measure(cues.keypoints, size_wh) is None
        registration.advance(homography.IDENTITY)
    assert len(registration.to_bytes()) < 25_000


@pytest.mark.parametrize("fps", [0.5, 1, 2, 6, 30])
@pytest.mark.parametrize(("score", "counts"), [(0.33, {0: 1}), (0.1, {})])
def test_the_trial_is_as_fair_at_a_low_rate(fps, score, counts):
    tracker = Tracker()
    for frame in range(int(7 * max(fps, 6))):
        tracker.update(boxes_at((50, 50), score=score), frame / fps)
    assert tracker.counts() == counts


@pytest.mark.parametrize("fps", [1, 2, 3, 6])
def test_a_doubtful_object_in_view_for_two_seconds_counts_at_a_low_rate(fps):
    tracker = Tracker()
    for time_s in np.arange(0, 5, 1 / fps):
        tracker.update(
            boxes_at((50, 50), score=0.35) if time_s >= 3 else Detections.empty(), time_s
        )
        tracker = Tracker.from_bytes(tracker.to_bytes())
    assert tracker.counts() == {0: 1}


def test_a_gap_in_fast_video_is_no_evidence():
    tracker = Tracker()
    for time_s in [*np.arange(0, 2, 1 / 6), 3, 4]:
        tracker.update(boxes_at((50, 50), score=0.5) if time_s >= 3 else Detections.empty(), time_s)
    assert tracker.counts() == {}
