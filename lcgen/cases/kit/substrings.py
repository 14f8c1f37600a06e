"""Cuts patterns out of a text, and draws texts in which a pattern occurs often."""

from itertools import pairwise

from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.lists import subsequence
from lcgen.cases.kit.near_misses import perhaps_mistyped
from lcgen.cases.kit.strings import even_text


def repeating_text(draw: Draw, length: int) -> str:
    """A short piece again and again, perhaps with one slip; or any text of few letters."""
    if not draw.is_large and draw.chance(0.3):
        return draw.text(length, "abz")
    piece = draw.text(draw.between(1, 4), draw.choice(("ab", "abc", LOWER)))
    return perhaps_mistyped(draw, (piece * length)[:length])


def substring(draw: Draw, text: str, longest: int) -> str:
    """Return a part of the text, of 1 to `longest` letters."""
    length = draw.between(1, max(1, min(longest, len(text))))
    start = draw.between(0, len(text) - length)
    return text[start : start + length]


def substring_or_suffix(draw: Draw, text: str, longest: int) -> str:
    """Return a part of the text, of 1 to `longest` letters. Half of the time it is the end."""
    length = draw.between(1, min(longest, len(text)))
    start = draw.choice((len(text) - length, draw.between(0, len(text) - length)))
    return text[start : start + length]


def text_subsequence(draw: Draw, text: str, length: int) -> str:
    """Return that many of the text's letters, in their order."""
    return "".join(subsequence(draw, text, length))


def cut_into_pieces(draw: Draw, text: str, count: int) -> list[str]:
    """Return the text cut into that many pieces, none of them empty."""
    cuts = [0, *sorted(draw.different(count - 1, 1, len(text) - 1)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def nearly_subsequence(draw: Draw) -> Arguments:
    """A subsequence with something strange inside it, so that a long start and a long end of it match."""
    text = draw.text(draw.size(1, 10**5))
    if not draw.is_large and draw.chance(0.3):
        return text, draw.text(draw.size(1, 10**5))
    kept = "".join(subsequence(draw, text, len(text) // 2 if draw.is_large else draw.between(1, len(text))))
    cut = len(kept) // 2 if draw.is_large else draw.between(0, len(kept))
    return text, kept[:cut] + even_text(draw, draw.between(0, 3 + len(kept) // 2)) + kept[cut:]
