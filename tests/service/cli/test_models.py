import json
import shutil
import subprocess
import sys

from PIL import Image
from tests.shared_data import data_path
from typer.testing import CliRunner

from skyspot.cli.main import app


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_eval_prints_scores_and_writes_its_files(tmp_path):
    for photo in sorted(data_path("VisDrone2019-DET-val/images").iterdir())[:3]:
        for source in (photo, photo.parents[1] / "annotations" / f"{photo.stem}.txt"):
            (tmp_path / "data" / source.parent.name).mkdir(parents=True, exist_ok=True)
            shutil.copy(source, tmp_path / "data" / source.parent.name)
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


def test_a_mistake_is_one_line_without_a_traceback():
    command = [sys.executable, "-m", "skyspot", "detect", "nowhere.jpg"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "skyspot: There is no file or folder nowhere.jpg.\n",
    )
