"""How the site and the report word a solution's evidence: its source, time, memory and growth. Measures nothing."""

from lcgen import growth
from lcgen.languages.toolchain import MIB
from lcgen.verdicts import Source

NO_FIGURE = "\N{EN DASH}"
SOURCE_NAMES = {
    Source.EXAMPLE: "examples only",
    Source.USER: "the library's own",
    Source.BUNDLED: "bundled",
    Source.REFERENCES: "from references",
    Source.REFERENCE: "from one reference",
    Source.VOTE: "from a vote",
}
"""For a judgement's `main_source`. Each reads well after a count of cases and a comma."""


def milliseconds(seconds: float | None) -> str:
    """Return such as `4.2 ms` or `1,250 ms`."""
    return NO_FIGURE if seconds is None else f"{_short(1000 * seconds)}\N{NO-BREAK SPACE}ms"


def fine_time(seconds: float) -> str:
    """Return a time that may be far below a millisecond, such as `12 µs`."""
    if seconds >= 1e-3:
        return milliseconds(seconds)
    return f"{'<1' if seconds < 1e-6 else round(seconds * 1e6)}\N{NO-BREAK SPACE}\N{MICRO SIGN}s"


def mebibytes(size: float | None) -> str:
    """Return a number of bytes, such as `3.5 MiB`."""
    return NO_FIGURE if size is None else f"{_short(size / MIB)}\N{NO-BREAK SPACE}MiB"


def in_words(exponent: float | None) -> str:
    """Return a growth, such as `about n²`."""
    return NO_FIGURE if exponent is None else growth.in_words(exponent)


def _short(value: float) -> str:
    return "<0.1" if value < 0.1 else f"{value:.1f}" if value < 10 else f"{value:,.0f}"
