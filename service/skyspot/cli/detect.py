"""`skyspot detect`."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from pydantic import TypeAdapter, ValidationError

from skyspot.cli.terminal import (
    DeviceOption,
    FilesBar,
    SizeOption,
    TtaOption,
    messages,
    progress_bar,
)
from skyspot.client import Client
from skyspot.pipeline.parameters import VideoParameters, parse_size
from skyspot.pipeline.result import FrameError
from skyspot.pipeline.track import LOW_RATE
from skyspot.schemas import Output, OutputList, Regions
from skyspot.surveys.engines import Engine, ServerEngine
from skyspot.surveys.journal import Journal, json_line, open_journal
from skyspot.surveys.run import detect_files, find_files, is_video
from skyspot.system.text import one_line
from skyspot.video.telemetry.subtitles import check_subtitles
from skyspot_model import DEFAULT_MAX_DETECTIONS, DEFAULT_MODEL, InputError, Pose

if TYPE_CHECKING:
    from skyspot_model import Area, Terrain

app = typer.Typer()

Format = StrEnum("Format", "jsonl csv geojson kml gpx coco yolo label-studio pictures html")
_DEFAULT_FORMATS = (Format.csv, Format.geojson, Format.html)
PoseOption = Annotated[
    float | None, typer.Option(rich_help_panel="Pose, overriding the photos' tags")
]
_MAP, _VIDEO = "Mapping photos, with --out", "Video"
_REGIONS_EXAMPLE = '{"lines": {"north": [[380, 270], [600, 270]]}, "zones": {}}'
_OUTPUTS_EXAMPLE = '[{"type": "cot", "url": "udp://HOST:PORT"}]'
Content = TypeVar("Content")


@app.command(rich_help_panel="Detecting")
def detect(
    context: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(help="Photos, GeoTIFFs, videos, and folders of them.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            help="A folder for the results. Run again to resume. Without it, prints JSON."
        ),
    ] = None,
    formats: Annotated[
        list[Format] | None,
        typer.Option("--format", help="Repeat it. By default csv, geojson and html, beside jsonl."),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(envvar="SKYSPOT_SERVER", help="Use a running skyspot, with SKYSPOT_API_KEY."),
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="A model's name, or locally its folder.")
    ] = None,
    device: DeviceOption = "auto",
    min_score: Annotated[float | None, typer.Option(help="The model card's by default.")] = None,
    classes: Annotated[list[str] | None, typer.Option(help="Keep only these, with commas.")] = None,
    max_detections: int = DEFAULT_MAX_DETECTIONS,
    size: SizeOption = "auto",
    tta: TtaOption = False,
    terrain: Annotated[
        Path | None,
        typer.Option(help="A DEM as a GeoTIFF, for ground that is not flat.", rich_help_panel=_MAP),
    ] = None,
    takeoff: Annotated[
        str | None,
        typer.Option(
            metavar="LAT,LON", help="Ties the photos' heights to the DEM.", rich_help_panel=_MAP
        ),
    ] = None,
    areas: Annotated[
        Path | None,
        typer.Option(help="GeoJSON polygons, to count the objects in each.", rich_help_panel=_MAP),
    ] = None,
    fps: Annotated[
        float | None,
        typer.Option(
            help="Detect at most this many frames a second of video.", rich_help_panel=_VIDEO
        ),
    ] = None,
    telemetry: Annotated[
        Path | None,
        typer.Option(
            help="A DJI subtitle file, if it is not beside the video under its name.",
            rich_help_panel=_VIDEO,
        ),
    ] = None,
    regions: Annotated[
        Path | None,
        typer.Option(
            help="JSON with `lines` and `zones`, in the first frame's pixels.",
            rich_help_panel=_VIDEO,
        ),
    ] = None,
    outputs: Annotated[
        Path | None,
        typer.Option(
            help="A JSON list of TAK maps and webhooks to send tracks to.", rich_help_panel=_VIDEO
        ),
    ] = None,
    interval: Annotated[
        float, typer.Option(help="Seconds for each row of intervals.csv.", rich_help_panel=_VIDEO)
    ] = 60,
    lat: PoseOption = None,
    lon: PoseOption = None,
    height_above_ground_m: PoseOption = None,
    yaw_deg: PoseOption = None,
    pitch_deg: PoseOption = None,
    roll_deg: PoseOption = None,
    hfov_deg: PoseOption = None,
) -> None:
    """Finds objects in photos and videos. Exits with 1 if any file failed, or message was lost."""
    for name, value in {"format": formats, "terrain": terrain, "areas": areas}.items():
        if value and not out:
            raise InputError(f"--{name} needs --out, a folder to write into.")
    if takeoff and not terrain:
        raise InputError("--takeoff needs --terrain, a DEM.")
    if not 0.001 <= interval <= 1e9:
        raise InputError(f"--interval is {interval}. Give a number of seconds, from 0.001 up.")
    given = context.params | {"classes": classes or [], "size": parse_size(size) or "auto"}
    given["regions"] = regions and _read_json(regions, TypeAdapter(Regions), _REGIONS_EXAMPLE)
    receivers = _read_json(outputs, TypeAdapter(OutputList), _OUTPUTS_EXAMPLE) if outputs else []
    try:
        parameters = VideoParameters(**{name: given[name] for name in VideoParameters.model_fields})
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"--{fault['loc'][0]}: {fault['msg']}.") from None
    listing = find_files(paths, out, filter(None, (terrain, areas, regions, outputs, telemetry)))
    if outputs and not any(map(is_video, listing.files)):
        raise InputError("--outputs is for videos, and there is none.")
    if telemetry:
        check_subtitles(telemetry)
        if sum(map(is_video, listing.files)) != 1:
            raise InputError(
                "--telemetry is for one video. For several, put each subtitle file beside its "
                "video, under the same name."
            )
    with ExitStack() as stack:
        ground = stack.enter_context(_open_terrain(terrain, takeoff)) if terrain else None
        polygons = _read_areas(areas) if areas else []
        engine = (
            ServerEngine(Client(server), parameters, receivers)
            if server
            else _local(parameters, receivers, device)
        )
        if out:
            settings = parameters.model_dump() | {"model": engine.card.reference}
            journal = stack.enter_context(open_journal(out, settings))
            failures, tally = _detect_remaining(engine, listing.files, telemetry, journal)
            _measure(engine, journal, parameters.query().pose)
            _write(engine, journal, formats or _DEFAULT_FORMATS, ground, polygons, interval)
            messages.print(f"{tally} The results are in {out}.")
        else:
            failures = _print(engine, listing.files, telemetry)
    failures += _report_deliveries(engine)
    for note in listing.notes():
        messages.print(note)
    raise typer.Exit(1 if failures or listing.unreadable else 0)


def _read_json(path: Path, form: TypeAdapter[Content], example: str) -> Content:
    try:
        return form.validate_json(path.read_bytes())
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(
            f"{': '.join(map(str, (path, *fault['loc'][:2], fault['msg'])))}. "
            f"Write it as {example}."
        ) from None


def _read_areas(path: Path) -> "list[Area]":
    from skyspot_model import read_areas

    return read_areas(path.read_bytes())


def _open_terrain(path: Path, takeoff: str | None) -> "Terrain":
    from skyspot_model import Terrain

    if takeoff is None:
        return Terrain(path)
    try:
        lat, lon = map(float, takeoff.split(","))
    except ValueError:
        raise InputError(f"--takeoff is {takeoff!r}. Give degrees, as 46.84,-91.99.") from None
    return Terrain(path, (lat, lon))


def _local(parameters: VideoParameters, outputs: list[Output], device: str) -> Engine:
    import cv2

    from skyspot.store.compile_cache import users_compile_cache
    from skyspot.surveys.local import LocalEngine
    from skyspot.system.settings import load_settings
    from skyspot.video.sources import SourcePolicy
    from skyspot_model import Detector, reuse_freed_memory

    # Whoever runs the command is this machine's own user.
    policy = SourcePolicy(load_settings().allowed_sources if outputs else [], trusts_local=True)
    policy.check_outputs(outputs)
    cv2.setNumThreads(0)  # files and frames are already spread over the cores
    reuse_freed_memory(64 << 20)
    model = parameters.model or DEFAULT_MODEL
    detector = Detector.open(model, device=device, cache_dir=users_compile_cache())
    return LocalEngine(detector, parameters, outputs, policy)


def _print(engine: Engine, files: list[Path], telemetry: Path | None) -> int:
    failures = 0
    with progress_bar(show=not sys.stdout.isatty()) as bar:
        progress = FilesBar(bar, len(files))
        for file, outcomes in detect_files(engine, files, telemetry, progress.within_file):
            progress.start(file.name)
            has_warned = False
            for outcome in outcomes:
                sys.stdout.buffer.write(json_line(file, outcome))
                sys.stdout.buffer.flush()
                if isinstance(outcome, FrameError):
                    failures += 1
                    messages.print(one_line(f"{file}: {outcome.detail}"))
                elif LOW_RATE in outcome.warnings and not has_warned:
                    has_warned = True
                    messages.print(one_line(f"{file}: {LOW_RATE}"))
            progress.advance()
    return failures


def _report_deliveries(engine: Engine) -> int:
    """How many messages were lost."""
    lost = 0
    for file, output in engine.deliveries:
        lost += (unsent := output.dropped + output.waiting)
        tally = f"{output.sent} sent to {output.url}, {unsent} lost."
        messages.print(one_line(f"{file}: {tally} {output.error or ''}".rstrip()))
    return lost


def _detect_remaining(
    engine: Engine, files: list[Path], telemetry: Path | None, journal: Journal
) -> tuple[int, str]:
    """How many failed, and the tally in words."""
    remaining, failures = journal.remaining(files, telemetry), 0
    done_before = len(files) - len(remaining)
    with progress_bar() as bar:
        progress = FilesBar(bar, len(files), done_before)
        for file, outcomes in detect_files(engine, remaining, telemetry, progress.within_file):
            progress.start(file.name)
            if error := journal.add(file, outcomes, telemetry).error:
                failures += 1
                messages.print(one_line(f"{file}: {error}"))
            progress.advance()
    processed = len(remaining) - failures
    return failures, f"{processed} processed, {done_before} done before, {failures} failed."


def _measure(engine: Engine, journal: Journal, given: Pose) -> None:
    from skyspot.surveys.findings import measure_files

    with progress_bar() as bar:
        task = bar.add_task("", total=None)
        measure_files(
            journal,
            engine.card,
            given,
            engine.concurrency,
            lambda entry: bar.update(task, description=f"matching {entry.path.name}"),
        )


def _write(
    engine: Engine,
    journal: Journal,
    formats: Sequence[Format],
    terrain: "Terrain | None",
    areas: "list[Area]",
    interval_s: float,
) -> None:
    from skyspot.surveys.areas import count_areas
    from skyspot.surveys.findings import Findings
    from skyspot.surveys.outputs import formats_due, write_format, write_standard

    with progress_bar() as bar:
        task = bar.add_task("merging sightings", total=None)
        findings = Findings(journal, engine.card, terrain)
        counted = count_areas(findings, areas)
        write_standard(findings, counted, interval_s)
        for name in formats_due(journal.folder, formats):
            bar.update(task, description=f"writing {name}")
            write_format(name, findings, counted)
    for caveat in findings.caveats():
        messages.print(caveat)
    counts = Counter(found.label for found in findings.objects).most_common()
    messages.print(f"Objects: {', '.join(f'{n} {label}' for label, n in counts) or 'none'}.")
