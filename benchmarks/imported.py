"""Imports real exports, and checks their answers.

    python -m benchmarks.imported PEERS_PYTHON FOLDER yolo int8 detr

`yolo` compares with Ultralytics' own boxes, and `int8` with floating point. `detr` looks for large
cars and people in VisDrone. FOLDER keeps the exports between runs.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
from benchmarks.validation import validation_set
from tests import street

from skyspot_model.artifacts.folder import CARD_FILE, DEFAULT_MODEL, find_model
from skyspot_model.boxes import as_boxes, centres, ious, sides
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.evaluation.run import evaluate
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions

PEERS = Path(__file__).with_name("peers")
SIZE_PX = 640
PHOTO_SIZES = [(640, 360), (960, 540), (1360, 765), (1920, 1080), (1001, 613)]
CLASSES = ["pedestrian", "car"]
CROP_PX, CROP_COUNT = 128, 960
DETR, GROUPS, LARGE_PX = "facebook/detr-resnet-50", ("vehicle", "person"), 48


def write_crops(folder):
    """Of the drawn street at the scale of one pass, which a network learns in a minute."""
    rng, size_wh = np.random.default_rng(0), PHOTO_SIZES[0]
    for index in range(CROP_COUNT + 8):
        if index % 40 == 0:
            pixels, truth = street.pixels(index / 37, size_wh), street.truth(index / 37)
            boxes = as_boxes([xyxy for _, xyxy in truth]) * size_wh[0] / street.SIZE_WH[0]
            class_ids = np.array([CLASSES.index(label) for label, _ in truth])
        left, top = corner = rng.integers(np.subtract(size_wh, CROP_PX))
        xyxy = (boxes - np.tile(corner, 2)).clip(0, CROP_PX)
        is_seen = sides(xyxy).prod(axis=1) > 0.3 * sides(boxes).prod(axis=1)
        rows = np.column_stack([class_ids, centres(xyxy) / CROP_PX, sides(xyxy) / CROP_PX])
        path = folder / ("train" if index < CROP_COUNT else "val") / f"{index}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(path), pixels[top : top + CROP_PX, left : left + CROP_PX, ::-1])
        np.savetxt(path.with_suffix(".txt"), rows[is_seen], "%g")
    layout = {"path": str(folder), "train": "train", "val": "val", "names": CLASSES}
    (folder / "data.yaml").write_text(json.dumps(layout))


def export_yolo(python, folder, networks):
    photos, dataset = folder / "photos", folder / "crops/data.yaml"
    if not dataset.exists():
        photos.mkdir(parents=True, exist_ok=True)
        for index, (width, height) in enumerate(PHOTO_SIZES):
            (photos / f"{width}x{height}.jpg").write_bytes(street.jpeg(index, (width, height)))
        shutil.copy(validation_set().validation[0].image_path, photos / "visdrone.jpg")
        write_crops(dataset.parent)
    for network in networks:
        script = PEERS / "ultralytics_answers.py"
        subprocess.run([python, script, network, dataset, photos, folder], check=True)


def imported(file, folder, *options):
    """By the command, as a user would."""
    if not (folder / CARD_FILE).exists():
        command = [sys.executable, "-m", "skyspot", "import", file, "--out", folder, *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return closing(Detector.open(str(folder), device="cpu"))


def compare_with_ultralytics(folder):
    print("| Export | Their boxes | Ours | Largest error of an edge | Of a score |")
    for answers in sorted(folder.glob("*.json")):
        counts, edges, scores = np.zeros(2, int), [0.0], [0.0]
        with imported(answers.with_suffix(".onnx"), folder / "models" / answers.stem) as detector:
            for name, rows in json.loads(answers.read_text()).items():
                photo, theirs = (folder / "photos" / name).read_bytes(), np.reshape(rows, (-1, 6))
                ours = detector.detect(photo, DetectOptions(size=SIZE_PX)).detections
                counts += len(theirs), len(ours)
                for row in theirs:
                    off_px = np.abs(ours.xyxy - row[:4]).max(axis=1)
                    off_px[ours.class_id != row[5]] = np.inf
                    edges.append(off_px.min(initial=np.inf))
                    scores.append(abs(ours.score[off_px.argmin()] - row[4]) if len(ours) else 1)
        errors = f"{max(edges):.2g} px | {max(scores):.2g}"
        print(f"| {answers.stem} | {counts[0]} | {counts[1]} | {errors} |")


def compare_precisions(folder, network):
    """On drawn streets that it was not calibrated on, tiled."""
    dataset = read_dataset(street.write_dataset(folder / "street", 0, 4), for_scoring=True)
    out, photos = folder / "models" / f"{network}-int8", folder / "photos"
    for name, options in [(network, []), (out.name, ["--calibrate", photos])]:
        with imported(folder / f"{network}.onnx", out.with_name(name), *options) as detector:
            started = time.process_time()
            map50 = evaluate(detector, dataset).scores.map50
            spent = f"{time.process_time() - started:.1f} CPU seconds"
            print(f"{network} by {detector.runtime.name}: mAP50 {map50:.1f} in {spent}")


def find_large_objects(python, folder, photo_count):
    exported = folder / DETR.partition("/")[2]
    if not (exported / "model.onnx").exists():
        export = ["export", "onnx", "--model", DETR, "--task", "object-detection", exported]
        subprocess.run([Path(python).with_name("optimum-cli"), *export], check=True)
    dataset = validation_set()
    group_of = np.array(find_model(DEFAULT_MODEL).card.class_groups)

    def large(sample, group):
        labels = sample.labels
        is_large = sides(labels.xyxy).max(axis=1) >= LARGE_PX
        is_car = labels.class_id == dataset.classes.index("car")
        is_wanted = is_car if group == "vehicle" else group_of[labels.class_id] == group
        return labels.xyxy[is_large & is_wanted]

    def fewest_large(sample):
        return min(len(large(sample, group)) for group in GROUPS)

    samples = sorted(dataset.validation, key=fewest_large)[-photo_count:]
    print(f"| Model | Group | Labels of {LARGE_PX} px or more | Found | Boxes | On no label |")
    # These photos fit in one tile of the default size.
    for name, size in {"detr-tiled": ["--size", "800x600"], "detr": []}.items():
        with imported(exported / "model.onnx", folder / "models" / name, *size) as detector:
            group_of_found = np.array(detector.card.class_groups)
            options, counts = DetectOptions(classes=GROUPS), defaultdict(int)
            for sample in samples:
                found = detector.detect(sample.image_path.read_bytes(), options).detections
                for group in GROUPS:
                    boxes = found.xyxy[group_of_found[found.class_id] == group]
                    hits = (ious(large(sample, group)[:, None], boxes) > 0.5).any(axis=1)
                    strays = ~(ious(boxes[:, None], sample.labels.xyxy) > 0.3).any(axis=1)
                    counts[group] += np.array([len(hits), hits.sum(), len(boxes), strays.sum()])
            for group, row in counts.items():
                print(f"| {name} | {group} | {' | '.join(map(str, row))} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="of an environment with benchmarks/peers/requirements.txt")
    parser.add_argument("folder", type=lambda text: Path(text).resolve())
    parser.add_argument("checks", nargs="+", choices=["yolo", "int8", "detr"])
    parser.add_argument("--networks", nargs="+", default=["yolo26n", "yolo11n", "yolov8n"])
    parser.add_argument("--photos", type=int, default=5, help="for detr")
    given = parser.parse_args()
    if {"yolo", "int8"} & set(given.checks):
        export_yolo(given.python, given.folder, given.networks)
    if "yolo" in given.checks:
        compare_with_ultralytics(given.folder)
    if "int8" in given.checks:
        compare_precisions(given.folder, Path(given.networks[0]).stem)
    if "detr" in given.checks:
        find_large_objects(given.python, given.folder, given.photos)


if __name__ == "__main__":
    main()
