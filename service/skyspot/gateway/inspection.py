"""Long or heavy checks run in a short-lived process, so the gateway stays light and quick."""

import asyncio
from subprocess import PIPE, Popen
from typing import Any

import orjson

from skyspot.errors import (
    ConflictError,
    DiskFullError,
    ProcessingError,
    TooLargeError,
    code_of,
    from_code,
)
from skyspot.system.processes import python_module

_OF_CHECKS = {code_of(kind): kind for kind in (ConflictError, DiskFullError, TooLargeError)}


async def inspect(check: str, *arguments: object) -> Any:
    """Runs one of the checks in `skyspot.trainer.checks`, and raises what it raised."""
    command = python_module("skyspot.trainer.checks", check)
    child = await asyncio.to_thread(Popen, command, stdin=PIPE, stdout=PIPE)
    try:
        answer, _ = await asyncio.to_thread(child.communicate, orjson.dumps(arguments, default=str))
    finally:
        child.kill()  # when the gateway stops, it does not wait for the check
    if child.returncode:
        raise ProcessingError(f"The {check} check crashed. The gateway's log says why.")
    outcome = orjson.loads(answer)
    if error := outcome.get("error"):
        kind = _OF_CHECKS.get(error["code"])
        raise kind(error["detail"]) if kind else from_code(**error)
    return outcome["result"]
