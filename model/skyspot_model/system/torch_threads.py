"""PyTorch starts a thread for each core of the machine, whatever a container's CPU limit."""

import torch

from skyspot_model.system.machine import usable_cores


def limit_torch_threads() -> None:
    if torch.get_num_threads() > (cores := usable_cores()):
        torch.set_num_threads(cores)
