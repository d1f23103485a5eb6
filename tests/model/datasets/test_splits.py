import itertools
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.model.datasets.exports import ROW, coco, names_of, photo, places, read, voc

from skyspot_model.boxes import as_boxes
from skyspot_model.datasets.hold_out import hold_out
from skyspot_model.datasets.samples import Labels, Sample
from skyspot_model.datasets.splits import split_named_in
from skyspot_model.errors import DatasetError

CAR = [("car", 10, 20, 30, 40)]


def yolo(*stems, config=""):
    files = {f"{stem}.jpg": None for stem in stems} | {f"{stem}.txt": ROW for stem in stems}
    return files | {"data.yaml": f"names: [car]\n{config}"}


def split(folder, files, **options):
    dataset = read(folder, files, **options)
    return [
        [name.removesuffix(".jpg") for name in names_of(samples, folder)]
        for samples in (dataset.train, dataset.validation)
    ]


def held_out(names, class_of=lambda name: 0):
    box = as_boxes([0, 0, 5, 5])
    samples = [
        Sample(Path(f"{n}.jpg"), (9, 9), Labels(box, np.array([class_of(n)]))) for n in names
    ]
    train, validation = hold_out(samples)
    assert train and validation and len(train) + len(validation) == len(names)
    return {str(sample.image_path).removesuffix(".jpg") for sample in validation}


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("images", None),
        ("val2017", "validation"),
        ("obj_Train_data", "train"),
        ("VisDrone2019-DET-test-dev/images", "test"),
        ("train_station", None),
        ("valley/trainval", None),
        ("val/freight_train", "validation"),
        ("train/test_field", "train"),
    ],
)
def test_names_of_splits(path, expected):
    assert split_named_in(tuple(path.split("/"))) == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (yolo("a/1", "b/1", config="train: b\nval: a"), [["b/1"], ["a/1"]]),
        (
            yolo("a/1", "b/x/1", "c/1", config="train: c\nval: [/mnt/set/a, ./b/]"),
            [["c/1"], ["a/1", "b/x/1"]],
        ),
        (yolo("a/1", "a/2", config="train: a\nval: a"), [["a/1"], ["a/2"]]),
        (yolo("a/1", "a/0/1", config="train: a\nval: a/0"), [["a/1"], ["a/0/1"]]),
        (
            yolo("1", "2", "3") | {"train.txt": "1.jpg\n2.jpg\n3.jpg", "val.txt": "1.jpg"},
            [["2", "3"], ["1"]],
        ),
        (yolo("1", "2", config="val: b.txt") | {"b.txt": "./1.jpg"}, [["2"], ["1"]]),
        (yolo("train/1", "test/1"), [["train/1"], ["test/1"]]),
        (yolo("train/1", "val/1", "test/1"), [["train/1"], ["val/1"]]),
        (yolo("train/1", "train/2") | {"test/1.jpg": None}, [["train/1"], ["train/2"]]),
        (yolo("test/1", "test/2"), [["test/1"], ["test/2"]]),
    ],
)
def test_the_split_is_the_one_that_was_meant(tmp_path, files, expected):
    assert split(tmp_path, files) == expected


def test_scoring_takes_the_validation_images_alone(tmp_path):
    assert split(tmp_path, yolo("val/1", "test/1"), for_scoring=True) == [[], ["val/1"]]


def test_voc_lists_tell_flights_with_the_same_names_apart(tmp_path):
    files = {"ImageSets/Main/train.txt": "south/1", "ImageSets/Main/val.txt": "north/1"}
    for stem in ("north/1", "south/1"):
        files |= {f"JPEGImages/{stem}.jpg": None, f"Annotations/{stem}.xml": voc("1.jpg", CAR)}
    assert split(tmp_path, files) == [["JPEGImages/south/1"], ["JPEGImages/north/1"]]


def test_an_image_in_two_coco_files_is_only_validated_on(tmp_path):
    files = {"train.json": coco({"1.jpg": CAR, "2.jpg": CAR}), "val.json": coco({"1.jpg": CAR})}
    assert split(tmp_path, files | {"1.jpg": None, "2.jpg": None}) == [["2"], ["1"]]


def test_a_copy_of_a_validation_image_is_not_trained_on(tmp_path):
    files = yolo("train/1", "train/2", "val/9") | {"train/1.jpg": photo(0), "val/9.jpg": photo(0)}
    assert split(tmp_path, files) == [["train/2"], ["val/9"]]


def test_a_split_without_labels_is_an_error(tmp_path):
    with pytest.raises(DatasetError, match="for the validation images, in valid/images"):
        read(tmp_path, yolo("train/1", "train/2") | {"valid/images/1.jpg": None})


def test_a_class_that_one_split_lacks_is_reported(tmp_path):
    files = yolo("train/1", "val/1") | {"data.yaml": "names: [car, bus]"}
    dataset = read(tmp_path, files | {"val/1.txt": "1" + ROW[1:]})
    assert places(dataset, "cannot be learnt") == ["bus"]
    assert places(dataset, "cannot be scored") == ["car"]


def test_classes_that_differ_only_in_case_are_reported(tmp_path):
    dataset = read(tmp_path, yolo("train/1", "val/1") | {"data.yaml": "names: [car, bus, Car]"})
    assert places(dataset, "only in case") == ["car", "Car"]


def test_the_hash_follows_content_and_not_layout(tmp_path):
    files = yolo("train/1", "val/1") | {"train/1.jpg": photo(1), "val/1.jpg": photo(2)}
    changes = [
        {},
        {"val/1.txt": ROW.replace("0.2", "0.3")},
        {"data.yaml": "names: [bus]"},
        {"train/1.jpg": photo(2), "val/1.jpg": photo(1)},
    ]
    hashes = [read(tmp_path / str(i), files | change).sha256 for i, change in enumerate(changes)]
    moved = {name.replace("1", "images/7"): content for name, content in files.items()}
    assert len(set(hashes)) == len(changes)
    assert read(tmp_path / "moved", moved).sha256 == hashes[0]


@given(
    st.lists(st.integers(20, 40), min_size=8, max_size=20),
    st.sampled_from(["flight{}/{}", "M{}_{:04}", "2024050{}-{}"]),
)
def test_whole_flights_are_held_out(lengths, pattern):
    flights = [{pattern.format(f, i) for i in range(n)} for f, n in enumerate(lengths)]
    held = held_out(sorted(set().union(*flights)))
    assert all(flight <= held or not flight & held for flight in flights)
    assert 0.08 <= len(held) / sum(lengths) <= 0.35


@given(st.integers(2, 700), st.sampled_from(["f_{i}", "{hash}-f_{i}", "f_{i}_jpg.rf.{hash}"]))
def test_one_flight_gives_a_few_long_runs_whatever_a_tool_adds_to_its_names(count, pattern):
    names = [
        [pattern.format(i=i, hash=f"a{zlib.crc32(b'%d %d' % (i, c)) >> 4:07x}") for c in range(2)]
        for i in range(count)
    ]
    held = held_out(sorted({name for copies in names for name in copies}))
    assert all((first in held) == (second in held) for first, second in names)
    is_held = [first in held for first, _ in names]
    assert sum(a != b for a, b in itertools.pairwise(is_held)) <= 9
    assert abs(sum(is_held) - 0.15 * count) <= 5


@pytest.mark.parametrize("rare_flight", range(6))
def test_the_only_flight_with_a_class_stays_in_training(rare_flight):
    names = [f"{flight}/{frame}" for flight in range(6) for frame in range(10)]
    held = held_out(names, lambda name: int(name[0] == str(rare_flight)))
    assert f"{rare_flight}/0" not in held
