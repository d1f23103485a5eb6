import asyncio
from pathlib import Path
from types import SimpleNamespace

import pytest
from tests.scenes import card

from skyspot.errors import ProcessingError
from skyspot.gateway import promotion_check
from skyspot.gateway.promotion_check import Comparison, PromotionChecks, differences, objections
from skyspot_model import InputError, Model

COUNTS = {"objects": 100, "found": 80, "false_alarms": 10}


def row(name, before=None, after=None, objects=50, agreement=None):
    return locals() | {"change": "trained" if after else "kept"}


def kinds(model=None, **scores):
    comparison = Comparison(**COUNTS | {"base": COUNTS} | scores)
    return [each.kind for each in objections(model or card(), card(), comparison)]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({}, []),
        ({"found": 0}, ["finds-nothing"]),
        ({"found": 0, "objects": 0, "base": None}, []),
        ({"found": 30}, ["worse"]),
        ({"false_alarms": 60}, ["worse"]),
        ({"false_alarms": 60, "found": 95}, []),
        ({"classes": [row("car", 80, 76), row("van", 10, 8)]}, []),
        ({"classes": [row("car", 45, 23.9)]}, ["worse"]),
        ({"classes": [row("car", 60, 90), row("van", 31, 15)]}, ["worse"]),
        ({"classes": [row("car", 60, 90), row("van", 31, 15, objects=3)]}, []),
        ({"classes": [row("van", agreement=90)]}, []),
        ({"classes": [row("van", agreement=20)]}, ["loses-classes"]),
    ],
)
def test_objections_to_scores(scores, expected):
    assert kinds(**scores) == expected


def test_a_class_is_lost_unless_it_was_renamed():
    assert kinds(card(classes=("car", "lorry"))) == ["loses-classes"]
    assert kinds(card(classes=("car", "lorry"), training={"replaces": {"lorry": ["van"]}})) == []


@pytest.mark.parametrize("junk", [None, 3, "text", [1], {"car": 1}])
def test_an_uploaded_card_may_hold_anything(junk):
    odd = card(
        scores={"classes": junk, "found": junk},
        training={"replaces": junk, "retained": junk and {"car": "x"}, "base": junk},
    )
    assert objections(odd, card(), Comparison.on(odd)) == []


def test_a_model_that_reviews_have_blinded_is_refused():
    assert kinds(card(training={"retained": {"person": 55, "vehicle": 99}})) == ["loses-classes"]
    assert kinds(card(training={"retained": {"person": 85}})) == []


def test_a_replaced_class_is_told_with_the_way_back():
    [note] = differences(
        card(classes=("car", "rock"), training={"replaces": {"rock": ["van"]}}), card()
    )
    assert "rock replaces the default's van" in note and "--replace rock=" in note


class Checks:
    """Of a model with no dataset of its own, where scoring gives what `score` does."""

    def __init__(self, monkeypatch, score, **datasets):
        def stored(name):
            validation = SimpleNamespace(objects_by_class=datasets[name])
            report = SimpleNamespace(sha256=name, format="YOLO", validation=validation)
            return SimpleNamespace(id=name, name=name, report=report)

        async def inspect(*arguments):
            self.scored.append(arguments[-1])
            return await score()

        monkeypatch.setattr(promotion_check, "inspect", inspect)
        store = SimpleNamespace(
            get=stored, all=lambda: list(map(stored, datasets)), files_of=lambda each: each.id
        )
        data = SimpleNamespace(datasets=store, models=SimpleNamespace(earlier_defaults=list))
        self.scored, self._checks = [], PromotionChecks(data)

    def __call__(self, dataset_id=None, *, callers=1, may_score=True):
        models = Model(Path(), card(name="imported")), Model(Path(), card())

        async def together():
            calls = (
                self._checks.check(*models, dataset_id, may_score=may_score) for _ in range(callers)
            )
            return await asyncio.gather(*calls)

        return asyncio.run(together())[0]


async def worse():
    await asyncio.sleep(0.01)
    return COUNTS | {"base": COUNTS, "classes": [row("car", 45, 20)]}


def test_a_model_is_scored_once_on_the_dataset_that_is_named_or_fits_best(monkeypatch):
    check = Checks(monkeypatch, worse, few={"car": 2}, many={"van": 9}, boats={"boat": 99})
    assert [each.kind for each in check(callers=3).objections] == ["worse"]
    check("few")
    assert check.scored == ["many", "few"]
    with pytest.raises(InputError, match="no object"):
        check("boats")


def test_with_no_dataset_that_fits_a_model_passes_and_the_notes_say_so(monkeypatch):
    outcome = Checks(monkeypatch, worse, boats={"boat": 99})()
    assert outcome.objections == [] and "was not compared" in outcome.notes[0]


async def crashing():
    raise ProcessingError("It crashed.")


@pytest.mark.parametrize("score", [crashing, lambda: asyncio.sleep(60)])
def test_a_scoring_that_fails_is_an_objection_and_force_does_not_try_it(monkeypatch, score):
    monkeypatch.setattr(promotion_check, "_SCORING_TIMEOUT_S", 0.01)
    check = Checks(monkeypatch, score, cars={"car": 9})
    assert check(may_score=False).objections == check.scored == []
    for _ in range(2):
        assert [each.kind for each in check().objections] == ["unchecked"]
    assert len(check.scored) == 2
