import torch
from torch import nn

from skyspot_model.artifacts.openvino_export import int8_graph
from skyspot_model.nets.msc_yolo import ContextBlock
from skyspot_model.system.openvino_import import ov


def test_convolutions_that_share_their_input_with_attention_run_in_int8():
    torch.manual_seed(0)
    network = nn.Sequential(nn.Conv2d(8, 16, 1), nn.SiLU(), ContextBlock(16), nn.Conv2d(16, 8, 1))
    nn.init.normal_(network[2].back.weight)
    images = torch.randn(1, 8, 16, 16)
    graph = ov.convert_model(network.eval(), example_input=images, input=[[1, 8, -1, -1]])
    graph = int8_graph("first pass", graph, [images.numpy()])

    compiled = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    layers = [node.get_rt_info() for node in compiled.get_runtime_model().get_ops()]
    convolutions = [layer for layer in layers if layer["layerType"].astype(str) == "Convolution"]
    assert len(convolutions) >= 4
    assert {layer["runtimePrecision"].astype(str) for layer in convolutions} <= {"u8", "i8"}
