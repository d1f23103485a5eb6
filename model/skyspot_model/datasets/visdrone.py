"""VisDrone2019-DET (Zhu et al., 2021): rows of x, y, w, h, score, category and two flags."""

from skyspot_model.datasets.draft import IGNORED, Draft
from skyspot_model.datasets.tree import Tree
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
    first_line = next((line for file in label_files for _, line in tree.lines(file)), "")
    if first_line.count(",") < 5:
        return None
    draft = Draft(tree, "VisDrone", LICENCE)
    for name in CLASSES:
        draft.class_id(name)
    for file in label_files:
        image = draft.image_for(file, file.parents[1] / "images" / file.name)
        for place, (x, y, width, height, _, category, *_) in tree.number_rows(file, 6):
            if category == _OTHERS:
                draft.report("boxes of VisDrone's class `others`, taken as background", place)
            elif category in range(_OTHERS):
                image.rows += [category - 1 if category else IGNORED, x, y, x + width, y + height]
            else:
                raise DatasetError(f"{place} has category {category:g}. VisDrone's are 0 to 11.")
    return draft
