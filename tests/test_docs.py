"""Runs the examples in the docs. Blocks marked `text` need data or hours, and are not run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests import street
from tests.shared_data import ROOT, program

from skyspot.schemas import Result

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
GUIDES = [f"guides/{name}" for name in ("search", "traffic", "site", "own-ground")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.fixture
def folder(tmp_path, street_path):
    (tmp_path / "flight").mkdir()
    for name in ("photo.jpg", "flight/photo.jpg"):
        shutil.copyfile(street_path, tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    "page", ["rest", "open-inference", "positions", "surveys", "training", *GUIDES]
)
def test_shell_examples_succeed(page, service, folder):
    program("curl")
    street.write_video(folder / "flight.mp4", frames=3)
    script = "".join(blocks(f"docs/{page}.md", "sh"))
    script = script.replace("localhost:8000", f"localhost:{service.port}").replace(
        "curl", "curl -sf"
    )
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    assert script
    subprocess.run(["bash", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, check=True)


def test_the_detector_example_prints_boxes(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    exec(blocks("docs/architecture.md", "python")[0], {})
    assert capsys.readouterr().out.count("\n") > 10


def test_the_tritonclient_example_prints_boxes(service, folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    [example] = blocks("docs/open-inference.md", "python")
    exec(example.replace("localhost:8000", f"localhost:{service.port}"), {})
    assert capsys.readouterr().out.count("\n") > 10


def test_the_example_answer_fits_the_schema():
    [example] = blocks("docs/rest.md", "json")
    assert Result.model_validate_json(example).model_fields_set == Result.model_fields.keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], anchor


def test_the_survey_example_writes_a_file_for_a_gps(service, folder, monkeypatch):
    monkeypatch.chdir(folder)
    exec(blocks("docs/surveys.md", "python")[0].replace("localhost:8000", service.url), {})
    assert "<gpx" in (folder / "objects.gpx").read_text()
