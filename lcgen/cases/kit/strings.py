"""Draws single strings of some kind. See also `substrings`, `words` and `nesting`; plain text is in `draw`."""

from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.near_misses import perhaps_altered

VOWELS = "aeiou"


def even_text(draw: Draw, length: int, alphabet: str = LOWER) -> str:
    """Return a string whose letters have even odds, whatever the look."""
    return "".join([alphabet[place] for place in draw.several(length, 0, len(alphabet) - 1)])


def few_letters(draw: Draw) -> str:
    """Return an alphabet so small that words share their letters."""
    return "".join(draw.sample(LOWER, draw.choice((4, 8, 26) if draw.is_large else (2, 3, 3, 5))))


def letter_runs(draw: Draw, length: int, alphabet: str) -> str:
    """Runs of one letter each, from single letters to a good part of the whole."""
    longest = draw.choice((1, 3, 1 + length // 3))
    runs, total = [], 0
    while total < length:
        runs.append(draw.choice(alphabet) * draw.between(1, longest))
        total += len(runs[-1])
    return "".join(runs)[:length]


def palindrome(draw: Draw, longest: int) -> str:
    """Return a palindrome whose length follows the scale."""
    length = draw.size(1, longest)
    half = draw.text(length // 2)
    return half + draw.text(length % 2) + half[::-1]


def both_cases(draw: Draw) -> Arguments:
    """A few letters, each in both cases."""
    letters = "".join(draw.sample(LOWER, draw.choice((1, 2, 3, 5, 26))))
    text = draw.text(draw.size(1, 50), letters + letters.upper())
    return (perhaps_altered(draw, text + text[::-1].swapcase()) if draw.chance(0.3) else text,)


def equal_counts(draw: Draw) -> Arguments:
    """Letters that occur equally often, give or take one or two."""
    letters = draw.sample(LOWER, draw.size(1, 12))
    text = "".join(draw.shuffled(letters * draw.between(1, draw.choice((2, 8)))))
    text = text[draw.choice((0, 0, 1)) :] + draw.choice((*letters[:2], draw.choice(LOWER))) * draw.choice(
        (0, 0, 1, 1, 2)
    )
    draw.require(len(text) >= 2)
    return (text,)


def sums_run_together(draw: Draw, longest: int) -> Arguments:
    """The digits of terms that are each the sum of the two before, at times with one fault."""
    terms = [draw.between(0, draw.choice((0, 3, 20, 999, 2**30, 10**11))) for _ in range(2)]
    for _ in range(draw.between(1, draw.size(1, 40))):
        if len("".join(map(str, [*terms, terms[-2] + terms[-1]]))) < longest:
            terms.append(terms[-2] + terms[-1])
    padded = draw.between(0, 8 * len(terms))
    text = "".join("0" * (place == padded) + str(term) for place, term in enumerate(terms))
    return (draw.choice((text, text, text, text, draw.altered(text, DIGITS), text[:-1], text + "1"))[:longest],)
