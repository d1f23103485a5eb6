import gc
import io
import itertools
import re

import psutil
import pytest
from PIL import Image
from tests.service.streams.servers import web_server
from tests.service.video.clips import B_FRAMES, X264, X265, contents, make_clip
from tests.shared_data import data_path

from skyspot.video import recording
from skyspot.video.decoding import file_frames
from skyspot.video.formats import VIDEO_SUFFIXES
from skyspot.video.opening import open_source
from skyspot.video.sources import SourcePolicy
from skyspot_model.errors import InputError

LOOPBACK = SourcePolicy(["127.0.0.1"], trusts_local=False)
LONG_SOUND = "-f lavfi -i sine=duration=14:sample_rate=11025"
UNEVEN = r"-vf select=lt(n\,20)+not(mod(n\,13)) -vsync vfr"
FAST_START = f"{B_FRAMES} -movflags faststart"


def until_it_fails(frames):
    given = []
    with pytest.raises(InputError) as failure:
        for frame in frames:
            given.append(frame)
    return given, str(failure.value)


def serving(content, most_bytes=1 << 30):
    def answer(request):
        start = int(request.headers["Range"][len("bytes=") : -1])
        part = content[start : start + most_bytes]
        return 206, {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(content)}"}, part

    return web_server(answer)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", FAST_START),
        ("a.mkv", B_FRAMES),
        ("sound.mkv", f"{LONG_SOUND} {X264} -c:a aac -b:a 4k"),
        ("a.webm", "-c:v libvpx -deadline realtime"),
        ("a.avi", "-c:v mpeg4"),
        ("a.flv", X264),
        ("a.wmv", ""),
        ("a.mxf", "-r 25"),
    ],
)
def test_a_cut_file_gives_its_frames_and_then_says_what_is_missing(tmp_path, name, options):
    path = make_clip(tmp_path / name, options)
    whole, content = contents(file_frames(path)), path.read_bytes()
    for share in (0.3, 0.6, 0.8 if "sound" in name else 0.95):
        path.write_bytes(content[: int(share * len(content))])
        given, cause = until_it_fails(file_frames(path))
        missing_s = float(re.search(r"cut short.* ([\d.]+) s are missing", cause)[1])
        assert missing_s == pytest.approx(8 - 8 * len(given) / len(whole), abs=0.45)
        intact = given[:-1] if name == "a.wmv" else given  # its demuxer gives half a last frame
        assert set(contents(intact)) <= set(whole) and len(given) > 0.6 * share * len(whole)


@pytest.mark.parametrize("container", ["mp4 -movflags frag_keyframe+empty_moov", "avi", "flv"])
def test_a_cut_inside_a_frame_fails_though_the_whole_length_is_unknown(tmp_path, container):
    path = make_clip(tmp_path / "video", f"{X264} -f {container}", piped=True)
    path.write_bytes(path.read_bytes()[:-3000])
    assert "cut short, at 7." in until_it_fails(file_frames(path))[1]


@pytest.mark.parametrize(("name", "options"), [("a.mkv", X264), ("a.mp4", FAST_START)])
def test_a_copy_that_has_its_full_size_but_was_not_filled_fails(tmp_path, name, options):
    path = make_clip(tmp_path / name, options)
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))
    assert "s are missing" in until_it_fails(file_frames(path))[1]


@pytest.mark.parametrize("name", ["cut91.mp4", "half.mkv", "half.avi"])
def test_the_cut_samples_fail(name):
    assert re.search(
        r"of 12[23]\.\d s", until_it_fails(file_frames(data_path(f"awkward/{name}")))[1]
    )


@pytest.mark.parametrize(
    ("name", "options", "piped"),
    [
        *((f"a.{kind}", f"{LONG_SOUND} {X264}", False) for kind in ("mp4", "mkv", "avi", "flv")),
        *((f"a.{kind}", f"{UNEVEN} {B_FRAMES}", False) for kind in ("mp4", "mkv", "avi")),
        ("a.wmv", LONG_SOUND, False),
        ("late.mkv", f"{X264} -output_ts_offset 100", False),
        ("a.mkv", f"{X264} -t 60 -f matroska", True),
        ("a.avi", f"{X264} -f avi", True),
        ("a.flv", f"{X264} -t 60 -f flv", True),
        ("a.wmv", "-f asf", True),
        ("a.mp4", f"{X264} -movflags frag_keyframe+empty_moov -f mp4", True),
    ],
)
def test_a_whole_file_never_fails(tmp_path, name, options, piped):
    frames = list(file_frames(make_clip(tmp_path / name, options, piped=piped)))
    assert len(frames) == (25 if UNEVEN in options else 80)


