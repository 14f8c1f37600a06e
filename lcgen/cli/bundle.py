"""`lcgen cases bundle`: spreads the building of the shipped test sets over the cores, and writes their files."""

import atexit
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from itertools import groupby
from pathlib import Path

from lcgen.cases import bundle as files
from lcgen.cases.agreement import Agreement
from lcgen.cores import cores
from lcgen.errors import ExitStatus, LcgenError
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.library.selection import choose
from lcgen.oracles.bundling import bundle_problem
from lcgen.oracles.references import References
from lcgen.problems.dataset import Dataset, load_dataset
from lcgen.problems.problem import Problem
from lcgen.progress import Bar, write_line
from lcgen.settings import Folders, LibraryOptions, Selection


def bundle(
    *,
    references: Folders,
    out: Path,
    force: bool = False,
    large_only: bool = False,
    keep_large: bool = False,
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
) -> ExitStatus:
    """Build the test sets that ship with lcgen, for its maintainers. Prints what it left out, and why.

    A set with an invalid input, or an input on which the authors differ, is not stored.

    Parameters
    ----------
    references
        A folder of one author's solutions; repeat it. A library's majority stands in where only one has a solution.
    out
        The folder of the sets: lcgen/cases/bundled in a checkout. Those that it has already are kept.
    force
        Build again those that it has.
    large_only
        Build again only their large cases.
    keep_large
        Build them again, but keep the answers to the large inputs that they have.
    """
    dataset = load_dataset(where.dataset_path)
    if len(References(references, dataset).folders) < 2:
        raise LcgenError("A bundled answer needs two authors. Give --references twice or more.")
    problems = sorted((each.problem for each in choose(dataset, selection)), key=lambda each: each.frontend_id)
    missing = [each for each in problems if force or large_only or keep_large or not _stored(out, each)]
    ids = [each.frontend_id for each in missing[: selection.limit]]
    shares = [list(share) for _, share in groupby(ids, lambda number: files.path_of(out, number))]
    faults = 0
    # Drawing inputs is Python's own work, which threads could not share.
    pool = ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn"), _start, (where.dataset_path, references))
    try:
        with Bar("Bundling", len(ids), "problem") as bar:
            futures = {pool.submit(_build_file, out, share, large_only, keep_large): share for share in shares}
            for future in as_completed(futures):
                lines, unbuilt = future.result()
                faults += unbuilt
                for line in lines:
                    write_line(line)
                bar.advance(len(futures[future]))
    except BrokenProcessPool as error:
        raise LcgenError(
            "A worker was killed, perhaps for want of memory. The finished sets are stored. Run the same command again."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
        files.read_lines.cache_clear()  # The workers have changed the files that this process read.
    return ExitStatus.SOME_FAILED if faults else ExitStatus.OK


def _stored(out: Path, problem: Problem) -> str | None:
    return files.read_lines(files.path_of(out, problem.frontend_id)).get(problem.known_name)


class _Worker:
    """What one process sets up once."""

    dataset: Dataset
    references: References
    judge: Judge


def _start(dataset: Path, folders: Sequence[Path]) -> None:
    _Worker.dataset = load_dataset(dataset)
    _Worker.references = References(folders, _Worker.dataset)
    _Worker.judge = Judge()
    atexit.register(_Worker.judge.close)


def _build_file(out: Path, ids: Sequence[int], large_only: bool, keep_large: bool) -> tuple[list[str], int]:
    """Build sets that share a file. Returns what there is to read, and the number that were not stored."""
    built, lines = {}, []
    for problem in map(_Worker.dataset.problem, ids):
        stored = Agreement.model_validate_json(line) if (line := _stored(out, problem)) else None
        small_of, large_of = stored if large_only and stored and stored.small else None, stored if keep_large else None
        try:
            result = bundle_problem(_Worker.judge, problem, _Worker.references.folders, small_of, large_of)
        except NotBuilt as fault:
            lines.append(f"{problem.name}: not built: {fault}")
            continue
        if not result.refusals:
            built[problem.known_name] = result.agreement
        lines += [f"{problem.name}: not stored: {each}" for each in result.refusals]
        lines += [f"{problem.name}: {each}" for each in filter(None, (result.agreement.remark, *result.findings))]
    files.store(files.path_of(out, ids[0]), built)
    return lines, len(ids) - len(built)
