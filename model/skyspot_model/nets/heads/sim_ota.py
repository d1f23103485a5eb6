"""SimOTA (Ge et al., 2021) as YOLOv7 uses it: labels propose slots, and take the cheapest."""

from dataclasses import dataclass

import torch
from torch import Tensor

from skyspot_model.nets.heads.anchor_slots import MAX_SIDE_RATIO, Slots, boxes_from, side_fit
from skyspot_model.nets.heads.overlap import centres, iou, sides
from skyspot_model.nets.network import Targets

_MOST_PER_LABEL = 10
_MAX_PAIRS_AT_ONCE = 2_000_000  # a crowded mosaic has a thousand labels and 20,000 candidates


@dataclass(frozen=True)
class Candidates:
    """Of one level. A slot that two labels propose is listed twice."""

    slot: tuple[Tensor, Tensor, Tensor, Tensor]
    """Image, row, column and anchor."""
    raw: Tensor
    xyxy: Tensor


def propose(level: Slots, targets: Targets) -> Candidates:
    """Each anchor of a like shape, in the centre's cell and in its two nearer neighbours."""
    is_alike = side_fit(sides(targets.xyxy), level.anchors) > 1 / MAX_SIDE_RATIO
    label, anchor = is_alike.nonzero(as_tuple=True)
    position = centres(targets.xyxy)[label] / level.stride
    step = torch.where(position % 1 < 0.5, -1, 1)
    xy = position.long() + step * step.new_tensor([[[0, 0]], [[1, 0]], [[0, 1]]])
    limit = xy.new_tensor([level.raw.shape[2], level.raw.shape[1]])
    neighbour, proposal = ((xy >= 0) & (xy < limit)).all(-1).nonzero(as_tuple=True)

    xy, anchor = xy[neighbour, proposal], anchor[proposal]
    slot = targets.image_index[label[proposal]], xy[:, 1], xy[:, 0], anchor
    raw = level.raw[slot].float()
    return Candidates(
        slot, raw, boxes_from(raw.sigmoid(), xy + 0.5, level.anchors[anchor], level.stride)
    )


@torch.no_grad()
def assign(levels: list[Candidates], targets: Targets) -> list[Tensor]:
    """For each level's candidates, the index of the label that each learns, or -1."""
    image = torch.cat([level.slot[0] for level in levels])
    xyxy = torch.cat([level.xyxy for level in levels])
    odds = torch.cat([level.raw for level in levels]).sigmoid()
    score = (odds[:, 4:5] * odds[:, 5:]).sqrt().clamp(1e-6, 1 - 1e-6)
    # The cross-entropy against each one-hot label, as classes × candidates.
    class_cost = (-(1 - score).log().sum(dim=1, keepdim=True) - score.logit()).T

    owner = torch.full_like(image, -1)
    for index in image.unique().tolist():
        ours = (image == index).nonzero()[:, 0]
        labels = (targets.image_index == index).nonzero()[:, 0]
        label, is_taken = _assign_image(
            targets.xyxy[labels], targets.class_id[labels], xyxy[ours], class_cost[:, ours]
        )
        owner[ours[is_taken]] = labels[label[is_taken]]
    return list(owner.split([len(level.raw) for level in levels]))


def _assign_image(
    label_xyxy: Tensor, label_class: Tensor, xyxy: Tensor, class_cost: Tensor
) -> tuple[Tensor, Tensor]:
    takers = torch.zeros(len(xyxy), dtype=torch.long, device=xyxy.device)
    last_taker, cheapest_label = takers.clone(), takers.clone()
    least_cost = xyxy.new_full((len(xyxy),), torch.inf)
    most = min(_MOST_PER_LABEL, len(xyxy))
    indices = torch.arange(len(label_xyxy), device=xyxy.device)
    for labels in indices.split(max(1, _MAX_PAIRS_AT_ONCE // len(xyxy))):
        overlap = iou(label_xyxy[labels, None], xyxy)
        cost = class_cost[label_class[labels]] - 3 * (overlap + 1e-8).log()
        wanted = overlap.topk(most).values.sum(dim=1, keepdim=True).long().clamp(min=1)
        is_wanted = torch.arange(most, device=xyxy.device) < wanted
        taken = cost.topk(most, largest=False).indices[is_wanted]
        takers += taken.bincount(minlength=len(xyxy))
        last_taker[taken] = labels[is_wanted.nonzero()[:, 0]]

        least_here, cheapest_here = cost.min(dim=0)
        cheapest_label = torch.where(least_here < least_cost, labels[cheapest_here], cheapest_label)
        least_cost = least_cost.minimum(least_here)
    return torch.where(takers > 1, cheapest_label, last_taker), takers > 0
