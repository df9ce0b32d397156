"""A stand-in for a browser's push service, on loopback, and the browsers that it serves."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid.utils import b64urlencode

from tests.server.harness import PATIENCE


class PushService:
    """It answers with `status` once `answering` is set. A redirect leads to its own `/moved`."""

    def __init__(self):
        self.requests = []
        self.status = 201
        self.answering = threading.Event()
        self.answering.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = (
                    self.rfile.read(int(self.headers["content-length"] or 0)),
                    service.status,
                )
                service.requests.append((self.path, self.headers, body))
                service.answering.wait(PATIENCE)
                self.send_response(status)
                self.send_header("Location", f"{service.url}/moved")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def do_GET(self):
                self.do_POST()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()


class Subscriber:
    def __init__(self, service, name):
        self._service, self._path = service, f"/push/{name}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": service.url + self._path,
            "expirationTime": None,
            "keys": {"p256dh": b64urlencode(point), "auth": b64urlencode(self._auth)},
        }

    @property
    def notices(self):
        """All that has come, decrypted."""
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for path, _, body in self._service.requests
            if path == self._path
        ]
