"""Waiting for what a stream does."""

from benchmarks.processes import wait_until


def in_state(client, stream_id, state):
    try:
        return wait_until(lambda: (s := client.stream(stream_id)).state == state and s, 60, 0.1)
    except TimeoutError:
        raise AssertionError(f"never {state}: {client.stream(stream_id)}") from None


def next_frames(client, stream_id, count=3):
    in_state(client, stream_id, "live")
    frames = []
    for kind, content in client.stream_events(stream_id):
        assert content.get("state", "live") == "live", (content, client.stream(stream_id).url)
        frames += [content] * (kind == "frame")
        if len(frames) == count:
            break
    assert all("detections" in frame for frame in frames), frames
    return frames


def all_results(client, stream_id):
    in_state(client, stream_id, "ended")
    return list(client.stream_results(stream_id))


def track_ids(frame):
    return {detection.track_id for detection in frame.result.detections}
