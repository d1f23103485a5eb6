"""What training minimises: the head's loss, and the refiner's on that same pass's candidates."""

import numpy as np
import torch
from torch import Tensor, nn

from skyspot_model.nets.network import Network, Predictor, Targets
from skyspot_model.training.hints import hint_loss
from skyspot_model.training.refiner_crops import draw_refiner_batch


class Objective(nn.Module):
    def __init__(
        self,
        network: Network,
        dtype: torch.dtype,
        rng: np.random.Generator,
        hints_from: Predictor | None = None,
    ) -> None:
        super().__init__()
        self.network, self._dtype, self._rng = network, dtype, rng
        self._hints_from = hints_from

    def forward(self, pixels: Tensor, targets: Targets) -> dict[str, Tensor]:
        """Named, weighted terms whose sum is minimised.

        The batch comes in host memory, where the refiner's crops are cut from it.
        """
        device = next(self.parameters()).device
        head, refiner = self.network.head, self.network.refiner
        images = pixels.to(device, non_blocking=True)
        with self._autocast(device):
            levels = self.network.features(images)
            outputs = head(levels)
        losses = head.loss(outputs, targets.to(device))
        if self._hints_from:
            with self._autocast(device):
                losses["hints"] = hint_loss(levels[0], self._hints_from, images)
        if refiner is not None:
            with torch.no_grad():
                batch = draw_refiner_batch(pixels, *head.decode(outputs), targets, self._rng)
            with self._autocast(device):
                shifts, logits = refiner(batch.crops, batch.box_sides)
            losses["refiner"] = batch.loss(shifts, logits)
        return losses

    def _autocast(self, device: torch.device) -> torch.autocast:
        return torch.autocast(device.type, self._dtype, enabled=self._dtype != torch.float32)
