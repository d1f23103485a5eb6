"""Two gateways with API keys, and ingest processes that come and go."""

import queue

import grpc
import pytest
from benchmarks.processes import WITHOUT_VERIFIER, is_ready, skyspot_role, wait_until
from benchmarks.production.cluster import Cluster
from benchmarks.radio import Radio
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from tests import street
from tests.service.streams.servers import mjpeg, web_server
from tests.service.streams.watching import all_results, in_state, next_frames, track_ids

from skyspot.client import ClientError
from skyspot.stream_client import StreamClient
from skyspot.v1 import detection_pb2 as pb

KEY = "key-for-tests"
SEEING = {"size": 480, "min_score": 0.2}
SOURCES = {"allowed_sources": "127.0.0.1"}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.start_worker()
        settings = SOURCES | {"api_keys": KEY, "max_image_mb": 1}
        cluster.gateways = [cluster.start_gateway(**settings) for _ in range(2)]
        wait_until(lambda: all(is_ready(gateway.url) for gateway in cluster.gateways), 120, 0.2)
        yield cluster


@pytest.fixture
def client(cluster):
    with cluster.gateways[0].client(KEY) as client:
        yield client
        for stream in client.streams():
            client.delete_stream(stream.id)


def ingest(cluster):
    """It is given no API keys, as it needs none."""
    port = cluster.redis.connection_pool.connection_kwargs["port"]
    return skyspot_role("ingest", cluster.folder, redis_url=f"redis://127.0.0.1:{port}", **SOURCES)


def test_grpc_has_the_keys_and_limits_of_rest(cluster, client, jpegs):
    address = cluster.gateways[0].grpc_address
    frames = [pb.Frame(image={"encoded": jpeg}) for jpeg in (bytes(2**20 + 1), jpegs[0])]
    with StreamClient(address, "wrong") as station:
        for call in (station.detect_stream(frames), station.watch("any")):
            with pytest.raises(ClientError, match="UNAUTHENTICATED"):
                next(call)
    with StreamClient(address, KEY) as station:
        results = station.detect_stream(frames, mode="every", options=pb.DetectOptions(size=128))
        assert [result.error.code for result in results] == ["too-large", ""]
    with grpc.insecure_channel(address) as channel:
        check = HealthStub(channel).Check
        wait_until(lambda: check(HealthCheckRequest()).status == HealthCheckResponse.SERVING)


def test_with_keys_only_listed_hosts_are_opened_even_by_redirect(cluster, client):
    with (
        ingest(cluster),
        web_server(lambda _: (404, {}, b""), host="127.0.0.2") as unlisted,
        web_server(lambda _: (302, {"Location": unlisted.url}, b"")) as listed,
    ):
        with pytest.raises(ClientError, match="SKYSPOT_ALLOWED_SOURCES") as refusal:
            client.add_stream(unlisted.url)
        redirected = in_state(client, client.add_stream(listed.url).id, "failed")
    assert refusal.value.status == 403 and "SKYSPOT_ALLOWED_SOURCES" in redirected.reason
    assert listed.requests and not unlisted.requests


def test_with_keys_outputs_go_only_to_listed_hosts(client):
    with web_server(lambda _: (404, {}, b""), host="127.0.0.2") as unlisted:
        for kind, scheme in (("webhook", "http"), ("cot", "tcp")):
            output = {"type": kind, "url": unlisted.url.replace("http", scheme)}
            with pytest.raises(ClientError, match="SKYSPOT_ALLOWED_SOURCES"):
                client.add_stream(f"udp://127.0.0.1:{unlisted.server_port}", outputs=[output])
    assert not client.streams()


def test_streams_move_when_their_ingest_dies_and_go_on_even_without_their_tracks(
    cluster, client, jpegs, tmp_path
):
    video = street.write_video(tmp_path / "long.mp4", 184, (160, 90))
    with web_server(lambda _: mjpeg(jpegs[0], interval_s=0.2)) as camera:
        with ingest(cluster) as doomed:
            live = client.add_stream(camera.url, **SEEING)
            wait_until(lambda: client.stream(live.id).counts)
            before = next_frames(client, live.id)[-1]
            file = client.add_stream(video, size=128, model=WITHOUT_VERIFIER)
            wait_until(lambda: next(client.stream_results(file.id), None))
            doomed.kill()
        assert len(list(client.stream_results(file.id))) < 184
        cluster.redis.delete(*cluster.redis.keys("skyspot:stream:*:tracks"))
        (cluster.folder / "data/streams" / live.id / "tracks").unlink(missing_ok=True)
        with ingest(cluster):
            after = next_frames(client, live.id)[-1]
            client.delete_stream(live.id)  # which would take most of the worker's time
            results = all_results(client, file.id)
    assert [result["frame_id"] for result in results] == list(range(184))
    assert client.stream(file.id).frames == 184
    old_ids, new_ids = ([d["track_id"] for d in frame["detections"]] for frame in (before, after))
    assert min(new_ids) > max(old_ids)
    assert sum(after["counts"].values()) >= sum(before["counts"].values()) > 0


def test_a_station_keeps_its_tracks_when_its_gateway_stops(cluster, client, jpegs):
    staying, leaving = cluster.gateways
    feed, results = queue.Queue(), []
    with Radio(leaving.grpc_port) as balancer, StreamClient(balancer.address, KEY) as station:
        options = pb.DetectOptions(**SEEING)
        answers = station.detect_stream(iter(feed.get, None), mode="every", options=options)
        for n in range(5):
            if n == 3:
                balancer.to_port = staying.grpc_port
                leaving.process.terminate()
                assert leaving.process.wait(60) == 0
            feed.put(pb.Frame(frame_id=n, capture_time_s=n / 10, image={"encoded": jpegs[0]}))
            results.append(next(answers))
        feed.put(None)
        assert list(answers) == []
    assert [result.frame_id for result in results] == list(range(5))
    assert track_ids(results[0]) == track_ids(results[-1]) != set()
