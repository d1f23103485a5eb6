"""The Redis that `skyspot serve` starts for itself: on a Unix socket, with nothing on disk."""

import shutil
from pathlib import Path

from skyspot.errors import SetupError

_INSTALL_COMMANDS = {
    "brew": "brew install redis",
    "dnf": "sudo dnf install valkey",
    "pacman": "sudo pacman -S valkey",
}


def private_redis(folder: Path) -> tuple[list[str], str]:
    """The command that runs it, and its URL. Only the owner of `folder` can reach it."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        commands = (command for tool, command in _INSTALL_COMMANDS.items() if shutil.which(tool))
        install = next(commands, "sudo apt-get install redis-server")
        raise SetupError(f"Redis is not installed. Run `{install}`, or pass --redis-url.")
    socket = folder / "redis.sock"
    options = {
        "port": "0",
        "unixsocket": str(socket),
        "unixsocketperm": "600",
        "dir": str(folder),
        "save": "",
        "maxmemory-policy": "noeviction",
        "logfile": str(folder / "redis.log"),
    }
    arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
    return [program, *arguments], f"unix://{socket}"
