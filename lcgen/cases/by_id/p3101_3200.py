"""The entries of problems 3101 to 3200. `lcgen.cases.entry` tells how to write one."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, combinations, permutations
from operator import and_

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph, sparse_edge_count, weighted
from lcgen.cases.kit.grids import lines_of, rows_of, walled_board
from lcgen.cases.kit.intervals import index_ranges, range_totals
from lcgen.cases.kit.lists import alternating_bits, run_ends, some_of
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import nudged, nudged_cell
from lcgen.cases.kit.nesting import with_erasers
from lcgen.cases.kit.numbers import MOD, any_magnitude, costly_size
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_or_target
from lcgen.cases.kit.times import hidden_time
from lcgen.cases.kit.worst_cases import DEEP_UNION_LOOKS, deep_unions, is_largest, varied
from lcgen.cases.reader.hints import Hints


class P3101(Entry):
    name = "3101-count-alternating-subarrays"
    invalid = ([0, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Bits that alternate, but for the breaks."""
        bits = [draw.between(0, 1)]
        for is_break in run_ends(draw)[1:]:
            bits.append(bits[-1] if is_break else 1 - bits[-1])
        return (bits,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 1))


class P3108(Entry):
    name = "3108-minimum-cost-walk-in-weighted-graph"
    invalid = 2, [[0, 1, 3]], [[1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Weights often share bits, so that the cost is not simply zero. Two nodes may have several edges."""
        nodes = draw.size(2, 22_000)
        if is_largest(draw, *DEEP_UNION_LOOKS):
            pairs = deep_unions(draw, nodes - 100)
        else:
            pairs = [
                draw.different(2, 0, nodes - 1) for _ in range(draw.between(nodes // 2 * draw.is_large, nodes + 2))
            ]
        shared = draw.between(1, 2**16 - 1) if draw.is_large or draw.chance(0.4) else 0
        weights = draw.numbers(len(pairs), 0, 2**16 - 1 if shared else 10**5)
        edges = [[*pair, weight | shared] for pair, weight in zip(pairs, weights, strict=True)]
        return nodes, edges, [draw.different(2, 0, nodes - 1) for _ in range(draw.size(1, 17_000))]

    def validate(self, n: int, edges: list[list[int]], query: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        node = 0, n - 1
        promised.rows("edges", edges, (0, 10**5), node, node, (0, 10**5))
        promised.no_loops("edges", edges)
        promised.rows("query", query, (1, 10**5), node, node)
        promised.no_loops("query", query)


class P3111(Entry):
    name = "3111-minimum-rectangles-to-cover-points"
    hints = Hints(ordered_pairs=True)


class P3112(Entry):
    name = "3112-minimum-time-to-visit-disappearing-nodes"
    invalid = 2, [[0, 1, 1]], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Some edges come twice, and nodes vanish about when they are reached."""
        nodes = draw.size(1, 50_000, 8)
        pairs = simple_graph(draw, nodes, sparse_edge_count(draw, nodes))
        edges = weighted(draw, draw.shuffled(pairs + pairs[: len(pairs) // 4]), 1, draw.choice((3, 10, 10**5)))
        latest = min(10**5, max((edge[2] for edge in edges), default=1) * (nodes if draw.is_large else 4))
        return nodes, edges, draw.several(nodes, latest // 2 + 1 if draw.is_large else 1, latest)

    def validate(self, n: int, edges: list[list[int]], disappear: list[int]) -> None:
        promised.number("n", n, (1, 5 * 10**4))
        promised.rows("edges", edges, (0, 10**5), (0, n - 1), (0, n - 1), (1, 10**5))
        promised.numbers("disappear", disappear, (n, n), (1, 10**5))


class P3114(Entry):
    name = "3114-latest-time-you-can-obtain-after-replacing-characters"
    invalid = ("12:?0",)

    def generate(self, draw: Draw) -> Arguments:
        """A time of the 12-hour clock with hidden digits."""
        return hidden_time(draw, 12)

    def validate(self, s: str) -> None:
        pattern = "([0?][0-9?]|1[01?]):[0-5?][0-9?]"
        promised.form("s", s, pattern, "a time from 00:00 to 11:59, in which ? may stand for a digit")


class P3115(Entry):
    name = "3115-maximum-prime-difference"
    invalid = ([1, 4, 9],)

    def generate(self, draw: Draw) -> Arguments:
        """Ones, squares and other composites, with at least one prime."""
        primes, others = (2, 3, 5, 7, 53, 89, 97), (1, 1, 4, 9, 25, 49, 51, 57, 87, 91, 100)
        values = [draw.choice(others) for _ in range(draw.size(1, 3 * 10**5))]
        for place in draw.several(draw.between(1, 4), 0, len(values) - 1):
            values[place] = draw.choice(primes)
        return (values,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 3 * 10**5), (1, 100))
        has_prime = any(all(value % divisor for divisor in range(2, value)) for value in set(nums) - {1})
        promised.that(has_prime, "nums holds a prime")


class P3117(Entry):
    name = "3117-minimum-sum-of-values-by-dividing-array"
    invalid = [1], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """The targets are those of a real split. A bit is seldom clear, so that many splits compete."""
        count, full = draw.size(1, 10**4), draw.choice((7, 15, 2**16 - 1))
        nums = [full & ~(1 << draw.between(0, full.bit_length())) for _ in range(count)]
        lengths = draw.parts(count, 10 if draw.is_large else draw.between(1, min(count, 10)))
        targets = [reduce(and_, nums[end - size : end]) for size, end in zip(lengths, accumulate(lengths), strict=True)]
        return nums, targets if draw.is_large or draw.chance(0.6) else nudged(draw, targets, 0, full)

    def validate(self, nums: list[int], and_values: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**4), (1, 10**5 - 1))
        promised.numbers("andValues", and_values, (1, min(len(nums), 10)), (0, 10**5 - 1))


def _lower_then_upper(draw: Draw, most: int) -> Arguments:
    length, letters = draw.size(1, most), draw.choice(("az", "abcz", LOWER))
    cut = draw.between(length // 3, length - length // 3)
    text = even_text(draw, cut, letters) + even_text(draw, length - cut, letters.upper())
    for _ in range(draw.between(0, 3)):
        text = draw.altered(text, letters + letters.upper())
    return (text,)


class P3120(Entry):
    name = "3120-count-the-number-of-special-characters-i"
    invalid = ("a1",)

    def generate(self, draw: Draw) -> Arguments:
        """Small letters and then their capitals, with a few out of place."""
        return _lower_then_upper(draw, 50)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 50), LOWER + UPPER)


class P3121(Entry):
    name = "3121-count-the-number-of-special-characters-ii"
    invalid = ("a1",)

    def generate(self, draw: Draw) -> Arguments:
        """A long text of small letters and then their capitals, with a few out of place."""
        return _lower_then_upper(draw, 200_000)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 2 * 10**5), LOWER + UPPER)


class P3123(Entry):
    name = "3123-find-edges-in-shortest-paths"

    def solve(self, n: int, edges: list[list[int]]) -> list[bool]:
        neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for a, b, weight in edges:
            neighbours[a].append((b, weight))
            neighbours[b].append((a, weight))

        def distances(start: int) -> list[float]:
            found, waiting = [math.inf] * n, [(0, start)]
            while waiting:
                distance, node = heapq.heappop(waiting)
                if distance < found[node]:
                    found[node] = distance
                    for other, weight in neighbours[node]:
                        heapq.heappush(waiting, (distance + weight, other))
            return found

        first, last = distances(0), distances(n - 1)
        through = (weight + min(first[a] + last[b], first[b] + last[a]) for a, b, weight in edges)
        return [length == first[-1] < math.inf for length in through]


def _shifted(draw: Draw, values: Sequence[int]) -> list[int]:
    shift = draw.choice((-min(values), 1000 - max(values), draw.between(-min(values), 1000 - max(values))))
    return draw.shuffled(value + shift for value in values)


class P3131(Entry):
    name = "3131-find-the-integer-added-to-array-i"
    invalid = [1, 2], [3, 5]

    def generate(self, draw: Draw) -> Arguments:
        """Two shifts of one array, each shuffled."""
        values = draw.numbers(draw.size(1, 100), 0, 1000)
        return _shifted(draw, values), _shifted(draw, values)

    def validate(self, nums1: list[int], nums2: list[int]) -> None:
        promised.numbers("nums1", nums1, (1, 100), (0, 1000))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (0, 1000))
        shifts = {new - old for old, new in zip(sorted(nums1), sorted(nums2), strict=True)}
        promised.that(len(shifts) == 1, "adding one number to all values of nums1 gives those of nums2")


