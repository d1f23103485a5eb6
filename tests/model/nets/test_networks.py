import pytest
import torch
from torch import nn

from skyspot_model.errors import ModelError
from skyspot_model.nets.catalog import build_network
from skyspot_model.nets.layers import fused
from skyspot_model.nets.msc_yolo import ContextBlock, cspdc
from skyspot_model.nets.refiner import Refiner, RefinerPredictor
from skyspot_model.nets.sodcnn import adaptive_kernel
from skyspot_model.nets.transfer import borrow_backbone, inherit
from skyspot_model.nets.yolov7_blocks import down

NARROW = [
    ("skyspot-n", {}),
    ("yolov7", {"width": 0.125}),
    ("sodcnn", {"width": 0.125}),
    ("msc-yolo", {"width": 0.125}),
]


def parameter_count(module):
    return sum(parameter.numel() for parameter in module.parameters())


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("yolov7", {}, 37_245_102),
        ("sodcnn-t", {}, 32_049_236),
        ("sodcnn-ta", {}, 32_060_816),
        ("sodcnn-tae", {}, 32_060_816),
        ("sodcnn-tae", {"anchors": 7}, 32_060_816 + 3 * 11_580),
        ("sodcnn", {}, 32_102_764),
        ("sodcnn", {"ecf": 9}, 32_102_764 + 2 * 2 * 4),
        ("msc-yolo-p2", {}, 37_799_944),
        ("msc-yolo-cspdc", {}, 39_605_256),
        ("msc-yolo", {}, 40_523_984),
    ],
)
def test_parameter_counts_are_the_papers(name, options, expected):
    with torch.device("meta"):
        counted_but_unused = parameter_count(down(256)) if name.startswith("sodcnn") else 0
        assert parameter_count(build_network(name, 10, options)) + counted_but_unused == expected


def test_yolov7_has_the_published_counts_on_coco():
    network = build_network("yolov7", 80, {})
    assert parameter_count(network) == 37_622_682
    assert parameter_count(fused(network)) == 36_905_341


@pytest.mark.parametrize(("name", "options"), NARROW)
def test_fusing_changes_no_output(name, options):
    torch.manual_seed(0)
    network = build_network(name, 3, options)
    pixels = torch.randint(0, 256, (4, 64, 96, 3), dtype=torch.uint8)
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.momentum = 1
            nn.init.normal_(module.bias, std=0.3)
    network(pixels)  # gives every norm real statistics
    quicker = fused(network)

    assert not any(isinstance(module, nn.BatchNorm2d) for module in quicker.modules())
    for plain, quick in zip(network.eval()(pixels), quicker(pixels), strict=True):
        torch.testing.assert_close(quick, plain, atol=2e-3, rtol=1e-3)


@pytest.mark.parametrize(("channels", "kernel"), [(32, 3), (64, 3), (128, 5), (256, 5), (2048, 7)])
def test_ecf_kernel_rule(channels, kernel):
    assert adaptive_kernel(channels) == kernel


def test_cspdc_is_space_to_depth_then_a_pointwise_convolution():
    conv, x = cspdc(3, 5)[1].conv, torch.randn(1, 5, 6, 8)
    as_in_paper = nn.functional.conv2d(nn.PixelUnshuffle(2)(x), conv.weight.reshape(5, 20, 1, 1))
    torch.testing.assert_close(conv(x), as_in_paper)


def test_context_block_starts_as_the_identity_and_pools_its_values():
    block, x = ContextBlock(8), torch.randn(2, 8, 4, 6)
    torch.testing.assert_close(block(x), x)

    nn.init.normal_(block.back.weight)
    weights = block.key(x).flatten(2).softmax(2)
    context = (block.value(x).flatten(2) * weights).sum(2)[..., None, None]
    torch.testing.assert_close(block(x), x + block.gate(x).sigmoid() * block.back(context))


@pytest.mark.parametrize(("name", "options"), [NARROW[0], NARROW[2]])
def test_classes_of_the_same_name_keep_their_weights(name, options):
    base, network = (build_network(name, count, options).eval() for count in (3, 2))
    inherit(network, ["boat", "car"], base, ["car", "van", "bus"])

    pixels = torch.randint(0, 256, (1, 64, 64, 3), dtype=torch.uint8)
    (old_boxes, old_scores), (boxes, scores) = (n.head.decode(n(pixels)) for n in (base, network))
    torch.testing.assert_close(boxes, old_boxes)
    torch.testing.assert_close(scores[..., 1], old_scores[..., 0])
    assert not any(torch.equal(scores[..., 0], old_scores[..., c]) for c in range(3))


def test_a_refiner_keeps_its_classes_too():
    base, network = (build_network("skyspot-n", count, {}) for count in (3, 2))
    base.refiner, network.refiner = Refiner(3), Refiner(2)
    inherit(network, ["boat", "car"], base, ["car", "van", "bus"])
    inputs = RefinerPredictor.example(3)
    old, new = (RefinerPredictor(n.refiner)(*inputs) for n in (base, network))
    torch.testing.assert_close(new[0], old[0])
    torch.testing.assert_close(new[1][:, 1], old[1][:, 0])


def test_msc_yolo_starts_with_nearly_the_features_of_a_borrowed_backbone():
    torch.manual_seed(0)
    donor, network = (build_network(name, 3, {}) for name in ("sodcnn-n", "msc-yolo-n"))
    images = torch.rand(4, 3, 64, 64)

    def likeness():
        stems = [n.body.backbone.stem(images).flatten() for n in (donor, network)]
        return torch.corrcoef(torch.stack(stems))[0, 1]

    before = likeness()
    borrow_backbone(network, donor)
    assert likeness() > max(0.8, before + 0.3)
    with pytest.raises(ModelError, match="same width"):
        borrow_backbone(build_network("skyspot-n", 3, {}), donor)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [("yolov9", {}, "Choose from"), ("sodcnn", {"width": 0.3}, "0.125"), ("sodcnn", {"x": 1}, "x")],
)
def test_a_wrong_name_or_option_is_explained(name, options, cause):
    with pytest.raises(ModelError, match=cause):
        build_network(name, 10, options)
