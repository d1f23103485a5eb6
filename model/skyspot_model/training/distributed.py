"""The processes that train together: one, or as many as `torchrun` started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import distributed, nn

from skyspot_model.system.torch_threads import limit_torch_threads


@dataclass(frozen=True)
class DistributedContext:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def is_main(self) -> bool:
        return self.rank == 0

    @property
    def compute_dtype(self) -> torch.dtype:
        """bfloat16 is twice as fast where the hardware has it, and far slower where it has not."""
        if self.device.type == "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
            return torch.bfloat16 if native else torch.float16
        return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32

    def data_parallel(self, network: nn.Module) -> nn.Module:
        return nn.parallel.DistributedDataParallel(network) if self.size > 1 else network

    def broadcast(self, value: float) -> float:
        if self.size == 1:
            return value
        shared = torch.tensor(value, dtype=torch.float64, device=self.device)
        distributed.broadcast(shared, src=0)
        return shared.item()


@contextmanager
def distributed_context(device: str) -> Iterator[DistributedContext]:
    limit_torch_threads()
    is_launched = distributed.is_torchelastic_launched()
    if device != "cpu":
        index = int(os.environ["LOCAL_RANK"]) if is_launched else torch.device(device).index or 0
        device = f"cuda:{index}"
        torch.cuda.set_device(index)  # or pinned memory and the test for bfloat16 would use GPU 0
    if not is_launched:
        yield DistributedContext(torch.device(device))
        return
    # The others wait while rank 0 validates.
    distributed.init_process_group(timeout=timedelta(hours=2))
    try:
        yield DistributedContext(
            torch.device(device), distributed.get_rank(), distributed.get_world_size()
        )
    finally:
        distributed.destroy_process_group()
