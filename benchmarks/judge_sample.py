"""Judges a seeded sample of a library, one language at a time, and prints verdicts and CPU time as a table.

    python -m benchmarks.judge_sample LIBRARY --dataset FILE [--problems 200] [--examples-only [--cold 5]] [--out DIR]
    python -m benchmarks.judge_sample LIBRARY --dataset FILE --against CHECKOUT

It writes nothing into the library. `--out` keeps every verdict, for reading the failures. `--cold` judges the first
problems of the sample again with a cold compiler each, and adds that cost as a column. `--against` verifies a copy of
each problem with this checkout and with another in turn, and prints what each costs and the verdicts that differ.
"""

import argparse
import json
import random
import shutil
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from benchmarks import side_by_side
from benchmarks.cold_compilers import judge_cold
from lcgen.cases.testset import TestSet
from lcgen.judge.health import judged_languages
from lcgen.judge.judge import Judge
from lcgen.languages import LANGUAGES
from lcgen.languages.toolchain import toolchain_of
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Reason, Verdict
from lcgen.verification.sweep import on_every_core

Solution = tuple[Problem, str]


@dataclass(frozen=True)
class Measurement:
    """One language's verdicts, and the CPU time of the judge and all that it started."""

    judgements: dict[Problem, Judgement]
    cpu_seconds: float


def sample_parser(description: str | None, problems: int) -> argparse.ArgumentParser:
    """Return a parser with the options that choose a sample."""
    languages = [key for key in judged_languages() if (toolchain := toolchain_of(key)) and toolchain.takes_calls]
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("library", type=Path)
    parser.add_argument("--dataset", type=Path, required=True)
    parser.add_argument("--problems", type=int, default=problems)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--languages", nargs="+", default=languages)
    return parser


def draw(options: argparse.Namespace) -> list[Problem]:
    """Return a sample of the library's algorithm problems. A smaller sample is the start of a larger one."""
    library = Library(options.library)
    problems = [each for each in load_dataset(options.dataset).problems if "python3" in each.starters]
    random.Random(options.seed).shuffle(problems)
    return [problem for problem in problems if library.path(problem).exists()][: options.problems]


def solutions(library: Library, problems: list[Problem], key: str) -> list[Solution]:
    """Return the code that these problems have in one language, less its headers, as generation judges it."""
    found = ((problem, library.solutions(problem).get(key)) for problem in problems)
    return [(each, LANGUAGES[key].without_headers(code, each.starters[key])) for each, code in found if code]


def measure(key: str, work: list[Solution], test_sets: Mapping[Problem, TestSet]) -> Measurement:
    """Judge the solutions with one judge. Preparing the toolchain, which happens once ever, does not count."""
    with Judge() as judge:
        if obstacle := judge.obstacle(key):
            raise SystemExit(obstacle.detail)
    started = time.process_time()
    with Judge() as judge:
        results = on_every_core(judge, work, lambda each: judge.test(test_sets[each[0]], key, each[1]).judgement)
        judgements = {problem: judgement for (problem, _), judgement in results}
    return Measurement(judgements, judge.cpu_seconds + time.process_time() - started)


def _row(key: str, result: Measurement) -> str:
    verdicts = Counter(judgement.verdict for judgement in result.judgements.values())
    reasons = Counter(judgement.reason for judgement in result.judgements.values())
    cells = (
        *(key, len(result.judgements), verdicts[Verdict.PASSED], reasons[Reason.COMPILE_ERROR]),
        verdicts[Verdict.FAILED] - reasons[Reason.COMPILE_ERROR],
        *(verdicts[Verdict.COMPILED], verdicts[Verdict.UNCHECKED], reasons[Reason.JUDGE_FAULT]),
        f"{result.cpu_seconds / max(1, len(result.judgements)):.2f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def _cold_cost(key: str, work: list[Solution], tuned: Measurement) -> float:
    """Return the mean CPU seconds. A baseline that gave other verdicts would not be doing the same work."""
    costs = []
    for problem, code in work:
        judgement, seconds = judge_cold(problem, key, code)
        if judgement.verdict is not tuned.judgements[problem].verdict:
            raise SystemExit(f"{problem.name}/{key} is {judgement.verdict} when cold: {judgement.detail}")
        costs.append(seconds)
    return statistics.fmean(costs)


def _against(options: argparse.Namespace, problems: list[Problem]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder, name) for name in ("other", "this")]
        for path in map(Library(options.library).path, problems):
            for copy in (each / path.relative_to(options.library) for each in copies):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)
        checkouts, names = (options.against.resolve(), Path(__file__).parents[1]), [each.name for each in problems]
        other, this = side_by_side.compare(checkouts, copies, options.dataset, names, options.languages)
    print(f"| CPU s a problem | {options.against.name} | This checkout |\n|---|---|---|")
    for part in dict.fromkeys([*options.languages, *other["seconds"], *this["seconds"]]):
        before, now = (side["seconds"].get(part, 0) / len(problems) for side in (other, this))
        print(f"| {part} | {before:.2f} | {now:.2f} |")
    before, now = (sum(side["seconds"].values()) for side in (other, this))
    print(f"| All | {before / len(problems):.2f} | {now / len(problems):.2f} |\n\nThe ratio is {now / before:.2f}.")
    shares = other["seconds"][side_by_side.MAIN] / before, this["seconds"][side_by_side.MAIN] / now
    print("The main process takes {:.1%} there and {:.1%} here.".format(*shares))
    for unit, verdict in this["verdicts"].items():
        if verdict != other["verdicts"][unit]:
            print(f"{unit}: {other['verdicts'][unit]} there, {verdict} here")


def main() -> None:
    """Print a row for each language as it finishes."""
    parser = sample_parser(__doc__, problems=200)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--cold", type=int, default=0)
    parser.add_argument("--examples-only", action="store_true", help="--cold needs it")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    if options.against:
        _against(options, draw(options))
        return
    problems, library, started = draw(options), Library(options.library), time.process_time()
    test_sets = {each: load_test_set(library, each, examples_only=options.examples_only) for each in problems}
    large = sum(len(each.large) for each in test_sets.values())
    print(f"Drawing {large} large cases, once for all languages: {time.process_time() - started:.1f} s of CPU\n")
    columns = ["Language", "Units", "Passed", "Do not compile", "Other failures", "Compiled", "Unchecked", "Faults"]
    columns += ["CPU s a unit", "Cold"] if options.cold else ["CPU s a unit"]
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for key in options.languages:
        work = solutions(Library(options.library), problems, key)
        result = measure(key, work, test_sets)
        cold = f" {_cold_cost(key, work[: options.cold], result):.2f} |" if options.cold else ""
        print(_row(key, result) + cold, flush=True)
        if options.out:
            options.out.mkdir(parents=True, exist_ok=True)
            verdicts = {problem.name: each.model_dump(mode="json") for problem, each in result.judgements.items()}
            (options.out / f"{key}.json").write_text(json.dumps({"cpu": result.cpu_seconds, **verdicts}, indent=1))


if __name__ == "__main__":
    main()
