"""Pre-labels for a labelling tool, as COCO JSON or YOLO text. Photos only."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import orjson
import yaml

from skyspot.pipeline.result import Detection, FrameResult
from skyspot.surveys.files import as_unicode, replacing, with_ending, write_chunks
from skyspot.surveys.journal import Entry, Journal
from skyspot.surveys.run import is_video
from skyspot.system.text import one_line
from skyspot_model import ModelCard


def write_coco(journal: Journal, card: ModelCard) -> None:
    categories = [
        {"id": number, "name": name, "supercategory": group or ""}
        for number, (name, group) in enumerate(zip(card.classes, card.class_groups, strict=True), 1)
    ]
    images = [
        {
            "id": image_id,
            "file_name": as_unicode(name),
            "width": result.size_wh[0],
            "height": result.size_wh[1],
        }
        for image_id, (name, _, result) in enumerate(photos_in(journal), 1)
    ]
    ids = itertools.count(1)
    info = {"description": f"Pre-labels by {card.reference}"}
    head = {"info": info, "licenses": [], "categories": categories, "images": images}
    with replacing(journal.folder / "coco.json") as draft, draft.open("wb") as file:
        file.write(orjson.dumps(head)[:-1] + b',"annotations":[')
        for image_id, (_, _, result) in enumerate(photos_in(journal), 1):
            for detection in result:
                x1, y1, x2, y2 = detection.xyxy
                annotation = {
                    "id": (annotation_id := next(ids)),
                    "image_id": image_id,
                    "category_id": detection.class_id + 1,
                    "bbox": [x1, y1, round(x2 - x1, 1), round(y2 - y1, 1)],
                    "area": round((x2 - x1) * (y2 - y1), 1),
                    "segmentation": [],
                    "iscrowd": 0,
                    "score": detection.score,
                }
                file.write(b"," * (annotation_id > 1) + b"\n" + orjson.dumps(annotation))
        file.write(b"\n]}\n")


def write_yolo(journal: Journal, card: ModelCard) -> None:
    names = list(map(one_line, card.classes))
    write_chunks(journal.folder / "classes.txt", (f"{name}\n".encode() for name in names))
    if not (config := journal.folder / "data.yaml").exists():  # it is there to be edited
        content = {"train": "images", "val": "images", "nc": len(names), "names": names}
        write_chunks(config, [yaml.safe_dump(content, sort_keys=False).encode()])
    written: set[Path] = set()
    for name, entry, result in photos_in(journal):
        path = journal.folder / "labels" / with_ending(name.with_suffix(""), ".txt")
        if path in written:  # a.jpg and a.png
            path = journal.folder / "labels" / with_ending(name, ".txt")
        written.add(path)
        if path.exists() and entry.path not in journal.added:  # it may have been corrected since
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        write_chunks(path, (_yolo_line(each, result.size_wh).encode() for each in result))


def _yolo_line(detection: Detection, size_wh: tuple[int, int]) -> str:
    (x1, y1, x2, y2), (width, height) = detection.xyxy, size_wh
    shares = (x1 + x2) / 2 / width, (y1 + y2) / 2 / height, (x2 - x1) / width, (y2 - y1) / height
    return f"{detection.class_id} {' '.join(f'{share:.6f}' for share in shares)}\n"


def photos_in(journal: Journal) -> Iterator[tuple[Path, Entry, FrameResult]]:
    for name, entry in journal.by_short_name().items():
        if not is_video(entry.path):
            yield from ((name, entry, row.result) for row in journal.rows(entry))
