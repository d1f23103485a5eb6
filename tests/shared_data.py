"""Real photos, video and labels, which their licences keep out of the repository.

The folder holds VisDrone2019-DET-val/, photos/, 4k/, formats/, video/, tracking/ and uavdt/.
"""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("SKYSPOT_TEST_DATA", ROOT.parent / "shared" / "data"))


def unavailable(reason):
    """Skips on a developer's machine, and fails in CI, which must run everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def data_path(relative):
    if not DATA.is_dir():
        unavailable(f"there is no test data at {DATA}: set SKYSPOT_TEST_DATA")
    return DATA / relative


def program(name):
    return shutil.which(name) or unavailable(f"{name} is not on PATH")
