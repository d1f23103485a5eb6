from collections import Counter
from dataclasses import replace

import numpy as np
import orjson
import pytest
from google.protobuf.json_format import MessageToDict
from pydantic import ValidationError
from tests.service.pipeline.flight import View
from tests.service.pipeline.results import CARD

from skyspot.pipeline.envelope import pack_reply, unpack_reply
from skyspot.pipeline.json_form import from_json, to_json
from skyspot.pipeline.protobuf_form import fill_frame
from skyspot.pipeline.track import Tracks
from skyspot.schemas import Regions
from skyspot.streams.track_log import MOST_WAYPOINTS, TrackLog
from skyspot.streams.track_tables import interval_rows, movement_rows, track_rows
from skyspot.v1 import detection_pb2 as pb

PARKED_M = [(-30, 15), (-30, 10), (-20, -18), (25, 12), (33, -15)]
# Seen from View(), a metre is 10 pixels, and the origin is at (480, 270).
ROADS = Regions(
    lines={"south": [(430, 370), (530, 370)], "east": [(580, 220), (580, 320)]},
    zones={"box": [(430, 220), (530, 220), (530, 320), (430, 320)]},
)


class Video:
    def __init__(self, regions=None, *, restarts=False):
        self.tracks, self.log, self.outcomes = Tracks(), TrackLog(), []
        self.regions, self._restarts, self._random = regions, restarts, np.random.default_rng(0)

    def show(self, time_s, cars_m, view=None, **options):
        result = (view or View()).result(cars_m, self._random, **options)
        if self._restarts:
            self.tracks = Tracks.from_bytes(self.tracks.to_bytes())
        self.tracks.set_regions(self.regions)
        outcome = self.tracks.follow(result, len(self.outcomes), float(time_s))
        self.outcomes.append(outcome)
        self.log.add(outcome)
        assert Counter(track.label for track in self.log.tracks()) == outcome.progress.counts
        return outcome.progress


def junction(fps, **options):
    """One car comes from the south and turns east, and one passes beyond the line's end."""
    video = Video(ROADS, **options)
    for time_s in np.arange(0, 8.01, 1 / fps):
        turning = max(0, 5 * time_s - 20), min(0, 5 * time_s - 20)
        video.show(time_s, [turning, (-12, 20 - 5 * time_s), *PARKED_M])
    return video


@pytest.mark.parametrize("fps", [2, 15])
def test_crossings_turns_and_dwell_are_the_same_at_any_rate(fps):
    video = junction(fps)
    tracks, crossings = video.log.tracks(), video.log.crossings()
    assert [(c.track_id, c.line, c.direction) for c in crossings] == [
        (1, "south", "up"),
        (1, "east", "right"),
    ]
    assert [c.time_s for c in crossings] == pytest.approx([2, 6], abs=0.1)
    assert [track.motion for track in tracks] == ["moving"] * 2 + ["parked"] * 5
    assert tracks[0].dwell_s == {"box": pytest.approx(2, abs=1.01 / fps)}
    assert video.outcomes[4 * fps].progress.regions.zones["box"].occupancy == {"car": 1}
    last = video.outcomes[-1].progress.regions
    assert (last.zones["box"].occupancy, last.lines["south"].crossings) == ({}, {"up": {"car": 1}})
    assert [tuple(row.values()) for row in movement_rows(crossings)] == [
        ("south", "east", "car", 1)
    ]
    assert [tuple(row.values()) for row in interval_rows(tracks, crossings, 5)] == [
        (0, 5, "", "", "car", 7),
        (0, 5, "south", "up", "car", 1),
        (5, 10, "east", "right", "car", 1),
    ]
    rows = list(track_rows(tracks))
    assert {(row["first_seen_s"], row["last_seen_s"], row["sightings"]) for row in rows} == {
        (0, 8, 8 * fps + 1)
    }


def test_a_car_that_waits_on_a_line_crosses_it_once():
    video = Video(ROADS)
    for time_s in np.arange(0, 16, 1 / 5):
        north_m = min(-10, 5 * time_s - 20) + 5 * max(0, time_s - 14)
        video.show(time_s, [(0, north_m), (4, -10), *PARKED_M])
        if time_s == 10:
            assert [track.motion for track in video.log.tracks()[:2]] == ["stopped", "parked"]
    assert [(c.track_id, c.direction) for c in video.log.crossings()] == [(1, "up")]


