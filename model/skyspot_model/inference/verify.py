"""Off the streets, has the verifier decide what is a person, and veto false vehicles.

The first pass and the refiner have learnt from cities. On open ground they rank rocks among people,
and a person seen from above lower still. So there the first pass only proposes, as do
patches of rare colour.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from skyspot_model.arrays import Floats, Mask
from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.artifacts.settings import VerifierSettings
from skyspot_model.boxes import areas, intersections, sides
from skyspot_model.imaging.crops import VERIFIER_SIDE_PX, verifier_crop
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.colour_anomalies import colour_anomalies
from skyspot_model.inference.nms import nms
from skyspot_model.inference.pyramid import Pyramid
from skyspot_model.inference.refine import refined
from skyspot_model.inference.runtimes import CropGraph
from skyspot_model.inference.streets import Streets

_MIN_BUDGET, _MAX_BATCH = 2, 16
_UNSEEN_LOGIT = -1.0  # about the mean of the weak proposals that were seen
_MAX_ANOMALIES = 256
_PART_SHARE = 0.25  # of a patch that is part of a listed object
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
        is_person, is_verified = self._is_person, self._is_verified
        streets = Streets(objects, self.pyramid.size_wh, self.card)
        scores = objects.scores.copy()
        is_open = ~streets.hold(objects.xyxy)
        scores[np.ix_(is_open, is_person)] = 0

        own = scores * is_verified
        total = own.sum(axis=1) * is_open * (own.max(axis=1) >= self.card.fusion.voting_score)
        likely = int(np.count_nonzero(total >= self.settings.vehicle_score))
        doubtful = np.argsort(-total, kind="stable")[: min(likely, self._budget)]
        logits = self._logits(objects.xyxy[doubtful], _VEHICLE) + self.settings.vehicle_bias
        scores[np.ix_(doubtful, is_verified)] *= _sigmoid(logits)[:, None]

        proposals = replace(unfused, scores=unfused.scores * is_person)
        proposals = proposals[proposals.best_scores() >= self.settings.proposal_score]
        people = self._people(proposals[~streets.hold(proposals.xyxy)])
        found = Candidates.joined([replace(objects, scores=scores), people])
        if streets.are_everywhere or not is_person.any():
            return found
        return self._with_colourful_people(found, streets, int(is_person.argmax()))

    def of_thermal(self, objects: Candidates) -> Candidates:
        """The thermal network knows people from far off. Near ones have a shape to go by.

        The verifier has not learnt them in thermal, so it may raise a score but not lower one.
        """
        settings, own = self.settings, objects.scores * self._is_person
        prior = own.max(axis=1)
        is_large = sides(objects.xyxy).max(axis=1) >= settings.thermal_person_px
        is_doubtful = (prior >= self.card.fusion.voting_score) & (prior < settings.street_score)
        seen = np.flatnonzero(is_large & is_doubtful)
        seen = seen[np.argsort(-prior[seen], kind="stable")]
        seen = seen[nms(objects.xyxy[seen], settings.proposal_iou)][: settings.thermal_crops]
        score = self._as_person(self._logits(objects.xyxy[seen], _PERSON), prior[seen])
        scores = objects.scores.copy()
        scores[seen, own[seen].argmax(axis=1)] = np.maximum(prior[seen], score)
        return replace(objects, scores=scores)

    @property
    def _is_verified(self) -> Mask:
        return ~np.isin(self.card.classes, self.settings.unverified_classes)

    @property
    def _is_person(self) -> Mask:
        return self._is_verified & [group == PERSON_GROUP for group in self.card.class_groups]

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
        score = self._as_person(logits, prior)
        scores = np.zeros_like(proposals.scores)
        scores[np.arange(len(scores)), proposals.scores.argmax(axis=1)] = score
        return Candidates(proposals.xyxy, scores)

    def _with_colourful_people(
        self, found: Candidates, streets: Streets, class_id: int
    ) -> Candidates:
        if not (settings := self.card.colour_anomalies):
            return found
        overview = self.pyramid.nearest(self.card.long_side_px)
        xyxy = colour_anomalies(overview, settings)[:_MAX_ANOMALIES]
        xyxy *= self.pyramid.size_wh[0] / overview.shape[1]
        listed = found.xyxy[found.best_scores() >= self.card.min_score]
        smaller = np.minimum(areas(xyxy)[:, None], areas(listed))
        is_explained = (intersections(xyxy[:, None], listed) > _PART_SHARE * smaller).any(axis=1)
        xyxy = xyxy[~is_explained & ~streets.hold(xyxy)]
        xyxy = xyxy[nms(xyxy, self.settings.proposal_iou)][: min(settings.crops, self._budget)]
        scores = np.zeros((len(xyxy), len(self.card.classes)), np.float32)
        scores[:, class_id] = _sigmoid(self._logits(xyxy, _PERSON) + settings.person_bias)
        return Candidates.joined([found, Candidates(xyxy, scores)])

    def _as_person(self, logits: Floats, prior: Floats) -> Floats:
        settings = self.settings
        logit = logits + settings.prior_weight * np.log(prior) + settings.person_bias
        return _sigmoid(logit.astype(np.float32))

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


def _sigmoid(logits: Floats) -> Floats:
    probs: Floats = (1 + np.tanh(logits / 2)) / 2
    return probs
