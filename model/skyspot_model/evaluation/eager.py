"""The baseline for a device's speed: the networks as they were trained, run the plain way.

Nothing is fused or batched, all is float32, and every slot is downloaded.
"""

from collections.abc import Sequence

import torch

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.nets.network import Network
from skyspot_model.nets.verifier import Verifier


class EagerRuntime:
    name = "eager-float"
    threads = concurrency = 1
    max_batch_pixels = max_batch_crops = 0

    def __init__(self, network: Network, device: str, verifier: Verifier | None) -> None:
        self._device, self._network = device, network.to(device)
        self._verifier = verifier.to(device) if verifier else None
        self.refiner: CropGraph | None = self._refine if network.refiner else None
        self.verifier: CropGraph | None = self._verify if verifier else None

    @torch.inference_mode()
    def first_pass(
        self, tiles: Sequence[Pixels], min_scores: Sequence[float], *, alone: bool
    ) -> list[Candidates]:
        [tile], [min_score] = tiles, min_scores
        xyxy, scores = self._network.head.decode(self._network(self._uploaded(tile[None])))
        outputs = xyxy, self._network.by_class(scores)
        found = Candidates(*(output[0].cpu().numpy() for output in outputs))
        return [found[found.best_scores() >= min_score]]

    def close(self) -> None:
        pass

    @torch.inference_mode()
    def _refine(self, crops: Pixels, box_sides: Floats) -> list[Floats]:
        assert self._network.refiner
        shifts, logits = self._network.refiner(self._uploaded(crops), self._uploaded(box_sides))
        return [shifts.cpu().numpy(), logits.sigmoid().cpu().numpy()]

    @torch.inference_mode()
    def _verify(self, crops: Pixels) -> list[Floats]:
        assert self._verifier
        return list(self._verifier(self._uploaded(crops)).cpu().numpy().T)

    def _uploaded(self, array: Pixels | Floats) -> torch.Tensor:
        return torch.from_numpy(array).to(self._device)
