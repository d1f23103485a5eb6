"""`skyspot eval`, `import`, `export` and `explain`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from skyspot.cli.terminal import (
    DeviceOption,
    ModelOption,
    SizeOption,
    TtaOption,
    messages,
    output,
    print_table,
    progress_bar,
)
from skyspot.pipeline.parameters import parse_size
from skyspot.system.names import NAME_RULE, is_name
from skyspot_model import (
    DEFAULT_MODEL,
    IMAGE_SUFFIXES,
    DetectOptions,
    ImportOptions,
    InputError,
    Model,
    NormalisationName,
    files_under,
    find_model,
)

app = typer.Typer()

ClassesOption = Annotated[
    str | None,
    typer.Option(help="Where the export has none: names with commas, a file of them, or coco."),
]
NormalisationOption = Annotated[
    NormalisationName | None, typer.Option(help="Of pixels, where the export does not say.")
]
GraphSizeOption = Annotated[
    str | None, typer.Option(help="640 or 1280x736, for a graph whose sides are free.")
]
ThresholdOption = Annotated[float | None, typer.Option(help="Its default threshold.")]
LicenceOption = Annotated[str | None, typer.Option(help="Of its weights.")]


@app.command("eval", rich_help_panel="Models")
def evaluate_model(
    data: Annotated[Path, typer.Option(help="A dataset: its validation split, or all of it.")],
    model: ModelOption = DEFAULT_MODEL,
    out: Annotated[Path | None, typer.Option(help="A folder for plots and result files.")] = None,
    size: SizeOption = "auto",
    tta: TtaOption = False,
    use_float: Annotated[bool, typer.Option("--float", help="On a CPU, do not use INT8.")] = False,
    device: DeviceOption = "auto",
) -> None:
    """Scores a model on labelled images, exactly as it would be served."""
    from skyspot_model import Detector, evaluate, read_dataset

    options = DetectOptions(size=parse_size(size), tta=tta)
    detector = Detector.open(model, device=device, precision="float" if use_float else "auto")
    dataset = read_dataset(data, for_scoring=True)
    for problem, places in dataset.problems.items():
        messages.print(f"{len(places)} × {problem}")
    if unknown := [name for name in dataset.classes if name not in detector.card.classes]:
        messages.print(f"Not scored, as the model lacks them: {', '.join(unknown)}")
    with progress_bar() as bar:
        task = bar.add_task("", total=len(dataset.validation))
        evaluation = evaluate(detector, dataset, options, lambda: bar.advance(task))

    scores = evaluation.scores
    rows = [(n, c.objects, c.ap50, c.ap50_95, c.recall50) for n, c in scores.by_class.items()]
    mean = ("mean", sum(row[1] for row in rows), scores.map50, scores.map50_95, scores.recall50)
    output.print(f"{detector.card.reference} on {scores.images} images, by {detector.runtime.name}")
    print_table(("class", "objects", "AP50", "AP50:95", "recall50"), [*rows, mean])
    sizes = ", ".join(f"{name} {ap:.1f}" for name, ap in scores.map_by_size.items())
    output.print(f"mAP50 {scores.map50:.2f}, mAP50:95 {scores.map50_95:.2f} ({sizes})")
    output.print(f"VisDrone: AP50 {scores.official_ap50:.2f}, AP {scores.official_ap50_95:.2f}")
    if out:
        from skyspot_model import write_outputs

        write_outputs(evaluation, detector.card, out)


@app.command("import", rich_help_panel="Models")
def import_model(
    file: Annotated[Path, typer.Argument(help="An ONNX detector: YOLO, or of DETR's family.")],
    out: Annotated[Path, typer.Option(help="The new folder, which also names the model.")],
    calibrate: Annotated[
        Path | None, typer.Option(help="A folder of your own images, to quantise to INT8 on.")
    ] = None,
    classes: ClassesOption = None,
    normalisation: NormalisationOption = None,
    size: GraphSizeOption = None,
    min_score: ThresholdOption = None,
    licence: LicenceOption = None,
) -> None:
    """Makes a model's folder from another library's ONNX export."""
    from skyspot_model import import_onnx

    if not is_name(name := out.resolve().name):
        raise InputError(f"The folder names the model, and a name is {NAME_RULE}.")
    found = files_under(calibrate) if calibrate else ()
    images = [path for path in found if path.suffix.lower() in IMAGE_SUFFIXES]
    if calibrate and not images:
        raise InputError(f"There are no images under {calibrate}. Give a folder of photos.")
    options = ImportOptions(
        classes=class_names(classes),
        normalisation=normalisation,
        size=size,
        min_score=min_score,
        licence=licence,
    )
    _print_import(import_onnx(file, out, name, options, images))
    messages.print(f"Serve it with `skyspot serve --model {out}`.")


def class_names(given: str | None) -> str | None:
    """Those of `--classes`, which may name a file of them."""
    if given and os.path.isfile(given):  # a list of names may be too long for a Path
        return Path(given).read_text("utf-8-sig", errors="replace")
    return given


def _print_import(model: Model) -> None:
    card = model.card
    assert card.graph
    precision = "floating point. --calibrate gives INT8"
    if int8 := card.training.get("int8"):
        agreement = f"agrees on {int8['agreement']:.0%} of {int8['objects']} objects"
        precision = f"INT8, which {agreement}"
        if not model.is_calibrated:
            precision = f"floating point. INT8 {agreement}, which is too few"
    facts = {
        "Classes": ", ".join(card.classes),
        "Groups": "; ".join(f"{name} ({', '.join(each)})" for name, each in card.groups.items()),
        "Tiles": "{}x{}".format(*card.graph.tile_wh),
        "Pixels": f"mean {card.graph.mean}, standard deviation {card.graph.std}",
        "Threshold": card.min_score,
        "On a CPU": precision,
        "Licence": card.licence,
    }
    for name, fact in facts.items():
        messages.print(f"{name}: {fact or 'none'}")
    output.print(card.reference)


@app.command(rich_help_panel="Models")
def export(
    model: ModelOption = DEFAULT_MODEL,
    out: Annotated[Path | None, typer.Option(help="NAME.onnx by default.")] = None,
) -> None:
    """Writes a model as ONNX, after checking that it agrees with PyTorch."""
    from skyspot_model import export_onnx

    found = find_model(model)
    path = out or Path(Path(f"{found.card.name}.onnx").name)
    for file, errors in export_onnx(found, path).items():
        messages.print(f"Wrote {file}. Its scores are within {errors['scores']:.1g} of PyTorch's.")


@app.command("explain", rich_help_panel="Models")
def explain_photo(
    photo: Path,
    model: ModelOption = DEFAULT_MODEL,
    classes: Annotated[str, typer.Option(help="Explain only these, with commas.")] = "",
    out: Annotated[Path | None, typer.Option(help="PHOTO-explained.jpg by default.")] = None,
) -> None:
    """Draws a Grad-CAM heat map of what the detections rest on."""
    from skyspot_model import encode_jpeg, explain, read_image

    heat_map = explain(
        find_model(model), read_image(photo), tuple(filter(None, classes.split(",")))
    )
    path = out or Path(f"{photo.stem}-explained.jpg")
    path.write_bytes(encode_jpeg(heat_map))
    messages.print(f"Wrote {path}.")
