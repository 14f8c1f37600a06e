"""Has one way's library filled with the sample, by `lcgen generate` in a process of its own. Measures nothing."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lcgen.cases.own import OwnCases
from lcgen.generation.notifying import NotifyOptions
from lcgen.generation.options import Options
from lcgen.library.case_files import change_own, read_agreement, read_own, write_agreement
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.problems.problem import Problem
from lcgen.publish.report.units import MeasuredUnit, read_units
from lcgen.verdicts import Source

_STDERR = 2


def unsettled(library: Library, sample: Sequence[Chosen]) -> list[MeasuredUnit]:
    """Return the units that have no outcome yet. One that has failed is not among them: a second go would flatter."""
    return [unit for unit in read_units(library, sample) if unit.code is None and not unit.record.failed_runs]


def fill(library: Library, units: Sequence[MeasuredUnit], options: Options) -> int:
    """Generate these units, held to the cases of the library that `options` name. Returns the run's exit status."""
    source = Library(options.root)
    for problem in {unit.problem for unit in units}:
        _copy_cases(problem, source, library)
    lines = (json.dumps({"frontend_id": unit.problem.frontend_id, "language": unit.language}) for unit in units)
    elsewhere = options.model_copy(update={"root": library.root, "dataset": options.dataset_path})
    with tempfile.TemporaryDirectory() as folder:
        (listing := Path(folder, "units.jsonl")).write_text("\n".join(lines), "utf-8")
        return generate(elsewhere.replay_arguments(listing))


def generate(arguments: Sequence[str]) -> int:
    """Run the command with these options alone, and return its status. All that it prints goes to stderr."""
    others = {f"LCGEN_{name.upper()}" for name in (*Options.model_fields, *NotifyOptions.model_fields)}
    variables = {name: value for name, value in os.environ.items() if name not in others}
    command = [sys.executable, "-P", "-m", "lcgen", "generate", *arguments]
    with subprocess.Popen(command, env=variables, stdin=subprocess.DEVNULL, stdout=_STDERR) as run:
        try:
            return run.wait()
        except BaseException as stop:  # It must first write what it has finished.
            run.send_signal(signal.SIGINT if isinstance(stop, KeyboardInterrupt) else signal.SIGTERM)
            run.wait()
            raise


def _copy_cases(problem: Problem, source: Library, target: Library) -> None:
    if (own := read_own(source, problem)) != OwnCases():
        change_own(target, problem, lambda _: own)
    if agreement := read_agreement(source, problem, Source.REFERENCES):
        with target.lock_cases(problem):
            write_agreement(target, problem, agreement)
