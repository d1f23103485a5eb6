import base64
import io
import json
import queue
import subprocess
import sys
import threading
import time
from collections import Counter

import grpc
import numpy as np
import pytest
from benchmarks.processes import wait_until
from benchmarks.radio import Radio
from PIL import Image
from tests.service.streams.watching import in_state, track_ids
from tests.shared_data import ROOT, program

from skyspot.client import ClientError
from skyspot.stream_client import StreamClient
from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub

QUICK = pb.DetectOptions(size=128)
SEEING = pb.DetectOptions(size=480, min_score=0.2)
POSE = pb.Pose(lat=46.8, lon=-92, height_above_ground_m=60, yaw_deg=0, pitch_deg=-90, hfov_deg=70)


@pytest.fixture
def stub(service, client):
    with grpc.insecure_channel(service.grpc_address) as channel:
        yield DetectionServiceStub(channel)


@pytest.fixture
def station(service, client):
    with StreamClient(service.grpc_address) as station:
        yield station


def frame(jpeg, frame_id=0, **fields):
    image = pb.Image(encoded=jpeg)
    return pb.Frame(frame_id=frame_id, capture_time_s=frame_id / 10, image=image, **fields)


def requests(frames, **settings):
    yield pb.DetectStreamRequest(settings=settings)
    yield from (pb.DetectStreamRequest(frame=each) for each in frames)


def code_of(call):
    with pytest.raises(grpc.RpcError) as refusal:
        call()
    return refusal.value.code()


def test_the_contract_passes_buf_lint():
    subprocess.run([program("buf"), "lint"], cwd=ROOT / "proto", check=True)


def test_the_clients_import_no_heavy_library():
    code = "import sys, skyspot.client, skyspot.stream_client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "grpc" in loaded and not {"torch", "cv2", "av", "openvino"} & set(loaded)


def test_grpcurl_lists_checks_health_and_detects_by_reflection(service, jpegs):
    def grpcurl(method, request=None):
        body = ["-d", "@"] if request else []
        command = [program("grpcurl"), "-plaintext", *body, service.grpc_address, method]
        return subprocess.check_output(command, input=json.dumps(request), text=True)

    assert "skyspot.v1.DetectionService" in grpcurl("list")
    wait_until(lambda: '"SERVING"' in grpcurl("grpc.health.v1.Health/Check"))
    request = {"image": {"encoded": base64.b64encode(jpegs[0]).decode()}, "options": {"size": 128}}
    answer = json.loads(grpcurl("skyspot.v1.DetectionService/Detect", request))
    assert answer["result"]["image"] == {"width": 960, "height": 540}
    assert json.loads(grpcurl("inference.GRPCInferenceService/ServerLive")) == {"live": True}


def test_detect_answers_as_rest_does(stub, client, jpegs):
    request = pb.DetectRequest(image=pb.Image(encoded=jpegs[0]), options=SEEING, pose=POSE)
    pose = {field.name: value for field, value in POSE.ListFields()}
    expected = client.detect(jpegs[0], size=480, min_score=0.2, **pose).detections
    found = stub.Detect(request).result.detections
    assert [d.label for d in found] == [d.label for d in expected] != []
    assert [d.box.x1 for d in found] == pytest.approx([d.box.x1 for d in expected], abs=0.5)
    assert found[0].position.lat == pytest.approx(expected[0].position.lat, abs=1e-6)


def test_an_8_mb_jpeg_goes_through(stub):
    noise, jpeg = np.random.default_rng(0).integers(0, 256, (1800, 2600, 3), np.uint8), io.BytesIO()
    Image.fromarray(noise).save(jpeg, "JPEG", quality=100)
    assert jpeg.tell() > 8 << 20
    request = pb.DetectRequest(image=pb.Image(encoded=jpeg.getvalue()), options=QUICK)
    assert stub.Detect(request).result.image.width == 2600


def test_refusals_have_the_matching_status(stub, jpegs):
    def detect(jpeg, **options):
        return code_of(
            lambda: stub.Detect(pb.DetectRequest(image={"encoded": jpeg}, options=options))
        )

    def stream(**settings):
        return code_of(lambda: list(stub.DetectStream(requests([], **settings))))

    invalid, not_found = grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.NOT_FOUND
    assert detect(b"") == detect(jpegs[0], min_score=7) == stream(name="a/b") == invalid
    assert stream(options={"classes": ["dragon"]}) == invalid
    assert detect(jpegs[0], model="none") == stream(options={"model": "none"}) == not_found
    assert (
        code_of(lambda: list(stub.WatchStream(pb.WatchStreamRequest(stream_id="no")))) == not_found
    )


def test_every_answers_each_frame_in_order_and_a_bad_one_fails_alone(station, jpegs):
    def raw(size, pixel_format):
        pixels = {"data": bytes(size), "width": 64, "height": 32, "format": pixel_format}
        return pb.Frame(image={"raw": pixels})

    good = [
        frame(jpegs[0], pose=POSE),
        raw(6144, "PIXEL_FORMAT_BGR"),
        raw(3072, "PIXEL_FORMAT_NV12"),
    ]
    bad = [
        frame(b"static"),
        frame(jpegs[0][:9000]),
        frame(jpegs[0], pose={"lat": 200}),
        raw(5, "PIXEL_FORMAT_BGR"),
        raw(6144, 0),
        pb.Frame(),
    ]
    frames = [*good, *bad, frame(jpegs[1])]
    for index, each in enumerate(frames):
        each.frame_id, each.capture_time_s = 2**64 - 1 - index, 7.5 + index
    results = list(station.detect_stream(frames, mode="every", options=QUICK))
    echoed = [(result.frame_id, result.capture_time_s) for result in results]
    assert echoed == [(each.frame_id, each.capture_time_s) for each in frames]
    assert [bool(result.error.detail) for result in results] == [False] * 3 + [True] * 6 + [False]
    assert results[0].result.pose.lat == POSE.lat and not results[-1].result.pose.HasField("lat")


