"""Scores the tracker against ByteTrack and OC-SORT on held-out VisDrone sequences, and times it.

They bring an OpenCV that clashes with the project's, so they get an environment of its own:

    uv venv ../peers-tracking && uv pip install -p ../peers-tracking trackers==2.6.1
    PYTHONPATH=model taskset -c 1 ../peers-tracking/bin/python benchmarks/tracking
"""

import argparse

import contenders
import numpy as np
import search
from metrics import score
from sequences import Frame, read_sequences
from timing import time_frames

_STRIDES = 1, 5
_LOW_RATE_STRIDES = 10, 15, 20, 30
_BYTETRACK_BY_STRIDE = {  # as --tune prints them
    1: {
        "iou": "giou",
        "minimum_iou_threshold": 0.2,
        "track_activation_threshold": 0.55,
        "high_conf_det_threshold": 0.6,
        "state_estimator_class": "xyxy",
        "lost_track_buffer": 15,
        "minimum_consecutive_frames": 1,
    },
    5: {
        "iou": "biou",
        "minimum_iou_threshold": 0.02,
        "track_activation_threshold": 0.45,
        "high_conf_det_threshold": 0.45,
        "state_estimator_class": "xyxy",
        "lost_track_buffer": 15,
        "minimum_consecutive_frames": 1,
    },
}


_OCSORT_BY_STRIDE = {
    1: {
        "iou": "biou",
        "minimum_iou_threshold": 0.1,
        "high_conf_det_threshold": 0.35,
        "state_estimator_class": "xyxy",
        "lost_track_buffer": 30,
        "minimum_consecutive_frames": 1,
    },
    5: {
        "iou": "biou",
        "minimum_iou_threshold": 0.1,
        "high_conf_det_threshold": 0.35,
        "state_estimator_class": "xyxy",
        "lost_track_buffer": 15,
        "minimum_consecutive_frames": 1,
    },
}


def print_scores(held_out: list[list[Frame]]) -> None:
    print("| Frames | Tracker | IDF1 | HOTA | AssA |\n|---|---|---|---|---|")
    for stride in _STRIDES:
        sequences = [frames[::stride] for frames in held_out]
        for name, track, settings in (
            ("skyspot", contenders.skyspot, {}),
            ("ByteTrack", contenders.bytetrack, _BYTETRACK_BY_STRIDE[stride]),
            ("OC-SORT", contenders.ocsort, _OCSORT_BY_STRIDE[stride]),
        ):
            scores = score(sequences, [track(frames, settings) for frames in sequences])
            print(f"| 1 in {stride} | {name} |", *(f"{value:.1f} |" for value in scores))


def print_counts(name: str, sequences: list[list[Frame]], strides: tuple[int, ...]) -> None:
    for stride in strides:
        counts = np.array([contenders.count_objects(frames[::stride]) for frames in sequences])
        counted, real = counts.T
        print(
            f"{name}, 1 frame in {stride}: {counted.sum()} counted and {real.sum()} labelled,",
            f"with a mean error of {np.abs(counted / real - 1).mean():.0%}: {counts.tolist()}",
        )


def print_times() -> None:
    print("\n| Objects | Camera | `update`, ms | `to_bytes`, ms | `from_bytes`, ms | State, kB |")
    print("|---|---|---|---|---|---|")
    for objects, jolt_px in (200, 0), (200, 40), (1000, 0), (5000, 0):
        spent_ms, length = time_frames(objects, jolt_px=jolt_px)
        camera = "jolts every frame" if jolt_px else "pans"
        print(f"| {objects} | {camera} |", *(f"{ms:.2f} |" for ms in spent_ms), length // 1000, "|")


def print_tuning(min_score: float) -> None:
    sequences = read_sequences(held_out=False, min_score=min_score)
    print("skyspot:", search.tune_skyspot(sequences, _STRIDES))
    for stride in _STRIDES:
        print(f"ByteTrack at 1 frame in {stride}:", search.tune_bytetrack(sequences, stride))
        print(f"OC-SORT at 1 frame in {stride}:", search.tune_ocsort(sequences, stride))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tune", action="store_true", help="search for settings (5 minutes)")
    parser.add_argument("--min-score", type=float, default=0.3, help="cut on the detections")
    arguments = parser.parse_args()
    if arguments.tune:
        print_tuning(arguments.min_score)
    else:
        scoring = read_sequences(held_out=True, min_score=arguments.min_score)
        print_scores(scoring)
        print_counts("Scoring", scoring, _STRIDES)
        tuning = read_sequences(held_out=False, min_score=arguments.min_score)
        print_counts("Tuning", tuning, _STRIDES + _LOW_RATE_STRIDES)
        print_times()
