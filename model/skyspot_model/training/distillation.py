"""Tuning that keeps what the base knew: wherever labels are silent, the frozen base is the teacher.

It teaches on the batch's own crops, for the classes that they do not label (after Li and Hoiem,
2016), and on pictures inverted from its weights, for all that the batch does not show.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import pad

from skyspot_model.nets.heads.overlap import iou
from skyspot_model.nets.network import Network, Targets
from skyspot_model.training.inversion import Inverted
from skyspot_model.training.objective import Objective
from skyspot_model.training.refiner_crops import draw_refiner_batch

_TEMPERATURE = 2.0
_GAIN = 4.0
_REHEARSAL_GAIN = 0.5
_PIXELS_PER_POSITIVE = 2000
"""In a street's crops. It scales the first pass's terms as the head scales its own."""
_REHEARSED_SHEETS = 6
_WRONG_IOU, _RIGHT_IOU = 0.3, 0.7
_RULED_OUT_SCORE = 0.03


@dataclass(frozen=True, kw_only=True)
class Teacher:
    network: Network
    """The base, with the outputs of the new classes."""
    inverted: Inverted
    is_known: Tensor
    """By class: whether it has learnt that one."""
    rules_out: Tensor
    """Classes of label × classes: 1 where such a label says that its object is not of that class.

    Reviews have twice as many classes of label, as each class may be accepted or rejected.
    """

    @property
    def has_reviews(self) -> bool:
        return len(self.rules_out) > len(self.is_known)


class DistillingObjective(Objective):
    def __init__(
        self, network: Network, dtype: torch.dtype, rng: np.random.Generator, teacher: Teacher
    ) -> None:
        # BatchNorm keeps the base's statistics, which those of other ground would wash out.
        super().__init__(network.eval(), dtype, rng)
        self._teacher = teacher

    def forward(self, pixels: Tensor, targets: Targets) -> dict[str, Tensor]:
        teacher, device = self._teacher, self._teacher.is_known.device
        images, labels = pixels.to(device, non_blocking=True), targets.to(device)
        outputs, (xyxy, scores), (old_xyxy, old_scores) = self._first_passes(images)
        losses = {} if teacher.has_reviews else self.network.head.loss(outputs, labels)
        fit = _fit(xyxy.detach(), labels, len(teacher.rules_out))
        drift = 1 - iou(xyxy, old_xyxy)
        terms = self._terms(scores, old_scores, drift, fit, labels.is_labelled[:, None])
        terms = terms * _PIXELS_PER_POSITIVE / pixels[..., 0].numel()

        if self.network.refiner:
            more = 0, len(teacher.rules_out) - scores.shape[-1]
            with torch.no_grad():
                either = pad(scores.maximum(old_scores), more)
                batch = draw_refiner_batch(pixels, xyxy, either, targets, self._rng)
            (shifts, logits), old_scores, drift = self._refiners(batch.crops, batch.box_sides)
            if not teacher.has_reviews:
                losses["refiner"] = batch.loss(shifts, logits)
            fit, is_labelled = batch.wanted_scores, batch.is_labelled > 0
            terms += self._terms(logits.sigmoid(), old_scores, drift, fit, is_labelled) / len(fit)
        if teacher.has_reviews:
            losses["reviews"] = terms[1]
        return losses | {"kept": _GAIN * (terms[0] + self._rehearsal())}

    def _terms(
        self, scores: Tensor, old_scores: Tensor, drift: Tensor, fit: Tensor, is_labelled: Tensor
    ) -> Tensor:
        """The distance from the teacher, and that from the reviews, each summed.

        For each candidate, `drift` is how far its box has moved, and `fit` how well each class of
        label fits it.
        """
        teacher, class_count = self._teacher, scores.shape[-1]
        is_ruled_out = fit @ teacher.rules_out > 0
        is_taught = teacher.is_known & ~is_labelled
        if not teacher.has_reviews:
            # On a new class's object any low score will do, which leaves the features free.
            old_scores = scores.detach().clamp(max=_RULED_OUT_SCORE).where(is_ruled_out, old_scores)
            drift = drift * (fit.amax(-1) == 0)
            kept = _divergence(scores, old_scores, drift, is_taught)
            return torch.stack([kept, torch.zeros_like(kept)])
        accepted = fit[..., :class_count]
        is_reviewed = is_ruled_out | (accepted > 0)
        wanted = accepted.maximum(old_scores) * (accepted > 0)
        reviews = cross_entropy(_logits(scores), wanted, is_reviewed.float(), reduction="sum")
        return torch.stack(
            [_divergence(scores, old_scores, drift, is_taught & ~is_reviewed), reviews]
        )

    def _rehearsal(self) -> Tensor:
        teacher = self._teacher
        seen = teacher.inverted.jittered(self._rng, _REHEARSED_SHEETS)
        _, (xyxy, scores), (old_xyxy, old_scores) = self._first_passes(seen.pixels.byte())
        loss = _divergence(scores, old_scores, 1 - iou(xyxy, old_xyxy), teacher.is_known)
        loss = loss * _PIXELS_PER_POSITIVE / seen.pixels[..., 0].numel()
        if self.network.refiner:
            crops, box_sides = seen.refiner_inputs()
            (_, logits), old_scores, drift = self._refiners(crops.byte(), box_sides)
            loss += _divergence(logits.sigmoid(), old_scores, drift, teacher.is_known) / len(crops)
        return _REHEARSAL_GAIN * loss

    def _first_passes(
        self, images: Tensor
    ) -> tuple[list[Tensor], tuple[Tensor, Tensor], tuple[Tensor, Tensor]]:
        """The raw outputs, their boxes and scores, and the teacher's."""
        base = self._teacher.network
        with self._autocast(images.device):
            outputs, old_outputs = self.network(images), base(images)
        return outputs, self.network.head.decode(outputs), base.head.decode(old_outputs)

    def _refiners(
        self, crops: Tensor, box_sides: Tensor
    ) -> tuple[tuple[Tensor, Tensor], Tensor, Tensor]:
        """The shifts and logits, the teacher's scores, and how far the shifts are from its own."""
        refiner, base = self.network.refiner, self._teacher.network.refiner
        assert refiner and base
        with self._autocast(crops.device):
            shifts, logits = refiner(crops, box_sides)
            old_shifts, old_logits = base(crops, box_sides)
        return (shifts, logits), old_logits.sigmoid(), (shifts - old_shifts).abs().sum(-1)


