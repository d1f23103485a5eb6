"""`skyspot admin`: upload, train, compare, promote and roll back, on a running service."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from skyspot.cli.models import (
    ClassesOption,
    GraphSizeOption,
    LicenceOption,
    NormalisationOption,
    ThresholdOption,
    class_names,
)
from skyspot.cli.reports import print_class_changes, print_dataset, print_model_scores
from skyspot.cli.terminal import describe_losses, messages, output, print_table, progress_bar
from skyspot.cli.train import KeepClassesOption, ReplaceOption, parse_replaces
from skyspot.client import DEFAULT_SERVER, Client
from skyspot.schemas import ModelInfo
from skyspot.store.admin_token import token_path
from skyspot.system.settings import load_settings
from skyspot_model import InputError, TrainingError, files_under

app = typer.Typer(
    help="Trains and manages models on a running service.",
    no_args_is_help=True,
    rich_help_panel="Models",
)

Reference = Annotated[str, typer.Argument(help="name:version, as `skyspot admin models` lists.")]
ComparedOn = Annotated[
    str | None, typer.Option(help="The id of a dataset to compare it with the default on.")
]


@app.callback()
def connect(
    context: typer.Context,
    server: Annotated[str, typer.Option(envvar="SKYSPOT_SERVER")] = DEFAULT_SERVER,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where the token is, without SKYSPOT_ADMIN_TOKEN.")
    ] = None,
) -> None:
    def client() -> Client:
        settings = load_settings()
        if settings.admin_token:
            return Client(server, settings.admin_token.get_secret_value())
        path = token_path(data_dir or settings.data_dir.expanduser())
        if not path.exists():
            raise InputError(f"There is no {path}. Set SKYSPOT_ADMIN_TOKEN, or pass --data-dir.")
        return Client(server, path.read_text().strip())

    context.obj = client


def _client(context: typer.Context) -> Client:
    client: Client = context.obj()
    return client


@app.command()
def upload(context: typer.Context, export: Path, name: str | None = None) -> None:
    """Uploads and checks a dataset, a zip or a folder, and prints its id last."""
    with _sending(export) as chunks:
        dataset = _client(context).add_dataset(chunks, name=name or export.resolve().stem)
    print_dataset(dataset.report)
    output.print(dataset.id)


@app.command()
def add_reviews(context: typer.Context, survey_id: str, name: str | None = None) -> None:
    """Makes a dataset of a survey's accepted and rejected objects, and prints its id last."""
    dataset = _client(context).add_reviews(survey_id, name)
    print_dataset(dataset.report)
    output.print(dataset.id)


@app.command()
def train(
    context: typer.Context,
    dataset: Annotated[str, typer.Argument(help="A dataset's id.")],
    name: Annotated[str, typer.Option(help="The new model's name.")] = "custom",
    base_model: Annotated[str | None, typer.Option(help="The default model by default.")] = None,
    network: Annotated[str | None, typer.Option(help="Or this, from random weights.")] = None,
    recipe: str | None = None,
    max_minutes: float | None = None,
    epochs: float | None = None,
    seed: int = 0,
    keep_classes: KeepClassesOption = True,
    replace: ReplaceOption = None,
) -> None:
    """Starts a job and follows it. Ctrl-C leaves it running."""
    fields = {name: value for name, value in context.params.items() if name != "replace"}
    job = _client(context).submit_job(**fields, replaces=parse_replaces(replace))
    messages.print(f"Job {job.id}")
    watch(context, job.id)


@app.command()
def watch(context: typer.Context, job_id: str) -> None:
    """Follows a job, compares its model with its base, and prints its name:version last."""
    client = _client(context)
    with progress_bar() as bar:
        task = bar.add_task("queued", total=1)
        score, warned = "", set[str]()

        def warn(warnings: list[str]) -> None:
            for warning in warnings:
                if warning not in warned:
                    messages.print(warning)
                    warned.add(warning)

        # The events also end when a gateway stops, and another may take its place.
        while (job := client.job(job_id)).state in ("queued", "running"):
            for kind, event in client.job_events(job_id):
                if kind == "progress":
                    score = score if event["map50"] is None else f"  mAP50 {event['map50']:.1f}"
                    state = describe_losses(event["losses"]) + score
                    bar.update(task, completed=event["share_done"], description=state)
                else:
                    bar.update(task, description=event["stage"] or event["state"])
                    warn(event.get("warnings", []))
        warn(job.warnings)
    if not (job.model and job.scores):
        raise TrainingError(f"The job's state is {job.state}. {job.reason or ''}")
    print_model_scores(job.scores)
    output.print(job.model.reference)


@app.command()
def cancel(context: typer.Context, job_id: str) -> None:
    """Stops a job. Its checkpoint is kept."""
    _client(context).request("POST", f"/v1/admin/jobs/{job_id}/cancel")


