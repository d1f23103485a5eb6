"""Mixed requests through two gateways and two workers, while parts of the service fail."""

import asyncio
import random
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

import grpc
import httpx
from benchmarks.processes import is_ready, wait_until
from benchmarks.production.cluster import Cluster
from benchmarks.production.photos import small_photos

from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub

KILLS = ("kill",) * 6
ALL_FAULTS = ("kill", "pause", "redis") * 2

# At so low a threshold every picture has boxes, whatever the weights.
_OPTIONS = {"size": 320, "min_score": 0.001, "max_detections": 12}
_CLIENTS = 12
_PAUSE_S = 5.5  # longer than a heartbeat lasts, so that another worker takes the frames over
_REFUSALS = {503: "unavailable", 429: "overloaded", 422: "bad image"}
_GRPC_REFUSALS = {
    "UNAVAILABLE": "unavailable",
    "RESOURCE_EXHAUSTED": "overloaded",
    "INVALID_ARGUMENT": "bad image",
}


@dataclass
class Outcome:
    answers: Counter = field(default_factory=Counter)
    """`right`, `wrong`, `unavailable`, `overloaded`, or what else went amiss."""
    slowest_s: float = 0
    takeovers: int = 0
    leftovers: list = field(default_factory=list)


def run_faults(folder, faults, requests, **settings):
    """The faults are spread evenly over the requests, and each is over before the next."""
    with Cluster(folder, **settings) as cluster:
        gateways = [cluster.start_gateway() for _ in range(2)]
        workers = [cluster.start_worker() for _ in range(2)]
        for gateway in gateways:
            cluster.wait_for_workers(gateway, 2)
        outcome = asyncio.run(_Run(cluster, gateways, workers).under(faults, requests))
    outcome.takeovers = (folder / "worker.log").read_text().count("took over frames")
    return outcome


class _Run:
    def __init__(self, cluster, gateways, workers):
        self._cluster, self._gateways, self._workers = cluster, gateways, workers
        self._random = random.Random(0)
        self._outcome = Outcome()
        self._routes, self._cases = [], []
        self._sent = self._allowed = 0

    async def under(self, faults, requests):
        async with AsyncExitStack() as stack:
            http = await stack.enter_async_context(httpx.AsyncClient(timeout=90))
            for gateway in self._gateways:
                channel = grpc.aio.insecure_channel(gateway.grpc_address)
                stub = DetectionServiceStub(await stack.enter_async_context(channel))
                self._routes += [_rest(http, gateway.url), _grpc(stub)]
            await self._learn_right_answers()
            clients = asyncio.gather(*(self._call(requests) for _ in range(_CLIENTS)))
            for done, fault in enumerate(faults):
                share = requests / len(faults)
                self._allowed = round((done + 1) * share)
                await self._until_sent((done + 0.25) * share)
                await asyncio.to_thread(self._strike, fault, done % 2)
            await clients
        # Here, because what a strike started dies with the thread that started it.
        with suppress(TimeoutError):
            wait_until(lambda: not self._cluster.leftovers(), 15)
        self._outcome.leftovers = self._cluster.leftovers()
        return self._outcome

    async def _learn_right_answers(self):
        for photo in small_photos(24):
            boxes = await self._routes[0](photo)
            assert isinstance(boxes, set), boxes
            if boxes and not any(boxes & other for _, other in self._cases):
                self._cases.append((photo, boxes))
        assert len(self._cases) >= 12, "too few pictures have boxes of their own"
        # Its header is whole, so that it is a worker that refuses it.
        self._cases.append((photo[: len(photo) // 2], "bad image"))

    async def _until_sent(self, count):
        while self._sent < count:  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    async def _call(self, requests):
        while self._sent < requests:
            if self._sent >= self._allowed:
                await asyncio.sleep(0.05)
                continue
            self._sent += 1
            photo, expected = self._random.choice(self._cases)
            started = time.monotonic()
            answer = await self._random.choice(self._routes)(photo)
            self._outcome.slowest_s = max(self._outcome.slowest_s, time.monotonic() - started)
            self._outcome.answers[_verdict(answer, expected)] += 1
            if answer in ("unavailable", "overloaded"):
                await asyncio.sleep(0.5)

    def _strike(self, fault, victim):
        cluster, worker = self._cluster, self._workers[victim]
        if fault == "kill":
            worker.kill()
            worker.wait()
            self._workers[victim] = cluster.start_worker()
            time.sleep(_PAUSE_S)
        elif fault == "pause":
            worker.send_signal(signal.SIGSTOP)
            time.sleep(_PAUSE_S)
            worker.send_signal(signal.SIGCONT)
        else:
            cluster.kill_redis()
            wait_until(lambda: not is_ready(self._gateways[0].url))
            cluster.start_redis()
        for gateway in self._gateways:
            cluster.wait_for_workers(gateway, 2)


def _verdict(answer, expected):
    if isinstance(answer, set):  # near-ties at the end of the list may fall either way
        is_own = isinstance(expected, set) and len(answer & expected) > len(expected) / 2
        return "right" if is_own else "wrong"
    return "right" if answer == expected else answer


def _rest(http, url):
    async def detect(photo):
        try:
            response = await http.post(f"{url}/v1/detect", params=_OPTIONS, content=photo)
        except httpx.TransportError as error:
            return f"no answer ({type(error).__name__})"
        if not response.is_success:
            return _REFUSALS.get(response.status_code, f"HTTP {response.status_code}")
        return {_rounded(*found["box"].values()) for found in response.json()["detections"]}

    return detect


def _grpc(stub):
    async def detect(photo):
        request = pb.DetectRequest(image=pb.Image(encoded=photo), options=_OPTIONS)
        try:
            response = await stub.Detect(request, timeout=90)
        except grpc.aio.AioRpcError as error:
            return _GRPC_REFUSALS.get(error.code().name, f"gRPC {error.code().name}")
        boxes = (found.box for found in response.result.detections)
        return {_rounded(box.x1, box.y1, box.x2, box.y2) for box in boxes}

    return detect


def _rounded(*corners):
    return tuple(round(corner, 1) for corner in corners)
