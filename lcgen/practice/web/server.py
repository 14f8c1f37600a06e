"""Serves the pages on loopback until the user stops it. The pages are put together in `app`."""

import contextlib
import secrets
import socket
import threading

import uvicorn

from lcgen.errors import LcgenError
from lcgen.practice.repetition import PracticeSetup
from lcgen.practice.web.app import build_app
from lcgen.practice.web.guard import OwnerGuard
from lcgen.practice.web.open_repetitions import OpenRepetitions
from lcgen.problems.problem import Problem

_LOOPBACK = "127.0.0.1"
# The browser keeps unsent typing by port, so the same one is tried each time.
_USUAL_PORT = 8642


def serve(setup: PracticeSetup, port: int | None, problem: Problem | None) -> None:
    """Print the address of the queue, or of `problem`, and serve until a signal. Raises LcgenError."""
    token = secrets.token_urlsafe(24)
    with _listening(port) as listener, contextlib.closing(OpenRepetitions(setup)) as repetitions:
        app = OwnerGuard(build_app(repetitions, f"/{token}/"), token)
        # No log of requests, which would hold the token; and no WebSocket, which the pages do not need.
        config = uvicorn.Config(app, lifespan="off", ws="none", log_config=None, access_log=False, proxy_headers=False)
        # On the main thread, uvicorn would take the signals and then wait for a slow review.
        thread = threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True)
        thread.start()
        path = f"problem/{problem.frontend_id}" if problem else ""
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{token}/{path}"
        print(f"Practise at {address}\nWhoever has that address can run code here. Ctrl-C stops it.", flush=True)
        thread.join()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        raise LcgenError(f"Cannot listen on port {port}: {error.strerror}. Name another with --port.") from error
