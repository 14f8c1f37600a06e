"""Puts a list's items, or a string's characters, in the patterns that chance seldom makes. Knows no constraint."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Value

Items: TypeAlias = list[Value]
Pattern: TypeAlias = Callable[[SeededRandom, Items], Items]
"""Takes at least one item, and leaves its argument as it is."""

VOWELS = "aeiou"
BRACKETS = ("()", "[]", "{}")
# A count that is packed into a digit, a bit or a letter carries over at one of these.
_CARRIES = (2, 10, 10, 10, 16, 26)


def like(original: Value, items: Sequence[Value]) -> Value:
    """Return the items as a string if the original is one, and else as a list."""
    return "".join(items) if isinstance(original, str) else list(items)


def nearly(rng: SeededRandom, items: Items) -> Items:
    """Return as many items, the same but in one place or two. The ends are likelier than the rest."""
    if not items:
        return []
    changed, last = list(items), len(items) - 1
    one, other = rng.choice((0, last, last // 2, *rng.several(2, 0, last))), rng.between(0, last)
    if rng.chance(0.3):
        changed[one], changed[other] = items[other], items[one]
    elif items[one] != items[other] and rng.chance(0.5):
        changed[one] = items[other]
    else:
        changed[one] = neighbour(items[one], rng.choice((-1, 1)))
    return changed


def neighbour(item: Value, step: int) -> Value:
    """Return the next number or character, or the one before. Anything else stays as it is."""
    if type(item) is int:
        return item + step
    return chr(ord(item) + step) if isinstance(item, str) and len(item) == 1 else item


def _mountain(rng: SeededRandom, items: Items) -> Items:
    rising, falling = list[Value](), list[Value]()
    for item in sorted(items, reverse=rng.chance(0.3)):
        rng.choice((rising, falling)).append(item)
    return rising + falling[::-1]


def _zigzag(rng: SeededRandom, items: Items) -> Items:
    ordered = sorted(items, reverse=rng.chance(0.5))
    return [ordered[~(place // 2) if place % 2 else place // 2] for place in range(len(items))]


def _palindrome(rng: SeededRandom, items: Items) -> Items:
    return [items[min(place, len(items) - 1 - place)] for place in range(len(items))]


def _periodic(rng: SeededRandom, items: Items) -> Items:
    periods = [each for each in range(2, len(items)) if len(items) % each == 0]
    period = rng.choice([*periods, 2, 3])
    return [items[place % period] for place in range(len(items))]


def _runs(rng: SeededRandom, items: Items) -> Items:
    runs = [each for item in items for each in [item] * rng.choice((1, 2, 3, 4, 10, 12))]
    return runs[: len(items)]


def _mostly_one(rng: SeededRandom, items: Items) -> Items:
    common, share = rng.choice((min(items), max(items), items[0])), rng.choice((0.5, 0.7, 0.8, 0.93))
    return [common if rng.chance(share) else item for item in items]


def _in_pairs(rng: SeededRandom, items: Items) -> Items:
    return rng.shuffled(items[place // 2] for place in range(len(items)))


def _steps(rng: SeededRandom, items: Items) -> Items:
    step = 1 if isinstance(items[0], str) else rng.choice((1, 1, 2, 3))
    first = rng.choice((min(items), 0, 1)) if type(items[0]) is int else min(items)
    steps = [neighbour(first, place * step) for place in range(len(items))]
    return rng.choice((steps, steps[::-1], rng.shuffled(steps)))


def _rotated(rng: SeededRandom, items: Items) -> Items:
    cut = rng.between(0, len(items) - 1)
    return items[cut:] + items[:cut]


def _slice(rng: SeededRandom, items: Items) -> Items:
    start, last = sorted(rng.several(2, 0, len(items) - 1))
    return rng.choice((items[start : last + 1], items[start : last + 1], items[: last + 1], items[start:]))


def _relabelled(rng: SeededRandom, items: Items) -> Items:
    labels = [item for place, item in enumerate(items) if item not in items[:place]]
    others = rng.shuffled(labels)
    return [others[labels.index(item)] for item in items]


def _one_more_or_less(rng: SeededRandom, items: Items) -> Items:
    place = rng.between(0, len(items) - 1)
    return items[:place] + rng.choice(([], [rng.choice(items), items[place]])) + items[place + 1 :]


def _same_sum(rng: SeededRandom, items: Items) -> Items:
    changed = list(items)
    for step in (1, -1):
        place = rng.between(0, len(items) - 1)
        changed[place] = neighbour(changed[place], step)
    return changed


PATTERNS: tuple[Pattern, ...] = (
    lambda rng, items: sorted(items),
    lambda rng, items: sorted(items, reverse=True),
    lambda rng, items: _rotated(rng, sorted(items)),
    lambda rng, items: [items[0]] * len(items),
    *(_mountain, _zigzag, _palindrome, _periodic, _runs, _mostly_one, _mostly_one, _in_pairs, _steps),
)
"""Each keeps the number of items."""

RELATIVES: tuple[Pattern, ...] = (
    lambda rng, items: list(items),
    lambda rng, items: items[::-1],
    lambda rng, items: rng.shuffled(items),
    lambda rng, items: rng.shuffled(_slice(rng, items)),
    lambda rng, items: [item for item in items if rng.chance(0.6)],
    lambda rng, items: items * rng.between(2, 3),
    *(_rotated, _slice, _relabelled, _one_more_or_less, _same_sum, nearly),
)
"""Each makes a second list or string that has much in common with the first."""


def recased(rng: SeededRandom, items: Items) -> Items:
    """Return a palindrome, or runs, with some letters in the other case."""
    return [each.swapcase() if rng.chance(0.4) else each for each in rng.choice((_palindrome, _runs))(rng, items)]


def vowelled(rng: SeededRandom, items: Items) -> Items:
    """Return a text in which most letters are vowels, perhaps in order."""
    text = [rng.choice(VOWELS) if each.isalpha() and rng.chance(0.8) else each for each in items]
    return sorted(text) if rng.chance(0.3) else text


def carrying(rng: SeededRandom, letter: str) -> tuple[str, str]:
    """Return two words that have one key if the counts of their letters are packed too tightly."""
    return letter * rng.choice(_CARRIES), neighbour(letter, rng.choice((1, 1, -1)))


def balanced(rng: SeededRandom, text: Items) -> Items:
    """Return a text of the same length whose brackets are matched, as far as their number allows."""
    kinds = [pair for pair in BRACKETS if pair[0] in text or pair[1] in text]
    places = [place for place, each in enumerate(text) if each in "".join(kinds)]
    items, unclosed = list(text), list[str]()
    for done, place in enumerate(places):
        if unclosed and (len(unclosed) >= len(places) - done or rng.chance(0.5)):
            items[place] = unclosed.pop()
        else:
            pair = rng.choice(kinds)
            items[place] = pair[0]
            unclosed.append(pair[1])
    return items
