"""Every setting. Each is also a `SKYSPOT_*` variable, and an unknown variable is an error."""

import difflib
import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from skyspot.errors import SetupError

_PREFIX = "SKYSPOT_"
_CLIENT_VARIABLES = ("SKYSPOT_SERVER", "SKYSPOT_API_KEY", "SKYSPOT_TEST_DATA")


def _split_commas(value: object) -> object:
    return (
        [part.strip() for part in value.split(",") if part.strip()]
        if isinstance(value, str)
        else value
    )


def _tile_url(url: str) -> str:
    has_plain_host = re.match(r"https?://[A-Za-z0-9.-]+(:[0-9]+)?/", url)
    if not has_plain_host or not all(part in url for part in ("{z}", "{x}", "{y}")):
        raise ValueError("give a URL like https://tiles.example.org/{z}/{x}/{y}.png")
    return url


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "skyspot"


CommaList = Annotated[list[str], NoDecode, BeforeValidator(_split_commas)]
Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,  # a secret made from a file ends in a newline
    )

    host: str = "127.0.0.1"
    port: Port = 8000
    grpc_port: Port = 50051
    metrics_port: Port | None = None
    data_dir: Path = Field(default_factory=_default_data_dir)
    cache_dir: Path | None = None
    redis_url: SecretStr | None = None
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning"] = "info"
    map_tiles: Annotated[str, AfterValidator(_tile_url)] | None = Field(None, repr=False)
    map_attribution: str = ""

    model: str | None = None
    device: str = "auto"
    workers: int = Field(1, ge=1, le=64)
    precision: Literal["auto", "float"] = "auto"
    train_device: str = "auto"
    train_gpu_share: float = Field(0.6, gt=0, le=1)

    api_keys: CommaList = Field([], repr=False)
    admin_token: SecretStr | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    allowed_sources: CommaList = []
    dataset_root: Path | None = None

    request_timeout_s: float = Field(60, gt=0)
    upload_timeout_s: float = Field(30, gt=0)
    stall_timeout_s: float = Field(20, ge=1)
    max_image_mb: float = Field(64, gt=0, le=500)
    max_upload_gb: float = Field(50, gt=0)
    queue_frames_per_lane: int = Field(32, ge=1)
    queue_mb: float = Field(1024, gt=0)
    max_streams: int = Field(64, ge=1)
    max_survey_files: int = Field(5000, ge=1)
    max_connections: int = Field(1000, ge=1)
    retention_days: float = Field(7, gt=0)

    @model_validator(mode="after")
    def _tls_is_whole(self) -> Self:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise ValueError("set both SKYSPOT_TLS_CERT and SKYSPOT_TLS_KEY, or neither")
        return self

    @property
    def max_image_bytes(self) -> int:
        return int(self.max_image_mb * 2**20)

    @property
    def max_upload_bytes(self) -> int:
        return int(self.max_upload_gb * 2**30)

    @property
    def queue_bytes(self) -> int:
        return int(self.queue_mb * 2**20)

    def require_redis_url(self) -> str:
        if not self.redis_url:
            raise SetupError("Set SKYSPOT_REDIS_URL, or run `skyspot serve`, which starts Redis.")
        return self.redis_url.get_secret_value()


def variable_for(setting: str) -> str:
    return _PREFIX + setting.upper()


def load_settings() -> Settings:
    known = [*map(variable_for, Settings.model_fields), *_CLIENT_VARIABLES]
    for name in os.environ:
        if name.startswith(_PREFIX) and name not in known:
            nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
            raise SetupError(f"{name} is not a setting. The nearest is {nearest}.")
    try:
        return Settings()
    except ValidationError as error:
        # Only the messages: the error's own text would quote the values, secrets among them.
        faults = (
            "".join(f"{variable_for(str(name))}: " for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise SetupError("; ".join(faults)) from None
