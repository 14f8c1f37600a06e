"""Prints the verdicts of `lcgen verify` as they come, and its summary. Judges nothing."""

import contextlib
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lcgen.cases.doubts import doubts
from lcgen.cli import verdict_lines
from lcgen.cli.annotations import is_on_github
from lcgen.cli.improving import Improvement
from lcgen.cli.verify_options import VerifyOptions
from lcgen.errors import ExitStatus
from lcgen.languages.language import HEADER_REFUSED
from lcgen.library.census import UnitCounts
from lcgen.library.changes import FileRemark
from lcgen.library.markdown import section_lines
from lcgen.library.selection import Chosen
from lcgen.library.store import ProblemBusy, UnreadableFile
from lcgen.progress import counted, write_line
from lcgen.verdicts import Judgement, Reason, Source, Verdict
from lcgen.verification.deep import DeepReport
from lcgen.verification.verify import records_of

# Compilers and runtimes write `solution.c:4`, `solution.ts(4,1)`, `"solution.py", line 4` or `solution.php on line 4`.
_LINE_IN_MESSAGE = re.compile(r'\bsolution\.\w+(?::|\(|", line | on line |:line )([0-9]{1,6})')


@dataclass(frozen=True)
class VerifySummary:
    """How a run of `verify` ended."""

    text: str
    status: ExitStatus


