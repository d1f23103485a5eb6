# RTMP in from the drone's controller, and RTSP out to a skyspot on the same machine.
rtmpAddress: :1935
rtspAddress: 127.0.0.1:8554
rtspTransports: [tcp]
hls: false
webrtc: false
srt: false

# Nobody may publish until run.sh adds a user with a password.
authInternalUsers:
  - user: any
    ips: [127.0.0.1]
    permissions:
      - action: read

paths:
  drone:
    # After a break in the link, the new connection replaces the dead one at once.
    overridePublisher: true
