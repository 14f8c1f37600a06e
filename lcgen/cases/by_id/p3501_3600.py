"""The entries of problems 3501 to 3600. `lcgen.cases.entry` tells how to write one."""

import math
from collections import Counter
from math import prod

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.draw import DIGITS, UPPER, Arguments, Draw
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


class P3508(Entry):
    name = "3508-implement-router"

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


class P3509(Entry):
    name = "3509-maximum-product-of-subsequences-with-an-alternating-sum-equal-to-k"

    def generate(self, draw: Draw) -> Arguments:
        """The sum and the limit are about those of a real subsequence."""
        nums = draw.numbers(draw.size(1, 150 if draw.is_large else 20), draw.between(0, 1), 12)
        places = sorted(draw.different(draw.between(1, min(len(nums), 5)), 0, len(nums) - 1))
        chosen = [nums[place] for place in places]
        return nums, sum(chosen[::2]) - sum(chosen[1::2]), draw.choice((draw.near(prod(chosen), 1, 5000), 20, 5000))


class P3515(Entry):
    name = "3515-shortest-path-in-a-weighted-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Changes of weight between questions of distance."""
        nodes = draw.size(1, 18_000)
        edges = tree_edges(draw, nodes, 1, downward=True)
        queries = [
            [1, *draw.choice(edges), weight] if edges and draw.chance(0.5) else [2, draw.between(1, nodes)]
            for weight in draw.numbers(draw.size(0, 15_000), 1, 10**4)
        ]
        return nodes, weighted(draw, edges, 1, 10**4), [*queries, [2, draw.between(1, nodes)]]


