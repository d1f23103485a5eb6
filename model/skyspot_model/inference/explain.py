"""Grad-CAM (Selvaraju et al., 2017): where in the picture a network's detections come from."""

from typing import cast

import cv2
import numpy as np
import torch
from torch.nn.functional import interpolate

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.tensors import load_network
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.tiling import Tile
from skyspot_model.nets.layers import fused


def explain(model: Model, pixels: Pixels, classes: tuple[str, ...] = ()) -> Pixels:
    """The picture at the model's own size, with the heat of its detections laid over it."""
    card, network = model.card, fused(load_network(model))
    options = DetectOptions(
        size=min(card.long_side_px, card.scales.max_tile_side_px), classes=classes
    )
    [view] = plan_views((pixels.shape[1], pixels.shape[0]), card, options)
    pixels = resized(pixels, view.size_wh)
    tile = Tile(view, *view.tiles(card.scales)[0]).cut_from(pixels)

    levels = [level.requires_grad_() for level in network.features(torch.from_numpy(tile)[None])]
    _, scores = network.head.decode(network.head(levels))
    scores = network.by_class(scores)[..., options.class_ids(card) or slice(None)]
    gradients = torch.autograd.grad((scores * (scores >= card.min_score)).sum(), levels)

    heat = torch.zeros(tile.shape[:2])
    for level, gradient in zip(levels, gradients, strict=True):
        weighted = (level.detach() * gradient.mean((2, 3), keepdim=True)).sum(1, keepdim=True)
        heat += interpolate(weighted.relu(), tile.shape[:2], mode="bilinear")[0, 0]
    share = (heat / heat.max().clamp(min=1e-12)).numpy()[: pixels.shape[0], : pixels.shape[1]]
    colours = cv2.applyColorMap((255 * share).astype(np.uint8), cv2.COLORMAP_TURBO)[..., ::-1]
    return cast(Pixels, cv2.addWeighted(pixels, 0.5, colours, 0.5, 0))
