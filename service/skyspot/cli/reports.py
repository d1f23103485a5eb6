"""Dataset reports and scores, as tables."""

from typing import Any

from skyspot.cli.terminal import output, print_table
from skyspot_model.datasets.report import DatasetReport


def print_dataset(report: DatasetReport) -> None:
    train, validation = report.train, report.validation
    output.print(
        f"{report.format}: {train.images} training and {validation.images} validation images"
    )
    print_table(
        ("class", "training", "validation"),
        ((c, train.objects_by_class[c], validation.objects_by_class[c]) for c in report.classes),
    )
    for problem in report.problems:
        output.print(f"{problem.count} × {problem.problem}: {', '.join(problem.places[:3])}")


def print_model_scores(scores: dict[str, Any]) -> None:
    """As a card holds them, beside its base's if it has one."""
    columns = {"AP50": scores} | ({"its base": scores["base"]} if scores.get("base") else {})
    rows = [
        (name, *(column["ap50_by_class"].get(name, "-") for column in columns.values()))
        for name in scores["ap50_by_class"]
    ]
    means = (
        f"mean, on {scores['images']} images",
        *(column["map50"] for column in columns.values()),
    )
    print_table(("class", *columns), [*rows, means])
