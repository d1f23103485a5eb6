"""CARPK (Hsieh et al., 2017): rows of x1, y1, x2, y2 and a class that is always a car."""

from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.image_sets import listed_splits
from skyspot_model.datasets.tree import Tree


def read(tree: Tree) -> Draft | None:
    label_files = [file for file in tree.ending_in(".txt") if file.parent.name == "Annotations"]
    splits = listed_splits(tree)
    if not label_files or not splits:
        return None
    draft = Draft(tree, "CARPK", "research use only")
    car = draft.class_id("car")
    for file in label_files:
        image = draft.image_for(file, split=splits.get(file.stem))
        for _, row in tree.number_rows(file, 5):
            image.rows += [car, *row[:4]]
    return draft
