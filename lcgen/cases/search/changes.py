"""Changes valid inputs at random, and keeps those that stay valid. What one change can be is in `parts`."""

from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.found import Search

_LONGEST = 160
"""Characters, unless most known inputs are longer. A mistake that a long input shows, a short one mostly does too."""
_TRIES_AN_INPUT = 3
_MOST_CHANGES = 4


def changed_inputs(search: Search, count: int) -> list[Arguments]:
    """Return up to so many new inputs. Each is a few changes away from a known one, or from one before it."""
    rng, layout = search.rng, search.layout
    longest = max(_LONGEST, len(as_json(search.known[len(search.known) // 2])) * 3 // 2)
    starts = [each for each in search.known if len(as_json(each)) <= longest]
    found: list[Arguments] = []
    tries = count * _TRIES_AN_INPUT
    while tries > 0 and len(found) < count:
        arguments = rng.choice(found if found and rng.chance(0.5) else starts)
        nearby = [value for _, value in layout.leaves(arguments) if type(value) is int]
        nearby += [len(each) for each in arguments if isinstance(each, list | str)]
        # One change may break a promise that the next restores, such as a sum, so an invalid step does not end it.
        for _ in range(rng.between(1, _MOST_CHANGES)):
            tries -= 1
            if search.take(arguments := tuple(layout.changed(rng, arguments, nearby)), longest):
                found.append(arguments)
            elif rng.chance(0.5):
                break
    return found[:count]
