"""Says whether a solution's times show a worse algorithm than the best known, and words that. Runs nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lcgen.cases.agreement import STEEPER, Baseline, Times
from lcgen.cases.identity import size_of
from lcgen.cases.suites.calls import DesignSuite, FunctionSuite
from lcgen.cases.suites.suite import Suite
from lcgen.cases.testset import SourcedCase
from lcgen.growth import in_words
from lcgen.judge.growth import Curve
from lcgen.judge.speed import USUAL_WORK_SECONDS, is_interpreted, noise_of, rounded, slowness_of, warms_up
from lcgen.languages import LANGUAGES
from lcgen.problems.signature import Case, Value
from lcgen.verdicts import Usage

FAR_BEHIND = 50
"""So many times a baseline that is fitted to the language is more than dear steps explain."""
# Steeper code is behind where it takes this many times the time of the best. C++ runs under sanitizers, which other
# compiled languages are spared.
_BEHIND, _BEHIND_SANITIZED, _FAR_AHEAD = 3, 1.2, 4
_SANITIZED = ("c", "cpp")
# By how much its exponent must exceed the best. A logarithm adds up to 0.2. In inputs that outgrow the caches, so do
# memory and the collector, and first calls hold a cold runtime's work. Fixed costs flatten a steep best, while a table
# of all pairs outgrows the caches.
_STEEPER, _STEEPER_IN_DOUBT, _STEEPER_THAN_STEEP = 0.42, 0.6, 0.9
_FITS_THE_CACHES, _STEEP = 5_000, 1.35
# Neither caches nor a cold runtime explain so many times the baseline.
_BEYOND_CACHES = 20
# An exponent this near to the line is measured again, and one this far above it needs no close look if calls are long.
_NEAR, _LONG_SECONDS = 0.15, 0.3
# The share of a runtime's noise that a call may cost at a glance, whatever its input; and the least that a value costs.
_SHARE_OF_A_CALL, _LEAST_A_VALUE = 1 / 400, 20e-9
# What one plain pass over an input or an answer costs for each value, times the language's slowness.
_SECONDS_A_VALUE = 25e-9
# Below this for each value, times the slowness, a rise may be only that of caches which a large input left cold.
_LEAST_OF_A_PASS = 0.5e-9
# In an interpreter, the plain and the tuned form of one algorithm lie further apart than in compiled code.
_INTERPRETED_ALLOWANCE = 2


@dataclass(frozen=True)
class TimedCase:
    """A large case that a solution answered rightly."""

    sourced: SourcedCase
    answer: Value
    seconds: float


@dataclass(frozen=True)
class Best:
    """What the fastest known solution in the nearest language takes on this machine, with nothing added."""

    language: str
    seconds: float
    """On all the cases that were timed."""
    worst_seconds: float
    """On the one that it finds hardest."""
    growth: float | None


@dataclass(frozen=True)
class Timing:
    """A solution's time on those of its cases that have a baseline, and its growth, beside the best known."""

    language: str
    seconds: float
    baseline_seconds: float
    """With all allowances for the language, and so no solution's time."""
    best: Best
    slowest: Case
    cases: int
    curve: Curve | None

    @property
    def ratio(self) -> float:
        """Its time over the baseline."""
        return self.seconds / self.baseline_seconds

    @property
    def growth(self) -> float | None:
        """Fixed costs flatten short calls, so a reading below the best known counts only for code that is quicker."""
        if not self.curve or self.best.growth is None:
            return None
        if self._seems_flatter and not (self._is_ahead and self.curve.shows_flatness(self.language)):
            return None
        least = min(1, self.best.growth) if self._is_ahead else self.best.growth
        return round(max(self.curve.exponent, least), 2)

    @property
    def is_steep(self) -> bool:
        """Whether its time grows clearly faster than the best known."""
        return self._excess(self.curve) >= 0

    @property
    def is_slow(self) -> bool:
        """Whether its times show a worse algorithm."""
        return self.is_steep or self.ratio >= FAR_BEHIND

    @property
    def needs_another_run(self) -> bool:
        """Whether one noisy run could be all that decides `is_slow`."""
        return self.ratio >= FAR_BEHIND / 2 and not self.is_steep

    def added_to(self, usage: Usage) -> Usage:
        """Return a usage with the baseline, the best known and the growth."""
        known: dict[str, object] = {
            "baseline_seconds": rounded(self.baseline_seconds),
            "ratio": rounded(self.ratio),
            "best_seconds": rounded(self.best.seconds),
            "best_language": self.best.language,
            "best_growth": self.best.growth,
        }
        if (curve := self.curve) and self.growth is not None:
            known["growth"] = self.growth
            known["sizes"] = curve.pair.smaller_size, curve.pair.full_size
            known["seconds_by_size"] = rounded(curve.smaller_seconds), rounded(curve.seconds)
        return usage.model_copy(update=known)

    def needs_close_look(self, so_far: int) -> bool:
        """Whether more readings could change `is_steep`, or show a better algorithm, after so many close looks."""
        if not (curve := self.curve):
            return False
        if curve.seconds > _LONG_SECONDS and self._excess(curve) > _NEAR:
            return False
        if so_far:
            return abs(self._excess(curve)) < _NEAR or (so_far == 1 and self.is_steep and self._is_barely_behind)
        if self._seems_flatter and self._is_ahead:
            return True
        if curve.seconds < self._behind_seconds and is_interpreted(self.language) and not warms_up(self.language):
            return self._excess(curve) > -2 * _NEAR
        # At a glance, the time of a smaller draw may be nearly all the fixed cost of a call.
        least = min(curve.smaller_seconds, curve.pair.smaller_size * _LEAST_A_VALUE)
        bare = max(least, curve.smaller_seconds - noise_of(self.language) * _SHARE_OF_A_CALL)
        return self._excess(replace(curve, smaller_seconds=bare)) > -_NEAR

    def complaint(self, suite: Suite) -> str:
        """Return what a model needs to do better: the sizes, the times, and what is possible."""
        best, theirs = self.best, f"The fastest known solution in {LANGUAGES[self.best.language].name} takes"
        if self.curve and best.growth is not None and self.is_steep:
            curve, pair = self.curve, self.curve.pair
            return (
                f"Every answer is right, but it is slow. At size {pair.smaller_size:,} it took at most "
                f"{_time(curve.smaller_seconds)} of CPU time, and at size {pair.full_size:,} it took "
                f"{_time(curve.seconds)}. So its time grows as {in_words(curve.exponent)}, and the best known as "
                f"{in_words(best.growth)}. {theirs} at most {_time(best.worst_seconds)}.\n"
                f"The input that took longest: {described(suite, pair.full.case)}.\n"
                "Use an algorithm of lower time complexity. Tuning this one is unlikely to be enough."
            )
        cases = "the large case" if self.cases == 1 else f"the {self.cases} large cases"
        return (
            f"Every answer is right, but it is slow. On {cases} it took {_time(self.seconds)} of CPU time. "
            f"{theirs} {_time(best.seconds)}.\n"
            f"The input that took longest: {described(suite, self.slowest)}.\n"
            "Neither the language nor tuning explains such a gap. Use an algorithm that does far less work."
        )

    @property
    def _seems_flatter(self) -> bool:
        return self.curve is not None and (self.best.growth or 0) - max(1, self.curve.exponent) >= STEEPER

    @property
    def _is_ahead(self) -> bool:
        return self.curve is not None and self.curve.seconds * _BEHIND < self.best.worst_seconds

    @property
    def _behind_seconds(self) -> float:
        is_favoured = self.best.language in _SANITIZED and self.language not in _SANITIZED
        return self.best.worst_seconds * (_BEHIND_SANITIZED if is_favoured else _BEHIND)

    @property
    def _is_barely_behind(self) -> bool:
        return self.curve is not None and self.curve.seconds < 1.5 * self._behind_seconds

    def _excess(self, curve: Curve | None) -> float:
        """By how much a curve's exponent is over the line."""
        if not curve or self.best.growth is None:
            return -math.inf
        if self.best.growth >= 1 and self.ratio >= _BEYOND_CACHES:
            return curve.exponent - self.best.growth - _STEEPER
        if self.best.growth >= _STEEP:
            is_behind = curve.seconds >= self._behind_seconds
            return curve.exponent - self.best.growth - _STEEPER_THAN_STEEP if is_behind else -math.inf
        if self.best.growth < 1 and _has_rows(curve.pair.full.case):
            return curve.exponent - 1 - _STEEPER_IN_DOUBT if curve.seconds >= self._behind_seconds else -math.inf
        a_pass = curve.pair.full.size * _LEAST_OF_A_PASS * slowness_of(self.language)
        if self.best.growth < 1 and curve.seconds < a_pass:
            return -math.inf
        is_plain = curve.is_warm and (curve.pair.full_size <= _FITS_THE_CACHES or self.best.growth < 1)
        if curve.seconds < self._behind_seconds:
            # In a small input, cheap steps make up for a whole power. Then only a reading beyond doubt counts.
            if not is_plain or self.best.growth < 1 or curve.seconds * _FAR_AHEAD < self.best.worst_seconds:
                return -math.inf
            is_plain = False
        return curve.exponent - self.best.growth - (_STEEPER if is_plain else _STEEPER_IN_DOUBT)


