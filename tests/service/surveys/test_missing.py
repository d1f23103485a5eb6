"""A rerun after files have gone from the source."""

import shutil

import pytest
from tests.released.folders import unpack
from tests.service.pipeline.results import result_of
from tests.service.surveys.commands import detect, rows_in, table
from tests.street import write_video

from skyspot.surveys.journal import open_journal


def run(out, files):
    """The names that were processed, and those that the outputs would hold."""
    with open_journal(out, {}) as journal:
        to_do = journal.remaining(sorted(files))
        for file in to_do:
            journal.add(file, [result_of([])])
        held = sorted(path.stem for path in journal.entries)
        return "".join(file.stem for file in to_do), "".join(held), " ".join(journal.notes)


def folder_of(path, names):
    path.mkdir()
    for name in names:
        (path / f"{name}.jpg").write_text(name)
    return path


@pytest.fixture
def card(tmp_path):
    card = folder_of(tmp_path / "card", "abc")
    run(tmp_path / "out", card.iterdir())
    return card


def test_deleted_files_leave_the_outputs_and_come_back_without_detection(tmp_path, street):
    photos, out = folder_of(tmp_path / "photos", ""), tmp_path / "out"
    for name in ("a.jpg", "b.jpg"):
        (photos / name).write_bytes(street)
    write_video(photos / "c.mp4", frames=5, fps=5)
    options = photos, "--out", out, "--size=480"
    detect(*options)
    names = "objects.csv", "detections.csv", "tracks.csv"
    before = [table(out / name) for name in names]
    assert all(before)

    for name in ("b.jpg", "c.mp4"):
        (photos / name).rename(tmp_path / name)
    assert "Left out 'b.jpg' and 1 more" in detect(*options).stderr
    assert len(rows_in((out / "results.jsonl").read_text())) == 1
    assert {row["file"] for name in names for row in table(out / name)} == {str(photos / "a.jpg")}

    for name in ("b.jpg", "c.mp4"):
        (tmp_path / name).rename(photos / name)
    assert "0 processed, 3 done before" in detect(*options).stderr
    assert [table(out / name) for name in names] == before


@pytest.mark.parametrize("next_folder", ["disk", "card"], ids=["unplugged", "swapped"])
def test_the_photos_of_a_card_that_is_gone_stay(tmp_path, card, next_folder):
    shutil.rmtree(card)
    other = folder_of(tmp_path / next_folder, "d")
    for processed in ("d", ""):
        *names, notes = run(tmp_path / "out", other.iterdir())
        assert names == [processed, "abcd"] and "Kept the results of 'a.jpg' and 2 more" in notes


def test_a_run_that_names_some_files_leaves_none_out(tmp_path, card):
    assert run(tmp_path / "out", [card / "a.jpg"]) == ("", "abc", "")
    (card / "c.jpg").unlink()
    assert run(tmp_path / "out", [card / "a.jpg"])[:2] == ("", "abc")


def test_a_deleted_photo_stays_out_once_its_card_is_gone(tmp_path, card):
    (card / "c.jpg").unlink()
    assert run(tmp_path / "out", card.iterdir())[:2] == ("", "ab")
    shutil.rmtree(card)
    assert run(tmp_path / "out", folder_of(tmp_path / "disk", "d").iterdir())[:2] == ("d", "abd")


def test_another_photo_under_a_deleted_ones_name_is_detected(tmp_path, card):
    (card / "c.jpg").unlink()
    run(tmp_path / "out", card.iterdir())
    (card / "c.jpg").write_text("another")
    assert run(tmp_path / "out", card.iterdir()) == ("c", "abc", "")


def test_a_released_folder_opens_whole_without_its_photos(tmp_path):
    folder = unpack(tmp_path) / "survey"
    settings, *done = rows_in((folder / ".index.jsonl").read_text())
    del settings["format_version"]
    shutil.rmtree(tmp_path / "flight")
    with open_journal(folder, settings) as journal:
        journal.remaining(list(folder_of(tmp_path / "flight", "z").iterdir()))
        assert set(map(str, journal.entries)) == {entry["path"] for entry in done}
