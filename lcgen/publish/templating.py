"""The Jinja set-up and the base stylesheet that all our pages share. Each kind of page keeps its own templates."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from lcgen.progress import counted
from lcgen.publish import wording


@cache
def templates(package: str) -> Environment:
    """Return the environment for the package's `templates` folder. Every value is escaped, and a typo is an error."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {
        "counted": counted,
        "milliseconds": wording.milliseconds,
        "mebibytes": wording.mebibytes,
        "fine_time": wording.fine_time,
        "in_words": wording.in_words,
    }
    environment.globals["source_names"] = wording.SOURCE_NAMES
    return environment


def base_stylesheet() -> str:
    """Return the colours, light and dark, and the styles of text, controls, tables and badges."""
    return files("lcgen").joinpath("base.css").read_text(encoding="utf-8")
