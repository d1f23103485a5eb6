import json
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import numpy as np
from tests.service.surveys.commands import detect


def test_tasks_name_their_photos_and_give_boxes_as_percentages(tmp_path, street):
    (photo := tmp_path / "flight/a&b #1.jpg").parent.mkdir()
    photo.write_bytes(street)
    options = "--size=640", "--model=skyspot-n:6463acdf7b86", "--format=label-studio"
    detect(photo.parent, "--out", out := tmp_path / "out", *options)
    detections = json.loads((out / "results.jsonl").read_text())["detections"]
    [task] = json.loads((out / "label-studio.json").read_text())

    url = urlsplit(task["data"]["image"])
    assert (url.path, parse_qs(url.query)) == ("/data/local-files/", {"d": ["flight/a&b #1.jpg"]})
    view = ElementTree.parse(out / "label-studio.xml")
    tool, names = view.find("RectangleLabels"), [e.get("value") for e in view.iter("Label")]
    regions = task["predictions"][0]["result"]
    assert len({region["id"] for region in regions}) == len(detections) > 5
    for region, detection in zip(regions, detections, strict=True):
        assert (region["from_name"], region["to_name"]) == (tool.get("name"), tool.get("toName"))
        value = region["value"]
        assert value["rectanglelabels"] == [detection["label"]] and detection["label"] in names
        x, y, width, height = (value[name] for name in ("x", "y", "width", "height"))
        xyxy = np.multiply([x, y, x + width, y + height], [9.6, 5.4] * 2)
        np.testing.assert_allclose(xyxy, list(detection["box"].values()), atol=0.01)
