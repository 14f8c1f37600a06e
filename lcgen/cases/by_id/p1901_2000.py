"""The entries of problems 1901 to 2000. `lcgen.cases.entry` tells how to write one."""

from itertools import groupby, product

from lcgen.cases.entry import Entry, TableEntry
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
from lcgen.cases.kit.rooted_trees import parents_with_any_root
from lcgen.cases.kit.strings import equal_counts, even_text
from lcgen.cases.kit.tables import AMOUNTS, ID, NAMES, TableDraw, Unique, column_of, days
from lcgen.cases.kit.times import LAST_MINUTE, clock_time
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, late_peak, layered_edges, varied
from lcgen.cases.reader.hints import Hints


class P1901(Entry):
    name = "1901-find-a-peak-element-ii"
    checker = Checker(peak_cell)

    def generate(self, draw: Draw) -> Arguments:
        """A grid in which no two neighbours are equal."""
        rows, columns = draw.sides(1, 500)
        cells = draw.numbers(rows * columns, 1, 10**5)
        for place in range(len(cells)):
            beside = [cells[other] for other in (place - 1, place - columns) if other >= 0]
            while cells[place] in beside:
                cells[place] = cells[place] % 10**5 + 1
        return (rows_of(cells, columns),)


class P1903(Entry):
    name = "1903-largest-odd-number-in-string"
    hints = Hints(restated=("num consists of digits", "num avoids ^0"))


class P1904(Entry):
    name = "1904-the-number-of-full-rounds-you-have-played"

    def generate(self, draw: Draw) -> Arguments:
        """Different times near the quarter hours, often within one round."""
        login = 15 * draw.choice((0, 95, *draw.several(3, 0, 95))) + draw.choice((0, 1, 14, draw.between(0, 14)))
        logout = (login + draw.choice((draw.between(-31, 31), draw.between(1, LAST_MINUTE)))) % (LAST_MINUTE + 1)
        draw.require(login != logout)
        return clock_time(login), clock_time(logout)


class P1905(Entry):
    name = "1905-count-sub-islands"

    def generate(self, draw: Draw) -> Arguments:
        """The second grid is mostly a part of the first."""
        rows, columns = draw.sides(1, 500, 50_000)
        inner, extra = bit_grid(draw, rows, columns, 0.3, 0.5, 0.95), bit_grid(draw, rows, columns, 0.3)
        lost = draw.choice((0, 0.05, 0.2))
        pairs = zip(inner, extra, strict=True)
        return [[0 if draw.chance(lost) else a | b for a, b in zip(*pair, strict=True)] for pair in pairs], inner


class P1907(TableEntry):
    name = "1907-count-salary-categories"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (900, 19999, 20000, 20001, 49999, 50000, 50001, 120000), most=8),)


class P1909(Entry):
    name = "1909-remove-one-element-to-make-the-array-strictly-increasing"

    def generate(self, draw: Draw) -> Arguments:
        """A rising list with up to two more values."""
        nums = sorted(draw.distinct(draw.size(2, 998), 1, 1000))
        for _ in range(draw.choice((0, 1, 2, 2, 2))):
            nums.insert(draw.between(0, len(nums)), draw.near(draw.choice(nums), 1, 1000))
        return (nums,)


class P1910(Entry):
    name = "1910-remove-all-occurrences-of-a-substring"

    def generate(self, draw: Draw) -> Arguments:
        """Copies of the part are put into one another."""
        part = draw.text(draw.between(1, 4), draw.choice(("ab", LOWER)))
        text = draw.text(draw.between(1, 4), part + "z")
        for _ in range(draw.size(0, 240)):
            place = draw.between(0, len(text))
            text = text[:place] + (part if draw.chance(0.8) else part[1:]) + text[place:]
        return text, part


class P1912(Entry):
    name = "1912-design-movie-rental-system"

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


class P1914(Entry):
    name = "1914-cyclically-rotating-a-grid"
    hints = Hints(restated=("m % 2 == 0", "n % 2 == 0"))


class P1916(Entry):
    name = "1916-count-ways-to-build-rooms-in-an-ant-colony"

    def generate(self, draw: Draw) -> Arguments:
        """A tree of rooms."""
        return (parents(draw, draw.size(2, 10**5)),)


class P1921(Entry):
    name = "1921-eliminate-maximum-number-of-monsters"
    hints = Hints(harmless=True)


class P1923(Entry):
    name = "1923-longest-common-subpath"

    def generate(self, draw: Draw) -> Arguments:
        """Paths that share a stretch, of which one may lack the end."""
        cities = draw.choice((2, 3, 5, 10**5))
        count, room = draw.between(2, 5), draw.size(1, 6000)
        common, paths = draw.several(draw.between(0, room), 0, cities - 1), []
        for _ in range(count):
            before, after = (draw.numbers(draw.between(least, room), 0, cities - 1) for least in (0, 1))
            paths.append([city for city, _ in groupby(before + common[: len(common) - draw.chance(0.2)] + after)])
        return cities, paths


