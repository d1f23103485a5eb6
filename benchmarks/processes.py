"""Runs real skyspot processes on loopback, for the benchmarks and the tests."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from skyspot.client import Client

os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"  # processes are started while channels are open

ADMIN_TOKEN = "admin-token-for-tests"
WITHOUT_VERIFIER = "skyspot-n:6463acdf7b86"
"""The default model's own first pass and refiner. On tiny frames it is several times as fast."""
# A `preexec_fn` would fork this process with all its threads' locks, and can hang on one.
_DYING_WITH_PARENT = ["setpriv", "--pdeathsig", "KILL"] if sys.platform == "linux" else []


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, timeout_s=60, interval_s=0.05):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} was still false after {timeout_s} s")
        time.sleep(interval_s)
    return value


def environment(**settings):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("SKYSPOT_") or name == "SKYSPOT_CACHE_DIR"
    }
    return inherited | {f"SKYSPOT_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def running(command, log_path, env=None):
    with open(log_path, "ab") as log:
        process = subprocess.Popen(
            [*_DYING_WITH_PARENT, *map(str, command)],
            env=env,
            stdout=log,
            stderr=log,
        )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(40)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def skyspot_role(role, folder, **settings):
    """One role, or `serve`, with its data and its log in `folder`."""
    env = environment(**{"data_dir": folder / "data", "admin_token": ADMIN_TOKEN} | settings)
    return running([sys.executable, "-m", "skyspot", role], folder / f"{role}.log", env)


@contextmanager
def redis_server(folder, port=None, *options):
    """Gives its process and its URL."""
    port = port or free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
    with running([*command, *options], folder / "redis.log") as process:
        wait_until(lambda: is_listening(port))
        yield process, f"redis://127.0.0.1:{port}"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/readyz", verify=False).is_success
    return False


@dataclass
class Served:
    process: subprocess.Popen
    folder: Path
    port: int
    grpc_port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def grpc_address(self):
        return f"127.0.0.1:{self.grpc_port}"

    def client(self, key=ADMIN_TOKEN):
        return Client(self.url, key)

    def log(self):
        return (self.folder / "serve.log").read_text()

    def family(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def child(self, role):
        """The live process of a role, or of `redis`, if there is one."""
        for process in self.family()[1:]:
            with suppress(psutil.Error):
                if process.cmdline()[-1:] == [role] or process.name() == f"{role}-server":
                    return process
        return None

    def memory_mb(self):
        return sum(process.memory_info().rss for process in self.family()) / 1e6


@contextmanager
def served(folder, **settings):
    """`skyspot serve`, once it is ready. The keywords are its settings."""
    ports = {name: settings.pop(name, None) or free_port() for name in ("port", "grpc_port")}
    with skyspot_role("serve", folder, **ports, **settings) as process:
        service = Served(process, folder, **ports)
        wait_until(lambda: process.poll() is not None or is_ready(service.url), 120, 0.1)
        if process.poll() is not None:
            raise RuntimeError(f"skyspot did not start:\n{service.log()}")
        yield service
