"""What the records of each way's library say, and which way is best. As a dict, a `Bench` is the `--json`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from lcgen.bench.batching import Batching
from lcgen.bench.intervals import Estimate, Part, cost_of, share_of
from lcgen.bench.ways import Way
from lcgen.library.record import Attempt
from lcgen.library.selection import Chosen
from lcgen.problems.problem import Difficulty
from lcgen.publish.report.units import MeasuredUnit, by_difficulty, grouped
from lcgen.publish.speed_bands import SpeedBand, speed_band

NEARLY_AS_GOOD = 0.05
"""A pass rate this far below the highest is worth having if it comes sooner: `--improve` takes on the rest."""

Units = list[MeasuredUnit]


@dataclass(frozen=True)
class PassRates:
    """Of the units that were run on a case or came to nothing. Those left with a hopeless problem count as failed."""

    units: int
    at_once: Estimate | None
    after_repair: Estimate | None

    @classmethod
    def of(cls, units: Units) -> Self:
        """Count the units, which all have their outcome."""
        decided = [unit for unit in units if unit.decided or unit.code is None]
        at_once = share_of(_parts(decided, lambda unit: unit.passed_at == 1))
        return cls(len(decided), at_once, share_of(_parts(decided, lambda unit: unit.passed)))


@dataclass(frozen=True)
class WayResult:
    """One way's figures. Tokens and time take in all attempts, those that came to nothing too."""

    way: Way
    library: str
    command: str
    overall: PassRates
    by_difficulty: Mapping[str, PassRates]
    by_language: Mapping[str, PassRates]
    optimal: Estimate | None
    """The share that grows about as the best known, of the right solutions for which that is known."""
    output_tokens: Estimate | None
    """For one kept solution, as are `prompt_tokens`."""
    prompt_tokens: Estimate | None
    seconds_a_unit: float
    """Of the time of one host that is kept full."""
    hours_left: Estimate | None

    @classmethod
    def of(
        cls, way: Way, library: str, command: str, units: Units, batching: Batching, missing: Mapping[Difficulty, float]
    ) -> Self:
        """Measure a way's units, and what they foretell for those that are `missing` for each host."""

        def seconds(unit: MeasuredUnit) -> float:
            return sum(map(batching.seconds, unit.all_attempts))

        def tokens(count: Callable[[Attempt], int]) -> Estimate | None:
            parts = _parts(units, lambda unit: sum(map(count, unit.all_attempts)), lambda unit: unit.code is not None)
            return cost_of([(1, parts)])

        difficulties, languages = by_difficulty(units), grouped(units, lambda unit: [unit.language])
        rated = [unit for unit in units if unit.passed and _band(unit) is not SpeedBand.UNRATED]
        left = [(count / 3600, _parts(difficulties.get(name, []), seconds)) for name, count in missing.items()]
        return cls(
            way=way,
            library=library,
            command=command,
            overall=PassRates.of(units),
            by_difficulty={name: PassRates.of(group) for name, group in difficulties.items()},
            by_language={key: PassRates.of(languages[key]) for key in sorted(languages)},
            optimal=share_of(_parts(rated, lambda unit: _band(unit) is SpeedBand.FAST)),
            output_tokens=tokens(lambda attempt: attempt.output_tokens),
            prompt_tokens=tokens(lambda attempt: attempt.prompt_tokens),
            seconds_a_unit=sum(map(seconds, units)) / len(units),
            hours_left=cost_of(left),
        )


@dataclass(frozen=True)
class Bench:
    """All that was found."""

    seed: int
    frontend_ids: Sequence[int]
    units: int
    """In the sample."""
    units_left: int
    """Those that the user's library lacks."""
    results: Sequence[WayResult]
    unfinished: Sequence[Way]
    best: int | None
    """An index into `results`. None if no way passed anything."""
    command: str | None
    """That of the best."""

    @classmethod
    def of(
        cls, seed: int, sample: Sequence[Chosen], units_left: int, results: Sequence[WayResult], unfinished: list[Way]
    ) -> Self:
        """Choose the best of the results."""
        ids, units = sorted(each.problem.frontend_id for each in sample), sum(len(each.languages) for each in sample)
        best = _best_of(results)
        return cls(
            seed, ids, units, units_left, results, unfinished, best, None if best is None else results[best].command
        )


def _best_of(results: Sequence[WayResult]) -> int | None:
    """Return the index of the quickest among the ways whose pass rate after repair is nearly the highest."""
    rates = [each.overall.after_repair.value if each.overall.after_repair else 0 for each in results]
    good = [index for index, rate in enumerate(rates) if rate and round(max(rates) - rate, 9) <= NEARLY_AS_GOOD]
    return min(good, key=lambda index: _time(results[index]), default=None)


def _time(result: WayResult) -> tuple[float, float]:
    return result.hours_left.value if result.hours_left else 0, result.seconds_a_unit


def _parts(
    units: Units, amount: Callable[[MeasuredUnit], float], counts: Callable[[MeasuredUnit], bool] = lambda _: True
) -> list[Part]:
    problems = grouped(units, lambda unit: [unit.problem]).values()
    return [(sum(map(amount, group)), sum(map(counts, group))) for group in problems]


def _band(unit: MeasuredUnit) -> SpeedBand:
    return speed_band(unit.record.outcome, unit.record.usage)
