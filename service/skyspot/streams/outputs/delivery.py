"""One destination's queue and thread. Whoever adds a message never waits for the receiver."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Protocol

from skyspot.errors import ForbiddenError
from skyspot.schemas import OutputInfo
from skyspot.system.logs import log
from skyspot_model import InputError

MOST_WAITING = 1000
TIMEOUT_S = 5.0
DRAIN_FOR_S = 60.0
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.25, 5.0
_TRIES_WHEN_REFUSED = 3

Message = Callable[[], bytes]
"""Made on the destination's thread."""


class UnreachableError(Exception):
    """The message is kept until the receiver is back. The text holds no part of the URL."""


class RefusedError(Exception):
    """The receiver is there, and did not take this message."""


class Link(Protocol):
    def send(self, content: bytes) -> None: ...

    def close(self) -> None: ...


class Delivery:
    def __init__(self, link: Link) -> None:
        self.sent = self.dropped = 0
        self.error: str | None = None
        self._link = link
        self._waiting: OrderedDict[Hashable, Message] = OrderedDict()
        self._changed = threading.Condition()
        self._is_sending = False
        self._stopped = threading.Event()
        threading.Thread(target=self._run, name="output", daemon=True).start()

    @property
    def waiting(self) -> int:
        with self._changed:
            return len(self._waiting) + self._is_sending

    def add(self, key: Hashable, message: Message) -> None:
        """It replaces one that waits under the same key. A full queue drops its oldest."""
        with self._changed:
            self._waiting[key] = message
            if len(self._waiting) > MOST_WAITING:
                self._waiting.popitem(last=False)
                self.dropped += 1
            self._changed.notify()

    def stop(self) -> None:
        """What still waits is dropped."""
        with self._changed:
            self.dropped += len(self._waiting) + self._is_sending
            self._waiting.clear()
            self._is_sending = False
            self._stopped.set()
            self._changed.notify()

    def _run(self) -> None:
        try:
            while message := self._next():
                self._deliver(message())
        except Exception:
            log.exception("an output failed")
            self.error = "skyspot failed on this output. Its log says why."
        finally:
            self._link.close()

    def _next(self) -> Message | None:
        with self._changed:
            self._is_sending = False
            self._changed.wait_for(lambda: self._waiting or self._stopped.is_set())
            if self._stopped.is_set():
                return None
            self._is_sending = True
            return self._waiting.popitem(last=False)[1]

    def _deliver(self, content: bytes) -> None:
        pause_s, refusals = _FIRST_PAUSE_S, 0
        while not self._stopped.is_set():
            try:
                self._link.send(content)
            except (UnreachableError, RefusedError, ForbiddenError, InputError) as error:
                self.error = str(error)
                refusals += isinstance(error, RefusedError)
            else:
                self.sent, self.error = self.sent + 1, None
                return
            if refusals == _TRIES_WHEN_REFUSED:
                with self._changed:
                    self.dropped += 1
                return
            self._stopped.wait(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)


def drained(read: Callable[[], list[OutputInfo]]) -> list[OutputInfo]:
    """Blocks until no message waits, or for DRAIN_FOR_S."""
    give_up_at = time.monotonic() + DRAIN_FOR_S
    while any(output.waiting for output in read()) and time.monotonic() < give_up_at:
        time.sleep(0.1)
    return read()
