"""The entries of problems 501 to 600. `lcgen.cases.entry` tells how to write one."""

import math
import re
from collections import Counter, deque
from datetime import timedelta
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_notation, promised_tables, promised_texts
from lcgen.cases.kit.adjacency import adjacency_matrix
from lcgen.cases.kit.brute_force import TooLarge, at_most, stretches
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.designs import indices_of_weights, unflipped_cells
from lcgen.cases.kit.checkers.trees import same_quad_tree
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.grids import grid_with_sources
from lcgen.cases.kit.lists import alone_among_repeats
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import INT_MAX, mirrored_number
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.regions import all_cells
from lcgen.cases.kit.subarrays import text_and_anagram
from lcgen.cases.kit.tables import (
    AMOUNTS,
    FIELDS,
    ID,
    NAMES,
    PLACES,
    Listed,
    Rows,
    TableDraw,
    Unique,
    column_of,
    groups,
    require,
    require_one_commonest,
)
from lcgen.cases.kit.trees import binary_tree, nary_tree, quad_tree, without_last_gaps
from lcgen.cases.kit.trials import TRIAL_CALLS, is_trial, repeated_calls
from lcgen.cases.kit.worst_cases import total_off_the_step
from lcgen.cases.reader.hints import ONE_SPACE, Hints
from lcgen.problems.signature import Table, Value


