"""Draws the problems that every way is tried on. It looks at no library, so the sample stays as a library fills."""

import random
from collections import Counter
from collections.abc import Sequence

from lcgen.library.selection import Chosen
from lcgen.problems.problem import Difficulty


def draw_sample(chosen: Sequence[Chosen], size: int, seed: int) -> list[Chosen]:
    """Return up to `size` problems, spread over each difficulty's ids. A larger sample begins with a smaller one.

    Each difficulty has its share of `chosen`, but two first: an interval needs as many.
    """
    queues = {
        difficulty: _spread(group, random.Random(f"{seed} {difficulty}"))
        for difficulty in Difficulty
        if (group := [each for each in chosen if each.problem.difficulty is difficulty])
    }
    sample, taken = [], Counter[Difficulty]()
    for _ in range(min(size, len(chosen))):
        left = (each for each in queues if taken[each] < len(queues[each]))
        difficulty = min(left, key=lambda each: (min(taken[each], 2), (taken[each] + 0.5) / len(queues[each])))
        sample.append(queues[difficulty][taken[difficulty]])
        taken[difficulty] += 1
    return sample


def _spread(group: list[Chosen], chance: random.Random) -> list[Chosen]:
    """Shuffle so that any beginning covers the ids evenly: the older and the newer half take turns, and so within."""
    if len(group) == 1:
        return group
    middle = (len(group) + chance.getrandbits(1)) // 2
    halves = [_spread(group[:middle], chance), _spread(group[middle:], chance)]
    chance.shuffle(halves)
    return [half[index] for index in range(len(group)) for half in halves if index < len(half)]
