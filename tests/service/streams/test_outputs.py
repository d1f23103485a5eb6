import base64
import io
import select
import socket
import threading
from contextlib import closing

import numpy as np
import pytest
from benchmarks.processes import free_port, wait_until
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from tests.service.streams.receivers import bound, url_of, webhook

from skyspot.errors import ForbiddenError
from skyspot.streams.outputs import delivery
from skyspot.streams.outputs.cot import CotLink
from skyspot.streams.outputs.delivery import Delivery, RefusedError
from skyspot.streams.outputs.webhook import WebhookLink, crop_of
from skyspot.video.sources import SourcePolicy

LOOPBACK, NOTHING = SourcePolicy([], trusts_local=True), SourcePolicy([], trusts_local=False)


@pytest.fixture
def delivering(monkeypatch):
    monkeypatch.setattr(delivery, "_FIRST_PAUSE_S", 0.01)
    made = []
    yield lambda link: made.append(Delivery(link)) or made[-1]
    for each in made:
        each.stop()


def add(queue, *numbers):
    for number in numbers:
        queue.add(number, lambda number=number: b"%d" % number)


@pytest.mark.parametrize(
    ("link", "scheme", "kind"),
    [
        (CotLink, "udp", socket.SOCK_DGRAM),
        (CotLink, "tcp", socket.SOCK_STREAM),
        (WebhookLink, "http", socket.SOCK_STREAM),
    ],
)
def test_nothing_reaches_a_receiver_that_is_not_allowed(link, scheme, kind):
    with bound(kind) as receiver:
        with pytest.raises(ForbiddenError, match="SKYSPOT_ALLOWED_SOURCES"):
            link(url_of(receiver, scheme), NOTHING).send(b"1")
        assert not select.select([receiver], [], [], 0)[0]


def test_a_webhooks_redirect_is_not_followed():
    with webhook() as other, webhook(lambda _: (307, {"Location": other.url})) as hook:
        with closing(WebhookLink(hook.url, LOOPBACK)) as link, pytest.raises(RefusedError):
            link.send(b"1")
        assert (hook.events, other.events) == ([1], [])


def test_events_wait_in_order_for_a_receiver_that_is_down(delivering):
    port = free_port()
    queue = delivering(WebhookLink(f"http://127.0.0.1:{port}", LOOPBACK))
    add(queue, 1, 2, 3)
    wait_until(lambda: queue.error)
    with webhook(port=port) as hook:
        wait_until(lambda: not queue.waiting)
    assert (hook.events, queue.sent, queue.dropped, queue.error) == ([1, 2, 3], 3, 0, None)


def test_an_event_that_is_refused_does_not_hold_up_the_rest(delivering):
    with webhook(lambda event: (500 if event == 1 else 200, {})) as hook:
        add(queue := delivering(WebhookLink(hook.url, LOOPBACK)), 1, 2)
        wait_until(lambda: not queue.waiting)
    assert (hook.events, queue.sent, queue.dropped) == ([1, 1, 1, 2], 1, 1)


def test_a_stalled_receiver_costs_the_oldest_events_and_no_wait(delivering, monkeypatch):
    monkeypatch.setattr(delivery, "MOST_WAITING", 3)
    released = threading.Event()
    with webhook(lambda _: released.wait() and (200, {})) as hook:
        add(queue := delivering(WebhookLink(hook.url, LOOPBACK)), 0)
        wait_until(lambda: hook.events)
        add(queue, *range(1, 100), 99)
        assert (queue.waiting, queue.dropped) == (4, 96)
        released.set()
        wait_until(lambda: not queue.waiting)
    assert list(dict.fromkeys(hook.events)) == [0, 97, 98, 99]


def test_cot_over_tcp_connects_again_after_a_hang_up_and_loses_nothing():
    with bound(socket.SOCK_STREAM) as tak, closing(CotLink(url_of(tak, "tcp"), LOOPBACK)) as link:
        for content in (b"first", b"second"):
            link.send(content)
            with tak.accept()[0] as connection:
                assert connection.recv(99) == content
                connection.sendall(b"<event/>")


@given(st.lists(st.floats(0, 1), min_size=4, max_size=4), st.integers(1, 500), st.integers(1, 500))
def test_any_box_in_any_frame_gives_a_small_square(corners, width, height):
    xyxy = (np.sort(np.reshape(corners, (2, 2)), axis=0) * (width, height)).ravel().tolist()
    crop = crop_of(np.zeros((height, width, 3), np.uint8), xyxy)
    picture = Image.open(io.BytesIO(base64.b64decode(crop)))
    assert picture.width == picture.height <= 320
