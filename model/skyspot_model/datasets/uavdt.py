"""UAVDT (Du et al., 2018): one file of truth, and one of ignored regions, for each sequence."""

from skyspot_model.datasets.draft import IGNORED, IMAGE_MISSING, Draft, DraftImage
from skyspot_model.datasets.splits import split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

CLASSES = ("car", "truck", "bus")


def read(tree: Tree) -> Draft | None:
    if not (truth_files := tree.ending_in("_gt_whole.txt")):
        return None
    draft = Draft(tree, "UAVDT", "research use only")
    for name in CLASSES:
        draft.class_id(name, truth_files[0])
    # The makers' split is given by where each sequence's attribute file lies.
    splits = {
        file.name.split("_")[0].strip(): split_named_in((file.parent.name,))
        for file in tree.ending_in("_attr.txt")
    }
    frames = {(image.parent.name, image.stem): image for image in tree.images}
    for file in truth_files + tree.ending_in("_gt_ignore.txt"):
        sequence, is_ignored = file.name.split("_")[0], "ignore" in file.name
        for place, (frame, _, *xywh, _, _, category) in tree.number_rows(file, 9, 9):
            if not is_ignored and category not in (1, 2, 3):
                raise DatasetError(f"{place} has category {category:g}. UAVDT's are 1 to 3.")
            if path := frames.get((sequence, f"img{int(frame):06}")):
                if path not in draft.images:
                    draft.images[path] = DraftImage(file)
                    if split := splits.get(sequence):
                        draft.list_in(split, [path])
                draft.images[path].add(IGNORED if is_ignored else category - 1, xywh)
            else:
                draft.report(IMAGE_MISSING, place)
    return draft
