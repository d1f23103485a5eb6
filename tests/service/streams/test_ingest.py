"""Streams of URLs and files, from a real ffmpeg and a real MediaMTX."""

import subprocess
import time
from contextlib import ExitStack

import numpy as np
import pytest
from benchmarks.processes import WITHOUT_VERIFIER, free_port, wait_until
from benchmarks.video import mediamtx, publishing
from tests.service.streams.servers import mjpeg, web_server
from tests.service.streams.watching import all_results, in_state, next_frames
from tests.service.video.telemetry.flights import HOVERING, st_0601, write_klv_video
from tests.shared_data import program

from skyspot.client import ClientError
from skyspot.video.errors import LinkError
from skyspot.video.opening import open_source
from skyspot.video.sources import SourcePolicy
from skyspot_model.imaging.header import read_header

QUICK = {"size": 128, "model": WITHOUT_VERIFIER}


def test_a_file_gives_one_tracked_result_a_frame_in_order(client, street_video):
    stream = client.add_stream(street_video, size=480, min_score=0.2)
    events = list(client.stream_events(stream.id, "0"))
    results, info = all_results(client, stream.id), client.stream(stream.id)
    assert [result["frame_id"] for result in results] == list(range(40))
    assert [content for kind, content in events if kind == "frame"] == results
    assert [content["state"] for kind, content in events if kind == "state"] == ["live", "ended"]
    assert (info.mode, info.frames, info.dropped) == ("every", 40, 0)
    ids = [detection["track_id"] for result in results for detection in result["detections"]]
    assert info.counts == results[-1]["counts"]
    assert 0 < sum(info.counts.values()) <= len(set(ids)) < len(ids) / 3


def test_events_resume_after_the_last_event_id(client, http, clips):
    stream = client.add_stream(clips(), **QUICK)
    in_state(client, stream.id, "ended")
    path = f"/v1/streams/{stream.id}/events"
    events = http.get(path, headers={"Last-Event-ID": "0"}).text.split("\n\n")
    tenth = events[9].rpartition("id: ")[2]
    assert http.get(path, headers={"Last-Event-ID": tenth}).text.split("\n\n") == events[10:]
    assert http.get(path, headers={"Last-Event-ID": "soon"}).status_code == 422


def test_what_is_not_video_fails_with_a_reason(client, tmp_path):
    (tmp_path / "notes.mp4").write_text("not a video " * 100)
    stream = client.add_stream(tmp_path / "notes.mp4")
    assert "not a video that skyspot reads" in in_state(client, stream.id, "failed").reason


def test_rtsp_is_awaited_and_resumed_and_repeats_no_frame_while_down(
    client, relay, clips, tmp_path
):
    url = relay.url("rtsp", "open-late")
    stream = client.add_stream(url, **QUICK)
    assert wait_until(lambda: client.stream(stream.id).reason)
    assert client.stream(stream.id).state == "waiting"
    with publishing(clips(), url, tmp_path):
        before = next_frames(client, stream.id)
    in_state(client, stream.id, "reconnecting")
    with publishing(clips("small.mp4", size="160x120"), url, tmp_path):
        after = next_frames(client, stream.id)
    assert (before[0]["image"]["width"], after[0]["image"]["width"]) == (320, 160)
    for key in ("frame_id", "capture_time_s"):
        assert (np.diff([frame[key] for frame in before + after]) > 0).all()
    assert abs(after[-1]["capture_time_s"] - time.time()) < 60
    assert client.stream(stream.id).mode == "latest"
    with pytest.raises(ClientError, match="only for files"):
        list(client.stream_results(stream.id))


