"""Feature distillation from a network of any design, after FitNets' hints (Romero et al., 2015).

The student's finest features should hold what the teacher's do. The linear map between the two is
solved for in each batch, so there is no adapter to train or to store.
"""

import torch
from torch import Tensor
from torch.nn.functional import interpolate, max_pool2d, pixel_unshuffle

from skyspot_model.nets.network import Predictor

_GAIN = 4.0
_BACKGROUND_WEIGHT = 0.03
_RIDGE = 1e-3


def hint_loss(features: Tensor, teacher: Predictor, pixels: Tensor) -> Tensor:
    """The share of the teacher's variance that `features` cannot explain, mostly about objects."""
    with torch.no_grad():
        levels = teacher.network.features(pixels)
        outputs = teacher.network.head(levels)
        _, scores = teacher.network.head.decode(outputs[:1])
    wanted = levels[0]
    batch, _, rows, columns = wanted.shape
    likeliest = scores.view(batch, 1, rows, columns, -1).amax(-1)
    weights = _BACKGROUND_WEIGHT + max_pool2d(likeliest, 3, stride=1, padding=1)
    with torch.autocast(pixels.device.type, enabled=False):
        weights = _cells(weights / weights.sum())
        x, y = (_centred(_cells(each), weights) for each in (_on_grid(features, rows), wanted))
        with torch.no_grad():
            gram = x.T @ x
            gram.diagonal().add_(_RIDGE * gram.diagonal().mean() + 1e-12)
            linear_map = torch.linalg.solve(gram, x.T @ y)
        unexplained: Tensor = (x @ linear_map - y).square().sum()
        return _GAIN * unexplained / y.square().sum().clamp(min=1e-12)


def _on_grid(features: Tensor, rows: int) -> Tensor:
    """Finer cells become channels, and coarser ones are repeated."""
    if features.shape[2] >= rows:
        return pixel_unshuffle(features, features.shape[2] // rows)
    return interpolate(features, scale_factor=rows // features.shape[2])


def _cells(maps: Tensor) -> Tensor:
    return maps.permute(0, 2, 3, 1).flatten(0, 2).float()


def _centred(cells: Tensor, weights: Tensor) -> Tensor:
    return (cells - weights.T @ cells) * weights.sqrt()
