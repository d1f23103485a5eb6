import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import cv2
import numpy as np
import pytest
from benchmarks.processes import wait_until
from benchmarks.production.photos import tiled_street
from hypothesis import given, settings
from hypothesis import strategies as st

from skyspot.errors import ProcessingError
from skyspot.pipeline.allowance import Cost, MemoryBudget
from skyspot.pipeline.envelope import Work
from skyspot.pipeline.frame import frame_from_file
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.steps import detect_and_locate
from skyspot.worker.serving import cost_of
from skyspot_model.errors import ModelError, UnreadableImageError
from skyspot_model.imaging.decoding import encode_jpeg
from skyspot_model.inference.options import DetectOptions

MB = 1 << 20


@settings(max_examples=20)
@given(st.lists(st.integers(1, 1100), max_size=12))
def test_every_frame_gets_its_turn_and_together_they_keep_to_the_budget(sizes_mb):
    budget, held, totals = MemoryBudget(), [], [0]

    def hold(size_mb):
        with budget.holding(Cost(peak_bytes=size_mb * MB)):
            held.append(size_mb)
            threading.Event().wait(0.002)
            totals.append(sum(held.copy()))
            held.remove(size_mb)

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(hold, sizes_mb))
    assert max(totals) <= 1100 + 256


def test_large_photos_keep_their_order_and_hold_up_neither_small_ones_nor_video():
    budget, served = MemoryBudget(), []

    def hold(name, size_mb, **options):
        with budget.holding(Cost(peak_bytes=size_mb * MB), **options):
            served.append(name)

    with ThreadPoolExecutor() as pool, ExitStack() as first:
        first.enter_context(budget.holding(Cost(peak_bytes=600 * MB)))
        for place, waiter in enumerate([("over the budget", 1300), ("would fit", 200)]):
            pool.submit(hold, *waiter)
            wait_until(lambda place=place: len(budget._large._line) > place)
        pool.submit(hold, "small", 40).result(30)
        pool.submit(hold, "video", 200, is_live=True).result(30)
    assert served == ["small", "video", "over the budget", "would fit"]


def test_a_large_file_is_not_held_while_it_waits():
    budget, loaded, running = MemoryBudget(), weakref.WeakSet(), []

    def load():
        loaded.add(file := threading.Event())
        running.append("loaded")
        return file

    def run():
        with budget.holding_loaded(64 * MB, load, lambda _: Cost(peak_bytes=900 * MB)) as file:
            return file in loaded

    with ThreadPoolExecutor() as pool, budget.holding(Cost(peak_bytes=600 * MB)):
        waiter = pool.submit(run)
        wait_until(lambda: running and budget._large._line)
        assert not loaded
    assert waiter.result()


def numpy_fails():
    np.empty(1 << 58, np.uint8)


def opencv_fails():
    cv2.resize(np.zeros((2, 2, 3), np.uint8), (1 << 24, 1 << 24))


def a_model_is_blamed():
    raise ModelError("OpenVINO cannot load the graph.") from RuntimeError("std::bad_alloc")


@pytest.mark.parametrize("fail", [numpy_fails, opencv_fails, a_model_is_blamed])
def test_lack_of_memory_is_called_that(fail):
    with (
        pytest.raises(ProcessingError, match="not enough memory"),
        MemoryBudget().holding(Cost(peak_bytes=1)),
    ):
        fail()


def test_a_files_name_is_not_taken_for_lack_of_memory():
    with pytest.raises(UnreadableImageError), MemoryBudget().holding(Cost(peak_bytes=1)):
        raise UnreadableImageError("out of memory.jpg is cut short.")


@pytest.mark.parametrize(
    ("megapixels", "options", "picture_side_px"),
    [
        (0.5, {"size": 2400, "min_score": 0.001}, 0),
        (30, {"size": 320}, 65_500),
        (30, {"size": 320}, 4000),
    ],
)
def test_the_cost_covers_the_arrays_that_a_task_makes(
    detector, megapixels, options, picture_side_px
):
    work = Work(
        frame_from_file(encode_jpeg(tiled_street(megapixels))),
        Query(options=DetectOptions(**options)),
        PictureRequest(max_side_px=picture_side_px, has_captions=False)
        if picture_side_px
        else None,
    )
    cost = cost_of(work, detector)
    tracemalloc.start()
    try:
        detect_and_locate(detector, *work)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert cost.peak_bytes / 4 < peak_bytes <= cost.peak_bytes
