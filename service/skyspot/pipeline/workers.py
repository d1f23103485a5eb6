"""Whether Redis and the workers are there, and how much the workers can take."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from skyspot.broker.fleet import HEARTBEAT_INTERVAL_S, Fleet
from skyspot.errors import UnavailableError
from skyspot.system.logs import LogOnce

_INTERVAL_UNTIL_READY_S = 0.25
# Frames wait this long for a first worker, or for a restarted one, before callers are refused.
_WORKER_GRACE_S = 15.0
_NO_WORKER = "No worker is ready. Wait for one to start, or see the workers' logs."


class WorkerHealth:
    def __init__(self, survey_fleet: Callable[[], Awaitable[Fleet]]) -> None:
        self.fleet = Fleet()
        self.concurrency = 1
        """That of all workers together, when any were last seen."""
        self._survey_fleet = survey_fleet
        self._seen_at = time.monotonic()
        self._redis_fault: str | None = None

    def check_ready(self) -> None:
        """A frame would be taken up now."""
        if self._redis_fault or not self.fleet.concurrency:
            raise UnavailableError(self._redis_fault or _NO_WORKER)

    def check_expected(self) -> None:
        """A frame is worth queueing."""
        if self._redis_fault or time.monotonic() - self._seen_at > _WORKER_GRACE_S:
            raise UnavailableError(self._redis_fault or _NO_WORKER)

    async def watch(self) -> None:
        """It runs until cancelled."""
        watching = LogOnce("watching the workers")
        while True:
            with watching.reported():
                await self._survey()
            is_ready = self.fleet.concurrency > 0  # then only a heartbeat brings news
            await asyncio.sleep(HEARTBEAT_INTERVAL_S if is_ready else _INTERVAL_UNTIL_READY_S)

    async def _survey(self) -> None:
        try:
            self.fleet = await self._survey_fleet()
        except UnavailableError as error:
            self.fleet, self._redis_fault = Fleet(), str(error)
            raise
        self._redis_fault = None
        if self.fleet.concurrency:
            self.concurrency, self._seen_at = self.fleet.concurrency, time.monotonic()
