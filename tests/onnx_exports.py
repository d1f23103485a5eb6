"""Tiny ONNX detectors with the inputs and outputs of real exports.

Each finds the box about all red pixels, and that about all blue ones. A score is the paint's own
brightness, so it is right only if the pixels were normalised as that export expects.
"""

import cv2
import numpy as np
import onnx
import onnx.parser

WIDTH, HEIGHT = 192, 128
SCORES = {"red": 230 / 255, "blue": 204 / 255}
ULTRALYTICS = {
    "task": "detect",
    "names": "{0: 'person', 1: 'car'}",
    "imgsz": f"[{HEIGHT}, {WIDTH}]",
    "license": "AGPL-3.0",
}
_IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_PLAIN = (0, 0, 0), (1, 1, 1)

_BODY = """
scaled = Mul(pixels, std)
rgb = Add(scaled, mean)
redness = Conv(rgb, colours, offsets)
mask = Clip(redness, zero, one)
paint = Gather<axis=1>(rgb, red_and_blue)
lit = Mul(mask, paint)
score = ReduceMax<axes=[2, 3], keepdims=0>(lit)
masks = Unsqueeze(mask, second)
reaches = Mul(masks, ramps)
reach = ReduceMax<axes=[3, 4], keepdims=0>(reaches)
signed = Mul(reach, signs)
xyxy = Add(signed, corner)
cxcywh = MatMul(xyxy, to_centres)
relative = Div(cxcywh, whwh)
column = Unsqueeze(score, second)
probs = Mul(column, identity)
none = Mul(column, zero)
label = Add(none, ids)
floored = Max(probs, tiny)
"""

_SIGMOID = """
rest = Sub(one, floored)
odds = Div(floored, rest)
sigmoid_logits = Log(odds)
"""
_TAILS = {
    # Every object has a second, weaker box, as real anchors give.
    "yolo": """
        weaker = Mul(probs, half)
        moved = Add(cxcywh, one)
        first = Concat<axis=2>(cxcywh, probs)
        again = Concat<axis=2>(moved, weaker)
        table = Concat<axis=1>(first, again)
        output0 = Transpose<perm=[0, 2, 1]>(table)""",
    "end-to-end": "output0 = Concat<axis=2>(xyxy, column, label)",
    # Deformable attention is what tells it from a YOLO.
    "ultralytics detr": """
        grid = Constant<value=float[1, 1, 1, 2] {0, 0}>()
        sampled = GridSample(mask, grid)
        sample = ReduceMax<keepdims=0>(sampled)
        unmoved = Mul(sample, zero)
        boxes = Add(relative, unmoved)
        output0 = Concat<axis=2>(boxes, floored)""",
    "detr": """
        nothing = Sub(one, column)
        slots = Concat<axis=2>(none, probs, nothing)
        positive = Max(slots, tiny)
        logs = Log(positive)
        logits = Add(logs, one)
        pred_boxes = Identity(relative)""",
    "focal detr": _SIGMOID + "logits = Identity(sigmoid_logits) pred_boxes = Identity(relative)",
    "rf-detr": _SIGMOID
    + """
        background = Add(none, one)
        labels = Concat<axis=2>(sigmoid_logits, background)
        dets = Identity(relative)""",
    "rt-detr": """
        sizes = Cast<to=1>(orig_target_sizes)
        twice = Concat<axis=1>(sizes, sizes)
        shares = Div(xyxy, whwh)
        boxes = Mul(shares, twice)
        scores = Identity(score)
        flat = Squeeze(label, second)
        labels = Cast<to=7>(flat)""",
}
_PORTS = {
    "yolo": ("images", "", "float output0", _PLAIN),
    "end-to-end": ("images", "", "float output0", _PLAIN),
    "ultralytics detr": ("images", "", "float output0", _PLAIN),
    "detr": (
        "pixel_values",
        ", int64[N, 64, 64] pixel_mask",
        "float logits, float pred_boxes",
        _IMAGENET,
    ),
    "focal detr": ("pixel_values", "", "float logits, float pred_boxes", _PLAIN),
    "rf-detr": ("input", "", "float dets, float labels", _IMAGENET),
    "rt-detr": (
        "images",
        ", int64[N, 2] orig_target_sizes",
        "int64 labels, float boxes, float scores",
        _PLAIN,
    ),
}
KINDS = list(_PORTS)


def export(kind, shape=(1, 3, HEIGHT, WIDTH), dtype="float", metadata=None):
    """A side of `shape` may be a name, which leaves it free."""
    image, others, outputs, (mean, std) = _PORTS[kind]
    model = onnx.parser.parse_model(f"""
        <ir_version: 8, opset_import: ["" : 17]>
        detector ({dtype}[{", ".join(map(str, shape))}] {image}{others}) => ({outputs}) {{
            pixels = Cast<to=1>({image})
            {_BODY}
            {_TAILS[kind]}
        }}""")
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    floats = {
        "mean": np.reshape(mean, (3, 1, 1)),
        "std": np.reshape(std, (3, 1, 1)),
        "colours": np.reshape([[4, -4, 0], [0, -4, 4]], (2, 3, 1, 1)) * 10,
        "offsets": [-15, -15],
        "ramps": [WIDTH - x, HEIGHT - y, x + 1, y + 1],
        "signs": [-1, -1, 1, 1],
        "corner": [WIDTH, HEIGHT, 0, 0],
        "to_centres": [[0.5, 0, -1, 0], [0, 0.5, 0, -1], [0.5, 0, 1, 0], [0, 0.5, 0, 1]],
        "whwh": [WIDTH, HEIGHT] * 2,
        "identity": np.eye(2),
        "ids": [[0], [1]],
    } | {"zero": 0, "tiny": 1e-6, "half": 0.5, "one": 1}
    constants = {name: np.float32(value) for name, value in floats.items()}
    constants |= {"red_and_blue": np.int64([0, 2]), "second": np.int64([2])}
    used = {name for node in model.graph.node for name in node.input}
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(np.asarray(constants[name]), name)
        for name in sorted(used & constants.keys())
    )
    if metadata is None:
        metadata = ULTRALYTICS if outputs == "float output0" else {}
    onnx.helper.set_model_props(model, metadata)
    return model


def picture(size_wh, red, blue):
    """A PNG with two painted boxes, each given as x1, y1, x2, y2."""
    bgr = np.full((size_wh[1], size_wh[0], 3), 100, np.uint8)
    for (x1, y1, x2, y2), colour in (red, (30, 30, 230)), (blue, (204, 30, 30)):
        bgr[y1:y2, x1:x2] = colour
    return cv2.imencode(".png", bgr)[1].tobytes()
