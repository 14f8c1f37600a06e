"""The entries of problems 2601 to 2700. `lcgen.cases.entry` tells how to write one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised, promised_calls
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import fewest_distinct_rows
from lcgen.cases.kit.checkers.graphs import weights_for_distance
from lcgen.cases.kit.draw import LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, route_edge_count, simple_graph, tree_edges, weighted
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.nesting import nested_pairs
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.rooted_trees import node_queries
from lcgen.cases.kit.worst_cases import is_largest
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P2603(Entry):
    name = "2603-collect-coins-in-a-tree"
    invalid = [1, 0, 1], [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Only coins more than four edges apart cost a step, so the tree is never tiny for long."""
        nodes = min(30_000, draw.size(1, 30_000, 3) + draw.choice((0, 5, 8)))
        share = draw.choice((0.15, 0.5, 0.9))
        return [int(draw.chance(share)) for _ in range(nodes)], tree_edges(draw, nodes)

    def validate(self, coins: list[int], edges: list[list[int]]) -> None:
        n = len(coins)
        promised.numbers("coins", coins, (1, 3 * 10**4), (0, 1))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


class P2605(Entry):
    name = "2605-form-smallest-number-from-two-digit-arrays"
    hints = Hints(restated=("nums1 and nums2 are distinct",))


class P2606(Entry):
    name = "2606-find-the-substring-with-maximum-cost"
    hints = Hints(restated=("chars consists of lowercase letters", "chars is distinct"))


