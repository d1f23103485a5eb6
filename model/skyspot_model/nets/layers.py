"""The convolution that every network is built from."""

from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval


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


@torch.no_grad()
def lean_towards_identity(network: nn.Module) -> None:
    """Starts each inner 3×3 kernel as half a copy, so that deep chains with no shortcuts learn."""
    for conv in network.modules():
        if isinstance(conv, nn.Conv2d) and conv.kernel_size == (3, 3) and conv.in_channels > 3:
            outputs = torch.arange(conv.out_channels)
            conv.weight[outputs, outputs % conv.in_channels, 1, 1] += 1
            conv.weight /= 2
