"""The one value type for found objects: parallel arrays that slice and join together."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.boxes import as_boxes


@dataclass(frozen=True, slots=True)
class Detections:
    xyxy: Floats
    score: Floats
    class_id: Integers

    @staticmethod
    def empty() -> "Detections":
        return Detections(as_boxes([]), np.empty(0, np.float32), np.empty(0, np.int64))

    @staticmethod
    def joined(parts: Iterable["Detections"]) -> "Detections":
        everything = [Detections.empty(), *parts]
        return Detections(
            np.concatenate([part.xyxy for part in everything]),
            np.concatenate([part.score for part in everything]),
            np.concatenate([part.class_id for part in everything]),
        )

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, index: slice | Mask | Integers) -> "Detections":
        return Detections(self.xyxy[index], self.score[index], self.class_id[index])

    def best_first(self) -> "Detections":
        return self[np.argsort(-self.score, kind="stable")]
