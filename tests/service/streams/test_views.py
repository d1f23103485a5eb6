"""A stream's snapshots, map and new counts, through a running service."""

import email
import io
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from tests import street
from tests.service.streams.servers import mjpeg, web_server
from tests.service.streams.watching import in_state
from tests.service.video.telemetry.flights import northwards

from skyspot.streams import flight
from skyspot_model import Pose

LINES = {"lines": {"=gate": [[150, 200], [150, 380]]}}


@pytest.fixture(scope="module")
def counted(service, street_video, tmp_path_factory):
    subtitles = tmp_path_factory.mktemp("views") / "street.SRT"
    subtitles.write_text(northwards(4))
    with service.client() as client:
        options = {"fps": 2, "classes": ["car"], "name": "street"}
        added = client.add_stream(street_video, telemetry=subtitles, **options)
        yield in_state(client, added.id, "ended")
        client.delete_stream(added.id)


def snapshot(http, stream_id, **query):
    answer = http.get(f"/v1/streams/{stream_id}/snapshot", params=query).raise_for_status()
    if answer.status_code == 204:
        return {}
    head = f"Content-Type: {answer.headers['content-type']}\r\n\r\n".encode()
    parts = email.message_from_bytes(head + answer.content).get_payload()
    contents = {part.get_filename(): part.get_payload(decode=True) for part in parts}
    return {k: v if k == "picture" else json.loads(v) for k, v in contents.items()}


def test_a_file_that_nobody_watched_keeps_its_first_and_last_pictures(http, counted):
    results = http.get(f"/v1/streams/{counted.id}/results").text.splitlines()
    for frame, result in [("first", results[0]), ("newest", results[-1])]:
        kept = snapshot(http, counted.id, frame=frame)
        assert (kept["result"], kept["about"]["next"]) == (json.loads(result), None)
        assert Image.open(io.BytesIO(kept["picture"])).size == street.SIZE_WH


def test_the_map_has_the_flight_and_the_tracks_seen_since_a_time(http, counted):
    path, *tracks = http.get(f"/v1/streams/{counted.id}/map").json()["features"]
    assert path["geometry"]["coordinates"] == [[7.5, round(46 + n / 2e4, 6)] for n in range(8)]
    assert len(tracks) == sum(counted.counts.values()) > 0
    assert http.get(f"/v1/streams/{counted.id}/map?since_s=9").json()["features"] == [path]


def test_a_recount_keeps_what_is_not_changed_and_outlasts_the_first(http, client, street_video):
    first = client.add_stream(street_video, fps=0.5, size=128, name="street", yaw_deg=5)
    path = f"/v1/streams/{first.id}/recount"
    for changes, body in [("{", b""), ('{"model": "x"}', b""), ("{}", b"no cues")]:
        assert http.post(path, params={"changes": changes}, content=body).status_code == 422
    changes = {"changes": json.dumps({"regions": LINES, "fps": 1, "pitch_deg": -55})}
    added = http.post(path, params=changes, content=northwards(4)).raise_for_status().json()
    client.delete_stream(first.id)

    second = in_state(client, added["id"], "ended")
    assert (second.name, second.frames, second.is_file) == ("street", 4, True)
    assert (second.pose.yaw_deg, second.pose.pitch_deg) == (5, -55)
    assert second.telemetry.source == "subtitles"
    assert list(snapshot(http, second.id)["result"]["regions"]["lines"]) == ["=gate"]


def test_a_live_snapshot_is_the_newest_and_is_not_given_twice(http, client):
    with web_server(lambda _: mjpeg(street.jpeg(size_wh=(320, 180)), 0.2)) as camera:
        stream, after, frame_ids = client.add_stream(camera.url, size=128), "0", []
        in_state(client, stream.id, "live")
        while len(frame_ids) < 3:
            if "picture" in (taken := snapshot(http, stream.id, after=after)):
                assert taken["about"]["age_ms"] >= 0
                after = taken["about"]["next"]
                frame_ids.append(taken["result"]["frame_id"])
        assert frame_ids == sorted(set(frame_ids))
        assert snapshot(http, stream.id, frame="first") == {}
        assert http.post(f"/v1/streams/{stream.id}/recount").status_code == 409


@given(st.lists(st.integers(-100, 100).filter(bool), min_size=1, max_size=4))
def test_a_long_flight_is_bounded_and_keeps_its_ends_and_its_length(legs):
    path, lat = [(7.5, 46.0)], 46.0
    for leg in legs:
        for _ in range(abs(leg)):
            lat += math.copysign(1e-4, leg)
            path = flight.extended(path, Pose(lat=lat, lon=7.5))
    assert len(path) <= flight.MOST_POINTS
    assert (path[0], path[-1]) == ((7.5, 46.0), (7.5, round(lat, 6)))
    assert sum(map(math.dist, path, path[1:])) == pytest.approx(1e-4 * sum(map(abs, legs)))
