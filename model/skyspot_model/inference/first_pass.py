"""Runs the network over every tile of an image's views, and collects the candidates."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager

import numpy as np

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.boxes import as_boxes
from skyspot_model.inference.batcher import Batcher
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.patches import Sheet
from skyspot_model.inference.plan import View
from skyspot_model.inference.pyramid import Pyramid
from skyspot_model.inference.runtimes import Runtime
from skyspot_model.inference.tiling import Tile
from skyspot_model.inference.zoom import Window

# These bound fusion's memory when the threshold is very low. Reaching one sets `truncated`.
_MAX_CANDIDATES, _MAX_CANDIDATE_SCORES = 500_000, 5_000_000
_FEW_TILES = 2
# The more tiles an image has, the longer each lets those of smaller ones go first.
_PATIENCE_PER_TILE_S, _MAX_PATIENCE_S = 0.03, 1.0


class FirstPass:
    def __init__(self, card: ModelCard, runtime: Runtime) -> None:
        self.batcher = Batcher(runtime)
        self.card, self._concurrency = card, runtime.concurrency
        self._callers: set[int] = set()

    def run(
        self,
        pyramid: Pyramid,
        views: Sequence[View],
        min_score: float,
        after_tile: Callable[[], None] = lambda: None,
        sheets: Mapping[View, Sequence[Sheet]] = {},
    ) -> tuple[list[Candidates], bool]:
        """Each view's candidates, in pixels of the image, and whether any had to be left out.

        Of a view that is in `sheets`, only those are run.
        """
        settings, class_count = self.card.scales, len(self.card.classes)
        tiles: list[Tile | Sheet] = []
        for view in views:
            tiles += sheets.get(view, [Tile(view, *spans) for spans in view.tiles(settings)])
        spare = min(_MAX_CANDIDATES, _MAX_CANDIDATE_SCORES // class_count)
        even_share = spare // max(1, len(tiles))
        nothing = Candidates(as_boxes([]), np.empty((0, class_count), np.float32))
        parts = {view: [nothing] for view in views}
        overflowed = False
        for tile, found in self._passes(pyramid, tiles, min_score):
            after_tile()
            if settings.tile_wh and isinstance(tile, Tile) and tile.view.scale > views[-1].scale:
                found = tile.uncut(found)  # small tiles cut many objects, which a coarser view has
            room = max(even_share, spare // 4)  # a crowded tile may use what empty ones leave
            if len(found) > room:
                found, overflowed = found[np.argsort(-found.best_scores())[:room]], True
            spare -= len(found)
            parts[tile.view].append(tile.placed(found, pyramid.size_wh, settings.seam_slack_px))
        return [Candidates.joined(parts[view]) for view in views], overflowed

    def zoom(self, window: Window, pyramid: Pyramid, min_score: float) -> Candidates:
        tile, alone = window.cut_from(pyramid.sharpest), len(self._callers) == 1
        return window.placed(self.batcher.submit(tile, min_score, alone=alone).result())

    @contextmanager
    def counted_as_caller(self) -> Iterator[None]:
        """A small image whose caller is the only one gets all the cores."""
        self._callers.add(threading.get_ident())
        try:
            yield
        finally:
            self._callers.discard(threading.get_ident())

    def close(self) -> None:
        self.batcher.close()

    def _passes(
        self, pyramid: Pyramid, tiles: Sequence[Tile | Sheet], min_score: float
    ) -> Iterator[tuple[Tile | Sheet, Candidates]]:
        # Few tiles are out at once, which bounds memory and lets other callers in between.
        is_small = len(tiles) <= _FEW_TILES
        running: deque[tuple[Tile | Sheet, Future[Candidates]]] = deque()
        for tile in tiles:
            future = self.batcher.submit(
                tile.cut_from(pyramid.pixels_of(tile.view)),
                min_score,
                alone=is_small and len(self._callers) == 1,
                patience_s=min(_MAX_PATIENCE_S, _PATIENCE_PER_TILE_S * len(tiles)),
            )
            running.append((tile, future))
            if len(running) > self._concurrency:
                tile, future = running.popleft()
                yield tile, future.result()
        for tile, future in running:
            yield tile, future.result()