def test_each_live_protocol_gives_results(client, relay, clips, tmp_path):
    h265_with_data = write_klv_video(
        tmp_path / "h265.ts", [st_0601(HOVERING)] * 20, codec="libx265"
    )
    with_sound = clips("sound.mp4", "-f", "lavfi", "-i", "sine=duration=2")
    never_sent = "-bsf:a", "noise=drop=1"
    udp_url = f"udp://127.0.0.1:{free_port()}"
    sources = [
        (relay.url("rtmp", "open/a"), clips(), (), {}),
        (relay.url("rtsp", "open-udp"), clips(), (), {"rtsp_transport": "udp"}),
        (relay.url("rtsp", "open-h265"), h265_with_data, ("-dn",), {}),
        (relay.url("rtsp", "open-mute"), with_sound, never_sent, {}),
        (udp_url, h265_with_data, (), {}),
    ]
    with ExitStack() as publishers:
        ids = []
        for url, video, publisher_options, options in sources:
            publishers.enter_context(publishing(video, url, tmp_path, *publisher_options))
            ids.append(client.add_stream(url, **QUICK, **options).id)
        ids.append(client.add_stream(relay.url("rtmp", "open-mute"), **QUICK).id)
        for stream_id in ids:
            assert len(next_frames(client, stream_id)) == 3
    assert "path 'open-udp', with UDP" in relay.log()
    assert "path 'open-h265', with TCP" in relay.log()


def test_udp_listens_only_where_told_and_notices_when_only_sound_goes_on(
    service, client, clips, tmp_path
):
    with_sound, port = clips("sound.mp4", "-f", "lavfi", "-i", "sine=duration=2"), free_port()
    url = f"udp://127.0.0.1:{port}"
    stream = client.add_stream(url, **QUICK)
    with publishing(with_sound, url, tmp_path):
        next_frames(client, stream.id)
        sockets = service.child("ingest").net_connections("udp")
        assert [s.laddr.ip for s in sockets if s.laddr.port == port] == ["127.0.0.1"]
    with publishing(with_sound, url, tmp_path, "-vn", "-streamid", "0:257") as sound_alone:
        in_state(client, stream.id, "reconnecting")
        assert sound_alone.poll() is None


def test_tls_needs_a_trusted_certificate_for_the_hosts_name(relay, clips, tmp_path, monkeypatch):
    key, cert, ports = (
        tmp_path / "key",
        tmp_path / "cert",
        {"rtsp": free_port(), "rtmp": free_port()},
    )
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout {key} -out {cert}"
    subprocess.run([program("openssl"), *request.split()], check=True, capture_output=True)
    settings = {"rtspTransports": ["tcp"]}
    for scheme, port in ports.items():
        settings |= {f"{scheme}Encryption": "optional", f"{scheme}sAddress": f"127.0.0.1:{port}"}
        settings |= {f"{scheme}ServerKey": str(key), f"{scheme}ServerCert": str(cert)}

    def outcome(url):
        try:
            with open_source(url, SourcePolicy([], trusts_local=True)) as source:
                return str(next(source.frames).size_wh)
        except LinkError as error:
            return str(error)

    with (
        mediamtx(tmp_path, **settings) as secure,
        publishing(clips(), secure.url("rtsp", "a/b"), tmp_path),
    ):
        wait_until(lambda: "is publishing" in secure.log())
        for scheme, port in ports.items():
            monkeypatch.delenv("SSL_CERT_FILE", raising=False)
            assert "certificate" in outcome(f"{scheme}s://localhost:{port}/a/b")
            monkeypatch.setenv("SSL_CERT_FILE", str(cert))
            assert "certificate" in outcome(f"{scheme}s://127.0.0.1:{port}/a/b")
            assert outcome(f"{scheme}s://localhost:{port}/a/b") == "(320, 180)"


