"""The entries of problems 3301 to 3400. `lcgen.cases.entry` tells how to write one."""

import bisect
import math
from collections import Counter
from itertools import pairwise, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import measures, promised, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.graphs import grid_of_graph
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import parents, tree_edges, weighted
from lcgen.cases.kit.grids import lines_of, rows_of
from lcgen.cases.kit.intervals import range_totals, range_updates, span
from lcgen.cases.kit.lists import finishing_times, some_of, subsequence
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.near_misses import nudged, perhaps_mistyped
from lcgen.cases.kit.rooted_trees import lettered_tree, two_trees
from lcgen.cases.kit.strings import even_text, letter_runs
from lcgen.cases.kit.substrings import repeating_text, substring, text_subsequence
from lcgen.cases.kit.table_texts import in_mixed_case
from lcgen.cases.kit.tables import ID, Listed, TableDraw
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table


class P3302(Entry):
    name = "3302-find-the-lexicographically-smallest-valid-sequence"
    invalid = "ab", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """A subsequence with up to two slips."""
        text = draw.text(draw.size(2, 300_000, 2))
        return text, perhaps_mistyped(
            draw, perhaps_mistyped(draw, text_subsequence(draw, text, draw.between(1, len(text) - 1)))
        )

    def validate(self, word1: str, word2: str) -> None:
        promised.text("word1", word1, (2, 3 * 10**5), LOWER)
        promised.text("word2", word2, (1, len(word1) - 1), LOWER)


class P3303(Entry):
    name = "3303-find-the-occurrence-of-first-almost-equal-substring"
    invalid = "ab", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """A substring with up to two slips."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every place matches far, from either end, before the second slip.
            return "a" * 10**5, "a" * 20_000 + "bb" + "a" * 20_000
        length = draw.size(2, 10**5, 2)
        text = repeating_text(draw, length) if draw.chance(0.6) else draw.text(length)
        return text, perhaps_mistyped(draw, draw.altered(substring(draw, text, length - 1)))

    def validate(self, s: str, pattern: str) -> None:
        promised.text("s", s, (2, 10**5), LOWER)
        promised.text("pattern", pattern, (1, len(s) - 1), LOWER)


def _every_vowel(draw: Draw, most: int) -> Arguments:
    length = draw.size(5, most)
    letters: list[str] = []
    while len(letters) < length:
        letters += draw.shuffled("aeiou" + even_text(draw, draw.between(0, 3), "aeubyz"))
    consonants = sum(letter in "byz" for letter in letters[: draw.between(0, length)])
    return "".join(letters[:length]), min(length - 5, draw.near(consonants, 0, length))


class P3305(Entry):
    name = "3305-count-of-substrings-containing-every-vowel-and-k-consonants-i"
    invalid = "aeiou", 1

    def generate(self, draw: Draw) -> Arguments:
        """All five vowels, again and again, among a few consonants."""
        return _every_vowel(draw, 250)

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (5, 250), LOWER)
        promised.number("k", k, (0, len(word) - 5))


class P3306(Entry):
    name = "3306-count-of-substrings-containing-every-vowel-and-k-consonants-ii"
    invalid = "aeiou", 1

    def generate(self, draw: Draw) -> Arguments:
        """A long text with all five vowels, again and again, among a few consonants."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Nearly every substring counts, which passes 32 bits.
            return "aeiou" * 20_000, 0
        return _every_vowel(draw, 200_000)

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (5, 2 * 10**5), LOWER)
        promised.number("k", k, (0, len(word) - 5))


