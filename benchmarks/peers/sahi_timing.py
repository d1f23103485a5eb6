"""Prints SAHI's median seconds from a photo's bytes to its boxes, with YOLO11n on 640-px slices."""

import io
import json
import statistics
import sys
import time
from pathlib import Path

from PIL import Image
from yolo import weights


def median_s(encoded, model_path, batch_size):
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", model_path=model_path, device="cpu")
    seconds = []
    for _ in range(4):
        started = time.perf_counter()
        photo = Image.open(io.BytesIO(encoded))
        get_sliced_prediction(
            photo, model, slice_height=640, slice_width=640, batch_size=batch_size, verbose=0
        )
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds[1:])


if __name__ == "__main__":
    encoded = Path(sys.argv[1]).read_bytes()
    setups = {
        "as installed": (weights("yolo11n"), 1),
        "OpenVINO": (weights("yolo11n", 640), 1),
        "OpenVINO, batches of 8": (weights("yolo11n", 640, 8), 8),
    }
    print(json.dumps({name: median_s(encoded, *setup) for name, setup in setups.items()}))
