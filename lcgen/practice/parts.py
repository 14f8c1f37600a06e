"""What results and help are made of, so that the terminal and the page show the same. Also their plain text."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from lcgen.practice.drawings import ValueDrawing
from lcgen.practice.formulas import with_plain_formulas
from lcgen.practice.text_drawings import drawn


class PartKind(StrEnum):
    """How a part is to be read."""

    NOTE = "note"
    PARAGRAPH = "paragraph"
    """A note that stands apart."""
    ASIDE = "aside"
    """A note that matters less, such as a credit."""
    ERROR = "error"
    VALUE = "value"
    PRINTED = "printed"
    MARKDOWN = "markdown"
    CODE = "code"


_APART = (PartKind.PARAGRAPH, PartKind.ASIDE, PartKind.MARKDOWN, PartKind.CODE)


@dataclass(frozen=True)
class ShownPart:
    """A paragraph, a value or a piece of code."""

    kind: PartKind
    text: str
    """Empty if its drawings say it all."""
    label: str = ""
    drawings: tuple[ValueDrawing, ...] = ()
    language: str = ""
    """Of code."""


def note(text: str) -> ShownPart:
    """Return plain words as a part."""
    return ShownPart(PartKind.NOTE, text)


def as_text(parts: Iterable[ShownPart]) -> str:
    """Return parts for a terminal. Values that stand together come before their drawings, since a pane is short."""
    lines = []
    for _, group in itertools.groupby(parts, lambda part: part.kind):
        together = list(group)
        lines += [_text(part) for part in together if part.text]
        if drawings := [drawing for part in together for drawing in part.drawings]:
            lines.append(f"\n{drawn(drawings)}\n")
    # One empty line is enough between two parts that each want one.
    pairs = itertools.pairwise(["", *lines])
    return "\n".join(line.lstrip("\n") if before.endswith("\n") else line for before, line in pairs).strip("\n")


def _text(part: ShownPart) -> str:
    text = with_plain_formulas(part.text) if part.kind is PartKind.MARKDOWN else part.text
    if part.label:
        gap = "\n" if part.kind is PartKind.PRINTED or "\n" in text else " "
        text = f"{part.label}:{gap}{text}"
    return f"\n{text}" if part.kind in _APART else text
