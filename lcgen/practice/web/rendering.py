"""Fills the templates. Every value is escaped, unless `markup` has made it safe."""

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from lcgen.languages import LANGUAGES
from lcgen.practice.drawings import ListDrawing, TreeDrawing
from lcgen.practice.effort import clock_time
from lcgen.practice.web.markup import markdown_html
from lcgen.progress import counted

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.globals["languages"] = LANGUAGES
_TEMPLATES.filters |= {"markdown": markdown_html, "counted": counted, "clock_time": clock_time}
_TEMPLATES.tests |= {
    "tree": lambda drawing: isinstance(drawing, TreeDrawing),
    "linked_list": lambda drawing: isinstance(drawing, ListDrawing),
}


def fragment(name: str, **values: object) -> str:
    """Return a piece of a page."""
    return _TEMPLATES.get_template(f"{name}.html").render(values).encode(errors="replace").decode()


def whole_page(request: Request, name: str, status: int = 200, **values: object) -> HTMLResponse:
    """Return a page, whose links are relative to the address with the token."""
    return HTMLResponse(fragment(name, base=request.app.state.base, page=name, **values), status)
