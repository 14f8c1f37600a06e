"""Judges and measures our Python solutions and other people's in one and the same way. Tests no hypothesis."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.references import References
from lcgen.oracles.responses import collect
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Value
from lcgen.progress import Bar
from lcgen.publish.report.metrics import Metrics, Sample, measure
from lcgen.publish.report.others import OtherFile
from lcgen.publish.report.units import PYTHON, MeasuredUnit
from lcgen.verdicts import Judgement, Usage, Verdict
from lcgen.verification.sweep import on_every_core


class Untimed(StrEnum):
    """Why a problem that both sides pass has no runtime and memory to compare."""

    NO_INPUTS = "no large input can be generated"
    OURS_STOPPED = "ours crashed or ran out of time"
    THEIRS_STOPPED = "theirs crashed or ran out of time"
    BOTH_STOPPED = "both crashed or ran out of time"
    ANSWERS_DIFFER = "the two sides answer differently"


class Unused(StrEnum):
    """Why one of their files was not judged."""

    UNREADABLE = "cannot be read as text"
    NO_NUMBER = "no problem number in its path"
    NO_COUNTERPART = "no Python3 solution of ours is chosen for its problem"


@dataclass(frozen=True)
class Entrant:
    """One solution as the comparison found it."""

    name: str
    judgement: Judgement
    metrics: Metrics | None
    usage: Usage | None = None

    @property
    def counts(self) -> bool:
        """Whether it passed, and could be measured."""
        return self.judgement.is_right and self.metrics is not None


@dataclass(frozen=True)
class Match:
    """Our solution to one problem, and all of theirs."""

    problem: Problem
    ours: Entrant
    theirs: tuple[Entrant, ...]
    untimed: Untimed | None

    @property
    def counts(self) -> bool:
        """Whether both sides have a solution that counts."""
        return self.ours.counts and any(entrant.counts for entrant in self.theirs)


@dataclass(frozen=True)
class Side:
    """The verdicts of all of one side's solutions, and the metrics of those that were compared."""

    verdicts: Counter[Verdict]
    compared: Sample


@dataclass(frozen=True)
class HeadToHead:
    """Every problem that both sides have a solution to, and the files of theirs that belong to none."""

    name: str
    matches: Sequence[Match]
    unused: Mapping[OtherFile, Unused]

    @property
    def ours(self) -> Side:
        """Our solutions, summed up."""
        return _side([(match, match.ours) for match in self.matches])

    @property
    def theirs(self) -> Side:
        """Their solutions, summed up."""
        return _side([(match, entrant) for match in self.matches for entrant in match.theirs])


def _side(entrants: list[tuple[Match, Entrant]]) -> Side:
    compared = [entrant.metrics for match, entrant in entrants if match.counts and entrant.counts and entrant.metrics]
    return Side(Counter(entrant.judgement.verdict for _, entrant in entrants), Sample(compared))


@dataclass(frozen=True)
class _Result:
    judgement: Judgement
    usage: Usage | None = None
    answers: Mapping[int, Value] = field(default_factory=dict)


def compare(
    library: Library,
    judge: Judge,
    units: list[MeasuredUnit],
    name: str,
    files: list[OtherFile],
    references: References | None = None,
    examples_only: bool = False,
) -> HeadToHead:
    """Run both sides now, whatever the records say. Only `references` write: their cases. Raises LcgenError."""
    ours = {unit.problem.frontend_id: unit for unit in units if unit.language == PYTHON and unit.code is not None}
    theirs: defaultdict[int, list[OtherFile]] = defaultdict(list)
    unused = {}
    for file in files:
        if file.code is None or file.frontend_id is None:
            unused[file] = Unused.UNREADABLE if file.code is None else Unused.NO_NUMBER
        elif file.frontend_id in ours:
            theirs[file.frontend_id].append(file)
        else:
            unused[file] = Unused.NO_COUNTERPART
    if not theirs:
        raise LcgenError(
            f"No solution in {name} is for a problem with a chosen Python3 solution. Widen the filters, or run: "
            "lcgen generate --languages python3"
        )
    if obstacle := judge.obstacle(PYTHON):
        raise LcgenError(f"--against counts only solutions that pass, and Python3 cannot be run. {obstacle.detail}")

    pairs = [(ours[number], theirs[number]) for number in sorted(theirs)]
    metrics = measure(code for unit, others in pairs for code in _codes(unit, others))
    matches = []
    with Bar("Comparing", len(pairs), "problem") as bar:
        for _, match in on_every_core(
            judge, pairs, partial(_match, library, judge, metrics, references, examples_only)
        ):
            matches.append(match)
            bar.advance()
    return HeadToHead(name, sorted(matches, key=lambda match: match.problem.frontend_id), unused)


def _codes(unit: MeasuredUnit, files: list[OtherFile]) -> list[str]:
    return [unit.code or "", *(file.code or "" for file in files)]


def _match(
    library: Library,
    judge: Judge,
    metrics: Mapping[str, Metrics],
    references: References | None,
    examples_only: bool,
    pair: tuple[MeasuredUnit, list[OtherFile]],
) -> Match:
    unit, files = pair
    problem, inputs = unit.problem, None
    if references:
        references.update(library, judge, problem)
    test_set = load_test_set(library, problem, with_vote=True, examples_only=examples_only)
    if not test_set.large_count:
        with contextlib.suppress(NotUnderstood):
            inputs = DrawnInputs.of(problem)
    names = [library.path(problem).relative_to(library.root).as_posix(), *(file.name for file in files)]
    codes = _codes(unit, files)
    # Whatever going first does to a time, it does to each side as often.
    step = 1 if problem.frontend_id % 2 else -1
    results = [_run(judge, test_set, inputs, code) for code in codes[::step]][::step]

    our_result, *their_results = results
    untimed: Untimed | None = Untimed.NO_INPUTS
    if test_set.large_count or (inputs and inputs.large):
        untimed = _why_untimed(inputs, our_result, their_results)
    ours, *theirs = (
        Entrant(name, result.judgement, metrics.get(code), None if untimed else result.usage)
        for name, code, result in zip(names, codes, results, strict=True)
    )
    return Match(problem, ours, tuple(theirs), untimed)


def _run(judge: Judge, test_set: TestSet, inputs: DrawnInputs | None, code: str) -> _Result:
    """Hold code to the test set. If that has no large case to measure it on, use `inputs`, which have no answers."""
    result = judge.test(test_set, PYTHON, code)
    if not result.outcome.is_right:
        return _Result(result.outcome)
    if not inputs or not inputs.large:
        return _Result(result.outcome, result.usage)
    try:
        with judge.build(test_set.suite, PYTHON, code) as program:
            responses = collect(judge, PYTHON, program, {}, dict(enumerate(inputs.large)))
    except NotBuilt as fault:
        return _Result(fault.judgement)
    return _Result(result.outcome, responses.usage, responses.large.answers)


def _why_untimed(inputs: DrawnInputs | None, ours: _Result, theirs: list[_Result]) -> Untimed | None:
    finished = [result for result in theirs if result.usage]
    if not ours.usage:
        return Untimed.OURS_STOPPED if finished else Untimed.BOTH_STOPPED
    if not finished:
        return Untimed.THEIRS_STOPPED
    # A wrong answer can be quick, and two sides make no majority to say whose it is.
    if inputs is None:
        return None
    for result in finished:
        for index, answer in result.answers.items():
            case = Case(inputs.large[index], ours.answers[index])
            if answer != case.expected and not inputs.suite.rule.accepts(case, answer):
                return Untimed.ANSWERS_DIFFER
    return None
