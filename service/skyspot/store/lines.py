"""Files that grow a line at a time. A line that a crash cut short does not count."""

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path


def append_line(path: Path, line: bytes) -> None:
    with path.open("ab") as file:
        file.write(line + b"\n")


def read_lines(path: Path, from_byte: int = 0) -> Iterator[tuple[int, bytes]]:
    """Each whole line, with the offset at which the next begins."""
    if path.exists():
        with path.open("rb") as file:
            file.seek(from_byte)
            for line in file:
                if line.endswith(b"\n"):
                    from_byte += len(line)
                    yield from_byte, line[:-1]


def last_line(path: Path) -> bytes | None:
    """Also cuts off any unfinished line after it, so that appending can go on."""
    end, line = next(iter(deque(read_lines(path), maxlen=1)), (0, None))
    if path.exists():
        os.truncate(path, end)
    return line
