"""A bench's figures in words and plain tables, for the terminal and the page. Works out none."""

from collections.abc import Callable, Sequence

from lcgen.bench.intervals import Estimate
from lcgen.bench.results import NEARLY_AS_GOOD, Bench, PassRates, WayResult
from lcgen.progress import counted

Table = list[list[str]]
"""The headings come first."""

_NO_FIGURE = "-"


def summary_table(bench: Bench) -> Table:
    """Return a row for each way."""
    rows = [["Way", "At once", "After repair", "Optimal", "Tokens out a solution", "Hours left"]]
    for number, each in enumerate(bench.results, 1):
        shares = map(_share, (each.overall.at_once, each.overall.after_repair, each.optimal))
        rows.append([str(number), *shares, _amount(each.output_tokens), _amount(each.hours_left)])
    return rows


def rate_tables(bench: Bench) -> dict[str, Table]:
    """Return, by its title, a table with a column for each way, and a row for each difficulty and language."""

    def table(rate: Callable[[PassRates], Estimate | None]) -> Table:
        columns = [_groups(each) for each in bench.results]
        rows = [[name, *(_share(rate(column[name])) for column in columns)] for name in columns[0]]
        return [["Units", *(f"Way {number}" for number in range(1, len(columns) + 1))], *rows]

    return {
        "Passed at once": table(lambda rates: rates.at_once),
        "Passed after repair": table(lambda rates: rates.after_repair),
    }


def scope(bench: Bench) -> str:
    """Return what the figures are of."""
    return (
        f"Each way had the same {counted(bench.units, 'unit')} of {counted(len(bench.frontend_ids), 'problem')} "
        f"(seed {bench.seed}). Hours are the model's, for the {counted(bench.units_left, 'unit')} that the library "
        "lacks. In brackets are 95% intervals: a larger --sample narrows them, and keeps what is done."
    )


def advice(bench: Bench) -> str:
    """Return which way is best, and why."""
    if bench.best is None:
        return "No way passed any unit, so none is advised. Try another --model."
    rule = f"the quickest of those within {100 * NEARLY_AS_GOOD:.0f} points of the highest pass rate after repair"
    return f"Way {bench.best + 1} is {rule if len(bench.results) > 1 else 'the only one'}. To use it, run:"


def as_text(bench: Bench, page: str) -> str:
    """Return all that the terminal shows. The command comes last."""
    ways = [f"Way {number}: {each.way}, in {each.library}" for number, each in enumerate(bench.results, 1)]
    rates = [f"{title}\n{_aligned(table)}" for title, table in rate_tables(bench).items()]
    ending = f"Open {page}\n{advice(bench)}\n{bench.command or ''}".rstrip()
    return "\n\n".join([*rates, "\n".join(ways), _aligned(summary_table(bench)), scope(bench), ending])


def _groups(result: WayResult) -> dict[str, PassRates]:
    return {**result.by_difficulty, **result.by_language}


def _share(estimate: Estimate | None) -> str:
    return _with_interval(estimate, lambda share: f"{100 * share:.0f}", "%")


def _amount(estimate: Estimate | None) -> str:
    return _with_interval(estimate, lambda value: f"{value:,.0f}" if value >= 10 else f"{value:.2g}")


def _with_interval(estimate: Estimate | None, shown: Callable[[float], str], unit: str = "") -> str:
    if estimate is None:
        return _NO_FIGURE
    ends = [shown(end) for end in (estimate.low, estimate.high) if end is not None]
    return f"{shown(estimate.value)}{unit}" + (f" ({' to '.join(ends)})" if ends else "")


def _aligned(table: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in table)
