"""A server on loopback that takes Apprise's JSON notifications."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "t0ken-in-the-path"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.messages.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.path.encode())  # Some services quote what they refuse.

    def log_message(self, *_):
        pass


class Inbox(ThreadingHTTPServer):
    """Each of `messages` has a `title`, a `message` and a `type`. Use it as a context manager."""

    def __init__(self, status=200):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.messages, self.status = [], status
        self.url = f"json://127.0.0.1:{self.server_port}/{SECRET}"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)
