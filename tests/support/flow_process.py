"""Runs the real command in processes of its own, all against one Prefect server.

Importing Prefect takes longer than most of these runs, so they are forked from a process that has done it once.
"""

import atexit
import contextlib
import functools
import multiprocessing
import multiprocessing.forkserver
import os
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import httpx

from lcgen.tether import free_port, tethered
from tests.support.runs import PATIENCE, LibraryCase

_FORKS = multiprocessing.get_context("forkserver")
_UNTIL_EXIT = contextlib.ExitStack()
atexit.register(_UNTIL_EXIT.close)


@functools.cache
def environment():
    """Return variables that keep Prefect away from the user's settings, server and database."""
    home = _UNTIL_EXIT.enter_context(tempfile.TemporaryDirectory())
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PREFECT_", "OLLAMA_"))}
    kept["LCGEN_PARALLEL"] = "1"  # Tests go by the order of calls.
    return kept | {"PREFECT_HOME": home, "DO_NOT_TRACK": "1", "PREFECT_SERVER_ANALYTICS_ENABLED": "false"}


@functools.cache
def prefect_api():
    """Start the server and the process to fork from, and return a client of the server's API."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/api"
    start = ["--no-prompt", "server", "start", "--host", "127.0.0.1", "--port", str(port), "--no-ui"]
    settings = {"PREFECT_API_URL": url, "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false"}
    settings["PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE"] = "200"
    settings["PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL"] = "1"
    server = _UNTIL_EXIT.enter_context(tethered([sys.executable, "-m", "prefect", *start], environment() | settings))
    with mock.patch.dict(os.environ, environment() | settings, clear=True):
        _FORKS.set_forkserver_preload(["flows.generate", "flows.server", "fastapi.encoders", __name__])
        multiprocessing.forkserver.ensure_running()
    api = _UNTIL_EXIT.enter_context(httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False))
    while server.poll() is None:
        with contextlib.suppress(httpx.TransportError):
            api.get("/health").raise_for_status()
            return api
        time.sleep(0.2)
    raise AssertionError("Prefect's server did not start")


def run_command(arguments):
    from flows.command import main

    sys.argv[1:] = arguments
    main()


def as_a_worker_would(given, entrypoint="flows.generate.generate_on_worker"):
    """Run the deployment's flow with these variables and options."""
    from prefect.flows import load_flow_from_entrypoint

    variables, options = given
    os.environ.update(variables)
    load_flow_from_entrypoint(entrypoint)(options, return_state=True)


def _in_child(output, target, arguments):
    os.setpgid(0, 0)
    with output.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    target(arguments)


class FlowProcess:
    """One run. `output` is all that it printed."""

    def __init__(self, output, arguments, target=run_command):
        self._output = output
        output.touch()
        self._process = _FORKS.Process(target=_in_child, args=(output, target, arguments))
        self._process.start()
        self.pid = self._process.pid

    @property
    def output(self):
        return self._output.read_text("utf-8")

    @property
    def running(self):
        return self._process.is_alive()

    def send(self, number):
        """Signal its whole process group, as a terminal does."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, number)

    def kill(self):
        self._process.kill()
        self._process.join()

    def wait(self):
        """Return its exit status."""
        self._process.join(PATIENCE * 3)
        return self._process.exitcode


class FlowCase(LibraryCase):
    """Runs the real flow."""

    def setUp(self):
        super().setUp()
        self.api = prefect_api()

    def spawn(self, arguments, target=run_command):
        handle, name = tempfile.mkstemp(dir=self.root.parent)
        os.close(handle)
        process = FlowProcess(Path(name), arguments, target)
        self.addCleanup(process.kill)
        return process

    def begin(self, *options):
        return self.spawn(["--root", str(self.root), "--host", self.server.url, *options])

    def generate(self, *options, status=0):
        process = self.begin(*options)
        self.assert_ends(process, status)
        return process

    def assert_ends(self, process, status):
        self.assertEqual(process.wait(), status, process.output)
        self.assertNotIn("Traceback", process.output)
