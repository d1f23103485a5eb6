"""Starts a network from another's weights."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from skyspot_model.errors import ModelError
from skyspot_model.nets.network import Network


def copy_matching(network: Network, tensors: Mapping[str, Tensor]) -> list[str]:
    """Takes each tensor whose name and shape fit, and says which."""
    own = network.state_dict()
    fitting = {n: t for n, t in tensors.items() if n in own and own[n].shape == t.shape}
    network.load_state_dict(fitting, strict=False)
    return list(fitting)


@torch.no_grad()
def borrow_backbone(network: Network, donor: Network) -> None:
    """Between YOLOv7's variants of one width. CSPDC starts as the layer that it replaces."""
    own, offered = network.state_dict(), {}
    for name, tensor in donor.state_dict().items():
        if not name.startswith(("body.backbone.", "body.t4.")):
            continue
        layer, *part = name.rsplit(".", 2)
        if name not in own and (halving := own.get(f"{layer}.1.conv.weight")) is not None:
            name = ".".join([layer, "0", *part])
            halving.zero_()[:, :, 0, 0].fill_diagonal_(0.5)
            own[f"{layer}.1.norm.bias"].fill_(1)  # where SiLU is nearly straight
        offered[name] = tensor
    if "body.backbone.s5.mix.conv.weight" not in copy_matching(network, offered):
        raise ModelError("A backbone fits only a YOLOv7, SODCNN or MSC-YOLO of the same width.")


@torch.no_grad()
def inherit(
    network: Network, classes: Sequence[str], base: Network, base_classes: Sequence[str]
) -> None:
    """Of the outputs, boxes and classes of the same name keep their weights. The rest are new."""
    fresh = [parameter.clone() for parameter, _ in output_layers(network)]
    copy_matching(network, base.state_dict())
    outputs = zip(output_layers(network), output_layers(base), fresh, strict=True)
    for (parameter, slots), (base_parameter, _), initial in outputs:
        new, old = (p.unflatten(0, (slots, -1)) for p in (parameter.copy_(initial), base_parameter))
        first_class = new.shape[1] - len(classes)
        new[:, :first_class] = old[:, :first_class]
        for index, name in enumerate(classes):
            if name in base_classes:
                new[:, first_class + index] = old[:, first_class + base_classes.index(name)]


def output_layers(network: Network) -> list[tuple[Tensor, int]]:
    """The parameters that have rows for classes, each with its number of slots."""
    head, refiner = network.head, network.refiner
    outputs = [(parameter, head.slots_per_cell) for parameter in head.output_parameters()]
    return outputs + ([(p, 1) for p in refiner.predict.parameters()] if refiner else [])
