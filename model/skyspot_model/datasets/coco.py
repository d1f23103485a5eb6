"""COCO JSON, as CVAT, Roboflow and Label Studio write it."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from skyspot_model.datasets.draft import IGNORED, Draft, DraftImage
from skyspot_model.datasets.splits import split_named_in
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError


def read(tree: Tree) -> Draft | None:
    draft = None
    for file in tree.ending_in(".json"):
        try:
            content = json.loads(tree.text(file))
        except json.JSONDecodeError as error:
            raise DatasetError(
                f"{tree.where(file)}:{error.lineno} is not JSON: {error.msg}."
            ) from None
        if isinstance(content, dict) and {"images", "annotations", "categories"} <= content.keys():
            draft = draft or Draft(tree, "COCO")
            try:
                _read_file(draft, file, content)
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                cause = f"the field {error} is missing" if isinstance(error, KeyError) else error
                raise DatasetError(f"{tree.where(file)} is not valid COCO: {cause}.") from None
    return draft


def _read_file(draft: Draft, file: Path, content: dict[str, Any]) -> None:
    # Ids are compared as text, as Label Studio writes some as strings.
    used = {str(annotation["category_id"]) for annotation in content["annotations"]}
    parents = {category.get("supercategory") for category in content["categories"]}
    class_ids = {
        str(category["id"]): draft.class_id(category["name"])
        for category in content["categories"]
        if str(category["id"]) in used or category["name"] not in parents
    }
    images = {str(entry["id"]): _image(draft, file, entry) for entry in content["images"]}
    for annotation in content["annotations"]:
        place = f"{draft.tree.where(file)}: annotation {annotation.get('id')}"
        category, image = str(annotation["category_id"]), str(annotation["image_id"])
        if category not in class_ids:
            raise ValueError(f"annotation {annotation.get('id')} has unlisted category {category}")
        if image not in images:
            draft.report("labels whose image is missing, left out", place)
        elif not annotation.get("bbox"):
            draft.report("annotations without a box, left out", place)
        else:
            x, y, width, height = map(float, annotation["bbox"])
            is_crowd = annotation.get("iscrowd") in (1, "1")
            class_id = IGNORED if is_crowd else class_ids[category]
            images[image].rows += [class_id, x, y, x + width, y + height]


def _image(draft: Draft, file: Path, entry: dict[str, Any]) -> DraftImage:
    name = entry["file_name"]
    # `instances_val2017.json` names its images without their folder, `val2017`.
    reference = f"{file.stem.rpartition('_')[2]}/{name}"
    if not draft.tree.find("image", reference, near=file):
        reference = unquote(name)  # Label Studio gives the URL
    image = draft.image_for(file, reference, split_named_in(draft.tree.where(file)))
    if entry.get("width") and entry.get("height"):
        image.labelled_wh = float(entry["width"]), float(entry["height"])
    return image
