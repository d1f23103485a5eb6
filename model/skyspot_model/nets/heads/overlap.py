"""Differentiable measures of how well boxes agree. All take xyxy and broadcast."""

import torch
from torch import Tensor

_EPSILON = 1e-7


def iou(a: Tensor, b: Tensor) -> Tensor:
    inner = torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])
    shared = _area(inner.clamp(min=0))
    return shared / (_area(sides(a)) + _area(sides(b)) - shared + _EPSILON)


def ciou(a: Tensor, b: Tensor) -> Tensor:
    """IoU less the errors of centre and aspect (Zheng et al., 2020)."""
    overlap = iou(a, b)
    slant_a, slant_b = (
        torch.atan(s[..., 0] / (s[..., 1] + _EPSILON)) for s in (sides(a), sides(b))
    )
    aspect_error = (2 / torch.pi * (slant_a - slant_b)).square()
    weight = (aspect_error / (1 - overlap + aspect_error + _EPSILON)).detach()
    return overlap - _centre_error(a, b) - weight * aspect_error


def eiou(a: Tensor, b: Tensor) -> Tensor:
    """IoU less the errors of centre, width and height (Zhang et al., 2022)."""
    side_error = ((sides(a) - sides(b)).square() / _hull_squared(a, b)).sum(-1)
    return iou(a, b) - _centre_error(a, b) - side_error


def sides(xyxy: Tensor) -> Tensor:
    return xyxy[..., 2:] - xyxy[..., :2]


def centres(xyxy: Tensor) -> Tensor:
    return (xyxy[..., :2] + xyxy[..., 2:]) / 2


def _centre_error(a: Tensor, b: Tensor) -> Tensor:
    return (centres(a) - centres(b)).square().sum(-1) / _hull_squared(a, b).sum(-1)


def _hull_squared(a: Tensor, b: Tensor) -> Tensor:
    hull = torch.maximum(a[..., 2:], b[..., 2:]) - torch.minimum(a[..., :2], b[..., :2])
    return hull.square() + _EPSILON


def _area(wh: Tensor) -> Tensor:
    return wh[..., 0] * wh[..., 1]
