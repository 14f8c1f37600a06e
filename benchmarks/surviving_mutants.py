"""Counts the mutants of somebody's Python solutions that pass a bundle, of those that valid inputs can tell from them.

    python -m benchmarks.surviving_mutants FOLDER --dataset FILE [--problems 300] [--bundles DIR...]

FOLDER holds solutions whose mutants played no part in choosing cases. A mutant is told from its solution if it gives a
wrong answer, crashes or takes twenty times the steps, on a case of some bundle or on one of `--inputs` searched inputs.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lcgen.cases import bundle
from lcgen.cases.agreement import Agreement
from lcgen.cases.candidates import candidates_for
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.changes import changed_inputs
from lcgen.cases.search.tiny import tiny_inputs
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.files import digest
from lcgen.judge.judge import Judge
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.folders import ReferenceFolder
from lcgen.oracles.mutants import LANGUAGE, InputGroup, Thoroughness, try_mutants
from lcgen.oracles.searching import search_from
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem

_ALL = 10**9
_QUICK = Thoroughness(enough=1, most_runs=_ALL, fewest_runs=_ALL, seconds=30)
# Only the few mutants that pass a set's cheap cases, and not all inputs, are run on its dear ones.
_PATIENT = replace(_QUICK, mutant_steps=5_000_000)
# No problem has so high an id, so no build searched with this.
_OWN_SEED = 10**7


def _test_set(folder: Path, problem: Problem) -> TestSet | None:
    line = bundle.read_lines(bundle.path_of(folder, problem.frontend_id)).get(problem.known_name)
    agreement = Agreement.model_validate_json(line) if line else None
    return TestSet(suite_for(problem), (), (agreement,)) if agreement and agreement.small else None


def _searched(problem: Problem, count: int) -> list[Arguments]:
    drawn = DrawnInputs(problem, suite_for(problem), candidates_for(problem).small, (), ())
    search = search_from(drawn, _OWN_SEED + problem.frontend_id)
    changed = changed_inputs(search, count * 3 // 4)
    return [*drawn.small, *search.rng.shuffled([*changed, *tiny_inputs(search, changed, count - len(changed))])][:count]


def survivors(judge: Judge, problem: Problem, code: str, sets: Sequence[TestSet], count: int) -> tuple[int, list[int]]:
    """Return how many mutants can be told from the code, and how many of those pass each set."""
    suite = suite_for(problem)

    def alive(inputs: Sequence[Arguments], how: Thoroughness, numbers: set[int] | None) -> tuple[set[int], set[int]]:
        group = InputGroup(inputs, how.mutant_steps, max(100 * count, 4 * how.mutant_steps))
        exposing = try_mutants(judge, suite, code, [group], how, numbers and sorted(numbers)).exposing
        return set(exposing), {number for number, places in exposing.items() if not places}

    results = [alive([case.case.arguments for case in each.small], _QUICK, None) for each in sets]
    mutants = set.intersection(*(tried for tried, _ in results))
    passing = [left & mutants for _, left in results]
    if hidden := set.intersection(*passing):
        tried, left = alive(_searched(problem, count), _QUICK, hidden)
        hidden -= tried - left
    for place, each in enumerate(sets):
        if left := passing[place] - hidden:
            tried, still = alive([case.case.arguments for case in (*each.small, *each.large)], _PATIENT, left)
            left -= tried - still
        passing[place] = left
    return len(mutants - hidden), list(map(len, passing))


def main() -> None:
    """Print each problem with a survivor, and then the share for each bundle."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--dataset", type=Path, required=True)
    parser.add_argument("--bundles", type=Path, nargs="+", default=[bundle.FOLDER])
    parser.add_argument("--problems", type=int, default=300)
    parser.add_argument("--frontend-ids", type=int, nargs="+", default=())
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dataset = load_dataset(options.dataset)
    folder, done, told, left = ReferenceFolder(options.folder, dataset), 0, 0, [0] * len(options.bundles)
    problems = [each for each in dataset.problems if each.frontend_id in (options.frontend_ids or [each.frontend_id])]
    with Judge() as judge:
        for problem in sorted(problems, key=lambda each: digest(str(options.seed), each.name)):
            code = next((each.code for each in folder.references(problem) if each.language == LANGUAGE), None)
            sets = [found for each in options.bundles if (found := _test_set(each, problem))]
            if code and len(sets) == len(left) and (done := done + 1) <= options.problems:
                count, passing = survivors(judge, problem, code, sets, options.inputs)
                told, left = told + count, [sum(pair) for pair in zip(left, passing, strict=True)]
                if any(passing):
                    print(f"{problem.name}: {passing} of {count}", flush=True)
            if done >= options.problems:
                break
    for path, count in zip(options.bundles, left, strict=True):
        print(f"{path}: {count:,} of {told:,} mutants of {done} problems survive ({count / max(1, told):.2%}).")


if __name__ == "__main__":
    main()
