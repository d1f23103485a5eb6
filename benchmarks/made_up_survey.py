"""Fills a stored survey as if a flight had been detected and merged, which would take an hour.

Every file is a link to one photo under its own hash, so the service decodes each anew. Each object
is seen in three neighbouring photos, and objects that follow each other by score are far apart.
"""

import math
import os
import shutil

import numpy as np
import orjson
import shapely
from shapely.geometry import mapping

from skyspot.schemas import Box, ImageSize, ObjectSighting, SurveyObject, SurveyPhoto
from skyspot.store.sqlite import transaction
from skyspot.store.survey_objects import Merged
from skyspot.store.surveys import SurveyStore
from skyspot.surveys.close_ups import close_ups_of
from skyspot_model import ModelCard, area_m2, read_image

SIGHTINGS = 3
_CORNER = np.array([-91.99, 46.84])
_STEP_DEG = np.array([0.0003, 0.0003])
_BOX_PX = 60


def fill_survey(data_dir, survey_id, photo, photo_count, object_count):
    random, pixels = np.random.default_rng(0), read_image(photo)
    image = ImageSize(width=pixels.shape[1], height=pixels.shape[0])
    slots = SIGHTINGS * math.ceil(object_count / photo_count)
    corners = (random.random((slots, 2)) * np.subtract(pixels.shape[1::-1], _BOX_PX)).round(1)
    boxes = np.hstack([corners, corners + _BOX_PX]).round(1).tolist()
    close_ups = close_ups_of(pixels, boxes)
    columns = math.isqrt(photo_count)
    middles = _CORNER + _STEP_DEG * [divmod(number, columns) for number in range(photo_count)]
    names = [f"DJI_{number:04}.JPG" for number in range(photo_count)]

    with SurveyStore(data_dir).opened(survey_id) as index, transaction(index.db):
        card = ModelCard.from_json(index.record().card)
        detections, merged = [[] for _ in names], []
        for number in range(object_count):
            class_id, score = number % len(card.classes), round(random.uniform(0.3, 1), 4)
            about = {"label": card.classes[class_id], "score": score}
            lon, lat = (middles[number % photo_count] + random.normal(0, 1e-4, 2)).round(7).tolist()
            seen_in, keys = [], []
            for file in ((number + later) % photo_count for later in range(SIGHTINGS)):
                box = dict(zip(Box.model_fields, boxes[len(detections[file])], strict=True))
                seen_in.append(ObjectSighting(file=names[file], box=box, **about))
                keys.append(f"{file + 1}:{len(detections[file])}")
                position = {"lat": lat, "lon": lon, "error_m": 5}
                detections[file].append(
                    about | {"class_id": class_id, "box": box, "position": position}
                )
            found = SurveyObject(
                **about | position,
                id=0,
                group=card.class_groups[class_id],
                length_m=2,
                sightings=SIGHTINGS,
                file=seen_in[0].file,
                box=seen_in[0].box,
                seen_in=seen_in,
            )
            merged.append(Merged(found, keys, False))

        original = shutil.copyfile(photo, data_dir / "photo")
        for number, (name, found) in enumerate(zip(names, detections, strict=True), 1):
            index.db.execute("INSERT INTO files (name, sha256) VALUES (?, ?)", (name, str(number)))
            os.link(original, path := index.path_of(name))
            about = {"image": image, "detections": len(found), "placed_by": "overlaps"}
            stored = SurveyPhoto(name=name, state="done", **about)
            index.finish(number, stored, _result(card, image, found))
            index.keep_cutouts(path, close_ups)
        index.objects.replace(merged, photo_count, [], _coverage(names, middles, random))


def _result(card, image, detections):
    return orjson.dumps(
        {
            "model": {"name": card.name, "version": card.version},
            "image": dict(image),
            "detections": detections,
            "truncated": False,
            "pose": {},
            "no_position_reason": None,
            "warnings": [],
            "timing_ms": {},
        }
    )


def _coverage(names, middles, random):
    square = _STEP_DEG * [[-1.2, -0.7], [1.2, -0.7], [1.2, 0.7], [-1.2, 0.7]]
    outlines = shapely.polygons(
        middles[:, None] + square + random.normal(0, 2e-5, (len(names), 4, 2))
    )
    covered = shapely.union_all(outlines)
    shapes = [(covered, {"kind": "covered", "area_m2": area_m2(covered)})]
    about = {"kind": "footprint", "area_m2": area_m2(outlines[0])}
    shapes += [(each, about | {"file": name}) for each, name in zip(outlines, names, strict=True)]
    features = [{"type": "Feature", "geometry": mapping(s), "properties": p} for s, p in shapes]
    return orjson.dumps({"type": "FeatureCollection", "features": features})
