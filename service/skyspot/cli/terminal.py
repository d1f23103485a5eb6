"""What the commands share: options, progress bars and tables."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import (
    BarColumn,
    Progress,
    ProgressColumn,
    Task,
    TaskProgressColumn,
    TimeRemainingColumn,
)
from rich.table import Column, Table
from rich.text import Text

from skyspot.system.text import one_line, printable

ModelOption = Annotated[str, typer.Option(help="A shipped model's name, or a model's folder.")]
DeviceOption = Annotated[
    str, typer.Option(envvar="SKYSPOT_DEVICE", help="auto, cpu, cuda or cuda:N.")
]
SizeOption = Annotated[
    str, typer.Option(help="auto, or one view with this long side in pixels: smaller is faster.")
]
TtaOption = Annotated[bool, typer.Option("--tta", help="Also look mirrored and enlarged.")]


class _TextConsole(Console):
    """Every string passes through `render_str`, whether printed or in a table."""

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(printable(text), **options)


class _DescriptionColumn(ProgressColumn):
    def render(self, task: Task) -> Text:
        return Text(one_line(task.description))


# Markup is off, because names of files and classes are text.
messages = _TextConsole(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
output = _TextConsole(markup=False, highlight=False, emoji=False)


def progress_bar(*, show: bool = True) -> Progress:
    return Progress(
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        _DescriptionColumn(Column(no_wrap=True)),
        console=messages,
        transient=True,
        redirect_stdout=False,
        disable=not (show and messages.is_terminal),
    )


class FilesBar:
    """Progress through files, and within the one in hand."""

    def __init__(self, bar: Progress, total: int, done: int = 0) -> None:
        self._bar, self._done = bar, done
        self._task = bar.add_task("", total=total, completed=done)

    def start(self, name: str) -> None:
        self._bar.update(self._task, description=name)

    def within_file(self, share_done: float | None) -> None:
        # Short of 1, as a bar that has once been full stops estimating the time left.
        self._bar.update(self._task, completed=self._done + min(share_done or 0, 0.99))

    def advance(self) -> None:
        self._done += 1
        self.within_file(0)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A narrow terminal never cuts the first column, which names the row."""
    first, *others = headings
    table = Table(Column(first, no_wrap=True), *others, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(
            *(f"{cell:.1f}" if isinstance(cell, float) else one_line(str(cell)) for cell in row)
        )
    output.print(table)


def describe_losses(losses: dict[str, float]) -> str:
    return "  ".join(f"{name} {loss:.3f}" for name, loss in losses.items())
