"""The entries of problems 401 to 500. `lcgen.cases.entry` tells how to write one."""

import operator
from bisect import bisect_left, insort
from collections import Counter
from itertools import accumulate, combinations, pairwise, product
from types import MappingProxyType

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised, promised_notation, promised_texts
from lcgen.cases.kit.calls import Calls, few_words, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import rolls_of_ten
from lcgen.cases.kit.checkers.designs import keys_of_extreme_count, points_in_circle, points_in_rectangles
from lcgen.cases.kit.checkers.strings import by_falling_frequency
from lcgen.cases.kit.checkers.trees import same_quad_tree, search_tree_without
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.designs import cache_calls
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.intervals import disjoint_intervals
from lcgen.cases.kit.lists import shuffled_unless_chain
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_swapped_if_small
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN, WRAP
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.regions import Cell, all_cells, cells_beside, grown_region, marked_grid, region_around
from lcgen.cases.kit.subarrays import text_and_anagram, values_and_width
from lcgen.cases.kit.trees import binary_tree, nary_tree, quad_tree, search_tree
from lcgen.cases.kit.trials import TRIAL_CALLS, is_trial, repeated_calls
from lcgen.cases.kit.words import word_variants
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P0401(Entry):
    name = "0401-binary-watch"
    comparison = ANY_ORDER


class P0402(Entry):
    name = "0402-remove-k-digits"
    invalid = "012", 1

    def generate(self, draw: Draw) -> Arguments:
        """With rising digits, each search for a digit to drop goes to the end."""
        digits = draw.text(draw.size(1, 10**5), draw.choice((DIGITS, DIGITS[1:], "0012")))
        if len(digits) > 1 and digits[0] == "0":
            digits = draw.choice("119") + digits[1:]
        return digits, len(digits) // 2 if draw.is_large else draw.between(1, len(digits))

    def validate(self, num: str, k: int) -> None:
        promised.length("num", num, (1, 10**5))
        promised.form("num", num, "0|[1-9][0-9]*", "digits without leading zeros")
        promised.number("k", k, (1, len(num)))


