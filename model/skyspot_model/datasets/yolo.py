"""YOLO text: a file an image, with a class number and a box in shares of the image on each row."""

from pathlib import Path
from typing import Any

import yaml

from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.splits import Split, split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

_MAX_SHARE = 1.5  # a box may overhang its image, but this far out it must be in pixels


def read(tree: Tree) -> Draft | None:
    config_file, config = _config(tree)
    names = _names(tree, config)
    if names is None:
        return None
    draft = Draft(tree, "YOLO", str(config.get("roboflow", {}).get("license", "unknown")))
    class_ids = {number: draft.class_id(name) for number, name in names.items()}
    splits, lists = _listed_splits(tree, config_file, config)
    for path, split in splits.items():
        draft.image(path, split)
    for file in tree.ending_in(".txt"):
        is_listing = file in lists or file.name.lower().startswith(("classes.", "readme"))
        if not is_listing and ("labels" in file.parts or tree.find("image", file.name, near=file)):
            _read_labels(draft, file, class_ids)
    if not any(image.labelled_wh for image in draft.images.values()):
        raise DatasetError(
            "No YOLO label files were found. Each image needs a .txt file of its own name, "
            "beside it or in a `labels` folder that mirrors `images`."
        )
    return draft


def _read_labels(draft: Draft, file: Path, class_ids: dict[int, int]) -> None:
    parts = Path(draft.tree.where(file)).parts
    image = draft.image_for(file, Path(*("images" if p == "labels" else p for p in parts)))
    image.labelled_wh = (1, 1)
    for place, (number, *values) in draft.tree.number_rows(file, 5):
        if number not in class_ids:
            raise DatasetError(
                f"{place} has class {number:g}, but only {len(class_ids)} are named."
            )
        if max(map(abs, values)) > _MAX_SHARE:
            raise DatasetError(
                f"{place} is in pixels. YOLO needs shares of the image, from 0 to 1."
            )
        if len(values) <= 5:  # a fifth is the score of a pre-label
            x, y, width, height = values[:4]
            box = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        else:  # an outline
            xs, ys = values[0::2], values[1::2]
            box = [min(xs), min(ys), max(xs), max(ys)]
        image.rows += [class_ids[int(number)], *box]


def _config(tree: Tree) -> tuple[Path, dict[str, Any]]:
    for file in tree.ending_in(".yaml", ".yml"):
        try:
            # BaseLoader keeps every value as text, so a class named `no` or `007` keeps its name.
            content = yaml.load(tree.text(file), yaml.BaseLoader)
        except yaml.YAMLError as error:
            raise DatasetError(f"{tree.where(file)} is not valid YAML: {error}") from None
        if isinstance(content, dict) and "names" in content:
            return file, content
    return tree.root, {}


def _names(tree: Tree, config: dict[str, Any]) -> dict[int, str] | None:
    names = config.get("names")
    if isinstance(names, dict) and all(number.isdecimal() for number in names):
        return {int(number): names[number] for number in sorted(names, key=int)}
    if isinstance(names, list):
        return dict(enumerate(names))
    for file in tree.ending_in(".names", "classes.txt"):
        return dict(enumerate(line for _, line in tree.lines(file)))
    return None


def _listed_splits(
    tree: Tree, config_file: Path, config: dict[str, Any]
) -> tuple[dict[Path, Split], set[Path]]:
    """Splits given by lists of images, and those lists. Folders are known by their names."""
    lists = {
        file: split
        for file in tree.ending_in(".txt")
        if (split := split_named_in(file.stem)) and not tree.find("image", file.name, near=file)
    }
    for key, entry in config.items():
        is_list = isinstance(entry, str) and entry.endswith(".txt")
        if (
            is_list
            and (split := split_named_in(key))
            and (file := tree.find(".txt", entry, config_file))
        ):
            lists[file] = split
    splits = {
        image: split
        for file, split in sorted(lists.items(), key=lambda item: item[1] == "train")
        for _, line in tree.lines(file)
        if (image := tree.find("image", line, near=file))
    }
    return splits, set(lists)
