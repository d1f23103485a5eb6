"""What all networks share: a body that makes feature maps, and a head that reads them.

A network may also carry a refiner, which is trained and stored with it, but runs after the merge.
"""

import copy
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from skyspot_model.nets.layers import as_images, fused, noise
from skyspot_model.nets.refiner import Refiner


@dataclass(frozen=True, kw_only=True)
class Targets:
    """A batch's labels, flattened: each row says which image it belongs to."""

    image_index: Tensor
    xyxy: Tensor
    class_id: Tensor
    ignored_image_index: Tensor
    ignored_xyxy: Tensor
    is_labelled: Tensor
    """Images × classes: whether the image's dataset labels that class."""

    def to(self, device: torch.device) -> "Targets":
        return Targets(**{name: t.to(device, non_blocking=True) for name, t in vars(self).items()})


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
        self.refiner: Refiner | None = None
        self.by_class: nn.Module = nn.Identity()

    def forward(self, pixels: Tensor) -> list[Tensor]:
        outputs: list[Tensor] = self.head(self.features(pixels))
        return outputs

    def features(self, pixels: Tensor) -> list[Tensor]:
        levels: list[Tensor] = self.body(as_images(pixels, next(self.parameters()).dtype))
        return levels


class Predictor(nn.Module):
    """A fused network with its decoding: what the runtimes run and what is exported."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = fused(Network(network.body, network.head))
        self.by_class = copy.deepcopy(network.by_class)
        self.eval()

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        xyxy, scores = self.network.head.decode(self.network(pixels))
        return xyxy, self.by_class(scores)

    @staticmethod
    def example(batch: int, height: int, width: int) -> tuple[Tensor]:
        """An input to trace or check with."""
        return (noise(batch, height, width),)
