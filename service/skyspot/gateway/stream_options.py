"""What a caller may ask of a stream, when adding it and later."""

from dataclasses import replace
from typing import Any

from pydantic import ConfigDict, Field

from skyspot import schemas
from skyspot.pipeline.parameters import VideoParameters
from skyspot.schemas import Mode, OutputList, Regions, Source, StreamName
from skyspot.store.records import now
from skyspot.store.streams import StreamDefinition, Transport


class StreamOptions(VideoParameters):
    name: StreamName | None = Field(None, description="For people. Any text.")
    mode: Mode | None = Field(None, description="By default `every` for files, else `latest`.")
    outputs: OutputList = Field([])

    def definition(self, source: Source, **more: Any) -> StreamDefinition:
        query = self.query()
        return StreamDefinition(
            source=source,
            name=self.name,
            mode=self.mode,
            model=query.model,
            options=query.options,
            pose=query.pose,
            fps=self.fps,
            regions=self.regions,
            outputs=self.outputs,
            **more,
        )


class UrlStream(StreamOptions):
    url: str = Field(description="rtsp, rtsps, rtmp, rtmps, udp, http or https.")
    rtsp_transport: Transport = "tcp"


class PoseChange(schemas.Pose):
    model_config = ConfigDict(extra="forbid")


class StreamChange(PoseChange):
    """What is left out stays, and null withdraws. The pose's fields may also come under `pose`."""

    name: StreamName | None = None
    regions: Regions | None = Field(None, description="All of them. Unchanged ones go on.")
    pose: PoseChange | None = None

    def applied_to(self, definition: StreamDefinition) -> StreamDefinition:
        given = self.model_fields_set
        fields = dict.fromkeys(PoseChange.model_fields) if "pose" in given and not self.pose else {}
        for part in filter(None, (self.pose, self)):
            fields |= part.model_dump(include=set(PoseChange.model_fields), exclude_unset=True)
        changes = {name: getattr(self, name) for name in given & {"name", "regions"}}
        return definition.model_copy(update=changes | {"pose": replace(definition.pose, **fields)})


class Recount(StreamChange):
    """How a new count of a file differs from the last. Regions are in its first frame."""

    fps: float | None = Field(None, ge=0.001, le=1000)

    def applied_to(self, definition: StreamDefinition) -> StreamDefinition:
        """Without its outputs, whose receivers would hear of everything twice."""
        fps = self.fps if "fps" in self.model_fields_set else definition.fps
        changes: dict[str, Any] = {"fps": fps, "outputs": [], "created_at": now()}
        return super().applied_to(definition).model_copy(update=changes)
