"""A track's class: the one with the most score over its life.

A ballot has a few slots however many classes there are, and a newcomer takes over the weakest
(Metwally et al., Space-Saving). A class with most of the score always wins.
"""

import numpy as np

from skyspot_model.arrays import Floats, Integers
from skyspot_model.tracking.tracks import Tracks


def cast(tracks: Tracks, seen: Tracks) -> None:
    """Adds the one vote of each row of `seen` to the same row of `tracks`."""
    classes, weights = tracks["ballot_class"], tracks["ballot_weight"]
    class_id = seen["ballot_class"][:, 0]
    row = np.arange(len(tracks))
    slot = np.where(classes == class_id[:, None], -1, weights).argmin(axis=1)
    classes[row, slot] = class_id
    weights[row, slot] += seen["ballot_weight"][:, 0]


def winners(tracks: Tracks) -> Integers:
    slot = tracks["ballot_weight"].argmax(axis=1)
    class_id: Integers = tracks["ballot_class"][np.arange(len(tracks)), slot]
    return class_id


def shares(tracks: Tracks, class_id: Integers) -> Floats:
    """How much of each track's vote has gone to the class given for it."""
    weights = tracks["ballot_weight"]
    is_for = tracks["ballot_class"] == class_id[:, None]
    share: Floats = np.einsum("ij,ij->i", weights, is_for) / np.einsum("ij->i", weights)
    return share
