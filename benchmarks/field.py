"""skyspot beside its peers in one run: Ultralytics behind LitServe, and SAHI on a 4K frame.

python -m benchmarks.field PEERS_PYTHON [--plot field.png]
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from itertools import product
from pathlib import Path

import psutil
from benchmarks.load import rate_of_posts
from benchmarks.processes import free_port, is_listening, running, served, wait_until
from benchmarks.validation import DATA, bodies_of, map50_through_http, validation_set
from matplotlib.figure import Figure

from skyspot_model.evaluation.run import SCORING_MIN_SCORE
from skyspot_model.inference.detector import Detector
from skyspot_model.system.machine import usable_cores

JUNCTION = DATA / "4k/00003.jpg"
CALIBRATION_IMAGES = DATA / "VisDrone2019-DET-val/images"
SIZES = (640, 960, "auto", 1920)
# On the full validation split, after training on the full training split.
PUBLISHED_MAP50 = {("yolo11n", 640): 33.4, ("yolo26n", 1280): 45.3}
# Runtime, workers and batch size. The first is as installed.
PEER_SETUPS = (
    ("torch", 1, 1),
    ("openvino", 1, 1),
    ("openvino", usable_cores(), 1),
    ("openvino", 1, 4),
    ("int8", 1, 1),
    ("int8", usable_cores(), 1),
    ("int8", 1, 4),
)
_FORM = (
    b'--edge\r\nContent-Disposition: form-data; name="request"; filename="a.jpg"\r\n\r\n'
    b"%b\r\n--edge--\r\n"
)


def rate(port, path, bodies, **options):
    rate_of_posts(port, path, bodies, clients=8, count=8, **options)  # warms every worker
    return rate_of_posts(port, path, bodies, clients=8, seconds=6, **options)


def our_curve(folder, dataset, bodies):
    """Each size's rate at the default threshold and its score. Prints more."""
    with served(folder) as service:
        for size in SIZES:
            path, seen = f"/v1/detect?size={size}", {}
            for min_score in (SCORING_MIN_SCORE, 0.05):
                score = map50_through_http(service.port, dataset, size=size, min_score=min_score)
                seen[min_score] = score, rate(service.port, f"{path}&min_score={min_score}", bodies)
            per_s = rate(service.port, path, bodies)
            print(f"skyspot-n, size={size}: {per_s:.1f} images/s")
            for min_score, (score, rate_there) in seen.items():
                print(f"  min_score={min_score}: mAP50 {score:.2f}, {rate_there:.1f} images/s")
            yield size, per_s, seen[SCORING_MIN_SCORE][0]


def peer_rate(python, folder, bodies, *setup):
    port, script = free_port(), Path(__file__).parent / "peers/litserve_server.py"
    with running(
        [python, script, port, CALIBRATION_IMAGES, *setup], folder / "peer.log"
    ) as process:
        wait_until(lambda: is_listening(port), 300)
        children = psutil.Process(process.pid).children(recursive=True)
        try:
            forms = [_FORM % body for body in bodies]
            return rate(port, "/predict", forms, media_type="multipart/form-data; boundary=edge")
        finally:
            for child in children:
                child.kill()


def beside_sahi(peers_python):
    detector, encoded, seconds = Detector.open(), JUNCTION.read_bytes(), []
    for _ in range(8):
        started = time.perf_counter()
        detector.detect(encoded)
        seconds.append(time.perf_counter() - started)
    ours_s = statistics.median(seconds[1:])
    print(f"4K frame, bytes to boxes: {ours_s * 1e3:.0f} ms")
    script = Path(__file__).parent / "peers/sahi_timing.py"
    printed = subprocess.check_output([peers_python, script, JUNCTION], text=True)
    for name, theirs_s in json.loads(printed.splitlines()[-1]).items():
        print(f"SAHI, {name}: {theirs_s * 1e3:.0f} ms, {theirs_s / ours_s:.1f}× ours")


def plot(ours, best, path):
    figure = Figure((7, 4.5), dpi=130, layout="constrained")
    axes = figure.subplots()
    points = sorted((1e3 / per_s, score, f"size={size}") for size, per_s, score in ours)
    axes.plot(*list(zip(*points, strict=True))[:2], "o-", label="skyspot-n, on 137 images")
    peers = [
        (1e3 / best[key], score, "{} at {}".format(*key)) for key, score in PUBLISHED_MAP50.items()
    ]
    axes.plot(*list(zip(*peers, strict=True))[:2], "s", label="tuned peers, scores as published")
    for ms, score, name in points + peers:
        axes.annotate(name, (ms, score), (5, -11), textcoords="offset points", size=8)
    axes.set(xlabel="ms an image, through HTTP", ylabel="mAP50", xmargin=0.2)
    axes.set_xlim(left=0)
    axes.legend()
    figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="of an environment with peers/requirements.txt")
    parser.add_argument("--plot", default="field.png")
    arguments, dataset, best = parser.parse_args(), validation_set(), {}
    bodies = bodies_of(dataset)
    with tempfile.TemporaryDirectory() as scratch:
        ours = list(our_curve(Path(scratch), dataset, bodies))
        for name, size in product(("yolo11n", "yolo26n"), (640, 1280)):
            for setup in PEER_SETUPS:
                per_s = peer_rate(arguments.python, Path(scratch), bodies, name, size, *setup)
                best[name, size] = max(per_s, best.get((name, size), 0))
                print(f"{name} at {size}, {setup}: {per_s:.1f} images/s", flush=True)
    beside_sahi(arguments.python)
    plot(ours, best, arguments.plot)


if __name__ == "__main__":
    main()
