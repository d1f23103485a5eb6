"""ResNet-18 and ResNet-50 (He et al., 2016) as backbones, wired as timm's weights expect."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from skyspot_model.nets.layers import IMAGENET_DEVIATION, IMAGENET_MEAN, Conv, ReluConv

_BLOCKS_PER_STAGE = {18: (2, 2, 2, 2), 50: (3, 4, 6, 3)}
_CHANNELS = {18: (64, 128, 256, 512), 50: (256, 512, 1024, 2048)}
_STEM_CHANNELS = 64


class Residual(nn.Module):
    def __init__(self, in_channels: int, channels: int, stride: int, is_bottleneck: bool) -> None:
        super().__init__()
        if is_bottleneck:
            narrow = channels // 4
            self.branch = nn.Sequential(
                ReluConv(in_channels, narrow),
                ReluConv(narrow, narrow, 3, stride),
                Conv(narrow, channels, activation=nn.Identity),
            )
        else:
            self.branch = nn.Sequential(
                ReluConv(in_channels, channels, 3, stride),
                Conv(channels, channels, 3, activation=nn.Identity),
            )
        self.shortcut: nn.Module = nn.Identity()
        if in_channels != channels:
            self.shortcut = Conv(in_channels, channels, 1, stride, activation=nn.Identity)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.branch(x) + self.shortcut(x))


class ResNet(nn.Module):
    """Gives its feature maps at strides 4, 8, 16 and 32."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, depth: int) -> None:
        super().__init__()
        if depth not in _CHANNELS:
            raise ValueError("its depth is 18 or 50")
        self.channels = _CHANNELS[depth]
        for name, rgb in (("mean", IMAGENET_MEAN), ("deviation", IMAGENET_DEVIATION)):
            self.register_buffer(name, torch.tensor(rgb)[:, None, None], persistent=False)
        self.stem = ReluConv(3, _STEM_CHANNELS, 7, 2)
        self.pool = nn.MaxPool2d(3, 2, 1)
        self.stages = nn.ModuleList()
        widths = pairwise((_STEM_CHANNELS, *self.channels))
        for (before, after), count in zip(widths, _BLOCKS_PER_STAGE[depth], strict=True):
            first = Residual(before, after, 2 if self.stages else 1, depth == 50)
            rest = (Residual(after, after, 1, depth == 50) for _ in range(count - 1))
            self.stages.append(nn.Sequential(first, *rest))
        for module in self.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.eps = 1e-5  # as the weights were trained

    def forward(self, images: Tensor) -> list[Tensor]:
        x = self.pool(self.stem((images - self.mean) / self.deviation))
        return [x := stage(x) for stage in self.stages]
