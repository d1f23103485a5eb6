"""Every change of the default model, and the earlier defaults that rolling back leads through."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from skyspot.schemas import DefaultChange
from skyspot.store.lines import append_line, read_lines


class DefaultLog:
    def __init__(self, data_dir: Path) -> None:
        self._file = data_dir / "default-history.jsonl"

    def add(self, change: DefaultChange) -> None:
        append_line(self._file, change.model_dump_json().encode())

    def changes(self) -> list[DefaultChange]:
        """Oldest first."""
        changes = []
        for _, line in read_lines(self._file):
            with suppress(ValidationError):  # a damaged line must not block a roll back
                changes.append(DefaultChange.model_validate_json(line))
        return changes

    def earlier_defaults(self, default: str | None) -> list[str]:
        """The latest first, without `default` and those that a roll back has undone."""
        served: list[str] = []
        for change in self.changes():
            # The `model` setting changes the default too, and leaves no line.
            served += [change.replaced.reference] if change.replaced else []
            if change.action == "rollback":
                while served and served.pop() != change.model.reference:
                    pass
            served.append(change.model.reference)
        return [reference for reference in dict.fromkeys(reversed(served)) if reference != default]
