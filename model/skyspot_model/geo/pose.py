"""Where the camera was and where it looked."""

from dataclasses import dataclass, replace
from typing import Self

from skyspot_model.errors import InputError

_RANGES = {
    "lat": (-90, 90),
    "lon": (-180, 180),
    "height_above_ground_m": (-20_000, 20_000),
    "yaw_deg": (-360, 360),
    "pitch_deg": (-180, 180),
    "roll_deg": (-360, 360),
    "hfov_deg": (0.01, 179),
}


@dataclass(frozen=True, kw_only=True)
class Pose:
    """Any field may be unknown.

    Yaw is clockwise from true north. Pitch is 0 at the horizon and -90 straight down. Roll is
    positive with the right side down. The field of view is across the upright image.
    """

    lat: float | None = None
    lon: float | None = None
    height_above_ground_m: float | None = None
    yaw_deg: float | None = None
    pitch_deg: float | None = None
    roll_deg: float | None = None
    hfov_deg: float | None = None

    def __post_init__(self) -> None:
        for name, value in self.known().items():
            if not is_plausible(name, value):
                least, most = _RANGES[name]
                raise InputError(f"{name} is {value}. Give a value from {least} to {most}.")

    def known(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if value is not None}

    def overridden_by(self, other: "Pose") -> Self:
        return replace(self, **other.known())


def is_plausible(field: str, value: float) -> bool:
    least, most = _RANGES[field]
    return least <= value <= most
