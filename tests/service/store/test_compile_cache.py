import os

from skyspot.store.compile_cache import users_compile_cache
from skyspot.store.data_folder import DataFolder
from skyspot.system.settings import Settings


def test_a_command_uses_the_users_cache_and_clears_only_its_own_old_files(tmp_path, monkeypatch):
    monkeypatch.delenv("SKYSPOT_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    folder = users_compile_cache()
    assert folder == tmp_path / "skyspot/compiled"
    old, new, beside = folder / "old", folder / "new", folder.parent / "beside"
    for file in (old, new, beside):
        file.touch()
    for file in (old, beside):
        os.utime(file, (0, 0))
    users_compile_cache()
    assert [file.exists() for file in (old, new, beside)] == [False, True, True]


def test_a_command_does_without_a_cache_that_it_cannot_make(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SKYSPOT_CACHE_DIR", str(tmp_path / "file"))
    assert users_compile_cache() is None


def test_the_service_uses_its_data_folder_unless_told_otherwise(tmp_path, monkeypatch):
    monkeypatch.delenv("SKYSPOT_CACHE_DIR")
    assert DataFolder(Settings(data_dir=tmp_path)).compile_cache == tmp_path / "compiled"
    monkeypatch.setenv("SKYSPOT_CACHE_DIR", str(tmp_path / "new/cache"))
    assert DataFolder(Settings(data_dir=tmp_path)).compile_cache == users_compile_cache()