class P2608(Entry):
    name = "2608-shortest-cycle-in-a-graph"
    invalid = 2, [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Often a ring with a chord or two, whose shortest cycle is long."""
        nodes = draw.size(2, 1000 if is_largest(draw, Look.RISING) else 200)
        if nodes < 4 or (draw.form is not Form.CHAIN and draw.chance(0.6)):
            return nodes, simple_graph(draw, nodes, route_edge_count(draw, nodes, 1000, 1))
        ring = draw.shuffled(range(nodes))[: nodes - 2 if draw.is_large else draw.between(3, nodes)]
        pairs = [*pairwise([*ring, ring[0]]), *(draw.different(2, 0, nodes - 1) for _ in range(draw.between(0, 2)))]
        return nodes, draw.shuffled(dict.fromkeys((min(pair), max(pair)) for pair in pairs))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (2, 1000))
        promised.rows("edges", edges, (1, 1000), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)


class P2609(Entry):
    name = "2609-find-the-longest-balanced-substring-of-a-binary-string"
    hints = Hints(restated=("s consists of '01'",))


class P2610(Entry):
    name = "2610-convert-an-array-into-a-2d-array-with-conditions"
    checker = Checker(fewest_distinct_rows)


class P2611(Entry):
    name = "2611-mice-and-cheese"
    hints = Hints(harmless=True)


class P2612(Entry):
    name = "2612-minimum-reverse-operations"
    invalid = 4, 0, [0, 2], 4

    def generate(self, draw: Draw) -> Arguments:
        """Few places are banned, so that the search goes far. In the worst case each move has 20,000 targets."""
        if is_largest(draw, Look.RISING):
            return 10**5, 0, draw.different(20, 1, 10**5 - 1), 20_000
        count = draw.size(1, 4000)
        start, *banned = draw.different(any_magnitude(draw, 1, count), 0, count - 1)
        return count, start, banned, any_magnitude(draw, 1, count)

    def validate(self, n: int, p: int, banned: list[int], k: int) -> None:
        promised.number("n", n, (1, 10**5))
        promised.number("p", p, (0, n - 1))
        promised.numbers("banned", banned, (0, n - 1), (0, n - 1))
        promised.distinct("banned", banned)
        promised.that(p not in banned, "p is not banned")
        promised.number("k", k, (1, n))


class P2614(Entry):
    name = "2614-prime-in-diagonal"
    hints = Hints(restated=("nums[i].length == nums.length",))


class P2617(Entry):
    name = "2617-minimum-number-of-visited-cells-in-a-grid"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """In the worst cases every cell of one line reaches all but the last, which at most one cell reaches."""
        if is_largest(draw, Look.RISING):
            return ([[*range(79_998, 0, -1), 1, 0]],)
        if is_largest(draw, Look.FALLING):
            return (rows_of([*range(49_998, -1, -1), 0], 1),)
        rows, columns = draw.sides(1, 10**5, 30_000)
        farthest = min(rows * columns - 1, draw.choice((2, 3, max(rows, columns), 10**5)))
        return (rows_of([*draw.numbers(rows * columns - 1, 0, farthest), 0], columns),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.rectangle("grid", grid, (1, 10**5), (1, 10**5))
        cells = promised.flat(grid)
        promised.number("m * n", len(cells), (1, 10**5))
        promised.each("grid", cells, (0, len(cells) - 1))
        promised.number("the last cell of grid", cells[-1], (0, 0))


class P2618(Entry):
    name = "2618-check-if-object-instance-of-class"
    script_file = "classes.toml"


class P2619(Entry):
    name = "2619-array-prototype-last"
    script_file = "data.toml"


class P2620(Entry):
    name = "2620-counter"
    script_file = "functions.toml"


class P2621(Entry):
    name = "2621-sleep"
    script_file = "timers.toml"


class P2622(Entry):
    name = "2622-cache-with-time-limit"
    script_file = "timers.toml"


class P2623(Entry):
    name = "2623-memoize"
    script_file = "functions.toml"


class P2624(Entry):
    name = "2624-snail-traversal"
    script_file = "data.toml"


class P2625(Entry):
    name = "2625-flatten-deeply-nested-array"
    script_file = "data.toml"


class P2626(Entry):
    name = "2626-array-reduce-transformation"
    script_file = "data.toml"


class P2627(Entry):
    name = "2627-debounce"
    script_file = "timers.toml"


class P2629(Entry):
    name = "2629-function-composition"
    script_file = "functions.toml"


class P2630(Entry):
    name = "2630-memoize-ii"
    script_file = "functions.toml"


class P2631(Entry):
    name = "2631-group-by"
    script_file = "data.toml"


class P2634(Entry):
    name = "2634-filter-elements-from-array"
    script_file = "data.toml"


class P2635(Entry):
    name = "2635-apply-transform-over-each-element-in-array"
    script_file = "data.toml"


class P2637(Entry):
    name = "2637-promise-time-limit"
    script_file = "promises.toml"


class P2642(Entry):
    name = "2642-design-graph-with-shortest-path-calculator"
    invalid = ["Graph", "addEdge"], [[2, [[0, 1, 5]]], [[0, 1, 3]]]

    def generate(self, draw: Draw) -> Arguments:
        """An edge is added only between nodes that have none, in either direction."""
        nodes = draw.size(1, 100) if draw.is_large else min(12, draw.size(1, 100))
        count = nodes * nodes // 2 if draw.is_large and draw.form is Form.RANDOM else draw.between(0, 2 * nodes)
        edges, cost = simple_graph(draw, nodes, count, directed=True), stream(draw, 1, 10**6)
        joined = {frozenset(edge) for edge in edges}

        def edge() -> list[list[int]] | None:
            ends = draw.several(2, 0, nodes - 1)
            if ends[0] == ends[1] or frozenset(ends) in joined:
                return None
            joined.add(frozenset(ends))
            return [[*ends, cost()]]

        return Calls(draw, "Graph", nodes, weighted(draw, edges, 1, 10**6)).mix(
            100, "addEdge", "shortestPath", addEdge=edge, shortestPath=lambda: draw.several(2, 0, nodes - 1)
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, edges = arguments[0]
        promised.number("n", n, (1, 100))
        for method in ("addEdge", "shortestPath"):
            promised_calls.calls_of(method, names, (0, 100))
        all_edges = list(edges)
        for name, given in promised.calls(names, arguments, 200):
            if name == "addEdge":
                all_edges += given
            else:
                promised.each("node1 and node2", given, (0, n - 1))
        promised.rows("edges", all_edges, (0, n * (n - 1)), (0, n - 1), (0, n - 1), (1, 10**6))
        promised.simple_graph("edges", all_edges, directed=True)


class P2646(Entry):
    name = "2646-minimize-the-total-price-of-the-trips"
    invalid = 2, [[0, 1]], [2, 3], [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Prices are even."""
        nodes = draw.size(1, 50)
        prices = [2 * half for half in draw.numbers(nodes, 1, 500)]
        return nodes, tree_edges(draw, nodes), prices, node_queries(draw, 100, 0, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], price: list[int], trips: list[list[int]]) -> None:
        promised.number("n", n, (1, 50))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.numbers("price", price, (n, n), (1, 1000))
        promised.that(all(value % 2 == 0 for value in price), "each price is even")
        promised.rows("trips", trips, (1, 100), (0, n - 1), (0, n - 1))


