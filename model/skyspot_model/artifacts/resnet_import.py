"""Starts `skyspot-m`'s backbone from the safetensors file of timm's ResNet-18 or ResNet-50."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import safetensors.torch
from torch import Tensor

from skyspot_model.artifacts.card import ModelCard, joined_licences
from skyspot_model.errors import ModelError
from skyspot_model.nets.network import Network

_LICENCE = "Apache-2.0 (the ResNet from timm, trained on ImageNet)"
_RENAMINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"^conv1\.": "stem.conv.",
    r"^bn1\.": "stem.norm.",
    r"^layer(\d)": lambda found: f"stages.{int(found[1]) - 1}",
    r"\.conv(\d)\.": lambda found: f".branch.{int(found[1]) - 1}.conv.",
    r"\.bn(\d)\.": lambda found: f".branch.{int(found[1]) - 1}.norm.",
    r"\.downsample\.0\.": ".shortcut.conv.",
    r"\.downsample\.1\.": ".shortcut.norm.",
}


def for_resnet(card: ModelCard, path: Path) -> ModelCard:
    """With the depth of the ResNet in that file, and its licence."""
    if card.network != "skyspot-m":
        raise ModelError(f"{card.network} has no ResNet. Give --model skyspot-m.")
    depth = 50 if "layer1.0.conv3.weight" in _read(path) else 18
    return replace(
        card,
        network_options=card.network_options | {"depth": depth},
        licence=joined_licences(card.licence, _LICENCE),
    )


def import_resnet(path: Path, network: Network) -> None:
    tensors = {_renamed(name): t for name, t in _read(path).items() if not name.startswith("fc.")}
    try:
        network.body.get_submodule("resnet").load_state_dict(tensors)
    except RuntimeError as error:
        raise _not_a_resnet(path) from error


def _read(path: Path) -> dict[str, Tensor]:
    try:
        return safetensors.torch.load_file(path)
    except (OSError, safetensors.SafetensorError) as error:
        raise _not_a_resnet(path) from error


def _renamed(name: str) -> str:
    for pattern, replacement in _RENAMINGS.items():
        name = re.sub(pattern, replacement, name)
    return name


def _not_a_resnet(path: Path) -> ModelError:
    return ModelError(
        f"{path} is not the model.safetensors of timm/resnet18.a1_in1k or timm/resnet50.a1_in1k."
    )
