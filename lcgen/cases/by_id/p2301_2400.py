"""The entries of problems 2301 to 2400. `lcgen.cases.entry` tells how to write one."""

from collections import Counter
from itertools import product

from lcgen.cases.entry import Entry, TableEntry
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
from lcgen.cases.kit.rooted_trees import binary_links
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import any_subarray
from lcgen.cases.kit.substrings import substring_or_suffix
from lcgen.cases.kit.tables import TableDraw
from lcgen.cases.kit.trees import level_order
from lcgen.cases.kit.worst_cases import DEEP_UNION_LOOKS, deep_unions, is_largest, successors, varied
from lcgen.cases.reader.hints import Hints


class P2301(Entry):
    name = "2301-match-substring-after-replacement"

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


class P2303(Entry):
    name = "2303-calculate-amount-paid-in-taxes"

    def generate(self, draw: Draw) -> Arguments:
        """Rising brackets, and an income at or between their bounds."""
        bounds = sorted(draw.distinct(draw.size(1, 100), 1, 1000))
        income = draw.choice((draw.near(draw.choice(bounds), 0, bounds[-1]), draw.between(0, bounds[-1])))
        return [[bound, draw.between(0, 100)] for bound in bounds], income


class P2304(Entry):
    name = "2304-minimum-path-cost-in-a-grid"

    def generate(self, draw: Draw) -> Arguments:
        """A grid of different values, and what each costs to leave for each column."""
        rows, columns = draw.sides(2, 45 if draw.is_large else 6)
        return rows_of(draw.permutation(rows * columns), columns), draw.grid(rows * columns, columns, 1, 100)


class P2312(Entry):
    name = "2312-selling-pieces-of-wood"
    hints = Hints(restated=("prices[i] starts with a pair of its own",))


class P2315(Entry):
    name = "2315-count-asterisks"

    def generate(self, draw: Draw) -> Arguments:
        """Stars inside and outside pairs of bars."""
        text = even_text(draw, draw.size(1, 1000), "**|ab")
        return (text.replace("|", "*", text.count("|") % 2),)


