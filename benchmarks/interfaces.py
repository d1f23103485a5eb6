"""Each way of sending photos, as a share of `Detector`'s own rate on the same photos.

python -m benchmarks.interfaces [--seconds 3]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import grpc
import numpy as np
from benchmarks.load import answered_per_s, post_all
from benchmarks.processes import served
from benchmarks.validation import DATA, validation_set

from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub
from skyspot_model.allocator import reuse_freed_memory
from skyspot_model.images import encode_jpeg, read_image
from skyspot_model.inference.detector import Detector
from skyspot_model.resampling import resized


def inputs():
    streets = [s.image_path for s in validation_set().validation if s.size_wh == (1360, 765)][:16]
    junction, beach = DATA / "4k/00003.jpg", DATA / "photos/DJI_0031.JPG"
    crowd = np.tile(read_image(junction), (3, 3, 1))[:6000, :8000]
    return {
        "640×360": [encode_jpeg(resized(read_image(path), (640, 360))) for path in streets],
        "1360×765": [path.read_bytes() for path in streets],
        "3840×2160": [junction.read_bytes()],
        "4000×2250, nearly empty": [encode_jpeg(read_image(beach), 95)],  # without its pose
        "8000×6000": [encode_jpeg(np.ascontiguousarray(crowd), 90)],
    }


def threaded_rate(send, bodies, threads):
    started = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(send, bodies))
    return len(bodies) / (time.perf_counter() - started)


def rest_rate(port, bodies, clients):
    return answered_per_s(post_all(port, "/v1/detect", bodies, clients=clients, count=len(bodies)))


def command_rate(bodies, warm_up):
    """Between lines of its output, so without its start, and after `warm_up` more photos."""
    with tempfile.TemporaryDirectory() as folder:
        for index, body in enumerate(bodies[:warm_up] + bodies):
            Path(folder, f"{index:05}.jpg").write_bytes(body)
        command = [sys.executable, "-um", "skyspot", "detect", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
            times = [time.perf_counter() for _ in run.stdout]
    return len(bodies) / (times[-1] - times[-len(bodies) - 1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each cell, roughly")
    seconds = parser.parse_args().seconds
    cv2.setNumThreads(0)  # as in a worker
    reuse_freed_memory(64 << 20)
    detector = Detector.open()
    callers = 2 * detector.best_concurrency
    with tempfile.TemporaryDirectory() as folder, served(Path(folder)) as service:
        stub, client = (
            DetectionServiceStub(grpc.insecure_channel(service.grpc_address)),
            service.client(),
        )

        def by_grpc(body):
            return stub.Detect(pb.DetectRequest(image=pb.Image(encoded=body)))

        print("| Photo | `Detector`, a second | REST | gRPC | Python client | `skyspot detect` |")
        print("|---|---|---|---|---|---|")
        for name, photos in inputs().items():
            trial = (photos * callers)[: max(callers, len(photos))]
            rest_rate(service.port, trial, callers)
            rough = threaded_rate(detector.detect, trial, detector.best_concurrency)
            count = max(callers, round(rough * seconds))
            bodies = (photos * count)[:count]
            own = threaded_rate(detector.detect, bodies, detector.best_concurrency)
            rates = (
                rest_rate(service.port, bodies, callers),
                threaded_rate(by_grpc, bodies, callers),
                threaded_rate(client.detect, bodies, callers),
                command_rate(bodies, warm_up=len(trial)),
            )
            print(f"| {name} | {own:.1f} |", *(f"{rate / own:.0%} |" for rate in rates), flush=True)


if __name__ == "__main__":
    main()
