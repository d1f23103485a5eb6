"""The tracker's free numbers, chosen by `benchmarks/tracking --tune`.

A "size" is the geometric mean of a box's sides. Distances in sizes hold at any resolution.
"""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True, slots=True)
class Tuning:
    jitter_sizes: float = 0.08
    """The detector's error in a centre."""
    first_speed_sizes_per_s: float = 1.5
    speed_drift_sizes_per_s: float = 0.7
    """How much an object's speed changes in a second."""
    max_spread_sizes: float = 1.0
    """Caps a forecast's doubt, so that a track is still worth matching after a link break."""
    side_jitter: float = 0.15
    """The detector's error in the logarithm of a side."""
    side_smoothing: float = 0.4

    match_gain: float = 10.0
    """What a perfect match is worth, in nats. The costs come out of it."""
    class_cost: float = 1.0
    score_cost: float = 3.0
    stop_cost: float = 2.0
    absence_cost: float = 0.7
    youth_cost: float = 2.0
    score_gain: float = 2.0

    patience_s: float = 2.5
    """How much video an established track may be missing from."""
    patience_per_hit_s: float = 0.3

    camera_tolerance_sizes: float = 0.25
    camera_stiffness: float = 0.3
    camera_doubt: float = 0.5
