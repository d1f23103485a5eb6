"""The checks that the gateway runs in a child process: JSON arguments in, a JSON outcome out."""

import math
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import orjson

from skyspot.errors import EXPECTED, code_of
from skyspot.store.archives import unpack
from skyspot.store.data_folder import DataFolder
from skyspot.store.records import needing_room
from skyspot.system.processes import die_with_parent
from skyspot.system.settings import load_settings
from skyspot.trainer.graph_check import graph
from skyspot_model import DatasetError, files_under

_NICENESS = 3  # behind detection, but ahead of a job, as a caller is waiting
_MOST_COMPARED_IMAGES = 100


def archive(path: str, folder: str, max_bytes: int) -> object:
    try:
        unpack(Path(path), Path(folder), max_bytes)
        os.unlink(path)
        return _report(Path(folder))
    except Exception:
        shutil.rmtree(folder, ignore_errors=True)  # or the gateway would stall on it
        raise


def folder(path: str, root: str) -> object:
    for file in files_under(Path(path)):
        if not Path(os.path.realpath(file)).is_relative_to(root):
            raise DatasetError(
                f"{file.relative_to(path)} is linked to outside SKYSPOT_DATASET_ROOT. "
                "Copy it there instead."
            )
    return _report(Path(path))


def plan(network: str, recipe: str | None) -> None:
    from skyspot_model import find_network, find_recipe

    find_network(network)
    if recipe:
        find_recipe(recipe, network)


def reviews(survey_id: str, folder: str) -> object:
    from skyspot.trainer.reviews import write_reviewed

    with needing_room():
        write_reviewed(DataFolder(load_settings()).surveys, survey_id, Path(folder))
    return _report(Path(folder))


def taught(dataset_folder: str) -> object:
    """The classes that have a box in the training images, labelled or rejected."""
    from skyspot_model import read_dataset

    dataset = read_dataset(Path(dataset_folder))
    return dataset.classes_in(dataset.train)


def comparison(reference: str, earlier: str, dataset_folder: str) -> object:
    """On few enough images for a caller to wait for."""
    from skyspot_model import compare_models, read_dataset

    catalog = DataFolder(load_settings()).models.scan()
    dataset = read_dataset(Path(dataset_folder))
    stride = math.ceil(len(dataset.validation) / _MOST_COMPARED_IMAGES)
    dataset = replace(dataset, validation=dataset.validation[::stride])
    return compare_models(catalog.find(reference), catalog.find(earlier), dataset)


def _report(root: Path) -> object:
    from skyspot_model import read_dataset, report_on

    dataset = read_dataset(root)
    dataset.check_trainable()
    return report_on(dataset)


def main(name: str) -> None:
    die_with_parent()
    os.nice(_NICENESS)
    checks: dict[str, Any] = {
        check.__name__: check
        for check in (archive, folder, plan, reviews, taught, comparison, graph)
    }
    try:
        outcome = {"result": checks[name](*orjson.loads(sys.stdin.buffer.read()))}
    except EXPECTED as error:
        detail = str(error).encode(errors="replace").decode()
        outcome = {"error": {"code": code_of(type(error)), "detail": detail}}
    sys.stdout.buffer.write(orjson.dumps(outcome))


if __name__ == "__main__":
    main(sys.argv[1])
