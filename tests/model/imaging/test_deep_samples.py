"""Pictures of more than 8 bits, and TIFF in its many layouts."""

import io

import imagecodecs
import numpy as np
import pytest
import tifffile
from tests.shared_data import data_path

from skyspot_model.errors import UnreadableImageError, UnsupportedImageError
from skyspot_model.imaging.decoding import decode_image, read_image
from skyspot_model.imaging.header import read_header

PIXELS = np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8)
GREY = PIXELS[..., 0]
ELEVEN_BITS = PIXELS.astype(np.uint16) * 8


def tiff(samples, **options):
    file = io.BytesIO()
    tifffile.imwrite(file, samples, **options)
    return file.getvalue()


def decoded(content):
    return decode_image(content, read_header(content))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"byteorder": ">"},
        {"bigtiff": True, "tile": (32, 64), "compression": "zstd"},
        {"bigtiff": True, "byteorder": ">"},
        {"compression": "lzw", "predictor": True, "rowsperstrip": 7},
        {"planarconfig": "separate"},
        {"planarconfig": "separate", "compression": "zlib", "tile": (16, 16)},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "samples",
    [PIXELS, ELEVEN_BITS, ELEVEN_BITS.astype("i2") - 999, PIXELS.astype("f4") / 9 - 5],
    ids=lambda samples: samples.dtype.name,
)
def test_every_layout_and_depth_of_tiff_gives_the_same_pixels(samples, options):
    if "planarconfig" in options:
        samples = np.moveaxis(samples, 2, 0)
    content = tiff(samples, photometric="rgb", **options)
    np.testing.assert_allclose(decoded(content), PIXELS, atol=1)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (imagecodecs.png_encode(ELEVEN_BITS), PIXELS),
        (imagecodecs.png_encode(GREY.astype("u2") * 2 + 7400), GREY),
        (tiff(GREY.astype("f4") / 10 + 280), GREY),
        (tiff(255 - GREY, photometric="miniswhite"), GREY),
        (tiff(np.dstack([ELEVEN_BITS, np.full_like(GREY, 60_000, "u2")])), PIXELS),
        (tiff(PIXELS, tile=(32, 32), compression="webp"), PIXELS),
    ],
    ids=["png", "grey png", "kelvins", "white is zero", "alpha", "webp"],
)
def test_other_forms(content, expected):
    np.testing.assert_allclose(decoded(content) - np.atleast_3d(expected).astype(int), 0, atol=1)


def test_a_geotiffs_no_data_is_not_part_of_its_range():
    samples = GREY.astype("f4") / 10 + 280
    samples[:20] = -1
    content = tiff(samples, extratags=[(42113, "s", 0, "-1")])
    np.testing.assert_allclose(decoded(content)[20:, :, 0], GREY[20:], atol=1)


@pytest.mark.parametrize("options", [{}, {"compression": "zlib", "tile": (16, 16)}])
def test_a_tiff_whose_last_part_is_missing_is_refused(options):
    with pytest.raises(UnreadableImageError, match="cut short"):
        decoded(tiff(ELEVEN_BITS, **options)[:-100])


def test_a_tiff_that_is_whole_but_unusable_is_refused_with_the_true_cause():
    bands = np.zeros((8, 8, 5), np.uint16)
    with pytest.raises(UnsupportedImageError, match="5 bands"):
        read_header(tiff(bands, photometric="minisblack", planarconfig="contig"))
    uncompressed, pixar_log = (b"\3\1\3\0\1\0\0\0" + n.to_bytes(2, "little") for n in (1, 32908))
    with pytest.raises(UnsupportedImageError, match="compression"):
        decoded(tiff(GREY).replace(uncompressed, pixar_log))


def test_awkward_files():
    folder = data_path("awkward")
    planar, crop = (read_image(folder / name) for name in ("planar16.tif", "ref_crop.png"))
    np.testing.assert_array_equal(planar, crop)
    webp, plain = (read_image(folder / name) for name in ("geo_webp.tif", "ref_rgb.png"))
    assert np.abs(webp.astype(int) - plain).mean() < 6
    raw, thermal = tifffile.imread(folder / "m4t_raw.tif"), read_image(folder / "m4t_raw.tif")
    assert np.ptp(np.percentile(thermal, (1, 99))) > 90
    assert np.corrcoef(raw.ravel(), thermal[..., 0].ravel())[0, 1] > 0.99
    assert (thermal[..., 0] == 255).sum() < 10
    with pytest.raises(UnsupportedImageError, match="5 bands"):
        read_image(folder / "five_band.tif")


def test_a_narrow_range_gives_the_boxes_of_its_8_bit_twin(detector):
    for names in (("grey14.tif", "ref_grey.png"), ("rgb11.tif", "ref_rgb.png")):
        files = (data_path("awkward") / name for name in names)
        found, expected = (len(detector.detect(file.read_bytes()).detections) for file in files)
        assert expected > 10
        assert found == pytest.approx(expected, rel=0.15)
