"""Cursor on Target: each track is a marker that moves on a TAK map."""

import contextlib
import select
import socket
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, SubElement, tostring

from skyspot.schemas import Track
from skyspot.streams.outputs.delivery import TIMEOUT_S, UnreachableError
from skyspot.video.sources import SourcePolicy, parse_destination

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_UNKNOWN = "9999999"
# On the ground and of unknown affiliation: a detector cannot tell friend from foe.
_TYPES = {"vehicle": "a-u-G-E-V"}
_ANY_TYPE = "a-u-G"
_LASTS = timedelta(seconds=30)
_LASTS_OUT_OF_VIEW = timedelta(minutes=2)


def cot_event(track: Track, stream_id: str, stream_name: str | None, now: datetime) -> bytes:
    """Of a track that has a position."""
    position = track.last.position
    assert position
    event = Element(
        "event",
        version="2.0",
        uid=f"skyspot.{stream_id}.{track.id}",
        type=_TYPES.get(track.group or "", _ANY_TYPE),
        how="m-f",
        time=_time(now),
        start=_time(now),
        stale=_time(now + (_LASTS if track.in_view else _LASTS_OUT_OF_VIEW)),
    )
    lat, lon = f"{position.lat:.7f}", f"{position.lon:.7f}"
    SubElement(
        event, "point", lat=lat, lon=lon, hae=_UNKNOWN, ce=str(position.error_m), le=_UNKNOWN
    )
    detail = SubElement(event, "detail")
    SubElement(detail, "contact", callsign=_printable(f"{track.label} {track.id}"))
    if track.in_view and track.speed_m_s is not None and track.heading_deg is not None:
        SubElement(detail, "track", course=str(track.heading_deg), speed=str(track.speed_m_s))
    seen = "Seen" if track.in_view else "Last seen here"
    SubElement(detail, "remarks").text = _printable(f"{seen} by {stream_name or stream_id}.")
    return _DECLARATION + tostring(event, "unicode").encode()


class CotLink:
    def __init__(self, url: str, policy: SourcePolicy) -> None:
        self._url, self._policy, self._parts = url, policy, parse_destination(url, "cot")
        self._socket: socket.socket | None = None

    def send(self, content: bytes) -> None:
        try:
            if self._socket and self._parts.scheme == "tcp" and _has_hung_up(self._socket):
                self.close()
            self._socket = self._socket or self._connect()
            self._socket.sendall(content)
        except OSError as error:
            self.close()
            cause = error.strerror or "timed out"
            raise UnreachableError(f"The receiver cannot be reached ({cause}).") from None

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None

    def _connect(self) -> socket.socket:
        address = self._policy.checked_destination(self._url, "cot")
        family = socket.AF_INET if address.version == 4 else socket.AF_INET6
        kind = socket.SOCK_STREAM if self._parts.scheme == "tcp" else socket.SOCK_DGRAM
        with contextlib.ExitStack() as unless_connected:
            link = unless_connected.enter_context(socket.socket(family, kind))
            link.settimeout(TIMEOUT_S)
            link.connect((str(address), self._parts.port))
            unless_connected.pop_all()
        return link


def _has_hung_up(link: socket.socket) -> bool:
    """It also discards what a TAK server sends to its clients."""
    readable = select.poll()
    readable.register(link, select.POLLIN)
    return any(not link.recv(1 << 16) for _ in range(64) if readable.poll(0))


def _time(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _printable(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return "".join(filter(str.isprintable, text))
