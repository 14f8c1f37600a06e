"""Draws a large case again at a smaller size and in the same shape, to show growth. Runs no solution."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence

from lcgen.cases.agreement import AgreedCase, Smaller
from lcgen.cases.by_id import entry_named
from lcgen.cases.identity import case_id, size_of
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.recipes import draw_smaller
from lcgen.cases.search.edits import edited, smaller_edits
from lcgen.cases.shrinking import shrunk
from lcgen.problems.signature import Signature, Value

LEAST_SIZE = 250
"""Below this, a call's fixed costs hide its growth."""
# A smaller draw aims at this size, within these factors of the full one. A number costs nothing to read.
_AIM, _FACTORS, _FACTORS_OF_NUMBERS = 40, (16, 64), (16, 256)
# A case so much smaller than the largest is no solution's hardest.
_LIGHT = 6
# How far the factor may miss its aim, and how many draws may seek it.
_NEAR, _TOO_FAR, _TRIES = 1.6, 3, 3


def smaller_draws(
    signature: Signature, cases: Sequence[tuple[AgreedCase, Arguments]], is_valid: Callable[[Arguments], bool]
) -> dict[str, Smaller]:
    """Return how to draw each large case smaller, by its id. Left out are those that cannot show growth."""
    sizes = [_size(signature, full) for _, full in cases]
    least = max(LEAST_SIZE, max(sizes, default=0) // _LIGHT)
    found = {}
    for (agreed, full), size in zip(cases, sizes, strict=True):
        tried = _tried(signature, agreed.recipe, full, size) if size >= least else ()
        for miss, shrink, arguments in sorted(tried, key=lambda each: each[0]):
            if miss <= _TOO_FAR and is_valid(arguments):
                found[agreed.input_hash] = Smaller(
                    shrink=shrink, input_hash=case_id(arguments), size=_size(signature, arguments), full_size=size
                )
                break
    return found


def follow_smaller(signature: Signature, recipe: Value, full: Arguments, shrink: int) -> Arguments | None:
    """Return an input like `full`, whose recipe this is, with each size divided by `shrink`. None if there is none."""
    if are_numbers(full):
        return tuple(shrunk(each, shrink) if type(each) is int else each for each in full)
    if not isinstance(recipe, dict):
        return None
    if "edits" in recipe:
        base = follow_smaller(signature, recipe.get("base"), full, shrink)
        return base and edited(base, smaller_edits(recipe["edits"], shrink))
    if "problem" in recipe:
        generator = entry_named(str(recipe["problem"])).generator_of(recipe)
        return generator.smaller(recipe, shrink) if generator else None
    with contextlib.suppress(NotUnderstood):
        return draw_smaller(recipe, signature.methods[0].parameters, full, shrink)
    return None


def _tried(signature: Signature, recipe: Value, full: Arguments, size: int) -> Iterator[tuple[float, int, Arguments]]:
    """Draws, each with the factor by which it misses the aim. A grid has two sizes, so it needs a lesser `shrink`."""
    least, most = _FACTORS_OF_NUMBERS if are_numbers(full) else _FACTORS
    aim = shrink = min(max(size // _AIM, least), most)
    for _ in range(_TRIES):
        if (arguments := follow_smaller(signature, recipe, full, shrink)) is None:
            shrink = round(math.sqrt(shrink))
            continue
        factor = size / max(1, _size(signature, arguments))
        yield (miss := max(factor / aim, aim / factor)), shrink, arguments
        if miss <= _NEAR or factor < 2:
            return
        shrink = round(shrink ** (math.log(aim) / math.log(factor)))


def _size(signature: Signature, arguments: Arguments) -> int:
    """The n of a growth: how many values an input holds or, where it is only numbers, the largest of them."""
    if are_numbers(arguments):
        return max(int(each) for each in arguments)
    # A class that an adapter drives, such as a codec, gets its input without any calls.
    has_calls = signature.constructor and len(arguments) == 2 and isinstance(arguments[1], list)
    return sum(max(1, size_of(given)) for given in arguments[1]) if has_calls else size_of(arguments)


def are_numbers(arguments: Arguments) -> bool:
    """Whether an input has no list and no string, so that its size is a value."""
    return all(isinstance(each, int | float) for each in arguments)
