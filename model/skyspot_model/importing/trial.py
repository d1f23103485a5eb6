"""Runs a graph once, on a picture of nothing.

Exports often leave their outputs' shapes open, and what the numbers mean shows only in the numbers.
"""

import numpy as np

from skyspot_model.artifacts.settings import MASK_INPUT, MAX_BATCH_SIZE, SIZES_INPUT
from skyspot_model.errors import ModelError
from skyspot_model.importing.onnx_file import OnnxFile, Port
from skyspot_model.inference.runtimes.graph_io import Tensors, inputs_of
from skyspot_model.inference.runtimes.openvino_compiler import Compiler
from skyspot_model.inference.runtimes.openvino_imported import (
    explaining_failure,
    input_dtypes,
    read_onnx,
)
from skyspot_model.system.machine import usable_cores

Shapes = dict[str, tuple[int, ...]]

_SIDES_PX = range(64, 2049)


def input_shapes(
    file: OnnxFile, given_wh: tuple[int, int] | None, hinted_wh: tuple[int, int] | None
) -> Shapes:
    """The image's comes first. A free side is fixed here, and a free batch is one."""
    images = [port for port in file.inputs if port.name not in (MASK_INPUT, SIZES_INPUT)]
    if len(images) != 1 or not _is_image(image := images[0]):
        raise file.not_understood("it does not take one batch of RGB images in floating point")
    batch_size, _, height, width = image.shape
    free_width, free_height = given_wh or hinted_wh or (None, None)
    width, height = width or free_width, height or free_height
    if not (width and height):
        raise ModelError(
            "The graph's sides are free, and nothing says at which size it was trained. "
            "Give the option `size`, such as 640."
        )
    if given_wh and given_wh != (width, height):
        raise ModelError(f"The graph takes only {width}x{height}. Leave out the option `size`.")
    if not (width in _SIDES_PX and height in _SIDES_PX and (batch_size or 1) <= MAX_BATCH_SIZE):
        raise ModelError(
            f"The graph would take {batch_size or 1} × {width}x{height}. Export it with sides from "
            f"{_SIDES_PX[0]} to {_SIDES_PX[-1]} pixels, and a batch of {MAX_BATCH_SIZE} at most."
        )
    usual = {image.name: (3, height, width), MASK_INPUT: (height, width), SIZES_INPUT: (2,)}
    shapes: Shapes = {image.name: ()}
    for port in file.inputs:
        sides = (batch_size or 1, *usual[port.name])
        if len(port.shape) != len(sides) or port.dtype not in (
            "float",
            "float16",
            "int32",
            "int64",
        ):
            raise file.not_understood(f"{port.name!r} has an unusual shape or type")
        shapes[port.name] = tuple(a or b for a, b in zip(port.shape, sides, strict=True))
    return shapes


def blank_outputs(file: OnnxFile, shapes: Shapes) -> Tensors:
    """Mid-grey, by any normalisation."""
    image_shape = next(iter(shapes.values()))
    images = np.random.default_rng(0).uniform(0.4, 0.5, image_shape).astype(np.float32)
    with explaining_failure():
        graph = read_onnx(file.path, shapes)
        [compiled] = Compiler(graph, "", usable_cores(), None).compile(1)
        outputs = compiled(inputs_of(images, shapes, input_dtypes(graph)))
        return {port.name: outputs[port.name] for port in file.outputs}


def _is_image(port: Port) -> bool:
    return len(port.shape) == 4 and port.shape[1] in (3, None) and port.dtype.startswith("float")
