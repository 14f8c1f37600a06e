"""What a kept solution cost with a lead and without one. The totals of all attempts are in `costs`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from lcgen.publish.report.costs import Cost
from lcgen.publish.report.units import MeasuredUnit, by_difficulty, grouped


@dataclass(frozen=True)
class KeptCost:
    """All the attempts on some units, those that came to nothing too, and the solutions that they left."""

    kept: int
    cost: Cost

    @classmethod
    def of(cls, units: list[MeasuredUnit]) -> Self:
        """Add up the units."""
        kept = sum(unit.code is not None and bool(unit.attempts) for unit in units)
        return cls(kept, Cost.of([run for unit in units for run in unit.generations]))

    @property
    def each(self) -> tuple[float | None, ...]:
        """The prompt tokens, the output tokens and the seconds for one kept solution."""
        totals = (self.cost.prompt_tokens, self.cost.output_tokens, self.cost.seconds)
        return tuple(total / self.kept if self.kept else None for total in totals)


@dataclass(frozen=True)
class LeadCosts:
    """Each group has `without`, and `with`, which is its `leads` and its `translations` together."""

    overall: Mapping[str, KeptCost]
    difficulties: Mapping[str, Mapping[str, KeptCost]]
    uncharged: int
    """The translated units whose lead has no attempts on record, or is not among the chosen units."""


def lead_costs(units: list[MeasuredUnit]) -> LeadCosts | None:
    """Return None unless some unit was given a lead."""
    units = [unit for unit in units if unit.generations]
    leads = {lead for unit in units for lead in _leads_of(unit)}
    if not leads:
        return None
    led_problems = {number for number, _ in leads}

    def sides(unit: MeasuredUnit) -> list[str]:
        if any(run.led for run in unit.generations):
            return ["with", "translations"]
        # A unit that was given up or left slow was tried as the lead before another took its place.
        failed_to_lead = unit.record.given_up is not None or unit.record.outcome.is_slow
        is_lead = _name(unit) in leads or (failed_to_lead and unit.problem.frontend_id in led_problems)
        return ["with", "leads"] if is_lead else ["without"]

    def costs(group: list[MeasuredUnit]) -> dict[str, KeptCost]:
        found = grouped(group, sides)
        return {side: KeptCost.of(found.get(side, [])) for side in ("without", "with", "leads", "translations")}

    charged = set(map(_name, units))
    return LeadCosts(
        overall=costs(units),
        difficulties={name: costs(group) for name, group in by_difficulty(units).items()},
        uncharged=sum(not _leads_of(unit) <= charged for unit in units),
    )


def _name(unit: MeasuredUnit) -> tuple[int, str | None]:
    return unit.problem.frontend_id, unit.language


def _leads_of(unit: MeasuredUnit) -> set[tuple[int, str | None]]:
    return {(unit.problem.frontend_id, attempt.saw_language) for attempt in unit.all_attempts if attempt.led}
