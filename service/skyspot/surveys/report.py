"""One offline HTML page: a map, the objects by rank, and how each photo was placed."""

import base64
from collections import Counter, defaultdict
from collections.abc import Sequence

import jinja2
import shapely

from skyspot.pipeline.allowance import MemoryBudget
from skyspot.schemas import SurveyObject
from skyspot.surveys.areas import AreaCount
from skyspot.surveys.crops import SIDE_PX, Crops, crops_from
from skyspot.surveys.files import replacing
from skyspot.surveys.findings import Find, Findings
from skyspot.surveys.sketch import Sketch
from skyspot.surveys.threads import DRAWING_THREADS, in_order

_LISTED_PER_CLASS = 200  # by class, so that cars do not bury people
_DOUBTED_PER_CLASS = 20
_MOST_DOTS = 20_000


def write_report(findings: Findings, areas: Sequence[AreaCount]) -> None:
    listed = _best(findings.finds, _LISTED_PER_CLASS)
    doubted = _best(findings.doubted, _DOUBTED_PER_CLASS)
    crops, listed_ids = _crops(findings, [*listed, *doubted]), {find.object.id for find in listed}
    placed = [each for each in findings.objects if each.lat is not None]
    counts = Counter(each.label for each in findings.objects)

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("skyspot.surveys", "."), autoescape=True, trim_blocks=True
    )
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode()
    short_names = findings.journal.by_short_name()
    page = environment.get_template("report.html").stream(
        model=findings.card.reference,
        file_count=len(short_names),
        counts=counts.most_common(),
        class_number={label: number for number, label in enumerate(findings.card.classes)},
        failures=[(name, entry.error) for name, entry in short_names.items() if entry.error],
        caveats=findings.caveats(),
        listed=[(find, crops.get(id(find.object))) for find in listed],
        doubted=[(find, crops.get(id(find.object))) for find in doubted],
        doubted_count=len(findings.doubted),
        listed_per_class=_LISTED_PER_CLASS,
        side_px=SIDE_PX,
        unplaced_count=len(findings.finds) - len(placed),
        pins=[each for each in reversed(placed) if each.id in listed_ids],
        dots=[each for each in placed if each.id not in listed_ids][:_MOST_DOTS],
        sketch=_sketch(findings, placed),
        coverage=findings.map.coverage,
        photos=findings.map.photos,
        flight_paths=findings.flight_paths,
        areas=areas,
    )
    with replacing(findings.folder / "report.html") as draft:
        page.dump(str(draft), "utf-8", errors="replace")


def _best(finds: list[Find], per_class: int) -> list[Find]:
    taken: Counter[str] = Counter()
    best = []
    for find in finds:
        taken[find.object.label] += 1
        if taken[find.object.label] <= per_class:
            best.append(find)
    return best


def _crops(findings: Findings, finds: list[Find]) -> dict[int, Crops]:
    """By each object's identity, as doubted ones have no number."""
    by_file: dict[int, list[Find]] = defaultdict(list)
    for find in finds:
        by_file[find.entry.id].append(find)
    budget = MemoryBudget()

    def of_file(here: list[Find]) -> list[tuple[SurveyObject, Crops]]:
        entry = here[0].entry
        with findings.journal.noting_lack_of_memory(entry, "has no crops in the report"):
            return list(crops_from(entry, [find.object for find in here], findings, budget))
        return []

    files = in_order(of_file, by_file.values(), DRAWING_THREADS)
    return {id(found): crops for pairs in files for found, crops in pairs}


def _sketch(findings: Findings, placed: list[SurveyObject]) -> Sketch | None:
    lon_lat = shapely.get_coordinates(findings.map.coverage.covered).tolist()
    lon_lat += [(each.lon, each.lat) for each in placed]
    lon_lat += [point for path in findings.flight_paths for point in path.lon_lat]
    return Sketch(lon_lat) if lon_lat else None
