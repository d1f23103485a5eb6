import os
from dataclasses import replace

import pytest
from tests.service.store.damage import DAMAGE

from skyspot.errors import NotFoundError
from skyspot.store.models import ModelStore
from skyspot.store.records import DamagedRecordError
from skyspot_model.artifacts.folder import CARD_FILE, DEFAULT_MODEL, WEIGHTS_FILE, Model, find_model


@pytest.fixture
def add(tmp_path):
    def add_version(name, version):
        card = replace(find_model(DEFAULT_MODEL).card, name=name, version=str(version))
        (tmp_path / CARD_FILE).write_text(card.to_json())
        (tmp_path / WEIGHTS_FILE).touch()
        model = ModelStore(tmp_path, None).add(Model.open(tmp_path))
        os.utime(model.folder, (version, version))
        return model

    return add_version


@pytest.mark.parametrize("configured", [None, DEFAULT_MODEL, "mine"])
def test_a_new_version_never_becomes_the_default_by_itself(tmp_path, add, configured):
    store = ModelStore(tmp_path, configured)
    add("mine", 1)
    default = store.scan().default
    add("mine", 2)
    add(DEFAULT_MODEL, 3)
    assert store.scan().default == default


def test_the_later_of_a_promotion_and_a_change_of_setting_decides(tmp_path, add):
    first, second = add("first", 1), add("second", 2)
    ModelStore(tmp_path, None).promote(first)
    assert ModelStore(tmp_path, None).scan().default == first
    assert ModelStore(tmp_path, "second").scan().default == second
    ModelStore(tmp_path, "second").promote(first)
    assert ModelStore(tmp_path, "second").scan().default == first


def test_rolling_back_retraces_the_defaults_that_served_and_are_still_here(tmp_path, add):
    def earlier():
        return [model.card.name for model in store.earlier_defaults()]

    a, b, c, d = (add(name, 1) for name in "abcd")
    store = ModelStore(tmp_path, "a")
    assert earlier() == []
    for model in (b, b, c):
        store.promote(model)
    assert earlier() == ["b", "a"]
    store.promote(b, "rollback")
    store.promote(d, overridden=["It is worse."])
    assert earlier() == ["b", "a"]
    store.delete(b)
    assert earlier() == ["a"]
    store.promote(a, "rollback")
    assert earlier() == []
    changes = ModelStore(tmp_path, "a").history.changes()
    assert ["".join((each.replaced.name, each.model.name)) for each in changes] == [
        *("ab", "bc", "cb", "bd", "da")
    ]
    assert changes[3].overridden == ["It is worse."]
    store = ModelStore(tmp_path, "c")  # the setting changes the default too
    assert earlier() == ["a"]


def test_a_version_deleted_while_it_warmed_is_not_promoted(tmp_path, add):
    store, model = ModelStore(tmp_path, None), add("mine", 1)
    store.delete(model)
    with pytest.raises(NotFoundError):
        store.promote(model)
    assert store.scan().default.card.name == DEFAULT_MODEL


@pytest.mark.parametrize("damage", [name for name in DAMAGE if name != "missing"])
def test_a_damaged_pointer_never_serves_another_model(tmp_path, add, warnings, damage):
    promoted, _, only = add("mine", 1), add("mine", 2), add("other", 3)
    running = ModelStore(tmp_path, None)
    running.promote(promoted)
    running.scan()
    DAMAGE[damage](tmp_path / "default-model.json")
    assert running.scan().default == promoted

    started = ModelStore(tmp_path, None)
    for reference in (None, "mine"):
        with pytest.raises(DamagedRecordError, match=r"^default-model\.json"):
            started.scan().find(reference)
    assert (started.scan().find("mine:1"), started.scan().find("other")) == (promoted, only)
    assert len(warnings) == 1
    started.promote(only)
    assert started.scan().default == running.scan().default == only


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_card_is_named_once_and_no_other_version_stands_in(
    tmp_path, add, warnings, damage
):
    older, newer = add("mine", 1), add("mine", 2)
    DAMAGE[damage](newer.folder / CARD_FILE)
    store = ModelStore(tmp_path, None)
    for reference in ("mine", "mine:2"):
        with pytest.raises(DamagedRecordError, match="delete model mine:2"):
            store.scan().find(reference)
    assert store.scan().models[-1] == older
    [line] = warnings
    assert line.startswith("models/mine/2/card.json")
    assert not store.delete_if_damaged("mine", "1")
    assert store.delete_if_damaged("mine", "2")
    assert store.scan().find("mine") == older


def test_a_default_whose_folder_is_gone_is_not_replaced_in_silence(tmp_path, add):
    promoted, _ = add("mine", 1), add("mine", 2)
    ModelStore(tmp_path, None).promote(promoted)
    promoted.folder.rename(tmp_path / "elsewhere")
    catalog = ModelStore(tmp_path, None).scan()
    assert catalog.default_reference is None
    with pytest.raises(DamagedRecordError, match="names mine:1"):
        catalog.find("mine")
