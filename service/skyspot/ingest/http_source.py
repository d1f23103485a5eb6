"""Video over HTTP, fetched by us and not by FFmpeg, so that every redirect is checked."""

import io

import httpx

from skyspot.core.sources import SourcePolicy
from skyspot_model.errors import InputError

_MAX_REDIRECTS = 5


class HttpSource(io.RawIOBase):
    """Seeks by range requests where the server allows, as most MP4 files need."""

    def __init__(self, url: str, policy: SourcePolicy, timeout_s: float) -> None:
        self._policy = policy
        self._client = httpx.Client(timeout=timeout_s, trust_env=False)
        self._url = httpx.URL(url)
        self._position = 0
        self._connect()
        headers = self._response.headers
        self.length = int(headers["content-length"]) if "content-length" in headers else None
        self.is_mjpeg = headers.get("content-type", "").startswith("multipart/")
        self._has_ranges = self._response.status_code == httpx.codes.PARTIAL_CONTENT

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self._has_ranges and self.length is not None

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self.length or 0)[whence]
        if position != self._position:
            self._response.close()  # the next read connects again
            self._position, self._unread = position, b""
        return position

    def read(self, size: int = -1) -> bytes:
        if self._position == self.length:
            return b""
        if not self._unread:
            if self._response.is_closed and self.seekable():
                self._connect()
            self._unread = next(self._chunks, b"")
        size = len(self._unread) if size < 0 else size
        data, self._unread = self._unread[:size], self._unread[size:]
        self._position += len(data)
        return data

    def close(self) -> None:
        self._client.close()
        super().close()

    def _connect(self) -> None:
        for _ in range(_MAX_REDIRECTS + 1):
            self._response = self._get(self._url)
            if not self._response.has_redirect_location:
                break
            self._response.close()
            self._url = self._url.join(self._response.headers["location"])
        else:
            raise InputError(f"The source redirects more than {_MAX_REDIRECTS} times.")
        if (status := self._response.status_code) in (401, 403):
            raise InputError(f"The source refused its user name or password (HTTP {status}).")
        if not self._response.is_success:
            raise ConnectionError(0, f"HTTP {status}")
        self._chunks, self._unread = self._response.iter_raw(), b""

    def _get(self, url: httpx.URL) -> httpx.Response:
        address = self._policy.checked_address(str(url))
        request = self._client.build_request(
            "GET",
            url.copy_with(host=str(address), userinfo=b""),
            headers={
                "Host": url.netloc.decode(),
                "Range": f"bytes={self._position}-",
                "Accept-Encoding": "identity",
            },
            extensions={"sni_hostname": url.host},
        )
        login = url.username, url.password
        response = self._client.send(request, stream=True, auth=login if url.userinfo else None)
        if url.userinfo and response.headers.get("www-authenticate", "").lower().startswith(
            "digest"
        ):
            response.close()  # many cameras take nothing else
            return self._client.send(request, stream=True, auth=httpx.DigestAuth(*login))
        return response
