import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import numpy as np
import pytest
from tests.scenes import card, seen

from skyspot_model.inference.batcher import Batcher
from skyspot_model.inference.detector import Detector

TILE = np.zeros((32, 32, 3), np.uint8)


class Recorder:
    """A runtime that is scheduled as a GPU is, and notes what it is given."""

    threads, concurrency, max_batch_pixels, max_batch_crops = 1, 16, 1 << 20, 64

    def __init__(self):
        self.batches, self.callers = [], set()
        self.refiner, self.verifier = self._refine, lambda rows: self._noted("verifier", -rows)

    def first_pass(self, tiles, min_scores, *, alone):
        return self._noted("tiles", [seen((4, 4, 24, 24, 0.9, 0)) for _ in tiles])[0]

    def close(self):
        pass

    def _refine(self, crops, sides):
        if np.isnan(sides).any():
            raise ValueError("no sides")
        return self._noted("refiner", np.tile(sides, 2), np.ones_like(sides))

    def _noted(self, graph, *outputs):
        self.batches.append((graph, len(outputs[0])))
        self.callers.add(threading.current_thread().name)
        return outputs


@contextmanager
def held_up(runtime):
    """Requests wait until the block ends, each queued before the next."""
    with closing(Batcher(runtime)) as batcher, ThreadPoolExecutor(8) as callers:
        started, release = threading.Event(), threading.Event()
        batcher.on_batch = lambda size: (started.set(), release.wait())
        batcher.submit(TILE, 0.5)
        started.wait()

        def call(graph, *inputs):
            waiting, future = len(batcher._waiting), callers.submit(graph, *inputs)
            while len(batcher._waiting) == waiting and not future.done():
                time.sleep(0.001)
            return future

        try:
            yield batcher, call
        finally:
            release.set()


def test_the_crops_of_several_frames_share_padded_batches_and_each_gets_its_own_rows():
    rng, runtime = np.random.default_rng(0), Recorder()
    frames = [rng.random((count, 2), np.float32) for count in (5, 30, 1, 100, 3)]
    with held_up(runtime) as (batcher, call):
        refined = [call(batcher.refiner, sides, sides) for sides in frames]
        verified = [call(batcher.verifier, sides[:, 0]) for sides in frames[:3:2]]

    assert runtime.batches[1:] == [*(("refiner", size) for size in (64, 128, 8)), ("verifier", 8)]
    for sides, future in zip(frames, refined, strict=True):
        np.testing.assert_array_equal(future.result()[0], np.tile(sides, 2))
    for sides, future in zip(frames[:3:2], verified, strict=True):
        np.testing.assert_array_equal(future.result(), [-sides[:, 0]])


def test_crops_that_fail_take_no_other_frames_with_them():
    sides = np.ones((3, 2), np.float32)
    with held_up(Recorder()) as (batcher, call):
        broken, sound = (call(batcher.refiner, sides, sides * each) for each in (np.nan, 1))
    assert isinstance(broken.exception(), ValueError)
    assert sound.result()[0].shape == (3, 4)


def test_tiles_batch_in_few_sizes():
    with held_up(runtime := Recorder()) as (batcher, _):
        for _ in range(23):
            batcher.submit(TILE, 0.5)
    assert [size for _, size in runtime.batches] == [1, 16, 6, 1]


@pytest.mark.parametrize(("max_batch_crops", "thread_count"), [(64, 1), (0, 2)])
def test_a_detector_refines_on_the_runtimes_thread_only_if_it_asks(max_batch_crops, thread_count):
    runtime = Recorder()
    runtime.max_batch_crops = max_batch_crops
    with closing(Detector(card(long_side_px=32), runtime)) as detector:
        detector.detect(TILE)
    assert {graph for graph, _ in runtime.batches} == {"tiles", "refiner"}
    assert len(runtime.callers) == thread_count
