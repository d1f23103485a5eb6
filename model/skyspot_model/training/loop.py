"""The one training loop. It resumes from its checkpoint, and fits the schedule to the budget."""

import copy
import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils import clip_grad_norm_
from torch.optim.swa_utils import get_ema_multi_avg_fn

from skyspot_model.datasets.samples import Source
from skyspot_model.errors import InputError, TrainingError
from skyspot_model.evaluation.scores import Scores
from skyspot_model.nets.network import Network, Predictor, Targets
from skyspot_model.system.machine import usable_cores
from skyspot_model.system.starvation import ProcessorShare
from skyspot_model.training.batches import Batches
from skyspot_model.training.distillation import DistillingObjective, Teacher
from skyspot_model.training.distributed import DistributedContext
from skyspot_model.training.objective import Objective
from skyspot_model.training.optimisation import Clock
from skyspot_model.training.recipes import Recipe
from skyspot_model.training.state import TrainingState

_CHECKPOINT_INTERVAL_S = 30.0
_FIRST_VALIDATION_SHARE = 0.25
_VALIDATION_TIME_SHARE = 0.03
_MAX_LOADERS = 8


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The run ends when either is spent. With neither, the recipe's epochs apply."""

    minutes: float | None = None
    epochs: float | None = None

    def __post_init__(self) -> None:
        if any(limit is not None and not limit > 0 for limit in (self.minutes, self.epochs)):
            raise InputError("A budget of minutes or epochs must be above zero.")


@dataclass(frozen=True, kw_only=True)
class Progress:
    step: int
    epoch: float
    share_spent: float
    elapsed_s: float
    """The time that it has really trained."""
    waited_s: float
    """The time that it has lost to other work, since it was last started."""
    losses: dict[str, float]
    scores: Scores | None
    """At the steps that validated."""


