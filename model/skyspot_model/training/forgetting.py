"""How much of its base a network has kept, where no labelled picture can tell.

Reviews of empty ground hold no true object, so a model that has lost every person scores perfectly
on them. The pictures that were inverted from the base do hold its objects.
"""

import torch
from torch import Tensor

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.evaluation.comparison import CONFIDENT_SCORE
from skyspot_model.nets.heads.overlap import iou
from skyspot_model.nets.layers import fused
from skyspot_model.nets.network import Network
from skyspot_model.training.inversion import Inverted

_SAME_OBJECT_IOU = 0.5


@torch.no_grad()
def retained(
    network: Network, base: Network, inverted: Inverted, card: ModelCard
) -> dict[str, float]:
    """By group or lone class: its scores for the base's confident objects, in % of the base's."""
    new, old = (_scores(each, inverted, card) for each in (network, base))
    lone = (name for name, group in zip(card.classes, card.class_groups, strict=True) if not group)
    shares = {}
    for kind, names in ({name: (name,) for name in lone} | card.groups).items():
        ids = list(map(card.classes.index, names))
        after, before = new[:, ids].amax(1), old[:, ids].amax(1)
        if (is_seen := before >= CONFIDENT_SCORE).any():
            shares[kind] = round(100 * float(after[is_seen].sum() / before[is_seen].sum()), 1)
    return shares


def _scores(network: Network, inverted: Inverted, card: ModelCard) -> Tensor:
    """Objects × classes, with the refiner's opinion blended in as it is when serving."""
    network = fused(network).to(inverted.pixels.device)
    xyxy, scores = network.head.decode(network(inverted.pixels.byte()))
    is_on = iou(xyxy[:, None], inverted.xyxy[:, :, None]) >= _SAME_OBJECT_IOU
    best = (scores[:, None] * is_on[..., None]).amax(2).flatten(0, 1)
    if network.refiner:
        crops, box_sides = inverted.refiner_inputs()
        second: Tensor = network.refiner(crops.byte(), box_sides)[1].sigmoid()
        best = best ** (1 - card.refiner.weight) * second**card.refiner.weight
    return best
