"""Draws strings whose marks pair up: brackets, and letters that erase others."""

from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.manners import Form


def brackets(draw: Draw, pairs: int, kinds: str = "()") -> str:
    """Return balanced brackets. `kinds` lists each opening one with its closing one, as in `()[]`."""
    opening = {Form.RANDOM: 0.5, Form.CHAIN: 1.0, Form.STAR: 0.1}[draw.form]
    written: list[str] = []
    unclosed: list[str] = []
    while pairs or unclosed:
        if pairs and (not unclosed or draw.chance(opening)):
            kind = 2 * draw.between(0, len(kinds) // 2 - 1)
            written.append(kinds[kind])
            unclosed.append(kinds[kind + 1])
            pairs -= 1
        else:
            written.append(unclosed.pop())
    return "".join(written)


def brackets_among_letters(draw: Draw, longest: int, alphabet: str) -> str:
    """Balanced brackets with letters anywhere among them."""
    length = draw.size(1, longest)
    frame = brackets(draw, draw.between(length // 6, length // 2 if draw.chance(0.3) else length // 3))
    places = set(draw.different(len(frame), 0, length - 1))
    marks = iter(frame)
    return "".join(next(marks) if place in places else draw.choice(alphabet) for place in range(length))


def balanced_marks(draw: Draw, pairs: int, marks: str) -> str:
    """As many of one mark as of the other, in any order."""
    if draw.form is Form.RANDOM:
        return "".join(draw.shuffled(marks * pairs))
    return brackets(draw, pairs, marks[:: draw.choice((1, -1))])


def with_erasers(draw: Draw, longest: int, erasers: str, alphabet: str = LOWER) -> Arguments:
    """A string in which each eraser has a letter of its own before it."""
    length = draw.size(1, longest)
    share, left = draw.choice((0.2, 0.4, 0.7)), 0
    found = []
    for place, letter in enumerate(draw.text(length, alphabet)):
        erases = left > 0 and (place > length * 0.6 if draw.form is Form.CHAIN else draw.chance(share))
        found.append(draw.choice(erasers) if erases else letter)
        left += -1 if erases else 1
    return ("".join(found),)


def nested_pairs(draw: Draw, length: int, pairs: list[str], others: str) -> str:
    """Pairs put inside one another, and a few letters in their way."""
    letters: list[str] = []
    while len(letters) < length:
        place = draw.between(max(0, len(letters) - 8), len(letters))
        letters[place:place] = draw.choice(pairs) if draw.chance(0.75) else draw.choice(others)
    return "".join(letters[:length])
