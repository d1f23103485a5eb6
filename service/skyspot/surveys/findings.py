"""All that a journal's files show together: numbered objects, coverage, tracks and caveats."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from skyspot.pipeline.allowance import MemoryBudget
from skyspot.schemas import SurveyObject
from skyspot.surveys.caveats import caveats_of, summed_up
from skyspot.surveys.formats import FlightPath
from skyspot.surveys.geometry import Geometry, Measurement, measure
from skyspot.surveys.journal import Entry, Journal, Row, json_line
from skyspot.surveys.merge import map_survey
from skyspot.surveys.run import is_video
from skyspot.surveys.threads import in_order
from skyspot.surveys.videos import Video
from skyspot_model import InputError, ModelCard, Pose, Terrain

_UNMAPPED = "was not aligned or outlined, so its objects may lack positions or count twice"


class Find(NamedTuple):
    object: SurveyObject
    entry: Entry
    """Of the file that shows it best."""
    doubt: str | None = None


def measure_files(
    journal: Journal, card: ModelCard, given: Pose, threads: int, tell: Callable[[Entry], None]
) -> None:
    """Matches the photos that have not been matched yet, and outlines the GeoTIFFs."""
    stills, geometry, budget = _stills(journal), Geometry(journal.db), MemoryBudget(threads)
    known = geometry.keep_only(stills)

    def measured(key: str) -> Measurement | None:
        # It may have gone or changed since it was detected.
        with suppress(InputError, OSError), journal.noting_lack_of_memory(stills[key], _UNMAPPED):
            return measure(key, stills[key].path, card, given, budget)
        return None

    keys = [key for key, entry in stills.items() if key not in known and entry.is_unchanged]
    for key, measurement in zip(keys, in_order(measured, keys, threads), strict=True):
        tell(stills[key])
        if measurement:
            with journal.noting_lack_of_memory(stills[key], _UNMAPPED):
                geometry.add(measurement)


class Findings:
    def __init__(self, journal: Journal, card: ModelCard, terrain: Terrain | None = None) -> None:
        self.journal, self.folder, self.card = journal, journal.folder, card
        entries = {str(entry.id): entry for entry in journal.entries.values()}
        stills = {key: next(journal.rows(entry)) for key, entry in _stills(journal).items()}
        self.map = map_survey(stills, Geometry(journal.db), card, terrain)
        self.videos = {
            key: Video.of(journal.outcomes(entry))
            for key, entry in entries.items()
            if is_video(entry.path)
        }
        finds = [
            Find(self.map.describe(each, 0), entries[each.sightings[0].file], each.doubt)
            for each in self.map.objects
        ]
        for key, video in self.videos.items():
            finds += [Find(each, entries[key]) for each in video.objects()]
        finds.sort(key=lambda find: -find.object.score)
        self.finds = [find for find in finds if not find.doubt]
        self.doubted = [find for find in finds if find.doubt]
        for number, find in enumerate(self.finds, 1):
            find.object.id = number
        self._notes = list(self.map.warnings)
        if terrain and self.videos:
            self._notes.append("Positions in videos assume flat ground: --terrain is for photos.")

    @property
    def objects(self) -> list[SurveyObject]:
        return [find.object for find in self.finds]

    @property
    def flight_paths(self) -> list[FlightPath]:
        return [video.path for video in self.videos.values() if video.path]

    def rows(self, entry: Entry) -> Iterator[Row]:
        if still := self.map.stills.get(str(entry.id)):
            return iter([Row(*still)])
        return self.journal.rows(entry)

    def lines(self) -> Iterator[bytes]:
        """Of results.jsonl."""
        for entry in self.journal.entries.values():
            if (key := str(entry.id)) in self.map.moved:
                yield json_line(*self.map.stills[key])
            else:
                yield from self.journal.lines(entry)

    def caveats(self) -> list[str]:
        files = []
        for entry in self.journal.entries.values():
            still = self.map.stills.get(str(entry.id))
            texts = list(dict(caveats_of(still[1])).values()) if still else entry.caveats
            files.append((entry.path.name, texts))
        return [*self.journal.notes, *self._notes, *summed_up(files)]


def _stills(journal: Journal) -> dict[str, Entry]:
    entries = journal.entries.values()
    return {str(each.id): each for each in entries if not each.error and not is_video(each.path)}
