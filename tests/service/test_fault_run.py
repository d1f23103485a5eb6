"""The short form of `python -m benchmarks.production faults`."""

from benchmarks.processes import WITHOUT_VERIFIER
from benchmarks.production.faults import run_faults


def test_no_request_fails_when_a_worker_is_killed(tmp_path):
    outcome = run_faults(tmp_path, ["kill"], 200, model=WITHOUT_VERIFIER)
    assert outcome.answers == {"right": 200}
    assert not outcome.leftovers


def test_every_request_gets_its_own_answer_through_a_pause_and_a_new_redis(tmp_path):
    outcome = run_faults(tmp_path, ["redis", "pause"], 400, model=WITHOUT_VERIFIER)
    assert outcome.answers.total() == 400
    assert set(outcome.answers) == {"right", "unavailable"}
    assert outcome.answers["right"] >= 200
    assert not outcome.leftovers
