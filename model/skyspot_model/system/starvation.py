"""How much of the processor time that a process asks for it gets."""

from contextlib import suppress
from pathlib import Path

STARVED_SHARE = 0.5


class ProcessorShare:
    """From Linux's account of each thread's time on a core, and in the queue for one."""

    def __init__(self, pid: int | str = "self") -> None:
        self._threads = Path(f"/proc/{pid}/task")
        self._last = self._read()

    def since_last(self) -> float:
        """From 0 to 1. It is 1 if the process asked for none, or the system keeps no account."""
        last, self._last = self._last, self._read()
        ran_ns = waited_ns = 0
        for thread, (ran, waited) in self._last.items():
            ran_before, waited_before = last.get(thread, (0, 0))
            ran_ns, waited_ns = ran_ns + ran - ran_before, waited_ns + waited - waited_before
        return ran_ns / (ran_ns + waited_ns) if waited_ns > 0 else 1.0

    def _read(self) -> dict[str, tuple[int, int]]:
        times = {}
        with suppress(OSError):  # the process has ended
            for thread in self._threads.iterdir():
                with suppress(OSError):  # the thread has
                    ran, waited, _ = (thread / "schedstat").read_text().split()
                    times[thread.name] = int(ran), int(waited)
        return times
