"""Between a model folder and its PyTorch networks."""

from dataclasses import replace
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import CARD_FILE, VERIFIER_FILE, Model
from skyspot_model.errors import ModelError
from skyspot_model.nets.catalog import build_network
from skyspot_model.nets.layers import BestOutput
from skyspot_model.nets.network import Network
from skyspot_model.nets.refiner import Refiner
from skyspot_model.nets.verifier import Verifier
from skyspot_model.system.files import write_atomically

_LOADING_ERRORS = (OSError, RuntimeError, TypeError, safetensors.SafetensorError)
_SCALE = ".scale"


def network_of(card: ModelCard) -> Network:
    """With random weights."""
    output_count = len(card.classes) + len(card.extra_outputs)
    network = build_network(card.network, output_count, card.network_options)
    if card.has_refiner:
        network.refiner = Refiner(output_count)
    if card.extra_outputs:
        network.by_class = BestOutput(card.class_outputs)
        if network.refiner:
            network.refiner.by_class = BestOutput(card.class_outputs)
    return network


def load_network(model: Model) -> Network:
    card, path = model.card, model.weights_file
    card.check_own_network()
    try:
        network = network_of(card)
        network.load_state_dict(safetensors.torch.load_file(path))
    except _LOADING_ERRORS as error:
        raise ModelError(f"{path} does not hold the {card.network} of its card.") from error
    return network.eval()


def save_model(network: Network, card: ModelCard, folder: Path) -> Model:
    # Kernels take half the room in half precision. BatchNorm's statistics could overflow it.
    tensors = {n: t.half() if t.ndim == 4 else t for n, t in network.state_dict().items()}
    folder.mkdir(parents=True, exist_ok=True)
    model = Model(folder, card)
    for file in model.graph_files.values():
        file.unlink(missing_ok=True)  # it was made from other weights
    _save(tensors, model.weights_file)
    return save_card(card, folder)


def save_card(card: ModelCard, folder: Path) -> Model:
    """With the version of the weights that are in `folder`."""
    card = replace(card, version=Model(folder, card).weights_version())
    write_atomically(folder / CARD_FILE, card.to_json().encode())
    return Model(folder, card)


def load_verifier(model: Model) -> Verifier | None:
    if not model.card.verifier:
        return None
    path, verifier = model.folder / VERIFIER_FILE, Verifier(model.card.verifier.depth)
    try:
        tensors = safetensors.torch.load_file(path)
        for name in [name for name in tensors if name.endswith(_SCALE)]:
            tensors[name.removesuffix(_SCALE)] = tensors[name.removesuffix(_SCALE)] * tensors.pop(
                name
            )
        verifier.load_state_dict(tensors)
    except _LOADING_ERRORS as error:
        raise ModelError(f"{path} does not hold the verifier of its card.") from error
    return verifier.eval()


def save_verifier(verifier: Verifier, folder: Path) -> None:
    """Matrices keep 95 levels and a scale a row, so that the wheel stays under 60 MB."""
    tensors = verifier.state_dict() | {"patches.weight": verifier.patches.weight.half()}
    for name, matrix in list(tensors.items()):
        if name.startswith("blocks.") and matrix.ndim == 2:
            scale = matrix.abs().amax(1, keepdim=True).clamp(min=1e-12) / 47
            tensors |= {name: (matrix / scale).round().to(torch.int8), name + _SCALE: scale}
    _save(tensors, folder / VERIFIER_FILE)


def _save(tensors: dict[str, Tensor], path: Path) -> None:
    contiguous = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
    write_atomically(path, safetensors.torch.save(contiguous))
