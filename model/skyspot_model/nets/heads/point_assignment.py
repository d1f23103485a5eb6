"""Which cells learn which label: task-aligned (Feng et al., 2021), but only near each centre.

Looking at a fixed window keeps the cost linear in the number of labels.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from skyspot_model.nets.heads.overlap import centres, iou, sides
from skyspot_model.nets.network import Targets

_WINDOW_RADIUS = 2
_CELLS_PER_LABEL = 9
_MIN_SIDE_PX = 14.0  # so that the tiniest box still covers a cell's centre
_MIN_QUALITY = 0.2


@dataclass(frozen=True)
class Positives:
    cell: Tensor
    """Index into the batch's flattened cells."""
    label: Tensor
    quality: Tensor
    """The score that the cell should learn to give."""


def assign(xyxy: Tensor, logits: Tensor, targets: Targets, stride: int) -> Positives:
    """`xyxy` and `logits` are the predictions, shaped (batch, rows, columns, ...)."""
    cell, is_candidate = _candidates(targets, logits.shape[1], logits.shape[2], stride)
    overlap = iou(xyxy.flatten(0, 2)[cell], targets.xyxy[:, None])
    score = logits.flatten(0, 2)[cell, targets.class_id[:, None]].sigmoid()
    alignment = (score.sqrt() * overlap**3 + 1e-12) * is_candidate

    alignment, best = alignment.topk(_CELLS_PER_LABEL, dim=1)
    cell, overlap = cell.gather(1, best), overlap.gather(1, best)
    tie_break = torch.arange(len(cell), dtype=torch.double, device=cell.device)[:, None] * 1e-14
    claim = torch.where(alignment > 0, overlap + tie_break, -1.0)
    best_claim = claim.new_zeros(logits.shape[:3].numel())
    best_claim.scatter_reduce_(0, cell.flatten(), claim.flatten(), "amax")
    wins = claim == best_claim[cell]

    alignment, overlap = alignment * wins, overlap * wins
    best_overlap = overlap.amax(1, keepdim=True).clamp(min=_MIN_QUALITY)
    quality = alignment / alignment.amax(1, keepdim=True).clamp(min=1e-12) * best_overlap
    return Positives(cell[wins], wins.nonzero()[:, 0], quality[wins])


def _candidates(targets: Targets, rows: int, columns: int, stride: int) -> tuple[Tensor, Tensor]:
    """The window of cells about each label, and which of them fall inside it."""
    centre = centres(targets.xyxy)[:, None]
    reach = sides(targets.xyxy)[:, None].clamp(min=_MIN_SIDE_PX) / 2
    steps = torch.arange(-_WINDOW_RADIUS, _WINDOW_RADIUS + 1, device=centre.device)
    xy = (centre / stride).long() + torch.cartesian_prod(steps, steps)
    in_box = ((xy + 0.5) * stride - centre).abs() <= reach
    on_grid = (xy >= 0) & (xy < xy.new_tensor([columns, rows]))
    is_candidate = (in_box & on_grid).all(-1)
    cell = (targets.image_index[:, None] * rows + xy[..., 1]) * columns + xy[..., 0]
    return cell * is_candidate, is_candidate
