"""UAVDT (Du et al., 2018): one file of truth, and one of ignored regions, for each sequence."""

from skyspot_model.datasets.draft import IGNORED, Draft, DraftImage
from skyspot_model.datasets.splits import split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

CLASSES = ("car", "truck", "bus")


def read(tree: Tree) -> Draft | None:
    if not tree.ending_in("_gt_whole.txt"):
        return None
    draft = Draft(tree, "UAVDT", "research use only")
    for name in CLASSES:
        draft.class_id(name)
    # The makers' split is given by where each sequence's attribute file lies.
    splits = {
        file.name.split("_")[0].strip(): split_named_in(file.parent.name)
        for file in tree.ending_in("_attr.txt")
    }
    frames = {(image.parent.name, image.stem): image for image in tree.images}
    for file in tree.ending_in("_gt_whole.txt", "_gt_ignore.txt"):
        sequence, is_ignored = file.name.split("_")[0], "ignore" in file.name
        for place, (frame, _, x, y, width, height, *rest) in tree.number_rows(file, 9):
            if path := frames.get((sequence, f"img{int(frame):06}")):
                image = draft.image(path, splits.get(sequence))
            else:
                draft.report("labels whose image is missing, left out", place)
                image = DraftImage(None)
            if not is_ignored and rest[2] not in (1, 2, 3):
                raise DatasetError(f"{place} has category {rest[2]:g}. UAVDT's are 1 to 3.")
            image.rows += [IGNORED if is_ignored else rest[2] - 1, x, y, x + width, y + height]
    return draft
