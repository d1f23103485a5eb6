"""Muon (Jordan et al., 2024) for convolution kernels, which `torch.optim.Muon` does not take.

On a GPU, kernels are orthogonalised in batches, or it would wait for each small product's launch.
"""

from collections.abc import Iterable, Sequence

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
            kernels, momentum = group["params"], group["momentum"]
            for kernel in kernels:
                if not self.state[kernel]:
                    self.state[kernel]["velocity"] = torch.zeros_like(kernel)
            gradients = [kernel.grad for kernel in kernels]
            velocities = [self.state[kernel]["velocity"] for kernel in kernels]
            torch._foreach_lerp_(velocities, gradients, 1 - momentum)
            nesterov = torch._foreach_lerp(gradients, velocities, momentum)
            # Flattening in channels-last order is a view, and the order does not matter.
            patches = [each.permute(0, 2, 3, 1) for each in nesterov]
            updates = orthogonalised(
                [each.flatten(1) for each in patches], self._dtype, batched=kernels[0].is_cuda
            )
            torch._foreach_mul_(kernels, 1 - group["lr"] * group["weight_decay"])
            for kernel, like, update in zip(kernels, patches, updates, strict=True):
                rate = group["lr"] * _ADAMW_UPDATE_RMS * max(update.shape) ** 0.5
                kernel.sub_(update.reshape(like.shape).permute(0, 3, 1, 2), alpha=rate)


def orthogonalised(
    matrices: Sequence[Tensor], dtype: torch.dtype, *, batched: bool
) -> list[Tensor]:
    """`batched` takes all whose shorter sides are equal at once, padded with zeros.

    Zeros change no result. They save launches, and cost arithmetic that a CPU cannot spare.
    """
    wide = [matrix.T if _is_tall(matrix) else matrix for matrix in matrices]
    results = _in_batches(wide, dtype) if batched else [_newton_schulz(m, dtype) for m in wide]
    return [new.T if _is_tall(old) else new for old, new in zip(matrices, results, strict=True)]


def _is_tall(matrix: Tensor) -> bool:
    return matrix.shape[0] > matrix.shape[1]


def _in_batches(matrices: Sequence[Tensor], dtype: torch.dtype) -> list[Tensor]:
    results = list(matrices)
    for rows in {len(matrix) for matrix in matrices}:
        widths = {index: each.shape[1] for index, each in enumerate(matrices) if len(each) == rows}
        batch = matrices[0].new_zeros(len(widths), rows, max(widths.values()))
        for slot, (index, width) in zip(batch, widths.items(), strict=True):
            slot[:, :width] = matrices[index]
        for slot, (index, width) in zip(_newton_schulz(batch, dtype), widths.items(), strict=True):
            results[index] = slot[:, :width]
    return results


def _newton_schulz(wide: Tensor, dtype: torch.dtype) -> Tensor:
    """Of a matrix, or of a batch of them."""
    a, b, c = _NEWTON_SCHULZ
    addmm = torch.addmm if wide.ndim == 2 else torch.baddbmm
    # Scaled first, as float16 would round small gradients to zero.
    x: Tensor = (wide / (torch.linalg.matrix_norm(wide, keepdim=True) + 1e-7)).to(dtype)
    for _ in range(5):
        gram = x @ x.mT
        x = addmm(x, addmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
