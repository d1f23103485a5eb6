"""Pascal VOC: one XML file an image."""

from pathlib import Path
from xml.etree import ElementTree

from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.image_sets import listed_splits
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(tree: Tree) -> Draft | None:
    draft = Draft(tree, "Pascal VOC")
    splits = listed_splits(tree)
    for file in tree.ending_in(".xml"):
        try:
            root = ElementTree.parse(file).getroot()
        except ElementTree.ParseError as error:
            raise DatasetError(f"{tree.where(file)} is not well-formed XML: {error}.") from None
        if root.tag != "annotation":
            continue
        # Files are often renamed after labelling, so the name inside is only the second guess.
        has_twin = tree.find("image", tree.where(file), near=file)
        reference = None if has_twin else root.findtext("filename")
        image = draft.image_for(file, reference, splits.get(file.stem))
        if (root.findtext("size/width") or "").strip():
            image.labelled_wh = (
                _number(root, "size/width", tree, file),
                _number(root, "size/height", tree, file),
            )
        for thing in root.iterfind("object"):
            corners = [_number(thing, f"bndbox/{corner}", tree, file) for corner in _CORNERS]
            image.rows += [draft.class_id(thing.findtext("name", "object")), *corners]
    return draft if draft.images or draft.problems else None


def _number(element: ElementTree.Element, path: str, tree: Tree, file: Path) -> float:
    text = element.findtext(path, "")
    try:
        return float(text)
    except ValueError:
        raise DatasetError(
            f"{tree.where(file)}: {path} should be a number, but is {text!r}."
        ) from None