class P0403(Entry):
    name = "0403-frog-jump"
    invalid = ([1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A frog's way, among stones that lead nowhere, with a last jump that may be too long."""
        jumps = [1]
        for _ in range(draw.size(0, 1300)):
            jumps.append(max(1, jumps[-1] + draw.choice((-1, 0) if draw.form is Form.STAR else (-1, 0, 1, 1))))
        jumps[-1] += draw.choice((0, 0, 0, 1, 2, 3, 2**30))
        way = [0, *accumulate(jumps)]
        return (sorted({*way, *draw.several(draw.between(0, len(way) // 2), 0, way[-1])}),)

    def hardest(self, draw: Draw) -> Arguments:
        """Every stone is reached in countless ways, but for the last two, which lie too far off."""
        count = draw.size(4, 2000)
        return ([*range(count - 2), 10**9, 10**9 + 1],)

    def validate(self, stones: list[int]) -> None:
        promised.numbers("stones", stones, (2, 2000), (0, 2**31 - 1))
        promised.that(stones[0] == 0, "stones starts with 0")
        promised.ascending("stones", stones, strictly=True)


class P0406(Entry):
    name = "0406-queue-reconstruction-by-height"
    invalid = ([[5, 0], [7, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A real queue, mixed."""
        ahead: list[int] = []
        people = []
        for height in draw.numbers(draw.size(1, 2000), 0, 10**6):
            people.append((height, len(ahead) - bisect_left(ahead, height)))
            insort(ahead, height)
        return (draw.shuffled(people),)

    def validate(self, people: list[list[int]]) -> None:
        promised.rows("people", people, (1, 2000), (0, 10**6), (0, len(people) - 1))
        promised.distinct("people", people)
        tallest_first = sorted(people, key=lambda person: (-person[0], person[1]))
        is_queue = all(ahead <= placed for placed, (_, ahead) in enumerate(tallest_first))
        promised.that(is_queue, "some queue fits all of people")


class P0416(Entry):
    name = "0416-partition-equal-subset-sum"
    invalid = ([0, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """The total is mostly even. In a chain all values are even and half of the total is odd."""
        if draw.form is Form.CHAIN:
            halves = draw.several(draw.size(1, 200), 1, 49)
            halves[-1] += 1 - sum(halves) % 2
            return ([2 * half for half in halves],)
        nums = draw.numbers(draw.size(1, 200 if draw.look is Look.HIGHEST else 50), 1, 100)
        if sum(nums) % 2 and draw.chance(0.85):
            nums[-1] += 1 if nums[-1] < 100 else -1
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 200), (1, 100))


class P0417(Entry):
    name = "0417-pacific-atlantic-water-flow"
    comparison = ANY_ORDER


class P0419(Entry):
    name = "0419-battleships-in-a-board"
    invalid = ([["X", "X"], ["X", "."]],)

    def generate(self, draw: Draw) -> Arguments:
        """Straight ships, which may meet at corners only."""
        rows, columns = draw.sides(1, 200)
        taken: set[Cell] = set()
        for _ in range(draw.between(0, 1 + rows * columns // 2)):
            row, column, length = draw.between(0, rows - 1), draw.between(0, columns - 1), draw.between(1, 5)
            height, width = draw.choice(((1, length), (length, 1)))
            ship = list(product(range(row, min(rows, row + height)), range(column, min(columns, column + width))))
            if all(taken.isdisjoint((cell, *cells_beside(cell))) for cell in ship):
                taken.update(ship)
        return ([[".X"[mark] for mark in row] for row in marked_grid(rows, columns, taken)],)

    def validate(self, board: list[list[str]]) -> None:
        promised.board("board", board, (1, 200), (1, 200), ".X")
        # Any bend, or any contact along a side, puts three ship cells into one 2 x 2 block.
        blocks = (
            upper[column : column + 2] + lower[column : column + 2]
            for upper, lower in pairwise(board)
            for column in range(len(upper) - 1)
        )
        promised.that(all(block.count("X") < 3 for block in blocks), "ships are straight, and no two share a side")


class P0420(Entry):
    name = "0420-strong-password-checker"
    invalid = ("a?",)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of every remainder by three, at lengths around both limits."""
        letters = draw.choice(("ab", "aB1", "aB1.!c", "AB", ".!", "1a"))
        text = "".join(draw.choice(letters) * draw.choice((1, 1, 1, 2, 3, 4, 5, 6)) for _ in range(50))
        return (
            text[: draw.choice((draw.between(1, 7), draw.between(6, 20), draw.between(19, 27), draw.between(21, 50)))],
        )

    def validate(self, password: str) -> None:
        promised.text("password", password, (1, 50), LOWER + UPPER + DIGITS + ".!")


_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class P0423(Entry):
    name = "0423-reconstruct-original-digits-from-english"
    invalid = ("onet",)

    def generate(self, draw: Draw) -> Arguments:
        """The letters of some digits' names, mixed."""
        names = draw.picks(draw.size(1, 2 * 10**4), draw.shuffled(_DIGIT_NAMES))
        return ("".join(draw.shuffled("".join(names))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), "efghinorstuvwxz")
        left = Counter(s)
        # Each name's marker is in none of the names after it.
        names = "zero", "two", "four", "six", "eight", "one", "three", "five", "seven", "nine"
        for marker, name in zip("zwuxgohfsi", names, strict=True):
            count = max(left[marker], 0)
            for letter in name:
                left[letter] -= count
        promised.that(not any(left.values()), "s is the shuffled letters of English digit names")


def _cells(tree: Value, side: int) -> list[list[int]]:
    if not isinstance(tree, list):
        return [[tree] * side] * side
    top_left, top_right, bottom_left, bottom_right = (_cells(quarter, side // 2) for quarter in tree)
    return [left + right for left, right in zip(top_left + bottom_left, top_right + bottom_right, strict=True)]


class P0427(Entry):
    name = "0427-construct-quad-tree"
    checker = Checker(same_quad_tree)
    adapter = "quad_tree"
    invalid = ([[0, 1, 0], [1, 0, 1], [0, 1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """A grid with even squares of several sizes."""
        depth = 6 if draw.is_large else min(4, draw.size(0, 8) // 2 + draw.between(0, 1))
        return (_cells(quad_tree(draw, depth, depth), 2**depth),)

    def validate(self, grid: Value) -> None:
        promised_notation.list_of("grid", grid, list)
        promised.that(len(grid) in (1, 2, 4, 8, 16, 32, 64), "the length of grid is a power of 2, up to 64")
        for row in grid:
            promised_notation.integers("a row of grid", row, (len(grid), len(grid)), (0, 1))


class P0429(Entry):
    name = "0429-n-ary-tree-level-order-traversal"
    adapter = "nary_tree"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        return nary_tree(draw)

    def validate(self, root: Value) -> None:
        promised_notation.nary_tree(root, INT32)


class P0430(Entry):
    name = "0430-flatten-a-multilevel-doubly-linked-list"
    adapter = "multilevel_list"
    invalid = ([1, 2, None, None, None, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Each level hangs from one node of the level above: the notation can say no more."""
        count = draw.size(0, 1000)
        if not count:
            return ([],)
        depth = count if draw.form is Form.CHAIN else draw.between(1, min(count, 3 if draw.form is Form.STAR else 30))
        values, written, above = iter(draw.numbers(count, 1, 10**5)), list[int | None](), 0
        for length in draw.parts(count, depth):
            written += [None] * draw.between(1, above) if above else []
            written += [next(values) for _ in range(length)]
            above = length
        return (written,)

    def validate(self, head: Value) -> None:
        promised_notation.node_list("head", head)
        promised.numbers("head without its nulls", promised.nodes_of(head), (0, 1000), (1, 10**5))
        width = nulls = 0
        for value in head:
            if value is None:
                nulls += 1
            else:
                promised.that(nulls <= width, "each level of head starts below a node of the level before")
                width, nulls = 1 if nulls else width + 1, 0


class P0432(Entry):
    name = "0432-all-oone-data-structure"
    checker = Checker(keys_of_extreme_count, methods=("getMaxKey", "getMinKey"))
    invalid = ["AllOne", "inc", "dec", "dec"], [[], ["a"], ["a"], ["a"]]

    def generate(self, draw: Draw) -> Arguments:
        """Only a key that is there is counted down."""
        calls, word, counts = Calls(draw, "AllOne"), few_words(draw, 10), Counter[str]()
        for method in calls.turns(5 * 10**4, "inc inc inc dec dec", "getMaxKey getMinKey"):
            if method.startswith("get"):
                calls.add(method)
            elif counts[key := word()] or method == "inc":
                counts[key] += 1 if method == "inc" else -1
                calls.add(method, key)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        counts: Counter[str] = Counter()
        for name, given in promised.calls(names, arguments, 5 * 10**4):
            if name in ("inc", "dec"):
                (key,) = given
                promised.text("key", key, (1, 10), LOWER)
                counts[key] += 1 if name == "inc" else -1
                promised.that(counts[key] >= 0, "dec gets a key that is present")


class P0433(Entry):
    name = "0433-minimum-genetic-mutation"
    invalid = "AACCGGTT", "AACCGGTA", ["AACCGGT"]

    def generate(self, draw: Draw) -> Arguments:
        """A trail of mutations, from which one may be missing."""
        first, *trail = word_variants(draw, 8, draw.size(2, 10), "ACGT")
        draw.require(trail)
        return first, trail[-1], draw.shuffled(trail)[draw.chance(0.45) :] + [first] * draw.chance(0.2)

    def validate(self, start_gene: str, end_gene: str, bank: list[str]) -> None:
        promised.text("startGene", start_gene, (8, 8), "ACGT")
        promised.text("endGene", end_gene, (8, 8), "ACGT")
        promised.words("bank", bank, (0, 10), (8, 8), "ACGT")
        # The statement leaves open whether such a gene counts as reached.
        promised.that(start_gene != end_gene or end_gene in bank, "an endGene that is the startGene is in bank")


class P0434(Entry):
    name = "0434-number-of-segments-in-a-string"
    hints = Hints(restated=("s consists of English letters, digits, spaces and '!@#,.:'",), any_values=True)


class P0437(Entry):
    name = "0437-path-sum-iii"
    invalid = [1], 1001

    def generate(self, draw: Draw) -> Arguments:
        """Small values that meet the target often, or a chain whose sum meets it only if it wraps in 32 bits."""
        target = draw.number(-1000, 1000)
        if draw.form is Form.CHAIN and not draw.is_large and draw.chance(0.5):
            sign = draw.choice((-1, 1))
            values = [sign * 10**9] * 4
            return binary_tree(draw, draw.shuffled([*values, sign * WRAP + target - sum(values)])), target
        reach = draw.choice((3, 1000, 10**9))
        values = draw.numbers(draw.size(0, 1000), -reach, reach)
        start = draw.between(0, len(values))
        total = sum(values[start : start + draw.between(1, 3)])
        return binary_tree(draw, values), total if abs(total) <= 1000 and draw.chance(0.7) else target

    def validate(self, root: Tree, target_sum: int) -> None:
        promised.binary_tree("root", root, (0, 1000), (-(10**9), 10**9))
        promised.number("targetSum", target_sum, (-1000, 1000))


class P0438(Entry):
    name = "0438-find-all-anagrams-in-a-string"
    comparison = ANY_ORDER
    invalid = "ab", ""

    def generate(self, draw: Draw) -> Arguments:
        """The text comes first."""
        return text_and_anagram(draw, 3 * 10**4)

    def validate(self, s: str, p: str) -> None:
        promised.text("s", s, (1, 3 * 10**4), LOWER)
        promised.text("p", p, (1, 3 * 10**4), LOWER)


class P0442(Entry):
    name = "0442-find-all-duplicates-in-an-array"
    comparison = ANY_ORDER
    invalid = ([1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """From none to all of the values occur twice."""
        count = draw.size(1, 10**5)
        values = draw.permutation(count, 1)[draw.between(0, count // 2) :]
        return (shuffled_unless_chain(draw, values + draw.sample(values, count - len(values))),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, len(nums)))
        promised.that(max(Counter(nums).values()) <= 2, "no value of nums stands more than twice")


class P0443(Entry):
    name = "0443-string-compression"
    answer_is_prefix = True
    invalid = (["a", "\t"],)

    def generate(self, draw: Draw) -> Arguments:
        """Runs whose lengths have one digit, or just have more."""
        lengths = draw.picks(draw.size(1, 600), (1, 1, 2, 3, 9, 10, 11, 12, 21, *(99, 100, 101, 1000) * draw.is_large))
        letters = draw.sample(LOWER + UPPER + DIGITS, 4)
        return ([letter for length in lengths for letter in draw.choice(letters) * length][:2000],)

    def validate(self, chars: list[str]) -> None:
        promised.text("chars", chars, (1, 2000), "".join(map(chr, range(ord("!"), ord("~") + 1))))


class P0445(Entry):
    name = "0445-add-two-numbers-ii"
    hints = Hints(restated=("min(1, l1.length - 1) <= l1[0]", "min(1, l2.length - 1) <= l2[0]"))


class P0447(Entry):
    name = "0447-number-of-boomerangs"
    hints = Hints(any_values=True, ordered_pairs=True)


class P0448(Entry):
    name = "0448-find-all-numbers-disappeared-in-an-array"
    comparison = ANY_ORDER


class P0449(Entry):
    name = "0449-serialize-and-deserialize-bst"
    adapter = "tree_codec"
    invalid = ([2, 3, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Any search tree."""
        return (search_tree(draw, draw.size(0, 10**4), 0, 10**4),)

    def validate(self, root: Value) -> None:
        promised_notation.level_order("root", root, (0, 10**4), (0, 10**4))
        promised.search_tree("root", root)


class P0450(Entry):
    name = "0450-delete-node-in-a-bst"
    checker = Checker(search_tree_without)


class P0451(Entry):
    name = "0451-sort-characters-by-frequency"
    checker = Checker(by_falling_frequency)
    hints = Hints(any_values=True)


class P0455(Entry):
    name = "0455-assign-cookies"
    hints = Hints(harmless=True)


class P0456(Entry):
    name = "0456-132-pattern"
    invalid = ([1, 10**9 + 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Each item is the highest or the lowest so far, which leaves no pattern, unless two items trade places."""
        nums = draw.numbers(draw.size(1, 10**5), -(10**9), 10**9)
        if draw.form is Form.RANDOM and draw.chance(0.4):
            return (nums,)
        ordered, lows = sorted(nums), draw.between(len(nums) // 3, 2 * len(nums) // 3)
        falling, rising = ordered[:lows], ordered[lows:][::-1]
        turns = draw.shuffled([True] * lows + [False] * len(rising))
        return (perhaps_swapped_if_small(draw, [(falling if is_low else rising).pop() for is_low in turns]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 2 * 10**5), (-(10**9), 10**9))


class P0457(Entry):
    name = "0457-circular-array-loop"
    hints = Hints(harmless=True)


class P0458(Entry):
    name = "0458-poor-pigs"
    invalid = 4, 15, 10

    def generate(self, draw: Draw) -> Arguments:
        """The buckets are mostly at or beside a power of the outcomes, where a quotient of logarithms may round
        wrongly.
        """
        outcomes = draw.choice((2, 3, 4, 5, 5, 6, 6, 10, draw.between(2, 101)))
        minutes = draw.between(1, 100 // (outcomes - 1))
        allowed = min(100, minutes * (outcomes - 1) + draw.between(0, minutes - 1))
        powers = [outcomes**power for power in range(10) if outcomes**power <= 1000]
        buckets = draw.near(draw.choice(powers + powers[-2:]), 1, 1000) if draw.chance(0.8) else draw.between(1, 1000)
        return buckets, minutes, allowed

    def validate(self, buckets: int, minutes_to_die: int, minutes_to_test: int) -> None:
        promised.number("buckets", buckets, (1, 1000))
        promised.number("minutesToDie", minutes_to_die, (1, 100))
        promised.number("minutesToTest", minutes_to_test, (minutes_to_die, 100))


class P0460(Entry):
    name = "0460-lfu-cache"
    invalid = ["LFUCache", "get"], [[0], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """A few more keys than there is room for."""
        return cache_calls(draw, "LFUCache", most_room=5000, last_key=10**5, highest=10**9)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("capacity", arguments[0][0], (1, 10**4))
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            promised.number("key", given[0], (0, 10**5))
            if name == "put":
                promised.number("value", given[1], (0, 10**9))


class P0462(Entry):
    name = "0462-minimum-moves-to-equal-array-elements-ii"
    hints = Hints(harmless=True)


class P0463(Entry):
    name = "0463-island-perimeter"
    invalid = ([[1, 1, 1], [1, 0, 1], [1, 1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """An island whose lakes are filled."""
        rows, columns = draw.sides(1, 100)
        cells = all_cells(rows, columns)
        land = grown_region(
            draw, draw.choice(cells), draw.between(1 + len(cells) // 4, 1 + len(cells) * 3 // 4), set(cells)
        )
        water = set(product(range(-1, rows + 1), range(-1, columns + 1))) - land
        return (marked_grid(rows, columns, set(cells) - region_around((-1, -1), water)),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 100), (1, 100), (0, 1))
        cells, width = promised.flat(grid), len(grid[0])
        promised.that(1 in cells, "grid has exactly one island")
        island = promised.region(grid, divmod(cells.index(1), width), bool)
        promised.that(len(island) == sum(cells), "grid has exactly one island")
        framed = [[0] * (width + 2), *([0, *row, 0] for row in grid), [0] * (width + 2)]
        sea = promised.region(framed, (0, 0), operator.not_)
        promised.that(len(sea) + len(island) == len(framed) * (width + 2), "the island has no lakes")


class P0467(Entry):
    name = "0467-unique-substrings-in-wraparound-string"
    invalid = ("zA",)

    def generate(self, draw: Draw) -> Arguments:
        """Stretches of the alphabet, many of which pass from z to a."""
        length = draw.size(1, 10**5)
        runs = draw.parts(length, 1 if draw.form is Form.CHAIN else draw.between(1, 1 + length // 4))
        starts = [draw.choice((0, 23, 25, draw.between(0, 25))) for _ in runs]
        return (
            "".join(LOWER[(start + at) % 26] for start, run in zip(starts, runs, strict=True) for at in range(run)),
        )

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)


_BAD_DECIMALS = ("", "256", "00", "01", "012", "1a", "1e1", "999", "1000", "4294967297", "1" * 21, "1:1")
_BAD_GROUPS = ("", "00000", "12345", "g", "G1", "0x1", "1.1", "fffff", "z")


class P0468(Entry):
    name = "0468-validate-ip-address"
    invalid = ("1.1.1.-1",)

    def generate(self, draw: Draw) -> Arguments:
        """A valid address, or one with a bad part or a wrong number of parts."""
        if is_short := draw.chance(0.5):
            parts = [str(value) for value in draw.numbers(4, 0, 255)]
        else:
            parts = [draw.text(draw.between(1, 4), DIGITS + "abcdefABCDEF") for _ in range(8)]
        if draw.chance(0.35):
            parts[draw.between(0, len(parts) - 1)] = draw.choice(_BAD_DECIMALS if is_short else _BAD_GROUPS)
        elif draw.chance(0.35):
            parts = draw.choice((parts[1:], [*parts, ""], [*parts, ""], ["", *parts], [*parts, "1"]))
        return (("." if is_short else ":").join(parts),)

    def validate(self, query_ip: str) -> None:
        promised.among("queryIP", query_ip, LOWER + UPPER + DIGITS + ".:")


class P0470(Entry):
    name = "0470-implement-rand10-using-rand7"
    checker = Checker(rolls_of_ten, is_random=True)
    adapter = "rand7"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """Enough rolls to show one face that comes 4 times in 49, not 4.9."""
        return (draw.between(40_000, 41_000) if draw.is_large else draw.size(1, 100),)

    def validate(self, n: Value) -> None:
        promised_notation.integer("n", n, (1, 10**5))


class P0472(Entry):
    name = "0472-concatenated-words"
    comparison = ANY_ORDER
    invalid = (["a", "a"],)

    def generate(self, draw: Draw) -> Arguments:
        """Short words, and longer ones joined from them, some spoilt. A chain has runs of one letter."""
        count = draw.size(1, 3000)
        if draw.form is Form.CHAIN:
            runs = ["a" * length for length in range(1, min(count, 29) + 1)]
            return (draw.shuffled([*runs, *(runs[-1] + letter for letter in LOWER[1 : 1 + count])]),)
        parts = draw.words(1 + count // 2, 1, 7)
        joined = ["".join(draw.choice(parts) for _ in range(draw.between(2, 4))) for _ in range(count // 2)]
        spoilt = [draw.altered(word, word) if draw.chance(0.4) else word for word in joined]
        return (draw.shuffled(dict.fromkeys(parts + spoilt)),)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 10**4), (1, 30), LOWER)
        promised.distinct("words", words)
        promised.number("the total length of words", sum(map(len, words)), (1, 10**5))


class P0473(Entry):
    name = "0473-matchsticks-to-square"
    invalid = ([0, 1, 1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Four sides in pieces; then length may pass from one piece to another, which keeps the sum."""
        side = draw.choice((draw.between(6, 30), draw.number(12, 10**8 - 2)))
        counts = draw.parts(draw.size(4, 15), 4)
        sticks = draw.shuffled(stick for count in counts for stick in draw.parts(side, count))
        moved = min(sticks[0] - 1, draw.choice((0, 1, 2)))
        sticks[:2] = sticks[0] - moved, sticks[1] + moved
        return (sticks[: draw.between(1, len(sticks))] if draw.chance(0.15) else sticks,)

    def validate(self, matchsticks: list[int]) -> None:
        promised.numbers("matchsticks", matchsticks, (1, 15), (1, 10**8))


class P0478(Entry):
    name = "0478-generate-random-point-in-a-circle"
    checker = Checker(points_in_circle, methods=("randPoint",), is_random=True)
    invalid = ["Solution", "randPoint"], [[0.0, 1.0, 1.0], []]

    def generate(self, draw: Draw) -> Arguments:
        """Circles small and large, near the origin and far from it."""
        radius = draw.number(1, 10**8) / draw.choice((1, 4))
        calls = Calls(draw, "Solution", radius, *(centre / 2 for centre in draw.numbers(2, -2 * 10**7, 2 * 10**7)))
        return repeated_calls(calls, 2000, "randPoint") if draw.is_large else calls.mix(12, "randPoint")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        radius, x_center, y_center = arguments[0]
        promised.that(0 < radius <= 10**8, "radius is above 0 and at most 100,000,000")
        promised.number("x_center", x_center, (-(10**7), 10**7))
        promised.number("y_center", y_center, (-(10**7), 10**7))
        promised.calls(names, arguments, 3 * 10**4)


class P0479(Entry):
    name = "0479-largest-palindrome-product"
    lacks = MappingProxyType({Need.LIMITS: "For n = 8, the references in Python take too long for a fair case."})


class P0480(Entry):
    name = "0480-sliding-window-median"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Each step is dear even for a right solution, so stars are shorter."""
        return values_and_width(draw, 10**4 if draw.form is Form.STAR else 10**5, INT_MIN, INT_MAX)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), INT32)
        promised.number("k", k, (1, len(nums)))


class P0482(Entry):
    name = "0482-license-key-formatting"
    hints = Hints(any_values=True)


class P0483(Entry):
    name = "0483-smallest-good-base"
    invalid = ("013",)

    def generate(self, draw: Draw) -> Arguments:
        """A number that is all ones in some base, or one beside it."""
        base = draw.between(2, draw.choice((3, 10, 1000, 10**6, 10**9 - 1)))
        ones = [base + 1]
        while ones[-1] * base < 10**18:
            ones.append(ones[-1] * base + 1)
        return (str(draw.near(ones[-1] if draw.chance(0.4) else draw.choice(ones), 3, 10**18)),)

    def validate(self, n: str) -> None:
        promised_texts.written_integer("n", n, (3, 10**18))


class P0488(Entry):
    name = "0488-zuma-game"
    invalid = "RRRB", "B"

    def generate(self, draw: Draw) -> Arguments:
        """Ones and twos put into each other, so that removals set off others."""
        if not draw.is_large and draw.chance(0.12):
            # Three groups of one colour: a pair must be split by another colour, or one group is left over.
            outer, left, right = draw.sample("RYBGW", 3)
            ends = [outer * draw.choice((1, 2, 2)) for _ in range(3)]
            return ends[0] + left * 2 + ends[1] + right * 2 + ends[2], left + right + draw.choice(("", "", left, right))
        colours, count, board = draw.sample("RYBGW", draw.between(2, 5 if draw.is_large else 3)), draw.size(1, 16), ""
        for _ in range(4 * count):
            place = draw.between(0, len(board))
            longer = board[:place] + draw.choice(colours) * draw.choice((1, 2, 2)) + board[place:]
            if len(longer) <= count and not any(colour * 3 in longer for colour in colours):
                board = longer
        draw.require(board)
        hand = [*colours, *(draw.choice(board) for _ in range(3))][: draw.between(1 if count < 4 else 3, 5)]
        return board, "".join(draw.shuffled(hand))

    def validate(self, board: str, hand: str) -> None:
        promised.text("board", board, (1, 16), "RYBGW")
        promised.text("hand", hand, (1, 5), "RYBGW")
        promised.that(all(colour * 3 not in board for colour in "RYBGW"), "board has no three equal balls in a row")


class P0491(Entry):
    name = "0491-non-decreasing-subsequences"
    comparison = ANY_ORDER


class P0494(Entry):
    name = "0494-target-sum"
    hints = Hints(harmless=True)


class P0496(Entry):
    name = "0496-next-greater-element-i"
    hints = Hints(restated=("nums1[i] is in nums2",))


class P0497(Entry):
    name = "0497-random-point-in-non-overlapping-rectangles"
    checker = Checker(points_in_rectangles, methods=("pick",), is_random=True)
    invalid = ["Solution", "pick"], [[[[0, 0, 1, 1], [1, 1, 2, 2]]], []]

    def generate(self, draw: Draw) -> Arguments:
        """Rectangles side by side. In a trial their numbers of points are far from their areas."""
        if is_trial(draw):
            sizes = draw.shuffled([(1, 1), (draw.between(2, 3), 3), (1, draw.between(2, 4))])
            rectangles = [
                [5 * place - 7, -1, 5 * place - 7 + wide, high - 1] for place, (wide, high) in enumerate(sizes)
            ]
            return repeated_calls(Calls(draw, "Solution", rectangles), TRIAL_CALLS, "pick")
        side, bottom = stream(draw, 1, 2000), stream(draw, -(10**9), 10**9 - 2000)
        rectangles = []
        for left, right in disjoint_intervals(draw, draw.size(1, 100), -(10**9), 10**9, shortest=1):
            rectangles.append([left, low := bottom(), min(right, left + 2000), low + side()])
        return Calls(draw, "Solution", draw.shuffled(rectangles)).mix(2000, "pick")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (rects,) = arguments[0]
        promised.rows("rects", rects, (1, 100), *[(-(10**9), 10**9)] * 4)
        promised.each("the sides of rects", promised.flat((x - a, y - b) for a, b, x, y in rects), (1, 2000))
        # A rectangle includes its edge, so two that touch overlap.
        are_apart = all(
            x1 < a2 or x2 < a1 or y1 < b2 or y2 < b1 for (a1, b1, x1, y1), (a2, b2, x2, y2) in combinations(rects, 2)
        )
        promised.that(are_apart, "no two of rects share a point")
        promised.calls(names, arguments, 10**4)


class P0500(Entry):
    name = "0500-keyboard-row"
    comparison = ANY_ORDER
    invalid = (["a1"],)

    def generate(self, draw: Draw) -> Arguments:
        """Words of one row in both cases, some with a stray letter."""
        rows = [draw.choice(("qwertyuiop", "asdfghjkl", "zxcvbnm")) for _ in range(draw.size(1, 20))]
        words = [draw.words(1, 1, 100, row + row.upper())[0] for row in rows]
        return ([draw.altered(word) if draw.chance(0.4) else word for word in words],)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 20), (1, 100), LOWER + UPPER)
