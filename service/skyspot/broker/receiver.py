"""A worker's side of a queue: take a task, reply to it, and take over those of dead workers."""

import time
from dataclasses import dataclass, field
from typing import Any

from redis import Redis, ResponseError

from skyspot.broker import keys
from skyspot.broker.connection import BLOCK_S, reaching_redis
from skyspot.broker.v1.envelope_pb2 import Reply, Task
from skyspot.system.logs import log

_REPLY_TTL_S = 60
_TRIES_TTL_S = 3600
_CHUNK_BYTES = 4 << 20  # a connection keeps a buffer as large as its last answer

# Only the holder of a pending entry can acknowledge it, so each task is replied to once.
_FINISH = """
local queue, bytes, task, tries, replies = unpack(KEYS)
local group, entry, size, reply, ttl = unpack(ARGV)
if redis.call('EXISTS', queue) == 0 or redis.call('XACK', queue, group, entry) == 0 then return end
redis.call('XDEL', queue, entry)
redis.call('DECRBY', bytes, size)
redis.call('UNLINK', task, tries)
if reply ~= '' then
    redis.call('RPUSH', replies, reply)
    redis.call('EXPIRE', replies, ttl)
end
"""

_DEFER = """
local queue, large = unpack(KEYS)
local group, entry = unpack(ARGV)
if redis.call('EXISTS', queue) == 0 or redis.call('XACK', queue, group, entry) == 0 then return end
redis.call('XADD', large, '*', unpack(redis.call('XRANGE', queue, entry, entry)[1][2]))
redis.call('XDEL', queue, entry)
"""

# A task goes round again if its worker's heartbeat has stopped: never because it is merely slow.
# One that has expired does too, in case its delivery was lost, and whoever takes it removes it.
_RECOVER = """
local queue = KEYS[1]
local group, heartbeat_prefix, task_prefix = unpack(ARGV)
local consumers = redis.pcall('XINFO', 'CONSUMERS', queue, group)
local recovered = 0
for _, consumer in ipairs(consumers) do
    local name = consumer[2]
    local is_dead = redis.call('EXISTS', heartbeat_prefix .. name) == 0
    for _, pending in ipairs(redis.call('XPENDING', queue, group, '-', '+', 10000, name)) do
        local entry = pending[1]
        local fields = redis.call('XRANGE', queue, entry, entry)[1][2]
        local is_expired = pending[3] > 5000 and redis.call('EXISTS', task_prefix .. fields[2]) == 0
        if is_dead or is_expired then
            fields[8] = fields[8] + 1 -- deaths
            redis.call('XACK', queue, group, entry)
            redis.call('XDEL', queue, entry)
            redis.call('XADD', queue, '*', unpack(fields))
            if is_dead then recovered = recovered + 1 end
        end
    end
    if is_dead then redis.call('XGROUP', 'DELCONSUMER', queue, group, name) end
end
return recovered
"""


@dataclass(frozen=True, kw_only=True)
class Delivery:
    task_id: str
    deaths: int
    """How many workers have died while holding it."""
    queued_ms: float
    entry_id: bytes
    reply_to: bytes
    size_bytes: int
    task: bytes | None
    """None from a sender of 0.1.0, which keeps the task and its image in one message."""
    taken_at: float = field(default_factory=time.monotonic)


