"""The entries of problems 1001 to 1100. `lcgen.cases.entry` tells how to write one."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_notation, promised_tables, promised_texts
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import no_equal_neighbours
from lcgen.cases.kit.checkers.graphs import four_colouring
from lcgen.cases.kit.checkers.grids import cells_by_distance
from lcgen.cases.kit.checkers.strings import longest_repeat, shortest_supersequence
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph
from lcgen.cases.kit.grids import bit_grid
from lcgen.cases.kit.lists import shuffled_unless_chain
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.near_misses import nudged, perhaps_misspelt
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.strings import few_letters
from lcgen.cases.kit.tables import AMOUNTS, ID, NAMES, THINGS, TableDraw, column_of
from lcgen.cases.kit.traversals import places_and_depths, preorder
from lcgen.cases.kit.trees import binary_tree, search_tree
from lcgen.cases.kit.words import related_word_source
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1002(Entry):
    name = "1002-find-common-characters"
    comparison = ANY_ORDER
    invalid = (["a", ""],)

    def generate(self, draw: Draw) -> Arguments:
        """Words that share most of their letters, up to all hundred, or any words."""
        count = draw.size(1, 100)
        if draw.form is Form.RANDOM and draw.chance(0.5):
            return (draw.words(count, 1, 100),)
        word = draw.text(draw.size(1, 100))
        words = ["".join(draw.shuffled(word)) for _ in range(count)]
        return ([draw.altered(each)[: draw.between(len(word) // 2 + 1, 100)] for each in words[:3]] + words[3:],)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 100), (1, 100), LOWER)


class P1003(Entry):
    name = "1003-check-if-word-is-valid-after-substitutions"
    invalid = ("abd",)

    def generate(self, draw: Draw) -> Arguments:
        """Made by insertions, which in a chain lie within each other."""
        text = ""
        for _ in range(draw.size(1, 6666)):
            place = len(text) // 3 if draw.form is Form.CHAIN else draw.between(0, len(text))
            text = text[:place] + "abc" + text[place:]
        return (text[:-1] if draw.chance(0.1) else perhaps_misspelt(draw, text, "abc"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 2 * 10**4), "abc")


class P1007(Entry):
    name = "1007-minimum-domino-rotations-for-equal-row"
    invalid = [1, 2], [1, 2, 3]

    def generate(self, draw: Draw) -> Arguments:
        """Every domino has one number on some side."""
        face = draw.between(1, 6)
        dominoes = [draw.shuffled((face, other)) for other in draw.numbers(draw.size(2, 2 * 10**4), 1, 6)]
        return nudged(draw, [top for top, _ in dominoes], 1, 6), [bottom for _, bottom in dominoes]

    def validate(self, tops: list[int], bottoms: list[int]) -> None:
        promised.numbers("tops", tops, (2, 2 * 10**4), (1, 6))
        promised.numbers("bottoms", bottoms, (len(tops), len(tops)), (1, 6))


class P1008(Entry):
    name = "1008-construct-binary-search-tree-from-preorder-traversal"
    invalid = ([2, 3, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Any search tree."""
        return (preorder(search_tree(draw, draw.size(1, 100), 1, 1000)),)

    def validate(self, preorder: list[int]) -> None:
        promised.numbers("preorder", preorder, (1, 100), (1, 1000))
        promised.distinct("preorder", preorder)
        floor = 0
        above: list[int] = []
        for value in preorder:
            promised.that(value > floor, "preorder is that of a search tree")
            while above and above[-1] < value:
                floor = above.pop()
            above.append(value)


class P1010(Entry):
    name = "1010-pairs-of-songs-with-total-durations-divisible-by-60"
    invalid = ([0, 60],)

    def generate(self, draw: Draw) -> Arguments:
        """Remainders that pair up, among them the two that pair with themselves."""
        seconds = draw.between(1, 59)
        remainders = draw.picks(draw.size(1, 6 * 10**4), (seconds, 60 - seconds, 30, 60, draw.between(1, 60)))
        return ([each + 60 * draw.between(0, 7) for each in remainders],)

    def validate(self, time: list[int]) -> None:
        promised.numbers("time", time, (1, 6 * 10**4), (1, 500))


