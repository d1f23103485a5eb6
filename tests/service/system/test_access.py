"""A gateway with API keys and TLS."""

import re
import ssl

import grpc
import httpx
import pytest
from benchmarks.processes import ADMIN_TOKEN, free_port, wait_until
from benchmarks.production.cluster import Cluster
from grpc_health.v1 import health_pb2, health_pb2_grpc
from tests.service.certificates import self_signed
from tritonclient.grpc import InferenceServerClient

from skyspot.errors import UnauthenticatedError
from skyspot.store.admin_token import stored_token, token_path
from skyspot.system.access import Access
from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub

KEYS = "first-key", "second-key"
WRONG = "", "Bearer", "Bearer first", "Bearer first-key2", "Basic first-key", "first-key"


@pytest.fixture(scope="module")
def cert(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def metrics_port():
    return free_port()


@pytest.fixture(scope="module")
def gateway(tmp_path_factory, cert, metrics_port):
    with Cluster(tmp_path_factory.mktemp("access"), log_level="debug") as cluster:
        gateway = cluster.start_gateway(
            api_keys=", ".join(KEYS), tls_cert=cert[0], tls_key=cert[1], metrics_port=metrics_port
        )
        wait_until(lambda: "listening" in (cluster.folder / "gateway.log").read_text())
        yield gateway


@pytest.fixture(scope="module")
def https(gateway, cert):
    trust = ssl.create_default_context(cafile=cert[0])
    with httpx.Client(base_url=f"https://127.0.0.1:{gateway.port}", verify=trust) as client:
        yield client


@pytest.fixture(scope="module")
def channel(gateway, cert):
    trust = grpc.ssl_channel_credentials(cert[0].read_bytes())
    with grpc.secure_channel(gateway.grpc_address, trust) as channel:
        yield channel


def bearer(secret):
    return {"authorization": f"Bearer {secret}"}


def test_every_route_wants_a_key_and_the_admin_routes_the_token(https):
    paths = https.get("/openapi.json").json()["paths"]
    routes = [(m, re.sub(r"{\w+}", "x", path)) for path in paths for m in paths[path]]
    assert len(routes) > 20
    for method, path in routes:
        if path in ("/healthz", "/readyz", "/v2/health/live", "/v2/health/ready"):
            assert https.get(path).status_code != 401
            continue
        for wrong in WRONG:
            assert https.request(method, path, headers={"authorization": wrong}).status_code == 401
        with_key = https.request(method, path, headers=bearer(KEYS[1])).status_code
        assert with_key == 403 if "/admin/" in path else with_key not in (401, 403), path
        assert https.request(method, path, headers=bearer(ADMIN_TOKEN)).status_code not in (
            401,
            403,
        )


def test_only_probes_and_the_pages_own_files_are_open(https):
    assets = re.findall(r'(?:src|href)="([^"]+)"', https.get("/docs").text + https.get("/").text)
    files = [asset for asset in assets if "." in asset]
    assert len(files) > 3
    for path in ("/", "/docs", "/openapi.json", "/healthz", *files):
        assert https.get(path).status_code == 200, path
    for path in (
        "/v2/health",
        "/v2/models/x",
        "/made-up",
        "/healthz/x",
        "/docs/x",
        "/webs",
        "/V1/models",
    ):
        assert https.get(path).status_code == 401, path
        assert https.get(path, headers=bearer(KEYS[0])).status_code == 404, path
    assert https.post("/healthz").status_code == 401


@pytest.mark.parametrize(
    "method",
    [
        "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
        "/grpc.health.Other/Call",
        *(
            f"/inference.GRPCInferenceService/{name}"
            for name in ("ModelInfer", "ModelReady", "ModelMetadata", "ServerMetadata")
        ),
    ],
)
def test_reflection_inference_and_unknown_methods_want_a_key(channel, method):
    with pytest.raises(grpc.RpcError) as failure:
        channel.unary_unary(method)(b"", timeout=20)
    assert failure.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_tritonclient_probes_without_a_key_and_learns_that_no_worker_is_ready(gateway, cert, https):
    with InferenceServerClient(gateway.grpc_address, ssl=True, root_certificates=cert[0]) as client:
        assert client.is_server_live() and not client.is_server_ready()
        assert not client.is_model_ready("skyspot-n", headers=bearer(KEYS[0]))
    assert https.get("/v2/health/ready").status_code == 503
    assert https.get("/v2/models/skyspot-n/ready", headers=bearer(KEYS[0])).status_code == 503
    assert "API key" in https.post("/v2/models/skyspot-n/infer").json()["error"]


def test_every_rpc_wants_a_key_but_health(channel):
    stub = DetectionServiceStub(channel)
    frames = [pb.DetectStreamRequest(settings={"options": {"model": "absent"}})]
    calls = [
        lambda **how: stub.Detect(pb.DetectRequest(), **how),
        lambda **how: list(stub.DetectStream(iter(frames), **how)),
        lambda **how: list(stub.WatchStream(pb.WatchStreamRequest(stream_id="x"), **how)),
    ]
    for call in calls:
        for authorization in (*WRONG, f"Bearer {KEYS[0]}"):
            with pytest.raises(grpc.RpcError) as failure:
                call(metadata=[("authorization", authorization)], timeout=20)
            is_refused = failure.value.code() == grpc.StatusCode.UNAUTHENTICATED
            assert is_refused == (authorization in WRONG)
    health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=20)
    assert health.status == health.NOT_SERVING  # there is no worker


def test_a_lone_roles_metrics_want_a_key(https, metrics_port):
    url = f"https://127.0.0.1:{metrics_port}"
    assert https.get(f"{url}/healthz").status_code == 200
    assert https.get(f"{url}/metrics").status_code == 401
    assert "skyspot_batch_size" in https.get(f"{url}/metrics", headers=bearer(KEYS[0])).text


def test_no_port_answers_in_the_clear(gateway, metrics_port):
    for port in (gateway.port, metrics_port):
        with pytest.raises(httpx.TransportError):
            httpx.get(f"http://127.0.0.1:{port}/healthz")
    with grpc.insecure_channel(gateway.grpc_address) as plain, pytest.raises(grpc.RpcError):
        health_pb2_grpc.HealthStub(plain).Check(health_pb2.HealthCheckRequest(), timeout=20)


def test_callers_text_and_secrets_reach_neither_metrics_nor_logs(https, gateway):
    https.get("/v1/streams/made-up?key=in-the-query", headers=bearer(KEYS[0]))
    https.get("/made-up", headers=bearer("a-wrong-key"))
    written = https.get("/metrics", headers=bearer(KEYS[0])).text
    assert 'skyspot_requests_total{outcome="404",route="get_stream"}' in written
    written += (gateway.folder / "gateway.log").read_text()
    for text in (*KEYS, ADMIN_TOKEN, "a-wrong-key", "made-up", "in-the-query", "Traceback"):
        assert text not in written


def test_the_made_admin_token_is_private_and_lasts(tmp_path):
    token = stored_token(tmp_path)
    assert len(token) > 40
    assert stored_token(tmp_path) == token
    assert token_path(tmp_path).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"\n", bytes(44), b"\xff\xfe"])
def test_a_damaged_token_lets_nobody_in(tmp_path, content):
    token_path(tmp_path).write_bytes(content)
    assert len(stored_token(tmp_path)) > 40
    assert stored_token(tmp_path) != stored_token(tmp_path)
    with pytest.raises(UnauthenticatedError):
        Access(KEYS, "").check_caller("Bearer ")
