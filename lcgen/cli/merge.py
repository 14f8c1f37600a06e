"""`lcgen merge`: checks the folders, and says what it took from them. Deciding is in `lcgen.verification.merging`."""

import itertools
import sys
from collections import Counter
from pathlib import Path

from lcgen.cli import verdict_lines
from lcgen.errors import ExitStatus, LcgenError
from lcgen.judge.judge import Judge
from lcgen.library import paths
from lcgen.library.selection import Chosen, choose
from lcgen.library.store import Library, ProblemBusy, UnreadableFile
from lcgen.problems.dataset import Dataset, load_dataset
from lcgen.problems.problem import Problem
from lcgen.progress import Bar, counted, write_line
from lcgen.settings import LibraryOptions, SandboxOptions, Selection
from lcgen.verification.merging import MergeResult, ProblemMerge, differs, merge_problem
from lcgen.verification.sweep import on_every_core

_LINES = {
    MergeResult.FILLED: "Solutions taken for missing units",
    MergeResult.REPLACED: "Solutions taken as better (lcgen revert brings back the old code)",
    MergeResult.RECORD_TAKEN: "Verdicts and attempts taken for the same code",
    MergeResult.NOT_BETTER: "Solutions left out as no better",
    MergeResult.FAILED: "Solutions left out as failed",
    MergeResult.NOT_RUN: "Solutions left out as they could not be run here",
}


def merge(
    *folders: Path,
    dry_run: bool = False,
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    sandbox: SandboxOptions = SandboxOptions(),
) -> ExitStatus:
    """Take from other libraries each solution that is better, with its record, and their verdicts and stored cases.

    Code replaces ours only if it is better when both are judged here. The other libraries are not changed. Running it
    again resumes. Exits with 1 if it had to pass over a problem, and with 2 if this machine could not run a solution.

    Parameters
    ----------
    folders
        The other libraries, such as a clone, a shard's or one that `bench` made.
    dry_run
        Only list what would be taken. Solutions are still judged, on the cases that this library has now.
    """
    library = Library.existing(where.root)
    if not folders:
        raise LcgenError("Name the libraries to take from, as in: lcgen merge ../other")
    others = [_other_library(folder, library) for folder in folders]
    dataset = load_dataset(where.dataset_path)
    chosen, tally = choose(dataset, selection), _MergeCounts()

    def is_due(each: Chosen) -> bool:
        try:
            return any(differs(library, other, each) for other in others)
        except UnreadableFile:
            return True

    if selection.limit:
        chosen = list(itertools.islice(filter(is_due, chosen), selection.limit))
    with Judge(sandboxed=not sandbox.no_sandbox) as judge:
        for other in others:
            _say_unknown(other, dataset)

            def work(each: Chosen, other: Library = other) -> ProblemMerge | Exception:
                try:
                    return merge_problem(library, other, judge, each, dry_run=dry_run)
                except (ProblemBusy, UnreadableFile) as error:
                    return error

            with Bar(f"Merging {other.root}", len(chosen), "problem") as bar:
                for each, result in on_every_core(judge, chosen, work):
                    tally.add(each.problem, result)
                    bar.advance()
    write_line(tally.summary(dry_run, where))
    return tally.status


def _is_library(folder: Path) -> bool:
    return any((folder / name).is_dir() for name in (*paths.DIFFICULTY_FOLDERS, paths.STATE))


def _other_library(folder: Path, library: Library) -> Library:
    if not _is_library(folder):
        inside = sorted(str(each) for each in folder.glob("*") if _is_library(each))
        cure = f"These are: {' '.join(inside)}" if inside else "Name a folder that holds Leetcode-Easy or the like."
        raise LcgenError(f"{folder} is not a library. {cure}")
    if folder.samefile(library.root):
        raise LcgenError(f"{folder} is this library itself. Name the one to merge into with --root.")
    return Library(folder)


def _say_unknown(other: Library, dataset: Dataset) -> None:
    files = (path for name in paths.DIFFICULTY_FOLDERS for path in other.root.glob(f"{name}/*/*.md"))
    ids = set(filter(None, (paths.id_in(path.name) for path in files)))
    if unknown := ids - {problem.frontend_id for problem in dataset.problems}:
        _say(
            f"Leaving out {counted(len(unknown), 'problem')} of {other.root} that the dataset lacks, such as "
            f"{min(unknown)}. To take them too, name that library's dataset with --dataset."
        )


class _MergeCounts:
    """Prints what is taken as it comes, and counts it."""

    def __init__(self) -> None:
        self.status = ExitStatus.OK
        self._results: Counter[MergeResult] = Counter()
        self._with_cases = 0
        self._obstacles: set[str] = set()

    def add(self, problem: Problem, merged: ProblemMerge | Exception) -> None:
        if isinstance(merged, Exception):
            _say(f"Passed over {problem.name}. {merged}")
            self.status = max(self.status, ExitStatus.SOME_FAILED)
            return
        if merged.cases:
            self._with_cases += 1
            write_line(f"{problem.name}: {', '.join(merged.cases)}")
        for language, unit in merged.units.items():
            self._results[unit.result] += 1
            if unit.taken:
                old = f", in place of {verdict_lines.in_brief(unit.ours.outcome)}" if unit.ours.code_hash else ""
                write_line(f"{problem.name}/{language}: {verdict_lines.in_brief(unit.taken.record.outcome)}{old}")
            if unit.obstacle and verdict_lines.could_not_run(unit.obstacle):
                self.status = ExitStatus.CANNOT_RUN
            if unit.obstacle and unit.obstacle.detail not in self._obstacles:
                self._obstacles.add(unit.obstacle.detail)
                _say(unit.obstacle.detail)

    def summary(self, dry_run: bool, where: LibraryOptions) -> str:
        lines = [f"{line}: {self._results[result]:,}." for result, line in _LINES.items() if self._results[result]]
        if self._with_cases:
            lines.append(
                f"Problems that got cases: {self._with_cases:,}. "
                f"To hold their other solutions to them, run: lcgen verify{where.as_arguments}"
            )
        if lines and dry_run:
            lines.append("Nothing was changed. To merge, run the same command without --dry-run.")
        return "\n".join(lines) or "There was nothing to take."


def _say(message: str) -> None:
    write_line(message, sys.stderr)
