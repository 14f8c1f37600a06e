"""Measures how a solution's time grows, on large cases and smaller draws of them. What is slow is said in `baselines`.

A glance costs little: the smaller draws join the run of the large cases. A close look is a process of its own, which
repeats the inputs until the runtime is warm and the least time of each is free of noise.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import TypeVar

from lcgen.cases.agreement import Times
from lcgen.cases.identity import size_of
from lcgen.cases.testset import Pair, SourcedCase, cases_of
from lcgen.judge.program import Execution, Program
from lcgen.judge.speed import is_interpreted, noise_of, warms_up
from lcgen.verdicts import Reason, Source

Item = TypeVar("Item")

# Reading a CPU clock takes about this long, and some count no finer.
_TICK = 5e-7
# Reading a large input drives the code out of the processor's caches, so even a call that ignores it takes longer.
_COLD_A_VALUE, _MOST_COLD = 1e-9, 20e-6
_RISING, _MOST_FIXED, _RESOLVED = 10, 2 / 3, 3
# No code visits all pairs of values at this cost for each, not even with vector instructions or built-ins.
_LESS_THAN_A_STEP, _LESS_THAN_AN_INTERPRETED_STEP = 1e-11, 1e-9
# A repeat so much quicker than the first call, beyond a share of the runtime's noise, was answered from memory.
_REMEMBERED, _SHARE_OF_NOISE = 8, 0.05
# What a close look spends on repeats of the large cases, and of the smaller draws. A value is read in about _READING.
_LARGE_SECONDS, _SMALLER_SECONDS, _READING = 0.03, 0.015, 2e-7
_MOST_CASES, _CALLS_EACH = 3, 6
# The most calls on large cases and on smaller draws. A JIT compiles a method after some hundred, and a library's sort
# has methods that only large cases reach.
_MOST_CALLS, _MOST_CALLS_TO_WARM = (18, 40), (90, 300)
_TOO_DEAR_TO_REPEAT = 0.2
_EXAMPLE = "example"
_CHEAP_VALUES, _CHEAP_WORK = 50_000, 3
# The share of a time limit within which the added inputs are not why it was passed, and the cases are plainly in time.
_HARMLESS_SHARE, _SAFE_SHARE = 0.05, 0.7


@dataclass(frozen=True)
class Curve:
    """A solution's worst time at two sizes. `pair` has the case that it found hardest."""

    pair: Pair
    smaller_seconds: float
    seconds: float
    fixed_seconds: float = 0
    """What a call takes on an example, which is next to no input. Known after a close look."""
    is_warm: bool = True
    """False for the times of first calls, which are all that counts of code that remembers its answers."""

    @property
    def exponent(self) -> float:
        """The power of the size by which the time rose."""
        # The fixed cost of a call hides part of a steep rise. Taking it from a slight one would leave only noise.
        is_rising = self.seconds > _RISING * self.smaller_seconds
        fixed = min(self.fixed_seconds, self.smaller_seconds * _MOST_FIXED) if is_rising else 0
        cold = min(self.pair.full.size * _COLD_A_VALUE, _MOST_COLD)
        rise = max(self.seconds - fixed - cold, _TICK) / max(self.smaller_seconds - fixed, _TICK)
        return max(0, math.log(rise) / math.log(self.pair.full_size / self.pair.smaller_size))

    def shows_flatness(self, language: str) -> bool:
        """Whether a low exponent can be believed after a close look. Fixed costs flatten calls that are short."""
        is_resolved = self.smaller_seconds >= _RESOLVED * max(self.fixed_seconds, _TICK)
        a_pair = _LESS_THAN_AN_INTERPRETED_STEP if is_interpreted(language) else _LESS_THAN_A_STEP
        return is_resolved or self.seconds < self.pair.full_size**2 * a_pair


