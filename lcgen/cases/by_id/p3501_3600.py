"""The entries of problems 3501 to 3600. `lcgen.cases.entry` tells how to write one."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import prod

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import (
    acyclic_graph,
    connected_graph,
    parents,
    path_edges,
    simple_graph,
    sparse_edge_count,
    tree_edges,
    weighted,
)
from lcgen.cases.kit.grids import lines_of, sprinkled, walled_board
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.near_misses import nudged, nudged_cell
from lcgen.cases.kit.nesting import nested_pairs
from lcgen.cases.kit.numbers import any_magnitude, costly_size, numeral_range
from lcgen.cases.kit.points import lattice_points
from lcgen.cases.kit.rooted_trees import node_queries
from lcgen.cases.kit.strings import even_text, palindrome
from lcgen.cases.kit.tables import AMOUNTS, FIELDS, ID, NAMES, THINGS, Listed, TableDraw, column_of, days
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P3508(Entry):
    name = "3508-implement-router"
    invalid = ["Router", "addPacket", "addPacket"], [[3], [1, 4, 90], [2, 5, 89]]

    def generate(self, draw: Draw) -> Arguments:
        """Packets come in the order of time, and some come twice."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # A full memory of different packets for one destination, and wide questions.
            calls = Calls(draw, "Router", 10**5)
            for time in range(1, 15_001):
                calls.add("addPacket", time, 1, time)
                calls.add("getCount", 1, draw.between(1, 1 + time // 10), time)
            return calls.arguments
        room = draw.choice((5000, 10**5)) if draw.is_large and draw.chance(0.7) else draw.between(2, 5)
        calls, machines = Calls(draw, "Router", room), draw.distinct(2, 1, 2 * 10**5)
        first = now = draw.number(1, 10**9 - 10**5)
        for method in calls.turns(10**5, "addPacket addPacket addPacket forwardPacket", "getCount getCount", each=5):
            if method == "addPacket":
                now += draw.choice((0, 0, 1, 2))
                calls.add(method, draw.choice(machines), draw.choice(machines), now)
            elif method == "getCount":
                calls.add(method, draw.choice(machines), *sorted(draw.several(2, max(1, first - 1), now + 1)))
            else:
                calls.add(method)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("memoryLimit", arguments[0][0], (2, 10**5))
        times = []
        for name, given in promised.calls(names, arguments, 10**5):
            if name == "addPacket":
                promised.each("source and destination", given[:2], (1, 2 * 10**5))
                times.append(given[2])
            elif name == "getCount":
                promised.number("destination", given[0], (1, 2 * 10**5))
                promised_calls.interval(("startTime", "endTime"), given[1:], (1, 10**9))
        promised.each("timestamp", times, (1, 10**9))
        promised.ascending("timestamp", times)


class P3509(Entry):
    name = "3509-maximum-product-of-subsequences-with-an-alternating-sum-equal-to-k"
    invalid = [1, 13], 1, 10

    def generate(self, draw: Draw) -> Arguments:
        """The sum and the limit are about those of a real subsequence."""
        nums = draw.numbers(draw.size(1, 150 if draw.is_large else 20), draw.between(0, 1), 12)
        places = sorted(draw.different(draw.between(1, min(len(nums), 5)), 0, len(nums) - 1))
        chosen = [nums[place] for place in places]
        return nums, sum(chosen[::2]) - sum(chosen[1::2]), draw.choice((draw.near(prod(chosen), 1, 5000), 20, 5000))

    def validate(self, nums: list[int], k: int, limit: int) -> None:
        promised.numbers("nums", nums, (1, 150), (0, 12))
        promised.number("k", k, (-(10**5), 10**5))
        promised.number("limit", limit, (1, 5000))

    def solve(self, nums: list[int], k: int, limit: int) -> int:
        at_most(len(nums), 9)
        chosen = (each for size in range(1, len(nums) + 1) for each in combinations(nums, size))
        products = (prod(each) for each in chosen if sum(each[::2]) - sum(each[1::2]) == k)
        return max((each for each in products if each <= limit), default=-1)


class P3515(Entry):
    name = "3515-shortest-path-in-a-weighted-tree"
    invalid = 3, [[1, 2, 1], [2, 3, 1]], [[1, 1, 3, 2], [2, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Changes of weight between questions of distance."""
        nodes = draw.size(1, 18_000)
        edges = tree_edges(draw, nodes, 1, downward=True)
        queries = [
            [1, *draw.choice(edges), weight] if edges and draw.chance(0.5) else [2, draw.between(1, nodes)]
            for weight in draw.numbers(draw.size(0, 15_000), 1, 10**4)
        ]
        return nodes, weighted(draw, edges, 1, 10**4), [*queries, [2, draw.between(1, nodes)]]

    def validate(self, n: int, edges: list[list[int]], queries: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (n - 1, n - 1), (1, n), (1, n), (1, 10**4))
        promised.tree("edges", edges, n, first=1)
        promised.length("queries", queries, (1, 10**5))
        ends = {(one, other) for one, other, _ in edges}
        for query in queries:
            if len(query) == 2 and query[0] == 2:
                promised.number("x", query[1], (1, n))
            else:
                promised.that(len(query) == 4 and query[0] == 1, "each query is [1, u, v, w'] or [2, x]")
                _, one, other, weight = query
                promised.that((one, other) in ends or (other, one) in ends, "each update names an edge")
                promised.number("w'", weight, (1, 10**4))


class P3517(Entry):
    name = "3517-smallest-palindromic-rearrangement-i"
    invalid = ("aab",)

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome."""
        return (palindrome(draw, 10**5),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.that(s == s[::-1], "s is a palindrome")


class P3518(Entry):
    name = "3518-smallest-palindromic-rearrangement-ii"
    invalid = "aab", 1

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome, and a rank that is often the last of its arrangements or one more."""
        text = palindrome(draw, 10**4)
        total, ways = 0, 1
        for count in Counter(text[: len(text) // 2]).values():
            total += count
            ways = min(10**6, ways * math.comb(total, count))
        return text, draw.choice((draw.near(ways, 1, 10**6), draw.between(1, ways)))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 10**4), LOWER)
        promised.that(s == s[::-1], "s is a palindrome")
        promised.number("k", k, (1, 10**6))


class P3519(Entry):
    name = "3519-count-numbers-with-non-decreasing-digits"
    invalid = "21", "12", 2

    def generate(self, draw: Draw) -> Arguments:
        """Two numerals and a base."""
        return *numeral_range(draw, 100), draw.between(2, 10)

    def validate(self, low: str, high: str, b: int) -> None:
        for name, value in (("l", low), ("r", high)):
            promised.text(name, value, (1, 100), DIGITS)
            promised.that(value[0] != "0", f"{name} does not start with 0")
        promised.that(int(low) <= int(high), "l <= r")
        promised.number("b", b, (2, 10))


def _purchases_of_products(product_purchases: Table, product_info: Table) -> None:
    """Check the tables of a search for pairs to recommend."""
    promised_tables.schema(product_purchases, "user_id", "product_id")
    promised_tables.positive(product_purchases, "quantity")
    promised_tables.schema(product_info, "product_id")
    promised_tables.foreign_key(product_purchases, "product_id", product_info)


class P3521(TableEntry):
    name = "3521-find-product-recommendation-pairs"
    invalid = [[1, 102, 2]], [[101, "Books", 20]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, FIELDS, AMOUNTS, most=5)
        return draw.table(*draw.pairs(range(1, 6), column_of(products)[:4], 18), range(1, 4)), products

    def validate(self, product_purchases: Table, product_info: Table) -> None:
        _purchases_of_products(product_purchases, product_info)


class P3522(Entry):
    name = "3522-calculate-score-after-performing-instructions"
    invalid = ["add", "jump"], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Short jumps, so that many instructions are run; the worst sums pass 32 bits."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            return ["add"] * count, [10**5 if draw.look is Look.HIGHEST else -(10**5)] * count
        kinds = [draw.choice(("add", "add", "jump")) for _ in range(count)]
        jumps = (1, 2, 3) if draw.is_large else (1, 1, 2, 2, 3, 0, -1, -2, draw.number(-(10**5), 10**5))
        values = zip(kinds, varied(draw, count, -(10**5), 10**5), strict=True)
        return kinds, [draw.choice(jumps) if kind == "jump" else value for kind, value in values]

    def validate(self, instructions: list[str], values: list[int]) -> None:
        promised.length("instructions", instructions, (1, 10**5))
        promised.among("instructions", instructions, ("add", "jump"))
        promised.numbers("values", values, (len(instructions), len(instructions)), (-(10**5), 10**5))


class P3528(Entry):
    name = "3528-unit-conversion-i"
    invalid = ([[0, 1, 2], [2, 1, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Conversions that lead away from unit 0, in any order."""
        return (weighted(draw, tree_edges(draw, draw.size(2, 10**5, 3), downward=True), 1, 10**9),)

    def validate(self, conversions: list[list[int]]) -> None:
        n = len(conversions) + 1
        promised.rows("conversions", conversions, (1, 10**5 - 1), (0, n - 1), (0, n - 1), (1, 10**9))
        promised.that(len(promised.reached(conversions, 0)) == n, "forward conversions lead from unit 0 to each unit")


def _turned(grid: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*grid, strict=True)]


class P3529(Entry):
    name = "3529-count-cells-in-overlapping-horizontal-and-vertical-substrings"
    invalid = [["a", "b"]], "aba"

    def generate(self, draw: Draw) -> Arguments:
        """Two letters, and a pattern read from the rows or the columns."""
        rows, columns = draw.sides(1, 1000, 60_000)
        grid = nudged_cell(draw, draw.grid(rows, columns, 0, 1), 0, 1)
        text = "".join("az"[cell] for row in draw.choice((grid, _turned(grid))) for cell in row)
        length = draw.between(1, min(len(text), draw.choice((2, 4, 4, len(text) // 2 + 1))))
        start = draw.between(0, len(text) - length)
        return [["az"[cell] for cell in row] for row in grid], text[start : start + length]

    def validate(self, grid: list[list[str]], pattern: str) -> None:
        promised.board("grid", grid, (1, 1000), (1, 1000), LOWER)
        cells = len(grid) * len(grid[0])
        promised.number("the number of cells", cells, (1, 10**5))
        promised.text("pattern", pattern, (1, cells), LOWER)


class P3530(Entry):
    name = "3530-maximum-profit-from-valid-topological-order-in-dag"
    hints = Hints(restated=("edges is acyclic",), any_sizes=True, may_repeat=("score",))


class P3531(Entry):
    name = "3531-count-covered-buildings"
    invalid = 2, [[1, 2], [1, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Buildings that share rows and columns."""
        buildings = lattice_points(draw, draw.size(1, 10**5, 2), 1, 10**5)
        return max(2, *map(max, buildings)), buildings

    def validate(self, n: int, buildings: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("buildings", buildings, (1, 10**5), (1, n), (1, n))
        promised.distinct("buildings", buildings)


def _near_values(draw: Draw) -> tuple[list[int], int, list[list[int]]]:
    """Sorted values, a difference that is about one of their gaps, and pairs of places."""
    nums = sorted(draw.numbers(draw.size(1, 10**5, 3), 0, 10**5))
    place = draw.between(0, len(nums) - 1)
    gap = nums[place] - nums[max(0, place - draw.between(1, 3))]
    queries = [draw.several(2, 0, len(nums) - 1) for _ in range(draw.size(1, 10**5, 3))]
    return nums, draw.near(30 if draw.is_large else gap, 0, 10**5), queries


def _check_path_queries(n: int, nums: list[int], max_diff: int, queries: list[list[int]]) -> None:
    """Check a graph whose edges join close values, and the pairs of nodes that are asked about."""
    promised.number("n", n, (1, 10**5))
    promised.numbers("nums", nums, (n, n), (0, 10**5))
    promised.number("maxDiff", max_diff, (0, 10**5))
    promised.rows("queries", queries, (1, 10**5), (0, n - 1), (0, n - 1))


class P3532(Entry):
    name = "3532-path-existence-queries-in-a-graph-i"
    invalid = 2, [3, 1], 1, [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Only the values are sorted, not the queries."""
        nums, difference, queries = _near_values(draw)
        return len(nums), nums, difference, queries

    def validate(self, n: int, nums: list[int], max_diff: int, queries: list[list[int]]) -> None:
        _check_path_queries(n, nums, max_diff, queries)
        promised.ascending("nums", nums)


class P3534(Entry):
    name = "3534-path-existence-queries-in-a-graph-ii"
    invalid = 3, [3, 1], 1, [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Paths of many hops."""
        nums, difference, queries = _near_values(draw)
        return len(nums), draw.shuffled(nums), difference, queries

    def validate(self, n: int, nums: list[int], max_diff: int, queries: list[list[int]]) -> None:
        _check_path_queries(n, nums, max_diff, queries)


class P3538(Entry):
    name = "3538-merge-operations-for-minimum-travel-time"
    invalid = 5, 2, 0, [0, 5], [60, 60]

    def generate(self, draw: Draw) -> Arguments:
        """Signs from one end of a road to the other, whose times add up to at most 100."""
        count = costly_size(draw, 2, 12, 50)
        length = draw.choice((count - 1, 3 * count, 10**5))
        places = [0, *sorted(draw.different(count - 2, 1, length - 1)), length]
        return length, count, draw.between(0, min(count - 2, 10)), places, draw.parts(draw.between(count, 100), count)

    def validate(self, length: int, n: int, k: int, position: list[int], time: list[int]) -> None:
        promised.number("l", length, (1, 10**5))
        promised.number("n", n, (2, min(length + 1, 50)))
        promised.number("k", k, (0, min(n - 2, 10)))
        promised.length("position", position, (n, n))
        promised.ascending("position", position, strictly=True)
        promised.that(position[0] == 0 and position[-1] == length, "position starts with 0 and ends with l")
        promised.numbers("time", time, (n, n), (1, 100))
        promised.number("the sum of time", sum(time), (1, 100))


class P3543(Entry):
    name = "3543-maximum-weighted-k-edge-path"
    invalid = 2, [[0, 1, 1], [1, 0, 1]], 1, 5

    def generate(self, draw: Draw) -> Arguments:
        """The limit is about what a path of that many edges weighs."""
        nodes = draw.size(1, 300)
        edges = weighted(draw, acyclic_graph(draw, nodes, min(300, 2 * nodes)), 1, 10)
        steps = draw.between(0, min(nodes // 2, 20 if draw.is_large else 4))
        usual = sum(edge[2] for edge in edges[:steps])
        return nodes, edges, steps, draw.choice((draw.near(usual + 1, 1, 600), 2 * usual + 1, 600))

    def validate(self, n: int, edges: list[list[int]], k: int, t: int) -> None:
        promised.number("n", n, (1, 300))
        promised.rows("edges", edges, (0, 300), (0, n - 1), (0, n - 1), (1, 10))
        promised.simple_graph("edges", edges, directed=True)
        promised.acyclic("edges", edges)
        promised.number("k", k, (0, 300))
        promised.number("t", t, (1, 600))


class P3544(Entry):
    name = "3544-subtree-inversion-sum"
    invalid = [[0, 1], [1, 0]], [1, 2, 3], 1

    def generate(self, draw: Draw) -> Arguments:
        """Values of both signs, which may repeat."""
        nodes = draw.size(2, 50_000, 3)
        return tree_edges(draw, nodes), draw.numbers(nodes, -50_000, 50_000), draw.between(1, min(50, 1 + nodes // 2))

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: all values are the highest."""
        count = draw.size(2, 44_000)
        return [[0, node] for node in range(1, count)], [5 * 10**4] * count, 2

    def validate(self, edges: list[list[int]], nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (2, 5 * 10**4), (-5 * 10**4, 5 * 10**4))
        n = len(nums)
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.number("k", k, (1, 50))


def _even_cut(draw: Draw) -> list[list[int]]:
    """A grid whose rows above some cut add up to those below it."""
    rows, columns = draw.sides(1, 10**5)
    rows = max(rows, 2)
    if draw.is_large:
        upper = draw.grid(rows // 2, columns, 1, 10**5)
        return upper + [draw.shuffled(row) for row in upper]
    above = draw.between(1, rows - 1)
    total = draw.number(rows * columns, 10**5)
    cells = draw.parts(total, above * columns) + draw.parts(total, (rows - above) * columns)
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


class P3546(Entry):
    name = "3546-equal-sum-grid-partition-i"
    invalid = ([[1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Two sides of equal sums, or one apart."""
        grid = nudged_cell(draw, _even_cut(draw), 1, 10**5)
        return (draw.choice((grid, _turned(grid))),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 10**5), (1, 10**5), (1, 10**5))
        promised.number("the number of cells", len(grid) * len(grid[0]), (2, 10**5))


class P3547(Entry):
    name = "3547-maximum-sum-of-edge-values-in-a-graph"
    invalid = 4, [[0, 1], [0, 2], [0, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """One path or one cycle through all nodes."""
        nodes = draw.shuffled(range(draw.size(2, 5 * 10**4)))
        return len(nodes), path_edges(draw, nodes + nodes[:1] if len(nodes) > 2 and draw.chance(0.5) else nodes)

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 5 * 10**4))
        promised.rows("edges", edges, (1, n), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)
        promised.connected("edges", edges, n)
        promised.that(max(Counter(promised.flat(edges)).values()) <= 2, "no node has more than two neighbours")


class P3548(Entry):
    name = "3548-equal-sum-grid-partition-ii"
    invalid = ([[1]],)

    def generate(self, draw: Draw) -> Arguments:
        """One cell's worth is moved to another of its row and counted twice. In a thin side, it may not be left out."""
        grid = _even_cut(draw)
        row = draw.choice((grid[0], grid[-1], draw.choice(grid)))
        spare, other = draw.several(2, 0, len(row) - 1)
        row[other] = min(10**5, row[other] + row[spare])
        return (draw.choice((nudged_cell(draw, grid, 1, 10**5), _turned(grid))),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 10**5), (1, 10**5), (1, 10**5))
        promised.number("the number of cells", len(grid) * len(grid[0]), (2, 10**5))


class P3551(Entry):
    name = "3551-minimum-swaps-to-sort-by-digit-sum"
    hints = Hints(restated=("nums is distinct",))


class P3552(Entry):
    name = "3552-grid-teleportation-traversal"
    invalid = (["#.", ".."],)

    def generate(self, draw: Draw) -> Arguments:
        """Walls and portals, with a start that is no wall."""
        rows, columns = draw.sides(1, 1000)
        if draw.form is Form.RANDOM:
            cells = sprinkled(draw, rows * columns, ".", draw.choice(("#A", "##ABZ", "###AB", "#" * 26 + UPPER)))
        else:
            cells = list(even_text(draw, rows * columns, "A.#" if draw.form is Form.CHAIN else "AAAAAAB."))
        cells[0] = draw.choice("...A")
        return (lines_of(cells, columns),)

    def validate(self, matrix: list[str]) -> None:
        promised.board("matrix", matrix, (1, 1000), (1, 1000), UPPER + ".#")
        promised.that(matrix[0][0] != "#", "the first cell is no obstacle")


class P3553(Entry):
    name = "3553-minimum-weighted-subgraph-with-the-required-paths-ii"
    invalid = [[0, 1, 1], [1, 2, 1]], [[0, 1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """A query's three nodes differ."""
        nodes = draw.size(3, 10**5, 6)
        order = draw.shuffled(range(nodes))
        queries = [[order[place - back] for back in range(3)] for place in range(min(nodes, draw.size(1, 10**5, 6)))]
        return weighted(draw, tree_edges(draw, nodes), 1, 10**4), queries

    def validate(self, edges: list[list[int]], queries: list[list[int]]) -> None:
        node = 0, len(edges)
        promised.rows("edges", edges, (2, 10**5 - 1), node, node, (1, 10**4))
        promised.tree("edges", edges, len(edges) + 1)
        promised.rows("queries", queries, (1, 10**5), node, node, node)
        promised.that(all(len(set(query)) == 3 for query in queries), "each query names three different nodes")


class P3554(TableEntry):
    name = "3554-find-category-recommendation-pairs"
    invalid = [[1, 101, 2]], [[101, "Sports", 20], [102, "books", 35]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, FIELDS[:4], AMOUNTS, most=7)
        return draw.table(*draw.pairs(range(1, 6), column_of(products)[:6], 22), range(1, 4)), products

    def validate(self, product_purchases: Table, product_info: Table) -> None:
        _purchases_of_products(product_purchases, product_info)
        promised_tables.sortable(product_info, "category")


class P3556(Entry):
    name = "3556-sum-of-largest-prime-substrings"
    hints = Hints(any_values=True)

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: the whole string is a prime."""
        return ("9999999967",)


class P3558(Entry):
    name = "3558-number-of-ways-to-assign-edge-weights-i"
    invalid = ([[1, 2], [2, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone, among nodes counted from one."""
        return (tree_edges(draw, draw.size(2, 10**5, 2), first=1),)

    def validate(self, edges: list[list[int]]) -> None:
        n = len(edges) + 1
        promised.rows("edges", edges, (1, 10**5 - 1), (1, n), (1, n))
        promised.tree("edges", edges, n, first=1)


class P3559(Entry):
    name = "3559-number-of-ways-to-assign-edge-weights-ii"
    invalid = [[1, 2], [2, 1]], [[1, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Paths among nodes counted from one."""
        nodes = draw.size(2, 10**5, 4)
        return tree_edges(draw, nodes, first=1), node_queries(draw, 10**5, 1, nodes)

    def validate(self, edges: list[list[int]], queries: list[list[int]]) -> None:
        n = len(edges) + 1
        promised.rows("edges", edges, (1, 10**5 - 1), (1, n), (1, n))
        promised.tree("edges", edges, n, first=1)
        promised.rows("queries", queries, (1, 10**5), (1, n), (1, n))


class P3560(Entry):
    name = "3560-find-minimum-log-transportation-cost"
    invalid = 3, 3, 2

    def generate(self, draw: Draw) -> Arguments:
        """Two logs, of which at most one needs a cut."""
        k = draw.choice((10**5, any_magnitude(draw, 2, 10**5)))
        longer = draw.choice((k, k + 1, 2 * k, *draw.several(3, 1, 2 * k)))
        return *draw.shuffled((longer, draw.choice((k, draw.between(1, k))))), k

    def validate(self, n: int, m: int, k: int) -> None:
        promised.number("k", k, (2, 10**5))
        promised.number("n", n, (1, 2 * k))
        promised.number("m", m, (1, 2 * k))
        promised.that(min(n, m) <= k, "at least one log fits a truck uncut")


def _neighbour_pairs(draw: Draw, most: int) -> Arguments:
    return (nested_pairs(draw, draw.size(1, most), ["ab", "ba", "az", "za", "bc", "cb", "yz", "dc"], "abcdmyz"),)


class P3561(Entry):
    name = "3561-resulting-string-after-adjacent-removals"
    invalid = ("aB",)

    def generate(self, draw: Draw) -> Arguments:
        """Nested neighbours in the alphabet, which goes round."""
        return _neighbour_pairs(draw, 10**5)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)


class P3562(Entry):
    name = "3562-maximum-profit-from-trading-stocks-with-discounts"
    invalid = 2, [1, 2], [4, 3], [[2, 1]], 3

    def generate(self, draw: Draw) -> Arguments:
        """A hierarchy, prices, and a budget that buys only some of the stocks."""
        nodes = costly_size(draw, 1, 14, 160)
        present = draw.numbers(nodes, 1, 50)
        future = [max(1, min(50, price + draw.between(-4, 12))) for price in present]
        return (
            nodes,
            present,
            future,
            tree_edges(draw, nodes, 1, downward=True),
            draw.between(1, min(160, sum(present))),
        )

    def validate(self, n: int, present: list[int], future: list[int], hierarchy: list[list[int]], budget: int) -> None:
        promised.number("n", n, (1, 160))
        promised.numbers("present", present, (n, n), (1, 50))
        promised.numbers("future", future, (n, n), (1, 50))
        promised.rows("hierarchy", hierarchy, (n - 1, n - 1), (1, n), (1, n))
        promised.that(len(promised.reached(hierarchy, 1)) == n, "employee 1 is above all the others")
        promised.number("budget", budget, (1, 160))


class P3563(Entry):
    name = "3563-lexicographically-smallest-string-after-adjacent-removals"
    invalid = ("aB",)

    def generate(self, draw: Draw) -> Arguments:
        """Nested neighbours in the alphabet, in a short text."""
        return _neighbour_pairs(draw, 250)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 250), LOWER)


class P3564(TableEntry):
    name = "3564-seasonal-sales-analysis"
    invalid = [[1, "Mat", "Tech"]], [[1, 2, "2023-01-15", 5, 10.0]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, THINGS, FIELDS[:3], most=5)
        dates = [f"{2023 + month % 2}-{month:02d}-{day}" for month in range(1, 13) for day in ("01", "28")]
        return products, draw.table(ID, column_of(products), dates, (1, 2, 2, 4), (2.5, 5.0, 10.0), most=14)

    def validate(self, products: Table, sales: Table) -> None:
        promised_tables.schema(products, "product_id")
        promised_tables.sortable(products, "category")
        promised_tables.schema(sales, "sale_id")
        promised_tables.foreign_key(sales, "product_id", products)
        promised_tables.positive(sales, "quantity")
        promised_tables.decimals(sales, "price", 2)
        categories = promised_tables.lookup(products, "product_id", "category")
        seasons: dict[int, dict[str, list[tuple[int, Fraction]]]] = {}
        for product, day, quantity, price in promised_tables.rows(
            sales, "product_id", "sale_date", "quantity", "price"
        ):
            seasons.setdefault(day.month % 12 // 3, {}).setdefault(categories[product], []).append((quantity, price))
        for season in seasons.values():
            totals = [(sum(n for n, _ in sold), sum(n * price for n, price in sold)) for sold in season.values()]
            best = [sold for sold, total in zip(season.values(), totals, strict=True) if total == max(totals)]
            is_clear = len(best) == 1 or promised_tables.add_up_exactly(price for _, price in promised.flat(best))
            promised.that(is_clear, "a season's best categories tie in revenue only at prices that floats hold exactly")

    def solve(self, products: Table, sales: Table) -> Value:
        categories = promised_tables.lookup(products, "product_id", "category")
        totals: dict[str, dict[str, tuple[int, Fraction]]] = {}
        for sold, day, quantity, price in promised_tables.rows(sales, "product_id", "sale_date", "quantity", "price"):
            season = totals.setdefault(("Winter", "Spring", "Summer", "Fall")[day.month % 12 // 3], {})
            items, revenue = season.get(categories[sold], (0, Fraction()))
            season[categories[sold]] = items + quantity, revenue + quantity * price
        best = {name: max(sorted(season.items()), key=lambda each: each[1]) for name, season in sorted(totals.items())}
        return [(name, category, items, float(revenue)) for name, (category, (items, revenue)) in best.items()]


class P3566(Entry):
    name = "3566-partition-array-into-two-equal-product-subsets"
    invalid = [1, 2, 2], 2

    def generate(self, draw: Draw) -> Arguments:
        """Both halves are made of the same factors, paired otherwise."""
        count = draw.size(2, 6)
        lefts, rights = draw.different(count, 1, 10), draw.different(count, 1, 10)
        first = [left * right for left, right in zip(lefts, rights, strict=True)]
        nums = first + [left * right for left, right in zip(lefts, rights[1:] + rights[:1], strict=True)]
        draw.require(len(set(nums)) == len(nums))
        if draw.chance(0.5):
            nums = list(dict.fromkeys([draw.choice((1, draw.between(2, 100))), *nums[draw.between(0, 1) :]]))[:12]
        return draw.shuffled(nums), prod(first)

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (3, 12), (1, 100))
        promised.distinct("nums", nums)
        promised.number("target", target, (1, 10**15))


class P3568(Entry):
    name = "3568-minimum-moves-to-clean-the-classroom"
    invalid = ["SL", "S."], 2

    def generate(self, draw: Draw) -> Arguments:
        """A start, litter and places to rest, and energy that may not last."""
        rows, columns = draw.sides(1, 20)
        litter = 6 if draw.is_large else draw.between(int(rows * columns > 2), min(4, rows * columns - 1))
        cells = walled_board(draw, rows * columns, "XR", "S" + "L" * litter)
        return lines_of(cells, columns), draw.between(1, min(50, 2 * (rows + columns)))

    def validate(self, classroom: list[str], energy: int) -> None:
        promised.board("classroom", classroom, (1, 20), (1, 20), "SLRX.")
        cells = "".join(classroom)
        promised.that(cells.count("S") == 1, "classroom has exactly one S")
        promised.that(cells.count("L") <= 10, "classroom has at most ten L")
        promised.number("energy", energy, (1, 50))


class P3569(Entry):
    name = "3569-maximize-count-of-distinct-primes-after-split"
    hints = Hints(any_values=True)


class P3570(TableEntry):
    name = "3570-find-books-with-no-available-copies"
    invalid = (
        [[1, "Emma", "Jane Austen", "Romance", 1815, 1]],
        [[1, 1, "Alice", "2024-01-15", None], [2, 1, "Bob", "2024-01-20", None]],
    )

    def generate(self, draw: TableDraw) -> Arguments:
        books = draw.table(ID, THINGS, NAMES, FIELDS, range(1950, 2000), (1, 2, 3), most=5)
        rows = []
        for book, *_, copies in books:
            returns = [None] * draw.choice((0, copies - 1, copies, copies)) + ["2024-03-01"] * draw.between(0, 1)
            rows += draw.table([book], NAMES, days("2024-01-10", 5), Listed(returns))
        return books, draw.numbered(rows)

    def validate(self, library_books: Table, borrowing_records: Table) -> None:
        promised_tables.schema(library_books, "book_id")
        promised_tables.sortable(library_books, "title")
        promised_tables.schema(borrowing_records, "record_id", nullable=["return_date"])
        promised_tables.foreign_key(borrowing_records, "book_id", library_books)
        copies = promised_tables.lookup(library_books, "book_id", "total_copies")
        for book, loans in promised_tables.grouped(borrowing_records, "book_id", "borrow_date", "return_date").items():
            promised.that(all(end is None or start <= end for start, end in loans), "borrow_date <= return_date")
            promised.that(
                sum(end is None for _, end in loans) <= copies[book], "at most total_copies of a book are out"
            )


class P3572(Entry):
    name = "3572-maximize-ysum-by-picking-a-triplet-of-distinct-xvalues"
    hints = Hints(any_values=True)


class P3575(Entry):
    name = "3575-maximum-good-subtree-score"
    invalid = [1, 2, 3], [-1, 2, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Values whose digits clash with each other's, or repeat."""
        nodes = costly_size(draw, 1, 10, 500)
        values = [any_magnitude(draw, 1, draw.choice((30, 999, 10**9))) for _ in range(nodes)]
        values[draw.between(0, nodes - 1)] = int("".join(some_of(draw, DIGITS, 1, 9))) or 10**9
        return values, parents(draw, nodes)

    def validate(self, vals: list[int], par: list[int]) -> None:
        promised.numbers("vals", vals, (1, 500), (1, 10**9))
        promised.length("par", par, (len(vals), len(vals)))
        promised.parents("par", par)


class P3576(Entry):
    name = "3576-transform-array-to-all-equal-elements"

    def solve(self, nums: list[int], k: int) -> bool:
        at_most(len(nums), 8)
        reached = {tuple(nums)}
        for _ in range(k):
            reached |= {
                (*signs[:at], -signs[at], -signs[at + 1], *signs[at + 2 :])
                for signs in reached
                for at in range(len(signs) - 1)
            }
        return any(len(set(signs)) == 1 for signs in reached)


class P3577(Entry):
    name = "3577-count-the-number-of-computer-unlocking-permutations"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """The first item is mostly below all others, and sometimes ties."""
        rest = draw.numbers(draw.size(1, 10**5 - 1), 2, 10**9)
        return ([min(10**9, min(rest) + (-1 if draw.is_large else draw.choice((-1, -1, 0, 1)))), *rest],)

    def validate(self, complexity: list[int]) -> None:
        promised.numbers("complexity", complexity, (2, 10**5), (1, 10**9))


class P3580(TableEntry):
    name = "3580-find-consistently-improving-employees"
    invalid = [[1, "Alice"]], [[1, 1, "2023-01-15", 2], [2, 1, "2023-01-15", 3]]

    def generate(self, draw: TableDraw) -> Arguments:
        employees = draw.table(ID, NAMES[:4], most=5)
        rows = []
        for employee in column_of(employees):
            ratings = draw.several(draw.between(0, 2), 1, 5)
            ratings += sorted(draw.choice((draw.different(3, 1, 5), draw.different(3, 1, 5), draw.several(3, 1, 5))))
            ratings = draw.choice((ratings, ratings, ratings, ratings[-2:], [*ratings, draw.between(1, 5)], []))
            dates = sorted(draw.sample(days("2022-11-01", 200), len(ratings)))
            rows += [(employee, *review) for review in zip(dates, ratings, strict=True)]
        return employees, draw.numbered(rows)

    def validate(self, employees: Table, performance_reviews: Table) -> None:
        promised_tables.schema(employees, "employee_id")
        promised_tables.sortable(employees, "name")
        promised_tables.schema(performance_reviews, "review_id")
        promised_tables.foreign_key(performance_reviews, "employee_id", employees)
        promised_tables.each(performance_reviews, "rating", (1, 5))
        # The statement gives no order to the reviews of one day.
        promised_tables.key(performance_reviews, "employee_id", "review_date")


class P3582(Entry):
    name = "3582-generate-tag-for-video-caption"
    invalid = ("day 1",)

    def generate(self, draw: Draw) -> Arguments:
        """Spaces may lead, trail, repeat or be all; the tag may need cutting."""
        length = draw.between(100, 150) if draw.chance(0.2) else draw.size(1, 150)
        return (even_text(draw, length, "abzABZ" + " " * draw.choice((0, 1, 1, 3, 12))),)

    def validate(self, caption: str) -> None:
        promised.text("caption", caption, (1, 150), LOWER + UPPER + " ")

    def solve(self, caption: str) -> str:
        words = (word.capitalize() if place else word.lower() for place, word in enumerate(caption.split()))
        return f"#{''.join(words)}"[:100]


class P3585(Entry):
    name = "3585-find-weighted-median-node-in-tree"
    invalid = 3, [[0, 1, 1], [1, 0, 1]], [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Paths whose weights add up beyond 32 bits."""
        nodes = draw.size(2, 10**5, 5)
        return nodes, weighted(draw, tree_edges(draw, nodes), 1, 10**9), node_queries(draw, 10**5, 0, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], queries: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        node = 0, n - 1
        promised.rows("edges", edges, (n - 1, n - 1), node, node, (1, 10**9))
        promised.tree("edges", edges, n)
        promised.rows("queries", queries, (1, 10**5), node, node)


class P3586(TableEntry):
    name = "3586-find-covid-recovery-patients"
    invalid = [[1, "Alice", 28]], [[1, 1, "2023-01-15", "positive"]]

    def generate(self, draw: TableDraw) -> Arguments:
        patients = draw.table(ID, NAMES[:4], range(18, 80), most=4)
        results = ("Positive", "Negative", "Positive", "Negative", "Inconclusive")
        return patients, draw.table(ID, *draw.pairs(column_of(patients), draw.week(9), 18), results)

    def validate(self, patients: Table, covid_tests: Table) -> None:
        promised_tables.schema(patients, "patient_id")
        promised_tables.sortable(patients, "patient_name")
        promised_tables.schema(covid_tests, "test_id")
        promised_tables.foreign_key(covid_tests, "patient_id", patients)
        promised_tables.among(covid_tests, "result", "Positive", "Negative", "Inconclusive")


class P3587(Entry):
    name = "3587-minimum-adjacent-swaps-to-alternate-parity"
    invalid = ([1, 2, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """About as many odd values as even ones."""
        count = draw.size(1, 10**5)
        odd = draw.near(count // 2, 0, count)
        bits = [1] * odd + [0] * (count - odd)
        bits = bits if draw.chance(0.2) else draw.shuffled(bits)
        return ([2 * half - bit for half, bit in zip(draw.distinct(count, 1, 5 * 10**8), bits, strict=True)],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.distinct("nums", nums)


class P3588(Entry):
    name = "3588-find-maximum-area-of-a-triangle"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Points that share rows and columns, no two of them mirror images."""
        found = lattice_points(draw, draw.size(1, 10**5, 2), 1, 10**6)
        return (list({(min(point), max(point)): point for point in found}.values()),)

    def validate(self, coords: list[list[int]]) -> None:
        promised.rows("coords", coords, (1, 10**5), (1, 10**6), (1, 10**6))
        promised.distinct("coords", coords)


class P3590(Entry):
    name = "3590-kth-smallest-path-xor-sum"
    invalid = [-1, 2, 1], [1, 2, 3], [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Queries for ranks that a subtree has, or just lacks."""
        nodes = draw.size(1, 25_000)
        asked = [draw.choice((0, any_magnitude(draw, 0, nodes - 1))) for _ in range(draw.size(1, 25_000))]
        return (
            parents(draw, nodes),
            draw.numbers(nodes, 0, 10**5),
            [[each, any_magnitude(draw, 1, nodes)] for each in asked],
        )

    def validate(self, par: list[int], vals: list[int], queries: list[list[int]]) -> None:
        promised.numbers("vals", vals, (1, 5 * 10**4), (0, 10**5))
        n = len(vals)
        promised.length("par", par, (n, n))
        promised.parents("par", par)
        promised.rows("queries", queries, (1, 5 * 10**4), (0, n - 1), (1, n))


class P3592(Entry):
    name = "3592-inverse-coin-change"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """The counts that real coins give."""
        count = draw.size(1, 100)
        ways = [1] + [0] * count
        for coin in draw.different(draw.between(1, min(count, 12)), 1, count):
            for amount in range(coin, count + 1):
                ways[amount] += ways[amount - coin]
        draw.require(max(ways) <= 2 * 10**8)
        return (nudged(draw, ways[1:], 0, 2 * 10**8),)

    def validate(self, num_ways: list[int]) -> None:
        promised.numbers("numWays", num_ways, (1, 100), (0, 2 * 10**8))


class P3594(Entry):
    name = "3594-minimum-time-to-transport-all-individuals"
    invalid = 1, 1, 2, [5], [1.0]

    def generate(self, draw: Draw) -> Arguments:
        """Rowers and stages. The multipliers are quarters, so that no rounding decides a stage."""
        people, stages = costly_size(draw, 1, 5, 9), draw.between(1, 5)
        seats = draw.choice((1, 2, 2, 2, 3, 3, 4, 5))
        return people, seats, stages, draw.numbers(people, 1, 100), [each / 4 for each in draw.several(stages, 2, 8)]

    def validate(self, n: int, k: int, m: int, time: list[int], mul: list[float]) -> None:
        promised.number("n", n, (1, 12))
        promised.number("k", k, (1, 5))
        promised.number("m", m, (1, 5))
        promised.numbers("time", time, (n, n), (1, 100))
        promised.numbers("mul", mul, (m, m), (0.5, 2))
        # 100 * 1.15 is just under 115 as a double, so right solutions would disagree on the next stage.
        if min(n, k, m) > 1:
            for factor in mul:
                exact = Fraction(str(factor))
                is_clear = all(math.floor(minutes * factor) == math.floor(minutes * exact) for minutes in time)
                promised.that(is_clear, "rounding does not change the floor of time[i] * mul[j]")


class P3599(Entry):
    name = "3599-partition-array-to-minimize-xor"
    hints = Hints(restated=("1 <= k <= nums.length",))


class P3600(Entry):
    name = "3600-maximize-spanning-tree-stability-with-upgrades"
    invalid = 2, [[0, 1, 2, 0], [1, 0, 3, 0]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Mostly connected, with few enough required edges that they seldom close a cycle."""
        nodes = draw.size(2, 10**5, 8)
        graph = connected_graph if draw.is_large or draw.chance(0.8) else simple_graph
        share = draw.choice((0.0, 0.1) if draw.is_large else (0.0, 0.2, 0.5))
        edges = weighted(draw, graph(draw, nodes, sparse_edge_count(draw, nodes)), 1, 10**5)
        return nodes, [[*edge, int(draw.chance(share))] for edge in edges], draw.between(0, nodes)

    def validate(self, n: int, edges: list[list[int]], k: int) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("edges", edges, (1, 10**5), (0, n - 1), (0, n - 1), (1, 10**5), (0, 1))
        promised.simple_graph("edges", edges)
        promised.number("k", k, (0, n))
