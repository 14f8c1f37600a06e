"""The entries of problems 2701 to 2800. `lcgen.cases.entry` tells how to write one."""

from collections import Counter

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.grids import half_empty_rows
from lcgen.cases.kit.checkers.selections import neither_extreme
from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import range_totals, span
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_mistyped
from lcgen.cases.kit.numbers import SOME_PRIMES, numeral_range
from lcgen.cases.kit.rooted_trees import lettered_tree
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.substrings import substring
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints


class P2703(Entry):
    name = "2703-return-length-of-arguments-passed"
    script_file = "functions.toml"


class P2704(Entry):
    name = "2704-to-be-or-not-to-be"
    script_file = "functions.toml"


class P2705(Entry):
    name = "2705-compact-object"
    script_file = "data.toml"


class P2707(Entry):
    name = "2707-extra-characters-in-a-string"
    invalid = "leets", ["leet", "leet"]

    def generate(self, draw: Draw) -> Arguments:
        """Overlapping pieces of the text."""
        text = draw.text(draw.size(1, 50))
        words = [substring(draw, text, 6) for _ in range(draw.between(1, 1 + len(text) // 2))]
        return text, list(dict.fromkeys(perhaps_mistyped(draw, word) for word in words))

    def validate(self, s: str, dictionary: list[str]) -> None:
        promised.text("s", s, (1, 50), LOWER)
        promised.words("dictionary", dictionary, (1, 50), (1, 50), LOWER)
        promised.distinct("dictionary", dictionary)


class P2709(Entry):
    name = "2709-greatest-common-divisor-traversal"
    invalid = ([2, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Products of two primes: the edges of a graph that is about as often connected as not."""
        count = draw.size(1, 10**5)
        primes = draw.sample(SOME_PRIMES, draw.between(1, min(count + 1, len(SOME_PRIMES))))
        nums = [draw.choice(primes) * draw.choice((1, *primes)) for _ in range(count)]
        if draw.chance(0.3):
            nums[-1] = draw.choice((1, 99_991, draw.between(1, 10**5)))
        return ([1] * count if count < 4 and draw.chance(0.1) else nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))


class P2711(Entry):
    name = "2711-difference-of-number-of-distinct-values-on-diagonals"
    hints = Hints(any_values=True)


class P2712(Entry):
    name = "2712-minimum-cost-to-make-all-characters-equal"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: all neighbours differ."""
        return ("01" * draw.size(1, 50_000),)


class P2713(Entry):
    name = "2713-maximum-strictly-increasing-cells-in-a-matrix"
    invalid = ([[3, 1], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """In one long row or column every cell can reach half of the others."""
        rows, columns = draw.sides(1, 10**5, 40_000)
        if is_largest(draw, Look.RISING, Look.FALLING):
            rows, columns = (1, 60_000) if draw.look is Look.RISING else (30_000, 2)
        cells = varied(draw, rows * columns, -(10**5), 10**5)
        return (rows_of(draw.shuffled(cells) if draw.is_large else cells, columns),)

    def validate(self, mat: list[list[int]]) -> None:
        promised.grid("mat", mat, (1, 10**5), (1, 10**5), (-(10**5), 10**5))
        promised.number("m * n", len(mat) * len(mat[0]), (1, 10**5))


class P2715(Entry):
    name = "2715-timeout-cancellation"
    script_file = "timers.toml"


class P2719(Entry):
    name = "2719-count-of-integers"
    invalid = "12", "9", 1, 8

    def generate(self, draw: Draw) -> Arguments:
        """Two numerals, and digit sums around theirs."""
        low, high = numeral_range(draw, 22)
        least, most = span(draw, 1, 7 * len(high))
        return low, high, least, draw.choice((most, most, 400))

    def validate(self, num1: str, num2: str, min_sum: int, max_sum: int) -> None:
        for name, num in (("num1", num1), ("num2", num2)):
            promised.form(name, num, r"[1-9][0-9]{0,21}|10{22}", "a number from 1 to 10^22, with no leading zeros")
        promised.that(int(num1) <= int(num2), "num1 <= num2")
        promised.number("min_sum", min_sum, (1, 400))
        promised.number("max_sum", max_sum, (min_sum, 400))


class P2721(Entry):
    name = "2721-execute-asynchronous-functions-in-parallel"
    script_file = "promises.toml"


class P2722(Entry):
    name = "2722-join-two-arrays-by-id"
    script_file = "data.toml"


class P2723(Entry):
    name = "2723-add-two-promises"
    script_file = "promises.toml"


class P2724(Entry):
    name = "2724-sort-by"
    script_file = "data.toml"


class P2725(Entry):
    name = "2725-interval-cancellation"
    script_file = "timers.toml"


class P2726(Entry):
    name = "2726-calculator-with-method-chaining"
    script_file = "classes.toml"


class P2727(Entry):
    name = "2727-is-object-empty"
    script_file = "data.toml"


class P2729(Entry):
    name = "2729-check-if-the-number-is-fascinating"
    invalid = (99,)

    def generate(self, draw: Draw) -> Arguments:
        """A number whose three multiples use every digit, or any other."""
        return (draw.choice((draw.choice((192, 219, 273, 327)), draw.between(100, 333), draw.between(100, 999))),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (100, 999))


class P2730(Entry):
    name = "2730-find-the-longest-semi-repetitive-substring"
    hints = Hints(restated=("s consists of digits",))


class P2731(Entry):
    name = "2731-movement-of-robots"
    hints = Hints(harmless=True)


class P2732(Entry):
    name = "2732-find-a-good-subset-of-the-matrix"
    checker = Checker(half_empty_rows)


class P2733(Entry):
    name = "2733-neither-minimum-nor-maximum"
    checker = Checker(neither_extreme)


class P2736(Entry):
    name = "2736-maximum-sum-queries"
    invalid = [4, 3], [2], [[4, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Queries beside the pairs. In the worst cases no pair beats another, so each query fits one or none."""
        count, asked = draw.size(1, 25_000), draw.size(1, 25_000)
        first, second = varied(draw, count, 1, 10**9), varied(draw, count, 1, 10**9)
        if is_largest(draw, Look.RISING, Look.FALLING) or draw.chance(0.2):
            first, second = sorted(first), sorted(second, reverse=True)
        places = draw.several(asked, 0, count - 1)
        queries = [[draw.near(first[at], 1, 10**9), draw.near(second[at], 1, 10**9)] for at in places]
        if not draw.is_large:
            queries = [each if draw.chance(0.6) else draw.numbers(2, 1, 10**9) for each in queries]
        order = draw.shuffled(range(count))
        return [first[at] for at in order], [second[at] for at in order], queries

    def validate(self, nums1: list[int], nums2: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums1", nums1, (1, 10**5), (1, 10**9))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (1, 10**9))
        promised.rows("queries", queries, (1, 10**5), (1, 10**9), (1, 10**9))


class P2741(Entry):
    name = "2741-special-permutations"
    invalid = ([2, 2, 6],)

    def generate(self, draw: Draw) -> Arguments:
        """Products of powers of two primes."""
        twos, threes = draw.choice(((14, 1), (7, 2), (4, 4)))
        pool = [2**two * 3**three for two in range(twos) for three in range(threes)]
        factor = draw.choice((1, 1, 5, 10**5))
        return ([factor * value for value in draw.sample(pool, draw.size(2, 14 if draw.is_large else 9))],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 14), (1, 10**9))
        promised.distinct("nums", nums)


class P2747(Entry):
    name = "2747-count-zero-request-servers"
    invalid = 3, [[1, 3]], 5, [5]

    def generate(self, draw: Draw) -> Arguments:
        """Any number of windows, which end about when a request comes."""
        servers, times = draw.size(1, 10**5), draw.numbers(draw.size(1, 10**5, 3), 1, 10**6)
        width = draw.between(1, min(10**5, 1 + (max(times) - min(times)) // 2))
        ends = [draw.choice(times) + draw.choice((0, width)) for _ in range(draw.size(1, 10**5, 3))]
        logs = [[draw.between(1, servers), time] for time in times]
        return servers, logs, width, [draw.near(end, width + 1, 10**6) for end in ends]

    def validate(self, n: int, logs: list[list[int]], x: int, queries: list[int]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("logs", logs, (1, 10**5), (1, n), (1, 10**6))
        promised.number("x", x, (1, 10**5))
        promised.numbers("queries", queries, (1, 10**5), (x + 1, 10**6))


class P2751(Entry):
    name = "2751-robot-collisions"
    invalid = [5, 5], [2, 17], "RL"

    def generate(self, draw: Draw) -> Arguments:
        """In the worst cases half of the robots go right and meet the other half, which one of them outlasts."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.FALLING):
            healths = draw.several(count, 1, 9)
            healths[count // 2 - (draw.look is Look.RISING)] = 10**9
            order = draw.shuffled(range(count))
            return (
                [at + 1 for at in order],
                [healths[at] for at in order],
                "".join("RL"[at >= count // 2] for at in order),
            )
        directions = even_text(draw, count, draw.choice(("LR", "LR", "LLLR", "LRRR")))
        return draw.distinct(count, 1, 10**9), varied(draw, count, 1, 10**9), directions

    def validate(self, positions: list[int], healths: list[int], directions: str) -> None:
        n = len(positions)
        promised.numbers("positions", positions, (1, 10**5), (1, 10**9))
        promised.distinct("positions", positions)
        promised.numbers("healths", healths, (n, n), (1, 10**9))
        promised.text("directions", directions, (n, n), "LR")


class P2766(Entry):
    name = "2766-relocate-marbles"
    invalid = [1, 6], [1, 1], [2, 9]

    def generate(self, draw: Draw) -> Arguments:
        """Moves from an occupied place to any place, even the same."""
        marbles = draw.numbers(draw.size(1, 30_000), 1, 10**9)
        places = list(dict.fromkeys(marbles))
        occupied, sources, targets = set(places), [], []
        for fresh in draw.numbers(draw.size(1, 30_000), 1, 10**9):
            index = draw.between(0, len(places) - 1)
            places[index], places[-1] = places[-1], places[index]
            sources.append(places.pop())
            occupied.remove(sources[-1])
            targets.append(draw.choice((fresh, fresh, sources[-1], draw.choice(marbles))))
            if targets[-1] not in occupied:
                occupied.add(targets[-1])
                places.append(targets[-1])
        return marbles, sources, targets

    def validate(self, nums: list[int], move_from: list[int], move_to: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.numbers("moveFrom", move_from, (1, 10**5), (1, 10**9))
        promised.numbers("moveTo", move_to, (len(move_from), len(move_from)), (1, 10**9))
        occupied = set(nums)
        for old, new in zip(move_from, move_to, strict=True):
            promised.that(old in occupied, "moveFrom[i] has a marble when its turn comes")
            occupied.remove(old)
            occupied.add(new)


class P2767(Entry):
    name = "2767-partition-string-into-minimum-beautiful-substrings"
    invalid = ("102",)

    def generate(self, draw: Draw) -> Arguments:
        """Powers of five in binary, in a row. A slip may put a zero in front."""
        text = "".join(f"{5**power:b}" for power in draw.several(draw.between(1, 5), 0, draw.between(1, 6)))
        draw.require(len(text) <= 15)
        return (draw.altered(text, "01") if draw.chance(0.6) else text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 15), "01")


class P2768(Entry):
    name = "2768-number-of-black-blocks"
    hints = Hints(ordered_pairs=True)


class P2772(Entry):
    name = "2772-apply-operations-to-make-all-array-elements-equal-to-zero"
    invalid = [2, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """A sum of windows of one width."""
        count = draw.size(1, 10**5)
        width = draw.between(1, count)
        heights = draw.numbers(count - width + 1, 0, 10**6 // min(width, count - width + 1))
        windows = [[start, start + width - 1, height] for start, height in enumerate(heights)]
        return nudged(draw, range_totals(count, windows), 0, 10**6), width

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**6))
        promised.number("k", k, (1, len(nums)))

    def solve(self, nums: list[int], k: int) -> bool:
        at_most(len(nums) * k, 10_000)
        for start in range(len(nums) - k + 1):
            times = max(0, nums[start])
            nums[start : start + k] = [each - times for each in nums[start : start + k]]
        return not any(nums)


class P2780(Entry):
    name = "2780-minimum-index-of-a-valid-split"
    invalid = ([1, 1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A value in more than half of the places, often only just."""
        length = draw.size(1, 10**5)
        values = draw.shuffled(draw.numbers(length, 1, 10**9))
        count = draw.choice((length // 2 + 1, draw.between(length // 2 + 1, length)))
        others = [value % 10**9 + 1 if value == values[0] else value for value in values[count:]]
        found = others + [values[0]] * count
        return (found if draw.form is Form.CHAIN else draw.shuffled(found),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.that(2 * max(Counter(nums).values()) > len(nums), "one value fills more than half of nums")


class P2781(Entry):
    name = "2781-length-of-the-longest-valid-substring"
    invalid = "cba", ["cb", ""]

    def generate(self, draw: Draw) -> Arguments:
        """Pieces of the text and near misses. The worst cases have many long words, of which hardly any occurs."""
        if is_largest(draw, Look.RISING, Look.FALLING):
            alphabet = "ab" if draw.look is Look.RISING else LOWER[:-1]
            word = even_text(draw, 60_000, alphabet)
            absent = [even_text(draw, draw.between(6, 9), alphabet) + "z" for _ in range(10_000)]
            return word, absent + [word[50_000:50_010]] * (draw.look is Look.FALLING)
        word = draw.text(draw.size(1, 30_000))
        starts = draw.several(draw.size(1, 5000) // draw.between(1, 3) + 1, 0, len(word) - 1)
        pieces = [word[start : start + draw.between(1, draw.choice((3, 10)))] for start in starts]
        return word, [draw.altered(piece) if draw.chance(0.4) else piece for piece in pieces]

    def validate(self, word: str, forbidden: list[str]) -> None:
        promised.text("word", word, (1, 10**5), LOWER)
        promised.words("forbidden", forbidden, (1, 10**5), (1, 10), LOWER)


class P2784(Entry):
    name = "2784-check-if-array-is-good"
    invalid = ([0, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """One to n with n twice, or one value off."""
        top = draw.size(1, 99)
        nums = draw.shuffled([*range(1, top + 1), top])
        if draw.chance(0.55):
            nums[0] = draw.choice((draw.between(1, top + 1), top + 1, 200))
        return (draw.shuffled(nums)[draw.chance(0.1) :],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (1, 200))


class P2785(Entry):
    name = "2785-sort-vowels-in-a-string"
    hints = Hints(restated=("s consists of English letters",))


class P2788(Entry):
    name = "2788-split-strings-by-separator"
    hints = Hints(restated=("words consists of lowercase letters and '.,|$#@'", "separator is '.,|$#@'"))


class P2791(Entry):
    name = "2791-count-paths-that-can-form-a-palindrome-in-a-tree"
    invalid = [-1, 2, 1], "aca"

    def generate(self, draw: Draw) -> Arguments:
        return lettered_tree(draw)

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: there is one letter, so every path counts."""
        count = draw.size(1, 66_000)
        return [-1] + [0] * (count - 1), "a" * count

    def validate(self, parent: list[int], s: str) -> None:
        promised.length("parent", parent, (1, 10**5))
        promised.parents("parent", parent)
        promised.text("s", s, (len(parent), len(parent)), LOWER)


class P2800(Entry):
    name = "2800-shortest-string-that-contains-three-strings"
    invalid = "abc", "", "aaa"

    def generate(self, draw: Draw) -> Arguments:
        """Pieces of one text, of any lengths."""
        text = draw.text(draw.size(2, 200), draw.choice(("ab", "abc", LOWER)))
        return tuple(perhaps_mistyped(draw, substring(draw, text, 100)) for _ in range(3))

    def hardest(self, draw: Draw) -> Arguments:
        """Nothing overlaps, so the answer has the greatest length."""
        return "x" * 100, "y" * 100, "z" * 100

    def validate(self, a: str, b: str, c: str) -> None:
        for name, word in (("a", a), ("b", b), ("c", c)):
            promised.text(name, word, (1, 100), LOWER)
