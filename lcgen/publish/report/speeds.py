"""Sums up the time, memory and growth in the records, and finds the slowest solutions. Runs nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Self

from lcgen.publish.report.units import MeasuredUnit, by_difficulty, by_language, grouped
from lcgen.publish.speed_bands import SpeedBand, excess_growth, speed_band

SLOWEST_SHOWN = 20
_NO_MODEL = "not recorded"


@dataclass(frozen=True)
class SpeedSummary:
    """A group of solutions. Each median is over those that have the figure."""

    timed: int
    slow: int
    cpu_seconds: float | None
    peak_bytes: float | None
    measured: int
    """Those whose growth is known, and their problem's best."""
    near_best: int
    """Those of them that are neither clearly steeper than the best nor marked slow."""

    @classmethod
    def of(cls, units: list[MeasuredUnit]) -> Self:
        """Sum up the units."""
        usages = [unit.record.usage for unit in units if unit.record.usage]
        bands = [_band(unit) for unit in units]
        return cls(
            timed=len(usages),
            slow=bands.count(SpeedBand.SLOW),
            cpu_seconds=_median([usage.cpu_seconds for usage in usages]),
            peak_bytes=_median([usage.peak_bytes for usage in usages]),
            measured=sum(excess_growth(usage) is not None for usage in usages),
            near_best=bands.count(SpeedBand.FAST),
        )

    @property
    def near_best_share(self) -> float | None:
        """None if no growth was measured."""
        return self.near_best / self.measured if self.measured else None


@dataclass(frozen=True)
class SpeedFindings:
    """The solutions that were timed or are marked slow."""

    overall: SpeedSummary
    difficulties: Mapping[str, SpeedSummary]
    languages: Mapping[str, SpeedSummary]
    models: Mapping[str, SpeedSummary]
    slowest: Sequence[MeasuredUnit]
    """All that are marked slow, and others up to SLOWEST_SHOWN. The steepest for its problem first, then by time."""


def speeds_of(units: list[MeasuredUnit]) -> SpeedFindings | None:
    """Return None if no solution was timed or is marked slow."""
    known = [unit for unit in units if unit.record.usage or _band(unit) is SpeedBand.SLOW]
    if not known:
        return None
    overall = SpeedSummary.of(known)
    models = grouped(known, lambda unit: [unit.generation.model if unit.generation else _NO_MODEL])
    return SpeedFindings(
        overall=overall,
        difficulties={name: SpeedSummary.of(group) for name, group in by_difficulty(known).items()},
        languages={name: SpeedSummary.of(group) for name, group in by_language(known).items()},
        models={name: SpeedSummary.of(models[name]) for name in sorted(models)},
        slowest=sorted(known, key=_slowness, reverse=True)[: max(SLOWEST_SHOWN, overall.slow)],
    )


def _band(unit: MeasuredUnit) -> SpeedBand:
    return speed_band(unit.record.outcome, unit.record.usage)


def _slowness(unit: MeasuredUnit) -> tuple[bool, float, float]:
    band, usage = _band(unit), unit.record.usage
    # Near the best, what exponents differ by is noise.
    excess = None if band is SpeedBand.FAST else excess_growth(usage)
    return band is SpeedBand.SLOW, excess or 0, usage.cpu_seconds if usage else 0


def _median(values: Sequence[float]) -> float | None:
    return median(values) if values else None
