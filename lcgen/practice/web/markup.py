"""Makes statements and write-ups into HTML that can neither run nor load anything. Their layout is the templates'."""

import re
from collections.abc import Mapping
from pathlib import Path

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

from lcgen.practice.formulas import with_plain_formulas
from lcgen.problems.dataset import Dataset
from lcgen.problems.markup import visible_part
from lcgen.problems.problem import Problem

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_ATTRIBUTES = {"a": {"href"}, "img": {"src", "alt", "width"}, "td": {"colspan", "rowspan"}, "ol": {"start"}}
_WIDTH = re.compile(r"(?:^|;)\s*width: *(\d+)px")


def statement_html(dataset: Dataset, problem: Problem) -> Markup:
    """Return the statement as LeetCode lays it out; empty if that was not restored, or has an example that we mend."""
    html = dataset.layout(problem).html
    if not (html and problem.restored and problem.restored.examples == problem.text.examples):
        return Markup()
    return _cleaned(_for_the_page(html, dataset.pictures(problem), f"problem/{problem.frontend_id}/pictures"))


def markdown_html(markdown: str) -> Markup:
    """Return a write-up or an editorial, with its formulas as code."""
    return _cleaned(_MARKDOWN.render(with_plain_formulas(markdown, as_code=True)))


def _for_the_page(html: str, pictures: Mapping[str, Path], folder: str) -> str:
    """With our copies of its pictures, no empty paragraph, and tables of characters marked so as not to wrap."""
    soup = visible_part(html)
    for image in soup.find_all("img"):
        if not (path := pictures.get(str(image.get("src")))):
            image.decompose()
            continue
        width = _WIDTH.search(str(image.get("style", "")))
        image.attrs |= {"src": f"{folder}/{path.name}"} | ({"width": width[1]} if width else {})
    for paragraph in soup.find_all("p"):
        if not (paragraph.get_text().strip() or paragraph.find("img")):
            paragraph.extract()
    for block in soup.find_all("pre"):
        block["class"] = "tables" if "\n|" in block.get_text() else ""
    return str(soup)


def _cleaned(html: str) -> Markup:
    def only_outside_links(tag: str, name: str, value: str) -> str | None:
        return value if name != "href" or value.startswith(("https://", "http://")) else None

    return Markup(
        nh3.clean(
            html,
            attributes=_ATTRIBUTES,
            attribute_filter=only_outside_links,
            allowed_classes={"div": {"example-block"}, "span": {"example-io"}, "pre": {"tables"}},
            set_tag_attribute_values={"a": {"target": "_blank"}},
        )
    )
