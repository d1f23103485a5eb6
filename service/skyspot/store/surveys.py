"""Surveys on the service. Each is a record, its uploaded files, and an SQLite index of both."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from skyspot.errors import DiskFullError, NotFoundError, UnavailableError
from skyspot.schemas import PhotoState
from skyspot.store.folders import FolderStore
from skyspot.store.index import Index, Summary
from skyspot.store.records import DamagedRecordError, needing_room, short_name
from skyspot.store.sqlite import connect
from skyspot.store.survey_index import FILES_FOLDER, RECORD_FILE, SurveyIndex, SurveyRecord, flush

_INDEX_FILE = "index.sqlite"


@dataclass(frozen=True, kw_only=True)
class Survey:
    id: str
    record: SurveyRecord
    files: dict[PhotoState, int]
    is_done: bool


class SurveyStore:
    def __init__(self, data_dir: Path) -> None:
        self.folders = FolderStore(data_dir / "surveys", "survey")
        self.index = Index(self.folders, self.get, _summary)

    def create(self, survey_id: str, record: SurveyRecord) -> None:
        with self.folders.draft() as draft:
            (draft / FILES_FOLDER).mkdir()
            record.write(draft / RECORD_FILE)
            path = draft / _INDEX_FILE
            with _naming_faults(path), closing(connect(path, create=True)) as db:
                SurveyIndex(draft, db)  # which makes its tables
            flush(self.folders.publish(draft, survey_id).parent)

    def get(self, survey_id: str) -> Survey:
        with self.opened(survey_id) as index:
            record, files = index.record(), index.count_files()
            is_done = not files["waiting"] and files["done"] == index.objects.merged_files()
        return Survey(id=survey_id, record=record, files=files, is_done=is_done)

    def sweep(self) -> None:
        """Only what uploads leave behind: no survey is ever due."""
        self.index.sweep(lambda _: None)

    @contextmanager
    def opened(self, survey_id: str) -> Iterator[SurveyIndex]:
        path = self.folders.folder(survey_id) / _INDEX_FILE
        with _naming_faults(path), closing(connect(path)) as db:
            yield SurveyIndex(path.parent, db)


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        with needing_room():
            yield
    except (sqlite3.DatabaseError, OSError) as error:
        if not path.parent.exists():
            raise NotFoundError("The survey has just been deleted.") from None
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_FULL:
            raise DiskFullError(
                "The data folder is full. Free some space, and try again."
            ) from None
        if code == sqlite3.SQLITE_BUSY:
            raise UnavailableError("The survey is busy. Try again in a second.") from None
        cause = getattr(error, "strerror", None) or error
        raise DamagedRecordError(
            f"{short_name(path)} cannot be used ({cause}). {SurveyRecord.remedy}"
        ) from error


def _summary(survey: Survey) -> Summary:
    return Summary(id=survey.id, created_at=survey.record.created_at, is_settled=survey.is_done)
