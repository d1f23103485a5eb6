"""Pre-labels for Label Studio: its tasks with predictions, and the labelling interface for them."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

import orjson

from skyspot.pipeline.result import FrameResult
from skyspot.surveys.files import write_chunks
from skyspot.surveys.journal import Journal
from skyspot.surveys.labels import photos_in
from skyspot.system.text import one_line
from skyspot_model import ModelCard

# The names in Label Studio's own template for bounding boxes.
_IMAGE, _LABEL = "image", "label"


def write_label_studio(journal: Journal, card: ModelCard) -> None:
    def chunks() -> Iterator[bytes]:
        yield b"["
        for index, (name, entry, result) in enumerate(photos_in(journal)):
            # Label Studio serves a folder of local files from that folder's parent.
            path = Path(*entry.path.parts[-len(name.parts) - 1 :])
            yield b"," * (index > 0) + b"\n" + orjson.dumps(_task(path, result, card))
        yield b"\n]\n"

    write_chunks(journal.folder / "label-studio.json", chunks())
    write_chunks(journal.folder / "label-studio.xml", [_interface(card)])


def _task(path: Path, result: FrameResult, card: ModelCard) -> dict[str, object]:
    width, height = result.size_wh
    regions = []
    for number, detection in enumerate(result):
        x1, y1, x2, y2 = detection.xyxy
        shares = x1 / width, y1 / height, (x2 - x1) / width, (y2 - y1) / height
        box = dict(zip(("x", "y", "width", "height"), (100 * s for s in shares), strict=True))
        label = one_line(card.classes[detection.class_id])
        regions.append(
            {
                "id": f"box{number}",
                "type": "rectanglelabels",
                "from_name": _LABEL,
                "to_name": _IMAGE,
                "original_width": width,
                "original_height": height,
                "image_rotation": 0,
                "value": box | {"rotation": 0, "rectanglelabels": [label]},
                "score": detection.score,
            }
        )
    scores = [detection.score for detection in result]
    mean_score = sum(scores) / max(1, len(scores))
    return {
        "data": {_IMAGE: f"/data/local-files/?d={quote(os.fsencode(path))}"},
        "predictions": [{"model_version": card.reference, "score": mean_score, "result": regions}],
    }


def _interface(card: ModelCard) -> bytes:
    view = ElementTree.Element("View")
    ElementTree.SubElement(view, "Image", name=_IMAGE, value=f"${_IMAGE}", zoomControl="true")
    labels = ElementTree.SubElement(view, "RectangleLabels", name=_LABEL, toName=_IMAGE)
    for name in card.classes:
        ElementTree.SubElement(labels, "Label", value=one_line(name))
    ElementTree.indent(view)
    return f"{ElementTree.tostring(view, 'unicode')}\n".encode()
