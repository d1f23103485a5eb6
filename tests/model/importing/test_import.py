import json
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import onnx
import pytest
from tests.onnx_exports import HEIGHT, KINDS, SCORES, ULTRALYTICS, WIDTH, export, picture

from skyspot_model.artifacts.folder import Model
from skyspot_model.errors import InputError, ModelError
from skyspot_model.importing import calibration
from skyspot_model.importing.class_names import slot_names
from skyspot_model.importing.options import ImportOptions
from skyspot_model.importing.run import check_imported, import_onnx
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.runtimes.onnx_runtime import OnnxRuntime

RED, BLUE = [20, 30, 50, 60], [100, 10, 170, 60]
PHOTO = picture((WIDTH, HEIGHT), RED, BLUE)
NEEDED = {
    "detr": {"classes": "N/A,person,car"},
    "focal detr": {"classes": "person,car", "normalisation": "0-1"},
    "rf-detr": {"classes": "person\ncar\nN/A\n"},
    "rt-detr": {"classes": "person, car"},
}
FREE = ("N", "C", "H", "W")
CPU = ("CPUExecutionProvider", {})


@pytest.fixture
def imported(tmp_path):
    def run(graph, images=(), **options):
        (tmp_path / "model.onnx").write_bytes(graph.SerializeToString())
        import_onnx(
            tmp_path / "model.onnx", tmp_path / "out", "out", ImportOptions(**options), images
        )
        return Model.open(tmp_path / "out")

    return run


def detected(model, photo=PHOTO, runtime=None, **options):
    detector = Detector(model.card, runtime) if runtime else Detector.open(model, device="cpu")
    with closing(detector):
        return detector.detect(photo, DetectOptions(**options)).detections


def assert_finds(found, boxes=(RED, BLUE), within_px=0.01, within_score=1e-3):
    assert found.class_id.tolist() == [0, 1]
    np.testing.assert_allclose(found.xyxy, boxes, atol=within_px)
    np.testing.assert_allclose(found.score, list(SCORES.values()), atol=within_score)


@pytest.mark.parametrize("kind", KINDS)
def test_every_family_gives_its_boxes_and_scores_on_both_runtimes(imported, kind):
    model = imported(export(kind), **NEEDED.get(kind, {}))
    assert model.card.classes == ("person", "car")
    assert model.card.groups == {"person": ("person",), "vehicle": ("car",)}
    assert_finds(detected(model))
    assert_finds(detected(model, runtime=OnnxRuntime(model, [CPU])))
    [view] = plan_views((WIDTH, 64), model.card, DetectOptions())
    assert view.size_wh == (WIDTH, HEIGHT if "detr" in kind else 64), "DETR must see no padding"
    assert_finds(detected(model, picture((WIDTH, 64), RED, BLUE)), within_px=0.5)
    assert detected(model, classes=("vehicle",)).class_id.tolist() == [1]
    assert detected(model, min_score=0.85).class_id.tolist() == [0]


@pytest.mark.parametrize(
    "changes",
    [{"shape": FREE}, {"shape": (3, 3, HEIGHT, WIDTH)}, {"dtype": "float16"}],
    ids=["free sides", "a fixed batch", "half precision"],
)
def test_other_inputs(imported, changes):
    model = imported(export("yolo", **changes))
    photo = picture((2 * WIDTH, 200), np.multiply(RED, 2), np.multiply(BLUE, 2))
    for runtime in (None, OnnxRuntime(model, [CPU])):
        found = detected(model, photo, runtime)  # tiles cut both, which costs a little score
        assert_finds(found, np.multiply([RED, BLUE], 2), within_px=1, within_score=0.06)


def test_a_fixed_batch_does_not_multiply_the_images_in_memory(imported):
    model = imported(export("yolo", shape=(8, 3, HEIGHT, WIDTH)))
    runtime = OnnxRuntime(model, [CPU])
    with closing(Detector(model.card, runtime)) as detector:
        assert detector.images_at_once == detector.best_concurrency - 1 == runtime.concurrency / 8


def test_a_large_photo_is_tiled_and_an_object_on_many_tiles_has_one_box(imported):
    model, small, large = imported(export("yolo")), [163, 99, 175, 111], [390, 210, 690, 440]
    photo = picture((760, 500), small, large)
    assert_finds(detected(model, photo), [small, large], within_px=3, within_score=0.03)
    mirrored = detected(model, photo, tta=True)
    assert_finds(mirrored, [small, large], within_px=3, within_score=0.03)


