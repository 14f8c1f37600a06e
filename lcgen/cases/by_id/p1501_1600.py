"""The entries of problems 1501 to 1600. `lcgen.cases.entry` tells how to write one."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables, promised_texts
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.strings import blanks_filled
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph, tree_edges
from lcgen.cases.kit.grids import bit_grid, rows_of
from lcgen.cases.kit.intervals import crowded_spans
from lcgen.cases.kit.lists import run_ends, unrepeated
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_off_by_one, perhaps_redrawn_cell, swapped_letters
from lcgen.cases.kit.numbers import costly_size
from lcgen.cases.kit.strings import both_cases, even_text
from lcgen.cases.kit.substrings import cut_into_pieces
from lcgen.cases.kit.table_texts import mail_addresses
from lcgen.cases.kit.tables import AMOUNTS, ID, NAMES, Listed, TableDraw, Unique, column_of
from lcgen.cases.kit.times import calendar_day
from lcgen.cases.kit.words import loosely_spaced
from lcgen.cases.kit.worst_cases import with_lone_marks
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1502(Entry):
    name = "1502-can-make-arithmetic-progression-from-sequence"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """Equal steps, in any order."""
        count = draw.size(2, 1000)
        step = draw.number(0, 2 * 10**6 // (count - 1))
        first = draw.number(-(10**6), 10**6 - step * (count - 1))
        return (
            draw.shuffled(perhaps_off_by_one(draw, [first + step * place for place in range(count)], -(10**6), 10**6)),
        )

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (2, 1000), (-(10**6), 10**6))


class P1503(Entry):
    name = "1503-last-moment-before-all-ants-fall-out-of-a-plank"
    hints = Hints(restated=("left and right are distinct", "left[i] is not in right"))


class P1505(Entry):
    name = "1505-minimum-possible-integer-after-at-most-k-adjacent-swaps-on-digits"
    hints = Hints(restated=("num consists of digits", "num avoids ^0"))


_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class P1507(Entry):
    name = "1507-reformat-date"
    invalid = ("31st Apr 2000",)

    def generate(self, draw: Draw) -> Arguments:
        """A date with an ordinal day."""
        day = calendar_day(draw, 1900, 2100)
        ending = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
        return (f"{day.day}{ending} {_MONTHS[day.month - 1]} {day.year}",)

    def validate(self, date: str) -> None:
        months = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
        ordinals = r"[23]?1st|2?2nd|2?3rd|(?:2?[4-9]|1[0-9]|[23]0)th"
        promised.form("date", date, rf"(?:{ordinals}) (?:{'|'.join(months)}) [0-9]{{4}}", "written like 2nd Jan 2000")
        day, month, year = date.split()
        promised_texts.calendar_date("date", int(year), months.index(month) + 1, int(day[:-2]), (1900, 2100))


class P1508(Entry):
    name = "1508-range-sum-of-sorted-subarray-sums"
    hints = Hints(any_values=True)


class P1513(Entry):
    name = "1513-number-of-substrings-with-only-1s"
    invalid = ("012",)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of ones."""
        return ("".join("0" if is_break else "1" for is_break in run_ends(draw)),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), "01")


