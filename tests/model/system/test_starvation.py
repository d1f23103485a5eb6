import os
import subprocess
import sys
import time

import pytest

from skyspot_model.system.starvation import STARVED_SHARE, ProcessorShare


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps this account")
def test_a_process_that_shares_its_core_with_three_is_starved():
    spinners = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(4)]
    try:
        for spinner in spinners:
            os.sched_setaffinity(spinner.pid, [min(os.sched_getaffinity(0))])
        share = ProcessorShare(spinners[0].pid)
        time.sleep(0.5)
        assert share.since_last() < STARVED_SHARE
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
    assert share.since_last() == 1
