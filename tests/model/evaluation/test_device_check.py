import numpy as np
import pytest

from skyspot_model.detections import Detections
from skyspot_model.errors import InputError
from skyspot_model.evaluation.device_check import Agreement


def found(*rows):
    """Rows of a 20-pixel box's left edge, its score and its class."""
    left, score, class_id = np.array(rows, np.float32).reshape(-1, 3).T
    xyxy = left[:, None] * np.float32([1, 0, 1, 0]) + np.float32([0, 0, 20, 20])
    return Detections(xyxy, score, class_id.astype(int))


@pytest.mark.parametrize(
    ("rows", "is_close"),
    [
        ([(0.2, 0.9, 0), (50, 0.299, 1)], True),
        ([(0, 0.9, 0), (50, 0.3, 1), (99, 0.2, 0)], True),
        ([], False),
        ([(0, 0.9, 0)], False),
        ([(0, 0.9, 0), (50, 0.3, 1), (99, 0.5, 0)], False),
        ([(0, 0.9, 1), (50, 0.3, 1)], False),
        ([(5, 0.9, 0), (50, 0.3, 1)], False),
        ([(0, 0.88, 0), (50, 0.3, 1)], False),
    ],
)
def test_only_rounding_counts_as_agreement(rows, is_close):
    reference = found((0, 0.9, 0), (50, 0.301, 1))
    assert Agreement.of([found(*rows)], [reference], 0.3).is_close == is_close


def test_finding_nothing_is_no_agreement():
    with pytest.raises(InputError, match="Nothing was found"):
        Agreement.of([found()], [found((0, 0.1, 0))], 0.3)
