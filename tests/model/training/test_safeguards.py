"""What stops tuning from giving away or losing a class, and what reviews do to colour proposals."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from tests import street

from skyspot_model.artifacts.folder import Model, find_model
from skyspot_model.artifacts.tensors import load_network
from skyspot_model.boxes import as_boxes
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.datasets.samples import Labels
from skyspot_model.detections import Detections
from skyspot_model.imaging.crops import refiner_crops
from skyspot_model.inference.options import Prediction
from skyspot_model.nets.network import Predictor
from skyspot_model.nets.refiner import RefinerPredictor
from skyspot_model.system.openvino_import import ov
from skyspot_model.training import colour_bias
from skyspot_model.training.forgetting import retained
from skyspot_model.training.inheritance import Inheritance
from skyspot_model.training.inversion import Inverted
from skyspot_model.training.reassembly import _carry_over
from skyspot_model.training.renames import heirs_of

DEFAULT = find_model("skyspot-n")
VISIBLE = replace(DEFAULT, card=replace(DEFAULT.card, verifier=None, thermal=None, scout=None))
WALKERS = as_boxes([xyxy for label, xyxy in street.truth() if label == "pedestrian"])


@pytest.mark.parametrize(
    ("named", "seen", "group", "expected"),
    [
        ({}, 0, None, ([], False)),
        ({"automobile": [0.84] * 9}, 10, "vehicle", (["automobile"], True)),
        ({"taxi": [0.84] * 9}, 90, "vehicle", ([], False)),
        ({"rock": [0.55] * 40}, 40, "vehicle", (["rock"], False)),
        ({"rock": [0.8] * 6}, 6, "person", (["rock"], False)),
        ({"walker": [0.75] * 20}, 21, "person", (["walker"], True)),
        ({"person": [0.55], "rock": [0.55]}, 3, "person", (["person"], True)),
    ],
)
def test_only_strong_evidence_renames(named, seen, group, expected):
    assert heirs_of(named, seen, group) == expected


def test_a_class_that_is_also_found_where_the_new_one_is_not_is_kept(street_dataset):
    dataset = replace(read_dataset(street_dataset), classes=("pedestrian", "an auto"))
    labelled = dataset.train[0]

    def inheritance(*samples):
        chosen = replace(dataset, train=samples)
        return Inheritance.of(VISIBLE, chosen, None, as_thermal=False, device="cpu")

    [warning] = inheritance(labelled).warnings
    assert "replaces the base's car" in warning and "--replace 'an auto='" in warning
    doubted = inheritance(labelled, replace(labelled, labels=Labels.empty()))
    assert "car" in doubted.kept and "--replace 'an auto=car'" in doubted.warnings[0]


def test_a_class_that_replaces_two_scores_the_better_in_the_network_that_is_not_tuned(tmp_path):
    def carried(source, old, new, folder):
        classes = (new, *(name for name in source.card.classes if name not in old))
        card = replace(source.card, classes=classes, groups={}, extra_outputs=())
        card = replace(card, training={"replaces": {new: old}})
        folder.mkdir()
        return Model(folder, _carry_over(source, Model(folder, card), card))

    once = carried(VISIBLE, ["pedestrian", "people"], "person", tmp_path / "once")
    twice = carried(once, ["person", "bicycle"], "soft", tmp_path / "twice")
    assert type(twice.card).from_json(twice.card.to_json()) == twice.card
    pixels = street.pixels()[None, 128:256, :256].copy()
    crops = (
        refiner_crops([street.pixels()] * len(WALKERS), WALKERS),
        WALKERS[:, 2:] - WALKERS[:, :2],
    )

    def scores(model):
        network = load_network(model)
        yield Predictor(network)(torch.from_numpy(pixels))[1].numpy()
        yield RefinerPredictor(network.refiner)(*map(torch.from_numpy, crops))[1].numpy()
        with_floats = {"INFERENCE_PRECISION_HINT": "f32"}
        yield ov.compile_model(model.graph_files["refiner"], "CPU", with_floats)(list(crops))[1]

    for old, new in zip(scores(VISIBLE), scores(twice), strict=True):
        np.testing.assert_allclose(new[..., 0], old[..., :3].max(-1), atol=1e-5)
        np.testing.assert_allclose(new[..., 1:], old[..., 3:], atol=1e-5)


def test_a_network_that_has_lost_its_people_is_told_by_the_bases_own_objects():
    xyxy, (left, top) = WALKERS[0], WALKERS[0, :2].astype(int) - 48
    sheet = torch.tensor(street.pixels()[None, top : top + 128, left : left + 128]).float()
    inverted = Inverted(sheet, torch.tensor(xyxy - [left, top] * 2).float()[None, None])
    base, network = load_network(VISIBLE), load_network(VISIBLE)
    assert retained(network, base, inverted, VISIBLE.card) == {"person": 100}
    network.head.predict.bias.data[4:6] -= 4
    assert retained(network, base, inverted, VISIBLE.card)["person"] < 50


@pytest.mark.parametrize(
    ("rejected", "accepted", "bias"),
    [
        ([], [], -2.8),
        ([0.35, 0.4], [], -3.292),
        ([0.35, 0.4], [0.39], -3.078),
        ([0.4], [0.31], -2.8),
        ([0.35, 0.99], [], -3.078),
    ],
)
def test_the_colour_bias_falls_no_further_than_helps(rejected, accepted, bias):
    assert colour_bias.lowered_bias(-2.8, 0.3, rejected, accepted) == bias


def test_only_a_rejected_colour_proposal_lowers_the_colour_bias(street_dataset, monkeypatch):
    class Fake:
        """It finds the first walker by colour alone, and the second in any case."""

        def __init__(self, model, device):
            self.found = slice(0 if model.card.colour_anomalies else 1, 2)

        def detect(self, image, options):
            found = Detections(WALKERS[:2], np.float32([0.35, 0.4]), np.zeros(2, int))
            return Prediction(
                detections=found[self.found],
                size_wh=street.SIZE_WH,
                spectrum="visible",
                truncated=False,
                timing_ms={},
            )

        def close(self):
            pass

    monkeypatch.setattr(colour_bias.Detector, "open", Fake)
    dataset = read_dataset(street_dataset)
    rejected = Labels(WALKERS[:2], np.zeros(2, int))
    sample = replace(dataset.train[0], labels=Labels.empty(), rejected=rejected)
    model = colour_bias.with_reviewed_colour_bias(DEFAULT, replace(dataset, train=[sample]))
    fall = DEFAULT.card.colour_anomalies.person_bias - model.card.colour_anomalies.person_bias
    assert fall == pytest.approx(0.278)
