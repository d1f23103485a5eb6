"""A real MediaMTX and a real ffmpeg on loopback, for the benchmarks and the tests."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import free_port, is_listening, running, wait_until
from benchmarks.validation import DATA

JUNCTION_VIDEO = DATA / "video/junction_960x540.mp4"
FFMPEG = ["ffmpeg", "-nostdin", "-loglevel", "error", "-y"]
H264 = ["-c:v", "libx264", "-preset", "ultrafast", "-pix_fmt", "yuv420p"]
_CONTAINER_OPTIONS = {
    "rtsp": ["-f", "rtsp", "-rtsp_transport", "tcp"],
    "rtmp": ["-f", "flv"],
    "udp": ["-f", "mpegts"],
}


@dataclass
class Relay:
    folder: Path
    ports: dict[str, int]

    def url(self, scheme, path, login=""):
        return f"{scheme}://{login}127.0.0.1:{self.ports[scheme]}/{path}"

    def log(self):
        return (self.folder / "mediamtx.log").read_text()


@contextmanager
def mediamtx(folder, **settings):
    relay = Relay(folder, {"rtsp": free_port(), "rtmp": free_port()})
    rtp_port = free_port() // 2 * 2
    ports = relay.ports | {"rtp": rtp_port, "rtcp": rtp_port + 1}
    config = {f"{name}Address": f"127.0.0.1:{port}" for name, port in ports.items()}
    config |= dict.fromkeys(["hls", "webrtc", "srt"], False)
    config |= {"rtspTransports": ["tcp", "udp"], "paths": {"all_others": {}}}
    (folder / "mediamtx.yml").write_text(json.dumps(config | settings))
    with running(["mediamtx", folder / "mediamtx.yml"], folder / "mediamtx.log") as process:
        wait_until(lambda: process.poll() is not None or is_listening(relay.ports["rtmp"]))
        if process.poll() is not None:
            raise RuntimeError(f"MediaMTX did not start:\n{relay.log()}")
        yield relay


def ffmpeg(*arguments):
    subprocess.run([*FFMPEG, *map(str, arguments)], check=True)


def publishing(video, url, log_folder, *options):
    """Sends the video round and round at its own speed, without encoding it again."""
    command = [*FFMPEG, "-re", "-stream_loop", -1, "-i", video, "-map", 0, "-c", "copy", *options]
    command += ["-max_interleave_delta", 1]  # or a silent track holds the others back for 10 s
    container = _CONTAINER_OPTIONS[url.partition(":")[0]]
    return running([*command, *container, url], log_folder / "ffmpeg.log")
