"""Renders the findings as one HTML page, with its styles and plots inside it. The wording is in `templates`."""

from collections import Counter
from datetime import date
from importlib.metadata import version
from importlib.resources import files
from statistics import fmean, median

from jinja2 import Environment
from markupsafe import Markup

from lcgen.languages import LANGUAGES
from lcgen.library.order import FLATTER
from lcgen.publish.report import hypotheses, plots
from lcgen.publish.report.findings import Findings
from lcgen.publish.report.metrics import RULES
from lcgen.publish.report.sheets import sheets
from lcgen.publish.report.speeds import SLOWEST_SHOWN
from lcgen.publish.report.units import DECIDED, MISSING, STANDINGS
from lcgen.publish.templating import base_stylesheet, templates
from lcgen.publish.wording import NO_FIGURE
from lcgen.settings import Selection

_MOST_IDS_NAMED = 12


def page_templates() -> Environment:
    """Return the report's templates, with the filters and values that `layout.html` and `parts.html` need."""
    environment = templates(__package__)
    environment.filters |= {
        "percent": percent,
        "number": _number,
        "duration": _duration,
        "p_value": _p_value,
        "words": lambda name: name.replace("_", " "),
        "median": median,
        "mean": fmean,
        "pluck": lambda groups, field: {name: getattr(group, field) for name, group in groups.items()},
        "with_data": lambda rates: [(name, rate) for name, rate in rates.items() if rate.decided],
        "tally": lambda values: Counter(values).most_common(),
    }
    stylesheet = base_stylesheet() + files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    environment.globals |= {"stylesheet": Markup(stylesheet), "version": version, "today": date.today}
    return environment


def page_html(findings: Findings, selection: Selection) -> str:
    """Return the page. `selection` is named on it, so that nobody takes a part for the whole library."""
    worked_on = [unit for unit in findings.units if unit.standing != MISSING]
    return (
        page_templates()
        .get_template("report.html")
        .render(
            **vars(findings),
            plots=plots,
            limits=hypotheses,
            problems=len({unit.problem.frontend_id for unit in worked_on}),
            languages=len({unit.language for unit in worked_on}),
            solutions=sum(unit.code is not None for unit in worked_on),
            filters=_filters(selection),
            sheets=sheets(findings.comparison is not None, findings.libraries is not None),
            RULES=RULES,
            DECIDED=DECIDED,
            STANDINGS=STANDINGS,
            LANGUAGES=LANGUAGES,
            FLATTER=FLATTER,
            ROWS_SHOWN=SLOWEST_SHOWN,
        )
    )


def percent(share: float | None) -> str:
    """Return such as `93.4%`. Only none is 0%, and only all is 100%."""
    if share is None:
        return NO_FIGURE
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def _number(value: float | None, decimals: int = 0) -> str:
    return NO_FIGURE if value is None else f"{value:z,.{decimals}f}".replace("-", "\N{MINUS SIGN}")


def _duration(seconds: float) -> str:
    size, unit = (3600, "h") if seconds >= 3600 else (60, "min") if seconds >= 60 else (1, "s")
    return f"{seconds / size:,.1f}\N{NO-BREAK SPACE}{unit}"


def _p_value(p: float) -> str:
    if p > 0.999:
        return "> 0.999"
    if p < 1e-300:
        return "< 1e-300"
    return f"{p:.3g}" if p >= 0.001 else f"{p:.1e}"


def _filters(selection: Selection) -> list[str]:
    ids = selection.frontend_ids
    chosen = {
        "--frontend-ids": ids if len(ids) <= _MOST_IDS_NAMED else [f"({len(ids):,} ids)"],
        "--difficulty": selection.difficulty,
        "--languages": selection.languages,
        "--limit": [str(selection.limit)] if selection.limit else [],
    }
    return [" ".join((option, *values)) for option, values in chosen.items() if values]
