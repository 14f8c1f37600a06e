"""The entries of problems 3201 to 3300. `lcgen.cases.entry` tells how to write one."""

from itertools import accumulate
from math import isqrt

from lcgen.cases.entry import Entry, TableEntry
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
from lcgen.cases.reader.hints import Hints


class P3203(Entry):
    name = "3203-find-minimum-diameter-after-merging-two-trees"

    def generate(self, draw: Draw) -> Arguments:
        """Either may be a single node."""
        return two_trees(draw, 1, 10**5)


class P3208(Entry):
    name = "3208-alternating-groups-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Long stretches of two colours in turn."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every group alternates to its end.
            return [0, 1] * 50_000, 50_000
        count = draw.size(3, 10**5)
        return alternating_bits(draw, count), draw.between(3, count)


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

    def generate(self, draw: Draw) -> Arguments:
        """Two ways to make the target, so that words compete and repeat."""
        target = repeating_text(draw, draw.size(1, 25_000))
        words = draw.shuffled(_pieces(draw, target, 300) + _pieces(draw, target, 300)[draw.between(0, 1) :])
        return target, words, draw.numbers(len(words), 1, 10**4)


class P3217(Entry):
    name = "3217-delete-nodes-from-linked-list-present-in-array"

    def generate(self, draw: Draw) -> Arguments:
        """A list, and values to delete, which spare at least one node."""
        nodes = draw.numbers(draw.size(1, 10**5, 2), 1, 10**5)
        spared = draw.choice(nodes)
        doomed = [value for value in dict.fromkeys(nodes) if value != spared and draw.chance(0.6)]
        return draw.shuffled(dict.fromkeys([*doomed, spared % 10**5 + 1])), nodes


class P3218(Entry):
    name = "3218-minimum-cost-for-cutting-cake-i"
    hints = Hints(any_values=True)


class P3219(Entry):
    name = "3219-minimum-cost-for-cutting-cake-ii"
    hints = Hints(any_values=True)


class P3220(TableEntry):
    name = "3220-odd-and-even-transactions"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (1, 2, 15, 40, 75, 100), draw.week(4)),)


class P3226(Entry):
    name = "3226-number-of-bit-changes-to-make-two-integers-equal"

    def generate(self, draw: Draw) -> Arguments:
        """The second number has some of the first one's bits, and perhaps one more."""
        first = draw.number(1, 10**6)
        return first, draw.near(first & draw.between(0, 2**20 - 1), 1, 10**6)


class P3233(Entry):
    name = "3233-find-the-count-of-numbers-which-are-not-special"

    def generate(self, draw: Draw) -> Arguments:
        """The ends lie on or beside squares."""
        roots = [draw.choice((draw.choice(SOME_PRIMES), draw.number(1, 31_623), 31_607)) for _ in range(2)]
        return tuple(sorted(draw.near(root * root, 1, 10**9) for root in roots))


class P3235(Entry):
    name = "3235-check-if-the-rectangle-corner-is-reachable"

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


class P3239(Entry):
    name = "3239-minimum-number-of-flips-to-make-binary-grid-palindromic-i"
    hints = Hints(restated=("1 <= m, n",))


class P3240(Entry):
    name = "3240-minimum-number-of-flips-to-make-binary-grid-palindromic-ii"
    hints = Hints(restated=("1 <= m, n",))


class P3241(Entry):
    name = "3241-time-taken-to-mark-all-nodes"

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone."""
        return (tree_edges(draw, draw.size(2, 10**5, 2)),)


class P3242(Entry):
    name = "3242-design-neighbor-sum-service"

    def generate(self, draw: Draw) -> Arguments:
        """Each value once."""
        side = min(draw.sides(3, 10))
        cells = draw.permutation(side * side)
        drawn = dict.fromkeys(("adjacentSum", "diagonalSum"), lambda: [draw.choice(cells)])
        calls = Calls(draw, "NeighborSum", [cells[row * side : (row + 1) * side] for row in range(side)])
        return calls.mix(2 * side * side, "adjacentSum diagonalSum", **drawn)


class P3243(Entry):
    name = "3243-shortest-distance-after-road-addition-queries-i"

    def generate(self, draw: Draw) -> Arguments:
        """Different roads that skip at least one city."""
        cities = draw.size(3, 500)
        reach = draw.choice((3, 8, cities))
        starts = draw.several(draw.size(1, 500), 0, cities - 3)
        roads = [(start, draw.between(start + 2, min(cities - 1, start + reach))) for start in starts]
        return cities, list(dict.fromkeys(roads))


class P3244(Entry):
    name = "3244-shortest-distance-after-road-addition-queries-ii"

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


class P3245(Entry):
    name = "3245-alternating-groups-iii"

    def generate(self, draw: Draw) -> Arguments:
        """A ring that mostly alternates, with changes between counts."""
        length = draw.size(4, 40_000)
        breaks = sprinkled(draw, length, 1, (1,) if draw.form is Form.CHAIN else (0,))
        queries = [
            [1, any_magnitude(draw, 3, length - 1)] if draw.chance(0.5) else [2, place, draw.between(0, 1)]
            for place in draw.several(draw.size(0, 20_000), 0, length - 1)
        ]
        return [total % 2 for total in accumulate(breaks)], [*queries, [1, draw.between(3, length - 1)]]


class P3248(Entry):
    name = "3248-snake-in-matrix"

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


class P3249(Entry):
    name = "3249-count-the-number-of-good-nodes"

    def generate(self, draw: Draw) -> Arguments:
        """Edges alone."""
        return (tree_edges(draw, draw.size(2, 10**5, 2)),)


def _counting_runs(draw: Draw, most: int, high: int) -> Arguments:
    count = draw.size(1, most)
    nums: list[int] = []
    for length in draw.parts(count, draw.between(1, min(count, 4))):
        start = min(high - length + 1, nums[-1] + draw.choice((0, 2))) if nums else draw.number(1, high - length + 1)
        nums += range(start, start + length)
    return nums, draw.between(1, max(1, count // draw.between(1, 3)))


class P3254(Entry):
    name = "3254-find-the-power-of-k-size-subarrays-i"

    def generate(self, draw: Draw) -> Arguments:
        """Runs that count up, parted by a repeat or a skip."""
        return _counting_runs(draw, 500, 10**5)


class P3255(Entry):
    name = "3255-find-the-power-of-k-size-subarrays-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Long runs that count up, parted by a repeat or a skip."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every window counts up to its end.
            return list(range(1, 10**5 + 1)), 50_000
        return _counting_runs(draw, 10**5, 10**6)


class P3258(Entry):
    name = "3258-count-substrings-that-satisfy-k-constraint-i"
    hints = Hints(any_values=True)


class P3261(Entry):
    name = "3261-count-substrings-that-satisfy-k-constraint-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Different ranges. In the worst case they are long, and their counts pass 32 bits."""
        if is_largest(draw, Look.RISING):
            ranges = [[start, 10**5 - draw.between(1, 9999)] for start in draw.different(20_000, 0, 25_000)]
            return even_text(draw, 10**5, "00001"), 15_000, ranges
        length = draw.size(1, 30_000)
        pairs = dict.fromkeys(tuple(span(draw, 0, length - 1)) for _ in range(draw.size(1, 15_000)))
        return letter_runs(draw, length, "01"), any_magnitude(draw, 1, length), list(pairs)


