"""Large uploads go straight to disk."""

import asyncio
import errno
from collections.abc import AsyncIterable
from pathlib import Path

from skyspot.errors import DiskFullError
from skyspot_model.errors import InputError


async def save_upload(chunks: AsyncIterable[bytes], path: Path) -> None:
    try:
        with await asyncio.to_thread(path.open, "wb") as file:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
            if not file.tell():
                raise InputError("The upload is empty. Send the file as the request's body.")
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise DiskFullError("The data folder is full. Free some space, and upload again.") from None
