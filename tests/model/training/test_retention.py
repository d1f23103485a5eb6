"""Tuning keeps what the base knew."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import torch
from tests import street

from skyspot_model.artifacts.folder import Model, find_model
from skyspot_model.artifacts.tensors import load_network, network_of, save_model
from skyspot_model.boxes import as_boxes
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.datasets.reviews import ReviewedBox, write_reviews
from skyspot_model.datasets.samples import Labels
from skyspot_model.errors import InputError
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.nets.catalog import build_network
from skyspot_model.nets.network import Targets
from skyspot_model.nets.refiner import Refiner
from skyspot_model.training.batches import stacked
from skyspot_model.training.defaults import with_todays_defaults
from skyspot_model.training.distillation import DistillingObjective
from skyspot_model.training.inheritance import Inheritance, inherit_from
from skyspot_model.training.loop import Budget
from skyspot_model.training.pictures import Picture
from skyspot_model.training.reassembly import with_other_parts
from skyspot_model.training.retention import HastenedNewClasses, sources_of, teacher_of
from skyspot_model.training.run import TrainingPlan, train

DEFAULT, RELEASED = find_model("skyspot-n"), find_model("skyspot-n:6463acdf7b86")
FIRST_CAR = street.truth()[0][1].tolist()


@pytest.fixture(scope="module")
def dataset(street_dataset):
    """Of `pedestrian` and `car`."""
    whole = read_dataset(street_dataset)
    return replace(whole, train=whole.train[:1])


def inheritance_of(dataset, replaces=None, base=RELEASED):
    return Inheritance.of(base, dataset, replaces, as_thermal=False, device="cpu")


def test_a_class_that_is_named_and_not_labelled_is_kept_and_left_out_of_the_loss(dataset):
    dataset = dataset.with_classes(["car", "bus"])
    inheritance = inheritance_of(dataset)
    assert inheritance.classes[:2] == ("car", "bus")
    assert sorted(inheritance.classes) == sorted(RELEASED.card.classes)
    assert inheritance.kept == inheritance.classes[1:]
    [source] = sources_of(dataset.with_classes(inheritance.classes), inheritance)
    assert source.is_labelled.tolist() == [True] + [False] * 9


def test_a_renamed_class_is_found_by_its_boxes_and_takes_its_group_and_lengths(dataset):
    inheritance = inheritance_of(replace(dataset, classes=("pedestrian", "Auto")))
    assert inheritance.replaces == {"Auto": ["car"]} and "car" not in inheritance.classes
    bare = replace(RELEASED.card, classes=inheritance.classes)
    card = replace(inheritance, base=DEFAULT.card).applied_to(bare)
    assert "Auto" in card.groups["vehicle"]
    assert card.lengths_m["Auto"] == DEFAULT.card.lengths_m["car"]


@pytest.mark.parametrize(
    "replaces", [{"boat": ["car"]}, {"car": ["ship"]}, {"car": ["pedestrian"]}]
)
def test_a_rename_that_cannot_be_is_refused(dataset, replaces):
    with pytest.raises(InputError):
        inheritance_of(dataset, replaces)


def test_a_kept_class_that_drifts_is_pulled_back_and_a_labelled_one_is_free(dataset):
    inheritance = inheritance_of(dataset)
    card, network = RELEASED.card, load_network(RELEASED)
    teacher = teacher_of(network, card, dataset, inheritance, steps=1)
    car, van = card.classes.index("car"), card.classes.index("van")
    teacher.is_known[car] = False  # which takes it out of the rehearsal too
    objective = DistillingObjective(network, torch.float32, np.random.default_rng(0), teacher)
    picture = Picture(street.pixels()[32:160, 64:192].copy(), Labels.empty())
    batch = stacked([picture], np.arange(10)[None] == car)

    def kept_loss():
        targets = Targets(**{name: tensor for name, tensor in batch.items() if name != "pixels"})
        return objective(batch["pixels"], targets)["kept"].item()

    with torch.no_grad():
        for layer in (network.head.predict, network.refiner.predict):
            layer.bias[4 + car] += 2
        assert kept_loss() == pytest.approx(0, abs=0.01)
        for layer in (network.head.predict, network.refiner.predict):
            layer.bias[4 + van] += 2
            assert kept_loss() > 0.1
            layer.bias[4 + van] -= 2


def test_only_a_new_classs_outputs_are_hastened():
    network = build_network("skyspot-n", 2, {"channels": (8, 8, 8, 8)})
    network.refiner = Refiner(2)
    optimisation = HastenedNewClasses(is_new=np.array([True, False]))
    _, adam = optimisation.optimisers(network, 1, torch.float32)
    biases = network.head.predict.bias, network.refiner.predict.bias
    before = [bias.detach().clone() for bias in biases]
    for bias in biases:
        bias.grad = -torch.ones(6)
    adam.step()
    for bias, old in zip(biases, before, strict=True):
        *boxes, new, known = (bias - old).tolist()
        assert new > 10 * known > 0 and boxes == pytest.approx([known] * 4, rel=0.01)


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    folder, boxes = tmp_path_factory.mktemp("reviews"), [ReviewedBox("car", False, FIRST_CAR)]
    for number, name in enumerate(("a.jpg", "b.jpg")):
        (folder / name).write_bytes(street.jpeg() + bytes(number))
    write_reviews(folder, RELEASED.card.classes, dict.fromkeys(("a.jpg", "b.jpg"), boxes))
    return read_dataset(folder)


def test_a_rejection_teaches_its_group_an_acceptance_its_class_and_other_ground_nothing(reviews):
    card, network = with_todays_defaults(RELEASED.card), load_network(RELEASED)
    inheritance = inheritance_of(reviews)
    teacher = teacher_of(network, card, reviews, inheritance, steps=0)
    objective = DistillingObjective(network, torch.float32, np.random.default_rng(0), teacher)
    [source] = sources_of(reviews, inheritance)

    def pushed(labels):
        """By class, which way the first pass's and the refiner's scores are moved."""
        batch = stacked([Picture(street.pixels()[:128, :192], labels)], source.is_labelled[None])
        loss = objective(batch.pop("pixels"), Targets(**batch))["reviews"]
        biases = network.head.predict.bias, network.refiner.predict.bias
        first, second = (-each[4:].sign() for each in torch.autograd.grad(loss, biases))
        assert torch.equal(first, second)
        return {name: way for name, way in zip(card.classes, first.tolist(), strict=True) if way}

    assert pushed(source.samples[0].labels) == dict.fromkeys(card.groups["vehicle"], -1)
    assert pushed(Labels(as_boxes(FIRST_CAR), np.array([card.classes.index("van")]))) == {"van": 1}
    assert pushed(Labels.empty()) == {}


def test_rejections_alone_train_a_base_and_nothing_else(reviews, tmp_path):
    plan = TrainingPlan(name="x", start=RELEASED, batch_size=2, budget=Budget(epochs=0.05))
    with pytest.raises(InputError, match="need a base"):
        train(replace(plan, keep_classes=False), reviews, tmp_path)
    model = train(plan, reviews, tmp_path)
    assert model.card.classes == RELEASED.card.classes and "retained" in model.card.training
    new, old = (load_network(each).refiner for each in (model, RELEASED))
    assert not torch.equal(new.predict.bias, old.predict.bias)
    assert torch.allclose(new.blend.norm.running_mean, old.blend.norm.running_mean)


def test_the_network_that_was_not_tuned_answers_as_before_under_the_new_classes(tmp_path):
    old = DEFAULT.card.classes
    classes = ("deer", "Auto", *(name for name in old if name != "car"))
    inheritance = Inheritance(
        base=DEFAULT.card,
        network=DEFAULT.thermal,
        classes=classes,
        kept=(),
        replaces={"Auto": ["car"]},
        warnings=(),
    )
    card = inheritance.applied_to(replace(DEFAULT.card.thermal, classes=classes, groups={}))
    inherit_from(DEFAULT.thermal, network := network_of(card), card)
    with_other_parts(save_model(network, card, tmp_path), DEFAULT)

    model = Model.open(tmp_path)
    assert model.card.version == model.weights_version() and model.is_calibrated
    assert model.card.verifier.unverified_classes == ("deer",)
    assert model.card.scout == DEFAULT.card.scout and model.scout.is_calibrated
    assert model.card.thermal.postprocess == DEFAULT.card.thermal.postprocess
    for weights, source in ((model, DEFAULT), (model.thermal, DEFAULT.thermal)):
        new, before = (load_network(each).head.predict.weight for each in (weights, source))
        assert torch.equal(new[4 + 1], before[4 + old.index("car")])
    answers = []
    for each in (DEFAULT, model):
        visible = replace(each, card=replace(each.card, verifier=None, thermal=None))
        with closing(Detector.open(visible, device="cpu")) as detector:
            found = detector.detect(street.jpeg(), DetectOptions(size=640)).detections
        answers.append(([each.card.classes[i] for i in found.class_id], found.score))
    assert [name.replace("car", "Auto") for name in answers[0][0]] == answers[1][0] != []
    np.testing.assert_allclose(answers[0][1], answers[1][1], atol=0.01)
