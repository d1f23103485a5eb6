import httpx
import hypothesis
import pytest
from benchmarks.processes import served
from tests.shared_data import data_path

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """One `skyspot serve` with default settings, for every test that leaves it as it found it."""
    with served(tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture(scope="session")
def http(service):
    with httpx.Client(base_url=service.url, timeout=120) as client:
        yield client


@pytest.fixture(scope="session")
def street_path():
    """A 960×540 validation image with cars and people."""
    return data_path("VisDrone2019-DET-val/images/0000194_00399_d_0000121.jpg")


@pytest.fixture(scope="session")
def street(street_path):
    return street_path.read_bytes()
