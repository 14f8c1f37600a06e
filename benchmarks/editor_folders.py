"""Counts the right solutions on which a language server or compiler complains in their practice folder.

    python -m benchmarks.editor_folders DATASET LANGUAGE REFERENCES... [--problems neetcode-150] [--debug]

Each problem gives its first solution in that language from each folder. Go's get their imports from gopls first, as an
editor adds them on saving. One with a complaint is not counted if the judge fails it on the examples. With --debug, the
debug program runs on the first example instead, without the sandbox: name only folders that you trust.
"""

import argparse
import itertools
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.judge.judge import Judge
from lcgen.library.selection import problems_named
from lcgen.oracles.references import References
from lcgen.practice.folders.layout import layout_of
from lcgen.practice.folders.writing import write_folder
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from tests.support import language_tools


def _faults(solutions: list[tuple[Problem, str]], language: str, debug: bool, home: Path) -> Iterator[list[str]]:
    """One folder serves solutions with the same types, so that a server need not start anew for each."""
    env, layout = language_tools.environment(language, home), layout_of(language)
    for adapter, alike in itertools.groupby(solutions, key=lambda each: suite_for(each[0]).adapter):
        folder, group = home / str(adapter), list(alike)
        write_folder(folder, suite_for(group[0][0]), language)
        with language_tools.checking(language, folder, env) as complaints:
            for problem, code in group:
                (folder / layout.debug).unlink()
                write_folder(folder, suite_for(problem), language)
                language_tools.save(code, language, folder, env)
                yield _unexpected(language_tools.run_debug_program(language, folder, env)) if debug else complaints()


def _unexpected(printed: str) -> list[str]:
    return [line for line in printed.splitlines() or ["nothing"] if not re.fullmatch(r"Got (.*), expected \1", line)]


def main() -> None:
    """Print each complaint, and then the count."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("language")
    parser.add_argument("references", type=Path, nargs="+")
    parser.add_argument("--problems", default="neetcode-150")
    parser.add_argument("--debug", action="store_true")
    given = parser.parse_args()
    dataset = load_dataset(given.dataset)
    folders = [References([each], dataset, [given.language]) for each in given.references]
    problems = [each for each in problems_named(dataset, [given.problems]) if given.language in each.starters]
    problems.sort(key=lambda each: suite_for(each).adapter or "")
    solutions = [(each, found.code) for each in problems for folder in folders for found in folder.found(each)[:1]]
    clean = right = 0
    with tempfile.TemporaryDirectory() as home, Judge() as judge:
        found = _faults(solutions, given.language, given.debug, Path(home))
        for (problem, code), faults in zip(solutions, found, strict=True):
            if faults and not judge.test(TestSet(suite_for(problem)), given.language, code).judgement.is_right:
                continue
            clean, right = clean + (not faults), right + 1
            for line in faults[:3]:
                print(problem.name, line[:200].replace("\n", " "), flush=True)
    print(f"Nothing to report on {clean} of {right} right solutions. {len(solutions) - right} more were wrong.")


if __name__ == "__main__":
    main()
