"""`skyspot serve`, and the commands that run one role each."""

import importlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from skyspot.system.startup import importing

app = typer.Typer()

_ROLES = {
    "serve": (
        "cli.supervisor",
        "Runs the whole service: every role, and Redis if none is given.",
    ),
    "gateway": ("gateway.main", "Runs the REST and gRPC front end."),
    "worker": ("worker.main", "Runs the detector on frames from Redis. Start one for each GPU."),
    "ingest": ("ingest.main", "Reads the video of stream URLs and uploaded files."),
    "trainer": ("trainer.main", "Runs training jobs, one at a time."),
}


def _command(role: str, module: str) -> Callable[..., None]:
    def run_role(
        context: typer.Context,
        host: Annotated[
            str | None, typer.Option(help="127.0.0.1. Any other needs API keys.")
        ] = None,
        port: Annotated[int | None, typer.Option(help="For REST: 8000.")] = None,
        grpc_port: Annotated[int | None, typer.Option(help="For gRPC: 50051.")] = None,
        metrics_port: Annotated[
            int | None, typer.Option(help="For a lone role's /metrics.")
        ] = None,
        data_dir: Annotated[
            Path | None, typer.Option(help="For models, datasets and jobs.")
        ] = None,
        redis_url: Annotated[
            str | None, typer.Option(help="redis://, rediss:// or unix://.")
        ] = None,
        model: Annotated[str | None, typer.Option(help="The default: a name or a folder.")] = None,
        device: Annotated[str | None, typer.Option(help="auto, cpu, cuda or cuda:N.")] = None,
        workers: Annotated[
            int | None, typer.Option(help="Worker processes: 1. Several can keep a GPU busy.")
        ] = None,
        train_device: Annotated[str | None, typer.Option(help="The device for jobs.")] = None,
    ) -> None:
        from skyspot.system.logs import configure_logs
        from skyspot.system.metrics_port import serve_metrics
        from skyspot.system.settings import load_settings, variable_for

        # As variables, the flags reach every child process too.
        given = {name: value for name, value in context.params.items() if value is not None}
        os.environ.update({variable_for(name): str(value) for name, value in given.items()})
        settings = load_settings()
        configure_logs(role, settings.log_format, settings.log_level)
        if settings.metrics_port and role != "serve":
            serve_metrics(settings, settings.metrics_port)
        with importing():
            if role == "worker" and settings.workers > 1:
                from skyspot.cli.supervisor import run_workers as run
            else:
                run = importlib.import_module(f"skyspot.{module}").run
        run(settings)

    return run_role


for _role, (_module, _help) in _ROLES.items():
    app.command(_role, help=_help, rich_help_panel="Serving")(_command(_role, _module))
