"""Hard negative mining: finds where a model goes wrong on its own training images.

Crops about objects seldom show the lamp or the manhole that lies far from any of them.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from skyspot_model.boxes import intersections
from skyspot_model.datasets.samples import Sample, Source
from skyspot_model.evaluation.run import predict
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions

_MAX_IMAGES, _IMAGES_PER_MINUTE = 3300, 60
_OPTIONS = DetectOptions(min_score=0.12, max_detections=200)


def with_false_alarms(
    sources: Sequence[Source], classes: Sequence[str], detector: Detector, minutes: float | None
) -> list[Source]:
    """Each source has images searched in proportion to its share, and to the run's budget."""
    count = min(_MAX_IMAGES, (minutes or np.inf) * _IMAGES_PER_MINUTE)
    total_share = sum(source.share for source in sources)

    def mined(source: Source) -> Source:
        is_judged = np.isin(detector.card.classes, np.compress(source.is_labelled, classes))
        stride = 1 + int(len(source.samples) * total_share / source.share / count)

        def marked(sample: Sample) -> Sample:
            found = predict(detector, sample, _OPTIONS).detections
            known = np.r_[sample.labels.xyxy, sample.labels.ignored_xyxy]
            is_alone = ~intersections(found.xyxy[:, None], known).any(axis=1)
            return replace(
                sample, false_alarms_xyxy=found.xyxy[is_alone & is_judged[found.class_id]]
            )

        samples = list(source.samples)
        with ThreadPoolExecutor(detector.best_concurrency) as threads:
            samples[::stride] = threads.map(marked, samples[::stride])
        return replace(source, samples=samples)

    return list(map(mined, sources))
