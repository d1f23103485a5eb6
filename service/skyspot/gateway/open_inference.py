"""The Open Inference Protocol's models, health and options. `rest/` and `grpc/` translate them."""

from collections.abc import Mapping
from importlib.metadata import version as version_of

from pydantic import BaseModel, ValidationError

from skyspot.errors import UnavailableError
from skyspot.gateway.tensors import INPUT, OUTPUTS, TensorMetadata
from skyspot.pipeline.backend import Backend
from skyspot.pipeline.parameters import DetectParameters
from skyspot.pipeline.query import Query
from skyspot_model import InputError

_OPTIONS = [name for name in DetectParameters.model_fields if name != "model"]
# Hints that clients send for other servers' schedulers and codecs.
_IGNORED = {"priority", "timeout", "content_type", "headers", "binary_data_output"}


class ServerMetadata(BaseModel):
    name: str
    version: str
    extensions: list[str]


class ModelMetadata(BaseModel):
    name: str
    versions: list[str]
    platform: str
    inputs: list[TensorMetadata]
    outputs: list[TensorMetadata]


SERVER = ServerMetadata(
    name="skyspot", version=version_of("skyspot"), extensions=["binary_tensor_data", "parameters"]
)


def reference_of(name: str, version: str) -> str:
    return f"{name}:{version}" if version else name


def model_metadata(backend: Backend, reference: str) -> ModelMetadata:
    """The version that would answer comes first."""
    backend.models.rescan()
    card = backend.models.find(reference).card
    namesakes = (m.card.version for m in backend.models.catalog.models if m.card.name == card.name)
    return ModelMetadata(
        name=card.name,
        versions=list(dict.fromkeys([card.version, *namesakes])),
        platform=SERVER.name,
        inputs=[INPUT],
        outputs=OUTPUTS,
    )


def check_model_ready(backend: Backend, reference: str) -> None:
    """A model that is not loaded is ready, as workers load it when it is asked for."""
    pinned = backend.models.find(reference).card.reference
    backend.workers.check_ready()
    faults = [worker.failed.get(pinned) for worker in backend.workers.fleet.workers]
    if all(faults):
        raise UnavailableError(faults[0])


def query_of(reference: str, parameters: Mapping[str, object]) -> Query:
    options = {name: value for name, value in parameters.items() if name not in _IGNORED}
    for name in options:
        if name not in _OPTIONS:
            raise InputError(f"{name[:40]!r} is no parameter. Choose from: {', '.join(_OPTIONS)}.")
    if isinstance(options.get("classes"), str):  # the protocol's parameters cannot be lists
        options["classes"] = [options["classes"]]
    try:
        return DetectParameters.model_validate(options | {"model": reference or None}).query()
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{fault['loc'][0]}: {fault['msg']}.") from None
