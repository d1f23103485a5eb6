"""The `ImageSets` folder, in which Pascal VOC and CARPK list the images of each split."""

from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.splits import split_named_in


def read_image_sets(draft: Draft) -> None:
    for file in draft.tree.ending_in(".txt"):
        is_main = file.parent.name == "ImageSets" or file.parts[-3:-1] == ("ImageSets", "Main")
        # Names such as `car_train.txt` are for the images of one class.
        if is_main and "_" not in file.stem and (split := split_named_in((file.stem,))):
            draft.read_list(file, split, suffix=".jpg")
