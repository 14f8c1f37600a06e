"""A small library with every kind of verdict, and the command that publishes it."""

from lcgen.library.record import DeepResult, Generation, UnitRecord
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import FailingCase, Judgement, Reason, Source, Usage, Verdict
from tests.support.commands import run_lcgen
from tests.support.problems import raw_problem, solution, write_dataset

MARKUP = "</script><b id=bold>a & b</b> [x](y) | *z*"
AWKWARD_CODE = f'class Solution:\n\tdef f(self):  \n\n\n        return """{MARKUP} &amp; \u00a0 é 🙂\n```\n"""'

ON_EXAMPLES = Judgement(verdict=Verdict.PASSED, cases_passed=3, cases_total=3)
SLOW_WITHOUT_GROWTH = Judgement(
    verdict=Verdict.DISPUTED,
    reason=Reason.SLOW,
    detail="On the 4 large cases it took 2.5 s of CPU time, where 0.00125 s is possible: 2,000 times as long.",
    usage=Usage(cpu_seconds=2.5, peak_bytes=0, baseline_seconds=0.00125, ratio=2000),
)
"""As an earlier release stored it, with a padded baseline in its message."""


def timed(seconds, growth=None, *, slow=False, sizes=(100, 10_000)):
    """Return the judgement of a right solution that met 150 cases, of a problem whose best known growth is linear."""
    verdict = {"verdict": Verdict.DISPUTED, "reason": Reason.SLOW} if slow else {"verdict": Verdict.PASSED}
    usage = Usage(cpu_seconds=seconds, peak_bytes=3 * 2**20, baseline_seconds=0.02, ratio=round(seconds / 0.02, 3))
    if growth is not None:
        by_size = (seconds * (sizes[0] / sizes[1]) ** growth, seconds)
        usage = usage.model_copy(
            update={"growth": growth, "best_growth": 1, "sizes": sizes, "seconds_by_size": by_size}
        )
    sources = {Source.EXAMPLE: 3, Source.BUNDLED: 147}
    return Judgement(**verdict, cases_passed=150, cases_total=150, sources=sources, usage=usage)


def write_evidence(root):
    """Write problems 1 and 2 of the study lists, and 217, which they put before those, with cases and times."""
    raws = [raw_problem(1), raw_problem(2), raw_problem(7), raw_problem(217, problem_slug="contains-duplicate")]
    dataset, library = load_dataset(write_dataset(root, raws)), Library(root)
    for number, judgements in {
        1: {"python3": timed(0.82, 2, slow=True), "javascript": ON_EXAMPLES, "cpp": timed(0.004, 1)},
        2: {"python3": ON_EXAMPLES},
        7: {"python3": timed(0.03, 1.7)},
        217: {"python3": timed(0.01, 1.2), "cpp": timed(0.04, 2)},
    }.items():
        records = {key: UnitRecord(judgement=judgement) for key, judgement in judgements.items()}
        library.save(dataset.problem(number), {key: solution(number, key) for key in records}, records)


def write_library(root, filler=()):
    """Write problems 1, 2 and 4, problem 7 with markup in all its text, 8 with no solution, and one per `filler` id."""
    raws = [
        raw_problem(1, topics=["Array", "Hash Table"]),
        raw_problem(2, topics=["Linked List"]),
        raw_problem(4, topics=["Array", "Binary Search"]),
        raw_problem(7, title=MARKUP, topics=[MARKUP]),
        *map(raw_problem, (8, *filler)),
    ]
    dataset, library = load_dataset(write_dataset(root, raws)), Library(root)
    passed = UnitRecord(generation=Generation(model="tiny:1b"), judgement=Judgement(verdict=Verdict.PASSED))
    case = FailingCase(input="nums = [4,4]", expected="[0,1]", actual=MARKUP)
    failed = UnitRecord(judgement=Judgement(verdict=Verdict.FAILED, reason=Reason.WRONG_ANSWER, case=case))
    slow = DeepResult(judgement=Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW, detail="40 times slower"))
    for number, records in {
        1: {"python3": passed, "javascript": passed, "cpp": failed},
        2: {"python3": failed, "cpp": passed},
        4: {"python3": passed.model_copy(update={"deep": slow})},
    }.items():
        library.save(dataset.problem(number), {key: solution(number, key) for key in records}, records)
    library.save(dataset.problem(7), {"python3": AWKWARD_CODE})
    for number in filler:
        library.save(dataset.problem(number), {"javascript": solution(number, "javascript")})
    return library, dataset


def run_site(root, *arguments):
    """Run `lcgen site` on the library at `root`, and return what it printed."""
    return run_lcgen("site", "--root", root, *arguments).stdout
