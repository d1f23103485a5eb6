import asyncio
import functools

import pytest
from benchmarks.production.cluster import Cluster

from skyspot.broker import fleet, keys
from skyspot.broker.connection import connect, connect_async
from skyspot.broker.receiver import Receiver
from skyspot.broker.sender import Sender
from skyspot.broker.v1.envelope_pb2 import Reply, Task
from skyspot.errors import DeadlineError, OverloadedError, UnavailableError


class Queue:
    """One sender, and workers that do only what the test tells them to."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.redis = connect_async(cluster.redis_url)
        self.sender = Sender(self.redis, max_queue_bytes=10_000)

    def ask(self, name, *, size=1, max_tasks=100, timeout_s=30, queue="bulk"):
        asking = self.sender.ask(Task(request_id=name), bytes(size), queue, max_tasks, timeout_s)
        return asyncio.create_task(asking)

    def worker(self, name, key=None):
        redis = connect(self.cluster.redis_url)
        fleet.beat(redis, name, fleet.Heartbeat(concurrency=1))
        redis.persist(keys.HEARTBEAT_PREFIX + name)
        return Receiver(redis, "bulk", key or keys.queue("bulk"), name)

    async def until_depth(self, depth):
        while (await fleet.survey_fleet(self.redis)).queues["bulk"].depth != depth:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def take(worker):
    while not (delivery := await asyncio.to_thread(worker.take)):
        pass
    return delivery


@pytest.fixture
def queue(tmp_path):
    with Cluster(tmp_path) as cluster:
        yield Queue(cluster)


def on_a_loop(test):
    @functools.wraps(test)
    def run(queue):
        async def with_reader():
            reader = asyncio.create_task(queue.sender.read_replies())
            await asyncio.wait_for(test(queue), 20)
            reader.cancel()
            await queue.redis.aclose()

        asyncio.run(with_reader())

    return run


@on_a_loop
async def test_replies_find_their_own_callers_in_any_order(queue):
    worker, asked = queue.worker("a"), {name: queue.ask(name) for name in "vwxyz"}
    for delivery in reversed([await take(worker) for _ in asked]):
        worker.finish(delivery, Reply(picture=worker.fetch(delivery)[0].request_id.encode()))
    assert [(await reply).picture.decode() for reply in asked.values()] == list(asked)
    assert not queue.cluster.leftovers()


@on_a_loop
async def test_a_frame_past_its_deadline_is_never_run(queue):
    with pytest.raises(DeadlineError, match=r"within 0\.5 s"):
        await queue.ask("late", timeout_s=0.5)
    await until_no_task_is_kept(queue)


@on_a_loop
async def test_a_frame_whose_caller_left_is_never_run(queue):
    asked = queue.ask("left")
    await queue.until_depth(1)
    asked.cancel()
    await until_no_task_is_kept(queue)


async def until_no_task_is_kept(queue):
    while await queue.redis.keys(f"{keys.TASK_PREFIX}*"):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    worker = queue.worker("a")
    delivery = await take(worker)
    assert worker.fetch(delivery) is None
    worker.finish(delivery, None)
    assert not queue.cluster.leftovers()


@on_a_loop
async def test_a_full_queue_refuses_the_newcomer_and_keeps_the_rest(queue):
    admitted = [queue.ask(name, max_tasks=2) for name in "ab"]
    await queue.until_depth(2)
    with pytest.raises(OverloadedError):
        await queue.ask("c", max_tasks=2)
    with pytest.raises(DeadlineError):  # admitted: photos cannot crowd out video
        await queue.ask("live", max_tasks=2, queue="live", timeout_s=0.2)
    worker = queue.worker("a")
    for _ in admitted:
        worker.finish(await take(worker), Reply())
    assert len(await asyncio.gather(*admitted)) == 2


@on_a_loop
async def test_the_queue_is_bounded_by_bytes_which_an_answer_gives_back(queue):
    admitted = [queue.ask("large", size=6000)]
    await queue.until_depth(1)
    admitted.append(queue.ask("small", size=100))
    await queue.until_depth(2)
    with pytest.raises(OverloadedError):
        await queue.ask("too much", size=6000)
    worker = queue.worker("a")
    worker.finish(await take(worker), Reply())
    admitted.append(queue.ask("fits now", size=6000))
    await queue.until_depth(2)
    for _ in range(2):
        worker.finish(await take(worker), Reply())
    assert len(await asyncio.gather(*admitted)) == 3


@on_a_loop
async def test_only_a_dead_workers_frame_is_taken_over_and_it_is_answered_once(queue):
    first, second, asked = queue.worker("first"), queue.worker("second"), queue.ask("frame")
    held = await take(first)
    assert second.recover() == 0
    await queue.redis.delete(f"{keys.HEARTBEAT_PREFIX}first")
    assert second.recover() == 1
    taken_over = await take(second)
    assert (second.fetch(taken_over)[0].request_id, taken_over.deaths) == ("frame", 1)
    first.finish(held, Reply(picture=b"first"))  # it was only paused
    second.finish(taken_over, Reply(picture=b"second"))
    assert (await asked).picture == b"second"
    assert not queue.cluster.leftovers()


@on_a_loop
async def test_an_emptied_redis_fails_its_frames_soon_and_then_serves_again(queue):
    worker, lost = queue.worker("a"), queue.ask("lost")
    held = await take(worker)
    await queue.redis.flushall()
    with pytest.raises(UnavailableError, match="lost"):
        await lost
    worker.finish(held, Reply())
    asked = queue.ask("next")
    worker.finish(await take(worker), Reply(picture=b"next"))
    assert (await asked).picture == b"next"
    assert not queue.cluster.leftovers()


@on_a_loop
async def test_a_redis_with_no_memory_left_says_so(queue):
    await queue.redis.config_set("maxmemory", 1)
    with pytest.raises(UnavailableError, match="maxmemory"):
        await queue.ask("frame")


@on_a_loop
async def test_a_deferred_photo_still_counts_and_is_taken_over_and_answered(queue):
    queue.sender._max_queue_bytes = 1 << 30
    worker, asked = queue.worker("a"), queue.ask("large", size=9 << 20)
    worker.defer(await take(worker))
    with pytest.raises(OverloadedError):
        await queue.ask("refused", max_tasks=1)
    await queue.until_depth(1)
    dead, heir = (queue.worker(name, keys.LARGE_PHOTOS) for name in ("dead", "heir"))
    await take(dead)
    await queue.redis.delete(f"{keys.HEARTBEAT_PREFIX}dead")
    assert heir.recover() == 1
    delivery = await take(heir)
    assert heir.fetch(delivery) == (Task(request_id="large"), bytes(9 << 20))
    heir.finish(delivery, Reply(picture=b"answer"))
    assert (await asked).picture == b"answer"
    assert not queue.cluster.leftovers()
    assert await queue.redis.get(keys.queue_bytes("bulk")) == b"0"


@on_a_loop
async def test_a_task_of_the_last_release_holds_its_own_image(queue):
    task = Task(request_id="old", image={"raw": {"data": b"pixels"}})
    await queue.redis.set(keys.TASK_PREFIX + "old", task.SerializeToString())
    entry = {"id": "old", "reply_to": "x", "size": task.ByteSize(), "deaths": 0, "sent_s": 0}
    await queue.redis.xadd(keys.queue("bulk"), entry)
    worker = queue.worker("a")
    assert worker.fetch(await take(worker)) == (task, b"pixels")


@on_a_loop
async def test_the_reader_outlives_a_reply_that_it_cannot_parse(queue):
    worker, asked = queue.worker("a"), queue.ask("frame")
    delivery = await take(worker)
    await queue.redis.rpush(delivery.reply_to, b"\xff not a reply")
    worker.finish(delivery, Reply(picture=b"answer"))
    assert (await asked).picture == b"answer"
