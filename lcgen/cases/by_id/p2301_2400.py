"""The entries of problems 2301 to 2400. `lcgen.cases.entry` tells how to write one."""

from collections import Counter
from itertools import accumulate, islice, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.graphs import matrix_of_two_orders
from lcgen.cases.kit.checkers.selections import length_above_threshold
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import nearly_acyclic_graph, simple_graph, tree_edges
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import span
from lcgen.cases.kit.lists import run_ends
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import perhaps_off_by_one, perhaps_redrawn_cell, swapped_letters
from lcgen.cases.kit.nesting import with_erasers
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.rooted_trees import binary_links
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import any_subarray
from lcgen.cases.kit.substrings import substring_or_suffix
from lcgen.cases.kit.tables import TableDraw
from lcgen.cases.kit.trees import level_order
from lcgen.cases.kit.worst_cases import DEEP_UNION_LOOKS, deep_unions, is_largest, successors, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P2301(Entry):
    name = "2301-match-substring-after-replacement"
    invalid = "fool", "ol", [["o", "o"]]

    def generate(self, draw: Draw) -> Arguments:
        """A substring with letters mapped away. The mappings may lack one, or point the wrong way."""
        alphabet = draw.choice(("abc", "aA0zZ9", LOWER + UPPER + DIGITS))
        text = draw.text(draw.size(1, 5000), alphabet)
        part = substring_or_suffix(draw, text, len(text))
        sub = "".join(draw.choice(alphabet) if draw.chance(0.5) else letter for letter in part)
        mappings = draw.shuffled(dict.fromkeys(pair for pair in zip(sub, part, strict=True) if pair[0] != pair[1]))
        if mappings and draw.chance(0.7):
            old, new = mappings.pop()
            mappings += [(new, old)] * draw.between(0, 1)
        return text, sub, mappings[:1000]

    def validate(self, s: str, sub: str, mappings: list[list[str]]) -> None:
        alphabet = LOWER + UPPER + DIGITS
        promised.text("s", s, (1, 5000), alphabet)
        promised.text("sub", sub, (1, len(s)), alphabet)
        promised.board("mappings", mappings, (0, 1000), (2, 2), alphabet)
        promised.that(all(old != new for old, new in mappings), "mappings[i][0] != mappings[i][1]")


class P2303(Entry):
    name = "2303-calculate-amount-paid-in-taxes"
    invalid = [[3, 50], [7, 10]], 10

    def generate(self, draw: Draw) -> Arguments:
        """Rising brackets, and an income at or between their bounds."""
        bounds = sorted(draw.distinct(draw.size(1, 100), 1, 1000))
        income = draw.choice((draw.near(draw.choice(bounds), 0, bounds[-1]), draw.between(0, bounds[-1])))
        return [[bound, draw.between(0, 100)] for bound in bounds], income

    def validate(self, brackets: list[list[int]], income: int) -> None:
        promised.rows("brackets", brackets, (1, 100), (1, 1000), (0, 100))
        promised.ascending("the list of upper bounds", (upper for upper, _ in brackets), strictly=True)
        promised.number("income", income, (0, 1000))
        promised.that(income <= brackets[-1][0], "income is at most the last upper bound")


