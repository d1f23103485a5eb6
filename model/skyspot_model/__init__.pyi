# The names that the service may use. `__init__.py` imports each when it is first asked for.

from skyspot_model.arrays import Floats, Integers, Mask, Pixels
from skyspot_model.artifacts.card import PERSON_GROUP, ModelCard
from skyspot_model.artifacts.folder import (
    CARD_FILE,
    DEFAULT_MODEL,
    Model,
    find_model,
    no_such_model,
    shipped_models,
)
from skyspot_model.artifacts.onnx_export import export_onnx
from skyspot_model.artifacts.provenance import Provenance, check_replaces, check_reviewed
from skyspot_model.artifacts.yolov7_import import ImportReport
from skyspot_model.boxes import as_boxes, centres, ious, sides
from skyspot_model.datasets.mix import read_mix
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.datasets.report import DatasetReport, report_on
from skyspot_model.datasets.reviews import ReviewedBox, write_reviews
from skyspot_model.datasets.samples import REVIEWS_FORMAT
from skyspot_model.datasets.tree import files_under
from skyspot_model.detections import Detections
from skyspot_model.errors import (
    DatasetError,
    ImageTooLargeError,
    InputError,
    ModelError,
    TrainingError,
    UnreadableImageError,
    UnsupportedImageError,
)
from skyspot_model.evaluation.comparison import compare_models
from skyspot_model.evaluation.outputs import write_outputs
from skyspot_model.evaluation.run import evaluate
from skyspot_model.geo.camera import Camera, rotation, why_no_position
from skyspot_model.geo.lens import Doubles
from skyspot_model.geo.offsets import north_east_m
from skyspot_model.geo.pose import Pose, is_plausible
from skyspot_model.geo.tags import camera_from_tags
from skyspot_model.imaging.decoding import (
    decode_image,
    decoding_bytes,
    encode_jpeg,
    read_image,
    upright,
)
from skyspot_model.imaging.drawing import annotated
from skyspot_model.imaging.header import (
    IMAGE_SUFFIXES,
    MAX_MEGAPIXELS,
    MAX_SIDE_PX,
    ImageHeader,
    check_size,
    read_header,
)
from skyspot_model.imaging.resampling import halved_towards, resized
from skyspot_model.imaging.stretch import Samples, SteadyStretch
from skyspot_model.importing.options import ImportOptions, NormalisationName
from skyspot_model.importing.run import check_imported, import_onnx
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.explain import explain
from skyspot_model.inference.options import (
    DEFAULT_MAX_DETECTIONS,
    MOST_DETECTIONS,
    DetectOptions,
    Prediction,
    Spectrum,
)
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.postprocess import in_classes
from skyspot_model.mapping.alignment import align
from skyspot_model.mapping.areas import Area, count_in_areas, read_areas
from skyspot_model.mapping.coverage import (
    Coverage,
    Footprint,
    Geometry,
    area_m2,
    coverage,
    footprint,
)
from skyspot_model.mapping.features import extract_features, match_features
from skyspot_model.mapping.mosaic import Mosaic, is_orthomosaic
from skyspot_model.mapping.objects import MapObject, Sighting, merge_sightings
from skyspot_model.mapping.orthomosaic import read_crop, read_window
from skyspot_model.mapping.photo import Photo
from skyspot_model.mapping.placement import Placement, Uncertainty
from skyspot_model.mapping.terrain import Terrain
from skyspot_model.mapping.ties import Features, Neighbours, Ties
from skyspot_model.nets.catalog import find_network
from skyspot_model.system.allocator import release_freed_memory, reuse_freed_memory
from skyspot_model.system.devices import check_device_name, resolve_device
from skyspot_model.system.files import write_atomically
from skyspot_model.system.starvation import STARVED_SHARE, ProcessorShare
from skyspot_model.tracking import homography, rest, votes
from skyspot_model.tracking.by_track import ByTrack
from skyspot_model.tracking.cues import KEYPOINT, Cues
from skyspot_model.tracking.extraction import THUMBNAIL_SIDE_PX, extract_cues
from skyspot_model.tracking.homography import Homography
from skyspot_model.tracking.packing import pack, unpack
from skyspot_model.tracking.regions import Line, Region, Zone
from skyspot_model.tracking.registration import Registration
from skyspot_model.tracking.tracker import Tracker
from skyspot_model.tracking.tracks import Tracks
from skyspot_model.training.assembly import add_scout, add_thermal, add_verifier
from skyspot_model.training.finishing import finish
from skyspot_model.training.loop import Budget, Progress
from skyspot_model.training.recipes import find_recipe
from skyspot_model.training.run import TrainingPlan, train

__all__ = [
    "CARD_FILE",
    "DEFAULT_MAX_DETECTIONS",
    "DEFAULT_MODEL",
    "IMAGE_SUFFIXES",
    "KEYPOINT",
    "MAX_MEGAPIXELS",
    "MAX_SIDE_PX",
    "MOST_DETECTIONS",
    "PERSON_GROUP",
    "REVIEWS_FORMAT",
    "STARVED_SHARE",
    "THUMBNAIL_SIDE_PX",
    "Area",
    "Budget",
    "ByTrack",
    "Camera",
    "Coverage",
    "Cues",
    "DatasetError",
    "DatasetReport",
    "DetectOptions",
    "Detections",
    "Detector",
    "Doubles",
    "Features",
    "Floats",
    "Footprint",
    "Geometry",
    "Homography",
    "ImageHeader",
    "ImageTooLargeError",
    "ImportOptions",
    "ImportReport",
    "InputError",
    "Integers",
    "Line",
    "MapObject",
    "Mask",
    "Model",
    "ModelCard",
    "ModelError",
    "Mosaic",
    "Neighbours",
    "NormalisationName",
    "Photo",
    "Pixels",
    "Placement",
    "Pose",
    "Prediction",
    "ProcessorShare",
    "Progress",
    "Provenance",
    "Region",
    "Registration",
    "ReviewedBox",
    "Samples",
    "Sighting",
    "Spectrum",
    "SteadyStretch",
    "Terrain",
    "Ties",
    "Tracker",
    "Tracks",
    "TrainingError",
    "TrainingPlan",
    "Uncertainty",
    "UnreadableImageError",
    "UnsupportedImageError",
    "Zone",
    "add_scout",
    "add_thermal",
    "add_verifier",
    "align",
    "annotated",
    "area_m2",
    "as_boxes",
    "camera_from_tags",
    "centres",
    "check_device_name",
    "check_imported",
    "check_replaces",
    "check_reviewed",
    "check_size",
    "compare_models",
    "count_in_areas",
    "coverage",
    "decode_image",
    "decoding_bytes",
    "encode_jpeg",
    "evaluate",
    "explain",
    "export_onnx",
    "extract_cues",
    "extract_features",
    "files_under",
    "find_model",
    "find_network",
    "find_recipe",
    "finish",
    "footprint",
    "halved_towards",
    "homography",
    "import_onnx",
    "in_classes",
    "ious",
    "is_orthomosaic",
    "is_plausible",
    "match_features",
    "merge_sightings",
    "no_such_model",
    "north_east_m",
    "pack",
    "plan_views",
    "read_areas",
    "read_crop",
    "read_dataset",
    "read_header",
    "read_image",
    "read_mix",
    "read_window",
    "release_freed_memory",
    "report_on",
    "resized",
    "resolve_device",
    "rest",
    "reuse_freed_memory",
    "rotation",
    "shipped_models",
    "sides",
    "train",
    "unpack",
    "upright",
    "votes",
    "why_no_position",
    "write_atomically",
    "write_outputs",
    "write_reviews",
]
