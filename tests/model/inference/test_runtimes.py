import os
import subprocess
import sys
import threading
from contextlib import closing
from unittest.mock import patch

import numpy as np
import pytest
import torch

from skyspot_model.artifacts.folder import find_model, shipped_models
from skyspot_model.artifacts.tensors import load_network, load_verifier
from skyspot_model.boxes import ious
from skyspot_model.detections import Detections
from skyspot_model.inference.batcher import Batcher
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.runtimes.torch import TorchRuntime

MODEL = find_model("skyspot-n")
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
devices = pytest.mark.parametrize(
    "device", ["cpu", pytest.param("cuda", marks=[pytest.mark.gpu, needs_gpu])]
)


def assert_agree(found, reference, score_tolerance):
    confident = reference[reference.score > 0.5]
    overlap = ious(confident.xyxy[:, None], found.xyxy) * (
        confident.class_id[:, None] == found.class_id
    )
    assert len(confident) > 10
    assert overlap.max(axis=1).min() > 0.75
    assert np.abs(found.score[overlap.argmax(axis=1)] - confident.score).mean() < score_tolerance


def in_torch(street, device):
    with closing(
        Detector(MODEL.card, TorchRuntime(load_network(MODEL), device, load_verifier(MODEL)))
    ) as detector:
        return detector.detect(street, DetectOptions(min_score=0.1)).detections


@pytest.mark.parametrize(("precision", "tolerance"), [("auto", 0.03), ("float", 1e-4)])
def test_openvino_agrees_with_pytorch(street, precision, tolerance):
    with closing(Detector.open(device="cpu", precision=precision)) as detector:
        found = detector.detect(street, DetectOptions(min_score=0.1)).detections
    assert_agree(found, in_torch(street, "cpu"), tolerance)


def test_a_shape_that_keeps_coming_is_compiled_and_gives_the_same_boxes(street_pixels):
    tile = np.ascontiguousarray(street_pixels[256:512, 256:640])
    with closing(Detector.open(device="cpu")) as detector:
        batcher, runtime = detector.first_pass.batcher, detector.runtime
        first, *_ = (batcher.submit(tile, 0.1, alone=False).result() for _ in range(30))
        runtime._narrow._fixed[tile.shape].compiling.result()
        fixed = batcher.submit(tile, 0.1, alone=False).result()
    assert len(first) > 10
    np.testing.assert_allclose(fixed.xyxy, first.xyxy, atol=1e-3)
    np.testing.assert_allclose(fixed.scores, first.scores, atol=1e-5)


def test_a_failed_background_compile_costs_no_answer(street_pixels, compile_cache):
    tile = np.ascontiguousarray(street_pixels[256:320, 256:320])
    with (
        closing(Detector.open(device="cpu", cache_dir=compile_cache)) as detector,
        patch.object(detector.runtime._narrow, "_compile", side_effect=MemoryError) as compile_,
    ):
        counts = {len(detector.first_pass.batcher.submit(tile, 0.001).result()) for _ in range(80)}
    assert len(counts) == 1
    assert compile_.call_count > 1


def test_a_small_images_tile_overtakes_those_of_a_large_one():
    tile, order = np.zeros((32, 32, 3), np.uint8), []
    runtime = TorchRuntime(load_network(MODEL), "cpu")
    runtime.max_batch_pixels = 0
    with closing(Batcher(runtime)) as batcher:
        started, release = threading.Event(), threading.Event()
        batcher.on_batch = lambda size: (started.set(), release.wait())
        batcher.submit(tile, 0.5)
        started.wait()
        for name, patience_s in (("large", 60), ("small", 0)):
            future = batcher.submit(tile, 0.5, patience_s=patience_s)
            future.add_done_callback(lambda _, name=name: order.append(name))
        release.set()
    assert order == ["small", "large"]


