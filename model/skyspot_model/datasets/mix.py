"""Several datasets as one, from a YAML file that gives each its share of the training crops."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from skyspot_model.datasets.reading import read_dataset
from skyspot_model.datasets.samples import Dataset, Labels, Sample, Source
from skyspot_model.datasets.tree import Tree
from skyspot_model.errors import DatasetError, InputError
from skyspot_model.imaging.header import read_header

_RUN_COUNT = 200
_HELD_OUT_EVERY = 20


@dataclass(frozen=True, kw_only=True)
class _Entry:
    path: str
    share: float = 1
    rename: Mapping[str, str] = field(default_factory=dict)
    absent: list[str] | str = field(default_factory=list)
    """Classes, or `all`, that it does not name and that are known not to be in its pictures."""
    background: bool = False
    """A folder of pictures with no labels."""
    thermal: bool = False
    licence: str = ""

    def __post_init__(self) -> None:
        for name, is_right in {
            "path": isinstance(self.path, str),
            "share": isinstance(self.share, int | float) and 0 < self.share < np.inf,
            "rename": isinstance(self.rename, dict),
            "absent": self.absent == "all" or isinstance(self.absent, list),
            "background": isinstance(self.background, bool),
            "thermal": isinstance(self.thermal, bool),
            "licence": isinstance(self.licence, str),
        }.items():
            if not is_right:
                raise ValueError(f"{name} cannot be {getattr(self, name)!r}")
        if self.background and not self.absent:
            raise ValueError(f"{self.path} is background, so say which classes are `absent`")


def read_mix(file: Path, root: Path | None = None) -> Dataset:
    """Paths start at `root`, or at the file's folder. The first set is the one that validates."""
    entries, classes = _parse(file)
    sets = [
        _read_set(entry, (root or file.parent) / entry.path, validates=entry is entries[0])
        for entry in entries
    ]
    classes = classes or list(dict.fromkeys(name for each in sets for name in each.classes))
    sources, problems = [], dict[str, list[str]]()
    for entry, dataset in zip(entries, sets, strict=True):
        labelled = [
            *dataset.classes,
            *(classes if entry.absent == "all" else map(str, entry.absent)),
        ]
        if stray := [name for name in labelled if name not in classes]:
            raise DatasetError(
                f"{entry.path} has classes that {file.name} does not list: {', '.join(stray)}. "
                "Rename them, or add them to `classes`."
            )
        is_labelled = np.isin(classes, labelled)
        sources.append(
            Source(dataset.with_classes(classes).train, entry.share, is_labelled, entry.thermal)
        )
        for problem, places in dataset.problems.items():
            problems.setdefault(problem, []).extend(f"{entry.path}/{place}" for place in places)
    identity = repr([classes, entries, [dataset.sha256 for dataset in sets]])
    return Dataset(
        name=" + ".join(entry.path for entry in entries),
        format="mix",
        classes=tuple(classes),
        train=[sample for source in sources for sample in source.samples],
        validation=sets[0].with_classes(classes).validation,
        mixed=sources,
        licence="; ".join(dict.fromkeys(dataset.licence for dataset in sets)),
        sha256=hashlib.sha256(identity.encode()).hexdigest(),
        problems=problems,
    )


def _parse(file: Path) -> tuple[list[_Entry], list[str]]:
    try:
        content: Any = yaml.safe_load(file.read_bytes())
        if not isinstance(content, dict) or content.keys() - {"classes"} != {"sets"}:
            raise ValueError("it must hold `sets`, and may hold `classes`")
        entries, classes = (
            [_Entry(**entry) for entry in content["sets"]],
            content.get("classes", []),
        )
        if not entries or not isinstance(classes, list):
            raise ValueError("`sets` and `classes` must be lists")
    except (yaml.YAMLError, TypeError, ValueError) as error:
        cause = str(error).removeprefix("_Entry.__init__() ")
        raise DatasetError(
            f"{file.name} is not a mix of datasets: {cause}. For one dataset, give its folder."
        ) from None
    return entries, [str(name) for name in classes]


def _read_set(entry: _Entry, folder: Path, *, validates: bool) -> Dataset:
    dataset = _read_background(folder) if entry.background else read_dataset(folder)
    if dataset.is_partial:
        raise DatasetError(f"{entry.path} holds reviews, which cannot be mixed. Train on it alone.")
    if any(problem.startswith("no validation split") for problem in dataset.problems):
        # A mix is for long runs, which should not lose whole flights of each set.
        samples = sorted([*dataset.train, *dataset.validation], key=lambda s: s.image_path)
        held = np.arange(len(samples)) * _RUN_COUNT // len(samples) % _HELD_OUT_EVERY == 0
        held &= validates
        train, validation = (list(compress(samples, mask)) for mask in (~held, held))
        dataset = replace(dataset, train=train, validation=validation)
    rename = {str(old): str(new) for old, new in entry.rename.items()}
    if unknown := rename.keys() - dataset.classes:
        raise DatasetError(
            f"{entry.path} has no class {min(unknown)!r} to rename. "
            f"It has: {', '.join(dataset.classes)}."
        )
    classes = tuple(rename.get(name, name) for name in dataset.classes)
    return replace(dataset, classes=classes, licence=entry.licence or dataset.licence)


def _read_background(folder: Path) -> Dataset:
    samples, digest = [], hashlib.sha256()
    for path in Tree(folder).images:
        digest.update(encoded := path.read_bytes())
        try:
            size_wh = read_header(encoded).size_wh
        except InputError as error:
            raise DatasetError(f"{path}: {error}") from None
        samples.append(Sample(path, size_wh, Labels.empty()))
    if not samples:
        raise DatasetError(f"There is no picture in {folder}.")
    return Dataset(
        name=folder.name,
        format="background",
        classes=(),
        train=samples,
        validation=[],
        sha256=digest.hexdigest(),
    )
