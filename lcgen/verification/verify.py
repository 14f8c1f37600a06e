"""Brings one problem's verdicts up to date. Choosing problems, and spreading them over cores, is done elsewhere."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lcgen.cases.testset import TestSet
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set
from lcgen.library.record import DeepResult, UnitRecord
from lcgen.library.store import Library, StoredUnit
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Reason, Verdict
from lcgen.verification.best_growth import lower_best_growth, seems_better


@dataclass(frozen=True)
class Finding:
    """What was found out about a piece of code."""

    code: str
    judgement: Judgement
    deep: DeepResult | None = None
    voids_deep: bool = False
    """Whether what an earlier vote said of it is to be forgotten."""


def is_outdated(judge: Judge, language: str, unit: StoredUnit, test_set: TestSet) -> bool:
    """Whether a unit has a solution whose verdict is missing, or rests on other cases or another toolchain."""
    if unit.code is None:
        return False
    stored = unit.record.judgement
    if not judge.conditions_hash(test_set, language):
        # Where we cannot judge, a verdict from a machine that could is the best there is.
        return stored.verdict is Verdict.UNCHECKED
    return not judge.is_current(stored, test_set, language)


def has_work(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], *, examples_only: bool = False
) -> bool:
    """Whether `verify_problem` would run anything."""
    units, test_set = library.units(problem), load_test_set(library, problem, examples_only=examples_only)
    due = (each for each in languages if is_outdated(judge, each, units[each], test_set) or seems_better(units[each]))
    return any(not judge.obstacle(each) for each in due)


def verify_problem(
    library: Library,
    judge: Judge,
    problem: Problem,
    languages: Iterable[str],
    *,
    examples_only: bool = False,
    force: bool = False,
) -> dict[str, UnitRecord]:
    """Judge what has no current verdict and store it. Returns the record of each of `languages` that has a solution.

    Takes the problem's lock for the writing alone, and raises ProblemBusy if it is held. A judge that is closed
    meanwhile still leaves its finished verdicts. A verdict on the examples only is returned, but not stored in place of
    a current one on the whole set, and so is a fault of the judge. `force` judges again what has a current verdict too.
    Where a solution lowers the best known growth, all are judged against that.
    """
    languages, units = tuple(languages), library.units(problem)
    whole = load_test_set(library, problem)
    test_set = load_test_set(library, problem, examples_only=True) if examples_only else whole
    findings, fresh = {}, {}
    for language in languages:
        unit = units[language]
        if unit.code is None:
            continue
        record, judgement = unit.record, unit.record.judgement
        if is_outdated(judge, language, unit, test_set) or (force and not judge.obstacle(language)):
            judgement = judge.test(test_set, language, unit.code).judgement
            would_hide = judgement.reason is Reason.JUDGE_FAULT and record.judgement.conditions_hash
            if would_hide or (examples_only and not is_outdated(judge, language, unit, whole)):
                fresh[language] = judgement
                continue
            if judgement.conditions_hash:
                fresh[language] = judgement  # The record may keep the times of an earlier run.
        is_void = bool(record.deep) and _is_overruled(library, problem, record, whole)
        if is_void or judgement is not record.judgement:
            findings[language] = Finding(unit.code, judgement, voids_deep=is_void)
    if findings:
        with library.lock(problem, wait=False):
            store(library, problem, findings)
    if not examples_only and lower_best_growth(library, judge, problem, languages, whole):
        return verify_problem(library, judge, problem, languages)
    records = records_of(library, problem, languages)
    for language in fresh.keys() & records.keys():
        if records[language].code_hash == units[language].record.code_hash:
            records[language] = records[language].model_copy(update={"judgement": fresh[language]})
    return records


def records_of(library: Library, problem: Problem, languages: Iterable[str]) -> dict[str, UnitRecord]:
    """Return the record of each of these languages that has a solution."""
    units = library.units(problem)
    return {language: units[language].record for language in languages if units[language].code is not None}


def store(library: Library, problem: Problem, findings: Mapping[str, Finding]) -> None:
    """Put findings in the problem's record. The caller holds its lock."""
    units, records = library.units(problem), {}
    for language, finding in findings.items():
        record = units[language].record
        # The code may have changed while we judged, and a fault of the judge is no reason to forget a verdict.
        is_worth_keeping = finding.judgement.conditions_hash or not record.judgement.conditions_hash
        if units[language].code == finding.code and is_worth_keeping:
            deep = finding.deep or (None if finding.voids_deep else record.deep)
            records[language] = record.model_copy(update={"judgement": finding.judgement, "deep": deep})
    library.save(problem, records=records)


def _is_overruled(library: Library, problem: Problem, record: UnitRecord, test_set: TestSet) -> bool:
    if record.outcome.verdict is not Verdict.DISPUTED:  # Only a dispute is worth the reading of the vote.
        return test_set.outranks_a_vote
    return load_test_set(library, problem, with_vote=True).overrules(record.outcome)