def compare(
    timed: Sequence[TimedCase], curve: Curve | None, times: Times, language: str, work_seconds: float
) -> Timing | None:
    """Return the timing on a machine where `fixed_work` takes `work_seconds`; None if no case has a baseline."""
    known = {each.sourced.id: [one for one in times.baselines if each.sourced.id in one.work] for each in timed}
    covered = [each for each in timed if known[each.sourced.id]]
    if not covered:
        return None
    names = [each.sourced.id for each in covered]
    work = sum(min(each.work[name] * _allowance(language, each.language) for each in known[name]) for name in names)
    # A reference may do all its work inside a built-in. A loop that does the same is no worse an algorithm.
    values = sum(each.sourced.size + size_of(each.answer) for each in covered)
    least_seconds = max(values * _SECONDS_A_VALUE * slowness_of(language), noise_of(language) / 10)
    nearest = _nearest(times, names, language)
    parts = [nearest.work[name] * work_seconds for name in names if name in nearest.work]
    return Timing(
        language=language,
        seconds=sum(each.seconds for each in covered),
        baseline_seconds=max(work, least_seconds / USUAL_WORK_SECONDS) * work_seconds,
        best=Best(nearest.language, sum(parts), max(parts), times.growth),
        slowest=max(covered, key=lambda each: each.seconds).sourced.case,
        cases=len(covered),
        curve=curve,
    )


