"""Trains an Ultralytics network briefly, exports it, and records the library's own answers.

Usage: ultralytics_answers.py NETWORK DATASET PHOTOS OUT. It is trained here, so that nothing need
be downloaded. NETWORK may also be the path of trained weights.
"""

import json
import os
import sys
from pathlib import Path

os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}

from ultralytics import YOLO

SIZE = 640
SHORT_TRAINING = {
    "epochs": 2,
    "imgsz": 128,
    "batch": 8,
    "nbs": 8,
    "optimizer": "AdamW",
    "lr0": 0.003,
    "lrf": 0.3,
    "warmup_epochs": 0,
    "mosaic": 0,
    "scale": 0.2,
    "workers": 0,
    "amp": False,
    "plots": False,
    "val": False,
}


def trained(network, dataset, out):
    if Path(network).is_file():
        return Path(network)
    weights = out / network / "weights/last.pt"
    if not weights.exists():
        YOLO(f"{network}.yaml").train(
            data=dataset, project=out, name=network, exist_ok=True, **SHORT_TRAINING
        )
    return weights


def record(weights, photos, file, **options):
    Path(YOLO(weights).export(format="onnx", imgsz=SIZE, **options)).replace(file)
    exported, answers = YOLO(file, task="detect"), {}
    for photo in sorted(photos.iterdir()):
        [result] = exported.predict(photo, imgsz=SIZE, rect=False)
        answers[photo.name] = result.boxes.data.tolist()
    file.with_suffix(".json").write_text(json.dumps(answers))


def main(network, dataset, photos, out):
    weights, name = trained(network, dataset, out), Path(network).stem
    variants = {name: {}} | ({f"{name}-end-to-end": {"nms": False}} if "26" in name else {})
    for variant, options in variants.items():
        if not (out / f"{variant}.json").exists():
            record(weights, photos, out / f"{variant}.onnx", **options)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
