"""Has a worker detect and locate: pins the frame's model, queues it, and waits for the reply."""

import time
from dataclasses import replace

from skyspot.broker.keys import Queue
from skyspot.broker.sender import Sender
from skyspot.pipeline.catalog import LiveCatalog
from skyspot.pipeline.envelope import pack_task, unpack_reply
from skyspot.pipeline.frame import Frame, content_of
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.result import FrameResult
from skyspot.pipeline.workers import WorkerHealth
from skyspot.system import metrics
from skyspot.system.settings import Settings

_FRAMES_PER_STREAM = 32


class Dispatcher:
    def __init__(
        self, settings: Settings, sender: Sender, models: LiveCatalog, workers: WorkerHealth
    ) -> None:
        self._settings, self._sender = settings, sender
        self._models, self._workers = models, workers

    def capacity(self, queue: Queue) -> int:
        """How many frames may wait in it."""
        if queue == "bulk":
            return self._workers.concurrency * self._settings.queue_frames_per_lane
        # Each stream bounds itself, and a tighter bound on them all would starve the latest ones.
        return _FRAMES_PER_STREAM * self._settings.max_streams

    async def detect(
        self, frame: Frame, query: Query, queue: Queue, picture: PictureRequest | None = None
    ) -> FrameResult:
        self._workers.check_expected()
        card = self._models.card_for(query)
        task = pack_task(frame, replace(query, model=card.reference), picture)
        sent_at, timeout_s = time.monotonic(), self._settings.request_timeout_s
        content = content_of(frame.image)
        reply = await self._sender.ask(task, content, queue, self.capacity(queue), timeout_s)
        result = unpack_reply(reply, card, frame.size_wh)
        metrics.STAGE_SECONDS.labels("total").observe(time.monotonic() - sent_at)
        for stage, ms in result.timing_ms.items():
            metrics.STAGE_SECONDS.labels(stage).observe(ms / 1e3)
        return result
