from dataclasses import replace
from functools import partial
from shutil import copytree

import numpy as np
import pytest
from tests import street

from skyspot_model.artifacts.folder import Model, find_model
from skyspot_model.artifacts.tensors import save_card
from skyspot_model.datasets.mix import read_mix
from skyspot_model.errors import DatasetError
from skyspot_model.imaging.decoding import encode_jpeg
from skyspot_model.training import assembly, finishing
from skyspot_model.training.loop import Budget
from skyspot_model.training.pasted_people import with_people


def test_each_pasted_person_is_where_its_label_says():
    ground, cutout = np.zeros((400, 610, 3), np.uint8), np.full((96, 96, 4), 255, np.uint8)
    cutout[:, :36, 3] = cutout[:, 60:, 3] = 0
    picture = with_people(ground, [cutout], [20, 60], 200, np.random.default_rng(0))
    assert len(picture.labels.xyxy) == 6 and not ground.any()
    for left, top, right, bottom in picture.labels.xyxy.astype(int):
        assert picture.pixels[top:bottom, left:right].any()
        picture.pixels[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2] = 0
    assert not picture.pixels.any()


def test_a_model_gains_a_scout_only_from_labels_of_all_its_classes(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly, "calibrate", partial(finishing.calibrate, tile_count=2))
    street.write_dataset(tmp_path / "street", train=2, validation=1, size_wh=(1920, 1080))
    (tmp_path / "ground").mkdir()
    (tmp_path / "ground/0.jpg").write_bytes(encode_jpeg(np.full((600, 800, 3), 90, np.uint8), 90))
    (tmp_path / "mix.yaml").write_text(
        "classes: [pedestrian, car]\n"
        "sets: [{path: street}, {path: ground, background: true, absent: all}]"
    )
    mix, released = read_mix(tmp_path / "mix.yaml"), find_model("skyspot-n:6463acdf7b86")
    folder = tmp_path / "model"
    copytree(released.folder, folder, ignore=lambda _, names: {*names} - {"weights.safetensors"})
    with pytest.raises(DatasetError, match="every class"):
        assembly.add_scout(Model(folder, released.card), mix, Budget(epochs=0.2), seed=0)

    card = replace(released.card, classes=mix.classes, groups={"person": ("pedestrian",)})
    before = save_card(card, folder)
    after = assembly.add_scout(before, mix, Budget(epochs=0.2), seed=0)
    assert Model.open(folder) == after and after.card.version != before.card.version
    assert after.scout.is_calibrated and after.scout.card.classes == ("object",)
    assert set(after.files()) == set(folder.iterdir())
