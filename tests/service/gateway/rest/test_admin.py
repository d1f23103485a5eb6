"""Datasets, jobs and the registry, on one service with real Redis."""

import re
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import pytest
from benchmarks.processes import served, wait_until
from tests import street
from tests.model.datasets import exports
from tests.onnx_exports import export
from tests.scenes import drawn_dataset
from tests.service.surveys.ground import write_street
from tests.service.zips import model_files, zipped
from typer.testing import CliRunner

from skyspot.cli.main import app
from skyspot.client import ClientError
from skyspot.schemas import JobRequest
from skyspot.store.jobs import JobStatus, StoredRequest
from skyspot.store.records import now
from skyspot_model.boxes import as_boxes, ious
from skyspot_model.datasets.reading import read_dataset

JOB_TIMEOUT_S = 600


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("admin")
    with served(folder, admin_token="", dataset_root=folder / "root") as running:
        yield running


@pytest.fixture
def admin(own):
    with own.client((own.folder / "data/admin-token").read_text().strip()) as client:
        yield client


@pytest.fixture
def command(own):
    def run(*words):
        options = ["--server", own.url, "--data-dir", own.folder / "data"]
        result = CliRunner().invoke(app, ["admin", *map(str, (*options, *words))])
        if result.exception:
            raise result.exception
        return result

    return run


def refusal(call, *arguments, **options):
    with pytest.raises(ClientError) as raised:
        call(*arguments, **options)
    return f"{raised.value.status} {raised.value}"


def default_of(client):
    return next(model for model in client.models() if model.is_default)


def add_model(client, files):
    return client.upload("/v1/admin/models", [zipped(files)]).json()


def test_every_admin_route_needs_the_token_that_was_made_at_first_start(own):
    token_file = own.folder / "data/admin-token"
    assert stat.S_IMODE(token_file.stat().st_mode) == 0o600
    wait_until(lambda: str(token_file) in own.log())
    with httpx.Client(base_url=own.url, timeout=120) as http:
        paths = http.get("/openapi.json").json()["paths"]
        routes = [(m, re.sub("{.*?}", "x", p)) for p in paths if "admin" in p for m in paths[p]]
        assert len(routes) >= 14
        for headers in ({}, {"Authorization": "Bearer wrong"}):
            assert {http.request(*route, headers=headers).status_code for route in routes} == {401}


def test_a_refused_dataset_says_why_and_leaves_nothing(own, admin):
    in_pixels = {"classes.txt": "car", "a.jpg": exports.photo(0), "a.txt": "0 50 25 20 10"}
    before = set(own.folder.glob("data/datasets/*"))
    for content, expected in [
        (b"", "422 The upload is empty"),
        (b"not a zip", "422 The upload is not a zip"),
        (zipped({"../a.txt": ""}), "422 '../a.txt' points outside"),
        (zipped(in_pixels), "422 a.txt:1 is in pixels"),
    ]:
        assert refusal(admin.add_dataset, [content]).startswith(expected)
    assert set(own.folder.glob("data/datasets/*")) == before


def test_a_folder_under_the_root_is_read_in_place_and_never_deleted(own, admin, command):
    folder = exports.write(own.folder / "root/north", exports.roboflow_coco())
    dataset = admin.add_dataset([], folder="north")
    assert (dataset.name, dataset.report.classes) == ("north", ["car", "bus"])
    assert dataset.report.train.objects_by_class == {"car": 1, "bus": 2}
    assert dataset.id in command("datasets").stdout

    assert refusal(admin.submit_job, dataset.id, base_model="nobody").startswith("404")
    assert "no recipe 'fast'" in refusal(command, "train", dataset.id, "--recipe", "fast")
    assert refusal(admin.submit_job, dataset.id, max_minutes=0).startswith("422")
    admin.request("DELETE", f"/v1/admin/datasets/{dataset.id}")
    assert refusal(admin.submit_job, dataset.id).startswith("404")
    assert (folder / "train/_annotations.coco.json").exists()

    assert refusal(admin.add_dataset, [], folder="../data").startswith("403")
    assert refusal(admin.add_dataset, [], folder="south").startswith("404")
    (folder / "classes.txt").symlink_to(own.folder / "serve.log")
    assert "linked to outside" in refusal(admin.add_dataset, [], folder="north")


