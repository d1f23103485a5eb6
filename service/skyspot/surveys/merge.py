"""Turns the results of a survey's photos and GeoTIFFs into distinct objects and coverage."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from shapely.geometry import mapping

from skyspot.pipeline.json_form import Json
from skyspot.pipeline.result import FrameResult
from skyspot.schemas import Box, ImageSize, ObjectSighting, SurveyObject, SurveyPhoto
from skyspot.surveys.geometry import Geometry
from skyspot_model import (
    Camera,
    Coverage,
    MapObject,
    ModelCard,
    Photo,
    Placement,
    Sighting,
    Terrain,
    Uncertainty,
    align,
    area_m2,
    coverage,
    footprint,
    merge_sightings,
)

Still = tuple[str, FrameResult]
"""The name of a photo or a GeoTIFF, and its result."""


@dataclass(frozen=True, kw_only=True)
class SurveyMap:
    """A file's key is its id, as names need not differ."""

    stills: dict[str, Still]
    """With the positions that alignment and terrain give."""
    moved: set[str]
    """Those whose positions are no longer what their tags alone gave."""
    photos: dict[str, SurveyPhoto]
    objects: list[MapObject]
    """Best first, with the doubted ones."""
    coverage: Coverage
    warnings: tuple[str, ...]

    def describe(self, found: MapObject, object_id: int) -> SurveyObject:
        seen_in = [
            ObjectSighting(
                file=self.stills[each.file][0],
                label=each.label,
                score=round(each.score, 4),
                box=Box(
                    **{n: round(v, 1) for n, v in zip(Box.model_fields, each.xyxy, strict=True)}
                ),
            )
            for each in found.sightings
        ]
        return SurveyObject(
            id=object_id,
            label=found.label,
            group=found.group,
            score=round(found.score, 4),
            lat=found.lat and round(found.lat, 7),
            lon=found.lon and round(found.lon, 7),
            error_m=found.error_m and round(found.error_m, 1),
            length_m=found.length_m and round(found.length_m, 2),
            sightings=len(seen_in),
            file=seen_in[0].file,
            box=seen_in[0].box,
            time=found.time,
            seen_in=seen_in,
        )

    def coverage_features(self) -> Iterator[Json]:
        seen = self.coverage
        parts = {"covered": seen.covered, "gaps": seen.gaps, "too_coarse": seen.too_coarse}
        shapes: list[tuple[Any, Json]] = [
            (outline, {"kind": kind}) for kind, outline in parts.items()
        ]
        for each in seen.footprints:
            photo = self.photos[each.file]
            about: Json = {"file": photo.name, "placed_by": photo.placed_by, "note": photo.note}
            shapes.append((each.outline, {"kind": "footprint", **about}))
        for outline, about in shapes:
            if not outline.is_empty:
                properties = about | {"area_m2": round(area_m2(outline), 1)}
                yield {"type": "Feature", "geometry": mapping(outline), "properties": properties}


def map_survey(
    stills: Mapping[str, Still], geometry: Geometry, card: ModelCard, terrain: Terrain | None = None
) -> SurveyMap:
    mosaics, tagged = geometry.footprints(), geometry.photos()
    results = {key: result for key, (_, result) in stills.items() if key not in mosaics}
    photos = [
        # One that has gone since it was detected still has the pose in its result.
        tagged.get(key) or Photo(file=key, camera=Camera(result.pose, result.size_wh))
        for key, result in results.items()
    ]
    photos = [replace(photo, name=stills[photo.file][0]) for photo in photos]
    alignment = align(photos, geometry.ties(), terrain)
    placements = alignment.placements
    objects = merge_sightings(alignment, {k: r.detections for k, r in results.items()}, card)
    for key in mosaics:
        objects += _mosaic_objects(key, stills[key][1])
    moved = {
        key
        for key, placement in placements.items()
        if placement.source and (terrain or placement.uncertainty != Uncertainty())
    }
    footprints = [*map(footprint, placements.values()), *mosaics.values()]
    return SurveyMap(
        stills={
            key: (name, _relocated(result, placements[key]) if key in moved else result)
            for key, (name, result) in stills.items()
        },
        moved=moved,
        photos={key: _photo(*still, placements.get(key)) for key, still in stills.items()},
        objects=sorted(objects, key=lambda each: -each.score),
        coverage=coverage(each for each in footprints if each and not each.outline.is_empty),
        warnings=(*alignment.warnings, *_about_doubted(objects)),
    )


def _about_doubted(objects: list[MapObject]) -> Iterator[str]:
    if counts := Counter(each.label for each in objects if each.doubt):
        listed = ", ".join(f"{count} {label}" for label, count in counts.most_common())
        yield (
            "Left out as doubtful, for an impossible size or because other photos of the place "
            f"show nothing: {listed}."
        )


def _relocated(result: FrameResult, placement: Placement) -> FrameResult:
    ground = placement.locate(result.detections.xyxy)
    return replace(result, ground=ground, pose=placement.pose, no_position_reason=None)


def _photo(name: str, result: FrameResult, placement: Placement | None) -> SurveyPhoto:
    return SurveyPhoto(
        name=name,
        state="done",
        image=ImageSize(width=result.size_wh[0], height=result.size_wh[1]),
        detections=len(result.detections),
        placed_by=placement.source if placement else "georeference",
        corrections=list(placement.corrections) if placement else [],
        note=placement.note if placement else None,
    )


def _mosaic_objects(key: str, result: FrameResult) -> Iterator[MapObject]:
    for index, (label, group, _, score, (x1, y1, x2, y2), ground, _) in enumerate(result):
        assert ground
        sighting = Sighting(file=key, index=index, label=label, score=score, xyxy=(x1, y1, x2, y2))
        yield MapObject(
            label=label,
            group=group,
            score=score,
            sightings=(sighting,),
            lat=ground[0],
            lon=ground[1],
            error_m=ground[2],
            length_m=ground[3],
        )