class P3132(Entry):
    name = "3132-find-the-integer-added-to-array-ii"
    invalid = [1, 2, 3, 4], [1, 9]

    def generate(self, draw: Draw) -> Arguments:
        """An array, and all but two of its values shifted: often all but the least."""
        values = draw.numbers(draw.size(3, 200), 0, 1000)
        kept = sorted(values)[draw.between(0, 2) :]
        return values, _shifted(draw, draw.sample(kept, len(values) - 2))

    def validate(self, nums1: list[int], nums2: list[int]) -> None:
        promised.numbers("nums1", nums1, (3, 200), (0, 1000))
        promised.numbers("nums2", nums2, (len(nums1) - 2, len(nums1) - 2), (0, 1000))
        shifts = {min(nums2) - least for least in sorted(nums1)[:3]}
        fits = any(Counter(value - shift for value in nums2) <= Counter(nums1) for shift in shifts)
        promised.that(fits, "adding one number to all but two values of nums1 gives those of nums2")


class P3136(Entry):
    name = "3136-valid-word"
    invalid = ("ab!",)

    def generate(self, draw: Draw) -> Arguments:
        """Each kind of character is there or not, by itself."""
        odds = {"aeiou": 0.5, "AEIOU": 0.5, "bcyz": 0.5, "BCYZ": 0.5, "0189": 0.5, "@#$": 0.15}
        kinds = [kind for kind, chance in odds.items() if draw.chance(chance)]
        draw.require(kinds)
        return (even_text(draw, draw.size(1, 20), "".join(kinds)),)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 20), LOWER + UPPER + DIGITS + "@#$")


