"""What a user may say of a graph, where its file does not."""

import re
from dataclasses import dataclass
from typing import Literal

from skyspot_model.errors import InputError

Normalisation = tuple[tuple[float, ...], tuple[float, ...]]
"""The mean and the standard deviation of each colour, on a scale of 0 to 1."""
NormalisationName = Literal["0-1", "imagenet"]

NORMALISATIONS: dict[NormalisationName, Normalisation] = {
    "0-1": ((0.0, 0.0, 0.0), (1.0, 1.0, 1.0)),
    "imagenet": ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
}


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    classes: str | None = None
    """Names in the graph's order, between commas or on lines, or `coco`."""
    normalisation: NormalisationName | None = None
    size: str | None = None
    """`640` or `1280x736`, for a graph whose sides are free."""
    min_score: float | None = None
    licence: str | None = None

    def __post_init__(self) -> None:
        if self.size and not re.fullmatch("[0-9]{1,5}(x[0-9]{1,5})?", self.size):
            raise InputError(f"size is {self.size!r}. Give pixels, such as 640 or 1280x736.")
        if self.min_score is not None and not 0.001 <= self.min_score <= 1:
            raise InputError(f"min_score is {self.min_score}. Give a value from 0.001 to 1.")

    @property
    def size_wh(self) -> tuple[int, int] | None:
        if not self.size:
            return None
        width, _, height = self.size.partition("x")
        return int(width), int(height or width)
