"""The entries of problems 1601 to 1700. `lcgen.cases.entry` tells how to write one."""

import math
from itertools import pairwise
from statistics import fmean

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.grids import grid_with_sums
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import node_pairs, tree_edges, weighted
from lcgen.cases.kit.intervals import span
from lcgen.cases.kit.lists import cut_into_runs, repeated_values
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_altered
from lcgen.cases.kit.nesting import brackets_among_letters
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.points import points
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_width
from lcgen.cases.kit.substrings import cut_into_pieces
from lcgen.cases.kit.table_texts import in_mixed_case
from lcgen.cases.kit.tables import ID, NAMES, Listed, Rows, TableDraw, column_of, require_clear_rounding
from lcgen.cases.kit.times import clock_time, visits
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.reader.hints import Hints


class P1603(Entry):
    name = "1603-design-parking-system"

    def generate(self, draw: Draw) -> Arguments:
        """Spaces that run out."""
        calls = Calls(draw, "ParkingSystem", *draw.several(3, 0, 1000 if draw.is_large else 4))
        return calls.mix(1000, "addCar", addCar=lambda: [draw.between(1, 3)])


class P1604(Entry):
    name = "1604-alert-using-same-key-card-three-or-more-times-in-a-one-hour-period"

    def generate(self, draw: Draw) -> Arguments:
        """Uses by few people, none twice in a minute."""
        uses = dict.fromkeys(visits(draw, draw.size(1, 10**5, 3)))
        return [name for name, _ in uses], [clock_time(minute) for _, minute in uses]


