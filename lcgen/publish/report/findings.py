"""Gathers every figure of a report in one value, for the page and the CSV files. A missing figure is None or empty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lcgen.publish.report.attempts import ErrorKind, Repair, error_kinds, repair_of
from lcgen.publish.report.comparison import HeadToHead
from lcgen.publish.report.costs import Costs, costs_of
from lcgen.publish.report.deep_results import DeepSummary, deep_summaries
from lcgen.publish.report.hypotheses import Hypothesis, weigh_hypotheses
from lcgen.publish.report.leads import LeadCosts, lead_costs
from lcgen.publish.report.libraries import TwoLibraries
from lcgen.publish.report.metrics import Metrics, Sample, measure
from lcgen.publish.report.rates import Rates, pass_rates
from lcgen.publish.report.speeds import SpeedFindings, speeds_of
from lcgen.publish.report.units import NOT_SOLVED, PYTHON, MeasuredUnit, by_difficulty


@dataclass(frozen=True)
class Quality:
    """The metrics of the Python3 solutions that are not known to be wrong."""

    problems: Mapping[int, Metrics]
    overall: Sample
    difficulties: Mapping[str, Sample]
    unproven: int
    """Those of them that have not passed either."""
    invalid: int
    """The others, which are not valid Python."""


@dataclass(frozen=True)
class Findings:
    """All that a report says."""

    units: Sequence[MeasuredUnit]
    cutoff_id: int | None
    rates: Rates
    repair: Repair | None
    errors: Sequence[ErrorKind]
    costs: Costs | None
    deep: Sequence[DeepSummary]
    quality: Quality | None
    comparison: HeadToHead | None
    libraries: TwoLibraries | None
    hypotheses: Sequence[Hypothesis]
    hypotheses_after_cutoff: Sequence[Hypothesis]
    speeds: SpeedFindings | None
    leads: LeadCosts | None
    given_up: Sequence[MeasuredUnit]
    """Also those that still have the code that a redo was to replace."""


def gather(
    units: list[MeasuredUnit],
    cutoff_id: int | None,
    comparison: HeadToHead | None,
    libraries: TwoLibraries | None = None,
) -> Findings:
    """Work out the figures for these units, of which there is at least one. Runs ruff, and no solution."""
    rates = pass_rates(units, cutoff_id)
    after_cutoff = []
    if comparison and cutoff_id is not None:
        after_cutoff = weigh_hypotheses([each for each in comparison.matches if each.problem.frontend_id > cutoff_id])
    return Findings(
        units=units,
        cutoff_id=cutoff_id,
        rates=rates,
        repair=None if rates.overall.share is None else repair_of(units),
        errors=error_kinds(units),
        costs=costs_of(units),
        deep=deep_summaries(units),
        quality=_quality(units),
        comparison=comparison,
        libraries=libraries,
        hypotheses=weigh_hypotheses(comparison.matches) if comparison else (),
        hypotheses_after_cutoff=after_cutoff,
        speeds=speeds_of(units),
        leads=lead_costs(units),
        given_up=[unit for unit in units if unit.record.given_up],
    )


def _quality(units: list[MeasuredUnit]) -> Quality | None:
    python = [unit for unit in units if unit.language == PYTHON and unit.code and unit.standing not in NOT_SOLVED]
    metrics = measure(unit.code or "" for unit in python)
    problems = {unit.problem.frontend_id: metrics[unit.code] for unit in python if unit.code in metrics}
    valid = [unit for unit in python if unit.problem.frontend_id in problems]
    if not valid:
        return None
    return Quality(
        problems=problems,
        overall=Sample(list(problems.values())),
        difficulties={
            name: Sample([problems[unit.problem.frontend_id] for unit in group])
            for name, group in by_difficulty(valid).items()
        },
        unproven=sum(not unit.passed for unit in valid),
        invalid=len(python) - len(valid),
    )
