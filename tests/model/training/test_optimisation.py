import itertools
import math
from dataclasses import replace
from unittest.mock import patch

import pytest
import torch

from skyspot_model.nets.catalog import build_network
from skyspot_model.training.crops import Crops
from skyspot_model.training.distributed import DistributedContext, distributed_context
from skyspot_model.training.loop import Budget, Trainer
from skyspot_model.training.muon import orthogonalised
from skyspot_model.training.recipes import RECIPES

SHAPES = [(8, 24), (24, 8), (8, 72), (8, 24), (16, 16), (1, 8)]


class InFloat16(DistributedContext):
    compute_dtype = torch.float16


def trainer(drawn, folder, context=DistributedContext):
    crops = Crops(long_side_px=192, side_px=64)
    return Trainer(
        build_network("skyspot-n", 2, {"channels": (8, 8, 8, 8)}),
        drawn.sources,
        recipe=replace(RECIPES["crops"], augmentation=crops, batch_size=2),
        budget=Budget(epochs=100),
        checkpoint=folder / "checkpoint.safetensors",
        identity="a test",
        context=context(torch.device("cpu")),
        seed=0,
    )


def by_singular_values(matrix):
    """Newton-Schulz applies its polynomial to each singular value."""
    left, values, right = torch.linalg.svd(matrix.double(), full_matrices=False)
    values = values / values.norm()
    for _ in range(5):
        values = 3.4445 * values - 4.7750 * values**3 + 2.0315 * values**5
    return (left * values @ right).float()


@pytest.mark.parametrize(("batched", "batches"), [(False, 0), (True, 3)])
def test_matrices_are_orthogonalised_in_few_batches_as_each_would_be_alone(batched, batches):
    torch.manual_seed(0)
    matrices = [torch.randn(shape) * 10.0**power for power, shape in enumerate(SHAPES)]
    with patch("torch.baddbmm", wraps=torch.baddbmm) as products:
        results = orthogonalised(matrices, torch.float32, batched=batched)
    torch.testing.assert_close(results, list(map(by_singular_values, matrices)), atol=1e-4, rtol=0)
    assert products.call_count == 10 * batches


def test_gradients_too_small_for_float16_keep_their_direction():
    torch.manual_seed(0)
    matrix = torch.randn(32, 288) * 2e-8
    [result] = orthogonalised([matrix], torch.float16, batched=True)
    assert torch.cosine_similarity(result.flatten(), by_singular_values(matrix).flatten(), 0) > 0.98


@pytest.mark.parametrize("overflowing", [0, 1])
def test_a_float16_overflow_in_one_optimiser_moves_no_weight(drawn, tmp_path, overflowing):
    run = trainer(drawn, tmp_path, InFloat16)
    run._scaler = torch.GradScaler("cpu", init_scale=4.0)
    weights, steps = list(run.state.network.parameters()), run.run(None)
    before = [each.detach().clone() for each in weights]
    first = run.state.optimisers[overflowing].param_groups[0]["params"][0]
    with first.register_hook(lambda gradient: gradient * math.nan):
        next(steps)
    assert all(map(torch.equal, weights, before))
    assert run._scaler.get_scale() == 2

    next(steps)
    assert all(each.isfinite().all() for each in weights)
    assert not torch.equal(weights[0], before[0])


def test_a_resumed_optimisers_state_is_laid_out_as_its_weights(drawn, tmp_path):
    first = trainer(drawn, tmp_path)
    list(itertools.islice(first.run(None), 1))
    first.state.save(tmp_path / "checkpoint.safetensors")
    muon = trainer(drawn, tmp_path).state.optimisers[0]
    assert {slots["velocity"].stride() == k.stride() for k, slots in muon.state.items()} == {True}


@pytest.mark.parametrize(("device", "index"), [("cuda", 0), ("cuda:1", 1)])
def test_the_gpu_that_trains_becomes_the_current_one(device, index):
    with patch("torch.cuda.set_device") as set_device, distributed_context(device) as context:
        assert context.device == torch.device("cuda", index)
    set_device.assert_called_once_with(index)
