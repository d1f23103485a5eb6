"""Which sources and outputs may be opened. A URL is a caller's way to make the server connect."""

import contextlib
import ipaddress
import re
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from urllib.parse import SplitResult, parse_qs, urlsplit

from skyspot.errors import ForbiddenError
from skyspot.schemas import Output, OutputType
from skyspot.system.settings import Settings
from skyspot_model import InputError

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
Transport = Literal["tcp", "udp"]
"""Of RTSP's packets."""

MAX_REDIRECTS = 5
SCHEMES = ("rtsp", "rtsps", "rtmp", "rtmps", "udp", "http", "https")
_DESTINATION_SCHEMES = {"cot": ("udp", "tcp"), "webhook": ("http", "https")}
_LOCAL_NETWORKS = (
    "127.0.0.0/8",
    "10.0.0.0/8",
    "172.16.0.0/12",
    "192.168.0.0/16",
    "::1",
    "fc00::/7",
)
_CLOUD_METADATA_OVER_IPV6 = ("fd00:ec2::254", "fd20:ce::254")


@dataclass(frozen=True)
class SourcePolicy:
    allowed: Sequence[str]
    """Host names, addresses and ranges."""
    trusts_local: bool
    """With no API keys, only this machine's own users can call."""

    @classmethod
    def of(cls, settings: Settings) -> "SourcePolicy":
        return cls(settings.allowed_sources, trusts_local=not settings.api_keys)

    def checked_address(self, url: str) -> Address:
        """Connect to this very address, or the name could be made to mean another meanwhile."""
        return self._checked(parse_source(url))

    def checked_destination(self, url: str, kind: OutputType) -> Address:
        address = self._checked(parse_destination(url, kind))
        if address.is_unspecified:
            raise InputError("An output is sent to the receiver's own address. Give that.")
        return address

    def check_outputs(self, outputs: Sequence[Output]) -> None:
        for output in outputs:
            with contextlib.suppress(socket.gaierror):  # not up yet, and checked on each connection
                self.checked_destination(output.url, output.type)

    def _checked(self, parts: SplitResult) -> Address:
        found = socket.getaddrinfo(parts.hostname, None, type=socket.SOCK_STREAM)
        addresses = [ipaddress.ip_address(entry[4][0]) for entry in found]
        self.check(parts, addresses)
        return min(addresses, key=lambda address: address.version)

    def check(self, parts: SplitResult, addresses: Sequence[Address]) -> None:
        for address in addresses:
            address = getattr(address, "ipv4_mapped", None) or address
            if address.is_link_local or _is_in(address, _CLOUD_METADATA_OVER_IPV6):
                raise ForbiddenError(f"{parts.hostname} is link-local, which is never opened.")
            if parts.hostname in [host.lower() for host in self.allowed] or _is_in(
                address, self.allowed
            ):
                continue
            # A UDP source is a port of ours to listen on, or a group to join.
            listens = parts.scheme == "udp" and (address.is_unspecified or address.is_multicast)
            if not (self.trusts_local and (listens or _is_in(address, _LOCAL_NETWORKS))):
                raise ForbiddenError(
                    f"{parts.hostname} is not an allowed source or destination. "
                    "Add the host or its range to SKYSPOT_ALLOWED_SOURCES."
                )


def parse_source(url: str) -> SplitResult:
    parts = _parse(url, SCHEMES)
    if not parts.scheme.startswith("http") and "listen" in parse_qs(parts.query, True):
        raise InputError("skyspot connects to sources, and does not listen. Remove `listen`.")
    if parts.scheme == "udp" and not parts.port:
        raise InputError("A UDP source needs the port to listen on, as in udp://0.0.0.0:5600.")
    return parts


def parse_destination(url: str, kind: OutputType) -> SplitResult:
    parts = _parse(url, _DESTINATION_SCHEMES[kind])
    if kind == "cot" and not parts.port:
        raise InputError("A CoT output needs the receiver's port, as in udp://HOST:6969.")
    return parts


def _parse(url: str, schemes: Sequence[str]) -> SplitResult:
    """No message quotes the URL, as it may hold a password."""
    try:
        parts = urlsplit(url)
        is_whole = parts.hostname and parts.hostname.encode("idna") and parts.port != 0
        # A password with a bare / ? or # would be taken for a port and a path, and shown.
        is_whole = is_whole and url.count("@") == parts.netloc.count("@")
    except ValueError:
        is_whole = False
    if not is_whole or not url.isprintable() or " " in url or "\\" in url:
        raise InputError(
            "The URL needs a scheme, a host and a valid port, as in rtsp://camera:8554/live. "
            "Percent-encode any special character in its password, and any other @."
        )
    if parts.scheme not in schemes:
        raise InputError(f"The URL's scheme must be one of: {', '.join(schemes)}.")
    return parts


def netloc_of(host: str | Address, port: int | None) -> str:
    return (f"[{host}]" if ":" in str(host) else str(host)) + (f":{port}" if port else "")


def without_secrets(url: str, *, with_path: bool = True) -> str:
    """Cameras take passwords in the query, and as `name=value` in the path.

    A webhook's whole path may be its secret.
    """
    parts = urlsplit(url)
    path = re.sub("=.*", "=...", parts.path) if with_path else ""
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"


def _is_in(address: Address, entries: Sequence[str]) -> bool:
    for entry in entries:
        with contextlib.suppress(ValueError):  # a host name
            if address in ipaddress.ip_network(entry, strict=False):
                return True
    return False