class P1514(Entry):
    name = "1514-path-with-maximum-probability"
    invalid = 2, [[0, 1], [1, 0]], [0.5, 0.2], 0, 1

    def generate(self, draw: Draw) -> Arguments:
        """A chain's best path passes all nodes, with hardly any loss, and its shortcuts are poor."""
        count = draw.size(2, 10**4)
        if draw.form is not Form.CHAIN:
            edges = simple_graph(draw, count, draw.between(count // 2, 2 * count))
            lowest = draw.choice((0, 50, 90))
            odds = [share / 100 for share in draw.several(len(edges), lowest, 100)]
            return count, edges, odds, *draw.different(2, 0, count - 1)
        way = draw.shuffled(range(count))
        steps = [(ends, 0.99 if draw.chance(3 / count) else 1.0) for ends in pairwise(way)]
        steps += [(ends, draw.between(50, 95) / 100) for ends in zip(way, way[2:], strict=False)]
        steps = draw.shuffled(steps)
        return count, [ends for ends, _ in steps], [odds for _, odds in steps], way[0], way[-1]

    def validate(self, n: int, edges: list[list[int]], succ_prob: list[float], start_node: int, end_node: int) -> None:
        promised.number("n", n, (2, 10**4))
        promised.rows("edges", edges, (0, 2 * 10**4), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)
        promised.numbers("succProb", succ_prob, (len(edges), len(edges)), (0, 1))
        promised.number("start_node", start_node, (0, n - 1))
        promised.number("end_node", end_node, (0, n - 1))
        promised.that(start_node != end_node, "start_node != end_node")


class P1515(Entry):
    name = "1515-best-position-for-a-service-centre"

    def solve(self, positions: list[list[int]]) -> float:
        def least(convex: Callable[[float], float]) -> float:
            low, high = 0.0, 100.0
            while (third := (high - low) / 3) > 1e-9:
                low, high = (low, high - third) if convex(low + third) < convex(high - third) else (low + third, high)
            return convex(low)

        return least(lambda x: least(lambda y: sum(math.dist((x, y), each) for each in positions)))


class P1517(TableEntry):
    name = "1517-find-users-with-valid-e-mails"
    invalid = ([[1, "Sally", "sally@leetcode.COM"]],)
    free_text = ("mail",)

    def generate(self, draw: TableDraw) -> Arguments:
        good = ("a", "Kim", "b_2", "x.y-z", "mo-", "Z9.")
        bad = ("", "1a", "_a", ".a", "-a", "a#b", "a+b", "a b", "a@b", "a/b", "a^b")
        hosts = (
            "@leetcode.co",
            "@leetcodexcom",
            "@leetcode.com.au",
            "@myleetcode.com",
            "@example.com",
            "leetcode.com",
            "",
        )
        return (draw.table(ID, NAMES, mail_addresses(draw, good, bad, ("@leetcode.com",), hosts)),)

    def validate(self, users: Table) -> None:
        promised_tables.schema(users, "user_id")
        valid = re.compile(r"[A-Za-z][\w.-]*@leetcode\.com")
        for mail in promised_tables.column(users, "mail"):
            is_clear = valid.fullmatch(mail) or not valid.fullmatch(mail.strip().lower())
            promised.that(is_clear, "no mail is invalid only for capitals in its domain or spaces around it")


class P1519(Entry):
    name = "1519-number-of-nodes-in-the-sub-tree-with-the-same-label"
    invalid = 4, [[0, 1], [1, 2], [2, 0]], "abcd"

    def generate(self, draw: Draw) -> Arguments:
        """An edge may name the child first."""
        nodes = draw.size(1, 10**5, 3)
        return nodes, tree_edges(draw, nodes), draw.text(nodes)

    def validate(self, n: int, edges: list[list[int]], labels: str) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.text("labels", labels, (n, n), LOWER)


class P1520(Entry):
    name = "1520-maximum-number-of-non-overlapping-substrings"
    comparison = ANY_ORDER


class P1527(TableEntry):
    name = "1527-patients-with-a-condition"
    invalid = ([[1, "Bob", "ACNE diab100"]],)
    free_text = ("conditions",)

    def generate(self, draw: TableDraw) -> Arguments:
        codes = ("DIAB1", "DIAB100", "DIAB201", "DIAB", "PREDIAB100", "FLU", "GOUT")
        listed = [" ".join(draw.sample(codes, draw.between(0, 3))) for _ in range(draw.count(10))]
        return (draw.table(ID, NAMES, Listed(listed)),)

    def validate(self, patients: Table) -> None:
        promised_tables.schema(patients, "patient_id")
        promised_tables.form(patients, "conditions", r"(?:\S+(?: \S+)*)?", "codes with single spaces between them")
        codes = " ".join(promised_tables.column(patients, "conditions")).split()
        is_clear = all(code.startswith("DIAB1") or not code.upper().startswith("DIAB1") for code in codes)
        promised.that(is_clear, "no code starts with DIAB1 in another case")


class P1531(Entry):
    name = "1531-string-compression-ii"
    invalid = "aa", 3

    def generate(self, draw: Draw) -> Arguments:
        """Runs whose lengths lie about where the count gains a digit."""
        lengths = (1, 1, 1, 2, 3, 5, 9, 10, 11, *[99, 100] * draw.chance(0.1))
        text = "".join(letter * draw.choice(lengths) for letter in draw.text(draw.size(1, 100)))[:100]
        return text, draw.between(0, len(text) if draw.chance(0.3) else min(5, len(text)))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 100), LOWER)
        promised.number("k", k, (0, len(s)))


