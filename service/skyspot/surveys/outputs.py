"""Which files each `--format` writes."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from skyspot.surveys import label_studio, labels, maps, pictures, report
from skyspot.surveys.areas import AreaCount, remove_area_counts, write_area_counts
from skyspot.surveys.files import write_chunks
from skyspot.surveys.findings import Findings
from skyspot.surveys.formats import as_geojson
from skyspot.surveys.handoff import ObjectFormat, exported
from skyspot.surveys.run import is_video
from skyspot.surveys.videos import write_tables

_FORMAT_OF = {
    "detections.csv": "csv",
    "detections.geojson": "geojson",
    "detections.kml": "kml",
    "objects.kml": "kml",
    "objects.gpx": "gpx",
    "coco.json": "coco",
    "labels": "yolo",
    "label-studio.json": "label-studio",
    "pictures": "pictures",
    "report.html": "html",
}


def formats_due(folder: Path, asked: Sequence[str]) -> list[str]:
    """Also those of an earlier run, so that no file in the folder contradicts another."""
    earlier = (name for file, name in _FORMAT_OF.items() if (folder / file).exists())
    return list(dict.fromkeys([*asked, *earlier]))


def write_standard(findings: Findings, areas: list[AreaCount], interval_s: float) -> None:
    """Those that no format has to ask for."""
    folder = findings.folder
    write_chunks(findings.journal.results_path, findings.lines())
    _write_objects(findings, "geojson")
    _write_objects(findings, "csv")
    paths = (path.feature() for path in findings.flight_paths)
    coverage = chain(findings.map.coverage_features(), paths)
    write_chunks(folder / "coverage.geojson", as_geojson(coverage))
    if areas:
        write_area_counts(folder, areas, findings.card.classes)
    else:
        remove_area_counts(folder)
    if findings.videos or any(is_video(entry.path) for entry in findings.journal.deleted):
        write_tables(folder, list(findings.videos.values()), interval_s)


def write_format(name: str, findings: Findings, areas: Sequence[AreaCount]) -> None:
    match name:
        case "csv":
            maps.write_csv(findings)
        case "geojson":
            maps.write_geojson(findings)
        case "kml":
            maps.write_kml(findings)
            _write_objects(findings, "kml")
        case "gpx":
            _write_objects(findings, "gpx")
        case "coco":
            labels.write_coco(findings.journal, findings.card)
        case "yolo":
            labels.write_yolo(findings.journal, findings.card)
        case "label-studio":
            label_studio.write_label_studio(findings.journal, findings.card)
        case "pictures":
            pictures.write_pictures(findings.journal, findings.card)
        case "html":
            report.write_report(findings, areas)


def _write_objects(findings: Findings, kind: ObjectFormat) -> None:
    chunks = exported(findings.objects, kind, findings.flight_paths)
    write_chunks(findings.folder / f"objects.{kind}", chunks)
