import csv
import json
from functools import lru_cache
from unittest.mock import patch

from typer.testing import CliRunner

from skyspot.cli.main import app
from skyspot_model.inference.detector import Detector

_open_once = lru_cache(2)(Detector.open)


def detect(*arguments):
    """Runs share a loaded model, as loading takes longer than most of them."""
    with patch.object(Detector, "open", _open_once):
        return CliRunner().invoke(app, ["detect", *map(str, arguments)], catch_exceptions=False)


def rows_in(text):
    return [json.loads(line) for line in text.splitlines()]


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
