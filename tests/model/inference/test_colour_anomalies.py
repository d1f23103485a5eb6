import numpy as np
import pytest

from skyspot_model.artifacts.settings import ColourAnomalySettings
from skyspot_model.boxes import centres
from skyspot_model.inference.colour_anomalies import colour_anomalies


def meadow(rng):
    return rng.normal((70, 120, 50), 12, (600, 900, 3)).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("shape", [(1, 1, 3), (600, 900, 3)])
def test_a_plain_picture_has_none(shape):
    assert not len(colour_anomalies(np.zeros(shape, np.uint8), ColourAnomalySettings()))


@pytest.mark.parametrize("seed", range(5))
def test_a_jacket_is_found_but_not_a_speck_nor_a_roof(seed):
    rng = np.random.default_rng(seed)
    pixels, (x, y) = meadow(rng), rng.integers(200, 500, 2)
    pixels[y : y + 9, x : x + 7] = rng.normal((200, 40, 160), 14, (9, 7, 3)).clip(0, 255)
    pixels[50, 800] = 255, 255, 0
    pixels[:120, :120] = 30, 60, 220
    [found] = colour_anomalies(pixels, ColourAnomalySettings())
    assert np.abs(centres(found) - (x + 3.5, y + 4.5)).max() < 2
