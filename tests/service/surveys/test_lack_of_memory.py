"""At any step of `skyspot detect`, lack of memory costs only the file that met it."""

import itertools
import pkgutil

import pytest
from tests import street
from tests.service.surveys.commands import detect, rows_in
from tests.service.surveys.ground import write_street


def fail_once(monkeypatch, name):
    target, calls = f"skyspot.surveys.{name}", itertools.count()
    real = pkgutil.resolve_name(target)

    def failing(*arguments):
        if not next(calls):
            raise MemoryError
        return real(*arguments)

    monkeypatch.setattr(target, failing)


def flight(folder):
    for time_s in range(3):
        (folder / f"{time_s}.jpg").write_bytes(street.tagged_jpeg(time_s, street.SIZE_WH))
    return folder, "--out", folder / "out", "--size=320"


def test_a_photo_and_a_geotiff_fail_alone(tmp_path, monkeypatch):
    write_street(tmp_path / "mosaic.tif", (47.3, 8.0))
    fail_once(monkeypatch, "local.detect_and_locate")
    fail_once(monkeypatch, "run.detect_mosaic")
    run = detect(*flight(tmp_path))
    assert run.exit_code == 1 and "2 processed, 0 done before, 2 failed" in run.stderr
    said = " ".join(run.stderr.split())
    assert all(f"{end}: There was not enough memory" in said for end in ("jpg", "tif"))


@pytest.mark.parametrize("matching", ["extract_features", "match_features"])
def test_later_steps_name_the_photo_and_the_next_run_makes_it_good(tmp_path, monkeypatch, matching):
    options = *flight(tmp_path), "--format=html", "--format=pictures"
    for name in (f"geometry.{matching}", "crops.cut", "pictures.drawn"):
        fail_once(monkeypatch, name)
    said = " ".join(detect(*options).stderr.split())
    assert said.count(".jpg' ") == said.count("There was not enough memory") == 3
    rows = rows_in((tmp_path / "out/results.jsonl").read_text())
    assert [bool(row["detections"]) for row in rows] == [True] * 3
    assert len(list((tmp_path / "out/pictures").iterdir())) == 2

    assert "memory" not in detect(*options).stderr
    assert len(list((tmp_path / "out/pictures").iterdir())) == 3