class P1605(Entry):
    name = "1605-find-valid-matrix-given-row-and-column-sums"
    checker = Checker(grid_with_sums)

    def generate(self, draw: Draw) -> Arguments:
        """Two lists with the same sum."""
        rows, columns = draw.sides(1, 500)
        grid = draw.grid(rows, columns, 0, 10**8 // max(rows, columns))
        return [sum(row) for row in grid], [sum(column) for column in zip(*grid, strict=True)]


class P1606(Entry):
    name = "1606-find-servers-that-handled-most-number-of-requests"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """In a large chain, all servers but a few stay busy for good, so that each request passes nearly all."""
        count = draw.size(1, 10**5, each=2)
        if draw.is_large and draw.form is Form.CHAIN:
            loads = [10**9 if place < count // 2 - 3 else draw.between(1, 9) for place in range(count)]
            return count // 2, list(range(1, count + 1)), loads
        servers = draw.between(1, draw.choice((min(count, 4), 1 + count // 2, count + 2)))
        return servers, sorted(draw.distinct(count, 1, 10**9)), draw.numbers(count, 1, 10**9)


class P1609(Entry):
    name = "1609-even-odd-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Levels that keep the rules, but at times for a tie, a swap or a wrong parity."""
        shape = binary_tree(draw, [0] * draw.size(1, 10**5, 2))
        tree: list[int | None] = []
        width, depth = 1, 0
        while level := shape[len(tree) : len(tree) + width]:
            halves = sorted(draw.distinct(level.count(0), 0, 499_999), reverse=depth % 2 == 0)
            tree += [None if node is None else 2 * halves.pop() + 1 + depth % 2 for node in level]
            width, depth = 2 * level.count(0), depth + 1
        nodes = [(place, value) for place, value in enumerate(tree) if value is not None]
        if len(nodes) > 1 and draw.chance(0.6):
            (_, before), (place, value) = draw.choice(list(pairwise(nodes)))
            tree[place] = max(1, min(10**6, draw.choice((before, before - 2, before + 2, value + 1))))
        return (tree,)


class P1610(Entry):
    name = "1610-maximum-number-of-visible-points"

    def generate(self, draw: Draw) -> Arguments:
        """No two lattice directions are just this angle apart, so that rounding decides nothing."""
        angle = draw.between(1, 359)
        draw.require(angle % 45)
        return draw.grid(draw.size(1, 10**5, 2), 2, 0, 100), angle, points(draw, 1, 0, 100)[0]


class P1614(Entry):
    name = "1614-maximum-nesting-depth-of-the-parentheses"

    def generate(self, draw: Draw) -> Arguments:
        """Digits and signs among balanced parentheses."""
        return (brackets_among_letters(draw, 100, DIGITS + "+-*/"),)


class P1615(Entry):
    name = "1615-maximal-network-rank"
    hints = Hints(restated=("roads[i] starts with a pair of its own, in either order",))


class P1616(Entry):
    name = "1616-split-two-strings-to-make-palindrome"

    def generate(self, draw: Draw) -> Arguments:
        """One has the start of a palindrome, and the other the rest."""
        half = draw.text(draw.size(1, 25_000, 4))
        whole = perhaps_altered(draw, half + half[::-1][draw.between(0, 1) :])
        cut = draw.between(0, len(whole))
        return tuple(draw.shuffled((whole[:cut] + draw.text(len(whole) - cut), draw.text(cut) + whole[cut:])))


class P1617(Entry):
    name = "1617-count-subtrees-with-max-distance-between-cities"

    def generate(self, draw: Draw) -> Arguments:
        """An edge may name the child first."""
        nodes = draw.size(2, 15)
        return nodes, tree_edges(draw, nodes, 1)


class P1622(Entry):
    name = "1622-fancy-sequence"

    def generate(self, draw: Draw) -> Arguments:
        """Indices within the sequence and just beyond it."""
        calls, value, length = Calls(draw, "Fancy"), stream(draw, 1, 100), 0
        for method in calls.turns(10**5, "append addAll multAll multAll", "getIndex"):
            length += method == "append"
            calls.add(method, draw.between(0, length) if method == "getIndex" else value())
        return calls.arguments


class P1627(Entry):
    name = "1627-graph-connectivity-with-threshold"
    hints = Hints(restated=("1 <= a_i, b_i <= n",))


class P1629(Entry):
    name = "1629-slowest-key"
    hints = Hints(restated=("releaseTimes is sorted", "releaseTimes is distinct"))


class P1632(Entry):
    name = "1632-rank-transform-of-a-matrix"
    hints = Hints(harmless=True)


class P1633(TableEntry):
    name = "1633-percentage-of-users-attended-a-contest"

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven users, so that no percentage falls on a half."""
        users = draw.table(ID, NAMES, most=7)
        return users, draw.table(*draw.pairs((7, 30, 31, 200), column_of(users), 14))


class P1639(Entry):
    name = "1639-number-of-ways-to-form-a-target-string-given-a-dictionary"

    def generate(self, draw: Draw) -> Arguments:
        """The target is mostly well shorter than the words, so that it can be formed in many ways."""
        length = draw.size(1, 1000 if draw.look is Look.ANY else 200)
        alphabet = draw.choice(("ab", "abc", "xyz", LOWER))
        words = [even_text(draw, length, alphabet) for _ in range(draw.size(1, 1000, each=length))]
        return words, even_text(draw, length // 4 if draw.is_large else draw.between(1, length + 1), alphabet)


class P1640(Entry):
    name = "1640-check-array-formation-through-concatenation"

    def generate(self, draw: Draw) -> Arguments:
        """An array in pieces, half of the time with two values swapped or one replaced."""
        spare, *values = draw.distinct(draw.size(2, 100), 1, 100)
        other = list(values)
        a, b = span(draw, 0, len(values) - 1)
        if draw.chance(0.45):
            other[a], other[b] = other[b], other[a]
        elif draw.chance(0.3):
            other[a] = spare
        return values, draw.shuffled(cut_into_runs(draw, other, any_magnitude(draw, 1, len(values))))


class P1642(Entry):
    name = "1642-furthest-building-you-can-reach"

    def generate(self, draw: Draw) -> Arguments:
        """About the bricks that it takes to get to some building, which in a large draw is the last."""
        heights = draw.numbers(draw.size(1, 10**5), 1, 10**6)
        goal = len(heights) - 1 if draw.is_large else draw.between(0, len(heights) - 1)
        climbs = sorted(rise for place in range(goal) if (rise := heights[place + 1] - heights[place]) > 0)
        ladders = len(climbs) // 2 if draw.is_large else draw.between(0, len(climbs))
        return heights, draw.near(sum(climbs[: len(climbs) - ladders]), 0, 10**9), ladders


class P1643(Entry):
    name = "1643-kth-smallest-instructions"

    def generate(self, draw: Draw) -> Arguments:
        """A destination, and the rank of one of its routes."""
        row, column = draw.size(1, 15), draw.size(1, 15)
        routes = math.comb(row + column, row)
        return [row, column], draw.choice((1, routes, *draw.several(4, 1, routes)))


class P1649(Entry):
    name = "1649-create-sorted-array-through-instructions"
    hints = Hints(harmless=True)


class P1654(Entry):
    name = "1654-minimum-jumps-to-reach-home"

    def generate(self, draw: Draw) -> Arguments:
        """Two nearly equal jumps make a long way, which may have to go far beyond home and every forbidden place."""
        top = 2000 if draw.is_large else draw.choice((12, 30, 200, 2000))
        forward = draw.between(top // 2 if draw.form is Form.CHAIN else 1, top)
        back = draw.between(1, top) if draw.chance(0.5) else max(1, min(2000, forward + draw.choice((-3, -1, 1, 1, 2))))
        forbidden = draw.different(min(draw.size(1, 100 if draw.form is Form.RANDOM else 2), top // 4), 1, top)
        reached = draw.between(1, 6) * forward - draw.between(0, 4) * back
        home = reached if 0 <= reached <= 2000 and draw.chance(0.5) else draw.between(0, top)
        draw.require(home not in forbidden)
        return forbidden, forward, back, home


class P1655(Entry):
    name = "1655-distribute-repeating-integers"

    def generate(self, draw: Draw) -> Arguments:
        """Orders that use the stock up exactly, often with one unit moved to another order."""
        orders = draw.several(costly_size(draw, 1, 6, 10), 1, 9000 if draw.is_large else 6)
        counts = [sum(run) for run in cut_into_runs(draw, orders, draw.between(1, len(orders)))]
        counts += [1] * draw.between(0, 40 if draw.is_large else 2)
        if draw.chance(0.6):
            orders[0] += 1
            orders[-1] -= len(orders) > 1 and orders[-1] > 1
        return draw.shuffled(repeated_values(draw.distinct(len(counts), 1, 1000), counts)), draw.shuffled(orders)


class P1656(Entry):
    name = "1656-design-an-ordered-stream"

    def generate(self, draw: Draw) -> Arguments:
        """Every id, once."""
        count = draw.size(1, 1000)
        calls = Calls(draw, "OrderedStream", count)
        for key in draw.permutation(count, 1):
            calls.add("insert", key, "".join(draw.sample(LOWER, 5)))
        return calls.arguments


class P1657(Entry):
    name = "1657-determine-if-two-strings-are-close"

    def generate(self, draw: Draw) -> Arguments:
        """The letters trade names and places. At times one is new, or a count is off."""
        one = draw.text(draw.size(1, 49_999, 2))
        letters = "".join(sorted(set(one)))
        names = "".join(draw.shuffled(letters))
        other = one.translate(str.maketrans(letters, draw.altered(names) if draw.chance(0.25) else names))
        return one, perhaps_altered(draw, "".join(draw.shuffled(other)), letters) + letters[0] * draw.chance(0.1)


class P1658(Entry):
    name = "1658-minimum-operations-to-reduce-x-to-zero"

    def generate(self, draw: Draw) -> Arguments:
        """The target is a prefix and a suffix together, or one off."""
        nums = draw.numbers(draw.size(1, 10**5), 1, 10**4)
        start, end = sorted(draw.several(2, 0, len(nums)))
        return nums, draw.near(sum(nums[:start]) + sum(nums[end:]), 1, 10**9)


class P1661(TableEntry):
    name = "1661-average-time-of-process-per-machine"

    def generate(self, draw: TableDraw) -> Arguments:
        rows: Rows = []
        count = draw.between(1, 3)
        for machine in draw.sample(range(12), draw.count(3)):
            lengths = draw.several(count, 1, 4000)
            require_clear_rounding(fmean(lengths), 0)
            for process, length in enumerate(lengths):
                start = draw.between(0, 9000)
                rows += [(machine, process, "start", start / 1000), (machine, process, "end", (start + length) / 1000)]
        return (draw.shuffled(rows),)


class P1662(Entry):
    name = "1662-check-if-two-string-arrays-are-equivalent"

    def generate(self, draw: Draw) -> Arguments:
        """One text, cut in two ways."""
        text = draw.text(draw.size(1, 999))
        other = text + draw.text(1) if draw.chance(0.2) else perhaps_altered(draw, text)
        return tuple(draw.shuffled(cut_into_pieces(draw, each, draw.between(1, len(each))) for each in (text, other)))


class P1667(TableEntry):
    name = "1667-fix-names-in-a-table"

    def generate(self, draw: TableDraw) -> Arguments:
        return (
            draw.table(ID, Listed([in_mixed_case(draw, name) for name in draw.sample((*NAMES, "J"), draw.count(8))])),
        )


class P1668(Entry):
    name = "1668-maximum-repeating-substring"

    def generate(self, draw: Draw) -> Arguments:
        """Copies of the word and of its parts, which overlap."""
        word = draw.text(draw.between(1, 5), draw.choice(("ab", "ab", LOWER)))
        pieces = (word, word, word, word[1:], word[:-1], draw.text(1))
        return "".join(draw.choice(pieces) for _ in range(draw.size(1, 100)))[:100] or "z", word


class P1669(Entry):
    name = "1669-merge-in-between-linked-lists"
    hints = Hints(restated=("0 <= Node.val <= 1000",))


class P1670(Entry):
    name = "1670-design-front-middle-back-queue"

    def generate(self, draw: Draw) -> Arguments:
        """Values that differ, so that a wrong place shows."""
        values = iter(draw.distinct(1000 if draw.is_large else 70, 1, 10**9))
        pushes = ("pushMiddle", "pushFront", "pushBack")
        drawn = dict.fromkeys(pushes, lambda: [next(values)])
        return Calls(draw, "FrontMiddleBackQueue").mix(1000, " ".join(pushes), "popFront popMiddle popBack", **drawn)


class P1671(Entry):
    name = "1671-minimum-number-of-removals-to-make-mountain-array"

    def generate(self, draw: Draw) -> Arguments:
        """Values among which three rise and fall."""
        values = draw.numbers(draw.size(3, 1000), 1, 10**9)
        left, top, right = sorted(draw.different(3, 0, len(values) - 1))
        values[top] = min(10**9, max(values[top], values[left] + 1, values[right] + 1))
        values[left], values[right] = min(values[left], values[top] - 1), min(values[right], values[top] - 1)
        return (values,)


class P1673(Entry):
    name = "1673-find-the-most-competitive-subsequence"

    def generate(self, draw: Draw) -> Arguments:
        """Any values, and how many to keep."""
        return values_and_width(draw, 10**5, 0, 10**9)


class P1678(Entry):
    name = "1678-goal-parser-interpretation"

    def generate(self, draw: Draw) -> Arguments:
        """The three tokens in any order."""
        return ("".join(draw.choice(("G", "()", "(al)")) for _ in range(draw.size(1, 25))),)


class P1683(TableEntry):
    name = "1683-invalid-tweets"

    def generate(self, draw: TableDraw) -> Arguments:
        lengths = [draw.choice((2, 14, 15, 15, 16, 16, 40)) for _ in range(draw.count(8))]
        texts = ["H" + "".join(draw.choice("abE7 !") for _ in range(length - 2)) + "!" for length in lengths]
        return (draw.table(ID, Listed(texts)),)


class P1684(Entry):
    name = "1684-count-the-number-of-consistent-strings"
    hints = Hints(any_values=True)


class P1685(Entry):
    name = "1685-sum-of-absolute-differences-in-a-sorted-array"
    hints = Hints(restated=("1 <= nums[i] <= 10^4", "nums is sorted"))


class P1687(Entry):
    name = "1687-delivering-boxes-from-storage-to-ports"
    hints = Hints(restated=("1 <= boxes[i][1] <= maxWeight",))


class P1689(Entry):
    name = "1689-partitioning-into-minimum-number-of-deci-binary-numbers"
    hints = Hints(restated=("n avoids ^0",))


class P1693(TableEntry):
    name = "1693-daily-leads-and-partners"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(draw.week(2), ("kestrel", "otter"), range(4), range(4), most=14),)


class P1694(Entry):
    name = "1694-reformat-phone-number"

    def generate(self, draw: Draw) -> Arguments:
        """At least two digits among dashes and spaces."""
        return (
            "".join(draw.shuffled(even_text(draw, 2, DIGITS) + even_text(draw, draw.size(0, 98), DIGITS + "--  "))),
        )


class P1695(Entry):
    name = "1695-maximum-erasure-value"

    def generate(self, draw: Draw) -> Arguments:
        """In a chain, a value comes again only after all the others."""
        count = draw.size(1, 10**5)
        if draw.form is not Form.CHAIN:
            return (draw.numbers(count, 1, 10**4),)
        cycle = draw.distinct(min(10**4, 1 + count // 2), 1, 10**4)
        return ([cycle[place % len(cycle)] for place in range(count)],)


class P1696(Entry):
    name = "1696-jump-game-vi"

    def generate(self, draw: Draw) -> Arguments:
        """A jump may be longer than the list. In a chain nothing gains, so no jump can stop at a gain."""
        nums, width = values_and_width(draw, 10**5, -(10**4), -1 if draw.form is Form.CHAIN else 10**4)
        return nums, draw.between(width, 10**5) if not draw.is_large and draw.chance(0.1) else width


class P1697(Entry):
    name = "1697-checking-existence-of-edge-length-limited-paths"

    def generate(self, draw: Draw) -> Arguments:
        """Edges may come twice, and each limit is about an edge's length."""
        nodes = draw.size(2, 10**5, 9)
        edges = weighted(draw, node_pairs(draw, draw.between(nodes // 2, 2 * nodes), nodes), 1, 10**9)
        asked = node_pairs(draw, draw.size(1, 10**5, 9), nodes)
        return nodes, edges, [[*pair, draw.near(draw.choice(edges)[2], 1, 10**9)] for pair in asked]
