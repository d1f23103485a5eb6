"""A model's card: what it is, what shapes its answers, what it learnt from and how it scores."""

import json
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from typing import Any, Self, TypeVar

from skyspot_model.artifacts.settings import (
    ColourAnomalySettings,
    FusionSettings,
    GraphSettings,
    PatchSettings,
    PostprocessSettings,
    RefinerSettings,
    ScaleSettings,
    VerifierSettings,
    ZoomSettings,
)
from skyspot_model.errors import ModelError

FORMAT_VERSION = 2
"""Format 1 is the same, without the fields that have been added since."""
PERSON_GROUP = "person"
SHARED_WITH_THERMAL = ("classes", "groups", "lengths_m", "min_score")

_SETTINGS = {
    "graph": GraphSettings,
    "scales": ScaleSettings,
    "patches": PatchSettings,
    "zoom": ZoomSettings,
    "fusion": FusionSettings,
    "refiner": RefinerSettings,
    "verifier": VerifierSettings,
    "colour_anomalies": ColourAnomalySettings,
    "postprocess": PostprocessSettings,
}
_Fields = TypeVar("_Fields")


@dataclass(frozen=True, kw_only=True)
class ModelCard:
    name: str
    version: str = ""
    """A hash of the weights, set when they are saved."""
    network: str
    network_options: dict[str, Any] = field(default_factory=dict)
    graph: GraphSettings | None = None
    """Of a model that was imported from ONNX, and so has none of our networks."""
    has_refiner: bool = False
    is_thermal: bool = False
    """It takes every image for a thermal one, and sees it without its palette."""
    classes: tuple[str, ...]
    extra_outputs: tuple[int, ...] = ()
    """The class id of each output past the classes' own. A class scores the best of its outputs."""
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Names that stand for several classes, such as `person`. A class is in one at most."""
    lengths_m: dict[str, tuple[float, float]] = field(default_factory=dict)
    """By class, the shortest and the longest that such an object can be."""
    long_side_px: int
    """The size to which training scaled its images."""
    min_score: float = 0.3
    """The default threshold."""
    scales: ScaleSettings = field(default_factory=ScaleSettings)
    scout: "ModelCard | None" = None
    """A far smaller network, which says where the fine views must look."""
    patches: PatchSettings = field(default_factory=PatchSettings)
    zoom: ZoomSettings | None = None
    fusion: FusionSettings = field(default_factory=FusionSettings)
    refiner: RefinerSettings = field(default_factory=RefinerSettings)
    verifier: VerifierSettings | None = None
    colour_anomalies: ColourAnomalySettings | None = None
    """Only a model with a verifier uses them."""
    postprocess: PostprocessSettings = field(default_factory=PostprocessSettings)
    thermal: "ModelCard | None" = None
    """A second network, with the same classes, that takes the thermal images."""
    licence: str
    data: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        texts = (self.name, self.version, self.network, self.licence, *self.classes)
        tables = (self.network_options, self.data, self.training, self.scores)
        if not (
            all(isinstance(text, str) for text in texts)
            and all(isinstance(table, dict) for table in tables)
            and isinstance(self.has_refiner, bool)
        ):
            raise TypeError("a field has the wrong type")
        if not (self.classes and 32 <= self.long_side_px <= 8192 and 0 < self.min_score <= 1):
            raise ValueError("classes, long_side_px or min_score is out of range")
        if not all(type(i) is int and 0 <= i < len(self.classes) for i in self.extra_outputs):
            raise ValueError("extra_outputs must list class ids")
        grouped = [name for names in self.groups.values() for name in names]
        if not all(self.groups.values()) or len(set(grouped) & set(self.classes)) < len(grouped):
            raise ValueError("a group must list classes of the model, none in another group")
        if not all(0 <= least < most for least, most in self.lengths_m.values()):
            raise ValueError("lengths_m must give each class's shortest and longest length")
        if self.verifier and PERSON_GROUP not in self.groups:
            raise ValueError(f"a verifier needs the group `{PERSON_GROUP}`")
        if self.thermal and (self.thermal.verifier or not self.verifier):
            raise ValueError("a thermal network is chosen by its model's verifier, and has none")
        if self.graph and (self.has_refiner or self.verifier or self.zoom or self.scout):
            raise ValueError("an imported graph has no refiner, verifier, zoom or scout")
        if any(part.graph or part.scout for part in (self.thermal, self.scout) if part):
            raise ValueError("a thermal network or a scout cannot be imported, or have a scout")
        if self.scout and (self.scout.verifier or self.scout.has_refiner):
            raise ValueError("a scout has no refiner or verifier")
        if self.graph and self.graph.tile_wh != self.scales.tile_wh:
            raise ValueError("tile_wh must be the size of the graph's input")
        if self.graph and len(self.graph.class_slots) != len(self.classes):
            raise ValueError("class_slots must give a slot for each class")
        for name in SHARED_WITH_THERMAL if self.thermal else ():
            if getattr(self.thermal, name) != getattr(self, name):
                raise ValueError(f"{name} must be the same in `thermal`")

    @property
    def reference(self) -> str:
        return f"{self.name}:{self.version}"

    @cached_property
    def class_groups(self) -> tuple[str | None, ...]:
        """Each class's group, by class id."""
        group_of = {name: group for group, names in self.groups.items() for name in names}
        return tuple(map(group_of.get, self.classes))

    @property
    def class_outputs(self) -> list[list[int]]:
        """For each class, the network's outputs that score it."""
        owners = [*range(len(self.classes)), *self.extra_outputs]
        return [
            [o for o, owner in enumerate(owners) if owner == i] for i in range(len(self.classes))
        ]

    def check_own_network(self) -> None:
        if self.graph:
            raise ModelError(
                f"{self.name} was imported from ONNX, which skyspot can run but cannot train, "
                "explain or export. Use the library that made it, or name another model, "
                "such as skyspot-n."
            )

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION} | asdict(self), indent=2) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        given = json.loads(text)
        if (found := given.pop("format_version")) not in (1, FORMAT_VERSION):
            raise ValueError(f"its format is {found}, which needs a newer skyspot")
        return cls._from_fields(given)

    @classmethod
    def _from_fields(cls, given: dict[str, Any]) -> Self:
        typed: dict[str, Any] = {"classes": tuple(given["classes"])}
        typed["extra_outputs"] = tuple(given.get("extra_outputs", ()))
        for name in ("groups", "lengths_m"):
            typed[name] = {key: tuple(values) for key, values in given.get(name, {}).items()}
        for name, kind in _SETTINGS.items():
            if given.get(name) is not None:
                typed[name] = _built(kind, _with_tuples(given[name]))
        for name in filter(given.get, ("thermal", "scout")):
            typed[name] = cls._from_fields(given[name])
        return _built(cls, {k: v for k, v in given.items() if k not in _SETTINGS} | typed)


def joined_licences(*licences: str) -> str:
    """Weights owe their terms to everything that they have learnt from."""
    return "; ".join(dict.fromkeys("; ".join(licences).split("; ")))


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(each) for key, each in value.items()}
    return tuple(value) if isinstance(value, list) else value


def _built(kind: type[_Fields], given: dict[str, Any]) -> _Fields:
    """An unknown field is refused, as it may shape the answers."""
    if unknown := given.keys() - {each.name for each in fields(kind)}:  # type: ignore[arg-type]
        raise ValueError(f"its field {min(unknown)!r} is unknown: remove it, or upgrade skyspot")
    return kind(**given)
