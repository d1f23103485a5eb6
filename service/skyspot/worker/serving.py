"""What each of a worker's threads does: take a frame, find room for it, run it and reply.

A thread that finds a large photo among the others moves it to a queue with threads of its own. So
small photos never wait in line behind large ones, and large ones are never starved.
"""

import threading
import time
from collections.abc import Callable
from functools import partial

from structlog.contextvars import bind_contextvars, clear_contextvars

from skyspot.broker.connection import RETRY_S
from skyspot.broker.envelope import reply_with
from skyspot.broker.receiver import Delivery, Receiver
from skyspot.broker.v1.envelope_pb2 import Reply
from skyspot.errors import EXPECTED, DeadlineError, ProcessingError, UnavailableError
from skyspot.pipeline.allowance import MOST_BYTES_HELD_WAITING, Cost, MemoryBudget, detection_cost
from skyspot.pipeline.envelope import Work, pack_reply, unpack_task
from skyspot.pipeline.steps import detect_and_locate
from skyspot.system import metrics
from skyspot.system.logs import log
from skyspot.system.memory import is_lack_of_memory, naming_lack_of_memory
from skyspot.worker.detectors import Detectors
from skyspot.worker.watchdog import Watchdog, exit_to_be_replaced
from skyspot_model import Detector

_MAX_LONE_TRIES = 3
_CHECK_AWAITED_EVERY_S = 1.0
_FAILED = "The worker failed on this image. Its log says why."


class _Deferred(Exception):
    """The frame belongs in the queue of large photos."""


class _Abandoned(Exception):
    """Nobody waits for the frame any more."""


class FrameServer:
    def __init__(
        self, receiver: Receiver, detectors: Detectors, budget: MemoryBudget, watchdog: Watchdog
    ) -> None:
        self._receiver, self._detectors = receiver, detectors
        self._budget, self._watchdog = budget, watchdog

    def serve(self, stop: threading.Event) -> None:
        """Many threads may call it."""
        while not stop.is_set():
            try:
                if delivery := self._receiver.take():
                    self._handle(delivery)
            except Exception as error:
                if not isinstance(error, UnavailableError):  # the heartbeat reports that
                    log.exception("a frame was not taken or not answered")
                stop.wait(RETRY_S)

    def _handle(self, delivery: Delivery) -> None:
        try:
            with naming_lack_of_memory("this image"):
                reply = (
                    self._run_alone(delivery) if delivery.deaths else self._run_in_turn(delivery)
                )
        except _Deferred:
            self._receiver.defer(delivery)
            return
        except _Abandoned:
            metrics.WORKER_FRAMES.labels("expired").inc()
            self._receiver.finish(delivery, None)
            return
        except EXPECTED as error:
            reply = reply_with(error)
        except Exception:
            log.exception("frame failed")
            reply = reply_with(ProcessingError(_FAILED))
        outcome = reply.error.code or "ok"
        metrics.WORKER_FRAMES.labels(outcome).inc()
        log.debug("frame done", outcome=outcome)
        self._receiver.finish(delivery, reply)

    def _run_in_turn(self, delivery: Delivery) -> Reply:
        if self._receiver.can_defer and delivery.size_bytes > MOST_BYTES_HELD_WAITING:
            raise _Deferred
        fetch, is_live = partial(self._fetch, delivery), self._receiver.queue == "live"
        with self._budget.holding_loaded(
            delivery.size_bytes, fetch, self._weigh, is_live=is_live
        ) as work:
            return self._run(delivery, work)

    def _run_alone(self, delivery: Delivery) -> Reply:
        """A frame whose worker died runs alone, and only these tries count against it.

        So one that kills workers takes no other with it.
        """
        with self._budget.holding_everything():
            work = self._fetch(delivery)
            if self._receiver.count_try(delivery) > _MAX_LONE_TRIES:
                log.error("frame given up", deaths=delivery.deaths)
                raise ProcessingError(
                    f"{delivery.deaths} workers died on this image. If they were killed for lack "
                    "of memory, give them more. Their logs say."
                )
            return self._run(delivery, work)

    def _fetch(self, delivery: Delivery) -> Work:
        clear_contextvars()
        if (fetched := self._receiver.fetch(delivery)) is None:
            raise _Abandoned
        task, content = fetched
        bind_contextvars(request_id=task.request_id)
        return unpack_task(task, content)

    def _weigh(self, work: Work) -> Cost:
        """Also defers a large photo, and makes room for a huge one."""
        model = work.query.model or ""
        with self._detectors.using(model) as detector, self._watchdog.watching_frame():
            cost = cost_of(work, detector)
        if self._receiver.can_defer and self._budget.is_large(cost):
            raise _Deferred
        if self._budget.is_huge(cost):
            self._detectors.unload_all_but(model)
        return cost

    def _run(self, delivery: Delivery, work: Work) -> Reply:
        checked_at = delivery.taken_at

        def after_tile() -> None:
            nonlocal checked_at
            report_progress()
            if time.monotonic() - checked_at > _CHECK_AWAITED_EVERY_S:
                checked_at = time.monotonic()
                if not self._receiver.is_awaited(delivery.task_id):
                    raise DeadlineError("The image was not finished in time. Add workers.")

        with (
            self._detectors.using(work.query.model or "") as detector,
            self._watchdog.watching_frame() as report_progress,
        ):
            after_tile()  # its caller may have left while it waited for memory
            waited_ms = (time.monotonic() - delivery.taken_at) * 1e3
            reply = _run_or_fail(work, detector, after_tile)
        reply.timing_ms["queue"] = delivery.queued_ms + waited_ms
        return reply


def cost_of(work: Work, detector: Detector) -> Cost:
    return detection_cost(
        work.frame.image,
        work.frame.size_wh,
        work.query.options,
        detector.card,
        detector.runtime.concurrency,
        work.picture.max_side_px if work.picture else 0,
    )


def _run_or_fail(work: Work, detector: Detector, after_tile: Callable[[], None]) -> Reply:
    try:
        return pack_reply(detect_and_locate(detector, *work, after_tile=after_tile))
    except EXPECTED:
        raise
    except Exception as error:
        log.exception("frame failed")
        lacked_memory = is_lack_of_memory(error)
    try:
        detector.warm_up()  # after some faults, a GPU refuses all work from the same process
    except MemoryError:
        pass  # other frames hold the memory, and will give it back
    except Exception:
        exit_to_be_replaced("the device no longer works")
    raise MemoryError() if lacked_memory else ProcessingError(_FAILED)
