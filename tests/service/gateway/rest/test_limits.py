"""A gateway with small limits, and no worker: what it admits stays in the queue."""

import json
import select
import socket
from collections import Counter
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import httpx
import pytest
from benchmarks.processes import ADMIN_TOKEN, is_ready, wait_until
from benchmarks.production.cluster import Cluster
from benchmarks.production.photos import small_photos

from skyspot.broker import fleet, keys

LIMITS = {"max_connections": 8, "upload_timeout_s": 1, "max_image_mb": 1, "queue_mb": 0.5}
INFER = "/v2/models/skyspot-n/infer"
ADMIN = f"Authorization: Bearer {ADMIN_TOKEN}\r\nContent-Type: application/json\r\n"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("limits"), queue_frames_per_lane=2, **LIMITS) as cluster:
        fleet.beat(cluster.redis, "idle", fleet.Heartbeat(lanes=1))
        cluster.redis.persist(f"{keys.HEARTBEAT_PREFIX}idle")
        yield cluster


@pytest.fixture(scope="module")
def gateway(cluster):
    gateway = cluster.start_gateway()
    wait_until(lambda: is_ready(gateway.url))
    return gateway


@pytest.fixture
def send(gateway):
    """Opens a connection, sends just these bytes, and leaves it open."""
    with ExitStack() as links:

        def send(content):
            link = links.enter_context(socket.create_connection(("127.0.0.1", gateway.port), 20))
            link.sendall(content)
            return link

        yield send
    wait_until(lambda: is_ready(gateway.url))


def post(path, length, headers=""):
    size = f"Content-Length: {length}" if length else "Transfer-Encoding: chunked"
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}{size}\r\n\r\n".encode()


def chunk(size):
    return b"%x\r\n%b\r\n" % (size, b" " * size)


def answer(link):
    response = HTTPResponse(link)
    response.begin()
    content = json.loads(response.read())
    if response.status >= 400:
        assert response.getheader("content-type") == "application/problem+json"
    return response.status, content.get("detail")


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"GET /healthz HTTP/1.1\r\nHost: local", 408, "headers took over 1 s"),
        (b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 70_000, 431, "64 kB"),
        (b"GET /healthz HTTP/1.1\r\nX: %b\r\n\r\n" % (b"x" * 66_000), 431, "64 kB"),
        (b"GET /healthz HTTP/1.1\r\n%b\r\n" % (b"X: %b\r\n" % (b"x" * 995) * 200), 431, "64 kB"),
        (post("/v1/streams", 200_000) + b'{"url": "x"}'.ljust(200_000), 422, "64 kB"),
        (post("/v1/admin/jobs", 200_000, ADMIN) + b"{}".ljust(200_000), 413, "64 kB"),
        (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes(9), 400, "gRPC on its own port"),
        (post("/v1/detect", 2 << 20), 413, "1 MB"),
        (post("/v1/detect", 1000) + b"half", 408, "stalled"),
        (post("/v1/detect", 600_000) + bytes(600_000), 429, "large photos"),
        (post("/v1/admin/jobs", 70_000, ADMIN), 413, "64 kB"),
        (post("/v1/admin/models/a/promote", None, ADMIN) + chunk(70_000), 413, "64 kB"),
        (post("/v1/admin/jobs", 100, ADMIN) + b"{", 408, "stalled"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_is_too_slow_or_too_large_gets_a_problem(send, content, status, cause):
    answered, detail = answer(send(content))
    assert answered == status
    assert cause in detail


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (post(INFER, 1_200_000, "Inference-Header-Content-Length: 100\r\n"), 413, "1.06"),
        (post(INFER, 1_500_000), 413, "1.39"),
        (post(INFER, 1000) + b"{", 408, "stalled"),
        (post(INFER, 600_000) + bytes(600_000), 429, "large photos"),
        (post("/v2/models/absent/infer", 1000), 404, "absent"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_open_inference_has_the_same_limits(send, content, status, cause):
    response = HTTPResponse(send(content))
    response.begin()
    assert response.status == status
    assert cause in json.loads(response.read())["error"]


def test_headers_are_timed_on_a_reused_connection_but_idleness_is_not(send):
    link = send(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert answer(link)[0] == 200
    assert send(b"").recv(1) == b""  # one that never speaks is closed, a timeout later
    link.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert answer(link)[0] == 200
    link.sendall(b"GET /hea")
    assert answer(link)[0] == 408


def test_a_head_just_within_the_limit_is_answered_beside_a_long_body(send):
    padding = f"X: {'x' * 65_000}\r\n"
    assert answer(send(post("/v1/absent", 100_000, padding) + bytes(100_000)))[0] == 404


def test_trailers_are_held_to_the_limit_of_headers(send):
    head = post("/v1/admin/jobs", None, ADMIN) + chunk(2)
    with pytest.raises(ConnectionError):
        answer(send(head + b"0\r\nX: %b\r\n\r\n" % (b"x" * 200_000)))


def test_a_refused_body_cannot_drip_for_ever(send):
    link = send(post("/v1/detect", 2 << 20))
    assert answer(link)[0] == 413

    def is_cut_off():
        with suppress(ConnectionError):
            link.sendall(b"x")
            return False
        return True

    assert wait_until(is_cut_off, 20)


def test_connections_over_the_limit_are_refused_and_the_others_go_on(send):
    health, ready = b"GET /healthz HTTP/1.1\r\n\r\n", b"GET /readyz HTTP/1.1\r\n\r\n"
    links = []
    for _ in range(LIMITS["max_connections"] + 1):
        links.append(send(health))
        assert answer(links[-1])[0] == 200
    status, detail = answer(send(post("/v1/detect", 500_000) + bytes(500_000)))
    assert status == 429
    assert "too many connections" in detail
    links[0].sendall(ready)
    assert answer(links[0])[0] == 200


def test_a_full_queue_refuses_a_photo_before_its_body_is_sent(send, cluster):
    [photo] = small_photos(1)
    for _ in range(2):
        send(post("/v1/detect", len(photo)) + photo)
    wait_until(lambda: cluster.redis.xlen(keys.queue("bulk")) == 2)
    status, detail = answer(send(post("/v1/detect", len(photo))))
    assert status == 429
    assert "queue is full" in detail


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "[::1]:8000", "origin": "http://[::1]:8000"}, 200),
        ({"host": "localhost:8000", "sec-fetch-site": "same-origin"}, 200),
        ({"host": "rebound.example:8000", "origin": "http://rebound.example:8000"}, 403),
        ({"host": "127.0.0.1.example"}, 403),
        ({"origin": "https://other.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_with_no_keys_only_its_own_pages_may_call(gateway, headers, status):
    for path in ("/v1/models", "/metrics"):
        assert httpx.get(gateway.url + path, headers=headers).status_code == status


def test_eighty_uploads_at_once_cannot_pass_the_limit_of_64_streams(tmp_path):
    with Cluster(tmp_path) as cluster, ExitStack() as stack:
        gateway = cluster.start_gateway()
        wait_until(lambda: "listening" in (cluster.folder / "gateway.log").read_text(), 120)
        address = "127.0.0.1", gateway.port
        links = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(80)]
        for link in links:
            link.sendall(post("/v1/streams", 70_001) + bytes(70_000))
        wait_until(lambda: len(select.select(links, [], [], 0)[0]) >= 16, 20)
        for link in links:
            link.sendall(b"x")
        assert Counter(answer(link)[0] for link in links) == {201: 64, 429: 16}
