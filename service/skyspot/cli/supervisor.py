"""`skyspot serve`: runs every role as a process of its own, and replaces any that fails."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from skyspot.broker.connection import connect
from skyspot.broker.private_server import private_redis
from skyspot.errors import SETUP_EXIT_STATUS
from skyspot.store.data_folder import DataFolder
from skyspot.system.access import check_exposure
from skyspot.system.logs import log
from skyspot.system.metrics import SHARED_FOLDER_VARIABLE
from skyspot.system.ports import listen, tls_context
from skyspot.system.processes import is_suspended, python_module, spawn, stop, stop_requested
from skyspot.system.settings import Settings, variable_for
from skyspot_model import check_device_name

# They stop in this order, so that workers and Redis outlast the requests being drained.
_ROLES_BEFORE_WORKERS = ("gateway", "ingest", "trainer")
_GRACE_S = 30
_HEALTHY_AFTER_S = 10
_LONGEST_PAUSE_S = 10


@dataclass
class _Child:
    name: str
    command: list[str]
    process: subprocess.Popen[bytes] | None = None
    start_at: float = field(default_factory=time.monotonic)
    pause_s: float = 0
    running_at: float = 0
    is_first_run: bool = True

    def tend(self, stall_timeout_s: float) -> None:
        now = time.monotonic()
        if self.process is None:
            if now >= self.start_at:
                self.process, self.running_at = spawn(self.command), now
        elif (status := self.process.poll()) == SETUP_EXIT_STATUS and self.is_first_run:
            raise SystemExit(status)  # it has said why, and a restart would fail the same way
        elif status is not None:
            log.warning(f"{self.name} died, and is being restarted", status=status)
            self.pause_s *= now - self.start_at < _HEALTHY_AFTER_S
            self.process, self.start_at, self.is_first_run = None, now + self.pause_s, False
            self.pause_s = min(_LONGEST_PAUSE_S, 2 * self.pause_s + 0.25)
        elif not is_suspended(self.process):
            self.running_at = now
        elif now - self.running_at > stall_timeout_s:  # its own watchdog is suspended with it
            log.warning(f"{self.name} is suspended, and is being killed")
            self.process.kill()


def run(settings: Settings) -> None:
    _check(settings)
    _supervise(settings, _ROLES_BEFORE_WORKERS)


def run_workers(settings: Settings) -> None:
    """`skyspot worker --workers N`. This process reports the metrics of them all."""
    settings.require_redis_url()
    _supervise(settings, ())


def _supervise(settings: Settings, other_roles: Sequence[str]) -> None:
    roles = [*other_roles, *["worker"] * settings.workers]
    stopping = stop_requested()
    with tempfile.TemporaryDirectory(prefix="skyspot-") as folder, ExitStack() as cleanup:
        children = [_Child(role, python_module("skyspot", role)) for role in roles]
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        os.environ.pop(variable_for("metrics_port"), None)  # one process reports for all
        os.environ.pop(variable_for("workers"), None)
        if not settings.redis_url:
            cleanup.enter_context(DataFolder(settings).claimed())
            command, os.environ[variable_for("redis_url")] = private_redis(Path(folder))
            children.append(_Child("redis", command))
        try:
            while not stopping.is_set():
                for child in reversed(children):
                    child.tend(settings.stall_timeout_s)
                stopping.wait(0.2)
        finally:
            for child in children:
                if child.process:
                    stop(child.process, _GRACE_S)


def _check(settings: Settings) -> None:
    """What several roles would each complain of is said once, before any starts."""
    check_exposure(settings)
    tls_context(settings)
    if settings.redis_url:
        connect(settings.require_redis_url())
    for device in (settings.device, settings.train_device):
        check_device_name(device)
    DataFolder(settings).models.scan()
    listen(settings.host, settings.port, "--port").close()
    listen(settings.host, settings.grpc_port, "--grpc-port").close()
