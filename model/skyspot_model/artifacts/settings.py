"""All that shapes a model's answers, besides its weights. Its card holds these.

The defaults are what a card of format 1 means, so they never change.
"""

from dataclasses import dataclass
from typing import Literal, get_args

MASK_INPUT, SIZES_INPUT = "pixel_mask", "orig_target_sizes"
MAX_BATCH_SIZE = 64

Layout = Literal["columns", "rows", "detections", "boxes, logits", "boxes, scores, labels"]
"""For N boxes and K class slots, after the batch axis: one output of 4+K by N; of N by 4+K; of N by
box, score and label; or the outputs that are named."""
BoxFormat = Literal["xyxy", "cxcywh", "relative cxcywh"]
Activation = Literal["none", "sigmoid", "softmax"]
"""A softmax has one more logit, the last, for no object."""


@dataclass(frozen=True, kw_only=True)
class ScaleSettings:
    """Which views of an image the first pass sees."""

    max_step: float = 4.0
    """The largest ratio between neighbouring scales, and that of the coarse view."""
    min_step: float = 1.55
    """An image that is less than this much larger than the overview gets no finer view."""
    max_enlargement: float = 2.2
    resize_tolerance: float = 1.05
    """An image this near the overview's size is not resized."""
    finest_m_per_px: float | None = 0.03
    """With a pose, no view is finer than this. A height that is too low then loses objects."""
    tta_enlargement: float = 1.3
    max_tile_side_px: int = 2048
    tile_margin_px: int = 96
    """An object up to twice this long is whole in the tile that owns its centre."""
    seam_slack_px: int = 12
    """Two tiles may place one centre a little differently, and neither may leave it out."""
    tile_wh: tuple[int, int] | None = None
    """For a graph of one shape. It gets no coarse view, which would cost a whole tile."""
    stretches: bool = False
    """A view that is smaller than such a tile is stretched to fill it, and not padded."""

    def __post_init__(self) -> None:
        _require(
            self,
            max_step=1.2 <= self.max_step <= 16,
            min_step=self.min_step >= 1,
            max_enlargement=1 <= self.max_enlargement <= 8,
            resize_tolerance=self.resize_tolerance >= 1,
            finest_m_per_px=self.finest_m_per_px is None or self.finest_m_per_px > 0,
            tta_enlargement=1 <= self.tta_enlargement <= 2,
            max_tile_side_px=self.max_tile_side_px in range(256, 2049, 32),
            tile_margin_px=self.tile_margin_px in range(16, self.max_tile_side_px // 4 + 1, 16),
            seam_slack_px=self.seam_slack_px >= 0,
            stretches=self.stretches in (False, bool(self.tile_wh)),
            tile_wh=all(
                4 * self.tile_margin_px <= side <= self.max_tile_side_px
                for side in self.tile_wh or ()
            ),
        )


@dataclass(frozen=True, kw_only=True)
class ZoomSettings:
    """The enlarged window that follows the views of an automatic plan."""

    tile_wh: tuple[int, int] = (576, 352)
    enlargement: float = 1.7
    """Over the finest view."""
    min_score: float = 0.1
    max_length_px: float = 28.0
    """Candidates of the finest view that are over that score, and under this length, place it."""
    min_doubt: float = 12.0
    """With less than this sum of their score × (1 - score) in it, there is no window."""

    def __post_init__(self) -> None:
        _require(
            self,
            tile_wh=[side in range(128, 1025, 32) for side in self.tile_wh] == [True, True],
            enlargement=1 <= self.enlargement <= 4,
            min_score=0.1 <= self.min_score <= 1,
            max_length_px=self.max_length_px > 0,
            min_doubt=self.min_doubt > 0,
        )


@dataclass(frozen=True, kw_only=True)
class PatchSettings:
    """Which parts of a fine view are run, by a model with a scout. Lengths are in that view."""

    scout_score: float = 0.06
    """There is a patch about what the scout scores this high, and what the overview votes for."""
    max_length_px: int = 192
    """A longer object is left to the coarser views."""
    margin_px: int = 64
    """With less of its surroundings, an object scores lower."""
    sheet_side_px: int = 640
    crowded_share: float = 0.2
    """A view is run whole if the overview alone asks for this much of it."""
    max_share: float = 0.45
    """The same, with the scout."""

    def __post_init__(self) -> None:
        _require(
            self,
            scout_score=0.001 <= self.scout_score <= 1,
            max_length_px=self.max_length_px in range(32, 513, 32),
            margin_px=self.margin_px in range(16, 129, 16),
            sheet_side_px=type(self.sheet_side_px) is int
            and self.sheet_side_px in range(128, 2049, 32)
            and self.sheet_side_px >= self.max_length_px + 2 * self.margin_px + 64,
            crowded_share=0 <= self.crowded_share <= 1,
            max_share=0 <= self.max_share <= 1,
        )


@dataclass(frozen=True, kw_only=True)
class FusionSettings:
    """How the candidates of all views become one box an object."""

    voting_score: float = 0.1
    """Weaker candidates change no other box's score."""
    iou: float = 0.7
    """A rider and a bicycle overlap by less."""
    clear_from_px: float = 36.0
    clear_to_px: float = 80.0
    """A view has its full scale weight for objects between these lengths."""
    small_falloff: float = 3.0
    large_falloff: float = 4.0

    def __post_init__(self) -> None:
        _require(
            self,
            voting_score=0.001 <= self.voting_score <= 1,
            iou=0.1 <= self.iou < 1,
            clear_from_px=0 < self.clear_from_px <= self.clear_to_px,
            small_falloff=0 <= self.small_falloff <= 8,
            large_falloff=0 <= self.large_falloff <= 8,
        )


@dataclass(frozen=True, kw_only=True)
class RefinerSettings:
    min_score: float = 0.15
    """Under this, a second opinion is not worth its time."""
    weight: float = 0.4
    """In a geometric mean with the first pass's score."""
    max_shift: float = 0.45
    """As a share of the box's side, so that edges cannot cross."""
    max_side_px: int = 128
    """A longer box is cut from a coarser view, or its crop would skip too many pixels."""

    def __post_init__(self) -> None:
        _require(
            self,
            min_score=0 <= self.min_score <= 1,
            weight=0 <= self.weight <= 1,
            max_shift=0 <= self.max_shift < 0.5,
            max_side_px=self.max_side_px > 0,
        )


@dataclass(frozen=True, kw_only=True)
class VerifierSettings:
    depth: int
    """The network's blocks."""
    proposal_score: float = 0.04
    """The least that one view must give a person, for the box to be proposed."""
    proposal_iou: float = 0.3
    min_prior: float = 0.12
    """A proposal that the refiner leaves under this could hardly be listed, and is not seen."""
    crops_per_megapixel: float = 4.0
    crops_in_first_megapixel: int = 16
    """The budget of crops for proposals, and again for vehicles."""
    prior_weight: float = 1.1
    person_bias: float = -1.1
    """A person's logit is the verifier's, plus the weighted log of the score so far, plus this."""
    vehicle_score: float = 0.3
    """Another object is looked at if its classes' scores add up to this."""
    vehicle_bias: float = 2.0
    """Their scores are multiplied by the sigmoid of the verifier's logit plus this."""
    street_score: float = 0.6
    street_vehicles: int = 4
    street_people: int = 12
    street_cell_px: int = 700
    """Ground is a street, and is not verified, among this many objects of that score."""
    thermal_logit_if_grey: float = -1.0
    thermal_logit_if_coloured: float = 0.5
    """Over these, an image with no tags is thermal. Most grey frames from drones are, while
    a grey picture larger than 4K must pass the second."""
    thermal_person_px: float = 32.0
    thermal_crops: int = 0
    """In a thermal image it sees this many doubtful people of that length or more."""
    unverified_classes: tuple[str, ...] = ()
    """It leaves their scores alone: a tuned model's new classes, and those that it did harm."""

    def __post_init__(self) -> None:
        _require(
            self,
            depth=self.depth in range(1, 13),
            proposal_score=0.01 <= self.proposal_score <= 1,
            proposal_iou=0.1 <= self.proposal_iou < 1,
            min_prior=0 <= self.min_prior <= 1,
            thermal_logit_if_grey=abs(self.thermal_logit_if_grey) <= 100,
            thermal_logit_if_coloured=abs(self.thermal_logit_if_coloured) <= 100,
            thermal_person_px=self.thermal_person_px >= 0,
            thermal_crops=self.thermal_crops in range(1025),
            crops_per_megapixel=0 <= self.crops_per_megapixel <= 100,
            crops_in_first_megapixel=self.crops_in_first_megapixel in range(1, 1025),
            prior_weight=0 <= self.prior_weight <= 10,
            person_bias=abs(self.person_bias) <= 20,
            vehicle_score=0.1 <= self.vehicle_score <= 1,
            vehicle_bias=abs(self.vehicle_bias) <= 20,
            street_score=0.1 <= self.street_score <= 1,
            street_vehicles=self.street_vehicles >= 1,
            street_people=self.street_people >= 1,
            street_cell_px=self.street_cell_px in range(64, 65_536),
        )


@dataclass(frozen=True, kw_only=True)
class ColourAnomalySettings:
    """Patches of rare colour that the verifier also sees. Lengths are in the overview."""

    rare_share: float = 4.5e-5
    """A colour is rare if its bin of a 32³ histogram holds less of the picture than this."""
    min_surprise: float = 0.9
    """A patch's pixels are rarer than that by this much, as a natural logarithm."""
    min_strength: float = 6.0
    """Its mean surprise, times the root of its area."""
    max_length_px: float = 60.0
    padding: float = 0.18
    """Added on each side, as a share of its length: a shirt is only part of a person."""
    crops: int = 6
    person_bias: float = -2.8
    """Added to the verifier's logit, which is all the evidence that there is."""

    def __post_init__(self) -> None:
        _require(
            self,
            rare_share=0 < self.rare_share < 1,
            min_surprise=0 < self.min_surprise < 4,
            min_strength=self.min_strength >= 0,
            max_length_px=self.max_length_px > 0,
            padding=0 <= self.padding <= 2,
            crops=self.crops in range(1, 65),
            person_bias=abs(self.person_bias) <= 20,
        )


@dataclass(frozen=True, kw_only=True)
class PostprocessSettings:
    score_power: float = 1.0
    """Calibrates a network whose best threshold is higher than the card's."""
    second_class_cap: float = 0.25
    """The most that a second guess at an object's class scores."""
    class_support: float = 0.5
    """With no refiner: how much an object's other classes add to its best one."""
    pools_groups: bool = False
    """An object is listed, once, if its group's scores together reach the default threshold."""
    nms_iou: float = 0.5

    def __post_init__(self) -> None:
        _require(
            self,
            score_power=1 <= self.score_power <= 10,
            second_class_cap=0 <= self.second_class_cap <= 1,
            class_support=0 <= self.class_support <= 1,
            pools_groups=isinstance(self.pools_groups, bool),
            nms_iou=0.1 <= self.nms_iou < 1,
        )


@dataclass(frozen=True, kw_only=True)
class GraphSettings:
    """How an imported ONNX graph is fed and read."""

    inputs: dict[str, tuple[int, ...]]
    """Each with the one shape at which it runs, which is the shape that was checked."""
    mean: tuple[float, ...] = (0.0, 0.0, 0.0)
    std: tuple[float, ...] = (1.0, 1.0, 1.0)
    """Of red, green and blue, on a scale of 0 to 1."""
    outputs: tuple[str, ...]
    """In the layout's order."""
    layout: Layout
    box_format: BoxFormat
    activation: Activation = "none"
    slot_count: int
    class_slots: tuple[int, ...]
    """Where the graph scores each of the card's classes. Other slots are unused."""
    antialias: bool = True
    nms_iou: float | None = None
    """These two are its own library's, for an image that takes one pass."""

    def __post_init__(self) -> None:
        _require(
            self,
            inputs=len(self.inputs.keys() - {MASK_INPUT, SIZES_INPUT}) == 1
            and all(type(side) is int for shape in self.inputs.values() for side in shape)
            and len(self.image_shape) == 4
            and 1 <= self.batch_size <= MAX_BATCH_SIZE,
            mean=len(self.mean) == 3 and all(abs(value) <= 1 for value in self.mean),
            std=len(self.std) == 3 and all(1e-3 <= value <= 1 for value in self.std),
            layout=self.layout in get_args(Layout),
            outputs=len(self.outputs) == len(self.layout.split(",")),
            box_format=self.box_format in get_args(BoxFormat),
            activation=self.activation in get_args(Activation),
            slot_count=self.slot_count in range(1, 20_001),
            class_slots=all(
                type(slot) is int and 0 <= slot < self.slot_count for slot in self.class_slots
            ),
            antialias=isinstance(self.antialias, bool),
            nms_iou=self.nms_iou is None or 0.1 <= self.nms_iou < 1,
        )

    @property
    def image_shape(self) -> tuple[int, ...]:
        [name] = self.inputs.keys() - {MASK_INPUT, SIZES_INPUT}
        return self.inputs[name]

    @property
    def batch_size(self) -> int:
        return self.image_shape[0]

    @property
    def tile_wh(self) -> tuple[int, int]:
        return self.image_shape[3], self.image_shape[2]


def _require(settings: object, **is_in_range: bool) -> None:
    for name, is_right in is_in_range.items():
        if not is_right:
            raise ValueError(f"{name} cannot be {getattr(settings, name)!r}")