def _shuffled_digits(draw: Draw, most: int, longest: int) -> Arguments:
    pool = [draw.text(draw.between(2, longest), draw.choice(("012", DIGITS))) for _ in range(2)]
    return ([max(1, int("".join(draw.shuffled(draw.choice(pool))))) for _ in range(draw.size(2, most))],)


class P3265(Entry):
    name = "3265-count-almost-equal-pairs-i"

    def generate(self, draw: Draw) -> Arguments:
        """The same digits in other orders, zeros in front among them."""
        return _shuffled_digits(draw, 100, 6)


class P3267(Entry):
    name = "3267-count-almost-equal-pairs-ii"

    def generate(self, draw: Draw) -> Arguments:
        """The same digits in other orders, up to seven of them."""
        return _shuffled_digits(draw, 5000, 7)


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

    def generate(self, draw: Draw) -> Arguments:
        """A date from 1900 to 2100."""
        return (str(calendar_day(draw, 1900, 2100)),)


class P3283(Entry):
    name = "3283-maximum-number-of-moves-to-kill-all-pawns"
    hints = Hints(ordered_pairs=True)

    def generate(self, draw: Draw) -> Arguments:
        """A knight and pawns on different squares."""
        knight, *pawns = draw.shuffled(points(draw, 1 + costly_size(draw, 1, 5, 15), 0, 49))
        return *knight, pawns


class P3285(Entry):
    name = "3285-find-indices-of-stable-mountains"
    comparison = ANY_ORDER


class P3288(Entry):
    name = "3288-length-of-the-longest-increasing-path"
    hints = Hints(ordered_pairs=True)

    def generate(self, draw: Draw) -> Arguments:
        """The chosen point of many lies in the middle, so that both sides of it are long."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.FALLING):
            spread = 0 if draw.look is Look.RISING else 50
            found = draw.shuffled([x, x + draw.between(0, spread)] for x in range(count))
            return found, [x for x, _ in found].index(count // 2)
        found = draw.shuffled(points(draw, min(count, 15_000), 0, 10**9))
        return found, draw.between(0, len(found) - 1)


class P3289(Entry):
    name = "3289-the-two-sneaky-numbers-of-digitville"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """The numbers below n, and two of them again."""
        count = draw.size(2, 100)
        return (draw.shuffled([*range(count), *draw.different(2, 0, count - 1)]),)


class P3290(Entry):
    name = "3290-maximum-multiplication-score"
    hints = Hints(harmless=True)


def _prefixes(draw: Draw, most: int) -> Arguments:
    length = draw.size(1, most - 2)
    target = repeating_text(draw, length) if draw.chance(0.5) else draw.text(length)
    return draw.shuffled(word + draw.text(draw.between(0, 2)) for word in _pieces(draw, target, 100)), target


class P3291(Entry):
    name = "3291-minimum-number-of-valid-strings-to-form-target-i"

    def generate(self, draw: Draw) -> Arguments:
        """Words whose starts make up the target."""
        return _prefixes(draw, 5000)


class P3292(Entry):
    name = "3292-minimum-number-of-valid-strings-to-form-target-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Words whose starts make up a long target."""
        return _prefixes(draw, 50_000)


def _long_words(draw: Draw, count: int) -> list[str]:
    """Different words with the same start."""
    letters = str.maketrans("0123456789", LOWER[:10])
    return ["zz" + str(number).translate(letters) for number in draw.different(count, 10**5, 10**6 - 1)]


class P3295(Entry):
    name = "3295-report-spam-message"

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
