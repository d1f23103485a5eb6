"""What a reader makes of the label files, before any image has been opened."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from skyspot_model.datasets.image_index import ImageIndex
from skyspot_model.datasets.splits import Split, prevailing, split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

IGNORED = -1
"""The class of a region in which nothing is learnt or scored."""
FIRST_REJECTED = -2
"""A rejected box has this, less its class's number."""
IMAGE_MISSING = "labels whose image is missing, left out"
NO_BOX = "annotations without a box, left out"
_NAMES_NOT_UTF8 = (
    "images not found because the files' names are not UTF-8 (zip them again with UTF-8 names, "
    "or give them plain ones)"
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(slots=True)
class DraftImage:
    source: Path | None = None
    """The file that labels it."""
    closeness: tuple[int, ...] = ()
    rows: list[float] = field(default_factory=list)
    """Five numbers a box: class, x1, y1, x2, y2."""
    labelled_wh: tuple[float, float] | None = None
    """The size that the boxes refer to, where the labels say: (1, 1) for shares of the image."""

    def add(self, class_id: float, xywh: Sequence[float], rotation_deg: float = 0) -> None:
        """A box that is turned about its centre gives the upright one around it."""
        x, y, width, height = xywh
        if rotation_deg:
            cos, sin = (abs(part(math.radians(rotation_deg))) for part in (math.cos, math.sin))
            across, down = width * cos + height * sin, width * sin + height * cos
            x, y, width, height = x + (width - across) / 2, y + (height - down) / 2, across, down
        self.rows += [class_id, x, y, x + width, y + height]


class Draft:
    def __init__(self, tree: Tree, format_name: str, licence: str = "unknown") -> None:
        self.tree = tree
        self.format = format_name
        self.licence = licence
        self.classes: dict[str, int] = {}
        self.images: dict[Path, DraftImage] = {}
        self.problems: dict[str, list[str]] = defaultdict(list)
        self._listed: dict[Split, set[Path]] = defaultdict(set)

    @cached_property
    def index(self) -> ImageIndex:
        return ImageIndex(self.tree)

    def class_id(self, name: object, file: Path) -> int:
        """Classes are matched by name, so files may number them differently."""
        text = " ".join(unicodedata.normalize("NFC", str(name)).split())
        if not isinstance(name, str | int) or not text or _CONTROL_CHARACTER.search(text):
            raise DatasetError(
                f"{self.tree.where(file)} has a class called {name!r}. Give it a readable name."
            )
        return self.classes.setdefault(text, len(self.classes))

    def image_for(
        self, label_file: Path, *references: str, split: Split | None = None
    ) -> DraftImage:
        """That of the first reference that is found: by default, the label file's namesake.

        An image takes the labels that name it most closely. Any others are reported, and go into
        a draft that is dropped.
        """
        references = references or (label_file.name,)
        for guess, reference in enumerate(references):
            if match := self.index.find(reference, near=label_file):
                claim = DraftImage(label_file, (-guess, *match.closeness))
                holder = self.images.setdefault(match.image, claim)
                if split and claim.closeness >= holder.closeness:
                    self.list_in(split, [match.image])
                if holder is not claim:
                    self._settle(match.image, holder, claim)
                return claim
        named = "" if references[0] == label_file.name else f": {references[0]}"
        self._report_missing(IMAGE_MISSING, references[0], self.tree.where(label_file) + named)
        return DraftImage()

    def list_in(self, split: Split, images: Iterable[Path]) -> None:
        self._listed[split].update(images)

    def read_list(self, file: Path, split: Split, suffix: str = "") -> None:
        for place, line in self.tree.lines(file):
            if match := self.index.find(line + suffix, near=file):
                self.list_in(split, [match.image])
            else:
                self._report_missing("listed images that are missing", line, place)

    def splits(self) -> dict[Path, Split | None]:
        """Of every image in the tree: as listed, or else as its folders say."""
        listed = dict(self._listed)
        train, validation = listed.get("train", set()), listed.get("validation", set())
        if train <= validation:  # `val` was pointed at the training images, to have a value
            listed["validation"] = validation - train
        splits = {image: split_named_in(self.tree.folders_of(image)) for image in self.tree.images}
        as_listed: dict[Path, Split | None] = {}
        for split, images in listed.items():
            as_listed |= {image: prevailing(split, as_listed.get(image)) for image in images}
        return splits | as_listed

    def report(self, problem: str, place: str) -> None:
        self.problems[problem].append(place)

    def _report_missing(self, problem: str, reference: str, place: str) -> None:
        is_mangled = not _fits_zip_code_page(reference) and self._has_mangled_names
        self.report(_NAMES_NOT_UTF8 if is_mangled else problem, place)

    @cached_property
    def _has_mangled_names(self) -> bool:
        """Names in a Windows code page unpack as letters of zip's own, or as raw bytes."""
        names = ("/".join((*self.tree.folders_of(i), i.name)) for i in self.tree.images)
        return any(not name.isascii() and _fits_zip_code_page(name) for name in names)

    def _settle(self, image: Path, holder: DraftImage, claim: DraftImage) -> None:
        self.images[image], loser = (
            (claim, holder) if claim.closeness > holder.closeness else (holder, claim)
        )
        assert loser.source
        self.report(
            "second sets of labels for an image, left out",
            f"{self.tree.where(loser.source)}: {self.tree.where(image)}",
        )


def _fits_zip_code_page(name: str) -> bool:
    try:
        name.encode("cp437", "surrogateescape")
    except UnicodeEncodeError:
        return False
    return True
