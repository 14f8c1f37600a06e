"""The entries of problems 2801 to 2900. `lcgen.cases.entry` tells how to write one."""

from functools import cache
from types import MappingProxyType

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.selections import alternating_words
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import tree_edges, weighted
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_mistyped, perhaps_swapped
from lcgen.cases.kit.numbers import INT_MAX, MOD, any_magnitude, numeral_range
from lcgen.cases.kit.rooted_trees import node_queries
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import any_subarray
from lcgen.cases.kit.substrings import repeating_text, text_subsequence
from lcgen.cases.kit.tables import AMOUNTS, FIELDS, ID, NAMES, PLACES, THINGS, Listed, TableDraw, Unique
from lcgen.cases.kit.worst_cases import is_largest, successors, varied
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P2801(Entry):
    name = "2801-count-stepping-numbers-in-range"
    invalid = "11", "9"

    def generate(self, draw: Draw) -> Arguments:
        """Two numerals, which at times have only digits that lie close together."""
        return numeral_range(draw, 100, draw.choice((DIGITS, DIGITS, "012")))

    def validate(self, low: str, high: str) -> None:
        for name, num in (("low", low), ("high", high)):
            promised.form(
                name, num, r"[1-9][0-9]{0,99}", "a positive number of at most 100 digits, with no leading zeros"
            )
        promised.that(int(low) <= int(high), "low <= high")


class P2809(Entry):
    name = "2809-minimum-time-to-make-array-sum-at-most-x"
    invalid = [1, 2, 3], [1, 2], 4

    def generate(self, draw: Draw) -> Arguments:
        """The limit is about the sum after some resets, the slowest grower first."""
        count = draw.size(1, 1000)
        high = 2 if draw.is_large else 1000
        starts, rates = draw.numbers(count, 1, 1000), draw.numbers(count, 0, draw.choice((2, high)))
        seconds = draw.between(0, count)
        reset = sorted(draw.sample(list(zip(rates, starts, strict=True)), seconds))
        saved = sum(start + rate * second for second, (rate, start) in enumerate(reset, 1))
        return starts, rates, draw.near(sum(starts) + seconds * sum(rates) - saved, 0, 10**6)

    def validate(self, nums1: list[int], nums2: list[int], x: int) -> None:
        promised.numbers("nums1", nums1, (1, 1000), (1, 1000))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (0, 1000))
        promised.number("x", x, (0, 10**6))


