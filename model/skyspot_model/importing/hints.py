"""What an export says besides its graph: in Ultralytics' metadata, or in the files beside it."""

import ast
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skyspot_model.errors import ModelError
from skyspot_model.importing.onnx_file import OnnxFile
from skyspot_model.importing.options import NORMALISATIONS, Normalisation

_SIZE_KEYS = [
    ("width", "height"),
    ("max_width", "max_height"),
    ("longest_edge", "shortest_edge"),
    ("shortest_edge", "shortest_edge"),
]


@dataclass(frozen=True, kw_only=True)
class Hints:
    names: list[str] | None = None
    normalisation: Normalisation | None = None
    size_wh: tuple[int, int] | None = None


def from_ultralytics(file: OnnxFile) -> Hints:
    metadata = file.metadata
    with _reading("The graph's metadata"):
        names = ast.literal_eval(metadata.get("names", "None"))
        size_hw = ast.literal_eval(metadata.get("imgsz", "None"))
        return Hints(
            names=_in_order(names) if names else None,
            size_wh=(int(size_hw[1]), int(size_hw[0])) if size_hw else None,
        )


def from_transformers(file: OnnxFile) -> Hints:
    with _reading("config.json"):
        names = _json_beside(file.path, "config.json").get("id2label")
        names = _in_order(names) if names else None
    with _reading("preprocessor_config.json"):
        processor = _json_beside(file.path, "preprocessor_config.json")
        return Hints(
            names=names, normalisation=_normalisation(processor), size_wh=_size_wh(processor)
        )


@contextmanager
def _reading(subject: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError) as e:
        raise ModelError(f"{subject} cannot be read ({e!r:.200}). Export it again.") from e


def _json_beside(path: Path, name: str) -> Any:
    """A repository on Hugging Face keeps its graphs a level down, in onnx/."""
    folders = [path.parent, *[path.parent.parent] * (path.parent.name == "onnx")]
    files = [folder / name for folder in folders if (folder / name).is_file()]
    return json.loads(files[0].read_bytes()) if files else {}


def _in_order(names: Mapping[Any, object]) -> list[str]:
    by_id = {int(key): str(name) for key, name in names.items()}
    return [by_id[index] for index in range(len(by_id))]


def _normalisation(processor: dict[str, Any]) -> Normalisation | None:
    if not processor.get("do_rescale", True) or (
        abs(255 * processor.get("rescale_factor", 1 / 255) - 1) > 1e-3
    ):
        raise ValueError("pixels are not divided by 255")
    if "do_normalize" not in processor:  # its default differs from one processor to the next
        return None
    if not processor["do_normalize"]:
        return NORMALISATIONS["0-1"]
    mean, std = (tuple(map(float, processor[key])) for key in ("image_mean", "image_std"))
    return mean, std


def _size_wh(processor: dict[str, Any]) -> tuple[int, int] | None:
    size = processor.get("size") or {}
    if not isinstance(size, dict):
        return int(size), int(size)
    for keys in _SIZE_KEYS:
        if all(map(size.get, keys)):
            return int(size[keys[0]]), int(size[keys[1]])
    return None
