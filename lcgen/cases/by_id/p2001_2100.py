"""The entries of problems 2001 to 2100. `lcgen.cases.entry` tells how to write one."""

import math
import operator
import re
from collections import Counter
from itertools import accumulate

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised, promised_calls
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import chained_pairs
from lcgen.cases.kit.checkers.constructions import missing_rolls
from lcgen.cases.kit.checkers.selections import heaviest_subsequence
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, connected_graph, node_pairs, parents, route_edge_count, simple_graph
from lcgen.cases.kit.grids import mostly_ones, sprinkled
from lcgen.cases.kit.intervals import query_range, span
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one, perhaps_redrawn_cell
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.points import points
from lcgen.cases.kit.rooted_trees import binary_links, relabelled_parents
from lcgen.cases.kit.strings import VOWELS, even_text, letter_runs
from lcgen.cases.kit.subarrays import valleys
from lcgen.cases.kit.words import loosely_spaced
from lcgen.cases.kit.worst_cases import DEEP_UNION_LOOKS, deep_unions, is_largest, layered_edges, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P2001(Entry):
    name = "2001-number-of-pairs-of-interchangeable-rectangles"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: all rectangles have one shape."""
        return ([[2, 3]] * draw.size(1, 66_000),)


class P2003(Entry):
    name = "2003-smallest-missing-genetic-value-in-each-subtree"
    invalid = [-1, 0, 0], [1, 2, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Different values, which mostly include the lowest ones."""
        nodes = draw.size(2, 10**5, 2)
        first = draw.choice((1, 1, 1, 1, 1, 2, 10**5 - nodes - 1))
        values = draw.different(nodes, first, first + nodes - 1 + draw.between(0, 2))
        return parents(draw, nodes), sorted(values, reverse=True) if draw.look is Look.RISING else values

    def validate(self, parents: list[int], nums: list[int]) -> None:
        n = len(parents)
        promised.length("parents", parents, (2, 10**5))
        promised.parents("parents", parents)
        promised.numbers("nums", nums, (n, n), (1, 10**5))
        promised.distinct("nums", nums)


class P2007(Entry):
    name = "2007-find-original-array-from-doubled-array"
    comparison = ANY_ORDER
    invalid = ([-1, -2],)

    def generate(self, draw: Draw) -> Arguments:
        """Values with their doubles, at times one too few."""
        original = draw.numbers(draw.size(1, 50_000, 2), 0, 50_000)
        changed = draw.shuffled(original + [2 * value for value in original])
        return (changed[1:] if draw.chance(0.1) else perhaps_off_by_one(draw, changed, 0, 10**5),)

    def validate(self, changed: list[int]) -> None:
        promised.numbers("changed", changed, (1, 10**5), (0, 10**5))


