"""`lcgen status`: prints a library's census as tables or JSON. Counting is in `lcgen.library`; nothing is written."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

from cyclopts import Parameter
from pydantic import BaseModel

from lcgen.cli.improving import Improvement
from lcgen.library.census import Census, UnitCounts
from lcgen.library.estimate import Speeds, TimeLeft
from lcgen.library.order import FLATTER
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.publish.speed_bands import excess_growth
from lcgen.settings import LibraryOptions, Parallel, Selection, Several
from lcgen.verdicts import Source, Verdict

_PASSED_ON = {
    Source.EXAMPLE: "the examples only",
    Source.USER: "your own cases",
    Source.BUNDLED: "the bundled cases",
    Source.REFERENCES: "cases from references",
    Source.REFERENCE: "cases from a single reference",
    Source.VOTE: "cases from a vote",
}


@Parameter(name="*", group="Time left")
class Pace(BaseModel, frozen=True):
    """The run that the estimate is for. No server is asked."""

    model: str | None = None
    """The model whose recorded speeds count, and with which units rest. Default: for speeds, the one that wrote the
    most units; for resting, that of `generate`."""
    host: Annotated[tuple[str, ...], Several] = ()
    """The servers that will share the work. Only their number counts."""
    parallel: Parallel = "auto"
    """Calls in flight on each host: a number, or auto for as many as the records show."""


def status(
    *,
    options: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    pace: Pace = Pace(),
    as_json: Annotated[bool, Parameter(name="--json")] = False,
) -> None:
    """Show what is done, what is missing, the verdicts, the solutions' speed, and the time left.

    Parameters
    ----------
    as_json
        Print one JSON object in place of the tables.
    """
    dataset = load_dataset(options.dataset_path)
    library = Library.existing(options.root)
    improvement = Improvement(library, dataset, selection, options, pace.model)
    census = improvement.census(choose(dataset, selection), selection.limit)
    to_do = {difficulty: tally.missing - tally.given_up for difficulty, tally in census.by_difficulty.items()}
    time_left = None
    if any(to_do.values()):
        speeds = Speeds.recorded(library, dataset.problems)
        time_left = speeds.time_left(to_do, pace.model, pace.parallel, len(set(pace.host)) or 1)
    facts = (census, time_left, len(dataset.skipped))
    print(_as_json(*facts) if as_json else _as_text(*facts, improvement))


def _as_json(census: Census, time_left: TimeLeft | None, skipped: int) -> str:
    def counts(tally: UnitCounts) -> dict[str, object]:
        return {
            "total": tally.total,
            "done": tally.done,
            "missing": tally.missing,
            "given_up": tally.given_up,
            "resting": tally.resting,
            "to_improve": tally.to_improve,
            "verdicts": {verdict: tally.verdicts[verdict] for verdict in Verdict},
            "passed_on": {
                source: {"units": tally.passed_on[source], "cases": tally.cases_passed[source]} for source in Source
            },
            "slow": tally.slow,
            "timed": len(tally.usages),
            "median": usage.model_dump(include={"cpu_seconds", "peak_bytes", "ratio"})
            if (usage := tally.median_usage)
            else None,
        }

    fields = counts(census.overall) | {
        "by_difficulty": {name: counts(tally) for name, tally in census.by_difficulty.items()},
        "by_language": {language: counts(tally) for language, tally in census.by_language.items()},
        "skipped_problems": skipped,
        "time_left": time_left and asdict(time_left),
    }
    return json.dumps(fields, indent=2)


def _as_text(census: Census, time_left: TimeLeft | None, skipped: int, improvement: Improvement) -> str:
    overall = census.overall
    if not overall.total:
        return "No unit matches these filters."
    lines = [f"{overall.done:,} of {overall.total:,} units done, {overall.missing:,} missing."]
    if overall.missing > overall.given_up:
        lines.append(f"Time left: {time_left or 'unknown, as no speed is recorded yet for this work'}.")
    lines += [
        f"Passed on {_PASSED_ON[source]}: {overall.passed_on[source]:,}, "
        f"with {overall.cases_passed[source] / overall.passed_on[source]:.0f} cases on average."
        for source in Source
        if overall.passed_on[source]
    ]
    lines += _table("Difficulty", {str(name): tally for name, tally in census.by_difficulty.items()})
    lines += _table("Language", census.by_language)
    lines += _speed_table(census) if overall.usages else []
    lines += ["", *improvement.advice(overall)]
    where = improvement.where.as_arguments
    if overall.missing > overall.given_up:
        lines.append(f"To generate only what is missing, run: {improvement.command()}")
    if overall.verdicts[Verdict.UNCHECKED]:
        lines.append(f"To judge what is unchecked, run: lcgen verify{improvement.selection.as_filters}{where}")
    if skipped:
        lines.append(f"To list the unusable problems ({skipped:,}, not counted here), run: lcgen dataset check{where}")
    return "\n".join(lines).rstrip()


def _speed_table(census: Census) -> list[str]:
    rows = [("Speed", "timed", "slow", "median ms", "median MB", "has growth", "near best")]
    for name, tally in (*census.by_language.items(), ("all", census.overall)):
        if usage := tally.median_usage:
            took = (f"{usage.cpu_seconds * 1000:,.1f}", f"{usage.peak_bytes / 1e6:,.1f}")
            excesses = [excess for each in tally.usages if (excess := excess_growth(each)) is not None]
            growths = (f"{len(excesses):,}", f"{sum(excess < FLATTER for excess in excesses):,}")
            rows.append((name, f"{len(tally.usages):,}", f"{tally.slow:,}", *took, *growths))
    return ["", *(" ".join([f"{name:<10}", *(cell.rjust(10) for cell in cells)]) for name, *cells in rows)]


def _table(title: str, tallies: Mapping[str, UnitCounts]) -> list[str]:
    headings = ("done", "missing", "given up", *Verdict)
    widths = [max(len(heading), len("52,560")) for heading in headings]

    def row(name: str, cells: tuple[str, ...]) -> str:
        return " ".join([f"{name:<10}", *(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))])

    lines = ["", row(title, headings)]
    for name, tally in tallies.items():
        counts = (tally.done, tally.missing, tally.given_up, *(tally.verdicts[verdict] for verdict in Verdict))
        lines.append(row(name, tuple(f"{count:,}" for count in counts)))
    return lines
