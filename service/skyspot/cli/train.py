"""`skyspot train`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skyspot.cli.reports import print_dataset, print_model_scores
from skyspot.cli.terminal import DeviceOption, describe_losses, messages, progress_bar
from skyspot.system.names import NAME_RULE, is_name
from skyspot_model import DEFAULT_MODEL, InputError, find_model

if TYPE_CHECKING:
    from skyspot_model import ImportReport, Progress

app = typer.Typer()

KeepClassesOption = Annotated[
    bool, typer.Option(help="Keep the base's other classes, its verifier and its thermal network.")
]
ReplaceOption = Annotated[
    list[str] | None,
    typer.Option(help="NEW=OLD,OLD: a class that renames the base's. By default, as they fit."),
]


@app.command("train", rich_help_panel="Models")
def train_model(
    data: Annotated[
        Path, typer.Option(help="A dataset's folder, or a YAML file that mixes several.")
    ] = Path(),
    data_root: Annotated[
        Path | None, typer.Option(help="Where a mix's paths start: its own folder.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="The network to train from random weights: skyspot-n.")
    ] = None,
    base: Annotated[
        str | None, typer.Option(help="Go on from this trained model, a name or a folder.")
    ] = None,
    recipe: Annotated[
        str | None,
        typer.Option(
            help="crops, sheets, fine-tune (with --base, the default), long, wide, thermal, paper."
        ),
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="The schedule fits itself to this.")] = None,
    epochs: Annotated[
        float | None, typer.Option(help="Or to this. The recipe's by default.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The new model's name.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Its folder: runs/NAME. Run again to resume.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(help="A network's setting, such as width=0.5 or anchors=6.")
    ] = None,
    yolov7_checkpoint: Annotated[
        Path | None, typer.Option(help="Start from YOLOv7's COCO weights, where they fit.")
    ] = None,
    resnet: Annotated[
        Path | None, typer.Option(help="Start skyspot-m from timm's ResNet-18 or ResNet-50.")
    ] = None,
    backbone_from: Annotated[
        str | None, typer.Option(help="Start from the backbone of this model, of the same width.")
    ] = None,
    teacher: Annotated[
        str | None, typer.Option(help="Also learn the features of this better model.")
    ] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="Over all devices.")] = None,
    device: DeviceOption = "auto",
    seed: Annotated[int, typer.Option(min=0)] = 0,
    keep_classes: KeepClassesOption = True,
    replace: ReplaceOption = None,
) -> None:
    """Trains a model, calibrates it and scores it. Use `torchrun -m skyspot` for several GPUs."""
    from skyspot_model import (
        Budget,
        TrainingPlan,
        find_network,
        find_recipe,
        finish,
        read_dataset,
        read_mix,
        report_on,
        resolve_device,
        train,
    )

    if base and (model or option or yolov7_checkpoint or backbone_from or resnet):
        raise InputError("--base brings its own network. Leave out --model and its options.")
    if sum(map(bool, (yolov7_checkpoint, backbone_from, resnet))) > 1:
        raise InputError("Give only one of --yolov7-checkpoint, --backbone-from and --resnet.")
    start = find_model(base) if base else model or DEFAULT_MODEL
    plan = TrainingPlan(
        name=name or ("custom" if base else str(start)),
        start=start,
        network_options=dict(map(_parse_option, option or [])),
        yolov7_checkpoint=yolov7_checkpoint,
        resnet_weights=resnet,
        backbone_from=find_model(backbone_from) if backbone_from else None,
        teacher=find_model(teacher) if teacher else None,
        recipe=recipe,
        batch_size=batch_size,
        budget=Budget(minutes=minutes, epochs=epochs),
        device=resolve_device(device),
        seed=seed,
        keep_classes=keep_classes,
        replaces=parse_replaces(replace),
    )
    if not is_name(plan.name):
        raise InputError(f"A model's name is {NAME_RULE}.")
    find_network(plan.network)
    if recipe:
        find_recipe(recipe, plan.network)
    dataset = read_mix(data, data_root) if data.is_file() else read_dataset(data)
    folder = out or Path("runs", plan.name)
    print_dataset(report_on(dataset))

    with progress_bar() as bar:
        task = bar.add_task("starting", total=1)

        def show(progress: "Progress") -> None:
            state = f"epoch {progress.epoch:.1f}  {describe_losses(progress.losses)}"
            if progress.waited_s > progress.elapsed_s:
                state += "  starved by other work"
            bar.update(task, completed=progress.share_spent, description=state)
            if progress.scores:
                messages.print(
                    f"{progress.share_spent:4.0%}  {state}  mAP50 {progress.scores.map50:.1f}"
                )

        trained = train(plan, dataset, folder, show, _print_import, messages.print)
    if trained:
        print_model_scores(finish(trained, dataset, plan.base).card.scores)
        messages.print(f"Serve it with `skyspot serve --model {folder}`.")


def parse_replaces(texts: list[str] | None) -> dict[str, list[str]] | None:
    """`NEW=` says that the class replaces none."""
    if not all("=" in text for text in texts or []):
        raise InputError("Give --replace as NEW=OLD, such as person=pedestrian,people.")
    pairs = (text.split("=", 1) for text in texts or [])
    return {new: list(filter(None, old.split(","))) for new, old in pairs} or None


def _parse_option(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except json.JSONDecodeError:
        return name, value


def _print_import(report: "ImportReport") -> None:
    layers = dict.fromkeys(name.rsplit(".", 2)[0] for name in report.untouched)
    messages.print(f"Took {len(report.taken)} tensors: all but those of {', '.join(layers)}.")