class P3307(Entry):
    name = "3307-find-the-k-th-character-in-string-game-ii"
    invalid = 5, [0, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Operations, and a place that the word reaches: often beside a power of two."""
        operations = [int(draw.chance(0.75)) for _ in range(draw.size(1, 100))]
        last = min(10**14, 2 ** len(operations))
        seam = draw.near(2 ** draw.between(0, last.bit_length() - 1), 1, last)
        return draw.choice((draw.between(1, last), seam)), operations

    def validate(self, k: int, operations: list[int]) -> None:
        promised.number("k", k, (1, 10**14))
        promised.numbers("operations", operations, (1, 100), (0, 1))
        promised.that(k <= 2 ** len(operations), "the final word has at least k characters")


class P3310(Entry):
    name = "3310-remove-methods-from-project"
    comparison = ANY_ORDER
    hints = Hints(restated=("invocations[i] is distinct",))


def _steps_from_corner(neighbours: list[list[int]], corner: int) -> dict[int, int]:
    steps, waiting = {corner: 0}, [corner]
    for node in waiting:
        for other in neighbours[node]:
            if other not in steps:
                steps[other] = steps[node] + 1
                waiting.append(other)
    return steps


def _is_grid_graph(n: int, edges: list[list[int]]) -> bool:
    """Tell whether a simple, connected graph of two or more nodes is that of a grid's cells."""
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for one, other in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    fewest = min(map(len, neighbours))
    first, *corners = (node for node in range(n) if len(neighbours[node]) == fewest)
    if not corners:
        return False
    # The distances from the two ends of one side fix each cell's row and column.
    from_left = _steps_from_corner(neighbours, first)
    second = min(corners, key=from_left.__getitem__)
    from_right = _steps_from_corner(neighbours, second)
    width = from_left[second] + 1
    height = n // width
    columns = [(from_left[node] - from_right[node] + width - 1) // 2 for node in range(n)]
    rows = [from_left[node] - columns[node] for node in range(n)]
    return (
        set(zip(rows, columns, strict=True)) == {divmod(cell, width) for cell in range(height * width)}
        and height * width == n
        and len(edges) == 2 * n - height - width
        and all(abs(rows[one] - rows[other]) + abs(columns[one] - columns[other]) == 1 for one, other in edges)
    )


class P3311(Entry):
    name = "3311-construct-2d-grid-matching-graph-layout"
    checker = Checker(grid_of_graph)
    invalid = 4, [[0, 1], [0, 2], [0, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """The edges of a grid with shuffled labels, often one or two cells wide."""
        rows, columns = draw.sides(1, 5 * 10**4, 25_000)
        if draw.form is not Form.RANDOM:
            columns, rows = max(2, rows * columns // 2), 1 if draw.form is Form.CHAIN else 2
        draw.require(rows * columns > 1)
        grid = rows_of(draw.shuffled(range(rows * columns)), columns)
        lines = grid + [list(column) for column in zip(*grid, strict=True)]
        return rows * columns, draw.shuffled(sorted(pair) for line in lines for pair in pairwise(line))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (2, 5 * 10**4))
        promised.rows("edges", edges, (1, 10**5), (0, n - 1), (0, n - 1))
        promised.spans("edges", edges, strictly=True)
        promised.distinct("edges", edges)
        promised.connected("edges", edges, n)
        promised.that(_is_grid_graph(n, edges), "edges joins exactly the neighbours of some grid")


class P3312(Entry):
    name = "3312-sorted-gcd-pair-queries"
    invalid = [2, 3, 4], [3]

    def generate(self, draw: Draw) -> Arguments:
        """Any number of ranks, the last among them."""
        factor = draw.choice((1, 2, 6))
        nums = [value * draw.choice((1, factor)) for value in draw.numbers(draw.size(2, 10**5, 2), 1, 50_000 // factor)]
        last = len(nums) * (len(nums) - 1) // 2 - 1
        return nums, [*draw.several(draw.size(1, 10**5, 2) - 1, 0, last), last]

    def validate(self, nums: list[int], queries: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (1, 5 * 10**4))
        promised.numbers("queries", queries, (1, 10**5), (0, len(nums) * (len(nums) - 1) // 2 - 1))


def _primes(draw: Draw, high: int) -> Arguments:
    """Primes, many of which end in a long run of set bits."""
    found = []
    for value in draw.numbers(draw.size(1, 100), 2, high):
        number = min(high, value | (2 ** draw.choice((0, draw.between(0, high.bit_length() - 1))) - 1))
        while not measures.is_prime(number):
            number -= 1
        found.append(number)
    return (found,)


def _passes_miller_rabin(value: int) -> bool:
    """Tell whether a number is prime. With these bases the test is exact from 2 to 3,215,031,750."""
    bases = 2, 3, 5, 7
    if any(value % base == 0 for base in bases):
        return value in bases
    twos = ((value - 1) & (1 - value)).bit_length() - 1
    odd = (value - 1) >> twos
    return all(
        pow(base, odd, value) == 1 or any(pow(base, odd << shift, value) == value - 1 for shift in range(twos))
        for base in bases
    )


class P3314(Entry):
    name = "3314-construct-the-minimum-bitwise-array-i"
    invalid = ([2, 9],)

    def generate(self, draw: Draw) -> Arguments:
        """Primes up to 1000."""
        return _primes(draw, 1000)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (2, 1000))
        promised.that(all(map(_passes_miller_rabin, nums)), "each value of nums is prime")


class P3315(Entry):
    name = "3315-construct-the-minimum-bitwise-array-ii"
    invalid = ([2, 121],)

    def generate(self, draw: Draw) -> Arguments:
        """Primes up to 10^9."""
        return _primes(draw, 10**9)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (2, 10**9))
        promised.that(all(map(_passes_miller_rabin, nums)), "each value of nums is prime")


class P3316(Entry):
    name = "3316-find-maximum-removals-from-source-string"
    invalid = "abc", "ba", [0]

    def generate(self, draw: Draw) -> Arguments:
        """A string, a subsequence, and rising places."""
        text = draw.text(draw.size(1, 3000))
        kept = subsequence(draw, text, draw.between(1, len(text)))
        return text, "".join(kept), sorted(some_of(draw, range(len(text)), 1))

    def validate(self, source: str, pattern: str, target_indices: list[int]) -> None:
        promised.text("source", source, (1, 3000), LOWER)
        promised.text("pattern", pattern, (1, len(source)), LOWER)
        promised.numbers("targetIndices", target_indices, (1, len(source)), (0, len(source) - 1))
        promised.ascending("targetIndices", target_indices, strictly=True)
        rest = iter(source)
        promised.that(all(letter in rest for letter in pattern), "pattern is a subsequence of source")


class P3319(Entry):
    name = "3319-k-th-largest-perfect-subtree-size-in-binary-tree"
    hints = Hints(harmless=True)


class P3320(Entry):
    name = "3320-count-the-number-of-winning-sequences"
    invalid = ("FA",)

    def generate(self, draw: Draw) -> Arguments:
        """Any row of the three creatures."""
        return (draw.text(draw.size(1, 1000), "FWE"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 1000), "FWE")


class P3326(Entry):
    name = "3326-minimum-division-operations-to-make-array-non-decreasing"
    invalid = ([2, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly possible: rising primes, some with a higher factor. The worst have only high factors."""
        count = draw.size(1, 8000)  # Right solutions may try each item up to its root.
        if is_largest(draw, Look.RISING):
            primes = (907, 911, 919, 929, 937, 941, 947, 953, 967, 971, 977, 983, 991)
            return ([*(draw.choice(primes) * draw.choice(primes) for _ in range(count - 1)), 997],)
        if not draw.is_large and draw.chance(0.5):
            return (varied(draw, count, 1, 10**6),)
        least = sorted(draw.picks(count, (2, 3, 5, 7, 11, 13, 31, 997)))
        return ([prime * draw.choice((1, prime, 997, draw.between(1, 1000) if count < 50 else 1)) for prime in least],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))


class P3327(Entry):
    name = "3327-check-if-dfs-strings-are-palindromes"
    invalid = [-1, 2, 1], "aba"

    def generate(self, draw: Draw) -> Arguments:
        """A lettered tree, which half of the time reads as a palindrome from its root."""
        nodes = draw.size(1, 10**5, 2)
        above, letters = parents(draw, nodes), list(draw.text(nodes))
        if draw.chance(0.5):
            children: list[list[int]] = [[] for _ in above]
            for child in range(1, nodes):
                children[above[child]].append(child)
            order, waiting = [], [0]
            while waiting:
                order.append(waiting.pop())
                waiting += children[order[-1]]
            for node, mirror in zip(order, reversed(order), strict=True):
                letters[node] = letters[mirror]
        return above, "".join(letters)

    def validate(self, parent: list[int], s: str) -> None:
        promised.length("parent", parent, (1, 10**5))
        promised.parents("parent", parent)
        promised.text("s", s, (len(parent), len(parent)), LOWER)


class P3331(Entry):
    name = "3331-find-subtree-sizes-after-changes"
    invalid = [-1, 2, 1], "aba"

    def generate(self, draw: Draw) -> Arguments:
        return lettered_tree(draw)

    def validate(self, parent: list[int], s: str) -> None:
        promised.length("parent", parent, (1, 10**5))
        promised.parents("parent", parent)
        promised.text("s", s, (len(parent), len(parent)), LOWER)


class P3332(Entry):
    name = "3332-maximum-points-tourist-can-earn"
    invalid = 1, 1, [[1]], [[2]]

    def generate(self, draw: Draw) -> Arguments:
        """Scores for staying, and for travel between different cities."""
        cities, days = draw.sides(1, 200)
        travel = draw.grid(cities, cities, 0, 100)
        for city, row in enumerate(travel):
            row[city] = 0
        return cities, days, draw.grid(days, cities, 1, 100), travel

    def validate(self, n: int, k: int, stay_score: list[list[int]], travel_score: list[list[int]]) -> None:
        promised.number("n", n, (1, 200))
        promised.number("k", k, (1, 200))
        promised.grid("stayScore", stay_score, (k, k), (n, n), (1, 100))
        promised.grid("travelScore", travel_score, (n, n), (n, n), (0, 100))
        promised.that(not any(travel_score[city][city] for city in range(n)), "travelScore[i][i] is 0")


class P3333(Entry):
    name = "3333-find-the-original-typed-string-ii"
    invalid = "aa", 0

    def generate(self, draw: Draw) -> Arguments:
        """Mostly fewer runs than `k`, without which the least length does not matter."""
        if is_largest(draw, Look.RISING):
            return "".join(LOWER[at % 26] * draw.between(1, 300) for at in range(600)), 2000
        word = letter_runs(draw, draw.size(1, 10**5), draw.choice(("ab", LOWER)))
        return word, draw.between(1, min(2000, len(word) + 1))

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (1, 5 * 10**5), LOWER)
        promised.number("k", k, (1, 2000))


class P3340(Entry):
    name = "3340-check-balanced-string"
    invalid = ("1",)

    def generate(self, draw: Draw) -> Arguments:
        """The odd places hold the even ones' digits, or nearly."""
        even = draw.text(draw.size(1, 49), DIGITS)
        text = "".join(map("".join, zip(even, draw.shuffled(even), strict=True))) + draw.choice(("", "", "0", "1"))
        return (draw.altered(text, DIGITS) if draw.chance(0.4) else text,)

    def validate(self, num: str) -> None:
        promised.text("num", num, (2, 100), DIGITS)


class P3348(Entry):
    name = "3348-smallest-divisible-digit-product-ii"
    invalid = "01", 2

    def generate(self, draw: Draw) -> Arguments:
        """The divisor is mostly a product of digits."""
        length = draw.size(2, 200_000)
        divisor = draw.choice((1,) * 9 + (11, 13))
        for digit in draw.several(draw.between(0, min(13, length + 2)), 2, 9):
            divisor *= digit
        return draw.choice(DIGITS[1:]) + draw.text(length - 1, draw.choice((DIGITS, DIGITS[1:]))), divisor

    def validate(self, num: str, t: int) -> None:
        promised.text("num", num, (2, 2 * 10**5), DIGITS)
        promised.that(num[0] != "0", "num does not start with 0")
        promised.number("t", t, (1, 10**14))


def _rising_runs(draw: Draw, most: int, high: int) -> list[int]:
    count = draw.size(2, most)
    lengths = draw.parts(count, draw.between(1, min(count, 5)))
    return [value for length in lengths for value in sorted(draw.distinct(length, -high, high))]


class P3349(Entry):
    name = "3349-adjacent-increasing-subarrays-detection-i"
    invalid = [1, 2, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """A few rising runs, and a length that two neighbours may have."""
        nums = _rising_runs(draw, 100, 1000)
        return nums, draw.between(max(1, len(nums) // 5), len(nums) // 2)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (2, 100), (-1000, 1000))
        promised.number("k", k, (1, len(nums) // 2))


class P3350(Entry):
    name = "3350-adjacent-increasing-subarrays-detection-ii"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """A few rising runs."""
        return (_rising_runs(draw, 200_000, 10**9),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 2 * 10**5), (-(10**9), 10**9))


class P3354(Entry):
    name = "3354-make-array-elements-equal-to-zero"
    invalid = ([1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """The two sides of some zeros have sums that are equal, or one or two apart."""
        left = draw.numbers(draw.size(0, 45), 0, 100)
        right = [*draw.shuffled(left), draw.between(0, 2)]
        nums = left + [0] * draw.between(1, 3) + right
        return (nums[:: draw.choice((1, -1))],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (0, 100))
        promised.that(0 in nums, "nums holds a 0")


def _covered(draw: Draw, greatest: int, high: int, share: float) -> tuple[list[int], list[list[int]]]:
    """Values that the first `share` of the queries just bring to zero, or just fail to."""
    count = draw.size(1, 10**5, 4)
    queries = range_updates(draw, count, 10**5, greatest)
    cover = range_totals(count, queries[: round(len(queries) * share)])
    return nudged(draw, [max(0, value - draw.choice((0, 0, 1))) for value in cover], 0, high), queries


class P3355(Entry):
    name = "3355-zero-array-transformation-i"
    invalid = [1, 0], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as all the ranges reach."""
        nums, queries = _covered(draw, 1, 10**5, 1)
        return nudged(draw, nums, 0, 10**5), [query[:2] for query in queries]

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**5))
        place = 0, len(nums) - 1
        promised.rows("queries", queries, (1, 10**5), place, place)
        promised.spans("queries", queries)


class P3356(Entry):
    name = "3356-zero-array-transformation-ii"
    invalid = [1, 0], [[1, 0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as the first ranges reach."""
        return _covered(draw, 5, 5 * 10**5, draw.choice((0.3, 0.6, 0.9, 1)))

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 5 * 10**5))
        place = 0, len(nums) - 1
        promised.rows("queries", queries, (1, 10**5), place, place, (1, 5))
        promised.spans("queries", queries)


class P3357(Entry):
    name = "3357-minimize-the-maximum-adjacent-element-difference"
    invalid = ([-1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of missing values among values of any size."""
        share = draw.choice((0.2, 0.5, 0.7))
        nums = draw.numbers(draw.size(2, 10**5), 1, draw.choice((30, 10**9)))
        return ([-1 if draw.chance(share) else value for value in nums],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (-1, 10**9))
        promised.that(0 not in nums, "each value of nums is -1 or positive")

    def solve(self, nums: list[int]) -> int:
        at_most(len(nums), 500)
        beside = [max(pair) for pair in pairwise(nums) if pair.count(-1) == 1] or [1]

        def suffices(gap: int) -> bool:
            # One number must be near the least neighbour of a hole and one near the greatest: as far inward as can be.
            pair = min(min(beside) + gap, max(beside)), max(max(beside) - gap, min(beside))
            lasts, *rest = (pair if value == -1 else [value] for value in nums)
            for choices in rest:
                lasts = [new for new in choices if any(abs(new - old) <= gap for old in lasts)]
            return bool(lasts)

        return bisect.bisect_left(range(max(1, *nums)), True, key=suffices)


class P3361(Entry):
    name = "3361-shift-distance-between-two-strings"
    hints = Hints(any_values=True)


class P3362(Entry):
    name = "3362-zero-array-transformation-iii"
    invalid = [1, 0], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as some of the ranges reach."""
        nums, queries = _covered(draw, 1, 10**5, draw.choice((0.3, 0.6, 0.9, 1)))
        return nums, [query[:2] for query in draw.shuffled(queries)]

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**5))
        place = 0, len(nums) - 1
        promised.rows("queries", queries, (1, 10**5), place, place)
        promised.spans("queries", queries)


class P3365(Entry):
    name = "3365-rearrange-k-substrings-to-form-target-string"
    invalid = "ab", "aa", 2

    def generate(self, draw: Draw) -> Arguments:
        """A string and its blocks shuffled, often with letters swapped as well."""
        count, period = draw.size(1, 10**5, 4), draw.between(1, 4)
        text = even_text(draw, count * period, draw.choice(("ab", "abc", LOWER)))
        letters = list("".join(draw.shuffled(lines_of(text, period))))
        for _ in range(draw.choice((0, 1, 3, 3))):
            a, b = span(draw, 0, len(letters) - 1)
            letters[a], letters[b] = letters[b], letters[a]
        return text, "".join(letters), count

    def validate(self, s: str, t: str, k: int) -> None:
        promised.text("s", s, (1, 2 * 10**5), LOWER)
        promised.same_items("s and t", s, t)
        promised.number("k", k, (1, len(s)))
        promised.that(len(s) % k == 0, "k divides the length of s")


class P3367(Entry):
    name = "3367-maximize-sum-of-weights-after-edge-removals"
    invalid = [[0, 1, 1], [1, 0, 1]], 1

    def generate(self, draw: Draw) -> Arguments:
        """The limit is mostly low enough to cost edges."""
        nodes = draw.size(2, 10**5, 3)
        return weighted(draw, tree_edges(draw, nodes), 1, 10**6), min(
            nodes - 1, draw.choice((1, 1, 2, 2, 3, nodes // 2))
        )

    def validate(self, edges: list[list[int]], k: int) -> None:
        node = 0, len(edges)
        promised.rows("edges", edges, (1, 10**5 - 1), node, node, (1, 10**6))
        promised.tree("edges", edges, len(edges) + 1)
        promised.number("k", k, (1, len(edges)))


class P3371(Entry):
    name = "3371-identify-the-largest-outlier-in-an-array"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Values, their sum, and one more, which often equals one of them."""
        values, total = [], 0
        for value in draw.shuffled(draw.numbers(draw.size(1, 10**5 - 2), -1000, 1000)):
            values.append(value if abs(total + value) <= 1000 else -value)
            total += values[-1]
        return (draw.shuffled([*values, total, draw.choice((total, draw.choice(values), draw.number(-1000, 1000)))]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 10**5), (-1000, 1000))
        counts, total = Counter(nums), sum(nums)
        outliers = {special_sum: total - 2 * special_sum for special_sum in counts}
        has_outlier = any(counts[outlier] > (outlier == special_sum) for special_sum, outlier in outliers.items())
        promised.that(has_outlier, "without some value of nums, another is the sum of the rest")


class P3372(Entry):
    name = "3372-maximize-the-number-of-target-nodes-after-connecting-trees-i"
    invalid = [[0, 1]], [[0, 1], [1, 0]], 1

    def generate(self, draw: Draw) -> Arguments:
        """The reach is mostly shorter than the trees are wide."""
        first, second = two_trees(draw, 2, 1000)
        return first, second, draw.between(0, 1 + len(first) // 2)

    def validate(self, edges1: list[list[int]], edges2: list[list[int]], k: int) -> None:
        for name, edges in (("edges1", edges1), ("edges2", edges2)):
            promised.rows(name, edges, (1, 999), (0, len(edges)), (0, len(edges)))
            promised.tree(name, edges, len(edges) + 1)
        promised.number("k", k, (0, 1000))


class P3373(Entry):
    name = "3373-maximize-the-number-of-target-nodes-after-connecting-trees-ii"
    invalid = [[0, 1]], [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Each has an edge."""
        return two_trees(draw, 2, 10**5)

    def validate(self, edges1: list[list[int]], edges2: list[list[int]]) -> None:
        for name, edges in (("edges1", edges1), ("edges2", edges2)):
            promised.rows(name, edges, (1, 10**5 - 1), (0, len(edges)), (0, len(edges)))
            promised.tree(name, edges, len(edges) + 1)


class P3374(TableEntry):
    name = "3374-first-letter-capitalization-ii"
    invalid = ([[1, "up-to-date news"]],)
    free_text = ("content_text",)

    def generate(self, draw: TableDraw) -> Arguments:
        """Plain words and pairs with a hyphen: the statement leaves open where a word starts among other signs."""
        words = ("a", "of", "tea", "river", "well-known", "x-ray", "sun-dried")
        texts = [
            draw.choice((" ", " ", "  ")).join(
                in_mixed_case(draw, word) for word in draw.sample(words, draw.between(1, 4))
            )
            for _ in range(draw.count(5))
        ]
        return (draw.table(ID, Listed(texts)),)

    def validate(self, user_content: Table) -> None:
        promised_tables.schema(user_content, "content_id")
        promised_tables.form(user_content, "content_text", r".*\S.*", "not blank")
        # The statement leaves open whether a word starts after any other sign, or after a second hyphen.
        pattern = r"[A-Za-z]+-[A-Za-z]+|[A-Za-z]*[\\@/^,]*|-"
        for word in " ".join(promised_tables.column(user_content, "content_text")).split():
            promised.form("each word", word, pattern, r"letters and then any of \@/^, or two parts with a hyphen")


class P3377(Entry):
    name = "3377-digit-operations-to-make-two-integers-equal"
    invalid = 9, 10

    def generate(self, draw: Draw) -> Arguments:
        """Two numbers with the same count of digits."""
        digits = 4 if draw.is_large else draw.choice((1, 2, 2, 3, 3, 4))
        first, second = draw.several(2, 10 ** (digits - 1), 10**digits - 1)
        return first, first if draw.chance(0.08) else second

    def validate(self, n: int, m: int) -> None:
        promised.number("n", n, (1, 10**4 - 1))
        promised.number("m", m, (1, 10**4 - 1))
        promised.that(len(str(n)) == len(str(m)), "n and m have equally many digits")


class P3380(Entry):
    name = "3380-maximum-area-rectangle-with-point-constraints-i"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A rectangle's corners, and points that may spoil it."""
        xs, ys = draw.distinct(4, 0, 100), draw.distinct(4, 0, 100)
        corners = list(product(xs[:2], ys[:2]))[draw.chance(0.2) :]
        others = [(draw.choice(xs), draw.choice(ys)) for _ in range(draw.size(0, 6))]
        return (draw.shuffled(dict.fromkeys(corners + others))[: 1 if draw.chance(0.02) else 10],)

    def validate(self, points: list[list[int]]) -> None:
        promised.rows("points", points, (1, 10), (0, 100), (0, 100))
        promised.distinct("points", points)


class P3382(Entry):
    name = "3382-maximum-area-rectangle-with-point-constraints-ii"
    invalid = [1, 1], [2, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Different points on few lines, so that they form rectangles."""
        count = draw.size(1, 2 * 10**5, 2)
        side = math.isqrt(count) + draw.between(1, 2)
        xs, ys = draw.distinct(side, 0, 8 * 10**7), draw.distinct(side, 0, 8 * 10**7)
        cells = draw.different(draw.between(count, min(side * side, count + 6)), 0, side * side - 1)
        return [xs[cell // side] for cell in cells], [ys[cell % side] for cell in cells]

    def validate(self, x_coord: list[int], y_coord: list[int]) -> None:
        promised.numbers("xCoord", x_coord, (1, 2 * 10**5), (0, 8 * 10**7))
        promised.numbers("yCoord", y_coord, (len(x_coord), len(x_coord)), (0, 8 * 10**7))
        promised.distinct("the points", zip(x_coord, y_coord, strict=True))


class P3386(Entry):
    name = "3386-button-with-longest-push-time"
    invalid = ([[1, 5], [2, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Presses whose lengths tie."""
        count = draw.size(1, 1000)
        return (list(zip(draw.numbers(count, 1, 10**5), finishing_times(draw, count, 10**5), strict=True)),)

    def validate(self, events: list[list[int]]) -> None:
        promised.rows("events", events, (1, 1000), (1, 10**5), (1, 10**5))
        promised.ascending("the time of events", (moment for _, moment in events), strictly=True)


def _checked_day_of_conversions(day: int, start: str, pairs: list[list[str]], rates: list[float]) -> dict[str, float]:
    """Check one day's pairs and rates, and return how much of each currency one unit of `start` buys."""
    name = f"pairs{day}"
    promised.rectangle(name, pairs, (1, 10), (2, 2))
    promised.words(name, promised.flat(pairs), (2, 20), (1, 3), UPPER)
    promised.numbers(f"rates{day}", rates, (len(pairs), len(pairs)), (1, 10))
    links: list[tuple[str, str, float]] = []
    for (source, target), rate in zip(pairs, rates, strict=True):
        promised.that(target not in promised.reached(links, source), f"{name} has no cycle, in either direction")
        links += (source, target, rate), (target, source, 1 / rate)
    amounts, waiting = {start: 1.0}, [start]
    for currency in waiting:
        for source, target, rate in links:
            if source == currency and target not in amounts:
                amounts[target] = amounts[source] * rate
                waiting.append(target)
    return amounts


class P3387(Entry):
    name = "3387-maximize-amount-after-two-days-of-conversions"
    invalid = "A", [["A", "B"], ["B", "A"]], [2.0, 2.0], [["A", "B"]], [1.0]

    def generate(self, draw: Draw) -> Arguments:
        """Two trees of exchange rates over the same few currencies."""
        codes = names(draw, draw.size(2, 11), 3, UPPER)
        # Twenty rates of 3.4 stay within the limit on the answer.
        top = 100 if len(codes) <= 6 else 34
        days = []
        for listed in (codes, some_of(draw, codes, max(2, len(codes) - 2))):
            pairs = [[listed[a], listed[b]] for a, b in tree_edges(draw, len(listed))]
            days.append((pairs, [tenths / 10 for tenths in draw.several(len(pairs), 10, top)]))
        return draw.choice(codes), *days[0], *days[1]

    def validate(
        self,
        initial_currency: str,
        pairs1: list[list[str]],
        rates1: list[float],
        pairs2: list[list[str]],
        rates2: list[float],
    ) -> None:
        promised.text("initialCurrency", initial_currency, (1, 3), UPPER)
        first = _checked_day_of_conversions(1, initial_currency, pairs1, rates1)
        second = _checked_day_of_conversions(2, initial_currency, pairs2, rates2)
        best = max(first[currency] / second[currency] for currency in first.keys() & second.keys())
        # Rounding must not refuse an answer that is right at the limit.
        promised.that(best <= 5e10 or math.isclose(best, 5e10, rel_tol=1e-13), "the answer is at most 5 * 10^10")


def _are_rectangles_apart(rectangles: list[list[int]]) -> bool:
    # At one x, rectangles close before others open, since they may touch.
    sides = [(left, True, bottom, top) for left, bottom, _, top in rectangles]
    sides += [(right, False, bottom, top) for _, bottom, right, top in rectangles]
    crossed: list[tuple[int, int]] = []
    for _, opens, bottom, top in sorted(sides):
        place = bisect.bisect_left(crossed, (bottom, top))
        if not opens:
            del crossed[place]
        elif (place and crossed[place - 1][1] > bottom) or (place < len(crossed) and crossed[place][0] < top):
            return False
        else:
            crossed.insert(place, (bottom, top))
    return True


class P3394(Entry):
    name = "3394-check-if-grid-can-be-cut-into-sections"
    invalid = 3, [[0, 1, 3, 2], [1, 0, 2, 3], [0, 0, 1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A square cut again and again, with some pieces made smaller."""
        count = draw.size(3, 20_000)
        side = draw.choice((count, 2 * count, 10**9))
        pieces = [[0, 0, side, side]]
        if draw.chance(0.4):
            # No straight cut passes through a pinwheel.
            a, b = sorted(draw.different(2, 1, side - 1))
            pieces = [[0, 0, b, a], [b, 0, side, b], [a, b, side, side], [0, a, a, side]]
        for _ in range(count - len(pieces)):
            piece, axis = draw.choice(pieces), 0 if draw.form is Form.CHAIN else draw.between(0, 1)
            if piece[axis + 2] - piece[axis] > 1:
                pieces.append(list(piece))
                piece[axis + 2] = pieces[-1][axis] = draw.between(piece[axis] + 1, piece[axis + 2] - 1)
        for piece in pieces:
            if draw.chance(0.2):
                axis = draw.between(0, 1)
                piece[axis] = draw.between(piece[axis], piece[axis + 2] - 1)
        draw.require(len(pieces) >= 3)
        return side, draw.shuffled(pieces)

    def validate(self, n: int, rectangles: list[list[int]]) -> None:
        promised.number("n", n, (3, 10**9))
        promised.grid("rectangles", rectangles, (3, 10**5), (4, 4), (0, n))
        have_area = all(left < right and bottom < top for left, bottom, right, top in rectangles)
        promised.that(have_area, "each rectangle starts before it ends, on both axes")
        promised.that(_are_rectangles_apart(rectangles), "no two rectangles overlap")
