"""VisDrone2019-DET (Zhu et al., 2021): rows of x, y, w, h, score, category and two flags."""

from pathlib import Path

from skyspot_model.datasets.draft import IGNORED, Draft
from skyspot_model.datasets.tree import Tree, numbers_in
from skyspot_model.errors import DatasetError

CLASSES = (
    "pedestrian",
    "people",
    "bicycle",
    "car",
    "van",
    "truck",
    "tricycle",
    "awning-tricycle",
    "bus",
    "motor",
)
LICENCE = "CC BY-NC-SA 3.0 (non-commercial)"
_OTHERS = 11


def read(tree: Tree) -> Draft | None:
    label_files = [f for f in tree.ending_in(".txt") if f.parent.name.lower() == "annotations"]
    if not _is_visdrone(tree, label_files):
        return None
    draft = Draft(tree, "VisDrone", LICENCE)
    for name in CLASSES:
        draft.class_id(name, label_files[0])
    for file in label_files:
        image = draft.image_for(file)
        for place, (x, y, width, height, score, category, *_) in tree.number_rows(file, 6, 8):
            if category == _OTHERS:
                draft.report("boxes of VisDrone's class `others`, taken as background", place)
            elif category in range(_OTHERS):
                image.add(category - 1 if category and score else IGNORED, (x, y, width, height))
            else:
                raise DatasetError(f"{place} has category {category:g}. VisDrone's are 0 to 11.")
    return draft


def _is_visdrone(tree: Tree, label_files: list[Path]) -> bool:
    """Its rows are longer than CARPK's, and in pixels, unlike YOLO's."""
    rows = (numbers_in(line) for file in label_files for _, line in tree.lines(file))
    first = next(filter(None, rows), [])
    return len(first) > 5 and max(first[1:4]) > 2
