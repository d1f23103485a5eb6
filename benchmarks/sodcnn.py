"""Full-width SODCNN on our CPU back end, beside eager PyTorch.

python -m benchmarks.sodcnn TRAINING_DATA
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import torch

from skyspot_model.datasets.reading import read_dataset
from skyspot_model.images import read_image
from skyspot_model.inference.detector import Detector
from skyspot_model.nets.catalog import build_network
from skyspot_model.resampling import resized
from skyspot_model.training.finishing import calibrate
from skyspot_model.weights.card import ModelCard
from skyspot_model.weights.tensors import save_model


def median_ms(work):
    seconds = []
    for _ in range(11):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds[1:]) * 1e3


def speed(dataset, folder):
    """Untrained, as the weights' values do not change the time."""
    network = build_network("sodcnn", len(dataset.classes), {})
    tile = resized(read_image(dataset.train[0].image_path), (640, 384))
    batch = torch.from_numpy(tile)[None]
    with torch.no_grad():
        for _ in range(5):
            network(batch)  # gives the norms statistics, without which activations would vanish
    card = ModelCard(
        name="sodcnn", network="sodcnn", classes=dataset.classes, long_side_px=640, licence=""
    )
    model = save_model(network.eval(), card, folder)
    calibrate(model, dataset.train, tile_count=4)
    backend = Detector.open(model, device="cpu").backend
    with torch.inference_mode():
        eager_ms = median_ms(lambda: network.head.decode(network(batch)))
    ours_ms = median_ms(lambda: backend.submit(tile, 0.5, alone=True).result())
    print(f"eager fp32 {eager_ms:.0f} ms, INT8 {ours_ms:.0f} ms, {eager_ms / ours_ms:.1f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        speed(read_dataset(Path(sys.argv[1])), Path(scratch))
