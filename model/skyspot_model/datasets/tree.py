"""The files of a dataset, listed once, so that readers can find what labels refer to."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from skyspot_model.errors import DatasetError
from skyspot_model.image_header import IMAGE_SUFFIXES


class Tree:
    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise DatasetError(f"{root} is not a folder.")
        self.root = root
        self.files = list(files_under(root))
        self.images = [file for file in self.files if file.suffix.lower() in IMAGE_SUFFIXES]
        self._by_ending: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for file in self.files:
            kind = "image" if file.suffix.lower() in IMAGE_SUFFIXES else file.suffix.lower()
            for key in self._endings(kind, file.parts[len(root.parts) :]):
                self._by_ending[key].append(file)

    def ending_in(self, *suffixes: str) -> list[Path]:
        return [file for file in self.files if file.name.lower().endswith(suffixes)]

    def find(self, kind: str, reference: str | Path, near: Path) -> Path | None:
        """The `image`, or the file with suffix `kind`, that is meant by a path from elsewhere.

        Tools write paths of their own machines, so the longest shared ending decides, and then
        the nearness to the file that refers to it.
        """
        parts = tuple(re.split(r"[/\\]+", str(reference)))
        for key in self._endings(kind, parts):
            if matches := self._by_ending.get(key):
                return max(matches, key=lambda file: _kinship(file, parts[-1], near))
        return None

    def where(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()

    def text(self, file: Path) -> str:
        try:
            return file.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise DatasetError(f"{self.where(file)} is not UTF-8 text. Save it as UTF-8.") from None

    def lines(self, file: Path) -> Iterator[tuple[str, str]]:
        """Each line that is not blank, with its place."""
        name = self.where(file)
        for number, line in enumerate(self.text(file).splitlines(), 1):
            if line.strip(" \t,"):
                yield f"{name}:{number}", line.strip()

    def number_rows(self, file: Path, columns: int) -> Iterator[tuple[str, list[float]]]:
        """Rows of at least `columns` numbers, separated by commas or else by spaces."""
        for place, line in self.lines(file):
            line = line.rstrip(", \t")
            try:
                row = [float(cell) for cell in (line.split(",") if "," in line else line.split())]
            except ValueError:
                row = []
            if len(row) < columns or not all(abs(number) < 1e9 for number in row):
                raise DatasetError(
                    f"{place} should hold {columns} numbers with decimal points, "
                    f"separated by commas or spaces, but is {line[:80]!r}."
                )
            yield place, row

    @staticmethod
    def _endings(kind: str, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """Longest first. Case and suffix are left out, as exports often change both."""
        folders = [part.lower() for part in parts[-4:-1]]
        stem = os.path.splitext(parts[-1])[0].lower()
        return ((kind, *folders[start:], stem) for start in range(len(folders) + 1))


def files_under(root: Path) -> Iterator[Path]:
    """In natural order, without the hidden files that archivers and systems add."""
    for folder, folders, names in os.walk(root):
        folders[:] = sorted((name for name in folders if _is_real(name)), key=natural_order)
        yield from (
            Path(folder, name) for name in sorted(filter(_is_real, names), key=natural_order)
        )


def natural_order(name: str) -> list[str | int]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", name))]


def _is_real(name: str) -> bool:
    return not name.startswith(".") and name != "__MACOSX"


def _kinship(file: Path, name: str, near: Path) -> tuple[int, bool, int]:
    return len(os.path.commonprefix([file.parts, near.parts])), file.name == name, -len(file.parts)
