"""IDF1 and HOTA as the `trackers` package computes them, over all classes as one."""

from typing import NamedTuple

import numpy as np
from contenders import Tracked
from sequences import Frame
from trackers.eval import hota, identity

from skyspot_model.boxes import ious


class Scores(NamedTuple):
    idf1: float
    hota: float
    association: float


def score(sequences: list[list[Frame]], results: list[Tracked]) -> Scores:
    inputs = [_compared(*pair) for pair in zip(sequences, results, strict=True)]
    by_id = identity.aggregate_identity_metrics(
        [identity.compute_identity_metrics(*one) for one in inputs]
    )
    higher = hota.aggregate_hota_metrics([hota.compute_hota_metrics(*one) for one in inputs])
    return Scores(100 * by_id["IDF1"], 100 * higher["HOTA"], 100 * higher["AssA"])


def _compared(frames: list[Frame], tracked: Tracked) -> tuple[list, list, list]:
    truth_ids, track_ids, overlaps = [], [], []
    for frame, (xyxy, ids) in zip(frames, tracked, strict=True):
        is_truth, is_found = frame.is_scored(frame.truth_xyxy), frame.is_scored(xyxy)
        truth_ids.append(frame.truth_id[is_truth])
        track_ids.append(ids[is_found])
        overlaps.append(ious(frame.truth_xyxy[is_truth, None], xyxy[is_found]).astype(np.float64))
    return truth_ids, track_ids, overlaps
