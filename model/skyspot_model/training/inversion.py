"""Pictures made from a network's weights alone, in which it sees each of its classes.

This is DeepInversion (Yin et al., 2020): pixels are optimised until the network finds the wanted
objects, and its features have the statistics that BatchNorm recorded in training. The pictures
stand in for the data that the network learnt from, which whoever tunes it does not have.
"""

import copy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import affine_grid, grid_sample, interpolate, one_hot
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from skyspot_model.arrays import Floats, Mask
from skyspot_model.imaging.crops import REFINER_SIDE_PX, refiner_window
from skyspot_model.nets.heads.overlap import centres, sides
from skyspot_model.nets.network import Network, Targets

_SHEETS, _CELLS_PER_SIDE, _CELL_PX = 12, 2, 64
_SIDE_PX = _CELLS_PER_SIDE * _CELL_PX
_LENGTHS_PX = 16, 54
_PERSON_ASPECTS, _OTHER_ASPECTS = (0.35, 0.6), (0.55, 1.8)
_JITTER_PX = 4
_LEARNING_RATE = 0.12
_STATISTICS_GAIN = 3.0


@dataclass(frozen=True)
class Inverted:
    pixels: Tensor
    """Sheets of a few objects each, as floats from 0 to 255."""
    xyxy: Tensor
    """Sheets × objects × 4."""

    def jittered(self, rng: np.random.Generator, count: int = _SHEETS) -> "Inverted":
        """Some of the sheets, moved by a few pixels and lit a little differently."""
        chosen = np.sort(rng.permutation(len(self.pixels))[:count]).tolist()
        x, y = rng.integers(-_JITTER_PX, _JITTER_PX + 1, 2).tolist()
        gains = self.pixels.new_tensor(rng.uniform(0.85, 1.15, (len(chosen), 1, 1, 1)))
        pixels = (self.pixels[chosen].roll((y, x), (1, 2)) * gains).clamp(max=255)
        return Inverted(pixels, self.xyxy[chosen] + self.xyxy.new_tensor([x, y, x, y]))

    def refiner_inputs(self) -> tuple[Tensor, Tensor]:
        """As `refiner_crops` cuts them, but with gradients."""
        xyxy = self.xyxy.flatten(0, 1)
        scale = torch.diag_embed(refiner_window(sides(xyxy)) / _SIDE_PX)
        to_sheet = torch.cat([scale, (2 * centres(xyxy) / _SIDE_PX - 1)[..., None]], dim=2)
        grid = affine_grid(to_sheet, [len(xyxy), 3, REFINER_SIDE_PX, REFINER_SIDE_PX], False)
        columns = grid.view(len(self.pixels), -1, REFINER_SIDE_PX, 2)
        crops = grid_sample(self.pixels.permute(0, 3, 1, 2), columns, "bilinear", "border", False)
        return crops.permute(0, 2, 3, 1).reshape(*grid.shape[:3], 3), sides(xyxy)


def invert(network: Network, class_shares: Floats, is_person: Mask, steps: int) -> Inverted:
    """The same each time, for the same weights."""
    network, rng = copy.deepcopy(network).eval().requires_grad_(False), np.random.default_rng(0)
    device = next(network.parameters()).device
    targets = _layout(class_shares, is_person, rng).to(device)
    xyxy = targets.xyxy.view(_SHEETS, -1, 4)
    wanted = one_hot(targets.class_id, len(class_shares)).float()
    mismatches = _watch_statistics(network)
    # Coarse layers let shapes form as quickly as textures.
    noise = (rng.normal(0, 0.1, (_SHEETS, 3, *[_SIDE_PX // step] * 2)) for step in (1, 2, 4, 16))
    layers = [xyxy.new_tensor(each).requires_grad_() for each in noise]
    optimiser = torch.optim.Adam(layers[1:], _LEARNING_RATE, betas=(0.7, 0.99))
    optimiser.add_param_group({"params": layers[0], "lr": _LEARNING_RATE / 3})

    def picture() -> Inverted:
        logits = torch.stack([interpolate(each, _SIDE_PX, mode="bilinear") for each in layers])
        return Inverted(255 * logits.sum(0).sigmoid().permute(0, 2, 3, 1).contiguous(), xyxy)

    for _ in range(steps):
        seen = picture().jittered(rng)
        moved = Targets(**vars(targets) | {"xyxy": seen.xyxy.flatten(0, 1)})
        # A network scales floating-point pixels in place.
        terms = list(network.head.loss(network(seen.pixels.clone()), moved).values())
        if network.refiner:
            crops, box_sides = seen.refiner_inputs()
            logits = network.refiner(crops.clone(), box_sides)[1]
            terms.append(cross_entropy(logits, wanted, reduction="sum") / len(logits))
        terms.append(_STATISTICS_GAIN * torch.stack(mismatches).mean())
        torch.autograd.backward(torch.stack(terms).sum())
        optimiser.step()
        optimiser.zero_grad()
        mismatches.clear()
    with torch.no_grad():
        return picture()


def _layout(class_shares: Floats, is_person: Mask, rng: np.random.Generator) -> Targets:
    """One object in the middle of each cell."""
    count = _SHEETS * _CELLS_PER_SIDE**2
    quantiles = (np.arange(count) + 0.5) / count * class_shares.sum()
    class_id = rng.permutation(np.searchsorted(class_shares.cumsum(), quantiles))
    aspects = np.log(np.where(is_person[class_id, None], _PERSON_ASPECTS, _OTHER_ASPECTS))
    size = np.column_stack([np.exp(rng.uniform(*aspects.T)), np.ones(count)])
    size *= (rng.uniform(*_LENGTHS_PX, count) / size.max(axis=1))[:, None]
    cells = np.array(list(np.ndindex(_SHEETS, _CELLS_PER_SIDE, _CELLS_PER_SIDE)))
    middle = (cells[:, 1:] + 0.5) * _CELL_PX
    return Targets(
        image_index=torch.tensor(cells[:, 0]),
        xyxy=torch.tensor(np.hstack([middle - size / 2, middle + size / 2])).float(),
        class_id=torch.tensor(class_id),
        ignored_image_index=torch.zeros(0).long(),
        ignored_xyxy=torch.zeros(0, 4),
        is_labelled=torch.ones(_SHEETS, len(class_shares)).bool(),
    )


def _watch_statistics(network: Network) -> list[Tensor]:
    """Each pass adds how far each BatchNorm's input is from what it recorded."""
    mismatches: list[Tensor] = []

    def measure(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
        assert norm.running_mean is not None and norm.running_var is not None
        values = inputs[0].movedim(1, -1).flatten(0, 2)
        mean, recorded = values.mean(0), norm.running_var + norm.eps
        variance = (values - mean).square().mean(0) + norm.eps
        offset = (mean - norm.running_mean).square() / recorded
        mismatches.append((offset + (variance / recorded).log().square() / 2).mean())

    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.register_forward_pre_hook(measure)
    return mismatches
