from unittest.mock import patch

import pytest
import simplejpeg
from PIL import Image
from tests import street

from skyspot.pipeline.frame import frame_from_file
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.steps import detect_and_locate
from skyspot_model.imaging.header import read_header
from skyspot_model.inference.options import DetectOptions

PREVIEW = PictureRequest(max_side_px=480, has_captions=False)


@pytest.mark.parametrize(("size", "decodings"), [(640, 1), (480, 1), (224, 2)])
def test_a_tracked_jpeg_has_a_photos_boxes_and_is_decoded_again_only_if_too_coarse(
    detector, size, decodings
):
    frame, options = frame_from_file(street.jpeg()), DetectOptions(size=size, min_score=0.05)
    as_photo = detect_and_locate(detector, frame, Query(options=options))
    with patch.object(simplejpeg, "decode_jpeg", wraps=simplejpeg.decode_jpeg) as decode:
        tracked = detect_and_locate(
            detector, frame, Query(options=options, for_tracking=True), PREVIEW
        )
    assert decode.call_count == decodings
    assert list(tracked) == list(as_photo) != []
    assert len(tracked.cues.keypoints) > 12 and read_header(tracked.picture).size_wh == (480, 270)


def test_a_tracked_jpeg_that_is_tagged_as_thermal_reaches_the_detector_with_its_tags(detector):
    tags = Image.Exif()
    tags[271], tags[272] = "FLIR", "Boson"
    frame = frame_from_file(street.jpeg(size_wh=(640, 512), exif=tags))
    assert read_header(frame.image).is_thermal
    with patch.object(detector, "detect", wraps=detector.detect) as detect:
        detect_and_locate(detector, frame, Query(options=DetectOptions(size=64), for_tracking=True))
    assert detect.call_args.args[0] is frame.image
