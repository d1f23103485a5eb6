"""The networks by name. A model's card holds the name and any options that differ."""

from collections.abc import Callable, Mapping
from functools import partial

from skyspot_model.errors import ModelError
from skyspot_model.nets.layers import lean_towards_identity
from skyspot_model.nets.msc_yolo import msc_yolo
from skyspot_model.nets.network import Network
from skyspot_model.nets.scout import scout
from skyspot_model.nets.skyspot import skyspot
from skyspot_model.nets.skyspot_m import skyspot_m
from skyspot_model.nets.sodcnn import sodcnn
from skyspot_model.nets.yolov7 import yolov7


def _narrow(build: Callable[..., Network], class_count: int, **options: object) -> Network:
    """A paper's wiring at a quarter of its width, set up to learn within hours on a CPU."""
    network = build(class_count, **{"width": 0.25, "weighting": "per-positive"} | options)
    lean_towards_identity(network)
    return network


NETWORKS: dict[str, Callable[..., Network]] = {
    "skyspot-m": skyspot_m,
    "skyspot-n": partial(skyspot, channels=(32, 64, 160, 256)),
    "scout": scout,
    "yolov7": yolov7,
    "sodcnn": sodcnn,
    "sodcnn-n": partial(_narrow, sodcnn, anchors=4),
    "sodcnn-t": partial(sodcnn, anchors=3, box_loss="ciou", ecf=None),
    "sodcnn-ta": partial(sodcnn, box_loss="ciou", ecf=None),
    "sodcnn-tae": partial(sodcnn, ecf=None),
    "msc-yolo": msc_yolo,
    "msc-yolo-n": partial(_narrow, msc_yolo),
    "msc-yolo-p2": partial(msc_yolo, cspdc=False, scpma=False),
    "msc-yolo-cspdc": partial(msc_yolo, scpma=False),
}
TRAINED_WITH_REFINER = {"skyspot-n", "skyspot-m"}
"""The papers' networks stay as they were published."""


def find_network(name: str) -> Callable[..., Network]:
    if name not in NETWORKS:
        raise ModelError(f"There is no network {name!r}. Choose from: {', '.join(NETWORKS)}.")
    return NETWORKS[name]


def build_network(name: str, class_count: int, options: Mapping[str, object]) -> Network:
    build = find_network(name)
    try:
        return build(class_count, **options)
    except (TypeError, ValueError, KeyError) as error:
        raise ModelError(f"{name} cannot be built with {dict(options)}: {error}.") from error
