import numpy as np
import pymap3d
import pyproj
import pytest
import rasterio
from benchmarks.mapping_mosaic import bright_boxes
from tests import street
from tests.flights import CARD, detections
from tests.shared_data import data_path

from skyspot_model.errors import InputError
from skyspot_model.imaging.decoding import read_image
from skyspot_model.mapping.coverage import area_m2
from skyspot_model.mapping.mosaic import Mosaic, is_orthomosaic
from skyspot_model.mapping.orthomosaic import read_crop, read_window


def geotiff(path, pixels, crs="EPSG:32615", corner=(46.8, -92.0), step=0.04, turn_deg=0, **options):
    x, y = pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True).transform(*corner[::-1])
    transform = rasterio.Affine(step, 0, x, 0, -step, y) @ rasterio.Affine.rotation(turn_deg)
    bands = np.atleast_3d(pixels).transpose(2, 0, 1)
    count, height, width = bands.shape
    layout = {"count": count, "dtype": bands.dtype, "tiled": True} | options
    with rasterio.open(
        path, "w", "GTiff", width, height, crs=crs, transform=transform, **layout
    ) as f:
        f.write(bands)
    return path


def objects_in(mosaic, detect=bright_boxes, card=CARD):
    read = ((window.index, read_window(mosaic, window)) for window in mosaic.windows)
    found = {index: detect(pixels) for index, pixels in read if pixels is not None}
    return mosaic.objects("a.tif", found, card)


@pytest.mark.parametrize("seed", range(6))
def test_every_object_is_found_once_and_whole_whatever_the_seams_cut(tmp_path, seed):
    random = np.random.default_rng(seed)
    pixels, truth = np.zeros((2300, 2300), np.uint8), []
    for _ in range(400):
        left, top = random.integers(0, 2200, 2)
        width, height = random.permutation([random.integers(15, 70), random.integers(15, 600)])
        right, bottom = min(2300, left + width), min(2300, top + height)
        if not pixels[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2].any():
            pixels[top:bottom, left:right] = 255
            truth.append((left, top, right, bottom))
    mosaic = Mosaic.open(geotiff(tmp_path / "a.tif", pixels), CARD)
    assert len(mosaic.windows) == 4
    assert sorted(each.sightings[0].xyxy for each in objects_in(mosaic)) == sorted(truth)


def test_a_piece_at_a_seam_is_kept_until_the_next_window_has_looked(tmp_path):
    mosaic = Mosaic.open(geotiff(tmp_path / "a.tif", np.zeros((200, 3000), np.uint8)), CARD)
    edge = mosaic.windows[0].size_wh[0]
    piece = {0: detections([((edge - 20, 80, edge, 120), 0.4, "car")])}
    assert len(mosaic.objects("a.tif", piece, CARD)) == 1
    assert mosaic.objects("a.tif", piece | {1: detections([])}, CARD) == []
    assert mosaic.objects("a.tif", {}, CARD) == []


@pytest.mark.parametrize("length_px", [20, 150])
def test_neither_the_next_window_nor_a_length_rules_out_a_person(tmp_path, length_px):
    mosaic = Mosaic.open(geotiff(tmp_path / "a.tif", np.zeros((200, 3000), np.uint8)), CARD)
    edge = mosaic.windows[0].size_wh[0]
    seen = detections([((edge - length_px, 80, edge - 2, 100), 0.9, "pedestrian")])
    [person] = mosaic.objects("a.tif", {0: seen, 1: detections([])}, CARD)
    assert person.doubt is None


@pytest.mark.parametrize(
    ("crs", "corner", "step", "turn_deg"),
    [
        ("EPSG:32615", (46.8, -92.0), 0.01, 0),
        ("EPSG:32756", (-33.9, 151.2), 0.05, 30),
        ("EPSG:4326", (-54.8, -68.3), 4e-7, 0),
        ("EPSG:3857", (60.2, 24.9), 0.1, 0),
        ("EPSG:2232", (39.7, -105.2), 0.1, 0),  # in feet
        ("EPSG:2193", (-41.3, 174.8), 0.3, 0),  # northing first
    ],
)
def test_place_length_and_area_are_right_in_any_projection(tmp_path, crs, corner, step, turn_deg):
    pixels = np.full((600, 900), 60, np.uint8)
    pixels[300:330, 600:720] = 255
    path = geotiff(tmp_path / "a.tif", pixels, crs, corner, step, turn_deg)
    with rasterio.open(path) as file:
        xs, ys = file.transform @ np.array([[660, 600, 720, 660], [315, 315, 315, 316]])
    lon, lat = pyproj.Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform(xs, ys)
    mosaic = Mosaic.open(path, CARD)
    [found] = objects_in(mosaic)
    north, east, _ = pymap3d.geodetic2ned(lat, lon, 0, found.lat, found.lon, 0)
    points = north + 1j * east
    length_m, row_m = abs(points[2] - points[1]), abs(points[3] - points[0])
    assert abs(points[0]) < 0.1
    assert found.length_m == pytest.approx(length_m, rel=0.03)
    outline = mosaic.footprint("a.tif").outline
    assert area_m2(outline) == pytest.approx(length_m / 120 * 900 * row_m * 600, rel=0.01)
    width, height = mosaic.windows[0].size_wh
    assert width / height == pytest.approx(length_m / 120 * 900 / (row_m * 600), rel=0.02)
    assert 0.03 <= mosaic.windows[0].metres_per_pixel <= 0.151


