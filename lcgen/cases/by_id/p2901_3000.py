"""The entries of problems 2901 to 3000. `lcgen.cases.entry` tells how to write one."""

from collections.abc import Sequence
from types import MappingProxyType

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import close_triples
from lcgen.cases.kit.checkers.selections import alternating_word_ladder, far_apart_indices
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, parents, tree_edges
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import span
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import nudged_cell, perhaps_mistyped
from lcgen.cases.kit.numbers import any_magnitude, costly_size, long_number
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.times import clock_time, visits
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints


class P2901(Entry):
    name = "2901-longest-unequal-adjacent-groups-subsequence-ii"
    checker = Checker(alternating_word_ladder)


class P2903(Entry):
    name = "2903-find-indices-with-index-and-value-difference-i"
    checker = Checker(far_apart_indices)


class P2905(Entry):
    name = "2905-find-indices-with-index-and-value-difference-ii"
    checker = Checker(far_apart_indices)
    invalid = [1, 2], -1, 0

    def generate(self, draw: Draw) -> Arguments:
        """A difference that only the extremes have, or not even they."""
        nums = varied(draw, draw.size(1, 10**5), 0, 10**9)
        widest = max(nums) - min(nums)
        if draw.is_large:
            return nums, draw.between(1, 100), min(10**9, widest + (draw.look is not Look.FALLING))
        apart = draw.choice((widest, abs(draw.choice(nums) - draw.choice(nums)), draw.number(0, 10**9)))
        return nums, any_magnitude(draw, 0, len(nums) + 1), draw.near(apart, 0, 10**9)

    def validate(self, nums: list[int], index_difference: int, value_difference: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**9))
        promised.number("indexDifference", index_difference, (0, 10**5))
        promised.number("valueDifference", value_difference, (0, 10**9))


class P2910(Entry):
    name = "2910-minimum-number-of-groups-to-create-a-valid-assignment"
    hints = Hints(restated=("1 <= balls.length <= 10^5", "1 <= balls[i] <= 10^9"))


class P2920(Entry):
    name = "2920-maximum-points-after-collecting-coins-from-all-nodes"
    invalid = [[0, 1], [1, 0]], [1, 2, 3], 1

    def generate(self, draw: Draw) -> Arguments:
        """The penalty is of the coins' own size."""
        nodes = draw.size(2, 10**5, 3)
        coins = draw.numbers(nodes, 0, 10**4)
        return tree_edges(draw, nodes), coins, draw.between(0, max(coins))

    def validate(self, edges: list[list[int]], coins: list[int], k: int) -> None:
        promised.numbers("coins", coins, (2, 10**5), (0, 10**4))
        n = len(coins)
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.number("k", k, (0, 10**4))


