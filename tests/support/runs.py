"""Runs generation in this process, with plain threads where the flow has Prefect and a judge that reads markers."""

import contextlib
import io
import json
import re
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from unittest import mock

from lcgen.errors import ExitStatus
from lcgen.generation.attempts import RETRIES, Rejected
from lcgen.generation.hosts import Withdrawn
from lcgen.generation.opening import open_run
from lcgen.generation.options import Options
from lcgen.judge.runner import TestResult
from lcgen.library.record import UnitRecord
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import LACKS_LIBRARY, NOT_JUDGED, FailingCase, Judgement, Reason, Usage, Verdict
from lcgen.verification.mending import Mended
from tests.support.hosts import places, probing_every
from tests.support.problems import raw_problem, solution, write_dataset
from tests.support.scripted_server import ScriptedServer, by_unit

PATIENCE = 120


def right(call):
    """A script that solves every unit, and returns a greeting."""
    return _solution(*call.unit) if call.language else "Hello."


def _solution(frontend_id, language):
    return solution(frontend_id, {"python": "python3", "typescript": "javascript"}.get(language, language))


def appended(call):
    """Return what a call sent after the three messages."""
    return "\n".join(message["content"] for message in call.messages[3:])


def marked(frontend_id, language, marker):
    """Return a solution with a comment for MarkerJudge: WRONG, BROKEN, FAULT, LACKS, or anything else to pass.

    Also `SLOW 9` and `TAKES 9`, which passes, with their seconds; and what a single reference disputes: LONE and LATE.
    `GROWS 2` adds a growth to those with seconds.
    """
    return f"{_solution(frontend_id, language)}\n{'#' if language.startswith('python') else '//'} {marker}"


class MarkerJudge:
    """Stands in for Judge. Clear `proceed` to hold every judgement back."""

    def __init__(self):
        self.judged, self.codes = [], []
        self.unjudgeable = set()
        self.broken = None
        self.closed = False
        self.vote = lambda code: None
        self.proceed = threading.Event()
        self.proceed.set()

    def __call__(self, sandboxed):
        self.closed = False
        return self

    def obstacle(self, key):
        if key in self.unjudgeable:
            return Judgement(verdict=Verdict.UNCHECKED, reason=Reason.NO_TOOLCHAIN, detail="Install it.")
        return None

    def breakdown(self, key):
        return self.broken

    def conditions_hash(self, test_set, key):
        return "" if self.obstacle(key) else "markers"

    def is_current(self, judgement, test_set, key):
        return judgement.conditions_hash == "markers"

    def test(self, test_set, key, code):
        self.judged.append((test_set.suite.signature.methods[0].name, key))
        self.codes.append((key, code))
        return TestResult(self._judge(key, code), self.vote(code))

    def _judge(self, key, code):
        self.proceed.wait(PATIENCE)
        if self.closed or self.obstacle(key):
            return self.obstacle(key) or NOT_JUDGED
        if self.broken:
            return self.broken
        if "FAULT" in code:
            return Judgement(verdict=Verdict.UNCHECKED, reason=Reason.JUDGE_FAULT, detail="The judge slipped.")
        found = {"verdict": Verdict.PASSED}
        if "LACKS" in code:
            found = {"verdict": Verdict.UNCHECKED, "reason": Reason.UNSUPPORTED, "detail": LACKS_LIBRARY}
        elif "WRONG" in code:
            case = FailingCase(input="n = 1", expected="2", actual=f"3 in {key}")
            found = {"verdict": Verdict.FAILED, "reason": Reason.WRONG_ANSWER, "detail": "1 gave 3", "case": case}
        elif "BROKEN" in code:
            found = {"verdict": Verdict.FAILED, "reason": Reason.COMPILE_ERROR, "detail": "line 9: no such word"}
        elif "LONE" in code or "LATE" in code:
            reason, case = Reason.SLOW if "LATE" in code else Reason.DISAGREES, FailingCase(input="n", expected="2")
            found = {"verdict": Verdict.DISPUTED, "reason": reason, "case": case, "cases_passed": 8, "cases_total": 9}
        elif timed := re.search(r"(SLOW|TAKES) ([\d.]+)", code):
            growth = re.search(r"GROWS (\d)", code)
            usage = Usage(cpu_seconds=float(timed[2]), peak_bytes=0, growth=growth and float(growth[1]))
            found |= {"cases_passed": 5, "cases_total": 5, "usage": usage}
            if timed[1] == "SLOW":
                found |= {"verdict": Verdict.DISPUTED, "reason": Reason.SLOW, "detail": f"It took {timed[2]} s."}
        return Judgement(**found, conditions_hash="markers")

    def close(self):
        self.closed = True
        self.proceed.set()


def mend_marker(language, starter, code, judgement, test):
    """Stands in for `mend`. It takes `BROKEN TYPO` out of a marker, so `BROKEN TYPO SLOW 9` is slow afterwards."""
    mended = code.replace("BROKEN TYPO", "mended")
    result = test(mended) if mended != code and judgement.verdict is Verdict.FAILED else None
    return Mended(mended, result, ("typo",)) if result and result.outcome.is_right else None


