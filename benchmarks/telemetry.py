"""Fuzzes the telemetry readers, checks KLV against itself, and times `fps`.

python -m benchmarks.telemetry fuzz subtitles|klv SECONDS
python -m benchmarks.telemetry centres
python -m benchmarks.telemetry fps [SECONDS_OF_VIDEO]
"""

import contextlib
import io
import math
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

import av
import numpy as np
import psutil
import pymap3d
from benchmarks.processes import served, wait_until
from benchmarks.video import ffmpeg
from tests.service.video.telemetry.flights import HOVERING, st_0601
from tests.shared_data import data_path

from skyspot.video.decoding import file_frames
from skyspot.video.telemetry.klv import KlvReader, checksum
from skyspot.video.telemetry.klv_pose import KlvPoses
from skyspot.video.telemetry.subtitles import parse_subtitles
from skyspot_model.errors import InputError
from skyspot_model.geo.camera import Camera, why_no_position

CLIPS = "aphill_short.ts", "aphill_klv_10s.ts", "h265_klv.ts"
SIZE_WH = 1920, 1080
HANG_S = 1.0


def klv_packets(name: str) -> list[av.Packet]:
    with av.open(data_path(f"video/{name}")) as container:
        return [packet for packet in container.demux(data=0) if packet.size]


def mutated(seeds: list[bytes], chance: random.Random) -> bytes:
    content = bytearray(chance.choice(seeds))
    for _ in range(chance.choice([1, 2, 4, 16])):
        at, length = chance.randrange(len(content) + 1), chance.choice([1, 1, 2, 4, 8, 40])
        other = chance.choice(seeds)
        piece = chance.choice(
            [
                chance.randbytes(length),
                bytes(chance.choices(b"\0\x7f\x80\xff0189.,-:() \n", k=length)),
                other[chance.randrange(len(other)) :][:length],
                b"",
            ]
        )
        is_flood = chance.random() < 0.002
        content[at : at + chance.choice([length, length, 0])] = piece * (2000 if is_flood else 1)
    return bytes(content)


def read_subtitles(content: bytes, chance: random.Random) -> bool:
    with contextlib.suppress(InputError):
        timeline = parse_subtitles(io.StringIO(content.decode(errors="replace")))
        return bool(timeline.at(chance.uniform(0, 3), SIZE_WH).pose.known())
    return False


def read_klv(content: bytes, chance: random.Random) -> bool:
    if chance.random() < 0.8:  # or few would get past it
        content = content[:-2] + checksum(content[:-2]).to_bytes(2)
    reader, poses, cut = KlvReader(), KlvPoses(), chance.randrange(len(content) + 1)
    read = [*reader.feed(content[:cut]), *reader.feed(content[cut:])]
    return any([poses.sample(0, values).pose(SIZE_WH).known() for values in read])  # noqa: C419


def fuzz(reader: str, cpu_s: str) -> None:
    """Any exception, warning of numpy's or second of CPU on one input ends it."""
    if reader == "klv":
        read, seeds = read_klv, [bytes(klv_packets(name)[0]) for name in CLIPS]
        centred = HOVERING | {"centre_lat": 46.8424, "centre_lon": -91.9931, "slant_range": 80}
        seeds += [st_0601(HOVERING), st_0601(centred)]
    else:
        paths = sorted(data_path("telemetry").iterdir())
        read, seeds = read_subtitles, [path.read_bytes()[:900] for path in paths]
    np.seterr(all="raise", under="ignore")
    chance, inputs, posed, slowest_s = random.Random(0), 0, 0, 0.0
    until_s = time.process_time() + float(cpu_s)
    while (started_s := time.process_time()) < until_s:
        signal.setitimer(signal.ITIMER_PROF, HANG_S)  # whose signal kills the process
        posed += read(mutated(seeds, chance), chance)
        inputs, slowest_s = inputs + 1, max(slowest_s, time.process_time() - started_s)
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{reader}: {inputs} inputs, {posed} gave a pose, the slowest took {slowest_s:.3f} s")


def centres() -> None:
    """Each frame's centre against that of the nearest packet, and by the packet's angles alone."""
    for name in CLIPS:
        frames = list(file_frames(data_path(f"video/{name}")))
        if why_no_position(frames[0].recorded.pose):
            print(f"{name}: {frames[0].recorded.warning}")
            continue
        said = {p.pts * p.time_base: next(KlvReader().feed(bytes(p))) for p in klv_packets(name)}
        rows = []
        for frame in frames:
            values = said[min(said, key=lambda stamp_s: abs(stamp_s - frame.decoded.time))]
            angles = {key: value for key, value in values.items() if "centre" not in key}
            row = []
            for pose in (frame.recorded.pose, KlvPoses().sample(0, angles).pose(frame.size_wh)):
                middle = np.tile(np.float32(frame.size_wh) / 2, (1, 2))
                lat, lon, error_m = Camera(pose, frame.size_wh).locate(middle)[0]
                centre = values["centre_lat"], values["centre_lon"]
                row.append(math.hypot(*pymap3d.geodetic2ned(lat, lon, 0, *centre, 0)[:2]))
            rows.append([*row, error_m])
        (off_m, by_angles_m, _), error_m = np.max(rows, axis=0), np.min(rows, axis=0)[2]
        print(
            f"{name}: {len(rows)} frames, at most {off_m:.1f} m off, or {by_angles_m:.1f} m by "
            f"angles alone. error_m is at least {error_m:.0f}."
        )


def fps(duration_s: str = "30") -> None:
    """The CPU time of a whole service, from the upload to the end."""
    with tempfile.TemporaryDirectory() as folder, served(Path(folder)) as service:
        video = Path(folder) / "1080p.mp4"
        ffmpeg(
            *("-stream_loop", -1),
            *("-i", data_path("video/junction_960x540.mp4"), "-t", duration_s, "-r", 30),
            *("-vf", "scale=1920:1080", "-c:v", "libx264", "-preset", "veryfast", "-b:v", "12M"),
            video,
        )
        roles = psutil.Process().children(recursive=True)
        with service.client() as client:
            for rate in (2, 6, None):  # the first one compiles the model for this size
                started_s = time.monotonic()
                before_s = sum(sum(role.cpu_times()[:2]) for role in roles)
                added = client.add_stream(video, fps=rate).id
                wait_until(lambda added=added: client.stream(added).state == "ended", 900, 0.25)
                cpu_s = sum(sum(role.cpu_times()[:2]) for role in roles) - before_s
                stream, wall_s = client.stream(added), time.monotonic() - started_s
                print(f"fps={rate}: {stream.frames} frames, {cpu_s:.1f} s of CPU, {wall_s:.1f} s")


if __name__ == "__main__":
    {"fuzz": fuzz, "centres": centres, "fps": fps}[sys.argv[1]](*sys.argv[2:])
