"""The entries of problems 3001 to 3100. `lcgen.cases.entry` tells how to write one."""

import heapq
from collections import Counter
from itertools import count, groupby, pairwise, product

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.draw import LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import tree_edges, weighted
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import nudged, perhaps_swapped
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_or_target
from lcgen.cases.kit.substrings import repeating_text, substring
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints


class P3001(Entry):
    name = "3001-minimum-moves-to-capture-the-queen"
    invalid = 1, 1, 2, 3, 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """Three pieces, often on one line, so that one may block another."""
        row, column = draw.several(2, 1, 8)
        down, across = draw.choice(((0, 1), (1, 0), (1, 1), (1, -1)))
        board = [(a, b) for a in range(1, 9) for b in range(1, 9)]
        line = [(a, b) for a, b in board if (a - row) * across == (b - column) * down]
        squares = draw.shuffled([*draw.sample(line, 2), draw.choice(line if draw.chance(0.7) else board)])
        draw.require(len(set(squares)) == 3)
        return tuple(value for square in squares for value in square)

    def validate(self, a: int, b: int, c: int, d: int, e: int, f: int) -> None:
        promised.each("a, b, c, d, e and f", (a, b, c, d, e, f), (1, 8))
        promised.that(len({(a, b), (c, d), (e, f)}) == 3, "each piece has a square of its own")