def _allowance(language: str, of_baseline: str) -> float:
    """How many times a baseline a language may take.

    A faster language need not beat it, since a slow one runs its built-ins at full speed. A slower language gets the
    square of the gap between their time limits: those are tight, and a plain loop in Python takes 100 times that of C.
    """
    least = _INTERPRETED_ALLOWANCE if is_interpreted(language) else 1
    return max(least, (slowness_of(language) / slowness_of(of_baseline)) ** 2)


def _nearest(times: Times, names: Sequence[str], language: str) -> Baseline:
    """The fastest of the best algorithm that has most of the cases. For an interpreter, that of an interpreter."""

    def rank(baseline: Baseline) -> tuple[bool, bool, int, bool, float]:
        work = [baseline.work[name] for name in names if name in baseline.work]
        is_remote = is_interpreted(language) and not is_interpreted(baseline.language)
        return not work, baseline.is_steeper_than(times.growth), -len(work), is_remote, sum(work)

    return min(times.baselines, key=rank)


def _has_rows(case: Case) -> bool:
    """Rust frees such an input row by row within the call, and a collector moves it, so no code there is sublinear."""
    return any(isinstance(each, list) and each and isinstance(each[0], list | str) for each in case.arguments)


def _time(seconds: float) -> str:
    unit, factor = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{rounded(seconds * factor):g} {unit}"


def described(suite: Suite, case: Case) -> str:
    """Return the size of an input, such as `nums has 2,500 items, k = 7`."""
    if isinstance(suite, DesignSuite):
        return f"{len(case.arguments[0]):,} calls"
    if isinstance(suite, FunctionSuite) and len(suite.method.parameters) == len(case.arguments):
        pairs = zip(suite.method.parameters, case.arguments, strict=True)
        return ", ".join(f"{parameter.name} {_extent(suite, value)}" for parameter, value in pairs)
    return f"{size_of(case.arguments):,} values"


def _extent(suite: Suite, value: Value) -> str:
    if isinstance(value, str):
        return f"has {len(value):,} characters"
    if not isinstance(value, list):
        return f"= {suite.show(value)}"
    total = size_of(value)
    return f"has {len(value):,} items" + (f" with {total:,} values in all" if total > len(value) else "")