class VerdictCounts:
    """Prints verdicts as they come, and counts them. What belongs on a line of a file goes into `annotations`."""

    def __init__(self, improvement: Improvement, options: VerifyOptions, annotations: list[FileRemark]) -> None:
        self._improvement, self._annotations = improvement, annotations
        self._json, self._deep, self._changed = options.as_json, options.deep, options.changed
        self._library, self._where = improvement.library, improvement.where
        self._on_examples_only = self._cases_passed = self._slow = 0
        self._verdicts: Counter[Verdict] = Counter()
        self._problems = self._voted = self._split = 0
        self._obstacles: set[str] = set()
        self._not_run: set[tuple[int, str]] = set()
        self._unreadable = self._busy = self._with_header = 0

    def add_remarks(self, remarks: Iterable[FileRemark]) -> None:
        """Print what was found without judging. An error fails the run."""
        for remark in remarks:
            self._annotations.append(remark)
            self._unreadable += remark.is_error
            _say(f"{remark.path}:{remark.line}: {'error' if remark.is_error else 'warning'}: {remark.text}")

    def add(self, chosen: Chosen, result: DeepReport | Exception) -> None:
        """Print and count what came of a problem."""
        if isinstance(result, ProblemBusy):
            self._busy += 1
            _say(f"Passed over {chosen.problem.name}: another run holds it. Run lcgen verify again later.")
        elif isinstance(result, Exception):
            self._unreadable += 1
            _say(f"Passed over {chosen.problem.name}. {result}")
        else:
            for language, record in result.records.items():
                self._show(chosen, language, record.outcome)
                if fault := result.faults.get(language):
                    self._not_run.add((chosen.problem.frontend_id, language))
                    _say(verdict_lines.as_text(chosen.problem, language, fault))
            if any(record.outcome.case for record in result.records.values()):
                self._say_doubts(chosen, result)
            if self._deep:
                self._count_vote(chosen, result)

    def add_obstacles(self, chosen: Chosen, obstacles: Mapping[str, Judgement]) -> None:
        """Count the languages that this machine cannot run, and print each cause once."""
        for language, obstacle in obstacles.items():
            self._not_run.add((chosen.problem.frontend_id, language))
            if obstacle.detail not in self._obstacles:
                self._obstacles.add(obstacle.detail)
                _say(obstacle.detail)

    def _say_doubts(self, chosen: Chosen, report: DeepReport) -> None:
        with contextlib.suppress(UnreadableFile):
            # A language that was not chosen can speak for a case too.
            records = records_of(self._library, chosen.problem, chosen.problem.starters) | dict(report.records)
            outcomes = {language: record.outcome for language, record in records.items()}
            for doubt in doubts(chosen.problem, outcomes, self._where.as_arguments):
                _say(doubt)

    def _count_vote(self, chosen: Chosen, report: DeepReport) -> None:
        self._problems += 1
        self._voted += report.agreement is not None
        self._split += report.agreement is not None and report.agreement.is_split
        if remark := verdict_lines.about_the_vote(chosen.problem, report):
            _say(remark)

    def _show(self, chosen: Chosen, language: str, judgement: Judgement) -> None:
        self._verdicts[judgement.verdict] += 1
        self._with_header += HEADER_REFUSED in judgement.detail
        if judgement.reason is Reason.JUDGE_FAULT:
            self._not_run.add((chosen.problem.frontend_id, language))
        self._slow += judgement.is_slow
        if judgement.verdict is Verdict.PASSED:
            is_thin = judgement.case_counts.keys() == {Source.EXAMPLE}
            self._on_examples_only += is_thin
            self._cases_passed += 0 if is_thin else judgement.cases_total
        if self._json:
            write_line(verdict_lines.as_json(chosen.problem, language, judgement))
        elif judgement.is_bad or judgement.reason is Reason.JUDGE_FAULT:
            write_line(verdict_lines.as_text(chosen.problem, language, judgement))
        if judgement.verdict is not Verdict.PASSED:
            self._annotate(chosen, language, judgement)

    def _annotate(self, chosen: Chosen, language: str, judgement: Judgement) -> None:
        """Mark the line that the message names, or else the solution's first."""
        if not is_on_github():
            return
        with contextlib.suppress(UnreadableFile, LookupError):  # The file has changed meanwhile.
            lines = section_lines(self._library.text(chosen.problem))[language].code
            named = _LINE_IN_MESSAGE.search(judgement.detail)
            line = lines[int(named[1]) - 1 if named and 0 < int(named[1]) <= len(lines) else 0]
            text = verdict_lines.as_text(chosen.problem, language, judgement)
            self._annotations.append(FileRemark(self._library.path(chosen.problem), line, text, judgement.is_bad))

    def conclude(self, selected: Iterable[Chosen]) -> VerifySummary:
        """Print the summary. `selected` is all that the filters allow, also what has no solution yet."""
        counts = ", ".join(f"{self._verdicts[verdict]:,} {verdict}" for verdict in Verdict if self._verdicts[verdict])
        total = counted(self._verdicts.total(), "solution")
        nothing = (
            f"No solution that differs from {self._changed} was judged."
            if self._changed
            else "There was nothing to judge."
        )
        lines = [f"{total}: {counts}." if counts else nothing]
        if on_more := self._verdicts[Verdict.PASSED] - self._on_examples_only:
            lines.append(
                f"Passed on a full test set: {on_more:,}, with {self._cases_passed / on_more:.0f} cases on average."
            )
        if self._on_examples_only:
            lines.append(
                f"Passed on the examples only: {self._on_examples_only:,}. "
                f"For why, run: lcgen cases list{self._where.as_arguments}"
            )
        if self._slow:
            lines.append(f"Disputed only for being slow: {self._slow:,}.")
        if self._deep:
            lines.append(
                f"{self._voted:,} of {self._problems:,} problems had a vote on generated inputs; {self._split:,} split."
            )
        if self._with_header:
            lines.append(
                f"Failed for a file header: {self._with_header:,}. "
                f"To drop it with no model, first run: lcgen tidy{self._where.as_arguments}"
            )
        if self._not_run:
            lines.append(
                f"Not run, for want of a working toolchain or sandbox: {len(self._not_run):,}. Their stored verdicts "
                "stay. Mend the cause, or leave out their languages with --languages, then run the command again."
            )
        is_bad = self._verdicts[Verdict.FAILED] or self._verdicts[Verdict.DISPUTED]
        lines += self._advice(selected) if is_bad and not self._changed else []
        write_line(text := "\n".join(lines), sys.stderr if self._json else sys.stdout)
        if self._not_run or (self._busy and self._changed):
            return VerifySummary(text, ExitStatus.CANNOT_RUN)
        return VerifySummary(text, ExitStatus.SOME_FAILED if is_bad or self._unreadable else ExitStatus.OK)

    def _advice(self, selected: Iterable[Chosen]) -> list[str]:
        total = UnitCounts()
        for chosen in selected:
            with contextlib.suppress(UnreadableFile):  # A run passes over such a problem too.
                counts = self._improvement.census([chosen]).overall
                total.resting += counts.resting
                total.to_improve += counts.to_improve
        return self._improvement.advice(total)


def _say(message: str) -> None:
    write_line(message, sys.stderr)
