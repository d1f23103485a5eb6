#!/bin/sh
# Relays a DJI controller's RTMP feed to skyspot, until Ctrl-C. See README.md.
set -eu

server=${SKYSPOT_SERVER:-http://127.0.0.1:8000}
password=${DRONE_PASSWORD:-$(od -An -N6 -tx1 /dev/urandom | tr -d ' ')}
export MTX_RTMPADDRESS="${MTX_RTMPADDRESS:-:1935}" MTX_RTSPADDRESS="${MTX_RTSPADDRESS:-127.0.0.1:8554}"
export MTX_AUTHINTERNALUSERS_1_USER=drone MTX_AUTHINTERNALUSERS_1_PASS="$password"
export MTX_AUTHINTERNALUSERS_1_PERMISSIONS_0_ACTION=publish

skyspot() {
    echo "Authorization: Bearer ${SKYSPOT_API_KEY:-}" | curl -sS --fail-with-body -H @- "$@"
}

# skyspot waits for the feed, so the order of starting does not matter.
answer=$(skyspot "$server/v1/streams" -d "{\"url\": \"rtsp://$MTX_RTSPADDRESS/drone\"}") ||
    { echo "$answer" >&2; exit 1; }
stream=$server/v1/streams/$(echo "$answer" | sed 's/.*"id": *"\([^"]*\)".*/\1/')

echo "On the controller: rtmp://THIS-MACHINE:${MTX_RTMPADDRESS##*:}/drone?user=drone&pass=$password"
echo "Results: $stream/events"
mediamtx "$(dirname "$0")/mediamtx.yml" &
relay=$!
trap 'kill $relay 2>/dev/null || true; skyspot -X DELETE "$stream"' EXIT
trap 'exit 0' INT TERM
wait $relay
