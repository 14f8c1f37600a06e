"""Times some solutions, for a problem's baselines and its best known growth. Chooses no case, and writes no file."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from lcgen.cases.agreement import Agreement, Baseline, Times
from lcgen.cases.smaller import are_numbers, smaller_draws
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet, cases_of
from lcgen.cases.validity import complaint
from lcgen.judge.builder import NotBuilt
from lcgen.judge.growth import Curve, Stopwatch
from lcgen.judge.judge import Judge
from lcgen.judge.program import Execution, Program
from lcgen.judge.speed import fixed_work, is_interpreted, noise_of, rounded, seconds_for, slowness_of
from lcgen.problems.problem import Problem
from lcgen.verdicts import NOT_JUDGED, Verdict

BUNDLED_LANGUAGES = ("python3", "cpp")
"""These are timed first. The former costs little, and shows growth best."""

_SHARE_OF_TIME = 0.4
# Beside the time of another solution in its language: from where one sets nothing, is not waited for, and is quicker.
_OUTRUN, _AWAITED, _PATIENCE_SECONDS, _QUICKER = 3, 1.5, 0.05, 0.6
# Exponents this near to each other are of one algorithm.
_ALIKE = 0.4
_LINEAR, _FLAT = (0.7, 1.3), 0.35
# A call this long is measured well enough at a glance: the first if the reading is plausible, the second always.
_LONG_SECONDS, _VERY_LONG_SECONDS = 0.001, 0.05
# No pass over an input costs as little for each value, times the language's slowness. That shows only in so many.
_LESS_THAN_A_PASS, _TO_SHOW_LESS = 0.15e-9, 2000
_COLD_CALL = 20e-6
# One algorithm does not take so many times as long in an interpreter as in compiled code.
_MORE_THAN_A_LANGUAGE = 150


@dataclass(frozen=True)
class _Timed:
    """A solution that answered every case rightly."""

    baseline: Baseline
    curve: Curve | None
    process_seconds: float
    worst_seconds: float
    """On any large case, also one that has no smaller draw."""

    @property
    def work(self) -> float:
        return sum(self.baseline.work.values())


def times_of(
    judge: Judge, problem: Problem, agreement: Agreement, solutions: Iterable[tuple[str, str]]
) -> Times | None:
    """Return the times of some cases, from each solution's language and code, if one is right. Raises NotBuilt."""
    if not agreement.large:
        return None
    test_set = TestSet(suite_for(problem), agreements=(agreement.model_copy(update={"times": None}),))
    assert test_set.suite.signature
    stored = {each.input_hash: each for each in agreement.large}
    cases = [(stored[each.id], each.case.arguments) for each in test_set.large]
    smaller = smaller_draws(test_set.suite.signature, cases, lambda arguments: not complaint(problem, arguments))
    found = best_times(judge, test_set.with_times(Times(smaller=smaller)), solutions)
    return found if not found or found.growth is None else found.model_copy(update={"smaller": smaller})


def best_times(judge: Judge, test_set: TestSet, solutions: Iterable[tuple[str, str]]) -> Times | None:
    """Return the baselines and the best growth of the solutions that pass a test set, if any does. Raises NotBuilt."""
    found: list[_Timed] = []
    # An author's later solutions tend to be the better ones, and a good one cuts the others short.
    latest_first = [*solutions][::-1]
    for language, code in sorted(latest_first, key=lambda each: (*BUNDLED_LANGUAGES, each[0]).index(each[0])):
        if language == BUNDLED_LANGUAGES[0] or not _is_settled(found):
            with _unless_at_fault(judge), judge.build(test_set.suite, language, code) as program:
                timed = _timed(judge, test_set, language, program, found)
                found += [timed] if timed else []
    return _times(found) if found else None


def _times(found: Sequence[_Timed]) -> Times:
    growth = _best_growth(found)
    worst_first = sorted(found, key=lambda each: (not each.baseline.is_steeper_than(growth), -each.work))
    return Times(
        baselines=tuple({each.baseline.language: each.baseline for each in worst_first}.values()), growth=growth
    )


@contextlib.contextmanager
def _unless_at_fault(judge: Judge) -> Iterator[None]:
    try:
        yield
    except NotBuilt as stop:
        if stop.judgement.is_fault:
            raise
    if judge.closed:  # Closing kills programs, which looks like a crash.
        raise NotBuilt(NOT_JUDGED)


