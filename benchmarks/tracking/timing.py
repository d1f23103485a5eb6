"""CPU time a frame, on a made-up scene of small objects at one density."""

import time

import numpy as np
from sequences import FRAME_RATE_HZ

from skyspot_model.boxes import as_boxes
from skyspot_model.detections import Detections
from skyspot_model.tracking.tracker import Tracker

_WARM_UP_FRAMES = 30
_FRAMES = 100


def time_frames(objects: int, *, jolt_px: float) -> tuple[np.ndarray, int]:
    """Mean milliseconds of `update`, `to_bytes` and `from_bytes`, and the last state's length.

    The camera pans, a third of the objects move, and in each frame 5% are missed and as many
    false boxes appear.
    """
    random = np.random.default_rng(0)
    extent_px = np.array([1920, 1080]) * np.sqrt(objects / 200)
    ground = random.uniform(0, extent_px, (objects, 2))
    velocity = random.normal(0, 20, (objects, 2)) * (random.random((objects, 1)) < 1 / 3)
    half = 8 * np.exp(random.normal(0, 0.3, (objects, 2)))
    score = random.uniform(0.3, 0.9, objects).astype(np.float32)
    class_id = random.integers(0, 10, objects)

    tracker, spent_s = Tracker(), []
    for time_s in np.arange(_WARM_UP_FRAMES + _FRAMES) / FRAME_RATE_HZ:
        centre = ground + velocity * time_s + random.normal(0, 0.7, ground.shape)
        is_false = random.random(objects) < 0.05
        centre[is_false] = random.uniform(0, extent_px, (is_false.sum(), 2))
        centre += 60 * time_s + random.normal(0, jolt_px, 2)
        found = Detections(as_boxes(np.hstack([centre - half, centre + half])), score, class_id)

        clock_s = [time.process_time()]
        tracker.update(found, time_s)
        clock_s.append(time.process_time())
        state = tracker.to_bytes()
        clock_s.append(time.process_time())
        tracker = Tracker.from_bytes(state)
        spent_s.append(np.diff([*clock_s, time.process_time()]))
    return 1000 * np.mean(spent_s[_WARM_UP_FRAMES:], axis=0), len(state)
