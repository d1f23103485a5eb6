"""Dataset reports and scores, as tables."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from skyspot import schemas
from skyspot.cli.terminal import messages, output, print_table
from skyspot_model import DatasetReport


def print_dataset(report: DatasetReport | schemas.DatasetReport) -> None:
    train, validation = report.train, report.validation
    output.print(
        f"{report.format}: {train.images} training and {validation.images} validation images"
    )
    rows = [(c, train.objects_by_class[c], validation.objects_by_class[c]) for c in report.classes]
    if train.rejected or validation.rejected:
        rows.append(("rejected boxes", train.rejected, validation.rejected))
    print_table(("class", "training", "validation"), rows)
    sizes = report.boxes_by_long_side_px
    print_table(("long side, px", *sizes), [("boxes", *sizes.values())])
    for problem in report.problems:
        output.print(f"{problem.count} × {problem.problem}: {', '.join(problem.places[:3])}")


def print_model_scores(scores: dict[str, Any]) -> None:
    """As a card holds them, beside its base's if it has one."""
    own, base = scores["ap50_by_class"], scores.get("base") or {}
    inherited = base.get("ap50_by_class", {})
    print_class_changes(
        scores.get("classes")  # which older cards lack
        or [{"name": name, "before": inherited.get(name), "after": own[name]} for name in own]
    )
    rows: list[tuple[object, ...]] = [
        (f"mAP50, on {scores['images']} images", None, scores["map50"])
    ]
    if inherited.keys() == own.keys():
        rows = [(rows[0][0], base.get("map50"), scores["map50"])]
    elif shared := [name for name in inherited if name in own]:  # other means do not compare
        means = [fmean(column[name] for name in shared) for column in (inherited, own)]
        rows.append(("mAP50 of the classes that both know", means[0], means[1]))
    if "found" in scores:
        rows.append((f"found, of {scores['objects']}", base.get("found"), scores["found"]))
        rows.append(("false alarms", base.get("false_alarms"), scores["false_alarms"]))
    print_table(("", "before", "after"), (_dashed(row) for row in rows))


def print_class_changes(classes: Sequence[dict[str, Any]]) -> None:
    fields = "name", "change", "objects", "before", "after", "agreement"
    if classes:
        print_table(
            ("class", "", "objects", "AP50 before", "after", "still found, %"),
            (_dashed([row.get(field) for field in fields]) for row in classes),
        )
    if lost := [row["name"] for row in classes if row.get("change") == "lost"]:
        messages.print(f"It does not detect: {', '.join(lost)}.")


def _dashed(cells: Sequence[object]) -> list[object]:
    return ["-" if cell is None else cell for cell in cells]
