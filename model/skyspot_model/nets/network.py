"""What all networks share: a body that makes feature maps, and a head that reads them."""

import copy
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor, nn

from skyspot_model.nets.layers import Fusable


@dataclass(frozen=True, kw_only=True)
class Targets:
    """A batch's labels, flattened: each row says which image it belongs to."""

    image_index: Tensor
    xyxy: Tensor
    class_id: Tensor
    ignored_image_index: Tensor
    ignored_xyxy: Tensor


class Head(nn.Module):
    """`forward` takes the body's feature maps and gives raw outputs, one tensor a level."""

    slots_per_cell = 1

    def loss(self, outputs: list[Tensor], targets: Targets) -> dict[str, Tensor]:
        """Named, weighted terms whose sum is minimised."""
        raise NotImplementedError

    def decode(self, outputs: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Boxes (batch, slots, xyxy) in input pixels, and scores (batch, slots, classes)."""
        raise NotImplementedError

    def output_parameters(self) -> list[Tensor]:
        """Those with a row for each raw output: by slot, and in each slot the classes last."""
        raise NotImplementedError

    def adapt_to(self, label_sides: Tensor) -> None:
        """Sees the widths and heights that it is about to be trained on."""


class Network(nn.Module):
    """Takes (batch, height, width, RGB) bytes, with sides that are multiples of 32."""

    def __init__(self, body: nn.Module, head: Head) -> None:
        super().__init__()
        self.body = body
        self.head = head

    def forward(self, pixels: Tensor) -> list[Tensor]:
        outputs: list[Tensor] = self.head(self.features(pixels))
        return outputs

    def features(self, pixels: Tensor) -> list[Tensor]:
        # The permuted view is already channels-last, so no pixel is moved.
        images = pixels.permute(0, 3, 1, 2).to(next(self.parameters()).dtype) / 255
        levels: list[Tensor] = self.body(images)
        return levels

    def fused(self) -> Self:
        """A copy for inference."""
        network = copy.deepcopy(self).eval()
        with torch.no_grad():
            for module in list(network.modules()):
                if isinstance(module, Fusable):
                    module.fuse()
        return network.requires_grad_(False)


class Predictor(nn.Module):
    """A fused network with its decoding: what the back ends run and what is exported."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network.fused()
        self.eval()

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        return self.network.head.decode(self.network(pixels))