class P3137(Entry):
    name = "3137-minimum-number-of-operations-to-make-word-k-periodic"
    invalid = "abc", 2

    def generate(self, draw: Draw) -> Arguments:
        """Blocks of one length, of few kinds."""
        length = draw.size(1, 10**5)
        period = draw.choice([divisor for divisor in range(1, length + 1) if length % divisor == 0])
        kinds = lines_of(draw.text(period * draw.between(1, length // period)), period)
        return "".join(draw.choice(kinds) for _ in range(length // period)), period

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (1, 10**5), LOWER)
        promised.number("k", k, (1, len(word)))
        promised.that(len(word) % k == 0, "k divides the length of word")


class P3138(Entry):
    name = "3138-minimum-length-of-anagram-concatenation"
    invalid = ("aB",)

    def generate(self, draw: Draw) -> Arguments:
        """One piece, shuffled again and again."""
        length = draw.size(1, 10**5)
        piece = draw.text(draw.between(1, min(length, 300 if draw.is_large else 6)))
        text = "".join(letter for _ in range(length // len(piece)) for letter in draw.shuffled(piece))
        return (draw.altered(text) if draw.chance(0.2) else text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)


class P3139(Entry):
    name = "3139-minimum-cost-to-equalize-array"

    def solve(self, nums: list[int], cost1: int, cost2: int) -> int:
        def costs(level: int) -> tuple[int, int]:
            """With no step in pairs, and with as many as there can be."""
            steps = level * len(nums) - sum(nums)
            pairs = min(steps // 2, steps - (level - min(nums)))
            return steps * cost1, pairs * cost2 + (steps - 2 * pairs) * cost1

        # But for parity, the cost is linear up to the level at which all steps pair off, and rises after it.
        paired = max(*nums, (sum(nums) - 2 * min(nums)) // max(1, len(nums) - 2))
        return min(min(costs(level)) for level in (max(nums), *range(paired, paired + 4))) % MOD


class P3142(Entry):
    name = "3142-check-if-grid-satisfies-conditions"
    invalid = ([[1, 2], [1]],)

    def generate(self, draw: Draw) -> Arguments:
        """One row, repeated, whose neighbours mostly differ."""
        rows, columns = draw.sides(1, 10)
        row = [draw.between(0, 9)]
        while len(row) < columns:
            row.append((row[-1] + draw.between(not draw.chance(0.3), 9)) % 10)
        return (nudged_cell(draw, [list(row) for _ in range(rows)], 0, 9),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 10), (1, 10), (0, 9))


class P3143(Entry):
    name = "3143-maximum-points-inside-the-square"
    hints = Hints(ordered_pairs=True)


class P3145(Entry):
    name = "3145-find-products-of-elements-of-big-array"
    hints = Hints(any_values=True)


class P3146(Entry):
    name = "3146-permutation-difference-between-two-strings"
    hints = Hints(
        restated=(
            "t.length == s.length",
            "t consists of lowercase letters",
            "s and t are distinct",
            "t[i] is in s",
        )
    )


def _with_parities(draw: Draw, bits: list[int], high: int) -> list[int]:
    return [2 * half - bit for half, bit in zip(draw.numbers(len(bits), 1, high // 2), bits, strict=True)]


class P3151(Entry):
    name = "3151-special-array-i"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Odd and even in turn, or nearly."""
        return (_with_parities(draw, alternating_bits(draw, draw.size(1, 100)), 100),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (1, 100))


class P3152(Entry):
    name = "3152-special-array-ii"
    invalid = [1, 2], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Long stretches of odd and even in turn, and ranges over them."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Only the last two items are alike, so a check of a range never ends early.
            ranges = [[draw.between(0, 5000), draw.between(45_000, 50_000)] for _ in range(25_000)]
            return [1, 2] * 25_000 + [2], [*ranges, [0, 50_000]]
        count = draw.size(1, 10**5, 3)
        queries = [sorted(draw.several(2, 0, count - 1)) for _ in range(draw.size(1, 10**5, 3))]
        return _with_parities(draw, alternating_bits(draw, count), 10**5), queries

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        place = 0, len(nums) - 1
        promised.rows("queries", queries, (1, 10**5), place, place)
        promised.spans("queries", queries)


class P3153(Entry):
    name = "3153-sum-of-digit-differences-of-all-pairs"
    invalid = ([9, 10],)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers with the same count of digits."""
        digits = 9 if draw.is_large else draw.between(1, 9)
        return (draw.numbers(draw.size(2, 10**5), 10 ** (digits - 1), 10**digits - 1),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (1, 10**9 - 1))
        promised.that(len(str(min(nums))) == len(str(max(nums))), "all values of nums have equally many digits")


class P3154(Entry):
    name = "3154-find-number-of-ways-to-reach-the-k-th-stair"
    invalid = (-1,)

    def generate(self, draw: Draw) -> Arguments:
        """Only stairs just under a power of two can be reached."""
        jumps = draw.between(0, 29)
        return (max(0, 2**jumps - draw.between(-1, jumps + 2)),)

    def validate(self, k: int) -> None:
        promised.number("k", k, (0, 10**9))


class P3158(Entry):
    name = "3158-find-the-xor-of-numbers-which-appear-twice"
    invalid = ([1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Values, some of them twice."""
        values = draw.distinct(draw.size(1, 40), 1, 50)
        return (draw.shuffled(values + some_of(draw, values, 0, 50 - len(values))),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 50), (1, 50))
        promised.that(max(Counter(nums).values()) <= 2, "no value stands more than twice in nums")


class P3160(Entry):
    name = "3160-find-the-number-of-distinct-colors-among-the-balls"
    hints = Hints(any_values=True)


class P3161(Entry):
    name = "3161-block-placement-queries"
    invalid = ([[1, 2], [1, 2], [2, 3, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Obstacles at new places, and blocks that about fit the gaps."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Many obstacles, and blocks that fit only the wide gap at the far end.
            walls = [[1, place] for place in draw.different(20_000, 1, 49_000)]
            return (walls + [[2, draw.between(45_000, 50_000), draw.between(100, 900)] for _ in range(20_000)],)
        count = draw.size(1, 15 * 10**4, 3)
        reach = min(5 * 10**4, 3 * count)
        built: set[int] = set()
        queries = []
        for turn, place in enumerate(draw.several(count, 1, reach), 1):
            if turn < count and place not in built and draw.chance(0.5):
                built.add(place)
                queries.append([1, place])
            else:
                widest = (12 if draw.is_large else 4) * reach // (len(built) + 1)
                queries.append([2, place, draw.between(1, min(reach, place + 1, widest))])
        return (queries,)

    def validate(self, queries: list[list[int]]) -> None:
        promised.length("queries", queries, (1, 15 * 10**4))
        obstacles = [query[1] for query in queries if len(query) == 2 and query[0] == 1]
        blocks = [query[1:] for query in queries if len(query) == 3 and query[0] == 2]
        promised.that(len(obstacles) + len(blocks) == len(queries), "each query is [1, x] or [2, x, sz]")
        promised.each("x and sz", obstacles + promised.flat(blocks), (1, min(5 * 10**4, 3 * len(queries))))
        promised.that(len(set(obstacles)) == len(obstacles), "no obstacle is built twice")
        promised.that(blocks, "some query is of type 2")


class P3162(Entry):
    name = "3162-find-the-number-of-good-pairs-i"
    hints = Hints(restated=("n == nums1.length", "m == nums2.length"))


class P3163(Entry):
    name = "3163-string-compression-iii"
    invalid = ("a1",)

    def generate(self, draw: Draw) -> Arguments:
        """Runs on both sides of nine and of eighteen."""
        letters = draw.text(draw.size(1, 10**4, 10))
        return ("".join(letter * draw.choice((1, 1, 2, 8, 9, 10, 18, 19)) for letter in letters),)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 2 * 10**5), LOWER)


class P3164(Entry):
    name = "3164-find-the-number-of-good-pairs-ii"
    invalid = [1], [1], 0

    def generate(self, draw: Draw) -> Arguments:
        """Multiples of the divisors. Small divisors that repeat make a sieve slow, and the pairs pass 32 bits."""
        if is_largest(draw, Look.RISING):
            return [997_920, *(draw.choice((2520, 5040)) for _ in range(50_000))], draw.several(50_000, 1, 4), 1
        factor = draw.choice((1, 2, 3, draw.number(1, 1000)))
        divisors = varied(draw, draw.size(1, 20_000), 1, 10**6)
        nums = varied(draw, draw.size(1, 1000), 1, 10**6)  # Right solutions may try each up to its root.
        multiples = [draw.choice(divisors) * factor * draw.between(1, 4) for _ in nums]
        mixed = [new if new <= 10**6 and draw.chance(0.6) else old for old, new in zip(nums, multiples, strict=True)]
        return mixed, divisors, factor

    def validate(self, nums1: list[int], nums2: list[int], k: int) -> None:
        promised.numbers("nums1", nums1, (1, 10**5), (1, 10**6))
        promised.numbers("nums2", nums2, (1, 10**5), (1, 10**6))
        promised.number("k", k, (1, 1000))


class P3168(Entry):
    name = "3168-minimum-number-of-chairs-in-a-waiting-room"
    invalid = ("ELLE",)

    def generate(self, draw: Draw) -> Arguments:
        """Nobody leaves an empty room."""
        return with_erasers(draw, 50, "L", "E")

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 50), "EL")
        people = accumulate(1 if event == "E" else -1 for event in s)
        promised.that(min(people) >= 0, "nobody leaves an empty room")


class P3170(Entry):
    name = "3170-lexicographically-minimum-string-after-removing-stars"
    invalid = ("a**b",)

    def generate(self, draw: Draw) -> Arguments:
        """Stars that each have a letter to remove."""
        return with_erasers(draw, 10**5, "*")

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER + "*")
        letters = accumulate(-1 if character == "*" else 1 for character in s)
        promised.that(min(letters) >= 0, "each * has a letter to delete on its left")


class P3171(Entry):
    name = "3171-find-subarray-with-bitwise-or-closest-to-k"
    invalid = [1, 2], 0

    def generate(self, draw: Draw) -> Arguments:
        """A target that is about the OR of some stretch."""
        return values_and_or_target(draw, 1)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("k", k, (1, 10**9))


class P3174(Entry):
    name = "3174-clear-digits"
    invalid = ("a12b",)

    def generate(self, draw: Draw) -> Arguments:
        """Digits that each have a letter to remove."""
        return with_erasers(draw, 100, DIGITS)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER + DIGITS)
        letters = accumulate(-1 if character in DIGITS else 1 for character in s)
        promised.that(min(letters) >= 0, "each digit has a letter to delete on its left")


class P3175(Entry):
    name = "3175-find-the-first-player-to-win-k-games-in-a-row"
    invalid = [2, 2], 1

    def generate(self, draw: Draw) -> Arguments:
        """Streaks that are just too short, or that take many rounds of the queue."""
        skills = draw.distinct(draw.size(2, 10**5), 1, 10**6)
        if is_largest(draw, Look.RISING, Look.FALLING):
            return skills, len(skills) - 2
        is_endless = is_largest(draw, Look.HIGHEST) or draw.chance(0.1)
        return skills, 10**9 if is_endless else any_magnitude(draw, 1, len(skills) + 1)

    def validate(self, skills: list[int], k: int) -> None:
        promised.numbers("skills", skills, (2, 10**5), (1, 10**6))
        promised.distinct("skills", skills)
        promised.number("k", k, (1, 10**9))


def _whole_days(draw: Draw, most: int) -> Arguments:
    days = draw.numbers(draw.size(1, most), 0, 10**9 // 24 - 1)
    rest = draw.between(1, 23)
    pool = draw.choice(((12,), (24,), (rest, 24 - rest), (rest, 24 - rest, 12, 24), range(1, 25)))
    return ([24 * day + draw.choice(pool) for day in days],)


class P3184(Entry):
    name = "3184-count-pairs-that-form-a-complete-day-i"
    invalid = ([24, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Hours whose remainders complete each other."""
        return _whole_days(draw, 100)

    def validate(self, hours: list[int]) -> None:
        promised.numbers("hours", hours, (1, 100), (1, 10**9))


class P3185(Entry):
    name = "3185-count-pairs-that-form-a-complete-day-ii"
    invalid = ([24, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """So many such hours that the pairs pass 32 bits."""
        return _whole_days(draw, 500_000)

    def validate(self, hours: list[int]) -> None:
        promised.numbers("hours", hours, (1, 5 * 10**5), (1, 10**9))


class P3187(Entry):
    name = "3187-peaks-in-array"
    invalid = [1, 2, 1], [[1, 2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Changes between counts of peaks."""
        length = draw.size(3, 40_000)
        ranges = index_ranges(draw, draw.size(0, 20_000), length)
        values = draw.shuffled(draw.numbers(length + len(ranges), 1, 10**5))
        queries = [[1, *each] if draw.chance(0.5) else [2, draw.choice(each), values.pop()] for each in ranges]
        return values[:length], [*queries, [1, 0, length - 1]]

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (3, 10**5), (1, 10**5))
        promised.rows("queries", queries, (1, 10**5), (1, 2), (0, len(nums) - 1), (0, 10**5))
        for kind, place, last in queries:
            if kind == 1:
                promised.number("r", last, (place, len(nums) - 1))
            else:
                promised.number("val", last, (1, 10**5))


class P3191(Entry):
    name = "3191-minimum-operations-to-make-binary-array-elements-equal-to-one-i"
    invalid = ([0, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Ones, after some flips of three."""
        count = draw.size(3, 10**5)
        flips = [[start, start + 2, times] for start, times in enumerate(draw.several(count - 2, 0, 1))]
        return (nudged(draw, [1 - times % 2 for times in range_totals(count, flips)], 0, 1),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 10**5), (0, 1))


class P3193(Entry):
    name = "3193-count-the-number-of-inversions"
    invalid = 3, [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """The inversions of some prefixes of a permutation, at times with one count changed."""
        length = costly_size(draw, 2, 12, 300)
        most = draw.choice((1, 2, 400 // length + 1))
        counts = [min(400, total) for total in accumulate(draw.between(0, min(place, most)) for place in range(length))]
        ends = (length - 1, *some_of(draw, range(length - 1), 0, draw.choice((2, length))))
        required = [[end, counts[end]] for end in ends]
        if draw.chance(0.25):
            draw.choice(required)[1] = any_magnitude(draw, 0, 400)
        return length, draw.shuffled(required)

    def validate(self, n: int, requirements: list[list[int]]) -> None:
        promised.number("n", n, (2, 300))
        promised.rows("requirements", requirements, (1, n), (0, n - 1), (0, 400))
        ends = {end for end, _ in requirements}
        promised.that(len(ends) == len(requirements), "no two requirements have the same end")
        promised.that(n - 1 in ends, "some requirement ends at n - 1")

    def solve(self, n: int, requirements: list[list[int]]) -> int:
        at_most(n, 5)
        return sum(
            all(sum(a > b for a, b in combinations(order[: end + 1], 2)) == wanted for end, wanted in requirements)
            for order in permutations(range(n))
        )


class P3195(Entry):
    name = "3195-find-the-minimum-area-to-cover-all-ones-i"
    hints = Hints(restated=("1 is in grid",))


class P3197(Entry):
    name = "3197-find-the-minimum-area-to-cover-all-ones-ii"
    invalid = ([[1, 0], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A grid with at least three ones."""
        rows, columns = draw.sides(1, 30)
        return (rows_of([int(cell != ".") for cell in walled_board(draw, rows * columns, "1", "111")], columns),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 30), (1, 30), (0, 1))
        promised.that(sum(map(sum, grid)) >= 3, "grid has at least three ones")