class Stopwatch:
    """Times one program on large cases and their smaller draws, and keeps the least time of each input."""

    def __init__(self, program: Program, language: str) -> None:
        self._program, self._language = program, language
        self._pairs: list[Pair] = []
        self._warmed: set[str] = set()
        """The large cases of the close looks. The others have only the times of a cold runtime."""
        self._least: dict[str, float] = {}
        self._first_sight: Curve | None = None

    @property
    def curve(self) -> Curve | None:
        """None until a pair is timed. A shape may end early at one size alone, so each size has its own worst."""
        if not self._pairs:
            return None
        pair = max(self._pairs, key=lambda each: (each.full.id in self._warmed, self._least[each.full.id]))
        smaller = (self._least[each.smaller.id] * min(1, pair.smaller_size / each.smaller_size) for each in self._pairs)
        warm = Curve(pair, max(smaller), self._least[pair.full.id], self._least.get(_EXAMPLE, 0))
        first = self._first_sight
        remembers = first and first.seconds > _REMEMBERED * warm.seconds + _SHARE_OF_NOISE * noise_of(self._language)
        return first if remembers else warm

    def least(self, case: SourcedCase) -> float:
        """Return the least time that a case has taken."""
        return self._least[case.id]

    def glance(self, group: Sequence[SourcedCase], pairs: Sequence[Pair], limit: float, *, repeat: bool) -> Execution:
        """Run large cases, each after its smaller draw, and return what came of the cases alone. Raises JudgeFault.

        `repeat` is for cases that cost little, whose first times are mostly those of a cold runtime.
        """
        by_id = {each.full.id: each for each in pairs}
        pairs = [by_id[each.id] for each in group if each.id in by_id]
        order, places = list[SourcedCase](), []
        for each in group:
            order += [by_id[each.id].smaller, each] if each.id in by_id else [each]
            places.append(len(order) - 1)
        order += [*(group if repeat and pairs else ()), *(each.smaller for each in pairs)]
        run = self._program.run(cases_of(order), limit)
        if pairs and run.stop:
            if not (settled := _without_added(run, places, limit)):
                return self.glance(group, (), limit, repeat=False)
            run = settled
        self._note(order, run.case_seconds)
        if not run.stop and run.case_seconds and pairs:
            first = dict(reversed([*zip((each.id for each in order), run.case_seconds, strict=False)]))
            hardest = max(pairs, key=lambda each: first[each.full.id])
            self._first_sight = Curve(hardest, first[hardest.smaller.id], first[hardest.full.id], is_warm=False)
            self._pairs += [each for each in pairs if each not in self._pairs]
        return replace(run, answers=_at(run.answers, places), case_seconds=_at(run.case_seconds, places))

    def look_closely(self, limit: float) -> None:
        """Time the hardest cases and all smaller draws again. There must be a `curve`. Raises JudgeFault."""
        curve = self.curve
        assert curve
        # The example goes first, to pay for whatever the first call of all sets up.
        example = SourcedCase(
            _EXAMPLE, min(self._program.suite.cases, key=lambda each: size_of(each.arguments)), Source.EXAMPLE
        )
        order = [example, curve.pair.smaller, curve.pair.full, *self._repeats(curve, example)]
        seconds = self._program.run(cases_of(order), limit).case_seconds
        self._note(order, seconds)
        if len(seconds) > 2:
            seen = [self._first_sight] if self._first_sight and self._warmed else []
            self._first_sight = min(
                [Curve(curve.pair, seconds[1], seconds[2], is_warm=False), *seen], key=lambda each: each.exponent
            )
            self._warmed.update(each.id for each in order)

    def _repeats(self, curve: Curve, example: SourcedCase) -> list[SourcedCase]:
        """The smaller draws come in one stretch, since a large input drives the code out of the processor's caches."""
        cost = curve.seconds + curve.pair.full_size * _READING
        most_large, most = _MOST_CALLS_TO_WARM if warms_up(self._language) else _MOST_CALLS
        calls = min(most_large, max(int(cost < _TOO_DEAR_TO_REPEAT), int(_LARGE_SECONDS / cost)))
        others = sorted((each.full for each in self._pairs if each is not curve.pair), key=self.least, reverse=True)
        hardest = [curve.pair.full, *others][: min(_MOST_CASES, max(1, calls // _CALLS_EACH))]
        large = list(islice(cycle(hardest), calls))
        smaller = [example, *(each.smaller for each in self._pairs)]
        cost = sum(self.least(each.smaller) + each.smaller_size * _READING for each in self._pairs)
        rounds = max(2, min(most // len(smaller), int(_SMALLER_SECONDS / cost)))
        return [*large[: calls // 2], *smaller * rounds, *large[calls // 2 :]]

    def _note(self, order: Sequence[SourcedCase], seconds: Sequence[float]) -> None:
        for each, taken in zip(order, seconds, strict=False):
            self._least[each.id] = min(taken, self._least.get(each.id, taken))


def is_cheap(group: Sequence[SourcedCase], times: Times) -> bool:
    """Whether a good solution answers these cases so quickly that a glance can repeat them."""
    work = (sum(each.work.values()) for each in times.baselines if is_interpreted(each.language))
    return sum(each.size for each in group) <= _CHEAP_VALUES and min(work, default=0) <= _CHEAP_WORK


def _without_added(run: Execution, places: Sequence[int], limit: float) -> Execution | None:
    """How a stopped run would have ended with the cases alone, which stand at `places`. None if that is not plain."""
    assert run.stop
    on_cases, at = sum(_at(run.case_seconds, places)), len(run.answers)
    if run.stop.reason is not Reason.TIME_LIMIT:
        return run if at in places and run.stop.reason is not Reason.MEMORY_LIMIT else None
    if at > places[-1]:
        return replace(run, stop=None) if run.case_seconds and on_cases < _SAFE_SHARE * limit else None
    return run if at in places and sum(run.case_seconds) - on_cases < _HARMLESS_SHARE * limit else None


def _at(values: Sequence[Item], places: Sequence[int]) -> tuple[Item, ...]:
    return tuple(values[place] for place in places if place < len(values))
