import json

import pytest
from rich.progress import Progress
from tests import street
from tests.service.streams.receivers import webhook
from tests.service.streams.watching import in_state
from typer.testing import CliRunner

from skyspot.cli.main import app
from skyspot.pipeline.track import LOW_RATE
from skyspot.streams.outputs import delivery
from skyspot_model import InputError


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """Three frames, one a second."""
    return street.write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", frames=3, fps=1)


def detect(*arguments):
    return CliRunner().invoke(app, ["detect", *map(str, arguments)], catch_exceptions=False)


def outputs_file(folder, url):
    path = folder / "outputs.json"
    path.write_text(json.dumps([{"type": "webhook", "url": url}]))
    return path


@pytest.mark.parametrize("is_remote", [False, True])
def test_outputs_hear_of_each_counted_object(clip, tmp_path, request, is_remote):
    server = ["--server", request.getfixturevalue("service").url] if is_remote else []
    with webhook() as hook:
        run = detect(clip, "--outputs", outputs_file(tmp_path, f"{hook.url}/secret"), *server)
    counted = sum(json.loads(run.stdout.splitlines()[-1])["counts"].values())
    assert run.exit_code == 0 and len(hook.events) == counted > 0
    assert all(each["crop_jpeg"] and each["stream"]["name"] == "clip.mp4" for each in hook.events)
    assert f"{counted} sent to {hook.url}, 0 lost." in run.stderr
    assert run.stderr.count(LOW_RATE) == 1


def test_lost_messages_fail_the_command_and_the_results_stay(clip, tmp_path, monkeypatch):
    monkeypatch.setattr(delivery, "DRAIN_FOR_S", 0)
    with webhook(lambda _: (503, {})) as hook:
        run = detect(clip, "--outputs", outputs_file(tmp_path, hook.url), "--out", tmp_path / "out")
    assert run.exit_code == 1 and f"0 sent to {hook.url}" in run.stderr
    assert LOW_RATE in run.stderr and (tmp_path / "out/tracks.csv").exists()


@pytest.mark.parametrize(("url", "remedy"), [(7, "Write it as"), ("udp://127.0.0.1:9", "scheme")])
def test_a_faulty_outputs_file_is_refused(clip, tmp_path, url, remedy):
    with pytest.raises(InputError, match=remedy):
        detect(clip, "--outputs", outputs_file(tmp_path, url))


def test_the_bar_moves_within_a_video(clip, monkeypatch):
    shown = []
    monkeypatch.setattr(Progress, "update", lambda *_, completed=0, **__: shown.append(completed))
    detect(clip)
    assert any(0 < share < 0.9 for share in shown) and shown == sorted(shown) and shown[-1] == 1


def test_a_streams_status_warns_of_a_low_rate(service, clip):
    with service.client() as client:
        stream = in_state(client, client.add_stream(clip).id, "ended")
        client.delete_stream(stream.id)
    assert stream.warnings == [LOW_RATE]
