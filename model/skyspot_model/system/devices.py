"""Chooses the device. A GPU counts only if it computes: PyTorch also lists those it cannot use."""

import ctypes
import functools
import logging
import re
import subprocess
import sys

from skyspot_model.errors import InputError

_REMEDY = (
    "PyTorch's default build needs NVIDIA driver 580 or later and a Turing or newer card. "
    "docs/gpu.md names the build for older ones."
)
_TRIAL_TIMEOUT_S = 180
# Through cuDNN, cuBLAS and PyTorch's own kernels, each of which may lack code for a card.
_TRIAL = """
import sys
try:
    import torch
    ones = torch.ones(8, 8, 3, 3, dtype=torch.half, device=sys.argv[1])
    sums = torch.nn.functional.conv2d(ones, ones).flatten(1)
    if (sums @ torch.ones_like(sums)).max().item() != 8 * 72:
        raise ArithmeticError("it computes a wrong sum")
except Exception as error:
    print(str(error).strip().partition("\\n")[0])
    sys.exit(1)
"""


def resolve_device(device: str) -> str:
    """`auto`, `cpu`, `cuda` or `cuda:N` to one of the last three."""
    check_device_name(device)
    if device == "auto":
        return _best_device()
    if device != "cpu" and (fault := _fault_of(device) if _has_driver() else "there is no driver"):
        raise InputError(f"PyTorch cannot use {device}: {fault}. {_REMEDY} Or use --device cpu.")
    return device


def check_device_name(device: str) -> None:
    if not re.fullmatch(r"auto|cpu|cuda(:[0-9]+)?", device):
        raise InputError(f"There is no device {device!r}. Use auto, cpu, cuda or cuda:N.")


@functools.cache
def _best_device() -> str:
    if not _has_driver():  # which spares the seconds that importing torch takes
        return "cpu"
    if fault := _fault_of("cuda"):
        message = f"Using the CPU, as PyTorch cannot use the GPU: {fault}. {_REMEDY}"
        logging.getLogger(__name__).warning(message)
        return "cpu"
    return "cuda"


def _has_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


@functools.cache
def _fault_of(device: str) -> str | None:
    """Tried in a child process, as a bad driver may abort, and CUDA keeps memory until it exits."""
    command = [sys.executable, "-P", "-c", _TRIAL, device]
    try:
        trial = subprocess.run(command, capture_output=True, text=True, timeout=_TRIAL_TIMEOUT_S)
    except subprocess.TimeoutExpired:
        return f"a trial took over {_TRIAL_TIMEOUT_S} s"
    if trial.returncode == 0:
        return None
    said = (trial.stdout or trial.stderr).strip().rpartition("\n")[2].rstrip(".")
    return said or f"a trial ended with status {trial.returncode}"
