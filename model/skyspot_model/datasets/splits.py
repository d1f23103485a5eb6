"""The split that a folder or a file is named for."""

import re
from functools import lru_cache
from typing import Literal

Split = Literal["train", "validation", "test"]

_WORDS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "validation",
    "valid": "validation",
    "validation": "validation",
    "test": "test",
    "testing": "test",
}
_FILLER = re.compile(
    "obj|data|dataset|set|split|list|dev|challenge|coco|instances|(image|img|label|annotation)s?"
)
_PRECEDENCE: tuple[Split | None, ...] = ("validation", "train", "test", None)


@lru_cache(4096)
def split_named_in(names: tuple[str, ...]) -> Split | None:
    """`val2017` and `obj_train_data` name one outright, which beats `VisDrone2019-DET-val`.

    A flight called `train_station` names none.
    """
    found: list[tuple[bool, Split]] = []
    for name in reversed(names):
        words = [w for w in re.findall(r"[^\W\d_]+", name.lower()) if not _FILLER.fullmatch(w)]
        if words and words[-1] in _WORDS:
            found.append((len(words) == 1, _WORDS[words[-1]]))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def prevailing(first: Split | None, second: Split | None) -> Split | None:
    """For an image that is in both. One that is meant for validation is never trained on."""
    return min(first, second, key=_PRECEDENCE.index)
