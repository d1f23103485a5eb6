"""tritonclient with its defaults, as a share of the rate of /v1/detect. About a minute of one core.

python -m benchmarks.open_inference [--photos 40] [--rounds 4]

Each caller is one thread with a client of its own. CPU time is the service's and the callers'.
"""

import argparse
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import tritonclient.grpc
import tritonclient.http
from benchmarks.checkouts import ROLES, cost_of
from benchmarks.load import rate_of_posts
from benchmarks.processes import WITHOUT_VERIFIER, served
from benchmarks.validation import validation_set

CALLERS = 4


def infer(module, client, photo, model="skyspot-n", **options):
    image = module.InferInput("image", [1], "BYTES")
    image.set_data_from_numpy(np.array([photo], dtype=object))
    return client.infer(model, [image], **options)


def by_triton(module, address, photos):
    def call(share):
        with module.InferenceServerClient(address) as client:
            return len([infer(module, client, photo).as_numpy("boxes") for photo in share])

    with ThreadPoolExecutor(CALLERS) as pool:
        return sum(pool.map(call, (photos[start::CALLERS] for start in range(CALLERS))))


def by_rest(port, photos):
    rate_of_posts(port, "/v1/detect", photos, clients=CALLERS, count=len(photos))
    return len(photos)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=4, help="the callers take turns")
    options = parser.parse_args()
    streets = [sample for sample in validation_set().validation if sample.size_wh == (1360, 765)]
    photos = [sample.image_path.read_bytes() for sample in streets[: options.photos]]
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder), model=WITHOUT_VERIFIER) as service,
    ):
        callers = {
            "/v1/detect": partial(by_rest, service.port),
            "tritonclient, HTTP": partial(
                by_triton, tritonclient.http, f"localhost:{service.port}"
            ),
            "tritonclient, gRPC": partial(by_triton, tritonclient.grpc, service.grpc_address),
        }
        processes = {role: service.child(role) for role in ROLES} | {"caller": psutil.Process()}
        for call in callers.values():
            call(photos[:CALLERS])
        costs = {name: [] for name in callers}
        for _ in range(options.rounds):
            for name, call in callers.items():
                costs[name].append(cost_of(processes, partial(call, photos)))
    wall_ms = {name: statistics.median(c.pop("wall") for c in costs[name]) for name in costs}
    cpu_ms = {name: statistics.median(sum(c.values()) for c in costs[name]) for name in costs}
    print("| Caller | A second | Share of the rate | CPU ms | Share by CPU time |")
    for name in callers:
        rate, cpu = (f"{ms['/v1/detect'] / ms[name]:.0%}" for ms in (wall_ms, cpu_ms))
        print(f"| {name} | {1e3 / wall_ms[name]:.1f} | {rate} | {cpu_ms[name]:.1f} | {cpu} |")


if __name__ == "__main__":
    main()