class P2008(Entry):
    name = "2008-maximum-earnings-from-taxi"
    invalid = 5, [[2, 2, 4]]

    def generate(self, draw: Draw) -> Arguments:
        """Rides that overlap. In a large chain each ends where the next starts."""
        count = draw.size(1, 3 * 10**4)
        if draw.is_large and draw.form is Form.CHAIN:
            return 10**5, draw.shuffled([3 * at + 1, 3 * at + 4, draw.between(9 * 10**4, 10**5)] for at in range(count))
        stops = 10**5 if draw.is_large else draw.between(2, 3 * count + 2)
        rides = [sorted(draw.different(2, 1, stops)) for _ in range(count)]
        return stops, [[*ride, tip] for ride, tip in zip(rides, draw.numbers(count, 1, 10**5), strict=True)]

    def validate(self, n: int, rides: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("rides", rides, (1, 3 * 10**4), (1, n), (1, n), (1, 10**5))
        promised.spans("rides", rides, strictly=True)


class P2009(Entry):
    name = "2009-minimum-number-of-operations-to-make-array-continuous"
    hints = Hints(any_values=True)


class P2013(Entry):
    name = "2013-detect-squares"
    invalid = ["DetectSquares", "add"], [[], [[3]]]

    def generate(self, draw: Draw) -> Arguments:
        """Points of a small lattice, so that they repeat and make squares."""
        side = draw.between(10, 30) if draw.is_large else draw.choice((1, 1, 2, 2, 3))
        step = draw.number(1, 1000 // side)
        left, bottom = draw.numbers(2, 0, 1000 - side * step)
        drawn = dict.fromkeys(
            ("add", "count"), lambda: [[left + step * draw.between(0, side), bottom + step * draw.between(0, side)]]
        )
        return Calls(draw, "DetectSquares").mix(3000, "add add", "count", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, (point,) in promised.calls(names, arguments, 3000):
            promised.numbers("point", point, (2, 2), (0, 1000))


class P2018(Entry):
    name = "2018-check-if-word-can-be-placed-in-crossword"
    invalid = [["#", " "], [" ", " "]], "abc"

    def generate(self, draw: Draw) -> Arguments:
        """A slot of about the word's length, in any direction, partly filled."""
        rows, columns = draw.sides(1, 400)
        word = draw.text(draw.between(1, columns))
        board = [[draw.choice("## " + word[0]) for _ in range(columns)] for _ in range(rows)]
        slot = "#" + "".join(draw.choice(" " + letter) for letter in word[:: draw.choice((1, -1))]) + "#"
        slot = draw.altered(slot, LOWER[:2] + " #") if draw.chance(0.6) else slot
        row, start = draw.choice(board), draw.between(0, columns - len(word))
        for place, cell in enumerate(slot, start - 1):
            if 0 <= place < columns:
                row[place] = cell
        return board if draw.chance(0.5) else list(zip(*board, strict=True)), word

    def validate(self, board: list[list[str]], word: str) -> None:
        promised.board("board", board, (1, 2 * 10**5), (1, 2 * 10**5), LOWER + " #")
        m, n = len(board), len(board[0])
        promised.number("m * n", m * n, (1, 2 * 10**5))
        promised.text("word", word, (1, max(m, n)), LOWER)


class P2019(Entry):
    name = "2019-the-score-of-students-solving-math-expression"
    invalid = "9*9*9*9", [20]

    def generate(self, draw: Draw) -> Arguments:
        """An expression, and answers that are right, got in a wrong order, or just off."""
        digits = draw.several(draw.size(2, 16), 0, draw.choice((3, 5, 9)))
        # No order of working exceeds this product.
        while math.prod(max(2, digit) for digit in digits) > 10**9:
            digits[digits.index(max(digits))] //= 2
        signs = even_text(draw, len(digits) - 1, "+*")
        text = "".join(f"{digit}{sign}" for digit, sign in zip(digits, [*signs, ""], strict=True))
        right = sum(math.prod(map(int, term.split("*"))) for term in text.split("+"))
        draw.require(right <= 1000)
        likely = [right, right]
        for _ in range(8):
            values, left = list(digits), list(signs)
            while left:
                place = draw.between(0, len(left) - 1)
                pair = values[place : place + 2]
                values[place : place + 2] = [sum(pair) if left.pop(place) == "+" else math.prod(pair)]
            likely += values
        return text, [draw.near(draw.choice(likely), 0, 1000) for _ in range(draw.size(1, 10**4))]

    def validate(self, s: str, answers: list[int]) -> None:
        promised.length("s", s, (3, 31))
        promised.form("s", s, r"[0-9]([+*][0-9])+", "single digits joined by + and *")
        promised.numbers("answers", answers, (1, 10**4), (0, 1000))
        products = [list(accumulate(map(int, term.split("*")), operator.mul)) for term in s.split("+")]
        promised.number("the value of s", sum(steps[-1] for steps in products), (0, 1000))
        promised.number("each product on the way to the value of s", max(map(max, products)), (0, 10**9))


class P2022(Entry):
    name = "2022-convert-1d-array-into-2d-array"
    invalid = [1, 2], 0, 2

    def generate(self, draw: Draw) -> Arguments:
        """As many values as cells, or one more or fewer."""
        rows, columns = draw.sides(1, 40_000, 50_000)
        return draw.numbers(draw.near(rows * columns, 1, 50_000), 1, 10**5), rows, columns

    def validate(self, original: list[int], m: int, n: int) -> None:
        promised.numbers("original", original, (1, 5 * 10**4), (1, 10**5))
        promised.number("m", m, (1, 4 * 10**4))
        promised.number("n", n, (1, 4 * 10**4))


class P2023(Entry):
    name = "2023-number-of-pairs-of-strings-with-concatenation-equal-to-target"
    invalid = ["7", "07"], "707"

    def generate(self, draw: Draw) -> Arguments:
        """Starts and ends of the target."""
        target = draw.text(draw.size(2, 100), DIGITS[1:])
        cuts = draw.several(3, 1, len(target) - 1)
        pool = [
            target,
            perhaps_altered(draw, target[1:], DIGITS[1:]),
            *(part for cut in cuts for part in (target[:cut], target[cut:])),
        ]
        return [draw.choice(pool) for _ in range(draw.size(2, 100))], target

    def validate(self, nums: list[str], target: str) -> None:
        promised.words("nums", nums, (2, 100), (1, 100), DIGITS)
        promised.text("target", target, (2, 100), DIGITS)
        is_plain = all(num == "0" or num[0] != "0" for num in (*nums, target))
        promised.that(is_plain, "nums[i] and target have no leading zeros")


class P2025(Entry):
    name = "2025-maximum-number-of-ways-to-partition-an-array"
    invalid = [2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Sums that keep coming back, and often one spoiled item that `k` mends."""
        count = draw.size(2, 10**5)
        if not is_largest(draw, Look.RISING, Look.FALLING) and (draw.is_large or draw.chance(0.5)):
            return varied(draw, count, -(10**5), 10**5), draw.number(-(10**5), 10**5)
        step = draw.choice((0, 1, 2, 10**5))
        nums = [value for sign in draw.several(count, -1, 1) for value in (sign * step, -sign * step)][:count]
        place = draw.between(0, count - 1)
        mend, nums[place] = nums[place], draw.number(-(10**5), 10**5)
        return nums, mend if draw.chance(0.7) else draw.number(-(10**5), 10**5)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (2, 10**5), (-(10**5), 10**5))
        promised.number("k", k, (-(10**5), 10**5))


class P2028(Entry):
    name = "2028-find-missing-observations"
    checker = Checker(missing_rolls)


class P2030(Entry):
    name = "2030-smallest-k-length-subsequence-with-occurrences-of-a-letter"
    invalid = "leet", 3, "t", 2

    def generate(self, draw: Draw) -> Arguments:
        """A letter that the string has often enough."""
        text = draw.text(draw.size(1, 5 * 10**4))
        letter, length = draw.choice(text), draw.between(1, len(text))
        return text, length, letter, draw.between(1, min(length, text.count(letter)))

    def validate(self, s: str, k: int, letter: str, repetition: int) -> None:
        promised.text("s", s, (1, 5 * 10**4), LOWER)
        promised.number("k", k, (1, len(s)))
        promised.text("letter", letter, (1, 1), LOWER)
        promised.number("repetition", repetition, (1, k))
        promised.that(s.count(letter) >= repetition, "s has letter at least repetition times")


class P2032(Entry):
    name = "2032-two-out-of-three"
    comparison = ANY_ORDER


class P2033(Entry):
    name = "2033-minimum-operations-to-make-a-uni-value-grid"
    invalid = [[2, 4], [6, 8]], 0

    def generate(self, draw: Draw) -> Arguments:
        """All cells leave the same remainder."""
        step = draw.number(1, 10**4) if draw.chance(0.3) else draw.between(1, 12)
        first = draw.between(1, step)
        steps = draw.grid(*draw.sides(1, 10**5), 0, (10**4 - first) // step)
        return perhaps_redrawn_cell(draw, [[first + step * times for times in row] for row in steps], 1, 10**4), step

    def validate(self, grid: list[list[int]], x: int) -> None:
        promised.grid("grid", grid, (1, 10**5), (1, 10**5), (1, 10**4))
        promised.number("m * n", len(grid) * len(grid[0]), (1, 10**5))
        promised.number("x", x, (1, 10**4))


class P2034(Entry):
    name = "2034-stock-price-fluctuation"
    invalid = ["StockPrice", "current", "update"], [[], [], [1, 10]]

    def generate(self, draw: Draw) -> Arguments:
        """Prices that are corrected again and again. A large chain has a new time in nearly every record."""
        times = stream if draw.is_large and draw.form is Form.CHAIN else few
        calls, time, price = Calls(draw, "StockPrice"), times(draw, 1, 10**9), stream(draw, 1, 10**9)
        calls.add("update", time(), price())
        return calls.mix(10**5 - 1, "update update update", "current maximum minimum", update=lambda: [time(), price()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 10**5):
            promised.each("timestamp and price", given, (1, 10**9))
        promised.that(names[1:2] in ([], ["update"]), "update is called first")


class P2039(Entry):
    name = "2039-the-time-when-the-network-becomes-idle"
    invalid = [[0, 1]], [0, 2, 1]

    def generate(self, draw: Draw) -> Arguments:
        """A connected network, with patience around the length of a round trip."""
        nodes = draw.size(2, 10**5, 4)
        patience = draw.several(nodes - 1, 1, 8) if draw.chance(0.6) else draw.numbers(nodes - 1, 1, 10**5)
        return connected_graph(draw, nodes, nodes - 1 + draw.choice((0, 1, nodes // 3))), [0, *patience]

    def validate(self, edges: list[list[int]], patience: list[int]) -> None:
        n = len(patience)
        promised.length("patience", patience, (2, 10**5))
        promised.number("patience[0]", patience[0], (0, 0))
        promised.each("patience after the first", patience[1:], (1, 10**5))
        promised.rows("edges", edges, (1, min(10**5, n * (n - 1) // 2)), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)
        promised.connected("edges", edges, n)


class P2040(Entry):
    name = "2040-kth-smallest-product-of-two-sorted-arrays"
    hints = Hints(restated=("nums1 is sorted", "nums2 is sorted"))


class P2042(Entry):
    name = "2042-check-if-numbers-are-ascending-in-a-sentence"
    invalid = ("1 box",)

    def generate(self, draw: Draw) -> Arguments:
        """Rising numbers among words, half of the time with one tie or fall."""
        numbers = sorted(draw.different(draw.size(2, 28), 1, draw.choice((30, 99))))
        if draw.chance(0.5):
            place = draw.between(1, len(numbers) - 1)
            numbers[place] = max(1, numbers[place - 1] - draw.choice((0, 0, 1, 9)))
        groups = [draw.shuffled([str(number), *draw.words(draw.between(0, 1), 1, 3)]) for number in numbers]
        return (" ".join(token for group in groups for token in group),)

    def validate(self, s: str) -> None:
        promised.length("s", s, (3, 200))
        tokens = s.split(" ")
        for token in tokens:
            promised.form("each token of s", token, r"[a-z]+|[1-9][0-9]?", "a lowercase word or a number from 1 to 99")
        promised.that(sum(map(str.isdigit, tokens)) >= 2, "s has at least two numbers")


class P2043(Entry):
    name = "2043-simple-bank-system"
    invalid = ["Bank", "deposit"], [[[10, 20]], [0, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Some accounts do not exist. The calls are too few for a balance to pass 2^53."""
        balances = draw.numbers(draw.size(1, 50_000), 0, 10**12)
        money = stream(draw, 0, 10**12)
        accounts = [1, len(balances), len(balances) + 1, *draw.several(4, 1, len(balances))]

        def paid(count: int) -> list[int]:
            chosen = [draw.choice(accounts) for _ in range(count)]
            whole = balances[min(chosen[0], len(balances)) - 1]
            return [*chosen, draw.near(whole, 0, 10**12) if draw.chance(0.4) else money()]

        return Calls(draw, "Bank", balances).mix(
            8000,
            "deposit transfer",
            "withdraw",
            deposit=lambda: paid(1),
            withdraw=lambda: paid(1),
            transfer=lambda: paid(2),
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.numbers("balance", arguments[0][0], (1, 10**5), (0, 10**12))
        for method in ("transfer", "deposit", "withdraw"):
            promised_calls.calls_of(method, names, (0, 10**4))
        for *accounts, money in arguments[1:]:
            promised.each("account", accounts, (1, 10**5))
            promised.number("money", money, (0, 10**12))


class P2045(Entry):
    name = "2045-second-minimum-time-to-reach-destination"
    hints = Hints(restated=("edges is connected",))


class P2047(Entry):
    name = "2047-number-of-valid-words-in-a-sentence"
    invalid = ("  ",)

    def generate(self, draw: Draw) -> Arguments:
        """Tokens that are valid words, or fail by one mark."""
        shapes = ("a", "ab", "a-b", "ab-c!", "b,", ".", "a-b-c", "-", "a-", "-b", "a-.", "x9")
        tokens = [draw.choice(shapes) for _ in range(draw.size(1, 120))]
        return (
            loosely_spaced(draw, [draw.altered(token, "z0-!.,") if draw.chance(0.3) else token for token in tokens]),
        )

    def validate(self, sentence: str) -> None:
        promised.text("sentence", sentence, (1, 1000), LOWER + DIGITS + " -!.,")
        promised.that(sentence.strip(), "sentence has a token")


class P2049(Entry):
    name = "2049-count-nodes-with-the-highest-score"
    invalid = ([-1, 0, 0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """A binary tree as a list of parents."""
        nodes = draw.size(2, 10**5, 2)
        above = [-1, *(parent for parent, _ in binary_links(draw, nodes))]
        return (relabelled_parents(above, [0, *draw.permutation(nodes - 1, 1)]),)

    def validate(self, parents: list[int]) -> None:
        promised.length("parents", parents, (2, 10**5))
        promised.parents("parents", parents)
        promised.that(max(Counter(parents).values()) <= 2, "each node has at most two children")


class P2050(Entry):
    name = "2050-parallel-courses-iii"
    invalid = 3, [[1, 2], [2, 3], [3, 1]], [3, 2, 5]

    def generate(self, draw: Draw) -> Arguments:
        """Also one course before or after all others, and layers with too many paths to walk."""
        nodes = draw.size(1, 33_000)
        if is_largest(draw, Look.FALLING):
            nodes, edges = 20_000, draw.shuffled(layered_edges(20_000, 2, first=1))
        elif is_largest(draw, Look.HIGHEST):
            nodes, edges = 20_000, layered_edges(20_000, 20_000, first=1)
        else:
            edges = acyclic_graph(draw, nodes, route_edge_count(draw, nodes, nodes), first=1)
        return nodes, edges, draw.numbers(nodes, 1, 10**4)

    def validate(self, n: int, relations: list[list[int]], time: list[int]) -> None:
        promised.number("n", n, (1, 5 * 10**4))
        promised.rows("relations", relations, (0, min(n * (n - 1) // 2, 5 * 10**4)), (1, n), (1, n))
        promised.numbers("time", time, (n, n), (1, 10**4))
        promised.simple_graph("relations", relations, directed=True)
        promised.acyclic("relations", relations)


class P2055(Entry):
    name = "2055-plates-between-candles"
    invalid = "|*|", [[2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """In the worst case the only candles are in the middle, far from the ends of each range."""
        length, asked = draw.size(3, 10**5), draw.size(1, 30_000)
        if is_largest(draw, Look.RISING):
            side = "*" * (length // 2 - 5)
            ranges = [[draw.between(0, 9999), length - draw.between(9, 9999)] for _ in range(asked)]
            return side + "|**|*|" + side, ranges
        return letter_runs(draw, length, draw.choice(("*|", "***|"))), [span(draw, 0, length - 1) for _ in range(asked)]

    def validate(self, s: str, queries: list[list[int]]) -> None:
        promised.text("s", s, (3, 10**5), "*|")
        promised.rows("queries", queries, (1, 10**5), (0, len(s) - 1), (0, len(s) - 1))
        promised.spans("queries", queries)


class P2056(Entry):
    name = "2056-number-of-valid-move-combinations-on-chessboard"
    invalid = ["queen", "queen"], [[1, 1], [8, 8]]

    def generate(self, draw: Draw) -> Arguments:
        """Pieces on different squares, at most one of them a queen."""
        count = 4 if draw.is_large or draw.chance(0.04) else draw.between(1, 3)
        pieces = [
            draw.choice(("rook", "bishop", "queen")),
            *(draw.choice(("rook", "bishop")) for _ in range(count - 1)),
        ]
        return draw.shuffled(pieces), points(draw, count, 1, 8)

    def validate(self, pieces: list[str], positions: list[list[int]]) -> None:
        n = len(pieces)
        promised.length("pieces", pieces, (1, 4))
        promised.among("pieces", pieces, ("rook", "queen", "bishop"))
        promised.that(pieces.count("queen") <= 1, "pieces has at most one queen")
        promised.rows("positions", positions, (n, n), (1, 8), (1, 8))
        promised.distinct("positions", positions)


def _abbreviated(draw: Draw, text: str) -> str:
    """The text with stretches replaced by their lengths, with no zero and at most three digits in a row."""
    found, place, digits = "", 0, 0
    while place < len(text):
        length = any_magnitude(draw, 1, len(text) - place)
        if length % 10 and digits + len(str(length)) <= 3 and draw.chance(0.55):
            found, place, digits = found + str(length), place + length, digits + len(str(length))
        else:
            found, place, digits = found + text[place], place + 1, 0
    return found


class P2060(Entry):
    name = "2060-check-if-an-original-string-exists-given-two-encoded-strings"
    invalid = "a1234", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """Abbreviations of one string or of nearly the same, or runs of digits that split in many ways."""
        if draw.is_large or draw.chance(0.2):
            count = costly_size(draw, 1, 2, 10)
            runs = [even_text(draw, draw.between(2, 3), DIGITS[1:]) + draw.choice("aab") for _ in range(2 * count)]
            return "".join(runs[:count]), "".join(runs[count:])
        text = even_text(draw, draw.size(1, 39), "abc")
        other = draw.choice((text, draw.altered(text), draw.altered(text), text + "a"))
        return _abbreviated(draw, text), _abbreviated(draw, other)

    def validate(self, s1: str, s2: str) -> None:
        for name, encoded in (("s1", s1), ("s2", s2)):
            promised.text(name, encoded, (1, 40), LOWER + "123456789")
            promised.that(not re.search(r"[1-9]{4}", encoded), f"{name} has at most 3 digits in a row")


class P2062(Entry):
    name = "2062-count-vowel-substrings-of-a-string"
    invalid = ("aEiou",)

    def generate(self, draw: Draw) -> Arguments:
        """Long stretches of vowels."""
        alphabet = VOWELS * 4 + draw.text(draw.between(0, 2))
        return ("".join(draw.choice(alphabet) for _ in range(min(100, 3 * draw.size(1, 100) - draw.between(0, 2)))),)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 100), LOWER)


class P2064(Entry):
    name = "2064-minimized-maximum-of-products-distributed-to-any-store"
    hints = Hints(harmless=True)


class P2065(Entry):
    name = "2065-maximum-path-quality-of-a-graph"
    invalid = [1, 1, 1, 1, 1, 1], [[0, 1, 10], [0, 2, 10], [0, 3, 10], [0, 4, 10], [0, 5, 10]], 50

    def generate(self, draw: Draw) -> Arguments:
        """A graph with at most four edges at a node, and time for a few steps."""
        nodes = draw.size(1, 1000)
        degrees, edges = [0] * nodes, []
        slowest = draw.choice((10, 15, 30, 100))
        for edge in simple_graph(draw, nodes, draw.between(nodes - 1, 2 * nodes)):
            a, b = sorted(edge)
            if max(degrees[a], degrees[b]) < 4:
                degrees[a] += 1
                degrees[b] += 1
                edges.append([a, b, draw.between(10, slowest)])
        limit = 100 if draw.is_large or slowest == 100 else draw.near(10 * draw.between(2, 7), 10, 100)
        return draw.numbers(nodes, 0, 10**8), edges, limit

    def validate(self, values: list[int], edges: list[list[int]], max_time: int) -> None:
        n = len(values)
        promised.numbers("values", values, (1, 1000), (0, 10**8))
        promised.rows("edges", edges, (0, 2000), (0, n - 1), (0, n - 1), (10, 100))
        promised.number("maxTime", max_time, (10, 100))
        promised.spans("edges", edges, strictly=True)
        promised.simple_graph("edges", edges)
        degrees = Counter(node for edge in edges for node in edge[:2])
        promised.that(max(degrees.values(), default=0) <= 4, "each node has at most four edges")


class P2069(Entry):
    name = "2069-walking-robot-simulation-ii"
    invalid = ["Robot", "step"], [[1, 3], [2]]

    def generate(self, draw: Draw) -> Arguments:
        """Steps that end in a corner, or go all the way round."""
        width, height = draw.sides(2, 100)
        lap, far = 2 * (width + height - 2), stream(draw, 1, 10**5)
        return Calls(draw, "Robot", width, height).mix(
            10**4,
            "step step",
            "getPos getDir",
            step=lambda: [draw.choice((1, width - 1, height - 1, lap, lap * draw.between(1, 10**5 // lap), far()))],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.each("width and height", arguments[0], (2, 100))
        for _, given in promised.calls(names, arguments, 10**4):
            promised.each("num", given, (1, 10**5))


class P2075(Entry):
    name = "2075-decode-the-slanted-ciphertext"
    invalid = "abcd", 2

    def generate(self, draw: Draw) -> Arguments:
        """A text written down the diagonals, and read along the rows."""
        rows = draw.between(1, 200 if draw.is_large else 5)
        text = even_text(draw, draw.size(0, 50_000), "abcxyz  ").rstrip()
        cells = {(place % rows, place // rows + place % rows): mark for place, mark in enumerate(text)}
        columns = max((column + 1 for _, column in cells), default=0)
        draw.require(not text or any(cells.get((row, columns - 1), " ") != " " for row in range(rows)))
        return "".join(cells.get((row, column), " ") for row in range(rows) for column in range(columns)), rows

    def validate(self, encoded_text: str, rows: int) -> None:
        promised.text("encodedText", encoded_text, (0, 10**6), LOWER + " ")
        promised.number("rows", rows, (1, 1000))
        width, left_over = divmod(len(encoded_text), rows)
        promised.that(left_over == 0, "the length of encodedText is a multiple of rows")
        lines = [encoded_text[row * width : (row + 1) * width].rstrip() for row in range(rows)]
        is_slanted = not any(line[:row].strip() for row, line in enumerate(lines))
        promised.that(is_slanted, "the matrix of encodedText is blank below its first diagonal")
        # Character i of the original text stands in row i % rows, column i // rows + i % rows.
        last = max(((len(line) - 1 - row) * rows + row for row, line in enumerate(lines) if line), default=-1)
        needed = max((i // rows + i % rows + 1 for i in range(max(0, last - rows), last + 1)), default=0)
        promised.that(width == needed, "the matrix of encodedText is just as wide as the original text needs")


class P2076(Entry):
    name = "2076-process-restricted-friend-requests"
    invalid = 3, [[0, 1]], [[2, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """A request may come again, either way round."""
        nodes = draw.size(2, 1000)
        return nodes, node_pairs(draw, draw.between(0, nodes), nodes), node_pairs(draw, draw.size(1, 1000), nodes)

    def validate(self, n: int, restrictions: list[list[int]], requests: list[list[int]]) -> None:
        promised.number("n", n, (2, 1000))
        promised.rows("restrictions", restrictions, (0, 1000), (0, n - 1), (0, n - 1))
        promised.rows("requests", requests, (1, 1000), (0, n - 1), (0, n - 1))
        promised.no_loops("restrictions", restrictions)
        promised.no_loops("requests", requests)


class P2078(Entry):
    name = "2078-two-furthest-houses-with-different-colors"
    invalid = ([1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Houses of mostly one colour, and at least one of another."""
        usual, *others = draw.distinct(3, 0, 100)
        return (draw.shuffled([*sprinkled(draw, draw.size(0, 98), usual, others), usual, others[0]]),)

    def validate(self, colors: list[int]) -> None:
        promised.numbers("colors", colors, (2, 100), (0, 100))
        promised.that(len(set(colors)) > 1, "colors has two different values")


class P2079(Entry):
    name = "2079-watering-plants"
    hints = Hints(restated=("1 <= capacity",))


class P2080(Entry):
    name = "2080-range-frequency-queries"
    invalid = ["RangeFreqQuery", "query"], [[[1, 2]], [1, 0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Values of the array, and some beside them."""
        arr = draw.numbers(draw.size(1, 10**5, each=2), 1, 10**4)
        return Calls(draw, "RangeFreqQuery", arr).mix(
            15_000, "query", query=lambda: [*query_range(draw, len(arr)), draw.near(draw.choice(arr), 1, 10**4)]
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (arr,) = arguments[0]
        promised.numbers("arr", arr, (1, 10**5), (1, 10**4))
        for _, (left, right, value) in promised.calls(names, arguments, 10**5):
            promised_calls.interval(("left", "right"), (left, right), (0, len(arr) - 1))
            promised.number("value", value, (1, 10**4))


class P2086(Entry):
    name = "2086-minimum-number-of-food-buckets-to-feed-the-hamsters"
    invalid = ("H.B",)

    def generate(self, draw: Draw) -> Arguments:
        """Each hamster has a free neighbour, but for a stray."""
        text = "".join(draw.picks(draw.size(1, 33_333, 3), ("H.", ".H", "H.H", ".")))
        return (perhaps_altered(draw, text, "H"),)

    def validate(self, hamsters: str) -> None:
        promised.text("hamsters", hamsters, (1, 10**5), "H.")


class P2088(Entry):
    name = "2088-count-fertile-pyramids-in-a-land"
    invalid = ([[0, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        return mostly_ones(draw)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 1000), (1, 1000), (0, 1))
        promised.number("m * n", len(grid) * len(grid[0]), (1, 10**5))


class P2092(Entry):
    name = "2092-find-all-people-with-secret"
    comparison = ANY_ORDER
    invalid = 3, [[1, 1, 5]], 1

    def generate(self, draw: Draw) -> Arguments:
        """The worst have one long chain at one time, or many times among many people.

        Few learn it, for a short answer.
        """
        if is_largest(draw, Look.RISING):
            # Passes over the meetings until nothing changes need one for each link of the chain.
            chain = [[at, at + 1, 5] for at in range(1, 2000)]
            others = [[at, at + 1, 5] for at in range(3000, 34_000)]
            return 10**5, draw.shuffled(chain + others), 1
        if is_largest(draw, *DEEP_UNION_LOOKS):
            pairs = [[a + 2, b + 2] for a, b in deep_unions(draw, 33_000)]
            times = [10**5] * len(pairs) if draw.look is Look.HIGHEST else draw.different(len(pairs), 1, 10**5)
            return 10**5, [[*pair, time] for pair, time in zip(pairs, times, strict=True)] + [[1, 10**5 - 1, 9]], 1
        people = draw.size(2, 2000)
        times = draw.numbers(draw.size(1, 20_000), 1, draw.choice((2, 10**5, 10**5)))
        return people, [[*draw.different(2, 0, people - 1), time] for time in times], draw.between(1, people - 1)

    def validate(self, n: int, meetings: list[list[int]], first_person: int) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("meetings", meetings, (1, 10**5), (0, n - 1), (0, n - 1), (1, 10**5))
        promised.no_loops("meetings", meetings)
        promised.number("firstPerson", first_person, (1, n - 1))


class P2094(Entry):
    name = "2094-finding-3-digit-even-numbers"
    hints = Hints(any_values=True)


class P2097(Entry):
    name = "2097-valid-arrangement-of-pairs"
    checker = Checker(chained_pairs)
    invalid = ([[1, 2], [3, 4], [4, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """The steps of a walk that meets its nodes again, but takes no step twice."""
        steps = draw.size(1, 10**5, 3)
        count = steps + 1 if draw.form is Form.CHAIN else 2 + math.isqrt(steps) * draw.choice((1, 2))
        labels = draw.distinct(count, 0, 10**9)
        used: dict[tuple[int, int], None] = {}
        here = labels[0]
        for turn in range(1, steps + 1):
            there = labels[turn] if count > steps else draw.choice(labels)
            if there != here and (here, there) not in used:
                used[here, there], here = None, there
        if here != labels[0] and draw.chance(0.4):
            used[here, labels[0]] = None
        draw.require(used)
        return (draw.shuffled(used),)

    def validate(self, pairs: list[list[int]]) -> None:
        promised.rows("pairs", pairs, (1, 10**5), (0, 10**9), (0, 10**9))
        promised.simple_graph("pairs", pairs, directed=True)
        starts, ends = Counter(start for start, _ in pairs), Counter(end for _, end in pairs)
        surplus = starts - ends
        first = next(iter(surplus or starts))
        is_chain = surplus.total() <= 1 and promised.reached(pairs, first) >= starts.keys()
        promised.that(is_chain, "pairs can be arranged in one chain")


class P2099(Entry):
    name = "2099-find-subsequence-of-length-k-with-the-largest-sum"
    checker = Checker(heaviest_subsequence)


class P2100(Entry):
    name = "2100-find-good-days-to-rob-the-bank"
    comparison = ANY_ORDER
    invalid = [5, 3, 5], -1

    def generate(self, draw: Draw) -> Arguments:
        """Valleys and plateaus about as wide as is asked for."""
        count = draw.size(1, 10**5)
        reach = count // 5 if draw.is_large else any_magnitude(draw, 0, count)
        return valleys(draw, count, reach, 0, 10**5), reach

    def validate(self, security: list[int], time: int) -> None:
        promised.numbers("security", security, (1, 10**5), (0, 10**5))
        promised.number("time", time, (0, 10**5))
