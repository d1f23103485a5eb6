"""A stream's flight and tracks, as GeoJSON features."""

from collections.abc import Iterable, Iterator

from skyspot.pipeline.json_form import Json
from skyspot.schemas import Track
from skyspot.streams.flight import LonLat


def map_features(flight: list[LonLat], tracks: Iterable[Track]) -> Iterator[Json]:
    """Tracks with no position are left out."""
    if flight:
        yield _feature(flight, kind="flight_path")
    for track in tracks:
        path = [(at.lon, at.lat) for at in track.path if at.lon is not None and at.lat is not None]
        if path:
            yield _feature(
                path[-1:] if track.motion == "parked" else path,  # the rest is jitter
                kind="track",
                track_id=track.id,
                label=track.label,
                motion=track.motion,
                mean_speed_m_s=track.mean_speed_m_s,
                last_seen_s=track.last.time_s,
            )


def _feature(path: list[LonLat], **properties: object) -> Json:
    kind, coordinates = ("LineString", path) if len(path) > 1 else ("Point", path[0])
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}
