"""Streams through pauses, restarts, deletion, a full disk and a camera's reboot."""

import asyncio
import contextlib
import errno
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest
from benchmarks.processes import WITHOUT_VERIFIER, is_ready, skyspot_role, wait_until
from benchmarks.production.cluster import Cluster
from tests import street
from tests.service.streams.receivers import webhook
from tests.service.streams.servers import mjpeg, web_server
from tests.service.streams.watching import all_results, in_state, next_frames

from skyspot.broker import keys
from skyspot.ingest import runner
from skyspot.ingest.main import Ingest
from skyspot.store import stream_claim
from skyspot.store.streams import StreamDefinition, StreamStatus, StreamStore
from skyspot.system.settings import Settings

FRAMES = 60
SEEING = {"size": 480, "min_score": 0.2}
MAX_STREAMS = 3


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """With no ingest process."""
    with Cluster(tmp_path_factory.mktemp("recovery"), model=WITHOUT_VERIFIER) as cluster:
        cluster.start_worker()
        cluster.gateway = cluster.start_gateway(max_streams=MAX_STREAMS)
        cluster.video = street.write_video(cluster.folder / "street.mp4", FRAMES, (480, 270))
        wait_until(lambda: is_ready(cluster.gateway.url), 120, 0.2)
        yield cluster


@pytest.fixture
def client(cluster):
    with cluster.gateway.client() as client:
        yield client
        for stream in client.streams():
            client.delete_stream(stream.id)


@contextmanager
def ingest_here(cluster):
    """In this process, where a test can see its threads and fill its disk."""
    ingest = Ingest(Settings(data_dir=cluster.folder / "data", redis_url=cluster.redis_url))
    stop = threading.Event()
    thread = threading.Thread(target=asyncio.run, args=(ingest.run(stop),))
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def folder_of(cluster, stream):
    return cluster.folder / "data/streams" / stream.id


def wait_for_results(cluster, stream, count):
    path = folder_of(cluster, stream) / "results.jsonl"
    wait_until(lambda: path.exists() and path.read_bytes().count(b"\n") >= count, 60, 0.01)


def stream_files(pid):
    paths = []
    for descriptor in os.listdir(f"/proc/{pid}/fd"):  # psutil leaves out deleted files
        with contextlib.suppress(FileNotFoundError):
            paths.append(os.readlink(f"/proc/{pid}/fd/{descriptor}"))
    return [path for path in paths if "/streams/" in path]


def essence(results):
    return [(r["frame_id"], r["capture_time_s"], r["counts"], r["detections"]) for r in results]


@pytest.fixture(scope="module")
def unbroken(cluster):
    with ingest_here(cluster), cluster.gateway.client() as client:
        results = all_results(client, client.add_stream(cluster.video, **SEEING).id)
    assert len(results) == FRAMES and sum(results[-1]["counts"].values()) > 5
    return essence(results)


def test_a_paused_ingest_writes_nothing_and_its_heir_counts_as_if_unbroken(
    cluster, client, unbroken
):
    with skyspot_role("ingest", cluster.folder, redis_url=cluster.redis_url) as paused:
        stream = client.add_stream(cluster.video, **SEEING)
        wait_for_results(cluster, stream, 15)
        paused.send_signal(signal.SIGSTOP)
        assert len(list(client.stream_results(stream.id))) < FRAMES
        # As after a power cut: Redis is empty, and the last writes never reached the disk.
        cluster.redis.delete(*cluster.redis.keys(f"skyspot:stream:{stream.id}:*"))
        (folder_of(cluster, stream) / "status.json").write_bytes(b"")
        with (folder_of(cluster, stream) / "results.jsonl").open("ab") as results:
            results.write(b"\0" * 500 + b"\n")
        with ingest_here(cluster):
            in_state(client, stream.id, "ended")
        paused.send_signal(signal.SIGCONT)
        wait_until(lambda: not stream_files(paused.pid))
    info = client.stream(stream.id)
    assert essence(client.stream_results(stream.id)) == unbroken
    assert (info.state, info.frames, info.counts) == ("ended", FRAMES, unbroken[-1][2])


def test_a_full_disk_is_named_and_repeats_no_frame(cluster, client, unbroken, monkeypatch):
    is_full, opened, fsync = threading.Event(), stream_claim._opened, os.fsync

    def check_room():
        if is_full.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")

    class Filling:
        def __init__(self, path):
            self._file = opened(path)

        def __getattr__(self, name):
            return getattr(self._file, name)

        def write(self, content):
            if self._file.tell() > 20_000 and not was_full:
                was_full.append(is_full.set())
                return self._file.write(content[:100])
            check_room()
            return self._file.write(content)

    was_full = []
    monkeypatch.setattr(stream_claim, "_opened", Filling)
    monkeypatch.setattr(os, "fsync", lambda file: check_room() or fsync(file))
    with ingest_here(cluster):
        stream = client.add_stream(cluster.video, **SEEING)
        wait_until(
            lambda: "data folder is full" in (client.stream(stream.id).reason or ""), 60, 0.2
        )
        is_full.clear()
        assert essence(all_results(client, stream.id)) == unbroken
    events = client.stream_events(stream.id, "0")
    assert [each["frame_id"] for kind, each in events if kind == "frame"] == list(range(FRAMES))


