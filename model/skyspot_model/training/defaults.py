"""What a new card starts with: today's settings, and what its classes' names tell."""

from dataclasses import replace

from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.artifacts.settings import ZoomSettings

_GROUPS = {
    PERSON_GROUP: ("pedestrian", "people", "person"),
    "vehicle": (
        *("car", "van", "truck", "bus", "tricycle", "awning-tricycle"),
        *("motor", "motorcycle", "motorbike"),
    ),
}
# From a child seen from straight above to an articulated lorry. Whoever compares adds slack.
_LENGTHS_M = {
    "pedestrian": (0.25, 2.6),
    "people": (0.25, 2.6),
    "bicycle": (0.8, 2.8),
    "motor": (0.9, 3.2),
    "tricycle": (1.2, 5.0),
    "awning-tricycle": (1.2, 5.0),
    "car": (2.0, 8.0),
    "van": (2.0, 9.0),
    "truck": (2.2, 26.0),
    "bus": (2.5, 26.0),
}


def with_todays_defaults(card: ModelCard) -> ModelCard:
    groups = {
        group: tuple(name for name in card.classes if name.lower() in members)
        for group, members in _GROUPS.items()
    }
    # Only VisDrone's own classes are sure to mean what the lengths assume.
    is_visdrone = set(card.classes) == _LENGTHS_M.keys()
    card = _for_thermal(card) if card.is_thermal else card
    return replace(
        card,
        groups={group: names for group, names in groups.items() if names} | card.groups,
        lengths_m=card.lengths_m or (_LENGTHS_M if is_visdrone else {}),
        # A height is often wrong, as on a hill, and must not hide small objects.
        scales=replace(card.scales, finest_m_per_px=None),
        zoom=None if card.graph or card.is_thermal else ZoomSettings(),
        postprocess=replace(card.postprocess, pools_groups=True),
    )


def _for_thermal(card: ModelCard) -> ModelCard:
    return replace(
        card,
        # Digital zoom makes objects large, so the coarse view is nearer the overview.
        scales=replace(card.scales, max_step=2.0),
        # A warm body has soft edges, so its boxes differ more, and a crop of it says less.
        fusion=replace(card.fusion, iou=0.55),
        refiner=replace(card.refiner, weight=0.3, min_score=0.1),
    )
