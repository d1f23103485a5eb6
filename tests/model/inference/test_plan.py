from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.scenes import card, seen

from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import View, plan_views
from skyspot_model.inference.tiling import Tile

SCALES = card().scales
sizes = st.tuples(st.integers(1, 15_000), st.integers(1, 10_000))


def scales(size_wh, **options):
    return [round(view.scale, 2) for view in plan_views(size_wh, card(), DetectOptions(**options))]


@pytest.mark.parametrize(
    ("size_wh", "options", "expected"),
    [
        ((1360, 765), {}, [1, 0.25]),
        ((960, 540), {}, [1.42, 0.35]),
        ((2048, 1536), {}, [0.66, 0.17]),
        ((32, 32), {}, [2.2, 0.55]),
        ((4000, 3000), {}, [1, 0.34, 0.09]),
        ((8000, 6000), {}, [1, 0.41, 0.17, 0.04]),
        ((4000, 3000), {"size": 1000}, [0.25]),
        ((4000, 3000), {"metres_per_pixel": 0.005}, [0.34, 0.09]),
        ((4000, 3000), {"metres_per_pixel": 0.018}, [0.6, 0.34, 0.09]),
        ((4000, 3000), {"metres_per_pixel": 0.1}, [1, 0.34, 0.09]),
    ],
)
def test_scales(size_wh, options, expected):
    assert scales(size_wh, **options) == expected


@given(sizes)
def test_the_work_is_in_line_with_the_pixels(size_wh):
    tiles = [
        tile for view in plan_views(size_wh, card(), DetectOptions()) for tile in view.tiles(SCALES)
    ]
    work = sum(across.length * down.length for across, down in tiles)
    assert work < 1.9 * size_wh[0] * size_wh[1] + 5e6


@given(sizes, st.floats(0, 1), st.floats(0, 1))
def test_any_object_is_whole_in_the_one_tile_that_owns_it(size_wh, share_x, share_y):
    point, tiles = (share_x * size_wh[0], share_y * size_wh[1]), View(1, size_wh).tiles(SCALES)
    [owner] = [
        t for t in tiles if all(s.owns_from <= p < s.owns_to for s, p in zip(t, point, strict=True))
    ]
    assert len({(across.length, down.length) for across, down in tiles}) == 1
    for span, centre, length in zip(owner, point, size_wh, strict=True):
        assert span.start % 32 == span.length % 32 == 0
        assert 0 < span.length <= SCALES.max_tile_side_px
        assert span.start <= max(0, centre - SCALES.tile_margin_px)
        assert span.start + span.length >= min(length, centre + SCALES.tile_margin_px)


def test_a_mirrored_tile_puts_its_boxes_back_in_the_image():
    view = View(0.5, (3000, 100), mirrored=True)
    tile = Tile(view, *view.tiles(SCALES)[1])
    found = seen([200, 10, 220, 30, 1, 0], [0, 0, 9, 9, 1, 0])
    right = 2 * (3000 - tile.across.start - 200)
    assert tile.placed(found, (6000, 200), SCALES.seam_slack_px).xyxy.tolist() == [
        [right - 40, 20, right, 60]
    ]


@given(sizes, st.integers(384, 900), st.integers(384, 900), st.floats(0, 1), st.floats(0, 1))
def test_a_graph_of_one_shape_gets_only_tiles_of_it(size_wh, width, height, share_x, share_y):
    fixed = replace(SCALES, tile_wh=(width, height), resize_tolerance=1)
    *_, overview = plan_views(size_wh, card(scales=fixed), DetectOptions())
    assert len(overview.tiles(fixed)) == 1

    point, tiles = (share_x * size_wh[0], share_y * size_wh[1]), View(1, size_wh).tiles(fixed)
    assert {(across.length, down.length) for across, down in tiles} == {(width, height)}
    [owner] = [
        t for t in tiles if all(s.owns_from <= p < s.owns_to for s, p in zip(t, point, strict=True))
    ]
    for span, centre, length in zip(owner, point, size_wh, strict=True):
        assert span.start <= max(0, centre - fixed.tile_margin_px)
        assert span.start + span.length >= min(length, centre + fixed.tile_margin_px)