class P1926(Entry):
    name = "1926-nearest-exit-from-entrance-in-maze"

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


class P1927(Entry):
    name = "1927-sum-game"

    def generate(self, draw: Draw) -> Arguments:
        """Each two extra blanks on one side face nine more on the other."""
        shared = draw.text(draw.size(0, 49_990, 2), DIGITS + "???")
        pairs, digit = draw.between(0 if shared else 1, 3), draw.between(0, 9)
        halves = draw.shuffled((shared + "??" * pairs, shared + f"{digit}{9 - digit}" * pairs))
        return (
            perhaps_altered(draw, "".join(letter for half in halves for letter in draw.shuffled(half)), DIGITS + "???"),
        )


class P1928(Entry):
    name = "1928-minimum-cost-to-reach-destination-in-time"

    def generate(self, draw: Draw) -> Arguments:
        """Roads may come twice, and the time is about that of a few of them."""
        nodes = draw.size(2, 500)
        pairs = connected_graph(draw, nodes, nodes - 1) + node_pairs(draw, draw.between(0, nodes), nodes)
        edges = weighted(draw, pairs, 1, draw.choice((2, 10, 1000)))
        time = sum(draw.choice(edges)[2] for _ in range(draw.between(1, nodes)))
        return min(1000, time), edges, draw.numbers(nodes, 1, 1000)


class P1932(Entry):
    name = "1932-merge-bsts-to-create-single-bst"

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


