"""An endless supply of batches, made by other processes where a GPU would otherwise wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from skyspot_model.arrays import Mask
from skyspot_model.datasets.samples import Source
from skyspot_model.nets.network import Targets
from skyspot_model.training.pictures import Augmentation, Picture


@dataclass(kw_only=True)
class Batches(IterableDataset[dict[str, Tensor]]):
    sources: Sequence[Source]
    augmentation: Augmentation
    size: int
    seed: tuple[int, ...]

    def __iter__(self) -> Iterator[dict[str, Tensor]]:
        worker = get_worker_info()
        cv2.setNumThreads(0)
        rng = np.random.default_rng([*self.seed, worker.id if worker else 0])
        shares = np.array([source.share for source in self.sources], float)
        shares /= shares.sum()
        supplies = [
            self.augmentation.pictures(source.samples, rng, memory_share=1 / len(self.sources))
            for source in self.sources
        ]
        is_labelled = np.array([source.is_labelled for source in self.sources])
        while True:
            drawn = rng.choice(len(shares), self.size, p=shares)
            yield stacked([next(supplies[index]) for index in drawn], is_labelled[drawn])

    def on(self, device: torch.device, loader_count: int) -> Iterator[tuple[Tensor, Targets]]:
        """In host memory, which is pinned for a GPU."""
        pinned = device.type == "cuda"
        for batch in DataLoader(self, None, num_workers=loader_count, pin_memory=pinned):
            yield batch.pop("pixels"), Targets(**batch)


def stacked(pictures: Sequence[Picture], is_labelled: Mask) -> dict[str, Tensor]:
    """`pixels`, and the fields of `Targets`."""

    def owners(arrays: Sequence[NDArray[np.float32]]) -> list[NDArray[np.int64]]:
        return [np.full(len(array), index) for index, array in enumerate(arrays)]

    xyxy = [picture.labels.xyxy for picture in pictures]
    ignored_xyxy = [picture.labels.ignored_xyxy for picture in pictures]
    parts: dict[str, Sequence[NDArray[np.generic]]] = {
        "pixels": [picture.pixels[None] for picture in pictures],
        "image_index": owners(xyxy),
        "xyxy": xyxy,
        "class_id": [picture.labels.class_id for picture in pictures],
        "ignored_image_index": owners(ignored_xyxy),
        "ignored_xyxy": ignored_xyxy,
        "is_labelled": [is_labelled],
    }
    return {name: torch.from_numpy(np.concatenate(arrays)) for name, arrays in parts.items()}
