"""The real tritonclient, and KServe's plain JSON, against a running service."""

import base64
import json

import grpc
import numpy as np
import pytest
import tritonclient.grpc
import tritonclient.http
from benchmarks.open_inference import infer
from benchmarks.processes import WITHOUT_VERIFIER
from google.protobuf.json_format import MessageToDict
from hypothesis import given
from hypothesis import strategies as st
from tritonclient.grpc import service_pb2, service_pb2_grpc
from tritonclient.utils import InferenceServerException

from skyspot.gateway.rest.tensors import JSON_LENGTH_HEADER, parse_request
from skyspot.gateway.v2 import inference_pb2
from skyspot_model.errors import InputError

INFER = "/v2/models/skyspot-n/infer"
IMAGE = {"name": "image", "datatype": "BYTES", "shape": [1]}
QUICK = {"size": 480}
OLD_VERSION = WITHOUT_VERIFIER.partition(":")[2]


@pytest.fixture(params=["http", "grpc"])
def triton(request, service):
    module = getattr(tritonclient, request.param)
    address = service.grpc_address if request.param == "grpc" else f"127.0.0.1:{service.port}"
    with module.InferenceServerClient(address) as client:
        yield module, client


@pytest.fixture(scope="module")
def expected(http, street):
    return http.post("/v1/detect", content=street, params=QUICK).json()


def columns(result):
    rows = result["detections"]
    return {
        "boxes": np.float32([list(row["box"].values()) for row in rows]),
        "scores": np.float32([row["score"] for row in rows]),
        "class_ids": np.int64([row["class_id"] for row in rows]),
        "labels": np.array([row["label"].encode() for row in rows], object),
    }


def as_json(message):
    is_json = isinstance(message, dict)
    return message if is_json else MessageToDict(message, preserving_proto_field_name=True)


def test_tritonclient_with_its_defaults_gets_the_boxes_of_v1(triton, http, street):
    by_v1, result = http.post("/v1/detect", content=street).json(), infer(*triton, street)
    assert len(by_v1["detections"]) > 10
    for name, column in columns(by_v1).items():
        np.testing.assert_array_equal(result.as_numpy(name), column, strict=True)


def test_parameters_outputs_a_version_and_an_id_are_honoured(triton, http, street):
    options = QUICK | {"classes": "car,van", "min_score": 0.2, "max_detections": 3, "tta": False}
    model = {"model": WITHOUT_VERIFIER}
    by_v1 = http.post("/v1/detect", content=street, params=options | model).json()
    outputs = [triton[0].InferRequestedOutput(name) for name in ("labels", "boxes")]
    asked = {"outputs": outputs, "model_version": OLD_VERSION, "request_id": "a", "priority": 1}
    result = infer(*triton, street, parameters=options, **asked)
    assert result.as_numpy("scores") is None and len(by_v1["detections"]) == 3
    for name in "labels", "boxes":
        np.testing.assert_array_equal(result.as_numpy(name), columns(by_v1)[name])
    answer = as_json(result.get_response())
    assert (answer["id"], answer["model_version"]) == ("a", OLD_VERSION)
    assert answer["parameters"]["truncated"] in (True, {"bool_param": True})


def test_nothing_found_is_empty_tensors(triton, street):
    result = infer(*triton, street, parameters={"size": 32, "min_score": 1.0})
    assert [result.as_numpy(name).shape for name in ("boxes", "labels")] == [(0, 4), (0,)]


def test_health_and_metadata(triton, expected):
    _, client = triton
    assert client.is_server_live() and client.is_server_ready()
    assert client.is_model_ready("skyspot-n") and client.is_model_ready("skyspot-n", OLD_VERSION)
    assert not client.is_model_ready("absent") and not client.is_model_ready("skyspot-n", "1")
    assert "binary_tensor_data" in as_json(client.get_server_metadata())["extensions"]
    model = as_json(client.get_model_metadata("skyspot-n"))
    assert model["versions"][0] == expected["model"]["version"] and OLD_VERSION in model["versions"]
    assert [tensor["name"] for tensor in model["inputs"] + model["outputs"]] == [
        "image",
        *columns(expected),
    ]


@pytest.mark.parametrize(
    ("asked", "statuses", "cause"),
    [
        ({"model": "absent"}, "404 NOT_FOUND", "absent"),
        ({"model_version": "1"}, "404 NOT_FOUND", "skyspot-n:1"),
        ({"photo": b"text"}, "415 INVALID_ARGUMENT", "not an image"),
        ({"photo": b""}, "400 INVALID_ARGUMENT", "empty"),
        ({"parameters": {"conf": 0.5}}, "400 INVALID_ARGUMENT", "Choose from: min_score"),
        ({"parameters": {"min_score": "high"}}, "400 INVALID_ARGUMENT", "min_score: "),
        ({"parameters": {"classes": "whale"}}, "400 INVALID_ARGUMENT", "no class 'whale'"),
        ({"sequence_id": 1}, "400 INVALID_ARGUMENT", "sequence_"),
    ],
)
def test_tritonclient_is_told_the_cause(triton, street, asked, statuses, cause):
    with pytest.raises(InferenceServerException, match=cause) as refusal:
        infer(*triton, **{"photo": street} | asked)
    assert refusal.value.status().removeprefix("StatusCode.") in statuses.split()