class Receiver:
    def __init__(self, redis: Redis, queue: keys.Queue, key: str, worker_id: str) -> None:
        """`key` is one of the queue's parts."""
        self.queue = queue
        self.can_defer = key == keys.queue("bulk")
        self._redis, self._worker_id = redis, worker_id
        self._queue, self._bytes = key, keys.queue_bytes(queue)
        self._finish = redis.register_script(_FINISH)
        self._defer = redis.register_script(_DEFER)
        self._recover = redis.register_script(_RECOVER)

    def take(self) -> Delivery | None:
        """Waits a second at most."""
        with reaching_redis():
            read, (now_s, now_us) = self._read()
            if not read:
                return None
            [(_, [(entry_id, fields)])] = read
            try:
                return Delivery(
                    task_id=fields[b"id"].decode(),
                    deaths=int(fields[b"deaths"]),
                    queued_ms=max(0, now_s + now_us / 1e6 - float(fields[b"sent_s"])) * 1e3,
                    entry_id=entry_id,
                    reply_to=fields[b"reply_to"],
                    size_bytes=int(fields[b"size"]),
                    task=fields.get(b"task"),
                )
            except (KeyError, ValueError):
                log.error("an entry that is not a frame was dropped", queue=self._queue)
                commands = self._redis.pipeline()
                commands.xack(self._queue, keys.GROUP, entry_id)
                commands.xdel(self._queue, entry_id)
                commands.execute()
                return None

    def fetch(self, delivery: Delivery) -> tuple[Task, bytes] | None:
        """The task and its image's bytes. None if nobody is waiting for it any more."""
        key, chunks = keys.TASK_PREFIX + delivery.task_id, []
        with reaching_redis():
            for start in range(0, delivery.size_bytes, _CHUNK_BYTES):
                chunk: Any = self._redis.getrange(key, start, start + _CHUNK_BYTES - 1)
                if not chunk:
                    return None
                chunks.append(chunk)
        content = b"".join(chunks)
        chunks.clear()
        if delivery.task is not None:
            return Task.FromString(delivery.task), content
        task = Task.FromString(content)
        return task, task.image.encoded or task.image.raw.data

    def defer(self, delivery: Delivery) -> None:
        """Moves it to the queue of large photos."""
        with reaching_redis():
            self._defer([self._queue, keys.LARGE_PHOTOS], [keys.GROUP, delivery.entry_id])

    def is_awaited(self, task_id: str) -> bool:
        with reaching_redis():
            return bool(self._redis.exists(keys.TASK_PREFIX + task_id))

    def count_try(self, delivery: Delivery) -> int:
        """How often this has been called for the task, by any worker, this time included."""
        tries = keys.TRIES_PREFIX + delivery.task_id
        commands = self._redis.pipeline()
        commands.incr(tries)
        commands.expire(tries, _TRIES_TTL_S)
        with reaching_redis():
            return int(commands.execute()[0])

    def finish(self, delivery: Delivery, reply: Reply | None) -> None:
        content = b""
        if reply is not None:
            reply.task_id = delivery.task_id
            content = reply.SerializeToString()
        task, tries = keys.TASK_PREFIX + delivery.task_id, keys.TRIES_PREFIX + delivery.task_id
        with reaching_redis():
            self._finish(
                [self._queue, self._bytes, task, tries, delivery.reply_to],
                [keys.GROUP, delivery.entry_id, delivery.size_bytes, content, _REPLY_TTL_S],
            )

    def recover(self) -> int:
        with reaching_redis():
            prefixes = keys.HEARTBEAT_PREFIX, keys.TASK_PREFIX
            return int(self._recover([self._queue], [keys.GROUP, *prefixes]))

    def _read(self) -> Any:
        """An entry, if any came, and Redis's time."""
        commands = self._redis.pipeline(transaction=False)
        commands.xreadgroup(
            keys.GROUP, self._worker_id, {self._queue: ">"}, count=1, block=BLOCK_S * 1000
        )
        commands.time()
        try:
            return commands.execute()
        except ResponseError:  # a new or emptied Redis has no group yet
            create = self._redis.pipeline(transaction=False)
            create.xgroup_create(self._queue, keys.GROUP, id="0", mkstream=True)
            [outcome] = create.execute(raise_on_error=False)
            if isinstance(outcome, ResponseError) and "BUSYGROUP" not in str(outcome):
                raise
            return None, (0, 0)


def receivers(redis: Redis, worker_id: str) -> list[Receiver]:
    """One for each part of each queue."""
    return [
        Receiver(redis, queue, key, worker_id)
        for queue in keys.QUEUES
        for key in keys.queue_parts(queue)
    ]
