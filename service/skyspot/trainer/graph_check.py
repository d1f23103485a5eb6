"""Imports or checks an uploaded ONNX graph, in a process that may take only so much.

Compiling and running a graph does whatever it says, and a few bytes can ask for terabytes.
"""

import os
import resource
import signal
from pathlib import Path
from typing import Any

from skyspot.store.records import needing_room
from skyspot.system.memory import is_lack_of_memory
from skyspot_model import ImportOptions, Model, ModelError

_BYTES_PER_CORE = 64 << 20  # threads' stacks and buffers count, though few pages are touched


def graph(folder: str, to_import: dict[str, Any] | None, max_bytes: int, max_s: int) -> None:
    """`folder` holds an imported model already, unless `to_import` says how to make one there."""
    limit = max_bytes + _BYTES_PER_CORE * (os.cpu_count() or 1)
    resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.alarm(max_s)  # which ends the process, even inside a library's call

    from skyspot_model import check_imported, import_onnx

    try:
        if to_import:
            file, name = Path(to_import.pop("file")), to_import.pop("name")
            with needing_room():
                import_onnx(file, Path(folder), name, ImportOptions(**to_import))
        else:
            check_imported(Model.open(Path(folder)))
    except Exception as error:
        if not is_lack_of_memory(error):
            raise
        raise ModelError(
            f"The graph needs more than {max_bytes / 2**30:.1f} GB of memory. "
            "Export it at a smaller size or batch."
        ) from None
