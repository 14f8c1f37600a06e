"""The entries of problems 1901 to 2000. `lcgen.cases.entry` tells how to write one."""

import operator
from itertools import groupby, pairwise, product
from types import MappingProxyType

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import measures, promised, promised_tables
from lcgen.cases.kit.brute_force import at_most, stretches
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import no_average_of_neighbours
from lcgen.cases.kit.checkers.constructions import array_of_subset_sums
from lcgen.cases.kit.checkers.grids import peak_cell
from lcgen.cases.kit.checkers.strings import absent_binary_string
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, node_pairs, parents, route_edge_count, weighted
from lcgen.cases.kit.grids import bit_grid, placed_rectangles, rows_of, sprinkled
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one
from lcgen.cases.kit.nesting import balanced_marks
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.rooted_trees import parents_with_any_root
from lcgen.cases.kit.strings import equal_counts, even_text
from lcgen.cases.kit.tables import AMOUNTS, ID, NAMES, TableDraw, Unique, column_of, days
from lcgen.cases.kit.times import LAST_MINUTE, clock_time
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, late_peak, layered_edges, varied
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1901(Entry):
    name = "1901-find-a-peak-element-ii"
    checker = Checker(peak_cell)
    invalid = ([[1, 4], [3, 4]],)

    def generate(self, draw: Draw) -> Arguments:
        """A grid in which no two neighbours are equal."""
        rows, columns = draw.sides(1, 500)
        cells = draw.numbers(rows * columns, 1, 10**5)
        for place in range(len(cells)):
            beside = [cells[other] for other in (place - 1, place - columns) if other >= 0]
            while cells[place] in beside:
                cells[place] = cells[place] % 10**5 + 1
        return (rows_of(cells, columns),)

    def validate(self, mat: list[list[int]]) -> None:
        promised.grid("mat", mat, (1, 500), (1, 500), (1, 10**5))
        lines = [*mat, *zip(*mat, strict=True)]
        promised.that(all(a != b for line in lines for a, b in pairwise(line)), "neighbouring cells of mat differ")


class P1903(Entry):
    name = "1903-largest-odd-number-in-string"
    hints = Hints(restated=("num consists of digits", "num avoids ^0"))


class P1904(Entry):
    name = "1904-the-number-of-full-rounds-you-have-played"
    invalid = "09:31", "09:31"

    def generate(self, draw: Draw) -> Arguments:
        """Different times near the quarter hours, often within one round."""
        login = 15 * draw.choice((0, 95, *draw.several(3, 0, 95))) + draw.choice((0, 1, 14, draw.between(0, 14)))
        logout = (login + draw.choice((draw.between(-31, 31), draw.between(1, LAST_MINUTE)))) % (LAST_MINUTE + 1)
        draw.require(login != logout)
        return clock_time(login), clock_time(logout)

    def validate(self, login_time: str, logout_time: str) -> None:
        for name, time in (("loginTime", login_time), ("logoutTime", logout_time)):
            promised.form(name, time, r"([01][0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59")
        promised.that(login_time != logout_time, "loginTime != logoutTime")


class P1905(Entry):
    name = "1905-count-sub-islands"
    invalid = [[1, 0]], [[1], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """The second grid is mostly a part of the first."""
        rows, columns = draw.sides(1, 500, 50_000)
        inner, extra = bit_grid(draw, rows, columns, 0.3, 0.5, 0.95), bit_grid(draw, rows, columns, 0.3)
        lost = draw.choice((0, 0.05, 0.2))
        pairs = zip(inner, extra, strict=True)
        return [[0 if draw.chance(lost) else a | b for a, b in zip(*pair, strict=True)] for pair in pairs], inner

    def validate(self, grid1: list[list[int]], grid2: list[list[int]]) -> None:
        promised.grid("grid1", grid1, (1, 500), (1, 500), (0, 1))
        m, n = len(grid1), len(grid1[0])
        promised.grid("grid2", grid2, (m, m), (n, n), (0, 1))


class P1907(TableEntry):
    name = "1907-count-salary-categories"
    invalid = ([[3, 100], [3, 200]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (900, 19999, 20000, 20001, 49999, 50000, 50001, 120000), most=8),)

    def validate(self, accounts: Table) -> None:
        promised_tables.schema(accounts, "account_id")

    def solve(self, accounts: Table) -> Value:
        incomes = promised_tables.column(accounts, "income")
        return [
            ("Low Salary", sum(each < 20000 for each in incomes)),
            ("Average Salary", sum(20000 <= each <= 50000 for each in incomes)),
            ("High Salary", sum(each > 50000 for each in incomes)),
        ]


class P1909(Entry):
    name = "1909-remove-one-element-to-make-the-array-strictly-increasing"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """A rising list with up to two more values."""
        nums = sorted(draw.distinct(draw.size(2, 998), 1, 1000))
        for _ in range(draw.choice((0, 1, 2, 2, 2))):
            nums.insert(draw.between(0, len(nums)), draw.near(draw.choice(nums), 1, 1000))
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 1000), (1, 1000))


