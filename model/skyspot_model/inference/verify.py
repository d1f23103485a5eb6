"""Off the streets, has the verifier decide what is a person, and veto false vehicles.

The first pass and the refiner have learnt from cities. On open ground they rank rocks among people,
and a person seen from above lower still. So there the first pass only proposes.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from skyspot_model.arrays import Floats, Mask
from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.artifacts.settings import VerifierSettings
from skyspot_model.boxes import centres
from skyspot_model.imaging.crops import VERIFIER_SIDE_PX, verifier_crop
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.nms import nms
from skyspot_model.inference.pyramid import Pyramid
from skyspot_model.inference.refine import refined
from skyspot_model.inference.runtimes import CropGraph

_MIN_BUDGET, _MAX_BATCH = 2, 16
_UNSEEN_LOGIT = -1.0  # about the mean of the weak proposals that were seen
_PERSON, _VEHICLE = range(2)


@dataclass(frozen=True, kw_only=True)
class Verification:
    card: ModelCard
    settings: VerifierSettings
    pyramid: Pyramid
    verifier: CropGraph
    refiner: CropGraph | None
    after_batch: Callable[[], None]

    def of(self, objects: Candidates, unfused: Candidates) -> Candidates:
        """`unfused` are every view's candidates, as one view may be alone in seeing someone."""
        is_person = np.array([group == PERSON_GROUP for group in self.card.class_groups])
        is_verified = ~np.isin(self.card.classes, self.settings.unverified_classes)
        is_on_street = self._street_finder(objects, is_person, is_verified)
        is_person = is_person & is_verified
        scores = objects.scores.copy()
        is_open = ~is_on_street(objects.xyxy)
        scores[np.ix_(is_open, is_person)] = 0

        own = scores * is_verified
        total = own.sum(axis=1) * is_open * (own.max(axis=1) >= self.card.fusion.voting_score)
        likely = int(np.count_nonzero(total >= self.settings.vehicle_score))
        doubtful = np.argsort(-total, kind="stable")[: min(likely, self._budget)]
        logits = self._logits(objects.xyxy[doubtful], _VEHICLE) + self.settings.vehicle_bias
        scores[np.ix_(doubtful, is_verified)] *= _sigmoid(logits)[:, None]

        proposals = replace(unfused, scores=unfused.scores * is_person)
        proposals = proposals[proposals.best_scores() >= self.settings.proposal_score]
        people = self._people(proposals[~is_on_street(proposals.xyxy)])
        return Candidates.joined([replace(objects, scores=scores), people])

    @property
    def _budget(self) -> int:
        """A small image, or a small `size`, is a wish for speed."""
        megapixels, settings = self.pyramid.megapixels_seen, self.settings
        first = settings.crops_in_first_megapixel * min(1, megapixels)
        return max(_MIN_BUDGET, round(max(first, settings.crops_per_megapixel * megapixels)))

    def _people(self, proposals: Candidates) -> Candidates:
        settings = self.settings
        proposals = proposals[np.argsort(-proposals.scores.sum(axis=1), kind="stable")]
        proposals = proposals[nms(proposals.xyxy, settings.proposal_iou)]
        if self.refiner:
            every = replace(self.card.refiner, min_score=0)
            second = refined(proposals, self.pyramid, self.refiner, every, self.after_batch)
            proposals = replace(proposals, scores=second.scores)
        prior = proposals.scores.sum(axis=1).clip(1e-6, 1)
        order = np.argsort(-prior, kind="stable")
        proposals, prior = proposals[order], prior[order]

        logits = np.full(len(proposals), _UNSEEN_LOGIT, np.float32)
        likely = int(np.count_nonzero(prior >= settings.min_prior))
        seen = min(self._budget, likely)
        logits[:seen] = self._logits(proposals.xyxy[:seen], _PERSON)
        if seen < likely:  # the rest are like the last: rocks on a scree, or people in a crowd
            logits[seen:likely] = np.median(logits[seen // 2 : seen])
        score = _sigmoid(logits + settings.prior_weight * np.log(prior) + settings.person_bias)
        scores = np.zeros_like(proposals.scores)
        scores[np.arange(len(scores)), proposals.scores.argmax(axis=1)] = score
        return Candidates(proposals.xyxy, scores)

    def _logits(self, xyxy: Floats, output: int) -> Floats:
        logits = np.empty(len(xyxy), np.float32)
        for start in range(0, len(xyxy), _MAX_BATCH):
            batch = slice(start, start + _MAX_BATCH)
            sources, scaled = self.pyramid.sources_for(xyxy[batch], 3 * VERIFIER_SIDE_PX)
            logits[batch] = self.verifier(np.stack(list(map(verifier_crop, sources, scaled))))[
                output
            ]
            self.after_batch()
        return logits

    def _street_finder(
        self, objects: Candidates, is_person: Mask, is_verified: Mask
    ) -> Callable[[Floats], Mask]:
        """Says which boxes have enough sure objects in their grid cell and the eight about it."""
        settings = self.settings
        # Sheep or boats make no street.
        is_urban = is_verified | np.array(list(map(bool, self.card.class_groups)))
        sure = objects[objects.best_scores() >= settings.street_score]
        sure = sure[is_urban[sure.scores.argmax(axis=1)]]
        sure = sure[np.argsort(-sure.best_scores(), kind="stable")]
        sure = sure[nms(sure.xyxy, self.card.postprocess.nms_iou)]
        evidence = np.where(
            is_person[sure.scores.argmax(axis=1)],
            1 / settings.street_people,
            1 / settings.street_vehicles,
        )
        last_cell = np.array(self.pyramid.size_wh) // settings.street_cell_px

        def cells(xyxy: Floats) -> tuple[np.typing.NDArray[np.int64], ...]:
            return tuple(
                (centres(xyxy) // settings.street_cell_px).clip(0, last_cell).astype(int).T
            )

        grid = np.zeros(last_cell + 1)
        np.add.at(grid, cells(sure.xyxy), evidence)
        nearby = np.lib.stride_tricks.sliding_window_view(np.pad(grid, 1), (3, 3)).sum(axis=(2, 3))
        return lambda xyxy: nearby[cells(xyxy)] > 0.999


def _sigmoid(logits: Floats) -> Floats:
    probs: Floats = (1 + np.tanh(logits / 2)) / 2
    return probs
