"""Sets two libraries side by side in every language, from their records. `comparison` runs their Python afresh."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from lcgen.publish.report.leads import KeptCost
from lcgen.publish.report.rates import Rate
from lcgen.publish.report.speeds import SpeedSummary
from lcgen.publish.report.units import MeasuredUnit, by_difficulty, by_language


@dataclass(frozen=True)
class LibraryFigures:
    """One library's figures on some units."""

    rate: Rate
    passed_alone: int
    """The units that pass here, and not in the other library."""
    speeds: SpeedSummary
    output_tokens: float | None
    """For one kept solution. None if no attempt is on record."""

    @classmethod
    def of(cls, units: list[MeasuredUnit], others: list[MeasuredUnit]) -> Self:
        """Sum up the units. `others` are the same units in the other library."""
        alone = sum(unit.passed and not other.passed for unit, other in zip(units, others, strict=True))
        return cls(Rate.of(units), alone, SpeedSummary.of(units), KeptCost.of(units).each[1])


BothSides = Mapping[str, LibraryFigures]
"""Has `ours` and `theirs`."""


@dataclass(frozen=True)
class TwoLibraries:
    """The units that are decided in both."""

    name: str
    overall: BothSides
    difficulties: Mapping[str, BothSides]
    languages: Mapping[str, BothSides]
    left_out: int
    """The units that are decided in only one."""


def side_by_side(ours: list[MeasuredUnit], theirs: list[MeasuredUnit], name: str) -> TwoLibraries:
    """Compare two lists of the same units, in the same order."""
    pairs = list(zip(ours, theirs, strict=True))
    shared = [our for our, their in pairs if our.decided and their.decided]
    counterparts = {(their.problem, their.language): their for their in theirs}

    def both(units: list[MeasuredUnit]) -> BothSides:
        others = [counterparts[unit.problem, unit.language] for unit in units]
        return {"ours": LibraryFigures.of(units, others), "theirs": LibraryFigures.of(others, units)}

    return TwoLibraries(
        name=name,
        overall=both(shared),
        difficulties={difficulty: both(group) for difficulty, group in by_difficulty(shared).items()},
        languages={language: both(group) for language, group in by_language(shared).items()},
        left_out=sum(our.decided != their.decided for our, their in pairs),
    )
