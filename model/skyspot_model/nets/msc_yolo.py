"""MSC-YOLO (Tang et al., 2024): YOLOv7 with a stride-4 level, CSPDC and SCPMA attention."""

import math

import torch
from torch import Tensor, nn

from skyspot_model.nets.heads.anchor import AnchorHead, AnchorList, Level
from skyspot_model.nets.heads.anchor_loss import Weighting
from skyspot_model.nets.heads.overlap import ciou
from skyspot_model.nets.network import Network
from skyspot_model.nets.yolov7_blocks import Backbone, Conv, Up, down, strided, unit_of_width


def cspdc(in_channels: int, out_channels: int) -> nn.Module:
    """Halves the size and skips no pixel.

    The paper moves each 2×2 patch into channels and applies a 1×1. A 2×2 convolution of stride 2
    is the same sum with the same weights, and moves nothing.
    """
    return nn.Sequential(Conv(in_channels, out_channels, 3), Conv(out_channels, out_channels, 2, 2))


class ContextBlock(nn.Module):
    """CABlock (Liu et al., 2021): adds one context vector for the whole map, through a gate."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.gate = nn.Conv2d(channels, 1, 1)
        self.key = nn.Conv2d(channels, 1, 1)
        self.value = nn.Conv2d(channels, channels, 1)
        self.back = nn.Conv2d(channels, channels, 1)
        for conv in (self.gate, self.key, self.value, self.back):
            assert conv.bias is not None
            bound = 0 if conv is self.back else math.sqrt(3 / channels)
            nn.init.uniform_(conv.weight, -bound, bound)
            nn.init.zeros_(conv.bias)

    def forward(self, x: Tensor) -> Tensor:
        attention = self.key(x).flatten(2).softmax(dim=2)
        # Pooling before `value` is equal to pooling after it, and cheaper.
        pooled = attention @ x.permute(0, 2, 3, 1).flatten(1, 2)
        context = self.back(self.value(pooled.transpose(1, 2)[..., None]))
        gated: Tensor = self.gate(x).sigmoid() * context
        return x + gated


class MultiScaleAttention(nn.Module):
    """EMA (Ouyang et al., 2023). Every group of channels goes through the same weights."""

    def __init__(self, channels: int, groups: int = 4) -> None:
        super().__init__()
        self.groups = groups
        m = channels // groups
        self.axis_gate = nn.Conv2d(m, m, 1)
        self.norm = nn.GroupNorm(m, m)
        self.local = nn.Conv2d(m, m, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        z = torch.cat(x.chunk(self.groups, dim=1))  # groups join the batch
        row_gate = self.axis_gate(z.mean(3, keepdim=True)).sigmoid()
        column_gate = self.axis_gate(z.mean(2, keepdim=True)).sigmoid()
        u, v = self.norm(z * row_gate * column_gate), self.local(z)
        alpha, beta = (y.mean((2, 3), keepdim=True).softmax(dim=1) for y in (u, v))
        attended = z * (alpha * v + beta * u).sum(1, keepdim=True).sigmoid()
        return torch.cat(attended.chunk(self.groups), dim=1)


class MscYoloBody(nn.Module):
    def __init__(self, c: int, *, use_cspdc: bool, use_scpma: bool) -> None:
        super().__init__()
        halving = cspdc if use_cspdc else strided
        self.backbone = Backbone(c, halving)
        self.t4 = Up(8 * c, 16 * c, 4 * c)
        self.t3 = Up(4 * c, 8 * c, 2 * c)
        self.t2 = Up(2 * c, 4 * c, c)
        self.n3 = down(c, halving)
        self.n4 = down(2 * c, halving)
        self.n5 = down(4 * c, halving)
        self.attention = nn.ModuleList(
            nn.Sequential(ContextBlock(n), MultiScaleAttention(n)) if use_scpma else nn.Identity()
            for n in (c, 2 * c, 4 * c, 8 * c)
        )

    def forward(self, images: Tensor) -> list[Tensor]:
        b2, b3, b4, s5 = self.backbone(images)
        t4 = self.t4(s5, b4)
        t3 = self.t3(t4, b3)
        t2 = self.t2(t3, b2)
        n3 = self.n3(t2, t3)
        n4 = self.n4(n3, t4)
        n5 = self.n5(n4, s5)
        return [attend(x) for attend, x in zip(self.attention, (t2, n3, n4, n5), strict=True)]


def msc_yolo(
    class_count: int,
    *,
    width: float = 1.0,
    anchors: AnchorList | int = 3,
    cspdc: bool = True,
    scpma: bool = True,
    weighting: Weighting = "paper",
) -> Network:
    c = unit_of_width(width)
    levels = [Level(4, c), Level(8, 2 * c), Level(16, 4 * c), Level(32, 8 * c)]
    head = AnchorHead(levels, class_count, anchors, ciou, weighting)
    return Network(MscYoloBody(c, use_cspdc=cspdc, use_scpma=scpma), head)
