"""Runs the compose file's commands and variables as processes. Only addresses and paths change."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import httpx
import pytest
import yaml
from benchmarks.processes import environment, free_port, is_ready, running, wait_until
from tests.shared_data import ROOT, program

ROLES = "gateway", "worker", "ingest", "trainer"
SECRETS = {"SKYSPOT_API_KEY": "compose-key", "REDIS_PASSWORD": "0123abcd"}
KEY = {"authorization": "Bearer compose-key"}


def compose_config(secrets):
    command = [program("docker-compose"), "--env-file", "/dev/null", "--profile", "*", "config"]
    env = {name: value for name, value in environment().items() if name not in SECRETS} | secrets
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    return yaml.safe_load(compose_config(SECRETS).stdout)["services"]


@pytest.fixture(scope="module")
def stack(services, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    ports = {name: free_port() for name in (*ROLES, "grpc", "redis", "prometheus")}
    envs = {role: role_environment(services[role], role, ports, folder) for role in ROLES}
    redis = [*services["redis"]["command"], "--bind", "127.0.0.1", "--port", ports["redis"]]
    prometheus = [
        program("prometheus"),
        f"--config.file={prometheus_config(services, ports, folder)}",
        f"--storage.tsdb.path={folder / 'tsdb'}",
        f"--web.listen-address=127.0.0.1:{ports['prometheus']}",
    ]
    with ExitStack() as processes:
        processes.enter_context(running(prometheus, folder / "prometheus.log"))
        processes.enter_context(running([*redis, "--dir", folder], folder / "redis.log"))
        for role in ROLES:
            command = [sys.executable, "-m", "skyspot", *services[role]["command"]]
            processes.enter_context(running(command, folder / f"{role}.log", envs[role]))
        urls = {name: f"http://127.0.0.1:{port}" for name, port in ports.items()}
        wait_until(lambda: is_ready(urls["gateway"]), 120)
        yield SimpleNamespace(folder=folder, envs=envs, **urls)


def role_environment(service, role, ports, folder):
    from_image = dict(re.findall(r"(SKYSPOT_\w+)=(\S+)", (ROOT / "Dockerfile").read_text()))
    env = environment() | from_image | service["environment"]
    port_variable = "SKYSPOT_METRICS_PORT" if "SKYSPOT_METRICS_PORT" in env else "SKYSPOT_PORT"
    redis_url, found = re.subn(
        "@redis:6379$", f"@127.0.0.1:{ports['redis']}", env["SKYSPOT_REDIS_URL"]
    )
    assert found
    return env | {
        "SKYSPOT_HOST": "127.0.0.1",
        port_variable: str(ports[role]),
        "SKYSPOT_GRPC_PORT": str(ports["grpc"]),
        "SKYSPOT_DATA_DIR": str(folder / "data"),
        "SKYSPOT_REDIS_URL": redis_url,
    }


def prometheus_config(services, ports, folder):
    path = shutil.copytree(ROOT / "deploy/prometheus", folder / "prometheus") / "prometheus.yml"
    config = yaml.safe_load(path.read_text())
    config["global"]["scrape_interval"] = "500ms"
    [job] = config["scrape_configs"]
    assert (
        job["authorization"]["credentials_file"] == services["prometheus"]["secrets"][0]["target"]
    )
    (folder / "key").write_text(SECRETS["SKYSPOT_API_KEY"])
    job["authorization"]["credentials_file"] = str(folder / "key")
    job["static_configs"] = []
    for discovery in job.pop("dns_sd_configs"):
        for role in discovery["names"]:
            port = services[role]["environment"].get("SKYSPOT_METRICS_PORT", 8000)
            assert discovery["port"] == int(port)
            target = {"targets": [f"127.0.0.1:{ports[role]}"], "labels": {"__meta_dns_name": role}}
            job["static_configs"].append(target)
    path.write_text(yaml.safe_dump(config))
    return path


def query(stack, expression):
    with suppress(httpx.TransportError):
        response = httpx.get(f"{stack.prometheus}/api/v1/query", params={"query": expression})
        if response.status_code != 503:  # it is starting
            return response.raise_for_status().json()["data"]["result"]
    return []


@pytest.mark.parametrize("missing", SECRETS)
def test_it_does_not_start_without_its_secrets(missing):
    refused = compose_config({name: SECRETS[name] for name in SECRETS.keys() - {missing}})
    assert refused.returncode
    assert missing in refused.stderr


def test_ports_are_published_on_loopback_and_mounted_files_exist(services):
    for service in services.values():
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))
        binds = [volume for volume in service.get("volumes", []) if volume["type"] == "bind"]
        assert all((ROOT / volume["source"]).exists() for volume in binds)
    assert services["worker-gpu"]["build"]["target"] == "cuda"
    assert services["worker-gpu"]["environment"] == services["worker"]["environment"]
    assert services["trainer"]["cpu_shares"] == services["trainer-gpu"]["cpu_shares"] == 2


def test_prometheus_scrapes_every_role_and_can_draw_the_dashboard(stack, street):
    detect = f"{stack.gateway}/v1/detect?size=320"
    assert httpx.post(detect, content=street).status_code == 401
    wait_until(lambda: len(query(stack, "up == 1")) == len(ROLES))
    assert {up["metric"]["role"] for up in query(stack, "up")} == set(ROLES)

    def is_drawn(expression):
        httpx.post(detect, content=street, headers=KEY, timeout=60).raise_for_status()
        return query(stack, expression.replace("$__rate_interval", "1m"))

    dashboard = json.loads((ROOT / "deploy/grafana/dashboard.json").read_text())
    for panel in dashboard["panels"]:
        for target in panel["targets"]:
            assert wait_until(lambda target=target: is_drawn(target["expr"]), 20, 0.25)
    alerts = (ROOT / "deploy/prometheus/alerts.yml").read_text()
    manual = (ROOT / "docs/monitoring.md").read_text()
    for metric in set(re.findall(r"skyspot_\w+", alerts)):
        assert query(stack, metric), metric
    for series in query(stack, '{__name__=~"skyspot_.*", __name__!~".*_created"}'):
        assert f"`{re.sub('_(bucket|sum|count)$', '', series['metric']['__name__'])}`" in manual


@pytest.mark.parametrize("role", ROLES)
def test_each_role_passes_the_images_health_check_and_logs_json(stack, role):
    check = [sys.executable, ROOT / "deploy/healthcheck.py"]
    wait_until(lambda: subprocess.run(check, env=stack.envs[role]).returncode == 0)
    log = (stack.folder / f"{role}.log").read_text()
    assert all(json.loads(line)["role"] == role for line in log.splitlines())
    assert not any(secret in log for secret in SECRETS.values())