@pytest.mark.parametrize(("speed_m_s", "crossings"), [(0.25, [(1, "up")]), (0.05, [])])
def test_a_creeping_car_crosses_and_one_that_seems_to_drift_does_not(speed_m_s, crossings):
    video = Video(ROADS)
    for time_s in np.arange(0, 7 / speed_m_s, 0.25 / speed_m_s):
        video.show(time_s, [(0, speed_m_s * time_s - 13), (4, -10), *PARKED_M], has_pixels=True)
    assert [(c.track_id, c.direction) for c in video.log.crossings()] == crossings
    assert [track.motion == "parked" for track in video.log.tracks()[:2]] == [not crossings, True]


@pytest.mark.parametrize(("fps", "warns"), [(1, True), (2, False)])
def test_results_warn_of_too_low_a_rate(fps, warns):
    video = Video(restarts=True)
    for frame in range(3):
        video.show(frame / fps, PARKED_M)
    assert any("too low" in text for text in video.outcomes[-1].warnings) == warns


def test_totals_follow_a_change_of_label():
    video = Video(ROADS)
    for time_s in np.arange(0, 4, 1 / 6):
        labels = ["van" if time_s < 1.4 else "car"] + ["car"] * 5
        progress = video.show(time_s, [(0, 5 * time_s - 14), *PARKED_M], labels=labels)
    assert [c.label for o in video.outcomes for c in o.progress.crossings] == ["van"]
    assert [c.label for c in video.log.crossings()] == ["car"]
    assert progress.regions.lines["south"].crossings == {"up": {"car": 1}}


def test_a_changed_region_starts_again_and_the_others_go_on():
    video = junction(2)
    video.regions = Regions(lines=ROADS.lines | {"east": [(1, 1), (99, 1)]})
    regions = video.show(8.5, PARKED_M).regions
    assert (regions.lines["east"].points, regions.zones) == ([(1, 1), (99, 1)], {})
    assert [line.crossings for line in regions.lines.values()] == [{"up": {"car": 1}}, {}]


@pytest.mark.parametrize("pitch_deg", [-90, -55])
def test_a_line_stays_on_its_ground_through_a_drift_and_turn_and_a_restart(pitch_deg):
    def view(share):
        yaw, behind_m = np.radians(120 * share), 80 / np.tan(np.radians(-pitch_deg))
        east_m, north_m = 20 * share - behind_m * np.sin(yaw), -behind_m * np.cos(yaw)
        return View(east_m, north_m, 80 - 10 * share, 120 * share, pitch_deg)

    line_m = [(-10, 5), (15, -5)]
    regions = Regions(lines={"line": view(0).pixels_of(line_m).tolist()})
    video, restarted = Video(regions), Video(regions, restarts=True)
    for share in np.linspace(0, 1, 30):
        progress = video.show(5 * share, [], view(share), has_pixels=True)
        errors = progress.regions.lines["line"].points - view(share).pixels_of(line_m)
        assert np.hypot(*errors.T).max() < 3
        assert restarted.show(5 * share, [], view(share), has_pixels=True) == progress


def test_parked_cars_and_lines_are_where_they_were_after_a_pan_away_and_back():
    video = Video(ROADS)
    for frame, east_m in enumerate(
        [0] * 4 + [*range(0, 110, 6)] + [110] * 8 + [*range(108, -1, -6)]
    ):
        progress = video.show(frame / 2, PARKED_M, View(east_m), has_pixels=True)
    assert (progress.counts, video.outcomes[-1].track_ids.tolist()) == ({"car": 5}, [1, 2, 3, 4, 5])
    assert [t.in_view for o in video.outcomes for t in o.progress.tracks].count(False) == 5
    errors = np.subtract(progress.regions.lines["east"].points, ROADS.lines["east"])
    assert np.abs(errors).max() < 3


