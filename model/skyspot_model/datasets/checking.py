"""Opens a draft's image, and fits its labels to the upright pixels."""

import hashlib
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skyspot_model.arrays import Floats
from skyspot_model.boxes import clipped, sides
from skyspot_model.datasets.draft import FIRST_REJECTED, IGNORED, DraftImage
from skyspot_model.datasets.samples import Labels, Sample
from skyspot_model.errors import InputError, UnsupportedImageError
from skyspot_model.imaging.decoding import decode_image
from skyspot_model.imaging.header import ImageHeader, read_header

_ROUNDING_PX = 0.05


@dataclass(frozen=True, slots=True)
class Checked:
    sample: Sample
    file_digest: bytes

    def digest(self) -> bytes:
        labels, rejected = self.sample.labels, self.sample.rejected
        parts = labels.xyxy, labels.class_id, labels.ignored_xyxy, rejected.xyxy, rejected.class_id
        return hashlib.sha256(self.file_digest + b"".join(p.tobytes() for p in parts)).digest()


def check(path: Path, image: DraftImage) -> tuple[Checked | None, list[str]]:
    """What is usable, and a problem for each thing that was mended or left out."""
    try:
        encoded = path.read_bytes()
        header = read_header(encoded)
        decode_image(encoded, header, min_scale=1 / 8)  # or damage would stop training hours in
    except UnsupportedImageError as error:
        return None, [f"images of a kind that cannot be used, left out ({error})"]
    except (InputError, OSError):
        return None, ["images that are damaged or too large, left out"]

    distinct = dict.fromkeys(tuple(image.rows[i : i + 5]) for i in range(0, len(image.rows), 5))
    problems = ["repeated boxes, left out"] * (len(image.rows) // 5 - len(distinct))
    rows = np.array(list(distinct), np.float32).reshape(-1, 5)
    xyxy = _upright(rows[:, 1:], image.labelled_wh, header, problems)
    if xyxy is None:
        return None, ["images of another shape than their labels say, left out"]
    inside = clipped(xyxy, header.size_wh)
    has_area = (sides(inside) > 0).all(axis=1)
    overhangs = (np.abs(inside - xyxy) > _ROUNDING_PX).any(axis=1) & has_area
    problems += ["boxes that overhang their image, clipped"] * int(overhangs.sum())
    problems += ["boxes with no area inside their image, left out"] * int((~has_area).sum())

    inside, class_id = inside[has_area], rows[has_area, 0].astype(np.int64)
    labels = Labels(inside, class_id, inside[class_id == IGNORED]).only(class_id >= 0)
    rejected = Labels(inside, FIRST_REJECTED - class_id).only(class_id <= FIRST_REJECTED)
    sample = Sample(path, header.size_wh, labels, rejected)
    return Checked(sample, hashlib.sha256(encoded).digest()), problems


def _upright(
    xyxy: Floats, labelled_wh: tuple[float, float] | None, header: ImageHeader, problems: list[str]
) -> Floats | None:
    width, height = header.size_wh
    if not labelled_wh or not all(labelled_wh) or labelled_wh == header.size_wh:
        return xyxy
    if header.orientation >= 5 and labelled_wh == (height, width):
        problems.append("photos labelled without their EXIF rotation, whose boxes were turned")
        xyxy = xyxy[:, [1, 0, 3, 2]]
        if header.orientation in (6, 7):
            xyxy[:, [0, 2]] = width - xyxy[:, [2, 0]]
        if header.orientation in (7, 8):
            xyxy[:, [1, 3]] = height - xyxy[:, [3, 1]]
        return xyxy
    if labelled_wh != (1, 1):
        if not math.isclose(labelled_wh[0] / labelled_wh[1], width / height, rel_tol=0.02):
            return None  # cropped, turned, or another picture altogether
        problems.append("images of another size than their labels say, whose boxes were scaled")
    scaled: Floats = xyxy * np.divide(header.size_wh * 2, labelled_wh * 2, dtype=np.float32)
    return scaled
