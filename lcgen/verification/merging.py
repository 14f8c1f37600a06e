"""Takes what is better from another library, for one problem. Choosing problems, and telling the user, is elsewhere."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from lcgen.judge.judge import Judge, conditions_hash_with
from lcgen.library import markdown
from lcgen.library.case_files import load_test_set, take_cases
from lcgen.library.order import is_better, standing
from lcgen.library.record import DeepResult, UnitRecord, code_hash
from lcgen.library.selection import Chosen
from lcgen.library.store import Edit, Library, StoredUnit
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Verdict


class MergeResult(Enum):
    """What became of a unit in which the libraries differ."""

    FILLED = auto()
    REPLACED = auto()
    RECORD_TAKEN = auto()
    """The code is the same, and the other library knew more of it."""
    NOT_BETTER = auto()
    FAILED = auto()
    NOT_RUN = auto()


@dataclass(frozen=True)
class UnitMerge:
    """The decision on one unit."""

    result: MergeResult
    ours: UnitRecord
    """The record of our code, with what the merge has found out."""
    taken: StoredUnit | None = None
    obstacle: Judgement | None = None
    """Why it could not be run."""


@dataclass(frozen=True)
class ProblemMerge:
    """What a problem got from one library."""

    units: Mapping[str, UnitMerge]
    cases: tuple[str, ...]
    """Each kind of stored case that was taken, in words."""


def differs(library: Library, other: Library, chosen: Chosen) -> bool:
    """Whether the other library has anything of these units that this one has not. Raises UnreadableFile."""
    return bool(_differing(library, other, chosen) or take_cases(library, other, chosen.problem, dry_run=True))


def merge_problem(library: Library, other: Library, judge: Judge, chosen: Chosen, *, dry_run: bool) -> ProblemMerge:
    """Take the other's cases, and then each solution that is better. A dry run judges, but stores nothing.

    Never writes to `other`. Raises ProblemBusy, UnreadableFile or StorageError.
    """
    problem = chosen.problem
    cases = take_cases(library, other, problem, dry_run=dry_run)
    if not _differing(library, other, chosen):
        return ProblemMerge({}, cases)
    with contextlib.nullcontext() if dry_run else library.lock(problem, wait=False):
        pairs = _differing(library, other, chosen)
        comparer = _Comparer(library, judge, problem, [theirs for _, theirs in pairs.values()])
        units = {language: found for language, pair in pairs.items() if (found := comparer.decide(language, *pair))}
        return ProblemMerge(units if dry_run else _store(library, problem, units), cases)


def _differing(library: Library, other: Library, chosen: Chosen) -> dict[str, tuple[StoredUnit, StoredUnit]]:
    theirs = other.units(chosen.problem)
    known = [key for key in chosen.languages if theirs[key].code is not None or theirs[key].record.failed_runs]
    ours = library.units(chosen.problem) if known else {}
    return {language: (ours[language], theirs[language]) for language in known if ours[language] != theirs[language]}


class _Comparer:
    """Decides on the units of one problem."""

    def __init__(self, library: Library, judge: Judge, problem: Problem, offered: list[StoredUnit]) -> None:
        self._judge, self._test_set = judge, load_test_set(library, problem, with_vote=True)
        # Where one of their solutions lowered the best known growth, their verdicts rest on its times.
        with_times = (self._test_set.with_times(each.record.times) for each in offered if each.record.times)
        self._test_sets = [self._test_set, *with_times]

    def decide(self, language: str, ours: StoredUnit, theirs: StoredUnit) -> UnitMerge | None:
        """Return None if there is nothing to take or to say."""
        theirs = StoredUnit(theirs.code, self._without_foreign_vote(language, theirs.record))
        if ours.record.code_hash == theirs.record.code_hash:
            record = self._joined(language, ours, theirs.record)
            return None if record == ours.record else UnitMerge(MergeResult.RECORD_TAKEN, record)
        if theirs.code is None:
            return None
        if self._is_current(language, theirs.record) and theirs.record.outcome.verdict is Verdict.FAILED:
            return UnitMerge(MergeResult.FAILED, ours.record)
        if ours.code is None:
            return self._filled(language, ours.record, theirs)
        return self._compared(language, ours, theirs)

    def _filled(self, language: str, ours: UnitRecord, theirs: StoredUnit) -> UnitMerge:
        record, obstacle = theirs.record, self._judge.obstacle(language)
        if not (obstacle or self._is_current(language, record)):
            record = self._judged(language, theirs)
            obstacle = record.judgement if record.judgement.is_fault else None
        if obstacle and obstacle.is_fault:
            return UnitMerge(MergeResult.NOT_RUN, ours, obstacle=obstacle)
        is_known_to_fail = record.outcome.verdict is Verdict.UNCHECKED and record.code_hash in ours.known_failures
        if is_known_to_fail or record.outcome.verdict is Verdict.FAILED:
            return UnitMerge(MergeResult.FAILED, ours)
        return UnitMerge(MergeResult.FILLED, ours, StoredUnit(theirs.code, record))

    def _compared(self, language: str, ours: StoredUnit, theirs: StoredUnit) -> UnitMerge:
        """Stored verdicts can spare the judging only of code that stays out."""
        # Code that was replaced here comes back only with a better verdict, or two copies could swap it for ever.
        was_replaced = any(code_hash(each.code) == theirs.record.code_hash for each in ours.record.replaced)
        if self._is_current(language, ours.record) and self._is_current(language, theirs.record):
            lead = standing(ours.record.outcome) - standing(theirs.record.outcome)
            if lead > 0 or (lead == 0 and was_replaced):
                return UnitMerge(MergeResult.NOT_BETTER, ours.record)
        if obstacle := self._judge.obstacle(language):
            return UnitMerge(MergeResult.NOT_RUN, ours.record, obstacle=obstacle)
        for _ in range(2):  # A win by time alone must repeat, as short calls are noisy.
            old, new = self._judged(language, ours), self._judged(language, theirs)
            if fault := next((each.judgement for each in (old, new) if each.judgement.is_fault), None):
                return UnitMerge(MergeResult.NOT_RUN, ours.record, obstacle=fault)
            if new.outcome.verdict is Verdict.FAILED:
                return UnitMerge(MergeResult.FAILED, old)
            if new.outcome.verdict is Verdict.UNCHECKED or not is_better(new.outcome, old.outcome):
                return UnitMerge(MergeResult.NOT_BETTER, old)
            if standing(new.outcome) > standing(old.outcome):
                break
            if was_replaced:
                return UnitMerge(MergeResult.NOT_BETTER, old)
        return UnitMerge(MergeResult.REPLACED, old, StoredUnit(theirs.code, new))

    def _joined(self, language: str, unit: StoredUnit, theirs: UnitRecord) -> UnitRecord:
        """Return our record with what theirs adds. Both are of the same code, or of none."""
        ours, mine, other = unit.record, unit.record.judgement, theirs.judgement
        names = ["times"] * (not ours.times) + ["deep"] * (not ours.deep)
        names += [] if ours.generation else ["generation", "mends", "saw_dispute"] * bool(theirs.generation)
        if mine != other and self._worth(language, theirs) > self._worth(language, ours):
            names.append("judgement")
        elif mine.verdict is not other.verdict and self._is_current(language, theirs):
            judged = self._judged(language, unit)  # Both are current, so one is of a machine that was in trouble.
            ours = ours if judged.judgement.is_fault or judged.judgement.verdict is mine.verdict else judged
        joined = ours.model_copy(update={name: getattr(theirs, name) for name in names})
        runs = [each.failed_runs.count if each.failed_runs else 0 for each in (ours, theirs)]
        if runs[1] > runs[0] and (unit.code is None or joined.outcome.is_improvable):
            attempts = {name: getattr(theirs, name) for name in ("failed_runs", "given_up", "unimproved")}
            return joined.model_copy(update=attempts)
        return joined

    def _worth(self, language: str, record: UnitRecord) -> tuple[bool, ...]:
        """A verdict counts most if it is current, and then if only its toolchain differs."""
        basis, toolchain = record.judgement.conditions_hash, record.judgement.toolchain
        has_our_cases = any(basis == conditions_hash_with(toolchain, each, language) for each in self._test_sets)
        return self._is_current(language, record), has_our_cases, bool(basis)

    def _is_current(self, language: str, record: UnitRecord) -> bool:
        return any(self._judge.is_current(record.judgement, each, language) for each in self._test_sets)

    def _without_foreign_vote(self, language: str, record: UnitRecord) -> UnitRecord:
        """A dispute must not come without the cases behind it."""
        if not record.deep:
            return record
        has_vote = self._test_set.vote and not self._judge.obstacle(language)
        is_ours = has_vote and record.deep.judgement.conditions_hash == self._judge.vote_hash(self._test_set, language)
        return record if is_ours else record.model_copy(update={"deep": None})

    def _judged(self, language: str, unit: StoredUnit) -> UnitRecord:
        assert unit.code is not None
        result = self._judge.test(self._test_set, language, unit.code)
        verdicts = {"judgement": result.judgement, "deep": DeepResult.of(result.vote, result.usage)}
        return unit.record.model_copy(update=verdicts)


def _store(library: Library, problem: Problem, units: Mapping[str, UnitMerge]) -> dict[str, UnitMerge]:
    """Return those that were stored: all but the units that an editor has changed meanwhile."""
    # The old code's verdict goes in first, so that it is kept with that code once it is replaced.
    before = library.units(problem)
    library.save(problem, records={key: each.ours for key, each in units.items() if each.ours != before[key].record})
    stored = dict(units)

    def decide(text: str) -> Edit:
        nonlocal stored
        now = {language: code_hash(code) for language, code in markdown.read_solutions(text).items()}
        stored = {language: each for language, each in units.items() if now.get(language) == each.ours.code_hash}
        solutions, records = {}, {}
        for language, each in stored.items():
            if each.taken and each.taken.code is not None:
                solutions[language] = each.taken.code
                records[language] = each.taken.record.model_copy(update={"forced_in": each.ours.forced_in})
        return Edit.storing(text, problem, solutions, records)

    library.edit(problem, decide)
    return stored
