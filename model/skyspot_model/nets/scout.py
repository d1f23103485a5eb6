"""The scout: a fourteenth of `skyspot-n`'s arithmetic, which only says where to look."""

from torch import Tensor, nn
from torch.nn.functional import interpolate

from skyspot_model.nets.heads.point import PointHead
from skyspot_model.nets.layers import ReluConv
from skyspot_model.nets.network import Network


class ScoutBody(nn.Module):
    def __init__(self, c4: int, c8: int, c16: int) -> None:
        super().__init__()
        self.stage8 = nn.Sequential(ReluConv(3, c4, 4, 4), ReluConv(c4, c8, 3, 2))
        self.stage16 = nn.Sequential(ReluConv(c8, c16, 3, 2), ReluConv(c16, c16, 3))
        self.project = ReluConv(c16, c8)
        self.refine = ReluConv(c8, c8, 3)

    def forward(self, images: Tensor) -> list[Tensor]:
        p8 = self.stage8(images)
        context = interpolate(self.project(self.stage16(p8)), scale_factor=2.0)
        return [self.refine(p8 + context)]


def scout(class_count: int) -> Network:
    return Network(ScoutBody(16, 32, 48), PointHead(32, class_count, stride=8))
