"""What tuning keeps, through the service: `python -m benchmarks.tuning classes|reviews`.

`classes` tunes the shipped model on two of VisDrone's classes, and scores all ten before and after.
`reviews` rejects the false people in the first half of a flight over empty ground, trains on those
reviews, and counts the false people in the second half.
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import orjson
from benchmarks.admin import export
from benchmarks.processes import served, wait_until
from benchmarks.validation import validation_set

from skyspot.pipeline.json_form import from_json
from skyspot_model.datasets.reading import read_dataset
from skyspot_model.evaluation.matching import match_image
from skyspot_model.evaluation.run import SCORING_MIN_SCORE
from skyspot_model.evaluation.scores import score_matches

RELEASED = "skyspot-n:6463acdf7b86"
PEOPLE = "pedestrian", "people"
TRAINING_IMAGES, JOB_VALIDATION_IMAGES = 200, 12


def classes(options, client, scratch):
    whole = read_dataset(options.data)
    stride = max(2, len(whole.train) // TRAINING_IMAGES)
    train = whole.train[::stride][:TRAINING_IMAGES]
    # The job chooses its weights on other images than those that are scored here.
    held_out = whole.train[1::stride][:: TRAINING_IMAGES // JOB_VALIDATION_IMAGES]
    dataset = replace(whole, train=train, validation=held_out).with_classes(options.classes)
    export(dataset, scratch / "export.zip")
    job = trained(client, client.add_dataset(scratch / "export.zip").id, options)
    before, after = (
        streets(client, model, options)[0]
        for model in (job.request.base_model, job.model.reference)
    )
    shares = {name: after.by_class[name].ap50 / row.ap50 for name, row in before.by_class.items()}
    for name, share in shares.items():
        scores = f"{before.by_class[name].ap50:5.1f} to {after.by_class[name].ap50:5.1f}"
        print(f"{name:16} AP50 {scores}  {share:4.0%}", "tuned" * (name in options.classes))
    least = min(share for name, share in shares.items() if name not in options.classes)
    print(f"every other class keeps {least:.0%} or more")
    return least >= 0.9


def reviews(options, client, scratch):
    photos = sorted(options.ground.iterdir())
    first, second = (
        half[: options.photos] for half in (photos[: len(photos) // 2], photos[len(photos) // 2 :])
    )
    survey_id = client.add_survey("first half", model=options.base).id
    for photo in first:
        client.add_photo(survey_id, photo)
    client.wait_for_survey(survey_id)
    false_people = client.survey_objects(survey_id, classes=",".join(PEOPLE))
    for found in false_people:
        client.review(survey_id, found.id, "rejected")
    print(f"rejected {len(false_people)} objects in {len(first)} photos")
    job = trained(client, client.add_reviews(survey_id).id, options)

    outcomes = []
    for model in (options.base, job.model.reference):
        answers = (client.detect(photo, model=model, classes=",".join(PEOPLE)) for photo in second)
        false = sum(len(answer.detections) for answer in answers)
        scores, found = streets(client, model, options)
        print(
            f"{model}: {false} false people in {len(second)} photos; "
            f"VisDrone mAP50 {scores.map50:.1f}, with {found} people found at the threshold"
        )
        outcomes.append((false, scores.map50))
    (false_before, map50_before), (false_after, map50_after) = outcomes
    return false_after <= false_before / 2 and map50_before - map50_after < 3


def trained(client, dataset_id, options):
    job_id = client.submit_job(dataset_id, base_model=options.base, max_minutes=options.minutes).id
    wait_until(lambda: client.job(job_id).state not in ("queued", "running"), 7200, 2)
    job = client.job(job_id)
    assert job.state == "succeeded", job.reason
    print(f"{job.progress.step} steps in {job.progress.elapsed_s:.0f} s", *job.warnings)
    return job


def streets(client, reference, options):
    """The model's scores on VisDrone, and how many people it finds at its own threshold."""
    [model] = [each for each in client.models() if each.reference == reference]
    matches = []
    for sample in validation_set().with_classes(model.classes).validation[:: options.stride]:
        answer = client.detect_json(sample.image_path, model=reference, min_score=SCORING_MIN_SCORE)
        matches.append(match_image(from_json(orjson.loads(answer)).detections, sample.labels))
    is_person = np.isin(model.classes, PEOPLE)
    found = sum(
        each.is_hit[
            is_person[each.found.class_id] & (each.found.score >= model.min_score), 0, 0
        ].sum()
        for each in matches
    )
    return score_matches(matches, model.classes), found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)

    def options_of(part, base):
        subparser = parts.add_parser(part.__name__)
        subparser.set_defaults(part=part)
        subparser.add_argument("--base", default=base)
        subparser.add_argument("--minutes", type=float, default=5)
        subparser.add_argument("--stride", type=int, default=1, help="among VisDrone's images")
        return subparser.add_argument

    add = options_of(classes, "skyspot-n")
    add("data", type=Path, help="VisDrone's training and validation folders")
    add("--classes", nargs="+", default=["car", "pedestrian"])
    add = options_of(reviews, RELEASED)
    add("ground", type=Path, help="a flight's photos, in which there is nobody")
    add("--photos", type=int, help="of each half: all by default")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        served(Path(scratch)) as service,
        service.client() as client,
    ):
        is_met = options.part(options, client, Path(scratch))
    print("target met" if is_met else "target missed")


if __name__ == "__main__":
    main()
