"""The entries of problems 2501 to 2600. `lcgen.cases.entry` tells how to write one."""

from itertools import combinations, product

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, few
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import tree_edges
from lcgen.cases.kit.grids import mostly_ones, rows_of
from lcgen.cases.kit.intervals import index_ranges
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import perhaps_off_by_one, perhaps_redrawn_cell
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.strings import even_text, letter_runs
from lcgen.cases.kit.substrings import nearly_subsequence
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import ONE_SPACE, Hints
from lcgen.problems.signature import Value


class P2501(Entry):
    name = "2501-longest-square-streak-in-an-array"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Chains with gaps, among other values."""
        nums = draw.numbers(draw.size(2, 99_980), 2, 10**5)
        for base in draw.several(draw.between(0, 3), 2, draw.choice((2, 4, 17, 316))):
            nums += [base**power for power in (1, 2, 4, 8, 16) if base**power <= 10**5 and draw.chance(0.85)]
        return (draw.shuffled(nums),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (2, 10**5))


class P2502(Entry):
    name = "2502-design-memory-allocator"
    invalid = ["Allocator", "allocate"], [[10], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Few ids, so that freeing one leaves several holes."""
        units, owner = draw.size(1, 1000), few(draw, 1, 1000)
        largest = min(1000, units // draw.choice((1, 3, 5, 30)) + 1)
        return Calls(draw, "Allocator", units).mix(
            1000,
            "allocate freeMemory",
            "allocate",
            allocate=lambda: [draw.between(1, largest), owner()],
            freeMemory=lambda: [owner()],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("n", arguments[0][0], (1, 1000))
        for _, given in promised.calls(names, arguments, 1000):
            promised.each("size and mID", given, (1, 1000))


class P2503(Entry):
    name = "2503-maximum-number-of-points-from-grid-queries"
    invalid = [[1, 2, 3, 4]], [5]

    def generate(self, draw: Draw) -> Arguments:
        """Queries beside the values. In a large grid they differ, and most of them flood much of it."""
        rows, columns = draw.sides(2, 1000, 40_000)
        cells = varied(draw, rows * columns, 1, 5 * 10**5 if draw.is_large else 10**6)
        if draw.is_large:
            return rows_of(cells, columns), draw.several(draw.size(1, 10**4), 1, min(10**6, max(cells) * 3 // 2))
        if draw.chance(0.5):
            cells[0] = min(cells)
        queries = [draw.near(draw.choice(cells) + 1, 1, 10**6) for _ in range(draw.size(1, 10**4))]
        return rows_of(cells, columns), [min(cells)] * draw.chance(0.3) + queries

    def validate(self, grid: list[list[int]], queries: list[int]) -> None:
        promised.grid("grid", grid, (2, 1000), (2, 1000), (1, 10**6))
        promised.number("m * n", len(grid) * len(grid[0]), (4, 10**5))
        promised.numbers("queries", queries, (1, 10**4), (1, 10**6))


class P2508(Entry):
    name = "2508-add-edges-to-make-degrees-of-all-nodes-even"
    invalid = 3, [[1, 2], [2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Triangles laid over one another leave all degrees even. Then up to three edges come or go."""
        nodes = draw.size(3, 10**5, 6)
        edges: set[tuple[int, int]] = set()
        for corners in [3] * draw.between(1, nodes) + [2] * draw.between(0, 3):
            edges ^= set(combinations(sorted(draw.different(corners, 1, nodes)), 2))
        draw.require(len(edges) >= 2)
        return nodes, draw.shuffled(draw.shuffled(edge) for edge in sorted(edges))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (3, 10**5))
        promised.rows("edges", edges, (2, 10**5), (1, n), (1, n))
        promised.simple_graph("edges", edges)


class P2509(Entry):
    name = "2509-cycle-length-queries-in-a-tree"
    invalid = 3, [[5, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """The tree is given by its height alone, and may have a billion nodes."""
        height = 30 if draw.is_large else draw.choice((2, 3, 4, 6, 10, 30))
        return height, [draw.different(2, 1, 2 ** draw.between(2, height) - 1) for _ in range(draw.size(1, 10**5, 4))]

    def validate(self, n: int, queries: list[list[int]]) -> None:
        promised.number("n", n, (2, 30))
        promised.rows("queries", queries, (1, 10**5), (1, 2**n - 1), (1, 2**n - 1))
        promised.no_loops("queries", queries)


class P2512(Entry):
    name = "2512-reward-top-k-students"
    invalid = ["smart"], ["smart"], ["is smart"], [1], 1

    def generate(self, draw: Draw) -> Arguments:
        """Reports of good, bad and plain words, whose scores tie."""
        good, bad, count = draw.size(1, 3000), draw.size(1, 3000), draw.size(1, 10**4)
        words = names(draw, good + bad + 2, 12)
        reports = [" ".join(draw.choice(words) for _ in range(draw.between(1, 5))) for _ in range(count)]
        return words[:good], words[good : good + bad], reports, draw.distinct(count, 1, 10**9), draw.between(1, count)

    def validate(
        self,
        positive_feedback: list[str],
        negative_feedback: list[str],
        report: list[str],
        student_id: list[int],
        k: int,
    ) -> None:
        n = len(report)
        promised.words("positive_feedback", positive_feedback, (1, 10**4), (1, 100), LOWER)
        promised.words("negative_feedback", negative_feedback, (1, 10**4), (1, 100), LOWER)
        promised.that(set(positive_feedback).isdisjoint(negative_feedback), "no word is both positive and negative")
        promised.words("report", report, (1, 10**4), (1, 100), LOWER + " ")
        promised.that(all(all(line.split(" ")) for line in report), "each report is words joined by single spaces")
        promised.numbers("student_id", student_id, (n, n), (1, 10**9))
        promised.distinct("student_id", student_id)
        promised.number("k", k, (1, n))


class P2514(Entry):
    name = "2514-count-anagrams"
    hints = Hints(restated=(f"s avoids {ONE_SPACE}",))


class P2515(Entry):
    name = "2515-shortest-distance-to-target-string-in-a-circular-array"
    hints = Hints(restated=("1 <= target.length <= 100",))


class P2516(Entry):
    name = "2516-take-k-of-each-character-from-left-and-right"
    invalid = "abc", 4

    def generate(self, draw: Draw) -> Arguments:
        """Mostly there are just enough of the rarest letter, or more."""
        length = draw.size(1, 10**5)
        text = even_text(draw, length, "abc") if draw.is_large or draw.chance(0.6) else letter_runs(draw, length, "abc")
        if draw.look is Look.RISING:
            text = "".join(sorted(text))
        rarest = min(map(text.count, "abc"))
        if is_largest(draw, Look.RISING, Look.ANY):
            return text, rarest // 2
        return text, draw.near(rarest, 0, length) if draw.chance(0.5) else draw.between(0, rarest)

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 10**5), "abc")
        promised.number("k", k, (0, len(s)))


class P2520(Entry):
    name = "2520-count-the-digits-that-divide-a-number"
    invalid = (105,)

    def generate(self, draw: Draw) -> Arguments:
        """A number without a zero."""
        return (int(even_text(draw, draw.size(1, 9), draw.choice((DIGITS[1:], "1248", "1369")))),)

    def validate(self, num: int) -> None:
        promised.number("num", num, (1, 10**9))
        promised.that("0" not in str(num), "no digit of num is 0")


class P2525(Entry):
    name = "2525-categorize-box-according-to-criteria"
    invalid = 10, 10, 10, 1001

    def generate(self, draw: Draw) -> Arguments:
        """A side, the volume or the mass is about at its limit."""
        limits = ((1000, 1000, 1000), (10**4, 1, 9), (5000, 2000, 100), (2048, 2048, 1024), (9998, 9998, 9998))
        sides = draw.choice(limits) if draw.chance(0.7) else draw.numbers(3, 1, 10**5)
        mass = draw.near(100, 1, 1000) if draw.chance(0.6) else draw.number(1, 1000)
        return *(draw.near(side, 1, 10**5) for side in draw.shuffled(sides)), mass

    def validate(self, length: int, width: int, height: int, mass: int) -> None:
        for name, side in (("length", length), ("width", width), ("height", height)):
            promised.number(name, side, (1, 10**5))
        promised.number("mass", mass, (1, 1000))


class P2526(Entry):
    name = "2526-find-consecutive-integers-from-a-data-stream"
    invalid = ["DataStream", "consec"], [[4, 0], [4]]

    def generate(self, draw: Draw) -> Arguments:
        """Runs of the value that are about k long."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Looking back over the last k values never ends early.
            calls = Calls(draw, "DataStream", 7, 25_000)
            for _ in range(50_000):
                calls.add("consec", 7)
            return calls.arguments
        value, k = draw.number(1, 10**9), draw.size(1, 25_000) // 5 + draw.between(1, 3)
        other = value - 1 or 2
        calls = Calls(draw, "DataStream", value, k)
        return calls.mix(10**5, "consec", consec=lambda: [other if draw.chance(1 / (k + 2)) else value])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        value, k = arguments[0]
        promised.number("value", value, (1, 10**9))
        promised.number("k", k, (1, 10**5))
        for _, (num,) in promised.calls(names, arguments, 10**5):
            promised.number("num", num, (1, 10**9))


class P2532(Entry):
    name = "2532-time-to-cross-a-bridge"

    def solve(self, n: int, k: int, time: list[list[int]]) -> int:
        at_most(n * k, 400)
        workers = sorted(range(k), key=lambda at: (time[at][0] + time[at][2], at), reverse=True)
        ready, carrying, now = [0] * k, set[int](), 0
        while n or carrying:
            wanted = [at for at in workers if n or at in carrying]
            now = max(now, min(ready[at] for at in wanted))
            worker = max((at for at in wanted if ready[at] <= now), key=lambda at: at in carrying)
            crossing, handling = time[worker][2:] if worker in carrying else time[worker][:2]
            n -= worker not in carrying
            carrying ^= {worker}
            now += crossing
            ready[worker] = now + handling
        return now


class P2535(Entry):
    name = "2535-difference-between-element-sum-and-digit-sum-of-an-array"
    hints = Hints(any_values=True)


class P2536(Entry):
    name = "2536-increment-submatrices-by-one"
    invalid = 3, [[1, 2, 2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Any number of rectangles."""
        side = min(draw.sides(1, 500))
        spans = [sorted(draw.several(2, 0, side - 1)) for _ in range(2 * draw.size(1, 10**4))]
        return side, [
            [top, left, bottom, right] for (top, bottom), (left, right) in zip(spans[::2], spans[1::2], strict=True)
        ]

    def validate(self, n: int, queries: list[list[int]]) -> None:
        promised.number("n", n, (1, 500))
        side = 0, n - 1
        promised.rows("queries", queries, (1, 10**4), side, side, side, side)
        is_ordered = all(top <= bottom and left <= right for top, left, bottom, right in queries)
        promised.that(is_ordered, "each query has row1 <= row2 and col1 <= col2")


class P2537(Entry):
    name = "2537-count-the-number-of-good-subarrays"
    invalid = [1, 1], 0

    def generate(self, draw: Draw) -> Arguments:
        """Pairs that take a long stretch to gather, or that nearly every stretch has."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return draw.several(count, 1, 3), 3 * 10**8
        if is_largest(draw, Look.FALLING):
            return draw.several(count, 1, 100), 2
        nums = varied(draw, count, 1, 10**9)
        return nums, any_magnitude(draw, 1, min(10**9, count * count // 2 + 1))

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("k", k, (1, 10**9))


class P2538(Entry):
    name = "2538-difference-between-maximum-and-minimum-price-sum"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: one long path at the highest price."""
        count = draw.size(1, 22_000)
        return count, [[node - 1, node] for node in range(1, count)], [10**5] * count


class P2541(Entry):
    name = "2541-minimum-operations-to-make-array-equal-ii"
    invalid = [4, 3, 1], [1, 3], 3

    def generate(self, draw: Draw) -> Arguments:
        """Steps of k move from some values to others. At times they do not add up."""
        step = draw.number(0, 10**5)
        moves = draw.numbers(draw.size(1, 24_999, 4), 0, 4000)
        moves = draw.shuffled([*moves, *(-move for move in moves), *[draw.choice((0, 0, 1, -1))] * draw.between(0, 1)])
        bases = draw.numbers(len(moves), 0, 5 * 10**8)
        one, other = (
            [base + step * max(0, sign * move) for base, move in zip(bases, moves, strict=True)] for sign in (1, -1)
        )
        return one, other if draw.chance(0.6) else perhaps_off_by_one(draw, other, 0, 10**9), step

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every value crosses the whole range in steps of 1."""
        half = draw.size(1, 500)
        return [10**9, 0] * half, [0, 10**9] * half, 1

    def validate(self, nums1: list[int], nums2: list[int], k: int) -> None:
        promised.numbers("nums1", nums1, (2, 10**5), (0, 10**9))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (0, 10**9))
        promised.number("k", k, (0, 10**5))


class P2546(Entry):
    name = "2546-apply-bitwise-operations-to-make-strings-equal"
    hints = Hints(any_values=True)


class P2552(Entry):
    name = "2552-count-increasing-quadruplets"
    hints = Hints(restated=("nums is distinct",))


class P2556(Entry):
    name = "2556-disconnect-path-in-a-binary-matrix-by-at-most-one-flip"
    invalid = ([[1, 1], [1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        return mostly_ones(draw)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 1000), (1, 1000), (0, 1))
        promised.number("m * n", len(grid) * len(grid[0]), (1, 10**5))
        promised.that(grid[0][0] == grid[-1][-1] == 1, "the first and the last cell of grid are 1")


def _vowel_words(draw: Draw, count: int) -> list[str]:
    return ["".join(draw.choice("aeiouby") for _ in range(draw.between(1, 3))) for _ in range(count)]


class P2559(Entry):
    name = "2559-count-vowel-strings-in-ranges"
    invalid = ["aba", "e"], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """About half of the words have a vowel at each end."""
        words = _vowel_words(draw, draw.size(1, 10**5, 4))
        return words, [sorted(draw.several(2, 0, len(words) - 1)) for _ in range(draw.size(1, 10**5, 4))]

    def validate(self, words: list[str], queries: list[list[int]]) -> None:
        promised.words("words", words, (1, 10**5), (1, 40), LOWER)
        promised.number("the total length of words", sum(map(len, words)), (1, 3 * 10**5))
        promised.rows("queries", queries, (1, 10**5), (0, len(words) - 1), (0, len(words) - 1))
        promised.spans("queries", queries)


class P2560(Entry):
    name = "2560-house-robber-iv"
    hints = Hints(harmless=True)


class P2561(Entry):
    name = "2561-rearranging-fruits"
    invalid = [4, 2], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Each fruit twice, dealt anyhow. A cheap one makes it pay to swap by way of it."""
        fruits = draw.numbers(draw.size(1, 50_000, 2), 1, 10**9)
        if draw.chance(0.4):
            fruits[0] = draw.between(1, 3)
        both = draw.shuffled(fruits * 2)
        both = both if draw.chance(0.6) else perhaps_off_by_one(draw, both, 1, 10**9)
        return both[: len(fruits)], both[len(fruits) :]

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: half of all fruits are swapped, and none is cheap."""
        count = 2 * draw.size(1, 500)
        return [10**9] * count, [10**9 - 1] * count

    def validate(self, basket1: list[int], basket2: list[int]) -> None:
        promised.numbers("basket1", basket1, (1, 10**5), (1, 10**9))
        promised.numbers("basket2", basket2, (len(basket1), len(basket1)), (1, 10**9))


class P2563(Entry):
    name = "2563-count-the-number-of-fair-pairs"
    invalid = [0, 1, 7], 6, 3

    def generate(self, draw: Draw) -> Arguments:
        """Bounds that are about the sums of two items, or that hold nearly all sums."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return draw.several(count, -1000, 1000), -1900, 1900
        nums = varied(draw, count, -(10**9), 10**9)
        sums = [draw.near(draw.choice(nums) + draw.choice(nums), -(10**9), 10**9) for _ in range(2)]
        return nums, *sorted(sums if draw.chance(0.8) else draw.numbers(2, -(10**9), 10**9))

    def validate(self, nums: list[int], lower: int, upper: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**9), 10**9))
        promised.number("lower", lower, (-(10**9), 10**9))
        promised.number("upper", upper, (lower, 10**9))


class P2564(Entry):
    name = "2564-substring-xor-queries"
    invalid = "102", [[0, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Queries whose two numbers differ by a piece of the string, or nearly."""
        text = draw.text(draw.size(1, 10**4), "01")
        queries = []
        for first in draw.numbers(draw.size(1, 40_000, 2), 0, 10**9):
            start = draw.between(0, len(text) - 1)
            piece = int(text[start : start + draw.between(1, 30)], 2)
            queries.append([first, draw.near(first ^ piece, 0, 10**9)])
        return text, queries

    def validate(self, s: str, queries: list[list[int]]) -> None:
        promised.text("s", s, (1, 10**4), "01")
        promised.rows("queries", queries, (1, 10**5), (0, 10**9), (0, 10**9))


class P2565(Entry):
    name = "2565-subsequence-with-the-minimum-score"
    invalid = "abc", ""

    def generate(self, draw: Draw) -> Arguments:
        return nearly_subsequence(draw)

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("t", t, (1, 10**5), LOWER)


class P2568(Entry):
    name = "2568-minimum-impossible-or"
    invalid = ([2, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """The first few powers of two, among other values."""
        powers = [1 << bit for bit in range(draw.choice((30, draw.between(0, 4), draw.between(0, 30))))]
        if powers and draw.chance(0.3):
            powers.remove(draw.choice(powers))
        return (draw.shuffled(powers + draw.numbers(draw.size(1, 99_970), 1, 10**9)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))


class P2569(Entry):
    name = "2569-handling-sum-queries-after-update"
    invalid = [1, 0], [0, 0], [[1, 1, 0], [3, 0, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Flips, additions and questions, which end on an addition and a question."""
        length = draw.size(1, 20_000)
        ranges = index_ranges(draw, draw.size(0, 20_000), length)
        factors = draw.numbers(len(ranges), 0, 10**6)
        queries = [draw.choice(([1, *each], [2, p, 0], [3, 0, 0])) for each, p in zip(ranges, factors, strict=True)]
        queries += [2, draw.number(1, 10**6), 0], [3, 0, 0]
        return draw.several(length, 0, 1), draw.numbers(length, 0, 10**9), queries

    def validate(self, nums1: list[int], nums2: list[int], queries: list[list[int]]) -> None:
        n = len(nums1)
        promised.numbers("nums1", nums1, (1, 10**5), (0, 1))
        promised.numbers("nums2", nums2, (n, n), (0, 10**9))
        promised.rows("queries", queries, (1, 10**5), (1, 3), (0, 10**6), (0, n - 1))
        for kind, first, second in queries:
            if kind == 1:
                promised.that(first <= second, "a query of type 1 has l <= r")
            elif kind == 2:
                promised.that(second == 0, "a query of type 2 is [2, p, 0]")
            else:
                promised.that(first == second == 0, "a query of type 3 is [3, 0, 0]")


class P2570(Entry):
    name = "2570-merge-two-2d-arrays-by-summing-values"
    hints = Hints(
        restated=(
            "1 <= nums1[i][j], nums2[i][j] <= 1000",
            "nums1[i][0] and nums2[i][0] are distinct",
            "nums1 is sorted",
            "nums2 is sorted",
        )
    )


class P2573(Entry):
    name = "2573-find-the-string-with-lcp"
    invalid = ([[3, 0], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """The table of a real word, or of one that needs 27 letters."""
        side = draw.between(25, 27) if draw.is_large and draw.chance(0.5) else min(draw.sides(1, 1000))
        word = list(range(side)) if 25 <= side <= 27 else draw.numbers(side, 0, 25)
        table = [[0] * (side + 1) for _ in range(side + 1)]
        for one, other in product(reversed(range(side)), repeat=2):
            table[one][other] = table[one + 1][other + 1] + 1 if word[one] == word[other] else 0
        return (perhaps_redrawn_cell(draw, [row[:-1] for row in table[:-1]], 0, side),)

    def validate(self, lcp: list[list[int]]) -> None:
        promised.grid("lcp", lcp, (1, 1000), (1, 1000), (0, len(lcp)))
        promised.square("lcp", lcp)


class P2575(Entry):
    name = "2575-find-the-divisibility-array-of-a-string"
    hints = Hints(any_values=True)


class P2577(Entry):
    name = "2577-minimum-time-to-visit-a-cell-in-a-grid"
    invalid = ([[1, 1], [1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly there is a first step to take."""
        grid = draw.grid(*draw.sides(2, 1000), 0, draw.choice((20, 10**5)))
        grid[0][0] = 0
        row = draw.between(0, 1)
        grid[row][1 - row] = draw.choice((0, 1, 1, 1, 2))
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 1000), (2, 1000), (0, 10**5))
        promised.number("m * n", len(grid) * len(grid[0]), (4, 10**5))
        promised.number("grid[0][0]", grid[0][0], (0, 0))


class P2578(Entry):
    name = "2578-split-with-minimum-sum"
    hints = Hints(harmless=True)


class P2580(Entry):
    name = "2580-count-ways-to-group-overlapping-ranges"
    invalid = ([[10, 6]],)

    def generate(self, draw: Draw) -> Arguments:
        """Short ranges, so that they form many groups and the power of two passes what a float holds."""
        count = draw.size(1, 10**5, each=2) if draw.is_large or draw.chance(0.9) else draw.between(70, 110)
        highest = draw.choice((10**9 if draw.is_large or count < 50 else 9999, 4 * count))
        longest = draw.choice((0, 2, 5, highest // count))
        return ([[start, min(highest, start + draw.between(0, longest))] for start in draw.several(count, 0, highest)],)

    def validate(self, ranges: list[list[int]]) -> None:
        promised.rows("ranges", ranges, (1, 10**5), (0, 10**9), (0, 10**9))
        promised.spans("ranges", ranges)


class P2581(Entry):
    name = "2581-count-number-of-possible-root-nodes"
    invalid = [[0, 1], [1, 2]], [[0, 2]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Guesses along edges in either direction, about half of which must hold."""
        edges = tree_edges(draw, draw.size(2, 10**5, 4))
        guesses = some_of(draw, edges + [edge[::-1] for edge in edges], 1)
        half = draw.near(len(guesses) // 2, 0, len(guesses))
        return edges, guesses, draw.choice((half, half, draw.between(0, len(guesses))))

    def validate(self, edges: list[list[int]], guesses: list[list[int]], k: int) -> None:
        n = len(edges) + 1
        promised.rows("edges", edges, (1, 10**5 - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.rows("guesses", guesses, (1, 10**5), (0, n - 1), (0, n - 1))
        promised.distinct("guesses", guesses)
        joined = {(a, b) for a, b in edges}
        promised.that(
            all((u, v) in joined or (v, u) in joined for u, v in guesses), "each guess is an edge of the tree"
        )
        promised.number("k", k, (0, len(guesses)))


class P2583(Entry):
    name = "2583-kth-largest-sum-in-a-binary-tree"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: a full level of 4,096 at the highest value."""
        return [10**6] * draw.size(2, 2**13 - 1), 1


class P2584(Entry):
    name = "2584-split-the-array-to-make-coprime-products"
    invalid = ([4, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """The two sides are made of different primes, but for a stray."""
        primes = draw.shuffled((1, 2, 3, 5, 7, 11, 13, 31, 991, 997))
        count = draw.size(1, 10**4)
        cut = draw.between(1, count)
        families = [primes[:5] if place < cut else primes[5:] for place in range(count)]
        nums = [draw.choice(family) * draw.choice(family) for family in families]
        if draw.chance(0.5):
            nums[draw.between(0, count - 1)] = draw.choice((*primes, 999_983))
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**4), (1, 10**6))


class P2586(Entry):
    name = "2586-count-the-number-of-vowel-strings-in-range"
    invalid = ["are", "u"], 1, 0

    def generate(self, draw: Draw) -> Arguments:
        """About half of the words have a vowel at each end."""
        words = _vowel_words(draw, draw.size(1, 1000))
        return words, *sorted(draw.several(2, 0, len(words) - 1))

    def validate(self, words: list[str], left: int, right: int) -> None:
        promised.words("words", words, (1, 1000), (1, 10), LOWER)
        promised.number("left", left, (0, len(words) - 1))
        promised.number("right", right, (left, len(words) - 1))


_KNIGHT = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))


class P2596(Entry):
    name = "2596-check-knight-tour-configuration"
    invalid = ([[0, 3, 6], [5, 8, 1], [2, 7, 7]],)

    def generate(self, draw: Draw) -> Arguments:
        """A tour by Warnsdorff's rule, at times from the wrong cell or with two steps swapped."""
        side = draw.choice((3, 4, 5, 5, 6, 6, 7, 7))
        path = [(0, 0) if draw.chance(0.8) else (0, side - 1)]
        free = dict.fromkeys(cell for cell in product(range(side), repeat=2) if cell != path[0])

        def onward(cell: tuple[int, ...]) -> list[tuple[int, int]]:
            return [step for down, across in _KNIGHT if (step := (cell[0] + down, cell[1] + across)) in free]

        while free:
            row, column = min(draw.shuffled(onward(path[-1]) or free), key=lambda cell: len(onward(cell)))
            path.append((row, column))
            del free[row, column]
        if draw.chance(0.3):
            place = draw.choice((len(path) - 1, draw.between(1, len(path) - 1)))
            path[place - 1], path[place] = path[place], path[place - 1]
        return ([[path.index((row, column)) for column in range(side)] for row in range(side)],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.length("grid", grid, (3, 7))
        promised.square("grid", grid)
        promised.permutation("grid", promised.flat(grid))
