"""A frame's picture with its result. A stream's folder keeps its last, and a file's its first."""

from dataclasses import dataclass
from typing import Self

from skyspot.pipeline.query import PictureRequest
from skyspot.store.streams import End, Stream
from skyspot_model import pack, unpack

PREVIEW = PictureRequest(max_side_px=1280, has_captions=False)  # leaves room for track ids
_FORMAT = 1


@dataclass(frozen=True)
class Snapshot:
    result: bytes
    """As JSON."""
    picture: bytes
    """A JPEG with the boxes drawn on. Empty if none was made."""

    @classmethod
    def kept(cls, stream: Stream, end: End) -> Self | None:
        """It blocks."""
        try:
            return cls(*unpack(stream.snapshot(end).read_bytes(), _FORMAT)[1])
        except (FileNotFoundError, ValueError):
            return None

    def to_bytes(self) -> bytes:
        return pack({"format": _FORMAT}, [self.result, self.picture])
