"""Finds the solution in a model's reply, or says why there is none. Whether the code is right is the judge's job.

Models wrap their code in fences and prose whatever they are told, and do not always pair the fences. So the reply is
cut at every fence, each piece is a candidate, and the starter's entry points tell which of them is the solution.
"""

import itertools
import re
import textwrap
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from lcgen.languages import LANGUAGES, Language
from lcgen.model.helpers import with_helpers
from lcgen.model.markers import without_markers
from lcgen.model.request import MAX_REPLY_CHARACTERS

MAX_ANSWER_CHARACTERS = 200_000
"""Of a reply less its thinking."""
_MOST_FENCES = 200
_MOST_PIECES = 200
"""The last so many count. Joining each to the solution can cost a pass over the text."""
_MOST_COMMENTS = 20
_SPLIT_OPENING = re.compile(r"^[ \t]*+(?P<marks>/ \*\*)(?=\s)", re.MULTILINE)
_CLOSING = re.compile(r"\*/|(?<=\s)\* /(?=[ \t]*$)", re.MULTILINE)
_FENCE = re.compile(
    r"^[ \t]*+(?P<own_line>`{3,}+|~{3,}+)[ \t]*+(?P<label>[\w+#-]*+)[^`\n]*+$"
    r"|(?<!`)(?P<after_text>`{3,}+)[\w+#-]*+[ \t]*+$",
    re.MULTILINE,
)
_PROSE = re.compile(
    r"(?:\A|(?<=\n\n))(?:"
    r"[A-Z][a-z'\u2019]*+[,!]? +[a-zI][^;{}=\n]*[.:!?]"  # a sentence
    r"|(?i:explanation|note|(?:time |space )?complexity(?: analysis)?):.*"
    r"|\*\*\w.*|#{2,6} .*"  # a Markdown title
    r")[ \t]*$",
    re.MULTILINE,
)
_FILLER = re.compile(r"\b(?:pass\b|raise NotImplementedError\b|todo!|unimplemented!|TODO\b)|\.\.\.|\?\?\?|[\s;()]")


class NonCode(Exception):
    """A reply holds no solution. The message says why, for a person or the model; `candidate` is its best part."""

    def __init__(self, reason: str, candidate: str = "") -> None:
        super().__init__(reason)
        self.candidate = candidate


@dataclass(frozen=True)
class _Piece:
    code: str
    label: str


def extract_code(text: str, language: str, starter: str) -> str:
    """Return the solution in a reply, shaped like the starter: no fence, prose or file header. Raises NonCode."""
    syntax = LANGUAGES[language]
    text = _answer(text, syntax)
    if not _FENCE.sub("", text).strip():
        raise NonCode("The reply is empty.")
    # Of several solutions the last is the model's final word, unless it says that it is in another language.
    ours: list[str] = []
    foreign: list[str] = []
    for piece in deque(_pieces(text, syntax), _MOST_PIECES):
        code = _tidied(syntax.without_headers(piece.code, starter))
        (ours if piece.label in {"", *syntax.aliases} else foreign).append(code)
    candidates = [*reversed(ours), *reversed(foreign)]
    if not candidates:
        raise NonCode("The reply is prose, not code.", text.strip())

    unfilled = _substance(starter, syntax)
    written = [code for code in candidates if _substance(code, syntax) != unfilled]
    if not written:
        raise NonCode("The reply is the starter code, with nothing filled in.", candidates[0])
    missing = {code: syntax.missing_entry_points(code, starter) for code in written}
    best = min(written, key=lambda code: len(missing[code]))
    if names := ", ".join(missing[best]):
        raise NonCode(f"The reply must have every declaration of the starter code, but lacks: {names}.", best)
    return with_helpers(best, ours, starter, syntax)


