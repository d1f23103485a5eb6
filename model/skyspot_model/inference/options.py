"""What a caller may ask of a detection, and what comes back."""

from dataclasses import dataclass

from skyspot_model.detections import Detections
from skyspot_model.errors import InputError

LOWEST_MIN_SCORE = 0.001
DEFAULT_MAX_DETECTIONS = 10_000
MOST_DETECTIONS = 100_000
SIZE_RANGE_PX = (32, 8192)


@dataclass(frozen=True, kw_only=True)
class DetectOptions:
    min_score: float | None = None
    """The model card's by default."""
    classes: tuple[str, ...] = ()
    """All by default."""
    max_detections: int = DEFAULT_MAX_DETECTIONS
    size: int | None = None
    """One view with this long side, in place of the automatic plan."""
    tta: bool = False
    metres_per_pixel: float | None = None
    """At the farthest ground in sight. It spares views that are finer than any object needs."""

    def __post_init__(self) -> None:
        for name, value, (least, most) in [
            ("min_score", self.min_score, (LOWEST_MIN_SCORE, 1)),
            ("max_detections", self.max_detections, (1, MOST_DETECTIONS)),
            ("size", self.size, SIZE_RANGE_PX),
        ]:
            if value is not None and not least <= value <= most:
                raise InputError(f"{name} is {value}. Give a value from {least} to {most}.")

    def class_ids(self, model_name: str, classes: tuple[str, ...]) -> list[int]:
        for name in self.classes:
            if name not in classes:
                raise InputError(
                    f"{model_name} has no class {name!r}. Choose from: {', '.join(classes)}."
                )
        return [classes.index(name) for name in self.classes]


@dataclass(frozen=True, kw_only=True)
class Findings:
    detections: Detections
    """In pixels of the upright original, best first."""
    size_wh: tuple[int, int]
    truncated: bool
    timing_ms: dict[str, float]
