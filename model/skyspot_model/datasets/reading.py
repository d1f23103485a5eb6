"""Reads a folder in any known format. Whatever is mended or left out is listed in `problems`."""

import hashlib
import itertools
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from skyspot_model.datasets import carpk, coco, reviews, uavdt, visdrone, voc, yolo
from skyspot_model.datasets.checking import Checked, check
from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.hold_out import hold_out
from skyspot_model.datasets.samples import REVIEWS_FORMAT, Dataset, Sample
from skyspot_model.datasets.splits import Split
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError
from skyspot_model.system.machine import usable_cores

_READERS = (reviews.read, uavdt.read, visdrone.read, coco.read, voc.read, yolo.read, carpk.read)
_IMAGES_PER_TASK = 16


def read_dataset(root: Path, *, for_scoring: bool = False) -> Dataset:
    """`for_scoring` reads the validation images alone, or every image if there is no split."""
    draft, roles = _read_labels(Tree(root), for_scoring)
    for folder in draft.tree.unreadable_folders:
        draft.report("folders that cannot be read, left out", draft.tree.where(folder))
    checked = {result.sample.image_path: result for result in _usable(draft, list(roles))}
    train = [result.sample for path, result in checked.items() if roles[path] == "train"]
    validation = [result.sample for path, result in checked.items() if roles[path] != "train"]
    _check_in_pixels(train + validation)
    if not validation:
        if len(train) < 2:
            raise DatasetError(f"Too few images are usable. {_first_problems(draft)}".strip())
        train, validation = hold_out(train)
        draft.report("no validation split, so runs of neighbouring images were held out", ".")
    train = _without_copies(draft, train, validation, checked)
    if not for_scoring and draft.format != REVIEWS_FORMAT:
        _report_doubtful_classes(draft, train, validation)

    digest = hashlib.sha256("\n".join(draft.classes).encode(errors="replace"))
    for samples in (train, validation):
        digest.update(b"".join(sorted(checked[s.image_path].digest() for s in samples)) + b"\n")
    return Dataset(
        name=root.resolve().name,
        format=draft.format,
        classes=tuple(draft.classes),
        train=train,
        validation=validation,
        licence=draft.licence,
        sha256=digest.hexdigest(),
        problems=dict(draft.problems),
    )


def _read_labels(tree: Tree, for_scoring: bool) -> tuple[Draft, dict[Path, Split]]:
    """In the first format that serves, as a folder may hold the remains of another."""
    failures: list[str] = []
    for read in _READERS:
        try:
            draft = read(tree)
            # A stray file must not stand in for a whole set of labels that has a fault.
            if not draft or (failures and 2 * _labelled_images(draft) < len(tree.images)):
                continue
            roles = _roles(draft, for_scoring)
        except DatasetError as error:
            failures.append(str(error))
            continue
        for failure in failures:
            draft.report(f"labels in another format than {draft.format}, left out", failure)
        return draft, roles
    if failures:
        raise DatasetError(" In another format: ".join(dict.fromkeys(failures)))
    if draft := yolo.read_unnamed(tree):
        return draft, _roles(draft, for_scoring)
    folders = dict.fromkeys(tree.where(file.parent) for file in tree.files)
    raise DatasetError(
        f"No labels were found among {len(tree.files)} files, in {list(folders)[:8]}. "
        "The search was for COCO JSON, Pascal VOC XML, YOLO text, and the layouts of VisDrone, "
        "UAVDT and CARPK."
    )


def _labelled_images(draft: Draft) -> int:
    return sum(image.source is not None for image in draft.images.values())


def _roles(draft: Draft, for_scoring: bool) -> dict[Path, Split]:
    if not draft.images:
        raise DatasetError(
            f"The {draft.format} labels match none of the {len(draft.tree.images)} images. "
            f"Export the images with them. {_first_problems(draft)}".strip()
        )
    splits = draft.splits()
    named = {splits[path] for path in draft.images}
    has_training = bool(named & {"train", None})
    needed = {"validation"} if for_scoring else {"train", "validation"}
    unlabelled = needed - named
    if stray := next((path for path, split in splits.items() if split in unlabelled), None):
        raise DatasetError(
            f"No {draft.format} labels were found for the {splits[stray]} images, in "
            f"{draft.tree.where(stray.parent)}. Add their labels, or remove them. "
            f"{_first_problems(draft)}".strip()
        )
    held_out = next((split for split in ("validation", "test") if split in named), None)

    roles: dict[Path, Split] = {}
    for path, split in splits.items():
        if path not in draft.images:
            draft.report("images that no labels mention, left out", draft.tree.where(path))
        elif split == "test" and held_out != "test":
            draft.report("images of the test split, left out", draft.tree.where(path))
        elif for_scoring:
            if not held_out or split == held_out:
                roles[path] = "validation"
        else:  # a lone split is only a folder's name
            is_held_out = has_training and held_out and split == held_out
            roles[path] = "validation" if is_held_out else "train"
    return roles


def _usable(draft: Draft, paths: list[Path]) -> Iterator[Checked]:
    def check_some(start: int) -> list[tuple[Checked | None, list[str]]]:
        return [check(p, draft.images.pop(p)) for p in paths[start : start + _IMAGES_PER_TASK]]

    with ThreadPoolExecutor(usable_cores()) as threads:
        batches = threads.map(check_some, range(0, len(paths), _IMAGES_PER_TASK))
        results = itertools.chain.from_iterable(batches)
        for path, (result, problems) in zip(paths, results, strict=True):
            for problem in problems:
                draft.report(problem, draft.tree.where(path))
            if result:
                yield result


def _check_in_pixels(samples: list[Sample]) -> None:
    reaches = [sample.labels.xyxy.max() for sample in samples if len(sample.labels.xyxy)]
    if reaches and max(reaches) <= 2:
        raise DatasetError(
            "Every box lies within 2 pixels of its image's corner, so the labels seem to be "
            "shares of the image. This format needs pixels."
        )


def _without_copies(
    draft: Draft, train: list[Sample], validation: list[Sample], checked: dict[Path, Checked]
) -> list[Sample]:
    held_out = {checked[sample.image_path].file_digest for sample in validation}
    kept = []
    for sample in train:
        if checked[sample.image_path].file_digest in held_out:
            place = draft.tree.where(sample.image_path)
            draft.report("training images that are copies of validation images, left out", place)
        else:
            kept.append(sample)
    if train and not kept:
        raise DatasetError(
            "Every training image is also a validation image. Remove the validation split, "
            "and one will be made."
        )
    return kept


def _report_doubtful_classes(draft: Draft, train: list[Sample], validation: list[Sample]) -> None:
    spellings = Counter(name.casefold() for name in draft.classes)
    for name in draft.classes:
        if spellings[name.casefold()] > 1:
            draft.report("classes whose names differ only in case, kept apart", name)
    for samples, problem in (
        (train, "classes with no training object, which cannot be learnt"),
        (validation, "classes with no validation object, which cannot be scored"),
    ):
        present = {class_id for sample in samples for class_id in sample.labels.class_id.tolist()}
        for name, class_id in draft.classes.items():
            if class_id not in present:
                draft.report(problem, name)


def _first_problems(draft: Draft) -> str:
    return " ".join(
        f"{len(at)} {problem}, such as {at[0]}." for problem, at in draft.problems.items()
    )
