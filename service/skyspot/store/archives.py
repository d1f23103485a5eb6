"""Unpacks an uploaded zip. A bad listing is refused before a byte is written."""

import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from skyspot.errors import DiskFullError, TooLargeError
from skyspot_model.errors import InputError

MAX_FILES = 1_000_000


def unpack(archive: Path, folder: Path, max_bytes: int) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = [member for member in zipped.infolist() if not member.is_dir()]
            _check_size(members, max_bytes, shutil.disk_usage(archive).free)
            targets = [folder / _safe_path(member) for member in members]
            folder.mkdir()
            for member, target in zip(members, targets, strict=True):
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at a member's stated size, so the check above holds.
                with zipped.open(member) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise InputError("The upload is not a zip archive, or is cut short.") from None
    except (RuntimeError, FileExistsError, NotADirectoryError, IsADirectoryError):
        raise InputError(
            "The archive is encrypted, compressed in an unusual way, or uses one name for both "
            "a file and a folder. Make a plain zip."
        ) from None


def _check_size(members: list[zipfile.ZipInfo], max_bytes: int, free_bytes: int) -> None:
    total = sum(member.file_size for member in members)
    if len(members) > MAX_FILES or total > max_bytes:
        raise TooLargeError(
            f"The archive holds {len(members):,} files of {total / 2**30:.1f} GB. "
            f"The limits are {MAX_FILES:,} files and {max_bytes / 2**30:g} GB."
        )
    if total > free_bytes:
        raise DiskFullError("The data folder has no room to unpack the archive. Free some space.")


def _safe_path(member: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))  # as Windows tools write them
    if path.is_absolute() or ".." in path.parts:
        raise InputError(f"{member.filename!r} points outside the archive. Remove it.")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise InputError(f"{member.filename!r} is a link. Put the file itself in the archive.")
    return path
