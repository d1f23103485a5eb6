"""Every interface gives the same boxes for the same frames."""

import json

import av
import cv2
import grpc
import pytest
from google.protobuf.json_format import MessageToDict
from tests import street
from tests.service.streams.watching import all_results
from typer.testing import CliRunner

from skyspot.cli.main import app
from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub

POSE = street.POSE | {"hfov_deg": 65.0}


def bt709_clip(path, size_wh):
    """One frame, because tracking then leaves each detection its own class."""
    frame = av.VideoFrame.from_ndarray(street.pixels(0, size_wh), "rgb24")
    with av.open(path, "w") as container:
        track = container.add_stream("libx264", 10, {"preset": "ultrafast"})
        track.width, track.height, track.codec_context.colorspace = *size_wh, 1
        container.mux(track.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709")))
        container.mux(track.encode())
    with av.open(path) as container:
        return next(container.decode(video=0))


def seen(result):
    """Protobuf leaves out what is zero or unset."""
    return [
        {name: value for name, value in row.items() if value and name != "track_id"}
        | {"box": [row["box"].get(edge, 0) for edge in ("x1", "y1", "x2", "y2")]}
        for row in result["detections"]
    ]


@pytest.mark.parametrize(
    ("size_wh", "options", "pose"),
    [
        pytest.param((960, 540), {}, POSE, id="540p"),
        pytest.param((1920, 1080), {}, {}, id="1080p"),
        pytest.param((3840, 2160), {}, {}, id="4K"),
        pytest.param((1920, 1080), {"size": 800}, POSE, id="1080p-halved"),
    ],
)
def test_the_command_line_rest_grpc_and_a_stream_agree(service, tmp_path, size_wh, options, pose):
    decoded, asked = bt709_clip(tmp_path / "clip.mp4", size_wh), options | pose
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in asked.items()]
    printed = CliRunner().invoke(app, ["detect", str(tmp_path / "clip.mp4"), *flags]).stdout

    with service.client() as client:
        still = cv2.imencode(".bmp", decoded.to_ndarray(format="rgb24")[..., ::-1])[1].tobytes()
        by_rest = json.loads(client.detect_json(still, **asked))
        stream = client.add_stream(tmp_path / "clip.mp4", **asked)
        [by_stream] = all_results(client, stream.id)
        client.delete_stream(stream.id)

    raw = pb.RawPixels(
        data=decoded.to_ndarray().tobytes(),
        width=size_wh[0],
        height=size_wh[1],
        format=pb.PIXEL_FORMAT_I420,
        color_matrix=pb.COLOR_MATRIX_BT709,
    )
    with grpc.insecure_channel(service.grpc_address) as channel:
        request = pb.DetectRequest(image={"raw": raw}, options=options, pose=pose)
        result = DetectionServiceStub(channel).Detect(request).result
    by_grpc = MessageToDict(result, preserving_proto_field_name=True)

    expected = seen(json.loads(printed))
    assert len(expected) >= 10 and all(("length_m" in row) == bool(pose) for row in expected)
    assert seen(by_rest) == expected
    assert seen(by_grpc) == expected
    assert seen(by_stream) == expected


def test_the_command_line_and_a_stream_track_and_count_alike(service, tmp_path):
    clip = street.write_video(tmp_path / "clip.mp4", frames=5)
    printed = CliRunner().invoke(app, ["detect", str(clip)]).stdout
    with service.client() as client:
        stream = client.add_stream(clip)
        by_stream = all_results(client, stream.id)
        client.delete_stream(stream.id)

    def tracked(frame):
        return seen(frame), [row["track_id"] for row in frame["detections"]], frame["counts"]

    expected = [tracked(json.loads(line)) for line in printed.splitlines()]
    assert len(expected) == 5 and sum(expected[-1][2].values()) >= 10
    assert list(map(tracked, by_stream)) == expected
