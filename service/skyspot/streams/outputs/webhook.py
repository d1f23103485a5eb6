"""Webhooks: JSON for each newly counted object and each crossing, with a crop."""

import base64
import ssl
from functools import cache

import httpx

from skyspot.streams.outputs.delivery import TIMEOUT_S, RefusedError, UnreachableError
from skyspot.video.sources import SourcePolicy
from skyspot_model import Pixels, encode_jpeg, resized

_CONTEXT = 2.0
_SMALLEST_CROP_PX, _LARGEST_CROP_PX = 96, 320
_system_trust = cache(ssl.create_default_context)


def crop_of(pixels: Pixels, xyxy: list[float]) -> str:
    """A square JPEG around the box, in base64."""
    (height, width), (x1, y1, x2, y2) = pixels.shape[:2], xyxy
    side = int(min(height, width, max(_SMALLEST_CROP_PX, _CONTEXT * max(x2 - x1, y2 - y1))))
    x = int(min(max((x1 + x2 - side) / 2, 0), width - side))
    y = int(min(max((y1 + y2 - side) / 2, 0), height - side))
    shown = min(side, _LARGEST_CROP_PX)
    crop = resized(pixels[y : y + side, x : x + side].copy(), (shown, shown))
    return base64.b64encode(encode_jpeg(crop)).decode()


class WebhookLink:
    """It follows no redirect, and reads no answer's body."""

    def __init__(self, url: str, policy: SourcePolicy) -> None:
        self._url, self._policy = url, policy
        self._client: httpx.Client | None = None

    def send(self, content: bytes) -> None:
        try:
            status = self._post(content)
        except (OSError, httpx.HTTPError, httpx.InvalidURL) as error:  # which may quote the URL
            is_untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            cause = "its certificate is not trusted" if is_untrusted else type(error).__name__
            raise UnreachableError(f"The receiver cannot be reached ({cause}).") from None
        if status in (429, 502, 503, 504):
            raise UnreachableError(f"The receiver answers HTTP {status}.")
        if not httpx.codes.is_success(status):
            raise RefusedError(f"The receiver answers HTTP {status}. Check the URL.")

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _post(self, content: bytes) -> int:
        url, address = httpx.URL(self._url), self._policy.checked_destination(self._url, "webhook")
        self._client = self._client or httpx.Client(
            timeout=TIMEOUT_S, trust_env=False, verify=_system_trust()
        )
        with self._client.stream(
            "POST",
            url.copy_with(host=str(address), userinfo=b""),
            content=content,
            headers={"Host": url.netloc.decode(), "Content-Type": "application/json"},
            auth=(url.username, url.password) if url.userinfo else None,
            extensions={"sni_hostname": url.host},
        ) as response:
            return response.status_code
