"""A stored survey's results: as they were detected, and as the latest merge placed them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import orjson

from skyspot.pipeline.json_form import Json, from_json, to_json
from skyspot.pipeline.result import FrameResult
from skyspot.store.survey_index import StoredResult
from skyspot_model import Pose


def as_detected(stored: StoredResult) -> FrameResult:
    result = from_json(orjson.loads(stored.json))
    assert isinstance(result, FrameResult)
    return result


def aligned_row(file_id: int, result: FrameResult) -> tuple[int, str, bytes]:
    assert result.ground is not None
    pose = {name: float(value) for name, value in result.pose.known().items()}
    return file_id, orjson.dumps(pose).decode(), result.ground.astype("<f8").tobytes()


def as_served(rows: Iterable[tuple[StoredResult, dict[int, int]]]) -> Iterator[bytes]:
    """A JSON list. Each row also has the object id of each detection, by its index."""
    opening = b"["
    for stored, object_ids in rows:
        content: Json = {"file": stored.name} | to_json(_as_aligned(stored))
        for index, detection in enumerate(content["detections"]):
            detection["object_id"] = object_ids.get(index)
        yield opening + orjson.dumps(content)
        opening = b","
    yield b"[]" if opening == b"[" else b"]"


def _as_aligned(stored: StoredResult) -> FrameResult:
    result = as_detected(stored)
    if stored.aligned_pose is None:
        return result
    ground = np.frombuffer(stored.aligned_ground or b"", "<f8").reshape(-1, 4)
    pose = Pose(**orjson.loads(stored.aligned_pose))
    return replace(result, ground=ground, pose=pose, no_position_reason=None)
