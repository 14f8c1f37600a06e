"""The entries of problems 1601 to 1700. `lcgen.cases.entry` tells how to write one."""

import math
from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise
from statistics import fmean

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables, promised_texts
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
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_width
from lcgen.cases.kit.substrings import cut_into_pieces
from lcgen.cases.kit.table_texts import in_mixed_case
from lcgen.cases.kit.tables import ID, NAMES, Listed, Rows, TableDraw, column_of, require_clear_rounding
from lcgen.cases.kit.times import clock_time, visits
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1603(Entry):
    name = "1603-design-parking-system"
    invalid = ["ParkingSystem", "addCar"], [[1, 1, 0], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Spaces that run out."""
        calls = Calls(draw, "ParkingSystem", *draw.several(3, 0, 1000 if draw.is_large else 4))
        return calls.mix(1000, "addCar", addCar=lambda: [draw.between(1, 3)])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.each("big, medium and small", arguments[0], (0, 1000))
        for _, (car_type,) in promised.calls(names, arguments, 1000):
            promised.number("carType", car_type, (1, 3))


class P1604(Entry):
    name = "1604-alert-using-same-key-card-three-or-more-times-in-a-one-hour-period"
    invalid = ["ann", "ann"], ["10:00", "10:00"]

    def generate(self, draw: Draw) -> Arguments:
        """Uses by few people, none twice in a minute."""
        uses = dict.fromkeys(visits(draw, draw.size(1, 10**5, 3)))
        return [name for name, _ in uses], [clock_time(minute) for _, minute in uses]

    def validate(self, key_name: list[str], key_time: list[str]) -> None:
        promised.words("keyName", key_name, (1, 10**5), (1, 10), LOWER)
        promised.length("keyTime", key_time, (len(key_name), len(key_name)))
        for time in set(key_time):
            promised.form("keyTime[i]", time, r"(?:[01][0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59")
        uses = set(zip(key_name, key_time, strict=True))
        promised.that(len(uses) == len(key_name), "no name has the same time twice")


class P1605(Entry):
    name = "1605-find-valid-matrix-given-row-and-column-sums"
    checker = Checker(grid_with_sums)
    invalid = [3, 8], [4, 6]

    def generate(self, draw: Draw) -> Arguments:
        """Two lists with the same sum."""
        rows, columns = draw.sides(1, 500)
        grid = draw.grid(rows, columns, 0, 10**8 // max(rows, columns))
        return [sum(row) for row in grid], [sum(column) for column in zip(*grid, strict=True)]

    def validate(self, row_sum: list[int], col_sum: list[int]) -> None:
        promised.numbers("rowSum", row_sum, (1, 500), (0, 10**8))
        promised.numbers("colSum", col_sum, (1, 500), (0, 10**8))
        promised.that(sum(row_sum) == sum(col_sum), "rowSum and colSum have the same total")


class P1606(Entry):
    name = "1606-find-servers-that-handled-most-number-of-requests"
    comparison = ANY_ORDER
    invalid = 2, [1, 1], [3, 3]

    def generate(self, draw: Draw) -> Arguments:
        """In a large chain, all servers but a few stay busy for good, so that each request passes nearly all."""
        count = draw.size(1, 10**5, each=2)
        if draw.is_large and draw.form is Form.CHAIN:
            loads = [10**9 if place < count // 2 - 3 else draw.between(1, 9) for place in range(count)]
            return count // 2, list(range(1, count + 1)), loads
        servers = draw.between(1, draw.choice((min(count, 4), 1 + count // 2, count + 2)))
        return servers, sorted(draw.distinct(count, 1, 10**9)), draw.numbers(count, 1, 10**9)

    def validate(self, k: int, arrival: list[int], load: list[int]) -> None:
        promised.number("k", k, (1, 10**5))
        promised.numbers("arrival", arrival, (1, 10**5), (1, 10**9))
        promised.ascending("arrival", arrival, strictly=True)
        promised.numbers("load", load, (len(arrival), len(arrival)), (1, 10**9))


class P1609(Entry):
    name = "1609-even-odd-tree"
    invalid = ([1, 0],)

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

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 10**5), (1, 10**6))


class P1610(Entry):
    name = "1610-maximum-number-of-visible-points"
    invalid = [[2, 1]], 360, [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """No two lattice directions are just this angle apart, so that rounding decides nothing."""
        angle = draw.between(1, 359)
        draw.require(angle % 45)
        return draw.grid(draw.size(1, 10**5, 2), 2, 0, 100), angle, points(draw, 1, 0, 100)[0]

    def validate(self, points: list[list[int]], angle: int, location: list[int]) -> None:
        promised.rows("points", points, (1, 10**5), (0, 100), (0, 100))
        promised.number("angle", angle, (0, 359))
        promised.numbers("location", location, (2, 2), (0, 100))


class P1614(Entry):
    name = "1614-maximum-nesting-depth-of-the-parentheses"
    invalid = ("(1+2",)

    def generate(self, draw: Draw) -> Arguments:
        """Digits and signs among balanced parentheses."""
        return (brackets_among_letters(draw, 100, DIGITS + "+-*/"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), DIGITS + "+-*/()")
        promised_texts.balanced_parentheses("s", s)


class P1615(Entry):
    name = "1615-maximal-network-rank"
    hints = Hints(restated=("roads[i] starts with a pair of its own, in either order",))


class P1616(Entry):
    name = "1616-split-two-strings-to-make-palindrome"
    invalid = "ab", "a"

    def generate(self, draw: Draw) -> Arguments:
        """One has the start of a palindrome, and the other the rest."""
        half = draw.text(draw.size(1, 25_000, 4))
        whole = perhaps_altered(draw, half + half[::-1][draw.between(0, 1) :])
        cut = draw.between(0, len(whole))
        return tuple(draw.shuffled((whole[:cut] + draw.text(len(whole) - cut), draw.text(cut) + whole[cut:])))

    def validate(self, a: str, b: str) -> None:
        promised.text("a", a, (1, 10**5), LOWER)
        promised.text("b", b, (len(a), len(a)), LOWER)


class P1617(Entry):
    name = "1617-count-subtrees-with-max-distance-between-cities"
    invalid = 4, [[1, 2], [2, 3], [3, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """An edge may name the child first."""
        nodes = draw.size(2, 15)
        return nodes, tree_edges(draw, nodes, 1)

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (2, 15))
        promised.rows("edges", edges, (n - 1, n - 1), (1, n), (1, n))
        promised.tree("edges", edges, n, 1)


class P1622(Entry):
    name = "1622-fancy-sequence"
    invalid = ["Fancy", "multAll"], [[], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Indices within the sequence and just beyond it."""
        calls, value, length = Calls(draw, "Fancy"), stream(draw, 1, 100), 0
        for method in calls.turns(10**5, "append addAll multAll multAll", "getIndex"):
            length += method == "append"
            calls.add(method, draw.between(0, length) if method == "getIndex" else value())
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (value,) in promised.calls(names, arguments, 10**5):
            if name == "getIndex":
                promised.number("idx", value, (0, 10**5))
            else:
                promised.number("each of val, inc and m", value, (1, 100))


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
    invalid = [[6, "Alice"]], [[215, 6], [215, 7]]

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven users, so that no percentage falls on a half."""
        users = draw.table(ID, NAMES, most=7)
        return users, draw.table(*draw.pairs((7, 30, 31, 200), column_of(users), 14))

    def validate(self, users: Table, register: Table) -> None:
        promised_tables.schema(users, "user_id")
        promised_tables.schema(register, "contest_id", "user_id")
        promised_tables.foreign_key(register, "user_id", users)
        for count in Counter(promised_tables.column(register, "contest_id")).values():
            promised_tables.clear_rounding("percentage", Fraction(100 * count, len(users.rows)))


class P1639(Entry):
    name = "1639-number-of-ways-to-form-a-target-string-given-a-dictionary"
    invalid = ["ab", "a"], "a"

    def generate(self, draw: Draw) -> Arguments:
        """The target is mostly well shorter than the words, so that it can be formed in many ways."""
        length = draw.size(1, 1000 if draw.look is Look.ANY else 200)
        alphabet = draw.choice(("ab", "abc", "xyz", LOWER))
        words = [even_text(draw, length, alphabet) for _ in range(draw.size(1, 1000, each=length))]
        return words, even_text(draw, length // 4 if draw.is_large else draw.between(1, length + 1), alphabet)

    def validate(self, words: list[str], target: str) -> None:
        promised.board("words", words, (1, 1000), (1, 1000), LOWER)
        promised.text("target", target, (1, 1000), LOWER)


class P1640(Entry):
    name = "1640-check-array-formation-through-concatenation"
    invalid = [1, 2], [[1], [1]]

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

    def validate(self, arr: list[int], pieces: list[list[int]]) -> None:
        promised.numbers("arr", arr, (1, 100), (1, 100))
        promised.distinct("arr", arr)
        promised.that(all(pieces), "no piece is empty")
        values = promised.flat(pieces)
        promised.numbers("the joined pieces", values, (len(arr), len(arr)), (1, 100))
        promised.distinct("the joined pieces", values)


class P1642(Entry):
    name = "1642-furthest-building-you-can-reach"
    invalid = [4, 7], 0, 3

    def generate(self, draw: Draw) -> Arguments:
        """About the bricks that it takes to get to some building, which in a large draw is the last."""
        heights = draw.numbers(draw.size(1, 10**5), 1, 10**6)
        goal = len(heights) - 1 if draw.is_large else draw.between(0, len(heights) - 1)
        climbs = sorted(rise for place in range(goal) if (rise := heights[place + 1] - heights[place]) > 0)
        ladders = len(climbs) // 2 if draw.is_large else draw.between(0, len(climbs))
        return heights, draw.near(sum(climbs[: len(climbs) - ladders]), 0, 10**9), ladders

    def validate(self, heights: list[int], bricks: int, ladders: int) -> None:
        promised.numbers("heights", heights, (1, 10**5), (1, 10**6))
        promised.number("bricks", bricks, (0, 10**9))
        promised.number("ladders", ladders, (0, len(heights)))


class P1643(Entry):
    name = "1643-kth-smallest-instructions"
    invalid = [1, 1], 3

    def generate(self, draw: Draw) -> Arguments:
        """A destination, and the rank of one of its routes."""
        row, column = draw.size(1, 15), draw.size(1, 15)
        routes = math.comb(row + column, row)
        return [row, column], draw.choice((1, routes, *draw.several(4, 1, routes)))

    def validate(self, destination: list[int], k: int) -> None:
        promised.numbers("destination", destination, (2, 2), (1, 15))
        promised.number("k", k, (1, math.comb(sum(destination), destination[0])))


class P1649(Entry):
    name = "1649-create-sorted-array-through-instructions"
    hints = Hints(harmless=True)


class P1654(Entry):
    name = "1654-minimum-jumps-to-reach-home"
    invalid = [3], 3, 1, 3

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

    def validate(self, forbidden: list[int], a: int, b: int, x: int) -> None:
        promised.numbers("forbidden", forbidden, (1, 1000), (1, 2000))
        promised.distinct("forbidden", forbidden)
        promised.number("a", a, (1, 2000))
        promised.number("b", b, (1, 2000))
        promised.number("x", x, (0, 2000))
        promised.that(x not in forbidden, "forbidden does not hold x")


class P1655(Entry):
    name = "1655-distribute-repeating-integers"
    invalid = list(range(1, 52)), [1]

    def generate(self, draw: Draw) -> Arguments:
        """Orders that use the stock up exactly, often with one unit moved to another order."""
        orders = draw.several(costly_size(draw, 1, 6, 10), 1, 9000 if draw.is_large else 6)
        counts = [sum(run) for run in cut_into_runs(draw, orders, draw.between(1, len(orders)))]
        counts += [1] * draw.between(0, 40 if draw.is_large else 2)
        if draw.chance(0.6):
            orders[0] += 1
            orders[-1] -= len(orders) > 1 and orders[-1] > 1
        return draw.shuffled(repeated_values(draw.distinct(len(counts), 1, 1000), counts)), draw.shuffled(orders)

    def validate(self, nums: list[int], quantity: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 1000))
        promised.number("the number of different values in nums", len(set(nums)), (1, 50))
        promised.numbers("quantity", quantity, (1, 10), (1, 10**5))


class P1656(Entry):
    name = "1656-design-an-ordered-stream"
    invalid = ["OrderedStream", "insert"], [[2], [1, "aaaaa"]]

    def generate(self, draw: Draw) -> Arguments:
        """Every id, once."""
        count = draw.size(1, 1000)
        calls = Calls(draw, "OrderedStream", count)
        for key in draw.permutation(count, 1):
            calls.add("insert", key, "".join(draw.sample(LOWER, 5)))
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (n,) = arguments[0]
        promised.number("n", n, (1, 1000))
        promised_calls.calls_of("insert", names, (n, n))
        promised.permutation("idKey", [id_key for id_key, _ in arguments[1:]], first=1)
        for _, value in arguments[1:]:
            promised.text("value", value, (5, 5), LOWER)


class P1657(Entry):
    name = "1657-determine-if-two-strings-are-close"
    invalid = "ab", "Ba"

    def generate(self, draw: Draw) -> Arguments:
        """The letters trade names and places. At times one is new, or a count is off."""
        one = draw.text(draw.size(1, 49_999, 2))
        letters = "".join(sorted(set(one)))
        names = "".join(draw.shuffled(letters))
        other = one.translate(str.maketrans(letters, draw.altered(names) if draw.chance(0.25) else names))
        return one, perhaps_altered(draw, "".join(draw.shuffled(other)), letters) + letters[0] * draw.chance(0.1)

    def validate(self, word1: str, word2: str) -> None:
        promised.text("word1", word1, (1, 10**5), LOWER)
        promised.text("word2", word2, (1, 10**5), LOWER)


class P1658(Entry):
    name = "1658-minimum-operations-to-reduce-x-to-zero"
    invalid = [1, 2], 0

    def generate(self, draw: Draw) -> Arguments:
        """The target is a prefix and a suffix together, or one off."""
        nums = draw.numbers(draw.size(1, 10**5), 1, 10**4)
        start, end = sorted(draw.several(2, 0, len(nums)))
        return nums, draw.near(sum(nums[:start]) + sum(nums[end:]), 1, 10**9)

    def validate(self, nums: list[int], x: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**4))
        promised.number("x", x, (1, 10**9))


class P1661(TableEntry):
    name = "1661-average-time-of-process-per-machine"
    invalid = ([[0, 0, "start", 1.5], [0, 0, "end", 0.5]],)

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

    def validate(self, activity: Table) -> None:
        promised_tables.schema(activity, "machine_id", "process_id", "activity_type")
        promised_tables.among(activity, "activity_type", "start", "end")
        machines = promised_tables.grouped(activity, "machine_id", "process_id", "activity_type", "timestamp")
        for events in machines.values():
            starts = {process: time for process, kind, time in events if kind == "start"}
            ends = {process: time for process, kind, time in events if kind == "end"}
            promised.that(starts.keys() == ends.keys(), "each process has a start and an end")
            times = [ends[process] - start for process, start in starts.items()]
            promised.that(min(times) > 0, "each process starts before it ends")
            promised_tables.clear_rounding("processing_time", promised_tables.mean(times), places=3)
        promised.that(len(set(map(len, machines.values()))) <= 1, "all machines run equally many processes")


class P1662(Entry):
    name = "1662-check-if-two-string-arrays-are-equivalent"
    invalid = ["a" * 1000, "a"], ["a"]

    def generate(self, draw: Draw) -> Arguments:
        """One text, cut in two ways."""
        text = draw.text(draw.size(1, 999))
        other = text + draw.text(1) if draw.chance(0.2) else perhaps_altered(draw, text)
        return tuple(draw.shuffled(cut_into_pieces(draw, each, draw.between(1, len(each))) for each in (text, other)))

    def validate(self, word1: list[str], word2: list[str]) -> None:
        for name, parts in (("word1", word1), ("word2", word2)):
            promised.words(name, parts, (1, 1000), (1, 1000), LOWER)
            promised.number(f"the number of letters in {name}", sum(map(len, parts)), (1, 1000))


class P1667(TableEntry):
    name = "1667-fix-names-in-a-table"
    invalid = ([[1, "mary ann"]],)
    free_text = ("name",)

    def generate(self, draw: TableDraw) -> Arguments:
        return (
            draw.table(ID, Listed([in_mixed_case(draw, name) for name in draw.sample((*NAMES, "J"), draw.count(8))])),
        )

    def validate(self, users: Table) -> None:
        promised_tables.schema(users, "user_id")
        promised_tables.form(users, "name", "[A-Za-z]+", "one or more letters")


class P1668(Entry):
    name = "1668-maximum-repeating-substring"
    invalid = "abab", ""

    def generate(self, draw: Draw) -> Arguments:
        """Copies of the word and of its parts, which overlap."""
        word = draw.text(draw.between(1, 5), draw.choice(("ab", "ab", LOWER)))
        pieces = (word, word, word, word[1:], word[:-1], draw.text(1))
        return "".join(draw.choice(pieces) for _ in range(draw.size(1, 100)))[:100] or "z", word

    def validate(self, sequence: str, word: str) -> None:
        promised.text("sequence", sequence, (1, 100), LOWER)
        promised.text("word", word, (1, 100), LOWER)


class P1669(Entry):
    name = "1669-merge-in-between-linked-lists"
    hints = Hints(restated=("0 <= Node.val <= 1000",))


class P1670(Entry):
    name = "1670-design-front-middle-back-queue"
    invalid = ["FrontMiddleBackQueue", "pushFront"], [[], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Values that differ, so that a wrong place shows."""
        values = iter(draw.distinct(1000 if draw.is_large else 70, 1, 10**9))
        pushes = ("pushMiddle", "pushFront", "pushBack")
        drawn = dict.fromkeys(pushes, lambda: [next(values)])
        return Calls(draw, "FrontMiddleBackQueue").mix(1000, " ".join(pushes), "popFront popMiddle popBack", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 1000):
            promised.each("val", given, (1, 10**9))


class P1671(Entry):
    name = "1671-minimum-number-of-removals-to-make-mountain-array"
    invalid = ([2, 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Values among which three rise and fall."""
        values = draw.numbers(draw.size(3, 1000), 1, 10**9)
        left, top, right = sorted(draw.different(3, 0, len(values) - 1))
        values[top] = min(10**9, max(values[top], values[left] + 1, values[right] + 1))
        values[left], values[right] = min(values[left], values[top] - 1), min(values[right], values[top] - 1)
        return (values,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 1000), (1, 10**9))
        lowest_from = list(accumulate(reversed(nums), min))[::-1]
        peaks = zip(accumulate(nums, min), nums, lowest_from, strict=True)
        has_peak = any(left < peak > right for left, peak, right in peaks)
        promised.that(has_peak, "some value of nums has a smaller one on each side")


class P1673(Entry):
    name = "1673-find-the-most-competitive-subsequence"
    invalid = [3, 5], 3

    def generate(self, draw: Draw) -> Arguments:
        """Any values, and how many to keep."""
        return values_and_width(draw, 10**5, 0, 10**9)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**9))
        promised.number("k", k, (1, len(nums)))


class P1678(Entry):
    name = "1678-goal-parser-interpretation"
    invalid = ("G(a)",)

    def generate(self, draw: Draw) -> Arguments:
        """The three tokens in any order."""
        return ("".join(draw.choice(("G", "()", "(al)")) for _ in range(draw.size(1, 25))),)

    def validate(self, command: str) -> None:
        promised.length("command", command, (1, 100))
        promised.form("command", command, r"(?:G|\(\)|\(al\))+", "made of G, () and (al)")


class P1683(TableEntry):
    name = "1683-invalid-tweets"
    invalid = ([[1, "Let us code?"]],)
    free_text = ("content",)

    def generate(self, draw: TableDraw) -> Arguments:
        lengths = [draw.choice((2, 14, 15, 15, 16, 16, 40)) for _ in range(draw.count(8))]
        texts = ["H" + "".join(draw.choice("abE7 !") for _ in range(length - 2)) + "!" for length in lengths]
        return (draw.table(ID, Listed(texts)),)

    def validate(self, tweets: Table) -> None:
        promised_tables.schema(tweets, "tweet_id")
        promised_tables.form(tweets, "content", "[A-Za-z0-9! ]*", "made of letters, digits, '!' and spaces")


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
    invalid = ([["2020-12-08", "Toyota", 0, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(draw.week(2), ("kestrel", "otter"), range(4), range(4), most=14),)

    def validate(self, daily_sales: Table) -> None:
        promised_tables.schema(daily_sales)
        promised_tables.form(daily_sales, "make_name", "[a-z]+", "one or more small letters")


class P1694(Entry):
    name = "1694-reformat-phone-number"
    invalid = ("1- ",)

    def generate(self, draw: Draw) -> Arguments:
        """At least two digits among dashes and spaces."""
        return (
            "".join(draw.shuffled(even_text(draw, 2, DIGITS) + even_text(draw, draw.size(0, 98), DIGITS + "--  "))),
        )

    def validate(self, number: str) -> None:
        promised.text("number", number, (2, 100), DIGITS + "- ")
        promised.that(sum(map(str.isdigit, number)) >= 2, "number has two digits or more")


class P1695(Entry):
    name = "1695-maximum-erasure-value"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """In a chain, a value comes again only after all the others."""
        count = draw.size(1, 10**5)
        if draw.form is not Form.CHAIN:
            return (draw.numbers(count, 1, 10**4),)
        cycle = draw.distinct(min(10**4, 1 + count // 2), 1, 10**4)
        return ([cycle[place % len(cycle)] for place in range(count)],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**4))


class P1696(Entry):
    name = "1696-jump-game-vi"
    invalid = [1, -1], 0

    def generate(self, draw: Draw) -> Arguments:
        """A jump may be longer than the list. In a chain nothing gains, so no jump can stop at a gain."""
        nums, width = values_and_width(draw, 10**5, -(10**4), -1 if draw.form is Form.CHAIN else 10**4)
        return nums, draw.between(width, 10**5) if not draw.is_large and draw.chance(0.1) else width

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**4), 10**4))
        promised.number("k", k, (1, 10**5))


class P1697(Entry):
    name = "1697-checking-existence-of-edge-length-limited-paths"
    invalid = 2, [[0, 1, 2]], [[1, 1, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Edges may come twice, and each limit is about an edge's length."""
        nodes = draw.size(2, 10**5, 9)
        edges = weighted(draw, node_pairs(draw, draw.between(nodes // 2, 2 * nodes), nodes), 1, 10**9)
        asked = node_pairs(draw, draw.size(1, 10**5, 9), nodes)
        return nodes, edges, [[*pair, draw.near(draw.choice(edges)[2], 1, 10**9)] for pair in asked]

    def validate(self, n: int, edge_list: list[list[int]], queries: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        for name, rows in (("edgeList", edge_list), ("queries", queries)):
            promised.rows(name, rows, (1, 10**5), (0, n - 1), (0, n - 1), (1, 10**9))
            promised.no_loops(name, rows)
