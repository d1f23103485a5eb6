import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from unittest.mock import Mock, patch

import httpx
import psutil
import pytest
from benchmarks.processes import free_port, is_listening, served, skyspot_role, wait_until
from benchmarks.production.cluster import scrape

from skyspot.cli import supervisor
from skyspot.client import ClientError
from skyspot.system.settings import Settings
from skyspot_model.artifacts.folder import DEFAULT_MODEL, find_model


def all_have_ended(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def refusal(folder, role="serve", **settings):
    ports = {"port": free_port(), "grpc_port": free_port()}
    with skyspot_role(role, folder, **ports | settings) as process:
        assert process.wait(60) == 2
    [line] = (folder / f"{role}.log").read_text().splitlines()
    return line


@pytest.mark.parametrize("setting", ["port", "grpc_port"])
def test_a_port_in_use_is_one_line(tmp_path, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(tmp_path, **{setting: port})
    assert f"{port} (Address already in use)" in line
    assert f"--{setting.replace('_', '-')}" in line


@pytest.mark.parametrize(
    ("role", "settings", "remedy"),
    [
        ("serve", {"host": "0.0.0.0"}, "Set SKYSPOT_API_KEYS"),
        ("trainer", {"host": "0.0.0.0", "metrics_port": free_port()}, "Set SKYSPOT_API_KEYS"),
        ("serve", {"api_keys": "same", "admin_token": "same"}, "a value of its own"),
        ("serve", {"tls_cert": __file__, "tls_key": __file__}, "pair of PEM files"),
    ],
)
def test_an_unsafe_start_is_refused_in_one_line(tmp_path, role, settings, remedy):
    assert remedy in refusal(tmp_path, role, **settings)


def test_with_a_damaged_default_it_serves_named_models_until_one_is_promoted(tmp_path, street):
    (tmp_path / "data/jobs/x1/request.json").mkdir(parents=True)
    (tmp_path / "data/default-model.json").touch()
    with served(tmp_path) as service, service.client() as client:
        with pytest.raises(ClientError, match=r"default-model\.json is empty\. Promote"):
            client.detect(street, size=320)
        named = client.detect(
            street, size=320, model=find_model(DEFAULT_MODEL).card.reference
        ).model
        client.promote(named.name, named.version)
        assert client.detect(street, size=320).model == named
        assert "Traceback" not in service.log() and "restarted" not in service.log()


def test_failed_parts_are_replaced_and_kill_9_leaves_none_behind(tmp_path, street):
    with served(tmp_path, stall_timeout_s=3) as service:
        stuck, killed = service.child("worker"), service.child("redis")
        stuck.suspend()
        killed.kill()
        wait_until(lambda: all_have_ended([stuck, killed]))
        detect = f"{service.url}/v1/detect?size=320"
        wait_until(lambda: httpx.post(detect, content=street, timeout=60).is_success)
        assert "worker is suspended" in service.log()

        family = service.family()
        assert len(family) == 6
        service.process.kill()
        wait_until(lambda: all_have_ended(family), 10)


def test_ctrl_c_answers_what_was_admitted_and_leaves_nothing(tmp_path, street):
    with served(tmp_path) as service, ThreadPoolExecutor() as pool:
        family, worker = service.family(), service.child("worker")
        worker.suspend()
        detect = f"{service.url}/v1/detect?size=320"
        sent = [pool.submit(httpx.post, detect, content=street, timeout=60) for _ in range(4)]
        wait_until(lambda: scrape(service.url)["skyspot_queue_depth", "bulk"] == 4)
        service.process.send_signal(signal.SIGINT)  # which it passes on as SIGTERM
        wait_until(lambda: not is_listening(service.port))
        worker.resume()
        assert [request.result().status_code for request in sent] == [200] * 4
        assert service.process.wait(60) == 0
        assert all_have_ended(family)
        assert "Traceback" not in service.log()


def test_a_worker_can_be_several_processes_that_start_no_more(tmp_path, monkeypatch):
    """Each is a stand-in that notes what it was told, and waits."""
    note = 'echo "$0 ${SKYSPOT_WORKERS:-1} ${SKYSPOT_METRICS_PORT:-none}" >> "$1"; exec sleep 60'
    notes, stopping = tmp_path / "notes", Mock()
    notes.touch()
    stopping.is_set = lambda: len(notes.read_text().splitlines()) == 3
    stopping.wait = lambda seconds: time.sleep(0.01)
    monkeypatch.setattr(supervisor, "stop_requested", lambda: stopping)
    monkeypatch.setattr(supervisor, "spawn", subprocess.Popen)
    monkeypatch.setattr(
        supervisor, "python_module", lambda _, role: ["sh", "-c", note, role, notes]
    )
    with patch.dict("os.environ", SKYSPOT_WORKERS="3", SKYSPOT_METRICS_PORT="9100"):
        supervisor.run_workers(Settings(redis_url=f"unix://{tmp_path}/unused"))
    assert notes.read_text().splitlines() == ["worker 1 none"] * 3
