import os
import ssl
import tempfile

import httpx
import hypothesis
import pytest
from benchmarks.processes import served
from tests import street as drawn_street

from skyspot.store.compile_cache import users_compile_cache
from skyspot.system.startup import importing
from skyspot_model.inference.detector import Detector
from skyspot_model.system.machine import usable_cores

# Tests run side by side, and torch's threads spin while they wait for a core.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Every httpx client would parse a file of authorities, for 60 ms. A folder is read only on demand.
os.environ.pop("SSL_CERT_FILE", None)
os.environ.setdefault("SSL_CERT_DIR", ssl.get_default_verify_paths().openssl_capath)

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("seeded")


# The rest are short, and fill in at the end, so that the workers finish together.
_SLOW_FIRST = (
    "tests/model/training/test_training",
    "tests/service/gateway/rest/test_admin",
    "tests/released/",
    "tests/web/",
    "tests/test_docs",
    "tests/service/",
    "tests/client/",
    "tests/deploy/",
    "tests/model/inference/",
    "tests/model/mapping/",
    "",
)


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        # Linux shares the cores out by session. In one, other workers' tests would starve a
        # training job, which takes only idle time.
        os.setsid()
    else:  # xdist's workers inherit the folder, and so share it
        cache = tempfile.TemporaryDirectory(prefix="skyspot-cache-", ignore_cleanup_errors=True)
        os.environ["SKYSPOT_CACHE_DIR"] = cache.name
        config.add_cleanup(cache.cleanup)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with importing():
        return (yield)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [*map(item.nodeid.startswith, _SLOW_FIRST)].index(True))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as tests often wait for a timeout or for live video."""
    return usable_cores() + 1


@pytest.fixture(scope="session")
def compile_cache():
    """The compiled graphs that all of this run's services, commands and detectors share."""
    return users_compile_cache()


@pytest.fixture(scope="session")
def detector(compile_cache):
    return Detector.open(device="cpu", cache_dir=compile_cache)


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
def street():
    """A 960×540 JPEG of twelve cars and ten people, with no tags."""
    return drawn_street.jpeg()


@pytest.fixture(scope="session")
def street_path(street, tmp_path_factory):
    path = tmp_path_factory.mktemp("street") / "street.jpg"
    path.write_bytes(street)
    return path


@pytest.fixture(scope="session")
def tagged_street():
    """The street at 1920×1080, with a whole pose in a DJI's tags."""
    return drawn_street.tagged_jpeg()


@pytest.fixture(scope="session")
def street_video(tmp_path_factory):
    """The path of 40 frames at 960×540, ten a second. Six cars drive, and everyone walks."""
    return drawn_street.write_video(tmp_path_factory.mktemp("street_video") / "street.mp4")


@pytest.fixture(scope="session")
def street_dataset(tmp_path_factory):
    """The folder of a YOLO export: four pictures in train/ and two in val/."""
    return drawn_street.write_dataset(tmp_path_factory.mktemp("street_dataset"))