class P2923(Entry):
    name = "2923-find-champion-i"
    invalid = ([[0, 1, 0], [0, 0, 1], [1, 0, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """The results of teams in a strict order."""
        ranks = draw.shuffled(range(costly_size(draw, 2, 20, 100)))
        return ([[int(team > other) for other in ranks] for team in ranks],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 100), (2, 100), (0, 1))
        promised.square("grid", grid)
        teams = range(len(grid))
        promised.that(not any(grid[team][team] for team in teams), "grid[i][i] is 0")
        is_decided = all(grid[one][other] != grid[other][one] for one in teams for other in range(one))
        promised.that(is_decided, "of any two teams, exactly one is the stronger")
        # A tournament is transitive exactly if no two teams have equally many wins.
        promised.that(len(set(map(sum, grid))) == len(grid), "being stronger is transitive")


class P2924(Entry):
    name = "2924-find-champion-ii"
    invalid = 3, [[0, 1], [1, 2], [2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Results without a cycle, half of the time with one team above all."""
        teams = draw.size(1, 100)
        if draw.chance(0.5):
            return teams, acyclic_graph(draw, teams, draw.between(0, 2 * teams))
        labels = draw.shuffled(range(teams))
        edges = [[parent, child] for child, parent in enumerate(parents(draw, teams, rising=True)) if child]
        edges += acyclic_graph(draw, teams, draw.between(0, teams), rising=True)
        return teams, draw.shuffled(dict.fromkeys((labels[a], labels[b]) for a, b in edges))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 100))
        promised.rows("edges", edges, (0, n * (n - 1) // 2), (0, n - 1), (0, n - 1))
        promised.no_loops("edges", edges)
        promised.acyclic("edges", edges)


class P2925(Entry):
    name = "2925-maximum-score-after-applying-operations-on-a-tree"
    invalid = [[0, 1], [1, 0]], [1, 2, 3]

    def generate(self, draw: Draw) -> Arguments:
        """A value for each node."""
        nodes = draw.size(2, 20_000)
        return tree_edges(draw, nodes), draw.numbers(nodes, 1, 10**9)

    def validate(self, edges: list[list[int]], values: list[int]) -> None:
        promised.numbers("values", values, (2, 2 * 10**4), (1, 10**9))
        n = len(values)
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


class P2933(Entry):
    name = "2933-high-access-employees"
    comparison = ANY_ORDER
    invalid = ([["a", "0860"]],)

    def generate(self, draw: Draw) -> Arguments:
        """Accesses by few people."""
        return ([[name, clock_time(minute, "")] for name, minute in visits(draw, draw.size(1, 100))],)

    def validate(self, access_times: list[list[str]]) -> None:
        promised.rectangle("access_times", access_times, (1, 100), (2, 2))
        for name, moment in access_times:
            promised.text("access_times[i][0]", name, (1, 10), LOWER)
            promised.form("access_times[i][1]", moment, "([01][0-9]|2[0-3])[0-5][0-9]", "a time from 0000 to 2359")


class P2934(Entry):
    name = "2934-minimum-operations-to-maximize-last-elements-in-arrays"
    invalid = [1, 2], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Two lists that end in their greatest, with some columns then swapped."""
        count = draw.size(1, 1000)
        columns = [
            draw.shuffled(pair) for pair in zip(*(sorted(draw.numbers(count, 1, 10**9)) for _ in "ab"), strict=True)
        ]
        columns = [*draw.shuffled(columns[:-1]), columns[-1]] if draw.chance(0.75) else draw.shuffled(columns)
        return [pair[0] for pair in columns], [pair[1] for pair in columns]

    def validate(self, nums1: list[int], nums2: list[int]) -> None:
        promised.numbers("nums1", nums1, (1, 1000), (1, 10**9))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (1, 10**9))


class P2937(Entry):
    name = "2937-make-three-strings-equal"
    invalid = "a", "", "a"

    def generate(self, draw: Draw) -> Arguments:
        """One start, and three endings."""
        start = draw.text(draw.size(0, 90))
        return tuple(perhaps_mistyped(draw, start + draw.text(draw.between(not start, 4), "ab")) for _ in range(3))

    def validate(self, s1: str, s2: str, s3: str) -> None:
        promised.text("s1", s1, (1, 100), LOWER)
        promised.text("s2", s2, (1, 100), LOWER)
        promised.text("s3", s3, (1, 100), LOWER)


class P2938(Entry):
    name = "2938-separate-black-and-white-balls"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every ball passes half of all the others."""
        half = draw.size(1, 50_000)
        return ("1" * half + "0" * half,)


class P2940(Entry):
    name = "2940-find-building-where-alice-and-bob-can-meet"
    invalid = [1, 2], [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """In the worst cases the heights fall, so that a higher one is the last or is not there."""
        count = draw.size(1, 5 * 10**4)
        heights = varied(draw, count, 1, 10**9)
        if is_largest(draw, Look.RISING):
            heights = [*heights[-2::-1], heights[-1]]
        last = count // 3 if is_largest(draw, Look.RISING, Look.HIGHEST) else count - 1
        return heights, [draw.several(2, 0, last) for _ in range(draw.size(1, 30_000))]

    def validate(self, heights: list[int], queries: list[list[int]]) -> None:
        promised.numbers("heights", heights, (1, 5 * 10**4), (1, 10**9))
        building = 0, len(heights) - 1
        promised.rows("queries", queries, (1, 5 * 10**4), building, building)


class P2942(Entry):
    name = "2942-find-words-containing-character"
    comparison = ANY_ORDER


class P2943(Entry):
    name = "2943-maximize-area-of-square-hole-in-grid"
    hints = Hints(any_sizes=True)


class P2946(Entry):
    name = "2946-matrix-similarity-after-cyclic-shifts"
    invalid = [[1, 2], [1]], 1

    def generate(self, draw: Draw) -> Arguments:
        """The rows share a period, and the shift is about a multiple of it."""
        rows, columns = draw.sides(1, 25)
        period = draw.choice([length for length in range(1, columns + 1) if columns % length == 0])
        grid = [row * (columns // period) for row in draw.grid(rows, period, 1, 25)]
        shift = period * draw.between(1, 50 // period)
        return (nudged_cell(draw, grid, 1, 25), shift) if draw.chance(0.5) else (grid, draw.near(shift, 1, 50))

    def validate(self, mat: list[list[int]], k: int) -> None:
        promised.grid("mat", mat, (1, 25), (1, 25), (1, 25))
        promised.number("k", k, (1, 50))


def _half_vowels(draw: Draw, most: int) -> Arguments:
    text = even_text(draw, draw.size(1, most), draw.choice(("ab", "aeioubcdyz")))
    return text, draw.choice((1, 2, 3, 4, 8, 9, 12, 18, draw.number(1, 1000)))


class P2947(Entry):
    name = "2947-count-beautiful-substrings-i"
    invalid = "ab", 0

    def generate(self, draw: Draw) -> Arguments:
        """As many vowels as consonants, and divisors with square factors."""
        return _half_vowels(draw, 1000)

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 1000), LOWER)
        promised.number("k", k, (1, 1000))


class P2949(Entry):
    name = "2949-count-beautiful-substrings-ii"
    invalid = "ab", 0
    lacks = MappingProxyType({Need.WIDE_ANSWER: "No string has more than 25,000² balanced substrings."})

    def generate(self, draw: Draw) -> Arguments:
        """A long text with as many vowels as consonants, and divisors with square factors."""
        return _half_vowels(draw, 50_000)

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 5 * 10**4), LOWER)
        promised.number("k", k, (1, 1000))


class P2951(Entry):
    name = "2951-find-the-peaks"
    comparison = ANY_ORDER


class P2953(Entry):
    name = "2953-count-complete-substrings"
    invalid = "ab", 3

    def generate(self, draw: Draw) -> Arguments:
        """Blocks in which near letters each come equally often."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # No letter comes too often until a stretch is thousands long.
            return "abcd" * 12_500, 5000
        length, times = draw.size(1, 10**5), draw.between(1, 3)
        letters: list[str] = []
        while len(letters) < length:
            letters += draw.shuffled(draw.sample(draw.choice(("abc", "abcd", "wxyz")), draw.between(1, 3)) * times)
        return "".join(letters[:length]), min(length, times)

    def validate(self, word: str, k: int) -> None:
        promised.text("word", word, (1, 10**5), LOWER)
        promised.number("k", k, (1, len(word)))


class P2954(Entry):
    name = "2954-count-the-number-of-infection-sequences"
    invalid = 4, [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Long healthy stretches, between the sick and at the ends."""
        people = draw.size(2, 10**5 if is_largest(draw, Look.ANY, Look.RISING) else 5000)
        count = draw.between(2, 9) if is_largest(draw, Look.RISING) else any_magnitude(draw, 1, people - 1)
        return people, sorted(draw.different(count, 0, people - 1))

    def validate(self, n: int, sick: list[int]) -> None:
        promised.number("n", n, (2, 10**5))
        promised.numbers("sick", sick, (1, n - 1), (0, n - 1))
        promised.ascending("sick", sick, strictly=True)


class P2959(Entry):
    name = "2959-number-of-possible-sets-of-closing-branches"
    hints = Hints(restated=("roads is connected",))


class P2961(Entry):
    name = "2961-double-modular-exponentiation"
    comparison = ANY_ORDER
    invalid = [[1, 2, 3, 0]], 1

    def generate(self, draw: Draw) -> Arguments:
        """The target is what one of the rows gives."""
        moduli = draw.numbers(draw.size(1, 100), 1, draw.choice((5, 1000)))
        rows = [[*draw.numbers(3, 1, 1000), modulus] for modulus in moduli]
        base, inner, outer, modulus = draw.choice(rows)
        return rows, pow(pow(base, inner, 10), outer, modulus) + draw.chance(0.1)

    def validate(self, variables: list[list[int]], target: int) -> None:
        promised.grid("variables", variables, (1, 100), (4, 4), (1, 1000))
        promised.number("target", target, (0, 1000))


class P2962(Entry):
    name = "2962-count-subarrays-where-max-element-appears-at-least-k-times"
    invalid = [1, 2], 0

    def generate(self, draw: Draw) -> Arguments:
        """The highest value comes often, and at most about as often is asked for."""
        nums = varied(draw, draw.size(1, 10**5), 1, 10**6)
        highest, share = max(nums), draw.choice((0.0, 0.2, 0.5))
        nums = [highest if draw.chance(share) else value for value in nums]
        often = nums.count(highest)
        return nums, often // 4 + 1 if draw.is_large else draw.between(1, often + 1)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))
        promised.number("k", k, (1, 10**5))


class P2965(Entry):
    name = "2965-find-missing-and-repeated-values"
    invalid = ([[1, 1], [2, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """The numbers of a square, with one in the place of another."""
        side = min(draw.sides(2, 50))
        cells = draw.shuffled(range(1, side * side + 1))
        lost, twice = draw.different(2, 0, len(cells) - 1)
        cells[lost] = cells[twice]
        return (rows_of(cells, side),)

    def validate(self, grid: list[list[int]]) -> None:
        cells = len(grid) ** 2
        promised.grid("grid", grid, (2, 50), (2, 50), (1, cells))
        promised.square("grid", grid)
        promised.that(len(set(promised.flat(grid))) == cells - 1, "one value stands twice, and one is missing")


class P2966(Entry):
    name = "2966-divide-array-into-arrays-with-max-difference"
    checker = Checker(close_triples)


class P2967(Entry):
    name = "2967-minimum-cost-to-make-array-equalindromic"
    hints = Hints(restated=("n == nums.length",))


class P2971(Entry):
    name = "2971-find-polygon-with-the-largest-perimeter"
    hints = Hints(harmless=True)


class P2972(Entry):
    name = "2972-count-the-number-of-incremovable-subarrays-ii"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """A rising start and a rising end, with or without something between."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return (draw.distinct(count, 1, 10**9),)
        if not is_largest(draw, Look.FALLING) and draw.chance(0.4):
            return (varied(draw, count, 1, 10**9),)
        start, end = (count // 2, count // 2) if draw.is_large else span(draw, 0, count)
        first, last = sorted(draw.distinct(start, 1, 10**9)), sorted(draw.distinct(count - end, 1, 10**9))
        return (first + draw.numbers(end - start, 1, 10**9) + last,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))


class P2973(Entry):
    name = "2973-find-number-of-coins-to-place-in-tree-nodes"
    invalid = [[0, 1]], [1, 0]

    def generate(self, draw: Draw) -> Arguments:
        """No cost is zero."""
        nodes = draw.size(2, 20_000)
        return tree_edges(draw, nodes), [cost or 1 for cost in draw.numbers(nodes, -(10**4), 10**4)]

    def validate(self, edges: list[list[int]], cost: list[int]) -> None:
        promised.numbers("cost", cost, (2, 2 * 10**4), (-(10**4), 10**4))
        promised.that(0 not in cost, "cost[i] != 0")
        n = len(cost)
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


def _conversions(draw: Draw, kinds: Sequence[Sequence[str]], blocks: int, most_rules: int) -> Arguments:
    """Blocks, and what chains of rules make of them. A rule turns a word into another of its kind."""
    rules = [draw.sample(draw.choice(kinds), 2) for _ in range(draw.size(1, most_rules))]
    leads: dict[str, list[str]] = {}
    for old, new in rules:
        leads.setdefault(old, []).append(new)
    source = [draw.choice(draw.choice(kinds)) for _ in range(blocks)]
    target = source
    for _ in range(3):
        target = [draw.choice(leads[word]) if word in leads and draw.chance(0.6) else word for word in target]
    wanted = draw.altered("".join(target), "abcz") if draw.chance(0.3) else "".join(target)
    costs = draw.numbers(len(rules), 1, 10**6)
    return "".join(source), wanted, [old for old, _ in rules], [new for _, new in rules], costs


class P2976(Entry):
    name = "2976-minimum-cost-to-convert-string-i"
    invalid = "a", "b", ["a"], ["a"], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Rules on letters, some of them twice at different costs."""
        return _conversions(
            draw, [LOWER if draw.is_large else "abzcd"[: draw.between(2, 5)]], draw.size(1, 40_000), 2000
        )

    def validate(self, source: str, target: str, original: list[str], changed: list[str], cost: list[int]) -> None:
        promised.text("source", source, (1, 10**5), LOWER)
        promised.text("target", target, (len(source), len(source)), LOWER)
        promised.numbers("cost", cost, (1, 2000), (1, 10**6))
        promised.text("original", original, (len(cost), len(cost)), LOWER)
        promised.text("changed", changed, (len(cost), len(cost)), LOWER)
        promised.that(all(old != new for old, new in zip(original, changed, strict=True)), "original[i] != changed[i]")


class P2977(Entry):
    name = "2977-minimum-cost-to-convert-string-ii"
    invalid = "ab", "cd", ["ab"], ["c"], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Rules on words of several lengths, which overlap."""
        kinds = [
            list(dict.fromkeys(["a" * length, "b" * length, *(even_text(draw, length, "abc") for _ in range(length))]))
            for length in ((1, 2, 5, 10) if draw.is_large else (1, 2, 3))
        ]
        found = _conversions(draw, kinds, draw.size(1, 100), 100)
        draw.require(max(map(len, found[2])) <= len(found[0]))
        return found

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every letter goes through the whole alphabet."""
        length = draw.size(1, 100)
        return "a" * length, "z" * length, [*LOWER[:-1]], [*LOWER[1:]], [10**6] * 25

    def validate(self, source: str, target: str, original: list[str], changed: list[str], cost: list[int]) -> None:
        promised.text("source", source, (1, 1000), LOWER)
        promised.text("target", target, (len(source), len(source)), LOWER)
        promised.numbers("cost", cost, (1, 100), (1, 10**6))
        promised.words("original", original, (len(cost), len(cost)), (1, len(source)), LOWER)
        promised.words("changed", changed, (len(cost), len(cost)), (1, len(source)), LOWER)
        for old, new in zip(original, changed, strict=True):
            promised.that(len(old) == len(new), "original[i] and changed[i] are equally long")
            promised.that(old != new, "original[i] != changed[i]")


class P2983(Entry):
    name = "2983-palindrome-rearrangement-queries"
    invalid = "abc", [[0, 0, 2, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome with a stretch of each half shuffled, and queries that about cover them."""
        half = draw.size(1, 25_000)
        text = even_text(draw, half, draw.choice(("ab", "abc", LOWER)))
        spans = [span(draw, 0, half - 1), span(draw, 0, half - 1)]
        left, right = (text[:a] + "".join(draw.shuffled(text[a : b + 1])) + text[b + 1 :] for a, b in spans)
        queries = []
        for _ in range(draw.size(1, 12_000)):
            (a, b), (c, d) = (
                sorted(draw.near(end, 0, half - 1) for end in each) if draw.chance(0.6) else span(draw, 0, half - 1)
                for each in spans
            )
            queries.append([a, b, 2 * half - 1 - d, 2 * half - 1 - c])
        return left + (draw.altered(right) if draw.chance(0.1) else right)[::-1], queries

    def validate(self, s: str, queries: list[list[int]]) -> None:
        promised.text("s", s, (2, 10**5), LOWER)
        promised.that(len(s) % 2 == 0, "the length of s is even")
        front, back = (0, len(s) // 2 - 1), (len(s) // 2, len(s) - 1)
        promised.rows("queries", queries, (1, 10**5), front, front, back, back)
        promised.that(all(a <= b and c <= d for a, b, c, d in queries), "a <= b and c <= d in each query")


class P2996(Entry):
    name = "2996-smallest-missing-integer-greater-than-sequential-prefix-sum"
    invalid = ([1, 51],)

    def generate(self, draw: Draw) -> Arguments:
        """A prefix that counts up, and then values about its sum."""
        count, first = draw.size(1, 50), draw.between(1, 12)
        prefix = list(range(first, first + draw.between(1, min(count, 6))))
        total = min(sum(prefix), 47)
        return (prefix + draw.several(count - len(prefix), max(1, total - 1), total + 3),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 50), (1, 50))


class P2997(Entry):
    name = "2997-minimum-number-of-operations-to-make-array-xor-equal-to-k"
    hints = Hints(any_values=True)


class P2999(Entry):
    name = "2999-count-the-number-of-powerful-integers"
    invalid = 1, 100, 4, "15"

    def generate(self, draw: Draw) -> Arguments:
        """A range whose ends often have the suffix, or miss it by one."""
        limit = draw.between(1, 9)
        suffix = str(long_number(draw, draw.choice((1, 3, 12)), DIGITS[: limit + 1]))
        ends = [draw.near(int(str(long_number(draw, 15 - len(suffix))) + suffix), 1, 10**15) for _ in range(2)]
        start, finish = sorted((draw.choice((1, ends[0], ends[0])), draw.choice((ends[1], long_number(draw, 15)))))
        draw.require(len(suffix) <= len(str(finish)))
        return start, finish, limit, suffix

    def validate(self, start: int, finish: int, limit: int, s: str) -> None:
        promised.number("finish", finish, (1, 10**15))
        promised.number("start", start, (1, finish))
        promised.number("limit", limit, (1, 9))
        promised.text("s", s, (1, len(str(finish))), DIGITS[: limit + 1])
        promised.that(s[0] != "0", "s does not start with 0")