class P3517(Entry):
    name = "3517-smallest-palindromic-rearrangement-i"

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome."""
        return (palindrome(draw, 10**5),)


class P3518(Entry):
    name = "3518-smallest-palindromic-rearrangement-ii"

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome, and a rank that is often the last of its arrangements or one more."""
        text = palindrome(draw, 10**4)
        total, ways = 0, 1
        for count in Counter(text[: len(text) // 2]).values():
            total += count
            ways = min(10**6, ways * math.comb(total, count))
        return text, draw.choice((draw.near(ways, 1, 10**6), draw.between(1, ways)))


class P3519(Entry):
    name = "3519-count-numbers-with-non-decreasing-digits"

    def generate(self, draw: Draw) -> Arguments:
        """Two numerals and a base."""
        return *numeral_range(draw, 100), draw.between(2, 10)


class P3521(TableEntry):
    name = "3521-find-product-recommendation-pairs"

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, FIELDS, AMOUNTS, most=5)
        return draw.table(*draw.pairs(range(1, 6), column_of(products)[:4], 18), range(1, 4)), products


class P3522(Entry):
    name = "3522-calculate-score-after-performing-instructions"

    def generate(self, draw: Draw) -> Arguments:
        """Short jumps, so that many instructions are run; the worst sums pass 32 bits."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            return ["add"] * count, [10**5 if draw.look is Look.HIGHEST else -(10**5)] * count
        kinds = [draw.choice(("add", "add", "jump")) for _ in range(count)]
        jumps = (1, 2, 3) if draw.is_large else (1, 1, 2, 2, 3, 0, -1, -2, draw.number(-(10**5), 10**5))
        values = zip(kinds, varied(draw, count, -(10**5), 10**5), strict=True)
        return kinds, [draw.choice(jumps) if kind == "jump" else value for kind, value in values]


class P3528(Entry):
    name = "3528-unit-conversion-i"

    def generate(self, draw: Draw) -> Arguments:
        """Conversions that lead away from unit 0, in any order."""
        return (weighted(draw, tree_edges(draw, draw.size(2, 10**5, 3), downward=True), 1, 10**9),)


def _turned(grid: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*grid, strict=True)]


class P3529(Entry):
    name = "3529-count-cells-in-overlapping-horizontal-and-vertical-substrings"

    def generate(self, draw: Draw) -> Arguments:
        """Two letters, and a pattern read from the rows or the columns."""
        rows, columns = draw.sides(1, 1000, 60_000)
        grid = nudged_cell(draw, draw.grid(rows, columns, 0, 1), 0, 1)
        text = "".join("az"[cell] for row in draw.choice((grid, _turned(grid))) for cell in row)
        length = draw.between(1, min(len(text), draw.choice((2, 4, 4, len(text) // 2 + 1))))
        start = draw.between(0, len(text) - length)
        return [["az"[cell] for cell in row] for row in grid], text[start : start + length]


class P3530(Entry):
    name = "3530-maximum-profit-from-valid-topological-order-in-dag"
    hints = Hints(restated=("edges is acyclic",), any_sizes=True, may_repeat=("score",))


class P3531(Entry):
    name = "3531-count-covered-buildings"

    def generate(self, draw: Draw) -> Arguments:
        """Buildings that share rows and columns."""
        buildings = lattice_points(draw, draw.size(1, 10**5, 2), 1, 10**5)
        return max(2, *map(max, buildings)), buildings


def _near_values(draw: Draw) -> tuple[list[int], int, list[list[int]]]:
    """Sorted values, a difference that is about one of their gaps, and pairs of places."""
    nums = sorted(draw.numbers(draw.size(1, 10**5, 3), 0, 10**5))
    place = draw.between(0, len(nums) - 1)
    gap = nums[place] - nums[max(0, place - draw.between(1, 3))]
    queries = [draw.several(2, 0, len(nums) - 1) for _ in range(draw.size(1, 10**5, 3))]
    return nums, draw.near(30 if draw.is_large else gap, 0, 10**5), queries


class P3532(Entry):
    name = "3532-path-existence-queries-in-a-graph-i"

    def generate(self, draw: Draw) -> Arguments:
        """Only the values are sorted, not the queries."""
        nums, difference, queries = _near_values(draw)
        return len(nums), nums, difference, queries


class P3534(Entry):
    name = "3534-path-existence-queries-in-a-graph-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Paths of many hops."""
        nums, difference, queries = _near_values(draw)
        return len(nums), draw.shuffled(nums), difference, queries


class P3538(Entry):
    name = "3538-merge-operations-for-minimum-travel-time"

    def generate(self, draw: Draw) -> Arguments:
        """Signs from one end of a road to the other, whose times add up to at most 100."""
        count = costly_size(draw, 2, 12, 50)
        length = draw.choice((count - 1, 3 * count, 10**5))
        places = [0, *sorted(draw.different(count - 2, 1, length - 1)), length]
        return length, count, draw.between(0, min(count - 2, 10)), places, draw.parts(draw.between(count, 100), count)


class P3543(Entry):
    name = "3543-maximum-weighted-k-edge-path"

    def generate(self, draw: Draw) -> Arguments:
        """The limit is about what a path of that many edges weighs."""
        nodes = draw.size(1, 300)
        edges = weighted(draw, acyclic_graph(draw, nodes, min(300, 2 * nodes)), 1, 10)
        steps = draw.between(0, min(nodes // 2, 20 if draw.is_large else 4))
        usual = sum(edge[2] for edge in edges[:steps])
        return nodes, edges, steps, draw.choice((draw.near(usual + 1, 1, 600), 2 * usual + 1, 600))


class P3544(Entry):
    name = "3544-subtree-inversion-sum"

    def generate(self, draw: Draw) -> Arguments:
        """Values of both signs, which may repeat."""
        nodes = draw.size(2, 50_000, 3)
        return tree_edges(draw, nodes), draw.numbers(nodes, -50_000, 50_000), draw.between(1, min(50, 1 + nodes // 2))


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

    def generate(self, draw: Draw) -> Arguments:
        """Two sides of equal sums, or one apart."""
        grid = nudged_cell(draw, _even_cut(draw), 1, 10**5)
        return (draw.choice((grid, _turned(grid))),)


class P3547(Entry):
    name = "3547-maximum-sum-of-edge-values-in-a-graph"

    def generate(self, draw: Draw) -> Arguments:
        """One path or one cycle through all nodes."""
        nodes = draw.shuffled(range(draw.size(2, 5 * 10**4)))
        return len(nodes), path_edges(draw, nodes + nodes[:1] if len(nodes) > 2 and draw.chance(0.5) else nodes)


class P3548(Entry):
    name = "3548-equal-sum-grid-partition-ii"

    def generate(self, draw: Draw) -> Arguments:
        """One cell's worth is moved to another of its row and counted twice. In a thin side, it may not be left out."""
        grid = _even_cut(draw)
        row = draw.choice((grid[0], grid[-1], draw.choice(grid)))
        spare, other = draw.several(2, 0, len(row) - 1)
        row[other] = min(10**5, row[other] + row[spare])
        return (draw.choice((nudged_cell(draw, grid, 1, 10**5), _turned(grid))),)


class P3551(Entry):
    name = "3551-minimum-swaps-to-sort-by-digit-sum"
    hints = Hints(restated=("nums is distinct",))


class P3552(Entry):
    name = "3552-grid-teleportation-traversal"

    def generate(self, draw: Draw) -> Arguments:
        """Walls and portals, with a start that is no wall."""
        rows, columns = draw.sides(1, 1000)
        if draw.form is Form.RANDOM:
            cells = sprinkled(draw, rows * columns, ".", draw.choice(("#A", "##ABZ", "###AB", "#" * 26 + UPPER)))
        else:
            cells = list(even_text(draw, rows * columns, "A.#" if draw.form is Form.CHAIN else "AAAAAAB."))
        cells[0] = draw.choice("...A")
        return (lines_of(cells, columns),)


class P3553(Entry):
    name = "3553-minimum-weighted-subgraph-with-the-required-paths-ii"

    def generate(self, draw: Draw) -> Arguments:
        """A query's three nodes differ."""
        nodes = draw.size(3, 10**5, 6)
        order = draw.shuffled(range(nodes))
        queries = [[order[place - back] for back in range(3)] for place in range(min(nodes, draw.size(1, 10**5, 6)))]
        return weighted(draw, tree_edges(draw, nodes), 1, 10**4), queries


class P3554(TableEntry):
    name = "3554-find-category-recommendation-pairs"

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, FIELDS[:4], AMOUNTS, most=7)
        return draw.table(*draw.pairs(range(1, 6), column_of(products)[:6], 22), range(1, 4)), products


class P3556(Entry):
    name = "3556-sum-of-largest-prime-substrings"
    hints = Hints(any_values=True)


class P3558(Entry):
    name = "3558-number-of-ways-to-assign-edge-weights-i"

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone, among nodes counted from one."""
        return (tree_edges(draw, draw.size(2, 10**5, 2), first=1),)


class P3559(Entry):
    name = "3559-number-of-ways-to-assign-edge-weights-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Paths among nodes counted from one."""
        nodes = draw.size(2, 10**5, 4)
        return tree_edges(draw, nodes, first=1), node_queries(draw, 10**5, 1, nodes)


class P3560(Entry):
    name = "3560-find-minimum-log-transportation-cost"

    def generate(self, draw: Draw) -> Arguments:
        """Two logs, of which at most one needs a cut."""
        k = draw.choice((10**5, any_magnitude(draw, 2, 10**5)))
        longer = draw.choice((k, k + 1, 2 * k, *draw.several(3, 1, 2 * k)))
        return *draw.shuffled((longer, draw.choice((k, draw.between(1, k))))), k


def _neighbour_pairs(draw: Draw, most: int) -> Arguments:
    return (nested_pairs(draw, draw.size(1, most), ["ab", "ba", "az", "za", "bc", "cb", "yz", "dc"], "abcdmyz"),)


class P3561(Entry):
    name = "3561-resulting-string-after-adjacent-removals"

    def generate(self, draw: Draw) -> Arguments:
        """Nested neighbours in the alphabet, which goes round."""
        return _neighbour_pairs(draw, 10**5)


class P3562(Entry):
    name = "3562-maximum-profit-from-trading-stocks-with-discounts"
    hints = Hints(may_repeat=("present", "future"))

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


class P3563(Entry):
    name = "3563-lexicographically-smallest-string-after-adjacent-removals"

    def generate(self, draw: Draw) -> Arguments:
        """Nested neighbours in the alphabet, in a short text."""
        return _neighbour_pairs(draw, 250)


class P3564(TableEntry):
    name = "3564-seasonal-sales-analysis"

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, THINGS, FIELDS[:3], most=5)
        dates = [f"{2023 + month % 2}-{month:02d}-{day}" for month in range(1, 13) for day in ("01", "28")]
        return products, draw.table(ID, column_of(products), dates, (1, 2, 2, 4), (2.5, 5.0, 10.0), most=14)


class P3566(Entry):
    name = "3566-partition-array-into-two-equal-product-subsets"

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


class P3568(Entry):
    name = "3568-minimum-moves-to-clean-the-classroom"

    def generate(self, draw: Draw) -> Arguments:
        """A start, litter and places to rest, and energy that may not last."""
        rows, columns = draw.sides(1, 20)
        litter = 6 if draw.is_large else draw.between(int(rows * columns > 2), min(4, rows * columns - 1))
        cells = walled_board(draw, rows * columns, "XR", "S" + "L" * litter)
        return lines_of(cells, columns), draw.between(1, min(50, 2 * (rows + columns)))


class P3569(Entry):
    name = "3569-maximize-count-of-distinct-primes-after-split"
    hints = Hints(any_values=True)


class P3570(TableEntry):
    name = "3570-find-books-with-no-available-copies"

    def generate(self, draw: TableDraw) -> Arguments:
        books = draw.table(ID, THINGS, NAMES, FIELDS, range(1950, 2000), (1, 2, 3), most=5)
        rows = []
        for book, *_, copies in books:
            returns = [None] * draw.choice((0, copies - 1, copies, copies)) + ["2024-03-01"] * draw.between(0, 1)
            rows += draw.table([book], NAMES, days("2024-01-10", 5), Listed(returns))
        return books, draw.numbered(rows)


class P3572(Entry):
    name = "3572-maximize-ysum-by-picking-a-triplet-of-distinct-xvalues"
    hints = Hints(any_values=True)


class P3575(Entry):
    name = "3575-maximum-good-subtree-score"

    def generate(self, draw: Draw) -> Arguments:
        """Values whose digits clash with each other's, or repeat."""
        nodes = costly_size(draw, 1, 10, 500)
        values = [any_magnitude(draw, 1, draw.choice((30, 999, 10**9))) for _ in range(nodes)]
        values[draw.between(0, nodes - 1)] = int("".join(some_of(draw, DIGITS, 1, 9))) or 10**9
        return values, parents(draw, nodes)


class P3577(Entry):
    name = "3577-count-the-number-of-computer-unlocking-permutations"

    def generate(self, draw: Draw) -> Arguments:
        """The first item is mostly below all others, and sometimes ties."""
        rest = draw.numbers(draw.size(1, 10**5 - 1), 2, 10**9)
        return ([min(10**9, min(rest) + (-1 if draw.is_large else draw.choice((-1, -1, 0, 1)))), *rest],)


class P3580(TableEntry):
    name = "3580-find-consistently-improving-employees"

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


class P3582(Entry):
    name = "3582-generate-tag-for-video-caption"

    def generate(self, draw: Draw) -> Arguments:
        """Spaces may lead, trail, repeat or be all; the tag may need cutting."""
        length = draw.between(100, 150) if draw.chance(0.2) else draw.size(1, 150)
        return (even_text(draw, length, "abzABZ" + " " * draw.choice((0, 1, 1, 3, 12))),)


class P3585(Entry):
    name = "3585-find-weighted-median-node-in-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Paths whose weights add up beyond 32 bits."""
        nodes = draw.size(2, 10**5, 5)
        return nodes, weighted(draw, tree_edges(draw, nodes), 1, 10**9), node_queries(draw, 10**5, 0, nodes - 1)


class P3586(TableEntry):
    name = "3586-find-covid-recovery-patients"

    def generate(self, draw: TableDraw) -> Arguments:
        patients = draw.table(ID, NAMES[:4], range(18, 80), most=4)
        results = ("Positive", "Negative", "Positive", "Negative", "Inconclusive")
        return patients, draw.table(ID, *draw.pairs(column_of(patients), draw.week(9), 18), results)


class P3587(Entry):
    name = "3587-minimum-adjacent-swaps-to-alternate-parity"

    def generate(self, draw: Draw) -> Arguments:
        """About as many odd values as even ones."""
        count = draw.size(1, 10**5)
        odd = draw.near(count // 2, 0, count)
        bits = [1] * odd + [0] * (count - odd)
        bits = bits if draw.chance(0.2) else draw.shuffled(bits)
        return ([2 * half - bit for half, bit in zip(draw.distinct(count, 1, 5 * 10**8), bits, strict=True)],)


class P3588(Entry):
    name = "3588-find-maximum-area-of-a-triangle"

    def generate(self, draw: Draw) -> Arguments:
        """Points that share rows and columns, no two of them mirror images."""
        found = lattice_points(draw, draw.size(1, 10**5, 2), 1, 10**6)
        return (list({(min(point), max(point)): point for point in found}.values()),)


class P3590(Entry):
    name = "3590-kth-smallest-path-xor-sum"

    def generate(self, draw: Draw) -> Arguments:
        """Queries for ranks that a subtree has, or just lacks."""
        nodes = draw.size(1, 25_000)
        asked = [draw.choice((0, any_magnitude(draw, 0, nodes - 1))) for _ in range(draw.size(1, 25_000))]
        return (
            parents(draw, nodes),
            draw.numbers(nodes, 0, 10**5),
            [[each, any_magnitude(draw, 1, nodes)] for each in asked],
        )


class P3592(Entry):
    name = "3592-inverse-coin-change"

    def generate(self, draw: Draw) -> Arguments:
        """The counts that real coins give."""
        count = draw.size(1, 100)
        ways = [1] + [0] * count
        for coin in draw.different(draw.between(1, min(count, 12)), 1, count):
            for amount in range(coin, count + 1):
                ways[amount] += ways[amount - coin]
        draw.require(max(ways) <= 2 * 10**8)
        return (nudged(draw, ways[1:], 0, 2 * 10**8),)


class P3594(Entry):
    name = "3594-minimum-time-to-transport-all-individuals"

    def generate(self, draw: Draw) -> Arguments:
        """Rowers and stages. The multipliers are quarters, so that no rounding decides a stage."""
        people, stages = costly_size(draw, 1, 5, 9), draw.between(1, 5)
        seats = draw.choice((1, 2, 2, 2, 3, 3, 4, 5))
        return people, seats, stages, draw.numbers(people, 1, 100), [each / 4 for each in draw.several(stages, 2, 8)]


class P3599(Entry):
    name = "3599-partition-array-to-minimize-xor"
    hints = Hints(restated=("1 <= k <= nums.length",))


class P3600(Entry):
    name = "3600-maximize-spanning-tree-stability-with-upgrades"

    def generate(self, draw: Draw) -> Arguments:
        """Mostly connected, with few enough required edges that they seldom close a cycle."""
        nodes = draw.size(2, 10**5, 8)
        graph = connected_graph if draw.is_large or draw.chance(0.8) else simple_graph
        share = draw.choice((0.0, 0.1) if draw.is_large else (0.0, 0.2, 0.5))
        edges = weighted(draw, graph(draw, nodes, sparse_edge_count(draw, nodes)), 1, 10**5)
        return nodes, [[*edge, int(draw.chance(share))] for edge in edges], draw.between(0, nodes)