def test_the_files_of_transformers_say_what_the_graph_does_not(imported, tmp_path):
    graph = export("focal detr", FREE)
    with pytest.raises(ModelError, match="option `size`"):
        imported(graph)
    with pytest.raises(ModelError, match="option `classes`: 2 names"):
        imported(graph, size="192x128")
    (tmp_path / "config.json").write_text('{"id2label": {"1": "boat", "0": "swimmer"}}')
    with pytest.raises(ModelError, match="option `normalisation`"):
        imported(graph, size="192x128")
    assert not (tmp_path / "out").exists()

    processor = {"do_normalize": False, "image_std": [0.2] * 3}
    processor["size"] = {"height": HEIGHT, "width": WIDTH}
    (tmp_path / "preprocessor_config.json").write_text(json.dumps(processor))
    model = imported(graph)
    assert model.card.classes == ("swimmer", "boat")
    assert_finds(detected(model))
    (model.folder / "card.json").unlink()  # which leaves someone's model.onnx
    with pytest.raises(ModelError, match="is not empty"):
        imported(graph)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("detr", {"classes": "N/A,person,car,nothing"}, "scores 3 classes, and 4 are named"),
        ("rf-detr", {"classes": "person,car"}, "scores 3 classes, and 2 are named"),
        ("rt-detr", {"classes": "person"}, "gives the label 1, and 1 are named"),
        ("yolo", {"classes": "car,car"}, "Two classes are named 'car'"),
        ("yolo", {"classes": "car,\x1b[2J"}, "not plain text"),
        ("yolo", {"size": "640"}, "takes only 192x128"),
        ("yolo", {"size": "large"}, "Give pixels"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(imported, kind, options, message):
    with pytest.raises(InputError, match=message):
        imported(export(kind), **options)


def test_coco_is_numbered_with_or_without_its_gaps():
    by_id, packed = slot_names("coco", None, 91), slot_names("coco", None, None)
    assert (by_id[3], by_id[90], packed[2], len(packed)) == ("car", "toothbrush", "car", 80)


def renamed(graph):
    graph.graph.node[-1].output[0] = graph.graph.output[0].name = "heat_map"
    return graph


@pytest.mark.parametrize(
    ("graph", "why"),
    [
        (renamed(export("yolo", metadata={})), "not the names.*'heat_map' float"),
        (export("yolo", metadata=ULTRALYTICS | {"task": "pose"}), "its task is 'pose'"),
        (export("yolo", (1, HEIGHT, WIDTH, 3)), "one batch of RGB images"),
        (export("yolo", dtype="uint8"), "in floating point"),
        (export("end-to-end", metadata={}), "classes|between 0 and 1"),
    ],
)
def test_an_unknown_graph_is_refused_with_its_ports_named(imported, graph, why):
    with pytest.raises(ModelError, match=why) as raised:
        imported(graph)
    assert raised.match(r"inputs are 'images' \w+\[1, .*its outputs '")


def test_a_graph_that_reaches_beyond_its_file_is_refused_wherever_it_does(imported, tmp_path):
    def in_branch(node):
        branch = onnx.helper.make_graph([node], "branch", [], [])
        graph = export("yolo")
        graph.graph.node.append(onnx.helper.make_node("If", [], [], then_branch=branch))
        return graph

    outside = onnx.numpy_helper.from_array(np.float32([1]), "outside")
    onnx.external_data_helper.set_external_data(outside, "weights.bin")
    at_top = export("yolo")
    at_top.graph.initializer.append(outside)
    for graph, message in [
        (at_top, "external data"),
        (in_branch(onnx.helper.make_node("Constant", [], ["a"], value=outside)), "external data"),
        (in_branch(onnx.helper.make_node("Relu", [], [], domain="mine")), "custom.*'mine.Relu'"),
        (in_branch(onnx.helper.make_node("EfficientNMS_TRT", [], [])), "custom operators"),
        (in_branch(onnx.helper.make_node("Loop", [], [])), "has a Loop"),
        (onnx.ModelProto(), "not ONNX"),
    ]:
        with pytest.raises(ModelError, match=message):
            imported(graph)

    model = imported(export("yolo"))
    check_imported(model)
    # OpenVINO would read this by its content, whatever its name.
    model.graph_files["first pass"].write_bytes(model.weights_file.read_bytes())
    (model.folder / "int8.bin").touch()
    with pytest.raises(ModelError, match=r"cannot read int8\.xml"):
        check_imported(model)
    model.weights_file.write_bytes(at_top.SerializeToString())
    with pytest.raises(ModelError, match="external data"):
        check_imported(model)


def test_a_card_that_does_not_fit_its_graph_is_refused(imported):
    model = imported(export("yolo"))
    for changes in ({"layout": "rows"}, {"outputs": ("other",)}, {"slot_count": 3}):
        card = replace(model.card, graph=replace(model.card.graph, **changes))
        with pytest.raises(ModelError, match="do not fit its card"):
            check_imported(replace(model, card=card))


@pytest.mark.parametrize("is_faithful", [True, False])
def test_int8_is_kept_only_if_it_agrees(imported, tmp_path, monkeypatch, is_faithful):
    if not is_faithful:  # calibrated on the wrong range
        real = calibration.quantised
        monkeypatch.setattr(
            calibration,
            "quantised",
            lambda graph, inputs, rest: real(graph, [{"images": inputs[0]["images"] / 9}], rest),
        )
    (photo := tmp_path / "photo.png").write_bytes(PHOTO)
    model = imported(export("yolo"), [photo] * 6)
    assert model.card.training["int8"]["agreement"] == (1 if is_faithful else 0)
    with closing(Detector.open(model, device="cpu")) as detector:
        assert detector.runtime.name == ("openvino-int8" if is_faithful else "openvino-float")
        assert_finds(detector.detect(PHOTO).detections, within_px=0.5, within_score=0.02)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_onnx_runtime_goes_down_its_list_but_never_to_the_cpu_unasked(imported):
    model, missing = imported(export("yolo")), ("TensorrtExecutionProvider", {"device_id": "9"})
    assert OnnxRuntime(model, [missing, CPU]).name == "onnxruntime-cpu"
    with pytest.raises(ModelError, match="ONNX Runtime cannot load"):
        OnnxRuntime(model, [missing])


def test_serving_imports_no_torch(imported):
    script = """
import sys
from skyspot_model import Detector
print(len(Detector.open(sys.argv[1]).detect(sys.stdin.buffer.read()).detections))
print(*{"torch", "onnx", "onnxruntime", "nncf"} & {*sys.modules})
"""
    command = [sys.executable, "-c", script, imported(export("yolo")).folder]
    assert subprocess.check_output(command, input=PHOTO).split() == [b"2"]
