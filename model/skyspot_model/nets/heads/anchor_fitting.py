"""Anchors for a dataset: k-means on widths and heights, then random mutation that keeps gains."""

import torch
from torch import Tensor

from skyspot_model.nets.heads.anchor_slots import MAX_SIDE_RATIO, side_fit


def share_covered(label_sides: Tensor, anchors: Tensor) -> float:
    return float((side_fit(label_sides, anchors).amax(dim=1) > 1 / MAX_SIDE_RATIO).float().mean())


def fit_anchors(label_sides: Tensor, count: int) -> Tensor:
    """Smallest first."""
    generator = torch.Generator().manual_seed(0)
    anchors = _k_means(label_sides, count)
    fitness = _fitness(label_sides, anchors)
    for _ in range(1000):
        strength = 0.1 * torch.rand(1, generator=generator)
        mutant = anchors * (1 + strength * torch.randn(count, 2, generator=generator))
        mutant = mutant.clamp(min=2)
        if (mutant_fitness := _fitness(label_sides, mutant)) > fitness:
            anchors, fitness = mutant, mutant_fitness
    return anchors[anchors.prod(dim=1).argsort()]


def _fitness(label_sides: Tensor, anchors: Tensor) -> float:
    best = side_fit(label_sides, anchors).amax(dim=1)
    return float((best * (best > 1 / MAX_SIDE_RATIO)).mean())


def _k_means(label_sides: Tensor, count: int) -> Tensor:
    spread = label_sides.std(dim=0, correction=0).clamp(min=1e-3)
    points = label_sides[label_sides.prod(dim=1).argsort()] / spread
    means = points[((torch.arange(count) + 0.5) / count * len(points)).long()]
    for _ in range(30):
        nearest = torch.cdist(points, means).argmin(dim=1, keepdim=True).expand(-1, 2)
        means = means.scatter_reduce(0, nearest, points, "mean", include_self=False)
    return means * spread
