from dataclasses import replace

import numpy as np
import pytest
from tests.scenes import card, seen

from skyspot_model.artifacts.settings import ColourAnomalySettings, VerifierSettings
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.plan import View
from skyspot_model.inference.pyramid import Pyramid
from skyspot_model.inference.verify import Verification

SIZE_WH = 4000, 500
SETTINGS = VerifierSettings(depth=1, crops_in_first_megapixel=8, crops_per_megapixel=0)
CARD = card(classes=("pedestrian", "car"), groups={"person": ("pedestrian",)}, verifier=SETTINGS)


def box(x, person=0.0, car=0.0):
    return [x, 200, x + 30, 240, person, car]


def verified(objects, real_at=(), unfused=None, card=CARD, is_thermal=False):
    """By a verifier that believes in whatever is white. Gives the objects, and the crops it saw."""
    pixels, looks = np.zeros((*SIZE_WH[::-1], 3), np.uint8), []
    for x in real_at:
        pixels[200:240, x : x + 30] = 255

    def verifier(crops):
        looks.extend(crops)
        return [np.where(crops[:, 49, 49, 0] > 127, 6, -6).astype(np.float32)] * 3

    verification = Verification(
        card=card,
        settings=card.verifier,
        pyramid=Pyramid(pixels, SIZE_WH, [View(1, SIZE_WH)]),
        verifier=verifier,
        refiner=None,
        after_batch=lambda: None,
    )
    found = (
        verification.of_thermal(objects)
        if is_thermal
        else verification.of(objects, unfused or objects)
    )
    return sorted(found.xyxy[found.best_scores() >= 0.3, 0].tolist()), len(looks)


def test_nothing_gives_nothing():
    assert verified(seen()) == ([], 0)


def test_a_rock_is_dropped_and_a_faint_person_is_listed():
    assert verified(seen(box(100, 0.7), box(900, 0.13)), real_at=[900]) == ([900], 2)


def test_a_person_that_fusion_has_voted_down_is_still_proposed():
    assert verified(seen(), real_at=[900], unfused=seen(box(900, 0.2))) == ([900], 1)


def test_a_patch_of_rare_colour_is_proposed_unless_it_is_part_of_something_or_on_a_street():
    colourful = replace(CARD, colour_anomalies=ColourAnomalySettings(rare_share=0.01, padding=0))
    assert verified(seen(), real_at=[900]) == ([], 0)
    [left], looks = verified(seen(), real_at=[900], card=colourful)
    assert abs(left - 900) < 4 and looks == 1
    assert verified(seen(box(900, car=0.8)), real_at=[900], card=colourful) == ([900], 1)
    street = seen(*(box(x, car=0.9) for x in range(0, 200, 50)))
    assert verified(street, real_at=[900], card=colourful) == ([0, 50, 100, 150], 0)


def test_in_thermal_only_large_doubtful_people_are_seen_and_none_is_vetoed():
    card = replace(CARD, verifier=replace(CARD.verifier, thermal_crops=6))
    small = [2000, 200, 2010, 220, 0.2, 0]
    objects = seen(box(100, 0.4), box(900, 0.15), box(1500, 0.8), small, box(2500, car=0.2))
    assert verified(objects, real_at=[900, 2000, 2500], card=card, is_thermal=True) == (
        [100, 900, 1500],
        2,
    )


def test_a_false_vehicle_is_vetoed():
    assert verified(seen(box(100, car=0.5), box(900, car=0.5)), real_at=[900]) == ([900], 2)


@pytest.mark.parametrize(("name", "listed"), [("pedestrian", 100), ("car", 900)])
def test_an_unverified_class_is_neither_vetoed_nor_looked_at(name, listed):
    tuned = replace(CARD, verifier=replace(SETTINGS, unverified_classes=(name,)))
    assert verified(seen(box(100, 0.7), box(900, car=0.7)), card=tuned) == ([listed], 1)


def test_a_herd_of_a_new_class_is_no_street():
    settings = replace(SETTINGS, unverified_classes=("sheep",))
    tuned = replace(CARD, classes=("pedestrian", "sheep"), verifier=settings)
    herd = seen(*(box(x, car=0.9) for x in range(0, 200, 50)), box(300, 0.4))
    assert verified(herd, card=tuned) == ([0, 50, 100, 150], 1)


def test_a_street_costs_no_crop_while_the_hillside_beside_it_is_verified():
    street = seen(*(box(x, car=0.9) for x in range(0, 200, 50)), box(300, 0.4))
    assert verified(street) == ([0, 50, 100, 150, 300], 0)
    assert verified(Candidates.joined([street, seen(box(3500, 0.7))])) == (verified(street)[0], 1)


@pytest.mark.parametrize("are_real", [True, False])
def test_proposals_past_the_budget_go_the_way_of_the_last_ones_seen(are_real):
    places = list(range(0, 3900, 60))
    found, looks = verified(seen(*(box(x, 0.45) for x in places)), places * are_real)
    assert (found, looks) == (places * are_real, SETTINGS.crops_in_first_megapixel)