class P2304(Entry):
    name = "2304-minimum-path-cost-in-a-grid"
    invalid = [[0, 1], [1, 3]], [[1, 1], [1, 1], [1, 1], [1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A grid of different values, and what each costs to leave for each column."""
        rows, columns = draw.sides(2, 45 if draw.is_large else 6)
        return rows_of(draw.permutation(rows * columns), columns), draw.grid(rows * columns, columns, 1, 100)

    def validate(self, grid: list[list[int]], move_cost: list[list[int]]) -> None:
        promised.rectangle("grid", grid, (2, 50), (2, 50))
        promised.permutation("grid", promised.flat(grid))
        m, n = len(grid), len(grid[0])
        promised.grid("moveCost", move_cost, (m * n, m * n), (n, n), (1, 100))


class P2305(Entry):
    name = "2305-fair-distribution-of-cookies"

    def solve(self, cookies: list[int], k: int) -> int:
        shares = {(0,) * k}
        for bag in cookies:
            shares = {
                tuple(sorted([*each[:at], each[at] + bag, *each[at + 1 :]])) for each in shares for at in range(k)
            }
        return min(map(max, shares))


class P2306(Entry):
    name = "2306-naming-a-company"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: no two ideas share an ending."""
        endings = islice(product(LOWER, repeat=4), draw.size(2, 48_000))
        return (["".join((LOWER[at % 26], *ending)) for at, ending in enumerate(endings)],)


class P2312(Entry):
    name = "2312-selling-pieces-of-wood"
    hints = Hints(restated=("prices[i] starts with a pair of its own",))


class P2315(Entry):
    name = "2315-count-asterisks"
    invalid = ("a|*",)

    def generate(self, draw: Draw) -> Arguments:
        """Stars inside and outside pairs of bars."""
        text = even_text(draw, draw.size(1, 1000), "**|ab")
        return (text.replace("|", "*", text.count("|") % 2),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 1000), LOWER + "|*")
        promised.that(s.count("|") % 2 == 0, "s has an even number of bars")


class P2316(Entry):
    name = "2316-count-unreachable-pairs-of-nodes-in-an-undirected-graph"
    invalid = 3, [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """The largest leave so many nodes apart that the pairs pass 32 bits."""
        nodes = draw.size(1, 10**5)
        if is_largest(draw, *DEEP_UNION_LOOKS):
            return nodes, deep_unions(draw, 50_000)
        return nodes, simple_graph(draw, nodes, draw.between(nodes // 4 * draw.is_large, min(50_000, nodes * 3 // 2)))

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (0, 2 * 10**5), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)


class P2318(Entry):
    name = "2318-number-of-distinct-roll-sequences"
    hints = Hints(harmless=True)


class P2319(Entry):
    name = "2319-check-if-matrix-is-x-matrix"
    invalid = ([[1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Values on the diagonals alone, but for a stray or a gap."""
        side = min(draw.sides(3, 100))
        grid = [[0] * side for _ in range(side)]
        for place, row in enumerate(grid):
            row[place], row[-1 - place] = draw.numbers(2, 1, 10**5)
        return (perhaps_redrawn_cell(draw, perhaps_redrawn_cell(draw, grid, 0, 0), 1, 10**5),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (3, 100), (3, 100), (0, 10**5))
        promised.square("grid", grid)


class P2325(Entry):
    name = "2325-decode-the-message"
    invalid = "abcdefghijklmnopqrstuvwxy a", "abc"

    def generate(self, draw: Draw) -> Arguments:
        """A key with every letter, repeats and spaces, and a message."""
        key = draw.shuffled(LOWER + even_text(draw, draw.size(0, 1974), LOWER + "    "))
        return "".join(key), even_text(draw, draw.size(1, 2000), LOWER + "    ")

    def validate(self, key: str, message: str) -> None:
        promised.text("key", key, (26, 2000), LOWER + " ")
        promised.that(set(key) >= set(LOWER), "key has every letter")
        promised.text("message", message, (1, 2000), LOWER + " ")


class P2328(Entry):
    name = "2328-number-of-increasing-paths-in-a-grid"
    invalid = ([[1, 1], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """A slope has more rising paths than the modulus, and a winding road one very long path."""
        rows, columns = draw.sides(1, 1000, 30_000)
        if is_largest(draw, Look.FALLING):
            road = rows_of(range(1, 10**4 + 1), 100)
            return ([row[::-1] if at % 2 else row for at, row in enumerate(road)],)
        if is_largest(draw, Look.RISING) or draw.chance(0.1):
            return ([[1 + row + column for column in range(columns)] for row in range(rows)],)
        return (rows_of(varied(draw, rows * columns, 1, 10**5), columns),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 1000), (1, 1000), (1, 10**5))
        promised.number("m * n", len(grid) * len(grid[0]), (1, 10**5))


class P2331(Entry):
    name = "2331-evaluate-boolean-binary-tree"
    invalid = ([2, 1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """A full tree of operators over bits."""
        gates = draw.size(0, 499)
        children = {link: child for child, link in enumerate(binary_links(draw, gates), 1)}

        def opened(node: int) -> tuple[int, int | None, int | None]:
            if node < 0:
                return draw.between(0, 1), None, None
            return draw.between(2, 3), children.get((node, 0), -1), children.get((node, 1), -1)

        return (level_order(0 if gates else -1, opened),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 1000), (0, 3))
        for value, links in zip(promised.nodes_of(root), promised.children(root), strict=True):
            promised.that(links.count(None) != 1, "each node has no child or two")
            promised.that((None in links) == (value <= 1), "leaves are 0 or 1, and other nodes 2 or 3")


class P2334(Entry):
    name = "2334-subarray-with-elements-greater-than-varying-threshold"
    checker = Checker(length_above_threshold)
    invalid = [1, 3], 0

    def generate(self, draw: Draw) -> Arguments:
        """A threshold that some stretch just passes or just misses."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING, Look.FALLING):
            # Value by length is about 6 * 10^8 at most, so nothing passes, though long stretches nearly do.
            return sorted((1 + at // 4 for at in range(count)), reverse=draw.look is Look.FALLING), 7 * 10**8
        if is_largest(draw, Look.HIGHEST):
            return [10**4] * count, 10**9 - 1
        nums = varied(draw, count, 1, 10**9)
        best = max(min(piece) * len(piece) for piece in (any_subarray(draw, nums) for _ in range(draw.choice((1, 20)))))
        return nums, draw.near(best, 1, 10**9) if draw.chance(0.8) else draw.number(1, 10**9)

    def validate(self, nums: list[int], threshold: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.number("threshold", threshold, (1, 10**9))


class P2336(Entry):
    name = "2336-smallest-number-in-infinite-set"
    invalid = ["SmallestInfiniteSet", "addBack"], [[], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Adds back numbers that are gone, and some that are not."""
        calls, popped = Calls(draw, "SmallestInfiniteSet"), 0
        for method in calls.turns(1000, "popSmallest addBack addBack", "popSmallest"):
            popped += method == "popSmallest"
            last = 1000 if draw.chance(0.1) else min(1000, popped + 2)
            calls.add(method, *[draw.between(1, last)] * (method == "addBack"))
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 1000):
            promised.each("num", given, (1, 1000))


class P2337(Entry):
    name = "2337-move-pieces-to-obtain-a-string"
    invalid = "_L_", "L_"

    def generate(self, draw: Draw) -> Arguments:
        """The same pieces, each moved its own way, and at times two cells swapped."""
        start = draw.text(draw.size(1, 50_000, 2), "L__R")
        cells = list(start)
        for place in draw.several(2 * len(cells) - 2, 0, len(cells) - 2):
            if cells[place] + cells[place + 1] in ("_L", "R_"):
                cells[place], cells[place + 1] = cells[place + 1], cells[place]
        target = swapped_letters(draw, "".join(cells), draw.between(0, 1))
        return draw.choice(((start, target), (start, target), (target, start), (start, draw.altered(target, "LR_"))))

    def validate(self, start: str, target: str) -> None:
        promised.text("start", start, (1, 10**5), "LR_")
        promised.text("target", target, (len(start), len(start)), "LR_")


class P2343(Entry):
    name = "2343-query-kth-smallest-trimmed-number"
    invalid = ["102", "47"], [[1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Digit strings of one length, too long for a machine number at times."""
        count, length = draw.size(1, 100), draw.size(1, 100)
        digits = draw.choice(("01", "019", DIGITS))
        queries = [[draw.between(1, count), draw.between(1, length)] for _ in range(draw.size(1, 100))]
        return [even_text(draw, length, digits) for _ in range(count)], queries

    def validate(self, nums: list[str], queries: list[list[int]]) -> None:
        promised.board("nums", nums, (1, 100), (1, 100), DIGITS)
        promised.rows("queries", queries, (1, 100), (1, len(nums)), (1, len(nums[0])))


class P2344(Entry):
    name = "2344-minimum-deletions-to-make-array-divisible"
    invalid = [2, 0], [6]

    def generate(self, draw: Draw) -> Arguments:
        """Multiples of one number, and candidates of which some divide it."""
        one, other = draw.number(1, 1000), draw.number(1, 1000)
        nums = draw.numbers(draw.size(1, 49_999, 2), 2, 2000) + [draw.choice((one, one * other))] * draw.between(0, 1)
        return draw.shuffled(nums), [one * other * times for times in draw.numbers(draw.size(1, 50_000, 2), 1, 1000)]

    def validate(self, nums: list[int], nums_divide: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))
        promised.numbers("numsDivide", nums_divide, (1, 10**5), (1, 10**9))


class P2347(Entry):
    name = "2347-best-poker-hand"
    invalid = [2, 2, 3, 1, 9], ["a", "a", "b", "c", "d"]

    def generate(self, draw: Draw) -> Arguments:
        """Five different cards, of few ranks or of one suit."""
        ranks = draw.different(draw.choice((2, 3, 5, 13, 13)), 1, 13)
        suits = draw.choice("abcd") if len(ranks) >= 5 and draw.chance(0.25) else "abcd"
        cards = draw.sample(list(product(ranks, suits)), 5)
        return [rank for rank, _ in cards], [suit for _, suit in cards]

    def validate(self, ranks: list[int], suits: list[str]) -> None:
        promised.numbers("ranks", ranks, (5, 5), (1, 13))
        promised.text("suits", suits, (5, 5), "abcd")
        promised.that(len(set(zip(ranks, suits, strict=True))) == 5, "no card stands twice")


class P2348(Entry):
    name = "2348-number-of-zero-filled-subarrays"
    invalid = ([0, 10**9 + 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of zeros."""
        breaks = run_ends(draw)
        return ([value * flag for value, flag in zip(draw.numbers(len(breaks), -(10**9), 10**9), breaks, strict=True)],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**9), 10**9))


class P2349(Entry):
    name = "2349-design-a-number-container-system"
    invalid = ["NumberContainers", "change"], [[], [0, 10]]

    def generate(self, draw: Draw) -> Arguments:
        """Few numbers, which replace each other."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Many indices and many numbers, so that neither can be searched one by one.
            calls, held = Calls(draw, "NumberContainers"), draw.several(20_000, 1, 10**9)
            for place, number in zip(draw.different(len(held), 1, 10**9), held, strict=True):
                calls.add("change", place, number)
            for number in draw.sample(held, len(held)):
                calls.add("find", draw.near(number, 1, 10**9))
            return calls.arguments
        index, numbers = few(draw, 1, 10**9), draw.distinct(draw.between(2, 4), 1, 10**9)
        return Calls(draw, "NumberContainers").mix(
            10**5, "change", "find", change=lambda: [index(), draw.choice(numbers)], find=lambda: [draw.choice(numbers)]
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 10**5):
            promised.each("index and number", given, (1, 10**9))


class P2351(Entry):
    name = "2351-first-letter-to-appear-twice"
    invalid = ("abc",)

    def generate(self, draw: Draw) -> Arguments:
        """Different letters, and then repeats."""
        letters = draw.sample(LOWER, draw.size(1, 26))
        for _ in range(draw.choice((1, 2, draw.size(1, 74)))):
            letters.insert(draw.between(len(letters) // 2, len(letters)), draw.choice(letters))
        return ("".join(letters),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (2, 100), LOWER)
        promised.that(len(set(s)) < len(s), "s has some letter twice")


class P2352(Entry):
    name = "2352-equal-row-and-column-pairs"
    invalid = ([[3, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """A symmetric grid with rows that repeat. Its values read alike when joined."""
        side, pool = min(draw.sides(1, 200)), draw.choice(((1, 11), (1, 2, 12, 21), draw.numbers(3, 1, 10**5)))
        kinds, table = draw.numbers(side, 0, 3), [draw.choice(pool) for _ in range(16)]
        grid = [[table[4 * min(one, other) + max(one, other)] for other in kinds] for one in kinds]
        return (perhaps_redrawn_cell(draw, grid, 1, 10**5),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 200), (1, 200), (1, 10**5))
        promised.square("grid", grid)


class P2353(Entry):
    name = "2353-design-a-food-rating-system"
    invalid = ["FoodRatings", "highestRated"], [[["miso"], ["japanese"], [9]], ["greek"]]

    def generate(self, draw: Draw) -> Arguments:
        """Few cuisines, and ratings that tie and return."""
        foods = draw.shuffled(draw.words(draw.size(1, 10**4), 1, 10, distinct=True))
        kinds, rating = draw.words(draw.between(1, 3), 1, 5), stream(draw, 1, 10**8)
        cuisines = [draw.choice(kinds) for _ in foods]
        return Calls(draw, "FoodRatings", foods, cuisines, [rating() for _ in foods]).mix(
            2 * 10**4,
            "changeRating",
            "highestRated",
            changeRating=lambda: [draw.choice(foods), rating()],
            highestRated=lambda: [draw.choice(cuisines)],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        foods, cuisines, ratings = arguments[0]
        promised.words("foods", foods, (1, 2 * 10**4), (1, 10), LOWER)
        promised.distinct("foods", foods)
        promised.words("cuisines", cuisines, (len(foods), len(foods)), (1, 10), LOWER)
        promised.numbers("ratings", ratings, (len(foods), len(foods)), (1, 10**8))
        known_foods, known_cuisines = set(foods), set(cuisines)
        for name, given in promised.calls(names, arguments, 2 * 10**4):
            if name == "changeRating":
                promised.that(given[0] in known_foods, "food is in foods")
                promised.number("newRating", given[1], (1, 10**8))
            else:
                promised.that(given[0] in known_cuisines, "cuisine is in cuisines")


class P2356(TableEntry):
    name = "2356-number-of-unique-subjects-taught-by-each-teacher"
    invalid = ([[1, 2, 3], [2, 2, 3]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table((1, 2, 3, 10), *draw.pairs(range(1, 5), range(1, 5), 12)),)

    def validate(self, teacher: Table) -> None:
        promised_tables.schema(teacher, "subject_id", "dept_id")


def _with_dead_ends(draw: Draw, edges: list[int]) -> list[int]:
    share = 0 if draw.is_large else draw.choice((0, 0.1, 0.3))
    return [-1 if draw.chance(share) else each for each in edges]


def _check_successors(edges: list[int], lowest: int) -> None:
    """Check a graph that gives each node's one successor, which is never itself. `lowest` is -1 if it may have none."""
    promised.numbers("edges", edges, (2, 10**5), (lowest, len(edges) - 1))
    promised.that(all(node != successor for node, successor in enumerate(edges)), "edges[i] != i")


class P2359(Entry):
    name = "2359-find-closest-node-to-given-two-nodes"
    invalid = [1, 1, -1], 0, 1

    def generate(self, draw: Draw) -> Arguments:
        """Two starts, which may be the same."""
        edges = _with_dead_ends(draw, successors(draw))
        return edges, *((0, len(edges) // 2) if draw.is_large else draw.several(2, 0, len(edges) - 1))

    def validate(self, edges: list[int], node1: int, node2: int) -> None:
        _check_successors(edges, lowest=-1)
        promised.number("node1", node1, (0, len(edges) - 1))
        promised.number("node2", node2, (0, len(edges) - 1))

    def solve(self, edges: list[int], node1: int, node2: int) -> int:
        def distances(node: int) -> dict[int, int]:
            found: dict[int, int] = {}
            while node != -1 and node not in found:
                found[node] = len(found)
                node = edges[node]
            return found

        one, other = distances(node1), distances(node2)
        return min(one.keys() & other.keys(), key=lambda node: (max(one[node], other[node]), node), default=-1)


class P2360(Entry):
    name = "2360-longest-cycle-in-a-graph"
    invalid = ([1, 1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails, and dead ends."""
        return (_with_dead_ends(draw, successors(draw)),)

    def validate(self, edges: list[int]) -> None:
        _check_successors(edges, lowest=-1)


class P2363(Entry):
    name = "2363-merge-similar-items"
    hints = Hints(restated=("items1[i][0] and items2[i][0] are distinct", "1 <= items1[i][j], items2[i][j] <= 1000"))


class P2368(Entry):
    name = "2368-reachable-nodes-with-restrictions"
    invalid = 3, [[0, 1], [1, 0]], [1]

    def generate(self, draw: Draw) -> Arguments:
        """A large tree has one restricted leaf, so that a search must go through all the rest."""
        nodes = draw.size(2, 10**5, each=2)
        edges = tree_edges(draw, nodes)
        if draw.is_large:
            degrees = Counter(node for edge in edges for node in edge)
            return nodes, edges, [draw.choice([node for node in range(1, nodes) if degrees[node] == 1])]
        return nodes, edges, draw.different(draw.between(1, draw.between(1, nodes - 1)), 1, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], restricted: list[int]) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)
        promised.numbers("restricted", restricted, (1, n - 1), (1, n - 1))
        promised.distinct("restricted", restricted)


class P2369(Entry):
    name = "2369-check-if-there-is-a-valid-partition-for-the-array"
    invalid = ([4],)

    def generate(self, draw: Draw) -> Arguments:
        """Parts of the three allowed kinds."""
        starts = draw.numbers(draw.size(1, 33_333, 3), 1, 10**6 - 2)
        nums = [start + step for start in starts for step in draw.choice(((0, 0), (0, 0, 0), (0, 1, 2)))]
        return (perhaps_off_by_one(draw, nums, 1, 10**6),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (1, 10**6))


class P2374(Entry):
    name = "2374-node-with-highest-edge-score"
    invalid = ([1, 1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails."""
        return (successors(draw),)

    def validate(self, edges: list[int]) -> None:
        _check_successors(edges, lowest=0)


class P2385(Entry):
    name = "2385-amount-of-time-for-binary-tree-to-be-infected"
    hints = Hints(restated=("1 <= start <= 10^5", "start is in root"))


class P2386(Entry):
    name = "2386-find-the-k-sum-of-an-array"
    hints = Hints(any_values=True)


class P2390(Entry):
    name = "2390-removing-stars-from-a-string"
    invalid = ("a**b",)

    def generate(self, draw: Draw) -> Arguments:
        """Stars that each have a letter to remove."""
        return with_erasers(draw, 10**5, "*")

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER + "*")
        kept = accumulate(-1 if sign == "*" else 1 for sign in s)
        promised.that(min(kept) >= 0, "each star of s has a letter left to remove")


class P2392(Entry):
    name = "2392-build-a-matrix-with-conditions"
    checker = Checker(matrix_of_two_orders)
    invalid = 3, [[1, 1]], [[2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Mostly both orders can be met. A condition may come twice."""
        nodes = draw.size(2, 300)
        rows, columns = (nearly_acyclic_graph(draw, nodes, draw.size(1, 9998), 1) for _ in range(2))
        return nodes, rows + rows[: draw.between(0, 1)], columns

    def validate(self, k: int, row_conditions: list[list[int]], col_conditions: list[list[int]]) -> None:
        promised.number("k", k, (2, 400))
        for name, conditions in (("rowConditions", row_conditions), ("colConditions", col_conditions)):
            promised.rows(name, conditions, (1, 10**4), (1, k), (1, k))
            promised.no_loops(name, conditions)


class P2398(Entry):
    name = "2398-maximum-number-of-robots-within-budget"
    invalid = [3, 6], [2], 25

    def generate(self, draw: Draw) -> Arguments:
        """A budget that is about the cost of some stretch; a long one, if there are many robots."""
        count = draw.size(1, 5 * 10**4)
        charges, costs = varied(draw, count, 1, 10**5), varied(draw, count, 1, 10**5)
        start, end = (0, count // 2) if draw.is_large else span(draw, 0, count - 1)
        cost = max(charges[start : end + 1]) + (end - start + 1) * sum(costs[start : end + 1])
        return charges, costs, draw.near(cost, 1, 10**15) if draw.chance(0.85) else any_magnitude(draw, 1, 10**15)

    def validate(self, charge_times: list[int], running_costs: list[int], budget: int) -> None:
        n = len(charge_times)
        promised.numbers("chargeTimes", charge_times, (1, 5 * 10**4), (1, 10**5))
        promised.numbers("runningCosts", running_costs, (n, n), (1, 10**5))
        promised.number("budget", budget, (1, 10**15))


class P2399(Entry):
    name = "2399-check-distances-between-same-letters"
    invalid = "aba", [0] * 26

    def generate(self, draw: Draw) -> Arguments:
        """Each letter twice, with the true distances or with one that is off."""
        letters = draw.sample(LOWER, draw.size(1, 26))
        text = "".join(draw.shuffled(letters * 2))
        distances = [text.rfind(each) - text.find(each) - 1 if each in text else draw.between(0, 50) for each in LOWER]
        if draw.chance(0.5):
            place = LOWER.index(draw.choice(letters))
            distances[place] = abs(distances[place] - 1)
        return text, distances

    def validate(self, s: str, distance: list[int]) -> None:
        promised.text("s", s, (2, 52), LOWER)
        promised.that(set(Counter(s).values()) == {2}, "each letter of s stands exactly twice")
        promised.numbers("distance", distance, (26, 26), (0, 50))
