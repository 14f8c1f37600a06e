"""Sees that a run's log lines and task runs all reach Prefect's UI. Bars and the summary are in `artifacts`."""

import contextlib
import logging
import time
from collections.abc import Iterator
from typing import Any

from prefect.client.schemas.objects import TERMINAL_STATES
from prefect.context import FlowRunContext
from prefect.futures import PrefectFuture
from prefect.logging.handlers import APILogHandler
from prefect.runtime import flow_run

from flows.artifacts import Artifacts
from lcgen.generation.difficulty import DifficultyRun
from lcgen.generation.problem import OpenProblem
from lcgen.generation.run import Run
from lcgen.generation.stop import Stop
from lcgen.progress import Share

# The server drops events once 10,000 are queued, and a task run makes three or more.
_CHECK_EVERY = 500
_GREATEST_LAG = 1000
_PATIENCE_SECONDS = 10
_POLL_SECONDS = 0.2

log = logging.getLogger("lcgen")


class UiReporter:
    """The bookkeeping of one parent run."""

    # Like `Run`, it has no __dict__ for Prefect to copy.
    __slots__ = ("_checked_at", "_expected", "_flow_run_ids", "_stop", "artifacts")

    def __init__(self, artifacts: Artifacts, stop: Stop) -> None:
        self.artifacts, self._stop = artifacts, stop
        self._flow_run_ids: list[str] = []
        self._expected = self._checked_at = 0

    def follow_run(self, run: Run) -> None:
        """From inside the parent flow, start to show the whole run's progress, also in its log, where the UI opens."""
        self.artifacts.follow("lcgen-progress", run.progress, lambda words: log.info("The run so far: %s", words))

    def follow(self, part: DifficultyRun) -> None:
        """From inside a difficulty's subflow, start to keep its progress artifact up to date."""
        self._flow_run_ids.append(flow_run.id)
        key = f"lcgen-progress-{part.difficulty.lower()}"
        self.artifacts.follow(key, lambda: Share(part.done, part.total))

    def expect(self, problem: OpenProblem, future: PrefectFuture[Any]) -> None:
        """Note a problem task and its language tasks."""
        self._expected += 1 + len(problem.units)
        # If Prefect fails before it calls the task, nothing else would release the problem.
        future.add_done_callback(lambda _: problem.close())

    def keep_pace(self) -> None:
        """Wait if the server has fallen far behind, as after a burst of cache hits or instant replies."""
        if self._expected - self._checked_at >= _CHECK_EVERY:
            self._checked_at = self._expected
            # Counted in any state, which an index can answer. A filter on the state reads every task run so far.
            self._wait_for(self._expected - _GREATEST_LAG, ended=False)

    def close(self) -> None:
        """Wait until the server has recorded every task run: a temporary one forgets its backlog when it stops."""
        self._wait_for(self._expected, ended=True)

    def _wait_for(self, wanted: int, ended: bool) -> None:
        """Return when so many task runs are recorded, or the server gets no further, or we must hurry."""
        query: dict[str, Any] = {"flow_runs": {"id": {"any_": self._flow_run_ids}}}
        if ended:
            query["task_runs"] = {"state": {"type": {"any_": [state.value for state in TERMINAL_STATES]}}}
        recorded, advanced = 0, time.monotonic()
        with self.artifacts.briefly() as client:
            while recorded < wanted and time.monotonic() - advanced < _PATIENCE_SECONDS:
                if self._stop.cause and self._stop.cause.urgent:
                    return
                count = client.request("POST", "/task_runs/count", json=query, timeout=_PATIENCE_SECONDS).json()
                if count > recorded:
                    recorded, advanced = count, time.monotonic()
                if recorded < wanted:
                    time.sleep(_POLL_SECONDS)


@contextlib.contextmanager
def ui_reporter(stop: Stop) -> Iterator[UiReporter]:
    """Inside a flow run: send our log lines to it, in place of Prefect's own, until the block ends."""
    to_ui = APILogHandler()
    to_ui.addFilter(lambda _: FlowRunContext.get() is not None)
    log.addHandler(to_ui)
    _quieten_prefect()
    try:
        with Artifacts() as artifacts:
            yield (reporter := UiReporter(artifacts, stop))
        reporter.close()
    finally:
        log.removeHandler(to_ui)


def _quieten_prefect() -> None:
    # It would report each rejected reply a second time, with a traceback.
    logging.getLogger("prefect.task_runs").setLevel(logging.CRITICAL)
    # While its server is away, it would print the same warning for each event.
    said: set[object] = set()

    def is_new(record: logging.LogRecord) -> bool:
        new = record.msg not in said
        said.add(record.msg)
        return new

    logging.getLogger("prefect.events.clients").addFilter(is_new)
