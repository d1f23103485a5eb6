import numpy as np
import pytest

from skyspot_model.tracking.neighbours import Neighbours


@pytest.mark.parametrize(("points", "others"), [(1, 1), (3, 40), (60, 60), (300, 200), (2, 4000)])
def test_the_nearest_come_first_with_a_tree_or_without(points, others):
    random = np.random.default_rng(0)
    points, others = (random.random((count, 2), np.float32) for count in (points, others))
    distances = np.linalg.norm(others[:, None].astype(float) - points, axis=2)
    assert np.array_equal(Neighbours(points).of(others, 4), distances.argsort(axis=1)[:, :4])
