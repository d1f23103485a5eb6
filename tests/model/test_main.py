import json
import subprocess
import sys

from tests import street

from skyspot_model.artifacts.folder import Model

# Of the project's dependencies, only those that docs/gpu.md lists can be imported.
ON_A_BARE_MACHINE = """
import json, re, sys
from dataclasses import replace
from importlib.metadata import packages_distributions, requires

NEEDED = {
    "numpy", "opencv-python-headless", "pillow", "pyyaml", "safetensors", "simplejpeg",
    "tifffile", "torch",
}
absent = {re.match(r"[\\w-]+", line)[0] for line in requires("skyspot")} - NEEDED
for module, packages in packages_distributions().items():
    if {package.replace("_", "-").lower() for package in packages} <= absent:
        sys.modules[module] = None
assert sys.modules["openvino"] is sys.modules["pydantic"] is sys.modules["imagecodecs"] is None
sys.modules["skyspot"] = None

from skyspot_model.__main__ import main
from skyspot_model.nets.catalog import NETWORKS
from skyspot_model.training.recipes import RECIPES

NETWORKS["skyspot-m"] = lambda count: NETWORKS["skyspot-n"](count, channels=(8, 8, 8, 8))
crops = replace(RECIPES["crops"].augmentation, long_side_px=96, side_px=64)
RECIPES["crops"] = replace(RECIPES["crops"], augmentation=crops)
for command in json.loads(sys.argv[1]):
    main([*command, "--device=cpu"])
"""


def test_training_scoring_and_the_check_need_none_of_the_services_libraries(tmp_path):
    street.write_dataset(tmp_path / "data", train=2, validation=1, size_wh=(192, 108))
    commands = [
        "train --data=data --out=new --epochs=2 --batch-size=2",
        "check data/val/2.jpg --model=new --size=64 --min-score=0.002 --seconds=0",
        "score --data=data --model=new",
    ]
    script = [sys.executable, "-c", ON_A_BARE_MACHINE, json.dumps([c.split() for c in commands])]
    printed = subprocess.check_output(script, cwd=tmp_path, text=True)

    card = Model.open(tmp_path / "new").card
    assert (card.network, card.has_refiner, card.training["steps"]) == ("skyspot-m", True, 2)
    assert "100.0% of" in printed
    assert printed.count(" times\n") == 3
    assert json.loads(printed.splitlines()[-1])["images"] == 1
