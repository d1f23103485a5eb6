"""Muon (Jordan et al., 2024) for convolution kernels, which `torch.optim.Muon` does not take."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ADAMW_UPDATE_RMS = 0.2


class Muon(torch.optim.Optimizer):
    def __init__(
        self,
        kernels: Iterable[nn.Parameter],
        *,
        momentum: float,
        weight_decay: float,
        dtype: torch.dtype,
    ) -> None:
        super().__init__(kernels, {"lr": 0.0, "momentum": momentum, "weight_decay": weight_decay})
        self._dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in group["params"]:
                state = self.state[kernel]
                if not state:
                    state["velocity"] = torch.zeros_like(kernel)
                state["velocity"].lerp_(kernel.grad, 1 - group["momentum"])
                nesterov = kernel.grad.lerp(state["velocity"], group["momentum"])
                # Flattening in channels-last order is a view, and the order does not matter.
                patches = nesterov.permute(0, 2, 3, 1)
                update = _orthogonalised(patches.flatten(1).to(self._dtype))
                rate = group["lr"] * _ADAMW_UPDATE_RMS * max(update.shape) ** 0.5
                kernel.mul_(1 - group["lr"] * group["weight_decay"])
                kernel.sub_(update.reshape(patches.shape).permute(0, 3, 1, 2), alpha=rate)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    x: Tensor = matrix / (torch.linalg.matrix_norm(matrix) + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
