import itertools
import math
import os
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from benchmarks.processes import free_port

from skyspot_model.artifacts.folder import Model
from skyspot_model.errors import InputError, TrainingError
from skyspot_model.nets.catalog import build_network
from skyspot_model.training.crops import Crops
from skyspot_model.training.distributed import DistributedContext
from skyspot_model.training.finishing import finish
from skyspot_model.training.loop import Budget, Trainer
from skyspot_model.training.optimisation import Clock
from skyspot_model.training.recipes import RECIPES, find_recipe
from skyspot_model.training.run import TrainingPlan, train

TINY = {"channels": (8, 16, 16, 16)}
SMALL_CROPS = Crops(
    long_side_px=192,
    side_px=64,
    zooms=((0.2, 0.25, 0.5), (0.8, 0.8, 1.25)),
    ground_zoom=(0.8, 1.25),
)


@pytest.fixture(autouse=True)
def small_recipe(monkeypatch):
    monkeypatch.setitem(
        RECIPES, "crops", replace(RECIPES["crops"], augmentation=SMALL_CROPS, batch_size=16)
    )


def trainer(network, drawn, folder, recipe, epochs=1):
    return Trainer(
        network,
        drawn.sources,
        recipe=recipe,
        budget=Budget(epochs=epochs),
        checkpoint=folder / "checkpoint.safetensors",
        identity="a test",
        context=DistributedContext(torch.device("cpu")),
        seed=0,
    )


def test_a_run_learns_survives_an_interruption_and_ends_ready_to_serve(
    drawn, tmp_path, monkeypatch
):
    monkeypatch.setattr("skyspot_model.training.loop._CHECKPOINT_INTERVAL_S", 0.5)
    plan = TrainingPlan(
        name="shapes", start="skyspot-n", network_options=TINY, budget=Budget(epochs=40)
    )

    def interrupt(progress):
        if progress.step > 50 and (tmp_path / "checkpoint.safetensors").exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(plan, drawn, tmp_path, interrupt)
    steps = []
    model = finish(
        train(plan, drawn, tmp_path, lambda progress: steps.append(progress.step)), drawn
    )

    assert 1 < steps[0] < steps[-1] == model.card.training["steps"] == 150
    assert model.card.scores["map50"] > 80
    assert model.is_calibrated
    assert Model.open(tmp_path).card.classes == ("red", "blue")


def test_a_checkpoint_restores_weights_and_optimisers_exactly(drawn, tmp_path):
    first, second = (
        trainer(build_network("skyspot-n", 2, TINY), drawn, tmp_path, RECIPES["crops"], epochs=100)
        for _ in range(2)
    )
    list(itertools.islice(first.run(None), 3))
    first.state.save(tmp_path / "saved")
    second.state.restore(tmp_path / "saved")

    assert second.state.step == 3
    torch.testing.assert_close(second.state.average.state_dict(), first.state.average.state_dict())
    for ours, theirs in zip(first.state.optimisers, second.state.optimisers, strict=True):
        torch.testing.assert_close(theirs.state_dict()["state"], ours.state_dict()["state"])


def test_minutes_count_only_the_time_that_a_run_had_the_processor(drawn, tmp_path, monkeypatch):
    monkeypatch.setattr("skyspot_model.training.loop.ProcessorShare.since_last", lambda _: 0.25)
    starved = trainer(build_network("skyspot-n", 2, TINY), drawn, tmp_path, RECIPES["crops"])
    *_, last = starved.run(None)
    assert last.waited_s == pytest.approx(3 * last.elapsed_s, rel=0.3)


def test_another_runs_checkpoint_is_not_resumed(drawn, tmp_path):
    plan = TrainingPlan(
        name="one", start="skyspot-n", network_options=TINY, budget=Budget(epochs=0.1)
    )
    train(plan, drawn, tmp_path)
    with pytest.raises(TrainingError, match="new folder"):
        train(plan, replace(drawn, sha256="other images"), tmp_path)


def test_a_loss_that_is_not_a_number_stops_the_run(drawn, tmp_path):
    network = build_network("skyspot-n", 2, TINY)
    torch.nn.init.constant_(network.head.predict.bias, math.nan)
    with pytest.raises(TrainingError, match="not a number"):
        next(trainer(network, drawn, tmp_path, RECIPES["crops"]).run(None))


@pytest.mark.parametrize("name", ["sodcnn", "msc-yolo"])
def test_full_width_networks_step_with_their_papers_recipe(name, drawn, tmp_path):
    """On smaller pictures than the paper's, to be quick."""
    recipe = find_recipe("paper", name)
    recipe = replace(recipe, augmentation=replace(recipe.augmentation, long_side_px=96))
    network = build_network(name, 2, {})
    network.head.adapt_to(8 + 8 * torch.rand(100, 2))
    before = [parameter.detach().clone() for parameter in network.head.output_parameters()]
    steps = list(itertools.islice(trainer(network, drawn, tmp_path, recipe, 100).run(None), 2))

    assert all(0 < loss < math.inf for step in steps for loss in step.losses.values())
    assert not torch.equal(before[-1], network.head.output_parameters()[-1])


def test_the_papers_schedule():
    optimisation = find_recipe("paper", "sodcnn-tae").optimisation
    [sgd] = optimisation.optimisers(build_network("sodcnn", 2, {"width": 0.125}), 4, torch.float)

    def at(step, share):
        clock = Clock(step=step, share_spent=share, steps_per_epoch=100, batch_size=4)
        optimisation.schedule([sgd], clock)
        rates = [group["lr"] for group in sgd.param_groups]
        return *rates, sgd.param_groups[0]["momentum"], optimisation.batches_per_update(clock)

    assert at(0, 0) == pytest.approx((0.1, 0, 0, 0.8, 1))
    assert at(1000, 0) == pytest.approx((0.01, 0.01, 0.01, 0.93, 16))
    assert at(10**5, 1) == pytest.approx((0.001, 0.001, 0.001, 0.93, 16))
    assert [group["weight_decay"] for group in sgd.param_groups] == [0, 5e-4, 0]
    with pytest.raises(InputError, match="no paper"):
        find_recipe("paper", "skyspot-n")


def test_two_processes_train_one_model(drawn, tmp_path):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    launcher += ["--master-addr=127.0.0.1", f"--master-port={free_port()}"]
    options = ["--data", drawn.train[0].image_path.parents[1], "--out", tmp_path, "--device=cpu"]
    options += ["--epochs=0.05", "--batch-size=4", "--option", "channels=[8,8,8,8]"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    subprocess.run([*launcher, "-m", "skyspot", "train", *options], check=True, env=environment)

    card = Model.open(tmp_path).card
    assert card.training["steps"] == 5  # 12 images × 29 crops × 0.05, four at a time
    assert card.scores["images"] == 4
