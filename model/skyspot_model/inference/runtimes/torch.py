"""Fused PyTorch, in half precision and channels-last on a GPU.

Candidates are selected on the device, so only they are downloaded. On a CPU the same code runs in
full precision, which is how training validates and how CI tests it.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import nn

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.nets.network import Network, Predictor
from skyspot_model.nets.refiner import RefinerPredictor
from skyspot_model.nets.verifier import Verifier, VerifierPredictor
from skyspot_model.system.torch_threads import limit_torch_threads


class TorchRuntime:
    threads = 1
    max_batch_pixels = 32_000_000

    def __init__(self, network: Network, device: str, verifier: Verifier | None = None) -> None:
        limit_torch_threads()
        self._device = torch.device(device)
        self._on_gpu = self._device.type == "cuda"
        self.name = "cuda-half" if self._on_gpu else "torch-float"
        self.concurrency = 16 if self._on_gpu else 1
        self.max_batch_crops = 512 if self._on_gpu else 0
        self._predictor = self._placed(Predictor(network))
        self.refiner: CropGraph | None = None
        self.verifier: CropGraph | None = None
        if network.refiner:
            self.refiner = partial(self._run, self._placed(RefinerPredictor(network.refiner)))
        if verifier:
            self.verifier = partial(self._run, self._placed(VerifierPredictor(verifier)))

    @torch.inference_mode()
    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        # PyTorch caches pinned blocks, so asking for one each time is cheap.
        shape = (len(tiles), *tiles[0].shape)
        with torch.accelerator.device_index(self._device.index):  # or pinning would open GPU 0
            staged = torch.empty(shape, dtype=torch.uint8, pin_memory=self._on_gpu)
        np.stack(tiles, out=staged.numpy())
        thresholds = torch.tensor(min_scores, device=self._device)

        xyxy, scores = self._predictor(staged.to(self._device, non_blocking=True))
        image, slot = (scores.amax(-1) >= thresholds[:, None]).nonzero(as_tuple=True)
        found = Candidates(xyxy[image, slot].cpu().numpy(), scores[image, slot].cpu().numpy())
        starts = np.searchsorted(image.cpu().numpy(), np.arange(len(tiles) + 1))
        return [found[starts[index] : starts[index + 1]] for index in range(len(tiles))]

    def close(self) -> None:
        """Leaves the activations' memory to the GPU's other users."""
        torch.cuda.empty_cache()

    def _placed(self, module: nn.Module) -> nn.Module:
        dtype = torch.float16 if self._on_gpu else torch.float32
        placed: nn.Module = module.to(self._device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        return placed

    @torch.inference_mode()
    def _run(self, module: nn.Module, *inputs: Pixels | Floats) -> list[Floats]:
        outputs = module(*(torch.from_numpy(array).to(self._device) for array in inputs))
        return [output.cpu().numpy() for output in outputs]
