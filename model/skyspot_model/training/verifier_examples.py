"""The verifier's training crops: labelled objects, the first pass's false alarms, and people
pasted where those were. Pasting keeps it from learning that people come with pavements.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

import cv2
import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask, Pixels
from skyspot_model.boxes import areas, as_boxes, centres, intersections, sides
from skyspot_model.imaging.crops import SCENE_SHARES, VERIFIER_SIDE_PX, verifier_crop
from skyspot_model.imaging.palettes import greyed
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.candidates import Candidates
from skyspot_model.training.cutouts import MIN_CUTOUT_PX, Cutout, cut_out, paste, scrap
from skyspot_model.training.lighting import as_thermal, degraded, relit
from skyspot_model.training.overlays import with_overlay
from skyspot_model.training.pictures import Picture

UNKNOWN = -1.0
_MIN_LENGTH_PX = 14
_SURE_VEHICLE_SCORE = 0.55
_PASTED_SHARE, _SCRAP_SHARE, _OVERLAY_SHARE = 0.35, 0.08, 0.04


@dataclass(frozen=True)
class Example:
    crop: Pixels
    person: float
    vehicle: float
    thermal: float = UNKNOWN
    """Each is 1, 0 or `UNKNOWN`."""
    is_doubtful: bool = False
    """From ground that nobody has labelled."""

    @property
    def targets(self) -> tuple[float, float, float]:
        return self.person, self.vehicle, self.thermal


@dataclass
class Examples:
    is_person: Mask
    """By class. Every other class counts as a vehicle."""
    rng: np.random.Generator
    cutouts: list[Cutout] = field(default_factory=list)

    def of_labels(self, picture: Picture, is_labelled: Mask, count: int) -> Iterator[Example]:
        """Up to `count` people, large ones first, and half as many vehicles."""
        xyxy, is_person = picture.labels.xyxy, self.is_person[picture.labels.class_id]
        length_px = sides(xyxy).max(axis=1)
        appeal = np.minimum(length_px, 80) ** 2 * (length_px >= _MIN_LENGTH_PX)
        for index in self._drawn(appeal * is_person, count):
            is_on_foot = (
                is_labelled.all() and not intersections(xyxy[index], xyxy[~is_person]).any()
            )
            crop = self._crop(picture.pixels, self._jittered(xyxy[index]))
            yield Example(crop, person=1, vehicle=0 if is_on_foot else UNKNOWN)
            is_clear = length_px[index] >= MIN_CUTOUT_PX
            if is_clear and (cutout := cut_out(picture.pixels, xyxy[index])) is not None:
                self.cutouts.append(cutout)
        rarity = 1 / np.bincount(picture.labels.class_id)[picture.labels.class_id]
        for index in self._drawn(np.sqrt(appeal) * rarity * ~is_person, count // 2):
            has_rider = intersections(xyxy[index], xyxy[is_person]).any()
            crop = self._crop(picture.pixels, self._jittered(xyxy[index]))
            yield Example(crop, person=UNKNOWN if has_rider else 0, vehicle=1)

    def of_scene(self, pixels: Pixels, *, is_thermal: bool) -> Example:
        rng, (height, width) = self.rng, pixels.shape[:2]
        side = round(min(height, width) * rng.choice(SCENE_SHARES) * rng.uniform(0.6, 1.3))
        x, y = rng.integers(0, (width - side + 1, height - side + 1))
        crop = resized(pixels[y : y + side, x : x + side], (VERIFIER_SIDE_PX, VERIFIER_SIDE_PX))
        crop = as_thermal(crop, rng) if is_thermal else greyed(degraded(relit(crop, rng), rng))
        return Example(crop, person=UNKNOWN, vehicle=UNKNOWN, thermal=is_thermal)

    def of_false_alarms(
        self, picture: Picture, found: Candidates, is_labelled: Mask, count: int
    ) -> Iterator[Example]:
        """`found` are the first pass's, one an object."""
        known = np.r_[picture.labels.xyxy, picture.labels.ignored_xyxy]
        is_false = intersections(found.xyxy[:, None], known).sum(axis=1) < 0.15 * areas(found.xyxy)
        as_person = found.scores[:, self.is_person].sum(axis=1)
        as_vehicle = found.scores[:, ~self.is_person].max(axis=1, initial=0)
        appeal = (as_person + 0.3 * as_vehicle) ** 1.5 * is_false
        appeal *= sides(found.xyxy).max(axis=1) >= _MIN_LENGTH_PX
        for index in self._drawn(appeal, count):
            xyxy = found.xyxy[index]
            is_no_vehicle = (
                is_labelled[~self.is_person].all() or as_vehicle[index] < _SURE_VEHICLE_SCORE
            )
            is_bare = not len(picture.labels.xyxy)
            crop = self._crop(picture.pixels, xyxy)
            yield Example(crop, 0, 0 if is_no_vehicle else UNKNOWN, is_doubtful=is_bare)
            if is_bare:
                yield from self._made_up(picture, xyxy)

    def _made_up(self, picture: Picture, beside: Floats) -> Iterator[Example]:
        rng, length_px = self.rng, 20 * 5 ** self.rng.random()
        side = round(3 * length_px)
        place = centres(beside) + rng.normal(0, 2 * length_px, 2)
        place = place.clip(0, np.array(picture.size_wh) - 1)
        ground = cast(Pixels, cv2.getRectSubPix(picture.pixels, (side, side), place.tolist()))
        if (draw := rng.random()) < _PASTED_SHARE and self.cutouts:
            xyxy = paste(ground, self.cutouts[rng.integers(len(self.cutouts))], length_px, rng)
            yield Example(
                self._crop(ground, self._jittered(xyxy), turn_chance=0), person=1, vehicle=0
            )
        elif draw > 1 - _SCRAP_SHARE:
            xyxy = paste(ground, scrap(picture.pixels, beside, rng), length_px, rng)
            yield Example(
                self._crop(ground, self._jittered(xyxy), turn_chance=0), person=0, vehicle=0
            )
        elif draw > 1 - _SCRAP_SHARE - 2 * _OVERLAY_SHARE:
            marked = with_overlay(Picture(ground, picture.labels), rng).pixels
            if len(changed := np.argwhere((marked != ground).any(axis=2))):
                y, x = rng.choice(changed)
                xyxy = as_boxes(np.array([x, y, x, y]) + np.array([-1, -1, 1, 1]) * length_px / 3)[
                    0
                ]
                yield Example(self._crop(marked, xyxy, turn_chance=0), person=0, vehicle=0)

    def _crop(self, pixels: Pixels, xyxy: Floats, turn_chance: float = 0.5) -> Pixels:
        rng = self.rng
        crop = verifier_crop(pixels, xyxy, rng.uniform(0, 360) * (rng.random() < turn_chance))
        if rng.random() < 0.25:  # so that sharpness tells nothing
            small = int(rng.integers(28, 70))
            crop = resized(resized(crop, (small, small)), (len(crop), len(crop)))
        crop = degraded(relit(crop, rng), rng)
        return crop[:, ::-1] if rng.random() < 0.5 else crop

    def _jittered(self, xyxy: Floats) -> Floats:
        """As the first pass would place it, which sometimes boxes only part of a body."""
        length_px = sides(xyxy).max()
        centre = centres(xyxy) + self.rng.normal(0, 0.08, 2) * length_px
        half = length_px * np.exp(self.rng.normal(-0.05, 0.18)) / 2
        return cast(Floats, as_boxes([centre - half, centre + half])[0])

    def _drawn(self, appeal: Floats, count: int) -> Integers:
        """Without replacement."""
        possible = np.flatnonzero(appeal > 0)
        return possible[np.argsort(self.rng.exponential(size=len(possible)) / appeal[possible])][
            :count
        ]
