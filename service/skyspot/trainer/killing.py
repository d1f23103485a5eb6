"""Ends a process of idle priority promptly.

A killed process frees its memory and its device on its own processor time, and while detection
keeps every core busy it gets next to none.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress

_PROCESS_MRELEASE = 448  # the same call number on x86-64 and ARM


def kill_promptly(child: subprocess.Popen[bytes]) -> None:
    child.kill()
    if sys.platform == "linux" and child.returncode is None:
        with suppress(OSError):  # anyone may free a dying child's memory for it
            handle = os.pidfd_open(child.pid)
            ctypes.CDLL(None).syscall(_PROCESS_MRELEASE, handle, 0)
            os.close(handle)
        for thread in os.listdir(f"/proc/{child.pid}/task"):
            with suppress(OSError):  # but to raise its priority takes CAP_SYS_NICE
                os.sched_setscheduler(int(thread), os.SCHED_OTHER, os.sched_param(0))
                os.setpriority(os.PRIO_PROCESS, int(thread), 0)
    child.wait()
