"""A table with a row for each track, for whatever follows tracks without being the tracker."""

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Integers, Mask


class ByTrack:
    """Rows are sorted by their field `id`, and start as zeros."""

    def __init__(self, dtype: np.dtype[np.void], saved: bytes = b"") -> None:
        self.rows: NDArray[np.void] = np.frombuffer(bytearray(saved), dtype)

    def index(self, ids: Integers) -> Integers:
        """Where the rows of these distinct ids are. Missing ones are added."""
        index = np.searchsorted(self.rows["id"], ids)
        is_new = np.append(self.rows["id"], -1)[index] != ids
        if not is_new.any():
            return index
        added = np.zeros(is_new.sum(), self.rows.dtype)
        added["id"] = ids[is_new]
        rows = np.concatenate([self.rows.view(np.uint8), added.view(np.uint8)]).view(added.dtype)
        self.rows = rows.take(np.argsort(rows["id"], kind="stable"))
        return np.searchsorted(self.rows["id"], ids)

    def find(self, track_id: int) -> np.void | None:
        index = np.searchsorted(self.rows["id"], track_id)
        row: np.void | None = self.rows[index] if index < len(self.rows) else None
        return row if row is not None and row["id"] == track_id else None

    def is_among(self, ids: Integers) -> Mask:
        """For each row. `np.isin` would take several times as long."""
        ids, own = np.sort(ids), self.rows["id"]
        return ids.searchsorted(own, "right") > ids.searchsorted(own)

    def keep_only(self, ids: Integers) -> None:
        if not len(self.rows):
            return
        is_kept = self.is_among(ids)
        if not is_kept.all():
            self.rows = self.rows.compress(is_kept)

    def to_bytes(self) -> bytes:
        return self.rows.view(np.uint8).tobytes()
