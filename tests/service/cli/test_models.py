import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from tests import street
from tests.model.datasets import exports
from tests.onnx_exports import export, picture
from typer.testing import CliRunner

from skyspot.cli.main import app
from skyspot_model import ModelError


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_eval_prints_scores_and_writes_its_files(tmp_path):
    category_of, files = {"pedestrian": 1, "car": 4}, {}
    for time_s in range(3):
        files[f"images/street_{time_s}.jpg"] = street.jpeg(time_s)
        files[f"annotations/street_{time_s}.txt"] = "".join(
            f"{x1:.0f},{y1:.0f},{x2 - x1:.0f},{y2 - y1:.0f},1,{category_of[label]},0,0\n"
            for label, (x1, y1, x2, y2) in street.truth(time_s)
        )
    exports.write(tmp_path / "data", files)
    printed = run("eval", "--data", tmp_path / "data", "--out", tmp_path / "out")

    scores = json.loads((tmp_path / "out/scores.json").read_text())
    assert f"mAP50 {scores['map50']:.2f}" in printed
    assert scores["by_class"]["car"]["ap50"] > 50
    best = json.loads((tmp_path / "out/coco-results.json").read_text())[0]
    first_row = (tmp_path / "out/visdrone" / f"{best['image_id']}.txt").read_text().split()[0]
    assert first_row.split(",")[5] == str(best["category_id"])
    for plot in ("precision-recall", "confusion"):
        assert Image.open(tmp_path / "out" / f"{plot}.png").width > 500


def test_explain_and_export_write_their_files(street_path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("explain", street_path)
    run("export")
    assert Image.open(f"{street_path.stem}-explained.jpg").width == 1360
    assert (tmp_path / "skyspot-n.onnx").stat().st_size > 1e6


def test_an_import_can_be_scored_but_not_explained_or_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("best.onnx").write_bytes(export("rf-detr").SerializeToString())
    Path("classes.txt").write_text("person\ncar\nN/A\n")
    assert "site:" in run("import", "best.onnx", "--out", "site", "--classes", "classes.txt")

    Path("data").mkdir()
    Path("data/classes.txt").write_text("car\nperson")
    Path("data/a.png").write_bytes(picture((200, 100), (20, 30, 60, 70), (100, 10, 180, 60)))
    Path("data/a.txt").write_text("1 0.2 0.5 0.2 0.4\n0 0.7 0.35 0.4 0.5")
    assert "mAP50 100.00" in run("eval", "--model", "site", "--data", "data")
    for command in (["export"], ["explain", "data/a.png"]):
        with pytest.raises(ModelError, match="site was imported from ONNX"):
            run(*command, "--model", "site")


def test_a_mistake_is_one_line_without_a_traceback():
    command = [sys.executable, "-m", "skyspot", "detect", "nowhere.jpg"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "skyspot: There is no file or folder nowhere.jpg.\n",
    )