def test_jobs_come_in_pages_and_can_be_deleted(own, admin, command):
    for name in "abc":
        (draft := own.folder / name).mkdir()
        request = StoredRequest(request=JobRequest(dataset="gone"), created_at=now())
        request.write(draft / "request.json")
        JobStatus(state="failed").write(draft / "status.json")
        (own.folder / "data/jobs").mkdir(exist_ok=True)
        draft.rename(own.folder / "data/jobs" / name)
    newest = admin.request("GET", "/v1/admin/jobs?limit=2").json()
    older = admin.request("GET", f"/v1/admin/jobs?limit=1&after={newest['next']}").json()
    assert [job["id"] for job in older["jobs"] + newest["jobs"]] == ["a", "b", "c"]
    assert refusal(admin.request, "GET", "/v1/admin/jobs?after=a").startswith("422")
    assert [(kind, event["state"]) for kind, event in admin.job_events("a")] == [
        ("state", "failed")
    ]
    for name in "abc":
        command("delete", "job", name)
    assert not {job.id for job in admin.jobs()} & set("abc")
    assert refusal(admin.job, "a").startswith("404")


@pytest.mark.parametrize(
    ("listing", "record", "file"),
    [
        ("jobs", "x1", "request.json"),
        ("datasets", "x1", "dataset.json"),
        ("models", "x/1", "card.json"),
    ],
)
def test_a_damaged_record_is_named_and_can_be_deleted(own, admin, listing, record, file):
    (own.folder / "data" / listing / record / file).mkdir(parents=True)
    path, name = f"/v1/admin/{listing}/{record}", f"{listing}/{record}/{file}"
    assert admin.request("GET", f"/v1/admin/{listing}").is_success
    assert refusal(admin.request, "GET", path).startswith(f"500 {name}")
    assert name in own.log()
    admin.request("DELETE", path)
    assert refusal(admin.request, "GET", path).startswith("404")


