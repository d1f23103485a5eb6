"""From an ONNX file to a model's folder, and the check of such a folder from elsewhere."""

import math
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import CARD_FILE, Model
from skyspot_model.artifacts.settings import (
    FusionSettings,
    GraphSettings,
    PostprocessSettings,
    ScaleSettings,
)
from skyspot_model.errors import ModelError
from skyspot_model.importing.calibration import calibrate
from skyspot_model.importing.class_names import UNUSED, slot_names
from skyspot_model.importing.families import family_of
from skyspot_model.importing.onnx_file import read_onnx_file
from skyspot_model.importing.options import NORMALISATIONS, ImportOptions
from skyspot_model.importing.trial import blank_outputs, input_shapes
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.runtimes import Precision
from skyspot_model.inference.runtimes.graph_io import decoded
from skyspot_model.system.files import write_atomically
from skyspot_model.training.defaults import with_todays_defaults


def import_onnx(
    path: Path,
    folder: Path,
    name: str,
    options: ImportOptions | None = None,
    calibration_images: Sequence[Path] = (),
) -> Model:
    """Nothing is left in `folder` unless the whole import succeeds."""
    if any(folder.glob("[!.]*")):
        raise ModelError(f"{folder} is not empty. Import into a new folder.")
    card = _card_of(path, name, options or ImportOptions())
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".import-", dir=folder) as drafts:
        draft = Model(Path(drafts), card)
        shutil.copyfile(path, draft.weights_file)
        training = {"int8": calibrate(draft, calibration_images)} if calibration_images else {}
        model = Model(folder, replace(card, version=draft.weights_version(), training=training))
        for file in draft.files():
            file.rename(folder / file.name)
    write_atomically(folder / CARD_FILE, model.card.to_json().encode())
    return model


def check_imported(model: Model) -> None:
    """Runs each of its graphs as a worker would, once the ONNX file has proved self-contained."""
    read_onnx_file(model.weights_file)
    precisions: list[Precision] = ["float", "auto"] if model.is_calibrated else ["float"]
    for precision in precisions:
        with closing(Detector.open(model, device="cpu", precision=precision)) as detector:
            detector.warm_up()


def _card_of(path: Path, name: str, options: ImportOptions) -> ModelCard:
    file = read_onnx_file(path)
    family = family_of(file)
    hints = family.hints(file)
    shapes = input_shapes(file, options.size_wh, hints.size_wh)
    blank = blank_outputs(file, shapes)
    conventions = family.conventions(file, blank)

    names = slot_names(options.classes, hints.names, conventions.slot_count)
    normalisation = None if options.normalisation else hints.normalisation
    if not normalisation:
        if not (known := options.normalisation or conventions.normalisation):
            raise ModelError(
                "The file does not say how pixels are normalised. Put its preprocessor_config.json "
                "beside it, or give the option `normalisation`: 0-1 for RT-DETR and D-FINE, and "
                "imagenet for most others."
            )
        normalisation = NORMALISATIONS[known]
    try:
        graph = GraphSettings(
            inputs=shapes,
            mean=normalisation[0],
            std=normalisation[1],
            outputs=conventions.outputs,
            layout=conventions.layout,
            box_format=conventions.box_format,
            activation=conventions.activation,
            slot_count=len(names),
            class_slots=tuple(slot for slot, each in enumerate(names) if each != UNUSED),
            antialias=conventions.antialias,
            nms_iou=conventions.nms_iou,
        )
    except ValueError as error:
        raise file.not_understood(str(error)) from error
    decoded(blank, graph, [0.0])

    min_score = options.min_score or conventions.min_score
    scales = _scales(graph.tile_wh, conventions.stretches)
    card = ModelCard(
        name=name,
        network=conventions.network,
        graph=graph,
        classes=tuple(names[slot] for slot in graph.class_slots),
        long_side_px=max(graph.tile_wh),
        min_score=min_score,
        scales=scales,
        fusion=_fusion(scales, graph),
        postprocess=PostprocessSettings(
            class_support=0, second_class_cap=min(min_score, PostprocessSettings.second_class_cap)
        ),
        licence=options.licence or file.metadata.get("license", "not stated")[:200],
    )
    return with_todays_defaults(card)


def _scales(tile_wh: tuple[int, int], stretches: bool) -> ScaleSettings:
    return ScaleSettings(
        tile_wh=tile_wh,
        stretches=stretches,
        max_tile_side_px=max(256, 32 * math.ceil(max(tile_wh) / 32)),
        tile_margin_px=min(ScaleSettings.tile_margin_px, 16 * max(1, min(tile_wh) // 96)),
        resize_tolerance=1,  # an image just over a tile's size would take four
    )


def _fusion(scales: ScaleSettings, graph: GraphSettings) -> FusionSettings:
    # Past two margins a seam may cut an object, so the view must weigh little by then.
    clear_to_px = max(FusionSettings.clear_from_px, 4 / 3 * scales.tile_margin_px)
    if graph.activation != "softmax":
        return FusionSettings(clear_to_px=clear_to_px)
    # The original DETR has one map, at stride 32: it sees only large objects, and boxes loosely.
    return FusionSettings(iou=0.6, clear_from_px=0.75 * clear_to_px, clear_to_px=clear_to_px)
