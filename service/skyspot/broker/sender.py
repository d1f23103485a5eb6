"""Sends tasks to the workers, and waits for their replies.

A task's image lies under a key of its own, which expires at its deadline by Redis's clock. The
queue holds only the rest. So an image that nobody waits for has vanished when its turn comes.
"""

import asyncio
import contextlib
import itertools
import time
import uuid
from collections.abc import Coroutine
from typing import Any

from redis.asyncio import Redis

from skyspot.broker import keys
from skyspot.broker.connection import BLOCK_S, RETRY_S, awaiting_redis
from skyspot.broker.v1.envelope_pb2 import Reply, Task
from skyspot.errors import DeadlineError, OverloadedError, UnavailableError
from skyspot.system.background import keep_running

QUEUE_IS_FULL = "The queue is full. Try again in a second, or add workers."
_LOSS_CHECK_INTERVAL_S = 1

# The bound is kept on entry, because trimming a stream would destroy tasks in progress.
_ADMIT = """
local bytes, task, queue = unpack(KEYS)
local id, reply_to, size, max_tasks, max_bytes, message = unpack(ARGV)
local length = 0
for part = 3, #KEYS do length = length + redis.call('XLEN', KEYS[part]) end
local held = redis.call('GET', bytes) or 0
if length == 0 then
    redis.call('SET', bytes, 0)
elseif length >= tonumber(max_tasks) or held + size > tonumber(max_bytes) then
    redis.call('UNLINK', task)
    return 0
end
redis.call('INCRBY', bytes, size)
local now = redis.call('TIME')
redis.call('XADD', queue, '*', 'id', id, 'reply_to', reply_to, 'size', size, 'deaths', 0,
           'sent_s', now[1] + now[2] / 1e6, 'task', message)
return 1
"""


class Sender:
    def __init__(self, redis: Redis, max_queue_bytes: int) -> None:
        self._redis = redis
        self._max_queue_bytes = max_queue_bytes
        self._id = uuid.uuid4().hex
        self._numbers = itertools.count()
        self._waiting: dict[str, asyncio.Future[Reply | UnavailableError]] = {}
        self._queued: set[str] = set()
        self._withdrawals: set[asyncio.Task[None]] = set()

    async def ask(
        self, task: Task, content: bytes, queue: keys.Queue, max_tasks: int, timeout_s: float
    ) -> Reply:
        """`content` is the image's bytes. In a message they would be copied at every step."""
        task_id = f"{self._id}:{next(self._numbers)}"
        self._waiting[task_id] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(timeout_s):
                await self._enqueue(task_id, task, content, queue, max_tasks, timeout_s)
                self._queued.add(task_id)
                reply = await self._waiting[task_id]
        except TimeoutError:
            raise DeadlineError(
                f"No worker finished the image within {timeout_s:g} s. Try again, or add workers."
            ) from None
        except asyncio.CancelledError:
            self._in_background(self._withdraw(task_id))
            raise
        finally:
            del self._waiting[task_id]
            self._queued.discard(task_id)
        if isinstance(reply, UnavailableError):
            raise reply
        return reply

    async def read_replies(self) -> None:
        """One reader serves the whole process. It runs until cancelled."""
        await keep_running("reading replies", self._read_replies)

    async def _read_replies(self) -> None:
        checked_at = time.monotonic()
        while True:
            try:
                with awaiting_redis():
                    if time.monotonic() - checked_at > _LOSS_CHECK_INTERVAL_S:
                        checked_at = time.monotonic()
                        await self._fail_lost_tasks()
                    popped: Any = await self._redis.blpop([keys.replies(self._id)], BLOCK_S)
            except UnavailableError as error:
                for task_id in self._waiting:  # Redis may come back without them
                    self._settle(task_id, UnavailableError(str(error)))
                await asyncio.sleep(RETRY_S)
            else:
                if popped:
                    reply = Reply.FromString(popped[1])
                    self._settle(reply.task_id, reply)

    async def _fail_lost_tasks(self) -> None:
        """Redis can be emptied or replaced without any command failing."""
        if not (queued := list(self._queued)):
            return
        commands = self._redis.pipeline()
        commands.exists(keys.replies(self._id))
        for task_id in queued:
            commands.exists(keys.TASK_PREFIX + task_id)
        has_unread_replies, *kept = await commands.execute()
        for task_id, is_kept in zip(queued, kept, strict=True):
            if not is_kept and not has_unread_replies:
                self._settle(task_id, UnavailableError("Redis lost the image. Send it again."))

    async def _enqueue(
        self,
        task_id: str,
        task: Task,
        content: bytes,
        queue: keys.Queue,
        max_tasks: int,
        timeout_s: float,
    ) -> None:
        task_key = keys.TASK_PREFIX + task_id
        used_keys = keys.queue_bytes(queue), task_key, *keys.queue_parts(queue)
        commands = self._redis.pipeline(transaction=False)
        # A view goes to the socket as it is, where bytes would be copied twice.
        commands.set(task_key, memoryview(content), px=max(1, round(timeout_s * 1000)))
        commands.eval(
            _ADMIT,
            len(used_keys),
            *used_keys,
            *(task_id, keys.replies(self._id), len(content), max_tasks, self._max_queue_bytes),
            task.SerializeToString(),
        )
        with awaiting_redis():
            _, admitted = await commands.execute()
        if not admitted:
            raise OverloadedError(QUEUE_IS_FULL)

    async def _withdraw(self, task_id: str) -> None:
        with contextlib.suppress(UnavailableError), awaiting_redis():
            await self._redis.unlink(keys.TASK_PREFIX + task_id)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        running = asyncio.create_task(work)
        self._withdrawals.add(running)
        running.add_done_callback(self._withdrawals.discard)

    def _settle(self, task_id: str, outcome: Reply | UnavailableError) -> None:
        answered = self._waiting.get(task_id)
        if answered and not answered.done():
            answered.set_result(outcome)