def test_pixels_and_unknown_outputs_are_refused_with_the_remedy(triton, street):
    module, client = triton
    pixels = module.InferInput("images", [1, 3, 8, 8], "FP32")
    pixels.set_data_from_numpy(np.zeros((1, 3, 8, 8), np.float32))
    with pytest.raises(InferenceServerException, match=r"FP32\[1, 3, 8, 8\]. Send one input"):
        client.infer("skyspot-n", [pixels])
    with pytest.raises(InferenceServerException, match="Choose from: boxes"):
        infer(*triton, street, outputs=[module.InferRequestedOutput("output0")])
    with pytest.raises(InferenceServerException, match="no classification"):
        infer(*triton, street, outputs=[module.InferRequestedOutput("scores", class_count=2)])


def test_plain_json_gets_the_boxes_of_v1(http, street, expected):
    image = IMAGE | {"data": [base64.encodebytes(street).decode()]}
    answer = http.post(INFER, json={"inputs": [image], "parameters": QUICK}).json()
    boxes, *_, labels = answer["outputs"]
    rows = expected["detections"]
    assert rows and boxes["shape"] == [len(rows), 4]
    assert boxes["data"] == [edge for row in rows for edge in row["box"].values()]
    assert labels["data"] == [row["label"] for row in rows]


def test_typed_contents_get_the_boxes_of_v1(service, street, expected):
    request = service_pb2.ModelInferRequest(
        model_name="skyspot-n",
        inputs=[IMAGE | {"contents": {"bytes_contents": [street]}}],
        parameters={"size": {"int64_param": QUICK["size"]}},
    )
    with grpc.insecure_channel(service.grpc_address) as channel:
        answer = service_pb2_grpc.GRPCInferenceServiceStub(channel).ModelInfer(request)
    assert answer.raw_output_contents[0] == columns(expected)["boxes"].tobytes()


def test_unknown_routes_have_the_protocols_errors(http):
    assert "Not Found" in http.get("/v2/models/skyspot-n/config").json()["error"]


def binary_request(raw, **tensor):
    head = json.dumps({"inputs": [IMAGE | {"parameters": {"binary_data_size": len(raw)}} | tensor]})
    return head.encode() + raw, {JSON_LENGTH_HEADER: str(len(head))}


def json_request(**tensor):
    return json.dumps({"inputs": [IMAGE | tensor]}).encode(), {}


@given(st.binary(min_size=1))
def test_every_form_of_body_gives_the_file_back(file):
    text = base64.b64encode(file).decode()
    for request in (
        binary_request(len(file).to_bytes(4, "little") + file),
        json_request(data=[text]),
        json_request(data=[[text]], shape=[1, 1]),
        (file, {JSON_LENGTH_HEADER: "0"}),
    ):
        assert parse_request(*request)[1] == file


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ((b"", {}), "The body: Invalid JSON"),
        ((b'{"inputs": []}', {}), "0 inputs"),
        ((b"{}", {JSON_LENGTH_HEADER: "3"}), "length of the body's JSON"),
        ((b"{}", {JSON_LENGTH_HEADER: "-1"}), "length of the body's JSON"),
        ((b"{}", {"content-encoding": "gzip"}), "compressed"),
        (json_request(data=["not base64!"]), "in base64"),
        (json_request(data=["é"]), "in base64"),
        (json_request(data=["YQ==", "YQ=="], shape=[2]), r"BYTES\[2\]"),
        (json_request(data=[0] * 2000), "over 1000 values"),
        (json_request(parameters={"shared_memory_region": "a"}), "shared memory"),
        (binary_request(b"\xff\xd8\xff\xe0file"), "Send the file's length"),
        (binary_request(b"\1\0\0\0a", parameters={"binary_data_size": 4}), "5 bytes follow"),
    ],
)
def test_a_malformed_body_is_refused_with_its_cause(sent, cause):
    with pytest.raises(InputError, match=cause):
        parse_request(*sent)


def test_every_field_has_the_number_and_type_of_tritonclients():
    def check(ours, theirs):
        for field in ours.fields:
            twin = theirs.fields_by_name[field.name]
            assert (field.number, field.type) == (twin.number, twin.type), field.full_name
            assert field.is_repeated == twin.is_repeated, field.full_name
            if field.message_type:
                check(field.message_type, twin.message_type)

    for name, message in inference_pb2.DESCRIPTOR.message_types_by_name.items():
        check(message, service_pb2.DESCRIPTOR.message_types_by_name[name])
