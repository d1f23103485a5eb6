"""A real worker on a device that fails in the way that a request's `size` names."""

import ctypes
import os
import signal
import time
from enum import IntEnum

from benchmarks.production.waiting_worker import WaitingDetector, run_worker_with


class Fault(IntEnum):
    NONE = 100
    SLOW = 101
    CRASH = 102
    HANG = 103
    HANG_HOLDING_THE_GIL = 104
    OUT_OF_MEMORY = 105
    BROKEN_DEVICE = 106


class FaultyDetector(WaitingDetector):
    is_broken = False

    def detect(self, image, options, *, original_wh, after_tile):
        match options.size:
            case Fault.SLOW:
                time.sleep(1)
            case Fault.CRASH:
                time.sleep(0.1)
                os.kill(os.getpid(), signal.SIGKILL)
            case Fault.HANG:
                time.sleep(1000)
            case Fault.HANG_HOLDING_THE_GIL:
                ctypes.PyDLL(None).sleep(1000)
            case Fault.OUT_OF_MEMORY:
                raise RuntimeError("CUDA out of memory")
            case Fault.BROKEN_DEVICE:
                self.is_broken = True
        self.warm_up()
        return super().detect(image, options, original_wh=original_wh, after_tile=after_tile)

    def warm_up(self):
        if self.is_broken:
            raise RuntimeError("an illegal memory access")


if __name__ == "__main__":
    run_worker_with(FaultyDetector(lanes=4, wait_s=0.2))
