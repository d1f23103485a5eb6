"""From a dataset to trained weights with their card. It needs neither OpenVINO nor the service."""

import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from skyspot_model.artifacts.card import ModelCard, joined_licences
from skyspot_model.artifacts.folder import CARD_FILE, Model
from skyspot_model.artifacts.resnet_import import for_resnet, import_resnet
from skyspot_model.artifacts.tensors import load_network, network_of, save_model
from skyspot_model.artifacts.yolov7_import import ImportReport, import_yolov7
from skyspot_model.boxes import sides
from skyspot_model.datasets.samples import Dataset
from skyspot_model.errors import TrainingError
from skyspot_model.evaluation.run import evaluate
from skyspot_model.evaluation.scores import Scores
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.runtimes.torch import TorchRuntime
from skyspot_model.nets.catalog import TRAINED_WITH_REFINER
from skyspot_model.nets.network import Network
from skyspot_model.nets.transfer import borrow_backbone, inherit
from skyspot_model.system.allocator import reuse_freed_memory
from skyspot_model.training.defaults import with_todays_defaults
from skyspot_model.training.distributed import distributed_context
from skyspot_model.training.loop import Budget, Progress, Trainer
from skyspot_model.training.recipes import Recipe, find_recipe

CHECKPOINT_FILE = "checkpoint.safetensors"
_ACTIVATION_BYTES = 1 << 30
_MAX_VALIDATION_IMAGES = 600
_MAX_LABELS_FOR_ANCHORS = 20_000


@dataclass(frozen=True, kw_only=True)
class TrainingPlan:
    name: str
    start: Model | str
    """A model to go on from, or the name of a network to train from random weights."""
    network_options: dict[str, Any] = field(default_factory=dict)
    yolov7_checkpoint: Path | None = None
    backbone_from: Model | None = None
    resnet_weights: Path | None = None
    recipe: str | None = None
    """By default `crops` from random weights, and `fine-tune` or `thermal` from a model."""
    batch_size: int | None = None
    budget: Budget = field(default_factory=Budget)
    device: str = "cpu"
    seed: int = 0

    @property
    def base(self) -> Model | None:
        if not isinstance(self.start, Model):
            return None
        return (self.start.thermal if self.recipe == "thermal" else None) or self.start

    @property
    def network(self) -> str:
        return self.start.card.network if isinstance(self.start, Model) else self.start

    @property
    def recipe_name(self) -> str:
        if self.recipe or not self.base:
            return self.recipe or ("wide" if self.resnet_weights else "crops")
        return "thermal" if self.base.card.is_thermal else "fine-tune"

    def settled_recipe(self) -> Recipe:
        recipe = find_recipe(self.recipe_name, self.network)
        return replace(recipe, batch_size=self.batch_size or recipe.batch_size)


def train(
    plan: TrainingPlan,
    dataset: Dataset,
    folder: Path,
    on_progress: Callable[[Progress], None] = lambda progress: None,
    on_import: Callable[[ImportReport], None] = lambda report: None,
) -> Model | None:
    """Goes on from the checkpoint in `folder`, if any. Under torchrun, only rank 0 gets a model."""
    dataset.check_trainable()
    reuse_freed_memory(_ACTIVATION_BYTES)
    if (folder / CARD_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise TrainingError(f"{folder} already holds a model. Train into a new folder.")
    recipe = plan.settled_recipe()
    card = _card(plan, dataset, recipe)
    torch.manual_seed(plan.seed)
    network = network_of(card)
    if plan.base:
        inherit(network, card.classes, load_network(plan.base), plan.base.card.classes)
    elif plan.backbone_from:
        borrow_backbone(network, load_network(plan.backbone_from))
    elif plan.resnet_weights:
        import_resnet(plan.resnet_weights, network)
    elif plan.yolov7_checkpoint:
        on_import(import_yolov7(plan.yolov7_checkpoint, network))
    network.head.adapt_to(_label_sides(dataset, recipe))

    stride = 1 + len(dataset.validation) // _MAX_VALIDATION_IMAGES
    held_out = replace(dataset, train=[], validation=dataset.validation[::stride])
    folder.mkdir(parents=True, exist_ok=True)
    with distributed_context(plan.device) as context:

        def validate(candidate: Network) -> Scores:
            with closing(Detector(card, TorchRuntime(candidate, str(context.device)))) as detector:
                return evaluate(detector, held_out).scores

        trainer = Trainer(
            network,
            dataset.sources,
            recipe=recipe,
            budget=plan.budget,
            checkpoint=folder / CHECKPOINT_FILE,
            identity=_identity(card),
            context=context,
            seed=plan.seed,
        )
        for progress in trainer.run(validate):
            if context.is_main:
                on_progress(progress)
    if not context.is_main:
        return None
    spent = {"steps": trainer.state.step, "minutes": round(trainer.state.elapsed_s / 60, 1)}
    return save_model(trainer.state.best, replace(card, training=card.training | spent), folder)


def _card(plan: TrainingPlan, dataset: Dataset, recipe: Recipe) -> ModelCard:
    base = plan.base.card if plan.base else None
    source = plan.base or plan.backbone_from
    licences = [source.card.licence, dataset.licence] if source else [dataset.licence]
    card = ModelCard(
        name=plan.name,
        network=plan.network,
        network_options=base.network_options if base else plan.network_options,
        has_refiner=base.has_refiner if base else plan.network in TRAINED_WITH_REFINER,
        is_thermal=plan.recipe_name == "thermal",
        classes=dataset.classes,
        long_side_px=recipe.augmentation.long_side_px,
        licence=joined_licences(*licences),
        data={
            "name": dataset.name,
            "sha256": dataset.sha256,
            "training_images": len(dataset.train),
            "validation_images": len(dataset.validation),
        },
        training={
            "base": source.card.reference if source else None,
            "recipe": plan.recipe_name,
            "batch_size": recipe.batch_size,
            "budget": asdict(plan.budget),
            "seed": plan.seed,
            "device": plan.device,
        },
    )
    return with_todays_defaults(
        for_resnet(card, plan.resnet_weights) if plan.resnet_weights else card
    )


def _identity(card: ModelCard) -> str:
    """The budget and the device are left out, as a resumed run may change them."""
    start = card.training["base"], card.training["recipe"], card.training["seed"]
    network = card.network, card.network_options, *["refiner"] * card.has_refiner
    return json.dumps([*network, card.classes, card.data["sha256"], start])


def _label_sides(dataset: Dataset, recipe: Recipe) -> torch.Tensor:
    scale_of = recipe.augmentation.scale_of
    scaled = np.concatenate([sides(s.labels.xyxy) * scale_of(s) for s in dataset.train])
    return torch.from_numpy(scaled[:: 1 + len(scaled) // _MAX_LABELS_FOR_ANCHORS]).clamp(min=2)
