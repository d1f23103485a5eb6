import pytest
from tests.scenes import card

from skyspot.gateway.promotion_check import Comparison, objections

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
    odd = card(scores={"classes": junk, "found": junk}, training={"replaces": junk, "base": junk})
    assert objections(odd, card(), Comparison.on(odd)) == []
