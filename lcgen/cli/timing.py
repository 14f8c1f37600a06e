"""`lcgen cases time`: times the solutions of some folders on the bundled cases, and writes the files of times."""

import itertools
from functools import partial
from pathlib import Path

from lcgen.cases import bundle as files
from lcgen.cases.suites import suite_for
from lcgen.errors import ExitStatus, LcgenError
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.languages import language_named
from lcgen.library.selection import choose
from lcgen.oracles.fastest import BUNDLED_LANGUAGES, times_of
from lcgen.oracles.references import References
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.progress import Bar, write_line
from lcgen.settings import Folders, LibraryOptions, Selection


def time(
    *,
    references: Folders,
    out: Path,
    force: bool = False,
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
) -> ExitStatus:
    """Measure the baselines and the best known growth that ship with lcgen, for its maintainers.

    It takes up each set that has no times, or whose large cases have changed since.

    Parameters
    ----------
    references
        A folder of solutions; repeat it. Those in Python3 and C++ are timed, or else those in --languages.
    out
        The folder of the sets: lcgen/cases/bundled in a checkout. Only its files of times are written.
    force
        Time the other sets again too.
    """
    dataset = load_dataset(where.dataset_path)
    if not any(out.glob("*.xz")):
        raise LcgenError(f"There are no test sets in {out}. Build them first: lcgen cases bundle --out {out}")
    languages = [language_named(each).key for each in selection.languages] or BUNDLED_LANGUAGES
    found = References(references, dataset, languages)
    chosen = sorted((each.problem for each in choose(dataset, selection)), key=lambda each: each.frontend_id)
    problems = list(itertools.islice(filter(partial(_is_due, out, force), chosen), selection.limit))
    status = ExitStatus.OK
    # One at a time, since solutions that run side by side slow each other.
    with Judge() as judge, Bar("Timing", len(problems), "problem") as bar:
        if obstacle := next(filter(None, map(judge.obstacle, languages)), None):
            raise LcgenError(obstacle.detail)
        for problem in problems:
            agreement = files.bundled(problem, suite_for(problem), out)
            assert agreement
            try:
                times = times_of(
                    judge, problem, agreement, [(each.language, each.code) for each in found.found(problem)]
                )
            except NotBuilt as fault:
                write_line(f"{problem.name}: not timed: {fault}")
                status = ExitStatus.SOME_FAILED
            else:
                if times:
                    files.store_times(files.path_of(out, problem.frontend_id), {problem.known_name: times})
                else:
                    write_line(f"{problem.name}: no solution passes its test set in time")
            bar.advance()
    return status


def _is_due(out: Path, force: bool, problem: Problem) -> bool:
    agreement = files.bundled(problem, suite_for(problem), out)
    return bool(agreement and agreement.large and (force or not files.is_timed(problem, agreement, out)))
