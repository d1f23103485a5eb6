"""Trains, scores and checks on a GPU machine that has PyTorch but not the service's libraries.

Only `finish` needs OpenVINO and NNCF, and it can run later, on any CPU.
"""

import json
import sys
import time
from argparse import ArgumentParser, Namespace  # Typer needs pydantic
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from skyspot_model.artifacts.folder import DEFAULT_MODEL, Model, find_model
from skyspot_model.datasets.mix import read_mix
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.datasets.samples import Dataset
from skyspot_model.errors import InputError, TrainingError
from skyspot_model.evaluation.device_check import agreement, timings, torch_detector
from skyspot_model.evaluation.run import evaluate
from skyspot_model.inference.options import DetectOptions
from skyspot_model.system.devices import resolve_device
from skyspot_model.training import run
from skyspot_model.training.loop import Budget, Progress

_REPORT_INTERVAL_S = 10


def check(given: Namespace) -> None:
    """Checks a device's answers against the CPU's, and times it beside eager PyTorch."""
    options = DetectOptions(size=given.size, min_score=given.min_score)
    trial = find_model(given.model), resolve_device(given.device), given.photos, options
    found = agreement(*trial)
    print(
        f"{found.matched_share:.1%} of {found.detections} detections match the CPU's, "
        f"with a mean score error of {found.mean_score_error:.4f}.",
        flush=True,
    )
    for timing in timings(*trial, given.seconds):
        served, eager = timing.served_per_s, timing.eager_per_s
        rates = f"{served:.1f}/s, eager {eager:.1f}/s, {served / eager:.2f} times"
        print(f"{timing.work}: {rates}", flush=True)
    if not found.is_close:
        sys.exit("The device's answers differ from the CPU's by more than rounding.")


def train(given: Namespace) -> None:
    """Trains a model, which a GPU can serve at once, and a CPU in floating point."""
    if given.base and given.resnet:
        raise InputError("--base brings its own backbone. Leave out --resnet.")
    if given.batch_size is not None and given.batch_size < 1:
        raise InputError("--batch-size must be 1 or more.")
    plan = run.TrainingPlan(
        name="custom" if given.base else given.model,
        start=find_model(given.base) if given.base else given.model,
        resnet_weights=given.resnet,
        recipe=given.recipe,
        batch_size=given.batch_size,
        budget=Budget(minutes=given.minutes, epochs=given.epochs),
        device=resolve_device(given.device),
    )
    due_at = 0.0

    def report(progress: Progress) -> None:
        nonlocal due_at
        if progress.scores or time.monotonic() >= due_at:
            due_at = time.monotonic() + _REPORT_INTERVAL_S
            scores = {"mAP50": progress.scores.map50} if progress.scores else {}
            figures = (f"{name} {value:.3f}" for name, value in (progress.losses | scores).items())
            print(f"{progress.share_spent:4.0%}", f"step {progress.step}", *figures, flush=True)

    run.train(plan, _dataset(given), given.out, report)


def score(given: Namespace) -> None:
    """Scores a model in PyTorch, by the rules of `skyspot eval`."""
    options, dataset = DetectOptions(size=given.size), read_dataset(given.data, for_scoring=True)
    with closing(torch_detector(find_model(given.model), resolve_device(given.device))) as detector:
        print(json.dumps(evaluate(detector, dataset, options).scores.summary()))


def finish(given: Namespace) -> None:
    """Calibrates a trained model for INT8 on this CPU, scores it and sets its threshold."""
    from skyspot_model.training import finishing

    base = find_model(given.base) if given.base else None
    print(json.dumps(finishing.finish(Model.open(given.folder), _dataset(given), base).card.scores))


def _dataset(given: Namespace) -> Dataset:
    is_mix = given.data.is_file()
    return read_mix(given.data, given.data_root) if is_mix else read_dataset(given.data)


def _parser() -> ArgumentParser:
    parser = ArgumentParser("python -m skyspot_model", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def options_of(command: Callable[[Namespace], None]) -> Callable[..., object]:
        about = command.__doc__
        own = commands.add_parser(command.__name__, help=about, description=about)
        own.set_defaults(command=command)
        return own.add_argument

    checks, trains, scores, finishes = map(options_of, (check, train, score, finish))
    for add in (checks, trains, scores):
        add("--device", default="cuda", help="cuda, cuda:N, or cpu to rehearse")
    for add in (checks, scores):
        add("--model", default=DEFAULT_MODEL, help="a shipped model's name, or a model's folder")
        add("--size", type=int, help="one view with this long side in pixels")
    for add in (trains, finishes):
        add("--data", type=Path, required=True, help="a dataset's folder, or a YAML mix")
        add("--data-root", type=Path, help="where a mix's paths start: its own folder")
        add("--base", help="the trained model that training goes on from")
    checks("photos", type=Path, nargs="+")
    checks("--seconds", type=float, default=5, help="for each timing, and for its warm-up: 5")
    checks("--min-score", type=float, help="the model's own by default")
    trains("--out", type=Path, required=True, help="the new model's folder; run again to resume")
    trains("--model", default="skyspot-m", help="the network, without --base: skyspot-m")
    trains("--resnet", type=Path, help="timm's ResNet-18 or -50, as skyspot-m's backbone")
    trains("--recipe", help="as for `skyspot train`")
    trains("--minutes", type=float, help="the schedule fits itself to this")
    trains("--epochs", type=float, help="or to this; the recipe's by default")
    trains("--batch-size", type=int, help="over all devices")
    scores("--data", type=Path, required=True, help="a dataset's folder")
    finishes("folder", type=Path)
    return parser


def main(arguments: Sequence[str]) -> None:
    given = _parser().parse_args(arguments)
    try:
        given.command(given)
    except (InputError, TrainingError, OSError) as error:
        sys.exit(f"skyspot_model: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
