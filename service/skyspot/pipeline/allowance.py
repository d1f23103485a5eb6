"""A budget of bytes for the frames that a process holds at once, and what each frame costs.

Large and small frames draw on separate pools, so that neither waits for the other. With the
default model, the pools and an idle process on two cores come to 2 GB.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from skyspot.pipeline.frame import RawPixels
from skyspot.system.memory import naming_lack_of_memory
from skyspot_model import (
    DetectOptions,
    ImageHeader,
    ModelCard,
    decoding_bytes,
    plan_views,
    read_header,
    release_freed_memory,
)

Loaded = TypeVar("Loaded")

_MB = 1 << 20
MOST_BYTES_HELD_WAITING = 32 * _MB
_COPIES_WHILE_LOADING = 3
_SMALL_POOL_BYTES = 256 * _MB
_LARGE_POOL_BYTES = 1100 * _MB
_POOL_BYTES_PER_FURTHER_CORE = 64 * _MB
_LARGE_FROM_VIEW_PIXELS = 12_000_000  # a 4K frame's views have 9.4 million

_RGB_BYTES = 3
_CROWDED_UNDER_SCORE = 0.05  # under this, most of a view's cells may give a candidate
_CROWDED_MERGE_BYTES_PER_PIXEL = 16
_MOST_MERGE_BYTES = 300 * _MB


@dataclass(frozen=True, kw_only=True)
class Cost:
    peak_bytes: int
    is_slow: bool = False


class _Pool:
    """First come, first served, so none is starved. One too large for the pool runs alone."""

    def __init__(self, size_bytes: int) -> None:
        self.size_bytes = self._free_bytes = size_bytes
        self._line: deque[object] = deque()
        self._changed = threading.Condition()

    @contextmanager
    def holding(self, wanted_bytes: int) -> Iterator[None]:
        share, ticket = min(wanted_bytes, self.size_bytes), object()
        with self._changed:
            self._line.append(ticket)
            try:
                self._changed.wait_for(
                    lambda: self._line[0] is ticket and self._free_bytes >= share
                )
            finally:
                self._line.remove(ticket)
                self._changed.notify_all()
            self._free_bytes -= share
        try:
            yield
        finally:
            with self._changed:
                self._free_bytes += share
                self._changed.notify_all()


class MemoryBudget:
    def __init__(self, images_at_once: int = 1) -> None:
        """More cores need more frames to keep them busy."""
        further_bytes = max(0, images_at_once - 2) * _POOL_BYTES_PER_FURTHER_CORE
        self._small = _Pool(_SMALL_POOL_BYTES + further_bytes)
        self._large = _Pool(_LARGE_POOL_BYTES + further_bytes)

    def is_large(self, cost: Cost) -> bool:
        return cost.is_slow or cost.peak_bytes > self._small.size_bytes // 2

    def is_huge(self, cost: Cost) -> bool:
        return cost.peak_bytes > self._large.size_bytes // 2

    @contextmanager
    def holding(self, cost: Cost, *, is_live: bool = False) -> Iterator[None]:
        """Waits for room. Live video stays out of the large photos' line, wherever it can."""
        is_large = cost.peak_bytes > self._small.size_bytes if is_live else self.is_large(cost)
        pool = self._large if is_large else self._small
        with pool.holding(cost.peak_bytes), naming_lack_of_memory("this image"):
            try:
                yield
            finally:
                if self.is_huge(cost):
                    release_freed_memory()

    @contextmanager
    def holding_loaded(
        self,
        file_bytes: int,
        load: Callable[[], Loaded],
        cost_of: Callable[[Loaded], Cost],
        *,
        is_live: bool = False,
    ) -> Iterator[Loaded]:
        """For a file whose cost shows only once it is loaded.

        A large one is dropped while it waits for room, and loaded again.
        """
        loaded = None
        if file_bytes <= MOST_BYTES_HELD_WAITING:
            cost = cost_of(loaded := load())
        else:
            with self.holding(Cost(peak_bytes=_COPIES_WHILE_LOADING * file_bytes), is_live=is_live):
                cost = cost_of(load())
        with self.holding(cost, is_live=is_live):
            yield load() if loaded is None else loaded

    @contextmanager
    def holding_everything(self) -> Iterator[None]:
        with (
            self._large.holding(self._large.size_bytes),
            self._small.holding(self._small.size_bytes),
        ):
            yield


def detection_cost(
    image: bytes | RawPixels,
    size_wh: tuple[int, int],
    options: DetectOptions,
    card: ModelCard,
    concurrency: int,
    picture_side_px: int = 0,
) -> Cost:
    """The steps follow one another, so the dearest one counts. No pixel is decoded to tell."""
    views = plan_views(size_wh, card, options)
    view_pixels = sum(_area(view.size_wh) for view in views)
    level_sizes = {view.size_wh for view in views}
    if isinstance(image, RawPixels):
        stored_wh, file_bytes = (image.width, image.height), len(image.data)
        decoded_pixels = max(_area(stored_wh), _area(size_wh))
        decoding = _RGB_BYTES * (_area(stored_wh) + decoded_pixels)  # converted, then turned
        level_sizes.discard(stored_wh)
    else:
        file_bytes, decoded_pixels = len(image), _area(size_wh)
        # A view of the photo's own size counts too, as a pose may make it a reduced copy.
        decoding = decoding_bytes(read_header(image))

    tile_pixels = min(view_pixels, (concurrency + 2) * card.scales.max_tile_side_px**2)
    is_crowded = (options.min_score or card.min_score) < _CROWDED_UNDER_SCORE
    merging = view_pixels * (_CROWDED_MERGE_BYTES_PER_PIXEL if is_crowded else 1)
    detecting = _RGB_BYTES * (decoded_pixels + sum(map(_area, level_sizes))) + max(
        _RGB_BYTES * tile_pixels, min(merging, _MOST_MERGE_BYTES)
    )
    drawing = _drawing_bytes(size_wh, picture_side_px) if picture_side_px else 0
    return Cost(
        peak_bytes=2 * file_bytes + max(decoding, detecting, drawing),  # it was read in chunks
        is_slow=view_pixels > _LARGE_FROM_VIEW_PIXELS,
    )


def drawing_cost(header: ImageHeader, file_bytes: int) -> Cost:
    """Of decoding a photo, and annotating it at its own size."""
    drawing = _drawing_bytes(header.size_wh, max(header.size_wh))
    return Cost(peak_bytes=file_bytes + max(decoding_bytes(header), drawing))


def _drawing_bytes(size_wh: tuple[int, int], side_px: int) -> int:
    """The decoded image, a reduced copy if one is needed, the canvas, and its JPEG."""
    share = min(1.0, side_px / max(size_wh)) ** 2
    return round(_RGB_BYTES * _area(size_wh) * (1 + share * (1.5 if share == 1 else 2.5)))


def _area(size_wh: tuple[int, int]) -> int:
    return size_wh[0] * size_wh[1]
