"""The entries of problems 901 to 1000. `lcgen.cases.entry` tells how to write one."""

import math
import re
from collections import Counter
from itertools import accumulate, pairwise, permutations
from math import gcd

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised, promised_texts
from lcgen.cases.kit.adjacency import adjacency_matrix, neighbour_lists
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import evens_first, pancake_flips, parity_of_index
from lcgen.cases.kit.checkers.constructions import no_average_between, ups_and_downs
from lcgen.cases.kit.checkers.selections import three_equal_parts
from lcgen.cases.kit.checkers.strings import no_three_alike, shortest_superstring, stamping_order
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, simple_graph
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import disjoint_intervals, span
from lcgen.cases.kit.lists import shuffled_unless_chain
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_misspelt, perhaps_swapped, perhaps_swapped_if_small
from lcgen.cases.kit.numbers import MOD, any_magnitude, mirrored_number
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.regions import all_cells, cells_beside, grown_region, marked_grid
from lcgen.cases.kit.strings import even_text, few_letters
from lcgen.cases.kit.traversals import preorder
from lcgen.cases.kit.trees import binary_tree, level_order
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P0901(Entry):
    name = "0901-online-stock-span"
    invalid = ["StockSpanner", "next"], [[], [0]]

    def generate(self, draw: Draw) -> Arguments:
        """Any prices."""
        price = stream(draw, 1, 10**5)
        return Calls(draw, "StockSpanner").mix(10**4, "next", next=lambda: [price()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, (price,) in promised.calls(names, arguments, 10**4):
            promised.number("price", price, (1, 10**5))


class P0902(Entry):
    name = "0902-numbers-at-most-n-given-digit-set"
    hints = Hints(harmless=True)


class P0905(Entry):
    name = "0905-sort-array-by-parity"
    checker = Checker(evens_first)


class P0906(Entry):
    name = "0906-super-palindromes"
    invalid = "10", "9"

    def generate(self, draw: Draw) -> Arguments:
        """Each end is at or beside the square of a palindrome."""
        if draw.is_large:
            return str(draw.between(1, 1000)), str(10**18 - draw.between(1, 1000))
        roots = [draw.choice("1112") + draw.text(draw.between(0, draw.size(1, 8)), "012") for _ in range(2)]
        return tuple(map(str, sorted(draw.near(mirrored_number(root) ** 2, 1, 10**18 - 1) for root in roots)))

    def validate(self, left: str, right: str) -> None:
        least = promised_texts.written_integer("left", left, (1, 10**18 - 1))
        promised_texts.written_integer("right", right, (least, 10**18 - 1))

    def solve(self, left: str, right: str) -> int:
        at_most(int(right), 10**7)
        roots = (root for root in range(1, math.isqrt(int(right)) + 1) if root * root >= int(left))
        return sum(all(text == text[::-1] for text in (str(root), str(root * root))) for root in roots)


class P0909(Entry):
    name = "0909-snakes-and-ladders"
    invalid = ([[2, -1], [-1, -1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Six snakes in a row may bar the way."""
        side = max(draw.sides(2, 20))
        last, density = side * side, draw.choice((0.05, 0.2, 0.5))
        cells = [draw.between(1, last) if 1 < at < last and draw.chance(density) else -1 for at in range(1, last + 1)]
        if last > 8 and draw.chance(0.4):
            bar = draw.between(1, last - 7)
            cells[bar : bar + 6] = draw.several(6, 1, bar)
        cells = [-1 if end == at else end for at, end in enumerate(cells, 1)]
        return ([row[:: -1 if at % 2 else 1] for at, row in enumerate(rows_of(cells, side))][::-1],)

    def validate(self, board: list[list[int]]) -> None:
        n = len(board)
        promised.grid("board", board, (2, 20), (n, n), (-1, n * n))
        promised.that(0 not in promised.flat(board), "each cell of board is -1 or the label of a square")
        first, last = board[-1][0], board[0][-1 if n % 2 else 0]
        promised.that(first == last == -1, "no snake or ladder starts on the first or the last square")


class P0911(Entry):
    name = "0911-online-election"
    invalid = ["TopVotedCandidate", "q"], [[[0, 1], [5, 10]], [4]]

    def generate(self, draw: Draw) -> Arguments:
        """Close races, asked about at the time of a vote or beside it."""
        votes = draw.size(1, 5000)
        persons = draw.several(votes, 0, min(votes - 1, draw.choice((1, 2, votes))))
        times = sorted(draw.distinct(votes, 0, 10**9))
        calls = Calls(draw, "TopVotedCandidate", persons, times)
        return calls.mix(10**4, "q", q=lambda: [draw.near(draw.choice(times), times[0], 10**9)])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        persons, times = arguments[0]
        promised.numbers("persons", persons, (1, 5000), (0, len(persons) - 1))
        promised.numbers("times", times, (len(persons), len(persons)), (0, 10**9))
        promised.ascending("times", times, strictly=True)
        for _, (t,) in promised.calls(names, arguments, 10**4):
            promised.number("t", t, (times[0], 10**9))


class P0913(Entry):
    name = "0913-cat-and-mouse"
    invalid = ([[1, 2], [0], [0]],)

    def generate(self, draw: Draw) -> Arguments:
        """The cat has somewhere to go but the hole, and the mouse seldom starts beside it."""
        count = draw.size(3, 50)
        graph = neighbour_lists(
            count, connected_graph(draw, count, count + draw.between(count // 2 * draw.is_large, count))
        )
        # The statement calls the lists unique, which may also mean that no two are the same.
        draw.require(len(set(map(tuple, graph))) == count)
        draw.require(any(graph[2]) and (0 not in graph[1] or draw.chance(0.1)))
        return (graph,)

    def validate(self, graph: list[list[int]]) -> None:
        n = len(graph)
        promised.length("graph", graph, (3, 50))
        for neighbours in graph:
            promised.numbers("graph[i]", neighbours, (1, n - 1), (0, n - 1))
        edges = [(node, other) for node, neighbours in enumerate(graph) for other in neighbours]
        promised.simple_graph("graph", edges, directed=True)
        promised.that(all(node in graph[other] for node, other in edges), "graph lists each edge at both its ends")
        # After its first move the cat can always go back.
        promised.that(graph[2] != [0], "the cat starts next to a node that is not the hole")


class P0914(Entry):
    name = "0914-x-of-a-kind-in-a-deck-of-cards"
    invalid = ([1, 10**4],)

    def generate(self, draw: Draw) -> Arguments:
        """The counts share a factor, which need not be the least of them."""
        factor = draw.choice((1, 2, 2, 3, 5, 7, 11))
        kinds = draw.distinct(1 + draw.size(0, 600) // 3, 0, 9999)
        deck = [kind for kind in kinds for _ in range(factor * draw.between(1, 4))]
        return (draw.shuffled(deck + deck[:1] * draw.chance(0.3)),)

    def validate(self, deck: list[int]) -> None:
        promised.numbers("deck", deck, (1, 10**4), (0, 10**4 - 1))


class P0915(Entry):
    name = "0915-partition-array-into-disjoint-intervals"
    invalid = ([2, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """A sorted list, mixed on each side of a cut."""
        nums = sorted(draw.numbers(draw.size(2, 10**5), 0, 10**6))
        cut = len(nums) - 1 if draw.form is Form.CHAIN else draw.between(1, len(nums) - 1)
        return (draw.shuffled(nums[:cut]) + draw.shuffled(nums[cut:]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (0, 10**6))
        lowest_from = list(accumulate(reversed(nums), min))[::-1]
        cuts = zip(accumulate(nums, max), lowest_from[1:], strict=False)
        promised.that(any(left <= right for left, right in cuts), "some cut has no left value above a right one")


class P0916(Entry):
    name = "0916-word-subsets"
    comparison = ANY_ORDER
    invalid = ["ab", "ab"], ["a"]

    def generate(self, draw: Draw) -> Arguments:
        """All wanted words are parts of one core, which most words hold, so that few fail early."""
        alphabet = LOWER if draw.is_large else draw.choice(("abc", "wxyz", LOWER))
        core = even_text(draw, 6 if draw.is_large else draw.between(1, 7), alphabet)
        wanted = ["".join(draw.sample(core, draw.between(1, len(core)))) for _ in range(draw.size(1, 10**4))]
        spare = 10 - len(core)
        words = [
            "".join(draw.shuffled(core + even_text(draw, draw.between(0, spare), alphabet)))
            for _ in range(draw.size(1, 10**4))
        ]
        if not draw.is_large and draw.chance(0.15):
            wanted += draw.words(2, 1, 10, alphabet)
        return list(dict.fromkeys(draw.altered(word, alphabet) if draw.chance(0.3) else word for word in words)), wanted

    def validate(self, words1: list[str], words2: list[str]) -> None:
        promised.words("words1", words1, (1, 10**4), (1, 10), LOWER)
        promised.words("words2", words2, (1, 10**4), (1, 10), LOWER)
        promised.distinct("words1", words1)


class P0917(Entry):
    name = "0917-reverse-only-letters"
    hints = Hints(restated=("s consists of English letters, digits and '!-=@[_`'",))


class P0919(Entry):
    name = "0919-complete-binary-tree-inserter"
    invalid = ["CBTInserter", "insert"], [[[1, None, 2]], [3]]

    def generate(self, draw: Draw) -> Arguments:
        """A level order with no gap is a complete tree. A large one is asked for only at the end."""
        calls, value = Calls(draw, "CBTInserter", draw.numbers(draw.size(1, 1000), 0, 5000)), stream(draw, 0, 5000)
        calls.mix(10**4 - 1, "insert" if draw.is_large else "insert " * 6 + "get_root", insert=lambda: [value()])
        calls.add("get_root")
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (root,) = arguments[0]
        promised.binary_tree("root", root, (1, 1000), (0, 5000))
        promised.that(None not in root[: len(promised.nodes_of(root))], "root is a complete tree")
        for _, given in promised.calls(names, arguments, 10**4):
            promised.each("val", given, (0, 5000))


class P0922(Entry):
    name = "0922-sort-array-by-parity-ii"
    checker = Checker(parity_of_index)
    invalid = ([2, 4],)

    def generate(self, draw: Draw) -> Arguments:
        """As many odd values as even ones."""
        half = draw.size(1, 10**4)
        odd = [2 * value + 1 for value in draw.numbers(half, 0, 499)]
        return (shuffled_unless_chain(draw, odd + [2 * value for value in draw.numbers(half, 0, 500)]),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 2 * 10**4), (0, 1000))
        promised.that(2 * sum(value % 2 for value in nums) == len(nums), "nums has as many odd values as even ones")


def _network_and_infected(draw: Draw) -> Arguments:
    """Some nodes, but not all, in any order."""
    matrix = adjacency_matrix(draw, 2, 300)
    count = min(len(matrix) - 1, draw.choice((2, 3, draw.between(1, len(matrix)))))
    return matrix, draw.different(count, 0, len(matrix) - 1)


def _infected_network(graph: list[list[int]], initial: list[int], most_infected: int) -> None:
    """Check a network's adjacency matrix, and the nodes that malware starts from."""
    n = len(graph)
    promised.grid("graph", graph, (2, 300), (n, n), (0, 1))
    promised.that(graph == [list(column) for column in zip(*graph, strict=True)], "graph[i][j] == graph[j][i]")
    promised.that(all(graph[node][node] == 1 for node in range(n)), "graph[i][i] == 1")
    promised.numbers("initial", initial, (1, most_infected), (0, n - 1))
    promised.distinct("initial", initial)


class P0924(Entry):
    name = "0924-minimize-malware-spread"
    invalid = [[1, 1], [0, 1]], [0]

    def generate(self, draw: Draw) -> Arguments:
        return _network_and_infected(draw)

    def validate(self, graph: list[list[int]], initial: list[int]) -> None:
        _infected_network(graph, initial, len(graph))


class P0925(Entry):
    name = "0925-long-pressed-name"
    invalid = "Al", "all"

    def generate(self, draw: Draw) -> Arguments:
        """Letters repeat; one may be wrong, extra or missing."""
        name = draw.text(draw.size(1, 330))
        typed = "".join(each * draw.choice((1, 1, 2, 3)) for each in name)
        return name, draw.choice(
            (typed, typed, draw.altered(typed, name), typed + "b", typed[:-1] or "b", typed[1:] or "b")
        )

    def validate(self, name: str, typed: str) -> None:
        promised.text("name", name, (1, 1000), LOWER)
        promised.text("typed", typed, (1, 1000), LOWER)


class P0927(Entry):
    name = "0927-three-equal-parts"
    checker = Checker(three_equal_parts)
    invalid = ([1, 2, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Three copies, each after some zeros."""
        part = draw.numbers(draw.size(1, 9990), 0, 1)
        bits = [bit for _ in range(3) for bit in [0] * draw.between(0, 3) + part]
        return (perhaps_swapped(draw, bits) + [draw.between(0, 1)] * draw.chance(0.2),)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (3, 3 * 10**4), (0, 1))


class P0928(Entry):
    name = "0928-minimize-malware-spread-ii"
    invalid = [[1, 1], [1, 1]], [0, 1]

    def generate(self, draw: Draw) -> Arguments:
        return _network_and_infected(draw)

    def validate(self, graph: list[list[int]], initial: list[int]) -> None:
        _infected_network(graph, initial, len(graph) - 1)


class P0929(Entry):
    name = "0929-unique-email-addresses"
    invalid = (["+a@b.com"],)

    def generate(self, draw: Draw) -> Arguments:
        """Few addresses in many spellings. Dots and plus signs in a domain count."""
        names, found = draw.words(draw.between(1, 4), 1, 8), []
        for _ in range(draw.size(1, 100)):
            name = draw.choice(names)
            local = name[0] + "".join("." * draw.chance(0.3) + letter for letter in name[1:])
            suffix, domain = (
                draw.choice(("", "", "+", "+x", "+y.z", "+a+b")),
                draw.choice(("ab", "ab", "a.b", "a+b", "a")),
            )
            found.append(f"{local}{suffix}@{domain}.com")
        return (found,)

    def validate(self, emails: list[str]) -> None:
        promised.words("emails", emails, (1, 100), (1, 100), LOWER + "+.@")
        for email in emails:
            promised.form("emails[i]", email, r"[^+@][^@]*@[^@]+\.com", "like local@domain.com, and starts with no +")


class P0932(Entry):
    name = "0932-beautiful-array"
    checker = Checker(no_average_between)
    hints = Hints(harmless=True)


class P0933(Entry):
    name = "0933-number-of-recent-calls"
    invalid = ["RecentCounter", "ping", "ping"], [[], [5], [5]]

    def generate(self, draw: Draw) -> Arguments:
        """Rising times, many of them a window apart or nearly."""
        calls = Calls(draw, "RecentCounter")
        steps = (1, 1, 2) if draw.is_large else (1, 1, 2, 1000, 1500, 2999, 3000, 3001)
        now = draw.number(0, 10**9 - 2 * 10**5)
        for method in calls.turns(10**4, "ping"):
            now += draw.choice(steps)
            calls.add(method, now)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        times = [t for _, (t,) in promised.calls(names, arguments, 10**4)]
        promised.each("t", times, (1, 10**9))
        promised.ascending("t", times, strictly=True)


class P0934(Entry):
    name = "0934-shortest-bridge"
    invalid = ([[1, 1], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Two islands that do not touch."""
        side = max(draw.sides(2, 100))
        cells = all_cells(side, side)
        one, other = (cells[0], cells[-1]) if draw.chance(0.5) else draw.sample(cells, 2)
        draw.require(other not in cells_beside(one))
        most = 1 + len(cells) // draw.choice((2, 4, 8))
        first = grown_region(draw, one, draw.between(1, most), set(cells) - {other, *cells_beside(other)})
        free = set(cells) - first - {near for cell in first for near in cells_beside(cell)}
        return (marked_grid(side, side, first | grown_region(draw, other, draw.between(1, most), free)),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (2, 100), (2, 100), (0, 1))
        promised.square("grid", grid)
        land = {(row, column) for row, cells in enumerate(grid) for column, cell in enumerate(cells) if cell}
        islands = 0
        while land and islands <= 2:
            land -= promised.region(grid, min(land), bool)
            islands += 1
        promised.that(islands == 2, "grid has exactly two islands")


class P0936(Entry):
    name = "0936-stamping-the-sequence"
    checker = Checker(stamping_order)
    invalid = "abc", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """Stampings that cover the target, made in any order."""
        stamp, last = draw.words(1, 1, 10, "abcd")[0], draw.size(0, 990)
        places = [0]
        while places[-1] < last:
            places.append(min(last, places[-1] + draw.between(1, len(stamp))))
        target = [""] * (last + len(stamp))
        for place in draw.shuffled(places):
            target[place : place + len(stamp)] = stamp
        return stamp, perhaps_misspelt(draw, "".join(target), stamp)

    def validate(self, stamp: str, target: str) -> None:
        promised.text("target", target, (1, 1000), LOWER)
        promised.text("stamp", stamp, (1, len(target)), LOWER)


class P0937(Entry):
    name = "0937-reorder-data-in-log-files"
    invalid = (["a1 art 7"],)

    def generate(self, draw: Draw) -> Arguments:
        """Contents tie or begin alike, and identifiers say nothing of the kind."""
        words, found = draw.words(3, 1, 6), []
        for _ in range(draw.size(1, 100)):
            pool = words if draw.chance(0.65) else ["0", "7", "12", "9" * draw.choice((1, 22))]
            identifier = draw.choice(("a", "b", "let", "dig", "7")) + draw.choice(("", "1", "2", "10"))
            found.append(" ".join([identifier, *(draw.choice(pool) for _ in range(draw.between(1, 3)))]))
        return (found,)

    def validate(self, logs: list[str]) -> None:
        promised.length("logs", logs, (1, 100))
        pattern = r"[a-z0-9]+(?:(?: [a-z]+)+|(?: [0-9]+)+)"
        for log in logs:
            promised.length("logs[i]", log, (3, 100))
            promised.form("logs[i]", log, pattern, "an identifier, then single-spaced words: all letters or all digits")


class P0939(Entry):
    name = "0939-minimum-area-rectangle"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Points on few rows and columns."""
        count = draw.size(1, 500)
        side = int(count**0.5) + draw.between(1, 2)
        xs, ys = draw.distinct(side, 0, 4 * 10**4), draw.distinct(side, 0, 4 * 10**4)
        return ([(xs[cell // side], ys[cell % side]) for cell in draw.different(count, 0, side * side - 1)],)

    def validate(self, points: list[list[int]]) -> None:
        promised.rows("points", points, (1, 500), (0, 4 * 10**4), (0, 4 * 10**4))
        promised.distinct("points", points)


class P0940(Entry):
    name = "0940-distinct-subsequences-ii"
    invalid = ("aB",)

    def generate(self, draw: Draw) -> Arguments:
        """Any text, or one of two letters that is built backwards from a count next to a multiple of the modulus."""
        if draw.is_large or draw.chance(0.85):
            return (draw.text(draw.size(1, 2000)),)
        # Each is one more than the subsequences that end in its letter; a new letter adds the other to its own.
        total = MOD * draw.between(1, 9) + draw.between(0, 2)
        first = draw.between(total // 4, total // 2)
        counts, letters, text = [first, total - first], draw.sample(LOWER, 2), ""
        draw.require(gcd(*counts) == 1)
        while counts != [1, 1]:
            last = int(counts[1] > counts[0])
            counts[last] -= counts[1 - last]
            text = letters[last] + text
            draw.require(len(text) <= 200)
        return (text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 2000), LOWER)


class P0942(Entry):
    name = "0942-di-string-match"
    checker = Checker(ups_and_downs)
    hints = Hints(harmless=True)


class P0943(Entry):
    name = "0943-find-the-shortest-superstring"
    checker = Checker(shortest_superstring)
    invalid = (["abc", "b"],)

    def generate(self, draw: Draw) -> Arguments:
        """Pieces of one text of few letters, none within another."""
        count, letters = draw.size(1, 12 if draw.is_large else 8), LOWER[: draw.between(2, 4)]
        text, longest = "".join(draw.choice(letters) for _ in range(8 * count + 20)), 20 if draw.is_large else 7
        words: list[str] = []
        for start in draw.several(4 * count, 0, 8 * count):
            piece = text[start : start + draw.between(longest // 3, longest)]
            if len(words) < count and not any(piece in word or word in piece for word in words):
                words.append(piece)
        return (words,)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 12), (1, 20), LOWER)
        promised.that(all(one not in other for one, other in permutations(words, 2)), "no word is part of another")


def _columns(draw: Draw, longest: int, *, sorts_each: bool = False) -> Arguments:
    width, letters = draw.size(1, longest), few_letters(draw)
    words = draw.words(draw.size(1, 100) if draw.is_large else draw.between(1, 6), width, width, letters)
    if draw.chance(0.6):
        words = ["".join(sorted(word)) for word in words] if sorts_each else sorted(words)
    return ([draw.altered(word, letters) if draw.chance(0.3) else word for word in words],)


class P0944(Entry):
    name = "0944-delete-columns-to-make-sorted"
    invalid = (["ab", "c"],)

    def generate(self, draw: Draw) -> Arguments:
        """Equally long words, often nearly in order."""
        return _columns(draw, 1000)

    def validate(self, strs: list[str]) -> None:
        promised.board("strs", strs, (1, 100), (1, 1000), LOWER)


class P0946(Entry):
    name = "0946-validate-stack-sequences"
    invalid = [1, 2], [1, 3]

    def generate(self, draw: Draw) -> Arguments:
        """What a stack gave, perhaps with two values swapped."""
        pushed, stack, popped = draw.distinct(draw.size(1, 1000), 0, 1000), [], []
        for value in pushed:
            stack.append(value)
            while stack and draw.chance(0.45):
                popped.append(stack.pop())
        return pushed, perhaps_swapped(draw, popped + stack[::-1])

    def validate(self, pushed: list[int], popped: list[int]) -> None:
        promised.numbers("pushed", pushed, (1, 1000), (0, 1000))
        promised.distinct("pushed", pushed)
        promised.same_items("pushed and popped", pushed, popped)


class P0947(Entry):
    name = "0947-most-stones-removed-with-same-row-or-column"
    hints = Hints(restated=("stones[i] is distinct",))


class P0949(Entry):
    name = "0949-largest-time-for-given-digits"
    hints = Hints(harmless=True)


class P0951(Entry):
    name = "0951-flip-equivalent-binary-trees"
    hints = Hints(restated=("0 <= Node.val <= 99", "root1 and root2 are distinct"))


class P0953(Entry):
    name = "0953-verifying-an-alien-dictionary"
    invalid = ["a", "b"], "a" * 26

    def generate(self, draw: Draw) -> Arguments:
        """Words in the order, but perhaps for two neighbours."""
        order = "".join(draw.shuffled(LOWER))
        words = sorted(
            draw.words(draw.size(1, 100), 1, 20, few_letters(draw)), key=lambda word: [*map(order.index, word)]
        )
        place = draw.between(0, len(words) - 1)
        words[place : place + 2] = words[place : place + 2][:: draw.choice((1, -1))]
        return words, order

    def validate(self, words: list[str], order: str) -> None:
        promised.words("words", words, (1, 100), (1, 20), LOWER)
        promised.same_items("order and the lowercase alphabet", order, LOWER)

    def solve(self, words: list[str], order: str) -> bool:
        return words == sorted(words, key=lambda word: [*map(order.index, word)])


class P0954(Entry):
    name = "0954-array-of-doubled-pairs"
    invalid = ([1, 2, 4],)

    def generate(self, draw: Draw) -> Arguments:
        """Values of both signs, and their doubles."""
        halves = draw.numbers(draw.size(1, 15000), -50000, 50000)
        return (draw.shuffled(nudged(draw, halves + [2 * each for each in halves], -(10**5), 10**5)),)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (2, 3 * 10**4), (-(10**5), 10**5))
        promised.that(len(arr) % 2 == 0, "the length of arr is even")


class P0955(Entry):
    name = "0955-delete-columns-to-make-sorted-ii"
    invalid = (["ab", "c"],)

    def generate(self, draw: Draw) -> Arguments:
        """Equally long words, often nearly in order."""
        return _columns(draw, 100)

    def validate(self, strs: list[str]) -> None:
        promised.board("strs", strs, (1, 100), (1, 100), LOWER)


class P0958(Entry):
    name = "0958-check-completeness-of-a-binary-tree"
    hints = Hints(harmless=True)


class P0959(Entry):
    name = "0959-regions-cut-by-slashes"
    invalid = (["/ "],)

    def generate(self, draw: Draw) -> Arguments:
        """Any square; a star is full of diamonds."""
        side = max(draw.sides(1, 30))
        cells = draw.picks(side * side, "/\\ ")
        if draw.form is Form.STAR:
            cells = ["/\\"[(at // side + at % side) % 2] if draw.chance(0.9) else " " for at in range(side * side)]
        return (["".join(row) for row in rows_of(cells, side)],)

    def validate(self, grid: list[str]) -> None:
        promised.board("grid", grid, (1, 30), (1, 30), "/\\ ")
        promised.square("grid", grid)


class P0960(Entry):
    name = "0960-delete-columns-to-make-sorted-iii"
    invalid = (["ab", "c"],)

    def generate(self, draw: Draw) -> Arguments:
        """Equally long words, whose letters often nearly rise."""
        return _columns(draw, 100, sorts_each=True)

    def validate(self, strs: list[str]) -> None:
        promised.board("strs", strs, (1, 100), (1, 100), LOWER)


class P0961(Entry):
    name = "0961-n-repeated-element-in-size-2n-array"
    invalid = ([1, 1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """The repeated value may never stand beside itself."""
        repeated, *others = draw.shuffled(draw.distinct(draw.size(2, 5000) + 1, 0, 10**4))
        if draw.form is Form.STAR:
            return ([value for other in others for value in draw.shuffled((other, repeated))],)
        return (shuffled_unless_chain(draw, others + [repeated] * len(others)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (4, 10**4), (0, 10**4))
        promised.that(len(nums) % 2 == 0, "the length of nums is even")
        n, counts = len(nums) // 2, Counter(nums)
        promised.that(max(counts.values()) == n, "one value fills exactly half of nums")
        promised.that(len(counts) == n + 1, "only one value of nums repeats")


class P0962(Entry):
    name = "0962-maximum-width-ramp"
    invalid = ([1],)

    def generate(self, draw: Draw) -> Arguments:
        """A slope down, so that all ramps are narrow.

        In a chain they join equal values, whose order a sort must keep.
        """
        count = draw.size(2, 5 * 10**4)
        if draw.form is Form.CHAIN:
            nums = sorted(draw.several(count, 0, 1 + count // 20), reverse=True)
            return ([value + (draw.chance(0.2) and value % 2 == 0) for value in nums],)
        nums = draw.numbers(count, 0, 5 * 10**4)
        return (perhaps_swapped_if_small(draw, sorted(nums, reverse=True)) if draw.form is Form.STAR else nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 5 * 10**4), (0, 5 * 10**4))


class P0963(Entry):
    name = "0963-minimum-area-rectangle-ii"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Points of a small lattice that is turned and stretched."""
        count = draw.size(1, 50)
        side, reach = int(count**0.5) + 1, draw.choice((1, 3, 50, 2000))
        a, b = draw.between(1, reach), draw.between(0, reach)
        cells = [divmod(cell, side) for cell in draw.different(count, 0, side * side - 1)]
        return ([(a * x + b * (side - y), b * x + a * y) for x, y in cells],)

    def validate(self, points: list[list[int]]) -> None:
        promised.rows("points", points, (1, 50), (0, 4 * 10**4), (0, 4 * 10**4))
        promised.distinct("points", points)


class P0964(Entry):
    name = "0964-least-operators-to-express-number"
    hints = Hints(harmless=True)


class P0966(Entry):
    name = "0966-vowel-spellchecker"
    invalid = ["kite"], ["k1te"]

    def generate(self, draw: Draw) -> Arguments:
        """Few words, in many cases and with other vowels."""
        count = draw.size(1, 5000)
        stems = draw.words(1 + count // 4, 1, 7, draw.choice(("aekt", "iuyb", "aeioubcdfg")))

        def spelling() -> str:
            word = [
                draw.choice("aeiou") if each in "aeiou" and draw.chance(0.3) else each for each in draw.choice(stems)
            ]
            return "".join(each.upper() if draw.chance(0.3) else each for each in word)

        if draw.is_large:  # A query that matches nothing makes a plain search read the whole list.
            words = draw.words(count, 7, 7, "abcdfghjklmnpqrst", distinct=True)
            return words, [word.upper() if draw.chance(0.1) else word[:-1] + "z" for word in draw.shuffled(words)]
        return [spelling() for _ in range(count)], [spelling() for _ in range(draw.size(1, 5000))]

    def validate(self, wordlist: list[str], queries: list[str]) -> None:
        promised.words("wordlist", wordlist, (1, 5000), (1, 7), LOWER + UPPER)
        promised.words("queries", queries, (1, 5000), (1, 7), LOWER + UPPER)

    def solve(self, wordlist: list[str], queries: list[str]) -> list[str]:
        at_most(len(wordlist) * len(queries), 400)
        forms = (str, str.lower, lambda word: re.sub("[aeiou]", "*", word.lower()))
        return [next((word for form in forms for word in wordlist if form(word) == form(each)), "") for each in queries]


class P0967(Entry):
    name = "0967-numbers-with-same-consecutive-differences"
    comparison = ANY_ORDER


class P0969(Entry):
    name = "0969-pancake-sorting"
    checker = Checker(pancake_flips)
    hints = Hints(restated=("arr is distinct",))


class P0970(Entry):
    name = "0970-powerful-integers"
    comparison = ANY_ORDER
    invalid = 0, 2, 10

    def generate(self, draw: Draw) -> Arguments:
        """Small bases have the most sums. The bound is about one of those, or anything."""
        if draw.is_large:
            return 2, draw.between(2, 3), 10**6 - draw.between(0, 9)
        x, y = (draw.choice((1, 2, 2, 3, draw.between(1, 10), draw.number(1, 100))) for _ in range(2))
        total = x ** draw.between(0, 5) + y ** draw.between(0, 5)
        return x, y, draw.choice((draw.near(total, 0, 10**6), any_magnitude(draw, 0, 10**6)))

    def validate(self, x: int, y: int, bound: int) -> None:
        promised.number("x", x, (1, 100))
        promised.number("y", y, (1, 100))
        promised.number("bound", bound, (0, 10**6))


class P0971(Entry):
    name = "0971-flip-binary-tree-to-match-preorder-traversal"
    comparison = ANY_ORDER
    invalid = [1, 2], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """The preorder after some flips, in which two values may have traded places."""
        tree = binary_tree(draw, draw.permutation(draw.size(1, 100), 1))
        voyage = preorder(tree, {place for place in range(len(tree)) if draw.chance(0.5)})
        if len(voyage) > 1 and draw.chance(0.4):
            one, other = draw.different(2, 0, len(voyage) - 1)
            voyage[one], voyage[other] = voyage[other], voyage[one]
        return tree, voyage

    def validate(self, root: Tree, voyage: list[int]) -> None:
        promised.binary_tree("root", root, (1, 100), (1, 100))
        values = promised.nodes_of(root)
        promised.permutation("root", values, 1)
        promised.same_items("root and voyage", values, voyage)

    def solve(self, root: Tree, voyage: list[int]) -> list[int]:
        def flips(place: int | None, wanted: list[int]) -> list[int] | None:
            """The fewest flips that give a subtree this preorder."""
            if place is None or wanted[:1] != [values[place]]:
                return [] if place is None and not wanted else None
            for flipped, (first, second) in (([], children[place]), (wanted[:1], children[place][::-1])):
                cut = 1 + size(first)
                if (one := flips(first, wanted[1:cut])) is not None and (
                    two := flips(second, wanted[cut:])
                ) is not None:
                    return flipped + one + two
            return None

        def size(place: int | None) -> int:
            return 0 if place is None else 1 + sum(map(size, children[place]))

        values, children = promised.nodes_of(root), promised.children(root)
        return [-1] if (found := flips(0, voyage)) is None else found


class P0972(Entry):
    name = "0972-equal-rational-numbers"
    invalid = "0.()", "0"

    def generate(self, draw: Draw) -> Arguments:
        """Two spellings of one number, or of two that differ in a digit."""
        whole, fixed, period = draw.number(0, 9998), draw.text(draw.between(0, 3), DIGITS), draw.text(2, DIGITS)
        period = draw.choice(("9", "9", "0", period, period, period + draw.choice(DIGITS)))
        spellings = [
            f"{whole}.{fixed}{period[0]}({period[1:]}{period[0]})",
            f"{whole}.{fixed}({period * (4 // len(period))})",
        ]
        if period in ("0", "9"):
            digits = str(int(f"{whole}{fixed}") + (period == "9")).zfill(len(fixed) + 1)
            cut = len(digits) - len(fixed)
            spellings += [f"{digits[:cut]}.{digits[cut:]}", f"{digits[:cut]}.{digits[cut:]}".removesuffix(".")]
        if draw.chance(0.55):
            period = draw.altered(period, DIGITS) if draw.chance(0.6) else (period * 4)[:3] + draw.choice(DIGITS)
        return tuple(draw.shuffled((f"{whole}.{fixed}({period})", draw.choice(spellings))))

    def validate(self, s: str, t: str) -> None:
        pattern = r"(?:0|[1-9][0-9]{0,3})(?:\.[0-9]{0,4}(?:\([0-9]{1,4}\))?)?"
        description = "like 1, 1., 1.2 or 1.2(3), with no leading zero and at most 4 digits in a part"
        promised.form("s", s, pattern, description)
        promised.form("t", t, pattern, description)


class P0973(Entry):
    name = "0973-k-closest-points-to-origin"
    comparison = ANY_ORDER
    invalid = [[0, 1], [1, 0]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Distances may tie anywhere but across the cut."""
        count = draw.size(1, 10**4)
        found = list(zip(draw.numbers(count, -(10**4), 10**4), draw.numbers(count, -(10**4), 10**4), strict=True))
        squares = sorted(x * x + y * y for x, y in found)
        cuts = [cut for cut in range(1, count) if squares[cut - 1] < squares[cut]]
        return found, draw.choice([*cuts, *cuts, count])

    def validate(self, points: list[list[int]], k: int) -> None:
        promised.rows("points", points, (1, 10**4), (-(10**4), 10**4), (-(10**4), 10**4))
        promised.number("k", k, (1, len(points)))
        squares = sorted(x * x + y * y for x, y in points)
        promised.that(k == len(points) or squares[k - 1] < squares[k], "k points are closer than all the others")


class P0979(Entry):
    name = "0979-distribute-coins-in-binary-tree"
    invalid = ([2, 0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """As many coins as nodes, in a few heaps or many."""
        count = draw.size(1, 100)
        heaps = draw.parts(count, draw.between(1, count))
        return (binary_tree(draw, draw.shuffled(heaps + [0] * (count - len(heaps)))),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 100), (0, 100))
        coins = promised.nodes_of(root)
        promised.that(sum(coins) == len(coins), "root has as many coins as nodes")


class P0980(Entry):
    name = "0980-unique-paths-iii"
    invalid = ([[1, 2, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly the free squares are those of a walk, so that there is one."""
        rows = draw.between(4, 5) if draw.is_large else draw.between(1, 5)
        columns = 20 // rows if draw.is_large else draw.between(2, min(7, 20 // rows))
        walk = [draw.between(0, rows * columns - 1)]
        while steps := [
            at
            for at in range(rows * columns)
            if at not in walk and abs(at // columns - walk[-1] // columns) + abs(at % columns - walk[-1] % columns) == 1
        ]:
            walk.append(draw.choice(steps))
        cells = [0 if at in walk or draw.is_large or draw.chance(0.15) else -1 for at in range(rows * columns)]
        cells[walk[0]], cells[walk[-1] if draw.chance(0.8) else draw.choice(walk[1:])] = 1, 2
        return (rows_of(cells, columns),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 20), (1, 20), (-1, 2))
        cells = promised.flat(grid)
        promised.number("the number of cells of grid", len(cells), (1, 20))
        promised.that(cells.count(1) == cells.count(2) == 1, "grid has one start and one end")


class P0981(Entry):
    name = "0981-time-based-key-value-store"
    invalid = ["TimeMap", "set", "set"], [[], ["a", "x", 2], ["b", "y", 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Values are set at rising times, and asked for at, just before and just after one of those."""
        keys = draw.words(draw.between(1, 3), 1, 4, LOWER + DIGITS)
        calls, times = Calls(draw, "TimeMap"), [draw.number(1, 10**7 - 10**5)]
        for method in calls.turns(2 * 10**5, "set", "get", each=5):
            if method == "set":
                calls.add(method, draw.choice(keys), f"v{len(times)}", times[-1])
                times.append(times[-1] + draw.between(1, 4))
            else:
                calls.add(method, draw.choice([*keys, *keys, "none"]), draw.near(draw.choice(times), 1, 10**7))
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        times = []
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            promised.text("key", given[0], (1, 100), LOWER + DIGITS)
            promised.number("timestamp", given[-1], (1, 10**7))
            if name == "set":
                promised.text("value", given[1], (1, 100), LOWER + DIGITS)
                times.append(given[2])
        promised.ascending("the timestamp of set", times, strictly=True)


class P0984(Entry):
    name = "0984-string-without-aaa-or-bbb"
    checker = Checker(no_three_alike)
    invalid = 5, 1

    def generate(self, draw: Draw) -> Arguments:
        """The greater count is often as great as the lesser allows."""
        fewer = draw.size(0, 49) if draw.look is not Look.HIGHEST else draw.between(50, 100)
        most = min(100, 2 * fewer + 2)
        return tuple(draw.shuffled((fewer, draw.choice((most, draw.between(fewer, most), draw.between(fewer, most))))))

    def validate(self, a: int, b: int) -> None:
        promised.number("a", a, (0, 100))
        promised.number("b", b, (0, 100))
        promised.that(max(a, b) <= 2 * min(a, b) + 2, "the letters can stand with no three alike in a row")


class P0985(Entry):
    name = "0985-sum-of-even-numbers-after-queries"
    hints = Hints(any_sizes=True)


class P0986(Entry):
    name = "0986-interval-list-intersections"
    invalid = [[0, 2], [2, 3]], [[1, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Either list may be empty, but not both."""
        counts = draw.shuffled((draw.size(0, 1000), draw.size(1, 1000)))
        return tuple(disjoint_intervals(draw, count, 0, 10**9, shortest=1, gap=draw.between(1, 3)) for count in counts)

    def validate(self, first_list: list[list[int]], second_list: list[list[int]]) -> None:
        for name, intervals in (("firstList", first_list), ("secondList", second_list)):
            promised.rows(name, intervals, (0, 1000), (0, 10**9), (0, 10**9))
            promised.spans(name, intervals, strictly=True)
            is_apart = all(one[1] < other[0] for one, other in pairwise(intervals))
            promised.that(is_apart, f"each interval of {name} ends before the next starts")
        promised.that(first_list or second_list, "there is at least one interval")


class P0992(Entry):
    name = "0992-subarrays-with-k-different-integers"
    invalid = [1, 3], 1

    def generate(self, draw: Draw) -> Arguments:
        """About as many kinds are wanted as some part has."""
        count = draw.size(1, 2 * 10**4)
        nums = draw.numbers(count, 1, count)
        start, end = (0, count // 2) if draw.is_large else span(draw, 0, count - 1)
        return nums, draw.near(len(set(nums[start : end + 1])), 1, count)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 2 * 10**4), (1, len(nums)))
        promised.number("k", k, (1, len(nums)))


class P0993(Entry):
    name = "0993-cousins-in-binary-tree"
    invalid = [1, 2, 3], 2, 4

    def generate(self, draw: Draw) -> Arguments:
        """Two nodes that are close in level order: siblings, cousins, or a level apart."""
        tree = binary_tree(draw, draw.distinct(draw.size(2, 100), 1, 100))
        values = [value for value in tree if value is not None]
        place = draw.between(1, len(values) - 1)
        return tree, *draw.shuffled((values[place], values[max(0, place - draw.between(1, 2))]))

    def validate(self, root: Tree, x: int, y: int) -> None:
        promised.binary_tree("root", root, (2, 100), (1, 100))
        values = promised.nodes_of(root)
        promised.distinct("root", values)
        promised.that(x != y and x in values and y in values, "x and y are two different values of root")


class P0995(Entry):
    name = "0995-minimum-number-of-k-consecutive-bit-flips"
    invalid = [0, 1], 3

    def generate(self, draw: Draw) -> Arguments:
        """All ones, after some windows were flipped."""
        count = draw.size(1, 10**5)
        width = draw.between(1, (count + 1) // 2 if draw.chance(0.8) else count)
        changes = [0] * (count + 1)
        for start in draw.several(draw.between(0, count), 0, count - width):
            changes[start] += 1
            changes[start + width] += 1
        return nudged(draw, [1 - flips % 2 for flips in accumulate(changes[:-1])], 0, 1), width

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 1))
        promised.number("k", k, (1, len(nums)))


class P0996(Entry):
    name = "0996-number-of-squareful-arrays"
    invalid = ([-1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Neighbours add up to one of a few squares, so values repeat."""
        least = draw.choice((1, 2, 4, 6, 31000))
        squares = [root * root for root in range(least, least + draw.between(1, 4))]
        values = [draw.between(0, squares[0])]
        for _ in range(draw.size(0, 11)):
            values.append(draw.choice([square for square in squares if square >= values[-1]]) - values[-1])
        return (draw.shuffled(nudged(draw, values, 0, 10**9) if draw.chance(0.4) else values),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 12), (0, 10**9))


class P0997(Entry):
    name = "0997-find-the-town-judge"
    invalid = 2, [[1, 2], [1, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """A judge, or one who lacks one person's trust or trusts somebody."""
        count = draw.size(1, 1000)
        judge, *others = draw.shuffled(range(1, count + 1))
        trust = [[person, judge] for person in others[draw.chance(0.25) :]]
        trust += [[judge, person] for person in others[-1:] if draw.chance(0.3)]
        among = simple_graph(draw, count, draw.between(0, count * (8 if draw.is_large else 2)), 1, directed=True)
        return count, draw.shuffled(trust + [pair for pair in among if judge not in pair])

    def validate(self, n: int, trust: list[list[int]]) -> None:
        promised.number("n", n, (1, 1000))
        promised.rows("trust", trust, (0, 10**4), (1, n), (1, n))
        promised.simple_graph("trust", trust, directed=True)


class P0998(Entry):
    name = "0998-maximum-binary-tree-ii"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """The new value is not in the tree."""

        def opened(part: list[int]) -> tuple[int, list[int] | None, list[int] | None]:
            top = part.index(max(part))
            return part[top], part[:top] or None, part[top + 1 :] or None

        values = draw.distinct(draw.size(2, 100), 1, 100)
        added = values.pop(draw.between(0, len(values) - 1))
        return level_order(values, opened), added

    def validate(self, root: Tree, val: int) -> None:
        promised.binary_tree("root", root, (1, 100), (1, 100))
        promised.number("val", val, (1, 100))
        values = promised.nodes_of(root)
        promised.distinct("root and val", [*values, val])
        for value, children in zip(values, promised.children(root), strict=True):
            is_greatest = all(child is None or values[child] < value for child in children)
            promised.that(is_greatest, "each node of root is greater than its children")


class P0999(Entry):
    name = "0999-available-captures-for-rook"
    invalid = ([["."] * 8] * 8,)

    def generate(self, draw: Draw) -> Arguments:
        """One rook among few pieces or many."""
        pieces = "ppB" + "." * draw.choice((1, 4, 12))
        cells = [draw.choice(pieces) for _ in range(64)]
        cells[draw.between(0, 63)] = "R"
        return (rows_of(cells, 8),)

    def validate(self, board: list[list[str]]) -> None:
        promised.board("board", board, (8, 8), (8, 8), "R.Bp")
        promised.that(promised.flat(board).count("R") == 1, "board has exactly one rook")