def _answer(text: str, syntax: Language) -> str:
    """Return the reply without its markers, and with its comments mended. Raises NonCode if it is too long."""
    if len(text) <= MAX_REPLY_CHARACTERS:
        text = without_markers(re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff"), syntax).strip("\n")
    if len(text) > MAX_ANSWER_CHARACTERS or len(_FENCE.findall(text)) > _MOST_FENCES:
        raise NonCode(f"The reply is too long. Give one solution, in under {MAX_ANSWER_CHARACTERS:,} characters.")
    return text if syntax.bare("/** */").strip() else _with_comments_mended(text, syntax)


def _with_comments_mended(text: str, syntax: Language) -> str:
    """Close up the `/ **` that gpt-oss now and then writes, and the `* /` that may end such a comment."""
    position = 0
    # One at a time, as a quote in a broken comment would hide the next. Each costs a pass over the text.
    for _ in range(_MOST_COMMENTS):
        opening = _SPLIT_OPENING.search(text, position)
        if not opening or not (closing := _CLOSING.search(text, position := opening.end())):
            break
        if _bare_with_fences(text, syntax)[start := opening.start("marks")] == "/":
            text = f"{text[:start]}/**{text[position : closing.start()]}*/{text[closing.end() :]}"
    return text


def _bare_with_fences(text: str, syntax: Language) -> str:
    # Some languages would take the fences themselves for the quotes of a string.
    return syntax.bare(re.sub("`{3,}", lambda marks: "@" * len(marks[0]), text))


def _pieces(text: str, syntax: Language) -> Iterator[_Piece]:
    """Yield what stands between fences, and outside them what stands between paragraphs of prose."""
    opening: re.Match[str] | None = None
    while text:
        fence = _next_fence(text, syntax, _marks(opening) if opening else "")
        piece, text = (text[: fence.start()], text[fence.end() :]) if fence else (text, "")
        label = (opening["label"] or "").lower() if opening else ""
        parts = [piece] if opening else _between_prose(piece.strip("\n"), syntax)
        yield from (_Piece(part, label) for part in parts if part.strip())
        opening = fence if fence and (fence["label"] or not opening) else None


def _next_fence(text: str, syntax: Language, opened_by: str) -> re.Match[str] | None:
    """Return the first fence that is Markdown's. One inside a comment or a string is part of the code."""
    fences = [fence for fence in _FENCE.finditer(text) if _marks(fence).startswith(opened_by)]
    if not fences:
        return None
    bare = _bare_with_fences(text, syntax)
    fences = [fence for fence in fences if bare[fence.start() : fence.end()].strip()]
    # Within open brackets it is in a kind of string that the language's patterns miss, unless they never close.
    *within, never_closed = _within_brackets(bare, [*(fence.start() for fence in fences), len(bare)])
    if not all(within):
        return fences[within.index(False)]
    return fences[0] if fences and never_closed else None


def _within_brackets(bare: str, positions: list[int]) -> Iterator[bool]:
    """Yield for each position, in rising order, whether a bracket is open there."""
    depth = 0
    for span in itertools.pairwise([0, *positions]):
        opened, closed = (sum(bare.count(each, *span) for each in brackets) for brackets in ("([{", ")]}"))
        depth += opened - closed
        yield depth > 0


def _marks(fence: re.Match[str]) -> str:
    return fence["own_line"] or fence["after_text"]


def _between_prose(text: str, syntax: Language) -> list[str]:
    bare = syntax.bare(text)
    spans = [found.span() for found in _PROSE.finditer(text) if bare[found.start()] != " "]
    within = _within_brackets(bare, [start for start, _ in spans])
    sentences = [span for span, is_within in zip(spans, within, strict=True) if not is_within]
    edges = [0, *(edge for span in sentences for edge in span), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _tidied(code: str) -> str:
    """Drop blank edges, and the indentation of a block that stood in a list."""
    return (textwrap.dedent(code) if code.lstrip("\n").startswith((" ", "\t")) else code).strip()


def _substance(code: str, syntax: Language) -> str:
    """Return the code without comments, spacing and the words that stand in for a body."""
    return _FILLER.sub("", syntax.bare(code))