class P1934(TableEntry):
    name = "1934-confirmation-rate"

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven requests a user, so that no rate falls on a half."""
        users = draw.table(ID, [f"{day} 10:15:00" for day in days("2019-03-01", 4)], most=5)
        moments = [f"{day} 08:30:00" for day in draw.week(7)]
        return users, draw.table(column_of(users), moments, ("confirmed", "timeout"), most=16, key=(0, 1))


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


class P1937(Entry):
    name = "1937-maximum-number-of-points-with-cost"

    def generate(self, draw: Draw) -> Arguments:
        """Two wide rows are the worst for comparing all columns, and many rows pass 32 bits."""
        rows, columns = draw.sides(1, 10**5)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            rows, columns = (2, 50_000) if draw.look is Look.RISING else (50_000, 2)
        return (rows_of(draw.shuffled(varied(draw, rows * columns, 0, 10**5)), columns),)


class P1938(Entry):
    name = "1938-maximum-genetic-difference-query"

    def generate(self, draw: Draw) -> Arguments:
        """A tree with any root, and values to compare with its paths."""
        nodes = draw.size(2, 50_000)
        top = draw.choice((2 * nodes, 2 * 10**5))
        queries = [[node, draw.between(0, top)] for node in draw.several(draw.size(1, 25_000), 0, nodes - 1)]
        return parents_with_any_root(draw, nodes), queries


class P1941(Entry):
    name = "1941-check-if-all-characters-have-equal-number-of-occurrences"

    def generate(self, draw: Draw) -> Arguments:
        return equal_counts(draw)


class P1942(Entry):
    name = "1942-the-number-of-the-smallest-unoccupied-chair"
    hints = Hints(restated=("times[i][0] is distinct",))


class P1943(Entry):
    name = "1943-describe-the-painting"
    comparison = ANY_ORDER


class P1944(Entry):
    name = "1944-number-of-visible-people-in-a-queue"

    def generate(self, draw: Draw) -> Arguments:
        """Different heights, in any order or falling."""
        return (late_peak(draw, draw.distinct(draw.size(1, 10**5), 1, 10**5)),)


class P1946(Entry):
    name = "1946-largest-number-after-mutating-substring"
    hints = Hints(restated=("0 <= change[i] <= 9",), any_values=True)


class P1948(Entry):
    name = "1948-delete-duplicate-folders-in-system"
    comparison = ANY_ORDER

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


class P1952(Entry):
    name = "1952-three-divisors"

    def generate(self, draw: Draw) -> Arguments:
        """A square, of a prime or not, or a number beside it."""
        return (draw.near(draw.between(1, 100) ** 2, 1, 10**4),)


class P1958(Entry):
    name = "1958-check-if-move-is-legal"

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


class P1960(Entry):
    name = "1960-maximum-product-of-the-length-of-two-palindromic-substrings"
    hints = Hints(harmless=True)


class P1961(Entry):
    name = "1961-check-if-string-is-a-prefix-of-array"

    def generate(self, draw: Draw) -> Arguments:
        """The first few words, at times with a letter more, fewer or changed."""
        words = draw.words(draw.size(1, 100), 1, 20)
        text = "".join(words[: draw.between(1, len(words))])[:999]
        return draw.choice((text, text, text, text[:-1] or text, text + draw.text(1), draw.altered(text))), words


class P1963(Entry):
    name = "1963-minimum-number-of-swaps-to-make-the-string-balanced"

    def generate(self, draw: Draw) -> Arguments:
        """As many opening brackets as closing ones."""
        return (balanced_marks(draw, draw.size(1, 5 * 10**5, 2), "[]"),)


class P1965(TableEntry):
    name = "1965-employees-with-missing-information"

    def generate(self, draw: TableDraw) -> Arguments:
        ids = Unique(range(5, 15))
        return draw.table(ids, NAMES, most=8), draw.table(ids, AMOUNTS, most=8)


class P1968(Entry):
    name = "1968-array-with-elements-not-equal-to-average-of-neighbors"
    checker = Checker(no_average_of_neighbours)


class P1976(Entry):
    name = "1976-number-of-ways-to-arrive-at-destination"

    def generate(self, draw: Draw) -> Arguments:
        """Layers of equal roads give more routes than the modulus, each longer than 32 bits hold."""
        nodes = draw.size(1, 200)
        if draw.form is Form.CHAIN or is_largest(draw, Look.HIGHEST):
            time = 10**9 if draw.is_large else draw.choice((1, 10**9))
            return nodes, draw.shuffled([*edge, time] for edge in layered_edges(nodes, draw.between(2, 5)))
        count = nodes * draw.choice((2, 100)) if draw.is_large else route_edge_count(draw, nodes, 0, nodes - 1)
        return nodes, weighted(draw, connected_graph(draw, nodes, count), 1, draw.choice((2, 10**9, 10**9)))


class P1978(TableEntry):
    name = "1978-employees-whose-manager-left-the-company"

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(16)
        rows = draw.table(ids, NAMES, managers, (900, 21000, 29999, 30000, 30001))
        return ([row for row in rows if draw.chance(0.65)],)


class P1980(Entry):
    name = "1980-find-unique-binary-string"
    checker = Checker(absent_binary_string)
    hints = Hints(restated=("nums consists of '01'",))


class P1982(Entry):
    name = "1982-find-array-given-subset-sums"
    checker = Checker(array_of_subset_sums)

    def generate(self, draw: Draw) -> Arguments:
        """All sums of some array's subsets."""
        count = costly_size(draw, 1, 6, 15)
        sums = [0]
        for value in draw.numbers(count, -(10**4 // count), 10**4 // count):
            sums += [total + value for total in sums]
        return count, draw.shuffled(sums)


class P1986(Entry):
    name = "1986-minimum-number-of-work-sessions-to-finish-the-tasks"
    hints = Hints(restated=("1 <= sessionTime",))


class P1987(Entry):
    name = "1987-number-of-unique-good-subsequences"
    hints = Hints(restated=("binary consists of '01'",))


class P1991(Entry):
    name = "1991-find-the-middle-index-in-array"

    def generate(self, draw: Draw) -> Arguments:
        """Two sides of one sum; either may be empty."""
        left = draw.numbers(draw.size(0, 48), -1000, 1000)
        right = draw.shuffled(left)
        extra = draw.number(0, 1000)
        draw.choice((left, right)).extend([extra, -extra] * draw.between(0, 1))
        return (perhaps_off_by_one(draw, [*left, draw.number(-1000, 1000), *right], -1000, 1000),)


class P1992(Entry):
    name = "1992-find-all-groups-of-farmland"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Rectangles that meet at most at their corners."""
        rows, columns = draw.sides(1, 300)
        land = [[0] * columns for _ in range(rows)]
        shapes = list(product((1, 2, 4), (1, 2, 4)))
        for top, left, bottom, right in placed_rectangles(draw, rows, columns, shapes, apart=True)[draw.chance(0.05) :]:
            for row in land[top : bottom + 1]:
                row[left : right + 1] = [1] * (right - left + 1)
        return ([[1] * columns] * rows if draw.look is Look.HIGHEST else land,)


class P1993(Entry):
    name = "1993-operations-on-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Two users contend for the nodes."""
        nodes, users = draw.size(2, 2000) if draw.is_large else draw.between(2, 8), draw.distinct(2, 1, 10**4)
        drawn = dict.fromkeys(("lock", "unlock", "upgrade"), lambda: [draw.between(0, nodes - 1), draw.choice(users)])
        return Calls(draw, "LockingTree", parents(draw, nodes)).mix(2000, "lock", "unlock upgrade", **drawn)


class P1994(Entry):
    name = "1994-the-number-of-good-subsets"
    hints = Hints(any_values=True)


class P1997(Entry):
    name = "1997-first-day-where-you-have-been-in-all-the-rooms"
    hints = Hints(restated=("0 <= nextVisit[i] <= i",))


class P1998(Entry):
    name = "1998-gcd-sort-of-an-array"

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list whose multiples of a few primes are mixed. High values are rare, as each costs a long sieve."""
        highest = 30_000 if draw.is_large else 10**5 if draw.chance(0.03) else draw.choice((12, 40, 200))
        nums = sorted(draw.several(draw.size(1, 3 * 10**4), 2, highest))
        for factor in draw.sample((2, 3, 5, 7) if draw.is_large else (1, 2, 3, 5, 7), 3 if draw.is_large else 2):
            places = [at for at, value in enumerate(nums) if value % factor == 0]
            for at, value in zip(places, draw.shuffled([nums[at] for at in places]), strict=True):
                nums[at] = value
        return (nums,)
