"""YOLOv7 (Wang et al., 2023), the baseline of both papers."""

from torch import Tensor, nn

from skyspot_model.nets.heads.anchor import AnchorHead, AnchorList, Level
from skyspot_model.nets.heads.anchor_loss import Weighting
from skyspot_model.nets.heads.overlap import ciou
from skyspot_model.nets.network import Network
from skyspot_model.nets.yolov7_blocks import Backbone, Up, down, unit_of_width

COCO_ANCHORS = (
    ((12, 16), (19, 36), (40, 28)),
    ((36, 75), (76, 55), (72, 146)),
    ((142, 110), (192, 243), (459, 401)),
)


class Yolov7Body(nn.Module):
    def __init__(self, c: int) -> None:
        super().__init__()
        self.backbone = Backbone(c)
        self.t4 = Up(8 * c, 16 * c, 4 * c)
        self.t3 = Up(4 * c, 8 * c, 2 * c)
        self.n4 = down(2 * c)
        self.n5 = down(4 * c)

    def forward(self, images: Tensor) -> list[Tensor]:
        _, b3, b4, s5 = self.backbone(images)
        t4 = self.t4(s5, b4)
        t3 = self.t3(t4, b3)
        n4 = self.n4(t3, t4)
        return [t3, n4, self.n5(n4, s5)]


def yolov7(
    class_count: int,
    *,
    width: float = 1.0,
    anchors: AnchorList | int = COCO_ANCHORS,
    weighting: Weighting = "paper",
) -> Network:
    c = unit_of_width(width)
    levels = [Level(8, 2 * c), Level(16, 4 * c), Level(32, 8 * c)]
    return Network(Yolov7Body(c), AnchorHead(levels, class_count, anchors, ciou, weighting))
