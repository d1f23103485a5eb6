"""Casts rays from a posed camera onto flat ground, in north-east-down coordinates."""

import math
from dataclasses import dataclass

import numpy as np
import pymap3d
from numpy.typing import NDArray

from skyspot_model.arrays import Floats
from skyspot_model.boxes import centres
from skyspot_model.geo.pose import Pose

Doubles = NDArray[np.float64]

_MIN_DEPRESSION_DEG = 3.0
_TRUSTED_HEIGHT_M = 20.0  # any less may mean a take-off from a cliff or a roof
_FROM_ABOVE_DEG = 60.0
# Measured errors of tagged photos, as OpenAthena models them.
_BASE_ERROR_M = 5.0
_ERROR_PER_RANGE = 0.025
_ANGLE_ERROR_DEG = 1.0


def why_no_position(pose: Pose) -> str | None:
    missing = [name for name, value in vars(pose).items() if value is None and name != "roll_deg"]
    if missing:
        return f"No positions: the pose lacks {', '.join(missing)}. Give them as options."
    if (pose.lat, pose.lon) == (0, 0):
        return "No positions: lat and lon are both 0, which means that the drone had no fix."
    if pose.known()["height_above_ground_m"] <= 0:
        return "No positions: height_above_ground_m is not above 0. Give it as an option."
    return None


@dataclass(frozen=True)
class Camera:
    """For a pose that `why_no_position` has nothing against."""

    pose: Pose
    size_wh: tuple[int, int]

    def locate(self, xyxy: Floats) -> Doubles:
        """Rows of latitude, longitude and error in metres. NaN near or over the horizon."""
        points = centres(xyxy).astype(np.float64)
        if self._rotation()[2, 0] < math.sin(math.radians(_FROM_ABOVE_DEG)):
            points[:, 1] = xyxy[:, 3]  # seen at a slant, an object stands on the bottom of its box
        rays = self._rays(points)
        range_m = self._ranges_m(rays)

        north, east, _ = (rays * np.nan_to_num(range_m)[:, None]).T
        lat, lon, _ = pymap3d.ned2geodetic(north, east, 0 * north, self.pose.lat, self.pose.lon, 0)
        # At a grazing angle, a small error of pitch moves the point a long way.
        per_range = np.maximum(
            _ERROR_PER_RANGE, math.radians(_ANGLE_ERROR_DEG) / rays[:, 2].clip(0.01)
        )
        rows = np.column_stack([lat, lon, _BASE_ERROR_M + per_range * range_m])
        return np.where(np.isnan(range_m)[:, None], np.nan, rows)

    def metres_per_pixel(self) -> float | None:
        """At the farthest corner, or None with the horizon in sight or a height in doubt."""
        if self.pose.known()["height_above_ground_m"] < _TRUSTED_HEIGHT_M:
            return None
        corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float64) * self.size_wh
        rays = self._rays(corners)
        depths_m = self._ranges_m(rays) * (rays @ self._rotation()[:, 0])
        return None if np.isnan(depths_m).any() else float(depths_m.max() / self._focal_px())

    def _ranges_m(self, rays: Doubles) -> Doubles:
        down = np.where(
            rays[:, 2] > math.sin(math.radians(_MIN_DEPRESSION_DEG)), rays[:, 2], np.nan
        )
        return self.pose.known()["height_above_ground_m"] / down

    def _rays(self, points: Doubles) -> Doubles:
        offsets = (points - np.divide(self.size_wh, 2)) / self._focal_px()
        rays = np.column_stack([np.ones(len(points)), offsets]) @ self._rotation().T
        unit: Doubles = rays / np.linalg.norm(rays, axis=1, keepdims=True)
        return unit

    def _focal_px(self) -> float:
        return self.size_wh[0] / 2 / math.tan(math.radians(self.pose.known()["hfov_deg"]) / 2)

    def _rotation(self) -> Doubles:
        angles = np.radians(
            [self.pose.yaw_deg or 0, self.pose.pitch_deg or 0, self.pose.roll_deg or 0]
        )
        (cy, cp, cr), (sy, sp, sr) = np.cos(angles), np.sin(angles)
        yaw = np.array([[cy, -sy, 0], [sy, cy, 0], [0, 0, 1]])
        pitch = np.array([[cp, 0, sp], [0, 1, 0], [-sp, 0, cp]])
        roll = np.array([[1, 0, 0], [0, cr, -sr], [0, sr, cr]])
        rotation: Doubles = yaw @ pitch @ roll
        return rotation
