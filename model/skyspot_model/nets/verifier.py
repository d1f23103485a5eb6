"""A vision transformer that says whether a crop shows a person, or a vehicle, at its centre,
and whether a grey picture is a thermal image.

It starts as the first blocks of DINOv2-small (Oquab et al., 2023), whose features know people in
poses and places that no drone dataset of ours holds.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from skyspot_model.imaging.crops import VERIFIER_SIDE_PX
from skyspot_model.nets import layers

WIDTH = 384
PATCH_PX = 14
GRID = VERIFIER_SIDE_PX // PATCH_PX
_HEADS = 6
_NORMALISATION = layers.IMAGENET_MEAN, layers.IMAGENET_DEVIATION


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(WIDTH, eps=1e-6)
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.project = nn.Linear(WIDTH, WIDTH)
        self.mlp_norm = nn.LayerNorm(WIDTH, eps=1e-6)
        self.mlp = nn.Sequential(
            nn.Linear(WIDTH, 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        qkv = self.qkv(self.attention_norm(tokens)).unflatten(-1, (3, _HEADS, WIDTH // _HEADS))
        attended = scaled_dot_product_attention(*qkv.permute(2, 0, 3, 1, 4).unbind())
        tokens = tokens + self.project(attended.transpose(1, 2).flatten(2))
        mixed: Tensor = tokens + self.mlp(self.mlp_norm(tokens))
        return mixed


class Verifier(nn.Module):
    def __init__(self, depth: int) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, WIDTH, PATCH_PX, PATCH_PX)
        self.class_token = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.positions = nn.Parameter(torch.zeros(1, GRID**2, WIDTH))
        self.blocks = nn.Sequential(*(Block() for _ in range(depth)))
        self.norm = nn.LayerNorm(WIDTH, eps=1e-6)
        self.predict = nn.Linear(2 * WIDTH, 3)

    def forward(self, crops: Tensor) -> Tensor:
        """The logits of a person, a vehicle and a thermal image."""
        logits: Tensor = self.predict(self.pooled(self.blocks(self.embedded(crops)))).float()
        return logits

    def embedded(self, crops: Tensor) -> Tensor:
        images = layers.as_images(crops, self.positions.dtype)
        mean, deviation = (images.new_tensor(rgb)[:, None, None] for rgb in _NORMALISATION)
        tokens = self.patches((images - mean) / deviation).flatten(2).transpose(1, 2)
        class_token = self.class_token.expand(tokens.shape[0], -1, -1)
        return torch.cat([class_token, tokens + self.positions], dim=1)

    def pooled(self, tokens: Tensor) -> Tensor:
        """The class token, and the mean of the middle patches."""
        tokens = self.norm(tokens)
        middle = tokens[:, 1:].unflatten(1, (GRID, GRID))[:, 2:-2, 2:-2].mean((1, 2))
        return torch.cat([tokens[:, 0], middle], dim=1)


class VerifierPredictor(nn.Module):
    """A verifier with an output for each logit: what the runtimes run and what is exported."""

    def __init__(self, verifier: Verifier) -> None:
        super().__init__()
        self.verifier = layers.fused(verifier)
        self.eval()

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        logits: Tensor = self.verifier(crops)
        return logits.unbind(1)

    @staticmethod
    def example(count: int) -> tuple[Tensor]:
        """An input to trace or check with."""
        return (layers.noise(count, VERIFIER_SIDE_PX, VERIFIER_SIDE_PX),)
