"""A slowly changing, bounded set of decoded images.

Decoding an image for each small crop would cost as much as training on it, and holding a whole
dataset does not scale. So each decoded image serves several crops before it is replaced.
"""

from collections import deque
from collections.abc import Sequence

import numpy as np

from skyspot_model.datasets.samples import Sample
from skyspot_model.training.pictures import Picture

_MAX_BYTES = 800 << 20
_YOUNG_DRAWS = 64  # each of these decodes, so that the first batches are varied too


class PicturePool:
    def __init__(
        self,
        samples: Sequence[Sample],
        weights: Sequence[float],
        rng: np.random.Generator,
        *,
        draws_per_decode: int,
    ) -> None:
        self._samples = samples
        self._cumulative_weights = np.cumsum(weights)
        self._rng = rng
        self._draws_per_decode = max(1, draws_per_decode)
        self._held: deque[tuple[Sample, Picture]] = deque()
        self._bytes = 0
        self._draws = 0

    def draw(self) -> tuple[Sample, Picture]:
        if self._draws < _YOUNG_DRAWS or self._draws % self._draws_per_decode == 0:
            self._admit_one()
        self._draws += 1
        return self._held[self._rng.integers(len(self._held))]

    def _admit_one(self) -> None:
        ticket = self._rng.random() * self._cumulative_weights[-1]
        sample = self._samples[int(np.searchsorted(self._cumulative_weights, ticket))]
        picture = Picture.of(sample)
        self._held.append((sample, picture))
        self._bytes += picture.pixels.nbytes
        while self._bytes > _MAX_BYTES and len(self._held) > 1:
            self._bytes -= self._held.popleft()[1].pixels.nbytes
