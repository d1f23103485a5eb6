"""The peers' networks, untrained. Having nothing to merge flatters them."""

import os
import sys
from pathlib import Path

os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
sys.modules["openvino_telemetry"] = None


def weights(name, size=None, batch=1):
    """The path of the PyTorch weights or, given a size, of their OpenVINO export. Both are kept."""
    from ultralytics import YOLO

    path = Path(sys.prefix, "untrained", f"{name}-{size}-{batch}.pt".replace(", ", "x"))
    exported = path.with_name(f"{path.stem}_openvino_model")
    path.parent.mkdir(exist_ok=True)
    if not path.exists():
        YOLO(f"{name}.yaml").save(path)
    if size and not exported.exists():
        YOLO(path).export(format="openvino", imgsz=size, batch=batch, dynamic=batch > 1)
    return str(exported if size else path)