@app.command()
def resume(context: typer.Context, job_id: str) -> None:
    """Goes on with a cancelled or failed job."""
    _client(context).request("POST", f"/v1/admin/jobs/{job_id}/resume")
    watch(context, job_id)


@app.command()
def check(context: typer.Context, model: Reference, dataset: ComparedOn = None) -> None:
    """Compares a version with the default, and fails if promotion would refuse it."""
    outcome = _client(context).check_promotion(*_split(model), dataset=dataset)
    print_class_changes([row.model_dump() for row in outcome.classes])
    for note in outcome.notes:
        messages.print(note)
    if outcome.objections:
        raise InputError(" ".join(each.detail for each in outcome.objections))
    messages.print(f"{model} can be promoted.")


@app.command()
def promote(
    context: typer.Context,
    model: Reference,
    force: Annotated[bool, typer.Option("--force", help="Despite any objection.")] = False,
    dataset: ComparedOn = None,
) -> None:
    """Makes a version the default, unless it finds nothing, loses classes or is clearly worse."""
    for note in _client(context).promote(*_split(model), force=force, dataset=dataset).notes:
        messages.print(note)
    messages.print(f"{model} is now the default.")


@app.command()
def rollback(context: typer.Context) -> None:
    """Returns to the previous default. Each call goes one further back."""
    messages.print(f"{_client(context).roll_back().reference} is the default again.")


@app.command()
def history(context: typer.Context) -> None:
    """Lists the changes of the default."""
    print_table(
        ("when, UTC", "action", "model", "forced despite"),
        (
            (f"{c.at:%Y-%m-%d %H:%M}", c.action, c.model.reference, " ".join(c.overridden))
            for c in _client(context).default_history().changes
        ),
    )


@app.command()
def datasets(context: typer.Context) -> None:
    """Lists the datasets."""
    listed = _client(context).datasets()
    print_table(
        ("id", "name", "images", "classes"),
        ((d.id, d.name, d.report.train.images, ", ".join(d.report.classes)) for d in listed),
    )


@app.command()
def jobs(context: typer.Context) -> None:
    """Lists the jobs."""
    listed = _client(context).jobs()
    print_table(
        ("id", "name", "state", ""),
        ((j.id, j.request.name, j.state, j.reason or "starved" * j.is_starved) for j in listed),
    )


@app.command()
def models(context: typer.Context) -> None:
    """Lists the models."""
    print_table(
        ("model", "date", "mAP50", "dataset", "job", ""),
        (
            (
                m.reference,
                f"{m.created_at:%Y-%m-%d}" if m.created_at else "",
                m.scores.get("map50") or "",
                m.dataset or "",
                m.job_id or "",
                "default" * m.is_default,
            )
            for m in _client(context).models()
        ),
    )


@app.command()
def upload_model(
    context: typer.Context,
    model: Path,
    name: Annotated[str | None, typer.Option(help="For an ONNX export.")] = None,
    classes: ClassesOption = None,
    normalisation: NormalisationOption = None,
    size: GraphSizeOption = None,
    min_score: ThresholdOption = None,
    licence: LicenceOption = None,
) -> None:
    """Adds a model's folder, zip or ONNX file to the registry, and prints its name:version."""
    options = {key: value for key, value in context.params.items() if key != "model"}
    options["classes"] = class_names(classes)
    with _sending(model) as chunks:
        added = ModelInfo(**_client(context).upload("/v1/admin/models", chunks, **options).json())
    output.print(f"{added.name}:{added.version}")


@app.command()
def download(context: typer.Context, model: Reference, out: Path) -> None:
    """Saves a model as a zip."""
    out.write_bytes(
        _client(context).request("GET", "/v1/admin/models/{}/{}".format(*_split(model))).content
    )


@app.command()
def delete(
    context: typer.Context,
    kind: Literal["model", "dataset", "job"],
    which: str,
    force: Annotated[bool, typer.Option("--force", help="Even if a stopped job needs it.")] = False,
) -> None:
    """Deletes a model, by name:version, or a dataset or a job, by id."""
    path = "/".join(_split(which)) if kind == "model" else which
    _client(context).request("DELETE", f"/v1/admin/{kind}s/{path}", params={"force": force or None})


def _split(reference: str) -> tuple[str, str]:
    name, _, version = reference.partition(":")
    if not version:
        raise InputError("Give the model as name:version. `skyspot admin models` lists them.")
    return name, version


@contextmanager
def _sending(path: Path) -> Iterator[Iterator[bytes]]:
    """A zip's bytes, under a progress bar. A folder is zipped first."""
    with tempfile.TemporaryDirectory() as scratch, progress_bar() as bar:
        if path.is_dir():
            folder, path = path, Path(scratch, "upload.zip")
            with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
                for file in files_under(folder):
                    archive.write(file, file.relative_to(folder))
        with bar.open(path, "rb", description="uploading, then checking") as upload:
            yield iter(lambda: upload.read(1 << 20), b"")