class P2648(Entry):
    name = "2648-generate-fibonacci-sequence"
    script_file = "data.toml"


class P2649(Entry):
    name = "2649-nested-array-generator"
    script_file = "data.toml"


class P2650(Entry):
    name = "2650-design-cancellable-function"
    script_file = "promises.toml"


class P2651(Entry):
    name = "2651-calculate-delayed-arrival-time"
    hints = Hints(restated=("1 <= arrivalTime < 24",))


class P2654(Entry):
    name = "2654-minimum-number-of-operations-to-make-all-array-elements-equal-to-1"
    invalid = ([2],)

    def generate(self, draw: Draw) -> Arguments:
        """Neighbours share a factor, so that only a longer stretch is coprime."""
        pool = draw.choice(((6, 10, 15), (30, 42, 70, 105), (6, 10, 15, 30, 30, 1), (4, 6, 9), (6, 10, 14)))
        factors = draw.several(draw.size(2, 50), 1, draw.choice((1, 3, 9000)))
        return ([draw.choice(pool) * factor for factor in factors],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 50), (1, 10**6))


class P2657(Entry):
    name = "2657-find-the-prefix-common-array-of-two-arrays"
    hints = Hints(restated=("A and B are distinct",))


class P2660(Entry):
    name = "2660-determine-the-winner-of-a-bowling-game"
    hints = Hints(harmless=True)


