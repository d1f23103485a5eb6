import asyncio
from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest
from tests.service.pipeline.results import box, result_of
from tests.service.streams.test_results import new_stream

from skyspot.pipeline.json_form import to_json
from skyspot.pipeline.track import Tracks
from skyspot.store.stream_claim import Claim
from skyspot.streams import history
from skyspot.streams.history import HistoryKeeper, read_history
from skyspot.streams.track_log import TrackLog


@pytest.fixture(scope="module")
def outcomes():
    """Six cars, one after another."""
    tracks = Tracks()
    frames = (result_of([box("car", 4.5, x=200 + 300 * (n // 10) + 3 * n)]) for n in range(60))
    return [tracks.follow(frame, n, n / 5) for n, frame in enumerate(frames)]


def keep(stream, outcomes, *, as_file, saved_after):
    claim = Claim(stream)
    claim.take()
    keeper = HistoryKeeper(stream, claim, ThreadPoolExecutor(1))
    keeper.load()
    for count, outcome in enumerate(outcomes, 1):
        if as_file:
            with stream.results.open("ab") as file:
                file.write(orjson.dumps(to_json(outcome)) + b"\n")
        keeper.add(outcome, results_end=as_file and stream.results.stat().st_size)
        if count == saved_after:
            asyncio.run(keeper.finish())
    return keeper


def seen(stream):
    return [(track.id, track.sightings) for track in read_history(stream).log.tracks()]


def test_live_video_keeps_the_newest_and_a_file_keeps_all(tmp_path, outcomes, monkeypatch):
    monkeypatch.setattr(history, "MOST_KEPT_LIVE", 2)
    live, file = new_stream(tmp_path / "live"), new_stream(tmp_path / "file")
    keep(live, outcomes, as_file=False, saved_after=60)
    keep(file, outcomes, as_file=True, saved_after=60)
    assert len(seen(file)) == 6 and len(seen(live)) == 2 and seen(live)[-1] == seen(file)[-1]


@pytest.mark.parametrize("saved_after", [1, 25, 60])
def test_a_files_tracks_follow_its_results_whatever_was_saved(tmp_path, outcomes, saved_after):
    stream = new_stream(tmp_path)
    keep(stream, outcomes, as_file=True, saved_after=saved_after)
    whole = seen(stream)
    assert [sightings for _, sightings in whole] == [10] * 6
    lines = stream.results.read_bytes().splitlines(keepends=True)
    stream.results.write_bytes(b"".join(lines[:20]))
    assert seen(stream) == whole[:2]
    stream.history.write_bytes(bytes(40))
    assert seen(stream) == whole[:2]


def test_a_log_that_is_saved_and_loaded_at_every_frame_has_the_same_paths(outcomes):
    unbroken, restarted = TrackLog(), TrackLog()
    for outcome in outcomes:
        unbroken.add(outcome)
        restarted.add(outcome)
        restarted = TrackLog.from_bytes(restarted.to_bytes())
        assert restarted.tracks() == unbroken.tracks()
    assert all(len(track.path) > 1 for track in unbroken.tracks())


def test_an_earlier_holder_saves_nothing(tmp_path, outcomes):
    stream = new_stream(tmp_path)
    paused = keep(stream, outcomes[:10], as_file=False, saved_after=10)
    keep(stream, outcomes[10:], as_file=False, saved_after=50)
    asyncio.run(paused.finish())
    assert len(seen(stream)) == 6