class Trainer:
    def __init__(
        self,
        network: Network,
        sources: Sequence[Source],
        *,
        recipe: Recipe,
        budget: Budget,
        checkpoint: Path,
        identity: str,
        context: DistributedContext,
        seed: int,
        teacher: Teacher | None = None,
        hints_from: Network | None = None,
    ) -> None:
        self._recipe, self._checkpoint, self._context = recipe, checkpoint, context
        self._max_s = 60 * (budget.minutes or math.inf)
        self._max_epochs = budget.epochs or (math.inf if budget.minutes else recipe.epochs)
        own_batch_size = math.ceil(recipe.batch_size / context.size)
        self._batch_size = own_batch_size * context.size
        image_count = sum(len(source.samples) for source in sources)
        pictures_per_epoch = image_count * recipe.augmentation.pictures_per_image
        self._steps_per_epoch = pictures_per_epoch / self._batch_size

        network.to(context.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.state = TrainingState(
            identity=identity,
            network=network,
            average=copy.deepcopy(network).eval().requires_grad_(False),
            best=copy.deepcopy(network).eval().requires_grad_(False),
            optimisers=recipe.optimisation.optimisers(
                network, self._batch_size, context.compute_dtype
            ),
        )
        if checkpoint.exists():
            self.state.restore(checkpoint)
        own_seed = seed, self.state.step, context.rank
        rng = np.random.default_rng([*own_seed, _MAX_LOADERS])  # each loader adds its own number
        guide = Predictor(hints_from).requires_grad_(False) if hints_from else None
        if guide:
            guide.to(context.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._objective = context.data_parallel(
            DistillingObjective(network, context.compute_dtype, rng, teacher)
            if teacher
            else Objective(network, context.compute_dtype, rng, guide)
        )
        self._scaler = torch.GradScaler(
            context.device.type, enabled=context.compute_dtype == torch.half
        )
        loader_count = 0 if context.device.type == "cpu" else usable_cores() // context.size - 1
        self._batches = Batches(
            sources=sources,
            augmentation=recipe.augmentation,
            size=own_batch_size,
            seed=own_seed,
        ).on(context.device, max(0, min(loader_count, _MAX_LOADERS)))

    def run(self, validate: Callable[[Network], Scores] | None) -> Iterator[Progress]:
        """Yields after each update. Afterwards `state.best` is the network to keep.

        That is the last one, if there is no `validate`. Only updates spend the budget's minutes,
        and only as far as they had the processor.
        """
        state, processor = self.state, ProcessorShare()
        save_at = time.monotonic() + _CHECKPOINT_INTERVAL_S
        validate_at_s = waited_s = 0.0

        def own_time_s(since: float) -> float:
            return (time.monotonic() - since) * processor.since_last()

        while self._share_spent() < 1:
            started_at = time.monotonic()
            losses = self._update()
            took_s = own_time_s(started_at)
            waited_s += time.monotonic() - started_at - took_s
            state.elapsed_s = self._context.broadcast(state.elapsed_s + took_s)
            share_spent, scores = min(1.0, self._share_spent()), None
            is_due = share_spent >= _FIRST_VALIDATION_SHARE and state.elapsed_s >= validate_at_s
            if self._context.is_main and validate and (is_due or share_spent == 1):
                started_at = time.monotonic()
                scores = self._keep_if_best(validate)
                validate_at_s = state.elapsed_s + own_time_s(started_at) / _VALIDATION_TIME_SHARE
            if self._context.is_main and (time.monotonic() >= save_at or share_spent == 1):
                state.save(self._checkpoint)
                save_at = time.monotonic() + _CHECKPOINT_INTERVAL_S
            yield Progress(
                step=state.step,
                epoch=state.step / self._steps_per_epoch,
                share_spent=share_spent,
                elapsed_s=state.elapsed_s,
                waited_s=waited_s,
                losses=losses,
                scores=scores,
            )
        if not validate:
            state.best.load_state_dict(state.average.state_dict())
        elif self._context.is_main and state.best_fitness < 0:  # resumed with its budget spent
            self._keep_if_best(validate)

    def _share_spent(self) -> float:
        epochs = self.state.step / self._steps_per_epoch
        return max(self.state.elapsed_s / self._max_s, epochs / self._max_epochs)

    def _keep_if_best(self, validate: Callable[[Network], Scores]) -> Scores:
        scores = validate(self.state.average)
        fitness = 0.1 * scores.map50 + 0.9 * scores.map50_95
        if fitness >= self.state.best_fitness:
            self.state.best_fitness = fitness
            self.state.best.load_state_dict(self.state.average.state_dict())
        return scores

    def _update(self) -> dict[str, float]:
        state, optimisation = self.state, self._recipe.optimisation
        clock = Clock(
            step=state.step,
            share_spent=self._share_spent(),
            steps_per_epoch=self._steps_per_epoch,
            batch_size=self._batch_size,
        )
        optimisation.schedule(state.optimisers, clock)
        for _ in range(optimisation.batches_per_update(clock)):
            losses = self._backward(*next(self._batches))
            state.step += 1
        for optimiser in state.optimisers:
            self._scaler.unscale_(optimiser)
        norm = clip_grad_norm_(state.network.parameters(), optimisation.max_gradient_norm)
        # Clipping spreads one optimiser's float16 overflow to the gradients of all, so all skip.
        overflowed = self._scaler.is_enabled() and not norm.isfinite()
        for optimiser in state.optimisers:
            if not overflowed:
                optimiser.step()
            optimiser.zero_grad()
        self._scaler.update()
        state.updates += 1
        update_ema(state.average, state.network, optimisation.ema_decay(state.updates))
        return losses

    def _backward(self, pixels: Tensor, targets: Targets) -> dict[str, float]:
        losses: dict[str, Tensor] = self._objective(pixels, targets)
        terms = torch.stack(list(losses.values()))
        values = terms.tolist()  # now, as after the backward pass it would wait for a GPU again
        if not math.isfinite(sum(values)):
            raise TrainingError(
                f"The loss is not a number at step {self.state.step}. "
                "Check the labels, or use a recipe with a lower learning rate."
            )
        # The processes' gradients are averaged, and the papers' loss is a sum over the batch.
        torch.autograd.backward(self._scaler.scale(terms.sum() * self._context.size))
        return dict(zip(losses, values, strict=True))


@torch.no_grad()
def update_ema(average: Network, network: Network, decay: float) -> None:
    """Of the weights, and of BatchNorm's statistics."""
    olds, news = (
        [t for t in itertools.chain(each.parameters(), each.buffers()) if t.is_floating_point()]
        for each in (average, network)
    )
    get_ema_multi_avg_fn(decay)(olds, news, None)
