"""Labels reach their own image and class, however names repeat."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.model.datasets.exports import (
    ROW,
    boxes_of,
    coco,
    names_of,
    places,
    read,
    voc,
    write,
    yolo_rows,
)

from skyspot_model.datasets.tree import files_under
from skyspot_model.errors import DatasetError

CAR, BUS = [("car", 10, 20, 30, 40)], [("bus", 50, 10, 90, 30)]
LAYOUTS = [
    ("{0}/{1}.jpg", "{0}/{1}.txt"),
    ("images/{0}/{1}.jpg", "labels/{0}/{1}.txt"),
    ("{0}/images/{1}.jpg", "{0}/labels/{1}.txt"),
    ("{0}_images/{1}.jpg", "{0}_labels/{1}.txt"),
    ("frames/{0}/{1}.jpg", "boxes/{0}/{1}.txt"),
    ("{0}/frames/{1}.jpg", "{0}/boxes/{1}.txt"),
]


def everything(folder, files):
    dataset = read(folder, files, for_scoring=True)
    boxes = [boxes_of(dataset, sample) for sample in dataset.validation]
    return dict(zip(names_of(dataset.validation, folder), boxes, strict=True)), dataset


@given(
    st.sampled_from(LAYOUTS),
    st.dictionaries(
        st.tuples(st.sampled_from(["north", "south", "east"]), st.sampled_from("123")),
        st.sampled_from(["both", "image", "label"]),
    ),
)
def test_no_label_settles_for_a_namesake_in_another_flight(layout, present):
    present |= {(flight, flight): "both" for flight in ("north", "south", "east")}
    files, expected, orphans = {"classes.txt": "car\nbus"}, {}, set()
    for index, (key, kind) in enumerate(present.items()):
        image, label = (pattern.format(*key) for pattern in layout)
        boxes = [("car", index, 0, 50, 20)] if kind != "image" else []
        if kind != "label":
            files[image], expected[image] = None, boxes
        else:
            orphans.add(label)
        if boxes:
            files[label] = yolo_rows(boxes)
    with tempfile.TemporaryDirectory() as folder:
        found, dataset = everything(Path(folder), files)
    assert found == expected
    assert set(places(dataset, "image is missing")) == orphans


def test_validation_labels_without_their_images_do_not_label_training_images(tmp_path):
    files = {"classes.txt": "car", "train/images/1.jpg": None, "train/images/2.jpg": None}
    files |= {"train/labels/2.txt": ROW, "valid/labels/1.txt": ROW}
    found, dataset = everything(tmp_path, files)
    assert found["train/images/1.jpg"] == []
    assert places(dataset, "image is missing") == ["valid/labels/1.txt"]


def test_the_labels_that_name_an_image_most_closely_keep_it(tmp_path):
    labels = coco({"gone/1.jpg": BUS, "here/1.jpg": CAR})
    found, dataset = everything(tmp_path, {"x.json": labels, "here/1.jpg": None})
    assert found == {"here/1.jpg": CAR}
    assert places(dataset, "second sets") == ["x.json: here/1.jpg"]


def test_voc_trusts_the_name_of_the_file_before_the_name_inside(tmp_path):
    files = {"0.xml": voc("b.jpg", BUS), "b.xml": voc("old.jpg", CAR), "c.xml": voc("d.jpg", BUS)}
    found, _ = everything(tmp_path, files | {"b.jpg": None, "d.jpg": None})
    assert found == {"b.jpg": CAR, "d.jpg": BUS}


@pytest.mark.parametrize("images", [("north/1.jpg", "south/1.jpg"), ("1.jpg", "1.png")])
def test_a_label_that_fits_two_images_is_an_error(tmp_path, images):
    with pytest.raises(DatasetError, match=f"labels/1.txt could mean {images[0]} or {images[1]}"):
        read(tmp_path, {"classes.txt": "car", "labels/1.txt": ROW} | dict.fromkeys(images))


def test_accents_match_however_they_are_stored(tmp_path):
    found, _ = everything(
        tmp_path, {"x.json": coco({"caf\u00e9.jpg": CAR}), "cafe\u0301.jpg": None}
    )
    assert list(found.values()) == [CAR]


def test_exports_zipped_together_each_keep_their_own_numbering(tmp_path):
    files = {}
    for task, names in (("one", "car\nbus"), ("two", "bus\ncar")):
        files |= {f"{task}/obj.names": names, f"{task}/1.jpg": None, f"{task}/1.txt": ROW}
    found, _ = everything(tmp_path, files)
    assert [boxes[0][0] for boxes in found.values()] == ["car", "bus"]


def test_a_folder_without_any_labels_is_not_taken_for_empty_scenes(tmp_path):
    files = {"classes.txt": "car", "done/1.jpg": None, "done/1.txt": ROW, "later/1.jpg": None}
    found, dataset = everything(tmp_path, files)
    assert list(found) == ["done/1.jpg"]
    assert places(dataset, "no labels mention") == ["later/1.jpg"]


def test_linked_folders_are_followed_but_not_round_in_circles(tmp_path):
    write(tmp_path, {"set/a.txt": "", "elsewhere/b.txt": ""})
    (tmp_path / "set/val").symlink_to("../elsewhere")
    (tmp_path / "elsewhere/back").symlink_to("../set")
    assert [file.name for file in files_under(tmp_path / "set")] == ["a.txt", "b.txt"]
