"""YOLOv7's head: on each level, each cell refines a few anchor boxes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor, nn

from skyspot_model.nets.heads.anchor_fitting import fit_anchors, share_covered
from skyspot_model.nets.heads.anchor_loss import Weighting, anchor_loss
from skyspot_model.nets.heads.anchor_slots import Slots, boxes_from
from skyspot_model.nets.heads.grid import cell_centres
from skyspot_model.nets.layers import Fusable
from skyspot_model.nets.network import Head, Targets
from skyspot_model.nets.yolov7_blocks import RepConv

AnchorList = Sequence[Sequence[Sequence[float]]]
"""Level, anchor, then width and height in pixels."""

_MIN_SHARE_COVERED = 0.98


@dataclass(frozen=True)
class Level:
    stride: int
    channels: int


class Predict(Fusable):
    """A 1×1 convolution between a learned shift and a learned scale."""

    def __init__(self, channels: int, anchor_count: int, class_count: int, stride: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(channels, anchor_count * (5 + class_count), 1)
        self.shift = nn.Parameter(torch.normal(0.0, 0.02, (channels,)))
        self.scale = nn.Parameter(torch.normal(1.0, 0.02, (self.conv.out_channels,)))
        self.is_fused = False
        assert self.conv.bias is not None
        priors = self.conv.bias.detach().view(anchor_count, -1)
        priors[:, 4] += math.log(8 * stride**2 / 640**2)
        priors[:, 5:] += math.log(0.6 / (class_count - 0.99))

    def forward(self, x: Tensor) -> Tensor:
        if self.is_fused:
            return nn.functional.conv2d(x, self.conv.weight, self.conv.bias)
        return nn.functional.conv2d(x, *self._folded())  # also cheaper to train than two more maps

    def fuse(self) -> Self:
        if not self.is_fused:
            self.conv.weight, self.conv.bias = map(nn.Parameter, self._folded())
            del self.shift, self.scale
            self.is_fused = True
        return self

    def _folded(self) -> tuple[Tensor, Tensor]:
        assert self.conv.bias is not None
        bias = self.conv.bias + (self.conv.weight.flatten(1) * self.shift).sum(dim=1)
        return self.conv.weight * self.scale[:, None, None, None], bias * self.scale


class AnchorHead(Head):
    anchors: Tensor

    def __init__(
        self,
        levels: Sequence[Level],
        class_count: int,
        anchors: AnchorList | int,
        overlap: Callable[[Tensor, Tensor], Tensor],
        weighting: Weighting,
    ) -> None:
        """`anchors` given as a count for each level are fitted when training starts."""
        super().__init__()
        unfitted = isinstance(anchors, int)
        sizes = torch.zeros(len(levels), anchors, 2) if unfitted else torch.tensor(anchors)  # type: ignore[arg-type]
        self.register_buffer("anchors", sizes.float())
        self.slots_per_cell = sizes.shape[1]
        self.strides = [level.stride for level in levels]
        self.overlap, self.weighting = overlap, weighting
        self.widen = nn.ModuleList(RepConv(level.channels) for level in levels)
        self.predict = nn.ModuleList(
            Predict(2 * level.channels, self.slots_per_cell, class_count, level.stride)
            for level in levels
        )

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        levels = zip(self.predict, self.widen, features, strict=True)
        return [predict(widen(x)) for predict, widen, x in levels]

    def output_parameters(self) -> list[Tensor]:
        return [p for name, p in self.predict.named_parameters() if not name.endswith("shift")]

    def adapt_to(self, label_sides: Tensor) -> None:
        if share_covered(label_sides, self.anchors.flatten(0, 1)) < _MIN_SHARE_COVERED:
            fitted = fit_anchors(label_sides, self.anchors.shape[:2].numel())
            self.anchors.copy_(fitted.view_as(self.anchors))

    def decode(self, outputs: list[Tensor]) -> tuple[Tensor, Tensor]:
        boxes, scores = [], []
        for output, level in zip(outputs, self._slots(outputs), strict=True):
            odds = level.raw.float().sigmoid()
            centres = cell_centres(output)[:, :, None]
            boxes.append(boxes_from(odds, centres, level.anchors, level.stride).flatten(1, 3))
            scores.append((odds[..., 4:5] * odds[..., 5:]).flatten(1, 3))
        return torch.cat(boxes, dim=1), torch.cat(scores, dim=1)

    def loss(self, outputs: list[Tensor], targets: Targets) -> dict[str, Tensor]:
        return anchor_loss(self._slots(outputs), targets, self.overlap, self.weighting)

    def _slots(self, outputs: list[Tensor]) -> list[Slots]:
        return [
            Slots(
                output.permute(0, 2, 3, 1).unflatten(3, (self.slots_per_cell, -1)),
                self.anchors[index].float(),
                self.strides[index],
            )
            for index, output in enumerate(outputs)
        ]
