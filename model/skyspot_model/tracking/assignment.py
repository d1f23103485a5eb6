"""The best one-to-one choice from a sparse list of pairs."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from skyspot_model.arrays import Floats, Integers, Mask

_STEPS_PER_GAIN = 64


def assign(row: Integers, column: Integers, gain: Floats) -> tuple[Integers, Integers]:
    """Of distinct pairs with positive gains, those that share no end and gain the most in all.

    A pair worth more than its best rivals at both ends together is in the best choice. Taking
    those first leaves little for the solver, whose time is quadratic.
    """
    if not len(gain):
        return row, column
    is_clear = gain > _best_rival(row, gain) + _best_rival(column, gain)
    is_open = _is_free(row, is_clear) & _is_free(column, is_clear)
    if not is_open.any():
        return row[is_clear], column[is_clear]
    rows, columns = _solve(row[is_open], column[is_open], gain[is_open])
    return np.concatenate([row[is_clear], rows]), np.concatenate([column[is_clear], columns])


def _best_rival(end: Integers, gain: Floats) -> Floats:
    """For each pair, the highest gain of another with the same end, or zero."""
    first, second = np.zeros((2, end.max() + 1), gain.dtype)
    np.maximum.at(first, end, gain)
    is_first = gain == first[end]
    is_sole_first = is_first & (np.bincount(end, is_first)[end] == 1)
    np.maximum.at(second, end[~is_first], gain[~is_first])
    rival: Floats = np.where(is_sole_first, second[end], first[end])
    return rival


def _is_free(end: Integers, is_taken: Mask) -> Mask:
    is_free: Mask = np.bincount(end, is_taken)[end] == 0
    return is_free


def _solve(row: Integers, column: Integers, gain: Floats) -> tuple[Integers, Integers]:
    rows, row = np.unique(row, return_inverse=True)
    columns, column = np.unique(column, return_inverse=True)
    # The solver matches every row, so each has a spare column that stands for "none".
    # Costs are whole numbers, because on near ties its bidding creeps by their difference.
    spare = np.arange(len(rows))
    cost = -1 - np.concatenate([np.ceil(gain * _STEPS_PER_GAIN), np.zeros(len(rows))])
    where = np.concatenate([row, spare]), np.concatenate([column, len(columns) + spare])
    row, column = min_weight_full_bipartite_matching(csr_array((cost, where)))
    is_match = column < len(columns)
    return rows[row[is_match]], columns[column[is_match]]