class P2810(Entry):
    name = "2810-faulty-keyboard"
    invalid = ("ink",)

    def generate(self, draw: Draw) -> Arguments:
        """The reversing key is frequent, but never first."""
        return (draw.choice("abz") + even_text(draw, draw.size(0, 99), "iiiabcxyz"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER)
        promised.that(s[0] != "i", "s does not start with i")


class P2812(Entry):
    name = "2812-find-the-safest-path-in-a-grid"
    invalid = ([[0, 0], [0, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """At least one thief, and room to keep away."""
        side = min(draw.sides(1, 400)) + draw.between(0, 2) * (not draw.is_large)
        grid = [[0] * side for _ in range(side)]
        for _ in range(draw.between(1, 1 + side // 2)):
            draw.choice(grid)[draw.between(0, side - 1)] = 1
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 400), (1, 400), (0, 1))
        promised.square("grid", grid)
        promised.that(any(map(any, grid)), "grid has a thief")


class P2815(Entry):
    name = "2815-max-pair-sum-in-an-array"
    hints = Hints(any_values=True)


class P2816(Entry):
    name = "2816-double-a-number-represented-as-a-linked-list"
    invalid = ([0, 8],)

    def generate(self, draw: Draw) -> Arguments:
        """A number's digits. It may be zero."""
        digits = draw.numbers(draw.size(1, 10**4), 0, 9)
        return ([digits[0] or draw.between(len(digits) > 1, 9), *digits[1:]],)

    def validate(self, head: list[int]) -> None:
        promised.numbers("head", head, (1, 10**4), (0, 9))
        promised.that(head[0] != 0 or len(head) == 1, "head has no leading zeros")


class P2817(Entry):
    name = "2817-minimum-absolute-difference-between-elements-with-constraint"
    invalid = [4, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """Long lists have no repeat, at which a search could stop."""
        count = draw.size(1, 60_000)
        if draw.is_large:
            return draw.distinct(count, 1, 10**9), draw.choice((1, count // 10, count // 3))
        return varied(draw, count, 1, 10**9), draw.between(0, count - 1)

    def validate(self, nums: list[int], x: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("x", x, (0, len(nums) - 1))


class P2825(Entry):
    name = "2825-make-string-a-subsequence-using-cyclic-increments"
    invalid = "abc", ""

    def generate(self, draw: Draw) -> Arguments:
        """A subsequence with some letters one higher, past z too."""
        text = draw.text(draw.size(1, 10**5, 2), draw.choice(("yzab", LOWER)))
        kept = text_subsequence(draw, text, draw.between((len(text) + 1) // 2, len(text)))
        raised = "".join(LOWER[(LOWER.index(letter) + draw.between(0, 1)) % 26] for letter in kept)
        return text, perhaps_mistyped(draw, raised) + "a" * draw.chance(0.1)

    def validate(self, str1: str, str2: str) -> None:
        promised.text("str1", str1, (1, 10**5), LOWER)
        promised.text("str2", str2, (1, 10**5), LOWER)


class P2828(Entry):
    name = "2828-check-if-a-string-is-an-acronym-of-words"
    invalid = ["alice", ""], "a"

    def generate(self, draw: Draw) -> Arguments:
        """The first letters, perhaps with one wrong, missing or added."""
        words = draw.words(draw.size(1, 99), 1, 10)
        text = "".join(word[0] for word in words)
        return words, draw.choice((text, text, text, draw.altered(text), text[:-1] or text, text + text[-1]))

    def validate(self, words: list[str], s: str) -> None:
        promised.words("words", words, (1, 100), (1, 10), LOWER)
        promised.text("s", s, (1, 100), LOWER)


class P2834(Entry):
    name = "2834-find-the-minimum-possible-sum-of-a-beautiful-array"

    def solve(self, n: int, target: int) -> int:
        # Of two numbers that add up to the target, the lesser is taken. From the target on, every number is free.
        low = min(n, target // 2)
        runs = range(1, low + 1), range(target, target + n - low)
        return sum(len(run) * (run.start + run.stop - 1) // 2 for run in runs) % MOD


class P2835(Entry):
    name = "2835-minimum-operations-to-form-subsequence-with-target-sum"
    invalid = [1, 2, 6], 7

    def generate(self, draw: Draw) -> Arguments:
        """Powers of two, and a target below their sum, at it or just above."""
        values = [2**power for power in draw.numbers(draw.size(1, 1000), 0, 30)]
        total = min(sum(values), INT_MAX)
        return values, draw.choice(
            (draw.near(total, 1, INT_MAX), any_magnitude(draw, 1, total), draw.between(1, total))
        )

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 1000), (1, 2**30))
        promised.that(all(num.bit_count() == 1 for num in nums), "each value of nums is a power of 2")
        promised.number("target", target, (1, 2**31 - 1))


class P2836(Entry):
    name = "2836-maximize-value-of-function-in-a-ball-passing-game"
    lacks = MappingProxyType(
        {Need.FULL_SIZE: "For 100,000 players, the references in Python take too long for a fair case."}
    )


def _shuffled_by_parity(draw: Draw, length: int) -> Arguments:
    text = draw.text(length)
    other = list(text)
    other[::2], other[1::2] = draw.shuffled(text[::2]), draw.shuffled(text[1::2])
    if draw.chance(0.5):
        place = draw.between(0, length - 1)
        other[place], other[place - 1] = other[place - 1], other[place]
    return text, perhaps_mistyped(draw, "".join(other)) if draw.chance(0.2) else "".join(other)


class P2839(Entry):
    name = "2839-check-if-strings-can-be-made-equal-with-operations-i"
    invalid = "abc", "cba"

    def generate(self, draw: Draw) -> Arguments:
        """Shuffled within odd and even places, or across them."""
        return _shuffled_by_parity(draw, 4)

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (4, 4), LOWER)
        promised.text("s2", s2, (4, 4), LOWER)


class P2840(Entry):
    name = "2840-check-if-strings-can-be-made-equal-with-operations-ii"
    invalid = "ab", "a"

    def generate(self, draw: Draw) -> Arguments:
        """A longer text, shuffled within odd and even places, or across them."""
        return _shuffled_by_parity(draw, draw.size(1, 10**5, 2))

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (1, 10**5), LOWER)
        promised.text("s2", s2, (len(s1), len(s1)), LOWER)


class P2841(Entry):
    name = "2841-maximum-sum-of-almost-unique-subarray"
    invalid = [1, 2, 3], 3, 2

    def generate(self, draw: Draw) -> Arguments:
        """Windows that hold about as many different values as are asked for."""
        nums = varied(draw, draw.size(1, 2 * 10**4), 1, 10**9)
        window = nums[: len(nums) // 2] if draw.is_large else any_subarray(draw, nums)
        least = draw.near(len(set(window)), 1, len(window)) if draw.chance(0.7) else draw.between(1, len(window))
        return nums, least, len(window)

    def validate(self, nums: list[int], m: int, k: int) -> None:
        promised.numbers("nums", nums, (1, 2 * 10**4), (1, 10**9))
        promised.number("k", k, (1, len(nums)))
        promised.number("m", m, (1, k))


class P2846(Entry):
    name = "2846-minimum-edge-weight-equilibrium-queries-in-a-tree"
    invalid = 3, [[0, 1, 1], [1, 0, 2]], [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Paths in a tree with 26 weights. A large random tree has a hub, which no fixed row of neighbours holds."""
        nodes = draw.size(1, 10**4)
        spokes = nodes // 2 if draw.is_large and draw.form is Form.RANDOM else 0
        edges = tree_edges(draw, nodes - spokes) + [[0, node] for node in range(nodes - spokes, nodes)]
        return nodes, weighted(draw, edges, 1, 26), node_queries(draw, 20_000, 0, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], queries: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**4))
        node = 0, n - 1
        promised.rows("edges", edges, (n - 1, n - 1), node, node, (1, 26))
        promised.tree("edges", edges, n)
        promised.rows("queries", queries, (1, 2 * 10**4), node, node)


class P2849(Entry):
    name = "2849-determine-if-a-cell-is-reachable-at-a-given-time"
    invalid = 1, 1, 2, 2, -1

    def generate(self, draw: Draw) -> Arguments:
        """The time is about the distance, which may be none."""
        start = draw.numbers(2, 1, 10**9)
        end = start if draw.chance(0.2) else draw.numbers(2, 1, 10**9)
        distance = max(abs(start[0] - end[0]), abs(start[1] - end[1]))
        return *start, *end, draw.near(distance + draw.choice((-1, 0, 0, 1)), 0, 10**9)

    def validate(self, sx: int, sy: int, fx: int, fy: int, t: int) -> None:
        promised.each("sx, sy, fx and fy", (sx, sy, fx, fy), (1, 10**9))
        promised.number("t", t, (0, 10**9))


class P2850(Entry):
    name = "2850-minimum-moves-to-spread-stones-over-grid"
    invalid = ([[1, 1, 1], [1, 0, 1], [1, 1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Nine stones on nine cells."""
        heaps = draw.between(1, 9)
        return (rows_of(draw.shuffled(draw.parts(9, heaps) + [0] * (9 - heaps)), 3),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (3, 3), (3, 3), (0, 9))
        promised.number("the sum of grid", sum(map(sum, grid)), (9, 9))

    def solve(self, grid: list[list[int]]) -> int:
        @cache
        def moves(heaps: tuple[int, ...]) -> int:
            if 0 not in heaps:
                return 0
            to = heaps.index(0)
            return min(
                abs(at // 3 - to // 3)
                + abs(at % 3 - to % 3)
                + moves(tuple(each - (cell == at) + (cell == to) for cell, each in enumerate(heaps)))
                for at in range(9)
                if heaps[at] > 1
            )

        return moves(tuple(promised.flat(grid)))


class P2851(Entry):
    name = "2851-string-transformation"
    invalid = "abc", "ab", 1

    def generate(self, draw: Draw) -> Arguments:
        """A text with a period, and mostly a rotation of it."""
        text = repeating_text(draw, draw.size(2, 500_000, 2))
        turn = draw.choice((0, draw.between(1, len(text)), draw.between(1, len(text))))
        other = text[turn:] + text[:turn]
        return text, draw.altered(other) if draw.chance(0.15) else other, draw.number(1, 10**15)

    def validate(self, s: str, t: str, k: int) -> None:
        promised.text("s", s, (2, 5 * 10**5), LOWER)
        promised.text("t", t, (len(s), len(s)), LOWER)
        promised.number("k", k, (1, 10**15))


class P2855(Entry):
    name = "2855-minimum-right-shifts-to-sort-the-array"
    invalid = ([2, 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list, turned."""
        nums = sorted(draw.distinct(draw.size(1, 100), 1, 100))
        turn = draw.between(0, len(nums) - 1)
        return (perhaps_swapped(draw, nums[turn:] + nums[:turn]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (1, 100))
        promised.distinct("nums", nums)

    def solve(self, nums: list[int]) -> int:
        return next((shifts for shifts in range(len(nums)) if nums[-shifts:] + nums[:-shifts] == sorted(nums)), -1)


class P2857(Entry):
    name = "2857-count-pairs-of-points-with-distance-k"
    invalid = [[1, 2]], 0

    def generate(self, draw: Draw) -> Arguments:
        """Points that differ in their low bits only."""
        base, spread = draw.number(0, 10**6 - 128), draw.choice((1, 3, 7, 63))
        found = [[base ^ low for low in draw.several(2, 0, spread)] for _ in range(draw.size(2, 50_000, 2))]
        return found, min(100, (found[0][0] ^ found[-1][0]) + (found[0][1] ^ found[-1][1]))

    def validate(self, coordinates: list[list[int]], k: int) -> None:
        promised.rows("coordinates", coordinates, (2, 50_000), (0, 10**6), (0, 10**6))
        promised.number("k", k, (0, 100))


class P2858(Entry):
    name = "2858-minimum-edge-reversals-so-every-node-is-reachable"
    hints = Hints(restated=("0 <= edges[i][0], edges[i][1] < n", "edges is connected"))


class P2864(Entry):
    name = "2864-maximum-odd-binary-number"
    hints = Hints(restated=("'1' is in s",))


class P2867(Entry):
    name = "2867-count-valid-paths-in-a-tree"
    invalid = 3, [[1, 2], [2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """The number of nodes, and their edges."""
        nodes = draw.size(1, 10**5, 2)
        return nodes, tree_edges(draw, nodes, first=1)

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: a prime joins all the other nodes."""
        count = draw.size(2, 74_000)
        return count, [[2, node] for node in range(1, count + 1) if node != 2]

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (n - 1, n - 1), (1, n), (1, n))
        promised.tree("edges", edges, n, first=1)


class P2869(Entry):
    name = "2869-minimum-operations-to-collect-elements"
    invalid = [1, 3, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """Values that include all from 1 to k."""
        length = draw.size(1, 50)
        k = draw.between(1, length)
        return draw.shuffled([*range(1, k + 1), *draw.several(length - k, 1, length)]), k

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 50), (1, len(nums)))
        promised.number("k", k, (1, len(nums)))
        promised.that(set(nums).issuperset(range(1, k + 1)), "nums holds each of 1 to k")


class P2872(Entry):
    name = "2872-maximum-number-of-k-divisible-components"
    invalid = 2, [[0, 1]], [1, 2], 2

    def generate(self, draw: Draw) -> Arguments:
        """Values whose sum is a multiple of k, as are those of many subtrees."""
        nodes, k = draw.size(1, 3 * 10**4), draw.choice((2, 3, 6, 10**9, any_magnitude(draw, 1, 10**9)))
        values = [value - value % k if draw.chance(0.4) else value for value in draw.numbers(nodes - 1, 0, 10**9)]
        return nodes, tree_edges(draw, nodes), draw.shuffled([*values, -sum(values) % k]), k

    def validate(self, n: int, edges: list[list[int]], values: list[int], k: int) -> None:
        promised.number("n", n, (1, 3 * 10**4))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.numbers("values", values, (n, n), (0, 10**9))
        promised.number("k", k, (1, 10**9))
        promised.that(sum(values) % k == 0, "k divides the sum of values")


class P2875(Entry):
    name = "2875-minimum-size-subarray-in-infinite-array"
    invalid = [1, 0], 2

    def generate(self, draw: Draw) -> Arguments:
        """A target of some whole rounds and a stretch, which may wrap."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return [2] * count, 10**9 - count - 1
        nums = draw.several(count, 1, 9) if is_largest(draw, Look.FALLING) else varied(draw, count, 1, 10**5)
        rounds = any_magnitude(draw, 0, 10**9 // sum(nums)) if draw.chance(0.6) else 0
        return nums, draw.near(rounds * sum(nums) + sum(any_subarray(draw, nums * 2)) * draw.chance(0.9), 1, 10**9)

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        promised.number("target", target, (1, 10**9))


class P2876(Entry):
    name = "2876-count-visited-nodes-in-a-directed-graph"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails."""
        return (successors(draw),)

    def validate(self, edges: list[int]) -> None:
        promised.numbers("edges", edges, (2, 10**5), (0, len(edges) - 1))
        promised.that(all(node != end for node, end in enumerate(edges)), "edges[i] != i")


_AGES = range(6, 21)


class P2877(TableEntry):
    name = "2877-create-a-dataframe-from-list"
    invalid = ([[1, 15], [2]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return ([list(row) for row in draw.table(ID, _AGES, least=1)],)

    def validate(self, student_data: Value) -> None:
        is_nested = isinstance(student_data, list) and all(isinstance(row, list | tuple) for row in student_data)
        promised.that(is_nested, "student_data is a list of lists")
        promised.that(all(type(cell) is int for cell in promised.flat(student_data)), "student_data holds integers")
        promised.rows("student_data", student_data, (1, 2**31 - 1), (0, 2**31 - 1), (0, 2**31 - 1))


class P2878(TableEntry):
    name = "2878-get-the-size-of-a-dataframe"
    invalid = ([[846, "Mason", -1, "Forward", "Leeds"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, range(18, 40), ("Back", "Keeper", "Wing"), PLACES, most=12, least=1),)

    def validate(self, players: Table) -> None:
        promised_tables.schema(players)


class P2879(TableEntry):
    name = "2879-display-the-first-three-rows"
    invalid = ([[3, "Bob", "Sales", -1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, FIELDS, AMOUNTS, most=7),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees)


class P2880(TableEntry):
    name = "2880-select-data"
    invalid = ([[101, "Ulysses", 13], [101, "Henry", 6]],)

    def generate(self, draw: TableDraw) -> Arguments:
        ids = [101, *draw.sample((1, 10, 100, 102, 1010, 1101), draw.count(6))]
        return (draw.table(Listed(draw.shuffled(ids)), NAMES, _AGES),)

    def validate(self, students: Table) -> None:
        promised_tables.schema(students, "student_id")
        promised.that(101 in promised_tables.column(students, "student_id"), "some student_id is 101")


class P2881(TableEntry):
    name = "2881-create-a-new-column"
    invalid = ([["Piper", None]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(NAMES, AMOUNTS),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees)


class P2882(TableEntry):
    name = "2882-drop-duplicate-rows"
    invalid = ([[1, "Ella", "ella@example.com"], [2, "Finn", "Ella@example.com"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, [f"{user}@x.org" for user in ("al", "bo", "cy", "di", "ed")]),)

    def validate(self, customers: Table) -> None:
        promised_tables.schema(customers)
        promised_tables.unmistakable(customers, "email")


class P2883(TableEntry):
    name = "2883-drop-missing-data"
    invalid = ([[32, "Piper", None]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (None, None, *NAMES[:4]), _AGES),)

    def validate(self, students: Table) -> None:
        promised_tables.schema(students, nullable=["name"])
        promised_tables.form(students, "name", r".*\S.*", "null or not blank")


class P2884(TableEntry):
    name = "2884-modify-columns"
    invalid = ([["Jack", None]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(NAMES, AMOUNTS),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees)


class P2885(TableEntry):
    name = "2885-rename-columns"
    invalid = ([[1, "Mason", "King", -1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, NAMES, _AGES, most=6),)

    def validate(self, students: Table) -> None:
        promised_tables.schema(students)


class P2886(TableEntry):
    name = "2886-change-data-type"
    invalid = ([[1, "Ava", 6, 73.5]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, _AGES, (0.0, 9.0, 73.0, 88.0, 100.0), most=6),)

    def validate(self, students: Table) -> None:
        promised_tables.schema(students)
        # The statement does not say whether a fraction is cut off or rounded.
        is_clear = all(grade % 1 < 0.5 for grade in promised_tables.column(students, "grade"))
        promised.that(is_clear, "no grade would be rounded up")


class P2887(TableEntry):
    name = "2887-fill-missing-data"
    invalid = ([["Printer", 849, None]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(THINGS, (None, None, 0, 3, 40), AMOUNTS),)

    def validate(self, products: Table) -> None:
        promised_tables.schema(products, nullable=["quantity"])


class P2888(TableEntry):
    name = "2888-reshape-data-concatenate"
    invalid = [[1, "Mason", 8]], [[5, "Leo", None]]

    def generate(self, draw: TableDraw) -> Arguments:
        return draw.table(ID, NAMES, _AGES, most=5), draw.table(Unique(range(41, 60)), NAMES, _AGES, most=5)

    def validate(self, df1: Table, df2: Table) -> None:
        promised_tables.schema(df1)
        promised_tables.schema(df2)


class P2889(TableEntry):
    name = "2889-reshape-data-pivot"
    invalid = ([["Bern", "May", 13], ["Lima", "April", 20]],)

    def generate(self, draw: TableDraw) -> Arguments:
        months = draw.sample(("January", "February", "March", "April", "May"), draw.count(5, least=1))
        cities = draw.sample(PLACES, draw.count(3, least=1))
        return ([(city, month, draw.between(-5, 40)) for city in cities for month in months],)

    def validate(self, weather: Table) -> None:
        promised_tables.schema(weather, "city", "month", signed=["temperature"])
        promised_tables.not_empty(weather)
        promised_tables.sortable(weather, "month")
        cities, months = (set(promised_tables.column(weather, name)) for name in ("city", "month"))
        promised.that(len(weather.rows) == len(cities) * len(months), "each city has a row for each month")


class P2890(TableEntry):
    name = "2890-reshape-data-melt"
    invalid = ([["Umbrella", 417, 224, None, 611]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(Unique(THINGS), *[(0, *AMOUNTS)] * 4, most=5),)

    def validate(self, report: Table) -> None:
        promised_tables.schema(report, "product")


class P2891(TableEntry):
    name = "2891-method-chaining"
    invalid = ([["Alex", "Bear", 6, 328], ["Tommy", "Panda", 26, 328]],)

    def generate(self, draw: TableDraw) -> Arguments:
        """No two weigh the same, since the order of a tie is open."""
        weights = Unique((5, 40, 99, 100, 101, 102, 250, 464, 900, 1200))
        return (draw.table(NAMES, ("Bear", "Elk", "Seal"), range(1, 40), weights, most=9),)

    def validate(self, animals: Table) -> None:
        promised_tables.schema(animals)
        heavy = [weight for weight in promised_tables.column(animals, "weight") if weight > 100]
        promised.that(len(set(heavy)) == len(heavy), "no two animals of over 100 kilograms weigh the same")


class P2895(Entry):
    name = "2895-minimum-processing-time"
    hints = Hints(any_values=True)


class P2896(Entry):
    name = "2896-apply-operations-to-make-two-strings-equal"
    hints = Hints(any_values=True)


class P2899(Entry):
    name = "2899-last-visited-integers"
    hints = Hints(restated=("-1 <= nums[i] <= 100", "nums[i] != 0"))


class P2900(Entry):
    name = "2900-longest-unequal-adjacent-groups-subsequence-i"
    checker = Checker(alternating_words)
