"""Works out what the promises of several problems are about. The checks themselves are in `promised`."""

from collections import Counter
from itertools import pairwise

from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import Tree


def pairs_with_sum(values: list[int], target: int) -> int:
    """Return how many pairs of places hold values that add up to the target."""
    seen: Counter[int] = Counter()
    pairs = 0
    for value in values:
        pairs += seen[target - value]
        seen[value] += 1
    return pairs


def is_turned_rising(values: list[int]) -> bool:
    """Tell whether some rotation of a list never falls."""
    return sum(one > other for one, other in pairwise(values + values[:1])) <= 1


def counts_other_than(usual: int, values: list[int]) -> list[int]:
    """Return how often each value stands that does not stand `usual` times."""
    return [count for count in Counter(values).values() if count != usual]


def lower_of_pairs(rising: list[int], gap: int) -> list[int]:
    """Split sorted values into pairs `gap` apart; return the lower of each, or nothing if they do not split."""
    lower: list[int] = []
    paired = 0
    for value in rising:
        if paired == len(lower) or value < lower[paired] + gap:
            lower.append(value)
        elif value == lower[paired] + gap:
            paired += 1
        else:
            return []
    return lower if paired == len(lower) else []


def is_prime(number: int) -> bool:
    """Miller and Rabin's test, with bases that make it exact below 3 * 10^9."""
    bases = (2, 3, 5, 7)
    if number < 2 or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << step, number) == number - 1 for step in range(twos))
        for base in bases
    )


def tree_depth(level_order: Tree) -> int:
    """Return how many levels a binary tree has."""
    links = promised.children(level_order)
    depth, level = 0, [0] if links else []
    while level:
        depth, level = depth + 1, [child for node in level for child in links[node] if child is not None]
    return depth


def edges_of_neighbour_lists(graph: list[list[int]], *, directed: bool) -> list[tuple[int, int]]:
    """Check that lists of neighbours describe a graph without loops or double edges, and return its edges."""
    promised.each("graph", promised.flat(graph), (0, len(graph) - 1))
    edges = [(node, other) for node, others in enumerate(graph) for other in others]
    promised.that(all(node != other for node, other in edges), "no node is its own neighbour")
    promised.that(len(set(edges)) == len(edges), "no node lists a neighbour twice")
    if not directed:
        promised.that(set(edges) == {(other, node) for node, other in edges}, "each edge is listed at both its ends")
    return edges
