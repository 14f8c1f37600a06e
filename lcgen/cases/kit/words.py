"""Draws words that differ from or resemble each other, and sentences. Plain lists of words are in `draw`."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from lcgen.cases.kit.draw import LOWER, Draw
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.strings import even_text


def names(draw: Draw, count: int, longest: int, alphabet: str = LOWER) -> list[str]:
    """Return exactly `count` different words, in any order."""
    found = dict.fromkeys(draw.words(count, 1, longest, alphabet, distinct=True))
    while len(found) < count:
        found[even_text(draw, draw.between(1, min(longest, 5)), alphabet)] = None
    return draw.shuffled(found)


def word_variants(draw: Draw, length: int, count: int, alphabet: str) -> list[str]:
    """At most so many different words, each a letter away from an earlier one."""
    words = ["".join(draw.choice(alphabet) for _ in range(length))]
    for _ in range(4 * count):
        word = draw.altered(draw.choice(words[-1:] if draw.form is Form.CHAIN else words[-3:]), alphabet)
        words += [word] * (len(words) < count and word not in words)
    return words


def related_word_source(draw: Draw, words: list[str]) -> Callable[[], list[str]]:
    """A source of one argument: one of the words, a prefix of it, or the word with a letter changed."""

    def related() -> list[str]:
        word = draw.choice(words)
        if draw.chance(0.5):
            return [word]
        return [word[: draw.between(1, len(word))] if draw.chance(0.6) else draw.altered(word, "abz")]

    return related


def fitting_words(words: Sequence[str], longest: int) -> list[str]:
    """The first words, as many as a sentence of that length holds."""
    ends = accumulate(len(word) + 1 for word in words)
    return [word for word, end in zip(words, ends, strict=True) if end <= longest + 1]


def loosely_spaced(draw: Draw, words: Sequence[str]) -> str:
    """Return the words with one to three spaces between them, and at times some around them."""
    inner = "".join(word + " " * draw.between(1, 3) for word in words).rstrip()
    return " " * draw.choice((0, 0, 1, 4)) + inner + " " * draw.choice((0, 0, 1, 5))
