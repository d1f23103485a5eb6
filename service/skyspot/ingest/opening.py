"""Opens a stream's source, with only the protocols that it needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO, cast

import av
import httpx

from skyspot.core.sources import SourcePolicy, parse_source
from skyspot.ingest.http_source import HttpSource
from skyspot.ingest.video import VideoFrame, file_frames, frames_of, not_video, open_bytes
from skyspot.store.streams import Stream
from skyspot_model.errors import InputError

_OPEN_TIMEOUT_S = 8.0
_READ_TIMEOUT_S = 3.0
# Frames read while probing are late ones, and audio that is never sent would keep it going.
_BRIEF_PROBE = {"analyzeduration": "500000", "fpsprobesize": "0"}
_RTSP = {"rtsp_transport": "tcp", "allowed_media_types": "video", "max_delay": "0"}
# For each scheme: its container, the protocols under it, and its options.
_LIVE: dict[str, tuple[str, str, dict[str, str]]] = {
    "rtsp": ("rtsp", "tcp", _RTSP),
    "rtsps": ("rtsp", "tcp,tls", _RTSP),
    "rtmp": ("flv", "rtmp,tcp", {"rtmp_live": "live"}),
    "rtmps": ("flv", "rtmps,tcp,tls", {"rtmp_live": "live"}),
    "udp": ("mpegts", "udp", {"overrun_nonfatal": "1", "buffer_size": str(4 << 20)}),
}


class LinkError(Exception):
    """The source is not there now, and may be later. The message holds no part of the URL."""


@dataclass(frozen=True)
class OpenSource:
    frames: Iterator[VideoFrame]
    is_file: bool


@contextmanager
def opened(stream: Stream, policy: SourcePolicy) -> Iterator[OpenSource]:
    url = stream.definition.url
    try:
        if url is None:
            yield OpenSource(file_frames(stream.video), is_file=True)
        elif parse_source(url).scheme.startswith("http"):
            with _opened_http(url, policy) as source:
                yield source
        else:
            with _opened_live(url, policy) as container:
                yield OpenSource(frames_of(container, is_live=True), is_file=False)
    except (av.error.HTTPUnauthorizedError, av.error.HTTPForbiddenError):
        raise InputError("The source refused its user name or password.") from None
    except av.error.ExitError:
        raise LinkError("no data") from None
    except (av.FFmpegError, OSError) as error:
        raise LinkError(error.strerror) from None
    except httpx.HTTPError as error:
        raise LinkError(type(error).__name__) from None


@contextmanager
def _opened_http(url: str, policy: SourcePolicy) -> Iterator[OpenSource]:
    with HttpSource(url, policy, _READ_TIMEOUT_S) as source:
        is_file = source.length is not None and not source.is_mjpeg
        try:
            kind, probe = "mpjpeg" if source.is_mjpeg else None, {} if is_file else _BRIEF_PROBE
            container = open_bytes(cast(BinaryIO, source), kind, **probe)
        except av.FFmpegError as error:
            if is_file:
                raise not_video(error) from None
            raise
        with container:
            yield OpenSource(frames_of(container, is_live=not is_file), is_file)


def _opened_live(url: str, policy: SourcePolicy) -> av.container.InputContainer:
    parts, address = parse_source(url), policy.checked_address(url)
    container, protocols, options = _LIVE[parts.scheme]
    login, at, _ = parts.netloc.rpartition("@")
    host = f"[{address}]" if address.version == 6 else str(address)
    if "tls" in protocols:  # the certificate is still checked against the name
        options = options | {"tls_verify": "1", "verifyhost": parts.hostname or ""}
    pinned = parts._replace(netloc=f"{login}{at}{host}{f':{parts.port}' if parts.port else ''}")
    if parts.scheme == "udp":
        pinned = pinned._replace(query="")  # FFmpeg would take other addresses from it
    return av.open(
        pinned.geturl(),
        "r",
        container,
        container_options=options | _BRIEF_PROBE | {"protocol_whitelist": protocols},
        timeout=(_OPEN_TIMEOUT_S, _READ_TIMEOUT_S),
        metadata_errors="replace",
    )
