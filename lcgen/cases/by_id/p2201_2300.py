"""The entries of problems 2201 to 2300. `lcgen.cases.entry` tells how to write one."""

from itertools import pairwise, product

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised, promised_calls
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import best_arrows
from lcgen.cases.kit.checkers.strings import least_bracketing
from lcgen.cases.kit.comparisons import ANY_INNER_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph, weighted
from lcgen.cases.kit.grids import bit_grid, placed_rectangles, rows_of
from lcgen.cases.kit.intervals import interval_source, intervals_and_length
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Look
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import any_magnitude, costly_size, long_number
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.rooted_trees import lettered_tree
from lcgen.cases.kit.strings import even_text, letter_runs
from lcgen.cases.kit.times import LAST_MINUTE, clock_time
from lcgen.cases.kit.words import fitting_words, related_word_source
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P2201(Entry):
    name = "2201-count-artifacts-that-can-be-extracted"
    invalid = 2, [[0, 0, 0, 1], [0, 1, 1, 1]], [[0, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Small rectangles, and digging that uncovers some of them."""
        side = min(draw.sides(1, 200))
        shapes = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (1, 4), (4, 1))
        cells = list(product(range(side), repeat=2))
        size = draw.choice((side, side, 1000)) if draw.is_large else side
        return (
            size,
            placed_rectangles(draw, side, side, shapes, apart=False),
            some_of(draw, cells, (len(cells) + 1) // 2),
        )

    def validate(self, n: int, artifacts: list[list[int]], dig: list[list[int]]) -> None:
        promised.number("n", n, (1, 1000))
        count, side = (1, min(n * n, 10**5)), (0, n - 1)
        promised.rows("artifacts", artifacts, count, side, side, side, side)
        promised.rows("dig", dig, count, side, side)
        promised.distinct("dig", dig)
        covered: list[tuple[int, int]] = []
        for top, left, bottom, right in artifacts:
            promised.that(top <= bottom and left <= right, "each artifact has r1 <= r2 and c1 <= c2")
            promised.that((bottom - top + 1) * (right - left + 1) <= 4, "each artifact covers at most 4 cells")
            covered += [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
        promised.that(len(set(covered)) == len(covered), "no two artifacts share a cell")


class P2203(Entry):
    name = "2203-minimum-weighted-subgraph-with-the-required-paths"
    invalid = 3, [[0, 2, 2]], 0, 0, 2

    def generate(self, draw: Draw) -> Arguments:
        """Mostly the goal can be reached. The longest routes pass 32 bits, and a hub is improved again and again."""
        nodes = draw.size(3, 33_000)
        if is_largest(draw, Look.RISING):
            return nodes, [[at, at + 1, 10**5] for at in range(nodes - 1)], 0, nodes // 2, nodes - 1
        if is_largest(draw, Look.FALLING):
            hub = 11_000
            edges = [[at, at + 1, 1] for at in range(hub - 1)] + [[at, hub, 10**5 - 2 * at] for at in range(hub)]
            return 2 * hub, edges + [[hub, at, 1] for at in range(hub + 1, 2 * hub)], 0, 1, 2 * hub - 1
        nodes = min(nodes, 8000)
        pairs = simple_graph(draw, nodes, draw.between(3 * nodes if draw.is_large else 0, 4 * nodes), directed=True)
        if pairs and draw.chance(0.3):
            pairs.append(draw.choice(pairs))
        return nodes, weighted(draw, pairs, 1, 10**5), *draw.different(3, 0, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], src1: int, src2: int, dest: int) -> None:
        promised.number("n", n, (3, 10**5))
        promised.rows("edges", edges, (0, 10**5), (0, n - 1), (0, n - 1), (1, 10**5))
        promised.no_loops("edges", edges)
        for name, node in (("src1", src1), ("src2", src2), ("dest", dest)):
            promised.number(name, node, (0, n - 1))
        promised.that(len({src1, src2, dest}) == 3, "src1, src2 and dest are three different nodes")


class P2206(Entry):
    name = "2206-divide-array-into-equal-pairs"
    invalid = ([2, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Each value twice."""
        return (draw.shuffled(perhaps_off_by_one(draw, draw.numbers(draw.size(1, 500), 1, 500) * 2, 1, 500)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 1000), (1, 500))
        promised.that(len(nums) % 2 == 0, "the length of nums is even")


class P2209(Entry):
    name = "2209-minimum-white-tiles-after-covering-with-carpets"
    hints = Hints(harmless=True)


class P2212(Entry):
    name = "2212-maximum-points-in-an-archery-competition"
    checker = Checker(best_arrows)
    invalid = 9, [1] * 12

    def generate(self, draw: Draw) -> Arguments:
        """Arrows spread over twelve sections."""
        count = draw.size(1, 10**5) if draw.is_large or draw.chance(0.7) else any_magnitude(draw, 1, 2000)
        return count, draw.parts(count, 12, 0)

    def validate(self, num_arrows: int, alice_arrows: list[int]) -> None:
        promised.number("numArrows", num_arrows, (1, 10**5))
        promised.numbers("aliceArrows", alice_arrows, (12, 12), (0, num_arrows))
        promised.that(sum(alice_arrows) == num_arrows, "aliceArrows adds up to numArrows")


class P2213(Entry):
    name = "2213-longest-substring-of-one-repeating-character"
    invalid = "bab", "bc", [1]

    def generate(self, draw: Draw) -> Arguments:
        """Changes that split and join runs. In the worst case one long run is split and mended over and over."""
        if is_largest(draw, Look.RISING):
            places = draw.several(5000, 0, 39_999)
            return "a" * 40_000, "ba" * len(places), [place for place in places for _ in range(2)]
        length, alphabet = draw.size(1, 1500), draw.choice(("ab", "ab", "abz", LOWER))
        count = draw.size(1, 700)
        return letter_runs(draw, length, alphabet), even_text(draw, count, alphabet), draw.several(count, 0, length - 1)

    def validate(self, s: str, query_characters: str, query_indices: list[int]) -> None:
        k = len(query_characters)
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("queryCharacters", query_characters, (1, 10**5), LOWER)
        promised.numbers("queryIndices", query_indices, (k, k), (0, len(s) - 1))


class P2215(Entry):
    name = "2215-find-the-difference-of-two-arrays"
    comparison = ANY_INNER_ORDER
    hints = Hints(any_sizes=True)


class P2218(Entry):
    name = "2218-maximum-value-of-k-coins-from-piles"
    hints = Hints(restated=("1 <= piles[i].length <= 2000",))


class P2224(Entry):
    name = "2224-minimum-number-of-operations-to-convert-time"
    invalid = "04:35", "02:30"

    def generate(self, draw: Draw) -> Arguments:
        """A time, and one that is not earlier."""
        start = draw.between(0, LAST_MINUTE)
        return clock_time(start), clock_time(any_magnitude(draw, start, LAST_MINUTE))

    def validate(self, current: str, correct: str) -> None:
        for name, time in (("current", current), ("correct", correct)):
            promised.form(name, time, r"([01][0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59")
        promised.that(current <= correct, "current <= correct")


class P2225(Entry):
    name = "2225-find-players-with-zero-or-one-losses"
    hints = Hints(harmless=True, ordered_pairs=True)


class P2227(Entry):
    name = "2227-encrypt-and-decrypt-strings"
    invalid = ["Encrypter", "encrypt"], [[["a"], ["ei"], ["a"]], ["ab"]]

    def generate(self, draw: Draw) -> Arguments:
        """Several keys share a value, and a word of the dictionary may have a letter that is no key."""
        keys = draw.sample(LOWER, draw.size(1, 26))
        values = draw.words(len(keys), 2, 2, draw.choice(("ab", "xyz", LOWER)))
        words = draw.words(draw.size(1, 100), 1, 100, "".join(keys) + draw.choice(("", "", "q")), distinct=True)
        code = dict(zip(keys, values, strict=True))
        return Calls(draw, "Encrypter", keys, values, words).mix(
            200,
            "encrypt",
            "decrypt decrypt",
            encrypt=lambda: [draw.text(draw.size(1, 500), "".join(keys))],
            decrypt=lambda: ["".join(code.get(letter, values[0]) for letter in related_word_source(draw, words)()[0])],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        keys, values, dictionary = arguments[0]
        promised.text("keys", keys, (1, 26), LOWER)
        promised.distinct("keys", keys)
        promised.words("values", values, (len(keys), len(keys)), (2, 2), LOWER)
        promised.words("dictionary", dictionary, (1, 100), (1, 100), LOWER)
        promised.distinct("dictionary", dictionary)
        for name, (word,) in promised.calls(names, arguments, 200):
            if name == "encrypt":
                promised.text("word1", word, (1, 2000), keys)
            else:
                promised.text("word2", word, (2, 200), LOWER)
                promised.that(len(word) % 2 == 0, "the length of word2 is even")


class P2232(Entry):
    name = "2232-minimize-result-by-adding-parentheses-to-expression"
    checker = Checker(least_bracketing)
    invalid = ("1+2+3",)

    def generate(self, draw: Draw) -> Arguments:
        """Two numbers without zeros, of nine digits at most together."""
        return ("+".join(even_text(draw, length, DIGITS[1:]) for length in draw.parts(draw.size(2, 9), 2)),)

    def validate(self, expression: str) -> None:
        # With at most nine digits, every bracketing fits 32 bits.
        promised.length("expression", expression, (3, 10))
        promised.form("expression", expression, r"[1-9]+\+[1-9]+", "two numbers without the digit 0, joined by +")


class P2236(Entry):
    name = "2236-root-equals-sum-of-children"
    invalid = ([10, 4, None, 6],)

    def generate(self, draw: Draw) -> Arguments:
        """A root that is its children's sum, or just misses it."""
        left, right = draw.numbers(2, -100, 100)
        return ([draw.near(left + right, -100, 100), left, right],)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (3, 3), (-100, 100))
        promised.that(None not in root[:3], "root has both children")


class P2240(Entry):
    name = "2240-number-of-ways-to-buy-pens-and-pencils"
    invalid = 20, 0, 5

    def generate(self, draw: Draw) -> Arguments:
        """Much money and low prices give more ways than 32 bits hold."""
        if is_largest(draw, Look.RISING, Look.FALLING):
            return 10**6, 1, 1 if draw.look is Look.RISING else 3
        total = draw.number(1, 10**6) if draw.chance(0.6) else any_magnitude(draw, 1, 10**6)
        # Right solutions try each number of pens.
        costs = [any_magnitude(draw, 1 + total // 5000, min(10**6, total + 2)) for _ in range(2)]
        return total, *[draw.near(total, 1, 10**6) if draw.chance(0.1) else cost for cost in costs]

    def validate(self, total: int, cost1: int, cost2: int) -> None:
        promised.number("total", total, (1, 10**6))
        promised.number("cost1", cost1, (1, 10**6))
        promised.number("cost2", cost2, (1, 10**6))


class P2241(Entry):
    name = "2241-design-an-atm-machine"
    invalid = ["ATM", "deposit", "deposit", "withdraw"], [[], [[10**9, 0, 0, 0, 0]], [[1, 0, 0, 0, 0]], [20]]

    def generate(self, draw: Draw) -> Arguments:
        """Amounts that are made of notes, and some that are not. All deposits together stay within 10^9 notes."""
        calls, most = Calls(draw, "ATM"), 30_000 if draw.is_large else draw.choice((1, 2, 4))
        calls.add("deposit", draw.numbers(5, 0, draw.choice((most, 4 * 10**7))))

        def amount() -> list[int]:
            total = sum(note * draw.between(0, most) * draw.chance(0.5) for note in (20, 50, 100, 200, 500))
            return [draw.number(1, 10**9) if draw.chance(0.15) else total or 10**9]

        return calls.mix(
            4999, "deposit", "withdraw withdraw", deposit=lambda: [draw.several(5, 0, most)], withdraw=amount
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        banknotes = 0
        for name, (value,) in promised.calls(names, arguments, 5000):
            if name == "deposit":
                promised.numbers("banknotesCount", value, (5, 5), (0, 10**9))
                banknotes += sum(value)
            else:
                promised.number("amount", value, (1, 10**9))
        promised.number("the number of all deposited banknotes", banknotes, (0, 10**9))
        promised.that("deposit" in names and "withdraw" in names, "both deposit and withdraw are called")


class P2242(Entry):
    name = "2242-maximum-score-of-a-node-sequence"
    hints = Hints(may_repeat=("scores",))


class P2244(Entry):
    name = "2244-minimum-rounds-to-complete-all-tasks"
    invalid = ([0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Each level stands at least twice, but for a stray."""
        levels = draw.distinct(draw.size(1, 14_000, 7), 1, 10**9)
        tasks = [level for level in levels for _ in range(draw.between(2, 7))]
        return (draw.shuffled(perhaps_off_by_one(draw, tasks, 1, 10**9)),)

    def validate(self, tasks: list[int]) -> None:
        promised.numbers("tasks", tasks, (1, 10**5), (1, 10**9))


class P2246(Entry):
    name = "2246-longest-path-with-different-adjacent-characters"
    invalid = [-1, 2, 1], "abc"

    def generate(self, draw: Draw) -> Arguments:
        return lettered_tree(draw)

    def validate(self, parent: list[int], s: str) -> None:
        promised.length("parent", parent, (1, 10**5))
        promised.parents("parent", parent)
        promised.text("s", s, (len(parent), len(parent)), LOWER)


class P2248(Entry):
    name = "2248-intersection-of-multiple-arrays"
    hints = Hints(restated=("1 <= nums[i].length <= 1000", "nums[i] has no repeats"))


def _corners(draw: Draw, count: int) -> list[tuple[int, int]]:
    heights = draw.shuffled(draw.numbers(count, 1, 100))
    return draw.shuffled(dict.fromkeys(zip(draw.numbers(count, 1, 10**9), heights, strict=True)))


class P2250(Entry):
    name = "2250-count-number-of-rectangles-containing-each-point"
    invalid = [[1, 2], [1, 2]], [[2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """In the worst case the rectangles share one height, and every point lies below it."""
        if is_largest(draw, Look.RISING):
            rectangles = [[length, 100] for length in draw.different(50_000, 1, 10**6)]
            return rectangles, [[x, draw.between(91, 100)] for x in draw.different(10_000, 1, 10**6)]
        return _corners(draw, draw.size(1, 25_000)), _corners(draw, draw.size(1, 10_000))

    def validate(self, rectangles: list[list[int]], points: list[list[int]]) -> None:
        for name, pairs in (("rectangles", rectangles), ("points", points)):
            promised.rows(name, pairs, (1, 5 * 10**4), (1, 10**9), (1, 100))
            promised.distinct(name, pairs)


class P2257(Entry):
    name = "2257-count-unguarded-cells-in-the-grid"
    hints = Hints(ordered_pairs=True)


class P2258(Entry):
    name = "2258-escape-the-spreading-fire"
    invalid = ([[0, 0], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Few fires, behind walls that leave a way open."""
        rows, columns = draw.sides(2, 300, 20_000)
        grid = [[2 * cell for cell in row] for row in bit_grid(draw, rows, columns, 0.1, 0.25)]
        if rows > 3 and draw.chance(0.7):
            grid[0], grid[1] = [0] * columns, [2] * (columns - 1) + [0]
            for row in grid[2:]:
                row[-1] = 0
            if draw.chance(0.7):
                # A wall with one gap sends the fire on a detour, which gives time to wait.
                for row in grid[2:]:
                    row[-2] = 2
                grid[-1][-2] = 0
                grid[2][0] = 1
        if grid[min(2, rows - 1)][0] != 1:
            draw.choice(grid)[draw.between(0, columns - 1)] = 1
        grid[0][0] = grid[-1][-1] = 0
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 300), (2, 300), (0, 2))
        promised.number("m * n", len(grid) * len(grid[0]), (4, 2 * 10**4))
        promised.that(grid[0][0] == grid[-1][-1] == 0, "the first and the last cell of grid are 0")


class P2259(Entry):
    name = "2259-remove-digit-from-number-to-maximize-result"
    hints = Hints(restated=("digit is in number",))


class P2264(Entry):
    name = "2264-largest-3-same-digit-number-in-string"
    hints = Hints(any_values=True)


class P2267(Entry):
    name = "2267-check-if-there-is-a-valid-parentheses-string-path"
    invalid = ([["(", "]"]],)

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets along one path, and any elsewhere."""
        rows, columns = draw.sides(1, 100)
        if (rows + columns) % 2 == 0 and draw.chance(0.9):
            columns += 1 if columns == 1 else -1
        grid = [list(draw.text(columns, "()")) for _ in range(rows)]
        path = brackets(draw, (rows + columns) // 2)
        path = draw.altered(path, "()") if draw.chance(0.5) else path
        row = column = 0
        for bracket, down in zip(path, [*draw.shuffled([1] * (rows - 1) + [0] * (columns - 1)), 0], strict=False):
            grid[row][column] = bracket
            row, column = row + down, column + 1 - down
        return (grid,)

    def validate(self, grid: list[list[str]]) -> None:
        promised.board("grid", grid, (1, 100), (1, 100), "()")


class P2269(Entry):
    name = "2269-find-the-k-beauty-of-a-number"
    invalid = 240, 4

    def generate(self, draw: Draw) -> Arguments:
        """A number rich in zeros and small digits, and a width that it has."""
        number = 10**9 if draw.chance(0.03) else long_number(draw, 9, draw.choice((DIGITS, "0125", "01248", "0136")))
        return number, any_magnitude(draw, 1, len(str(number)))

    def validate(self, num: int, k: int) -> None:
        promised.number("num", num, (1, 10**9))
        promised.number("k", k, (1, len(str(num))))


class P2271(Entry):
    name = "2271-maximum-white-tiles-covered-by-a-carpet"
    invalid = [[1, 5], [5, 7]], 3

    def generate(self, draw: Draw) -> Arguments:
        """Runs of tiles, and a carpet."""
        return intervals_and_length(draw, draw.size(1, 5 * 10**4))

    def validate(self, tiles: list[list[int]], carpet_len: int) -> None:
        promised.rows("tiles", tiles, (1, 5 * 10**4), (1, 10**9), (1, 10**9))
        promised.spans("tiles", tiles)
        promised.number("carpetLen", carpet_len, (1, 10**9))
        promised.that(
            all(one[1] < other[0] for one, other in pairwise(sorted(tiles))), "no two ranges of tiles overlap"
        )


class P2276(Entry):
    name = "2276-count-integers-in-intervals"
    invalid = ["CountIntervals", "add", "count"], [[], [3, 2], []]

    def generate(self, draw: Draw) -> Arguments:
        """Intervals that touch, nest and overlap."""
        return Calls(draw, "CountIntervals").mix(10**5, "add", "count", add=interval_source(draw, 1, shortest=0))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, given in promised.calls(names, arguments, 10**5):
            if name == "add":
                promised_calls.interval(("left", "right"), given, (1, 10**9))
        promised.that("count" in names, "count is called")


class P2280(Entry):
    name = "2280-minimum-lines-to-represent-a-line-chart"
    invalid = ([[1, 7], [1, 6]],)

    def generate(self, draw: Draw) -> Arguments:
        """Days on a few lines. Long steps bend by less than a double can tell."""
        if not draw.is_large and draw.chance(0.1):
            # The cross products of these two steps are beyond 2^53, and differ by one.
            run = draw.between(2 * 10**8, 4 * 10**8)
            return (draw.shuffled([[1, 1], [1 + run, run], [2 + 2 * run, 2 * run]]),)
        count = draw.size(1, 10**5, 2)
        room = (10**9 // 2 - 1) // count - 1
        day, price, chart = 1, 10**9 // 2, []
        run, rise = draw.number(1, room), draw.number(-room, room)
        for _ in range(count):
            chart.append([day, price])
            if draw.chance(0.4):
                shift = draw.choice((-1, 1))
                run, rise = max(1, min(room, run + shift)), max(-room, min(room, rise + shift * draw.between(0, 1)))
            steps = draw.between(1, 2) if max(run, abs(rise)) <= room // 2 else 1
            day, price = day + run * steps, price + rise * steps
        return (draw.shuffled(chart),)

    def validate(self, stock_prices: list[list[int]]) -> None:
        promised.rows("stockPrices", stock_prices, (1, 10**5), (1, 10**9), (1, 10**9))
        promised.distinct("the days of stockPrices", (day for day, _ in stock_prices))


class P2283(Entry):
    name = "2283-check-if-number-has-equal-digit-count-and-digit-value"
    invalid = ("12a",)

    def generate(self, draw: Draw) -> Arguments:
        """There are only these seven, and any other answers no."""
        found = ("1210", "2020", "21200", "3211000", "42101000", "521001000", "6210001000")
        return (
            perhaps_altered(draw, draw.choice(found), DIGITS)
            if draw.chance(0.8)
            else draw.text(draw.size(1, 10), DIGITS),
        )

    def validate(self, num: str) -> None:
        promised.text("num", num, (1, 10), DIGITS)


class P2284(Entry):
    name = "2284-sender-with-largest-word-count"
    invalid = ["Hi  there"], ["Alice"]

    def generate(self, draw: Draw) -> Arguments:
        """Few senders, who tie and differ in case. In a large log nearly all are different."""
        count = draw.size(1, 10**4)
        if draw.is_large:
            senders = ["user" + name for name in draw.words(count, 6, 6, LOWER + UPPER)]
        else:
            names = draw.words(draw.between(1, 6), 1, 10, draw.choice(("aAbB", LOWER + UPPER)))
            senders = [draw.choice(names) for _ in range(count)]
        most = draw.choice((1, 2, 4, 4, 9 if draw.is_large else 25))
        return [" ".join(draw.words(draw.between(1, most), 1, 3, LOWER + UPPER)) for _ in senders], senders

    def validate(self, messages: list[str], senders: list[str]) -> None:
        n = len(messages)
        promised.words("messages", messages, (1, 10**4), (1, 100), LOWER + UPPER + " ")
        promised.words("senders", senders, (n, n), (1, 10), LOWER + UPPER)
        promised.that(
            all(all(message.split(" ")) for message in messages), "each message is words joined by single spaces"
        )


class P2286(Entry):
    name = "2286-booking-concert-tickets-in-groups"
    invalid = ["BookMyShow", "gather"], [[2, 5], [4, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Groups that fit into a row, fill one, or need several."""
        rows, seats = draw.size(1, 5 * 10**4), draw.number(1, 10**9)

        def group() -> list[int]:
            people = draw.choice((seats, draw.between(1, seats), draw.between(1, seats), draw.between(1, 3 * seats)))
            return [min(10**9, people), rows - 1 if draw.chance(0.5) else draw.between(0, rows - 1)]

        return Calls(draw, "BookMyShow", rows, seats).mix(
            5 * 10**4, "gather scatter", "gather", gather=group, scatter=group
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, m = arguments[0]
        promised.number("n", n, (1, 5 * 10**4))
        promised.number("m", m, (1, 10**9))
        for _, (k, max_row) in promised.calls(names, arguments, 5 * 10**4):
            promised.number("k", k, (1, 10**9))
            promised.number("maxRow", max_row, (0, n - 1))


class P2288(Entry):
    name = "2288-apply-discount-to-prices"
    invalid = "pay $05", 50

    def generate(self, draw: Draw) -> Arguments:
        """Prices of up to ten digits, and words that only look like them."""
        shapes = ("${}", "${}", "${}", "{}", "{}$", "$${}", "${}$", "${}e5", "a${}", "$", "$a", "word")
        words = [draw.choice(shapes).format(any_magnitude(draw, 1, 10**10 - 1)) for _ in range(draw.size(1, 14_000))]
        return " ".join(fitting_words(words, 10**5)), draw.choice((0, 100, *draw.several(5, 1, 99)))

    def validate(self, sentence: str, discount: int) -> None:
        promised.text("sentence", sentence, (1, 10**5), LOWER + DIGITS + " $")
        promised.number("discount", discount, (0, 100))
        words = sentence.split(" ")
        promised.that(all(words), "sentence is words joined by single spaces")
        prices = [word[1:] for word in words if word[0] == "$" and word[1:].isdigit()]
        promised.that(all(price[0] != "0" for price in prices), "each price is positive, with no leading zeros")
        promised.that(all(len(price) <= 10 for price in prices), "each price has at most 10 digits")


class P2289(Entry):
    name = "2289-steps-to-make-array-non-decreasing"
    invalid = ([5, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """A high item before a rising run removes only one item in each step."""
        nums = varied(draw, draw.size(1, 10**5), 1, 10**9)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            return ([10**9, *sorted(min(value, 10**9 - 1) for value in nums[1:])],)
        if draw.chance(0.4):
            runs = rows_of(draw.shuffled(nums), draw.between(1, len(nums)))
            nums = [value for run in runs for value in (max(run), *sorted(run)[:-1])]
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))


class P2293(Entry):
    name = "2293-min-max-game"
    invalid = ([1, 3, 5],)

    def generate(self, draw: Draw) -> Arguments:
        """Values, as many as a power of two."""
        return (draw.numbers(2 ** costly_size(draw, 0, 6, 10), 1, 10**9),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 1024), (1, 10**9))
        promised.that(len(nums).bit_count() == 1, "the length of nums is a power of 2")


class P2295(Entry):
    name = "2295-replace-elements-in-an-array"
    invalid = [1, 2], [[1, 3], [2, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Replacements of a present value by an absent one, which may have been present before."""
        count = draw.size(1, 30_000)
        values = draw.distinct(count + draw.size(1, 30_000), 1, 10**6)
        present, absent, operations = values[:count], values[count:], []
        for _ in range(draw.size(1, 30_000)):
            old, new = draw.between(0, count - 1), draw.between(0, len(absent) - 1)
            operations.append([present[old], absent[new]])
            present[old], absent[new] = absent[new], present[old]
        return values[:count], operations

    def validate(self, nums: list[int], operations: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))
        promised.distinct("nums", nums)
        promised.rows("operations", operations, (1, 10**5), (1, 10**6), (1, 10**6))
        present = set(nums)
        for old, new in operations:
            promised.that(old in present, "operations[i][0] is in nums when its turn comes")
            promised.that(new not in present, "operations[i][1] is not in nums when its turn comes")
            present.remove(old)
            present.add(new)


class P2296(Entry):
    name = "2296-design-a-text-editor"
    invalid = ["TextEditor", "addText"], [[], [""]]

    def generate(self, draw: Draw) -> Arguments:
        """Texts shorter and longer than the ten letters that are shown."""
        longest = 15 if draw.is_large else draw.choice((3, 8, 14, 40))
        letters = "".join(draw.choice(LOWER) for _ in range(80))

        def text() -> list[str]:
            start = draw.between(0, 40)
            return [letters[start : start + draw.between(1, longest)]]

        drawn = dict.fromkeys(("deleteText", "cursorLeft", "cursorRight"), lambda: [draw.between(1, longest)])
        changes, questions = "addText addText deleteText", "cursorLeft cursorRight"
        return Calls(draw, "TextEditor").mix(2 * 10**4, changes, questions, addText=text, **drawn)

    def hardest(self, draw: Draw) -> Arguments:
        """Every text goes in at the very start, before all the others."""
        calls = Calls(draw, "TextEditor")
        for _ in range(draw.size(1, 10**4)):
            calls.add("addText", draw.choice(LOWER) * 40)
            calls.add("cursorLeft", 40)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (value,) in promised.calls(names, arguments, 2 * 10**4):
            if name == "addText":
                promised.text("text", value, (1, 40), LOWER)
            else:
                promised.number("k", value, (1, 40))


class P2299(Entry):
    name = "2299-strong-password-checker-ii"
    invalid = ("Pass_word1",)

    def generate(self, draw: Draw) -> Arguments:
        """A password that breaks at most a rule or two."""
        kinds = draw.shuffled((LOWER, UPPER, DIGITS, "!@#$%^&*()-+"))[: draw.choice((3, 4, 4, 4))]
        length = draw.size(7, 99)
        letters = [
            draw.choice(kinds[0]),
            *(draw.choice(kinds[1 + place % (len(kinds) - 1)]) for place in range(length - 1)),
        ]
        if draw.chance(0.25):
            place = draw.choice((0, length - 1, draw.between(0, length - 1)))
            letters.insert(place, letters[place])
        return ("".join(letters),)

    def validate(self, password: str) -> None:
        promised.text("password", password, (1, 100), LOWER + UPPER + DIGITS + "!@#$%^&*()-+")
