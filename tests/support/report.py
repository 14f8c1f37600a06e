"""A small library with every kind of record, and the command that measures it. Holds no tests."""

import contextlib
import csv
import io

from lcgen.cli import build_app
from lcgen.library.record import Attempt, DeepResult, Generation, GivenUp, UnitRecord, Usage
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import NOT_JUDGED, Judgement, Reason, Verdict
from tests.support.problems import raw_problem, solution, write_dataset

MARKUP = "=1+1</script><b id=bold>$a & b$</b>"
PASSED = Judgement(verdict=Verdict.PASSED, cases_passed=2)
FAILED = Judgement(verdict=Verdict.FAILED, reason=Reason.WRONG_ANSWER)


def generation(*outcomes):
    """Each attempt reads 100 tokens, and writes 50 in 2 seconds."""
    attempts = (Attempt(outcome=outcome, prompt_tokens=100, output_tokens=50, seconds=2) for outcome in outcomes)
    return Generation(model=MARKUP, attempts=tuple(attempts))


def kept(*rejected, judgement=PASSED, **fields):
    return UnitRecord(generation=generation(*rejected, "kept"), judgement=judgement, **fields)


GIVEN_UP = GivenUp(error="", generation=generation("loop", *["wrong_answer"] * 3))
_AGREED = DeepResult(judgement=PASSED, usage=Usage(cpu_seconds=0.25, peak_bytes=2**21))
_SLOW = DeepResult(judgement=Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW))
RECORDS = {
    1: {"python3": kept(deep=_AGREED), "javascript": kept(), "cpp": kept("compile_error")},
    2: {"python3": kept("wrong_answer", "loop"), "cpp": UnitRecord(given_up=GIVEN_UP)},
    4: {"python3": kept(deep=_SLOW), "cpp": UnitRecord(judgement=FAILED)},
    30: {"python3": UnitRecord(judgement=PASSED), "cpp": kept(judgement=NOT_JUDGED)},
}


def write_library(root, records=RECORDS):
    """Write problems 1, 2, 4 and 30, which has markup in its text, and a solution for each record that needs one."""
    raws = [*map(raw_problem, (1, 2, 4)), raw_problem(30, title=MARKUP, topics=[MARKUP, "Math"])]
    dataset, library = load_dataset(write_dataset(root, raws)), Library(root)
    for number, units in records.items():
        solved = [key for key, record in units.items() if not record.given_up or record.judgement != NOT_JUDGED]
        codes = {key: solution(number, key) for key in solved}
        library.save(dataset.problem(number), codes, units)


def run_report(root, out, *arguments):
    """Run `lcgen report` on the library at `root`, and return what it printed."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        arguments = ["report", "--root", root, "--out", out, *arguments]
        build_app()(list(map(str, arguments)), exit_on_error=False, print_error=False)
    return output.getvalue()


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
