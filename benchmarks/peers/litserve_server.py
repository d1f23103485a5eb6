"""Ultralytics behind LitServe.

python litserve_server.py PORT CALIBRATION_IMAGES NAME SIZE RUNTIME WORKERS BATCH
"""

import sys

import cv2
import litserve
import numpy as np
from fastapi import UploadFile
from yolo import weights


class Api(litserve.LitAPI):
    def __init__(self, path, size, batch):
        super().__init__(max_batch_size=batch, batch_timeout=0.01 if batch > 1 else 0)
        self.path, self.size = path, size

    def setup(self, device):
        from ultralytics import YOLO

        self.model = YOLO(self.path, task="detect")

    def decode_request(self, request: UploadFile):
        return cv2.imdecode(np.frombuffer(request.file.read(), np.uint8), cv2.IMREAD_COLOR)

    def batch(self, inputs):
        return inputs

    def predict(self, pixels):
        results = self.model(pixels, imgsz=self.size, verbose=False)
        return results if self.max_batch_size > 1 else results[0]

    def encode_response(self, result):
        return {"detections": result.summary()}


if __name__ == "__main__":
    port, images, name, size, runtime, workers, batch = sys.argv[1:]
    # A fixed shape is exported for 16:9 frames, or the peer would waste time on padding.
    shape = [-(-int(size) * 9 // 16 // 32) * 32, int(size)]
    if runtime != "torch":
        path = weights(name, shape, int(batch), images if runtime == "int8" else None)
        api = Api(path, shape, int(batch))
    else:
        api = Api(weights(name), int(size), int(batch))
    server = litserve.LitServer(
        api, accelerator="cpu", workers_per_device=int(workers), timeout=False
    )
    server.run("127.0.0.1", int(port), generate_client_file=False, log_level="warning")
