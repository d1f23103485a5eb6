"""ONNX exports, from the upload to their answers. Each check of a graph starts a process."""

import asyncio
import io
import zipfile

import numpy as np
import onnx
import pytest
from tests.onnx_exports import HEIGHT, WIDTH, export, picture
from tests.service.zips import zipped

from skyspot.client import ClientError
from skyspot.gateway import model_uploads
from skyspot.gateway.model_uploads import ImportParameters, ModelUploads
from skyspot.store.models import ModelStore
from skyspot_model import ModelError

RED, BLUE = [20, 30, 50, 70], [100, 10, 170, 60]
POSE = {"lat": 1, "lon": 2, "height_above_ground_m": 9, "yaw_deg": 0, "pitch_deg": -90}


def refusal(call, *arguments, **options):
    with pytest.raises(ClientError) as raised:
        call(*arguments, **options)
    return f"{raised.value.status} {raised.value}"


def test_an_export_is_served_and_its_folder_is_checked_again(service):
    with service.client() as admin:

        def upload(content, **options):
            return admin.upload("/v1/admin/models", [content], **options).json()

        added = upload(export("rt-detr").SerializeToString(), name="theirs", classes="person,car")
        path = f"/v1/admin/models/theirs/{added['version']}"
        try:
            photo = picture((WIDTH, HEIGHT), RED, BLUE)
            result = admin.detect(photo, model="theirs", hfov_deg=70, **POSE)
            found = [(each.label, each.group) for each in result.detections]
            assert found == [("person", "person"), ("car", "vehicle")]
            np.testing.assert_allclose(result.to_supervision().xyxy, [RED, BLUE], atol=0.1)
            assert result.detections[0].position.lat == pytest.approx(1, abs=1e-3)
            objections = admin.request("GET", f"{path}/check").json()["objections"]
            assert [each["kind"] for each in objections] == ["loses-classes"]
            with zipfile.ZipFile(io.BytesIO(admin.request("GET", path).content)) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
        finally:
            admin.request("DELETE", path)

        assert files.keys() == {"card.json", "model.onnx"}
        assert "422 Options are for" in refusal(upload, zipped(files), size="640")
        broken = zipped(files | {"int8.xml": files["model.onnx"], "int8.bin": b"0"})
        assert "422 OpenVINO cannot read int8.xml" in refusal(upload, broken)
        assert "422 The zip must hold" in refusal(upload, zipped({"best/data.pkl": b"0"}))
        assert "theirs" not in [model.name for model in admin.models()]


def with_sum_of_product(side):
    """A few more bytes, which multiply two matrices of that side for every image."""
    graph = export("end-to-end")
    graph.graph.node[-1].output[0] = "table"
    graph.graph.initializer.append(onnx.numpy_helper.from_array(np.int64([side, side]), "sides"))
    graph.graph.node.extend(
        onnx.parser.parse_node(line)
        for line in (
            "seed = ReduceMax<keepdims=0>(pixels)",
            "matrix = Expand(seed, sides)",
            "product = MatMul(matrix, matrix)",
            "least = ReduceMin<keepdims=0>(product)",
            "output0 = Min(table, least)",
        )
    )
    return graph.SerializeToString()


@pytest.mark.parametrize(
    ("side", "timeout_s", "message"),
    [(40_000, 300, r"needs more than 3\.0 GB"), (12_000, 1, "took over 1 s")],
)
def test_a_greedy_graph_costs_only_its_check(tmp_path, monkeypatch, side, timeout_s, message):
    monkeypatch.setattr(model_uploads, "_CHECK_TIMEOUT_S", timeout_s)

    async def chunks():
        yield zipped({"export/best.onnx": with_sum_of_product(side)})

    with pytest.raises(ModelError, match=message):
        asyncio.run(ModelUploads(ModelStore(tmp_path, None)).add(chunks(), ImportParameters()))
    assert list((tmp_path / "models").iterdir()) == []