def _two_patterns(draw: Draw, most: int, longest: int) -> Arguments:
    text = repeating_text(draw, draw.size(1, most, 2))
    longest = min(longest, 1 + len(text) // 3)
    reach = draw.between(1, min(len(text), draw.choice((2, 5, most))))
    return text, substring(draw, text, longest), substring(draw, text, longest), reach


class P3006(Entry):
    name = "3006-find-beautiful-indices-in-the-given-array-i"
    invalid = "ab", "a", "b", 3

    def generate(self, draw: Draw) -> Arguments:
        """Both occur in the text.

        It is short enough for compiled code to try all pairs, which LeetCode accepts here.
        """
        return _two_patterns(draw, 30_000, 10)

    def validate(self, s: str, a: str, b: str, k: int) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("a", a, (1, 10), LOWER)
        promised.text("b", b, (1, 10), LOWER)
        promised.number("k", k, (1, len(s)))


class P3008(Entry):
    name = "3008-find-beautiful-indices-in-the-given-array-ii"
    invalid = "ab", "a", "b", 3

    def generate(self, draw: Draw) -> Arguments:
        """Both occur in the text, and overlap themselves."""
        return _two_patterns(draw, 500_000, 500_000)

    def validate(self, s: str, a: str, b: str, k: int) -> None:
        promised.text("s", s, (1, 5 * 10**5), LOWER)
        promised.text("a", a, (1, 5 * 10**5), LOWER)
        promised.text("b", b, (1, 5 * 10**5), LOWER)
        promised.number("k", k, (1, len(s)))


class P3011(Entry):
    name = "3011-find-if-array-can-be-sorted"
    invalid = ([1, 257],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list, shuffled within each run of equally many set bits."""
        runs = groupby(sorted(draw.numbers(draw.size(1, 100), 1, 256)), int.bit_count)
        return (perhaps_swapped(draw, [value for _, run in runs for value in draw.shuffled(run)]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (1, 2**8))


class P3019(Entry):
    name = "3019-number-of-changing-keys"
    invalid = ("a1",)

    def generate(self, draw: Draw) -> Arguments:
        """A letter often follows its other case."""
        return (even_text(draw, draw.size(1, 100), draw.choice(("aA", "aAbB", "aAzZmM", LOWER + UPPER))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER + UPPER)


class P3020(Entry):
    name = "3020-find-the-maximum-number-of-elements-in-subset"
    invalid = ([2],)

    def generate(self, draw: Draw) -> Arguments:
        """A few numbers, squared again and again."""
        bases = draw.sample((1, 2, 2, 3, 5, 13, 177, 31_622, 65_536), draw.between(1, 3))
        pool = [base**power for base in bases for power in (1, 2, 4, 8, 16) if base**power <= 10**9]
        return ([draw.choice(pool) for _ in range(draw.size(2, 10**5))],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (1, 10**9))


class P3026(Entry):
    name = "3026-maximum-good-subarray-sum"
    invalid = [1, 1], 0

    def generate(self, draw: Draw) -> Arguments:
        """A difference that two items have; in the largest, very many pairs of them."""
        count = draw.size(2, 10**5)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            low = 10**9 - 1 if draw.look is Look.HIGHEST else -(10**9)
            return draw.several(count, low, low + 1), 1
        nums = varied(draw, count, -(10**9), 10**9)
        apart = abs(draw.choice(nums) - draw.choice(nums))
        return nums, max(1, min(10**9, apart + draw.chance(0.15)))

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (2, 10**5), (-(10**9), 10**9))
        promised.number("k", k, (1, 10**9))


class P3029(Entry):
    name = "3029-minimum-time-to-revert-word-to-initial-state-i"
    invalid = "ab", 3

    def generate(self, draw: Draw) -> Arguments:
        """A text whose end repeats its start."""
        text = repeating_text(draw, draw.size(1, 50))
        return text, draw.between(1, min(len(text), draw.choice((3, 50))))

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (1, 50), LOWER)
        promised.number("k", k, (1, len(word)))


class P3031(Entry):
    name = "3031-minimum-time-to-revert-word-to-initial-state-ii"
    invalid = "ab", 3

    def generate(self, draw: Draw) -> Arguments:
        """A long text whose end repeats its start."""
        text = repeating_text(draw, draw.size(1, 10**6))
        return text, draw.between(1, min(len(text), 3 if draw.is_large else draw.choice((3, 50))))

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (1, 10**6), LOWER)
        promised.number("k", k, (1, len(word)))


class P3033(Entry):
    name = "3033-modify-the-matrix"
    invalid = ([[1, -1], [2, -1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Blanks in columns that each keep a value."""
        rows, columns = draw.sides(2, 50)
        kept = draw.several(columns, 0, rows - 1)
        grid = draw.grid(rows, columns, 0, 100)
        for row, column in product(range(rows), range(columns)):
            if row != kept[column] and draw.chance(0.4):
                grid[row][column] = -1
        return (grid,)

    def validate(self, matrix: list[list[int]]) -> None:
        promised.grid("matrix", matrix, (2, 50), (2, 50), (-1, 100))
        columns = zip(*matrix, strict=True)
        promised.that(all(max(column) >= 0 for column in columns), "each column has a value other than -1")


def _ups_and_downs(draw: Draw, most: int) -> Arguments:
    count = draw.size(2, most, 2)
    period = draw.numbers(draw.choice((2, 3, 5, count)), 1, 10**9)
    nums = perhaps_swapped(draw, (period * (count // len(period) + 1))[:count])
    steps = [(after > before) - (after < before) for before, after in pairwise(nums)]
    length = count // 2 if draw.is_large else draw.between(1, count // 2)
    start = draw.between(0, len(steps) - length)
    pattern = steps[start : start + length]
    return nums, [*pattern[:-1], draw.near(pattern[-1], -1, 1)]


class P3034(Entry):
    name = "3034-number-of-subarrays-that-match-a-pattern-i"
    invalid = [1, 2], [1, 0]

    def generate(self, draw: Draw) -> Arguments:
        """A pattern cut from a list that repeats itself."""
        return _ups_and_downs(draw, 100)

    def validate(self, nums: list[int], pattern: list[int]) -> None:
        promised.numbers("nums", nums, (2, 100), (1, 10**9))
        promised.numbers("pattern", pattern, (1, len(nums) - 1), (-1, 1))


class P3036(Entry):
    name = "3036-number-of-subarrays-that-match-a-pattern-ii"
    invalid = [1, 2], [1, 0]

    def generate(self, draw: Draw) -> Arguments:
        """A pattern cut from a long list that repeats itself."""
        return _ups_and_downs(draw, 10**6)

    def validate(self, nums: list[int], pattern: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**6), (1, 10**9))
        promised.numbers("pattern", pattern, (1, len(nums) - 1), (-1, 1))


def _equal_pairs(draw: Draw, most: int) -> list[list[int]]:
    total = draw.number(3, 1001)
    return [[part, total - part] for part in draw.several(draw.size(1, most // 2), 1, total - 1)]


class P3038(Entry):
    name = "3038-maximum-number-of-operations-with-the-same-score-i"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs of one sum, and perhaps one that misses it."""
        nums = [value for pair in _equal_pairs(draw, 98) for value in pair]
        return (nudged(draw, nums + nums[: draw.between(0, 1)], 1, 1000),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 100), (1, 1000))


class P3040(Entry):
    name = "3040-maximum-number-of-operations-with-the-same-score-ii"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs of one sum, each put in front, behind or around."""
        nums = draw.numbers(draw.between(0, 2), 1, 1000)
        for pair in _equal_pairs(draw, 1998):
            cut = draw.between(0, 2)
            nums = pair[:cut] + nums + pair[cut:]
        return (nudged(draw, nums, 1, 1000),)

    def hardest(self, draw: Draw) -> Arguments:
        """Every move has the same score, so every part of the list is reached."""
        return ([7] * draw.size(2, 2000),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 2000), (1, 1000))


class P3041(Entry):
    name = "3041-maximize-consecutive-elements-in-an-array-after-modification"

    def solve(self, nums: list[int]) -> int:
        at_most(len(nums), 7)
        raised = map(set, product(*((each, each + 1) for each in nums)))
        return max(
            next(size for size in count() if first + size not in values) for values in raised for first in values
        )


def _borders(draw: Draw, most: int, longest: int) -> Arguments:
    text = repeating_text(draw, longest)
    return ([substring(draw, text, longest) for _ in range(draw.size(1, most, longest // 2))],)


class P3042(Entry):
    name = "3042-count-prefix-and-suffix-pairs-i"
    invalid = (["a", ""],)

    def generate(self, draw: Draw) -> Arguments:
        """Words that start and end one another."""
        return _borders(draw, 50, draw.choice((4, 10)))

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 50), (1, 10), LOWER)


class P3043(Entry):
    name = "3043-find-the-length-of-the-longest-common-prefix"
    invalid = [1], [0]

    def generate(self, draw: Draw) -> Arguments:
        """Numbers of two or three different digits."""
        digits = draw.choice(("12", "10", "905", "123456789"))
        lists = [draw.words(draw.size(1, 50_000, 8), draw.choice((1, 4)), 8, digits) for _ in range(2)]
        return tuple([int(word) or 10**8 for word in words] for words in lists)

    def validate(self, arr1: list[int], arr2: list[int]) -> None:
        promised.numbers("arr1", arr1, (1, 5 * 10**4), (1, 10**8))
        promised.numbers("arr2", arr2, (1, 5 * 10**4), (1, 10**8))


class P3045(Entry):
    name = "3045-count-prefix-and-suffix-pairs-ii"
    invalid = (["a", ""],)

    def generate(self, draw: Draw) -> Arguments:
        """Many words that start and end one another."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every pair counts, which passes 32 bits.
            return (["a"] * 70_000,)
        return _borders(draw, 10**5, draw.choice((4, 1000) if draw.is_large else (4, 10)))

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 10**5), (1, 10**5), LOWER)
        promised.number("the total length of words", sum(map(len, words)), (1, 5 * 10**5))


def _marking(draw: Draw, most: int, high: int) -> Arguments:
    seconds = draw.size(1, most)
    count = draw.between(1, 1 + seconds // (12 if draw.is_large else 4))
    return draw.numbers(count, 0, high), draw.several(seconds, 1, count)


class P3048(Entry):
    name = "3048-earliest-second-to-mark-indices-i"
    invalid = [1, 0], [1, 3]

    def generate(self, draw: Draw) -> Arguments:
        """Few and low values, so that the seconds may suffice."""
        return _marking(draw, 2000, draw.choice((1, 2, 4)))

    def validate(self, nums: list[int], change_indices: list[int]) -> None:
        promised.numbers("nums", nums, (1, 2000), (0, 10**9))
        promised.numbers("changeIndices", change_indices, (1, 2000), (1, len(nums)))


class P3049(Entry):
    name = "3049-earliest-second-to-mark-indices-ii"
    invalid = [1, 0], [1, 3]

    def generate(self, draw: Draw) -> Arguments:
        """Few values; the high ones need a reset."""
        return _marking(draw, 5000, draw.choice((2, 5, 10**9)))

    def validate(self, nums: list[int], change_indices: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5000), (0, 10**9))
        promised.numbers("changeIndices", change_indices, (1, 5000), (1, len(nums)))

    def solve(self, nums: list[int], change_indices: list[int]) -> int:
        at_most(len(nums) * len(change_indices), 50)
        states = {tuple(nums)}  # Marking takes a 0 to -1, and a value is best set to 0.
        for second, changed in enumerate(change_indices, 1):
            states |= {
                (*state[:at], value, *state[at + 1 :])
                for state in states
                for at, value in (*((at, each - 1) for at, each in enumerate(state)), (changed - 1, 0))
                if state[at] >= 0
            }
            if (-1,) * len(nums) in states:
                return second
        return -1


class P3065(Entry):
    name = "3065-minimum-operations-to-exceed-threshold-value-i"
    hints = Hints(restated=("k <= max(nums[i])",))


class P3066(Entry):
    name = "3066-minimum-operations-to-exceed-threshold-value-ii"
    invalid = [1, 2], 5

    def generate(self, draw: Draw) -> Arguments:
        """A threshold that merging reaches, as no merge lowers the sum."""
        values = draw.numbers(draw.size(2, 2 * 10**5), 1, 10**9)
        least, second = sorted(values)[:2]
        k = draw.choice((draw.choice(values), 2 * least + second, sum(values), draw.between(1, sum(values))))
        return values, min(k, 10**9)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (2, 2 * 10**5), (1, 10**9))
        promised.number("k", k, (1, 10**9))
        # No operation lowers the sum, and they can go on until one value is left.
        if sum(nums) < k:
            heap = sorted(nums)
            while len(heap) > 1 and heap[0] < k:
                least = heapq.heappop(heap)
                heapq.heapreplace(heap, 2 * least + heap[0])
            promised.that(heap[0] >= k, "the operations can bring all values to at least k")


class P3067(Entry):
    name = "3067-count-pairs-of-connectable-servers-in-a-weighted-tree-network"
    invalid = [[0, 1, 1], [1, 0, 1]], 1

    def generate(self, draw: Draw) -> Arguments:
        """A slow signal divides many distances."""
        edges = weighted(draw, tree_edges(draw, draw.size(2, 1000)), 1, 10**6)
        return edges, draw.choice((1, 2, 2, 3, 5, edges[0][2]))

    def validate(self, edges: list[list[int]], signal_speed: int) -> None:
        node = 0, len(edges)
        promised.rows("edges", edges, (1, 999), node, node, (1, 10**6))
        promised.tree("edges", edges, len(edges) + 1)
        promised.number("signalSpeed", signal_speed, (1, 10**6))


class P3068(Entry):
    name = "3068-find-the-maximum-sum-of-node-values"
    invalid = [1, 2, 3], 1, [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """A value for each node, and a mask."""
        nodes = draw.size(2, 20_000)
        return draw.numbers(nodes, 0, 10**9), draw.number(1, 10**9), tree_edges(draw, nodes)

    def validate(self, nums: list[int], k: int, edges: list[list[int]]) -> None:
        promised.numbers("nums", nums, (2, 2 * 10**4), (0, 10**9))
        promised.number("k", k, (1, 10**9))
        n = len(nums)
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


class P3074(Entry):
    name = "3074-apple-redistribution-into-boxes"
    invalid = [2, 2], [3]

    def generate(self, draw: Draw) -> Arguments:
        """Apples that fill some of the largest boxes exactly, or nearly."""
        boxes = draw.numbers(draw.size(1, 50), 1, 50)
        total = draw.near(sum(sorted(boxes)[-draw.between(1, len(boxes)) :]), 1, sum(boxes))
        packs = draw.between((total + 49) // 50, min(total, len(boxes)))
        return [(total + place) // packs for place in range(packs)], boxes

    def validate(self, apple: list[int], capacity: list[int]) -> None:
        promised.numbers("apple", apple, (1, 50), (1, 50))
        promised.numbers("capacity", capacity, (1, 50), (1, 50))
        promised.that(sum(apple) <= sum(capacity), "the boxes have room for all the apples")


class P3081(Entry):
    name = "3081-replace-question-marks-in-string-to-minimize-its-value"
    invalid = ("a*",)

    def generate(self, draw: Draw) -> Arguments:
        """Many blanks, among early letters or all."""
        letters = draw.choice(("abc", "abcdez", LOWER))
        return (even_text(draw, draw.size(1, 10**5), letters + "?" * draw.between(1, 2 * len(letters))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER + "?")


class P3086(Entry):
    name = "3086-minimum-moves-to-pick-k-ones"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: all ones are fetched, and none can be made."""
        count = draw.size(2, 10**5)
        return [1] * count, count, 0


class P3092(Entry):
    name = "3092-most-frequent-ids"
    invalid = [1, 2], [2, -1]

    def generate(self, draw: Draw) -> Arguments:
        """Changes that never take a count below zero, and often to it."""
        ids = draw.numbers(draw.size(1, 10**5, 2), 1, 10**5)
        counts: Counter[int] = Counter()
        changes = []
        for each, amount in zip(ids, draw.numbers(len(ids), 1, 10**5), strict=True):
            removes = counts[each] and draw.chance(0.4)
            changes.append(-min(counts[each], draw.choice((amount, 10**5))) if removes else amount)
            counts[each] += changes[-1]
        return ids, changes

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: one id gains the most at every step."""
        count = draw.size(1, 22_000)
        return [1] * count, [10**5] * count

    def validate(self, nums: list[int], freq: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        promised.numbers("freq", freq, (len(nums), len(nums)), (-(10**5), 10**5))
        promised.that(0 not in freq, "freq[i] != 0")
        counts: Counter[int] = Counter()
        for value, change in zip(nums, freq, strict=True):
            counts[value] += change
            promised.that(counts[value] >= 0, "the count of an ID never falls below 0")


class P3093(Entry):
    name = "3093-longest-common-suffix-queries"
    invalid = ["a"], [""]

    def generate(self, draw: Draw) -> Arguments:
        """Words of few letters. The worst cases have as many words as may be, or long ones that end alike."""
        if is_largest(draw, Look.RISING):
            return tuple([even_text(draw, draw.between(2, 6)) + "ending" for _ in range(10**4)] for _ in range(2))
        if is_largest(draw, Look.HIGHEST):
            return tuple([even_text(draw, 5) + "a" * draw.between(4900, 4995) for _ in range(20)] for _ in range(2))
        alphabet = draw.choice(("ab", "abc", LOWER))
        words, asked = (draw.words(draw.size(1, 5000), 1, 12, alphabet) for _ in range(2))
        return words, [each + draw.choice(words)[draw.between(0, 2) :] if draw.chance(0.4) else each for each in asked]

    def validate(self, words_container: list[str], words_query: list[str]) -> None:
        for name, words in (("wordsContainer", words_container), ("wordsQuery", words_query)):
            promised.words(name, words, (1, 10**4), (1, 5000), LOWER)
            promised.number(f"the total length of {name}", sum(map(len, words)), (1, 5 * 10**5))


class P3097(Entry):
    name = "3097-shortest-subarray-with-or-at-least-k-ii"
    invalid = [1, -1], 1

    def generate(self, draw: Draw) -> Arguments:
        """A bound that is about the OR of some stretch."""
        return values_and_or_target(draw, 0)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 2 * 10**5), (0, 10**9))
        promised.number("k", k, (0, 10**9))