class P2661(Entry):
    name = "2661-first-completely-painted-row-or-column"
    invalid = [1, 3, 3, 2], [[1, 4], [2, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Often a diagonal is painted last, so that every line is nearly complete for long."""
        rows, columns = (2, 25_000) if is_largest(draw, Look.FALLING) else draw.sides(1, 10**5, 50_000)
        cells = draw.shuffled(range(1, rows * columns + 1))
        order = draw.permutation(len(cells))
        if draw.is_large or draw.chance(0.3):
            side = min(rows, columns)
            order.sort(key=lambda at: at // columns % side == at % columns % side)
        return [cells[at] for at in order], rows_of(cells, columns)

    def validate(self, arr: list[int], mat: list[list[int]]) -> None:
        promised.rectangle("mat", mat, (1, 10**5), (1, 10**5))
        cells = promised.flat(mat)
        promised.number("m * n", len(cells), (1, 10**5))
        promised.permutation("mat", cells, 1)
        promised.length("arr", arr, (len(cells), len(cells)))
        promised.permutation("arr", arr, 1)


class P2663(Entry):
    name = "2663-lexicographically-smallest-beautiful-string"
    invalid = "abac", 4

    def generate(self, draw: Draw) -> Arguments:
        """A string without palindromes, whose end is often the highest possible, so that it carries far."""
        length, letters = draw.size(1, 10**5), draw.choice((4, 4, 5, 26, draw.between(4, 26)))
        highest_from = draw.choice((0, 1, length, *draw.several(3, 0, length)))
        found: list[str] = []
        while len(found) < length:
            pool = LOWER[letters - 3 if len(found) >= highest_from else 0 : letters]
            free = [letter for letter in pool if letter not in found[-2:]]
            found.append(free[-1] if len(found) >= highest_from else draw.choice(free))
        return "".join(found), letters

    def validate(self, s: str, k: int) -> None:
        promised.number("k", k, (4, 26))
        promised.text("s", s, (1, 10**5), LOWER[:k])
        # A longer palindrome has one of two or three letters in its middle.
        promised.that(not re.search(r"(.).?\1", s), "s holds no palindrome of two or more letters")


class P2665(Entry):
    name = "2665-counter-ii"
    script_file = "functions.toml"


class P2666(Entry):
    name = "2666-allow-one-function-call"
    script_file = "functions.toml"


class P2667(Entry):
    name = "2667-create-hello-world-function"
    script_file = "functions.toml"


class P2671(Entry):
    name = "2671-frequency-tracker"
    invalid = ["FrequencyTracker", "hasFrequency"], [[], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Asks for the frequency that a number has, or one beside it."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Many different numbers, and mostly a frequency that none has.
            calls = Calls(draw, "FrequencyTracker")
            for number in draw.several(25_000, 1, 10**5):
                calls.add("add", number)
                calls.add("hasFrequency", draw.between(3, 30))
            return calls.arguments
        calls, key, counts = Calls(draw, "FrequencyTracker"), few(draw, 1, 10**5), Counter[int]()
        for method in calls.turns(2 * 10**5, "add add deleteOne", "hasFrequency hasFrequency"):
            number = key()
            if method == "hasFrequency":
                calls.add(method, draw.near(counts[number], 1, 10**5) + 50 * (draw.is_large and draw.chance(0.5)))
            else:
                counts[number] = max(0, counts[number] + (1 if method == "add" else -1))
                calls.add(method, number)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (value,) in promised.calls(names, arguments, 2 * 10**5):
            promised.number("frequency" if name == "hasFrequency" else "number", value, (1, 10**5))


class P2673(Entry):
    name = "2673-make-costs-of-paths-equal-in-a-binary-tree"
    invalid = 5, [1, 5, 2, 2, 3]

    def generate(self, draw: Draw) -> Arguments:
        """The costs of a tree whose levels are all full."""
        nodes = 2 ** costly_size(draw, 2, 6, 16) - 1
        return nodes, draw.numbers(nodes, 1, 10**4)

    def validate(self, n: int, cost: list[int]) -> None:
        promised.number("n", n, (3, 10**5))
        promised.that((n + 1).bit_count() == 1, "n + 1 is a power of 2")
        promised.numbers("cost", cost, (n, n), (1, 10**4))


class P2677(Entry):
    name = "2677-chunk-array"
    script_file = "data.toml"


class P2678(Entry):
    name = "2678-number-of-senior-citizens"
    invalid = (["7868190130M7522", "5303914400F9222"],)

    def generate(self, draw: Draw) -> Arguments:
        """Passengers of ages around sixty."""
        count = draw.size(1, 100)
        people = zip(draw.different(count, 0, 10**10 - 1), draw.different(count, 0, 99), strict=True)
        ages = (59, 60, 61, 70, *draw.several(4, 0, 99))
        return ([f"{phone:010}{draw.choice('MFO')}{draw.choice(ages):02}{seat:02}" for phone, seat in people],)

    def validate(self, details: list[str]) -> None:
        promised.length("details", details, (1, 100))
        for detail in details:
            promised.form("details[i]", detail, r"[0-9]{10}[MFO][0-9]{4}", "ten digits, M, F or O, and four digits")
        promised.distinct("the phone numbers", (detail[:10] for detail in details))
        promised.distinct("the seats", (detail[13:] for detail in details))


class P2683(Entry):
    name = "2683-neighboring-bitwise-xor"
    hints = Hints(restated=("0 <= derived[i] <= 1",))


class P2684(Entry):
    name = "2684-maximum-number-of-moves-in-a-grid"
    invalid = ([[2, 4, 3, 5]],)

    def generate(self, draw: Draw) -> Arguments:
        """Values tend to rise to the right, so that walks are long."""
        (rows, columns), noise = draw.sides(2, 1000), draw.between(1, 4)
        base = draw.number(1, 10**6 - 1004)
        return ([[base + column + draw.between(0, noise) for column in range(columns)] for _ in range(rows)],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 1000), (2, 1000), (1, 10**6))
        promised.number("m * n", len(grid) * len(grid[0]), (4, 10**5))


class P2685(Entry):
    name = "2685-count-the-number-of-complete-components"
    invalid = 3, [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Complete components, a few of which lose an edge."""
        nodes = draw.size(1, 50)
        labels = draw.permutation(nodes)
        edges: list[list[int]] = []
        for size in draw.parts(nodes, draw.between(1, 1 + nodes // 3)):
            pairs = draw.shuffled(combinations([labels.pop() for _ in range(size)], 2))
            edges += [draw.shuffled(pair) for pair in pairs[draw.choice((0, 0, 1, 2)) :]]
        return nodes, draw.shuffled(edges)

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 50))
        promised.rows("edges", edges, (0, n * (n - 1) // 2), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)


class P2693(Entry):
    name = "2693-call-function-with-custom-context"
    script_file = "functions.toml"


class P2694(Entry):
    name = "2694-event-emitter"
    script_file = "classes.toml"


class P2695(Entry):
    name = "2695-array-wrapper"
    script_file = "classes.toml"


class P2696(Entry):
    name = "2696-minimum-string-length-after-removing-substrings"
    invalid = ("ABcd",)

    def generate(self, draw: Draw) -> Arguments:
        """Removing one pair brings another together."""
        return (nested_pairs(draw, draw.size(1, 100), ["AB", "CD"], "ABCDZ"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), UPPER)


def _distance(nodes: int, edges: Sequence[Sequence[int]], source: int, end: int, blank: int) -> int:
    """The shortest way if each missing weight is `blank`."""
    best = [0 if node == source else 10**12 for node in range(nodes)]
    for _ in range(nodes):
        for a, b, weight in edges:
            length = blank if weight < 0 else weight
            best[a], best[b] = min(best[a], best[b] + length), min(best[b], best[a] + length)
    return best[end]


class P2699(Entry):
    name = "2699-modify-graph-edge-weights"
    checker = Checker(weights_for_distance)
    invalid = 3, [[0, 1, -1]], 0, 1, 5

    def generate(self, draw: Draw) -> Arguments:
        """A target at, between or just beyond the least and the greatest distance that can be had."""
        nodes = draw.size(2, 100)
        edges = weighted(draw, connected_graph(draw, nodes, draw.between(nodes - 1, 3 * nodes)), 1, 10**7)
        edges = [[a, b, -1 if draw.chance(0.4) else weight] for a, b, weight in edges]
        source, end = draw.different(2, 0, nodes - 1)
        least, most = (_distance(nodes, edges, source, end, blank) for blank in (1, 10**9))
        target = draw.choice((least, most, any_magnitude(draw, least, most)))
        return nodes, edges, source, end, draw.near(target, 1, 10**9)

    def validate(self, n: int, edges: list[list[int]], source: int, destination: int, target: int) -> None:
        promised.number("n", n, (1, 100))
        promised.rows("edges", edges, (1, n * (n - 1) // 2), (0, n - 1), (0, n - 1), (-1, 10**7))
        promised.that(all(weight != 0 for _, _, weight in edges), "each weight is -1 or positive")
        promised.simple_graph("edges", edges)
        promised.connected("edges", edges, n)
        promised.number("source", source, (0, n - 1))
        promised.number("destination", destination, (0, n - 1))
        promised.that(source != destination, "source != destination")
        promised.number("target", target, (1, 10**9))
