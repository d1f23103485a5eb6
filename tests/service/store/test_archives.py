import contextlib
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.service.zips import zipped

from skyspot.errors import EXPECTED, TooLargeError
from skyspot.store import archives
from skyspot_model.errors import InputError

LINK = zipfile.ZipInfo("link")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


def unpack(folder, content, max_bytes=1000):
    (folder / "upload.zip").write_bytes(content)
    archives.unpack(folder / "upload.zip", folder / "files", max_bytes)
    return folder / "files"


def test_windows_paths_become_folders(tmp_path):
    files = unpack(tmp_path, zipped({"set\\": "", "set\\a.txt": "x"}))
    assert (files / "set/a.txt").read_text() == "x"


@pytest.mark.parametrize(
    ("name", "message"),
    [("../a", "outside"), ("a\\..\\..\\b", "outside"), ("{}/a", "outside"), (LINK, "is a link")],
)
def test_a_way_out_is_refused_before_anything_is_written(tmp_path, name, message):
    name = name.format(tmp_path) if isinstance(name, str) else name
    with pytest.raises(InputError, match=message):
        unpack(tmp_path, zipped({"first": "x", name: "x"}))
    assert [path.name for path in tmp_path.iterdir()] == ["upload.zip"]


@pytest.mark.parametrize("files", [{"a": "x" * 1001}, dict.fromkeys("abc", "")])
def test_an_archive_past_a_limit_is_refused(tmp_path, monkeypatch, files):
    monkeypatch.setattr(archives, "MAX_FILES", 2)
    with pytest.raises(TooLargeError, match="limits"):
        unpack(tmp_path, zipped(files))
    assert not (tmp_path / "files").exists()


@pytest.mark.parametrize("names", [("a", "./a"), ("a", "a/b"), ("a/b", "a"), ("x" * 300,)])
def test_no_file_overwrites_another(tmp_path, names):
    with pytest.raises(InputError, match="twice, or is too long"):
        unpack(tmp_path, zipped(dict.fromkeys(names, "x")))


@given(st.integers(0, 113), st.integers(0, 255))
def test_a_damaged_archive_is_refused_or_gives_its_true_content(offset, byte):
    content = bytearray(zipped({zipfile.ZipInfo("a.txt"): "labels"}))
    content[offset] = byte
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(*EXPECTED):
        assert all(file.read_text() == "labels" for file in unpack(Path(folder), content).iterdir())
