"""`lcgen generate`, or `python -m flows.generate`: options and exit. Imports Prefect only once a flow has work."""

import gc
import sys
import threading
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from flows.exiting import exit_at_once
from lcgen.cli.app import new_app, run
from lcgen.errors import ExitStatus
from lcgen.generation.notifying import Notifier, NotifyOptions
from lcgen.generation.opening import open_run
from lcgen.generation.options import COMMAND, Options, RunOptions
from lcgen.generation.stop import Cause
from lcgen.runlog import hide_known_warnings
from lcgen.settings import CaseOptions, LibraryOptions, ModelOptions, SandboxOptions, Selection

if TYPE_CHECKING:
    from lcgen.generation.run import Run

_SECONDS_AFTER_SIGNAL = 2

app = new_app(COMMAND, "Have a local model write the missing solutions, run each, and file those that hold.")


@app.default
def command(
    *,
    library: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    model: ModelOptions = ModelOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
    run_options: RunOptions = RunOptions(),
    notify: NotifyOptions = NotifyOptions(),
) -> ExitStatus:
    """Have a local model write the missing solutions, run each, and file those that hold."""
    # The dataset stays to the end, and Prefect keeps a few objects of every task run until its flow ends. At Python
    # 3.11's threshold of 700, loading the one or a burst of the others has the collector walk them all again and again.
    gc.set_threshold(10_000)
    options = Options.merged(library, selection, model, sandbox, cases, run_options)
    with Notifier(notify) as notifier, open_run(options, notifier) as this_run:
        if this_run is None:
            return ExitStatus.OK
        this_run.stop.listen(lambda cause: _exit_soon(this_run, notifier, cause))
        return _generate(this_run)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command with these arguments, or those in `sys.argv`, and exit with its status."""
    hide_known_warnings()
    try:
        run(app, arguments)
    except SystemExit as leaving:
        exit_at_once(int(leaving.code or 0))


def _generate(this_run: "Run") -> ExitStatus:
    from prefect.exceptions import TerminationSignal

    from flows.generate import generate, stop_if_failed
    from flows.server import prefect_server

    gc.freeze()  # The dataset and Prefect's modules stay to the end, so the collector need not walk them again.
    # After each system call, the replies' reader waits this long for a thread that computes; by default 5 ms.
    sys.setswitchinterval(0.001)
    try:
        with prefect_server(), this_run.stop.on_signals():
            stop_if_failed(this_run, generate(this_run, return_state=True))
    except TerminationSignal:  # It fell between two flows, where Prefect's handler is in place and no unit is open.
        this_run.stop.request(Cause(ExitStatus.TERMINATED, "Stopped by SIGTERM."))
    return this_run.status


def _exit_soon(this_run: "Run", notifier: Notifier, cause: Cause) -> None:
    """After a signal, give Prefect a moment to record the end, but never wait for it."""

    def leave() -> None:
        time.sleep(_SECONDS_AFTER_SIGNAL)
        this_run.wait_until_written(timeout=10)
        notifier.send()
        exit_at_once(cause.status)

    if cause.urgent:
        threading.Thread(target=leave, daemon=True).start()
