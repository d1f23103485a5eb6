"""Finds the image that a label means.

Tools write the paths of their own machines, and flights reuse names such as `0001.jpg`. So the
folder is settled first, and only then is the name looked for: a label whose image is missing
must not settle for its namesake elsewhere.
"""

import os
import re
import unicodedata
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from skyspot_model.datasets.splits import split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

Place = tuple[str, ...]
"""Folders, less the words for what they hold: `val/images` and `labels/val` are one place."""

_CONTENT_WORDS = re.compile(r"(?<![a-z])(jpegimage|image|img|label|annotation)s?(?![a-z])")


class Match(NamedTuple):
    image: Path
    closeness: tuple[int, int]
    """How many folders it shares with the end of the reference, and with the referring file."""


class ImageIndex:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._by_ending: dict[Place, dict[str, list[Path]]] = defaultdict(dict)
        self._beginnings: set[Place] = set()
        for image in tree.images:
            place, stem = self.place_of(image), _stem(image.name)
            for cut in range(len(place) + 1):
                self._by_ending[place[cut:]].setdefault(stem, []).append(image)
                self._beginnings.add(place[:cut])

    def place_of(self, file: Path) -> Place:
        return _place(self._tree.folders_of(file))

    def has_folder(self, name: str) -> bool:
        return _place((name,)) in self._by_ending

    def find(self, reference: str, near: Path) -> Match | None:
        """Case and suffix need not agree, as exports often change both."""
        *folders, name = _parts(reference)
        origin = self.place_of(near)
        meant = origin + _place(tuple(folders))
        ending = next((e for e in _endings(meant) if e in self._by_ending), ())
        shared = max(n for n in range(len(origin) + 1) if not n or origin[:n] in self._beginnings)
        split = split_named_in(meant)
        ranks = {
            image: (-len(place), image.name == name, image.stem == os.path.splitext(name)[0])
            for image in self._by_ending[ending].get(_stem(name), [])
            if (place := self.place_of(image))[:shared] == origin[:shared]
            and (not split or split_named_in(place) in (split, None))
        }
        best_rank = max(ranks.values(), default=None)
        best = [image for image, rank in ranks.items() if rank == best_rank]
        if len(best) > 1:
            first, second = map(self._tree.where, best[:2])
            raise DatasetError(
                f"{self._tree.where(near)} could mean {first} or {second}. "
                "Rename one, or give the labels the same folders as their images."
            )
        return Match(best[0], (len(ending), shared)) if best else None

    def under(self, folder: str) -> list[Path]:
        """The images in a folder that is given by a path from elsewhere."""
        paths = {place: "/".join(("", *place, "")) for place in self._beginnings}
        for ending in _endings(_place(tuple(_parts(folder)))):
            wanted = "/".join(("", *ending, ""))
            if places := {place for place, path in paths.items() if wanted in path}:
                return [image for image in self._tree.images if self.place_of(image) in places]
        return []


def _parts(reference: str) -> list[str]:
    return re.split(r"[/\\]+", reference.strip())


def _endings(place: Place) -> list[Place]:
    return [place[cut:] for cut in range(len(place))]


@lru_cache(4096)
def _place(folders: tuple[str, ...]) -> Place:
    names = (_CONTENT_WORDS.sub("", _folded(folder)).strip("._- ") for folder in folders)
    return tuple(filter(None, names))


def _stem(name: str) -> str:
    return _folded(os.path.splitext(name)[0])


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()  # macOS stores accents apart from letters
