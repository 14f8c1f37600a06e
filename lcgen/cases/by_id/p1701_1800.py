"""The entries of problems 1701 to 1800. `lcgen.cases.entry` tells how to write one."""

import operator
from collections import Counter
from itertools import accumulate, combinations, pairwise

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, few_words
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import array_of_neighbours
from lcgen.cases.kit.checkers.grids import highest_peak
from lcgen.cases.kit.draw import LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, parents, path_edges, simple_graph, tree_edges, weighted
from lcgen.cases.kit.grids import bit_grid, grid_with_sources, lines_of, sprinkled, walled_board
from lcgen.cases.kit.lists import run_ends
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one, swapped_letters
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.strings import both_cases
from lcgen.cases.kit.tables import ID, NAMES, TableDraw, groups
from lcgen.cases.kit.times import hidden_time
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1701(Entry):
    name = "1701-average-waiting-time"
    hints = Hints(restated=("customers is sorted",))


class P1705(Entry):
    name = "1705-maximum-number-of-eaten-apples"
    invalid = [1, 0], [1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Apples and the days that they keep, both zero on some days."""
        grown = sprinkled(draw, draw.size(1, 2 * 10**4), 1, (0,))
        top = 2 * 10**4 if draw.is_large else draw.choice((3, 6, 12, 300))
        return tuple([grows * draw.between(1, top) for grows in grown] for _ in range(2))

    def validate(self, apples: list[int], days: list[int]) -> None:
        promised.numbers("apples", apples, (1, 2 * 10**4), (0, 2 * 10**4))
        promised.numbers("days", days, (len(apples), len(apples)), (0, 2 * 10**4))
        promised.that(list(map(bool, apples)) == list(map(bool, days)), "apples and days are 0 at the same places")


class P1706(Entry):
    name = "1706-where-will-the-ball-fall"
    invalid = ([[1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Most boards of a row lean the same way, so that balls get through."""
        rows, columns = draw.sides(1, 100)
        traps = bit_grid(draw, rows, columns, 0, 0.3 / rows, 1 / (rows + 1))
        leans = [draw.choice((-1, 1)) for _ in traps]
        return ([[-lean if trap else lean for trap in row] for lean, row in zip(leans, traps, strict=True)],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.board("grid", grid, (1, 100), (1, 100), (1, -1))


class P1707(Entry):
    name = "1707-maximum-xor-with-an-element-from-array"

    def solve(self, nums: list[int], queries: list[list[int]]) -> list[int]:
        at_most(len(nums) * len(queries), 10_000)
        return [max((each ^ x for each in nums if each <= most), default=-1) for x, most in queries]


class P1711(Entry):
    name = "1711-count-good-meals"
    invalid = ([-1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs that add up to a power of two, or nearly."""
        values = draw.numbers(draw.size(1, 50_000, 2), 0, 2**20)
        partners = [2 ** (value.bit_length() + draw.between(0, 1)) - value for value in values]
        return (draw.shuffled(values + [draw.near(value, 0, 2**20) for value in partners[draw.between(0, 1) :]]),)

    def validate(self, deliciousness: list[int]) -> None:
        promised.numbers("deliciousness", deliciousness, (1, 10**5), (0, 2**20))


class P1712(Entry):
    name = "1712-ways-to-split-array-into-three-subarrays"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """A cut may move through zeros, and only with those do the ways pass the modulus."""
        count = draw.size(3, 10**5 if draw.form is Form.CHAIN else 40_000)
        if draw.form is Form.CHAIN:
            return ([0] * (count - 1) + [draw.between(0, 1)],)
        share = draw.choice((0, 0, 0.5))
        return ([0 if draw.chance(share) else value for value in draw.numbers(count, 0, 10**4)],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 10**5), (0, 10**4))


class P1713(Entry):
    name = "1713-minimum-operations-to-make-a-subsequence"
    invalid = [1, 1], [1]

    def generate(self, draw: Draw) -> Arguments:
        """The second list is made of the first one's values, in an order that follows the look, and of a few others."""
        target = draw.shuffled(draw.distinct(draw.size(1, 10**5, each=2), 1, 10**9))
        places = draw.numbers(draw.size(1, 10**5, each=2), 0, len(target) - 1)
        return target, [target[place] if draw.chance(0.85) else draw.between(1, 10**9) for place in places]

    def validate(self, target: list[int], arr: list[int]) -> None:
        promised.numbers("target", target, (1, 10**5), (1, 10**9))
        promised.distinct("target", target)
        promised.numbers("arr", arr, (1, 10**5), (1, 10**9))


class P1717(Entry):
    name = "1717-maximum-score-from-removing-substrings"
    invalid = "ab", 0, 1

    def generate(self, draw: Draw) -> Arguments:
        """Stretches of the two letters that count."""
        alphabet = draw.choice(("ab", "aaabbbc", "aabbz"))
        return "".join(draw.choice(alphabet) for _ in range(draw.size(1, 10**5))), *draw.several(
            2, 1, draw.choice((5, 10**4))
        )

    def validate(self, s: str, x: int, y: int) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.number("x", x, (1, 10**4))
        promised.number("y", y, (1, 10**4))


class P1718(Entry):
    name = "1718-construct-the-lexicographically-largest-valid-sequence"
    hints = Hints(harmless=True)


class P1719(Entry):
    name = "1719-number-of-ways-to-reconstruct-a-tree"
    invalid = ([[1, 2], [1, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """The pairs of a real tree, at times with one more or fewer."""
        nodes = draw.size(2, 300)
        above, pairs = parents(draw, nodes), set()
        for node in range(nodes):
            ancestor = above[node]
            while ancestor >= 0:
                pairs.add((min(node, ancestor), max(node, ancestor)))
                ancestor = above[ancestor]
        if draw.chance(0.5):
            pairs ^= {draw.choice(list(combinations(range(nodes), 2)))}
        draw.require(pairs)
        labels = draw.distinct(nodes, 1, 500)
        return (draw.shuffled(sorted((labels[one], labels[other])) for one, other in sorted(pairs)),)

    def validate(self, pairs: list[list[int]]) -> None:
        promised.rows("pairs", pairs, (1, 10**5), (1, 500), (1, 500))
        promised.spans("pairs", pairs, strictly=True)
        promised.distinct("pairs", pairs)


class P1720(Entry):
    name = "1720-decode-xored-array"
    hints = Hints(harmless=True, any_values=True)


class P1727(Entry):
    name = "1727-largest-submatrix-with-rearrangements"
    hints = Hints(restated=("1 <= m, n",))


class P1728(Entry):
    name = "1728-cat-and-mouse-ii"
    invalid = ["C.M"], 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """A small room with a cat, a mouse and food."""
        rows, columns = draw.sides(1, 8, 64 if draw.is_large else 20)
        room = lines_of(walled_board(draw, rows * columns, "#", "CMF"), columns)
        return room, any_magnitude(draw, 1, 8), any_magnitude(draw, 1, 8)

    def validate(self, grid: list[str], cat_jump: int, mouse_jump: int) -> None:
        promised.board("grid", grid, (1, 8), (1, 8), "CMF.#")
        cells = "".join(grid)
        promised.that(all(cells.count(mark) == 1 for mark in "CMF"), "grid has each of C, M and F once")
        promised.number("catJump", cat_jump, (1, 8))
        promised.number("mouseJump", mouse_jump, (1, 8))


class P1729(TableEntry):
    name = "1729-find-followers-count"
    invalid = ([[0, 1], [0, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        users = (0, 1, 2, 9, 10)
        return ([row for row in draw.table(*draw.pairs(users, users, 14)) if row[0] != row[1]],)

    def validate(self, followers: Table) -> None:
        promised_tables.schema(followers, "user_id", "follower_id")


class P1731(TableEntry):
    name = "1731-the-number-of-employees-which-report-to-each-employee"
    invalid = ([[9, "Hercy", 9, 43]],)

    def generate(self, draw: TableDraw) -> Arguments:
        """An average may fall on a half: the example rounds one up."""
        ids, managers = draw.forest(12)
        return (draw.table(ids, NAMES, managers, range(20, 60)),)

    def validate(self, employees: Table) -> None:
        # An average may end in a half: the example rounds 38.5 up.
        promised_tables.schema(employees, "employee_id", nullable=["reports_to"])
        promised_tables.no_cycle(employees, "employee_id", "reports_to")
        promised_tables.positive(employees, "age")


class P1733(Entry):
    name = "1733-minimum-number-of-people-to-teach"
    invalid = 2, [[1], [2]], [[2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Most people know few of the languages."""
        count, people = draw.size(2, 500), draw.size(2, 500)
        most = min(count, draw.choice((1, 2, 3, 30)))
        known = [draw.different(draw.between(1, most), 1, count) for _ in range(people)]
        return count, known, [sorted(edge) for edge in simple_graph(draw, len(known), draw.size(1, 500), 1)]

    def validate(self, n: int, languages: list[list[int]], friendships: list[list[int]]) -> None:
        promised.number("n", n, (2, 500))
        promised.length("languages", languages, (1, 500))
        for known in languages:
            promised.numbers("languages[i]", known, (1, n), (1, n))
            promised.distinct("languages[i]", known)
        promised.rows("friendships", friendships, (1, 500), (1, len(languages)), (1, len(languages)))
        promised.spans("friendships", friendships, strictly=True)
        promised.distinct("friendships", friendships)


class P1734(Entry):
    name = "1734-decode-xored-permutation"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """The neighbours' xors of a permutation of odd length."""
        return ([a ^ b for a, b in pairwise(draw.permutation(2 * draw.size(1, 49_999) + 1, 1))],)

    def validate(self, encoded: list[int]) -> None:
        promised.length("encoded", encoded, (2, 10**5 - 2))
        promised.that(len(encoded) % 2 == 0, "the length of encoded is even")
        values = range(1, len(encoded) + 2)
        # Every second item of encoded covers two values of perm, so together they cancel all but the first.
        *_, first = accumulate([*values, *encoded[1::2]], operator.xor)
        perm = accumulate(encoded, operator.xor, initial=first)
        promised.that(sorted(perm) == list(values), "encoded comes from a permutation of 1 to n")


class P1736(Entry):
    name = "1736-latest-time-by-replacing-hidden-digits"
    invalid = ("24:??",)

    def generate(self, draw: Draw) -> Arguments:
        """A time of the 24-hour clock with hidden digits."""
        return hidden_time(draw, 24)

    def validate(self, time: str) -> None:
        pattern = r"(?:[01?][0-9?]|2[0-3?]):[0-5?][0-9?]"
        promised.form("time", time, pattern, "a time from 00:00 to 23:59, with ? for hidden digits")


class P1741(TableEntry):
    name = "1741-find-total-time-spent-by-each-employee"
    invalid = ([[1, "2020-11-28", 4, 32], [1, "2020-11-28", 30, 200]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = []
        for day in draw.sample(draw.week(), draw.count(3)):
            minutes = sorted(draw.different(2 * draw.between(1, 5), 1, 1440))
            rows += [(draw.between(1, 3), day, *stay) for stay in zip(minutes[::2], minutes[1::2], strict=True)]
        return (draw.shuffled(rows),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees, "emp_id", "event_day", "in_time")
        promised_tables.each(employees, "in_time", (1, 1440))
        promised_tables.each(employees, "out_time", (1, 1440))
        stays = sorted(promised_tables.rows(employees, "emp_id", "event_day", "in_time", "out_time"))
        promised.that(all(came < left for _, _, came, left in stays), "in_time < out_time")
        are_apart = all(one[:2] != other[:2] or one[3] < other[2] for one, other in pairwise(stays))
        promised.that(are_apart, "no two stays of an employee on one day share a minute")


class P1743(Entry):
    name = "1743-restore-the-array-from-adjacent-pairs"
    checker = Checker(array_of_neighbours)
    invalid = ([[1, 2], [1, 3], [1, 4]],)

    def generate(self, draw: Draw) -> Arguments:
        """The neighbours in a list of different values."""
        return (path_edges(draw, draw.shuffled(draw.distinct(draw.size(2, 10**5, 2), -(10**5), 10**5))),)

    def validate(self, adjacent_pairs: list[list[int]]) -> None:
        promised.rows("adjacentPairs", adjacent_pairs, (1, 10**5 - 1), (-(10**5), 10**5), (-(10**5), 10**5))
        degrees = Counter(promised.flat(adjacent_pairs))
        promised.that(max(degrees.values()) <= 2, "no value has more than two neighbours")
        both_ways = [*adjacent_pairs, *(pair[::-1] for pair in adjacent_pairs)]
        found = promised.reached(both_ways, adjacent_pairs[0][0])
        promised.that(len(found) == len(adjacent_pairs) + 1, "adjacentPairs forms one line, with no loop")


class P1745(Entry):
    name = "1745-palindrome-partitioning-iv"
    invalid = ("aa",)

    def generate(self, draw: Draw) -> Arguments:
        """Two to four palindromes in a row."""
        halves = [draw.text(draw.size(1, 250)) for _ in range(draw.choice((2, 3, 3, 3, 4)))]
        text = "".join(half + half[::-1][draw.between(0, 1) :] for half in halves)
        draw.require(len(text) >= 3)
        return (perhaps_altered(draw, text),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (3, 2000), LOWER)


class P1752(Entry):
    name = "1752-check-if-array-is-sorted-and-rotated"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list, turned, at times with one value drawn anew."""
        nums = sorted(draw.numbers(draw.size(1, 100), 1, 100))
        turn = draw.between(0, len(nums) - 1)
        if draw.chance(0.6):
            nums[draw.between(0, len(nums) - 1)] = draw.near(draw.choice(nums), 1, 100)
        return (nums[turn:] + nums[:turn],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (1, 100))


class P1757(TableEntry):
    name = "1757-recyclable-and-low-fat-products"
    invalid = ([[0, "y", "N"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, "YN", "YN"),)

    def validate(self, products: Table) -> None:
        promised_tables.schema(products, "product_id")
        promised_tables.among(products, "low_fats", "Y", "N")
        promised_tables.among(products, "recyclable", "Y", "N")


class P1759(Entry):
    name = "1759-count-number-of-homogenous-substrings"
    invalid = ("aA",)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of one letter each."""
        letters = [draw.choice(LOWER)]
        for is_break in run_ends(draw):
            letters.append(draw.choice("abz" + LOWER) if is_break else letters[-1])
        return ("".join(letters[1:]),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)


class P1763(Entry):
    name = "1763-longest-nice-substring"
    invalid = ("a1A",)

    def generate(self, draw: Draw) -> Arguments:
        return both_cases(draw)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), LOWER + UPPER)


class P1764(Entry):
    name = "1764-form-array-by-concatenating-subarrays-of-another-array"
    invalid = [[1], []], [1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Groups in a row with false starts between them. At times they are out of order."""
        groups = [draw.numbers(draw.between(1, 4), -(10**7), 10**7) for _ in range(draw.size(1, 120))]
        nums = [value for group in groups for value in group[: draw.between(0, len(group) - 1)] + group]
        return draw.shuffled(groups) if draw.chance(0.2) else groups, perhaps_off_by_one(draw, nums, -(10**7), 10**7)

    def validate(self, groups: list[list[int]], nums: list[int]) -> None:
        promised.that(all(groups), "no group is empty")
        promised.numbers("the joined groups", promised.flat(groups), (1, 1000), (-(10**7), 10**7))
        promised.numbers("nums", nums, (1, 1000), (-(10**7), 10**7))


class P1765(Entry):
    name = "1765-map-of-highest-peak"
    checker = Checker(highest_peak)
    invalid = ([[0, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """There is always some water."""
        return (grid_with_sources(draw, *draw.sides(1, 1000), 1),)

    def validate(self, is_water: list[list[int]]) -> None:
        promised.grid("isWater", is_water, (1, 1000), (1, 1000), (0, 1))
        promised.that(any(map(any, is_water)), "some cell is water")


class P1766(Entry):
    name = "1766-tree-of-coprimes"
    invalid = [2, 3, 3, 2], [[0, 1], [1, 2], [2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """An edge may name the child first."""
        nodes = draw.size(1, 10**5, 3)
        return draw.numbers(nodes, 1, 50), tree_edges(draw, nodes)

    def validate(self, nums: list[int], edges: list[list[int]]) -> None:
        n = len(nums)
        promised.numbers("nums", nums, (1, 10**5), (1, 50))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


class P1771(Entry):
    name = "1771-maximize-palindrome-length-from-subsequences"
    hints = Hints(any_sizes=True)


class P1773(Entry):
    name = "1773-count-items-matching-a-rule"
    invalid = [["pen", "red", "ace"]], "size", "red"

    def generate(self, draw: Draw) -> Arguments:
        """The value occurs in any of the three columns."""
        words = draw.words(4, 1, 10)
        items = [[draw.choice(words) for _ in range(3)] for _ in range(draw.size(1, 10**4, 30))]
        return items, draw.choice(("type", "color", "name")), draw.choice(words)

    def validate(self, items: list[list[str]], rule_key: str, rule_value: str) -> None:
        promised.rectangle("items", items, (1, 10**4), (3, 3))
        promised.words("items", promised.flat(items), (3, 3 * 10**4), (1, 10), LOWER)
        promised.that(rule_key in ("type", "color", "name"), "ruleKey is type, color or name")
        promised.text("ruleValue", rule_value, (1, 10), LOWER)


class P1774(Entry):
    name = "1774-closest-dessert-cost"

    def solve(self, base_costs: list[int], topping_costs: list[int], target: int) -> int:
        costs = set(base_costs)
        for topping in topping_costs:
            at_most(len(costs), 2000)
            costs = {cost + times * topping for cost in costs for times in range(3)}
        return min(costs, key=lambda cost: (abs(cost - target), cost))


class P1776(Entry):
    name = "1776-car-fleet-ii"
    hints = Hints(restated=("cars is sorted", "cars[i][0] is distinct"))


class P1780(Entry):
    name = "1780-check-if-number-is-a-sum-of-powers-of-three"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """A sum of different powers, or one with a power twice."""
        top = draw.between(0, 14)
        total = 3**top + sum(3**power for power in range(top) if draw.chance(0.5))
        return (min(10**7, total + 3 ** draw.between(0, top) * draw.between(0, 1)),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 10**7))


class P1786(Entry):
    name = "1786-number-of-restricted-paths-from-first-to-last-node"
    invalid = 4, [[1, 2, 1], [2, 3, 1], [3, 1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A chain's paths pass the modulus. In a star, each node that is settled shortens the way to all the rest."""
        if draw.form is Form.CHAIN:
            count = draw.size(1, 5000)
            pairs = [(node, node + step) for step in (1, 2, 3) for node in range(1, count - step + 1)]
            return count, draw.shuffled([low, high, 10 * (high - low) + draw.between(0, 4)] for low, high in pairs)
        if draw.form is Form.STAR:
            count = draw.size(1, 100 if draw.is_large else 10)
            pairs = draw.shuffled(combinations(range(1, count + 1), 2))
            return count, [[low, high, (high - low) ** 2 + draw.between(0, 1)] for low, high in pairs]
        count = draw.size(1, 2 * 10**4, each=6)
        return count, weighted(draw, connected_graph(draw, count, draw.between(count - 1, 2 * count), 1), 1, 10**5)

    def hardest(self, draw: Draw) -> Arguments:
        """All pairs, so a queue outgrows the number of nodes. With any weights, a lost item changes the count."""
        count = draw.size(2, 150)
        return count, weighted(draw, [*combinations(range(1, count + 1), 2)], 1, 10**5)

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 2 * 10**4))
        promised.rows("edges", edges, (n - 1, 4 * 10**4), (1, n), (1, n), (1, 10**5))
        promised.simple_graph("edges", edges)
        promised.connected("edges", edges, n, 1)


class P1789(TableEntry):
    name = "1789-primary-department-for-each-employee"
    invalid = ([[1, 1, "N"], [1, 2, "N"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = []
        for own in groups(draw.table(*draw.pairs(range(1, 7), range(1, 5), 11)), 0):
            rows += [(*row, "Y" if place == 1 else "N") for place, row in enumerate(own)]
        return (draw.shuffled(rows),)

    def validate(self, employee: Table) -> None:
        promised_tables.schema(employee, "employee_id", "department_id")
        promised_tables.among(employee, "primary_flag", "Y", "N")
        for flags in promised_tables.grouped(employee, "employee_id", "primary_flag").values():
            is_clear = flags.count(("Y",)) == (len(flags) > 1)
            promised.that(is_clear, "an employee in several departments has one Y, and any other none")


class P1790(Entry):
    name = "1790-check-if-one-string-swap-can-make-strings-equal"
    invalid = "ab", "a"

    def generate(self, draw: Draw) -> Arguments:
        """Up to two swaps apart, or with other letters."""
        one = draw.text(draw.size(1, 100))
        other = swapped_letters(draw, one, draw.choice((0, 1, 1, 2)))
        return one, other if draw.chance(0.6) else perhaps_altered(draw, draw.altered(other))

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (1, 100), LOWER)
        promised.text("s2", s2, (len(s1), len(s1)), LOWER)


class P1791(Entry):
    name = "1791-find-center-of-star-graph"
    invalid = ([[1, 2], [2, 3], [3, 4]],)

    def generate(self, draw: Draw) -> Arguments:
        """A star with any centre."""
        centre, *others = draw.shuffled(range(1, draw.size(3, 10**5, 2) + 1))
        return ([[centre, other] if draw.chance(0.5) else [other, centre] for other in others],)

    def validate(self, edges: list[list[int]]) -> None:
        n = len(edges) + 1
        promised.rows("edges", edges, (2, 10**5 - 1), (1, n), (1, n))
        promised.simple_graph("edges", edges)
        promised.that(any(all(end in edge for edge in edges) for end in edges[0]), "all edges meet at one node")


class P1792(Entry):
    name = "1792-maximum-average-pass-ratio"
    invalid = [[3, 2]], 1

    def generate(self, draw: Draw) -> Arguments:
        """In a chain the classes are alike, so that the one that gets a student goes from first to last."""
        count = draw.size(1, 10**4 if draw.form is Form.STAR else 50_000)
        if draw.form is Form.CHAIN:
            classes = [[1, total] for total in draw.several(count, 2, 3)]
        else:
            classes = [[draw.between(1, total), total] for total in draw.numbers(count, 1, 10**5)]
        return classes, 2 * count if draw.is_large else draw.between(1, draw.choice((3, 3 * count, 300)))

    def validate(self, classes: list[list[int]], extra_students: int) -> None:
        promised.rows("classes", classes, (1, 10**5), (1, 10**5), (1, 10**5))
        promised.spans("classes", classes)
        promised.number("extraStudents", extra_students, (1, 10**5))


class P1795(TableEntry):
    name = "1795-rearrange-products-table"
    invalid = ([[0, 95, 100, 105], [0, 70, None, 80]],)

    def generate(self, draw: TableDraw) -> Arguments:
        price = (None, None, 0, 70, 95, 100)
        return (draw.table(ID, price, price, price, most=6),)

    def validate(self, products: Table) -> None:
        promised_tables.schema(products, "product_id", nullable=["store1", "store2", "store3"])


class P1797(Entry):
    name = "1797-design-authentication-manager"
    invalid = ["AuthenticationManager", "generate", "generate"], [[5], ["a", 1], ["a", 9]]

    def generate(self, draw: Draw) -> Arguments:
        """Time moves in small steps, so that calls come just as a token expires."""
        life = draw.between(1, 200 if draw.is_large else 8) if draw.chance(0.85) else draw.number(1, 10**8)
        calls, token = Calls(draw, "AuthenticationManager", life), few_words(draw, 5)
        now, issued = draw.number(0, 10**8 - 10**4), list[str]()
        for method in calls.turns(2000, "generate generate renew renew", "countUnexpiredTokens countUnexpiredTokens"):
            now, name = now + draw.choice((1, 1, 2, 3)), token()
            if method == "countUnexpiredTokens":
                calls.add(method, now)
            elif method == "generate" and name not in issued:
                issued.append(name)
                calls.add(method, name, now)
            else:
                calls.add("renew", draw.choice([name, *issued[-3:]]), now)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("timeToLive", arguments[0][0], (1, 10**8))
        generated = set()
        for name, given in promised.calls(names, arguments, 2000):
            promised.number("currentTime", given[-1], (1, 10**8))
            if name != "countUnexpiredTokens":
                promised.text("tokenId", given[0], (1, 5), LOWER)
            if name == "generate":
                promised.that(given[0] not in generated, "generate gets a new tokenId")
                generated.add(given[0])
        promised.ascending("currentTime", [given[-1] for given in arguments[1:]], strictly=True)
