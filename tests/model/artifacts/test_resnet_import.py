import pytest
import safetensors.torch
import torch
from tests.scenes import card
from torch.nn.functional import batch_norm, conv2d, max_pool2d

from skyspot_model.artifacts.resnet_import import for_resnet, import_resnet
from skyspot_model.artifacts.tensors import network_of
from skyspot_model.errors import ModelError
from skyspot_model.nets.layers import fused


def published_resnet(images, depth):
    """Its four feature maps, and the random tensors that made them, under timm's names."""
    tensors = {"fc.bias": torch.zeros(1000)}

    def layer(x, conv, norm, channels, side, stride=1):
        kernel = (torch.rand(channels, x.shape[1], side, side) - 0.5) * 3 / side / x.shape[1] ** 0.5
        names = (f"{norm}.{name}" for name in ("running_mean", "running_var", "weight", "bias"))
        statistics = {name: torch.rand(channels) + 0.5 for name in names}
        tensors.update(statistics | {f"{conv}.weight": kernel})
        return batch_norm(conv2d(x, kernel, None, stride, side // 2), *statistics.values())

    mean, deviation = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
    x = max_pool2d(layer((images - mean) / deviation, "conv1", "bn1", 64, 7, 2).relu(), 3, 2, 1)
    maps = []
    for stage, count in enumerate((2, 2, 2, 2) if depth == 18 else (3, 4, 6, 3)):
        for block in range(count):
            at, c, stride = f"layer{stage + 1}.{block}", 64 << stage, 1 + bool(stage and not block)
            basic, bottleneck = [(c, 3, stride), (c, 3)], [(c, 1), (c, 3, stride), (4 * c, 1)]
            y = x
            for number, shape in enumerate(basic if depth == 18 else bottleneck, 1):
                y = layer(y.relu(), f"{at}.conv{number}", f"{at}.bn{number}", *shape)
            if x.shape != y.shape:
                x = layer(x, f"{at}.downsample.0", f"{at}.downsample.1", y.shape[1], 1, stride)
            x = (x + y).relu()
        maps.append(x)
    return maps, tensors


@pytest.mark.parametrize("depth", [18, 50])
def test_the_backbone_gives_the_features_of_the_file(depth, tmp_path):
    torch.manual_seed(0)
    images, path = torch.rand(1, 3, 64, 32), tmp_path / "model.safetensors"
    expected, tensors = published_resnet(images, depth)
    safetensors.torch.save_file(tensors, path)

    fitted = for_resnet(card(network="skyspot-m", network_options={"channels": 8}), path)
    network = network_of(fitted)
    import_resnet(path, network)
    for ours, theirs in zip(fused(network.body.resnet)(images), expected, strict=True):
        assert (ours - theirs).abs().max() < 1e-4 * theirs.max()
    assert fitted.network_options == {"channels": 8, "depth": depth}
    assert "ResNet" in fitted.licence


def test_another_file_or_network_is_refused(tmp_path):
    safetensors.torch.save_file({"conv1.weight": torch.ones(1)}, path := tmp_path / "other")
    network = network_of(for_resnet(card(network="skyspot-m"), path))
    for wrong in (path, tmp_path / "missing", __file__):
        with pytest.raises(ModelError, match="timm/resnet18"):
            import_resnet(wrong, network)
    with pytest.raises(ModelError, match="--model skyspot-m"):
        for_resnet(card(), path)
