"""What a reader makes of the label files, before any image has been opened."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from skyspot_model.datasets.splits import Split, split_named_in
from skyspot_model.datasets.tree import Tree

IGNORED = -1
"""The class of a region in which nothing is learnt or scored."""


@dataclass(slots=True)
class DraftImage:
    split: Split | None
    rows: list[float] = field(default_factory=list)
    """Five numbers a box: class, x1, y1, x2, y2."""
    labelled_wh: tuple[float, float] | None = None
    """The size that the boxes refer to, where the labels say: (1, 1) for shares of the image."""


class Draft:
    def __init__(self, tree: Tree, format_name: str, licence: str = "unknown") -> None:
        self.tree = tree
        self.format = format_name
        self.licence = licence
        self.classes: dict[str, int] = {}
        self.images: dict[Path, DraftImage] = {}
        self.problems: dict[str, list[str]] = defaultdict(list)

    def class_id(self, name: object) -> int:
        """Classes are matched by name, so files may number them differently."""
        return self.classes.setdefault(str(name).strip(), len(self.classes))

    def image(self, path: Path, split: Split | None = None) -> DraftImage:
        if path not in self.images:
            folder = self.tree.where(path.parent)
            self.images[path] = DraftImage(split or split_named_in(folder))
        return self.images[path]

    def image_for(
        self, label_file: Path, reference: str | Path | None = None, split: Split | None = None
    ) -> DraftImage:
        """Labels whose image is missing are reported, and go into a draft that is dropped."""
        reference = reference or self.tree.where(label_file)
        if path := self.tree.find("image", reference, near=label_file):
            return self.image(path, split)
        self.report(
            "labels whose image is missing, left out", f"{self.tree.where(label_file)}: {reference}"
        )
        return DraftImage(None)

    def report(self, problem: str, place: str) -> None:
        self.problems[problem].append(place)
