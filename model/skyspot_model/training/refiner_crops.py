"""The refiner's training batch: crops of what the first pass found or missed, with the truth."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from skyspot_model.arrays import Floats, Integers
from skyspot_model.boxes import areas, intersections, ious, sides
from skyspot_model.detections import Detections
from skyspot_model.imaging.crops import refiner_crops
from skyspot_model.inference.nms import nms
from skyspot_model.nets.network import Targets

_PIXELS_PER_CROP = 3072
_MIN_SCORE = 0.06
_MOST_CANDIDATES_PER_CROP = 16
_SAME_OBJECT_IOU = 0.6
_LABEL_APPEAL = 0.15
_EDGE_JITTER = 0.05
_WRONG_IOU, _RIGHT_IOU = 0.35, 0.65


@dataclass(frozen=True, kw_only=True)
class RefinerBatch:
    crops: Tensor
    box_sides: Tensor
    wanted_scores: Tensor
    wanted_shifts: Tensor
    is_labelled: Tensor

    def loss(self, shifts: Tensor, logits: Tensor) -> Tensor:
        class_loss = binary_cross_entropy_with_logits(
            logits, self.wanted_scores, weight=self.is_labelled, reduction="sum"
        )
        is_on_object = self.wanted_scores.amax(1, keepdim=True) > 0
        box_loss = ((shifts - self.wanted_shifts).abs() * is_on_object).sum()
        return (class_loss + box_loss) / len(logits)


def draw_refiner_batch(
    pixels: Tensor, xyxy: Tensor, scores: Tensor, targets: Targets, rng: np.random.Generator
) -> RefinerBatch:
    """`pixels` and `targets` are in host memory, and the head's `xyxy` and `scores` on its device.

    Every batch gives as many crops, so that shapes stay fixed.
    """
    pictures = pixels.numpy()
    count = max(2, pictures[..., 0].size // _PIXELS_PER_CROP)
    truth = {name: tensor.numpy() for name, tensor in vars(targets).items()}
    image, found = _candidates(xyxy, scores, count * _MOST_CANDIDATES_PER_CROP)
    image, boxes = np.r_[image, truth["image_index"]], np.r_[found.xyxy, truth["xyxy"]]
    # The doubtful teach the most, and neither a crowd nor a common class may fill the batch.
    doubt = np.sqrt(found.score * (1.02 - found.score)) + 1e-6
    appeal = np.r_[doubt, np.full(len(truth["xyxy"]), _LABEL_APPEAL)]
    for group in (image, np.r_[found.class_id, truth["class_id"]]):
        appeal /= np.sqrt(np.bincount(group)[group])
    is_beside = image[:, None] == truth["ignored_image_index"]
    ignored_area = (intersections(boxes[:, None], truth["ignored_xyxy"]) * is_beside).sum(axis=1)
    is_counted = ignored_area <= areas(boxes) / 2

    order = np.argsort(rng.exponential(size=len(appeal)) / appeal)  # a draw without replacement
    chosen = np.resize(order[is_counted[order]], count)  # repeats them, if they are too few
    image, boxes = image[chosen], boxes[chosen]
    boxes = boxes + np.tile(sides(boxes), 2) * rng.normal(0, _EDGE_JITTER, boxes.shape)
    boxes = boxes.astype(np.float32)

    wanted_scores = np.zeros((count, scores.shape[-1]), np.float32)
    wanted_shifts = np.zeros((count, 4), np.float32)
    for index in np.unique(truth["image_index"]):
        own, is_here = image == index, truth["image_index"] == index
        wanted_scores[own], wanted_shifts[own] = _wanted(
            boxes[own], truth["xyxy"][is_here], truth["class_id"][is_here], scores.shape[-1]
        )
    crops = refiner_crops([pictures[index] for index in image], boxes)
    return RefinerBatch(
        crops=torch.from_numpy(crops).to(xyxy.device),
        box_sides=xyxy.new_tensor(sides(boxes).clip(min=1)),
        wanted_scores=xyxy.new_tensor(wanted_scores),
        wanted_shifts=xyxy.new_tensor(wanted_shifts),
        is_labelled=xyxy.new_tensor(truth["is_labelled"][image]),
    )


def _candidates(xyxy: Tensor, scores: Tensor, most: int) -> tuple[Integers, Detections]:
    """One box an object, with the index of its image."""
    best, class_id = scores.flatten(0, 1).max(-1)
    score, slot = best.topk(min(most, len(best)))
    is_kept = score >= _MIN_SCORE
    is_kept[0] = True  # so that even a batch of bare ground has one
    slot = slot[is_kept]
    image = (slot // xyxy.shape[1]).cpu().numpy()
    columns = xyxy.flatten(0, 1), best, class_id
    found = Detections(*(column[slot].nan_to_num().cpu().numpy() for column in columns))
    is_best = nms(found.xyxy, _SAME_OBJECT_IOU, image)
    return image[is_best], found[is_best]


def _wanted(
    boxes: Floats, labels_xyxy: Floats, class_id: Integers, class_count: int
) -> tuple[Floats, Floats]:
    """A score for each class, by how well a label of it fits, and the way to the nearest label."""
    overlap = ious(boxes[:, None], labels_xyxy)
    fit = np.interp(overlap, (_WRONG_IOU, _RIGHT_IOU), (0, 1)).astype(np.float32)
    scores = np.zeros((len(boxes), class_count), np.float32)
    np.maximum.at(scores.T, class_id, fit.T)
    nearest = labels_xyxy[overlap.argmax(axis=1)]
    return scores, (nearest - boxes) / np.tile(sides(boxes).clip(min=1), 2)
