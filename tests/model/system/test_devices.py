import functools

import pytest
import torch

from skyspot_model.errors import InputError
from skyspot_model.system import devices
from skyspot_model.system.devices import resolve_device


@pytest.fixture
def with_broken_torch(tmp_path, monkeypatch):
    """A machine with a driver, on which importing torch runs the code given."""
    monkeypatch.setattr(devices, "_has_driver", lambda: True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for name in ("_best_device", "_fault_of"):
        uncached = getattr(devices, name).__wrapped__
        monkeypatch.setattr(devices, name, functools.cache(uncached))
    return (tmp_path / "torch.py").write_text


def test_devices():
    assert resolve_device("auto") == ("cuda" if torch.cuda.is_available() else "cpu")
    with pytest.raises(InputError, match="no device 'gpu'"):
        resolve_device("gpu")
    with pytest.raises(InputError, match="cannot use cuda:99"):
        resolve_device("cuda:99")


def test_the_trial_passes_on_a_device_that_works(monkeypatch):
    monkeypatch.setattr("sys.argv", ["-c", "cpu"])
    exec(devices._TRIAL, names := {})
    assert names["sums"].eq(72).all()


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("raise RuntimeError('no kernel image.\\nCompile with')", ": no kernel image. PyTorch's"),
        ("import os; os.write(2, b'no libcudnn'); os.kill(os.getpid(), 9)", "no libcudnn"),
        ("import os; os.kill(os.getpid(), 9)", "status -9"),
    ],
)
def test_auto_leaves_a_gpu_that_fails_with_one_warning(with_broken_torch, caplog, code, fault):
    with_broken_torch(code)
    caplog.set_level("WARNING")  # OpenVINO's converter may have left it higher
    assert [resolve_device("auto") for _ in range(2)] == ["cpu", "cpu"]
    [warning] = caplog.messages
    assert fault in warning
    with pytest.raises(InputError, match=f"{fault}.*driver 580"):
        resolve_device("cuda")


def test_a_gpu_that_hangs_is_left_too(with_broken_torch, monkeypatch):
    with_broken_torch("import time; time.sleep(60)")
    monkeypatch.setattr(devices, "_TRIAL_TIMEOUT_S", 0.1)
    assert resolve_device("auto") == "cpu"
