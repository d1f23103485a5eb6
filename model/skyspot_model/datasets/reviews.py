"""A survey's reviews: boxes that were accepted or rejected, on ground that is otherwise unknown."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from skyspot_model.datasets.draft import FIRST_REJECTED, Draft
from skyspot_model.datasets.samples import REVIEWS_FORMAT
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

_FILE = "skyspot-reviews.json"
_FORMAT_VERSION = 1


class ReviewedBox(NamedTuple):
    label: str
    is_accepted: bool
    xyxy: Sequence[float]


def write_reviews(
    folder: Path, classes: Sequence[str], boxes_by_image: Mapping[str, Sequence[ReviewedBox]]
) -> None:
    """The images are named by their paths from `folder`."""
    content = {"format_version": _FORMAT_VERSION, "classes": classes, "images": boxes_by_image}
    (folder / _FILE).write_text(json.dumps(content))


def read(tree: Tree) -> Draft | None:
    if not (files := tree.ending_in(_FILE)):
        return None
    draft = Draft(tree, REVIEWS_FORMAT)
    for file in files:
        try:
            _read_file(draft, file)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise DatasetError(
                f"{tree.where(file)} cannot be read ({error}). Make it from its survey again."
            ) from None
    return draft


def _read_file(draft: Draft, file: Path) -> None:
    content = json.loads(draft.tree.text(file))
    if content["format_version"] != _FORMAT_VERSION:
        raise ValueError("it needs a newer skyspot")
    class_ids = {name: draft.class_id(name, file) for name in content["classes"]}
    for name, boxes in content["images"].items():
        image = draft.image_for(file, name)
        for label, is_accepted, (x1, y1, x2, y2) in boxes:
            class_id = class_ids[label] if is_accepted else FIRST_REJECTED - class_ids[label]
            image.add(class_id, (x1, y1, x2 - x1, y2 - y1))
