"""The entries of problems 1201 to 1300. `lcgen.cases.entry` tells how to write one."""

import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from statistics import fmean

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_notation, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, few
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import groups_of_own_size
from lcgen.cases.kit.checkers.constructions import gray_code
from lcgen.cases.kit.checkers.graphs import grouped_order
from lcgen.cases.kit.checkers.grids import two_binary_rows
from lcgen.cases.kit.checkers.strings import balanced_by_fewest_removals
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, parents
from lcgen.cases.kit.grids import rows_of, sprinkled, walled_board
from lcgen.cases.kit.lists import repeated_values, some_of, straights
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.near_misses import nudged
from lcgen.cases.kit.nesting import balanced_marks
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.tables import (
    AMOUNTS,
    FIELDS,
    ID,
    NAMES,
    PLACES,
    THINGS,
    Listed,
    Rows,
    TableDraw,
    Unique,
    column_of,
    groups,
    require_clear_rounding,
)
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.kit.words import names
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1201(Entry):
    name = "1201-ugly-number-iii"
    invalid = 10**9, 5, 7, 11

    def generate(self, draw: Draw) -> Arguments:
        """Divisors that often share factors, and a rank whose number is within the limit."""
        shared = draw.choice((1, 1, 2, 6, 1000))
        divisors = [shared * any_magnitude(draw, 1, draw.choice((12, 10**9 // shared))) for _ in range(3)]
        draw.require(math.prod(divisors) <= 10**18)
        most = min(10**9, 2 * 10**9 // min(divisors))
        return draw.choice((most, any_magnitude(draw, 1, most))), *divisors

    def validate(self, n: int, a: int, b: int, c: int) -> None:
        for name, value in (("n", n), ("a", a), ("b", b), ("c", c)):
            promised.number(name, value, (1, 10**9))
        promised.number("a * b * c", a * b * c, (1, 10**18))
        most = 2 * 10**9
        added = sum(most // step for step in (a, b, c, math.lcm(a, b, c)))
        counted_twice = sum(most // math.lcm(*pair) for pair in ((a, b), (a, c), (b, c)))
        promised.that(added - counted_twice >= n, "the answer is at most 2 * 10^9")


class P1203(Entry):
    name = "1203-sort-items-by-groups-respecting-dependencies"
    checker = Checker(grouped_order)
    invalid = 2, 1, [0, -1], [[0], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Dependencies that an order by groups satisfies, often with a few more that may not."""
        items = draw.size(1, 20_000)
        groups = draw.between(1, max(1, items // draw.choice((1, 3))))
        group = [-1 if draw.chance(0.25) else each for each in draw.several(items, 0, groups - 1)]
        ranks = draw.shuffled(range(groups + items))
        order = draw.shuffled(range(items))
        order.sort(key=lambda item: ranks[group[item] if group[item] >= 0 else groups + item])
        links = acyclic_graph(draw, items, draw.between(items // 2, 3 * items // 2), rising=True)
        links += [draw.different(2, 0, items - 1) for _ in range(draw.choice((0, 1, 3)) if items > 1 else 0)]
        before: list[list[int]] = [[] for _ in order]
        for first, second in dict.fromkeys(map(tuple, links)):
            before[order[second]].append(order[first])
        return items, groups, group, before

    def validate(self, n: int, m: int, group: list[int], before_items: list[list[int]]) -> None:
        promised.number("n", n, (1, 3 * 10**4))
        promised.number("m", m, (1, n))
        promised.numbers("group", group, (n, n), (-1, m - 1))
        promised.length("beforeItems", before_items, (n, n))
        for item, earlier in enumerate(before_items):
            promised.each("beforeItems[i]", earlier, (0, n - 1))
            promised.distinct("beforeItems[i]", earlier)
            promised.that(item not in earlier, "beforeItems[i] does not hold i")


class P1204(TableEntry):
    name = "1204-last-person-to-fit-in-the-bus"
    invalid = ([[1, "Alice", 1001, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        places = range(1, draw.count(9, least=1) + 1)
        weights = (50, 100, 200, 250, 250, 251, 500, 1000)
        return (draw.table(Unique(places), NAMES, weights, Listed(draw.shuffled(places))),)

    def validate(self, queue: Table) -> None:
        promised_tables.schema(queue)
        promised_tables.not_empty(queue)
        promised_tables.positive(queue, "weight")
        for name in ("person_id", "turn"):
            promised.permutation(name, promised_tables.column(queue, name), first=1)
        _, weight = min(promised_tables.rows(queue, "turn", "weight"))
        promised.number("the weight of the first person", weight, (1, 1000))


class P1206(Entry):
    name = "1206-design-skiplist"
    invalid = ["Skiplist", "add"], [[], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """Values that are added more than once."""
        key = few(draw, 0, 2 * 10**4)
        drawn = dict.fromkeys(("add", "erase", "search"), lambda: [key()])
        return Calls(draw, "Skiplist").mix(5 * 10**4, "add add", "search erase", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (value,) in promised.calls(names, arguments, 5 * 10**4):
            promised.number("target" if name == "search" else "num", value, (0, 2 * 10**4))


class P1209(Entry):
    name = "1209-remove-all-adjacent-duplicates-in-string-ii"
    invalid = "aab", 1

    def generate(self, draw: Draw) -> Arguments:
        """Runs are put within runs, so that one removal leads to the next."""
        run, text = draw.choice((2, 2, 3, 4, 25 if draw.is_large else 5)), ""
        for turn in range(draw.size(1, 4000)):
            place = len(text) // 2 if draw.form is Form.CHAIN else draw.between(0, len(text))
            letter = "abc"[turn % 3] if draw.form is Form.CHAIN else draw.choice("abc")
            text = text[:place] + letter * (run if draw.chance(0.8) else run - 1) + text[place:]
        return text, run

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.number("k", k, (2, 10**4))


class P1210(Entry):
    name = "1210-minimum-moves-to-reach-target-with-rotations"
    invalid = ([[0, 1], [0, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """A square with walls, whose start is free and whose end mostly is."""
        side = min(draw.sides(2, 100))
        cells = sprinkled(draw, side * side, 0, (0, 1))
        cells[:2] = 0, 0
        if draw.chance(0.9):
            cells[-2:] = 0, 0
        return (rows_of(cells, side),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 100), (2, 100), (0, 1))
        promised.square("grid", grid)
        promised.that(grid[0][0] == grid[0][1] == 0, "the two cells that the snake starts on are empty")


class P1211(TableEntry):
    name = "1211-queries-quality-and-percentage"
    invalid = ([["Dog", "Mule", 8, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = draw.table(THINGS[:3], PLACES[:2], (1, 2, 3, 5, 7, 500), range(1, 6))
        for query in groups(rows, 0):
            require_clear_rounding(fmean(rating / position for *_, position, rating in query))
        return (rows,)

    def validate(self, queries: Table) -> None:
        promised_tables.schema(queries)
        promised_tables.unmistakable(queries, "query_name")
        promised_tables.each(queries, "position", (1, 500))
        promised_tables.each(queries, "rating", (1, 5))
        for results in promised_tables.grouped(queries, "query_name", "rating", "position").values():
            quality = promised_tables.mean([Fraction(rating, position) for rating, position in results])
            promised_tables.clear_rounding("quality", quality)
            poor = promised_tables.mean([rating < 3 for rating, _ in results])
            promised_tables.clear_rounding("poor_query_percentage", 100 * poor)


class P1219(Entry):
    name = "1219-path-with-maximum-gold"
    invalid = ([[1] * 13] * 2,)

    def generate(self, draw: Draw) -> Arguments:
        """Gold in a patch, so that its cells touch."""
        rows, columns = draw.sides(1, 15)
        patch = list(product(range(min(rows, 5)), range(min(columns, 6))))
        gold = some_of(draw, patch, *((23, 25) if draw.is_large else (min(len(patch) // 2, 11), 14)))
        amounts = dict(zip(gold, draw.numbers(len(gold), 1, 100), strict=True))
        grid = [[amounts.get((row, column), 0) for column in range(columns)] for row in range(rows)]
        return (grid if draw.chance(0.5) else [row[::-1] for row in reversed(grid)],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 15), (1, 15), (0, 100))
        promised.number("the number of cells with gold", sum(cell > 0 for cell in promised.flat(grid)), (0, 25))


class P1221(Entry):
    name = "1221-split-a-string-in-balanced-strings"
    invalid = ("LLR",)

    def generate(self, draw: Draw) -> Arguments:
        """As many L as R."""
        return (balanced_marks(draw, draw.size(1, 500), "LR"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (2, 1000), "LR")
        promised.that(s.count("L") == s.count("R"), "s has L as often as R")


class P1222(Entry):
    name = "1222-queens-that-can-attack-the-king"
    comparison = ANY_ORDER
    invalid = [[0, 0]], [0, 0]

    def generate(self, draw: Draw) -> Arguments:
        """No queen stands on the king's square."""
        king, *queens = (divmod(square, 8) for square in draw.different(draw.size(2, 64), 0, 63))
        return queens, king

    def validate(self, queens: list[list[int]], king: list[int]) -> None:
        promised.rows("queens", queens, (1, 63), (0, 7), (0, 7))
        promised.numbers("king", king, (2, 2), (0, 7))
        promised.distinct("queens and king", [*queens, king])


class P1226(Entry):
    name = "1226-the-dining-philosophers"
    is_decidable = False


class P1232(Entry):
    name = "1232-check-if-it-is-a-straight-line"
    invalid = ([[1, 2], [1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Points of one line, of which one may be just off it."""
        count = draw.size(2, 1000)
        reach = draw.choice((1, 4, 9000 // count))
        (across, up), (x, y) = draw.several(2, -reach, reach), draw.several(2, -9, 9)
        line = [[x + step * across, y + step * up] for step in draw.different(count, -count, count)]
        draw.choice(line)[draw.between(0, 1)] += draw.chance(0.5)
        draw.require(len(set(map(tuple, line))) == count)
        return (line,)

    def validate(self, coordinates: list[list[int]]) -> None:
        promised.rows("coordinates", coordinates, (2, 1000), (-(10**4), 10**4), (-(10**4), 10**4))
        promised.distinct("coordinates", coordinates)


class P1233(Entry):
    name = "1233-remove-sub-folders-from-the-filesystem"
    comparison = ANY_ORDER
    invalid = (["/a/"],)

    def generate(self, draw: Draw) -> Arguments:
        """Paths of which some lie in others, and some only begin alike."""
        parts = names(draw, 300, 4) if draw.is_large else ["a", "b", "ab", "c", "ca", "abc"]
        paths: list[str] = []
        for _ in range(draw.size(1, 20_000)):
            above = draw.choice(paths) if paths and draw.chance(0.6) else f"/{draw.choice(parts)}" * draw.between(0, 2)
            paths.append(f"{above if len(above) < 90 else ''}/{draw.choice(parts)}")
        return (draw.shuffled(dict.fromkeys(paths)),)

    def validate(self, folder: list[str]) -> None:
        promised.words("folder", folder, (1, 4 * 10**4), (2, 100), LOWER + "/")
        promised.distinct("folder", folder)
        for path in folder:
            promised.form("folder[i]", path, r"(?:/[a-z]+)+", "one or more names, each after a slash")


class P1237(Entry):
    name = "1237-find-positive-integer-solution-for-a-given-equation"
    comparison = ANY_ORDER
    adapter = "custom_function"
    invalid = 1, 0

    def generate(self, draw: Draw) -> Arguments:
        """The sum or the product: the other formulas are not published."""
        return draw.between(1, 2), draw.number(1, 100)

    def validate(self, function_id: Value, z: Value) -> None:
        # Of the nine functions, LeetCode publishes only the sum and the product, so the drivers have no others.
        promised_notation.integer("function_id", function_id, (1, 2))
        promised_notation.integer("z", z, (1, 100))


class P1238(Entry):
    name = "1238-circular-permutation-in-binary-representation"
    checker = Checker(gray_code)


class P1239(Entry):
    name = "1239-maximum-length-of-a-concatenated-string-with-unique-characters"
    hints = Hints(any_values=True)


class P1248(Entry):
    name = "1248-count-number-of-nice-subarrays"
    invalid = [1, 1], 3

    def generate(self, draw: Draw) -> Arguments:
        """In a chain the odd values are few, so that many parts hold the same ones."""
        nums = draw.numbers(draw.size(1, 50_000), 1, 10**5)
        if draw.form is Form.CHAIN:
            nums = [value + value % 2 for value in nums]
            for place in draw.several(3, 0, len(nums) - 1):
                nums[place] = 1
        odd = sum(value % 2 for value in nums)
        return nums, max(1, odd // 2) if draw.is_large else draw.between(1, min(len(nums), odd + 1))

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 5 * 10**4), (1, 10**5))
        promised.number("k", k, (1, len(nums)))


class P1249(Entry):
    name = "1249-minimum-remove-to-make-valid-parentheses"
    checker = Checker(balanced_by_fewest_removals)


class P1251(TableEntry):
    name = "1251-average-selling-price"
    invalid = [[1, "2019-02-17", "2019-02-28", 5], [1, "2019-02-28", "2019-03-22", 20]], [[1, "2019-02-25", 100]]

    def generate(self, draw: TableDraw) -> Arguments:
        prices: Rows = []
        sold: Rows = []
        for item in draw.sample(range(1, 9), draw.count(4)):
            ends = sorted(draw.sample(draw.week(12), 2 * draw.between(1, 2)))
            paid = []
            for period in zip(ends[::2], ends[1::2], strict=True):
                prices.append((item, *period, price := draw.choice(AMOUNTS)))
                for _ in range(draw.choice((0, 0, 1, 2, 3))):
                    sold.append((item, draw.choice(period), units := draw.choice((1, 2, 15))))
                    paid += [price] * units
            require_clear_rounding(fmean(paid or [0]))
        return draw.shuffled(prices), draw.shuffled(sold)

    def validate(self, prices: Table, units_sold: Table) -> None:
        promised_tables.schema(prices)
        promised_tables.schema(units_sold)
        promised_tables.positive(units_sold, "units")
        periods = promised_tables.grouped(prices, "product_id", "start_date", "end_date", "price")
        for spans in periods.values():
            promised.that(all(start <= end for start, end, _ in spans), "start_date <= end_date")
            are_apart = all(one[1] < other[0] for one, other in pairwise(sorted(spans)))
            promised.that(are_apart, "no two periods of a product share a day")
        for item, sales in promised_tables.grouped(units_sold, "product_id", "purchase_date", "units").items():
            spans = periods.get(item, [])
            paid = [price * units for day, units in sales for start, end, price in spans if start <= day <= end]
            promised.that(len(paid) == len(sales), "each purchase lies in a period of its product")
            # PostgreSQL refuses a product of ints that is no int.
            promised.each("price * units", paid, promised.INT32)
            promised_tables.clear_rounding("average_price", Fraction(sum(paid), sum(units for _, units in sales)))


class P1252(Entry):
    name = "1252-cells-with-odd-values-in-a-matrix"
    hints = Hints(any_sizes=True)


class P1253(Entry):
    name = "1253-reconstruct-a-2-row-binary-matrix"
    checker = Checker(two_binary_rows)
    invalid = 3, 0, [1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """The sums of a real matrix, though some may pass from one row's sum to the other's."""
        count = draw.size(1, 10**5, each=2)
        upper, lower = draw.numbers(count, 0, 1), draw.several(count, 0, 1)
        moved = draw.between(0, min(sum(upper), count - sum(lower))) * draw.chance(0.4)
        columns = [one + other for one, other in zip(upper, lower, strict=True)]
        return sum(upper) - moved, sum(lower) + moved, nudged(draw, columns, 0, 2) if draw.chance(0.4) else columns

    def validate(self, upper: int, lower: int, colsum: list[int]) -> None:
        promised.numbers("colsum", colsum, (1, 10**5), (0, 2))
        promised.number("upper", upper, (0, len(colsum)))
        promised.number("lower", lower, (0, len(colsum)))


class P1255(Entry):
    name = "1255-maximum-score-words-formed-by-letters"
    hints = Hints(harmless=True)


class P1261(Entry):
    name = "1261-find-elements-in-a-contaminated-binary-tree"
    invalid = ["FindElements", "find"], [[[-1, 1]], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """Targets at the places of nodes, and at the gaps below them."""
        tree, places = binary_tree(draw, [-1] * draw.size(1, 10**4), deepest=18), [0]
        for index, value in enumerate(tree):
            places += [] if value is None else [2 * places[index] + 1, 2 * places[index] + 2]
        calls = Calls(draw, "FindElements", tree)
        return calls.mix(
            10**4, "find", find=lambda: [draw.choice(places) if draw.chance(0.9) else draw.number(0, 10**6)]
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (root,) = arguments[0]
        promised.binary_tree("root", root, (1, 10**4), (-1, -1))
        depths = [1]
        for node, links in enumerate(promised.children(root)):
            depths += [depths[node] + 1 for child in links if child is not None]
        promised.that(depths[-1] <= 20, "root has at most 20 levels")
        promised_calls.calls_of("find", names, (1, 10**4))
        promised.each("target", promised.flat(arguments[1:]), (0, 10**6))


class P1263(Entry):
    name = "1263-minimum-moves-to-move-a-box-to-their-target-location"
    invalid = ([["S", "B", "B", "T"]],)

    def generate(self, draw: Draw) -> Arguments:
        """A keeper, a target, and a box that is mostly off the edge."""
        rows, columns = (side + draw.between(0, 2) for side in draw.sides(1, 18))
        board = walled_board(draw, rows * columns, "#.", "SBT")
        if min(rows, columns) > 2 and draw.chance(0.8):
            box, inner = board.index("B"), draw.between(1, rows - 2) * columns + draw.between(1, columns - 2)
            board[box], board[inner] = board[inner], "B"
        return (rows_of(board, columns),)

    def validate(self, grid: list[list[str]]) -> None:
        promised.board("grid", grid, (1, 20), (1, 20), ".#STB")
        cells = promised.flat(grid)
        promised.that(all(cells.count(mark) == 1 for mark in "SBT"), "grid has each of S, B and T once")


class P1275(Entry):
    name = "1275-find-winner-on-a-tic-tac-toe-game"
    invalid = ([[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """A game that stops at a win, or earlier."""
        lines = ("012", "345", "678", "036", "147", "258", "048", "246")
        moves: list[str] = []
        for cell in draw.shuffled("012345678")[: draw.choice((9, 9, draw.between(1, 9)))]:
            moves.append(cell)
            if any(set(line) <= set(moves[::-2]) for line in lines):
                break
        return ([divmod(int(cell), 3) for cell in moves],)

    def validate(self, moves: list[list[int]]) -> None:
        promised.rows("moves", moves, (1, 9), (0, 2), (0, 2))
        promised.distinct("moves", moves)
        for marks in (moves[0:-1:2], moves[1:-1:2]):
            lines = Counter(
                line for row, column in marks for line in enumerate((row, column, row - column, row + column))
            )
            promised.that(3 not in lines.values(), "no move follows a win")


class P1277(Entry):
    name = "1277-count-square-submatrices-with-all-ones"
    hints = Hints(restated=("1 <= matrix.length, matrix[0].length <= 300", "0 <= matrix[i][j] <= 1"))


class P1280(TableEntry):
    name = "1280-students-and-examinations"
    invalid = [[1, "Alice"]], [["Math"], ["art"]], [[1, "Math"]]

    def generate(self, draw: TableDraw) -> Arguments:
        students, subjects = draw.table(ID, NAMES[:4], most=4), draw.table(Unique(FIELDS), most=3)
        return students, subjects, draw.table(column_of(students), column_of(subjects), most=12)

    def validate(self, students: Table, subjects: Table, examinations: Table) -> None:
        promised_tables.schema(students, "student_id")
        promised_tables.schema(subjects, "subject_name")
        promised_tables.sortable(subjects, "subject_name")
        promised_tables.schema(examinations)
        promised_tables.foreign_key(examinations, "student_id", students)
        promised_tables.foreign_key(examinations, "subject_name", subjects)


class P1282(Entry):
    name = "1282-group-the-people-given-the-group-size-they-belong-to"
    checker = Checker(groups_of_own_size)
    invalid = ([2, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """The sizes of whole groups, shuffled."""
        people = draw.size(1, 500)
        return (draw.shuffled(size for size in draw.parts(people, draw.between(1, people)) for _ in range(size)),)

    def validate(self, group_sizes: list[int]) -> None:
        promised.numbers("groupSizes", group_sizes, (1, 500), (1, len(group_sizes)))
        is_even_split = all(people % size == 0 for size, people in Counter(group_sizes).items())
        promised.that(is_even_split, "the people of each group size fill whole groups")


class P1283(Entry):
    name = "1283-find-the-smallest-divisor-given-a-threshold"
    invalid = [1, 2, 5], 2

    def generate(self, draw: Draw) -> Arguments:
        """A threshold that some divisor just meets or misses."""
        values = draw.numbers(draw.size(1, 5 * 10**4), 1, 10**6)
        divisor = any_magnitude(draw, 1, max(values))
        return values, draw.near(sum(-(-value // divisor) for value in values), len(values), 10**6)

    def validate(self, nums: list[int], threshold: int) -> None:
        promised.numbers("nums", nums, (1, 5 * 10**4), (1, 10**6))
        promised.number("threshold", threshold, (len(nums), 10**6))


class P1286(Entry):
    name = "1286-iterator-for-combination"
    invalid = ["CombinationIterator", "next", "next"], [["ab", 2], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never asks for more than there are."""
        letters = "".join(sorted(draw.sample(LOWER, draw.size(1, 15))))
        length = 7 if draw.is_large and len(letters) > 7 else draw.between(1, len(letters))
        calls, left = Calls(draw, "CombinationIterator", letters, length), math.comb(len(letters), length)
        for method in calls.turns(min(10**4, 2 * left + 2), "next next", "hasNext"):
            calls.add(method if left else "hasNext")
            left -= left and method == "next"
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        characters, combination_length = arguments[0]
        promised.text("characters", characters, (1, 15), LOWER)
        promised.ascending("characters", characters, strictly=True)
        promised.number("combinationLength", combination_length, (1, len(characters)))
        promised.calls(names, arguments, 10**4)
        promised_calls.never_exhausted(names, math.comb(len(characters), combination_length))


class P1287(Entry):
    name = "1287-element-appearing-more-than-25-in-sorted-array"
    invalid = ([1, 1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """One value in just over a quarter of the places, and others in up to a quarter."""
        length = draw.size(1, 10**4)
        quarter = length // 4
        counts = [draw.choice((quarter + 1, quarter + 1, draw.between(quarter + 1, length))) if quarter else length]
        left = length - counts[0]
        while left:
            counts.append(min(left, draw.choice((quarter, draw.between(1, quarter)))))
            left -= counts[-1]
        return (sorted(repeated_values(draw.shuffled(draw.distinct(len(counts), 0, 10**5)), counts)),)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (1, 10**4), (0, 10**5))
        promised.ascending("arr", arr)
        frequent = sum(4 * count > len(arr) for count in Counter(arr).values())
        promised.that(frequent == 1, "exactly one value fills more than a quarter of arr")


class P1290(Entry):
    name = "1290-convert-binary-number-in-a-linked-list-to-integer"
    hints = Hints(restated=("1 <= head.length <= 30", "0 <= Node.val <= 1"))


class P1292(Entry):
    name = "1292-maximum-side-length-of-a-square-with-sum-less-than-or-equal-to-threshold"
    invalid = [[1, 1], [1]], 4

    def generate(self, draw: Draw) -> Arguments:
        """The threshold is about the sum of some square. In a chain the values are so low that this square is large."""
        rows, columns = draw.sides(1, 300 if draw.form is Form.CHAIN else 100)
        if draw.form is Form.CHAIN:
            grid = rows_of(sprinkled(draw, rows * columns, 1, (0, 2)), columns)
        else:
            grid = draw.grid(rows, columns, 0, 10**4)
        side = min(rows, columns) // 2 if draw.is_large else draw.between(1, min(rows, columns))
        total = sum(sum(row[-side:]) for row in grid[-side:])
        return grid, draw.near(total, 0, 10**5) if draw.is_large or draw.chance(0.8) else any_magnitude(draw, 0, 10**5)

    def validate(self, mat: list[list[int]], threshold: int) -> None:
        promised.grid("mat", mat, (1, 300), (1, 300), (0, 10**4))
        promised.number("threshold", threshold, (0, 10**5))


class P1293(Entry):
    name = "1293-shortest-path-in-a-grid-with-obstacles-elimination"
    invalid = [[0, 0], [0, 1]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Mostly too few walls may go for a straight way. In a chain, the goal is walled in just too thickly."""
        rows, columns = draw.sides(1, 40)
        removals = min(rows * columns, draw.between(1, 1 + (rows + columns) // 6))
        share = draw.choice((0.3, 0.5, 0.7, 0.9))
        grid = rows_of([int(draw.chance(share)) for _ in range(rows * columns)], columns)
        if draw.form is Form.CHAIN:
            reach = rows + columns - 3 - removals
            grid = [
                [int(row + column >= reach or draw.chance(0.1)) for column in range(columns)] for row in range(rows)
            ]
        grid[0][0] = grid[-1][-1] = 0
        return grid, draw.between(1, rows * columns) if draw.chance(0.1) else removals

    def validate(self, grid: list[list[int]], k: int) -> None:
        promised.grid("grid", grid, (1, 40), (1, 40), (0, 1))
        promised.number("k", k, (1, len(grid) * len(grid[0])))
        promised.that(grid[0][0] == grid[-1][-1] == 0, "the first and the last cell of grid are empty")


class P1296(Entry):
    name = "1296-divide-array-in-sets-of-k-consecutive-numbers"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Equally long runs, shuffled."""
        return straights(draw, 10**5, 1)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("k", k, (1, len(nums)))


class P1298(Entry):
    name = "1298-maximum-candies-you-can-get-from-boxes"
    invalid = [1, 1, 1], [1, 1, 1], [[1], [2], [0]], [[1, 2], [2], []], [0]

    def generate(self, draw: Draw) -> Arguments:
        """Boxes within boxes, with keys to any of them."""
        count = draw.size(1, 1000)
        labels = draw.shuffled(range(count))
        inside: list[list[int]] = [[] for _ in labels]
        held = []
        for child, parent in enumerate(parents(draw, count, rising=True)):
            if child and draw.chance(0.99 if draw.is_large else 0.7):
                inside[labels[parent]].append(labels[child])
            elif draw.chance(0.9):
                held.append(labels[child])
        status = [int(draw.chance(0.65)) for _ in labels]
        return status, draw.numbers(count, 1, 1000), [some_of(draw, labels, 0, 3) for _ in labels], inside, held

    def validate(
        self,
        status: list[int],
        candies: list[int],
        keys: list[list[int]],
        contained_boxes: list[list[int]],
        initial_boxes: list[int],
    ) -> None:
        n = len(status)
        promised.numbers("status", status, (1, 1000), (0, 1))
        promised.numbers("candies", candies, (n, n), (1, 1000))
        promised.length("keys", keys, (n, n))
        for opened in keys:
            promised.each("keys[i]", opened, (0, n - 1))
            promised.distinct("keys[i]", opened)
        promised.length("containedBoxes", contained_boxes, (n, n))
        inner = promised.flat(contained_boxes)
        promised.each("containedBoxes", inner, (0, n - 1))
        promised.numbers("initialBoxes", initial_boxes, (0, n), (0, n - 1))
        placed = [*initial_boxes, *inner]
        promised.that(len(set(placed)) == len(placed), "no box stands twice in initialBoxes and containedBoxes")


class P1300(Entry):
    name = "1300-sum-of-mutated-array-closest-to-target"

    def solve(self, arr: list[int], target: int) -> int:
        at_most(len(arr) * max(arr), 2000)
        return min(range(max(arr) + 1), key=lambda value: abs(sum(min(each, value) for each in arr) - target))
