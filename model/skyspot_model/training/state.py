"""Everything that a run needs in order to go on, and its checkpoint: one safetensors file."""

import json
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from skyspot_model.errors import TrainingError
from skyspot_model.nets.network import Network
from skyspot_model.system.files import write_atomically

_FORMAT_VERSION = "1"
_COUNTERS = ("best_fitness", "step", "updates", "elapsed_s")


@dataclass(kw_only=True)
class TrainingState:
    identity: str
    """What is being trained, and on what. A checkpoint of anything else is refused."""
    network: Network
    average: Network
    """The moving average of the weights, which is what gets scored."""
    best: Network
    """The average as it was when it validated best."""
    optimisers: list[Optimizer]
    best_fitness: float = -1.0
    step: int = 0
    updates: int = 0
    elapsed_s: float = 0.0

    def save(self, path: Path) -> None:
        tensors = self._networks().state_dict()
        for index, optimiser in enumerate(self.optimisers):
            for parameter, slots in optimiser.state_dict()["state"].items():
                for slot, tensor in slots.items():
                    tensors[f"optimiser/{index}/{parameter}/{slot}"] = tensor
        metadata = {name: json.dumps(getattr(self, name)) for name in _COUNTERS}
        metadata |= {"format_version": _FORMAT_VERSION, "identity": self.identity}
        contiguous = {name: tensor.contiguous() for name, tensor in tensors.items()}
        write_atomically(path, safetensors.torch.save(contiguous, metadata))

    def restore(self, path: Path) -> None:
        with safetensors.safe_open(path, "pt") as file:
            metadata = file.metadata()
        if metadata["identity"] != self.identity:
            raise TrainingError(
                f"{path} is from a run with another network, recipe or dataset. "
                "Train into a new folder."
            )
        for name in _COUNTERS:
            setattr(self, name, json.loads(metadata[name]))
        tensors = safetensors.torch.load_file(path)
        self._networks().load_state_dict({k: v for k, v in tensors.items() if "/" not in k})
        for index, optimiser in enumerate(self.optimisers):
            parameters = [p for group in optimiser.param_groups for p in group["params"]]
            slots: dict[int, dict[str, Tensor]] = {}
            for name, tensor in tensors.items():
                if name.startswith(f"optimiser/{index}/"):
                    parameter, slot = name.split("/")[2:]
                    if tensor.ndim == 4:  # a GPU's foreach and fused kernels need equal layouts
                        tensor = torch.empty_like(parameters[int(parameter)]).copy_(tensor)
                    slots.setdefault(int(parameter), {})[slot] = tensor
            optimiser.load_state_dict(optimiser.state_dict() | {"state": slots})

    def _networks(self) -> nn.Module:
        return nn.ModuleDict({"network": self.network, "average": self.average, "best": self.best})