class P1535(Entry):
    name = "1535-find-the-winner-of-an-array-game"
    hints = Hints(harmless=True)


class P1536(Entry):
    name = "1536-minimum-swaps-to-arrange-a-binary-grid"
    invalid = ([[1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """The rows of a lower triangle, in any order."""
        side = min(draw.sides(1, 200))
        rows = [
            row[: place + 1] + [0] * (side - place - 1)
            for place, row in enumerate(bit_grid(draw, side, side, 0.5, 0.9))
        ]
        return (perhaps_redrawn_cell(draw, [rows[place] for place in draw.permutation(side)], 1, 1),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 200), (1, 200), (0, 1))
        promised.square("grid", grid)


class P1539(Entry):
    name = "1539-kth-missing-positive-number"
    hints = Hints(restated=("arr is sorted", "arr is distinct"))


class P1540(Entry):
    name = "1540-can-convert-string-in-k-moves"
    invalid = "a", "b", -1

    def generate(self, draw: Draw) -> Arguments:
        """About as many moves as the shifts need."""
        one = draw.text(draw.size(1, 50_000, 2))
        shifts = draw.numbers(len(one), 0, 25)
        other = "".join(LOWER[(LOWER.index(letter) + shift) % 26] for letter, shift in zip(one, shifts, strict=True))
        needed = max((shift + 26 * (count - 1) for shift, count in Counter(shifts).items() if shift), default=0)
        moves = draw.near(needed, 0, 10**9) if draw.chance(0.8) else draw.number(0, 10**9)
        return one, other + "a" * draw.chance(0.08), moves

    def validate(self, s: str, t: str, k: int) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("t", t, (1, 10**5), LOWER)
        promised.number("k", k, (0, 10**9))


class P1542(Entry):
    name = "1542-find-longest-awesome-substring"
    invalid = ("1a1",)

    def generate(self, draw: Draw) -> Arguments:
        """One odd count is allowed, so the lone digits come in twos."""
        return (with_lone_marks(draw, DIGITS, "0", ["12", "34", "56", "78"]),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), DIGITS)


class P1544(Entry):
    name = "1544-make-the-string-great"
    invalid = ("a A",)

    def generate(self, draw: Draw) -> Arguments:
        return both_cases(draw)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER + UPPER)


class P1545(Entry):
    name = "1545-find-kth-bit-in-nth-binary-string"
    hints = Hints(harmless=True)


class P1551(Entry):
    name = "1551-minimum-operations-to-make-array-equal"
    hints = Hints(harmless=True)


class P1556(Entry):
    name = "1556-thousand-separator"
    hints = Hints(harmless=True)


class P1557(Entry):
    name = "1557-minimum-number-of-vertices-to-reach-all-nodes"
    comparison = ANY_ORDER
    hints = Hints(restated=("edges is acyclic",))


class P1559(Entry):
    name = "1559-detect-cycles-in-2d-grid"
    invalid = ([["a", "a"], ["a"]],)

    def generate(self, draw: Draw) -> Arguments:
        """Two combs fit into each other and have no cycle, unless one cell changes."""
        rows, columns = draw.sides(1, 500 if draw.form is Form.CHAIN else 150)
        if draw.form is Form.RANDOM:
            return (rows_of(even_text(draw, rows * columns, draw.choice(("ab", "ab", "abc", "wxyz"))), columns),)
        grid = [["a", *["ab"[row % 2]] * (columns - 2), "b"][:columns] for row in range(rows)]
        if draw.chance(0.6):
            grid[max(0, rows - 2)][draw.between(0, columns - 1)] = draw.choice("abz")
        return (grid,)

    def validate(self, grid: list[list[str]]) -> None:
        promised.board("grid", grid, (1, 500), (1, 500), LOWER)


class P1560(Entry):
    name = "1560-most-visited-sector-in-a-circular-track"
    invalid = 4, [1, 3, 3]

    def generate(self, draw: Draw) -> Arguments:
        """Sectors, each different from the one before."""
        sectors = draw.size(2, 100)
        return sectors, unrepeated(draw.several(draw.size(2, 101), 1, sectors), 1, sectors)

    def validate(self, n: int, rounds: list[int]) -> None:
        promised.number("n", n, (2, 100))
        promised.numbers("rounds", rounds, (2, 101), (1, n))
        promised.that(all(start != end for start, end in pairwise(rounds)), "no round ends where it starts")


