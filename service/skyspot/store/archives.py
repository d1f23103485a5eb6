"""Unpacks an uploaded zip. A bad listing is refused before a byte is written."""

import errno
import lzma
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from skyspot.errors import DiskFullError, TooLargeError
from skyspot.store.records import needing_room
from skyspot_model.errors import InputError

MAX_FILES = 500_000
_MAX_EXPANSION = 100  # labels shrink tenfold, and images hardly at all
_HARMLESS_BYTES = 1 << 30


def unpack(archive: Path, folder: Path, max_bytes: int) -> None:
    max_bytes = min(max_bytes, max(_HARMLESS_BYTES, _MAX_EXPANSION * archive.stat().st_size))
    try:
        with zipfile.ZipFile(archive) as zipped, needing_room():
            members = [m for m in zipped.infolist() if not m.filename.endswith(("/", "\\"))]
            _check_size(members, max_bytes, shutil.disk_usage(archive).free)
            targets = [folder / _safe_path(member) for member in members]
            folder.mkdir()
            for member, target in zip(members, targets, strict=True):
                _copy(zipped, member, target)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError):
        raise InputError("The upload is not a zip archive, or is cut short.") from None
    except RuntimeError:
        raise InputError(
            "The archive is encrypted, or compressed in an unusual way. Make a plain zip."
        ) from None
    except OSError as error:
        if error.errno not in (None, errno.EINVAL):  # bad bzip2 data, and offsets before the start
            raise
        raise InputError("The archive is damaged. Make it again.") from None


def _check_size(members: list[zipfile.ZipInfo], max_bytes: int, free_bytes: int) -> None:
    total = sum(member.file_size for member in members)
    if len(members) > MAX_FILES or total > max_bytes:
        raise TooLargeError(
            f"The archive holds {len(members):,} files of {total / 2**30:.3g} GB. The limits for "
            f"it are {MAX_FILES:,} files and {max_bytes / 2**30:.3g} GB."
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


def _copy(zipped: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        copy = target.open("xb")
    except OSError as error:
        if error.errno not in (errno.EEXIST, errno.ENOTDIR, errno.ENAMETOOLONG):
            raise
        raise InputError(
            f"{member.filename[:200]!r} is in the archive twice, or is too long. Rename it."
        ) from None
    # zipfile stops at a member's stated size, so the check of the listing holds.
    with copy, zipped.open(member) as source:
        shutil.copyfileobj(source, copy)
