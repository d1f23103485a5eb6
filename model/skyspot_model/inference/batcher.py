"""Schedules tiles and crops on a runtime, whichever it is.

Each of the runtime's threads takes the most urgent request, with as many others of its kind as the
runtime wants in a batch, and never waits for more. Batches come in few sizes, as cuDNN makes a plan
for each thread and shape.
"""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph, Runtime

_MIN_BATCH_CROPS = 8


@dataclass(frozen=True, eq=False)
class _Request:
    kind: tuple[int, ...] | CropGraph
    """A tile's shape, or the graph that crops are for."""
    inputs: Sequence[Any]
    """A tile, its `min_score` and `alone`; or the graph's arrays."""
    due_at: float
    result: Future[Any] = field(default_factory=Future)


class Batcher:
    def __init__(self, runtime: Runtime) -> None:
        self.on_batch: Callable[[int], None] = lambda size: None
        """Told the size of each batch of tiles."""
        self._runtime = runtime
        self._waiting: list[_Request] = []
        self._is_open = True
        self._changed = threading.Condition()
        self._threads = [
            threading.Thread(target=self._serve, name="infer", daemon=True)
            for _ in range(runtime.threads)
        ]
        for thread in self._threads:
            thread.start()

    def submit(
        self, tile: Pixels, min_score: float, *, alone: bool = False, patience_s: float = 0
    ) -> Future[Candidates]:
        """Gives every box with a class over `min_score`.

        `alone` says that no other work is near. For `patience_s`, later tiles may overtake it.
        """
        due_at = time.monotonic() + patience_s
        return self._queued(_Request(tile.shape, (tile, min_score, alone), due_at))

    @property
    def refiner(self) -> CropGraph | None:
        return self._scheduled(self._runtime.refiner)

    @property
    def verifier(self) -> CropGraph | None:
        return self._scheduled(self._runtime.verifier)

    def close(self) -> None:
        with self._changed:
            self._is_open = False
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _scheduled(self, graph: CropGraph | None) -> CropGraph | None:
        return partial(self._wait_for, graph) if graph and self._runtime.max_batch_crops else graph

    def _wait_for(self, graph: CropGraph, *inputs: Pixels | Floats) -> Sequence[Floats]:
        outputs: Sequence[Floats] = self._queued(_Request(graph, inputs, time.monotonic())).result()
        return outputs

    def _queued(self, request: _Request) -> Future[Any]:
        with self._changed:
            self._waiting.append(request)
            self._changed.notify()
        return request.result

    def _serve(self) -> None:
        while batch := self._next_batch():
            if isinstance(batch[0].kind, tuple):
                self.on_batch(len(batch))
            self._answer(batch)
            del batch  # or an idle thread would keep its last tiles

    def _next_batch(self) -> list[_Request]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or not self._is_open)
            if not self._waiting:
                return []
            self._waiting.sort(key=lambda request: request.due_at)
            alike = [request for request in self._waiting if request.kind == self._waiting[0].kind]
            batch = alike[: max(1, self._room_for(alike))]
            self._waiting = [request for request in self._waiting if request not in batch]
            return batch

    def _room_for(self, alike: list[_Request]) -> int:
        if not isinstance(shape := alike[0].kind, tuple):
            crops = np.cumsum([len(request.inputs[0]) for request in alike])
            return int(np.count_nonzero(crops <= self._runtime.max_batch_crops))
        # Tiles are too dear to pad, so their count is rounded down: 1, 2, 3, 4, 6, 8, 12, 16...
        count = min(len(alike), self._runtime.max_batch_pixels // (shape[0] * shape[1]))
        return count - count % (1 << max(0, count.bit_length() - 2))

    def _run(self, batch: list[_Request]) -> Sequence[object]:
        columns = list(zip(*(request.inputs for request in batch), strict=True))
        if not isinstance(graph := batch[0].kind, tuple):
            return _run_together(graph, columns)
        tiles, min_scores, alone = columns
        return self._runtime.first_pass(tiles, min_scores, alone=alone[0])

    def _answer(self, batch: list[_Request]) -> None:
        try:
            results = self._run(batch)
        except Exception as error:
            if len(batch) == 1:
                batch[0].result.set_exception(error)
                return
        else:
            for request, result in zip(batch, results, strict=True):
                request.result.set_result(result)
            return
        # Alone, each needs less memory, and one that fails takes no other with it.
        for request in batch:
            self._answer([request])


def _run_together(
    graph: CropGraph, columns: Sequence[Sequence[Pixels | Floats]]
) -> list[tuple[Floats, ...]]:
    """Each caller's outputs. The batch is padded to a power of two by repeating its first rows."""
    ends = np.cumsum([len(crops) for crops in columns[0]])
    rows = np.arange(max(_MIN_BATCH_CROPS, 2 ** int(ends[-1] - 1).bit_length())) % ends[-1]
    outputs = graph(*(np.concatenate(column)[rows] for column in columns))
    return list(zip(*(np.split(output, ends)[:-1] for output in outputs), strict=True))
