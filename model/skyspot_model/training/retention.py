"""Sets a run up to keep what its base knew: its teacher, its labels and a gentler recipe."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch.optim import Optimizer

from skyspot_model.arrays import Mask
from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.boxes import sides
from skyspot_model.datasets.samples import Dataset, Labels, Sample, Source
from skyspot_model.nets.layers import fused
from skyspot_model.nets.network import Network
from skyspot_model.nets.transfer import output_layers
from skyspot_model.training.crops import Crops
from skyspot_model.training.distillation import Teacher
from skyspot_model.training.inheritance import Inheritance, origins_of
from skyspot_model.training.inversion import invert
from skyspot_model.training.loop import Budget
from skyspot_model.training.optimisation import MuonOptimisation
from skyspot_model.training.recipes import Recipe

_LEARNING_RATE_SHARE = 0.25
_NEW_CLASS_HASTE = 24.0
_WARM_UP_STEPS = 15
_CLEAREST_LENGTH_PX = 55
_MOST_INVERSION_STEPS, _INVERSION_STEPS_PER_MINUTE = 100, 20


@dataclass(frozen=True, kw_only=True)
class ReviewCrops(Crops):
    """At the scale of the view that decided on the reviewed boxes, which may be the finest."""

    def scale_of(self, sample: Sample) -> float:
        overview = self.long_side_px / max(sample.size_wh)
        typical_px = float(np.median(sides(sample.labels.xyxy).max(axis=1)))
        return max(overview, min(1.0, _CLEAREST_LENGTH_PX / typical_px))


@dataclass(frozen=True, kw_only=True)
class HastenedNewClasses(MuonOptimisation):
    """A new class's outputs start from nothing and can spoil no other's, so they move faster."""

    is_new: Mask

    def optimisers(self, network: Network, batch_size: int, dtype: torch.dtype) -> list[Optimizer]:
        muon, adam = super().optimisers(network, batch_size, dtype)
        rows = [
            parameter.detach().unflatten(0, (slots, -1))[:, index - len(self.is_new)]
            for parameter, slots in output_layers(network)
            for index in np.flatnonzero(self.is_new).tolist()
        ]
        before = [row.clone() for row in rows]

        def remember(*_: object) -> None:
            for row, old in zip(rows, before, strict=True):
                old.copy_(row)

        def hasten(*_: object) -> None:
            for row, old in zip(rows, before, strict=True):
                row.copy_(old.lerp(row, _NEW_CLASS_HASTE))

        adam.register_step_pre_hook(remember)
        adam.register_step_post_hook(hasten)
        return [muon, adam]


def gentler(recipe: Recipe, dataset: Dataset, teacher: Teacher) -> Recipe:
    if isinstance(old := recipe.optimisation, MuonOptimisation):
        optimisation = replace(
            HastenedNewClasses(**vars(old), is_new=~teacher.is_known.cpu().numpy()),
            kernel_learning_rate=old.kernel_learning_rate * _LEARNING_RATE_SHARE,
            other_learning_rate=old.other_learning_rate * _LEARNING_RATE_SHARE,
            weight_decay=0,
            warm_up_steps=_WARM_UP_STEPS,
        )
        recipe = replace(recipe, optimisation=optimisation)
    if dataset.is_partial and isinstance(recipe.augmentation, Crops):
        crops = ReviewCrops(**vars(recipe.augmentation))
        crops = replace(crops, side_px=128, zooms=((1, 0.7, 1.35),), ground_zoom=(0.35, 1.35))
        recipe = replace(recipe, augmentation=crops)
    return recipe


def sources_of(dataset: Dataset, inheritance: Inheritance) -> list[Source]:
    """Rejected boxes become labels of further classes, and so are cropped and moved as any are."""
    if dataset.is_partial:

        def with_rejected(sample: Sample) -> Sample:
            class_id = sample.rejected.class_id + len(dataset.classes)
            rejected = replace(sample.rejected, class_id=class_id)
            return replace(sample, labels=Labels.joined([sample.labels, rejected]))

        samples = [with_rejected(s) for s in dataset.train if dataset.classes_in([s])]
        return [Source(samples, 1, np.zeros(len(dataset.classes), bool))]
    is_kept = np.isin(dataset.classes, inheritance.kept)
    return [
        replace(source, is_labelled=source.is_labelled & ~is_kept)
        if dataset.classes_in(source.samples)
        else source  # a mix's background, which says what is absent
        for source in dataset.sources
    ]


def teacher_of(
    network: Network, card: ModelCard, dataset: Dataset, inheritance: Inheritance, steps: int
) -> Teacher:
    """`network` has just inherited its weights, and `steps` are those of its inversion."""
    base = inheritance.network.card
    is_known = np.array(list(map(bool, origins_of(card.classes, base, inheritance.replaces))))
    is_kept, shares = np.isin(card.classes, inheritance.kept), is_known.astype(np.float32)
    rules_out = ~is_known[:, None] & is_kept  # a taxi must not go on being listed as a car
    if dataset.is_partial:
        kinds = np.array(
            [g or name for g, name in zip(card.class_groups, card.classes, strict=True)]
        )
        rules_out = np.r_[rules_out, kinds[:, None] == kinds]
        # A rejected group has the most to lose, so it gets half of the inverted objects.
        rejected = Labels.joined([sample.rejected for sample in dataset.train]).class_id
        is_at_risk = np.isin(kinds, kinds[rejected])
        shares[is_at_risk] *= max(1, (~is_at_risk).sum() / max(1, is_at_risk.sum()))
    is_person = np.array([group == PERSON_GROUP for group in card.class_groups])
    device = next(network.parameters()).device
    return Teacher(
        network=fused(network),
        inverted=invert(network, shares, is_person, steps),
        is_known=torch.tensor(is_known, device=device),
        rules_out=torch.tensor(rules_out, device=device).float(),
    )


def inversion_steps(budget: Budget, recipe: Recipe, dataset: Dataset) -> int:
    """A brief run forgets little, and should not wait long for them."""
    pictures = len(dataset.train) * recipe.augmentation.pictures_per_image
    limits = [_MOST_INVERSION_STEPS, (budget.minutes or np.inf) * _INVERSION_STEPS_PER_MINUTE]
    if budget.epochs or not budget.minutes:
        limits.append((budget.epochs or recipe.epochs) * pictures / recipe.batch_size)
    return int(min(limits))
