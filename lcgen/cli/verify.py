"""`lcgen verify`: judges a library and prints what came of it. The judging and storing are in `lcgen.verification`."""

import itertools
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lcgen.cli import verdict_lines
from lcgen.cli.annotations import annotating
from lcgen.cli.improving import Improvement
from lcgen.cli.verify_options import VerifyOptions, VerifyScope
from lcgen.cli.verify_tally import VerdictCounts, VerifySummary
from lcgen.errors import ExitStatus
from lcgen.judge.judge import Judge
from lcgen.library.changes import Changes, FileRemark
from lcgen.library.selection import Chosen, choose, within
from lcgen.library.shards import Shard
from lcgen.library.store import Library, ProblemBusy, UnreadableFile
from lcgen.oracles.references import References
from lcgen.problems.dataset import load_dataset
from lcgen.progress import Bar, Share, write_line
from lcgen.settings import CaseOptions, LibraryOptions, SandboxOptions, Selection
from lcgen.verdicts import Judgement
from lcgen.verification.deep import DeepReport, has_deep_work, verify_deeply
from lcgen.verification.sweep import on_every_core
from lcgen.verification.verify import has_work, verify_problem


def verify(
    *paths: Path,
    scope: VerifyScope = VerifyScope(),
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
) -> ExitStatus:
    """Hold a library's solutions to their test sets and store the verdicts.

    Only what changed is judged again, so running it again resumes. No solution is edited, and nothing is installed.
    Exits with 1 if any failed or is disputed, and with 2 if this machine could not run one. Under GitHub Actions, it
    annotates their lines.

    Parameters
    ----------
    paths
        Markdown files or folders of the library. Default: all.
    """
    return verify_library(
        VerifyOptions.merged(scope, where, selection, sandbox, cases, VerifyOptions(paths=paths))
    ).status


def verify_library(options: VerifyOptions, on_progress: Callable[[Share], None] = lambda _: None) -> VerifySummary:
    """Do and print all that the command does. `on_progress` is told how far it has come."""
    options.check()
    shard = Shard.named(options.shard)
    library, dataset = Library.existing(options.root), load_dataset(options.dataset_path)
    references = References(options.references, dataset)
    selected = [each for each in choose(dataset, options) if each.problem in shard]
    selected = within(library, selected, options.paths) if options.paths else selected
    improvement = Improvement(library, dataset, options, options, options.model)
    remarks: list[FileRemark] = []
    is_gate = options.changed is not None
    if options.changed is None:
        chosen = [each for each in selected if library.path(each.problem).exists()]
    else:
        changes = Changes(library, options.changed)
        chosen, remarks = changes.among(selected)
        remarks += changes.strays(dataset.problems)
    if options.dry_run:
        return _listed(library, chosen[: options.limit])
    if not (chosen or is_gate):
        absent = f"There are no such solutions in {options.root.resolve()}."
        write_line(text := f"{absent} To make some, run: {improvement.command()}", sys.stderr)
        return VerifySummary(text, ExitStatus.OK)
    library.sweep()
    with annotating(options.as_json) as annotations, Judge(sandboxed=not options.no_sandbox) as judge:
        tally = VerdictCounts(improvement, options, annotations)
        tally.add_remarks(remarks)
        # A contributor's record could claim any verdict.
        work = _Work(library, judge, references, options.deep, options.examples_only, options.force or is_gate)
        if options.limit:
            chosen = list(itertools.islice(_due(chosen, work, tally), options.limit))
        with Bar("Verifying", len(chosen), "problem") as bar:
            for done, (each, result) in enumerate(on_every_core(judge, chosen, work.verify), 1):
                tally.add(each, result)
                tally.add_obstacles(each, work.obstacles(each))
                bar.advance()
                on_progress(Share(done, len(chosen)))
        return tally.conclude(selected)


def _listed(library: Library, chosen: Iterable[Chosen]) -> VerifySummary:
    names = []
    for each in chosen:
        done = library.done(each.problem)
        names += [f"{each.problem.name}/{language}" for language in each.languages if language in done]
    if text := "\n".join(names):
        write_line(text)
    return VerifySummary(text, ExitStatus.OK)


@dataclass(frozen=True)
class _Work:
    """What the options ask for each problem."""

    library: Library
    judge: Judge
    references: References
    deep: bool
    examples_only: bool
    force: bool

    def is_due(self, chosen: Chosen) -> bool:
        unit = (self.library, self.judge, chosen.problem, chosen.languages)
        try:
            return (
                self.force
                or self.references.is_due(self.library, self.judge, chosen.problem)
                or has_work(*unit, examples_only=self.examples_only)
                or (self.deep and has_deep_work(*unit))
            )
        except UnreadableFile:
            return True

    def obstacles(self, chosen: Chosen) -> dict[str, Judgement]:
        """Why this machine cannot run each of the solutions that it cannot, whatever verdict is stored."""
        try:
            done = self.library.done(chosen.problem)
        except UnreadableFile:
            return {}
        found = {language: self.judge.obstacle(language) for language in chosen.languages if language in done}
        return {language: each for language, each in found.items() if each and verdict_lines.could_not_run(each)}

    def verify(self, chosen: Chosen) -> DeepReport | Exception:
        unit = (self.library, self.judge, chosen.problem, chosen.languages)
        try:
            self.references.update(self.library, self.judge, chosen.problem)
            if self.deep:
                return verify_deeply(*unit, force=self.force)
            return DeepReport(verify_problem(*unit, examples_only=self.examples_only, force=self.force), None)
        except (ProblemBusy, UnreadableFile) as error:
            return error


def _due(chosen: Iterable[Chosen], work: _Work, tally: VerdictCounts) -> Iterator[Chosen]:
    for each in chosen:
        if work.is_due(each):
            yield each
        else:
            tally.add_obstacles(each, work.obstacles(each))
