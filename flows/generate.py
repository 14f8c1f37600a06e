"""The pipeline: a parent flow runs a subflow for each difficulty, which maps the problem task over its problems.

    generate -> generate_difficulty -> tasks.problem.generate_problem -> tasks.language.generate_language

This file owns that shape and the flow runs' states. All that a run knows is in its `Run`, from `lcgen.generation`.
"""

if __name__ == "__main__":
    # Importing Prefect takes seconds, so hand over by name: the command imports this module once it has found work.
    import pkgutil

    try:
        main = pkgutil.resolve_name("flows.command:main")
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    main()

import sys
from typing import Any

from prefect import Flow, flow
from prefect.client.schemas.objects import FlowRun, State
from prefect.states import Cancelled, Completed, Failed
from prefect.task_runners import ThreadPoolTaskRunner

from flows.environment import options_from_environment
from flows.reporter import UiReporter, ui_reporter
from flows.server import workers_server
from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation.notifying import Notifier, NotifyOptions
from lcgen.generation.opening import open_run
from lcgen.generation.options import Options
from lcgen.generation.run import Run
from lcgen.problems.problem import Difficulty
from tasks.problem import generate_problem


@flow(name="generate", validate_parameters=False, persist_result=False)
def generate(run: Run) -> State[Any]:
    """Generate Easy, then Medium, then Hard; then the same for a fallback model; and close with the summary."""
    with run.stop.on_signals(), ui_reporter(run.stop) as reporter:
        run.announce()
        reporter.follow_run(run)
        try:
            for difficulty in run.difficulties():
                # Results are cached in the library. Prefect wants the place from the flow that runs the tasks.
                subflow = generate_difficulty.with_options(
                    flow_run_name=run.title(difficulty), result_storage=run.cache, persist_result=False
                )
                stop_if_failed(run, subflow(difficulty, run, reporter, return_state=True))
        finally:  # What was done stands, even if Prefect's server has gone.
            reporter.artifacts.publish("lcgen-summary", run.conclude())
    return _final_state(run, failed=run.status is ExitStatus.SOME_FAILED)


@flow(
    name="generate-difficulty",
    flow_run_name="{difficulty}",
    validate_parameters=False,
    # A bounded pool deadlocks when tasks wait for tasks (https://github.com/PrefectHQ/prefect/issues/17060).
    # Threads are bounded instead by opening problems only as fast as the model's slots use them up.
    task_runner=ThreadPoolTaskRunner(max_workers=sys.maxsize),
)
def generate_difficulty(difficulty: Difficulty, run: Run, reporter: UiReporter) -> State[Any]:
    """Generate the problems of one difficulty, in the order of their ids."""
    # Each flow run puts Prefect's own SIGTERM handler back, which would not wait for finished work to be written.
    with run.stop.on_signals(), run.difficulty_run(difficulty) as difficulty_run:
        reporter.follow(difficulty_run)
        for problems in difficulty_run.batches():
            for problem, future in zip(problems, generate_problem.map(problems), strict=True):
                reporter.expect(problem, future)
            reporter.keep_pace()
    return _final_state(run, failed=difficulty_run.failed > 0)


def _notify_of_crash(flow: Flow[..., Any], flow_run: FlowRun, state: State[Any]) -> None:
    """The worker calls this for a run whose process was killed, and so could tell nobody."""
    Notifier(options_from_environment(NotifyOptions)).send(
        LcgenError(f"The run {flow_run.name} has crashed. {state.message}")
    )


@flow(name="generate-on-worker", persist_result=False, on_crashed=[_notify_of_crash])
def generate_on_worker(options: Options | None = None) -> State[Any]:
    """Generate the library. What `options` leaves out comes from the worker's LCGEN_* variables."""
    try:
        with (
            Notifier(options_from_environment(NotifyOptions)) as notifier,
            open_run(Options.merged(options_from_environment(Options), options or Options()), notifier) as run,
            workers_server(),
        ):
            return generate.fn(run) if run else Completed(message="Nothing to do.")
    except LcgenError as error:
        return Failed(message=str(error))


def stop_if_failed(run: Run, state: State[Any]) -> None:
    """Stop the run if one of its flows has failed. Units that fail do not fail a flow."""
    if state.is_failed() or state.is_crashed():
        run.stop.fail(state.message)


def _final_state(run: Run, failed: bool) -> State[Any]:
    cause = run.stop.cause
    if cause is None:
        return Completed(name="CompletedWithFailures" if failed else "Completed")
    if cause.status is ExitStatus.OK:
        return Completed(name="Stopped", message=cause.message)
    return Cancelled(message=cause.message) if cause.urgent else Failed(message=cause.message)
