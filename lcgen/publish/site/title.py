"""Finds what the owner calls a library. Where the site shows that is the templates' business."""

import contextlib
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

from lcgen.errors import LcgenError
from lcgen.files import read_text

DEFAULT_TITLE = "LeetCode solutions"


def title_of(root: Path) -> str:
    """Return the first top-level heading of the library's README.md, without its badges and markup."""
    with contextlib.suppress(LcgenError):
        tokens = MarkdownIt("commonmark").parse(read_text(root / "README.md"))
        for opening, content in pairwise(tokens):
            if opening.type == "heading_open" and opening.tag == "h1":
                words = (each.content for each in content.children or () if each.type in ("text", "code_inline"))
                return " ".join("".join(words).split()) or DEFAULT_TITLE
    return DEFAULT_TITLE
