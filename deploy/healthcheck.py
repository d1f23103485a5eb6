"""The image's health check: whether the role in this container answers /healthz."""

import http.client
import os
import ssl
import sys

port = int(os.environ.get("SKYSPOT_METRICS_PORT") or os.environ.get("SKYSPOT_PORT") or 8000)
if os.environ.get("SKYSPOT_TLS_CERT"):
    # The certificate is for the service's public name, and no secret is sent.
    any_name = ssl._create_unverified_context()
    connection = http.client.HTTPSConnection("127.0.0.1", port, timeout=5, context=any_name)
else:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
connection.request("GET", "/healthz")
sys.exit(connection.getresponse().status != 200)