def test_a_password_opens_the_camera_and_is_shown_nowhere(
    service, client, http, relay, clips, tmp_path
):
    with publishing(clips(), relay.url("rtsp", "locked"), tmp_path):
        right = client.add_stream(relay.url("rtsp", "locked", "pilot:s3cret%40word@"), **QUICK)
        wrong = client.add_stream(relay.url("rtsp", "locked?key=s3cret", "pilot:s3cret@"), **QUICK)
        next_frames(client, right.id)
        assert "user name or password" in in_state(client, wrong.id, "failed").reason
    refused = http.post("/v1/streams", json={"url": relay.url("rtsp", "", "a:s3cret/@"), "size": 1})
    assert refused.status_code == 422
    shown = [refused.text, service.log(), http.get("/v1/streams").text, http.get("/metrics").text]
    assert "s3cret" not in "".join(shown) + str(list(client.stream_events(wrong.id, "0")))


@pytest.mark.parametrize("has_ranges", [True, False])
def test_an_mp4_over_http_is_read_once_through_a_redirect(client, clips, has_ranges):
    content = clips("large.mp4", "-qp", 0, size="640x360").read_bytes()  # its index is at its end

    def answer(request):
        if request.path == "/moved":
            return 302, {"Location": "/clip.mp4"}, b""
        start = int(request.headers["Range"][len("bytes=") : -1])
        return (206, {}, content[start:]) if has_ranges else (200, {}, content)

    with web_server(answer) as server:
        results = all_results(client, client.add_stream(f"{server.url}/moved", **QUICK).id)
    assert [result["frame_id"] for result in results] == list(range(20))


def test_a_download_that_breaks_goes_on_without_losing_or_repeating_a_frame(client, clips):
    content = clips("long.mkv", "-qp", 0, size="640x360").read_bytes()

    def answer(request):
        is_first = len(server.requests) == 1
        return 200, {"Content-Length": len(content)}, content[: -50_000 if is_first else None]

    with web_server(answer) as server:
        results = all_results(client, client.add_stream(server.url, **QUICK).id)
    assert [result["capture_time_s"] for result in results] == [n / 10 for n in range(20)]


def test_a_playlist_is_not_followed(client, clips):
    with web_server(lambda _: (200, {}, clips("plain.ts").read_bytes())) as listed:
        playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{listed.url}/a.ts\n".encode()
        with web_server(lambda _: (200, {}, playlist)) as server:
            stream = client.add_stream(f"{server.url}/live.m3u8")
            assert "playlist" in in_state(client, stream.id, "failed").reason
    assert not listed.requests


@pytest.mark.parametrize("challenge", ["Basic", 'Digest realm="a", nonce="b", qop="auth"'])
def test_mjpeg_logs_in_as_asked_and_is_timed_by_arrival(client, jpegs, challenge):
    def answer(request):
        if "Authorization" in request.headers:
            return mjpeg(jpegs[0], interval_s=0.2)
        return 401, {"WWW-Authenticate": challenge}, b""

    with web_server(answer) as server:
        stream = client.add_stream(server.url.replace("//", "//pilot:word@"), **QUICK)
        first, *_, last = next_frames(client, stream.id, 6)
    assert last["capture_time_s"] - first["capture_time_s"] > 0.3
    logins = {request.headers.get("Authorization", "")[:5] for request in server.requests}
    assert logins == {"", challenge[:5]}


def test_a_preview_is_annotated_mjpeg_and_deleting_ends_it(client, http, jpegs):
    with web_server(lambda _: mjpeg(jpegs[0], interval_s=0.1)) as server:
        stream = client.add_stream(server.url, **QUICK)
        with http.stream("GET", f"/v1/streams/{stream.id}/preview") as preview:
            assert preview.headers["content-type"].startswith("multipart/x-mixed-replace")
            chunks, content = preview.iter_bytes(), b""
            while content.count(b"--frame\r\n") < 2:
                content += next(chunks)
            client.delete_stream(stream.id)
            list(chunks)
        wait_until(lambda: server.requests[0].wfile.closed)
    head, picture = content.split(b"--frame\r\n")[1].split(b"\r\n\r\n", 1)
    assert b"X-Frame-Id" in head and read_header(picture).size_wh == (960, 540)
    with pytest.raises(ClientError) as refusal:
        client.stream(stream.id)
    assert refusal.value.status == 404
