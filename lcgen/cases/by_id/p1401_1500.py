"""The entries of problems 1401 to 1500. `lcgen.cases.entry` tells how to write one."""

from itertools import accumulate, pairwise, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, few_words, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import lakes_to_dry, stack_operations
from lcgen.cases.kit.checkers.strings import letters_and_digits_in_turn, longest_without_three_alike
from lcgen.cases.kit.comparisons import ANY_INNER_ORDER, ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import parents, tree_edges, weighted
from lcgen.cases.kit.intervals import query_rectangle, span
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_misspelt, perhaps_swapped
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.subarrays import values_and_width
from lcgen.cases.kit.tables import ID, NAMES, THINGS, TableDraw, column_of
from lcgen.cases.kit.words import fitting_words, names
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1403(Entry):
    name = "1403-minimum-subsequence-in-non-increasing-order"
    hints = Hints(harmless=True)


class P1404(Entry):
    name = "1404-number-of-steps-to-reduce-a-number-in-binary-representation-to-one"
    hints = Hints(restated=("s avoids ^0",))


class P1405(Entry):
    name = "1405-longest-happy-string"
    checker = Checker(longest_without_three_alike)


class P1407(TableEntry):
    name = "1407-top-travellers"
    invalid = [[1, "Bob"], [2, "alice"]], [[1, 1, 120], [2, 2, 120]]

    def generate(self, draw: TableDraw) -> Arguments:
        users = draw.table(ID, NAMES, most=7)
        return users, draw.table(ID, column_of(users), (5, 50, 100, 150))

    def validate(self, users: Table, rides: Table) -> None:
        promised_tables.schema(users, "id")
        promised_tables.sortable(users, "name")
        promised_tables.schema(rides, "id")
        promised_tables.foreign_key(rides, "user_id", users, "id")


class P1408(Entry):
    name = "1408-string-matching-in-an-array"
    comparison = ANY_ORDER


class P1410(Entry):
    name = "1410-html-entity-parser"
    invalid = ("",)

    def generate(self, draw: Draw) -> Arguments:
        """Entities, broken ones, and those that a second pass would wrongly replace."""
        whole = ("&quot;", "&apos;", "&amp;", "&gt;", "&lt;", "&frasl;")
        tokens = (*whole, *(f"&amp;{each[1:]}" for each in whole), "&", "&", ";", "&gt", "&am", "&GT;", "lt;", " ", "x")
        return ("".join(draw.choice(tokens) for _ in range(draw.size(1, 9000))),)

    def validate(self, text: str) -> None:
        promised.length("text", text, (1, 10**5))
        promised.that(ord(max(text)) < 256, "each character of text has a code below 256")


class P1411(Entry):
    name = "1411-number-of-ways-to-paint-n-3-grid"
    hints = Hints(harmless=True)


class P1414(Entry):
    name = "1414-find-the-minimum-number-of-fibonacci-numbers-whose-sum-is-k"
    hints = Hints(harmless=True)


class P1415(Entry):
    name = "1415-the-k-th-lexicographical-string-of-all-happy-strings-of-length-n"
    hints = Hints(harmless=True)


class P1416(Entry):
    name = "1416-restore-the-array"
    hints = Hints(restated=("s consists of digits", "s avoids ^0"))


class P1417(Entry):
    name = "1417-reformat-the-string"
    checker = Checker(letters_and_digits_in_turn)


def _titles(draw: Draw, count: int) -> list[str]:
    """Different names of one or two words, which sort alike with and without regard to case."""
    return [word.title() + draw.choice(("", "", " Bay")) for word in names(draw, count, 6)]


