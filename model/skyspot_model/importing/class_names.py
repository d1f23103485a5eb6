"""Names for a graph's class slots."""

import re
from collections import Counter

from skyspot_model.errors import ModelError

UNUSED = "N/A"
_MAX_NAME_LENGTH = 200
# By COCO's category ids, which have gaps.
_COCO = """N/A, person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light,
fire hydrant, N/A, stop sign, parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant,
bear, zebra, giraffe, N/A, backpack, umbrella, N/A, N/A, handbag, tie, suitcase, frisbee, skis,
snowboard, sports ball, kite, baseball bat, baseball glove, skateboard, surfboard, tennis racket,
bottle, N/A, wine glass, cup, fork, knife, spoon, bowl, banana, apple, sandwich, orange, broccoli,
carrot, hot dog, pizza, donut, cake, chair, couch, potted plant, bed, N/A, dining table, N/A, N/A,
toilet, N/A, tv, laptop, mouse, remote, keyboard, cell phone, microwave, oven, toaster, sink,
refrigerator, N/A, book, clock, vase, scissors, teddy bear, hair drier, toothbrush"""


def slot_names(given: str | None, hinted: list[str] | None, count: int | None) -> list[str]:
    """`count` is None for a graph that gives only each box's label."""
    names = _parsed(given, count) if given else hinted
    wanted = f"{count} names" if count else "its names"
    remedy = (
        f"Give the option `classes`: {wanted} in the order of the training labels, with {UNUSED} "
        "for a slot that is unused or the background, or `coco`."
    )
    if not names or set(names) == {UNUSED}:
        raise ModelError(f"The file does not name its classes. {remedy}")
    if count and len(names) != count:
        raise ModelError(f"The graph scores {count} classes, and {len(names)} are named. {remedy}")
    for name, times in Counter(names).items():
        if not (name.isprintable() and 0 < len(name) <= _MAX_NAME_LENGTH):
            raise ModelError(f"{name[:40]!r} is empty, too long or not plain text. {remedy}")
        if times > 1 and name != UNUSED:
            raise ModelError(f"Two classes are named {name!r}. {remedy}")
    return names


def _parsed(text: str, count: int | None) -> list[str]:
    if text == "coco":
        by_id = re.split(r",\s", _COCO)
        return by_id if count == len(by_id) else [name for name in by_id if name != UNUSED]
    text = text.strip()
    return [name.strip() for name in text.split("\n" if "\n" in text else ",")]
