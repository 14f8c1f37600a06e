"""`--deep` for one problem: decides who votes and when, and marks who leaves the majority. Edits no solution."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lcgen.cases.agreement import Agreement
from lcgen.cases.candidates import candidates_for
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.testset import TestSet
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set, read_agreement, write_agreement
from lcgen.library.record import DeepResult, UnitRecord
from lcgen.library.store import Library
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.vote import FEWEST_VOTERS, inputs_hash, take_vote
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Reason, Source, Verdict
from lcgen.verification.verify import Finding, is_outdated, store, verify_problem


@dataclass(frozen=True)
class DeepReport:
    """What `--deep` left in a problem's record."""

    records: Mapping[str, UnitRecord]
    agreement: Agreement | None
    remark: str = ""
    """Why there was no vote, if one was wanted."""
    faults: Mapping[str, Judgement] = field(default_factory=dict)
    """The solutions that could not be held to the vote, for a fault of the judge."""


def has_deep_work(library: Library, judge: Judge, problem: Problem, languages: Iterable[str]) -> bool:
    """Whether `verify_deeply` would run an input of a vote."""
    languages, test_set = tuple(languages), load_test_set(library, problem, with_vote=True)
    if _unheard(library, judge, problem, languages, test_set):
        return True
    try:
        return bool(_voters(library, judge, problem, languages, test_set) and candidates_for(problem))
    except NotUnderstood:
        return False


def verify_deeply(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], *, force: bool = False
) -> DeepReport:
    """Do what `verify_problem` does. Where the test set has no generated cases, hold a vote and add its cases.

    Stores the verdicts and the agreed cases. Raises ProblemBusy if another run holds the problem by then.
    `force` judges every solution again, on the vote's cases too.
    """
    languages, remark = tuple(languages), f"fewer than {FEWEST_VOTERS} independent solutions pass its examples"
    if force:
        verify_problem(library, judge, problem, languages, force=True)
    test_set = load_test_set(library, problem, with_vote=True)
    try:
        voters = _voters(library, judge, problem, languages, test_set)
        if voters and (agreement := take_vote(judge, DrawnInputs.of(problem), voters)):
            with library.lock_cases(problem):
                write_agreement(library, problem, agreement)
            test_set = load_test_set(library, problem, with_vote=True)
    except (NotUnderstood, NotBuilt) as cause:
        remark = str(cause)
    findings = {}
    for language, code in _unheard(library, judge, problem, languages, test_set, force).items():
        result = judge.test(test_set, language, code)
        findings[language] = Finding(code, result.judgement, DeepResult.of(result.vote, result.usage))
    faults = {
        language: each.judgement for language, each in findings.items() if each.judgement.reason is Reason.JUDGE_FAULT
    }
    if Source.VOTE not in test_set.sources:
        # A dispute must not outlive the cases behind it: nobody could look into it, or clear it.
        findings = {
            language: Finding(unit.code, unit.record.judgement, voids_deep=True)
            for language, unit in library.units(problem).items()
            if language in languages and unit.code is not None and unit.record.deep
        }
    if findings:
        with library.lock(problem, wait=False):
            store(library, problem, findings)
    records = verify_problem(library, judge, problem, languages)
    if test_set.outranks_a_vote:
        return DeepReport(records, None)
    stored = read_agreement(library, problem, Source.VOTE)
    return DeepReport(records, stored, "" if stored else remark, faults)


def _contenders(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], test_set: TestSet
) -> dict[str, tuple[str, UnitRecord]]:
    """The code and record of each solution that can be run, and has passed or has yet to be judged."""
    return {
        language: (unit.code, unit.record)
        for language, unit in library.units(problem).items()
        if language in languages
        and unit.code is not None
        and not judge.obstacle(language)
        and (unit.record.judgement.verdict is Verdict.PASSED or is_outdated(judge, language, unit, test_set))
    }


def _voters(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], test_set: TestSet
) -> dict[str, str]:
    """The code to ask, if a new vote is due."""
    if test_set.outranks_a_vote:
        return {}
    contenders = _contenders(library, judge, problem, languages, test_set)
    voters = {language: code for language, (code, record) in contenders.items() if record.is_independent}
    stored = next((each for each in test_set.agreements if each.source is Source.VOTE), None)
    units = library.units(problem)
    earlier = stored.voters if stored else {}
    unchanged = {each for each in earlier if each in units and units[each].record.code_hash == earlier[each]}
    is_due = voters.keys() - unchanged or (stored and stored.inputs_hash != inputs_hash(test_set.suite))
    # A run on a few languages must not replace what many agreed on.
    return voters if is_due and len(voters) >= max(FEWEST_VOTERS, len(unchanged)) else {}


def _unheard(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], test_set: TestSet, force: bool = False
) -> dict[str, str]:
    """The code that has not been held to the set's vote; with `force`, also the code that has."""
    if Source.VOTE not in test_set.sources:
        return {}
    return {
        language: code
        for language, (code, record) in _contenders(library, judge, problem, languages, test_set).items()
        if force
        or not record.deep
        or record.deep.judgement.lacks_self_test
        or record.deep.judgement.conditions_hash != judge.vote_hash(test_set, language)
    }
