"""Reads a folder in any known format. Whatever is mended or left out is listed in `problems`."""

import hashlib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from skyspot_model.cores import usable_cores
from skyspot_model.datasets import carpk, coco, uavdt, visdrone, voc, yolo
from skyspot_model.datasets.checking import check
from skyspot_model.datasets.draft import Draft
from skyspot_model.datasets.samples import Dataset, Sample
from skyspot_model.datasets.splits import Split, hold_out
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError

_READERS = (uavdt.read, visdrone.read, carpk.read, coco.read, voc.read, yolo.read)


def read_dataset(root: Path, *, for_scoring: bool = False) -> Dataset:
    """`for_scoring` reads the validation images alone, or every image if there is no split."""
    draft = _draft(Tree(root))
    roles = _roles(draft)
    if for_scoring:
        has_split = "validation" in roles.values()
        roles = {p: "validation" for p, r in roles.items() if r == "validation" or not has_split}

    samples: dict[Split, list[Sample]] = defaultdict(list)
    digests = []
    with ThreadPoolExecutor(usable_cores()) as threads:
        results = threads.map(lambda path: check(path, draft.images.pop(path)), roles)
        for (path, role), checked in zip(roles.items(), results, strict=True):
            for problem in checked.problems:
                draft.report(problem, draft.tree.where(path))
            if checked.sample:
                samples[role].append(checked.sample)
                digests.append(checked.digest)

    train, validation = samples["train"], samples["validation"]
    if not validation:
        if len(train) < 2:
            raise DatasetError(f"Too few images are usable. {_first_problems(draft)}")
        train, validation = hold_out(train)
        draft.report("no validation split, so runs of neighbouring images were held out", ".")
    return Dataset(
        name=root.resolve().name,
        format=draft.format,
        classes=tuple(draft.classes),
        train=train,
        validation=validation,
        licence=draft.licence,
        sha256=hashlib.sha256(b"".join(sorted(digests))).hexdigest(),
        problems=dict(draft.problems),
    )


def _draft(tree: Tree) -> Draft:
    draft = next(filter(None, (read(tree) for read in _READERS)), None)
    if draft is None:
        raise DatasetError(
            f"No labels were found among {len(tree.files)} files. The search was for COCO JSON, "
            "Pascal VOC XML, YOLO text (with data.yaml, obj.names or classes.txt to name the "
            "classes), and the layouts of VisDrone, UAVDT and CARPK."
        )
    if not draft.images:
        raise DatasetError(f"The {draft.format} labels match no image. {_first_problems(draft)}")
    for path in tree.images:
        if path in draft.images:
            continue
        if draft.format == "YOLO":  # its tools write no file for an image without objects
            draft.image(path)
            draft.report("images without a label file, taken as empty", tree.where(path))
        else:
            draft.report("images that no labels mention, left out", tree.where(path))
    return draft


def _roles(draft: Draft) -> dict[Path, Split]:
    named = {image.split for image in draft.images.values()}
    roles: dict[Path, Split] = {}
    for path in filter(draft.images.__contains__, draft.tree.images):
        split = draft.images[path].split or "train"
        if len(named) == 1 or not named & {"train", None}:  # a folder's name, and no real split
            roles[path] = "train"
        elif split != "test":
            roles[path] = split
        elif "validation" not in named:
            roles[path] = "validation"
        else:
            draft.report("images of the test split, left out", draft.tree.where(path))
    return roles


def _first_problems(draft: Draft) -> str:
    return " ".join(
        f"{len(at)} {problem}, such as {at[0]}." for problem, at in draft.problems.items()
    )
