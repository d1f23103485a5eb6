"""Finds reviewed objects again, by their boxes, after their photos were detected anew."""

from collections import defaultdict
from collections.abc import Sequence

from skyspot.schemas import ObjectSighting, SurveyObject
from skyspot_model import Floats, as_boxes, ious

_SAME_IOU = 0.4


def found_again(
    held: Sequence[SurveyObject], objects: Sequence[SurveyObject]
) -> list[tuple[int, int] | None]:
    """For each held object: its place in `objects`, and the rank there of the matching sighting."""
    files = {sighting.file for each in held for sighting in each.seen_in}
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for place, found in enumerate(objects):
        for rank, sighting in enumerate(found.seen_in):
            if sighting.file in files:
                places[sighting.file].append((place, rank))
    boxes = {
        file: _boxes([objects[place].seen_in[rank] for place, rank in here])
        for file, here in places.items()
    }

    def match(wanted: SurveyObject) -> tuple[int, int] | None:
        for sighting in (each for each in wanted.seen_in if each.file in boxes):
            overlaps = ious(_boxes([sighting]), boxes[sighting.file])
            place, rank = places[sighting.file][overlaps.argmax()]
            # A rider's box is much the same as the motorcycle's.
            is_other_kind = len({wanted.group, objects[place].group} - {None}) > 1
            if overlaps.max() >= _SAME_IOU and not is_other_kind:
                return place, rank
        return None

    return [match(each) for each in held]


def _boxes(sightings: Sequence[ObjectSighting]) -> Floats:
    return as_boxes([list(vars(each.box).values()) for each in sightings])