class P1013(Entry):
    name = "1013-partition-array-into-three-parts-with-equal-sum"
    invalid = ([0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Two to four stretches of one sum, which is often zero; a miss may keep the total."""
        total, values = draw.choice((0, draw.between(-9, 9))), list[int]()
        for _ in range(draw.choice((2, 3, 3, 3, 4))):
            sums = [0, *draw.numbers(draw.between(0, draw.size(1, 12000)), -4990, 4990), total]
            values += [sums[at] - sums[at - 1] for at in range(1, len(sums))]
        draw.require(len(values) > 2)
        first, last = draw.choice(((0, 0), (0, 0), (1, -1), (0, 1)))
        return ([values[0] + first, *values[1:-1], values[-1] + last],)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (3, 5 * 10**4), (-(10**4), 10**4))


class P1016(Entry):
    name = "1016-binary-string-with-substrings-representing-1-to-n"
    invalid = "012", 2

    def generate(self, draw: Draw) -> Arguments:
        """Holds the numbers up to some bound, and is asked for about that many."""
        bound, text = draw.size(1, 120), ""
        for number in range(bound, 0, -1):
            text += "" if f"{number:b}" in text else f"{number:b}"
        text = draw.altered(text, "01") if draw.chance(0.3) else text
        return text, 10**9 if draw.chance(0.1) else bound + draw.choice((0, 0, 1, 3))

    def validate(self, s: str, n: int) -> None:
        promised.text("s", s, (1, 1000), "01")
        promised.number("n", n, (1, 10**9))


class P1021(Entry):
    name = "1021-remove-outermost-parentheses"
    invalid = (")(",)

    def generate(self, draw: Draw) -> Arguments:
        """Any balanced brackets."""
        return (brackets(draw, draw.size(1, 5 * 10**4)),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), "()")
        promised_texts.balanced_parentheses("s", s)


class P1023(Entry):
    name = "1023-camelcase-matching"
    invalid = ["FooBar"], "F1"

    def generate(self, draw: Draw) -> Arguments:
        """The pattern with small letters put in, and sometimes a capital or a wrong letter."""
        pattern = draw.words(1, 1, 45, "ABCabc")[0]

        def query() -> str:
            word = "".join(draw.choice(("", "", "a", "b", "z")) + each for each in pattern) + draw.choice(
                ("", "", "c", "C")
            )
            return draw.altered(word, "ABab") if draw.chance(0.4) else word

        return [query() for _ in range(draw.size(1, 100))], pattern

    def validate(self, queries: list[str], pattern: str) -> None:
        promised.words("queries", queries, (1, 100), (1, 100), LOWER + UPPER)
        promised.text("pattern", pattern, (1, 100), LOWER + UPPER)


class P1028(Entry):
    name = "1028-recover-a-tree-from-preorder-traversal"
    invalid = ("1-2-3-4",)

    def generate(self, draw: Draw) -> Arguments:
        """Each value follows as many dashes as it is deep."""
        tree = binary_tree(draw, draw.numbers(draw.size(1, 1000), 1, 10**9), deepest=100)
        return ("".join(f"{'-' * depth}{tree[place]}" for place, depth in places_and_depths(tree)),)

    def validate(self, traversal: str) -> None:
        pattern = r"[1-9][0-9]{0,9}(?:-+[1-9][0-9]{0,9})*"
        promised.form("traversal", traversal, pattern, "positive numbers of up to 10 digits, with dashes between them")
        nodes = re.findall(r"(-*)([0-9]+)", traversal)
        promised.number("the number of nodes of traversal", len(nodes), (1, 1000))
        promised.each("traversal", [int(value) for _, value in nodes], (1, 10**9))
        child_counts = [0]
        for dashes, _ in nodes[1:]:
            promised.that(len(dashes) <= len(child_counts), "each node is at most one level below the one before it")
            del child_counts[len(dashes) :]
            child_counts[-1] += 1
            promised.that(child_counts[-1] <= 2, "each node has at most two children")
            child_counts.append(0)


class P1030(Entry):
    name = "1030-matrix-cells-in-distance-order"
    checker = Checker(cells_by_distance)


class P1032(Entry):
    name = "1032-stream-of-characters"
    invalid = ["StreamChecker", "query"], [[["ab", ""]], ["a"]]

    def generate(self, draw: Draw) -> Arguments:
        """The stream is made of the words, whole or spoilt."""
        words = draw.words(draw.size(1, 300 if draw.form is Form.CHAIN else 2000), 1, 200)
        related = related_word_source(draw, words)
        letters = (letter for (word,) in iter(related, None) for letter in word)
        return Calls(draw, "StreamChecker", words).mix(4 * 10**4, "query", query=lambda: [next(letters)])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.words("words", arguments[0][0], (1, 2000), (1, 200), LOWER)
        promised.among("letter", [letter for _, (letter,) in promised.calls(names, arguments, 4 * 10**4)], LOWER)


class P1033(Entry):
    name = "1033-moving-stones-until-consecutive"
    hints = Hints(restated=("a != b", "b != c", "a != c"))


class P1036(Entry):
    name = "1036-escape-a-large-maze"
    invalid = [[0, 1]], [0, 0], [0, 1]

    def generate(self, draw: Draw) -> Arguments:
        """A slanting fence across a corner or a ring in the open, which may have a gap."""
        last, length = 10**6 - 1, draw.size(2, 200)
        if draw.form is Form.STAR:
            radius, middle = (length + 3) // 4, draw.between(200, last - 200)
            steps = range(-radius, radius + 1)
            blocked = [(middle + x, middle + y) for x, y in product(steps, steps) if abs(x) + abs(y) == radius]
            inside = [(middle + draw.between(1 - radius, radius - 1), middle) for _ in range(2)]
        else:
            blocked = [(x, length - 1 - x) for x in range(length)]
            inside = [(x, draw.between(0, length - 2 - x)) for x in draw.several(2, 0, length - 2)]
        outside = [(last, last), (length, draw.between(0, length)), (draw.between(200, last), 0)]
        ends = draw.shuffled((inside[0], inside[1] if draw.chance(0.15) else draw.choice(outside)))
        draw.require(ends[0] != ends[1] and not set(ends) & set(blocked))
        blocked = draw.shuffled(blocked)[draw.chance(0.35) :]
        mirrors: list[Callable[[int], int]] = [lambda value: value, lambda value: last - value]
        across, down = draw.choice(mirrors), draw.choice(mirrors)
        return [(across(x), down(y)) for x, y in blocked], *((across(x), down(y)) for x, y in ends)

    def validate(self, blocked: list[list[int]], source: list[int], target: list[int]) -> None:
        side = 0, 10**6 - 1
        promised.rows("blocked", blocked, (0, 200), side, side)
        promised.numbers("source", source, (2, 2), side)
        promised.numbers("target", target, (2, 2), side)
        promised.that(source != target, "source != target")
        promised.that(source not in blocked and target not in blocked, "blocked holds neither source nor target")


class P1037(Entry):
    name = "1037-valid-boomerang"
    hints = Hints(any_values=True)


class P1040(Entry):
    name = "1040-moving-stones-until-consecutive-ii"

    def solve(self, stones: list[int]) -> list[int]:
        at_most(max(stones) - min(stones), 9)

        @cache
        def moves(places: frozenset[int]) -> list[int]:
            rests = places - {min(places)}, places - {max(places)}
            after = [moves(rest | {to}) for rest in rests for to in range(min(rest), max(rest)) if to not in rest]
            return [1 + min(least for least, _ in after), 1 + max(most for _, most in after)] if after else [0, 0]

        return moves(frozenset(stones))


class P1042(Entry):
    name = "1042-flower-planting-with-no-adjacent"
    checker = Checker(four_colouring)
    invalid = 5, [[1, 2], [1, 3], [1, 4], [1, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """No garden has more than three paths."""
        count = draw.size(1, 10**4)
        degrees, paths = [0] * (count + 1), []
        for one, other in simple_graph(draw, count, draw.between(0, 3 * count), 1):
            if max(degrees[one], degrees[other]) < 3:
                degrees[one] += 1
                degrees[other] += 1
                paths.append((one, other))
        return count, paths

    def validate(self, n: int, paths: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**4))
        promised.rows("paths", paths, (0, 2 * 10**4), (1, n), (1, n))
        promised.no_loops("paths", paths)
        degrees = Counter(promised.flat(paths))
        promised.that(max(degrees.values(), default=0) <= 3, "no garden has more than 3 paths")


class P1044(Entry):
    name = "1044-longest-duplicate-substring"
    checker = Checker(longest_repeat)
    hints = Hints(harmless=True)


class P1045(TableEntry):
    name = "1045-customers-who-bought-all-products"
    invalid = [[1, 6]], [[5]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, most=3, least=1)
        return draw.table(range(1, 5), column_of(products), most=16), products

    def validate(self, customer: Table, product: Table) -> None:
        promised_tables.schema(customer)
        promised_tables.schema(product, "product_key")
        promised_tables.foreign_key(customer, "product_key", product)


class P1048(Entry):
    name = "1048-longest-string-chain"
    invalid = (["", "a"],)

    def generate(self, draw: Draw) -> Arguments:
        """Most words are an earlier one with a letter put in."""
        letters = few_letters(draw)
        words = draw.words(1, 1, 3, letters)
        for _ in range(draw.size(0, 999)):
            stem = draw.choice(words[-3:] if draw.chance(0.7) else words)[:15]
            stem, place = stem[::-1] if draw.chance(0.15) else stem, draw.between(0, len(stem))
            words.append(stem[:place] + draw.choice(letters) + stem[place:])
        return (draw.shuffled(words),)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 1000), (1, 16), LOWER)


class P1050(TableEntry):
    name = "1050-actors-and-directors-who-cooperated-at-least-three-times"
    invalid = ([[1, 1, 0], [1, 2, 0]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table((1, 2, 11), (1, 2), ID, most=16),)

    def validate(self, actor_director: Table) -> None:
        promised_tables.schema(actor_director, "timestamp")


class P1053(Entry):
    name = "1053-previous-permutation-with-one-swap"
    hints = Hints(harmless=True)


class P1054(Entry):
    name = "1054-distant-barcodes"
    checker = Checker(no_equal_neighbours)
    invalid = ([1, 1, 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Often one value fills every other place."""
        count = draw.size(1, 10**4)
        half = (count + 1) // 2
        values = [draw.number(1, 10**4)] * draw.choice((0, count // 2, half))
        counts = Counter(values)
        for drawn in draw.numbers(count - len(values), 1, 10**4):
            value = drawn if counts[drawn] < half else drawn % 10**4 + 1
            draw.require(counts[value] < half)
            counts[value] += 1
            values.append(value)
        return (shuffled_unless_chain(draw, values),)

    def validate(self, barcodes: list[int]) -> None:
        promised.numbers("barcodes", barcodes, (1, 10**4), (1, 10**4))
        most = max(Counter(barcodes).values())
        promised.that(2 * most <= len(barcodes) + 1, "barcodes has an order with no equal neighbours")


class P1061(Entry):
    name = "1061-lexicographically-smallest-equivalent-string"
    hints = Hints(restated=("1 <= s1.length, s2.length, baseStr.length <= 1000",))


class P1068(TableEntry):
    name = "1068-product-sales-analysis-i"
    invalid = [[1, 200, 2008, 10, 5000]], [[100, "Nokia"]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, THINGS, most=4)
        return draw.table(
            range(1, 9), column_of(products), range(2008, 2012), range(1, 9), AMOUNTS, key=(0, 2)
        ), products

    def validate(self, sales: Table, product: Table) -> None:
        promised_tables.schema(sales, "sale_id", "year")
        promised_tables.schema(product, "product_id")
        promised_tables.foreign_key(sales, "product_id", product)


class P1070(TableEntry):
    name = "1070-product-sales-analysis-iii"
    invalid = ([[1, 100, 2008, 10, 5000], [1, 200, 2008, 12, 5000]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (7, 20, 100), range(2008, 2012), (1, 2, 9), AMOUNTS, most=12),)

    def validate(self, sales: Table) -> None:
        promised_tables.schema(sales, "sale_id", "year")


class P1071(Entry):
    name = "1071-greatest-common-divisor-of-strings"
    invalid = "abab", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """Two repeats of one string."""
        unit = draw.text(draw.between(1, 4), UPPER)
        one, other = (unit * draw.between(1, draw.size(2, 250)) for _ in range(2))
        return one, perhaps_misspelt(draw, other, "ABZ")

    def validate(self, str1: str, str2: str) -> None:
        promised.text("str1", str1, (1, 1000), UPPER)
        promised.text("str2", str2, (1, 1000), UPPER)


class P1073(Entry):
    name = "1073-adding-two-negabinary-numbers"
    invalid = [0, 1], [1]

    def generate(self, draw: Draw) -> Arguments:
        """No leading zeros. The two may cancel."""
        first, second = ([1, *draw.numbers(draw.size(0, 998), 0, 1)] for _ in range(2))
        if draw.chance(0.25):
            rest, second = -sum(bit * (-2) ** place for place, bit in enumerate(reversed(first))), []
            while rest:
                second.insert(0, rest & 1)
                rest = -(rest >> 1)
        return tuple(draw.shuffled(bits if draw.is_large or draw.chance(0.9) else [0] for bits in (first, second)))

    def validate(self, arr1: list[int], arr2: list[int]) -> None:
        for name, bits in (("arr1", arr1), ("arr2", arr2)):
            promised.numbers(name, bits, (1, 1000), (0, 1))
            promised.that(bits == [0] or bits[0] == 1, f"{name} has no leading zero")


class P1075(TableEntry):
    name = "1075-project-employees-i"
    invalid = [[1, 2]], [[1, "Khaled", 3]]

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven employees, so that no average falls on a half."""
        employees = draw.table(ID, NAMES, range(12), most=7)
        return draw.table(*draw.pairs((1, 2, 10), column_of(employees), 12)), employees

    def validate(self, project: Table, employee: Table) -> None:
        promised_tables.schema(project, "project_id", "employee_id")
        promised_tables.schema(employee, "employee_id")
        promised_tables.foreign_key(project, "employee_id", employee)
        years = promised_tables.lookup(employee, "employee_id", "experience_years")
        for team in promised_tables.grouped(project, "project_id", "employee_id").values():
            promised_tables.clear_rounding("an average", promised_tables.mean([years[member] for (member,) in team]))


class P1078(Entry):
    name = "1078-occurrences-after-bigram"
    invalid = "a  b c", "a", "b"

    def generate(self, draw: Draw) -> Arguments:
        """A text of so few words that pairs recur and overlap."""
        words = draw.words(3, 1, 4, "abc")
        text = [draw.choice(words) for _ in range(draw.size(1, 200))]
        return " ".join(text), draw.choice(words), draw.choice(words)

    def validate(self, text: str, first: str, second: str) -> None:
        promised.length("text", text, (1, 1000))
        promised.form("text", text, r"[a-z]+(?: [a-z]+)*", "lowercase words with single spaces between them")
        promised.text("first", first, (1, 10), LOWER)
        promised.text("second", second, (1, 10), LOWER)


class P1084(TableEntry):
    name = "1084-sales-analysis-iii"
    invalid = [[1, "S8", 1000]], [[1, 2, 1, "2019-01-21", 2, 2000]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, THINGS, AMOUNTS, most=5)
        dates = ("2018-12-31", "2019-01-01", "2019-01-20", "2019-02-14", "2019-03-31", "2019-04-01", "2020-02-14")
        return products, draw.table((1, 2), column_of(products), (1, 2), dates, (1, 2), AMOUNTS, most=8)

    def validate(self, product: Table, sales: Table) -> None:
        promised_tables.schema(product, "product_id")
        promised_tables.schema(sales)
        promised_tables.foreign_key(sales, "product_id", product)
        promised_tables.positive(sales, "quantity")


class P1089(Entry):
    name = "1089-duplicate-zeros"
    hints = Hints(harmless=True)


class P1091(Entry):
    name = "1091-shortest-path-in-binary-matrix"
    invalid = ([[0, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """The corners are mostly free."""
        side = min(draw.sides(1, 100))
        grid = bit_grid(draw, side, side, 0, 0.2, 0.35, 0.45)
        grid[0][0], grid[-1][-1] = (int(not draw.is_large and draw.chance(0.07)) for _ in range(2))
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 100), (1, 100), (0, 1))
        promised.square("grid", grid)


class P1092(Entry):
    name = "1092-shortest-common-supersequence"
    checker = Checker(shortest_supersequence)


class P1093(Entry):
    name = "1093-statistics-from-a-large-sample"
    invalid = ([1, 1] + [0] * 254,)

    def generate(self, draw: Draw) -> Arguments:
        """Counts with one highest. The median often falls between two values."""
        values = sorted(draw.distinct(draw.size(1, 256), 0, 255))
        counts = draw.numbers(len(values), 1, 10**9 // (2 * len(values)) - 1)
        counts[counts.index(max(counts))] += 1
        if len(values) > 2 and draw.chance(0.4):
            cut = draw.between(1, len(values) - 1)
            excess = sum(counts[:cut]) - sum(counts[cut:])
            counts[-1 if excess > 0 else 0] += abs(excess)
        draw.require(counts.count(max(counts)) == 1)
        found = dict(zip(values, counts, strict=True))
        return ([found.get(value, 0) for value in range(256)],)

    def validate(self, count: list[int]) -> None:
        promised.numbers("count", count, (256, 256), (0, 10**9))
        promised.number("the sum of count", sum(count), (1, 10**9))
        promised.that(count.count(max(count)) == 1, "the sample has only one mode")


class P1095(Entry):
    name = "1095-find-in-mountain-array"
    adapter = "mountain_array"
    invalid = [1, 3, 3, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """The slopes often share values, and the target is on one or just misses."""
        count = draw.size(3, 10**4)
        rising = draw.choice((1, count - 2, *draw.several(3, 1, count - 2)))
        *heights, peak = sorted(draw.distinct(count, 0, 10**9))
        values = [*sorted(draw.sample(heights, rising)), peak, *sorted(draw.sample(heights, count - 1 - rising))[::-1]]
        return values, draw.near(draw.choice((peak, values[0], values[-1], *draw.sample(values, 3))), 0, 10**9)

    def validate(self, mountain_arr: Value, target: Value) -> None:
        promised_notation.integers("mountainArr", mountain_arr, (3, 10**4), (0, 10**9))
        promised_notation.integer("target", target, (0, 10**9))
        peak = mountain_arr.index(max(mountain_arr))
        promised.number("the index of the peak", peak, (1, len(mountain_arr) - 2))
        promised.ascending("mountainArr up to its peak", mountain_arr[: peak + 1], strictly=True)
        promised.ascending("mountainArr from its end back to its peak", mountain_arr[peak:][::-1], strictly=True)


def _braces(draw: Draw, letters: int) -> str:
    if letters == 1:
        return draw.text(1)
    parts = [_braces(draw, part) for part in draw.parts(letters, draw.between(2, min(3, letters)))]
    return "{" + ",".join(parts) + "}" if draw.chance(0.55) else "".join(parts)


class P1096(Entry):
    name = "1096-brace-expansion-ii"
    invalid = ("{a,}",)

    def generate(self, draw: Draw) -> Arguments:
        """Unions and products of few letters, so that words repeat."""
        text = _braces(draw, draw.size(1, 21))
        draw.require(len(text) <= 60)
        return (text,)

    def validate(self, expression: str) -> None:
        promised.text("expression", expression, (1, 60), LOWER + "{},")
        rest, unions = expression, 1
        while unions:
            rest, unions = re.subn(r"\{[a-z]+(?:,[a-z]+)+\}", "a", rest)
        promised.that(rest.isalpha(), "expression is letters and braces, each pair around two or more expressions")
