"""skyspot's wide network, for a GPU: a pretrained ResNet under `skyspot-n`'s neck and head."""

from torch import Tensor, nn

from skyspot_model.nets.heads.point import PointHead
from skyspot_model.nets.layers import ReluConv
from skyspot_model.nets.network import Network
from skyspot_model.nets.resnet import ResNet
from skyspot_model.nets.skyspot import TopDown


class ResNetBody(nn.Module):
    def __init__(self, depth: int, channels: int) -> None:
        super().__init__()
        self.resnet = ResNet(depth)
        c4, c8, c16, c32 = self.resnet.channels
        self.lateral4 = ReluConv(c4, channels, 2, 2)  # the finest detail, for the smallest objects
        self.lateral8 = ReluConv(c8, channels)
        self.lateral16 = ReluConv(c16, 2 * channels)
        self.down_to16 = TopDown(c32, 2 * channels)
        self.down_to8 = TopDown(2 * channels, channels)
        self.refine = ReluConv(channels, channels, 3)

    def forward(self, images: Tensor) -> list[Tensor]:
        p4, p8, p16, p32 = self.resnet(images)
        context = self.down_to16(p32, self.lateral16(p16))
        return [self.refine(self.down_to8(context, self.lateral8(p8) + self.lateral4(p4)))]


def skyspot_m(class_count: int, *, depth: int = 50, channels: int = 192) -> Network:
    """`depth` is the ResNet's, and `channels` are the neck's at stride 8."""
    return Network(ResNetBody(depth, channels), PointHead(channels, class_count, stride=8))
