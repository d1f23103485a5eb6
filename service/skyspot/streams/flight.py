"""Where the camera has flown, in a bounded number of points."""

import math

from skyspot_model import Pose

LonLat = tuple[float, float]

MOST_POINTS = 128


def extended(flight: list[LonLat], pose: Pose) -> list[LonLat]:
    """A full path loses the point without which it is shortened least."""
    if pose.lon is None or pose.lat is None or (pose.lon, pose.lat) == (0, 0):
        return flight
    place = round(pose.lon, 6), round(pose.lat, 6)
    if flight and flight[-1] == place:
        return flight
    path = [*flight, place]
    if len(path) > MOST_POINTS:
        del path[min(range(1, MOST_POINTS), key=lambda at: _detour(*path[at - 1 : at + 2]))]
    return path


def _detour(before: LonLat, point: LonLat, after: LonLat) -> float:
    """Not the triangle's area, which is zero where a drone turns straight back."""
    return math.dist(before, point) + math.dist(point, after) - math.dist(before, after)
