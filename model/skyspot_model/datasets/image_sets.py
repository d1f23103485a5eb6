"""The `ImageSets` folder, in which Pascal VOC and CARPK list the images of each split."""

from skyspot_model.datasets.splits import Split, split_named_in
from skyspot_model.datasets.tree import Tree


def listed_splits(tree: Tree) -> dict[str, Split | None]:
    """By image name, without its folder or suffix."""
    # Names such as `car_train.txt` list the images of one class, and `trainval.txt` those of two.
    lists = [f for f in tree.ending_in(".txt") if "ImageSets" in f.parts and "_" not in f.stem]
    return {
        line.rpartition("/")[2]: split
        for file in lists
        if (split := split_named_in(file.stem))
        for _, line in tree.lines(file)
    }
