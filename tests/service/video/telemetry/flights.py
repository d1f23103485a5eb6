"""Telemetry as drones write it, and videos that carry it."""

import struct
from fractions import Fraction

import av
from tests import street

ST_0601 = bytes.fromhex("060e2b34020b01010e01030101000000")
ST_0104 = bytes.fromhex("060e2b34020101010e01010201010000")
# The standard's own tags, bytes and ranges.
TAGS = {
    "heading": (5, 2, 0, 360),
    "pitch": (6, 2, -20, 20),
    "roll": (7, 2, -50, 50),
    "lat": (13, 4, -90, 90),
    "lon": (14, 4, -180, 180),
    "altitude": (15, 2, -900, 19000),
    "hfov": (16, 2, 0, 180),
    "sensor_azimuth": (18, 4, 0, 360),
    "sensor_elevation": (19, 4, -180, 180),
    "sensor_roll": (20, 4, 0, 360),
    "slant_range": (21, 4, 0, 5e6),
    "centre_lat": (23, 4, -90, 90),
    "centre_lon": (24, 4, -180, 180),
    "centre_altitude": (25, 2, -900, 19000),
}
HOVERING = {
    "lat": 46.8424,
    "lon": -91.9938,
    "altitude": 260,
    "centre_altitude": 200,
    "heading": 30,
    "sensor_azimuth": 60,
    "sensor_elevation": -50,
    "hfov": 65,
}


def with_length(value):
    return (bytes([len(value)]) if len(value) < 128 else b"\x82" + len(value).to_bytes(2)) + value


def st_0601(values, other_items=b""):
    items = other_items
    for name, value in values.items():
        tag, size, least, most = TAGS[name]
        if least == -most:
            raw = round(value / most * (2 ** (8 * size - 1) - 1)).to_bytes(size, signed=True)
        else:
            raw = round((value - least) / (most - least) * (256**size - 1)).to_bytes(size)
        items += bytes([tag]) + with_length(raw)
    packet = (ST_0601 + with_length(items + b"\x01\x02\0\0"))[:-2]
    total = sum(byte << 8 * ((place + 1) % 2) for place, byte in enumerate(packet))
    return packet + (total % 65536).to_bytes(2)


def st_0104(values_by_key):
    items = (
        bytes.fromhex(f"060e2b3401010101{key}") + with_length(struct.pack(">d", value))
        for key, value in values_by_key.items()
    )
    return ST_0104 + with_length(b"".join(items))


def srt(texts, step_s=1.0):
    def stamp(time_s):
        return f"00:{int(time_s // 60):02}:{time_s % 60:06.3f}".replace(".", ",")

    return "".join(
        f"{n + 1}\n{stamp(n * step_s)} --> {stamp((n + 1) * step_s)}\n{text}\n\n"
        for n, text in enumerate(texts)
    )


def northwards(seconds, gimbal="[gb_yaw: 10.0 gb_pitch: -50.0 gb_roll: 0.0]"):
    """At 0.0001 degrees a second."""
    return srt(
        f"[focal_len: 24.00] [latitude: {46 + n / 1e4:.6f}] [longitude: 7.5] "
        f"[rel_alt: 60.000 abs_alt: 500.000] {gimbal}"
        for n in range(seconds + 1)
    )


def write_klv_video(path, packets, size_wh=(96, 54), codec="libx264"):
    """MPEG-TS at ten frames a second, with one of `packets` before each frame."""
    picture = av.VideoFrame.from_ndarray(street.pixels(0, size_wh), "rgb24")
    with av.open(path, "w", "mpegts") as container:
        video = container.add_stream(codec, 10, {"preset": "ultrafast", "g": "5"})
        video.width, video.height = size_wh
        data = container.add_data_stream("klv")
        for number, content in enumerate(packets):
            if content:
                packet = av.Packet(content)
                packet.stream, packet.time_base = data, Fraction(1, 10)
                packet.pts = packet.dts = number
                container.mux(packet)
            picture.pts = number
            container.mux(video.encode(picture))
        container.mux(video.encode())
    return path
