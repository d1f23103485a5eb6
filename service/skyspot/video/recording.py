"""Decodes one opened video file, from its start or from a keyframe that was noted before."""

import itertools
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import av
from av.container import InputContainer

from skyspot.video.clock import is_due, is_restart
from skyspot.video.errors import NoVideoError
from skyspot.video.ffmpeg import VideoPacket, decoded, video_track
from skyspot.video.formats import PHOTO, UNTIMED_DEMUXERS
from skyspot.video.frames import FrameMaker, VideoFrame
from skyspot.video.seek_index import Place, Progress, SeekIndex, SeekPoint, fingerprint
from skyspot.video.telemetry.embedded import EmbeddedTelemetry
from skyspot.video.telemetry.timeline import Recorded, Timeline
from skyspot.video.truncation import what_is_missing
from skyspot_model import InputError

_JPEG_DEMUXERS = ("mjpeg", "jpeg_pipe")
# Their timestamps are missing or may repeat, so only a position in bytes names a place.
_UNINDEXED_DEMUXERS = ("mpegts", "mpeg", *UNTIMED_DEMUXERS)


class Recording:
    def __init__(
        self,
        file: BinaryIO,
        container: InputContainer,
        telemetry: Timeline | EmbeddedTelemetry | None,
    ) -> None:
        self._file, self._container, self._telemetry = file, container, telemetry
        self._track = video_track(container)
        self._track.thread_type = "AUTO"
        self._step_s = 1 / float(self._track.average_rate or 25)
        self._progress = Progress()
        self._broke_off = False
        self._sought: Iterator[tuple[av.VideoFrame, Place | None]] | None = None

    def seek(self, point: SeekPoint) -> bool:
        """False unless it finds the very keyframe that was noted. Then open the file anew."""
        place = point.place
        try:
            if self._container.format.name in _UNINDEXED_DEMUXERS:
                self._container.seek(place.position, unsupported_byte_offset=True)
            else:
                self._container.seek(place.timestamp or 0, stream=self._track)
        except av.FFmpegError:
            return False
        packets = itertools.dropwhile(lambda packet: _is_before(packet, place), self._packets())
        frames = self._decode(packets)
        # Frames that are shown before the keyframe may be stored after it.
        first = next((pair for pair in frames if pair[0].key_frame), None)
        if first is None or fingerprint(first[0]) != point.fingerprint:
            return False
        self._progress, self._sought = point.before, itertools.chain([first], frames)
        return True

    def frames(
        self, first_frame: int, index: SeekIndex | None, fps: float | None
    ) -> Iterator[VideoFrame]:
        """A fault of the file is raised after the last."""
        progress, maker = self._progress, FrameMaker(self._track)
        maker.stretch.state = progress.stretch
        sought, self._sought = self._sought, None  # a cycle would keep the decoder alive
        for frame, place in sought or self._from_start():
            if index and place:
                progress.stretch = maker.stretch.state
                index.note(place, frame, progress)
            number, previous_s = progress.frames, progress.clock.last_s
            time_s = progress.clock.in_file(frame.time, self._step_s)
            progress.frames, progress.end_s = number + 1, time_s + self._step_s
            progress.restarts += is_restart(progress.stamp_s, frame.time)
            progress.stamp_s = frame.time
            if not is_due(fps, previous_s and round(previous_s, 4), time_s):
                continue
            made = maker.frame(frame, time_s)  # even before `first_frame`: the stretch follows it
            if number >= first_frame:
                yield replace(
                    made,
                    number=number,
                    share_done=self._share_done(),
                    recorded=self._recorded(made),
                )
        self._check_whole()

    def _recorded(self, frame: VideoFrame) -> Recorded:
        if isinstance(self._telemetry, EmbeddedTelemetry):
            return self._telemetry.at(frame.decoded.time, frame.size_wh, self._progress.restarts)
        return self._telemetry.at(frame.time_s, frame.size_wh) if self._telemetry else Recorded()

    def _share_done(self) -> float | None:
        duration_s = (self._container.duration or 0) / av.time_base
        return min(1.0, round(self._progress.end_s / duration_s, 4)) if duration_s > 0 else None

    def _from_start(self) -> Iterator[tuple[av.VideoFrame, Place | None]]:
        frames = self._decode(self._packets())
        if self._container.format.name in _JPEG_DEMUXERS:
            # A photo may have a preview or a stereo twin appended.
            first = list(itertools.islice(frames, 3))
            if len(first) < 3 or len({(frame.width, frame.height) for frame, _ in first}) > 1:
                raise InputError(PHOTO)
            yield from first
        yield from frames

    def _packets(self) -> Iterator[VideoPacket]:
        try:
            for packet in self._container.demux(self._track):
                if self._container.format.name in UNTIMED_DEMUXERS:
                    packet.pts = packet.dts = None
                # In a transport stream "corrupt" means a loss, which the decoder conceals.
                if packet.is_corrupt and self._container.format.name not in _UNINDEXED_DEMUXERS:
                    self._broke_off = True
                elif packet.size:
                    yield packet
        except av.InvalidDataError:
            self._broke_off = True

    def _decode(
        self, packets: Iterator[VideoPacket]
    ) -> Iterator[tuple[av.VideoFrame, Place | None]]:
        """A keyframe comes with its place."""
        keyframes: deque[tuple[int | None, Place]] = deque(maxlen=64)
        for packet in itertools.chain(packets, [None]):
            if packet is not None and packet.is_keyframe and packet.pos is not None:
                stamps = [stamp for stamp in (packet.dts, packet.pts) if stamp is not None]
                place = Place(position=packet.pos, timestamp=min(stamps, default=None))
                keyframes.append((packet.pts, place))
            frames = decoded(self._track.codec_context, packet)
            self._progress.spoilt += frames is None and self._progress.frames > 0
            for frame in frames or ():
                yield frame, _take_place(keyframes, frame) if frame.key_frame else None

    def _check_whole(self) -> None:
        progress = self._progress
        if missing := what_is_missing(
            self._file,
            self._track,
            start_s=-(progress.clock.offset_s or 0),
            end_s=progress.end_s,
            step_s=self._step_s,
        ):
            raise InputError(missing)
        if not progress.frames:
            raise NoVideoError("The video holds no frame that can be decoded.")
        if self._broke_off:
            raise InputError(
                f"The video is damaged or cut short, at {progress.end_s:.1f} s. Copy it again."
            )
        if progress.spoilt and self._track.frames:
            raise InputError(
                f"The video is damaged: {progress.spoilt} frames cannot be decoded. Copy it again."
            )


def _is_before(packet: VideoPacket, place: Place) -> bool:
    return not packet.is_keyframe or (packet.pos or 0) < place.position


def _take_place(keyframes: deque[tuple[int | None, Place]], frame: av.VideoFrame) -> Place | None:
    for count, (pts, place) in enumerate(keyframes, 1):
        if pts == frame.pts:
            for _ in range(count):
                keyframes.popleft()
            return place
    return None