def judged_as(marker):
    """Return the record of code with this marker."""
    return UnitRecord(judgement=MarkerJudge()._judge("cpp", marker))


def drive(run):
    """Do what the flows and tasks do, less the cache."""
    run.announce()
    for difficulty in run.difficulties():
        with run.difficulty_run(difficulty) as difficulty_run:
            for problems in difficulty_run.batches():
                for problem in problems:
                    threading.Thread(target=_generate_problem, args=[problem], daemon=True).start()
    run.conclude()


def _generate_problem(problem):
    with problem.writing(), ThreadPoolExecutor(len(problem.units)) as pool:
        for wave in problem.waves():
            units = {pool.submit(_generate_unit, unit): unit for unit in wave}
            for future in as_completed(units):
                problem.settle(units[future], future.exception() or future.result())


def _generate_unit(unit):
    with contextlib.suppress(Withdrawn):
        for _ in range(RETRIES):
            with contextlib.suppress(Rejected):
                return unit.attempt()
        return unit.attempt()
    return None


class LibraryCase(unittest.TestCase):
    """A library of its own and a scripted server for each test, and ways to read what a run left."""

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())) / "library"
        self.library = Library(self.root)
        self.server = self.another_server()

    def another_server(self, **settings):
        return self.enterContext(ScriptedServer(right, **({"slots": 8} | settings)))

    def given(self, *problems):
        """Write the dataset. Each problem is an id or a whole entry."""
        raws = [raw_problem(each) if isinstance(each, int) else each for each in problems]
        self.dataset = load_dataset(write_dataset(self.root, raws))

    def store(self, frontend_id, language, code, record=None):
        problem = self.dataset.problem(frontend_id)
        with self.library.lock(problem, wait=True):
            self.library.save(problem, {language: code}, {language: record} if record else None)

    def with_five_languages(self, frontend_id, **fields):
        """Return an entry that also has python and typescript, the last two. Only MarkerJudge can pass those."""
        starters = raw_problem(frontend_id)["code_snippets"]
        starters |= {"python": starters["python3"], "typescript": starters["javascript"]}
        return raw_problem(frontend_id, code_snippets=starters, **fields)

    def store_marked(self, frontend_id, judged=False, **markers):
        for language, marker in markers.items():
            self.store(frontend_id, language, marked(frontend_id, language, marker), judged and judged_as(marker))

    def markers(self, frontend_id):
        return {key: re.split("# |// ", code)[-1] for key, code in self.solutions(frontend_id).items()}

    def reply_with(self, marker_of):
        """Have the model answer each call with the marker that `marker_of(call)` gives."""
        self.server.script = lambda call: marked(*call.unit, marker_of(call))

    def script(self, steps):
        self.server.script = by_unit(steps, right)

    def asked(self):
        return [call.unit for call in self.server.calls]

    def calls_for(self, *unit):
        return [call for call in self.server.calls if call.unit == unit]

    def path(self, frontend_id):
        return self.library.path(self.dataset.problem(frontend_id))

    def solutions(self, frontend_id):
        return self.library.solutions(self.dataset.problem(frontend_id))

    def record(self, frontend_id, language):
        return self.library.units(self.dataset.problem(frontend_id))[language].record

    def outcomes(self, frontend_id, language):
        record = self.record(frontend_id, language)
        return [attempt.outcome for attempt in (record.given_up or record).generation.attempts]

    def log_path(self, name):
        """Return a file of the latest run."""
        return max((self.root / "logs").iterdir()) / name

    def log(self, name):
        return self.log_path(name).read_text("utf-8")

    def failures(self):
        return [json.loads(line) for line in self.log("failures.jsonl").splitlines()]


class RunCase(LibraryCase):
    """Runs without Prefect and without a compiler."""

    def setUp(self):
        super().setUp()
        self.judge = self.enterContext(mock.patch("lcgen.generation.judging.Judge", MarkerJudge()))
        self.enterContext(mock.patch("lcgen.generation.choosing.mend", mend_marker))
        self.enterContext(probing_every(0.01))
        self.stdout = self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.stderr = self.enterContext(contextlib.redirect_stderr(io.StringIO()))
        self.current = None

    def generate(self, **options):
        """Run to the end, and return the exit status. While it runs, the run is `self.current`."""
        with open_run(Options(**({"root": self.root, "host": [self.server.url], "parallel": 1} | options))) as run:
            self.current = run
            if run is None:
                return ExitStatus.OK
            drive(run)
            return run.status

    def night(self, **options):
        """Run, and return the calls that it made. Its exit status is then `self.status`."""
        before = len(self.server.calls)
        self.status = self.generate(**options)
        return self.server.calls[before:]

    def places(self):
        """Return where each unit of the current run is, by its name."""
        return places(self.current._context.hosts)

    def begin(self, **options):
        """Start a run beside the test, and return the future of its status."""
        pool = self.enterContext(ThreadPoolExecutor(1))
        self.addCleanup(lambda: self.current and self.current.stop.fail("The test is over."))
        self.addCleanup(self.judge.proceed.set)
        return pool.submit(self.generate, **options)
