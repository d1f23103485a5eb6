"""What the production benchmarks send: validation images, whole or in small pieces."""

import io

from PIL import Image
from tests.shared_data import data_path


def photo_paths():
    return sorted(data_path("VisDrone2019-DET-val/images").glob("*.jpg"))


def photos(count):
    return [path.read_bytes() for path in photo_paths()[:count]]


def small_photos(count):
    """All of one size, so that nothing but their boxes tells their answers apart."""
    pieces = []
    for path in photo_paths()[:count]:
        with Image.open(path) as image:
            left, top = image.width // 2 - 160, image.height // 2
            image.crop((left, top, left + 320, top + 192)).save(piece := io.BytesIO(), "JPEG")
        pieces.append(piece.getvalue())
    return pieces
