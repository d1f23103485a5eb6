"""A real worker whose detector only waits, like a GPU. Arguments: CONCURRENCY WAIT_MS."""

import sys
import time
from types import SimpleNamespace
from unittest.mock import patch

from skyspot.__main__ import main
from skyspot_model.artifacts.folder import DEFAULT_MODEL, find_model
from skyspot_model.detections import Detections
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import Prediction


class WaitingDetector:
    def __init__(self, concurrency, wait_s):
        self.runtime = SimpleNamespace(name="waiting", concurrency=concurrency)
        self.first_pass = SimpleNamespace(batcher=SimpleNamespace())
        self.card = find_model(DEFAULT_MODEL).card
        self.best_concurrency = self.images_at_once = concurrency
        self._wait_s = wait_s

    def detect(self, image, options, *, original_wh, after_tile):
        time.sleep(self._wait_s)
        nothing = Detections.empty()
        return Prediction(detections=nothing, size_wh=original_wh, truncated=False, timing_ms={})

    def warm_up(self):
        pass

    def close(self):
        pass


def run_worker_with(open_detector):
    with (
        patch.object(Detector, "open", side_effect=open_detector),
        patch.object(sys, "argv", ["skyspot", "worker"]),
    ):
        main()


if __name__ == "__main__":
    detector = WaitingDetector(int(sys.argv[1]), float(sys.argv[2]) / 1e3)
    run_worker_with(lambda model, **options: detector)