@pytest.mark.parametrize(("start_s", "length_s"), [(0, 2), (3.5, 3)])
def test_an_edit_list_is_no_cut(tmp_path, start_s, length_s):
    path = make_clip(tmp_path / "a.mp4")
    content = bytearray(path.read_bytes())
    entry = content.rindex(b"elst") + 12
    content[entry : entry + 8] = (length_s * 1000).to_bytes(4) + int(start_s * 10240).to_bytes(4)
    path.write_bytes(content)
    assert len(list(file_frames(path))) == 10 * length_s


def test_over_http_a_cut_file_fails_and_short_answers_are_no_cut(tmp_path):
    content = make_clip(tmp_path / "a.mkv").read_bytes()
    with serving(content, len(content) // 3) as server, open_source(server.url, LOOPBACK) as source:
        assert len(list(source.frames)) == 80
    with serving(content[:-9000]) as server, open_source(server.url, LOOPBACK) as source:
        assert "s are missing" in until_it_fails(source.frames)[1]


@pytest.mark.parametrize("lost_bytes", [900, 9000])
def test_an_mp4_with_no_index_was_not_finished(tmp_path, lost_bytes):
    path = make_clip(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes()[:-lost_bytes])
    assert "not finished" in until_it_fails(file_frames(path))[1]


def test_the_unfinished_sample_says_so_and_the_m2ts_sample_is_read():
    assert "not finished" in until_it_fails(file_frames(data_path("awkward/no_moov.mp4")))[1]
    assert ".m2ts" in VIDEO_SUFFIXES and len(list(file_frames(data_path("awkward/clip.m2ts")))) > 9


def photo(kind, **options):
    encoded = io.BytesIO()
    Image.new("RGB", (64, 48)).save(encoded, kind, **options)
    return encoded.getvalue()


@pytest.mark.parametrize("name", ["video", "a.mp4", "a.jpg"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *((photo(kind), "a photo") for kind in ("JPEG", "PNG", "TIFF", "WEBP", "BMP")),
        (photo("MPO", save_all=True, append_images=[Image.new("RGB", (32, 24))]), "a photo"),
        (b'{"images": []}', "JSON"),
        (b"[\n {}]", "JSON"),
        (b"<!DOCTYPE html>", "web page"),
        (b"", "empty"),
        (b"words " * 99, "not a video that skyspot reads"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_gets_its_true_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    given, said = until_it_fails(file_frames(tmp_path / name))
    assert not given and cause in said


@pytest.mark.parametrize(
    "output", ["a.mp3", "a.wav", "a.flac", "a.ogg", "a.aac", "a.m4a", "a.mka", "cover.m4a"]
)
def test_sound_gets_its_true_cause(tmp_path, output):
    picture = "-c:v mjpeg -disposition:v attached_pic" if "cover" in output else "-vn"
    path = make_clip(tmp_path / output, f"-f lavfi -i sine=d=0.3 {picture}", duration_s=0.1)
    assert "audio file" in until_it_fails(file_frames(path))[1]


@pytest.fixture
def decodings(monkeypatch):
    """One item for each packet that is decoded."""
    calls, decode = [], recording.decoded
    monkeypatch.setattr(recording, "decoded", lambda *both: calls.append(1) or decode(*both))
    return calls


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", B_FRAMES),
        ("open_gop.mp4", X265),
        ("fragments.mp4", f"{B_FRAMES} -movflags frag_keyframe+empty_moov"),
        ("uneven.mkv", rf"-vf setpts=PTS*(1+N/40) -vsync vfr {B_FRAMES}"),
        ("a.avi", B_FRAMES),
        ("a.flv", B_FRAMES),
        ("a.wmv", ""),
        ("a.m2ts", f"{B_FRAMES} -r 24000/1001"),
        ("a.mpg", "-r 25 -bf 2 -threads 1"),  # threads change which keyframes have a position
        ("a.h264", B_FRAMES),
        ("a.mjpeg", ""),
        ("joined.ts", X265),
    ],
)
def test_a_resumed_file_seeks_and_gives_the_same_frames(tmp_path, decodings, name, options):
    path, index = make_clip(tmp_path / name, options), tmp_path / "index"
    if name == "joined.ts":  # it starts between keyframes, and its timestamps start again
        path.write_bytes(path.read_bytes()[188 * 30 :] + path.read_bytes())
    whole = contents(file_frames(path, 0, index))
    for first in (1, 39, 40, 41, len(whole) - 12, len(whole) - 1, len(whole)):
        decodings.clear()
        assert contents(file_frames(path, first, index)) == whole[first:]
    assert len(decodings) < len(whole) / 2


def test_resumed_thermal_video_is_stretched_as_it_would_have_been(tmp_path, decodings):
    warming = "-vf format=gray16le,geq=lum=7000+5*N+20*X+Y -c:v ffv1 -g 10"
    path, index = make_clip(tmp_path / "a.mkv", warming), tmp_path / "index"
    whole = [frame.as_rgb().tobytes() for frame in file_frames(path, 0, index)]
    decodings.clear()
    assert [frame.as_rgb().tobytes() for frame in file_frames(path, 65, index)] == whole[65:]
    assert len(decodings) < 40


def test_a_missing_damaged_or_foreign_index_changes_no_frame(tmp_path):
    path, index = make_clip(tmp_path / "a.mp4"), tmp_path / "index"
    rest = contents(file_frames(path))[70:]
    assert contents(file_frames(path, 70, tmp_path / "gone" / "index")) == rest
    list(file_frames(make_clip(tmp_path / "other.mp4", f"-vf hflip {X264}"), 0, index))
    assert contents(file_frames(path, 70, index)) == rest
    index.write_bytes(b'{"place": \0\xff')
    assert contents(file_frames(path, 70, index)) == rest


def test_a_resumed_download_seeks_and_still_notices_a_cut(tmp_path, decodings):
    content, index = make_clip(tmp_path / "a.mp4", FAST_START).read_bytes(), tmp_path / "index"
    outcomes = []
    with serving(content[:-3000]) as server:
        for first in (0, 65):
            decodings.clear()
            with open_source(server.url, LOOPBACK, first_frame=first, seek_index=index) as source:
                given, cause = until_it_fails(source.frames)
            outcomes.append((contents(given)[65 - first :], cause))
    assert outcomes[0] == outcomes[1] and outcomes[0][0] and len(decodings) < 30


@pytest.mark.parametrize("ending", ["closed", "resumed", "failed"])
def test_leaving_a_file_frees_it_and_its_decoders_threads(tmp_path, monkeypatch, ending):
    def threaded_track(container):  # as on a machine with several cores
        track = video_track(container)
        track.thread_count = 3
        return track

    video_track, process = recording.video_track, psutil.Process()
    monkeypatch.setattr(recording, "video_track", threaded_track)
    path, index = make_clip(tmp_path / "a.mkv"), tmp_path / "index"
    path.write_bytes(path.read_bytes()[:-9000])
    until_it_fails(file_frames(path, 0, index))
    first, before = 50 * (ending == "resumed"), {thread.id for thread in process.threads()}
    gc.disable()
    try:
        with open_source(path, LOOPBACK, first_frame=first, seek_index=index) as source:
            kept = list(itertools.islice(source.frames, 3))
            decoding = {thread.id for thread in process.threads()} - before
            if ending == "failed":
                with pytest.raises(InputError) as failure:
                    list(source.frames)
                kept.append(failure)
        assert decoding and not decoding & {thread.id for thread in process.threads()}
        assert str(path) not in [file.path for file in process.open_files()]
    finally:
        gc.enable()


def test_a_whole_download_is_not_fetched_again_to_check_it(tmp_path):
    content = make_clip(tmp_path / "a.mkv", f"{X264} -qp 0").read_bytes()
    with web_server(lambda _: (200, {}, content)) as server:
        with open_source(server.url, LOOPBACK) as source:
            next(source.frames)
            server.requests.clear()
            assert len(list(source.frames)) == 79
        assert not server.requests
