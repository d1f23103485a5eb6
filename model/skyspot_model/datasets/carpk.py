"""CARPK (Hsieh et al., 2017): rows of x1, y1, x2, y2 and a class that is always a car."""

from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.image_sets import read_image_sets
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError


def read(tree: Tree) -> Draft | None:
    label_files = [file for file in tree.ending_in(".txt") if file.parent.name == "Annotations"]
    if not label_files:
        return None
    draft = Draft(tree, "CARPK", "research use only")
    car = draft.class_id("car", label_files[0])
    read_image_sets(draft)
    for file in label_files:
        image = draft.image_for(file)
        for place, (*corners, category) in tree.number_rows(file, 5, 5):
            if category != 1:
                raise DatasetError(
                    f"{place} ends in {category:g}, but CARPK's only class is 1. "
                    "If this is YOLO text, name its classes in classes.txt."
                )
            image.rows += [car, *corners]
    return draft