def test_a_file_with_fps_and_lines_goes_on_the_same_after_a_restart(cluster, client):
    lines = {str(x): [[x, 100], [x, 190]] for x in (120, 240, 360)}
    options = SEEING | {"fps": 5, "regions": {"lines": lines}}
    broken = client.add_stream(cluster.video, **options)
    with ingest_here(cluster):
        wait_for_results(cluster, broken, 12)
    assert client.stream(broken.id).state != "ended"
    whole = client.add_stream(cluster.video, **options)
    with ingest_here(cluster):
        assert essence(all_results(client, broken.id)) == essence(all_results(client, whole.id))
    assert client.stream(broken.id).frames == FRAMES // 2
    assert client.stream_crossings(broken.id) == client.stream_crossings(whole.id) != []
    tracks = [[(t.id, t.last) for t in client.stream_tracks(s.id)] for s in (broken, whole)]
    assert tracks[0] == tracks[1]


def test_live_video_keeps_its_tracks_through_a_restart_that_empties_redis(cluster, client):
    jpeg = street.jpeg(0, (480, 270))
    with web_server(lambda _: mjpeg(jpeg, 0.1)) as camera, webhook() as hook:
        outputs = [{"type": "webhook", "url": hook.url}]
        stream = client.add_stream(camera.url, outputs=outputs, classes=["car"], size=480)
        with ingest_here(cluster):
            next_frames(client, stream.id, 15)
            wait_until(lambda: len(hook.events) >= len(client.stream_tracks(stream.id)) > 5)
        before = {track.id for track in client.stream_tracks(stream.id)}
        cluster.redis.delete(*(keys.of_stream(stream.id, part) for part in ("tracks", "events")))
        with ingest_here(cluster):
            last = next_frames(client, stream.id, 10)[-1]
    assert {track.id for track in client.stream_tracks(stream.id)} == before
    assert sum(last["counts"].values()) == len(before) == len(hook.events)


def test_deleting_a_running_file_frees_its_files_and_threads(cluster, client):
    def own_threads():
        pool = [each for each in threading.enumerate() if each.name.startswith("asyncio_")]
        return {each.id for each in psutil.Process().threads()} - {each.native_id for each in pool}

    with ingest_here(cluster):
        before = own_threads()
        stream = client.add_stream(cluster.video)
        wait_for_results(cluster, stream, 1)
        assert stream_files(os.getpid()) and own_threads() - before
        client.delete_stream(stream.id)
        wait_until(lambda: not stream_files(os.getpid()) and own_threads() <= before, 20)


def test_a_camera_that_has_worked_may_refuse_its_login_for_a_while(cluster, client, monkeypatch):
    is_rebooting, picture = threading.Event(), street.jpeg(size_wh=(160, 90))

    def answer(request):
        if is_rebooting.is_set():
            return 401, {"WWW-Authenticate": "Basic"}, b""
        status, headers, parts = mjpeg(picture, interval_s=0.2)
        return status, headers, iter(lambda: not is_rebooting.is_set() and next(parts), False)

    def reboot():
        next_frames(client, stream.id, 1)
        is_rebooting.set()

    with web_server(answer) as camera, ingest_here(cluster):
        stream = client.add_stream(camera.url.replace("//", "//pilot:word@"), size=128)
        reboot()
        wait_until(lambda: "refuses the login" in (client.stream(stream.id).reason or ""))
        assert client.stream(stream.id).state == "reconnecting"
        is_rebooting.clear()
        monkeypatch.setattr(runner, "_REFUSALS_BORNE_S", 0.5)
        reboot()
        assert "user name or password" in in_state(client, stream.id, "failed").reason


def test_ended_streams_take_no_room_and_come_in_pages(cluster, client):
    store, names = StreamStore(cluster.folder / "data"), [f"ended-{n}" for n in range(5)]
    for name in names:
        with store.folders.draft() as draft:
            stream = store.publish(draft, name, StreamDefinition(source="file"))
        stream.save(StreamStatus(state="ended"))
    names.append(client.add_stream(cluster.video).id)
    newest = client.request("GET", "/v1/streams", params={"limit": 4}).json()
    older = client.request("GET", "/v1/streams", params={"after": newest["next"]}).json()
    assert [each["id"] for each in older["streams"] + newest["streams"]] == names
    assert (len(newest["streams"]), older["next"]) == (4, None)


def test_uploads_that_come_together_keep_to_the_limit(cluster, client):
    def upload(_):
        def slowly():
            yield bytes(70_000)
            time.sleep(0.5)
            yield bytes(10)

        with contextlib.suppress(httpx.TransportError):  # refused while it was still sending
            return httpx.post(f"{cluster.gateway.url}/v1/streams", content=slowly()).status_code

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(upload, range(8))).count(201) == MAX_STREAMS == len(client.streams())


@pytest.mark.parametrize(
    "body", [b'{"images": []}', b'{"url', b'{"a": "%b"}' % (b"x" * 70_000)], ids=len
)
def test_json_that_names_no_stream_is_told_what_to_send(cluster, body):
    refusal = httpx.post(f"{cluster.gateway.url}/v1/streams?size=320", content=body)
    assert refusal.status_code == 422 and "Send a video file, or JSON" in refusal.json()["detail"]
