import numpy as np
import pytest
from tests.scenes import card

from skyspot_model.artifacts.settings import ZoomSettings
from skyspot_model.boxes import as_boxes
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.fusion import fuse_views
from skyspot_model.inference.zoom import Window, crowded_window

CARD = card(classes=("person",), zoom=ZoomSettings())


def candidates(corners, score, side_px=10):
    xyxy = as_boxes(np.c_[corners, np.add(corners, side_px)])
    return Candidates(xyxy, np.full((len(xyxy), 1), score, np.float32))


@pytest.mark.parametrize("seed", range(20))
def test_the_window_holds_the_crowd_and_stays_inside_the_image(seed):
    rng = np.random.default_rng(seed)
    image_wh, scale = tuple(rng.integers(900, 4000, 2).tolist()), rng.uniform(0.7, 1.4)
    room = np.subtract(image_wh, 70)
    corner = (rng.uniform(-0.3, 1.3, 2) * room).clip(0, room)
    crowd = candidates(corner + rng.uniform(0, 60, (60, 2)), 0.5)
    strays = candidates(rng.uniform(0, room, (20, 2)), 0.5)
    window = crowded_window(Candidates.joined([strays, crowd]), scale, image_wh, CARD)
    assert len(window.inside(crowd)) > 0.8 * len(crowd)
    assert (window.xyxy >= 0).all() and (window.xyxy[2:] <= image_wh).all()
    assert window.scale == pytest.approx(scale * CARD.zoom.enlargement, rel=0.01)


@pytest.mark.parametrize(
    ("count", "score", "side_px"), [(0, 0.5, 10), (10, 0.5, 10), (90, 0.95, 10), (90, 0.5, 60)]
)
def test_few_sure_or_large_objects_cost_no_window(count, score, side_px):
    found = candidates(np.full((count, 2), 300), score, side_px)
    assert crowded_window(found, 1, (1360, 765), CARD) is None


@pytest.mark.parametrize("reduction", [1, 2])
def test_a_box_in_the_tile_goes_back_to_its_place(reduction):
    pixels = np.zeros((800, 1200, 3), np.uint8)
    pixels[400:420, 500:540] = 255
    window = Window(as_boxes([400, 300, 688, 476])[0], (576, 352), (1200, 800))
    rows, columns = np.nonzero(window.cut_from(pixels[::reduction, ::reduction])[..., 0] > 127)
    xyxy = as_boxes([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    assert window.placed(Candidates(xyxy, np.ones((1, 1)))).xyxy.tolist() == [[500, 400, 540, 420]]


def test_the_window_has_a_say_only_inside_itself():
    window = Window(as_boxes([0, 0, 300, 200])[0], (576, 352), (1200, 800))
    overview = candidates([(0, 0), (100, 100), (295, 100), (700, 100)], 0.5)
    zoomed = Candidates.joined([candidates([(0, 0)], 0.9), candidates([(295, 150)], 0.9, 5)])
    fused = fuse_views([zoomed, overview], [1.9, 1], CARD.fusion, 0.01, window.extent)
    score_at = dict(zip(fused.xyxy[:, 0].round().tolist(), fused.scores[:, 0], strict=True))
    assert len(fused) == 4 and score_at[0] > 0.8 and score_at[100] < 0.1
    assert score_at[295] == score_at[700] == 0.5


def test_an_object_on_the_rim_keeps_its_score():
    window = Window(as_boxes([0, 0, 300, 200])[0], (576, 352), (1200, 800))
    left = window.extent[2] - 10
    zoomed, overview = (candidates([(left + shift, 100)], 0.9) for shift in (0.2, -0.2))
    fused = fuse_views([zoomed, overview], [1.9, 1], CARD.fusion, 0.3, window.extent)
    assert fused.scores.tolist() == [[pytest.approx(0.9)]]
