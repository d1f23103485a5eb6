import asyncio

import pytest
from benchmarks.processes import free_port, redis_server
from tests.service.certificates import self_signed

from skyspot.broker import fleet
from skyspot.broker.connection import connect, connect_async
from skyspot.errors import SetupError, UnavailableError


@pytest.fixture(scope="module")
def tls_redis(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    cert, key = self_signed(folder)
    options = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key]
    with redis_server(folder, None, *options, "--tls-auth-clients", "no", "--requirepass", "p@ss/"):
        yield f"localhost:{port}", f"?ssl_ca_certs={cert}"


def beat(url):
    fleet.beat(connect(url), "worker", fleet.Heartbeat(lanes=3))


def survey(url):
    async def run():
        async with connect_async(url) as redis:
            return await fleet.survey_fleet(redis)

    return asyncio.run(run())


def test_workers_and_gateways_meet_over_tls_with_a_password(tls_redis):
    url = "rediss://:p%40ss%2F@{}{}".format(*tls_redis)
    beat(url)
    assert survey(url).lanes == 3


@pytest.mark.parametrize("use", [beat, survey])
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rediss://:wrong@{}{}", "refused the password"),
        ("rediss://{}{}", "refused the password"),
        ("rediss://:p%40ss%2F@{}", "not answering"),  # its certificate is not trusted
    ],
)
def test_a_wrong_password_or_an_unknown_certificate_is_refused(tls_redis, use, url, cause):
    with pytest.raises(UnavailableError, match=cause):
        use(url.format(*tls_redis))


@pytest.mark.parametrize(
    "url", ["localhost:1", "redis://:hunter2/x@localhost", "redis://localhost?passwrd=hunter2"]
)
def test_a_malformed_url_is_named_and_not_quoted(url):
    with pytest.raises(SetupError, match="SKYSPOT_REDIS_URL") as refusal:
        connect(url)
    assert "hunter2" not in str(refusal.value)
