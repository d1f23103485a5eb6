"""One small truth, laid out as each labelling tool lays it out. An export maps paths to content."""

import io
import json
import zlib

import numpy as np
from PIL import Image

from skyspot_model.datasets.reading import read_dataset

CLASSES = ("car", "bus")
TRUTH = {
    "train": {
        "a": [("car", 10, 20, 30, 40), ("bus", 50, 10, 90, 30)],
        "b": [("bus", 0, 0, 20, 10)],
        "c": [],
    },
    "val": {"d": [("car", 60, 30, 80, 50), ("bus", 10, 10, 20, 20)]},
}
IMAGES = [(split, name, boxes) for split in TRUTH for name, boxes in TRUTH[split].items()]
ROW = "0 0.5 0.5 0.2 0.2\n"


def photo(seed, size_wh=(100, 50), orientation=1, kind="JPEG"):
    rng = np.random.default_rng(zlib.crc32(str(seed).encode()))
    image = Image.fromarray(rng.integers(0, 255, (size_wh[1], size_wh[0], 3), np.uint8))
    exif, encoded = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    extra = {"save_all": True, "append_images": [image]} if kind == "MPO" else {}
    image.save(encoded, kind, exif=exif, **extra)
    return encoded.getvalue()


def write(folder, files):
    """None stands for a picture that is like no other."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        content = photo(name) if content is None else content
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read(folder, files, **options):
    return read_dataset(write(folder, files), **options)


def boxes_of(dataset, sample):
    rows = zip(sample.labels.class_id, sample.labels.xyxy.round().astype(int).tolist(), strict=True)
    return [(dataset.classes[class_id], *xyxy) for class_id, xyxy in rows]


def names_of(samples, folder):
    return [sample.image_path.relative_to(folder).as_posix() for sample in samples]


def places(dataset, problem):
    return [at for kind, found in dataset.problems.items() if problem in kind for at in found]


def yolo_rows(boxes, classes=CLASSES, end=""):
    return "".join(
        f"{classes.index(name)} {(x1 + x2) / 200} {(y1 + y2) / 100} "
        f"{(x2 - x1) / 100} {(y2 - y1) / 50}{end}\n"
        for name, x1, y1, x2, y2 in boxes
    )


def coco(images, categories=None, as_id=int, **more):
    categories = categories or [{"id": 3, "name": "car"}, {"id": 17, "name": "bus"}]
    ids = {category["name"]: category["id"] for category in categories}
    annotations = [
        {"image_id": as_id(i), "category_id": as_id(ids[c]), "bbox": [x, y, x2 - x, y2 - y]}
        for i, boxes in enumerate(images.values())
        for c, x, y, x2, y2 in boxes
    ]
    entries = [{"id": i, "file_name": n, "width": 100, "height": 50} for i, n in enumerate(images)]
    content = {"images": entries, "categories": categories, "annotations": annotations} | more
    return json.dumps(content, indent=1)


def voc(filename, boxes, size_wh=(100, 50), extra=""):
    things = "".join(
        f"<object><name>{name}</name><bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin>"
        f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox>{extra}</object>\n"
        for name, x1, y1, x2, y2 in boxes
    )
    size = "<size><width>{}</width><height>{}</height></size>".format(*size_wh)
    return f"<annotation>\n<filename>{filename}</filename>\n{size}\n{things}</annotation>\n"


def cvat_darknet():
    files = {"obj.names": "car\nbus\n", "obj.data": "classes = 2\nnames = data/obj.names\n"}
    for split, name, boxes in IMAGES:
        subset = {"val": "Validation", "train": "Train"}[split]
        stem = f"obj_{subset}_data/{name}"
        files |= {f"{stem}.jpg": None, f"{stem}.txt": yolo_rows(boxes)}
        files[f"{subset}.txt"] = files.get(f"{subset}.txt", "") + f"data/{stem}.jpg\n"
    return files


def cvat_yaml_without_val():
    files = {"data.yaml": "names:\n  0: car\n  1: bus\npath: .\ntrain: train.txt\n"}
    for _, name, boxes in IMAGES:
        files[f"images/train/{name}.jpg"] = None
        if boxes:
            files[f"labels/train/{name}.txt"] = yolo_rows(boxes, end=" 42")  # a track's id
    return files | {"train.txt": "".join(f"data/images/train/{n}.jpg\n" for _, n, _ in IMAGES)}


def cvat_coco():
    files = {f"images/{split}/{name}.jpg": None for split, name, _ in IMAGES}
    for split, images in TRUTH.items():
        named = {f"{name}.jpg": boxes for name, boxes in images.items()}
        files[f"annotations/instances_{split}.json"] = coco(named)
    return files


def cvat_voc():
    files = {f"ImageSets/Main/{split}.txt": "\n".join(TRUTH[split]) for split in TRUTH}
    files |= {"labelmap.txt": "# label:color_rgb:parts:actions\ncar:1,2,3::\n"}
    for _, name, boxes in IMAGES:
        files[f"Annotations/{name}.xml"] = voc(f"{name}.jpg", boxes)
        files |= {f"JPEGImages/{name}.jpg": None, f"SegmentationClass/{name}.png": None}
    return files


def roboflow_yolo():
    files = {
        "data.yaml": "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n\n"
        "nc: 2\nnames: ['car', 'bus']\n\nroboflow:\n  license: CC BY 4.0\n",
        "README.roboflow.txt": "The dataset includes 4 images.\n",
    }
    for split, name, boxes in IMAGES:
        folder, stem = split.replace("val", "valid"), f"{name}_jpg.rf.0a1b"
        files[f"{folder}/images/{stem}.jpg"] = None
        files[f"{folder}/labels/{stem}.txt"] = yolo_rows(boxes)
    return files


def roboflow_darknet():
    files = {}
    for split, name, boxes in IMAGES:
        folder = split.replace("val", "valid")
        files |= {f"{folder}/{name}.jpg": None, f"{folder}/{name}.txt": yolo_rows(boxes)}
        files[f"{folder}/_darknet.labels"] = "car\nbus"
    return files


def roboflow_coco():
    categories = [{"id": 0, "name": "traffic", "supercategory": "none"}] + [
        {"id": i, "name": name, "supercategory": "traffic"} for i, name in enumerate(CLASSES, 1)
    ]
    files = {}
    for split, images in TRUTH.items():
        folder = split.replace("val", "valid")
        named = {f"{name}_jpg.rf.0a1b.jpg": boxes for name, boxes in images.items()}
        files |= {f"{folder}/{name}": None for name in named}
        files[f"{folder}/_annotations.coco.json"] = coco(named, categories)
    return files


def label_studio_coco():
    urls = ("/data/upload/7/{}", "/data/local-files/?d=north%5C{}", "/data/local-files/?d={}")
    named = {
        urls[index % 3].format(f"{name}%20x.jpg"): boxes
        for index, (_, name, boxes) in enumerate(IMAGES)
    }
    files = {f"images/{name} x.jpg": None for _, name, _ in IMAGES}
    return files | {"result.json": coco(named, as_id=str)}


def label_studio_yolo():
    files = {"classes.txt": "car\nbus\n", "notes.json": '{"categories": [], "info": {}}'}
    for index, (_, name, boxes) in enumerate(IMAGES):
        stem = f"{9 - index}f3a9c01-{name}"
        files |= {f"images/{stem}.jpg": None, f"labels/{stem}.txt": yolo_rows(boxes)}
    return files


def visdrone():
    files = {}
    for split, name, boxes in IMAGES:
        files[f"VisDrone2019-DET-{split}/images/{name}.jpg"] = None
        files[f"VisDrone2019-DET-{split}/annotations/{name}.txt"] = "".join(
            f"{x},{y},{x2 - x},{y2 - y},1,{4 if c == 'car' else 9},0,0\n"
            for c, x, y, x2, y2 in boxes
        )
    return files


EXPORTS = [
    cvat_darknet,
    cvat_yaml_without_val,
    cvat_coco,
    cvat_voc,
    roboflow_yolo,
    roboflow_darknet,
    roboflow_coco,
    label_studio_coco,
    label_studio_yolo,
    visdrone,
]
