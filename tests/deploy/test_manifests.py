import re
import subprocess

import pytest
import yaml
from tests.shared_data import ROOT, program

from skyspot.broker import keys
from skyspot.system.settings import Settings, variable_for

ROLES = {"gateway", "worker", "ingest", "trainer"}


@pytest.fixture(scope="module", params=["cpu", "gpu"])
def rendered(request):
    command = [program("kubectl"), "kustomize", ROOT / "deploy/kubernetes" / request.param]
    documents = yaml.safe_load_all(subprocess.check_output(command))
    return request.param, {(d["kind"], d["metadata"]["name"]): d for d in documents}


@pytest.mark.parametrize("role", sorted(ROLES))
def test_each_role_is_whole_once_rendered(rendered, role):
    variant, objects = rendered
    pod = objects["Deployment", role]["spec"]["template"]["spec"]
    [container] = pod["containers"]
    variables = [variable["name"] for variable in container["env"]]
    has_gpu = variant == "gpu" and role in ("worker", "trainer")

    assert container["args"][0] == role
    assert set(variables) <= {"REDIS_PASSWORD", *map(variable_for, Settings.model_fields)}
    assert variables.index("REDIS_PASSWORD") < variables.index("SKYSPOT_REDIS_URL")
    assert ("ConfigMap", container["envFrom"][0]["configMapRef"]["name"]) in objects
    assert container["livenessProbe"]["httpGet"]["port"] in [p["name"] for p in container["ports"]]
    assert {m["name"] for m in container["volumeMounts"]} == {v["name"] for v in pod["volumes"]}
    assert pod["securityContext"]["runAsNonRoot"]
    assert container["image"].endswith(":cuda" if has_gpu else ":cpu")
    assert ("nvidia.com/gpu" in container["resources"]["limits"]) == has_gpu


def test_workers_scale_on_the_real_queues_before_they_are_full(rendered):
    _, objects = rendered
    scaling = objects["ScaledObject", "worker"]["spec"]
    triggers = [trigger["metadata"] for trigger in scaling["triggers"]]
    [worker] = objects["Deployment", "worker"]["spec"]["template"]["spec"]["containers"]
    per_lane = Settings.model_fields["queue_frames_per_lane"].default
    full = int(worker["resources"]["requests"]["cpu"]) * per_lane
    assert {trigger["stream"] for trigger in triggers} == set(map(keys.queue, keys.QUEUES))
    assert all(int(trigger["streamLength"]) < full for trigger in triggers)
    assert scaling["minReplicaCount"] >= 1


@pytest.mark.parametrize("role", ["worker", "trainer"])
def test_a_role_with_a_gpu_rolls_out_without_a_spare_one_and_has_no_core_limit(rendered, role):
    variant, objects = rendered
    deployment = objects["Deployment", role]["spec"]
    [container] = deployment["template"]["spec"]["containers"]
    surge = deployment.get("strategy", {}).get("rollingUpdate", {}).get("maxSurge")
    assert (surge == 0) == ("cpu" not in container["resources"]["limits"]) == (variant == "gpu")


def test_the_data_folder_is_given_to_the_roles_user(rendered):
    _, objects = rendered
    job, worker = (
        objects[key]["spec"]["template"]["spec"]
        for key in [("Job", "data-owner"), ("Deployment", "worker")]
    )
    user = worker["securityContext"]["runAsUser"]
    assert job["containers"][0]["command"] == ["chown", f"{user}:{user}", "/data"]
    assert job["volumes"][0] in worker["volumes"]


def test_alerts_fire_on_faults_and_only_then():
    command = [program("promtool"), "test", "rules", ROOT / "tests/deploy/alerts_test.yml"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_image_copies_only_what_exists_and_is_let_into_the_build():
    dockerfile = (ROOT / "Dockerfile").read_text()
    copied = {
        path
        for paths in re.findall(r"^COPY ([^-].*) \S+$", dockerfile, re.M)
        for path in paths.split()
    }
    assert copied == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    assert all((ROOT / path).exists() for path in copied)
    [torch] = re.findall(r"TORCH_VERSION := (\S+)", (ROOT / "Makefile").read_text())
    assert f"torch=={torch}" in dockerfile