def test_latest_skips_to_the_newest_frame_and_counts_what_it_dropped(stub, jpegs):
    burst = (frame(jpegs[0], frame_id) for frame_id in range(100))
    results = [response.frame for response in stub.DetectStream(requests(burst))]
    ids = [result.frame_id for result in results]
    assert ids == sorted(set(ids)) and ids[-1] == 99
    assert 0 < results[-1].dropped == 100 - len(results)


def test_the_newest_connection_takes_a_name_and_its_tracks(stub, client, jpegs):
    settings, feed = {"name": "taken", "options": SEEING}, queue.Queue()
    older = stub.DetectStream(requests(iter(feed.get, None), **settings), timeout=120)
    for frame_id in range(3):
        feed.put(frame(jpegs[0], frame_id))
        before = next(older).frame
    assert [(s.source, s.state) for s in client.streams() if s.id == "taken"] == [("grpc", "live")]
    [after] = stub.DetectStream(requests([frame(jpegs[0], 3)], **settings))
    assert track_ids(after.frame) == track_ids(before) != set()
    # A doubtful box may count a frame later. New tracks would have counted nothing yet.
    counted, counted_before = Counter(after.frame.counts), Counter(before.counts)
    assert counted >= counted_before != Counter()
    assert counted.total() <= len(track_ids(before))
    assert code_of(lambda: next(older)) == grpc.StatusCode.ABORTED
    feed.put(None)
    assert client.stream("taken").state == "ended"


def test_a_lost_link_is_not_an_ending_and_watchers_see_it_all(service, station, client, jpegs):
    feed = queue.Queue()
    with Radio(service.grpc_port) as radio, grpc.insecure_channel(radio.address) as channel:
        sent = requests(iter(feed.get, None), name="lost", options=QUICK)
        call = DetectionServiceStub(channel).DetectStream(sent)
        feed.put(frame(jpegs[0]))
        first = next(call).frame
        radio.cut()
        in_state(client, "lost", "reconnecting")
        feed.put(None)
    [second] = station.detect_stream([frame(jpegs[1], 1)], name="lost", options=QUICK)
    assert [e.state.state or e.frame for e in station.watch("lost", "0")] == [
        *("live", first, "reconnecting"),
        *("live", second, "ended"),
    ]


def test_the_client_loses_no_frame_in_every_mode_when_the_link_breaks(service, client, jpegs):
    frames, ids = [frame(jpeg, frame_id) for frame_id, jpeg in enumerate(jpegs)], []
    with Radio(service.grpc_port) as radio, StreamClient(radio.address) as station:
        for result in station.detect_stream(frames, mode="every", options=QUICK):
            ids.append(result.frame_id)
            if result.frame_id in (2, 7):
                radio.cut()
    assert ids == list(range(12))


def test_on_a_slow_link_the_client_skips_frames_and_does_not_queue_them(service, client, jpegs):
    def camera():
        for frame_id in range(100):
            yield frame(jpegs[0], frame_id)
            time.sleep(0.005)

    five_frames_per_s = 5 * len(jpegs[0])
    with Radio(service.grpc_port, five_frames_per_s) as radio, StreamClient(radio.address) as link:
        results = list(link.detect_stream(camera(), options=QUICK, max_unanswered=2))
    assert len(results) < 50 and results[-1].frame_id == 99
    assert results[-1].dropped == 100 - len(results)


def test_the_client_passes_on_refusals_and_its_sources_errors(station, jpegs):
    def camera():
        yield frame(jpegs[0])
        raise OSError("unplugged")

    with pytest.raises(OSError, match="unplugged"):
        list(station.detect_stream(camera(), options=QUICK))
    with pytest.raises(ClientError, match="INVALID_ARGUMENT: A stream's name"):
        list(station.detect_stream([], name="a b"))


def test_busy_streams_and_an_idle_watcher_starve_neither_each_other_nor_http(
    service, stub, client, jpegs
):
    logged_before = len(service.log())
    stop = threading.Event()

    def flood(name):
        frames = (frame(jpegs[0]) for _ in iter(stop.is_set, True))
        call = stub.DetectStream(
            requests(frames, name=name, mode="STREAM_MODE_EVERY", options=QUICK)
        )
        return call, next(call)

    calls = [flood(name)[0] for name in ("busy-1", "busy-2")]
    never_read = stub.WatchStream(pb.WatchStreamRequest(stream_id="busy-1"))
    try:
        for _ in range(5):
            assert client.detect(jpegs[0], size=128).image.width == 960
            assert all(next(call).frame.HasField("result") for call in calls)
    finally:
        stop.set()
        for call in (*calls, never_read):
            call.cancel()
    in_state(client, "busy-1", "reconnecting")
    assert "grpc" not in service.log()[logged_before:]  # a caller's leaving is no error
