"""Ultralytics behind LitServe: python litserve_server.py PORT NAME SIZE RUNTIME WORKERS"""

import sys

import cv2
import litserve
import numpy as np
from fastapi import UploadFile
from yolo import weights


class Api(litserve.LitAPI):
    def __init__(self, path, size):
        super().__init__()
        self.path, self.size = path, size

    def setup(self, device):
        from ultralytics import YOLO

        self.model = YOLO(self.path, task="detect")

    def decode_request(self, request: UploadFile):
        return cv2.imdecode(np.frombuffer(request.file.read(), np.uint8), cv2.IMREAD_COLOR)

    def predict(self, pixels):
        return self.model(pixels, imgsz=self.size, verbose=False)[0]

    def encode_response(self, result):
        return {"detections": result.summary()}


if __name__ == "__main__":
    port, name, size, runtime, workers = sys.argv[1:]
    # A fixed shape is exported for 16:9 frames, or the peer would waste time on padding.
    shape = [-(-int(size) * 9 // 16 // 32) * 32, int(size)]
    api = (
        Api(weights(name, shape), shape) if runtime == "openvino" else Api(weights(name), int(size))
    )
    server = litserve.LitServer(
        api, accelerator="cpu", workers_per_device=int(workers), timeout=False
    )
    server.run("127.0.0.1", int(port), generate_client_file=False, log_level="warning")
