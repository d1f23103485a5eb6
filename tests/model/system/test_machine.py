import pytest
import torch

from skyspot_model.system import machine
from skyspot_model.training.distributed import distributed_context


@pytest.fixture
def set_limits(tmp_path, monkeypatch):
    """On a machine of 64 cores, for a process in the cgroup jobs/ours."""
    (tmp_path / "own").write_text("0::/jobs/ours\n")
    monkeypatch.setattr(machine, "_OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(machine, "_CGROUP_ROOT", tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(64), raising=False)

    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{content}\n")

    return write


def test_the_tightest_memory_limit_above_this_process_counts(set_limits):
    assert machine.usable_memory_bytes() > 1 << 30
    limits = {"jobs": 5000, "jobs/ours": "max", "jobs/theirs": 10}
    set_limits({f"{group}/memory.max": limit for group, limit in limits.items()})
    assert machine.usable_memory_bytes() == 5000


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "250000 100000"}, 3),
        ({"jobs/cpu.max": "200000 100000", "jobs/theirs/cpu.max": "1000 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, 64),
        ({"cpu/cpu.cfs_quota_us": 400000, "cpu/cpu.cfs_period_us": 100000}, 4),
    ],
)
def test_the_tightest_cpu_quota_above_this_process_counts(set_limits, files, cores):
    set_limits(files)
    assert machine.usable_cores() == cores


def test_training_keeps_to_the_cpu_quota(set_limits):
    set_limits({"cpu.max": "100000 100000"})
    before = torch.get_num_threads()
    torch.set_num_threads(8)
    try:
        with distributed_context("cpu"):
            assert torch.get_num_threads() == 1
    finally:
        torch.set_num_threads(before)
