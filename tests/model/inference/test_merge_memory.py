"""`size=8192&tta=1&min_score=0.001` on a small photo, from its candidates to its detections."""

import tracemalloc

import numpy as np
from tests import street
from tests.scenes import card

from skyspot_model.boxes import as_boxes
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.fusion import fuse_views
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.postprocess import postprocess

CANDIDATES = 500_000  # as many as the first pass hands on


def faint_candidates(view, count, rng):
    """Stands in for the network, whose boxes are tiny in the photo that it saw enlarged."""
    centres = rng.uniform(0, view.size_wh, (count, 2))
    halves = rng.uniform(6, 18, (count, 2))
    xyxy = as_boxes(np.hstack([centres - halves, centres + halves]) / view.scale)
    return Candidates(xyxy, rng.uniform(0.001, 0.01, (count, 2)).astype(np.float32))


def test_the_pairs_among_an_enlarged_photos_candidates_fit_in_memory():
    model, options = card(), DetectOptions(size=8192, tta=True, min_score=0.001)
    views, rng = plan_views(street.SIZE_WH, model, options), np.random.default_rng(0)
    found = [faint_candidates(view, CANDIDATES // len(views), rng) for view in views]
    tracemalloc.start()
    try:
        fused = fuse_views(found, [view.scale for view in views], model.fusion, options.min_score)
        detections = postprocess(fused, model, options)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(detections) > CANDIDATES / 10
    assert peak_bytes < 300 << 20  # what a worker sets aside for the merge