def _timed(judge: Judge, test_set: TestSet, language: str, program: Program, others: Sequence[_Timed]) -> _Timed | None:
    start_up, small, large = judge.start_up(language).cpu_seconds, cases_of(test_set.small), test_set.large
    whole = start_up + seconds_for(language) * _SHARE_OF_TIME
    rivals = [each for each in others if each.baseline.language == language]
    limit = min([whole, *(_AWAITED * each.process_seconds + _PATIENCE_SECONDS for each in rivals)])
    stopwatch, unit = Stopwatch(program, language), fixed_work()
    run = stopwatch.glance(large, test_set.pairs, limit, repeat=False)
    if not run.case_seconds or program.assess(cases_of(large), run).verdict is not Verdict.PASSED:
        return None
    if any(_adds_nothing(stopwatch.curve, sum(run.case_seconds) / unit, each) for each in rivals):
        return None
    on_small = program.run(small, whole)
    if program.assess(small, on_small).verdict is not Verdict.PASSED:
        return None
    if stopwatch.curve and sum(run.case_seconds) < _LONG_SECONDS:
        stopwatch.glance(large, test_set.pairs, whole, repeat=True)
    if (curve := stopwatch.curve) and (language not in BUNDLED_LANGUAGES or _is_in_doubt(curve, others)):
        stopwatch.look_closely(whole)
    # Code that fills the same table inside its call is no worse an algorithm.
    set_up = _set_up_seconds(on_small, start_up, language)
    # Reading many cases takes time too.
    set_up = set_up and _set_up_seconds(program.run(small[:1], whole), start_up, language)
    curve = stopwatch.curve
    taken = map(stopwatch.least, large) if not curve or curve.is_warm else run.case_seconds
    if set_up and curve and curve.exponent < _LINEAR[0]:  # A table hides how the work grows.
        curve = None
    unit = min(unit, fixed_work())  # The least, as the times are.
    work = {
        each.id: rounded((seconds + set_up / len(large)) / unit) for each, seconds in zip(large, taken, strict=True)
    }
    baseline = Baseline(language=language, work=work, growth=curve and round(curve.exponent, 2))
    return _Timed(baseline, curve, run.cpu_seconds, max(work.values()) * unit)


def _adds_nothing(curve: Curve | None, work: float, rival: _Timed) -> bool:
    """Code that is neither clearly quicker nor flatter at a glance is not worth further runs."""
    is_flatter = curve and (not rival.curve or curve.exponent < rival.curve.exponent - _ALIKE)
    return work > _QUICKER * rival.work and not is_flatter


def _set_up_seconds(run: Execution, start_up: float, language: str) -> float:
    seconds = run.cpu_seconds - start_up - sum(run.case_seconds[1:])
    return seconds if seconds > noise_of(language) else 0


def _is_in_doubt(curve: Curve, others: Sequence[_Timed]) -> bool:
    """A long call needs no close look if it is plainly linear, or if another solution bears it out or is flatter."""
    known = (each.curve.exponent for each in others if each.curve)
    is_borne_out = _LINEAR[0] <= curve.exponent <= _LINEAR[1] or any(each < curve.exponent + _ALIKE for each in known)
    return curve.seconds < _LONG_SECONDS or (curve.seconds < _VERY_LONG_SECONDS and not is_borne_out)


def _is_settled(found: Sequence[_Timed]) -> bool:
    """Whether one more solution can tell little: growth is linear at most, and compiled code is about fastest."""
    compiled = min((each.work for each in found if not is_interpreted(each.baseline.language)), default=None)
    if compiled is None or (_best_growth(found) or 0) > _LINEAR[1]:
        return False
    return compiled <= _OUTRUN * min(each.work for each in found)


def _best_growth(found: Sequence[_Timed]) -> float | None:
    """The median of the flattest algorithm's exponents, so that no single reading decides."""
    contenders = [
        (each, each.curve)
        for each in found
        if each.curve
        and (each.baseline.language in BUNDLED_LANGUAGES or each.curve.shows_flatness(each.baseline.language))
        and all(
            each.work <= _OUTRUN * other.work for other in found if other.baseline.language == each.baseline.language
        )
    ]
    contenders = [(each, curve) for each, curve in contenders if not _only_looks_flatter(each, contenders)]
    if not contenders:
        return None
    least = min(curve.exponent for _, curve in contenders)
    growth = median(curve.exponent for _, curve in contenders if curve.exponent <= least + _ALIKE)
    # In a small input, a pass in compiled code is as flat as a search. Where an interpreter is too, nobody can tell.
    flat = (each for each, curve in contenders if curve.exponent < _FLAT and curve.pair.full_size < _TO_SHOW_LESS)
    if any(is_interpreted(each.baseline.language) for each in flat):
        return None
    is_sublinear = growth < _LINEAR[0] and any(_skips_its_input(*each) for each in contenders)
    return round(growth if is_sublinear else max(1, growth), 2)


def _only_looks_flatter(timed: _Timed, contenders: Sequence[tuple[_Timed, Curve]]) -> bool:
    """In compiled code, a sort or an allocation hides all pairs of a small input. A better algorithm is far ahead."""
    interpreted = [(each, curve) for each, curve in contenders if is_interpreted(each.baseline.language)]
    if not interpreted or not timed.curve or is_interpreted(timed.baseline.language):
        return False
    least = min(curve.exponent for _, curve in interpreted)
    is_flatter = least > _LINEAR[1] and timed.curve.exponent < least - _ALIKE
    return is_flatter and timed.work * _MORE_THAN_A_LANGUAGE > min(each.work for each, _ in interpreted)


def _skips_its_input(timed: _Timed, curve: Curve) -> bool:
    """A flat curve may be a sieve's fixed cost, a built-in's speed, or a shape on which the code ends early."""
    size, arguments = curve.pair.full_size, curve.pair.full.case.arguments
    if size < _TO_SHOW_LESS or any(isinstance(each, str) for each in arguments):
        return False
    # Other runtimes have built-ins, such as Ruby's max, whose pass costs less than their slowness suggests.
    if timed.baseline.language not in BUNDLED_LANGUAGES:
        return False
    no_pass = size * _LESS_THAN_A_PASS * slowness_of(timed.baseline.language)
    return are_numbers(arguments) or (curve.seconds < no_pass and timed.worst_seconds < no_pass + _COLD_CALL)
