"""A model is a folder: a card, its weights and, once calibrated, INT8 graphs."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from skyspot_model.artifacts.card import ModelCard
from skyspot_model.errors import ModelError

DEFAULT_MODEL = "skyspot-n"
CARD_FILE = "card.json"
WEIGHTS_FILE = "weights.safetensors"
ONNX_FILE = "model.onnx"
VERIFIER_FILE = "verifier.safetensors"
THERMAL_PREFIX, SCOUT_PREFIX = "thermal-", "scout-"

GraphName = Literal["first pass", "refiner", "verifier"]


@dataclass(frozen=True)
class Model:
    folder: Path
    card: ModelCard
    prefix: str = ""
    """Of its files' names, where it is part of another model."""
    card_folder: str = ""
    """A shipped model keeps the cards of earlier versions that had the same weights."""

    @classmethod
    def open(cls, folder: Path, card_folder: str = "") -> Self:
        try:
            card = ModelCard.from_json((folder / card_folder / CARD_FILE).read_bytes())
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise ModelError(f"{folder.name}/{CARD_FILE} is not a usable card: {error}.") from error
        return cls(folder, card, card_folder=card_folder)

    @property
    def thermal(self) -> "Model | None":
        return Model(self.folder, self.card.thermal, THERMAL_PREFIX) if self.card.thermal else None

    @property
    def scout(self) -> "Model | None":
        return Model(self.folder, self.card.scout, SCOUT_PREFIX) if self.card.scout else None

    @property
    def parts(self) -> list["Model"]:
        """The networks inside it that have cards of their own."""
        return [part for part in (self.thermal, self.scout) if part]

    @property
    def weights_file(self) -> Path:
        """An imported model's are in its ONNX file, which is kept as it came."""
        return self.folder / (ONNX_FILE if self.card.graph else f"{self.prefix}{WEIGHTS_FILE}")

    @property
    def graph_files(self) -> dict[GraphName, Path]:
        names: dict[GraphName, str] = {"first pass": "int8.xml"}
        if self.card.has_refiner:
            names["refiner"] = "refiner-int8.xml"
        if self.card.verifier:
            names["verifier"] = "verifier-int8.xml"
        return {graph: self.folder / f"{self.prefix}{name}" for graph, name in names.items()}

    @property
    def is_calibrated(self) -> bool:
        return all(x.exists() and x.with_suffix(".bin").exists() for x in self.graph_files.values())

    def weights_version(self) -> str:
        """What the card's version should be."""
        try:
            return _hash_of(self._all_weights())
        except FileNotFoundError as error:
            name = Path(error.filename).name
            raise ModelError(f"{self.card.name} lacks {name}, which its card needs.") from None

    def fingerprint(self, graph: GraphName) -> str:
        """Of the graph's files, since one version's weights can be calibrated again."""
        xml = self.graph_files[graph]
        files = [xml, xml.with_suffix(".bin")] if self.is_calibrated else self._all_weights()
        return f"{graph} {self.card.version} {_hash_of(files)}"

    def files(self) -> list[Path]:
        """The card comes last, so that a copy which has it is whole."""
        graphs = [xml for part in (self, *self.parts) for xml in part.graph_files.values()]
        files = [*self._all_weights(), *(xml.with_suffix(".bin") for xml in graphs), *graphs]
        return [f for f in (*files, self.folder / self.card_folder / CARD_FILE) if f.exists()]

    def _all_weights(self) -> list[Path]:
        verifier = [self.folder / VERIFIER_FILE] if self.card.verifier else []
        return [self.weights_file, *verifier, *(part.weights_file for part in self.parts)]


def shipped_models() -> list[Model]:
    """Today's versions first."""
    root = Path(__file__).with_name("shipped")
    earlier = [card.parent for card in sorted(root.glob(f"*/*/{CARD_FILE}"))]
    return [
        *(Model.open(card.parent) for card in sorted(root.glob(f"*/{CARD_FILE}"))),
        *(Model.open(folder.parent, folder.name) for folder in earlier),
    ]


def find_model(name_or_folder: str) -> Model:
    shipped = shipped_models()
    for model in shipped:
        if name_or_folder in (model.card.name, model.card.reference):
            return model
    if Path(name_or_folder).is_dir():
        return Model.open(Path(name_or_folder))
    raise ModelError(no_such_model(name_or_folder, [model.card.name for model in shipped]))


def no_such_model(name: str, known: list[str]) -> str:
    return (
        f"There is no trained model {name!r}. Choose from {', '.join(dict.fromkeys(known))}, "
        "or train one: `skyspot train --model NETWORK --data FOLDER`."
    )


def _hash_of(files: list[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
