"""A second opinion on each candidate, from a crop of it (after Cheng et al., 2018).

Objects cover little of a drone's picture, so arithmetic that is spent only on them goes far. The
crop has one size for every object, and so its mistakes are not those of the first pass.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from skyspot_model.imaging.crops import REFINER_SIDE_PX
from skyspot_model.nets import layers
from skyspot_model.nets.layers import TYPICAL_SIDE_PX, ReluConv

_TYPICAL_SHIFT = 0.2
_PRIOR_LOGIT = -3.0


class Dense(layers.Conv):
    """A kernel that covers its whole input. As a matrix product, it runs three times faster."""

    def __init__(self, in_channels: int, out_channels: int, side: int = 1) -> None:
        super().__init__(in_channels, out_channels, side, activation=nn.ReLU)

    def forward(self, x: Tensor) -> Tensor:
        y = linear(x.flatten(1), self.conv.weight.flatten(1), self.conv.bias)
        activated: Tensor = self.activation(self.norm(y[..., None, None]).flatten(1))
        return activated


class Refiner(nn.Module):
    def __init__(self, class_count: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            ReluConv(3, 32, 2, 2),
            ReluConv(32, 64, 3, 2),
            ReluConv(64, 64, 3),
            ReluConv(64, 128, 3, 2),
            ReluConv(128, 128, 3),
            Dense(128, 256, REFINER_SIDE_PX // 8),
        )
        self.size = nn.Linear(2, 256)
        self.blend = Dense(256, 256)
        self.predict = nn.Linear(256, 4 + class_count)
        self.by_class: nn.Module = nn.Identity()
        nn.init.normal_(self.predict.weight, std=0.004)
        nn.init.zeros_(self.predict.bias[:4])
        nn.init.constant_(self.predict.bias[4:], _PRIOR_LOGIT)

    def forward(self, crops: Tensor, box_sides: Tensor) -> tuple[Tensor, Tensor]:
        """How far to move each edge, as a share of its box's side, and the class logits.

        `box_sides` are in pixels, and restore the shape and size that the stretching took away.
        """
        dtype = self.size.weight.dtype
        seen = self.body(layers.as_images(crops, dtype))
        size = self.size(torch.log(box_sides / TYPICAL_SIDE_PX).to(dtype))
        raw = self.predict(self.blend(seen + size)).float()
        return raw[:, :4] * _TYPICAL_SHIFT, self.by_class(raw[:, 4:])


class RefinerPredictor(nn.Module):
    """A fused refiner that gives scores: what the runtimes run and what is exported."""

    def __init__(self, refiner: Refiner) -> None:
        super().__init__()
        self.refiner = layers.fused(refiner)
        self.eval()

    def forward(self, crops: Tensor, box_sides: Tensor) -> tuple[Tensor, Tensor]:
        shifts, logits = self.refiner(crops, box_sides)
        return shifts, logits.sigmoid()

    @staticmethod
    def example(count: int) -> tuple[Tensor, Tensor]:
        """Inputs to trace or check with."""
        crops = layers.noise(count, REFINER_SIDE_PX, REFINER_SIDE_PX)
        return crops, torch.linspace(8, 80, 2 * count).view(count, 2)
