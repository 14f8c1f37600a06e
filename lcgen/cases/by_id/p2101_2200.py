"""The entries of problems 2101 to 2200. `lcgen.cases.entry` tells how to write one."""

import math
from collections import Counter
from itertools import pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import measures, promised, promised_calls
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import array_of_midpoints, most_even_addends
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, route_edge_count
from lcgen.cases.kit.grids import rows_of, sprinkled
from lcgen.cases.kit.lists import cut_into_runs, run_ends, some_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_redrawn_cell
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.rooted_trees import binary_links
from lcgen.cases.kit.strings import even_text, palindrome
from lcgen.cases.kit.substrings import substring_or_suffix
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, layered_edges, successors, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P2102(Entry):
    name = "2102-sequentially-ordinal-rank-tracker"
    invalid = ["SORTracker", "add", "get", "get"], [[], ["alps", 2], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Scores that tie, and never more questions than places."""
        names = draw.shuffled(draw.words(draw.size(8, 15_000) + 10, 1, 10, distinct=True))
        calls, score, unasked = Calls(draw, "SORTracker"), stream(draw, 1, 10**5), 0
        for method in calls.turns(4 * 10**4, "add", "get"):
            if method == "get" and unasked:
                calls.add("get")
                unasked -= 1
            elif names:
                calls.add("add", names.pop(), score())
                unasked += 1
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        locations = set()
        queries = 0
        for name, given in promised.calls(names, arguments, 4 * 10**4):
            if name == "add":
                location, score = given
                promised.text("name", location, (1, 10), LOWER)
                promised.number("score", score, (1, 10**5))
                promised.that(location not in locations, "each name is new")
                locations.add(location)
            else:
                queries += 1
                promised.that(queries <= len(locations), "get has never been called more often than add")


class P2103(Entry):
    name = "2103-rings-and-rods"
    invalid = ("B06G",)

    def generate(self, draw: Draw) -> Arguments:
        """Rings on so few rods that some get every colour."""
        rods = some_of(draw, DIGITS, 1, draw.choice((2, 4, 10)))
        return ("".join(draw.choice("RGB") + draw.choice(rods) for _ in range(draw.size(1, 100))),)

    def validate(self, rings: str) -> None:
        promised.length("rings", rings, (2, 200))
        promised.form("rings", rings, r"([RGB][0-9])+", "pairs of a color (R, G or B) and a digit")


class P2105(Entry):
    name = "2105-watering-plants-ii"
    hints = Hints(restated=("1 <= capacityA, capacityB",))


class P2106(Entry):
    name = "2106-maximum-fruits-harvested-after-at-most-k-steps"
    hints = Hints(restated=("fruits is sorted", "fruits[i][0] is distinct"))


class P2110(Entry):
    name = "2110-number-of-smooth-descent-periods-of-a-stock"
    invalid = ([2, 1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Prices that fall by one, and between such runs stay, rise or jump."""
        prices = [10**5 if draw.is_large else draw.number(1, 10**5)]
        for is_break in run_ends(draw)[1:]:
            step = draw.choice((0, 1, -2, draw.between(-9, 9))) if is_break else -1
            prices.append(max(1, min(10**5, prices[-1] + step)))
        return (prices,)

    def validate(self, prices: list[int]) -> None:
        promised.numbers("prices", prices, (1, 10**5), (1, 10**5))


class P2115(Entry):
    name = "2115-find-all-possible-recipes-from-given-supplies"
    comparison = ANY_ORDER
    invalid = ["bread"], [["flour"]], ["flour", "bread"]

    def generate(self, draw: Draw) -> Arguments:
        """Recipes that need supplies and earlier recipes, and now and then a later one or something missing."""
        count, stocked = draw.size(1, 100), draw.size(1, 100)
        missing, *words = names(draw, stocked + count + 1, 10)
        rows = []
        for place in range(stocked, len(words)):
            needs = [words[place - 1]] if draw.form is Form.CHAIN else some_of(draw, words[:place], 1, 3)
            if draw.chance(0.02 if draw.is_large else 0.25):
                needs.append(draw.choice((missing, *words[place + 1 :])))
            rows.append((words[place], draw.shuffled(needs)))
        rows = draw.shuffled(rows)
        return [name for name, _ in rows], [needs for _, needs in rows], words[:stocked]

    def validate(self, recipes: list[str], ingredients: list[list[str]], supplies: list[str]) -> None:
        promised.words("recipes", recipes, (1, 100), (1, 10), LOWER)
        promised.words("supplies", supplies, (1, 100), (1, 10), LOWER)
        promised.distinct("recipes and supplies together", recipes + supplies)
        promised.length("ingredients", ingredients, (len(recipes), len(recipes)))
        for needed in ingredients:
            promised.words("ingredients[i]", needed, (1, 100), (1, 10), LOWER)
            promised.distinct("ingredients[i]", needed)


class P2116(Entry):
    name = "2116-check-if-a-parentheses-string-can-be-valid"
    invalid = "()", "0"

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets whose unlocked ones are drawn anew."""
        text, share = brackets(draw, draw.size(1, 25_000, 4)), draw.choice((0.2, 0.6, 0.9))
        locked = "".join("01"[draw.chance(share)] for _ in text)
        text = "".join(each if lock == "1" else draw.choice("()") for each, lock in zip(text, locked, strict=True))
        start = int(draw.chance(0.1))
        return perhaps_altered(draw, perhaps_altered(draw, text, "()"), "()")[start:], locked[start:]

    def validate(self, s: str, locked: str) -> None:
        promised.text("s", s, (1, 10**5), "()")
        promised.text("locked", locked, (len(s), len(s)), "01")


class P2122(Entry):
    name = "2122-recover-the-original-array"
    checker = Checker(array_of_midpoints)
    invalid = ([1, 2, 3, 5],)

    def generate(self, draw: Draw) -> Arguments:
        """Values, and the same an even distance higher."""
        gap = 2 * draw.choice((1, 2, any_magnitude(draw, 1, 5 * 10**8 - 1)))
        lower = draw.numbers(draw.size(1, 1000), 1, 10**9 - gap)
        return (draw.shuffled(lower + [value + gap for value in lower]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 2000), (1, 10**9))
        promised.that(len(nums) % 2 == 0, "the length of nums is even")
        rising = sorted(nums)
        # The least value and the greatest both need a partner.
        gaps = {value - rising[0] for value in rising} & {rising[-1] - value for value in rising}
        is_split = any(gap > 0 and gap % 2 == 0 and measures.lower_of_pairs(rising, gap) for gap in gaps)
        promised.that(is_split, "nums splits into pairs that are 2 * k apart, for some positive k")


class P2127(Entry):
    name = "2127-maximum-employees-to-be-invited-to-a-meeting"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails."""
        return (successors(draw),)

    def validate(self, favorite: list[int]) -> None:
        promised.numbers("favorite", favorite, (2, 10**5), (0, len(favorite) - 1))
        promised.that(all(person != liked for person, liked in enumerate(favorite)), "favorite[i] != i")


class P2129(Entry):
    name = "2129-capitalize-the-title"
    hints = Hints(restated=("title consists of English letters and spaces",))


class P2130(Entry):
    name = "2130-maximum-twin-sum-of-a-linked-list"
    hints = Hints(restated=("2 <= head.length <= 10^5", "head.length % 2 == 0"))


class P2132(Entry):
    name = "2132-stamping-the-grid"
    invalid = [[1, 0]], 0, 1

    def generate(self, draw: Draw) -> Arguments:
        """The empty cells are where stamps lay, but for a stray."""
        rows, columns = draw.sides(1, 10**5)
        height, width = draw.between(1, (rows + 1) // 2), draw.between(1, (columns + 1) // 2)
        grid = [[1] * columns for _ in range(rows)]
        for _ in range(draw.size(1, 40)):
            top, left = draw.between(0, rows - height), draw.between(0, columns - width)
            for row in grid[top : top + height]:
                row[left : left + width] = [0] * width
        return perhaps_redrawn_cell(draw, grid, 0, 1), draw.choice((height,) * 6 + (height + 1, rows + 1)), width

    def validate(self, grid: list[list[int]], stamp_height: int, stamp_width: int) -> None:
        promised.grid("grid", grid, (1, 10**5), (1, 10**5), (0, 1))
        promised.number("m * n", len(grid) * len(grid[0]), (1, 2 * 10**5))
        promised.number("stampHeight", stamp_height, (1, 10**5))
        promised.number("stampWidth", stamp_width, (1, 10**5))


class P2133(Entry):
    name = "2133-check-if-every-row-and-column-contains-all-numbers"
    invalid = ([[1, 3], [3, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A Latin square. A row drawn anew spoils only the columns, and the other way round."""
        side = min(draw.sides(1, 100))
        across = draw.shuffled(range(side))
        grid = [[(row + column) % side + 1 for column in across] for row in draw.shuffled(range(side))]
        if draw.chance(0.4):
            grid[draw.between(0, side - 1)] = draw.permutation(side, 1)
        grid = perhaps_redrawn_cell(draw, grid, 1, side) if draw.chance(0.4) else grid
        return (grid if draw.chance(0.5) else list(zip(*grid, strict=True)),)

    def validate(self, matrix: list[list[int]]) -> None:
        promised.grid("matrix", matrix, (1, 100), (1, 100), (1, len(matrix)))
        promised.square("matrix", matrix)


def _letter_sets(draw: Draw, count: int) -> list[str]:
    """Words without a repeated letter, many of them one step from an earlier one."""
    alphabet = LOWER if draw.is_large else "".join(draw.sample(LOWER, draw.choice((4, 7, 26))))
    found: list[str] = []
    for _ in range(count):
        if found and draw.chance(0.5):
            word = draw.choice(found)[draw.choice((0, 0, 1)) :] + draw.choice(alphabet)
        else:
            word = even_text(draw, draw.between(1, 20 if draw.is_large else 6), alphabet)
        found.append("".join(draw.shuffled(dict.fromkeys(word))))
    return found


class P2135(Entry):
    name = "2135-count-words-obtained-after-adding-a-letter"
    invalid = ["ant"], ["tant"]

    def generate(self, draw: Draw) -> Arguments:
        """Words, and others that often have one letter more."""
        words = _letter_sets(draw, draw.size(2, 12_000))
        return words[: (len(words) + 1) // 2], words[(len(words) + 1) // 2 :]

    def validate(self, start_words: list[str], target_words: list[str]) -> None:
        for name, words in (("startWords", start_words), ("targetWords", target_words)):
            promised.words(name, words, (1, 5 * 10**4), (1, 26), LOWER)
            promised.that(all(len(set(word)) == len(word) for word in words), f"no word of {name} has a letter twice")


class P2140(Entry):
    name = "2140-solving-questions-with-brainpower"
    invalid = ([[3, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Gaps of every length. In a large chain every other question can be solved."""
        count = draw.size(1, 10**5, each=2)
        if draw.is_large and draw.form is Form.CHAIN:
            return ([[points, 1] for points in draw.several(count, 9 * 10**4, 10**5)],)
        gaps = draw.several(count, 1, draw.choice((2, 4, count, count, 10**5)))
        return (list(zip(draw.numbers(count, 1, 10**5), gaps, strict=True)),)

    def validate(self, questions: list[list[int]]) -> None:
        promised.rows("questions", questions, (1, 10**5), (1, 10**5), (1, 10**5))


class P2141(Entry):
    name = "2141-maximum-running-time-of-n-computers"
    hints = Hints(harmless=True)


class P2146(Entry):
    name = "2146-k-highest-ranked-items-within-a-price-range"
    invalid = [[0, 2], [1, 3]], [2, 5], [0, 0], 1

    def generate(self, draw: Draw) -> Arguments:
        """Prices that tie, among walls, and a start that is free."""
        rows, columns = draw.sides(1, 10**5)
        prices = draw.numbers(rows * columns, 1, 10**5)
        cells = [price * free for price, free in zip(prices, sprinkled(draw, len(prices), 1, (0,)), strict=True)]
        start = draw.between(0, len(cells) - 1)
        cells[start] = prices[start]
        pricing = sorted(max(2, price) for price in (draw.choice((2, draw.choice(prices))), draw.choice(prices)))
        return rows_of(cells, columns), pricing, divmod(start, columns), any_magnitude(draw, 1, len(cells))

    def validate(self, grid: list[list[int]], pricing: list[int], start: list[int], k: int) -> None:
        promised.grid("grid", grid, (1, 10**5), (1, 10**5), (0, 10**5))
        m, n = len(grid), len(grid[0])
        promised.number("m * n", m * n, (1, 10**5))
        promised.numbers("pricing", pricing, (2, 2), (2, 10**5))
        promised.ascending("pricing", pricing)
        promised.length("start", start, (2, 2))
        row, column = start
        promised.number("start[0]", row, (0, m - 1))
        promised.number("start[1]", column, (0, n - 1))
        promised.that(grid[row][column] > 0, "start is not a wall")
        promised.number("k", k, (1, m * n))


class P2147(Entry):
    name = "2147-number-of-ways-to-divide-a-long-corridor"
    invalid = ("SXS",)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly an even number of seats, without which there is nothing to count."""
        length = draw.size(1, 10**5)
        text = even_text(draw, length, draw.choice(("SP", "SPPP", "SSSP")))
        if is_largest(draw, Look.RISING):
            text = ("SS" + "P" * 24_000) * 4 + "SS"
        if text.count("S") % 2 and (draw.is_large or draw.chance(0.7)):
            text = text.replace("S", "P", 1)
        return (text,)

    def validate(self, corridor: str) -> None:
        promised.text("corridor", corridor, (1, 10**5), "SP")


class P2149(Entry):
    name = "2149-rearrange-array-elements-by-sign"
    invalid = ([3, 1, 2, -5],)

    def generate(self, draw: Draw) -> Arguments:
        """As many negative values as positive ones."""
        half = draw.size(1, 10**5, 2)
        values = [-value for value in draw.numbers(half, 1, 10**5)] + draw.numbers(half, 1, 10**5)
        return (values if draw.form is Form.CHAIN else draw.shuffled(values),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 2 * 10**5), (-(10**5), 10**5))
        promised.that(0 not in nums, "nums has no 0")
        promised.that(2 * sum(num > 0 for num in nums) == len(nums), "nums has as many positive as negative values")


class P2150(Entry):
    name = "2150-find-all-lonely-numbers-in-the-array"
    comparison = ANY_ORDER


class P2151(Entry):
    name = "2151-maximum-good-people-based-on-statements"
    invalid = ([[1, 2], [0, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """What people say of each other: true if they are good, and anything if not."""
        good = [int(draw.chance(0.6)) for _ in range(costly_size(draw, 2, 8, 15))]
        silent = draw.choice((0.2, 0.5, 0.8))
        table = []
        for person, honest in enumerate(good):
            table.append([2 if draw.chance(silent) else truth if honest else draw.between(0, 1) for truth in good])
            table[person][person] = 2
        return (table,)

    def validate(self, statements: list[list[int]]) -> None:
        promised.grid("statements", statements, (2, 15), (2, 15), (0, 2))
        promised.square("statements", statements)
        promised.that(all(row[person] == 2 for person, row in enumerate(statements)), "statements[i][i] == 2")


class P2155(Entry):
    name = "2155-all-divisions-with-the-highest-score-of-a-binary-array"
    comparison = ANY_ORDER


class P2156(Entry):
    name = "2156-find-substring-with-given-hash-value"
    invalid = "aa", 7, 20, 1, 0

    def generate(self, draw: Draw) -> Arguments:
        """The hash of one of the string's substrings."""
        text = draw.text(draw.size(1, 2 * 10**4))
        power, modulo = (draw.choice((any_magnitude(draw, 1, 10**9), 10**9 - draw.between(0, 99))) for _ in range(2))
        part, value = substring_or_suffix(draw, text, len(text)), 0
        for letter in reversed(part):
            value = (value * power + LOWER.index(letter) + 1) % modulo
        return text, power, modulo, len(part), value

    def validate(self, s: str, power: int, modulo: int, k: int, hash_value: int) -> None:
        promised.text("s", s, (1, 2 * 10**4), LOWER)
        promised.number("power", power, (1, 10**9))
        promised.number("modulo", modulo, (1, 10**9))
        promised.number("k", k, (1, len(s)))
        promised.number("hashValue", hash_value, (0, modulo - 1))
        suffixes = [0]
        for letter in reversed(s):
            suffixes.append((suffixes[-1] * power + LOWER.index(letter) + 1) % modulo)
        shift = pow(power, k, modulo)
        hashes = ((longer - shorter * shift) % modulo for shorter, longer in zip(suffixes, suffixes[k:], strict=False))
        promised.that(hash_value in hashes, "some substring of length k has the hash hashValue")


class P2157(Entry):
    name = "2157-groups-of-strings"
    invalid = (["a", "aba"],)

    def generate(self, draw: Draw) -> Arguments:
        """Words that form groups."""
        return (_letter_sets(draw, draw.size(1, 12_000)),)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 2 * 10**4), (1, 26), LOWER)
        promised.that(all(len(set(word)) == len(word) for word in words), "no word of words has a letter twice")


class P2160(Entry):
    name = "2160-minimum-sum-of-four-digit-number-after-splitting-digits"
    hints = Hints(harmless=True)


class P2161(Entry):
    name = "2161-partition-array-according-to-given-pivot"
    hints = Hints(restated=("-10^6 <= pivot <= 10^6", "pivot is in nums"))


class P2163(Entry):
    name = "2163-minimum-difference-in-sums-after-removal-of-elements"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: only the last third is high."""
        third = draw.size(1, 22_000)
        return ([1] * (2 * third) + [10**5] * third,)


class P2166(Entry):
    name = "2166-design-bitset"
    invalid = ["Bitset", "fix", "flip"], [[5], [3], []]

    def generate(self, draw: Draw) -> Arguments:
        """The bits are written out once or twice, at the end."""
        size = draw.size(1, 10**5) if draw.is_large or draw.chance(0.3) else draw.between(1, 4)
        calls, place = Calls(draw, "Bitset", size), few(draw, 0, size - 1)
        calls.mix(10**5 - 3, "fix fix unfix flip", "all one count", fix=lambda: [place()], unfix=lambda: [place()])
        for method in ["toString"] if draw.is_large else ["toString", "flip", "toString"]:
            calls.add(method)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (size,) = arguments[0]
        promised.number("size", size, (1, 10**5))
        for _, given in promised.calls(names, arguments, 10**5):
            promised.each("idx", given, (0, size - 1))
        promised.that({"all", "one", "count", "toString"} & set(names), "all, one, count or toString is called")
        promised_calls.calls_of("toString", names, (0, 5))


class P2172(Entry):
    name = "2172-maximum-and-sum-of-array"
    hints = Hints(harmless=True)


class P2178(Entry):
    name = "2178-maximum-split-of-positive-even-integers"
    checker = Checker(most_even_addends)
    hints = Hints(harmless=True)


class P2181(Entry):
    name = "2181-merge-nodes-in-between-zeros"
    invalid = ([0, 3, 0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of values with a zero on either side."""
        values = draw.numbers(draw.size(1, 10**5, 2), 1, 1000)
        runs = cut_into_runs(draw, values, any_magnitude(draw, 1, len(values)))
        return ([0, *(value for run in runs for value in (*run, 0))],)

    def validate(self, head: list[int]) -> None:
        promised.numbers("head", head, (3, 2 * 10**5), (0, 1000))
        promised.that(head[0] == head[-1] == 0, "head starts and ends with 0")
        promised.that((0, 0) not in pairwise(head), "head has no two zeros in a row")


class P2187(Entry):
    name = "2187-minimum-time-to-complete-trips"
    invalid = [1, 0], 5

    def generate(self, draw: Draw) -> Arguments:
        """One slow bus among many fast ones makes the trips at a loose upper bound pass 64 bits."""
        count = draw.size(1, 50_000)
        if is_largest(draw, Look.RISING):
            return [*[1] * (10**5 - 1), 10**7], 10**7
        if is_largest(draw, Look.FALLING):
            return [10**7], 10**7
        return varied(draw, count, 1, 10**7), draw.number(1, 10**7) if draw.chance(0.6) else any_magnitude(
            draw, 1, 10**7
        )

    def validate(self, time: list[int], total_trips: int) -> None:
        promised.numbers("time", time, (1, 10**5), (1, 10**7))
        promised.number("totalTrips", total_trips, (1, 10**7))


class P2190(Entry):
    name = "2190-most-frequent-number-following-key-in-an-array"
    invalid = [1, 2, 1, 3], 1

    def generate(self, draw: Draw) -> Arguments:
        """A key after which one value comes most often, if only by one."""
        values = draw.numbers(draw.size(2, 998), 1, 1000)
        key = draw.choice(values[:-1])
        while True:
            best, *rest = Counter(b for a, b in pairwise(values) if a == key).most_common(2)
            if not rest or rest[0][1] < best[1]:
                return values, key
            draw.require(len(values) <= 998)
            values += key, best[0]

    def validate(self, nums: list[int], key: int) -> None:
        promised.numbers("nums", nums, (2, 1000), (1, 1000))
        counts = list(Counter(after for before, after in pairwise(nums) if before == key).values())
        promised.that(counts, "some value of nums follows key")
        promised.that(counts.count(max(counts)) == 1, "one value follows key more often than any other")


class P2191(Entry):
    name = "2191-sort-the-jumbled-numbers"
    hints = Hints(any_values=True)


class P2192(Entry):
    name = "2192-all-ancestors-of-a-node-in-a-directed-acyclic-graph"
    invalid = 3, [[0, 1], [1, 2], [2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Also layers, in which an ancestor is reached in too many ways to walk."""
        if is_largest(draw, Look.RISING):
            return 400, draw.shuffled(layered_edges(400, 4))
        nodes = draw.size(1, 300 if draw.form is Form.CHAIN else 1000)  # The answer for a chain is quadratic.
        return nodes, acyclic_graph(draw, nodes, route_edge_count(draw, nodes, 2000), rising=draw.chance(0.2))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 1000))
        promised.rows("edges", edges, (0, min(2000, n * (n - 1) // 2)), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges, directed=True)
        promised.acyclic("edges", edges)


class P2193(Entry):
    name = "2193-minimum-number-of-moves-to-make-palindrome"
    invalid = ("aabc",)

    def generate(self, draw: Draw) -> Arguments:
        """The letters of a palindrome, shuffled or sorted."""
        text = palindrome(draw, 2000)
        return ("".join(sorted(text) if draw.form is Form.CHAIN else draw.shuffled(text)),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 2000), LOWER)
        promised.that(sum(count % 2 for count in Counter(s).values()) <= 1, "the letters of s can form a palindrome")


class P2194(Entry):
    name = "2194-cells-in-a-range-on-an-excel-sheet"
    invalid = ("K2:L1",)

    def generate(self, draw: Draw) -> Arguments:
        """Two corners of a sheet."""
        left, top = draw.between(0, 25), draw.between(1, 9)
        return (f"{UPPER[left]}{top}:{UPPER[any_magnitude(draw, left, 25)]}{draw.between(top, 9)}",)

    def validate(self, s: str) -> None:
        promised.form("s", s, r"[A-Z][1-9]:[A-Z][1-9]", "two cells from A1 to Z9 with a colon between them")
        promised.that(s[0] <= s[3] and s[1] <= s[4], "s[0] <= s[3] and s[1] <= s[4]")


class P2196(Entry):
    name = "2196-create-binary-tree-from-descriptions"
    invalid = ([[1, 2, 1], [1, 3, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """The links of a binary tree, shuffled."""
        values = draw.distinct(draw.size(2, 10**4 + 1), 1, 10**5)
        links = enumerate(binary_links(draw, len(values)), 1)
        return (draw.shuffled([values[parent], values[child], 1 - side] for child, (parent, side) in links),)

    def validate(self, descriptions: list[list[int]]) -> None:
        promised.rows("descriptions", descriptions, (1, 10**4), (1, 10**5), (1, 10**5), (0, 1))
        children = {child for _, child, _ in descriptions}
        promised.that(len(children) == len(descriptions), "each node has at most one parent")
        places = {(parent, is_left) for parent, _, is_left in descriptions}
        promised.that(len(places) == len(descriptions), "each node has at most one child on each side")
        roots = {parent for parent, _ in places} - children
        is_tree = len(roots) == 1 and promised.reached(descriptions, min(roots)) >= children
        promised.that(is_tree, "descriptions forms one tree")


class P2197(Entry):
    name = "2197-replace-non-coprime-numbers-in-array"
    invalid = ([99998, 99996],)

    def generate(self, draw: Draw) -> Arguments:
        """Values that merge, with a 1 wherever the merged value would grow too great."""
        count, kindred = draw.size(1, 10**5, 2), (2, 3, 6, 5, 7, 35, 15, 11, 22, 9973, 99_730, 1)
        values = draw.numbers(count, 1, 10**5) if draw.chance(0.5) else draw.picks(count, kindred)
        merged: list[int] = []
        for place in range(count):
            value, depth = values[place], len(merged)
            while depth and value <= 10**8 and math.gcd(merged[depth - 1], value) > 1:
                depth -= 1
                value = math.lcm(merged[depth], value)
            if value > 10**8:
                values[place], value, depth = 1, 1, len(merged)
            merged[depth:] = [value]
        return (values,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        final: list[int] = []
        for num in nums:
            while final and math.gcd(final[-1], num) > 1:
                num = math.lcm(final.pop(), num)
            promised.that(num <= 10**8, "each value of the final array is at most 10^8")
            final.append(num)


class P2200(Entry):
    name = "2200-find-all-k-distant-indices-in-an-array"
    hints = Hints(restated=("1 <= key <= 1000", "key is in nums"))