class P1562(Entry):
    name = "1562-find-latest-group-of-size-m"
    hints = Hints(harmless=True)


class P1566(Entry):
    name = "1566-detect-pattern-of-length-m-repeated-k-or-more-times"
    invalid = [1, 2], 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """A block that repeats about as often as is asked, between other values."""
        block = draw.numbers(draw.size(1, 10), 1, 100)
        times = draw.between(2, 8)
        before, after = (draw.numbers(draw.between(0, 3), 1, 100) for _ in range(2))
        return perhaps_off_by_one(draw, before + block * times + after, 1, 100), len(block), draw.near(times, 2, 100)

    def validate(self, arr: list[int], m: int, k: int) -> None:
        promised.numbers("arr", arr, (2, 100), (1, 100))
        promised.number("m", m, (1, 100))
        promised.number("k", k, (2, 100))


class P1568(Entry):
    name = "1568-minimum-number-of-days-to-disconnect-island"
    invalid = ([[1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly one island, with or without a weak spot."""
        return (bit_grid(draw, *draw.sides(1, 30), 0.5, 0.7, 0.85, 0.97),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 30), (1, 30), (0, 1))


class P1573(Entry):
    name = "1573-number-of-ways-to-split-a-string"
    invalid = ("00",)

    def generate(self, draw: Draw) -> Arguments:
        """The ones mostly divide by three. With none, or three far apart, the ways pass 32 bits."""
        count = draw.size(3, 10**5)
        if draw.form is Form.CHAIN:
            return ("1" + "0" * ((count - 3) // 2) + "1" + "0" * ((count - 2) // 2) + "1",)
        ones = 0 if draw.look is Look.HIGHEST else draw.between(0, count)
        ones -= ones % 3 * draw.chance(0.8)
        return ("".join(draw.shuffled("1" * ones + "0" * (count - ones))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (3, 10**5), "01")


class P1574(Entry):
    name = "1574-shortest-subarray-to-be-removed-to-make-array-sorted"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted start and a sorted end whose values overlap, with anything between them."""
        count = draw.size(1, 10**5)
        if draw.form is Form.STAR:
            return (draw.numbers(count, 0, 10**9),)
        start, middle, end = (count // 2 - 2, 4, count // 2 - 2) if draw.is_large else draw.parts(count, 3, 0)
        first, between, last = (draw.numbers(length, 0, 10**9) for length in (start, middle, end))
        return (sorted(first) + between + sorted(last),)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (1, 10**5), (0, 10**9))


class P1576(Entry):
    name = "1576-replace-all-s-to-avoid-consecutive-repeating-characters"
    checker = Checker(blanks_filled)
    invalid = ("aa?",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters that differ from their neighbours, with gaps."""
        places = unrepeated(draw.numbers(draw.size(1, 100), 0, 25), 0, 25)
        share = draw.choice((0.2, 0.5, 0.9))
        return ("".join("?" if draw.chance(share) else LOWER[place] for place in places),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER + "?")
        promised.that(not re.search(r"([a-z])\1", s), "no letter of s stands twice in a row")


class P1579(Entry):
    name = "1579-remove-max-number-of-edges-to-keep-graph-fully-traversable"
    invalid = 2, [[3, 1, 2], [3, 1, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Mostly each of the two can get everywhere."""
        nodes = draw.size(2, 10**5, 12)
        edges = [(kind, *sorted(edge)) for edge in tree_edges(draw, nodes, 1) for kind in draw.choice(((3,), (1, 2)))]
        edges += [(draw.between(1, 3), *sorted(edge)) for edge in simple_graph(draw, nodes, draw.between(0, nodes), 1)]
        edges = draw.shuffled(dict.fromkeys(edges))
        return nodes, edges[draw.choice((0, 0, 1, 2)) :] or edges

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (1, 10**5), (1, 3), (1, n), (1, n))
        promised.that(all(one < other for _, one, other in edges), "edges[i][1] < edges[i][2]")
        promised.distinct("edges", edges)


class P1581(TableEntry):
    name = "1581-customer-who-visited-but-did-not-make-any-transactions"
    invalid = [[1, 23]], [[1, 2, 310]]

    def generate(self, draw: TableDraw) -> Arguments:
        made = draw.table(ID, range(1, 12))
        return made, draw.table(ID, column_of(made), AMOUNTS, most=7)

    def validate(self, visits: Table, transactions: Table) -> None:
        promised_tables.schema(visits, "visit_id")
        promised_tables.schema(transactions, "transaction_id")
        promised_tables.foreign_key(transactions, "visit_id", visits)


class P1582(Entry):
    name = "1582-special-positions-in-a-binary-matrix"
    invalid = ([[1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """About one cell of each row is set."""
        rows, columns = draw.sides(1, 100)
        return (bit_grid(draw, rows, columns, 1 / max(rows, columns), 1 / (rows + columns), 0.4),)

    def validate(self, mat: list[list[int]]) -> None:
        promised.grid("mat", mat, (1, 100), (1, 100), (0, 1))


class P1583(Entry):
    name = "1583-count-unhappy-friends"
    invalid = 2, [[0], [1]], [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Full lists of preferences, and a pairing."""
        people = 2 * costly_size(draw, 1, 7, 150)
        liked = [draw.shuffled(other for other in range(people) if other != person) for person in range(people)]
        return people, liked, rows_of(draw.shuffled(range(people)), 2)

    def validate(self, n: int, preferences: list[list[int]], pairs: list[list[int]]) -> None:
        promised.number("n", n, (2, 500))
        promised.that(n % 2 == 0, "n is even")
        promised.length("preferences", preferences, (n, n))
        everyone = list(range(n))
        is_complete = all(sorted([person, *ranked]) == everyone for person, ranked in enumerate(preferences))
        promised.that(is_complete, "preferences[i] holds everyone but i once")
        promised.rows("pairs", pairs, (n // 2, n // 2), (0, n - 1), (0, n - 1))
        promised.permutation("pairs", promised.flat(pairs))


class P1584(Entry):
    name = "1584-min-cost-to-connect-all-points"
    hints = Hints(ordered_pairs=True)


class P1585(Entry):
    name = "1585-check-if-string-is-transformable-with-substring-sort-operations"
    invalid = "12", "1"

    def generate(self, draw: Draw) -> Arguments:
        """The second has some stretches sorted, and at times two digits swapped."""
        one = draw.text(draw.size(1, 50_000, 2), DIGITS)
        other = "".join(
            "".join(sorted(piece)) for piece in cut_into_pieces(draw, one, draw.between(1, len(one) // 2 + 1))
        )
        return one, swapped_letters(draw, other, draw.between(0, 2)) if draw.chance(0.8) else draw.altered(
            other, DIGITS
        )

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 10**5), DIGITS)
        promised.text("t", t, (len(s), len(s)), DIGITS)


class P1587(TableEntry):
    name = "1587-bank-account-summary-ii"
    invalid = [[1, "Alice"], [2, "Alice"]], [[1, 1, 7000, "2020-08-01"]]

    def generate(self, draw: TableDraw) -> Arguments:
        users = draw.table(ID, Unique(NAMES), most=5)
        return users, draw.table(ID, column_of(users), (-5000, -1, 1, 5000, 5000, 10000, 10001), draw.week(), most=12)

    def validate(self, users: Table, transactions: Table) -> None:
        promised_tables.schema(users, "account")
        promised_tables.key(users, "name")
        promised_tables.schema(transactions, "trans_id", signed=["amount"])
        promised_tables.foreign_key(transactions, "account", users)


class P1589(Entry):
    name = "1589-maximum-sum-obtained-of-any-permutation"
    invalid = [1, 2], [[1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Values, and spans of them."""
        nums = draw.numbers(draw.size(1, 50_000), 0, 10**5)
        return nums, crowded_spans(draw, draw.size(1, 30_000), 0, len(nums) - 1)

    def validate(self, nums: list[int], requests: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**5))
        promised.rows("requests", requests, (1, 10**5), (0, len(nums) - 1), (0, len(nums) - 1))
        promised.spans("requests", requests)


class P1591(Entry):
    name = "1591-strange-printer-ii"
    invalid = ([[1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Rectangles over one another, each of its own colour."""
        rows, columns = draw.sides(1, 60)
        colours = draw.distinct(draw.size(2, 60), 1, 60)
        grid = [[colours[0]] * columns for _ in range(rows)]
        for colour in colours[1:]:
            (top, bottom), (left, right) = (sorted(draw.several(2, 0, side - 1)) for side in (rows, columns))
            for row in grid[top : bottom + 1]:
                row[left : right + 1] = [colour] * (right + 1 - left)
        for _ in range(draw.choice((0, 1, 3))):
            draw.choice(grid)[draw.between(0, columns - 1)] = draw.choice(draw.choice(grid))
        return (grid,)

    def validate(self, target_grid: list[list[int]]) -> None:
        promised.grid("targetGrid", target_grid, (1, 60), (1, 60), (1, 60))


class P1592(Entry):
    name = "1592-rearrange-spaces-between-words"
    invalid = ("  ",)

    def generate(self, draw: Draw) -> Arguments:
        """One or more words with spaces around them."""
        return (loosely_spaced(draw, draw.words(draw.size(1, 12), 1, 4)),)

    def validate(self, text: str) -> None:
        promised.text("text", text, (1, 100), LOWER + " ")
        promised.that(text.strip(), "text has a word")


class P1594(Entry):
    name = "1594-maximum-non-negative-product-in-a-matrix"
    invalid = ([[1, 5]],)

    def generate(self, draw: Draw) -> Arguments:
        """With no small factors, a product passes 53 bits, and with threes no float holds it."""
        rows, columns = draw.sides(1, 15)
        if draw.form is Form.RANDOM:
            return (draw.grid(rows, columns, -4, 4),)
        factors = draw.choice(((3, 4, -3, -4), (3, 3, 3, 4), (-3, -4), (4, 4, 3, -4)))
        return (rows_of([draw.choice(factors) for _ in range(rows * columns)], columns),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 15), (1, 15), (-4, 4))


class P1598(Entry):
    name = "1598-crawler-log-folder"
    invalid = ([".a/"],)

    def generate(self, draw: Draw) -> Arguments:
        """Moves up, down and nowhere."""
        moves = ("../",) * draw.between(1, 3) + ("./",)
        folders = draw.words(draw.size(1, 1000), 1, 9, "d1" + LOWER)
        return ([draw.choice((*moves, f"{name}/", f"{name}/")) for name in folders],)

    def validate(self, logs: list[str]) -> None:
        promised.length("logs", logs, (1, 1000))
        for log in logs:
            promised.form("logs[i]", log, r"(?:\.\.?|[a-z0-9]{1,9})/", "../, ./, or 1 to 9 of a-z and 0-9 before a /")


class P1600(Entry):
    name = "1600-throne-inheritance"
    invalid = ["ThroneInheritance", "death", "birth"], [["king"], ["king"], ["king", "andy"]]

    def generate(self, draw: Draw) -> Arguments:
        """Only the living have children or die, and the order is seldom asked for."""
        king, *unborn = draw.shuffled(draw.words(draw.size(8, 10**4) + 5, 1, 8, distinct=True))
        calls, living, questions = Calls(draw, "ThroneInheritance", king), [king], 1 if draw.is_large else 4
        for method in calls.turns(15_000, "birth birth birth death", "getInheritanceOrder"):
            if method == "birth" and living and unborn:
                parent = {Form.CHAIN: living[-1], Form.STAR: living[0], Form.RANDOM: draw.choice(living)}[draw.form]
                living.append(unborn.pop())
                calls.add(method, parent, living[-1])
            elif method == "death" and len(living) > draw.is_large:
                calls.add(method, living.pop(draw.between(0, len(living) - 1)))
            elif method == "getInheritanceOrder" and questions:
                calls.add(method)
                questions -= 1
        calls.add("getInheritanceOrder")
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (king_name,) = arguments[0]
        promised.text("kingName", king_name, (1, 15), LOWER)
        promised_calls.calls_of("getInheritanceOrder", names, (0, 10))
        is_alive = {king_name: True}
        for name, given in promised.calls(names, arguments, 10**5 + names.count("getInheritanceOrder")):
            if name == "birth":
                parent_name, child_name = given
                promised.that(is_alive.get(parent_name), "parentName is alive")
                promised.text("childName", child_name, (1, 15), LOWER)
                promised.that(child_name not in is_alive, "each childName is new")
                is_alive[child_name] = True
            elif name == "death":
                promised.that(is_alive.get(given[0]), "death gets the name of someone alive")
                is_alive[given[0]] = False
