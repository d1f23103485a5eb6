"""The checks that the gateway runs in a child process: JSON arguments in, a JSON outcome out."""

import sys
from pathlib import Path
from typing import Any

import orjson

from skyspot.errors import code_of
from skyspot.processes import die_with_parent, run_when_idle
from skyspot_model.errors import InputError


def dataset(folder: str) -> object:
    from skyspot_model.datasets.reading import read_dataset
    from skyspot_model.datasets.report import report_on

    read = read_dataset(Path(folder))
    read.check_trainable()
    return report_on(read)


def plan(network: str, recipe: str | None) -> None:
    from skyspot_model.nets.catalog import find_network
    from skyspot_model.training.recipes import find_recipe

    find_network(network)
    if recipe:
        find_recipe(recipe, network)


def main(name: str) -> None:
    die_with_parent()
    run_when_idle()
    checks: dict[str, Any] = {"dataset": dataset, "plan": plan}
    try:
        outcome = {"result": checks[name](*orjson.loads(sys.stdin.buffer.read()))}
    except InputError as error:
        outcome = {"error": {"code": code_of(type(error)), "detail": str(error)}}
    sys.stdout.buffer.write(orjson.dumps(outcome))


if __name__ == "__main__":
    main(sys.argv[1])
