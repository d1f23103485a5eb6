"""A query and a result as the messages of skyspot.v1."""

from skyspot.pipeline.query import Query
from skyspot.pipeline.result import FrameError, FrameResult, Outcome, Progress
from skyspot.v1 import detection_pb2 as pb
from skyspot_model import DEFAULT_MAX_DETECTIONS, DetectOptions, Pose


def query_of(options: pb.DetectOptions, pose: pb.Pose | None = None) -> Query:
    has_limit = options.HasField("max_detections")
    return Query(
        model=options.model or None,
        options=DetectOptions(
            min_score=options.min_score if options.HasField("min_score") else None,
            classes=tuple(options.classes),
            max_detections=options.max_detections if has_limit else DEFAULT_MAX_DETECTIONS,
            size=options.size if options.HasField("size") else None,
            tta=options.tta,
        ),
        pose=Pose() if pose is None else pose_of(pose),
    )


def options_message(query: Query) -> pb.DetectOptions:
    return pb.DetectOptions(
        model=query.model,
        min_score=query.options.min_score,
        classes=dict.fromkeys(query.options.classes),  # repeats would let a task grow at will
        max_detections=query.options.max_detections,
        size=query.options.size,
        tta=query.options.tta,
    )


def pose_of(message: pb.Pose) -> Pose:
    return Pose(**{field.name: value for field, value in message.ListFields()})


def pose_message(pose: Pose) -> pb.Pose:
    return pb.Pose(**pose.known())


def fill_result(message: pb.Result, result: FrameResult) -> None:
    """In place, because a finished message would be copied into the one that holds it."""
    message.MergeFrom(
        pb.Result(
            model=pb.ModelVersion(name=result.model.name, version=result.model.version),
            image=pb.ImageSize(width=result.size_wh[0], height=result.size_wh[1]),
            truncated=result.truncated,
            spectrum=result.spectrum,
            pose=pose_message(result.pose),
            no_position_reason=result.no_position_reason,
            warnings=result.warnings,
            timing_ms={stage: round(ms, 2) for stage, ms in result.timing_ms.items()},
        )
    )
    add, rows = message.detections.add, zip(*result.columns, strict=True)
    for label, group, class_id, score, xyxy, ground, track_id in rows:
        detection = add(label=label, group=group, class_id=class_id, score=score, track_id=track_id)
        box = detection.box
        box.x1, box.y1, box.x2, box.y2 = xyxy
        if ground:
            position = detection.position
            position.lat, position.lon, position.error_m, length_m = ground
            if length_m is not None:
                detection.length_m = length_m


def fill_frame(message: pb.FrameResult, outcome: Outcome) -> None:
    assert outcome.progress
    message.MergeFrom(_progress_message(outcome.progress))
    if isinstance(outcome, FrameError):
        message.error.MergeFrom(pb.Error(code=outcome.code, detail=outcome.detail))
    else:
        fill_result(message.result, outcome)


def _progress_message(progress: Progress) -> pb.FrameResult:
    lines, zones = (
        (progress.regions.lines, progress.regions.zones) if progress.regions else ({}, {})
    )
    return pb.FrameResult(
        stream_id=progress.stream_id,
        frame_id=progress.frame_id,
        capture_time_s=progress.capture_time_s,
        dropped=progress.dropped,
        counts=progress.counts,
        tracks=[track.model_dump(exclude={"path"}) for track in progress.tracks],
        crossings=[crossing.model_dump() for crossing in progress.crossings],
        lines={
            name: pb.LineState(
                points=_points(line.points),
                crossings={way: pb.Counts(by_class=n) for way, n in line.crossings.items()},
            )
            for name, line in lines.items()
        },
        zones={
            name: pb.ZoneState(
                points=_points(zone.points), occupancy=zone.occupancy, dwell_s=zone.dwell_s
            )
            for name, zone in zones.items()
        },
    )


def _points(points: list[tuple[float, float]] | None) -> list[pb.Point]:
    return [pb.Point(x=x, y=y) for x, y in points or ()]