def _fit(xyxy: Tensor, labels: Targets, class_count: int) -> Tensor:
    """Images × slots × classes of label: from 0 to 1, how well the best such label fits."""
    overlap = iou(xyxy[labels.image_index], labels.xyxy[:, None])
    fit = ((overlap - _WRONG_IOU) / (_RIGHT_IOU - _WRONG_IOU)).clamp(0, 1)
    rows = (labels.image_index * class_count + labels.class_id)[:, None].expand_as(fit)
    best = fit.new_zeros(len(xyxy) * class_count, xyxy.shape[1]).scatter_reduce(
        0, rows, fit, "amax"
    )
    return best.view(len(xyxy), class_count, -1).transpose(1, 2)


def _divergence(scores: Tensor, old_scores: Tensor, drift: Tensor, is_taught: Tensor) -> Tensor:
    """Of softened scores, so that faint answers are kept too, and of likely objects' boxes."""
    new, old = (_logits(each) / _TEMPERATURE for each in (scores, old_scores))
    loss, least = (cross_entropy(each, old.sigmoid(), reduction="none") for each in (new, old))
    of_scores = _TEMPERATURE**2 * ((loss - least) * is_taught).sum()
    return of_scores + (drift * (old_scores * is_taught).amax(-1).square()).sum()


def _logits(scores: Tensor) -> Tensor:
    return scores.clamp(1e-30, 1 - 1e-6).logit()
