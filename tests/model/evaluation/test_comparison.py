from pathlib import Path

import numpy as np
from tests.scenes import card

from skyspot_model.boxes import as_boxes
from skyspot_model.datasets.samples import Dataset, Labels, Sample
from skyspot_model.detections import Detections
from skyspot_model.evaluation.comparison import Answers, compared


def boxes(places):
    return as_boxes([[20 * place, 0, 20 * place + 10, 10] for place in places])


def labels(places):
    return Labels(boxes(places), np.zeros(len(places), int))


def dataset_of(name, labelled, rejected=(), format="YOLO"):
    samples = [Sample(Path(), (999, 99), labels(labelled), labels(rejected))]
    return Dataset(name="", format=format, classes=(name,), train=samples, validation=samples)


def answers(model, dataset, replaces=None, score=0.9, **places):
    found = Detections.joined(
        Detections(boxes(at), np.full(len(at), score), np.full(len(at), model.classes.index(name)))
        for name, at in places.items()
    )
    return Answers(model, dataset, [found], replaces or {})


def test_every_class_of_either_model_is_told():
    dataset, replaces = dataset_of("auto", [0, 1]), {"auto": ["car"]}
    old, vans = card(classes=("car", "van", "bus")), range(10, 30)
    new = card(classes=("auto", "van"), training={"replaces": replaces})
    scores = compared(
        answers(new, dataset, auto=[0, 1, 2], van=vans[:15]),
        answers(old, dataset, replaces, car=[0], van=vans),
    )
    assert [tuple(row.values()) for row in scores["classes"]] == [
        ("auto", "new", 2, 50.5, 100, None),
        ("van", "kept", 0, None, None, 75),
        ("car", "replaced", 0, None, None, None),
        ("bus", "lost", 0, None, None, None),
    ]
    assert (scores["found"], scores["false_alarms"], scores["base"]["found"]) == (2, 1, 1)


def test_a_model_may_score_well_and_find_nothing_at_its_threshold():
    scores = compared(answers(card(), dataset_of("car", [0]), score=0.1, car=[0]), None)
    assert (scores["map50"], scores["objects"], scores["found"]) == (100, 1, 0)


def test_reviews_judge_only_their_own_boxes_and_the_whole_group():
    model = card(classes=("car", "van", "dog"), groups={"vehicle": ("car", "van")})
    dataset = dataset_of("car", [], rejected=[0, 1, 2], format="reviews")
    scores = compared(answers(model, dataset, car=[0, 7], van=[1], dog=[2]), None)
    assert (scores["map50"], scores["false_alarms"]) == (None, 2)


def test_after_rejections_only_boxes_surer_than_the_rejected_must_stay():
    model = card(classes=("car", "van"), groups={"vehicle": ("car", "van")})
    dataset, others = dataset_of("car", [], rejected=[0], format="reviews"), range(10, 30)

    def agreement(before, **after):
        scores = compared(answers(model, dataset, **after), before)
        return scores["classes"][0]["agreement"]

    assert agreement(answers(model, dataset, car=others), car=[]) == 0
    assert agreement(answers(model, dataset, car=others), van=others) == 100
    assert agreement(answers(model, dataset, car=[0, *others]), car=[]) is None
    assert agreement(answers(model, dataset, score=0.6, car=others), car=[]) is None
