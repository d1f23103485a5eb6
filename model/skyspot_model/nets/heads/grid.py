"""Where a level's cells lie in the input."""

import torch
from torch import Tensor

from skyspot_model.nets.network import Targets


def cell_centres(output: Tensor) -> Tensor:
    """(rows, columns, xy) for a (batch, channels, rows, columns) output, in cells."""
    rows = torch.arange(output.shape[2], device=output.device)
    columns = torch.arange(output.shape[3], device=output.device)
    return torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1) + 0.5


def ignored_cells(targets: Targets, shape: torch.Size, stride: int) -> Tensor:
    """A (batch, rows, columns) mask of the cells whose centres lie in an ignored region."""
    regions = targets.ignored_xyxy / stride - 0.5
    rows = torch.arange(shape[1], device=regions.device)
    columns = torch.arange(shape[2], device=regions.device)
    in_columns = (columns >= regions[:, 0, None]) & (columns <= regions[:, 2, None])
    in_rows = (rows >= regions[:, 1, None]) & (rows <= regions[:, 3, None])
    inside = (in_rows[:, :, None] & in_columns[:, None]).float()
    return regions.new_zeros(shape).index_add_(0, targets.ignored_image_index, inside) > 0
