import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.scenes import seen

from skyspot_model.boxes import as_boxes, ious
from skyspot_model.inference.clusters import leaders
from skyspot_model.inference.merge import RIVAL_CEILING, merge_views, settle_rival_classes


@given(st.integers(0, 10**6), st.integers(0, 250), st.sampled_from([0.3, 0.5, 0.7]))
def test_leaders_are_those_of_plain_greedy_suppression(seed, count, min_iou):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(-40, 160, (count, 2))
    xyxy = as_boxes(np.hstack([corners, corners + np.exp(rng.uniform(2, 5.5, (count, 2)))]))
    group = rng.integers(2, size=count)
    overlaps = (ious(xyxy[:, None], xyxy) > min_iou) & (group[:, None] == group)

    kept, expected = [], []
    for index in range(count):
        expected.append(next((k for k in kept if overlaps[k, index]), index))
        kept += [index] * (expected[-1] == index)
    assert leaders(xyxy, group, min_iou).tolist() == expected


def test_nothing_gives_nothing():
    assert len(merge_views([seen(), seen()], [1, 0.25])) == 0


def test_doubles_merge_and_neighbours_stay_apart():
    merged = merge_views(
        [seen([0, 0, 10, 20, 0.8, 0], [0, 1, 10, 21, 0.8, 0], [7, 0, 17, 20, 0.6, 0])], [1]
    )
    assert merged.xyxy.tolist() == [[0, 0.5, 10, 20.5], [7, 0, 17, 20]]
    assert merged.score.tolist() == pytest.approx([0.8, 0.6])


def test_a_view_counts_only_for_sizes_that_it_can_see():
    person, bus, car = [0, 0, 5, 10, 0.8, 0], [0, 0, 700, 400, 0.8, 8], [0, 0, 90, 60, 0.8, 3]
    assert merge_views([seen(person), seen()], [1, 0.25]).score[0] > 0.74
    assert merge_views([seen(), seen(bus)], [1, 0.25]).score[0] > 0.79
    assert merge_views([seen(bus), seen()], [1, 0.25]).score[0] < 0.01
    assert merge_views([seen(car), seen(car)], [1, 0.25]).score.tolist() == pytest.approx([0.8])
    assert merge_views([seen(car), seen()], [1, 0.25]).score[0] < 0.65


def test_an_object_has_one_class_at_ordinary_thresholds_and_a_rider_keeps_the_bike():
    car_or_van = [0, 0, 40, 30, 0.6, 3], [0, 0, 40, 30, 0.5, 4]
    rider_on_bike = [100, 0, 110, 20, 0.55, 1], [98, 8, 112, 28, 0.45, 9]
    merged = settle_rival_classes(seen(*car_or_van, *rider_on_bike).best_first())
    assert merged.class_id.tolist() == [3, 1, 9, 4]
    assert (merged.score >= RIVAL_CEILING).tolist() == [True, True, True, False]


def test_doubt_between_classes_raises_the_likelier_one():
    car, van, faint_bus = ([0, 0, 40, 30, *guess] for guess in ((0.3, 3), (0.2, 4), (0.05, 8)))
    assert settle_rival_classes(seen(car, van)).score.tolist() == pytest.approx([0.37, 0.2])
    assert settle_rival_classes(seen(car, faint_bus)).score.tolist() == pytest.approx([0.3, 0.05])
