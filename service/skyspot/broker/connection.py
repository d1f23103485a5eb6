"""Redis clients that fail at once. Whoever loops over them decides when to try again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import redis
import redis.asyncio

from skyspot.errors import SetupError, UnavailableError

BLOCK_S = 1
"""Blocking reads return this often, well inside the socket's timeout."""
RETRY_S = 0.25

# Version 2 of the protocol gives the same replies on every Redis and Valkey.
_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_timeout": 10,
    "socket_connect_timeout": 1,
    "max_connections": 4096,
}


def connect(url: str) -> redis.Redis:
    return redis.Redis.from_url(_checked(url), **_OPTIONS)


def connect_async(url: str) -> redis.asyncio.Redis:
    client: redis.asyncio.Redis = redis.asyncio.Redis.from_url(_checked(url), **_OPTIONS)
    return client


@contextmanager
def reaching_redis() -> Iterator[None]:
    try:
        yield
    except redis.AuthenticationError as error:
        raise UnavailableError("Redis refused the password in SKYSPOT_REDIS_URL.") from error
    except (redis.RedisError, OSError) as error:
        raise UnavailableError("Redis is not answering. Try again in a moment.") from error


def _checked(url: str) -> str:
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise SetupError("SKYSPOT_REDIS_URL must start with redis://, rediss:// or unix://.")
    return url