@pytest.mark.parametrize("kind", ["value", "alpha", "float", "16 bits"])
def test_no_data_is_skipped_and_is_not_covered(tmp_path, kind):
    pixels = np.zeros((300, 3000, 3), np.uint8)
    pixels[:, :1000] = np.random.default_rng(0).integers(1, 90, (300, 1000, 1))
    pixels[100:140, 500:600] = 255
    pixels[:20, :20] = 0, 9, 9  # a shadow, with the no-data value in one band
    void = ~pixels.any(axis=2, keepdims=True)
    samples, options = {
        "value": (pixels, {"nodata": 0}),
        "alpha": (np.dstack([pixels | void * np.uint8(255), ~void * np.uint8(255)]), {}),
        "float": (np.where(void, np.nan, pixels[..., 1:2] / np.float32(9)), {"nodata": np.nan}),
        "16 bits": (pixels * np.uint16(16), {"nodata": 0}),
    }[kind]
    mosaic = Mosaic.open(geotiff(tmp_path / "a.tif", samples, **options), CARD)
    unread = Mosaic.open(geotiff(tmp_path / "b.tif", samples, **options), CARD).footprint("b.tif")
    first, second = (read_window(mosaic, window) for window in mosaic.windows)
    assert second is None
    assert first[10, 10].max() < 50
    assert [each.sightings[0].xyxy for each in objects_in(mosaic)] == [(500, 100, 600, 140)]
    assert area_m2(mosaic.footprint("a.tif").outline) == pytest.approx(40 * 12, rel=0.02)
    assert area_m2(unread.outline) == pytest.approx(40 * 12, rel=0.02)
    assert read_crop(mosaic, (450, -100, 650, 150), 100).shape == (75, 100, 3)


def covered_m2(folder, pixels, **options):
    """Which must be the same after detection as after a resume, when no window has been read."""
    read, unread = (Mosaic.open(geotiff(folder / n, pixels, **options), CARD) for n in "ab")
    for window in read.windows:
        read_window(read, window)
    outline = read.footprint("a").outline
    assert outline == unread.footprint("b").outline
    return area_m2(outline)


@pytest.mark.parametrize(("border", "dtype"), [(0, "u1"), (255, "u1"), (0, "u2"), (65535, "u2")])
def test_a_plain_border_is_not_covered_but_shadows_and_roofs_are(tmp_path, border, dtype):
    pixels = np.full((300, 3000, 3), border, dtype)
    pixels[:250, 100:1100] = np.random.default_rng(0).integers(1, 90, (250, 1000, 1))
    pixels[50:200, 200:400], pixels[50:200, 500:700] = 0, np.iinfo(dtype).max
    pixels[:20, 800:900] = border  # cut by the edge, but small
    assert covered_m2(tmp_path, pixels) == pytest.approx(40 * 10, rel=0.005)


def test_a_file_with_a_mask_loses_only_its_blank_windows(tmp_path):
    pixels = np.full((300, 3000), 128, np.uint8)
    pixels[:100, :1000] = 255
    blank_from_px = Mosaic.open(geotiff(tmp_path / "c", pixels), CARD).windows[1].xyxy[0]
    expected_m2 = blank_from_px * 0.04 * 12
    assert covered_m2(tmp_path, pixels, nodata=0) == pytest.approx(expected_m2, rel=0.005)


def test_real_cars_on_a_seam_are_found_once(tmp_path, detector):
    cars = read_image(data_path("flight/DJI_0031.JPG"))[:700, 900:1700]
    pixels = np.zeros((700, 5600, 3), np.uint8)
    pixels[:, 2550:3350] = cars
    mosaic = Mosaic.open(geotiff(tmp_path / "a.tif", pixels, step=0.034, nodata=0), detector.card)
    assert mosaic.windows[0].xyxy[2] == 2928  # through the middle car
    objects = objects_in(mosaic, lambda pixels: detector.detect(pixels).detections, detector.card)
    lengths_m = [each.length_m for each in objects if each.label == "car" and each.score > 0.5]
    assert lengths_m == pytest.approx([4.7] * 3, abs=0.8)


@pytest.mark.filterwarnings("ignore:Dataset has no geotransform")
def test_bad_files(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 255, (600, 600, 3), np.uint8)
    path = geotiff(tmp_path / "a.tif", pixels)
    assert is_orthomosaic(path)
    path.write_bytes(path.read_bytes()[:300_000])
    mosaic = Mosaic.open(path, CARD)
    with pytest.raises(InputError, match="cut short"):
        read_window(mosaic, mosaic.windows[0])
    with pytest.raises(InputError, match="pixels of 30 m"):
        Mosaic.open(geotiff(path, pixels, step=30), CARD)
    with rasterio.open(path, "w", "GTiff", 8, 8, count=1, dtype="uint8"):
        pass
    assert not is_orthomosaic(path)
    (tmp_path / "photo.jpg").write_bytes(street.tagged_jpeg())
    assert not is_orthomosaic(tmp_path / "photo.jpg")
