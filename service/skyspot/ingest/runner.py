"""Runs one stream: a thread reads and decodes, and hands frames to the session on the loop."""

import asyncio
import threading
import time
from collections.abc import Coroutine
from concurrent.futures import CancelledError, Future, wait
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Any

from skyspot.broker.feeds import LEASE_RENEWAL_S
from skyspot.errors import EXPECTED, ConflictError, DiskFullError, TransientError
from skyspot.ingest.snapshot_keeper import SnapshotKeeper
from skyspot.pipeline.catalog import LiveCatalog
from skyspot.pipeline.frame import Frame
from skyspot.pipeline.query import Query
from skyspot.pipeline.result import FrameResult, Outcome
from skyspot.schemas import StreamState, TelemetryInfo
from skyspot.store.streams import Stream
from skyspot.streams.outputs.delivery import DRAIN_FOR_S
from skyspot.streams.outputs.fan_out import Outputs
from skyspot.streams.session import Offer, StreamSession
from skyspot.system.logs import log
from skyspot.video.clock import is_due
from skyspot.video.errors import LinkError
from skyspot.video.frames import VideoFrame
from skyspot.video.opening import OpenSource, open_source
from skyspot.video.sources import SourcePolicy
from skyspot_model import Camera, InputError, plan_views

_FIRST_PAUSE_S = 0.25
_LONGEST_PAUSE_S = 1.0  # the wait for a keyframe comes on top
# A camera that is starting up may refuse its login, or serve a web page in place of video.
_REFUSALS_BORNE_S = 300.0
_LONGEST_PAUSE_WHEN_REFUSED_S = 8.0  # cameras lock an account that fails too often
_REFUSED = "it refuses the login or sends no video, as a camera may while it restarts"


