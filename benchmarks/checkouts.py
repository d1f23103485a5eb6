"""The cost of each interface in checkouts that take turns. Two take four minutes of one core.

python -m benchmarks.checkouts OLD_CHECKOUT . [--model NAME:VERSION] [--rounds 3]

CPU time is that of the gateway, ingest, worker and Redis, or of the command. Run it on a quiet
core: on a busy one, what they spend on idle polling swells it. The checkouts share this
environment's libraries.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import httpx
import psutil
from benchmarks.interfaces import SKYSPOT
from benchmarks.load import rate_of_posts
from benchmarks.processes import WITHOUT_VERIFIER, served
from benchmarks.validation import DATA, validation_set
from benchmarks.video import JUNCTION_VIDEO, ffmpeg

from skyspot.stream_client import StreamClient
from skyspot.v1 import detection_pb2 as pb
from skyspot.video.decoding import file_frames
from skyspot_model.imaging.decoding import encode_jpeg

ROLES = "gateway", "ingest", "worker", "redis"
FRAMES_PER_LARGE_PHOTO = 10
COMMAND_WARM_UP_FRAMES, COMMAND_LAST_FRAMES = 12, 3


@dataclass
class Inputs:
    small: list[bytes]
    large: list[bytes]
    video: Path
    jpegs: list[bytes]

    @classmethod
    def made(cls, folder, source, frames, large):
        video = folder / f"{frames}.mp4"
        ffmpeg("-i", source, "-frames:v", frames, "-c", "copy", video)
        streets = [s for s in validation_set().validation if s.size_wh == (1360, 765)][:frames]
        return cls(
            small=[sample.image_path.read_bytes() for sample in streets],
            large=[
                path.read_bytes()
                for path in large
                or [DATA / "4k/00003.jpg"] * (1 + frames // FRAMES_PER_LARGE_PHOTO)
            ],
            video=video,
            jpegs=[encode_jpeg(frame.as_rgb()) for frame in file_frames(video)],
        )


def by_rest(service, photos):
    rate_of_posts(service.port, "/v1/detect", photos, clients=2, count=len(photos))
    return len(photos)


def by_grpc(service, jpegs):
    frames = (
        pb.Frame(frame_id=index, capture_time_s=index / 30, image=pb.Image(encoded=jpeg))
        for index, jpeg in enumerate(jpegs)
    )
    results = StreamClient(service.grpc_address).detect_stream(frames, mode="every")
    return sum(result.HasField("result") for result in results)


def by_upload(service, video):
    answer = httpx.post(f"{service.url}/v1/streams", content=video.read_bytes(), timeout=60)
    events = StreamClient(service.grpc_address).watch(answer.raise_for_status().json()["id"], "0")
    return sum(event.frame.HasField("result") for event in events)


TRIALS = {
    "REST, 1360×765": lambda service, inputs: by_rest(service, inputs.small),
    "REST, large photos": lambda service, inputs: by_rest(service, inputs.large),
    "gRPC stream, 1080p JPEGs": lambda service, inputs: by_grpc(service, inputs.jpegs),
    "upload, 1080p H.264": lambda service, inputs: by_upload(service, inputs.video),
}
COMMAND = "command, 1080p H.264"


def seconds_of(processes):
    """The wall clock's, and each process's CPU time."""
    spent_s = {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}
    return Counter(spent_s, wall=time.perf_counter())


def cost_of(processes, work):
    """Milliseconds an item. `work` says how many it did."""
    before = seconds_of(processes)
    count = work()
    return {name: 1e3 * (s - before[name]) / count for name, s in seconds_of(processes).items()}


def cost_of_service(service, trial, inputs):
    return cost_of({role: service.child(role) for role in ROLES}, lambda: trial(service, inputs))


def cost_of_command(checkout, model, inputs):
    """Between two lines of its output, so without its start or its end."""
    count = len(inputs.jpegs) - COMMAND_WARM_UP_FRAMES - COMMAND_LAST_FRAMES
    command = [*SKYSPOT, "detect", inputs.video, "--model", model]
    with (
        using(checkout),
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run,
    ):
        list(islice(run.stdout, COMMAND_WARM_UP_FRAMES))
        process = {"command": psutil.Process(run.pid)}
        cost = cost_of(process, lambda: len(list(islice(run.stdout, count))))
        run.stdout.read()
    return cost


def using(checkout):
    paths = (str(checkout.resolve() / package) for package in ("model", "service"))
    return patch.dict(os.environ, PYTHONPATH=os.pathsep.join(paths))


def print_costs(costs):
    print("| Interface | Checkout | CPU ms | Relative rate | A second | CPU ms by process |")
    for name, by_checkout in costs.items():
        first_ms = None
        for checkout, rounds in by_checkout.items():
            ms = {part: statistics.mean(cost[part] for cost in rounds) for part in rounds[0]}
            per_s, cpu_ms = 1e3 / ms.pop("wall"), sum(ms.values())
            first_ms = first_ms or cpu_ms
            parts = ", ".join(f"{part} {value:.1f}" for part, value in ms.items())
            share = first_ms / cpu_ms
            print(f"| {name} | {checkout} | {cpu_ms:.1f} | {share:.0%} | {per_s:.1f} | {parts} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path, nargs="+")
    parser.add_argument("--model", default=WITHOUT_VERIFIER, help="that all of them have")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", type=int, default=50, help="for each cell: 16 to 184")
    parser.add_argument("--video", type=Path, help="1080p H.264; the junction's by default")
    parser.add_argument("--large", type=Path, nargs="+", help="photos; a 4K junction by default")
    parser.add_argument("--only", default="", help="the interfaces whose names hold this")
    options = parser.parse_args()
    trials = {name: trial for name, trial in TRIALS.items() if options.only in name}
    costs = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if not (source := options.video):
            source, scaling = folder / "junction.mp4", ("-s", "1920x1080", "-preset", "veryfast")
            ffmpeg("-r", 30, "-i", JUNCTION_VIDEO, "-frames:v", options.frames, *scaling, source)
        warm_up, inputs = (
            Inputs.made(folder, source, count, options.large) for count in (8, options.frames)
        )
        services = {}
        for number, checkout in enumerate(options.checkouts if trials else ()):
            (home := folder / str(number)).mkdir()
            with using(checkout):
                services[checkout] = stack.enter_context(served(home, model=options.model))
            for trial in trials.values():
                trial(services[checkout], warm_up)
        for turn in range(options.rounds):
            checkouts = options.checkouts[:: -1 if turn % 2 else 1]
            for name, trial in trials.items():
                for checkout in checkouts:
                    costs[name][checkout].append(cost_of_service(services[checkout], trial, inputs))
            for checkout in checkouts if options.only in COMMAND else ():
                costs[COMMAND][checkout].append(cost_of_command(checkout, options.model, inputs))
    print_costs(costs)


if __name__ == "__main__":
    main()
