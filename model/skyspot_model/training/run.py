"""From a dataset to trained weights with their card."""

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
from skyspot_model.artifacts.provenance import Replaces
from skyspot_model.artifacts.resnet_import import for_resnet, import_resnet
from skyspot_model.artifacts.tensors import load_network, network_of, save_model
from skyspot_model.artifacts.yolov7_import import ImportReport, import_yolov7
from skyspot_model.boxes import sides
from skyspot_model.datasets.samples import Dataset
from skyspot_model.errors import InputError, TrainingError
from skyspot_model.evaluation.run import evaluate
from skyspot_model.evaluation.scores import Scores
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.runtimes.torch import TorchRuntime
from skyspot_model.nets.catalog import TRAINED_WITH_REFINER
from skyspot_model.nets.network import Network
from skyspot_model.nets.transfer import borrow_backbone
from skyspot_model.system.allocator import reuse_freed_memory
from skyspot_model.training.defaults import with_todays_defaults
from skyspot_model.training.distributed import distributed_context
from skyspot_model.training.forgetting import retained
from skyspot_model.training.inheritance import Inheritance, inherit_from
from skyspot_model.training.loop import Budget, Progress, Trainer
from skyspot_model.training.mining import with_false_alarms
from skyspot_model.training.recipes import RECIPES, Recipe, find_recipe
from skyspot_model.training.retention import gentler, inversion_steps, sources_of, teacher_of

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
    teacher: Model | None = None
    """A better model, whose features are distilled into this one's."""
    recipe: str | None = None
    """By default `crops` from random weights, and `fine-tune` or `thermal` from a model."""
    batch_size: int | None = None
    budget: Budget = field(default_factory=Budget)
    device: str = "cpu"
    seed: int = 0
    keep_classes: bool = True
    """Whether a base's other classes, verifier and thermal network are kept."""
    replaces: Replaces | None = None
    """New classes that it does not list are compared with the base's detections."""

    def __post_init__(self) -> None:
        for model in (self.start, self.backbone_from, self.teacher):
            if isinstance(model, Model):
                model.card.check_own_network()

    @property
    def base(self) -> Model | None:
        """Without `keep_classes`, only the network that training starts from."""
        if not isinstance(self.start, Model):
            return None
        is_thermal_alone = self.recipe == "thermal" and not self.keep_classes
        return (self.start.thermal if is_thermal_alone else None) or self.start

    @property
    def network(self) -> str:
        return self.start.card.network if isinstance(self.start, Model) else self.start


