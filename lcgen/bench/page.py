"""Renders a bench as one HTML page from the report's parts, and draws its plots. The tables are `text`'s."""

from collections.abc import Mapping, Sequence

from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from lcgen.bench import text
from lcgen.bench.intervals import Estimate
from lcgen.bench.results import Bench
from lcgen.publish import report
from lcgen.publish.report.page import page_templates
from lcgen.publish.report.svg import COLOURS, render

_MARKS = (("accent", "o"), ("green", "s"))


def bench_page(bench: Bench) -> str:
    """Return the page, with its styles and plots inside it."""
    loader = ChoiceLoader([PackageLoader(__package__), PackageLoader(report.__name__)])
    template = page_templates().overlay(loader=loader).get_template("bench.html")
    return template.render(bench=bench, text=text, interval_plot=interval_plot)


def interval_plot(series: Mapping[str, Sequence[Estimate | None]], label: str, shares: bool) -> Markup:
    """A dot and a line for each way's estimate and interval, in one or two series. Ways go by number."""
    ways = range(len(next(iter(series.values()))))

    def draw(axes: Axes) -> None:
        for index, (name, estimates) in enumerate(series.items()):
            (tone, marker), shift = _MARKS[index], 0.3 * (index - (len(series) - 1) / 2)
            found = {way + shift: each for way, each in enumerate(estimates) if each}
            values = [each.value for each in found.values()]
            axes.plot(values, list(found), marker, color=COLOURS[tone], markersize=5, label=name, clip_on=False)
            for height, each in found.items():
                if each.low is not None and each.high is not None:
                    axes.plot([each.low, each.high], [height, height], color=COLOURS[tone], linewidth=1.5)
        axes.set_yticks(ways, [f"Way {way + 1}" for way in ways])
        axes.set_ylim(len(ways) - 0.5, -0.5)
        axes.set_xlim(0, 1 if shares else None)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
        axes.xaxis.set_major_formatter(PercentFormatter(1) if shares else FuncFormatter(lambda at, _: f"{at:,.10g}"))
        axes.grid(False, axis="y")
        axes.grid(True, axis="x")
        if len(series) > 1:
            axes.figure.legend(loc="outside lower center", ncols=2, handletextpad=0)

    return render(draw, f"{label}, for each way", height=30 + 20 * len(series) + 32 * len(ways))
