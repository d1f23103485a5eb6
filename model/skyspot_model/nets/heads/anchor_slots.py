"""A slot is one anchor in one cell. This is what its outputs mean."""

from dataclasses import dataclass

import torch
from torch import Tensor

MAX_SIDE_RATIO = 4.0
"""A slot can predict a side of up to this many times its anchor's."""


@dataclass(frozen=True)
class Slots:
    """All those of one level."""

    raw: Tensor
    """(batch, rows, columns, anchors, logits of x, y, w, h, objectness and each class)."""
    anchors: Tensor
    stride: int


def boxes_from(odds: Tensor, cell_centres: Tensor, anchors: Tensor, stride: int) -> Tensor:
    """`odds` is the sigmoid of the raw outputs."""
    centre = (2 * odds[..., :2] + (cell_centres - 1)) * stride
    half_side = odds[..., 2:4].square() * (anchors * MAX_SIDE_RATIO / 2)
    return torch.cat([centre - half_side, centre + half_side], dim=-1)


def side_fit(label_sides: Tensor, anchors: Tensor) -> Tensor:
    """Labels × anchors: the worse of the two side ratios, as a number up to 1."""
    ratio = label_sides[:, None] / anchors
    return torch.minimum(ratio, 1 / ratio).amin(dim=2)
