"""What every network is built from: its input, and the convolution."""

import copy
from collections.abc import Sequence
from functools import partial, reduce
from typing import Self, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

TYPICAL_SIDE_PX = 20.0
"""Of an object. Sizes are predicted and shown relative to it."""

IMAGENET_MEAN, IMAGENET_DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""By which pretrained backbones expect RGB to be normalised."""

_Module = TypeVar("_Module", bound=nn.Module)


class Fusable(nn.Module):
    """A block with an exactly equal, cheaper form for inference."""

    def fuse(self) -> Self:
        raise NotImplementedError


class Conv(Fusable):
    """Convolution, BatchNorm, activation. Odd kernels keep the size; even ones tile the input."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        activation: type[nn.Module],
    ) -> None:
        super().__init__()
        padding = kernel // 2 if kernel % 2 else 0
        self.conv = nn.Conv2d(in_channels, out_channels, kernel, stride, padding, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(out_channels, eps=1e-3, momentum=0.03)
        self.activation = activation(inplace=True)

    def forward(self, x: Tensor) -> Tensor:
        activated: Tensor = self.activation(self.norm(self.conv(x)))
        return activated

    def fuse(self) -> Self:
        if isinstance(self.norm, nn.BatchNorm2d):
            self.conv, self.norm = fuse_conv_bn_eval(self.conv, self.norm), nn.Identity()
        return self


ReluConv = partial(Conv, activation=nn.ReLU)


def as_images(pixels: Tensor, dtype: torch.dtype) -> Tensor:
    """From (batch, height, width, RGB) bytes. The result is channels-last, so no pixel moves."""
    return pixels.permute(0, 3, 1, 2).to(dtype).mul_(1 / 255)


def noise(batch: int, height: int, width: int) -> Tensor:
    """Pixels that are the same each time."""
    generator = torch.Generator().manual_seed(0)
    return torch.randint(256, (batch, height, width, 3), generator=generator, dtype=torch.uint8)


class BestOutput(nn.Module):
    """From a score for each output to one for each class: the best of those listed for it."""

    columns: Tensor

    def __init__(self, class_outputs: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self.depth = max(map(len, class_outputs))
        table = [[each[rank % len(each)] for each in class_outputs] for rank in range(self.depth)]
        self.register_buffer("columns", torch.tensor(table), persistent=False)

    def forward(self, scores: Tensor) -> Tensor:
        ranks = (scores.index_select(-1, self.columns[rank]) for rank in range(self.depth))
        return reduce(torch.maximum, ranks)


@torch.no_grad()
def fused(network: _Module) -> _Module:
    """A copy for inference."""
    network = copy.deepcopy(network).eval()
    for module in list(network.modules()):
        if isinstance(module, Fusable):
            module.fuse()
    return network.requires_grad_(False)


@torch.no_grad()
def lean_towards_identity(network: nn.Module) -> None:
    """Starts each inner 3×3 kernel as half a copy, so that deep chains with no shortcuts learn."""
    for conv in network.modules():
        if isinstance(conv, nn.Conv2d) and conv.kernel_size == (3, 3) and conv.in_channels > 3:
            outputs = torch.arange(conv.out_channels)
            conv.weight[outputs, outputs % conv.in_channels, 1, 1] += 1
            conv.weight /= 2
