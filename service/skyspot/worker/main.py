"""The worker.

Each queue has a few threads that take a task, decode it, wait for the runtime and reply. So
decoding overlaps inference, and whatever they hand over together is batched. The main thread keeps
the heartbeat, follows the default model and takes over from dead workers.
"""

import contextlib
import faulthandler
import gc
import os
import threading
import uuid
from concurrent.futures import wait

import cv2

from skyspot.broker import fleet
from skyspot.broker.connection import connect
from skyspot.broker.receiver import receivers
from skyspot.errors import UnavailableError
from skyspot.pipeline.allowance import MemoryBudget
from skyspot.store.data_folder import DataFolder
from skyspot.store.records import DamagedRecordError
from skyspot.system.logs import LogOnce, log
from skyspot.system.processes import stop_requested
from skyspot.system.settings import Settings
from skyspot.worker.detectors import Detectors
from skyspot.worker.serving import FrameServer
from skyspot.worker.watchdog import Watchdog
from skyspot_model import DEFAULT_MODEL, Detector, Model, ModelError, find_model, reuse_freed_memory


class Worker:
    def __init__(self, settings: Settings, stop: threading.Event) -> None:
        self._id, self._stop = uuid.uuid4().hex, stop
        self._watchdog = Watchdog(settings)
        self._watchdog.check_in()
        self._redis = connect(settings.require_redis_url())
        self._data = DataFolder(settings)
        self._detectors = Detectors(settings, self._data, self._watchdog)
        self._receivers = receivers(self._redis, self._id)
        self._following = LogOnce("following the default model")
        self._beating = LogOnce("the heartbeat")

    def run(self) -> None:
        if not (detector := self._first_detector()):
            return
        concurrency, thread_count = detector.images_at_once, detector.best_concurrency
        del detector
        self._keep_house(concurrency)
        threads = self._start_serving(MemoryBudget(concurrency), thread_count)
        while not self._stop.wait(fleet.HEARTBEAT_INTERVAL_S):
            self._keep_house(concurrency)
        for thread in threads:
            while thread.is_alive():
                self._keep_house(concurrency=0)
                thread.join(fleet.HEARTBEAT_INTERVAL_S)
        with contextlib.suppress(UnavailableError):
            fleet.leave(self._redis, self._id)

    def _first_detector(self) -> Detector | None:
        """If a stored default is damaged, the worker still starts, to serve the other models."""
        with contextlib.suppress(DamagedRecordError):
            default = self._data.models.scan().default
            try:
                return self._wait_for_load(default)
            except ModelError:
                if not default.folder.is_relative_to(self._data.root):
                    raise
        return self._wait_for_load(find_model(DEFAULT_MODEL))

    def _wait_for_load(self, model: Model) -> Detector | None:
        """None if the worker is asked to stop first."""
        loading = self._detectors.warm(model.card.reference)
        while not wait([loading], fleet.HEARTBEAT_INTERVAL_S).done:
            self._watchdog.check_in()
            if self._stop.is_set():
                return None
        return loading.result()

    def _start_serving(self, budget: MemoryBudget, per_queue: int) -> list[threading.Thread]:
        servers = [FrameServer(r, self._detectors, budget, self._watchdog) for r in self._receivers]
        threads = [
            threading.Thread(target=server.serve, args=(self._stop,), daemon=True)
            for server in servers
            for _ in range(per_queue)
        ]
        for thread in threads:
            thread.start()
        return threads

    def _keep_house(self, concurrency: int) -> None:
        self._watchdog.check_in(is_stopping=self._stop.is_set())
        with self._following.reported():
            self._detectors.follow_default(self._data.models.scan().default_reference)
        with self._beating.reported():
            loaded, failed = self._detectors.loaded_and_failed()
            heartbeat = fleet.Heartbeat(concurrency=concurrency, loaded=loaded, failed=failed)
            if wanted := fleet.beat(self._redis, self._id, heartbeat):
                self._detectors.warm(wanted)
            if recovered := sum(receiver.recover() for receiver in self._receivers):
                log.warning("took over frames from a dead worker", frames=recovered)


def run(settings: Settings) -> None:
    stop = stop_requested()
    faulthandler.enable()  # a crash in native code leaves its stack in the log
    cv2.setNumThreads(0)  # frames are already spread over the cores
    reuse_freed_memory(64 << 20)
    gc.freeze()  # or each full collection would walk every imported module
    Worker(settings, stop).run()
    os._exit(0)  # an orderly exit would wait for a model that is loading
