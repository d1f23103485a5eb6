"""SODCNN: YOLOv7 with heads at strides 4 and 16 only, more anchors, EIoU and ECF joins.

The paper's counts include a stride-32 stage that reaches no output. It is left out.
"""

import math
from typing import Literal

import torch
from torch import Tensor, nn

from skyspot_model.nets.heads.anchor import AnchorHead, AnchorList, Level
from skyspot_model.nets.heads.anchor_loss import Weighting
from skyspot_model.nets.heads.overlap import ciou, eiou
from skyspot_model.nets.network import Network
from skyspot_model.nets.yolov7_blocks import (
    Backbone,
    Conv,
    Down,
    LinearConv,
    Shrink,
    Up,
    strided,
    unit_of_width,
)

PUBLISHED_ANCHORS = (((3, 4), (4, 9), (8, 7), (8, 15)), ((17, 10), (16, 23), (32, 17), (43, 40)))

EcfKernel = int | Literal["adaptive"]


def adaptive_kernel(channels: int) -> int:
    return int((math.log2(channels) + 1) / 2) | 1


class Ecf(nn.Module):
    """Shares each channel and position between two inputs, by global and local attention."""

    def __init__(self, channels: int, kernel: EcfKernel) -> None:
        super().__init__()
        k = adaptive_kernel(channels) if kernel == "adaptive" else kernel
        self.along_channels = nn.Sequential(
            nn.Conv1d(1, 1, k, padding=k // 2, bias=False),
            nn.BatchNorm1d(1, eps=1e-3, momentum=0.03),
            nn.Conv1d(1, 1, k, padding=k // 2, bias=False),
            nn.BatchNorm1d(1, eps=1e-3, momentum=0.03),
        )
        self.local = nn.Sequential(
            Conv(channels, channels // 4), LinearConv(channels // 4, channels)
        )

    def forward(self, lateral: Tensor, enlarged: Tensor) -> Tensor:
        both = lateral + enlarged
        pooled = torch.cat([both.mean((2, 3)), both.amax((2, 3))])
        from_mean, from_max = self.along_channels(pooled[:, None]).chunk(2)
        share = ((from_mean + from_max)[:, 0, :, None, None] + self.local(both)).sigmoid()
        return torch.cat([share * lateral, (1 - share) * enlarged], dim=1)


class SodcnnBody(nn.Module):
    def __init__(self, c: int, ecf: EcfKernel | None) -> None:
        super().__init__()
        self.backbone = Backbone(c)
        self.t4 = Up(8 * c, 16 * c, 4 * c, join=Ecf(4 * c, ecf) if ecf else None)
        self.t2 = Up(4 * c, 4 * c, 2 * c, factor=4, join=Ecf(2 * c, ecf) if ecf else None)
        quartering = nn.Sequential(strided(2 * c, 2 * c), strided(2 * c, 2 * c))
        self.n4 = Down(2 * c, Shrink(2 * c, 2 * c, quartering, factor=4))

    def forward(self, images: Tensor) -> list[Tensor]:
        b2, _, b4, s5 = self.backbone(images)
        t4 = self.t4(s5, b4)
        t2 = self.t2(t4, b2)
        return [t2, self.n4(t2, t4)]


def sodcnn(
    class_count: int,
    *,
    width: float = 1.0,
    anchors: AnchorList | int = PUBLISHED_ANCHORS,
    box_loss: Literal["ciou", "eiou"] = "eiou",
    ecf: EcfKernel | None = "adaptive",
    weighting: Weighting = "paper",
) -> Network:
    c = unit_of_width(width)
    overlap = {"ciou": ciou, "eiou": eiou}[box_loss]
    head = AnchorHead([Level(4, 2 * c), Level(16, 4 * c)], class_count, anchors, overlap, weighting)
    return Network(SodcnnBody(c, ecf), head)