class P1910(Entry):
    name = "1910-remove-all-occurrences-of-a-substring"
    invalid = "abc", ""

    def generate(self, draw: Draw) -> Arguments:
        """Copies of the part are put into one another."""
        part = draw.text(draw.between(1, 4), draw.choice(("ab", LOWER)))
        text = draw.text(draw.between(1, 4), part + "z")
        for _ in range(draw.size(0, 240)):
            place = draw.between(0, len(text))
            text = text[:place] + (part if draw.chance(0.8) else part[1:]) + text[place:]
        return text, part

    def validate(self, s: str, part: str) -> None:
        promised.text("s", s, (1, 1000), LOWER)
        promised.text("part", part, (1, 1000), LOWER)


class P1911(Entry):
    name = "1911-maximum-alternating-subsequence-sum"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every second value is gained in full."""
        return ([10**5, 1] * draw.size(1, 25_000),)


class P1912(Entry):
    name = "1912-design-movie-rental-system"
    invalid = ["MovieRentingSystem", "rent", "rent"], [[1, [[0, 1, 5]]], [0, 1], [0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Few movies in many shops. A copy is rented only while it is in, and dropped only while it is out."""
        count, movies = draw.size(1, 15_000), draw.distinct(3, 1, 10**4)
        shops = draw.distinct(count // 2 + 1, 0, 3 * 10**5 - 1)
        kept = draw.sample([(shop, movie) for shop in shops for movie in movies[:2]], count)
        entries = [[*copy, price] for copy, price in zip(kept, draw.numbers(count, 1, 10**4), strict=True)]
        calls, rented = Calls(draw, "MovieRentingSystem", max(shops) + 1, entries), list[tuple[int, int]]()
        for method in calls.turns(15_000, "rent rent drop", "search report"):
            source, target = (kept, rented) if method == "rent" else (rented, kept)
            if method in ("search", "report"):
                calls.add(method, *[draw.choice(movies + movies[:2])] * (method == "search"))
            elif source:
                target.append(source.pop(draw.between(0, len(source) - 1)))
                calls.add(method, *target[-1])
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, entries = arguments[0]
        promised.number("n", n, (1, 3 * 10**5))
        promised.rows("entries", entries, (1, 10**5), (0, n - 1), (1, 10**4), (1, 10**4))
        awaited = {(shop, movie): "rent" for shop, movie, _ in entries}
        promised.that(len(awaited) == len(entries), "no shop has a movie twice")
        for name, given in promised.calls(names, arguments, 10**5):
            if name == "search":
                promised.number("movie", given[0], (1, 10**4))
            elif name != "report":
                shop, movie = given
                promised.that(awaited.get((shop, movie)) == name, "a copy in entries is rented and dropped in turn")
                awaited[shop, movie] = "drop" if name == "rent" else "rent"


class P1914(Entry):
    name = "1914-cyclically-rotating-a-grid"
    hints = Hints(restated=("m % 2 == 0", "n % 2 == 0"))


class P1916(Entry):
    name = "1916-count-ways-to-build-rooms-in-an-ant-colony"
    invalid = ([-1, 2, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """A tree of rooms."""
        return (parents(draw, draw.size(2, 10**5)),)

    def validate(self, prev_room: list[int]) -> None:
        promised.length("prevRoom", prev_room, (2, 10**5))
        promised.parents("prevRoom", prev_room)


class P1921(Entry):
    name = "1921-eliminate-maximum-number-of-monsters"
    hints = Hints(harmless=True)


class P1923(Entry):
    name = "1923-longest-common-subpath"
    invalid = 3, [[0, 1, 1], [1, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Paths that share a stretch, of which one may lack the end."""
        cities = draw.choice((2, 3, 5, 10**5))
        count, room = draw.between(2, 5), draw.size(1, 6000)
        common, paths = draw.several(draw.between(0, room), 0, cities - 1), []
        for _ in range(count):
            before, after = (draw.numbers(draw.between(least, room), 0, cities - 1) for least in (0, 1))
            paths.append([city for city, _ in groupby(before + common[: len(common) - draw.chance(0.2)] + after)])
        return cities, paths

    def validate(self, n: int, paths: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.length("paths", paths, (2, 10**5))
        promised.that(all(paths), "each path has a city")
        cities = promised.flat(paths)
        promised.number("the total length of paths", len(cities), (2, 10**5))
        promised.each("paths", cities, (0, n - 1))
        promised.that(all(a != b for path in paths for a, b in pairwise(path)), "no path has a city twice in a row")


class P1926(Entry):
    name = "1926-nearest-exit-from-entrance-in-maze"
    invalid = [["+", "."], [".", "."]], [0, 0]

    def generate(self, draw: Draw) -> Arguments:
        """A maze with a free entrance, and often a border with few gaps."""
        rows, columns = draw.sides(1, 100)
        cells = rows_of(sprinkled(draw, rows * columns, ".", "+"), columns)
        shut = draw.choice((0.97, 1.0) if draw.is_large else (0.0, 0.6, 0.9))
        for row, column in product(range(rows), range(columns)):
            if (row in (0, rows - 1) or column in (0, columns - 1)) and draw.chance(shut):
                cells[row][column] = "+"
        row, column = draw.between(0, rows - 1), draw.between(0, columns - 1)
        cells[row][column] = "."
        return cells, [row, column]

    def validate(self, maze: list[list[str]], entrance: list[int]) -> None:
        promised.board("maze", maze, (1, 100), (1, 100), ".+")
        promised.length("entrance", entrance, (2, 2))
        row, column = entrance
        promised.number("entrance[0]", row, (0, len(maze) - 1))
        promised.number("entrance[1]", column, (0, len(maze[0]) - 1))
        promised.that(maze[row][column] == ".", "entrance is an empty cell")


class P1927(Entry):
    name = "1927-sum-game"
    invalid = ("5?3",)

    def generate(self, draw: Draw) -> Arguments:
        """Each two extra blanks on one side face nine more on the other."""
        shared = draw.text(draw.size(0, 49_990, 2), DIGITS + "???")
        pairs, digit = draw.between(0 if shared else 1, 3), draw.between(0, 9)
        halves = draw.shuffled((shared + "??" * pairs, shared + f"{digit}{9 - digit}" * pairs))
        return (
            perhaps_altered(draw, "".join(letter for half in halves for letter in draw.shuffled(half)), DIGITS + "???"),
        )

    def validate(self, num: str) -> None:
        promised.text("num", num, (2, 10**5), DIGITS + "?")
        promised.that(len(num) % 2 == 0, "the length of num is even")


class P1928(Entry):
    name = "1928-minimum-cost-to-reach-destination-in-time"
    invalid = 30, [[0, 1, 10], [0, 1, 5]], [5, 1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Roads may come twice, and the time is about that of a few of them."""
        nodes = draw.size(2, 500)
        pairs = connected_graph(draw, nodes, nodes - 1) + node_pairs(draw, draw.between(0, nodes), nodes)
        edges = weighted(draw, pairs, 1, draw.choice((2, 10, 1000)))
        time = sum(draw.choice(edges)[2] for _ in range(draw.between(1, nodes)))
        return min(1000, time), edges, draw.numbers(nodes, 1, 1000)

    def validate(self, max_time: int, edges: list[list[int]], passing_fees: list[int]) -> None:
        n = len(passing_fees)
        promised.number("maxTime", max_time, (1, 1000))
        promised.numbers("passingFees", passing_fees, (2, 1000), (1, 1000))
        promised.rows("edges", edges, (n - 1, 1000), (0, n - 1), (0, n - 1), (1, 1000))
        promised.no_loops("edges", edges)
        promised.connected("edges", edges, n)


class P1932(Entry):
    name = "1932-merge-bsts-to-create-single-bst"
    invalid = ([[2, 1], [2, None, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """A search tree cut into parents with their children, often with a leaf changed or a piece gone."""
        nodes = draw.size(1, 5 * 10**4)
        values = sorted(draw.distinct(nodes, 1, 5 * 10**4))
        tree = binary_tree(draw, values)
        rest = iter(tree[1:])
        pieces = [[value, next(rest, None), next(rest, None)] for value in tree if value is not None]
        # Large pieces are as many as can be and stay whole, so that no solution can stop early.
        pieces = [piece for piece in pieces if piece[1] or piece[2] or nodes == 1 or draw.is_large or draw.chance(0.1)]
        piece = draw.choice(pieces)
        if not draw.is_large and draw.chance(0.45) and (root := piece[0]):
            leaf = draw.near(draw.choice(values), 1, 5 * 10**4)
            draw.require(leaf != root)
            piece[1 if leaf < root else 2] = leaf
        elif not draw.is_large and len(pieces) > 1 and draw.chance(0.15):
            pieces.remove(piece)
        return (draw.shuffled(piece[: 3 if piece[2] else 2 if piece[1] else 1] for piece in pieces),)

    def validate(self, trees: list[Tree]) -> None:
        promised.length("trees", trees, (1, 5 * 10**4))
        for tree in trees:
            promised.binary_tree("trees[i]", tree, (1, 3), (1, 5 * 10**4))
            promised.that(not promised.nodes_of(tree[3:]), "no root of trees has a grandchild")
            promised.search_tree("trees[i]", tree)
        promised.distinct("the roots of trees", (tree[0] for tree in trees))

    def solve(self, trees: list[Tree]) -> Tree:
        at_most(len(trees), 30)
        for root in trees:
            waiting, merged = {tree[0]: [*tree, None, None][1:3] for tree in trees}, [root[0]]
            for value in merged:  # It grows level by level.
                merged += [] if value is None else waiting.pop(value, [None, None])
            if not waiting and all(a < b for a, b in pairwise(promised.in_order(merged))):
                while merged[-1] is None:
                    merged.pop()
                return merged
        return []


class P1934(TableEntry):
    name = "1934-confirmation-rate"
    invalid = [[3, "2020-03-21 10:16:13"]], [[7, "2021-01-06 03:30:46", "timeout"]]

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven requests a user, so that no rate falls on a half."""
        users = draw.table(ID, [f"{day} 10:15:00" for day in days("2019-03-01", 4)], most=5)
        moments = [f"{day} 08:30:00" for day in draw.week(7)]
        return users, draw.table(column_of(users), moments, ("confirmed", "timeout"), most=16, key=(0, 1))

    def validate(self, signups: Table, confirmations: Table) -> None:
        promised_tables.schema(signups, "user_id")
        promised_tables.schema(confirmations, "user_id", "time_stamp")
        promised_tables.foreign_key(confirmations, "user_id", signups)
        promised_tables.among(confirmations, "action", "confirmed", "timeout")
        for actions in promised_tables.grouped(confirmations, "user_id", "action").values():
            rate = promised_tables.mean([action == "confirmed" for (action,) in actions])
            promised_tables.clear_rounding("confirmation_rate", rate)


class P1935(Entry):
    name = "1935-maximum-number-of-words-you-can-type"
    hints = Hints(
        restated=(
            "text consists of lowercase letters and spaces",
            "brokenLetters consists of lowercase letters",
            "brokenLetters has no repeats",
        )
    )


class P1936(Entry):
    name = "1936-add-minimum-number-of-rungs"
    invalid = [1, 3, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """A step that about divides a gap. Long ladders are 10^9 short steps high."""
        rungs = sorted(draw.distinct(draw.size(1, 10**5), 1, 10**9))
        if is_largest(draw, Look.RISING, Look.HIGHEST, Look.FALLING):
            return rungs, 1
        at = draw.between(0, len(rungs) - 1)
        gap = rungs[at] - (rungs[at - 1] if at else 0)
        return rungs, draw.near(gap // draw.between(1, 3), 1, 10**9) if draw.chance(0.7) else any_magnitude(
            draw, 1, 10**9
        )

    def validate(self, rungs: list[int], dist: int) -> None:
        promised.numbers("rungs", rungs, (1, 10**5), (1, 10**9))
        promised.number("dist", dist, (1, 10**9))
        promised.ascending("rungs", rungs, strictly=True)


class P1937(Entry):
    name = "1937-maximum-number-of-points-with-cost"
    invalid = ([[1, 2], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Two wide rows are the worst for comparing all columns, and many rows pass 32 bits."""
        rows, columns = draw.sides(1, 10**5)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            rows, columns = (2, 50_000) if draw.look is Look.RISING else (50_000, 2)
        return (rows_of(draw.shuffled(varied(draw, rows * columns, 0, 10**5)), columns),)

    def validate(self, points: list[list[int]]) -> None:
        promised.grid("points", points, (1, 10**5), (1, 10**5), (0, 10**5))
        promised.number("m * n", len(points) * len(points[0]), (1, 10**5))


class P1938(Entry):
    name = "1938-maximum-genetic-difference-query"
    invalid = [-1, 2, 1], [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """A tree with any root, and values to compare with its paths."""
        nodes = draw.size(2, 50_000)
        top = draw.choice((2 * nodes, 2 * 10**5))
        queries = [[node, draw.between(0, top)] for node in draw.several(draw.size(1, 25_000), 0, nodes - 1)]
        return parents_with_any_root(draw, nodes), queries

    def validate(self, parents: list[int], queries: list[list[int]]) -> None:
        promised.length("parents", parents, (2, 10**5))
        promised.that(-1 in parents, "parents has a root")
        promised.parents("parents", parents, parents.index(-1))
        promised.rows("queries", queries, (1, 3 * 10**4), (0, len(parents) - 1), (0, 2 * 10**5))


class P1941(Entry):
    name = "1941-check-if-all-characters-have-equal-number-of-occurrences"
    invalid = ("aB",)

    def generate(self, draw: Draw) -> Arguments:
        return equal_counts(draw)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 1000), LOWER)


class P1942(Entry):
    name = "1942-the-number-of-the-smallest-unoccupied-chair"
    hints = Hints(restated=("times[i][0] is distinct",))


class P1943(Entry):
    name = "1943-describe-the-painting"
    comparison = ANY_ORDER


class P1944(Entry):
    name = "1944-number-of-visible-people-in-a-queue"
    invalid = ([10, 6, 10],)

    def generate(self, draw: Draw) -> Arguments:
        """Different heights, in any order or falling."""
        return (late_peak(draw, draw.distinct(draw.size(1, 10**5), 1, 10**5)),)

    def validate(self, heights: list[int]) -> None:
        promised.numbers("heights", heights, (1, 10**5), (1, 10**5))
        promised.distinct("heights", heights)


class P1946(Entry):
    name = "1946-largest-number-after-mutating-substring"
    hints = Hints(restated=("0 <= change[i] <= 9",), any_values=True)


class P1948(Entry):
    name = "1948-delete-duplicate-folders-in-system"
    comparison = ANY_ORDER
    invalid = ([["a"], ["c", "b"]],)

    def generate(self, draw: Draw) -> Arguments:
        """A tree of folders, in which one branch is grafted in several places and may then grow."""
        parts = names(draw, 12, 2) if draw.is_large else ["a", "b", "ab", "c"]

        def grown(paths: list[tuple[str, ...]], count: int) -> list[tuple[str, ...]]:
            for _ in range(count):
                above = paths[-1] if draw.form is Form.CHAIN else draw.choice(paths)
                paths.append((*(above if len(above) < 12 else ()), draw.choice(parts)))
            return paths

        count = draw.size(1, 5000)
        paths, branch = grown([()], count), grown([()], draw.between(1, 3))
        for _ in range(draw.between(0, 2 + count // 20)):
            above = draw.choice(paths)
            paths += [above + path for path in branch]
        return (draw.shuffled(path for path in dict.fromkeys(grown(paths, draw.between(0, 2))) if path),)

    def validate(self, paths: list[list[str]]) -> None:
        promised.length("paths", paths, (1, 2 * 10**4))
        for path in paths:
            promised.words("paths[i]", path, (1, 500), (1, 10), LOWER)
        promised.number("the total length of the names in paths", sum(map(len, promised.flat(paths))), (1, 2 * 10**5))
        promised.distinct("paths", paths)
        folders = {(), *map(tuple, paths)}
        promised.that(all(folder[:-1] in folders for folder in folders), "paths holds the parent of each subfolder")


class P1952(Entry):
    name = "1952-three-divisors"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """A square, of a prime or not, or a number beside it."""
        return (draw.near(draw.between(1, 100) ** 2, 1, 10**4),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 10**4))


class P1954(Entry):
    name = "1954-minimum-garden-perimeter-to-collect-enough-apples"
    lacks = MappingProxyType({Need.WIDE_ANSWER: "No perimeter is over 503,968."})


class P1958(Entry):
    name = "1958-check-if-move-is-legal"
    invalid = [["B"] * 8] * 8, 4, 3, "W"

    def generate(self, draw: Draw) -> Arguments:
        """A move with a line of the other colour beside it, which may lack its end or have a gap."""
        board = rows_of(even_text(draw, 64, draw.choice((".", "....BW", ".BW"))), 8)
        own, other = draw.shuffled("BW")
        row, column = draw.several(2, 0, 7)
        down, across = draw.several(2, -1, 1)
        line = other * any_magnitude(draw, 1, 6) + own
        for step, mark in enumerate(draw.altered(line, "." + own) if draw.chance(0.2) else line, 1):
            if 0 <= row + step * down < 8 and 0 <= column + step * across < 8:
                board[row + step * down][column + step * across] = mark
        board[row][column] = "."
        return board, row, column, own

    def validate(self, board: list[list[str]], r_move: int, c_move: int, color: str) -> None:
        promised.board("board", board, (8, 8), (8, 8), ".WB")
        promised.number("rMove", r_move, (0, 7))
        promised.number("cMove", c_move, (0, 7))
        promised.text("color", color, (1, 1), "BW")
        promised.that(board[r_move][c_move] == ".", "board[rMove][cMove] is free")


class P1960(Entry):
    name = "1960-maximum-product-of-the-length-of-two-palindromic-substrings"
    hints = Hints(harmless=True)

    def solve(self, s: str) -> int:
        at_most(len(s), 30)
        odd = [(start, stop) for start, stop in stretches(len(s)) if (stop - start) % 2]
        spans = [(start, stop) for start, stop in odd if s[start:stop] == s[start:stop][::-1]]
        return max((b - a) * (d - c) for a, b in spans for c, d in spans if b <= c)


class P1961(Entry):
    name = "1961-check-if-string-is-a-prefix-of-array"
    invalid = "ab", ["a", ""]

    def generate(self, draw: Draw) -> Arguments:
        """The first few words, at times with a letter more, fewer or changed."""
        words = draw.words(draw.size(1, 100), 1, 20)
        text = "".join(words[: draw.between(1, len(words))])[:999]
        return draw.choice((text, text, text, text[:-1] or text, text + draw.text(1), draw.altered(text))), words

    def validate(self, s: str, words: list[str]) -> None:
        promised.text("s", s, (1, 1000), LOWER)
        promised.words("words", words, (1, 100), (1, 20), LOWER)


class P1963(Entry):
    name = "1963-minimum-number-of-swaps-to-make-the-string-balanced"
    invalid = ("][[[",)

    def generate(self, draw: Draw) -> Arguments:
        """As many opening brackets as closing ones."""
        return (balanced_marks(draw, draw.size(1, 5 * 10**5, 2), "[]"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (2, 10**6), "[]")
        promised.that(s.count("[") == s.count("]"), "s has as many opening as closing brackets")


class P1965(TableEntry):
    name = "1965-employees-with-missing-information"
    invalid = [[2, "Crew"], [2, "Haven"]], [[5, 76071]]

    def generate(self, draw: TableDraw) -> Arguments:
        ids = Unique(range(5, 15))
        return draw.table(ids, NAMES, most=8), draw.table(ids, AMOUNTS, most=8)

    def validate(self, employees: Table, salaries: Table) -> None:
        promised_tables.schema(employees, "employee_id")
        promised_tables.schema(salaries, "employee_id")


class P1968(Entry):
    name = "1968-array-with-elements-not-equal-to-average-of-neighbors"
    checker = Checker(no_average_of_neighbours)


class P1976(Entry):
    name = "1976-number-of-ways-to-arrive-at-destination"
    invalid = 4, [[0, 1, 1], [1, 2, 1], [2, 0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Layers of equal roads give more routes than the modulus, each longer than 32 bits hold."""
        nodes = draw.size(1, 200)
        if draw.form is Form.CHAIN or is_largest(draw, Look.HIGHEST):
            time = 10**9 if draw.is_large else draw.choice((1, 10**9))
            return nodes, draw.shuffled([*edge, time] for edge in layered_edges(nodes, draw.between(2, 5)))
        count = nodes * draw.choice((2, 100)) if draw.is_large else route_edge_count(draw, nodes, 0, nodes - 1)
        return nodes, weighted(draw, connected_graph(draw, nodes, count), 1, draw.choice((2, 10**9, 10**9)))

    def validate(self, n: int, roads: list[list[int]]) -> None:
        promised.number("n", n, (1, 200))
        promised.rows("roads", roads, (n - 1, n * (n - 1) // 2), (0, n - 1), (0, n - 1), (1, 10**9))
        promised.simple_graph("roads", roads)
        promised.connected("roads", roads, n)


class P1977(Entry):
    name = "1977-number-of-ways-to-separate-numbers"
    lacks = MappingProxyType(
        {Need.FULL_SIZE: "At 3,500 digits, the references in Python take too long for a fair case."}
    )


class P1978(TableEntry):
    name = "1978-employees-whose-manager-left-the-company"
    invalid = ([[3, "Mila", 3, 20000]],)

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(16)
        rows = draw.table(ids, NAMES, managers, (900, 21000, 29999, 30000, 30001))
        return ([row for row in rows if draw.chance(0.65)],)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees, "employee_id", nullable=["manager_id"])
        promised_tables.no_cycle(employees, "employee_id", "manager_id")


class P1980(Entry):
    name = "1980-find-unique-binary-string"
    checker = Checker(absent_binary_string)
    hints = Hints(restated=("nums consists of '01'",))


class P1982(Entry):
    name = "1982-find-array-given-subset-sums"
    checker = Checker(array_of_subset_sums)
    invalid = 2, [0, 1, 2, 4]

    def generate(self, draw: Draw) -> Arguments:
        """All sums of some array's subsets."""
        count = costly_size(draw, 1, 6, 15)
        sums = [0]
        for value in draw.numbers(count, -(10**4 // count), 10**4 // count):
            sums += [total + value for total in sums]
        return count, draw.shuffled(sums)

    def validate(self, n: int, sums: list[int]) -> None:
        promised.number("n", n, (1, 15))
        promised.numbers("sums", sums, (2**n, 2**n), (-(10**4), 10**4))
        # Negating an item only shifts all the sums, so the gaps settle the sizes, and a sum of 0 the signs.
        rest = sorted(sums)
        while len(rest) > 1:
            rest = measures.lower_of_pairs(rest, rest[1] - rest[0])
        promised.that(rest and 0 in sums, "sums holds the subset sums of some array")


class P1986(Entry):
    name = "1986-minimum-number-of-work-sessions-to-finish-the-tasks"
    hints = Hints(restated=("1 <= sessionTime",))


class P1987(Entry):
    name = "1987-number-of-unique-good-subsequences"
    hints = Hints(restated=("binary consists of '01'",))


class P1991(Entry):
    name = "1991-find-the-middle-index-in-array"
    invalid = ([1001],)

    def generate(self, draw: Draw) -> Arguments:
        """Two sides of one sum; either may be empty."""
        left = draw.numbers(draw.size(0, 48), -1000, 1000)
        right = draw.shuffled(left)
        extra = draw.number(0, 1000)
        draw.choice((left, right)).extend([extra, -extra] * draw.between(0, 1))
        return (perhaps_off_by_one(draw, [*left, draw.number(-1000, 1000), *right], -1000, 1000),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (-1000, 1000))


class P1992(Entry):
    name = "1992-find-all-groups-of-farmland"
    comparison = ANY_ORDER
    invalid = ([[1, 1], [1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Rectangles that meet at most at their corners."""
        rows, columns = draw.sides(1, 300)
        land = [[0] * columns for _ in range(rows)]
        shapes = list(product((1, 2, 4), (1, 2, 4)))
        for top, left, bottom, right in placed_rectangles(draw, rows, columns, shapes, apart=True)[draw.chance(0.05) :]:
            for row in land[top : bottom + 1]:
                row[left : right + 1] = [1] * (right - left + 1)
        return ([[1] * columns] * rows if draw.look is Look.HIGHEST else land,)

    def validate(self, land: list[list[int]]) -> None:
        promised.grid("land", land, (1, 300), (1, 300), (0, 1))
        # Any other shape has an inner corner: a block of 2 x 2 cells with three of farmland.
        blocks = (a + b for upper, lower in pairwise(land) for a, b in pairwise(map(operator.add, upper, lower)))
        promised.that(3 not in blocks, "each group of farmland is a rectangle")


class P1993(Entry):
    name = "1993-operations-on-tree"
    invalid = ["LockingTree", "lock"], [[[-1, 2, 1]], [1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Two users contend for the nodes."""
        nodes, users = draw.size(2, 2000) if draw.is_large else draw.between(2, 8), draw.distinct(2, 1, 10**4)
        drawn = dict.fromkeys(("lock", "unlock", "upgrade"), lambda: [draw.between(0, nodes - 1), draw.choice(users)])
        return Calls(draw, "LockingTree", parents(draw, nodes)).mix(2000, "lock", "unlock upgrade", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (parent,) = arguments[0]
        promised.length("parent", parent, (2, 2000))
        promised.parents("parent", parent)
        for _, (num, user) in promised.calls(names, arguments, 2000):
            promised.number("num", num, (0, len(parent) - 1))
            promised.number("user", user, (1, 10**4))


class P1994(Entry):
    name = "1994-the-number-of-good-subsets"
    hints = Hints(any_values=True)


class P1997(Entry):
    name = "1997-first-day-where-you-have-been-in-all-the-rooms"
    hints = Hints(restated=("0 <= nextVisit[i] <= i",))


class P1998(Entry):
    name = "1998-gcd-sort-of-an-array"
    invalid = ([7, 1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list whose multiples of a few primes are mixed. High values are rare, as each costs a long sieve."""
        highest = 30_000 if draw.is_large else 10**5 if draw.chance(0.03) else draw.choice((12, 40, 200))
        nums = sorted(draw.several(draw.size(1, 3 * 10**4), 2, highest))
        for factor in draw.sample((2, 3, 5, 7) if draw.is_large else (1, 2, 3, 5, 7), 3 if draw.is_large else 2):
            places = [at for at, value in enumerate(nums) if value % factor == 0]
            for at, value in zip(places, draw.shuffled([nums[at] for at in places]), strict=True):
                nums[at] = value
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 3 * 10**4), (2, 10**5))