class P1418(Entry):
    name = "1418-display-table-of-food-orders-in-a-restaurant"
    invalid = ([["Ann", "501", "Tea"]],)

    def generate(self, draw: Draw) -> Arguments:
        """Orders at tables whose numbers sort otherwise as text."""
        count = draw.size(1, 5 * 10**4, 4)
        foods = _titles(draw, min(60, 1 + count // 2))
        tables = [any_magnitude(draw, 1, 500) for _ in range(1 + count // 2)]
        return ([[draw.choice(foods), str(draw.choice(tables)), draw.choice(foods)] for _ in range(count)],)

    def validate(self, orders: list[list[str]]) -> None:
        promised.rectangle("orders", orders, (1, 5 * 10**4), (3, 3))
        customers, tables, foods = zip(*orders, strict=True)
        promised.words("the customer names", customers, (1, 5 * 10**4), (1, 20), LOWER + UPPER + " ")
        promised.words("the food items", foods, (1, 5 * 10**4), (1, 20), LOWER + UPPER + " ")
        for table in set(tables):
            promised.form("each table number", table, r"[1-9][0-9]?|[1-4][0-9][0-9]|500", "from 1 to 500")


class P1419(Entry):
    name = "1419-minimum-number-of-frogs-croaking"
    invalid = ("crack!",)

    def generate(self, draw: Draw) -> Arguments:
        """Croaks that overlap little or much."""
        count = draw.size(1, 2 * 10**4)
        spread = draw.choice((3, 10, 30, 10 * count))
        sounds = [
            sound
            for frog in range(count)
            for sound in zip(sorted(draw.different(5, 5 * frog, 5 * frog + 2 + spread)), "croak", strict=True)
        ]
        text = "".join(letter for _, letter in sorted(sounds))
        return (text[:-1] if draw.chance(0.1) else perhaps_misspelt(draw, text, "croak"),)

    def validate(self, croak_of_frogs: str) -> None:
        promised.text("croakOfFrogs", croak_of_frogs, (1, 10**5), "croak")


class P1420(Entry):
    name = "1420-build-array-where-you-can-find-the-maximum-exactly-k-comparisons"

    def solve(self, n: int, m: int, k: int) -> int:
        at_most(m**n, 2000)
        return sum(len(set(accumulate(each, max))) == k for each in product(range(m), repeat=n))


class P1424(Entry):
    name = "1424-diagonal-traverse-ii"
    invalid = ([[1, 2], []],)

    def generate(self, draw: Draw) -> Arguments:
        """Rows of any lengths. A large table has one row with half of the values, and a row for each of the others."""
        total = draw.size(1, 10**5)
        if draw.is_large:
            lengths = draw.shuffled([total // 2] + [1] * (total // 2))
        else:
            lengths = draw.parts(total, draw.between(1, total))
        values = iter(draw.numbers(total, 1, 10**5))
        return ([[next(values) for _ in range(length)] for length in lengths],)

    def validate(self, nums: list[list[int]]) -> None:
        promised.that(all(nums), "no row of nums is empty")
        values = promised.flat(nums)
        promised.number("the number of values in nums", len(values), (1, 10**5))
        promised.each("nums", values, (1, 10**5))


class P1425(Entry):
    name = "1425-constrained-subsequence-sum"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Any values, and a width."""
        return values_and_width(draw, 10**5, -(10**4), 10**4)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**4), 10**4))
        promised.number("k", k, (1, len(nums)))


class P1434(Entry):
    name = "1434-number-of-ways-to-wear-different-hats-to-each-other"
    invalid = ([[3, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Lists of hats that overlap."""
        people = costly_size(draw, 1, 6, 10)
        kinds = draw.distinct(40 if draw.is_large else draw.between(people, people + 4), 1, 40)
        return ([some_of(draw, kinds, 1) for _ in range(people)],)

    def validate(self, hats: list[list[int]]) -> None:
        promised.length("hats", hats, (1, 10))
        for preferred in hats:
            promised.numbers("hats[i]", preferred, (1, 40), (1, 40))
            promised.distinct("hats[i]", preferred)


class P1436(Entry):
    name = "1436-destination-city"
    invalid = ([["A", "B"], ["A", "C"]],)

    def generate(self, draw: Draw) -> Arguments:
        """The legs of one journey, shuffled."""
        return (draw.shuffled(pairwise(_titles(draw, draw.size(2, 101)))),)

    def validate(self, paths: list[list[str]]) -> None:
        promised.length("paths", paths, (1, 100))
        for path in paths:
            promised.words("paths[i]", path, (2, 2), (1, 10), LOWER + UPPER + " ")
        origins = {origin for origin, _ in paths}
        starts = origins - {end for _, end in paths}
        is_unbranched = len(origins) == len(paths) and len(starts) == 1
        is_line = is_unbranched and len(promised.reached(paths, min(starts))) == len(paths) + 1
        promised.that(is_line, "paths forms one line, with no loop")


class P1438(Entry):
    name = "1438-longest-continuous-subarray-with-absolute-diff-less-than-or-equal-to-limit"
    invalid = [8, 2], -1

    def generate(self, draw: Draw) -> Arguments:
        """The limit is about the spread of some part."""
        nums = draw.numbers(draw.size(1, 10**5), 1, 10**9)
        start, end = (len(nums) // 4, 3 * len(nums) // 4) if draw.is_large else span(draw, 0, len(nums) - 1)
        part = nums[start : end + 1]
        return nums, draw.near(max(part) - min(part), 0, 10**9)

    def validate(self, nums: list[int], limit: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("limit", limit, (0, 10**9))


class P1439(Entry):
    name = "1439-find-the-kth-smallest-sum-of-a-matrix-with-sorted-rows"
    hints = Hints(restated=("n == mat[i].length",))


class P1441(Entry):
    name = "1441-build-an-array-with-stack-operations"
    checker = Checker(stack_operations)


class P1443(Entry):
    name = "1443-minimum-time-to-collect-all-apples-in-a-tree"
    invalid = 4, [[0, 1], [1, 2], [0, 2]], [False, False, False, True]

    def generate(self, draw: Draw) -> Arguments:
        """The lesser end of an edge stands first, and need not be the parent."""
        count, share = draw.size(1, 10**5, each=3), draw.choice((0.1, 0.3, 0.7))
        return count, [sorted(edge) for edge in tree_edges(draw, count)], [draw.chance(share) for _ in range(count)]

    def validate(self, n: int, edges: list[list[int]], has_apple: list[bool]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.spans("edges", edges, strictly=True)
        promised.tree("edges", edges, n)
        promised.length("hasApple", has_apple, (n, n))


class P1447(Entry):
    name = "1447-simplified-fractions"
    comparison = ANY_ORDER


class P1448(Entry):
    name = "1448-count-good-nodes-in-binary-tree"
    hints = Hints(restated=("-10^4 <= Node.val <= 10^4",))


class P1451(Entry):
    name = "1451-rearrange-words-in-a-sentence"
    invalid = ("To Be",)

    def generate(self, draw: Draw) -> Arguments:
        """Words of which many have the same length."""
        return (" ".join(fitting_words(draw.words(draw.size(1, 20_000), 1, 8), 10**5)).capitalize(),)

    def validate(self, text: str) -> None:
        promised.length("text", text, (1, 10**5))
        promised.form("text", text, r"[A-Z][a-z]*(?: [a-z]+)*", "single-spaced words whose one capital starts the text")


class P1452(Entry):
    name = "1452-people-whose-list-of-favorite-companies-is-not-a-subset-of-another-list"
    invalid = ([["a", "b"], ["b", "a"]],)

    def generate(self, draw: Draw) -> Arguments:
        """Different sets of names, many within others."""
        companies = names(draw, draw.size(2, 500), 20)
        lists: dict[tuple[str, ...], list[str]] = {}
        for _ in range(costly_size(draw, 1, 10, 100)):
            chosen = some_of(draw, draw.choice([companies, companies, *list(lists.values())[-2:]]), 1)
            lists[tuple(sorted(chosen))] = chosen
        return (draw.shuffled(lists.values()),)

    def validate(self, favorite_companies: list[list[str]]) -> None:
        promised.length("favoriteCompanies", favorite_companies, (1, 100))
        for companies in favorite_companies:
            promised.words("favoriteCompanies[i]", companies, (1, 500), (1, 20), LOWER)
            promised.distinct("favoriteCompanies[i]", companies)
        different = set(map(frozenset, favorite_companies))
        promised.that(len(different) == len(favorite_companies), "no two people list the same set of companies")


class P1461(Entry):
    name = "1461-check-if-a-string-contains-all-binary-codes-of-size-k"
    invalid = "012", 1

    def generate(self, draw: Draw) -> Arguments:
        """A shortest string with every code, so that the first and the last are needed too."""
        width = draw.size(1, 2**16 - 1).bit_length()
        code, seen, bits = 0, {0}, ["0"] * width
        while unseen := [each for bit in (1, 0) if (each := (2 * code + bit) % 2**width) not in seen]:
            code = unseen[0]
            seen.add(code)
            bits.append(str(code % 2))
        text = "".join(bits)[:: draw.choice((1, -1))]
        text = draw.choice((text, text, text[1:], text[:-1], draw.altered(text, "01"), text + draw.text(3, "01")))
        return text, draw.choice((width,) * 6 + (width + 1, 20))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 5 * 10**5), "01")
        promised.number("k", k, (1, 20))


class P1462(Entry):
    name = "1462-course-schedule-iv"
    hints = Hints(
        restated=(
            "prerequisites is acyclic",
            "0 <= queries[i][j] < numCourses",
            "queries[i].length == 2",
            "queries[i][0] != queries[i][1]",
        )
    )


class P1466(Entry):
    name = "1466-reorder-routes-to-make-all-paths-lead-to-the-city-zero"
    hints = Hints(restated=("connections is connected",))


class P1467(Entry):
    name = "1467-probability-of-a-two-boxes-having-the-same-number-of-distinct-balls"
    invalid = ([1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Counts of colours with an even sum."""
        balls = draw.several(costly_size(draw, 1, 5, 8), 1, 6)
        balls[0] += sum(balls) % 2 * (1 if balls[0] < 6 else -1)
        return (balls,)

    def validate(self, balls: list[int]) -> None:
        promised.numbers("balls", balls, (1, 8), (1, 6))
        promised.that(sum(balls) % 2 == 0, "the sum of balls is even")


class P1470(Entry):
    name = "1470-shuffle-the-array"
    hints = Hints(restated=("nums.length == 2 * n",))


class P1471(Entry):
    name = "1471-the-k-strongest-values-in-an-array"
    comparison = ANY_ORDER


class P1472(Entry):
    name = "1472-design-browser-history"
    invalid = ["BrowserHistory", "back"], [["a.com"], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Short steps, and some that go past the end."""
        page = few_words(draw, 16)
        drawn = dict.fromkeys(("back", "forward"), lambda: [draw.between(1, 100 if draw.chance(0.2) else 3)])
        return Calls(draw, "BrowserHistory", "home.org").mix(
            5000, "visit visit", "back back forward", visit=lambda: [page() + ".org"], **drawn
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.text("homepage", arguments[0][0], (1, 20), LOWER + ".")
        for name, (value,) in promised.calls(names, arguments, 5000):
            if name == "visit":
                promised.text("url", value, (1, 20), LOWER + ".")
            else:
                promised.number("steps", value, (1, 100))


class P1476(Entry):
    name = "1476-subrectangle-queries"
    invalid = ["SubrectangleQueries", "updateSubrectangle"], [[[[1, 2], [3, 4]]], [1, 0, 0, 1, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Rectangles that cover each other."""
        (rows, columns), value = draw.sides(1, 100), stream(draw, 1, 10**9)
        return Calls(draw, "SubrectangleQueries", draw.grid(rows, columns, 1, 10**9)).mix(
            500,
            "updateSubrectangle",
            "getValue getValue",
            updateSubrectangle=lambda: [*query_rectangle(draw, rows, columns), value()],
            getValue=lambda: [draw.between(0, rows - 1), draw.between(0, columns - 1)],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (rectangle,) = arguments[0]
        promised.grid("rectangle", rectangle, (1, 100), (1, 100), (1, 10**9))
        rows, cols = (0, len(rectangle) - 1), (0, len(rectangle[0]) - 1)
        for name, given in promised.calls(names, arguments, 500):
            if name == "getValue":
                promised.number("row", given[0], rows)
                promised.number("col", given[1], cols)
            else:
                row1, col1, row2, col2, new_value = given
                promised_calls.interval(("row1", "row2"), (row1, row2), rows)
                promised_calls.interval(("col1", "col2"), (col1, col2), cols)
                promised.number("newValue", new_value, (1, 10**9))


class P1477(Entry):
    name = "1477-find-two-non-overlapping-sub-arrays-each-with-target-sum"
    invalid = [3, 0, 3], 3

    def generate(self, draw: Draw) -> Arguments:
        """The target is the sum of a part. In a chain, so many parts have it that their pairs are too many to try."""
        count = draw.size(1, 10**5)
        arr = [draw.between(1, 3)] * count if draw.form is Form.CHAIN else draw.numbers(count, 1, 1000)
        length = count // 3 if draw.is_large else draw.between(1, 1 + count // 2)
        start = draw.between(0, count - length)
        target = sum(arr[start : start + length])
        if draw.chance(0.4) and not draw.is_large:
            arr += draw.shuffled(arr[start : start + length])
        return arr, target

    def validate(self, arr: list[int], target: int) -> None:
        promised.numbers("arr", arr, (1, 10**5), (1, 1000))
        promised.number("target", target, (1, 10**8))


class P1482(Entry):
    name = "1482-minimum-number-of-days-to-make-m-bouquets"
    invalid = [1, 10], 1, 3

    def generate(self, draw: Draw) -> Arguments:
        """There are mostly enough flowers. With equal days, the number needed passes 32 bits."""
        days = draw.numbers(draw.size(1, 10**5 if draw.look in (Look.ANY, Look.HIGHEST) else 3 * 10**4), 1, 10**9)
        if draw.is_large and draw.look in (Look.EQUAL, Look.HIGHEST):
            return days, 10**6 - draw.between(0, 9), len(days) // 3
        width = min(len(days), any_magnitude(draw, 1, 1 + len(days) // 3))
        most = len(days) // width
        return days, most // 2 + 1 if draw.is_large else draw.between(1, most + 1), width

    def validate(self, bloom_day: list[int], m: int, k: int) -> None:
        promised.numbers("bloomDay", bloom_day, (1, 10**5), (1, 10**9))
        promised.number("m", m, (1, 10**6))
        promised.number("k", k, (1, len(bloom_day)))


class P1483(Entry):
    name = "1483-kth-ancestor-of-a-tree-node"
    invalid = ["TreeAncestor", "getKthAncestor"], [[3, [-1, 2, 1]], [1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A parent may have a higher number than its child."""
        nodes = draw.size(1, 5 * 10**4)
        return Calls(draw, "TreeAncestor", nodes, parents(draw, nodes)).mix(
            15_000,
            "getKthAncestor",
            getKthAncestor=lambda: [draw.between(0, nodes - 1), draw.between(1, draw.choice((nodes, min(nodes, 4))))],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, parent = arguments[0]
        promised.number("n", n, (1, 5 * 10**4))
        promised.length("parent", parent, (n, n))
        promised.parents("parent", parent)
        for _, (node, k) in promised.calls(names, arguments, 5 * 10**4):
            promised.number("node", node, (0, n - 1))
            promised.number("k", k, (1, n))


class P1484(TableEntry):
    name = "1484-group-sold-products-by-the-date"
    misprint = ("T-shirt", "T-Shirt")
    invalid = ([["2020-05-30", "Mask"], ["2020-05-30", "bible"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(draw.week(4), THINGS, most=14),)

    def validate(self, activities: Table) -> None:
        promised_tables.schema(activities)
        promised_tables.form(activities, "product", "[^,]+", "not empty, and without commas")
        promised_tables.sortable(activities, "product")


class P1486(Entry):
    name = "1486-xor-operation-in-an-array"
    hints = Hints(harmless=True)


class P1487(Entry):
    name = "1487-making-file-names-unique"
    invalid = (["a (1)"],)

    def generate(self, draw: Draw) -> Arguments:
        """Few names, some of which already have the number that a later one would get."""
        stems = draw.words(draw.between(1, 2), 1, 4)
        endings = ("",) if draw.form is Form.CHAIN else ("", "", "", "", "(1)", "(2)", "(3)", "(0)", "(1)(1)", "(10)")
        return ([draw.choice(stems) + draw.choice(endings) for _ in range(draw.size(1, 5 * 10**4, each=3))],)

    def validate(self, names: list[str]) -> None:
        promised.words("names", names, (1, 5 * 10**4), (1, 20), LOWER + DIGITS + "()")


class P1488(Entry):
    name = "1488-avoid-flood-in-the-city"
    checker = Checker(lakes_to_dry)
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """There are just enough dry days, unless two days trade places."""
        count = draw.size(1, 5 * 10**4)
        lakes, full, rains = draw.distinct(1 + count // 3, 1, 10**9), dict[int, int](), list[tuple[float, int]]()
        for day in range(count):
            lake = draw.choice(lakes)
            if lake in full:
                rains.append((draw.between(full[lake], day - 1) + 0.5, 0))
            full[lake] = day
            rains.append((day, lake))
        return (perhaps_swapped(draw, [lake for _, lake in sorted(rains)]) + [0] * draw.chance(0.3),)

    def validate(self, rains: list[int]) -> None:
        promised.numbers("rains", rains, (1, 10**5), (0, 10**9))


class P1489(Entry):
    name = "1489-find-critical-and-pseudo-critical-edges-in-minimum-spanning-tree"
    comparison = ANY_INNER_ORDER


class P1494(Entry):
    name = "1494-parallel-courses-ii"
    hints = Hints(restated=("relations is acyclic",), any_sizes=True)

    def hardest(self, draw: Draw) -> Arguments:
        """Next to no course waits for another, so every set of them can be taken in every way."""
        return 15, [[1, 2]], 3


class P1497(Entry):
    name = "1497-check-if-array-pairs-are-divisible-by-k"
    invalid = [1, 2, 3], 3

    def generate(self, draw: Draw) -> Arguments:
        """Pairs of both signs whose sums divide evenly; a miss may keep the total."""
        divisor = draw.choice((draw.between(1, 12), draw.number(1, 10**5)))
        firsts = draw.numbers(draw.size(1, 5 * 10**4), -(10**9) + 1, 10**9 - 1)
        values = draw.shuffled(firsts + [-each % divisor + divisor * draw.between(-2, 2) for each in firsts])
        one, other = draw.choice(((0, 0), (0, 0), (1, -1), (1, 0)))
        return [values[0] + one, values[1] + other, *values[2:]], divisor

    def validate(self, arr: list[int], k: int) -> None:
        promised.numbers("arr", arr, (2, 10**5), (-(10**9), 10**9))
        promised.that(len(arr) % 2 == 0, "the length of arr is even")
        promised.number("k", k, (1, 10**5))


class P1499(Entry):
    name = "1499-max-value-of-equation"
    invalid = [[1, 3], [5, 0]], 3

    def generate(self, draw: Draw) -> Arguments:
        """Points from left to right, and a reach that at least one pair is within."""
        xs = sorted(draw.distinct(draw.size(2, 10**5, 2), -(10**8), 10**8))
        first, last = span(draw, 0, len(xs) - 1)
        reach = max(min(b - a for a, b in pairwise(xs)), draw.near(xs[last] - xs[first], 0, 2 * 10**8))
        return weighted(draw, [[x] for x in xs], -(10**8), 10**8), reach

    def validate(self, points: list[list[int]], k: int) -> None:
        promised.rows("points", points, (2, 10**5), (-(10**8), 10**8), (-(10**8), 10**8))
        promised.number("k", k, (0, 2 * 10**8))
        smallest_gap = min(other[0] - one[0] for one, other in pairwise(points))
        promised.that(smallest_gap > 0, "points is in strictly rising order of x")
        promised.that(smallest_gap <= k, "some two points are at most k apart in x")
