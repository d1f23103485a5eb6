"""A recipe says how to train: what the network is shown, and how its weights move."""

from dataclasses import dataclass

from skyspot_model.errors import InputError
from skyspot_model.training.crops import Crops
from skyspot_model.training.mosaics import Mosaics
from skyspot_model.training.optimisation import MuonOptimisation, Optimisation, Yolov7Optimisation
from skyspot_model.training.pictures import Augmentation
from skyspot_model.training.sheets import Sheets


@dataclass(frozen=True, kw_only=True)
class Recipe:
    augmentation: Augmentation
    optimisation: Optimisation
    batch_size: int
    """Over all devices."""
    epochs: int
    """The budget, where none is given."""


RECIPES = {
    "crops": Recipe(
        augmentation=Crops(), optimisation=MuonOptimisation(), batch_size=28, epochs=30
    ),
    "fine-tune": Recipe(
        augmentation=Crops(),
        optimisation=MuonOptimisation(
            kernel_learning_rate=8e-4, other_learning_rate=2e-3, constant_share=0.1
        ),
        batch_size=28,
        epochs=10,
    ),
    "long": Recipe(
        augmentation=Crops(),
        optimisation=MuonOptimisation(
            kernel_learning_rate=1.7e-3, other_learning_rate=3e-3, constant_share=0.15
        ),
        batch_size=72,
        epochs=30,
    ),
    "wide": Recipe(
        augmentation=Crops(side_px=256),
        # A pretrained ResNet's kernels are ten times a new layer's, so one rate moves them gently.
        optimisation=MuonOptimisation(
            kernel_learning_rate=1.7e-3,
            other_learning_rate=2e-3,
            warm_up_steps=200,
            constant_share=0.15,
        ),
        batch_size=64,
        epochs=30,
    ),
    "thermal": Recipe(
        augmentation=Crops(
            long_side_px=832,
            side_px=160,
            zooms=((0.05, 0.4, 0.7), (0.8, 0.7, 1.5), (0.15, 1.5, 3.5)),
            near_object_chance=0.9,
            false_alarm_chance=0.4,
            ground_zoom=(0.7, 2.5),
            quarter_turn_chance=0.15,
            hard_negative_chance=0.08,
            overlay_chance=0.15,
            is_thermal=True,
        ),
        optimisation=MuonOptimisation(
            kernel_learning_rate=1.5e-3, other_learning_rate=3e-3, constant_share=0.2
        ),
        batch_size=28,
        epochs=3,
    ),
    "scout": Recipe(
        augmentation=Crops(
            zooms=((1.0, 0.8, 1.8),),
            near_object_chance=0.5,
            ground_zoom=(0.7, 1.4),
            hard_negative_chance=0,
            overlay_chance=0,
            fade_chance=0.25,
        ),
        optimisation=MuonOptimisation(kernel_learning_rate=5e-3, other_learning_rate=6e-3),
        batch_size=28,
        epochs=5,
    ),
    "sheets": Recipe(
        augmentation=Sheets(crops=Crops(side_px=160, hard_negative_chance=0.1), per_side=3),
        optimisation=MuonOptimisation(),
        batch_size=2,
        epochs=30,
    ),
    "yolov7": Recipe(
        augmentation=Mosaics(long_side_px=640),
        optimisation=Yolov7Optimisation(
            method="sgd", learning_rate=0.01, momentum=0.937, warm_up_epochs=3, epochs=300
        ),
        batch_size=32,
        epochs=300,
    ),
    "sodcnn": Recipe(
        augmentation=Mosaics(long_side_px=640),
        optimisation=Yolov7Optimisation(
            method="sgd", learning_rate=0.01, momentum=0.93, warm_up_epochs=3, epochs=250
        ),
        batch_size=4,
        epochs=250,
    ),
    "msc-yolo": Recipe(
        # The paper names copy-paste and CutMix without settings, so both take mixup's chance.
        augmentation=Mosaics(long_side_px=1280, paste_chance=0.15, cutmix_chance=0.15),
        optimisation=Yolov7Optimisation(
            method="adam", learning_rate=3e-4, momentum=0.937, warm_up_epochs=2, epochs=100
        ),
        batch_size=2,
        epochs=100,
    ),
}


def find_recipe(name: str, network: str) -> Recipe:
    """`paper` stands for the recipe of the paper that `network` comes from."""
    if name == "paper":
        paper = next((paper for paper in RECIPES if network.startswith(paper)), None)
        if paper is None:
            raise InputError(f"{network} comes from no paper. Use the recipe `crops`.")
        return RECIPES[paper]
    if name not in RECIPES:
        raise InputError(f"There is no recipe {name!r}. Choose from: paper, {', '.join(RECIPES)}.")
    return RECIPES[name]
