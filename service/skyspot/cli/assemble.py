"""`skyspot add-verifier`, `add-thermal` and `add-scout`, by which the default model is made."""

from pathlib import Path
from typing import Annotated

import typer

from skyspot.cli.terminal import messages, progress_bar
from skyspot_model import Model, find_model

app = typer.Typer()


@app.command("add-verifier", rich_help_panel="Models")
def verifier_command(
    model: Annotated[str, typer.Argument(help="A trained model: a name or a folder.")],
    data: Annotated[Path, typer.Option(help="A YAML mix of labelled sets and bare ground.")],
    backbone: Annotated[Path, typer.Option(help="facebook/dinov2-small's model.safetensors.")],
    out: Annotated[Path, typer.Option(help="A folder for the new model.")],
    data_root: Annotated[Path | None, typer.Option(help="Where the mix's paths start.")] = None,
    examples: Annotated[int, typer.Option(min=16, help="How many crops to train on.")] = 11_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Trains a verifier on a model's false alarms, for finding people off the streets."""
    from skyspot_model import add_verifier, read_mix

    base, dataset = find_model(model), read_mix(data, data_root)
    with progress_bar() as bar:
        task = bar.add_task("", total=1)
        made = add_verifier(
            base,
            dataset,
            backbone,
            out,
            example_count=examples,
            seed=seed,
            on_share_done=lambda share: bar.update(task, completed=share),
        )
    messages.print(f"{out} holds {made.card.reference}.")


@app.command("add-thermal", rich_help_panel="Models")
def thermal_command(
    folder: Annotated[Path, typer.Argument(help="A model with a verifier, which is changed.")],
    thermal: Annotated[Path, typer.Argument(help="A model from `--recipe thermal`.")],
) -> None:
    """Gives a model a second network, to which it passes thermal images."""
    from skyspot_model import add_thermal

    made = add_thermal(Model.open(folder), Model.open(thermal))
    messages.print(f"{folder} holds {made.card.reference}.")


@app.command("add-scout", rich_help_panel="Models")
def scout_command(
    folder: Annotated[Path, typer.Argument(help="A trained model, which is changed.")],
    data: Annotated[Path, typer.Option(help="A YAML mix of labelled sets and bare ground.")],
    data_root: Annotated[Path | None, typer.Option(help="Where the mix's paths start.")] = None,
    epochs: Annotated[float | None, typer.Option(help="The recipe's by default.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Trains a scout, by which a model skips the empty ground of large images."""
    from skyspot_model import Budget, add_scout, read_mix

    model, mix = Model.open(folder), read_mix(data, data_root)
    with progress_bar() as bar:
        task = bar.add_task("", total=1)
        made = add_scout(
            model,
            mix,
            Budget(epochs=epochs),
            seed,
            lambda progress: bar.update(task, completed=progress.share_spent),
        )
    messages.print(f"{folder} holds {made.card.reference}.")
