"""The entries of problems 3201 to 3300. `lcgen.cases.entry` tells how to write one."""

import calendar
from collections import Counter
from itertools import accumulate
from math import isqrt
from types import MappingProxyType

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import tree_edges
from lcgen.cases.kit.grids import sprinkled
from lcgen.cases.kit.intervals import span
from lcgen.cases.kit.lists import alternating_bits
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.numbers import SOME_PRIMES, any_magnitude, costly_size
from lcgen.cases.kit.points import points
from lcgen.cases.kit.rooted_trees import two_trees
from lcgen.cases.kit.strings import even_text, letter_runs
from lcgen.cases.kit.substrings import repeating_text
from lcgen.cases.kit.tables import ID, TableDraw
from lcgen.cases.kit.times import calendar_day
from lcgen.cases.kit.worst_cases import is_largest
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P3203(Entry):
    name = "3203-find-minimum-diameter-after-merging-two-trees"
    invalid = [[0, 1]], [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Either may be a single node."""
        return two_trees(draw, 1, 10**5)

    def validate(self, edges1: list[list[int]], edges2: list[list[int]]) -> None:
        for name, edges in (("edges1", edges1), ("edges2", edges2)):
            promised.rows(name, edges, (0, 10**5 - 1), (0, len(edges)), (0, len(edges)))
            promised.tree(name, edges, len(edges) + 1)


class P3208(Entry):
    name = "3208-alternating-groups-ii"
    invalid = [0, 1, 0], 4

    def generate(self, draw: Draw) -> Arguments:
        """Long stretches of two colours in turn."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every group alternates to its end.
            return [0, 1] * 50_000, 50_000
        count = draw.size(3, 10**5)
        return alternating_bits(draw, count), draw.between(3, count)

    def validate(self, colors: list[int], k: int) -> None:
        promised.numbers("colors", colors, (3, 10**5), (0, 1))
        promised.number("k", k, (3, len(colors)))


class P3211(Entry):
    name = "3211-generate-binary-strings-without-adjacent-zeros"
    comparison = ANY_ORDER


def _pieces(draw: Draw, target: str, most: int) -> list[str]:
    """Words that make up the target, but for a slip now and then."""
    lengths = draw.parts(len(target), draw.between(1, min(most, len(target))))
    words = [target[end - length : end] for length, end in zip(lengths, accumulate(lengths), strict=True)]
    return [draw.altered(words[0]) if draw.chance(0.3) else words[0], *words[1:]]


class P3213(Entry):
    name = "3213-construct-string-with-minimum-cost"
    invalid = "a", ["ab"], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Two ways to make the target, so that words compete and repeat."""
        target = repeating_text(draw, draw.size(1, 25_000))
        words = draw.shuffled(_pieces(draw, target, 300) + _pieces(draw, target, 300)[draw.between(0, 1) :])
        return target, words, draw.numbers(len(words), 1, 10**4)

    def validate(self, target: str, words: list[str], costs: list[int]) -> None:
        promised.text("target", target, (1, 5 * 10**4), LOWER)
        promised.words("words", words, (1, 5 * 10**4), (1, len(target)), LOWER)
        promised.number("the total length of words", sum(map(len, words)), (1, 5 * 10**4))
        promised.numbers("costs", costs, (len(words), len(words)), (1, 10**4))


class P3217(Entry):
    name = "3217-delete-nodes-from-linked-list-present-in-array"
    invalid = [1, 2], [2, 1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """A list, and values to delete, which spare at least one node."""
        nodes = draw.numbers(draw.size(1, 10**5, 2), 1, 10**5)
        spared = draw.choice(nodes)
        doomed = [value for value in dict.fromkeys(nodes) if value != spared and draw.chance(0.6)]
        return draw.shuffled(dict.fromkeys([*doomed, spared % 10**5 + 1])), nodes

    def validate(self, nums: list[int], head: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        promised.distinct("nums", nums)
        promised.numbers("head", head, (1, 10**5), (1, 10**5))
        promised.that(set(head) - set(nums), "some value of head is not in nums")


class P3218(Entry):
    name = "3218-minimum-cost-for-cutting-cake-i"
    hints = Hints(any_values=True)


class P3219(Entry):
    name = "3219-minimum-cost-for-cutting-cake-ii"
    hints = Hints(any_values=True)


class P3220(TableEntry):
    name = "3220-odd-and-even-transactions"
    invalid = ([[1, -75, "2024-07-01"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (1, 2, 15, 40, 75, 100), draw.week(4)),)

    def validate(self, transactions: Table) -> None:
        promised_tables.schema(transactions, "transaction_id")


class P3226(Entry):
    name = "3226-number-of-bit-changes-to-make-two-integers-equal"
    invalid = 1, 0

    def generate(self, draw: Draw) -> Arguments:
        """The second number has some of the first one's bits, and perhaps one more."""
        first = draw.number(1, 10**6)
        return first, draw.near(first & draw.between(0, 2**20 - 1), 1, 10**6)

    def validate(self, n: int, k: int) -> None:
        promised.number("n", n, (1, 10**6))
        promised.number("k", k, (1, 10**6))


class P3233(Entry):
    name = "3233-find-the-count-of-numbers-which-are-not-special"
    invalid = 5, 4

    def generate(self, draw: Draw) -> Arguments:
        """The ends lie on or beside squares."""
        roots = [draw.choice((draw.choice(SOME_PRIMES), draw.number(1, 31_623), 31_607)) for _ in range(2)]
        return tuple(sorted(draw.near(root * root, 1, 10**9) for root in roots))

    def validate(self, low: int, high: int) -> None:
        promised.number("r", high, (1, 10**9))
        promised.number("l", low, (1, high))


class P3235(Entry):
    name = "3235-check-if-the-rectangle-corner-is-reachable"
    invalid = 3, 3, [[1, 1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Small circles in and just beyond the rectangle, which block it only together."""
        count = draw.size(1, 1000)
        width, height = draw.several(2, 3, 600 if draw.is_large else 8 + count)
        widest = max(1, min(width, height) // (2 + isqrt(count)))
        circles = [
            [draw.between(1, width + widest), draw.between(1, height + widest), draw.between(1, widest + 1)]
            for _ in range(count)
        ]
        unit = draw.choice((1, 1, 10**6))
        return width * unit, height * unit, [[value * unit for value in circle] for circle in circles]

    def validate(self, x_corner: int, y_corner: int, circles: list[list[int]]) -> None:
        promised.number("xCorner", x_corner, (3, 10**9))
        promised.number("yCorner", y_corner, (3, 10**9))
        promised.grid("circles", circles, (1, 1000), (3, 3), (1, 10**9))


class P3239(Entry):
    name = "3239-minimum-number-of-flips-to-make-binary-grid-palindromic-i"
    hints = Hints(restated=("1 <= m, n",))


class P3240(Entry):
    name = "3240-minimum-number-of-flips-to-make-binary-grid-palindromic-ii"
    hints = Hints(restated=("1 <= m, n",))


class P3241(Entry):
    name = "3241-time-taken-to-mark-all-nodes"
    invalid = ([[0, 1], [1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone."""
        return (tree_edges(draw, draw.size(2, 10**5, 2)),)

    def validate(self, edges: list[list[int]]) -> None:
        promised.rows("edges", edges, (1, 10**5 - 1), (0, len(edges)), (0, len(edges)))
        promised.tree("edges", edges, len(edges) + 1)


class P3242(Entry):
    name = "3242-design-neighbor-sum-service"
    invalid = ["NeighborSum", "adjacentSum"], [[[[0, 1, 2], [3, 4, 5], [6, 7, 7]]], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """Each value once."""
        side = min(draw.sides(3, 10))
        cells = draw.permutation(side * side)
        drawn = dict.fromkeys(("adjacentSum", "diagonalSum"), lambda: [draw.choice(cells)])
        calls = Calls(draw, "NeighborSum", [cells[row * side : (row + 1) * side] for row in range(side)])
        return calls.mix(2 * side * side, "adjacentSum diagonalSum", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (grid,) = arguments[0]
        promised.length("grid", grid, (3, 10))
        promised.square("grid", grid)
        promised.permutation("grid", promised.flat(grid))
        for _, (value,) in promised.calls(names, arguments, 2 * len(grid) ** 2):
            promised.number("value", value, (0, len(grid) ** 2 - 1))


def _check_added_roads(n: int, queries: list[list[int]], most: int) -> None:
    """Check the cities and their new roads. `most` bounds the count of both."""
    promised.number("n", n, (3, most))
    promised.rows("queries", queries, (1, most), (0, n - 1), (0, n - 1))
    promised.that(all(end - start > 1 for start, end in queries), "each new road leads forward, and skips a city")
    promised.distinct("queries", queries)


class P3243(Entry):
    name = "3243-shortest-distance-after-road-addition-queries-i"
    invalid = 3, [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Different roads that skip at least one city."""
        cities = draw.size(3, 500)
        reach = draw.choice((3, 8, cities))
        starts = draw.several(draw.size(1, 500), 0, cities - 3)
        roads = [(start, draw.between(start + 2, min(cities - 1, start + reach))) for start in starts]
        return cities, list(dict.fromkeys(roads))

    def validate(self, n: int, queries: list[list[int]]) -> None:
        _check_added_roads(n, queries, 500)


class P3244(Entry):
    name = "3244-shortest-distance-after-road-addition-queries-ii"
    invalid = 4, [[0, 2], [1, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Roads that nest or lie apart, but never cross."""
        cities = draw.size(3, 10**5, 2)
        roads, waiting = [], [(0, cities - 1)]
        while waiting:
            start, end = waiting.pop()
            if end - start > 1:
                if draw.chance(0.7):
                    roads.append([start, end])
                middle = end - 1 if draw.form is Form.CHAIN else draw.between(start + 1, end - 1)
                waiting += (start, middle), (middle, end)
        draw.require(roads)
        return cities, roads[::-1] if draw.chance(0.5) else draw.shuffled(roads)

    def validate(self, n: int, queries: list[list[int]]) -> None:
        _check_added_roads(n, queries, 10**5)
        open_ends = [n]
        for start, end in sorted(queries, key=lambda road: (road[0], -road[1])):
            while open_ends[-1] <= start:
                open_ends.pop()
            promised.that(end <= open_ends[-1], "no two new roads cross")
            open_ends.append(end)


class P3245(Entry):
    name = "3245-alternating-groups-iii"
    invalid = [0, 1, 0, 1], [[1, 4]]

    def generate(self, draw: Draw) -> Arguments:
        """A ring that mostly alternates, with changes between counts."""
        length = draw.size(4, 40_000)
        breaks = sprinkled(draw, length, 1, (1,) if draw.form is Form.CHAIN else (0,))
        queries = [
            [1, any_magnitude(draw, 3, length - 1)] if draw.chance(0.5) else [2, place, draw.between(0, 1)]
            for place in draw.several(draw.size(0, 20_000), 0, length - 1)
        ]
        return [total % 2 for total in accumulate(breaks)], [*queries, [1, draw.between(3, length - 1)]]

    def validate(self, colors: list[int], queries: list[list[int]]) -> None:
        promised.numbers("colors", colors, (4, 5 * 10**4), (0, 1))
        promised.length("queries", queries, (1, 5 * 10**4))
        for query in queries:
            if len(query) == 2 and query[0] == 1:
                promised.number("size", query[1], (3, len(colors) - 1))
            else:
                promised.that(len(query) == 3 and query[0] == 2, "each query is [1, size] or [2, index, color]")
                promised.number("index", query[1], (0, len(colors) - 1))
                promised.number("color", query[2], (0, 1))


class P3248(Entry):
    name = "3248-snake-in-matrix"
    invalid = 2, ["UP", "DOWN"]

    def generate(self, draw: Draw) -> Arguments:
        """Moves that stay on the board."""
        side = draw.between(2, 10)
        row, column, moves = 0, 0, []
        ways = (("UP", -1, 0), ("DOWN", 1, 0), ("LEFT", 0, -1), ("RIGHT", 0, 1))
        for _ in range(draw.size(1, 100)):
            allowed = [way for way in ways if 0 <= row + way[1] < side and 0 <= column + way[2] < side]
            name, down, across = draw.choice(allowed)
            row, column = row + down, column + across
            moves.append(name)
        return side, moves

    def validate(self, n: int, commands: list[str]) -> None:
        promised.number("n", n, (2, 10))
        promised.length("commands", commands, (1, 100))
        promised.among("commands", commands, ("UP", "RIGHT", "DOWN", "LEFT"))
        row = column = 0
        for command in commands:
            row += (command == "DOWN") - (command == "UP")
            column += (command == "RIGHT") - (command == "LEFT")
            promised.that(0 <= row < n and 0 <= column < n, "the snake stays inside the grid")


class P3249(Entry):
    name = "3249-count-the-number-of-good-nodes"
    invalid = ([[0, 1], [1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone."""
        return (tree_edges(draw, draw.size(2, 10**5, 2)),)

    def validate(self, edges: list[list[int]]) -> None:
        promised.rows("edges", edges, (1, 10**5 - 1), (0, len(edges)), (0, len(edges)))
        promised.tree("edges", edges, len(edges) + 1)


def _counting_runs(draw: Draw, most: int, high: int) -> Arguments:
    count = draw.size(1, most)
    nums: list[int] = []
    for length in draw.parts(count, draw.between(1, min(count, 4))):
        start = min(high - length + 1, nums[-1] + draw.choice((0, 2))) if nums else draw.number(1, high - length + 1)
        nums += range(start, start + length)
    return nums, draw.between(1, max(1, count // draw.between(1, 3)))


class P3254(Entry):
    name = "3254-find-the-power-of-k-size-subarrays-i"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Runs that count up, parted by a repeat or a skip."""
        return _counting_runs(draw, 500, 10**5)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 500), (1, 10**5))
        promised.number("k", k, (1, len(nums)))


class P3255(Entry):
    name = "3255-find-the-power-of-k-size-subarrays-ii"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Long runs that count up, parted by a repeat or a skip."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every window counts up to its end.
            return list(range(1, 10**5 + 1)), 50_000
        return _counting_runs(draw, 10**5, 10**6)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))
        promised.number("k", k, (1, len(nums)))


class P3258(Entry):
    name = "3258-count-substrings-that-satisfy-k-constraint-i"
    hints = Hints(any_values=True)


class P3261(Entry):
    name = "3261-count-substrings-that-satisfy-k-constraint-ii"
    invalid = "01", 1, [[0, 1], [0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Different ranges. In the worst case they are long, and their counts pass 32 bits."""
        if is_largest(draw, Look.RISING):
            ranges = [[start, 10**5 - draw.between(1, 9999)] for start in draw.different(20_000, 0, 25_000)]
            return even_text(draw, 10**5, "00001"), 15_000, ranges
        length = draw.size(1, 30_000)
        pairs = dict.fromkeys(tuple(span(draw, 0, length - 1)) for _ in range(draw.size(1, 15_000)))
        return letter_runs(draw, length, "01"), any_magnitude(draw, 1, length), list(pairs)

    def validate(self, s: str, k: int, queries: list[list[int]]) -> None:
        promised.text("s", s, (1, 10**5), "01")
        promised.number("k", k, (1, len(s)))
        promised.rows("queries", queries, (1, 10**5), (0, len(s) - 1), (0, len(s) - 1))
        promised.spans("queries", queries)
        promised.distinct("queries", queries)


def _shuffled_digits(draw: Draw, most: int, longest: int) -> Arguments:
    pool = [draw.text(draw.between(2, longest), draw.choice(("012", DIGITS))) for _ in range(2)]
    return ([max(1, int("".join(draw.shuffled(draw.choice(pool))))) for _ in range(draw.size(2, most))],)


class P3265(Entry):
    name = "3265-count-almost-equal-pairs-i"
    invalid = ([12],)

    def generate(self, draw: Draw) -> Arguments:
        """The same digits in other orders, zeros in front among them."""
        return _shuffled_digits(draw, 100, 6)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 100), (1, 10**6))


class P3267(Entry):
    name = "3267-count-almost-equal-pairs-ii"
    invalid = ([1, 10**7],)

    def generate(self, draw: Draw) -> Arguments:
        """The same digits in other orders, up to seven of them."""
        return _shuffled_digits(draw, 5000, 7)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 5000), (1, 10**7 - 1))


class P3272(Entry):
    name = "3272-find-the-count-of-good-integers"
    lacks = MappingProxyType({Need.WIDE_ANSWER: "No count is over 41,457,024."})


class P3274(Entry):
    name = "3274-check-if-two-chessboard-squares-have-the-same-color"
    hints = Hints(
        restated=(
            "coordinate1[0] and coordinate2[0] are 'a'-'h'",
            "coordinate1[1] and coordinate2[1] are '1'-'8'",
        )
    )


class P3275(Entry):
    name = "3275-k-th-nearest-obstacle-queries"
    hints = Hints(harmless=True, ordered_pairs=True)


class P3276(Entry):
    name = "3276-select-cells-in-grid-with-maximum-score"
    hints = Hints(any_values=True)


class P3280(Entry):
    name = "3280-convert-date-to-binary"
    invalid = ("1900-02-29",)

    def generate(self, draw: Draw) -> Arguments:
        """A date from 1900 to 2100."""
        return (str(calendar_day(draw, 1900, 2100)),)

    def validate(self, date: str) -> None:
        promised.form("date", date, "[0-9]{4}-[0-9]{2}-[0-9]{2}", "written as yyyy-mm-dd")
        year, month, day = map(int, date.split("-"))
        promised.that(1900 <= year <= 2100, "the year is from 1900 to 2100")
        promised.number("the month", month, (1, 12))
        promised.number("the day", day, (1, calendar.monthrange(year, month)[1]))


class P3283(Entry):
    name = "3283-maximum-number-of-moves-to-kill-all-pawns"
    invalid = 1, 1, [[0, 0], [1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A knight and pawns on different squares."""
        knight, *pawns = draw.shuffled(points(draw, 1 + costly_size(draw, 1, 5, 15), 0, 49))
        return *knight, pawns

    def validate(self, kx: int, ky: int, positions: list[list[int]]) -> None:
        promised.number("kx", kx, (0, 49))
        promised.number("ky", ky, (0, 49))
        promised.rows("positions", positions, (1, 15), (0, 49), (0, 49))
        promised.distinct("positions", positions)
        promised.that(all((x, y) != (kx, ky) for x, y in positions), "no pawn is on the knight's square")


class P3285(Entry):
    name = "3285-find-indices-of-stable-mountains"
    comparison = ANY_ORDER


class P3288(Entry):
    name = "3288-length-of-the-longest-increasing-path"
    invalid = [[1, 1], [1, 1]], 0

    def generate(self, draw: Draw) -> Arguments:
        """The chosen point of many lies in the middle, so that both sides of it are long."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.FALLING):
            spread = 0 if draw.look is Look.RISING else 50
            found = draw.shuffled([x, x + draw.between(0, spread)] for x in range(count))
            return found, [x for x, _ in found].index(count // 2)
        found = draw.shuffled(points(draw, min(count, 15_000), 0, 10**9))
        return found, draw.between(0, len(found) - 1)

    def validate(self, coordinates: list[list[int]], k: int) -> None:
        promised.rows("coordinates", coordinates, (1, 10**5), (0, 10**9), (0, 10**9))
        promised.distinct("coordinates", coordinates)
        promised.number("k", k, (0, len(coordinates) - 1))


class P3289(Entry):
    name = "3289-the-two-sneaky-numbers-of-digitville"
    comparison = ANY_ORDER
    invalid = ([0, 1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """The numbers below n, and two of them again."""
        count = draw.size(2, 100)
        return (draw.shuffled([*range(count), *draw.different(2, 0, count - 1)]),)

    def validate(self, nums: list[int]) -> None:
        n = len(nums) - 2
        promised.numbers("nums", nums, (4, 102), (0, n - 1))
        counts = Counter(nums)
        promised.that(len(counts) == n, "nums holds each of 0 to n - 1")
        promised.that(max(counts.values()) == 2, "two values stand twice in nums")


class P3290(Entry):
    name = "3290-maximum-multiplication-score"
    hints = Hints(harmless=True)


def _prefixes(draw: Draw, most: int) -> Arguments:
    length = draw.size(1, most - 2)
    target = repeating_text(draw, length) if draw.chance(0.5) else draw.text(length)
    return draw.shuffled(word + draw.text(draw.between(0, 2)) for word in _pieces(draw, target, 100)), target


class P3291(Entry):
    name = "3291-minimum-number-of-valid-strings-to-form-target-i"
    invalid = ["a", ""], "a"

    def generate(self, draw: Draw) -> Arguments:
        """Words whose starts make up the target."""
        return _prefixes(draw, 5000)

    def validate(self, words: list[str], target: str) -> None:
        promised.words("words", words, (1, 100), (1, 5000), LOWER)
        promised.number("the total length of words", sum(map(len, words)), (1, 10**5))
        promised.text("target", target, (1, 5000), LOWER)


class P3292(Entry):
    name = "3292-minimum-number-of-valid-strings-to-form-target-ii"
    invalid = ["a", ""], "a"

    def generate(self, draw: Draw) -> Arguments:
        """Words whose starts make up a long target."""
        return _prefixes(draw, 50_000)

    def validate(self, words: list[str], target: str) -> None:
        promised.words("words", words, (1, 100), (1, 5 * 10**4), LOWER)
        promised.number("the total length of words", sum(map(len, words)), (1, 10**5))
        promised.text("target", target, (1, 5 * 10**4), LOWER)


def _long_words(draw: Draw, count: int) -> list[str]:
    """Different words with the same start."""
    letters = str.maketrans("0123456789", LOWER[:10])
    return ["zz" + str(number).translate(letters) for number in draw.different(count, 10**5, 10**6 - 1)]


class P3295(Entry):
    name = "3295-report-spam-message"
    invalid = ["a"], [""]

    def generate(self, draw: Draw) -> Arguments:
        """Up to three banned words, at the very end of a long message. Both lists may repeat a word."""
        count = draw.size(2, 40_000)
        words = draw.words(count, 1, 15, distinct=True) if count < 1000 else _long_words(draw, count)
        draw.require(len(words) > 1)
        message, banned = words[::2], words[1::2]
        message += [draw.choice(banned[-3:]) for _ in range(draw.between(0, 2 if draw.is_large else 3))]
        if draw.is_large:
            return message, banned
        return draw.shuffled(message[draw.between(0, len(message) - 1) :]), banned + banned[-1:] * draw.between(0, 1)

    def validate(self, message: list[str], banned_words: list[str]) -> None:
        promised.words("message", message, (1, 10**5), (1, 15), LOWER)
        promised.words("bannedWords", banned_words, (1, 10**5), (1, 15), LOWER)
