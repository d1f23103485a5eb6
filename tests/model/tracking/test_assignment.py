import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from skyspot_model.tracking.assignment import assign

_end = st.integers(0, 6)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.tuples(_end, _end), st.integers(1, 6), max_size=20))
def test_the_choice_is_as_good_as_a_dense_solvers(gains):
    row, column = np.array(list(gains), np.int64).reshape(-1, 2).T
    dense = np.zeros((7, 7), np.float32)
    dense[row, column] = list(gains.values())

    rows, columns = assign(row, column, dense[row, column])

    assert len(set(rows)) == len(set(columns)) == len(rows)
    assert dense[rows, columns].all()
    assert dense[rows, columns].sum() == dense[linear_sum_assignment(dense, maximize=True)].sum()
