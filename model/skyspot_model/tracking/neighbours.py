"""The points that are nearest to others."""

from functools import cached_property

from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from skyspot_model.arrays import Floats, Integers

_MOST_PAIRS_COMPARED = 6000  # up to here, comparing them all takes less time than a tree


class Neighbours:
    def __init__(self, points: Floats) -> None:
        self._points = points

    def of(self, others: Floats, count: int) -> Integers:
        """For each of `others`, the indices of its nearest points: `count`, or all there are."""
        near: Integers
        if len(self._points) * len(others) <= _MOST_PAIRS_COMPARED:
            near = cdist(others, self._points, "sqeuclidean").argsort(axis=1)[:, :count]
        else:
            _, near = self._tree.query(others, range(1, min(count, len(self._points)) + 1))
        return near

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self._points)
