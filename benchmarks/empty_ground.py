"""What skipping empty ground loses, by object size, and what it saves.

    python -m benchmarks.empty_ground FOLDER ... [--model NAME] [--every N] [--faded]

Each FOLDER holds large photos of bare ground, on which the validation images' people are pasted.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from benchmarks.validation import validation_set

from skyspot_model.artifacts.folder import find_model
from skyspot_model.boxes import centres
from skyspot_model.imaging.decoding import encode_jpeg, read_image
from skyspot_model.inference.detector import Detector
from skyspot_model.training.lighting import faded
from skyspot_model.training.pasted_people import cutouts_of, with_people

LENGTHS_PX = (16, 22, 30, 44, 64, 100)
_SPACING_PX = 600  # closer, they would be taken for a crowd, which is not verified


def are_found(detector, photo, xyxy):
    found = detector.detect(photo).detections.xyxy
    reach = np.maximum(12, (xyxy[:, 2:] - xyxy[:, :2]).max(axis=1, keepdims=True) / 2)
    return (np.abs(centres(xyxy)[:, None] - centres(found)).max(axis=2) < reach).any(axis=1)


def seconds_for(detector, photo):
    started = time.process_time()
    detector.detect(photo)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--model", default="skyspot-n")
    parser.add_argument("--every", type=int, default=1, help="Take every Nth photo.")
    parser.add_argument("--faded", action="store_true", help="As in fog, or at dusk.")
    arguments, rng, rows = parser.parse_args(), np.random.default_rng(0), []
    model, streets = find_model(arguments.model), validation_set()
    whole = replace(model, card=replace(model.card, scout=None))
    detectors = Detector.open(whole), Detector.open(model)
    cutouts = list(cutouts_of(streets.validation, np.isin(streets.classes, "pedestrian")))
    for folder in arguments.folders:
        seconds = np.zeros(2)
        for path in sorted(folder.glob("*.[jJ][pP][gG]"))[:: arguments.every]:
            seconds += [seconds_for(detector, path.read_bytes()) for detector in detectors]
            picture = with_people(read_image(path), cutouts, LENGTHS_PX, _SPACING_PX, rng)
            pixels = faded(picture.pixels, rng) if arguments.faded else picture.pixels
            photo, labels = encode_jpeg(pixels, 92), picture.labels
            found = (are_found(detector, photo, labels.xyxy) for detector in detectors)
            rows += zip(labels.class_id, *found, strict=True)
        print(f"{folder.name}: {seconds[0] / seconds[1]:.2f} times as fast", flush=True)
    size, by_whole, by_scouted = np.array(rows).T
    for index, length_px in enumerate(LENGTHS_PX):
        before, after = by_whole[size == index], by_scouted[size == index]
        print(
            f"{length_px} px: of {len(before)}, {before.sum()} found in whole views and "
            f"{after.sum()} in patches ({(before > after).sum()} lost, "
            f"{(after > before).sum()} gained)"
        )


if __name__ == "__main__":
    main()