@pytest.mark.parametrize(
    "has_pixels, pitch_deg, is_coarse",
    [(False, -90, False), (False, -50, False), (True, -90, True)],
)
def test_speeds_and_headings_from_a_moving_drone(has_pixels, pitch_deg, is_coarse):
    video, behind_m = Video(), 80 / np.tan(np.radians(-pitch_deg))
    for time_s in np.arange(0, 3, 1 / 6):
        view = View(6 * time_s, 2 * time_s - behind_m, 80, 3 * time_s, pitch_deg)
        pose = replace(view.pose, lat=round(view.pose.lat, 4), lon=round(view.pose.lon, 4))
        cars_m = [(12 * time_s - 10, 0), (20, 15 - 4 * time_s), (0, 12), (30, -8)]
        video.show(time_s, cars_m, view, has_pixels=has_pixels, pose=pose if is_coarse else None)
    east, south, *parked = video.log.tracks()
    for track, speed_m_s, heading_deg in (east, 12, 90), (south, 4, 180):
        assert [track.speed_m_s, track.mean_speed_m_s] == pytest.approx([speed_m_s] * 2, rel=0.05)
        assert track.heading_deg == pytest.approx(heading_deg, abs=3)
    assert [(track.speed_m_s < 0.3, track.heading_deg) for track in parked] == [(True, None)] * 2


def test_a_restart_before_every_frame_changes_nothing():
    steady, restarted = junction(3), junction(3, restarts=True)
    assert [to_json(o) for o in steady.outcomes] == [to_json(o) for o in restarted.outcomes]


def test_json_and_protobuf_hold_the_records_and_crossings():
    video, log = junction(2), TrackLog()
    for outcome in video.outcomes:
        stored = from_json(orjson.loads(orjson.dumps(to_json(outcome))))
        assert stored.progress == outcome.progress
        log = TrackLog.from_bytes(log.to_bytes())
        log.add(stored)
    assert list(track_rows(log.tracks())) == list(track_rows(video.log.tracks()))
    assert log.crossings() == video.log.crossings()

    outcome, message = next(o for o in video.outcomes if o.progress.crossings), pb.FrameResult()
    fill_frame(message, outcome)
    assert [(c.track_id, c.line, c.direction) for c in message.crossings] == [(1, "south", "up")]
    assert MessageToDict(message.lines["south"])["crossings"] == {"up": {"byClass": {"car": "1"}}}
    assert [t.last.box.x1 for t in message.tracks] == [
        t.last.box.x1 for t in outcome.progress.tracks
    ]
    assert message.tracks


def test_cues_come_back_from_a_worker():
    result = View().result(PARKED_M, np.random.default_rng(0), has_pixels=True)
    cues = unpack_reply(pack_reply(result), CARD, result.size_wh).cues
    assert len(cues.keypoints) > 100
    assert (cues.keypoints == result.cues.keypoints).all()
    assert (cues.colours == result.cues.colours).all()


def test_results_without_records_are_counted_as_their_release_counted_them():
    video, log = Video(), TrackLog()
    for frame in range(4):
        video.show(frame / 30, PARKED_M[: 5 if frame < 2 else 3])
        log.add(from_json({k: v for k, v in to_json(video.outcomes[-1]).items() if k != "tracks"}))
    assert [(track.id, track.sightings) for track in log.tracks()] == [(1, 4), (2, 4), (3, 4)]


def test_a_log_and_its_paths_stay_within_their_limits():
    video, log = Video(), TrackLog(limit=2)
    for time_s in range(80):
        video.show(time_s, PARKED_M[:3])
        log.add(video.outcomes[-1])
    assert len(log.tracks()) == 2
    times_s = [waypoint.time_s for waypoint in video.log.tracks()[0].path]
    assert (len(times_s), times_s[0], times_s[-1]) == (MOST_WAYPOINTS, 1, 79)
    assert np.diff(times_s).max() <= 2


@pytest.mark.parametrize(
    "regions",
    [
        {"line": {}},
        {"lines": {"a": [[1, 1], [1, 1]]}},
        {"lines": {"a": [[1, 1], [2, 2], [3, 3]]}},
        {"lines": {"a": [[1, 1], [float("nan"), 2]]}},
        {"lines": {"a\nb": [[1, 1], [9, 9]]}},
        {"zones": {"a": [[0, 0], [5, 5], [9, 9]]}},
    ],
)
def test_regions_that_mean_nothing_are_refused(regions):
    with pytest.raises(ValidationError):
        Regions.model_validate(regions)
