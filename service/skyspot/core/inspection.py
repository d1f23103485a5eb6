"""Checks that need pixels or PyTorch run in a short-lived process, so the gateway stays light."""

import asyncio
import subprocess
from typing import Any

import orjson

from skyspot.errors import ProcessingError, from_code
from skyspot.processes import python_module


async def inspect(check: str, *arguments: object) -> Any:
    """Runs one of the checks in `skyspot.trainer.checks`, and raises what it raised."""
    command = python_module("skyspot.trainer.checks", check)
    request = orjson.dumps(arguments, default=str)
    done = await asyncio.to_thread(subprocess.run, command, input=request, stdout=subprocess.PIPE)
    if done.returncode:
        raise ProcessingError(f"The {check} check crashed. The gateway's log says why.")
    outcome = orjson.loads(done.stdout)
    if "error" in outcome:
        raise from_code(**outcome["error"])
    return outcome["result"]