def train(
    plan: TrainingPlan,
    dataset: Dataset,
    folder: Path,
    on_progress: Callable[[Progress], None] = lambda progress: None,
    on_import: Callable[[ImportReport], None] = lambda report: None,
    on_warning: Callable[[str], None] = lambda warning: None,
) -> Model | None:
    """Gives the one network that it has trained, to which `finish` adds the base's others.

    It goes on from the checkpoint in `folder`, if any. Under torchrun, only rank 0 gets a model.
    """
    dataset.check_trainable()
    reuse_freed_memory(_ACTIVATION_BYTES)
    if (folder / CARD_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise TrainingError(f"{folder} already holds a model. Train into a new folder.")
    with distributed_context(plan.device) as context:
        inheritance = _inheritance(plan, dataset, str(context.device))
        for warning in inheritance.warnings if inheritance and context.is_main else ():
            on_warning(warning)
        card, recipe = _card_and_recipe(plan, dataset, inheritance)
        dataset = dataset.with_classes(card.classes) if inheritance else dataset
        if card.is_thermal:
            dataset = dataset.with_samples(lambda sample: replace(sample, is_thermal=True))
        network = _starting_network(plan, card, inheritance, on_import)
        sources, teacher = dataset.sources, None
        if inheritance and (inheritance.kept or dataset.is_partial):
            if plan.teacher:
                raise InputError("A base whose classes are kept is the teacher. Name no other.")
            steps = inversion_steps(plan.budget, recipe, dataset)
            network.to(context.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
            teacher = teacher_of(network, card, dataset, inheritance, steps)
            sources, recipe = sources_of(dataset, inheritance), gentler(recipe, dataset, teacher)
        else:  # other anchors would change what a teacher's outputs mean
            network.head.adapt_to(_label_sides(dataset, recipe))
            start = inheritance.network if inheritance else plan.base
            if start and start.card.is_thermal and card.is_thermal:
                with closing(Detector.open(start, device=str(context.device))) as detector:
                    sources = with_false_alarms(
                        sources, card.classes, detector, plan.budget.minutes
                    )

        stride = 1 + len(dataset.validation) // _MAX_VALIDATION_IMAGES
        held_out = replace(dataset, train=[], mixed=(), validation=dataset.validation[::stride])

        def validate(candidate: Network) -> Scores:
            with closing(Detector(card, TorchRuntime(candidate, str(context.device)))) as detector:
                return evaluate(detector, held_out).scores

        folder.mkdir(parents=True, exist_ok=True)
        trainer = Trainer(
            network,
            sources,
            recipe=recipe,
            budget=plan.budget,
            checkpoint=folder / CHECKPOINT_FILE,
            identity=_identity(card),
            context=context,
            seed=plan.seed,
            teacher=teacher,
            hints_from=load_network(plan.teacher) if plan.teacher else None,
        )
        # Reviews are too few to choose weights by.
        for progress in trainer.run(None if dataset.is_partial else validate):
            if context.is_main:
                on_progress(progress)
    if not context.is_main:
        return None
    spent = {"steps": trainer.state.step, "minutes": round(trainer.state.elapsed_s / 60, 1)}
    training = card.training | spent
    if teacher and dataset.is_partial:
        training["retained"] = retained(trainer.state.best, teacher.network, teacher.inverted, card)
    return save_model(trainer.state.best, replace(card, training=training), folder)


def _inheritance(plan: TrainingPlan, dataset: Dataset, device: str) -> Inheritance | None:
    if plan.base and plan.keep_classes:
        as_thermal = plan.recipe == "thermal"
        return Inheritance.of(
            plan.base, dataset, plan.replaces, as_thermal=as_thermal, device=device
        )
    if dataset.is_partial or plan.replaces:
        raise InputError("Reviews and renamed classes need a base model whose classes are kept.")
    return None


def _starting_network(
    plan: TrainingPlan,
    card: ModelCard,
    inheritance: Inheritance | None,
    on_import: Callable[[ImportReport], None],
) -> Network:
    torch.manual_seed(plan.seed)
    network = network_of(card)
    if start := inheritance.network if inheritance else plan.base:
        inherit_from(start, network, card)
    elif plan.backbone_from:
        borrow_backbone(network, load_network(plan.backbone_from))
    elif plan.resnet_weights:
        import_resnet(plan.resnet_weights, network)
    elif plan.yolov7_checkpoint:
        on_import(import_yolov7(plan.yolov7_checkpoint, network))
    return network


def _card_and_recipe(
    plan: TrainingPlan, dataset: Dataset, inheritance: Inheritance | None
) -> tuple[ModelCard, Recipe]:
    start = inheritance.network if inheritance else plan.base
    is_thermal = bool(start and start.card.is_thermal)
    from_scratch = "wide" if plan.resnet_weights else "crops"
    recipe_name = plan.recipe or (
        "thermal" if is_thermal else "fine-tune" if start else from_scratch
    )
    network = start.card.network if start else plan.network
    recipe = find_recipe(recipe_name, network)
    recipe = replace(recipe, batch_size=plan.batch_size or recipe.batch_size)
    if is_thermal := recipe_name == "thermal" or (is_thermal and inheritance is not None):
        recipe = replace(recipe, augmentation=RECIPES["thermal"].augmentation)
    source = plan.base or plan.backbone_from
    licences = [model.card.licence for model in (source, plan.teacher) if model]
    card = ModelCard(
        name=plan.name,
        network=network,
        network_options=start.card.network_options if start else plan.network_options,
        has_refiner=start.card.has_refiner if start else network in TRAINED_WITH_REFINER,
        is_thermal=is_thermal,
        classes=inheritance.classes if inheritance else dataset.classes,
        long_side_px=recipe.augmentation.long_side_px,
        licence=joined_licences(*licences, dataset.licence),
        data={
            "name": dataset.name,
            "sha256": dataset.sha256,
            "training_images": len(dataset.train),
            "validation_images": len(dataset.validation),
        },
        training={
            "base": source.card.reference if source else None,
            "recipe": recipe_name,
            "batch_size": recipe.batch_size,
            "budget": asdict(plan.budget),
            "seed": plan.seed,
            "device": plan.device,
        }
        | ({"teacher": plan.teacher.card.reference} if plan.teacher else {}),
    )
    card = for_resnet(card, plan.resnet_weights) if plan.resnet_weights else card
    card = with_todays_defaults(card)
    return inheritance.applied_to(card) if inheritance else card, recipe


def _identity(card: ModelCard) -> str:
    """The budget and the device are left out, as a resumed run may change them."""
    start = card.training["base"], card.training["recipe"], card.training["seed"]
    network = card.network, card.network_options, *["refiner"] * card.has_refiner
    teacher = filter(None, [card.training.get("teacher")])
    return json.dumps([*network, card.classes, card.data["sha256"], start, *teacher])


def _label_sides(dataset: Dataset, recipe: Recipe) -> torch.Tensor:
    scale_of = recipe.augmentation.scale_of
    scaled = np.concatenate([sides(s.labels.xyxy) * scale_of(s) for s in dataset.train])
    return torch.from_numpy(scaled[:: 1 + len(scaled) // _MAX_LABELS_FOR_ANCHORS]).clamp(min=2)
