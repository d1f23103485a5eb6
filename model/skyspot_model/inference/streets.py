"""Tells streets, which the first pass and the refiner know, from open ground."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.boxes import centres
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms


class Streets:
    """The cells of a grid that have enough sure objects in them and the eight about them."""

    def __init__(self, objects: Candidates, size_wh: tuple[int, int], card: ModelCard) -> None:
        settings = card.verifier
        assert settings
        self._cell_px = settings.street_cell_px
        self._last_cell = np.array(size_wh) // self._cell_px
        # Sheep or boats make no street.
        is_urban = ~np.isin(card.classes, settings.unverified_classes)
        is_urban |= np.array(list(map(bool, card.class_groups)))
        is_person = np.array([group == PERSON_GROUP for group in card.class_groups])
        evidence = 1 / np.where(is_person, settings.street_people, settings.street_vehicles)

        sure = objects[objects.best_scores() >= settings.street_score]
        sure = sure[is_urban[sure.scores.argmax(axis=1)]]
        sure = sure[np.argsort(-sure.best_scores(), kind="stable")]
        sure = sure[nms(sure.xyxy, card.postprocess.nms_iou)]
        grid = np.zeros(self._last_cell + 1)
        np.add.at(grid, self._cells(sure.xyxy), evidence[sure.scores.argmax(axis=1)])
        self._is_street = sliding_window_view(np.pad(grid, 1), (3, 3)).sum(axis=(2, 3)) > 0.999

    @property
    def are_everywhere(self) -> bool:
        return bool(self._is_street.all())

    def hold(self, xyxy: Floats) -> Mask:
        is_held: Mask = self._is_street[self._cells(xyxy)]
        return is_held

    def _cells(self, xyxy: Floats) -> tuple[Integers, ...]:
        return tuple((centres(xyxy) // self._cell_px).clip(0, self._last_cell).astype(int).T)
