"""A frame on its way to a worker, and its result on the way back."""

from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from skyspot.broker.v1.envelope_pb2 import Reply, Task
from skyspot.errors import from_code
from skyspot.pipeline.frame import Frame, RawPixels
from skyspot.pipeline.protobuf_form import options_message, pose_message, pose_of, query_of
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.result import FrameResult, ModelNames
from skyspot.system.requests import current_request_id
from skyspot.v1.detection_pb2 import Image, ImageSize
from skyspot_model import KEYPOINT, Cues, Detections, ModelCard, Spectrum


class Work(NamedTuple):
    frame: Frame
    query: Query
    picture: PictureRequest | None = None


def pack_task(frame: Frame, query: Query, picture: PictureRequest | None) -> Task:
    """Without the image's bytes, which travel beside it."""
    layout = None
    if isinstance(frame.image, RawPixels):
        layout = Image(raw=vars(frame.image) | {"data": b""})
    return Task(
        request_id=current_request_id(),
        image=layout,
        upright_size=ImageSize(width=frame.size_wh[0], height=frame.size_wh[1]),
        orientation=frame.orientation,
        is_reduced=frame.is_reduced,
        options=options_message(query),
        pose=pose_message(query.pose),
        picture_side_px=picture.max_side_px if picture else 0,
        picture_has_captions=picture is not None and picture.has_captions,
        for_tracking=query.for_tracking,
    )


def unpack_task(task: Task, content: bytes) -> Work:
    frame = Frame(
        image=RawPixels.of(task.image.raw, content) if task.image.HasField("raw") else content,
        size_wh=(task.upright_size.width, task.upright_size.height),
        orientation=task.orientation,
        is_reduced=task.is_reduced,
    )
    picture = PictureRequest(
        max_side_px=task.picture_side_px, has_captions=task.picture_has_captions
    )
    query = replace(query_of(task.options, task.pose), for_tracking=task.for_tracking)
    return Work(frame, query, picture if picture.max_side_px else None)


def pack_reply(result: FrameResult) -> Reply:
    return Reply(
        xyxy=result.detections.xyxy.tobytes(),
        score=result.detections.score.tobytes(),
        class_id=result.detections.class_id.tobytes(),
        ground=b"" if result.ground is None else result.ground.tobytes(),
        truncated=result.truncated,
        spectrum=result.spectrum,
        pose=pose_message(result.pose),
        no_position_reason=result.no_position_reason,
        warnings=result.warnings,
        timing_ms=result.timing_ms,
        picture=result.picture,
        keypoints=result.cues.keypoints.tobytes() if result.cues else None,
        colours=result.cues.colours.tobytes() if result.cues else None,
    )


def unpack_reply(reply: Reply, card: ModelCard, size_wh: tuple[int, int]) -> FrameResult:
    """Raises the worker's error, if it had one."""
    if reply.HasField("error"):
        raise from_code(reply.error.code, reply.error.detail)
    return FrameResult(
        model=ModelNames.of(card),
        size_wh=size_wh,
        detections=Detections(
            np.frombuffer(reply.xyxy, np.float32).reshape(-1, 4),
            np.frombuffer(reply.score, np.float32),
            np.frombuffer(reply.class_id, np.int64),
        ),
        ground=np.frombuffer(reply.ground, np.float64).reshape(-1, 4) if reply.ground else None,
        truncated=reply.truncated,
        spectrum=cast(Spectrum, reply.spectrum or "visible"),
        pose=pose_of(reply.pose),
        no_position_reason=reply.no_position_reason or None,
        warnings=tuple(reply.warnings),
        timing_ms=dict(reply.timing_ms),
        picture=reply.picture,
        cues=_cues_of(reply) if reply.HasField("keypoints") else None,
    )


def _cues_of(reply: Reply) -> Cues:
    return Cues(
        keypoints=np.frombuffer(reply.keypoints, KEYPOINT),
        colours=np.frombuffer(reply.colours, np.uint8).reshape(-1, 3),
    )
