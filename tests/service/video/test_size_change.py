from itertools import groupby

from tests.shared_data import data_path

from skyspot.video.decoding import file_frames


def test_a_video_whose_size_changes_keeps_every_frame_and_its_time():
    resized, clean = (
        [(frame.time_s, frame.size_wh) for frame in file_frames(data_path(f"awkward/{name}.ts"))]
        for name in ("resize", "ref_sixty")
    )
    assert len(clean) == 60
    assert [time_s for time_s, _ in resized] == [time_s for time_s, _ in clean]
    assert len([size for size, _ in groupby(size for _, size in resized)]) == 2
