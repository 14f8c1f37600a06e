"""The CSV files beside the page: their names and rows. Works out no new figure."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import astuple
from operator import attrgetter
from statistics import fmean, median
from typing import Any, TypeVar

from lcgen.publish.report.comparison import Entrant
from lcgen.publish.report.costs import Costs
from lcgen.publish.report.findings import Findings
from lcgen.publish.report.metrics import Metrics
from lcgen.publish.report.speeds import SpeedFindings
from lcgen.publish.report.units import MISSING, PYTHON, STANDINGS
from lcgen.spreadsheets import Cell
from lcgen.verdicts import Source

Rows = Iterator[Sequence[Cell]]
"""The header comes first."""

_Figures = TypeVar("_Figures")
_METRICS = ("lines", "smells", "cognitive_complexity")
_USAGE = ("cpu_seconds", "peak_bytes", "baseline_seconds", "ratio")
_GROWTH = ("growth", "best_growth")


def _groups(overall: _Figures, **groupings: Mapping[Any, _Figures]) -> Iterator[tuple[str, str, _Figures]]:
    """Yield the `by` and `group` cells of each row, with its figures."""
    yield "all", "all", overall
    for by, groups in groupings.items():
        yield from ((by, str(name), figures) for name, figures in groups.items())


def _metrics(metrics: Metrics | None) -> Sequence[Cell]:
    return (metrics.lines, len(metrics.smells), metrics.complexity) if metrics else (None,) * 3


def _units(findings: Findings) -> Rows:
    costs = ("attempts", "prompt_tokens", "output_tokens", "seconds")
    yield (
        *("frontend_id", "title", "difficulty", "topics", "language", "standing", "reason", "model", *costs, *_METRICS),
        *(*_USAGE, "cases_passed", "cases_total", "source", "passed_at_attempt", "models", "lead", "given_up_error"),
        *("mends", "saw_write_up", *_GROWTH),
    )
    measured = findings.quality.problems if findings.quality else {}
    for unit in findings.units:
        if unit.standing == MISSING:
            continue
        problem, record, outcome = unit.problem, unit.record, unit.record.outcome
        made = [(run.model_of(each), each) for run in unit.generations for each in run.attempts]
        spent = [(1, each.prompt_tokens, each.output_tokens, each.seconds) for _, each in made]
        yield (
            *(problem.frontend_id, problem.title, problem.difficulty, ", ".join(problem.topics), unit.language),
            unit.standing,
            unit.attempts[-1].outcome if unit.code is None and unit.attempts else outcome.reason,
            unit.generation.model if unit.generation else None,
            *([sum(column) for column in zip(*spent, strict=True)] or [None] * len(costs)),
            *_metrics(measured.get(problem.frontend_id) if unit.language == PYTHON else None),
            *(getattr(record.usage, name) if record.usage else None for name in _USAGE),
            *((outcome.cases_passed, outcome.cases_total) if outcome.cases_total else (None, None)),
            unit.source,
            unit.passed_at,
            ", ".join(dict.fromkeys(model for model, _ in made)),
            next((each.saw_language for _, each in made if each.led), None),
            record.given_up.error if record.given_up else None,
            ", ".join(record.mends),
            ("yes" if any(each.saw_write_up for each in unit.attempts) else "no") if unit.attempts else None,
            *(getattr(record.usage, name) if record.usage else None for name in _GROWTH),
        )


def _pass_rates(findings: Findings) -> Rows:
    yield "by", "group", *STANDINGS, "pass_rate", "first_attempt_pass_rate", *(f"passed_on_{each}" for each in Source)
    rates = findings.rates
    groupings = {"difficulty": rates.difficulties, "language": rates.languages, "topic": rates.topics}
    for by, name, rate in _groups(rates.overall, **groupings, id_range=rates.id_ranges, cutoff=rates.cutoff_sides):
        standings = (rate.standings[standing] for standing in STANDINGS)
        passes = (len(rate.passed_on.get(source, ())) for source in Source)
        yield by, name, *standings, rate.share, rate.share_at_once, *passes


def _attempts(findings: Findings) -> Rows:
    repair = findings.repair
    rungs = range(1, len(repair.overall.passed_at) + 1) if repair else ()
    yield "by", "group", *(f"passed_at_attempt_{number}" for number in rungs), "not_solved", "passed_once_mended"
    if repair:
        for by, name, ladder in _groups(
            repair.overall, difficulty=repair.difficulties, id_range=repair.id_ranges, first_error=repair.first_errors
        ):
            yield by, name, *ladder.passed_at, ladder.not_solved, ladder.mended


def _errors(findings: Findings) -> Rows:
    yield "kind", "solutions", "rejected_attempts"
    for kind in findings.errors:
        yield kind.name, kind.solutions, kind.attempts if findings.costs else None


def _costs(findings: Findings) -> Rows:
    columns = ("attempts", "prompt_tokens", "output_tokens", "seconds")
    yield "by", "group", *columns, "seconds_in_rejected_attempts"
    yield from _by_model_too(findings.costs, (*columns, "rejected_seconds"))


def _growth(findings: Findings) -> Rows:
    columns = ("timed", "slow", "measured", "near_best", "near_best_share")
    yield "by", "group", *columns
    yield from _by_model_too(findings.speeds, columns)


def _by_model_too(found: Costs | SpeedFindings | None, fields: Sequence[str]) -> Rows:
    if found:
        groupings = {"difficulty": found.difficulties, "language": found.languages, "model": found.models}
        yield from ((by, name, *attrgetter(*fields)(each)) for by, name, each in _groups(found.overall, **groupings))


def _libraries(findings: Findings) -> Rows:
    counts = ("units", "passed", "passed_only_there")
    yield (
        "by",
        "group",
        "side",
        *counts,
        "pass_rate",
        "first_attempt_pass_rate",
        "near_best_share",
        "output_tokens_each",
    )
    if found := findings.libraries:
        for by, name, sides in _groups(found.overall, difficulty=found.difficulties, language=found.languages):
            for side, each in sides.items():
                rate = each.rate
                shares = (rate.share, rate.share_at_once, each.speeds.near_best_share)
                yield by, name, side, rate.decided, rate.passed, each.passed_alone, *shares, each.output_tokens


def _leads(findings: Findings) -> Rows:
    yield "group", "lead", "kept", "attempts", "prompt_tokens_each", "output_tokens_each", "seconds_each"
    if leads := findings.leads:
        for name, sides in {"all": leads.overall, **leads.difficulties}.items():
            yield from ((name, side, spent.kept, spent.cost.attempts, *spent.each) for side, spent in sides.items())


def _deep(findings: Findings) -> Rows:
    yield "language", "solutions", "disagreeing", "slow", "median_cpu_seconds", "median_peak_bytes"
    yield from map(astuple, findings.deep)


def _smells(findings: Findings) -> Rows:
    yield "rule", "smells"
    yield from findings.quality.overall.smells.most_common() if findings.quality else ()


def _comparison(findings: Findings) -> Rows:
    yield "frontend_id", "side", "file", "compared", "verdict", "reason", *_METRICS, "cpu_seconds", "peak_bytes", "note"
    if comparison := findings.comparison:
        for match in comparison.matches:
            note = f"not timed: {match.untimed}" if match.counts and match.untimed else None
            for side, entrant in [("ours", match.ours), *(("theirs", each) for each in match.theirs)]:
                compared = "yes" if match.counts and entrant.counts else "no"
                yield match.problem.frontend_id, side, entrant.name, compared, *_figures(entrant), note
        for file, why in comparison.unused.items():
            yield file.frontend_id, "theirs", file.name, "no", *[None] * 7, why


def _figures(entrant: Entrant) -> Sequence[Cell]:
    usage = (entrant.usage.cpu_seconds, entrant.usage.peak_bytes) if entrant.usage else (None, None)
    return entrant.judgement.verdict, entrant.judgement.reason, *_metrics(entrant.metrics), *usage


def _hypotheses(findings: Findings) -> Rows:
    sides = ("our_median", "their_median", "our_mean", "their_mean")
    yield "scope", "hypothesis", "measure", "problems", *sides, "test", "statistic", "p_value", "cohens_d", "result"
    for scope, hypotheses in (("all", findings.hypotheses), ("after_cutoff", findings.hypotheses_after_cutoff)):
        for each in hypotheses:
            centres = [
                centre(side) if side else None for centre in (median, fmean) for side in (each.ours, each.theirs)
            ]
            test = astuple(each.test) if each.test else (None,) * 3
            yield scope, each.claim, each.measure, len(each.ours), *centres, each.method, *test, each.result


def sheets(compared: bool, with_library: bool) -> dict[str, Callable[[Findings], Rows]]:
    """Return each file's name with what makes its rows."""
    always = {
        "units.csv": _units,
        "pass-rates.csv": _pass_rates,
        "attempts.csv": _attempts,
        "errors.csv": _errors,
        "tokens-and-time.csv": _costs,
        "generated-inputs.csv": _deep,
        "smells.csv": _smells,
        "leads.csv": _leads,
        "growth.csv": _growth,
    }
    of_python = {"comparison.csv": _comparison, "hypotheses.csv": _hypotheses} if compared else {}
    return always | of_python | ({"libraries.csv": _libraries} if with_library else {})
