"""The blocks of YOLOv7 (Wang et al., 2023), from which both papers' networks are built."""

from collections.abc import Callable
from functools import partial
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, max_pool2d, pad, silu

from skyspot_model.nets import layers

Conv = partial(layers.Conv, activation=nn.SiLU)
LinearConv = partial(layers.Conv, activation=nn.Identity)

Halving = Callable[[int, int], nn.Module]
"""Makes a layer that halves the size, given its input and output channels."""


def strided(in_channels: int, out_channels: int) -> nn.Module:
    return Conv(in_channels, out_channels, 3, 2)


class Elan(nn.Module):
    """Two 1×1 branches, and a chain of four 3×3 from the second. Every `tap`-th link is kept."""

    def __init__(self, in_channels: int, branch: int, link: int, tap: int, out: int) -> None:
        super().__init__()
        self.tap = tap
        self.side = Conv(in_channels, branch)
        self.entry = Conv(in_channels, branch)
        self.chain = nn.ModuleList(Conv(width, link, 3) for width in (branch, link, link, link))
        self.mix = Conv(2 * branch + 4 // tap * link, out)

    def forward(self, x: Tensor) -> Tensor:
        links = [self.entry(x)]
        for conv in self.chain:
            links.append(conv(links[-1]))
        mixed: Tensor = self.mix(torch.cat([*links[:: -self.tap], self.side(x)], dim=1))
        return mixed


def elan(in_channels: int, middle: int, out_channels: int) -> Elan:
    return Elan(in_channels, branch=middle, link=middle, tap=2, out=out_channels)


def elan_h(in_channels: int, out_channels: int) -> Elan:
    return Elan(in_channels, branch=out_channels, link=out_channels // 2, tap=1, out=out_channels)


class Shrink(nn.Module):
    """The papers' MP: a learned branch beside a max-pooled one, each of `channels`."""

    def __init__(self, in_channels: int, channels: int, learned: nn.Module, factor: int) -> None:
        super().__init__()
        self.factor = factor
        self.pooled = Conv(in_channels, channels)
        self.learned = learned

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.learned(x), self.pooled(max_pool2d(x, self.factor))], dim=1)


def mp(in_channels: int, channels: int, halving: Halving) -> Shrink:
    learned = nn.Sequential(Conv(in_channels, channels), halving(channels, channels))
    return Shrink(in_channels, channels, learned, factor=2)


class Sppcspc(nn.Module):
    """Max pools of 5, 9 and 13 pixels, beside a shortcut."""

    def __init__(self, in_channels: int, c: int) -> None:
        super().__init__()
        self.before = nn.Sequential(Conv(in_channels, c), Conv(c, c, 3), Conv(c, c))
        self.after = nn.Sequential(Conv(4 * c, c), Conv(c, c, 3))
        self.side = Conv(in_channels, c)
        self.mix = Conv(2 * c, c)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.before(x)]
        for _ in range(3):  # a pool of 5, repeated, is exactly one of 9 and then one of 13
            pyramid.append(max_pool2d(pyramid[-1], 5, stride=1, padding=2))
        pooled = self.after(torch.cat(pyramid, dim=1))
        mixed: Tensor = self.mix(torch.cat([pooled, self.side(x)], dim=1))
        return mixed


class Concatenate(nn.Module):
    def forward(self, lateral: Tensor, enlarged: Tensor) -> Tensor:
        return torch.cat([lateral, enlarged], dim=1)


class Up(nn.Module):
    """Enlarges a coarse level and joins it to the backbone's finer one."""

    def __init__(
        self, top: int, lateral: int, channels: int, factor: int = 2, join: nn.Module | None = None
    ) -> None:
        super().__init__()
        self.factor = float(factor)
        self.top = Conv(top, channels)
        self.lateral = Conv(lateral, channels)
        self.join = join or Concatenate()
        self.blend = elan_h(2 * channels, channels)

    def forward(self, top: Tensor, lateral: Tensor) -> Tensor:
        enlarged = interpolate(self.top(top), scale_factor=self.factor)
        blended: Tensor = self.blend(self.join(self.lateral(lateral), enlarged))
        return blended


class Down(nn.Module):
    """Shrinks a fine level of `channels`, and joins it to a coarser one of twice that."""

    def __init__(self, channels: int, shrink: Shrink) -> None:
        super().__init__()
        self.shrink = shrink
        self.blend = elan_h(4 * channels, 2 * channels)

    def forward(self, low: Tensor, skip: Tensor) -> Tensor:
        blended: Tensor = self.blend(torch.cat([self.shrink(low), skip], dim=1))
        return blended


def down(channels: int, halving: Halving = strided) -> Down:
    return Down(channels, mp(channels, channels, halving))


class RepConv(layers.Fusable):
    """A 3×3 and a 1×1 side by side, which become one 3×3 for inference."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.dense = LinearConv(channels, 2 * channels, 3)
        self.pointwise: layers.Conv | None = LinearConv(channels, 2 * channels)

    def forward(self, x: Tensor) -> Tensor:
        y = self.dense(x)
        return silu(y if self.pointwise is None else y + self.pointwise(x))

    def fuse(self) -> Self:
        if self.pointwise is not None:
            dense, pointwise = self.dense.fuse().conv, self.pointwise.fuse().conv
            assert dense.bias is not None and pointwise.bias is not None
            dense.weight.add_(pad(pointwise.weight, [1] * 4))
            dense.bias.add_(pointwise.bias)
            self.pointwise = None
        return self


class Backbone(nn.Module):
    """`c` is the unit of width, 64 in the papers. It gives B2, B3, B4 and S5."""

    def __init__(self, c: int, halving: Halving = strided) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            Conv(3, c // 2, 3), halving(c // 2, c), Conv(c, c, 3), halving(c, 2 * c)
        )
        self.b2 = elan(2 * c, c, 4 * c)
        self.b3 = nn.Sequential(mp(4 * c, 2 * c, halving), elan(4 * c, 2 * c, 8 * c))
        self.b4 = nn.Sequential(mp(8 * c, 4 * c, halving), elan(8 * c, 4 * c, 16 * c))
        self.b5 = nn.Sequential(mp(16 * c, 8 * c, halving), elan(16 * c, 4 * c, 16 * c))
        self.s5 = Sppcspc(16 * c, 8 * c)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        b2 = self.b2(self.stem(images))
        b3 = self.b3(b2)
        b4 = self.b4(b3)
        return b2, b3, b4, self.s5(self.b5(b4))


def unit_of_width(width: float) -> int:
    if width <= 0 or (64 * width) % 8:
        raise ValueError(f"width is {width}, and must be a multiple of 0.125")
    return round(64 * width)
