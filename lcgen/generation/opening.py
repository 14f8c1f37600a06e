"""Opens a run: plans, starts the log, and connects only if there is work. Doing the work is `run`'s part."""

import contextlib
import logging
from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from lcgen.demo.library import DEMO_LANGUAGES, DEMO_REFERENCES, DEMO_ROOT, demo_model, write_dataset
from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation import cache, notices
from lcgen.generation.forcing import ForcedPass
from lcgen.generation.judging import RunJudge
from lcgen.generation.notifying import Notifier
from lcgen.generation.options import Options
from lcgen.generation.outlook import outlook
from lcgen.generation.plan import Planner
from lcgen.generation.stop import Stop
from lcgen.generation.summary import Count, RunSummary, Tally
from lcgen.library.estimate import Speeds
from lcgen.library.store import Library
from lcgen.model.hosts import host_urls
from lcgen.problems.dataset import load_dataset
from lcgen.progress import write_line
from lcgen.runlog import run_log

if TYPE_CHECKING:
    from lcgen.generation.run import Run

log = logging.getLogger(__name__)


@contextlib.contextmanager
def open_run(options: Options, notifier: Notifier | None = None) -> Iterator["Run | None"]:
    """Yield the run, or None if there is nothing to generate; then no server has been started or asked.

    Raises LcgenError if the run cannot start, and after the block if it could not go on. `notifier` gets the summary.
    """
    notifier = notifier or Notifier()
    options.check()
    host_urls(options.host)
    options = _for_demo(options) if options.demo else options
    dataset, library, tally = load_dataset(options.dataset_path), Library(options.root), Tally()
    with contextlib.ExitStack() as stack:
        stop = stack.enter_context(Stop(options.stop_time(datetime.now())))
        judge = stack.enter_context(RunJudge(options, dataset, library, stop))
        forced = ForcedPass(options)
        planner = Planner(options, dataset, library, judge, forced.name)
        if options.dry_run:
            speeds = Speeds.recorded(library, dataset.problems)
            write_line("\n".join(notices.preview(planner.plan(stop), options, speeds, planner.resting)))
            yield None
            return

        logs = stack.enter_context(run_log(options.root))
        stack.enter_context(notifier)  # Within the log, which is to have a failure to send.
        library.sweep()
        cache.sweep(folder := cache.cache_folder(options.root), library, dataset)
        if forced.is_resumed:
            log.info("Going on with the --force that was stopped. What it has dealt with is not asked for again.")
        plan = planner.plan(stop)
        for failure in plan.skipped:
            log.warning("Skipping problem %r (%s): %s", failure.frontend_id, failure.problem_slug, failure.error)
            logs.failure(failure.line())
        tally.add(Count.SKIPPED, len(plan.skipped))
        connected = None
        if plan.problems() and not stop.cause:
            # A run with nothing to do should cost little, and importing these takes longer than parsing the dataset.
            from lcgen.generation.connecting import connect, fallback_readiness
            from lcgen.generation.context import RunContext
            from lcgen.generation.run import Run

            connected = connect(stack, options, plan, stop)
        if connected is None:
            lines = [stop.cause.message if stop.cause else "Nothing to do.", *notices.resting(planner.resting, options)]
            if not (stop.cause or options.improve):
                lines += [notices.improving(options)]
            log.info("\n".join(lines))
            notifier.summarise = lambda: RunSummary(
                "\n".join([*lines, *outlook(library, planner, options, tally)]), ExitStatus.OK
            )
            if not stop.cause:
                forced.finish()
            yield None
            return

        readiness, hosts = connected
        context = RunContext(options, readiness, hosts, judge, stop, tally, dataset, library, logs, folder, forced.name)
        run = Run(plan, planner, context, fallback_readiness(hosts, options))
        notifier.summarise = run.summary
        forced.begin()
        yield run
        if not (stop.cause or plan.is_cut_short or tally[Count.BUSY]):
            forced.finish()
        if stop.cause and stop.cause.status is ExitStatus.CANNOT_RUN:
            raise LcgenError(stop.cause.message)


def _for_demo(options: Options) -> Options:
    root = options.root if "root" in options.model_fields_set else DEMO_ROOT
    changes: dict[str, object] = {
        "root": root,
        "model": demo_model(options),
        "languages": options.languages or DEMO_LANGUAGES,
        "parallel": options.parallel if options.host or "parallel" in options.model_fields_set else 1,  # Our Ollama's.
    }
    if options.dataset is None:
        write_dataset(root)
        changes["references"] = () if options.examples_only else (*options.references, DEMO_REFERENCES)
    options = options.model_copy(update=changes)
    options.check()  # Its model is known only now.
    return options
