"""The worker.

Each queue has a few threads that take a task, decode it, wait for the back end and reply. So
decoding overlaps inference, and the back end batches whatever they hand it together. The main
thread keeps the heartbeat, follows the default model and takes over from dead workers.
"""

import contextlib
import os
import threading
import time
import uuid

import cv2

from skyspot import metrics
from skyspot.broker import fleet
from skyspot.broker.connection import RETRY_S, connect
from skyspot.broker.envelope import reply_with
from skyspot.broker.keys import QUEUES
from skyspot.broker.receiver import Delivery, Receiver
from skyspot.broker.v1.envelope_pb2 import Reply, Task
from skyspot.errors import EXPECTED, ProcessingError, UnavailableError
from skyspot.logs import log
from skyspot.processes import stop_requested
from skyspot.settings import Settings
from skyspot.store.data_folder import DataFolder
from skyspot.worker.allowance import ALL_PIXELS, PixelAllowance
from skyspot.worker.detectors import Detectors
from skyspot.worker.tasks import run_task
from skyspot_model.allocator import reuse_freed_memory

_MAX_DEATHS = 4
_HUNG_AFTER_TIMEOUTS = 3


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._id = uuid.uuid4().hex
        self._redis = connect(settings.require_redis_url())
        self._data = DataFolder(settings)
        self._detectors = Detectors(settings, self._data)
        self._receivers = [Receiver(self._redis, queue, self._id) for queue in QUEUES]
        self._allowance = PixelAllowance()
        self._hung_after_s = _HUNG_AFTER_TIMEOUTS * settings.request_timeout_s
        self._busy_since: dict[str, float] = {}
        self._has_redis = True

    def run(self, stop: threading.Event) -> None:
        with self._detectors.using(self._data.models.scan().default.card.reference) as detector:
            lanes, thread_count = detector.backend.lanes, detector.best_concurrency
        del detector
        self._keep_house(lanes)
        threads = [
            threading.Thread(target=self._serve, args=(receiver, stop), daemon=True)
            for receiver in self._receivers
            for _ in range(thread_count)
        ]
        for thread in threads:
            thread.start()
        while not stop.wait(fleet.HEARTBEAT_INTERVAL_S):
            self._keep_house(lanes)
        for thread in threads:
            while thread.is_alive():
                self._keep_house(lanes=0)
                thread.join(fleet.HEARTBEAT_INTERVAL_S)
        with contextlib.suppress(UnavailableError):
            fleet.leave(self._redis, self._id)

    def _keep_house(self, lanes: int) -> None:
        oldest = min(self._busy_since.copy().values(), default=time.monotonic())
        if time.monotonic() - oldest > self._hung_after_s:
            log.error("a frame has hung, so the worker exits to be replaced")
            os._exit(1)  # a stuck thread would block an orderly exit
        self._detectors.warm(self._data.models.scan().default.card.reference)
        self._detectors.unload_unused()
        loaded, failed = self._detectors.loaded_and_failed()
        try:
            heartbeat = fleet.Heartbeat(lanes=lanes, loaded=loaded, failed=failed)
            if wanted := fleet.beat(self._redis, self._id, heartbeat):
                self._detectors.warm(wanted)
            if recovered := sum(receiver.recover() for receiver in self._receivers):
                log.warning("took over frames from a dead worker", frames=recovered)
            self._has_redis = True
        except UnavailableError as error:
            if self._has_redis:
                log.warning(str(error))
            self._has_redis = False

    def _serve(self, receiver: Receiver, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                if delivery := receiver.take():
                    receiver.finish(delivery, self._reply_to(delivery))
            except UnavailableError:
                stop.wait(RETRY_S)

    def _reply_to(self, delivery: Delivery) -> Reply | None:
        if delivery.task is None:
            metrics.WORKER_FRAMES.labels("expired").inc()
            return None
        try:
            reply = self._process(delivery, delivery.task)
        except EXPECTED as error:
            reply = reply_with(error)
        except Exception:
            log.exception("frame failed", request_id=delivery.task.request_id)
            reply = reply_with(
                ProcessingError("The worker failed on this image. Its log says why.")
            )
        reply.timing_ms["queue"] = delivery.queued_ms
        metrics.WORKER_FRAMES.labels(reply.error.code or "ok").inc()
        return reply

    def _process(self, delivery: Delivery, task: Task) -> Reply:
        if delivery.deaths >= _MAX_DEATHS:
            log.error("frame given up", request_id=task.request_id, deaths=delivery.deaths)
            raise ProcessingError(
                f"{delivery.deaths} workers died on this image. Try a smaller one."
            )
        # A frame that may have killed a worker runs alone, so that it takes no other with it.
        size = task.upright_size
        pixels = ALL_PIXELS if delivery.deaths else size.width * size.height
        with self._allowance.holding(pixels), self._detectors.using(task.options.model) as detector:
            self._busy_since[delivery.task_id] = time.monotonic()
            try:
                return run_task(task, detector)
            finally:
                self._busy_since.pop(delivery.task_id, None)


def run(settings: Settings) -> None:
    stop = stop_requested()
    cv2.setNumThreads(0)  # frames are already spread over the cores
    reuse_freed_memory(64 << 20)
    Worker(settings).run(stop)
