"""Turns HTML into plain text that keeps lists, tables, exponents and subscripts. Slow to import: do so only on need."""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_UNMARKED = ("a", "b", "code", "del", "em", "i", "img", "kbd", "s", "samp", "strong")
# An editor that was used one key at a time leaves `<sup>t</sup><sup>h</sup>`.
_SEAM = re.compile(r"</(su[bp])><\1>")
_HIDING_STYLE = re.compile(
    r"(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?:\.0*)?(?:[a-z]+|%)?"
    r"|(?:left|top|text-indent)\s*:\s*-\d{4,}[a-z]+)\s*(?:!important\s*)?(?:;|$)",
    re.IGNORECASE,
)


class _TextConverter(MarkdownConverter):
    """Markdown's lists and tables, without its emphasis, escapes and fences: an example must read as it is written."""

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text if text.strip() in _ORDINAL_ENDINGS else _script("^", el, text)

    def convert_sub(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _script("_", el, text)

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "\n\n" + text.strip("\n") + "\n\n"

    def convert_video(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""


def html_to_text(html: str) -> str:
    """Return the text of an HTML fragment, without its images, the targets of its links, and all that it hides."""
    converter = _TextConverter(
        strip=list(_UNMARKED),
        bullets="-",
        heading_style="atx",
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
    )
    soup = visible_part(html)
    try:
        return converter.convert_soup(soup)
    except RecursionError:  # hundreds of tags that are never closed
        return soup.get_text()


def visible_part(html: str) -> BeautifulSoup:
    """Return parsed HTML without what it hides. Some statements hide a sentence that is meant to mislead a model."""
    soup = BeautifulSoup(_SEAM.sub("", html), "html.parser")
    for hidden in (*soup.find_all(style=_HIDING_STYLE), *soup.find_all(hidden=True)):
        hidden.extract()
    return soup


def _script(mark: str, element: Tag, text: str) -> str:
    """Write `10^4` or `2^(n - 1)`. A comma or space at the end was caught in the tag by mistake, and moves out."""
    core = text.rstrip(", \xa0")
    tail, core = text[len(core) :], core.strip()
    if not core:
        return tail
    following = tail or (element.next_sibling.text if element.next_sibling else "")
    if re.fullmatch(r"-?\d+|\w+|\([^()]*\)", core) and not following[:1].isalnum():
        return mark + core + tail
    return f"{mark}({core}){tail}"
