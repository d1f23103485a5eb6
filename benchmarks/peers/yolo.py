"""The peers' networks, untrained. Having nothing to merge flatters them."""

import json
import os
import shutil
import sys
from pathlib import Path

os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
sys.modules["openvino_telemetry"] = None


def weights(name, size=None, batch=1, calibration_images=None):
    """The path of the PyTorch weights or, given a size, of their OpenVINO export. Both are kept.

    With a folder of images, the export is in INT8.
    """
    from ultralytics import YOLO

    path = Path(sys.prefix, "untrained", f"{name}-{size}-{batch}.pt".replace(", ", "x"))
    exported = path.with_name(f"{path.stem}{'_int8' * bool(calibration_images)}_openvino_model")
    path.parent.mkdir(exist_ok=True)
    if not path.exists():
        YOLO(f"{name}.yaml").save(path)
    if size and not exported.exists():
        int8 = _int8_options(calibration_images, path.parent) if calibration_images else {}
        YOLO(path).export(format="openvino", imgsz=size, batch=batch, dynamic=batch > 1, **int8)
    return str(exported if size else path)


def _int8_options(images, folder):
    """The images are copied, as Ultralytics writes a cache beside them."""
    (copies := folder / "images").mkdir(exist_ok=True)
    for image in sorted(Path(images).iterdir())[::17]:
        shutil.copyfile(image, copies / image.name)
    data = {"train": str(copies), "val": str(copies), "nc": 80}
    (folder / "data.yaml").write_text(json.dumps(data))
    return {"int8": True, "data": str(folder / "data.yaml")}
