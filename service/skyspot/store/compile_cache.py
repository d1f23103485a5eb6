"""Where compiled graphs are kept, so that a model loads in under half the time."""

import os
from pathlib import Path

from skyspot.store.folders import remove_if_unused
from skyspot.system.settings import variable_for

FOLDER_NAME = "compiled"
_KEPT_S = 30 * 24 * 3600


def sweep_compile_cache(folder: Path) -> None:
    for compiled in folder.glob("*"):
        remove_if_unused(compiled, _KEPT_S)


def users_compile_cache() -> Path | None:
    """For a command, which has no data folder. None if the user has nowhere to write."""
    try:
        default = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "skyspot")
        folder = Path(
            os.environ.get(variable_for("cache_dir")) or default, FOLDER_NAME
        ).expanduser()
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return None
    sweep_compile_cache(folder)
    return folder