class P0501(Entry):
    name = "0501-find-mode-in-binary-search-tree"
    comparison = ANY_ORDER
    invalid = ([1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Equal values lie on either side."""
        return (binary_tree(draw, sorted(draw.numbers(draw.size(1, 10**4), -(10**5), 10**5))),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 10**4), (-(10**5), 10**5))
        promised.search_tree("root", root, strictly=False)


class P0502(Entry):
    name = "0502-ipo"
    hints = Hints(harmless=True, any_values=True)


class P0506(Entry):
    name = "0506-relative-ranks"
    hints = Hints(harmless=True)


class P0507(Entry):
    name = "0507-perfect-number"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers of Euclid's form, which are perfect only if the odd factor is prime, and some others."""
        exponent = draw.between(1, 13)
        number = 2 ** (exponent - 1) * (2**exponent - 1)
        return (draw.choice((number, number, number, number + 2, draw.number(1, 10**8))),)

    def validate(self, num: int) -> None:
        promised.number("num", num, (1, 10**8))


class P0508(Entry):
    name = "0508-most-frequent-subtree-sum"
    comparison = ANY_ORDER


def _games(draw: TableDraw) -> Arguments:
    """From one to seven players, so that a fraction of them exists and does not fall on a half."""
    return (draw.table(range(1, 8), (1, 2, 3), draw.week(6), range(6), most=16, least=1, key=(0, 2)),)


class P0511(TableEntry):
    name = "0511-game-play-analysis-i"
    invalid = ([[1, 2, "2016-03-01", 5], [1, 3, "2016-03-01", 6]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return _games(draw)

    def validate(self, activity: Table) -> None:
        promised_tables.schema(activity, "player_id", "event_date")


class P0514(Entry):
    name = "0514-freedom-trail"
    invalid = "ab", "c"

    def generate(self, draw: Draw) -> Arguments:
        """The key has only letters of the ring."""
        ring = draw.text(draw.size(1, 100))
        return ring, "".join(draw.choice(ring) for _ in range(draw.size(1, 100)))

    def validate(self, ring: str, key: str) -> None:
        promised.text("ring", ring, (1, 100), LOWER)
        promised.text("key", key, (1, 100), LOWER)
        promised.that(set(key) <= set(ring), "each letter of key is on ring")


class P0517(Entry):
    name = "0517-super-washing-machines"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly, the dresses can be shared evenly."""
        loads = draw.numbers(draw.size(1, 10**4), 0, 10**5 - 1)
        for place in range(-sum(loads) % len(loads) if draw.chance(0.85) else 0):
            loads[place] += 1
        return (loads,)

    def validate(self, machines: list[int]) -> None:
        promised.numbers("machines", machines, (1, 10**4), (0, 10**5))


class P0518(Entry):
    name = "0518-coin-change-ii"
    invalid = 2, [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Small amounts, or one that few of the sums reach."""
        if draw.is_large or draw.chance(0.05):
            return total_off_the_step(draw, 300, 5000)[::-1]
        return draw.choice((draw.between(0, 60), draw.number(0, 5000))), draw.distinct(draw.size(1, 300), 1, 5000)

    def validate(self, amount: int, coins: list[int]) -> None:
        promised.number("amount", amount, (0, 5000))
        promised.numbers("coins", coins, (1, 300), (1, 5000))
        promised.distinct("coins", coins)


class P0519(Entry):
    name = "0519-random-flip-matrix"
    checker = Checker(unflipped_cells, methods=("flip",), is_random=True)
    invalid = ["Solution", "flip", "flip"], [[1, 1], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Flips only while a cell is free."""
        if is_trial(draw):
            flips = ["flip"] * (1 if draw.form is Form.RANDOM else 2)
            return repeated_calls(
                Calls(draw, "Solution", *draw.shuffled((2, 3))), 1000 // (len(flips) + 1), *flips, "reset"
            )
        rows, columns = (10**4, 10**4) if draw.is_large else draw.sides(1, 10**4)
        calls, flipped = Calls(draw, "Solution", rows, columns), 0
        for method in calls.turns(1000, "flip " * 6 + "reset", "flip"):
            flipped = flipped + 1 if method == "flip" and flipped < rows * columns else 0
            calls.add("flip" if flipped else "reset")
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        m, n = arguments[0]
        promised.each("m and n", (m, n), (1, 10**4))
        flipped = 0
        for name, _ in promised.calls(names, arguments, 1000):
            flipped = flipped + 1 if name == "flip" else 0
            promised.that(flipped <= m * n, "a cell is free whenever flip is called")


class P0521(Entry):
    name = "0521-longest-uncommon-subsequence-i"
    hints = Hints(any_sizes=True)


class P0528(Entry):
    name = "0528-random-pick-with-weight"
    checker = Checker(indices_of_weights, methods=("pickIndex",), is_random=True)
    invalid = ["Solution", "pickIndex"], [[[1, 0]], []]

    def generate(self, draw: Draw) -> Arguments:
        """A trial has light weights, among which being off by one matters."""
        if is_trial(draw):
            return repeated_calls(
                Calls(draw, "Solution", draw.shuffled([1, 1, 2, draw.between(4, 7)])), TRIAL_CALLS, "pickIndex"
            )
        return Calls(draw, "Solution", draw.numbers(draw.size(1, 10**4), 1, 10**5)).mix(TRIAL_CALLS, "pickIndex")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.numbers("w", arguments[0][0], (1, 10**4), (1, 10**5))
        promised.calls(names, arguments, 10**4)


class P0529(Entry):
    name = "0529-minesweeper"
    invalid = [["B", "M", "E"]], [0, 2]

    def generate(self, draw: Draw) -> Arguments:
        """A board after a few safe clicks, and a click on a hidden square."""
        rows, columns = draw.sides(1, 50)
        cells, density = (
            all_cells(rows, columns),
            draw.choice((0.01, 0.05, 0.1) if draw.is_large else (0.05, 0.1, 0.2, 0.6)),
        )
        board = {cell: "M" if draw.chance(density) else "E" for cell in cells}
        waiting = [draw.choice(cells) for _ in range(0 if draw.is_large else draw.choice((0, 0, 1, 2)))]
        for cell in waiting:
            if board.get(cell) == "E":
                around = list(product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2)))
                mines = sum(board.get(near) == "M" for near in around)
                board[cell] = str(mines or "B")
                waiting += [] if mines else around
        hidden = "EM" if draw.chance(0.3) else "E"
        click = draw.choice([cell for cell in cells if board[cell] in hidden])
        return [[board[row, column] for column in range(columns)] for row in range(rows)], click

    def validate(self, board: list[list[str]], click: list[int]) -> None:
        promised.board("board", board, (1, 50), (1, 50), "MEB12345678")
        promised.length("click", click, (2, 2))
        promised.number("click[0]", click[0], (0, len(board) - 1))
        promised.number("click[1]", click[1], (0, len(board[0]) - 1))
        promised.that(board[click[0]][click[1]] in "ME", "click is on an unrevealed square")
        for row, cells in enumerate(board):
            near = board[max(row - 1, 0) : row + 2]
            for column, cell in enumerate(cells):
                if cell not in "ME":
                    mines = sum(line[max(column - 1, 0) : column + 2].count("M") for line in near)
                    promised.that(cell == "B12345678"[mines], "each revealed square shows how many mines touch it")


class P0535(Entry):
    name = "0535-encode-and-decode-tinyurl"
    adapter = "url_codec"
    invalid = ("https://a b",)

    def generate(self, draw: Draw) -> Arguments:
        """An address with a path, and at times a query and a fragment."""
        path = "/".join(draw.words(draw.size(0, 400), 1, 20, LOWER + UPPER + DIGITS + "-_"))
        rest = draw.choice(("", "", "/", ".html", "?a=1&b=%20c", "?next=http://example.org/a#top"))
        return (f"{draw.choice(('http', 'https'))}://{draw.choice(('', 'www.'))}example.com/{path}{rest}",)

    def validate(self, url: Value) -> None:
        promised.that(isinstance(url, str), "url is a string")
        promised.length("url", url, (1, 10**4))
        label = r"[A-Za-z0-9]+(?:-+[A-Za-z0-9]+)*"
        part = r"(?:[A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*"
        pattern = rf"[A-Za-z][A-Za-z0-9+.-]*://{label}(?:\.{label})*(?::[0-9]{{1,5}})?(?:[/?]{part})?(?:#{part})?"
        promised.form("url", url, pattern, "a URL with a scheme and a host")


class P0537(Entry):
    name = "0537-complex-number-multiplication"
    invalid = "1-1i", "1+1i"

    def generate(self, draw: Draw) -> Arguments:
        """A negative imaginary part follows the plus sign."""
        return tuple("{}+{}i".format(*draw.numbers(2, -100, 100)) for _ in range(2))

    def validate(self, num1: str, num2: str) -> None:
        part = "(0|-?(100|[1-9][0-9]?))"
        for name, value in (("num1", num1), ("num2", num2)):
            promised.form(name, value, rf"{part}\+{part}i", "a+bi, with integers a and b from -100 to 100")


class P0539(Entry):
    name = "0539-minimum-time-difference"
    invalid = (["24:00", "00:00"],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly different times; the closest two may lie on either side of midnight."""
        count = draw.size(2, 2 * 10**4)
        minutes = draw.several(count, 0, 1439) if count > 1440 else draw.different(count, 0, 1439)
        if draw.chance(0.4):
            minutes[0], minutes[-1] = draw.shuffled((draw.between(0, 9), draw.between(1430, 1439)))
        elif draw.chance(0.2):
            minutes[0] = minutes[-1]
        return ([f"{minute // 60:02}:{minute % 60:02}" for minute in minutes],)

    def validate(self, time_points: list[str]) -> None:
        promised.length("timePoints", time_points, (2, 2 * 10**4))
        for time in set(time_points):
            promised.form("each of timePoints", time, "([01][0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59")


class P0540(Entry):
    name = "0540-single-element-in-a-sorted-array"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Sorted pairs, and one value alone."""
        return (sorted(alone_among_repeats(draw, 1, 2, 10**5, 0, 10**5)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**5))
        promised.ascending("nums", nums)
        unpaired = [count for count in Counter(nums).values() if count != 2]
        promised.that(unpaired == [1], "one value of nums stands once, and all others twice")


class P0542(Entry):
    name = "0542-01-matrix"
    invalid = ([[1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A large one may be a single row or column."""
        rows, columns = draw.sides(1, 10**4, cells=10**4)
        if draw.is_large and draw.look in (Look.HIGHEST, Look.EQUAL):
            rows, columns = (1, rows * columns) if draw.look is Look.HIGHEST else (rows * columns, 1)
        return (grid_with_sources(draw, rows, columns, 0),)

    def validate(self, mat: list[list[int]]) -> None:
        promised.grid("mat", mat, (1, 10**4), (1, 10**4), (0, 1))
        promised.number("the number of cells of mat", len(mat) * len(mat[0]), (1, 10**4))
        promised.that(any(0 in row for row in mat), "mat holds a 0")


class P0546(Entry):
    name = "0546-remove-boxes"

    def solve(self, boxes: list[int]) -> int:
        at_most(len(boxes), 9)

        @cache
        def best(left: tuple[int, ...]) -> int:
            runs = ((start, stop) for start, stop in stretches(len(left)) if len(set(left[start:stop])) == 1)
            return max(((stop - start) ** 2 + best(left[:start] + left[stop:]) for start, stop in runs), default=0)

        return best(tuple(boxes))


class P0547(Entry):
    name = "0547-number-of-provinces"
    invalid = ([[1, 1], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Few edges, so that there are several parts."""
        return (adjacency_matrix(draw, 1, 200),)

    def validate(self, is_connected: list[list[int]]) -> None:
        promised.grid("isConnected", is_connected, (1, 200), (1, 200), (0, 1))
        promised.square("isConnected", is_connected)
        promised.that(all(row[city] for city, row in enumerate(is_connected)), "isConnected[i][i] is 1")
        mirrored = [list(column) for column in zip(*is_connected, strict=True)]
        promised.that(is_connected == mirrored, "isConnected is symmetric")


class P0550(TableEntry):
    name = "0550-game-play-analysis-iv"
    invalid = ([[1, 2, "2016-03-01", 5], [1, 3, "2016-03-01", 6]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return _games(draw)

    def validate(self, activity: Table) -> None:
        promised_tables.schema(activity, "player_id", "event_date")
        promised_tables.not_empty(activity)
        logins = promised_tables.grouped(activity, "player_id", "event_date").values()
        came_back = [min(days) + timedelta(1) in days for days in map(promised.flat, logins)]
        promised_tables.clear_rounding("the fraction", promised_tables.mean(came_back))


class P0553(Entry):
    name = "0553-optimal-division"
    invalid = ([4, 2, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """With no value below 2, the best division is always unique."""
        return (draw.numbers(draw.size(1, 10), 2, 1000),)

    def validate(self, nums: list[int]) -> None:
        # With no value below 2, the best division is always unique.
        promised.numbers("nums", nums, (1, 10), (2, 1000))


class P0554(Entry):
    name = "0554-brick-wall"
    invalid = ([[1, 2], [4]],)

    def generate(self, draw: Draw) -> Arguments:
        """Rows of one width, with joints at a few shared places. The width may be above 2^31."""
        rows = draw.size(1, 10**4 if draw.form is Form.STAR else 140)
        most = min(2 * 10**4 // rows, draw.size(1, 140))
        *joints, width = sorted(draw.distinct(draw.between(most, most + 3), 1, INT_MAX))
        cuts = [sorted(draw.sample(joints, draw.between(0, most - 1))) for _ in range(rows)]
        extra = [INT_MAX, INT_MAX] if not draw.is_large and draw.look is Look.HIGHEST else []
        return ([extra + [end - start for start, end in pairwise([0, *row, width])] for row in cuts],)

    def validate(self, wall: list[list[int]]) -> None:
        promised.length("wall", wall, (1, 10**4))
        promised.each("the lengths in wall", list(map(len, wall)), (1, 10**4))
        bricks = promised.flat(wall)
        promised.number("the number of bricks", len(bricks), (1, 2 * 10**4))
        promised.each("wall", bricks, (1, 2**31 - 1))
        promised.that(len(set(map(sum, wall))) == 1, "the rows of wall have the same total width")


class P0557(Entry):
    name = "0557-reverse-words-in-a-string-iii"
    hints = Hints(restated=(f"s avoids {ONE_SPACE}",))


def _opposite(tree: Value) -> Value:
    return list(map(_opposite, tree)) if isinstance(tree, list) else 1 - tree


def _quad_order(tree: Value) -> list[Value]:
    order: list[Value] = []
    waiting = deque([tree])
    while waiting:
        node = waiting.popleft()
        order.append(None if node is None else [0, 1] if isinstance(node, list) else [1, node])
        waiting += [] if node is None else node if isinstance(node, list) else [None] * 4
    return without_last_gaps(order)


def _quad_tree(name: str, level_order: Value) -> None:
    promised_notation.node_list(name, level_order, list)
    promised.that(level_order, f"{name} has a node")
    nodes = [node for node in level_order if node is not None]
    for node in nodes:
        promised_notation.integers(f"a node of {name}", node, (2, 2), (0, 1))
    depths = [0]
    for place, (is_leaf, _) in enumerate(nodes):
        promised.that(place < len(depths), f"each node of {name} but the first has a parent")
        below = [node for node in level_order[4 * place + 1 : 4 * place + 5] if node is not None]
        promised.that(len(below) == (0 if is_leaf else 4), f"a leaf of {name} has no children, and other nodes four")
        promised.that(below not in ([[1, 0]] * 4, [[1, 1]] * 4), f"{name} divides no square of equal cells")
        depths += [depths[place] + 1] * len(below)
    promised.that(depths[-1] <= 9, f"{name} fits a grid with a side of 512")


class P0558(Entry):
    name = "0558-logical-or-of-two-binary-grids-represented-as-quad-trees"
    checker = Checker(same_quad_tree)
    adapter = "quad_tree_union"
    invalid = [[0, 1], [1, 1], [1, 1], [1, 1], [1, 1]], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Trees in which no four equal leaves stand together. One may be the other's opposite, so that all merges."""
        depth = 6 if draw.is_large else draw.between(1, 3)
        first = quad_tree(draw, depth, depth)
        second = _opposite(first) if draw.chance(0.15) else quad_tree(draw, depth, depth)
        return _quad_order(first), _quad_order(second)

    def validate(self, quad_tree1: Value, quad_tree2: Value) -> None:
        _quad_tree("quadTree1", quad_tree1)
        _quad_tree("quadTree2", quad_tree2)


class P0559(Entry):
    name = "0559-maximum-depth-of-n-ary-tree"
    adapter = "nary_tree"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        return nary_tree(draw)

    def validate(self, root: Value) -> None:
        promised_notation.nary_tree(root, INT32)


class P0564(Entry):
    name = "0564-find-the-closest-palindrome"
    invalid = ("012",)

    def generate(self, draw: Draw) -> Arguments:
        """A number at or beside a palindrome or a power of ten, or one with 0 or 9 in its middle."""
        length = draw.size(1, 18)
        digits = draw.choice(DIGITS[1:]) + "".join(draw.choice("0099" + DIGITS) for _ in range(length - 1))
        number = draw.choice((int(digits), int(digits), mirrored_number(digits), 10**length, 10 ** (length - 1)))
        return (str(draw.near(number, 1, 10**18 - 1)),)

    def validate(self, n: str) -> None:
        promised_texts.written_integer("n", n, (1, 10**18 - 1))

    def solve(self, n: str) -> str:
        for distance in range(1, 3000):
            for text in (str(int(n) - distance), str(int(n) + distance)):
                if text == text[::-1]:
                    return text
        raise TooLarge


class P0567(Entry):
    name = "0567-permutation-in-string"
    invalid = "", "a"

    def generate(self, draw: Draw) -> Arguments:
        """The letters come first."""
        return text_and_anagram(draw, 10**4)[::-1]

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (1, 10**4), LOWER)
        promised.text("s2", s2, (1, 10**4), LOWER)


class P0570(TableEntry):
    name = "0570-managers-with-at-least-5-direct-reports"
    invalid = ([[101, "John", "A", 101]],)

    def generate(self, draw: TableDraw) -> Arguments:
        free = draw.shuffled(ID.values)
        links: Rows = [(free.pop(), None)]
        for place in range(draw.count(3)):
            # Each manager is the last one's report, or has none above.
            manager = links[-1][0]
            if place and draw.chance(0.4):
                links.append((manager := free.pop(), None))
            links += [(free.pop(), manager) for _ in range(draw.between(4, 6))]
        links = draw.shuffled(links)
        return (draw.table(Listed(column_of(links)), NAMES[:4], "AB", Listed(column_of(links, 1))),)

    def validate(self, employee: Table) -> None:
        promised_tables.schema(employee, "id", nullable=["managerId"])
        promised_tables.no_cycle(employee, "id", "managerId")
        reports = Counter(promised_tables.column(employee, "managerId"))
        sought = {manager for manager, count in reports.items() if count >= 5} - {None}
        promised.that(sought <= set(promised_tables.column(employee, "id")), "each manager of five or more has a row")


class P0572(Entry):
    name = "0572-subtree-of-another-tree"
    hints = Hints(restated=("-10^4 <= root[i], subRoot[i] <= 10^4",))


class P0577(TableEntry):
    name = "0577-employee-bonus"
    invalid = [[1, "Brad", None, 4000]], [[2, 500]]

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(9)
        return draw.table(ids, NAMES, managers, AMOUNTS), draw.table(
            Unique(ids.values), (1, 500, 999, 1000, 1001), most=6
        )

    def validate(self, employee: Table, bonus: Table) -> None:
        promised_tables.schema(employee, "empId", nullable=["supervisor"])
        promised_tables.no_cycle(employee, "empId", "supervisor")
        promised_tables.schema(bonus, "empId")
        promised_tables.foreign_key(bonus, "empId", employee)


class P0584(TableEntry):
    name = "0584-find-customer-referee"
    invalid = ([[1, "Will", None], [1, "Jane", 2]],)

    def generate(self, draw: TableDraw) -> Arguments:
        referred = [
            draw.choice((None, min(2, earlier), draw.between(1, earlier))) if earlier else None
            for earlier in range(draw.count(10))
        ]
        return (draw.shuffled(draw.table(Listed(range(1, len(referred) + 1)), NAMES, Listed(referred))),)

    def validate(self, customer: Table) -> None:
        promised_tables.schema(customer, "id", nullable=["referee_id"])


class P0585(TableEntry):
    name = "0585-investments-in-2016"
    invalid = ([[1, 10, 5, 10, 10], [2, 20, 20, 20, 20]],)

    def generate(self, draw: TableDraw) -> Arguments:
        """Some policy counts: the sum of nothing is null in SQL and 0 in pandas."""
        rows = draw.table(
            ID, (10.0, 10.5, 20.0, 35.25, 7.0), (5.0, 12.25, 40.1, 99.99), (1, 11, 2), (1, 11, 12), least=2
        )
        alone = [city[0] for city in groups(rows, 3, 4) if len(city) == 1]
        require(any(column_of(rows, 1).count(row[1]) > 1 for row in alone))
        return (rows,)

    def validate(self, insurance: Table) -> None:
        promised_tables.schema(insurance, "pid", signed=["lat", "lon"])
        values = Counter(promised_tables.column(insurance, "tiv_2015"))
        cities = Counter(promised_tables.rows(insurance, "lat", "lon"))
        policies = promised_tables.rows(insurance, "tiv_2015", "tiv_2016", "lat", "lon")
        counted = [new for old, new, lat, lon in policies if values[old] > 1 and cities[lat, lon] == 1]
        promised.that(counted, "some policy meets both conditions")
        promised_tables.clear_rounding("the sum", Fraction(sum(counted)))


class P0586(TableEntry):
    name = "0586-customer-placing-the-largest-number-of-orders"
    invalid = ([[1, 1], [2, 2]],)

    def generate(self, draw: TableDraw) -> Arguments:
        orders = draw.table(ID, range(1, 12), most=12, least=1)
        require_one_commonest(column_of(orders, 1))
        return (orders,)

    def validate(self, orders: Table) -> None:
        promised_tables.schema(orders, "order_number")
        promised_tables.one_commonest("customer_number", promised_tables.column(orders, "customer_number"))


class P0587(Entry):
    name = "0587-erect-the-fence"
    comparison = ANY_ORDER
    hints = Hints(harmless=True)


class P0589(Entry):
    name = "0589-n-ary-tree-preorder-traversal"
    adapter = "nary_tree"
    invalid = ([1, None, None, 2],)

    def generate(self, draw: Draw) -> Arguments:
        return nary_tree(draw)

    def validate(self, root: Value) -> None:
        promised_notation.nary_tree(root, (0, 10**4))


class P0590(Entry):
    name = "0590-n-ary-tree-postorder-traversal"
    adapter = "nary_tree"
    invalid = ([1, None, None, 2],)

    def generate(self, draw: Draw) -> Arguments:
        return nary_tree(draw)

    def validate(self, root: Value) -> None:
        promised_notation.nary_tree(root, (0, 10**4))


_TAG_FAULTS = ("<", "</", "<>", "</>", "<A>", "</A>", "<a></a>", "<A1></A1>", "<![CDATA[", "<![CDATA]]>", "<!A>", "x")


class P0591(Entry):
    name = "0591-tag-validator"
    invalid = ("<A>-</A>",)

    def generate(self, draw: Draw) -> Arguments:
        """Valid code, or code with one fault."""
        pieces, unclosed = list[str](), list[str]()
        for mark in f"({brackets(draw, draw.size(0, 12))})":
            if mark == "(":
                unclosed.append(draw.text(draw.choice((1, 1, 1, 2, 3, 9)), UPPER) + "A" * draw.chance(0.1))
            pieces.append(f"<{unclosed[-1]}>" if mark == "(" else f"</{unclosed.pop()}>")
            if unclosed and draw.chance(0.5):
                data = draw.choice(("", "<", "</A>", "]]", "]>", "<![CDATA[", "<b>"))
                pieces.append(draw.choice((f"<![CDATA[{data}]]>", f"<![CDATA[{data}]]>", "a 1.", ">", "]]>", "/!")))
        place = draw.choice((0, len(pieces), draw.between(0, len(pieces))))
        if draw.chance(0.35):
            pieces.insert(place, draw.choice((*_TAG_FAULTS, "<B></B>", "<B></B>", "<![CDATA[x]]>", "<![CDATA[x]]>")))
        elif draw.chance(0.3):
            pieces[place : place + 2] = draw.shuffled(pieces[place : place + 2])[draw.between(0, 1) :]
        draw.require(1 <= len("".join(pieces)) <= 500)
        return ("".join(pieces),)

    def validate(self, code: str) -> None:
        promised.text("code", code, (1, 500), LOWER + UPPER + DIGITS + "<>/![]. ")

    def solve(self, code: str) -> bool:
        def closed_tag(start: int) -> int | None:
            """Where the valid closed tag that begins here ends."""
            if not (opening := re.match("<([A-Z]{1,9})>", code[start:])):
                return None
            at: int | None = start + opening.end()
            while at is not None and not code.startswith(f"</{opening[1]}>", at):
                plain = re.match(r"[^<]+|<!\[CDATA\[.*?]]>", code[at:])
                at = at + plain.end() if plain else closed_tag(at)
            return at and at + len(f"</{opening[1]}>")

        return closed_tag(0) == len(code)


class P0592(Entry):
    name = "0592-fraction-addition-and-subtraction"
    invalid = ("2/4+1/3",)

    def generate(self, draw: Draw) -> Arguments:
        """Fractions in lowest terms, which may cancel."""
        count = draw.size(1, 10)
        pairs = zip(draw.numbers(count, 1, 10), draw.shuffled(draw.numbers(count, 1, 10)), strict=True)
        terms = [f"{draw.choice('+-')}{a // math.gcd(a, b)}/{b // math.gcd(a, b)}" for a, b in pairs]
        return ("".join(terms).removeprefix("+"),)

    def validate(self, expression: str) -> None:
        fraction = "(10|[1-9])/(10|[1-9])"
        pattern = f"-?{fraction}([-+]{fraction}){{0,9}}"
        promised.form("expression", expression, pattern, "1 to 10 fractions of numbers from 1 to 10, joined by + or -")
        is_reduced = all(math.gcd(int(above), int(below)) == 1 for above, below in re.findall(fraction, expression))
        promised.that(is_reduced, "each fraction of expression is in lowest terms")


class P0593(Entry):
    name = "0593-valid-square"
    invalid = [0, 0], [1, 1], [1, 0], [0, 1, 0]

    def generate(self, draw: Draw) -> Arguments:
        """A tilted square, or a rectangle, a rhombus or a single point."""
        reach = draw.choice((1, 4, 30, 3000))
        x, y, a, b = draw.several(4, -reach, reach)
        c, d = draw.choice(((-b, a),) * 4 + ((b, a), (-2 * b, 2 * a), (-b, a + 1), (a, b)))
        corners = [(x, y), (x + a, y + b), (x + c, y + d), (x + a + c, y + b + d)]
        draw.require(all(abs(value) <= 10**4 for corner in corners for value in corner))
        return tuple(draw.shuffled(corners))

    def validate(self, p1: list[int], p2: list[int], p3: list[int], p4: list[int]) -> None:
        for name, point in (("p1", p1), ("p2", p2), ("p3", p3), ("p4", p4)):
            promised.numbers(name, point, (2, 2), (-(10**4), 10**4))


class P0595(TableEntry):
    name = "0595-big-countries"
    invalid = ([["Peru", "America", 1, 2, 3], ["Peru", "Asia", 4, 5, 6]],)

    def generate(self, draw: TableDraw) -> Arguments:
        areas, people = (900, 2_999_999, 3_000_000, 3_000_001), (70_000, 24_999_999, 25_000_000, 25_000_001)
        return (draw.table(Unique(PLACES), ("Asia", "Europe"), areas, people, (10**7, 3 * 10**11), most=8),)

    def validate(self, world: Table) -> None:
        promised_tables.schema(world, "name")


class P0596(TableEntry):
    name = "0596-classes-with-at-least-5-students"
    invalid = ([["A", "Math"], ["B", "math"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(*draw.pairs(NAMES[:7], FIELDS[:3], 18)),)

    def validate(self, courses: Table) -> None:
        promised_tables.schema(courses, "student", "class")


class P0599(Entry):
    name = "0599-minimum-index-sum-of-two-lists"
    comparison = ANY_ORDER
    invalid = ["a"], ["b"]

    def generate(self, draw: Draw) -> Arguments:
        """A name in common at least. Reversed lists tie everywhere."""
        names = draw.words(draw.size(1, 1000) + 2, 1, 30, LOWER + UPPER, distinct=True)
        names = [f"{name[:1]} {name[1:]}" if 1 < len(name) < 30 and draw.chance(0.2) else name for name in names[:1000]]
        first, second = (draw.sample(names, draw.between((len(names) + 1) // 2, len(names))) for _ in range(2))
        draw.require(set(first) & set(second))
        return first, first[::-1] if draw.form is Form.STAR else second

    def validate(self, list1: list[str], list2: list[str]) -> None:
        for name, strings in (("list1", list1), ("list2", list2)):
            promised.words(name, strings, (1, 1000), (1, 30), LOWER + UPPER + " ")
            promised.distinct(name, strings)
        promised.that(set(list1) & set(list2), "list1 and list2 share a string")