class P2316(Entry):
    name = "2316-count-unreachable-pairs-of-nodes-in-an-undirected-graph"

    def generate(self, draw: Draw) -> Arguments:
        """The largest leave so many nodes apart that the pairs pass 32 bits."""
        nodes = draw.size(1, 10**5)
        if is_largest(draw, *DEEP_UNION_LOOKS):
            return nodes, deep_unions(draw, 50_000)
        return nodes, simple_graph(draw, nodes, draw.between(nodes // 4 * draw.is_large, min(50_000, nodes * 3 // 2)))


class P2318(Entry):
    name = "2318-number-of-distinct-roll-sequences"
    hints = Hints(harmless=True)


class P2319(Entry):
    name = "2319-check-if-matrix-is-x-matrix"

    def generate(self, draw: Draw) -> Arguments:
        """Values on the diagonals alone, but for a stray or a gap."""
        side = min(draw.sides(3, 100))
        grid = [[0] * side for _ in range(side)]
        for place, row in enumerate(grid):
            row[place], row[-1 - place] = draw.numbers(2, 1, 10**5)
        return (perhaps_redrawn_cell(draw, perhaps_redrawn_cell(draw, grid, 0, 0), 1, 10**5),)


class P2325(Entry):
    name = "2325-decode-the-message"

    def generate(self, draw: Draw) -> Arguments:
        """A key with every letter, repeats and spaces, and a message."""
        key = draw.shuffled(LOWER + even_text(draw, draw.size(0, 1974), LOWER + "    "))
        return "".join(key), even_text(draw, draw.size(1, 2000), LOWER + "    ")


class P2328(Entry):
    name = "2328-number-of-increasing-paths-in-a-grid"

    def generate(self, draw: Draw) -> Arguments:
        """A slope has more rising paths than the modulus, and a winding road one very long path."""
        rows, columns = draw.sides(1, 1000, 30_000)
        if is_largest(draw, Look.FALLING):
            road = rows_of(range(1, 10**4 + 1), 100)
            return ([row[::-1] if at % 2 else row for at, row in enumerate(road)],)
        if is_largest(draw, Look.RISING) or draw.chance(0.1):
            return ([[1 + row + column for column in range(columns)] for row in range(rows)],)
        return (rows_of(varied(draw, rows * columns, 1, 10**5), columns),)


class P2331(Entry):
    name = "2331-evaluate-boolean-binary-tree"

    def generate(self, draw: Draw) -> Arguments:
        """A full tree of operators over bits."""
        gates = draw.size(0, 499)
        children = {link: child for child, link in enumerate(binary_links(draw, gates), 1)}

        def opened(node: int) -> tuple[int, int | None, int | None]:
            if node < 0:
                return draw.between(0, 1), None, None
            return draw.between(2, 3), children.get((node, 0), -1), children.get((node, 1), -1)

        return (level_order(0 if gates else -1, opened),)


class P2334(Entry):
    name = "2334-subarray-with-elements-greater-than-varying-threshold"
    checker = Checker(length_above_threshold)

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


class P2336(Entry):
    name = "2336-smallest-number-in-infinite-set"

    def generate(self, draw: Draw) -> Arguments:
        """Adds back numbers that are gone, and some that are not."""
        calls, popped = Calls(draw, "SmallestInfiniteSet"), 0
        for method in calls.turns(1000, "popSmallest addBack addBack", "popSmallest"):
            popped += method == "popSmallest"
            last = 1000 if draw.chance(0.1) else min(1000, popped + 2)
            calls.add(method, *[draw.between(1, last)] * (method == "addBack"))
        return calls.arguments


class P2337(Entry):
    name = "2337-move-pieces-to-obtain-a-string"

    def generate(self, draw: Draw) -> Arguments:
        """The same pieces, each moved its own way, and at times two cells swapped."""
        start = draw.text(draw.size(1, 50_000, 2), "L__R")
        cells = list(start)
        for place in draw.several(2 * len(cells) - 2, 0, len(cells) - 2):
            if cells[place] + cells[place + 1] in ("_L", "R_"):
                cells[place], cells[place + 1] = cells[place + 1], cells[place]
        target = swapped_letters(draw, "".join(cells), draw.between(0, 1))
        return draw.choice(((start, target), (start, target), (target, start), (start, draw.altered(target, "LR_"))))


class P2343(Entry):
    name = "2343-query-kth-smallest-trimmed-number"

    def generate(self, draw: Draw) -> Arguments:
        """Digit strings of one length, too long for a machine number at times."""
        count, length = draw.size(1, 100), draw.size(1, 100)
        digits = draw.choice(("01", "019", DIGITS))
        queries = [[draw.between(1, count), draw.between(1, length)] for _ in range(draw.size(1, 100))]
        return [even_text(draw, length, digits) for _ in range(count)], queries


class P2344(Entry):
    name = "2344-minimum-deletions-to-make-array-divisible"

    def generate(self, draw: Draw) -> Arguments:
        """Multiples of one number, and candidates of which some divide it."""
        one, other = draw.number(1, 1000), draw.number(1, 1000)
        nums = draw.numbers(draw.size(1, 49_999, 2), 2, 2000) + [draw.choice((one, one * other))] * draw.between(0, 1)
        return draw.shuffled(nums), [one * other * times for times in draw.numbers(draw.size(1, 50_000, 2), 1, 1000)]


class P2347(Entry):
    name = "2347-best-poker-hand"

    def generate(self, draw: Draw) -> Arguments:
        """Five different cards, of few ranks or of one suit."""
        ranks = draw.different(draw.choice((2, 3, 5, 13, 13)), 1, 13)
        suits = draw.choice("abcd") if len(ranks) >= 5 and draw.chance(0.25) else "abcd"
        cards = draw.sample(list(product(ranks, suits)), 5)
        return [rank for rank, _ in cards], [suit for _, suit in cards]


class P2348(Entry):
    name = "2348-number-of-zero-filled-subarrays"

    def generate(self, draw: Draw) -> Arguments:
        """Runs of zeros."""
        breaks = run_ends(draw)
        return ([value * flag for value, flag in zip(draw.numbers(len(breaks), -(10**9), 10**9), breaks, strict=True)],)


class P2349(Entry):
    name = "2349-design-a-number-container-system"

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


class P2351(Entry):
    name = "2351-first-letter-to-appear-twice"

    def generate(self, draw: Draw) -> Arguments:
        """Different letters, and then repeats."""
        letters = draw.sample(LOWER, draw.size(1, 26))
        for _ in range(draw.choice((1, 2, draw.size(1, 74)))):
            letters.insert(draw.between(len(letters) // 2, len(letters)), draw.choice(letters))
        return ("".join(letters),)


class P2352(Entry):
    name = "2352-equal-row-and-column-pairs"

    def generate(self, draw: Draw) -> Arguments:
        """A symmetric grid with rows that repeat. Its values read alike when joined."""
        side, pool = min(draw.sides(1, 200)), draw.choice(((1, 11), (1, 2, 12, 21), draw.numbers(3, 1, 10**5)))
        kinds, table = draw.numbers(side, 0, 3), [draw.choice(pool) for _ in range(16)]
        grid = [[table[4 * min(one, other) + max(one, other)] for other in kinds] for one in kinds]
        return (perhaps_redrawn_cell(draw, grid, 1, 10**5),)


class P2353(Entry):
    name = "2353-design-a-food-rating-system"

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


class P2356(TableEntry):
    name = "2356-number-of-unique-subjects-taught-by-each-teacher"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table((1, 2, 3, 10), *draw.pairs(range(1, 5), range(1, 5), 12)),)


def _with_dead_ends(draw: Draw, edges: list[int]) -> list[int]:
    share = 0 if draw.is_large else draw.choice((0, 0.1, 0.3))
    return [-1 if draw.chance(share) else each for each in edges]


class P2359(Entry):
    name = "2359-find-closest-node-to-given-two-nodes"

    def generate(self, draw: Draw) -> Arguments:
        """Two starts, which may be the same."""
        edges = _with_dead_ends(draw, successors(draw))
        return edges, *((0, len(edges) // 2) if draw.is_large else draw.several(2, 0, len(edges) - 1))


class P2360(Entry):
    name = "2360-longest-cycle-in-a-graph"

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails, and dead ends."""
        return (_with_dead_ends(draw, successors(draw)),)


class P2363(Entry):
    name = "2363-merge-similar-items"
    hints = Hints(restated=("items1[i][0] and items2[i][0] are distinct", "1 <= items1[i][j], items2[i][j] <= 1000"))


class P2368(Entry):
    name = "2368-reachable-nodes-with-restrictions"

    def generate(self, draw: Draw) -> Arguments:
        """A large tree has one restricted leaf, so that a search must go through all the rest."""
        nodes = draw.size(2, 10**5, each=2)
        edges = tree_edges(draw, nodes)
        if draw.is_large:
            degrees = Counter(node for edge in edges for node in edge)
            return nodes, edges, [draw.choice([node for node in range(1, nodes) if degrees[node] == 1])]
        return nodes, edges, draw.different(draw.between(1, draw.between(1, nodes - 1)), 1, nodes - 1)


class P2369(Entry):
    name = "2369-check-if-there-is-a-valid-partition-for-the-array"

    def generate(self, draw: Draw) -> Arguments:
        """Parts of the three allowed kinds."""
        starts = draw.numbers(draw.size(1, 33_333, 3), 1, 10**6 - 2)
        nums = [start + step for start in starts for step in draw.choice(((0, 0), (0, 0, 0), (0, 1, 2)))]
        return (perhaps_off_by_one(draw, nums, 1, 10**6),)


class P2374(Entry):
    name = "2374-node-with-highest-edge-score"

    def generate(self, draw: Draw) -> Arguments:
        """Cycles with tails."""
        return (successors(draw),)


class P2385(Entry):
    name = "2385-amount-of-time-for-binary-tree-to-be-infected"
    hints = Hints(restated=("1 <= start <= 10^5", "start is in root"))


class P2386(Entry):
    name = "2386-find-the-k-sum-of-an-array"
    hints = Hints(any_values=True)


class P2390(Entry):
    name = "2390-removing-stars-from-a-string"

    def generate(self, draw: Draw) -> Arguments:
        """Stars that each have a letter to remove."""
        return with_erasers(draw, 10**5, "*")


class P2392(Entry):
    name = "2392-build-a-matrix-with-conditions"
    checker = Checker(matrix_of_two_orders)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly both orders can be met. A condition may come twice."""
        nodes = draw.size(2, 300)
        rows, columns = (nearly_acyclic_graph(draw, nodes, draw.size(1, 9998), 1) for _ in range(2))
        return nodes, rows + rows[: draw.between(0, 1)], columns


class P2398(Entry):
    name = "2398-maximum-number-of-robots-within-budget"

    def generate(self, draw: Draw) -> Arguments:
        """A budget that is about the cost of some stretch; a long one, if there are many robots."""
        count = draw.size(1, 5 * 10**4)
        charges, costs = varied(draw, count, 1, 10**5), varied(draw, count, 1, 10**5)
        start, end = (0, count // 2) if draw.is_large else span(draw, 0, count - 1)
        cost = max(charges[start : end + 1]) + (end - start + 1) * sum(costs[start : end + 1])
        return charges, costs, draw.near(cost, 1, 10**15) if draw.chance(0.85) else any_magnitude(draw, 1, 10**15)


class P2399(Entry):
    name = "2399-check-distances-between-same-letters"

    def generate(self, draw: Draw) -> Arguments:
        """Each letter twice, with the true distances or with one that is off."""
        letters = draw.sample(LOWER, draw.size(1, 26))
        text = "".join(draw.shuffled(letters * 2))
        distances = [text.rfind(each) - text.find(each) - 1 if each in text else draw.between(0, 50) for each in LOWER]
        if draw.chance(0.5):
            place = LOWER.index(draw.choice(letters))
            distances[place] = abs(distances[place] - 1)
        return text, distances