class StreamRunner:
    def __init__(
        self, stream: Stream, session: StreamSession, models: LiveCatalog, policy: SourcePolicy
    ) -> None:
        definition = stream.definition
        self._stream, self._session, self._models = stream, session, models
        self._policy = replace(policy, trusts_local=policy.trusts_local and definition.trusts_local)
        self._outputs = Outputs(definition.outputs, self._policy, stream.id, definition.name)
        self._snapshots = SnapshotKeeper(session.claim, is_at_start=not stream.results.exists())
        session.keeper.extras = lambda: {"outputs": self._outputs.infos()}
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        self._source_fault: str | None = None
        self._next_frame_id = 0

    async def run(self) -> None:
        try:
            await self._run_to_end()
            give_up_at = time.monotonic() + DRAIN_FOR_S
            while self._has_waiting_outputs() and time.monotonic() < give_up_at:
                await asyncio.sleep(LEASE_RENEWAL_S)
                await self._session.keeper.save()
        finally:
            self._outputs.stop()
        if self._has_waiting_outputs():
            await self._session.keeper.save()

    def _has_waiting_outputs(self) -> bool:
        return any(output.waiting for output in self._session.keeper.status.outputs)

    async def _run_to_end(self) -> None:
        try:
            self._next_frame_id = await self._session.resume()
            await self._session.run(self._read_in_thread)
            reason = self._source_fault
        except (ConflictError, TransientError, DiskFullError):
            raise
        except EXPECTED as error:
            reason = str(error)
        except Exception:
            log.exception("stream failed", stream=self._stream.id)
            reason = "skyspot failed on this source. Its log says why."
        await self._snapshots.finish()
        keeper = self._session.keeper
        if not reason:
            keeper.update(progress=1.0)
        await keeper.enter("failed" if reason else "ended", reason)
        while not keeper.is_saved:  # or it would be taken up again
            await asyncio.sleep(LEASE_RENEWAL_S)
            await keeper.save()

    async def _read_in_thread(self) -> None:
        if self._outputs:
            self._outputs.go_on_from(await self._session.past.tracks())
        outcome: Future[None] = Future()
        outcome.set_running_or_notify_cancel()

        def read() -> None:
            try:
                self._read()
            except Exception as error:
                outcome.set_exception(error)
            else:
                outcome.set_result(None)

        # A daemon, as a pool's thread would hold up the process's exit until its source timed out.
        threading.Thread(target=read, daemon=True).start()
        try:
            await asyncio.wrap_future(outcome)
        except InputError as error:  # the frames before it still get their results
            self._source_fault = str(error)
        finally:
            self._stopped.set()

    async def _load(self, frame: VideoFrame) -> tuple[Frame, Query]:
        given = self._stream.definition
        query = frame.posed(Query(model=given.model, options=given.options, pose=given.pose))
        card = self._models.card_for(query)
        options = query.options_for(Camera(query.pose, frame.size_wh))
        finest = plan_views(frame.size_wh, card, options)[0]
        scale = 1 if card.scales.stretches else finest.scale
        return await asyncio.to_thread(frame.as_frame, scale), query

    def _on_result(self, frame: VideoFrame, outcome: Outcome) -> None:
        keeper, recorded = self._session.keeper, frame.recorded
        before = keeper.status.telemetry or TelemetryInfo()
        found = {*before.found, *recorded.pose.known()}
        telemetry = TelemetryInfo(
            source=recorded.source or before.source,
            found=[name for name in vars(recorded.pose) if name in found],
            warning=recorded.warning,
        )
        keeper.update(progress=frame.share_done, telemetry=telemetry)
        if isinstance(outcome, FrameResult):
            self._outputs.send(frame, outcome)
            self._snapshots.see(frame, outcome)

    def _read(self) -> None:
        pause_s = _FIRST_PAUSE_S
        refused_since: float | None = None
        while not self._stopped.is_set():
            first_frame_id, is_file = self._next_frame_id, False
            try:
                with self._open() as source:
                    is_file = source.is_file
                    self._offer_frames(source)
                if is_file:
                    return
                cause = "it closed the connection"
            except LinkError as error:
                cause = str(error)
            except InputError:
                if self._next_frame_id > first_frame_id or refused_since is None:
                    refused_since = time.monotonic()
                is_borne = time.monotonic() - refused_since < _REFUSALS_BORNE_S
                if is_file or not (self._next_frame_id and is_borne):
                    raise
                cause = _REFUSED
            if cause != _REFUSED:
                refused_since = None
            longest_s = _LONGEST_PAUSE_WHEN_REFUSED_S if cause == _REFUSED else _LONGEST_PAUSE_S
            has_sent = self._next_frame_id > first_frame_id
            pause_s = _FIRST_PAUSE_S if has_sent else min(longest_s, 2 * pause_s)
            state: StreamState = "reconnecting" if self._next_frame_id else "waiting"
            reason = f"The source is not sending ({cause})."
            self._on_loop(self._session.keeper.enter(state, reason))
            self._stopped.wait(pause_s)

    def _open(self) -> AbstractContextManager[OpenSource]:
        definition = self._stream.definition
        return open_source(
            definition.url or self._stream.video,
            self._policy,
            transport=definition.rtsp_transport,
            may_skip=definition.mode != "every",
            first_frame=self._next_frame_id,
            seek_index=self._stream.folder / "keyframes.jsonl",
            fps=definition.fps,
            telemetry=self._stream.telemetry if self._stream.telemetry.exists() else None,
        )

    def _offer_frames(self, source: OpenSource) -> None:
        mode = self._stream.definition.mode or ("every" if source.is_file else "latest")
        fps = None if source.is_file else self._stream.definition.fps  # a file has skipped already
        previous_s, dropped = None, 0
        for count, frame in enumerate(source.frames):
            if count == 0:
                self._on_loop(self._session.begin(mode, keeps_results=source.is_file))
            frame_id = frame.number or self._next_frame_id + frame.skipped_before
            dropped += frame.skipped_before
            if is_due(fps, previous_s, frame.time_s):
                offer = Offer(
                    frame_id=frame_id,
                    capture_time_s=frame.time_s,
                    skipped_before=dropped,
                    load=partial(self._load, frame),
                    on_result=partial(self._on_result, frame),
                )
                self._on_loop(self._session.offer(offer))
                dropped = 0
            self._next_frame_id, previous_s = frame_id + 1, frame.time_s

    def _on_loop(self, work: Coroutine[Any, Any, None]) -> None:
        """Waits for it, which is how `every` mode pushes back on the source."""
        if self._stopped.is_set():
            work.close()
            raise CancelledError
        running = asyncio.run_coroutine_threadsafe(work, self._loop)
        while not wait([running], timeout=0.5).done:
            if self._stopped.is_set():
                running.cancel()
                break
        running.result()