def test_versions_come_and_go_but_never_change(admin, command, tmp_path):
    files = model_files(name="copy")
    reference = command("upload-model", exports.write(tmp_path / "copy", files)).stdout.strip()
    command("download", reference, tmp_path / "copy.zip")
    with zipfile.ZipFile(tmp_path / "copy.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files

    assert add_model(admin, files)["is_default"] is False
    assert refusal(add_model, admin, model_files(name="copy", min_score=0.99)).startswith("409")
    assert refusal(add_model, admin, model_files(name="../up")).startswith("422")
    assert refusal(add_model, admin, files | {"weights.safetensors": b"x"}).startswith("422")
    assert reference in command("models").stdout
    command("delete", "model", reference)
    assert reference not in command("models").stdout
    default = default_of(admin)
    assert "409" in refusal(command, "delete", "model", f"{default.name}:{default.version}")


@pytest.mark.parametrize(
    "files",
    [
        lambda: model_files(name="torn") | {"int8.xml": b"<net"},
        lambda: model_files(name="misnamed", classes=["only"]),
    ],
)
def test_a_version_that_does_not_load_leaves_the_old_one_serving(admin, files):
    before, broken = default_of(admin), add_model(admin, files())
    reason = refusal(admin.promote, broken["name"], broken["version"], force=True)
    assert "default is unchanged" in reason
    assert admin.detect(exports.photo(0), size=64).model.name == before.name


def test_a_bad_model_is_refused_with_its_reasons_unless_forced(admin, command):
    before = default_of(admin)
    classes = [name.replace("bus", "coach") for name in before.classes]
    scores = {"objects": 50, "found": 0, "ap50_by_class": {"car": 23.9}}
    bad = add_model(admin, model_files(name="bad", classes=classes, scores=scores))
    check = admin.check_promotion("bad", bad["version"])
    assert [each.kind for each in check.objections] == ["finds-nothing", "loses-classes", "worse"]
    assert check.lost_classes == ["bus"]
    reason = refusal(admin.promote, "bad", bad["version"])
    assert reason.startswith("409") and all(each.detail in reason for each in check.objections)
    assert default_of(admin) == before

    admin.promote("bad", bad["version"], force=True)
    assert len(admin.default_history().changes[-1].overridden) == 3
    command("check", before.reference)  # it lacks `coach`, but has served
    assert admin.roll_back().reference == before.reference
    assert "rollback" in command("history").stdout


def test_a_model_whose_card_does_not_tell_is_scored_on_its_dataset(admin, command, street_dataset):
    dataset_id = command("upload", street_dataset).stdout.split()[-1]
    [report] = [each.report for each in admin.datasets() if each.id == dataset_id]
    data = {"sha256": report.sha256}
    shy = add_model(admin, model_files(name="shy", min_score=0.99, data=data))
    check = admin.check_promotion("shy", shy["version"])
    assert "finds-nothing" in [each.kind for each in check.objections]
    [car] = [row for row in check.classes if row.name == "car"]
    assert car.objects == report.validation.objects_by_class["car"]
    assert min(car.before, car.after) > 50
    assert admin.check_promotion("shy", shy["version"], dataset=dataset_id) == check
    assert refusal(admin.promote, "shy", shy["version"], dataset="gone").startswith("404")


def test_a_stopped_job_is_named_before_its_base_is_deleted(own, admin, command):
    base = "needed:" + add_model(admin, model_files(name="needed"))["version"]
    (draft := own.folder / "stopped").mkdir()
    request = JobRequest(dataset="gone", base_model=base)
    StoredRequest(request=request, created_at=now()).write(draft / "request.json")
    progress = {"step": 31, "epoch": 1, "share_done": 1, "remaining_s": 0, "map50": None}
    progress |= {"losses": {}, "elapsed_s": 30, "waited_s": 270}
    JobStatus(state="cancelled", progress=progress).write(draft / "status.json")
    (own.folder / "data/jobs").mkdir(exist_ok=True)
    draft.rename(own.folder / "data/jobs/stopped")
    assert "starved: it trained for 0.5 minutes" in admin.job("stopped").warnings[0]
    assert "can never resume: stopped" in refusal(command, "delete", "model", base)
    command("delete", "model", base, "--force")
    assert base not in [model.reference for model in admin.models()]
    admin.delete_job("stopped")


def test_a_surveys_reviews_become_a_dataset_that_outlasts_it(own, admin, command, tmp_path):
    survey_id = admin.add_survey("north").id
    assert refusal(admin.add_reviews, survey_id).startswith("409 The survey has no reviews")
    admin.add_photo(survey_id, street.jpeg(), "../no suffix")
    admin.add_photo(survey_id, write_street(tmp_path / "map.tif", (-33.9, 151.2)))
    admin.wait_for_survey(survey_id, 120)
    cars = admin.survey_objects(survey_id, classes="car")
    for file in {car.file for car in cars}:
        accepted, rejected, *_ = (car for car in cars if car.file == file)
        admin.review(survey_id, accepted.id, "accepted")
        admin.review(survey_id, rejected.id, "rejected")
    dataset_id = command("add-reviews", survey_id).stdout.split()[-1]
    admin.delete_survey(survey_id)

    [report] = [each.report for each in admin.datasets() if each.id == dataset_id]
    splits = report.train, report.validation
    assert sum(split.rejected for split in splits) == 2
    assert sum(sum(split.objects_by_class.values()) for split in splits) == 2
    dataset = read_dataset(own.folder / "data/datasets" / dataset_id / "files")
    truth = as_boxes([xyxy for label, xyxy in street.truth() if label == "car"])
    for sample in (*dataset.train, *dataset.validation):  # each shows the whole street
        xyxy = np.r_[sample.labels.xyxy, sample.rejected.xyxy] * 960 / sample.size_wh[0]
        assert (ious(xyxy[:, None], truth).max(axis=1) > 0.5).all()
    assert refusal(admin.submit_job, dataset_id, keep_classes=False).startswith("422 Reviews")

    (file := tmp_path / "theirs.onnx").write_bytes(export("rt-detr").SerializeToString())
    theirs = command("upload-model", file, "--classes", "person,car", "--min-score", 0.4)
    base = theirs.stdout.split()[-1]
    assert [m.min_score for m in admin.models() if m.reference == base] == [0.4]
    assert "learn from reviews" in refusal(admin.submit_job, dataset_id, base_model=base)
    classes = [name.replace("car", "auto") for name in default_of(admin).classes]
    base = "carless:" + add_model(admin, model_files(name="carless", classes=classes))["version"]
    assert "lacks: car" in refusal(admin.submit_job, dataset_id, base_model=base)


def test_swaps_lose_no_request_and_every_answer_names_its_version(admin):
    old, new = default_of(admin), add_model(admin, model_files(name="twin"))

    def swap():
        admin.promote(new["name"], new["version"])
        wait_until(lambda: names[-1:] == ["twin"])
        admin.promote(old.name, old.version)

    names, photo = [], exports.photo(0)
    with ThreadPoolExecutor(1) as thread:
        swapping = thread.submit(swap)
        while not swapping.done():
            answer = admin.request("POST", "/v1/detect?size=64", content=photo)
            names.append(answer.json()["model"]["name"])
    swapping.result()
    assert set(names) == {old.name, "twin"}


def test_the_whole_round_from_new_class_names_to_a_roll_back(own, admin, command, tmp_path):
    base, photo = default_of(admin), drawn_dataset(tmp_path).validation[0].image_path
    base_reference = f"{base.name}:{base.version}"
    classes = ["red paint", "car"]  # one is new, and the base knows the other
    (tmp_path / "classes.txt").write_text("\n".join(classes))
    dataset_id = command("upload", tmp_path, "--name", "paint").stdout.split()[-1]
    job_id = admin.submit_job(dataset_id, name="paint", epochs=1, seed=7).id
    assert "409" in refusal(command, "delete", "dataset", dataset_id)
    assert "409" in refusal(command, "delete", "job", job_id)

    first_run = wait_until(lambda: own.child("trainer").children())[0]
    command("cancel", job_id)
    wait_until(lambda: admin.job(job_id).state == "cancelled")
    assert not first_run.is_running()
    assert job_id in command("jobs").stdout
    assert f"can never resume: {job_id}" in refusal(command, "delete", "dataset", dataset_id)
    admin.request("POST", f"/v1/admin/jobs/{job_id}/resume")

    checkpoint = own.folder / f"data/jobs/{job_id}/work/checkpoint.safetensors"
    wait_until(lambda: checkpoint.exists() or admin.job(job_id).reason, JOB_TIMEOUT_S)
    own.child("trainer").kill()

    watched = command("watch", job_id)
    assert re.search(r"pedestrian +kept", watched.stdout) and "both know" in watched.stdout
    assert own.log().count("job started") == 3
    events = list(admin.job_events(job_id))
    steps = [event["step"] for kind, event in events if kind == "progress"]
    assert steps.count(1) == 1 and steps[-1] >= 12, "it went on from the checkpoint"
    assert events[-1][1]["state"] == "succeeded"
    assert not checkpoint.exists()

    [model] = [model for model in admin.models() if model.name == "paint"]
    assert not model.is_default
    assert model.classes == classes + [name for name in base.classes if name != "car"]
    assert (model.groups.keys(), model.lengths_m) == (base.groups.keys(), base.lengths_m)
    assert (model.dataset, model.dataset_id, model.job_id) == ("paint", dataset_id, job_id)
    assert admin.job(job_id).created_at < model.created_at
    graphs = own.folder.glob(f"data/models/paint/{model.version}/*int8.xml")
    assert {"int8.xml", "verifier-int8.xml", "thermal-int8.xml"} <= {file.name for file in graphs}
    stored = admin.request("GET", f"/v1/admin/datasets/{dataset_id}").json()
    assert model.data["sha256"] == stored["report"]["sha256"]
    assert (model.training["seed"], model.training["base"]) == (7, base_reference)
    assert base.licence in model.licence and model.scores["images"] == 4
    assert (model.scores["base"]["images"], *model.scores["base"]["ap50_by_class"]) == (4, "car")

    command("promote", watched.stdout.split()[-1], "--force")
    result = admin.detect(photo, min_score=0.001, classes="red paint")  # it is sure of nothing
    assert (result.model.name, result.model.version) == ("paint", model.version)
    assert {detection.label for detection in result.detections} == {"red paint"}
    assert admin.default_history().previous.reference == base_reference
    command("rollback")
    assert admin.detect(photo).model.name == base.name
