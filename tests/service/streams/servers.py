"""A web server on loopback, to stand in for a camera."""

import contextlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextlib.contextmanager
def web_server(answer, host="127.0.0.1"):
    """`answer(request)` gives a status, headers, and bytes or an endless iterator of them."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self)
            status, headers, body = answer(self)
            self.send_response(status)
            if isinstance(body, bytes):
                headers, body = {"Content-Length": len(body)} | headers, [body]
            for name, value in headers.items():
                self.send_header(name, str(value))
            with contextlib.suppress(ConnectionError):
                self.end_headers()
                for chunk in body:
                    self.wfile.write(chunk)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer((host, 0), Handler) as server:
        server.requests, server.url = [], f"http://{host}:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def mjpeg(jpeg, interval_s):
    def parts():
        while True:
            yield b"--x\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
            yield jpeg + b"\r\n"
            time.sleep(interval_s)

    return 200, {"Content-Type": "multipart/x-mixed-replace; boundary=x"}, parts()