def test_compiled_graphs_are_cached_and_a_spoilt_cache_is_harmless(street, tmp_path):
    def boxes_and_cache():
        with closing(Detector.open(device="cpu", cache_dir=tmp_path)) as detector:
            boxes = detector.detect(street).detections.xyxy
        return boxes, {file: file.stat().st_ino for file in tmp_path.iterdir()}

    (compiled, written), (imported, reused) = boxes_and_cache(), boxes_and_cache()
    assert written == reused != {}
    for file in written:
        file.write_bytes(b"spoilt")
    for boxes in (imported, boxes_and_cache()[0]):
        np.testing.assert_allclose(boxes, compiled, atol=1e-3)


@pytest.mark.gpu
@needs_gpu
def test_half_precision_agrees_with_the_cpu(street):
    assert_agree(in_torch(street, "cuda"), in_torch(street, "cpu"), 0.005)


@pytest.mark.parametrize("model", shipped_models(), ids=lambda model: model.card.reference)
def test_every_thread_answers_as_a_lone_request_does(model, street_pixels, compile_cache):
    tile = np.ascontiguousarray(street_pixels[128:512, :640])
    with closing(Detector.open(model, device="cpu", cache_dir=compile_cache)) as detector:
        batcher, runtime = detector.first_pass.batcher, detector.runtime
        alone = batcher.submit(tile, 0.1, alone=True).result()
        for crowded in [
            batcher.submit(tile, 0.1, alone=False) for _ in range(2 * runtime.concurrency)
        ]:
            assert len(alone) > 10
            assert crowded.result().scores == pytest.approx(alone.scores, abs=1e-3)


def test_int8_is_right_without_avx512_and_imports_no_torch(street_path, street, detector, tmp_path):
    script = """
import pathlib, sys, numpy
from skyspot_model.inference.detector import Detector, DetectOptions
photo = pathlib.Path(sys.argv[1]).read_bytes()
found = Detector.open(device="cpu").detect(photo, DetectOptions(min_score=0.1)).detections
numpy.savez(sys.argv[2], found.xyxy, found.score, found.class_id)
assert "torch" not in sys.modules and not sys.modules["openvino_telemetry"]
"""
    command = [sys.executable, "-c", script, street_path, tmp_path / "found.npz"]
    subprocess.run(command, check=True, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"})
    found = Detections(*np.load(tmp_path / "found.npz").values())
    assert_agree(found, detector.detect(street).detections, 0.01)


@devices
def test_waiting_tiles_of_one_shape_batch_and_each_gets_its_own_boxes(street_pixels, device):
    tiles = [np.ascontiguousarray(street_pixels[256:, x:][:height, :256]) for x, height in
             [(0, 256), (200, 256), (300, 128), (400, 256), (600, 256)]]  # fmt: skip
    thresholds = [0.05, 0.2, 0.05, 0.1, 0.3]
    with closing(Batcher(TorchRuntime(load_network(MODEL), device))) as batcher:
        alone = [
            batcher.submit(*work, alone=True).result()
            for work in zip(tiles, thresholds, strict=True)
        ]
        sizes, started, release = [], threading.Event(), threading.Event()
        batcher.on_batch = lambda size: (sizes.append(size), started.set(), release.wait())
        futures = [batcher.submit(tiles[0], thresholds[0], alone=False)]
        started.wait()
        futures += [
            batcher.submit(*work, alone=False)
            for work in zip(tiles[1:], thresholds[1:], strict=True)
        ]
        release.set()
        together = [future.result() for future in futures]

    assert sizes == [1, 3, 1]
    assert sum(map(len, alone)) > 20
    for one, batched in zip(alone, together, strict=True):
        np.testing.assert_allclose(
            np.sort(batched.best_scores())[-5:], np.sort(one.best_scores())[-5:], atol=0.01
        )


@devices
def test_a_tile_that_fails_stops_nothing_else(device):
    with closing(Batcher(TorchRuntime(load_network(MODEL), device))) as batcher:
        broken = batcher.submit(np.zeros((32, 32, 5), np.uint8), 0.5, alone=False)
        sound = batcher.submit(np.zeros((32, 32, 3), np.uint8), 0.5, alone=False)
        assert isinstance(broken.exception(), RuntimeError)
        assert len(sound.result()) == 0
