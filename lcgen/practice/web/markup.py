"""Makes statements and write-ups into HTML that can neither run nor load anything. Their layout is the templates'."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from lcgen.practice.formulas import with_plain_formulas
from lcgen.problems.dataset import Dataset
from lcgen.problems.markup import visible_part
from lcgen.problems.problem import Problem
from lcgen.problems.text import ProblemText

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_ATTRIBUTES = {"a": {"href"}, "img": {"src", "alt", "width"}, "td": {"colspan", "rowspan"}, "ol": {"start"}}
# Of a table that is drawn in characters, which must not wrap as the prose around it does.
_TABLE_ROW = re.compile(r"(?m)^[|+][^<>\n]*[|+]")
_WIDTH = re.compile(r"(?:^|;)\s*width: *(\d+)px")


def statement_html(dataset: Dataset, problem: Problem) -> Markup:
    """Return the statement as LeetCode lays it out; from its text if that was not restored, or we mend an example."""
    html, pictures = dataset.layout(problem).html, dataset.pictures(problem)
    if not (html and problem.restored and problem.restored.examples == problem.text.examples):
        html = _from_text(problem.text, pictures)
    html = _with_own_pictures(html, pictures, f"problem/{problem.frontend_id}/pictures")
    return _cleaned(_TABLE_ROW.sub(r'<span class="row">\g<0></span>', html))


def markdown_html(markdown: str) -> Markup:
    """Return a write-up or an editorial, with its formulas as code."""
    return _cleaned(_MARKDOWN.render(with_plain_formulas(markdown, as_code=True)))


def _from_text(text: ProblemText, pictures: Iterable[str]) -> str:
    parts = [
        f"<pre>{escape(each)}</pre>" if _TABLE_ROW.search(each) else f'<p class="lines">{escape(each)}</p>'
        for each in text.statement.split("\n\n")
    ]
    parts += [f'<img src="{escape(address)}">' for address in pictures]
    for number, example in enumerate(text.examples, 1):
        parts.append(f"<p><strong>Example {number}:</strong></p><pre>{escape(example)}</pre>")
    for title, lines in (("Constraints", text.constraints), ("Follow-up", text.follow_ups)):
        items = "".join(f"<li>{escape(line)}</li>" for line in lines)
        parts += [f"<p><strong>{title}:</strong></p><ul>{items}</ul>"] if items else []
    return "".join(parts)


def _with_own_pictures(html: str, pictures: Mapping[str, Path], folder: str) -> str:
    """Also drops the empty paragraphs with which LeetCode makes room."""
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
    return str(soup)


def _cleaned(html: str) -> Markup:
    def only_outside_links(tag: str, name: str, value: str) -> str | None:
        return value if name != "href" or value.startswith(("https://", "http://")) else None

    return Markup(
        nh3.clean(
            html,
            attributes=_ATTRIBUTES,
            attribute_filter=only_outside_links,
            allowed_classes={"div": {"example-block"}, "span": {"example-io", "row"}, "p": {"lines"}},
            set_tag_attribute_values={"a": {"target": "_blank"}},
        )
    )
