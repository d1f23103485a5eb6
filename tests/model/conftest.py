import pytest
from tests.scenes import drawn_dataset

from skyspot_model.imaging.decoding import read_image


@pytest.fixture(scope="session")
def street_pixels(street_path):
    return read_image(street_path)


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    return drawn_dataset(tmp_path_factory.mktemp("drawn"))
