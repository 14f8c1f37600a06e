"""Holds the `slow` verdict to solutions whose complexity is known, or compares two such runs.

    python -m benchmarks.slow_marks run DOOCS --dataset FILE --results FILE [--half even] [--library DIR]
    python -m benchmarks.slow_marks compare FIRST SECOND

DOOCS is a checkout of doocs/leetcode. A solution is worse if its stated complexity is a power of n above another's,
or if `worse_solutions.toml` says so. It runs all that are worse, and a seeded sample of the others. A library's
solutions to the same problems have no labels: their marks are listed, to be read. Running again resumes.
"""

import argparse
import contextlib
import sys
import time
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from benchmarks.stated_complexity import stated_powers
from lcgen.errors import LcgenError
from lcgen.files import digest
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.oracles.folders import ReferenceFolder
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.progress import Bar
from lcgen.verdicts import Judgement, Reason

_LABELS = tomllib.loads(Path(__file__).with_name("worse_solutions.toml").read_text("utf-8"))


class JudgedSolution(BaseModel, frozen=True):
    """One line of the results."""

    name: str
    language: str
    judgement: Judgement
    can_show_growth: bool
    is_worse: bool | None
    """None if it has no label."""

    @property
    def is_marked(self) -> bool:
        """Whether it is slow, or ran out of time."""
        return self.judgement.reason in (Reason.SLOW, Reason.TIME_LIMIT)

    def __str__(self) -> str:
        usage = self.judgement.usage
        shown = usage and usage.model_dump(exclude={"peak_bytes", "baseline_seconds"}, exclude_none=True)
        return f"{self.name}: {self.judgement.reason or self.judgement.verdict} {shown or ''}"


def is_worse(frontend_id: int, file: Path) -> bool | None:
    """Return the label of a file of doocs/leetcode. None if nothing is stated, or it is worse by less than a power."""
    for name in (file.name, file.stem):
        for label in ("worse", "not_worse"):
            if name in _LABELS[label].get(str(frontend_id), ()):
                return label == "worse"
    readme = file.with_name("README_EN.md")
    powers = stated_powers(readme) if readme.exists() else {}
    if file.stem not in powers:
        return None
    gap = powers[file.stem] - min(powers.values())
    return None if 0 < gap < 1 else gap > 0


def read_results(path: Path) -> dict[str, JudgedSolution]:
    """Return the saved results by name; none if there is no file."""
    saved = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with contextlib.suppress(ValidationError):  # A run that was killed leaves half a line.
            each = JudgedSolution.model_validate_json(line)
            saved[each.name] = each
    return saved


def report(results: Sequence[JudgedSolution]) -> Iterator[str]:
    """Yield a line for each miss and each mark that needs reading, then the figures. Wrong solutions are left out."""
    right = [each for each in results if each.judgement.is_right or each.is_marked]
    worse = [each for each in right if each.is_worse and each.can_show_growth]
    others = [each for each in right if each.is_worse is False]
    yield from (f"Missed: {each}" for each in worse if not each.is_marked)
    yield from (f"Not worse: {each}" for each in others if each.is_marked)
    yield from (f"No label: {each}" for each in right if each.is_worse is None and each.judgement.is_slow)
    yield "\n| Solutions | Marked or out of time |\n|---|---|"
    rows = {
        "Worse": worse,
        **{
            f"Worse, {key}": [each for each in worse if each.language == key]
            for key in sorted({each.language for each in worse})
        },
        "Worse, where the limits are too small": [each for each in right if each.is_worse and not each.can_show_growth],
        "Not worse": others,
        "No label": [each for each in right if each.is_worse is None],
    }
    yield from (f"| {name} | {_share([each.is_marked for each in rows[name]])} |" for name in rows)
    marks = [each.is_worse for each in right if each.judgement.is_slow and each.is_worse is not None]
    yield f"\nMarks on labelled solutions that are worse: {_share(marks)}."


def differences(first: Mapping[str, JudgedSolution], second: Mapping[str, JudgedSolution]) -> Iterator[str]:
    """Yield a line for each solution of both runs whose outcome differs, then their share. Raises LcgenError."""
    shared = sorted(first.keys() & second.keys())
    if not shared:
        raise LcgenError("The two files have no solution in common. Name the --results of two runs on one --half.")
    differs = {name: first[name].judgement.reason != second[name].judgement.reason for name in shared}
    yield from (f"{first[name]} | {second[name]}" for name in shared if differs[name])
    yield f"They differ on {_share([*differs.values()])}."


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags):,} of {len(flags):,}" + (f" ({sum(flags) / len(flags):.2%})" if flags else "")


def _run(options: argparse.Namespace) -> None:
    dataset, saved = load_dataset(options.dataset), read_results(options.results)
    doocs, library = ReferenceFolder(options.doocs, dataset), Library(options.library or options.doocs)
    half = [each for each in dataset.problems if each.frontend_id % 2 == (options.half == "odd")]

    def labelled(problem: Problem) -> list[tuple[str, str, str, bool | None]]:
        found = ((each, options.doocs / each.name) for each in doocs.references(problem))
        labels = ((each, file, is_worse(problem.frontend_id, file)) for each, file in found)
        return [
            (f"{problem.name}/{file.name}", each.language, each.code, label)
            for each, file, label in labels
            if label is not None
        ]

    solutions = {problem: found for problem in half if (found := labelled(problem))}
    with_worse = [problem for problem, found in solutions.items() if any(label for *_, label in found)]
    others = sorted(solutions.keys() - with_worse, key=lambda each: digest(each.name))[: options.problems]
    options.results.parent.mkdir(parents=True, exist_ok=True)
    started, results = time.process_time(), []
    with Judge() as judge, Bar("Judging", len(with_worse) + len(others), "problem") as bar:
        for problem in (*with_worse, *others):
            test_set, stored = load_test_set(library, problem), library.solutions(problem)
            keys = sorted(stored.keys() & problem.starters.keys(), key=lambda key: digest(problem.name, key))
            unlabelled = [(f"{problem.name}/{key}", key, stored[key], None) for key in keys[: options.each]]
            for name, language, code, label in (*solutions[problem], *unlabelled):
                if name not in saved:
                    saved[name] = JudgedSolution(
                        name=name,
                        language=language,
                        judgement=judge.test(test_set, language, code).judgement,
                        can_show_growth=test_set.times.growth is not None,
                        is_worse=label,
                    )
                    with options.results.open("a", encoding="utf-8") as file:
                        file.write(f"\n{saved[name].model_dump_json(exclude_defaults=True)}")
                results.append(saved[name].model_copy(update={"is_worse": label}))
            bar.advance()
    print(*report(results), f"CPU: {judge.cpu_seconds + time.process_time() - started:.0f} s.", sep="\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    run = commands.add_parser("run")
    run.add_argument("doocs", type=Path)
    run.add_argument("--dataset", type=Path, required=True)
    run.add_argument("--results", type=Path, required=True)
    run.add_argument("--half", choices=("odd", "even"), default="odd", help="the rules were tuned on even ids")
    run.add_argument("--problems", type=int, default=120, help="how many that have no worse solution")
    run.add_argument("--library", type=Path, help="its stored cases count, and some of its solutions are run")
    run.add_argument("--each", type=int, default=2, help="how many of the library's solutions to a problem")
    commands.add_parser("compare").add_argument("results", type=Path, nargs=2)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    """Run or compare. Raises LcgenError."""
    options = _parser().parse_args(arguments)
    if options.command == "run":
        _run(options)
    else:
        print(*differences(*map(read_results, options.results)), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except LcgenError as error:
        sys.exit(f"Error: {error}")
