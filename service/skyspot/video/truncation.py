"""Whether a video file is cut short.

FFmpeg takes the end of the bytes for the end of the video. A stated duration proves nothing alone,
since audio may outlast the video and a pipe's writer can only guess. So a file is cut short when
it lacks bytes that its container promises. MPEG-TS and raw streams promise none.
"""

import io
import re
import struct
import uuid
from collections.abc import Iterator
from typing import BinaryIO, cast

import av
from av.container import InputContainer

_HEAD_BYTES = 1 << 16
_BLANK_TAIL_BYTES = 4096
_MATROSKA_SEGMENT = b"\x18\x53\x80\x67"
_ASF_FILE_PROPERTIES = uuid.UUID("8cabdca1-a947-11cf-8ee4-00c00c205365").bytes_le
_UNKNOWN_RIFF_SIZES = (0, 0xFFFFFFFF)


def what_is_missing(
    file: BinaryIO, track: av.VideoStream, *, start_s: float, end_s: float, step_s: float
) -> str | None:
    """`start_s` is the first frame's timestamp. `end_s` runs from it to the last frame's end."""
    size, demuxer = file.seek(0, io.SEEK_END), track.container.format.name.partition(",")[0]
    length_s = _stated_length_s(file, track, demuxer, start_s)
    lacks_frames = demuxer == "mov" and _promised_bytes(file, track, demuxer) > size
    if lacks_frames and not track.frames:  # in fragments, each with its own index
        return f"The video is cut short, at {end_s:.1f} s, and its rest is missing. Copy it again."
    # In time first: lost bytes may hold only an index, and to read may mean to download again.
    if not lacks_frames and length_s - end_s > 1.5 * step_s:
        promised = _promised_bytes(file, track, demuxer)
        lacks_frames = promised > size or (promised > 0 and _has_blank_tail(file, promised))
    if not lacks_frames:
        return None
    return (
        f"The video is cut short, at {end_s:.1f} of {length_s:.1f} s: "
        f"{max(length_s - end_s, 0.1):.1f} s are missing. Copy it again."
    )


def is_unfinished_mp4(file: BinaryIO) -> bool:
    """A recorder writes the index, `moov`, last of all."""
    size = file.seek(0, io.SEEK_END)
    ends = dict(_mp4_boxes(file, size))
    return b"mdat" in ends and ends.get(b"moov", size + 1) > size


def _stated_length_s(file: BinaryIO, track: av.VideoStream, demuxer: str, start_s: float) -> float:
    tick_s = float(track.time_base or 0)
    match demuxer:
        case "matroska" | "flv":
            whole_s = (cast(InputContainer, track.container).duration or 0) / av.time_base
            return (_tagged_duration_s(track) or whole_s) - start_s
        case "avi":  # FFmpeg scales its duration to the bytes that are left
            return track.frames * tick_s
        case "asf":  # and drops this one's
            return _asf_promise(file)[1]
    return (track.duration or 0) * tick_s


def _promised_bytes(file: BinaryIO, track: av.VideoStream, demuxer: str) -> int:
    """0 where the container does not say."""
    match demuxer:
        case "mov":
            return max((entry.pos + entry.size for entry in track.index_entries), default=0)
        case "matroska":
            return _matroska_size(file)
        case "avi":
            return _avi_size(file)
        case "flv":
            stated = track.container.metadata.get("filesize", "")
            return int(stated) if stated.isdecimal() else 0
        case "asf":
            return _asf_promise(file)[0]
        case "mxf":
            return _mxf_footer_offset(file)
    return 0


def _read(file: BinaryIO, offset: int, count: int) -> bytes:
    """With zeros for whatever lies past the end."""
    file.seek(offset)
    data = b""
    while len(data) < count and (more := file.read(count - len(data))):
        data += more
    return data.ljust(count, b"\0")


def _has_blank_tail(file: BinaryIO, size: int) -> bool:
    """Some programs give a copy its full size first, and then fill it."""
    return not any(_read(file, max(0, size - _BLANK_TAIL_BYTES), _BLANK_TAIL_BYTES))


def _mp4_boxes(file: BinaryIO, size: int) -> Iterator[tuple[bytes, int]]:
    """The type and the end of the first few."""
    offset = 0
    for _ in range(32):
        length, kind, long_length = struct.unpack(">I4sQ", _read(file, offset, 16))
        offset += {0: size - offset, 1: long_length}.get(length, length)
        yield kind, offset
        if offset >= size:
            return


def _matroska_size(file: BinaryIO) -> int:
    head = _read(file, 0, _HEAD_BYTES)
    start = head.find(_MATROSKA_SEGMENT, 0, 1024) + len(_MATROSKA_SEGMENT)
    width = 9 - head[start].bit_length()  # an EBML number begins with its own width
    unknown = (1 << 7 * width) - 1
    length = int.from_bytes(head[start : start + width]) & unknown
    return 0 if length == unknown else start + width + length


def _tagged_duration_s(track: av.VideoStream) -> float:
    found = re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", track.metadata.get("DURATION", ""))
    return 3600 * float(found[1]) + 60 * float(found[2]) + float(found[3]) if found else 0


def _avi_size(file: BinaryIO) -> int:
    """A long AVI is a row of RIFF chunks, of a gigabyte or so each."""
    end = 0
    for _ in range(1024):
        kind, length = struct.unpack("<4sI", _read(file, end + end % 2, 8))
        if kind != b"RIFF" or length in _UNKNOWN_RIFF_SIZES:
            break
        end += end % 2 + 8 + length
    return end


def _asf_promise(file: BinaryIO) -> tuple[int, float]:
    properties = _read(file, 0, _HEAD_BYTES).partition(_ASF_FILE_PROPERTIES)[2].ljust(76, b"\0")
    size, duration_100ns, preroll_ms, flags = struct.unpack_from("<24xQ16xQ8xQI", properties)
    is_broadcast = flags & 1
    return (0, 0) if is_broadcast else (size, duration_100ns / 1e7 - preroll_ms / 1e3)


def _mxf_footer_offset(file: BinaryIO) -> int:
    head = _read(file, 0, 256)
    start = 17 + (head[16] & 0x7F if head[16] & 0x80 else 0)  # after the key and a BER length
    return int.from_bytes(head[start + 24 : start + 32])
