"""Training through the admin routes: `python -m benchmarks.admin learn|swaps|checking`."""

import argparse
import io
import itertools
import json
import re
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
from benchmarks.load import post_all
from benchmarks.processes import served, wait_until
from benchmarks.validation import validation_set

from skyspot_model.artifacts.folder import CARD_FILE, DEFAULT_MODEL, Model, find_model
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.imaging.decoding import encode_jpeg

BASE_CLASSES = ("pedestrian", "people")
JOB_IMAGES = 200
MODELS_IN_TURN = 5  # more than a worker keeps loaded, so that every swap loads one
# A child's `ru_maxrss` starts at its parent's, so the child reads its own peak.
CHECK_THEN_TELL_MEMORY = """
import sys
from skyspot.trainer.checks import main
main("archive")
sys.stderr.write(open("/proc/self/status").read())
"""


def learn(options, scratch):
    validation = validation_set().validation[: options.validation_images]
    whole = read_dataset(options.data)
    for_job = whole.train[:: len(whole.train) // JOB_IMAGES][:JOB_IMAGES]
    taken = {sample.image_path for sample in for_job}
    others = [sample for sample in whole.train if sample.image_path not in taken]
    if not options.base:
        options.base = options.base_out or scratch / "base"
        for_base = replace(whole, train=others, validation=validation).with_classes(BASE_CLASSES)
        train_base(for_base, options.base, options.base_minutes)
    print("base's classes:", ", ".join(Model.open(options.base).card.classes))
    dataset = replace(whole, train=for_job, validation=validation)
    export(dataset.with_classes(options.classes or whole.classes), scratch / "export.zip")

    photo = validation[0].image_path.read_bytes()
    with served(scratch, model=options.base.resolve()) as service, service.client() as client:
        dataset_id = client.add_dataset(scratch / "export.zip").id
        latencies_ms(client, photo, 3)
        idle = latencies_ms(client, photo, options.window_s)
        job_id = client.submit_job(dataset_id, max_minutes=options.minutes).id
        busy, speeds = share_the_cores(client, job_id, photo, options.window_s)
        wait_until(lambda: client.job(job_id).state not in ("queued", "running"), 3600, 1)
        job = client.job(job_id)
        assert job.state == "succeeded", f"{job.reason}\n{service.log()}"
        idle += latencies_ms(client, photo, options.window_s)
        cancel_s = time_to_cancel_s(service, client, dataset_id)

    print(f"{job.progress.step} steps on {len(for_job)} images; AP50 on {job.scores['images']}:")
    for name in ("car", "pedestrian"):
        before, after = (s["ap50_by_class"].get(name) for s in (job.scores["base"], job.scores))
        print(f"  {name}: base {before}, new {after}")
    print_ratio("median detection, ms: idle, training", idle, busy)
    print_ratio("median steps a second: alone, with requests", speeds[False], speeds[True])
    print(f"a cancelled job's process was gone after {cancel_s:.1f} s")


def time_to_cancel_s(service, client, dataset_id):
    job_id = client.submit_job(dataset_id, max_minutes=10).id
    wait_until(lambda: client.job(job_id).progress, 600)
    [process], started_s = service.child("trainer").children(), time.perf_counter()
    client.request("POST", f"/v1/admin/jobs/{job_id}/cancel")
    wait_until(lambda: not process.is_running())
    return time.perf_counter() - started_s


def train_base(dataset, folder, minutes):
    from skyspot_model.training.finishing import finish
    from skyspot_model.training.loop import Budget
    from skyspot_model.training.run import TrainingPlan, train

    plan = TrainingPlan(name="people", start=DEFAULT_MODEL, budget=Budget(minutes=minutes))
    finish(train(plan, dataset, folder), dataset)


def export(dataset, path):
    """As COCO, in which ignored regions are crowds."""
    categories = [{"id": index, "name": name} for index, name in enumerate(dataset.classes)]
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for split, samples in (("train", dataset.train), ("valid", dataset.validation)):
            images, annotations = [], []
            for index, sample in enumerate(samples):
                archive.write(sample.image_path, f"{split}/{sample.image_path.name}")
                images.append({"id": index, "file_name": sample.image_path.name})
                labels = sample.labels
                ids = labels.class_id.tolist()
                boxes = [*labels.xyxy.tolist(), *labels.ignored_xyxy.tolist()]
                annotations += [
                    {
                        "image_id": index,
                        "category_id": class_id or 0,
                        "iscrowd": int(class_id is None),
                        "bbox": [x1, y1, x2 - x1, y2 - y1],
                    }
                    for (x1, y1, x2, y2), class_id in itertools.zip_longest(boxes, ids)
                ]
            content = {"images": images, "annotations": annotations, "categories": categories}
            archive.writestr(f"{split}/labels.json", json.dumps(content))


def latencies_ms(client, photo, seconds):
    """At one request a second."""
    latencies = []
    for _ in range(seconds):
        started_s = time.perf_counter()
        client.detect_json(photo)
        latencies.append(1000 * (time.perf_counter() - started_s))
        time.sleep(max(0, 1 - latencies[-1] / 1000))
    return latencies


def share_the_cores(client, job_id, photo, window_s):
    """Windows with requests and without take turns, for as long as the job trains."""
    before = wait_until(lambda: (job := client.job(job_id)).progress or job.reason, 3600, 1)
    assert not isinstance(before, str), before
    latencies, windows = [], []
    for has_requests in itertools.cycle((True, False)):
        taken = latencies_ms(client, photo, window_s) if has_requests else time.sleep(window_s)
        job = client.job(job_id)
        if job.stage != "training":
            break
        latencies += taken or []
        windows.append((has_requests, before.step, job.progress.step))
        before = job.progress

    reports = [event for kind, event in client.job_events(job_id) if kind == "progress"]
    speeds = {True: [], False: []}
    for first, second in itertools.pairwise(reports):
        for has_requests, start, end in windows:
            # A report that straddles two windows, or that follows a validation, is left out.
            if start < first["step"] < second["step"] <= end and first["map50"] is None:
                took_s = sum(second[name] - first[name] for name in ("elapsed_s", "waited_s"))
                speeds[has_requests].append((second["step"] - first["step"]) / max(took_s, 0.1))
    return latencies, speeds


def print_ratio(title, first, second):
    if not (first and second):
        return print(f"{title}: the job was too short to tell")
    a, b = median(first), median(second)
    return print(
        f"{title}: {a:.2f}, {b:.2f} ({b / a:.2f}×; {len(first)} and {len(second)} samples)"
    )


def swaps(options, scratch):
    photos = [sample.image_path.read_bytes() for sample in validation_set().validation[:20]]
    exchanges, is_done = [], threading.Event()
    with served(scratch) as service, service.client() as client, ThreadPoolExecutor(1) as thread:
        copies = [
            client.upload("/v1/admin/models", [renamed_model(f"copy-{index}")]).json()
            for index in range(MODELS_IN_TURN)
        ]
        turns = itertools.cycle(copies)

        def load():
            while not is_done.is_set():
                exchanges.extend(post_all(service.port, "/v1/detect", photos, clients=4, seconds=3))

        def swap(count):
            """Gives the memory once the last version has served for a while."""
            for model in itertools.islice(turns, count):
                client.promote(model["name"], model["version"])
                time.sleep(options.serve_s)
            return service.memory_mb()

        loading = thread.submit(load)
        try:
            memory_mb = [swap(MODELS_IN_TURN)]  # which fills the worker's slots
            memory_mb += [swap(1) for _ in range(options.swaps)]
        finally:
            is_done.set()
        loading.result()
    answers = [json.loads(exchange.body) for exchange in exchanges if exchange.status == 200]
    print(f"{options.swaps} swaps, after {MODELS_IN_TURN} to fill the worker's slots")
    print(f"{len(exchanges)} requests, {len(exchanges) - len(answers)} lost")
    print(f"versions that answered: {len({answer['model']['name'] for answer in answers})}")
    print("MB of all processes, before and after each:", *(f"{mb:.0f}" for mb in memory_mb))


def renamed_model(name):
    model, content = find_model(DEFAULT_MODEL), io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in model.files():
            card = replace(model.card, name=name).to_json()
            archive.writestr(file.name, card if file.name == CARD_FILE else file.read_bytes())
    return content.getvalue()


def checking(options, scratch):
    """The process that an upload starts: it unpacks, reads, checks and reports."""
    for count in options.images:
        archive = scratch / f"{count}.zip"
        write_tiny_dataset(archive, count)
        arguments = json.dumps([str(archive), str(scratch / str(count)), 1 << 40])
        started_s = time.perf_counter()
        command = [sys.executable, "-c", CHECK_THEN_TELL_MEMORY]
        done = subprocess.run(command, input=arguments, capture_output=True, text=True, check=True)
        took_s = time.perf_counter() - started_s
        report = json.loads(done.stdout)["result"]
        assert report["train"]["images"] + report["validation"]["images"] == count
        peak_kb = int(re.search(r"VmHWM:\s*(\d+)", done.stderr)[1])
        print(f"{count} images: {took_s:.1f} s, {peak_kb / 1024:.0f} MB at most")


def write_tiny_dataset(path, count):
    """YOLO text with 20 boxes an image, in flights of 500 frames that share their names."""
    rng = np.random.default_rng(0)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("classes.txt", "car\nbus\n")
        for index in range(count):
            stem = f"flight{index // 500}/{index % 500:04}"
            pixels = rng.integers(0, 255, (48, 64, 3), np.uint8)
            centres = rng.uniform(0.1, 0.9, (20, 2)).tolist()
            rows = "".join(f"{index % 2} {x:.4f} {y:.4f} 0.1 0.1\n" for x, y in centres)
            archive.writestr(f"images/{stem}.jpg", encode_jpeg(pixels))
            archive.writestr(f"labels/{stem}.txt", rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)

    def options_of(part):
        subparser = parts.add_parser(part.__name__)
        subparser.set_defaults(part=part)
        return subparser.add_argument

    add = options_of(learn)
    add("--data", type=Path, required=True, help="VisDrone's training and validation folders")
    add("--base", type=Path, help="one that an earlier run left in --base-out")
    add("--base-minutes", type=float, default=10)
    add("--base-out", type=Path, help="where to keep the base")
    add("--classes", nargs="+", help="the job's classes: all ten by default")
    add("--minutes", type=float, default=10)
    add("--window-s", type=int, default=30)
    add("--validation-images", type=int, help="all by default")
    add = options_of(swaps)
    add("--swaps", type=int, default=20)
    add("--serve-s", type=float, default=3, help="between swaps")
    options_of(checking)("--images", type=int, nargs="+", default=[6500, 65_000])
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as scratch:
        options.part(options, Path(scratch))


if __name__ == "__main__":
    main()
