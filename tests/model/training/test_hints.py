import torch

from skyspot_model.nets.catalog import build_network
from skyspot_model.nets.layers import noise
from skyspot_model.nets.network import Predictor
from skyspot_model.training.hints import hint_loss


def test_features_that_hold_the_teachers_lose_nothing_and_others_learn_to():
    torch.manual_seed(0)
    pixels = noise(2, 128, 128)
    teacher = Predictor(build_network("skyspot-n", 2, {"channels": (8, 8, 8, 8)}))
    [own] = teacher.network.features(pixels)
    assert hint_loss(-3 * own.flip(1) + 1, teacher, pixels) < 0.1

    for side in (8, 16, 32):  # coarser than the teacher's, alike, and finer
        features = torch.randn(2, 8, side, side, requires_grad=True)
        optimiser, losses = torch.optim.Adam([features], 0.2), []
        for _ in range(15):
            optimiser.zero_grad()
            losses.append(hint_loss(features, teacher, pixels))
            losses[-1].backward()
            optimiser.step()
        assert losses[-1] < 0.9 * losses[0]
