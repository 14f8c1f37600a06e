"""The entries of problems 801 to 900. `lcgen.cases.entry` tells how to write one."""

import bisect
import heapq
import math
import re
from collections import Counter
from itertools import combinations, groupby, pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import measures, promised, promised_calls, promised_notation, promised_texts
from lcgen.cases.kit.adjacency import neighbour_lists
from lcgen.cases.kit.calls import Calls, few
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import greatest_advantage
from lcgen.cases.kit.checkers.constructions import fibonacci_split
from lcgen.cases.kit.checkers.selections import fair_swap
from lcgen.cases.kit.checkers.trees import tree_of_traversals
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, connected_graph, simple_graph
from lcgen.cases.kit.grids import bit_grid, rows_of
from lcgen.cases.kit.lists import straights
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_misspelt
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import any_magnitude, mirrored_number, products_of_few_primes
from lcgen.cases.kit.points import points
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.strings import few_letters, sums_run_together
from lcgen.cases.kit.traversals import postorder, preorder
from lcgen.cases.kit.trees import binary_tree, level_order, node_values
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P0801(Entry):
    name = "0801-minimum-swaps-to-make-sequences-increasing"
    invalid = [1, 1], [2, 3]

    def generate(self, draw: Draw) -> Arguments:
        """Two rising lists that have traded some values."""
        count = draw.size(2, 10**5, each=2)
        first, second = (sorted(draw.distinct(count, 0, 2 * 10**5)) for _ in range(2))
        for place in draw.different(draw.between(count // 4, count // 2), 0, count - 1):
            first[place], second[place] = second[place], first[place]
        return first, second

    def validate(self, nums1: list[int], nums2: list[int]) -> None:
        promised.numbers("nums1", nums1, (2, 10**5), (0, 2 * 10**5))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (0, 2 * 10**5))
        # If any swaps work, so do those that put the smaller value of each place into one list.
        pairs = map(sorted, zip(nums1, nums2, strict=True))
        can_rise = all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(pairs))
        promised.that(can_rise, "swaps can make both nums1 and nums2 rise strictly")


class P0802(Entry):
    name = "0802-find-eventual-safe-states"
    invalid = ([[1, 0], [1]],)

    def generate(self, draw: Draw) -> Arguments:
        """An acyclic graph with a few more edges, which may be loops."""
        count = draw.size(1, 10**4)
        edges = acyclic_graph(draw, count, draw.between(count // 2 + 1, count * 3))
        edges += [draw.several(2, 0, count - 1) for _ in range(draw.between(0 if edges else 1, 2 + count // 500))]
        edges += [draw.choice(edges)[::-1]] * draw.chance(0.4)
        return ([sorted(set(ends)) for ends in neighbour_lists(count, edges, directed=True)],)

    def validate(self, graph: list[list[int]]) -> None:
        promised.length("graph", graph, (1, 10**4))
        ends = promised.flat(graph)
        promised.number("the number of edges", len(ends), (1, 4 * 10**4))
        promised.each("graph", ends, (0, len(graph) - 1))
        for others in graph:
            promised.ascending("each row of graph", others, strictly=True)


class P0803(Entry):
    name = "0803-bricks-falling-when-hit"
    invalid = [[1], [1]], [[0, 0], [0, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Every brick hangs from the top before the first hit."""
        rows, columns = draw.sides(1, 200)
        bricks, grid = bit_grid(draw, rows, columns, 0.65, 0.8, 1), [[0] * columns for _ in range(rows)]
        reached = [(0, column) for column in range(columns)]
        for y, x in reached:
            if 0 <= y < rows and 0 <= x < columns and bricks[y][x] > grid[y][x]:
                grid[y][x] = 1
                reached += ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1))
        hits = draw.different(draw.size(1, rows * columns, each=4), 0, rows * columns - 1)
        return grid, [divmod(cell, columns) for cell in hits]

    def validate(self, grid: list[list[int]], hits: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 200), (1, 200), (0, 1))
        promised.rows("hits", hits, (1, 4 * 10**4), (0, len(grid) - 1), (0, len(grid[0]) - 1))
        promised.distinct("hits", hits)
        # The statement leaves open whether a brick that never was stable counts as falling.
        roofed = [[1] * len(grid[0]), *grid]
        is_stable = len(promised.region(roofed, (0, 0), bool)) == sum(map(sum, roofed))
        promised.that(is_stable, "each brick is stable at the start")


class P0805(Entry):
    name = "0805-split-array-with-same-average"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """In a chain the average is whole, so no size of a part can be ruled out, and yet no part has it."""
        if draw.form is Form.CHAIN:
            count = draw.size(2, 30 if draw.is_large else 12)
            nums = [count * count * step for step in draw.several(count, 0, 10)]
            return ([nums[0] + count, *nums[1:]],)
        count = draw.size(1, 16 if draw.is_large else 12)
        nums = draw.numbers(count, 0, draw.choice((10, 100, 10**4)))
        if count > 3 and draw.chance(0.4):
            part = count // 2
            nums = draw.shuffled(nums[:part] + draw.parts(sum(nums[:part]), part, 0))
            draw.require(max(nums) <= 10**4)
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 30), (0, 10**4))


class P0809(Entry):
    name = "0809-expressive-words"
    invalid = "aaa", ["a", ""]

    def generate(self, draw: Draw) -> Arguments:
        """Words with the text's letters, in runs of other lengths."""
        letters = few_letters(draw)
        runs = [(letter, draw.between(1, 5)) for letter, _ in groupby(draw.text(draw.size(1, 16), letters))]
        words = [
            "".join(letter * (draw.between(1, count + 1) if draw.chance(0.4) else count) for letter, count in runs)
            for _ in range(draw.size(1, 100))
        ]
        missed = [draw.choice((word,) * 5 + (word[:-1] or word, word + letters[0])) for word in words]
        return "".join(letter * count for letter, count in runs), missed

    def validate(self, s: str, words: list[str]) -> None:
        promised.text("s", s, (1, 100), LOWER)
        promised.words("words", words, (1, 100), (1, 100), LOWER)


class P0811(Entry):
    name = "0811-subdomain-visit-count"
    comparison = ANY_ORDER
    invalid = (["5 com"],)

    def generate(self, draw: Draw) -> Arguments:
        """Domains of few labels, which recur at different levels."""
        labels, counts = draw.words(draw.between(2, 5), 1, 8), draw.numbers(draw.size(1, 100), 1, 10**4)
        return ([f"{count} {'.'.join(draw.choice(labels) for _ in range(draw.between(2, 3)))}" for count in counts],)

    def validate(self, cpdomains: list[str]) -> None:
        promised.length("cpdomains", cpdomains, (1, 100))
        pattern = r"(10000|[1-9][0-9]{0,3}) [a-z]+(\.[a-z]+){1,2}"
        for entry in cpdomains:
            promised.length("each of cpdomains", entry, (1, 100))
            promised.form("each of cpdomains", entry, pattern, "a count to 10,000 and a domain of two or three parts")


class P0815(Entry):
    name = "0815-bus-routes"
    invalid = [[1, 2, 1]], 1, 2

    def generate(self, draw: Draw) -> Arguments:
        """In a chain, each route shares one stop with the next. In a star, all share many, and none has the target."""
        count = draw.size(1, 500)
        length = (100 if draw.form is Form.STAR else 200) if count == 500 else draw.between(2, 4)
        if draw.form is Form.CHAIN:
            stops = draw.shuffled(draw.distinct(count * (length - 1) + 1, 0, 10**6 - 1))
            routes = [draw.shuffled(stops[start : start + length]) for start in range(0, len(stops) - 1, length - 1)]
            return draw.shuffled(routes), stops[0], stops[-1]
        stops = draw.distinct(length + 1 + (length if draw.form is Form.STAR else count * length // 2), 0, 10**6 - 1)
        served = stops[1:]
        drawn = [tuple(draw.sample(served, draw.between(1, length))) for _ in range(count)]
        routes = [list(route) for route in dict.fromkeys(drawn)]
        if draw.is_large:
            return routes, routes[0][0], stops[0] if draw.form is Form.STAR else routes[-1][-1]
        return routes, draw.choice(stops), draw.choice(stops)

    def validate(self, routes: list[list[int]], source: int, target: int) -> None:
        promised.length("routes", routes, (1, 500))
        for route in routes:
            promised.numbers("each route", route, (1, 10**5), (0, 10**6 - 1))
            promised.distinct("a route", route)
        promised.number("the total length of routes", sum(map(len, routes)), (1, 10**5))
        promised.number("source", source, (0, 10**6 - 1))
        promised.number("target", target, (0, 10**6 - 1))


class P0816(Entry):
    name = "0816-ambiguous-coordinates"
    comparison = ANY_ORDER
    invalid = ("(000)",)

    def generate(self, draw: Draw) -> Arguments:
        """Many zeros."""
        digits = "".join(draw.choice("00000" + DIGITS) for _ in range(draw.size(2, 10)))
        parts = ((digits[:cut], digits[cut:]) for cut in range(1, len(digits)))
        draw.require(any(all(each == "0" or each[0] + each[-1] != "00" for each in pair) for pair in parts))
        return (f"({digits})",)

    def validate(self, s: str) -> None:
        promised.form("s", s, r"\([0-9]{2,10}\)", "2 to 10 digits in parentheses")
        # Several digits with a zero at both ends are no number, wherever the point goes.
        coordinate = "(0|[1-9][0-9]*|0[0-9]*[1-9])"
        promised.form("s", s, rf"\({coordinate}{coordinate}\)", "what is left of two numbers without spare zeros")


class P0817(Entry):
    name = "0817-linked-list-components"
    invalid = [0, 1, 2], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """A permutation, and some of its values."""
        values = draw.permutation(draw.size(1, 10**4))
        return values, draw.sample(values, draw.between(1, len(values)))

    def validate(self, head: list[int], nums: list[int]) -> None:
        promised.length("head", head, (1, 10**4))
        promised.permutation("head", head)
        promised.numbers("nums", nums, (1, len(head)), (0, len(head) - 1))
        promised.distinct("nums", nums)


_WORD_ENDS = (" ", " ", " ", ",", ", ", "! ", "? ", "; ", "' ", ". ")


class P0819(Entry):
    name = "0819-most-common-word"
    invalid = "a b, c", ["c"]

    def generate(self, draw: Draw) -> Arguments:
        """One word leads those that are allowed, often by one. A comma alone may part two words."""
        pool = draw.words(draw.between(2, 8), 1, 6, distinct=True)
        banned = draw.sample(pool, draw.between(0, len(pool) - 1))
        words = [draw.choice(pool) for _ in range(draw.size(0, 120))]
        words.append(max((word for word in pool if word not in banned), key=words.count))
        text = "".join(
            draw.choice((word, word, word.upper(), word.title())) + draw.choice(_WORD_ENDS)
            for word in draw.shuffled(words)
        )
        return text.rstrip(" " if draw.chance(0.5) else " !?',;."), banned

    def validate(self, paragraph: str, banned: list[str]) -> None:
        promised.text("paragraph", paragraph, (1, 1000), LOWER + UPPER + " !?',;.")
        promised.words("banned", banned, (0, 100), (1, 10), LOWER)
        counts = list(Counter(word for word in re.findall("[a-z]+", paragraph.lower()) if word not in banned).values())
        promised.that(counts, "paragraph has a word that is not banned")
        promised.that(counts.count(max(counts)) == 1, "of the words that are not banned, one is the most frequent")


class P0821(Entry):
    name = "0821-shortest-distance-to-a-character"
    hints = Hints(restated=("c is in s",))


class P0823(Entry):
    name = "0823-binary-trees-with-factors"
    invalid = ([2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        return products_of_few_primes(draw)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (1, 1000), (2, 10**9))
        promised.distinct("arr", arr)


class P0827(Entry):
    name = "0827-making-a-large-island"
    invalid = ([[1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """A chain is one island like a comb, which all water touches. A star has a great many islands."""
        side = min(draw.sides(1, 500 if draw.form is Form.CHAIN else 200))
        if draw.form is Form.CHAIN:
            return ([[int(row % 2 == 0 or column == 0) for column in range(side)] for row in range(side)],)
        if draw.is_large and draw.look is Look.HIGHEST:
            return ([[(row + column) % 2 for column in range(side)] for row in range(side)],)
        share = draw.choice((0.4, 0.55) if draw.is_large else (0, 0.3, 0.5, 0.5, 0.6, 0.8, 1))
        return (rows_of([int(draw.chance(share)) for _ in range(side * side)], side),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 500), (1, 500), (0, 1))
        promised.square("grid", grid)


class P0831(Entry):
    name = "0831-masking-personal-information"
    invalid = ("a@mail.com",)

    def generate(self, draw: Draw) -> Arguments:
        """An email address or a phone number."""
        if draw.chance(0.4):
            name, host, ending = (
                "".join(draw.choice(LOWER + UPPER) for _ in range(draw.choice((2, 2, 3, 7, 12)))) for _ in range(3)
            )
            return (f"{name}@{host}.{ending}",)
        marks = [draw.choice(DIGITS) for _ in range(draw.between(10, 13))]
        for _ in range(draw.between(0, 6)):
            marks.insert(draw.between(0, len(marks)), draw.choice("-() "))
        return ("+" * draw.chance(0.4) + "".join(marks),)

    def validate(self, s: str) -> None:
        if "@" in s:
            promised.length("an email s", s, (8, 40))
            pattern = r"[A-Za-z]{2,}@[A-Za-z]+\.[A-Za-z]+"
            promised.form("an email s", s, pattern, "two or more letters, '@', and letters with one inner dot")
        else:
            promised.text("a phone number s", s, (10, 20), DIGITS + "+-() ")
            promised.number("the number of digits in s", sum(map(str.isdigit, s)), (10, 13))


class P0832(Entry):
    name = "0832-flipping-an-image"
    hints = Hints(restated=("0 <= image[i][j] <= 1",))


class P0833(Entry):
    name = "0833-find-and-replace-in-string"
    invalid = "abc", [0, 1], ["ab", "bc"], ["x", "y"]

    def generate(self, draw: Draw) -> Arguments:
        """Sources that do not overlap, in any order. Some just miss, or run past the end."""
        text = draw.text(draw.size(1, 1000))
        starts = sorted(draw.different(draw.between(1, min(100, 1 + len(text) // 2)), 0, len(text) - 1))
        rows = []
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
            source = text[start : draw.between(start + 1, min(end, start + 49))]
            source += draw.text(1) if end == len(text) and draw.chance(0.3) else ""
            rows.append((start, draw.altered(source) if draw.chance(0.3) else source, draw.text(draw.between(1, 4))))
        return text, *zip(*draw.shuffled(rows), strict=True)

    def validate(self, s: str, indices: list[int], sources: list[str], targets: list[str]) -> None:
        promised.text("s", s, (1, 1000), LOWER)
        promised.numbers("indices", indices, (1, 100), (0, len(s) - 1))
        promised.words("sources", sources, (len(indices), len(indices)), (1, 50), LOWER)
        promised.words("targets", targets, (len(indices), len(indices)), (1, 50), LOWER)
        replaced = sorted(
            (start, start + len(source))
            for start, source in zip(indices, sources, strict=True)
            if s.startswith(source, start)
        )
        promised.that(all(one[1] <= other[0] for one, other in pairwise(replaced)), "no two replacements overlap")

    def solve(self, s: str, indices: list[int], sources: list[str], targets: list[str]) -> str:
        letters = list(s)
        for start, source, target in zip(indices, sources, targets, strict=True):
            if s.startswith(source, start):
                letters[start : start + len(source)] = [target, *[""] * (len(source) - 1)]
        return "".join(letters)


class P0836(Entry):
    name = "0836-rectangle-overlap"
    invalid = [0, 0, 0, 1], [0, 0, 1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Sides on a few shared lines, so that they touch, cross and nest."""
        xs, ys = (draw.distinct(draw.between(3, 5), -(10**9), 10**9) for _ in range(2))
        sides = [(sorted(draw.sample(xs, 2)), sorted(draw.sample(ys, 2))) for _ in range(2)]
        return tuple([left, bottom, right, top] for (left, right), (bottom, top) in sides)

    def validate(self, rec1: list[int], rec2: list[int]) -> None:
        for name, corners in (("rec1", rec1), ("rec2", rec2)):
            promised.numbers(name, corners, (4, 4), (-(10**9), 10**9))
            promised.that(corners[0] < corners[2] and corners[1] < corners[3], f"{name} has x1 < x2 and y1 < y2")


def _swapped(draw: Draw, text: str, swaps: int) -> str:
    letters = list(text)
    for one, other in (draw.several(2, 0, len(text) - 1) for _ in range(swaps)):
        letters[one], letters[other] = letters[other], letters[one]
    return "".join(letters)


class P0839(Entry):
    name = "0839-similar-string-groups"
    invalid = (["ab", "ac"],)

    def generate(self, draw: Draw) -> Arguments:
        """Each word is a few swaps from an earlier one."""
        words = [draw.text(draw.size(2, 300) if draw.is_large else draw.between(1, 8))]
        for _ in range(draw.size(0, 299)):
            words.append(_swapped(draw, draw.choice(words[-3:]), draw.choice((1, 1, 2, 3))))
        return (draw.shuffled(words),)

    def validate(self, strs: list[str]) -> None:
        promised.words("strs", strs, (1, 300), (1, 300), LOWER)
        promised.that(len({"".join(sorted(word)) for word in strs}) == 1, "all of strs are anagrams of each other")


class P0840(Entry):
    name = "0840-magic-squares-in-grid"
    invalid = ([[16]],)

    def generate(self, draw: Draw) -> Arguments:
        """Magic squares, and squares that only have the right sums."""
        rows, columns = draw.sides(draw.choice((1, 3, 3, 3)), 10)
        grid = draw.grid(rows, columns, 0, 15)
        for _ in range(draw.between(1, 4) if min(rows, columns) > 2 else 0):
            a, b = draw.shuffled(draw.choice(((1, 3),) * 5 + ((0, 0), (1, 2), (1, 4))))
            a, b, middle = a * draw.choice((1, -1)), b * draw.choice((1, -1)), draw.choice((5, 5, 5, 5, 6))
            square = [(a, -a - b, b), (b - a, 0, a - b), (-b, a + b, -a)]
            square = draw.shuffled(square) if draw.chance(0.25) else square
            top, left = draw.between(0, rows - 3), draw.between(0, columns - 3)
            for row, line in enumerate(square, top):
                grid[row][left : left + 3] = [middle + each for each in line]
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 10), (1, 10), (0, 15))


class P0841(Entry):
    name = "0841-keys-and-rooms"
    hints = Hints(restated=("rooms[i] has no repeats",))


class P0842(Entry):
    name = "0842-split-array-into-fibonacci-sequence"
    checker = Checker(fibonacci_split)
    invalid = ("-112",)

    def generate(self, draw: Draw) -> Arguments:
        """Each number is the sum of the two before it, and may outgrow 32 bits."""
        return sums_run_together(draw, 200)

    def validate(self, num: str) -> None:
        promised.text("num", num, (1, 200), DIGITS)


class P0843(Entry):
    name = "0843-guess-the-word"
    adapter = "secret_word"
    invalid = "aaaaaa", [letter * 6 for letter in "abcdefghijk"], 10

    def generate(self, draw: Draw) -> Arguments:
        """Enough guesses for any strategy that keeps to the words that are still possible.

        Each wrong guess of that kind is a new linear equation, and six places of k letters have 6 (k - 1) unknowns.
        """
        letters = draw.sample(LOWER, draw.between(2, 4))
        words = list(dict.fromkeys("".join(draw.choice(letters) for _ in range(6)) for _ in range(draw.size(1, 100))))
        enough = min(len(words), 6 * (len(letters) - 1) + 1)
        return draw.choice(words), words, max(10, enough + 5)

    def validate(self, secret: Value, words: Value, allowed_guesses: Value) -> None:
        promised_notation.list_of("words", words, str)
        promised.words("words", words, (1, 100), (6, 6), LOWER)
        promised.distinct("words", words)
        promised.that(secret in words, "secret is in words")
        promised_notation.integer("allowedGuesses", allowed_guesses, (10, 30))
        # A wrong guess of a possible word is a new linear equation. A place with k letters has k - 1 unknowns.
        unknowns = sum(len(set(letters)) - 1 for letters in zip(*words, strict=True))
        is_enough = allowed_guesses >= min(len(words), unknowns + 1)
        promised.that(is_enough, "allowedGuesses is enough for any strategy that guesses only words still possible")


class P0844(Entry):
    name = "0844-backspace-string-compare"
    invalid = "a#", ""

    def generate(self, draw: Draw) -> Arguments:
        """One text, typed with different slips."""
        text = draw.text(draw.size(0, 36))

        def typed() -> str:
            slips = ("", "", "", "a#", "b#", "ab##")
            return draw.choice(("", "#", "a##")) + "".join(each + draw.choice(slips) for each in text) or "a#"

        return typed(), perhaps_misspelt(draw, typed(), "ab#")

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 200), LOWER + "#")
        promised.text("t", t, (1, 200), LOWER + "#")


class P0846(Entry):
    name = "0846-hand-of-straights"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Equally long runs, shuffled."""
        return straights(draw, 10**4, 0)

    def validate(self, hand: list[int], group_size: int) -> None:
        promised.numbers("hand", hand, (1, 10**4), (0, 10**9))
        promised.number("groupSize", group_size, (1, len(hand)))


class P0847(Entry):
    name = "0847-shortest-path-visiting-all-nodes"
    invalid = ([[1], [0], [3], [2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly near to a tree, where nodes are visited again."""
        count = draw.size(1, 12)
        return (
            neighbour_lists(count, connected_graph(draw, count, count + draw.choice((-1, -1, 0, 1, 3, 2 * count)))),
        )

    def validate(self, graph: list[list[int]]) -> None:
        promised.length("graph", graph, (1, 12))
        promised.connected("graph", measures.edges_of_neighbour_lists(graph, directed=False), len(graph))


class P0848(Entry):
    name = "0848-shifting-letters"
    hints = Hints(any_values=True)


class P0849(Entry):
    name = "0849-maximize-distance-to-closest-person"
    hints = Hints(restated=("0 is in seats", "1 is in seats"))


class P0850(Entry):
    name = "0850-rectangle-area-ii"
    hints = Hints(
        restated=(
            "rectangles[i].length == 4",
            "0 <= rectangles[i][0] < rectangles[i][2] <= 10^9",
            "0 <= rectangles[i][1] < rectangles[i][3] <= 10^9",
        )
    )


class P0851(Entry):
    name = "0851-loud-and-rich"
    invalid = [[0, 1], [1, 2], [2, 0]], [0, 1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """An acyclic graph, and a permutation."""
        count = draw.size(1, 500)
        return acyclic_graph(draw, count, draw.between(0, count * (40 if draw.is_large else 2))), draw.permutation(
            count
        )

    def validate(self, richer: list[list[int]], quiet: list[int]) -> None:
        promised.length("quiet", quiet, (1, 500))
        promised.permutation("quiet", quiet)
        person = 0, len(quiet) - 1
        promised.rows("richer", richer, (0, math.comb(len(quiet), 2)), person, person)
        promised.simple_graph("richer", richer, directed=True)
        promised.acyclic("richer", richer)


class P0852(Entry):
    name = "0852-peak-index-in-a-mountain-array"
    invalid = ([0, 1, 1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """The peak is often next to an end."""
        count = draw.size(3, 10**5)
        peak = draw.choice((1, count - 2, *draw.several(3, 1, count - 2)))
        left, right = sorted(draw.distinct(peak, 0, 10**6 - 1)), sorted(draw.distinct(count - peak - 1, 0, 10**6 - 1))
        return ([*left, max(left[-1], right[-1]) + 1, *reversed(right)],)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (3, 10**5), (0, 10**6))
        peak = arr.index(max(arr))
        rises = all(one < other for one, other in pairwise(arr[: peak + 1]))
        falls = all(one > other for one, other in pairwise(arr[peak:]))
        promised.that(0 < peak < len(arr) - 1 and rises and falls, "arr rises strictly, then falls strictly")


class P0854(Entry):
    name = "0854-k-similar-strings"
    invalid = "ab", "ac"

    def generate(self, draw: Draw) -> Arguments:
        """Short ones mostly, as the search grows fast."""
        length = draw.size(1, 20 if draw.is_large else 13)
        text = "".join(draw.choice(LOWER[: draw.between(4, 6)]) for _ in range(length))
        return text, _swapped(draw, text, draw.between(length // 2, length))

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (1, 20), "abcdef")
        promised.same_items("s1 and s2", s1, s2)


def _exam_gap(left: int, right: int, n: int) -> tuple[int, int, int, int]:
    """The negated distance and the number of the best seat between two taken ones, and those. -1 and n are walls."""
    if left == -1:
        return -right, 0, left, right
    if right == n:
        return left - (n - 1), n - 1, left, right
    return -((right - left) // 2), (left + right) // 2, left, right


class P0855(Entry):
    name = "0855-exam-room"
    invalid = ["ExamRoom", "seat", "seat", "leave"], [[10], [], [], [4]]

    def generate(self, draw: Draw) -> Arguments:
        """Only a student who sits there leaves, so the seats are followed here, slowly."""
        seats, taken = draw.number(1, 10**9) if draw.chance(0.5) else draw.size(1, 10**5), list[int]()
        calls = Calls(draw, "ExamRoom", seats)
        for method in calls.turns(800, "seat leave leave", "seat seat"):
            if taken and (method == "leave" or len(taken) == seats):
                calls.add("leave", taken.pop(draw.choice((0, -1, *draw.several(2, 0, len(taken) - 1)))))
                continue
            gaps = [(-((right - left) // 2), (left + right) // 2) for left, right in pairwise(taken)]
            bisect.insort(taken, min((-taken[0], 0), *gaps, (taken[-1] + 1 - seats, seats - 1))[1] if taken else 0)
            calls.add("seat")
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (n,) = arguments[0]
        promised.number("n", n, (1, 10**9))
        after, before = {-1: n}, {n: -1}
        gaps = [_exam_gap(-1, n, n)]
        for name, given in promised.calls(names, arguments, 10**4):
            if name == "seat":
                promised.that(len(after) <= n, "a seat is free whenever seat is called")
                _, seat, left, right = heapq.heappop(gaps)
                while after.get(left) != right:
                    _, seat, left, right = heapq.heappop(gaps)
                neighbours = [(left, seat), (seat, right)]
            else:
                (p,) = given
                promised.that(p >= 0 and p in after, "a student sits at p")
                neighbours = [(before.pop(p), after.pop(p))]
            for left, right in neighbours:
                after[left], before[right] = right, left
                heapq.heappush(gaps, _exam_gap(left, right, n))


class P0856(Entry):
    name = "0856-score-of-parentheses"
    invalid = ("())(",)

    def generate(self, draw: Draw) -> Arguments:
        """Any balanced brackets."""
        return (brackets(draw, draw.size(1, 25)),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (2, 50), "()")
        promised.that(promised_texts.is_balanced(s, "("), "the parentheses of s match")


class P0858(Entry):
    name = "0858-mirror-reflection"
    invalid = 1, 2

    def generate(self, draw: Draw) -> Arguments:
        """The two lengths often share a factor."""
        factor = draw.choice((1, 1, 2, 3, 4, 8))
        side = draw.number(1, 1000 // factor)
        return side * factor, draw.between(1, side) * factor

    def validate(self, p: int, q: int) -> None:
        promised.number("p", p, (1, 1000))
        promised.number("q", q, (1, p))


class P0859(Entry):
    name = "0859-buddy-strings"
    hints = Hints(any_sizes=True)


class P0860(Entry):
    name = "0860-lemonade-change"
    invalid = ([5, 15],)

    def generate(self, draw: Draw) -> Arguments:
        """Change can be given, if it is given wisely, until the last customers come."""
        bills, fives, tens = [], 0, 0
        for _ in range(draw.size(0, 10**5 - 2)):
            bill = draw.choice((5,) + (10,) * (fives > 0) + (20, 20) * (fives > 2 or min(fives, tens) > 0))
            more_fives, more_tens = {5: (1, 0), 10: (-1, 1), 20: (-1, -1) if tens else (-3, 0)}[bill]
            fives, tens = fives + more_fives, tens + more_tens
            bills.append(bill)
        return (bills + [draw.choice((5, 10, 20)) for _ in range(draw.between(1, 2))],)

    def validate(self, bills: list[int]) -> None:
        promised.length("bills", bills, (1, 10**5))
        promised.among("bills", bills, (5, 10, 20))


class P0863(Entry):
    name = "0863-all-nodes-distance-k-in-binary-tree"
    comparison = ANY_ORDER
    adapter = "distance_k"
    invalid = [3, 5, 1], 2, 1

    def generate(self, draw: Draw) -> Arguments:
        """A distance at which there mostly are nodes."""
        count = draw.size(1, 500)
        tree = binary_tree(draw, draw.distinct(count, 0, 500))
        farthest = draw.choice((count.bit_length(),) * 6 + (count, count, 1000))
        return tree, *node_values(draw, tree, 1), draw.between(0, farthest)

    def validate(self, root: Value, target: Value, k: Value) -> None:
        promised_notation.level_order("root", root, (1, 500), (0, 500))
        promised.distinct("root", promised.nodes_of(root))
        promised_notation.integer("target", target, (0, 500))
        promised.that(target in root, "target is a node of root")
        promised_notation.integer("k", k, (0, 1000))


class P0864(Entry):
    name = "0864-shortest-path-to-get-all-keys"
    invalid = (["@bB"],)

    def generate(self, draw: Draw) -> Arguments:
        """One start, and the first few keys with their locks."""
        rows, columns = draw.sides(1, 30)
        keys = 6 if draw.is_large else draw.between(1, min(6, (rows * columns - 1) // 2, 1 + rows * columns // 5))
        density = draw.choice((0.05, 0.15, 0.3))
        rest = ["#" if draw.chance(density) else "." for _ in range(rows * columns - 2 * keys - 1)]
        return (["".join(row) for row in rows_of(draw.shuffled(["@", *LOWER[:keys], *UPPER[:keys], *rest]), columns)],)

    def validate(self, grid: list[str]) -> None:
        promised.board("grid", grid, (1, 30), (1, 30), ".#@abcdefABCDEF")
        cells = "".join(grid)
        promised.that(cells.count("@") == 1, "grid has exactly one '@'")
        keys = sum(map(str.islower, cells))
        promised.number("the number of keys", keys, (1, 6))
        is_paired = sorted(filter(str.isalpha, cells)) == list(UPPER[:keys] + LOWER[:keys])
        promised.that(is_paired, "the keys and the locks are the first letters of the alphabet, once each")


class P0866(Entry):
    name = "0866-prime-palindrome"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """A number of any length, often at or beside a palindrome."""
        number = 9_989_900 + draw.between(0, 10**5) if draw.is_large else draw.between(1, 10 ** draw.between(1, 8))
        return (draw.choice((number, draw.near(mirrored_number(str(number)), 1, 10**8), draw.number(1, 10**8))),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 10**8))


class P0869(Entry):
    name = "0869-reordered-power-of-2"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """The digits of a power, perhaps with one changed or a zero more."""
        digits = "".join(draw.shuffled(str(2 ** draw.between(0, 29))))
        number = int(draw.choice((digits, digits, digits + "0", draw.altered(digits, "1248"))))
        return (min(number, 10**9),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 10**9))


class P0870(Entry):
    name = "0870-advantage-shuffle"
    checker = Checker(greatest_advantage)


class P0871(Entry):
    name = "0871-minimum-number-of-refueling-stops"
    invalid = 10, 5, [[4, 1], [4, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Each station has about enough fuel for the next few stretches."""
        *places, target = sorted(draw.distinct(draw.size(0, 500) + 1, 1, 10**9))
        stops = [0, *places, target]
        wanted = [
            stops[min(len(stops) - 1, at + draw.choice((1, 1, 2, 3)))] - stops[at] for at in range(len(stops) - 1)
        ]
        start, *fuels = (draw.near(fuel, 1, 10**9 - 1) for fuel in wanted)
        if draw.look is Look.HIGHEST:
            fuels = draw.numbers(len(places), 1, 10**9 - 1)
        return target, start, list(zip(places, fuels, strict=True))

    def validate(self, target: int, start_fuel: int, stations: list[list[int]]) -> None:
        promised.number("target", target, (1, 10**9))
        promised.number("startFuel", start_fuel, (1, 10**9))
        promised.rows("stations", stations, (0, 500), (1, target - 1), (1, 10**9 - 1))
        promised.ascending("stations[i][0]", [position for position, _ in stations], strictly=True)


def _above(draw: Draw, leaves: list[int]) -> list[int | None]:
    def opened(row: list[int]) -> tuple[int, list[int] | None, list[int] | None]:
        if len(row) == 1:
            return row[0], None, None
        cut = draw.between(1, len(row) - 1)
        return draw.between(0, 9), row[:cut], row[cut:]

    return level_order(leaves, opened)


class P0872(Entry):
    name = "0872-leaf-similar-trees"
    invalid = [1], [201]

    def generate(self, draw: Draw) -> Arguments:
        """Two shapes over one row of leaves, which may be changed in a place, in its order or in its length."""
        leaves = draw.numbers(draw.size(1, 99), 0, 200)
        changed = list(leaves)
        changed[draw.between(0, len(leaves) - 1)] = draw.between(0, 200)
        other = draw.choice((leaves, leaves, leaves, changed, leaves[::-1], [*leaves, leaves[-1]]))
        return _above(draw, leaves), _above(draw, other)

    def validate(self, root1: Tree, root2: Tree) -> None:
        promised.binary_tree("root1", root1, (1, 200), (0, 200))
        promised.binary_tree("root2", root2, (1, 200), (0, 200))


class P0873(Entry):
    name = "0873-length-of-longest-fibonacci-subsequence"
    invalid = ([1, 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A sequence of sums among other values."""
        terms = sorted(draw.different(2, 1, draw.choice((5, 30, 10**8))))
        for _ in range(draw.size(0, 40)):
            terms += [terms[-2] + terms[-1]] if terms[-2] + terms[-1] <= 10**9 else []
        return (sorted({*terms, *draw.distinct(draw.size(3, 950), 1, 10**9)}),)

    def validate(self, arr: list[int]) -> None:
        promised.numbers("arr", arr, (3, 1000), (1, 10**9))
        promised.ascending("arr", arr, strictly=True)


class P0874(Entry):
    name = "0874-walking-robot-simulation"
    invalid = [1, 0], [[1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Obstacles close to the start, where the robot meets them."""
        commands = [draw.choice((-2, -1, draw.between(1, 9), draw.number(1, 9))) for _ in range(draw.size(1, 10**4))]
        reach = 200 if draw.is_large else draw.between(2, 6)
        return commands, points(draw, draw.size(0, 10**4), -reach, reach)

    def validate(self, commands: list[int], obstacles: list[list[int]]) -> None:
        promised.length("commands", commands, (1, 10**4))
        promised.among("commands", commands, (-2, -1, *range(1, 10)))
        promised.rows("obstacles", obstacles, (0, 10**4), (-3 * 10**4, 3 * 10**4), (-3 * 10**4, 3 * 10**4))


class P0875(Entry):
    name = "0875-koko-eating-bananas"
    invalid = [1, 2, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """About the hours that some speed takes. With few to spare, the speed is too high to count up to."""
        piles = draw.numbers(draw.size(1, 10**4), 1, 10**9)
        speed = draw.between(1, max(piles)) if draw.chance(0.6) else any_magnitude(draw, 1, max(piles))
        return piles, draw.near(sum(-(-pile // speed) for pile in piles), len(piles), 10**9)

    def validate(self, piles: list[int], h: int) -> None:
        promised.numbers("piles", piles, (1, 10**4), (1, 10**9))
        promised.number("h", h, (len(piles), 10**9))


class P0877(Entry):
    name = "0877-stone-game"
    invalid = ([1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """An even number of piles with an odd sum."""
        piles = draw.numbers(2 * draw.size(1, 250), 1, 500)
        if sum(piles) % 2 == 0:
            piles[0] += 1 if piles[0] < 500 else -1
        return (piles,)

    def validate(self, piles: list[int]) -> None:
        promised.numbers("piles", piles, (2, 500), (1, 500))
        promised.that(len(piles) % 2 == 0, "the length of piles is even")
        promised.that(sum(piles) % 2 == 1, "the sum of piles is odd")


class P0880(Entry):
    name = "0880-decoded-string-at-index"
    invalid = "ab2", 5

    def generate(self, draw: Draw) -> Arguments:
        """The place is often at or beside the end of a repeat. The tape may be far longer than 2^32."""
        text, lengths = draw.text(1), [1]
        for _ in range(draw.size(1, 99)):
            times = draw.number(2, 9) if draw.chance(0.4) and lengths[-1] < 2**58 else 0
            text += str(times or draw.choice(LOWER))
            lengths.append(lengths[-1] * times or lengths[-1] + 1)
        last = min(lengths[-1], 10**9)
        return text, draw.near(draw.choice(lengths), 1, last) if draw.chance(0.5) else draw.between(1, last)

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (2, 100), LOWER + "23456789")
        promised.that(s[0] in LOWER, "s starts with a letter")
        decoded = 0
        for character in s:
            decoded = decoded * int(character) if character in DIGITS else decoded + 1
        promised.that(decoded < 2**63, "the decoded string has fewer than 2^63 letters")
        promised.number("k", k, (1, min(decoded, 10**9)))


class P0882(Entry):
    name = "0882-reachable-nodes-in-subdivided-graph"
    hints = Hints(any_sizes=True)

    def hardest(self, draw: Draw) -> Arguments:
        """Each node in turn shortens the way to all later ones, so a queue outgrows the number of nodes."""
        nodes = draw.size(2, 141)
        edges = [[one, other, (other - one) * 70 - 69] for one, other in combinations(range(nodes), 2)]
        return edges, 5000, nodes


class P0884(Entry):
    name = "0884-uncommon-words-from-two-sentences"
    comparison = ANY_ORDER


class P0886(Entry):
    name = "0886-possible-bipartition"
    invalid = 2, [[2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Dislikes between two camps, and perhaps a few within one."""
        count = draw.size(1, 2000)
        camps = draw.several(count + 1, 0, 1)
        edges = simple_graph(draw, count, draw.between(count, 5 * count), first=1)
        within = [edge for edge in edges if camps[edge[0]] == camps[edge[1]]][: draw.choice((0, 1, 2))]
        return count, draw.shuffled(
            sorted(edge) for edge in edges if camps[edge[0]] != camps[edge[1]] or edge in within
        )

    def validate(self, n: int, dislikes: list[list[int]]) -> None:
        promised.number("n", n, (1, 2000))
        promised.rows("dislikes", dislikes, (0, 10**4), (1, n), (1, n))
        promised.spans("dislikes", dislikes, strictly=True)
        promised.distinct("dislikes", dislikes)


class P0888(Entry):
    name = "0888-fair-candy-swap"
    checker = Checker(fair_swap)
    invalid = [1], [3]

    def generate(self, draw: Draw) -> Arguments:
        """Two lists of one sum that have traded two different boxes."""
        alice, bob = (draw.numbers(draw.size(1, 9000), 1, 10**5) for _ in range(2))
        excess = sum(alice) - sum(bob)
        whole, rest = divmod(abs(excess), 10**5)
        (bob if excess > 0 else alice).extend([10**5] * whole + [rest] * (rest > 0))
        draw.require(alice[-1] != bob[-1] and max(len(alice), len(bob)) <= 10**4)
        alice[-1], bob[-1] = bob[-1], alice[-1]
        return (alice, bob) if draw.form is Form.CHAIN else (draw.shuffled(alice), draw.shuffled(bob))

    def validate(self, alice_sizes: list[int], bob_sizes: list[int]) -> None:
        promised.numbers("aliceSizes", alice_sizes, (1, 10**4), (1, 10**5))
        promised.numbers("bobSizes", bob_sizes, (1, 10**4), (1, 10**5))
        lead = sum(alice_sizes) - sum(bob_sizes)
        promised.that(lead != 0, "aliceSizes and bobSizes have different sums")
        can_even = lead % 2 == 0 and {size - lead // 2 for size in alice_sizes} & set(bob_sizes)
        promised.that(can_even, "some swap of two boxes makes the sums equal")


class P0889(Entry):
    name = "0889-construct-binary-tree-from-preorder-and-postorder-traversal"
    checker = Checker(tree_of_traversals)
    invalid = [1, 2, 3, 4], [2, 3, 4, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Both are of one tree."""
        tree = binary_tree(draw, draw.permutation(draw.size(1, 30), 1))
        return preorder(tree), postorder(tree)

    def validate(self, preorder: list[int], postorder: list[int]) -> None:
        promised.length("preorder", preorder, (1, 30))
        promised.permutation("preorder", preorder, first=1)
        promised.same_items("preorder and postorder", preorder, postorder)
        above: list[int] = []
        parents: list[int] = []
        done = 0
        for value in preorder:
            parents += above[-1:]
            above.append(value)
            while above and above[-1] == postorder[done]:
                above.pop()
                done += 1
        is_tree = not above and preorder[0] == postorder[-1]
        is_binary = all(count <= 2 for count in Counter(parents).values())
        promised.that(is_tree and is_binary, "preorder and postorder come from one binary tree")


def _shape(draw: Draw, longest: int) -> tuple[list[int], int]:
    """Letters by number, and how many open it. Past ten letters, numbers that are joined as digits read two ways."""
    if draw.chance(0.75):
        return draw.numbers(draw.between(1, draw.size(1, longest)), 0, 25), 0
    last = draw.between(10, 13)
    return [*range(last + 1), *draw.shuffled((last, *divmod(last, 10)))], last + 1


def _spelt(draw: Draw, shape: list[int]) -> str:
    letters = draw.shuffled(LOWER) if draw.chance(0.7) else list(LOWER)
    return "".join(letters[number] for number in shape)


def _near(draw: Draw, shape: list[int], fixed: int) -> list[int]:
    changed = list(shape)
    changed[draw.between(0, len(shape) - 1)] = draw.choice((draw.choice(shape), draw.between(0, 25)))
    return draw.choice((shape, changed, shape[:fixed] + draw.shuffled(shape[fixed:])))


class P0890(Entry):
    name = "0890-find-and-replace-pattern"
    comparison = ANY_ORDER
    invalid = ["abc"], "ab"

    def generate(self, draw: Draw) -> Arguments:
        """Words of the pattern's shape, and near misses."""
        shape, fixed = _shape(draw, 20)
        words = [_spelt(draw, _near(draw, shape, fixed)) for _ in range(draw.size(1, 50))]
        return words, _spelt(draw, shape)

    def validate(self, words: list[str], pattern: str) -> None:
        promised.text("pattern", pattern, (1, 20), LOWER)
        promised.words("words", words, (1, 50), (len(pattern), len(pattern)), LOWER)


class P0893(Entry):
    name = "0893-groups-of-special-equivalent-strings"
    hints = Hints(restated=("words[i].length == words[0].length",))


class P0894(Entry):
    name = "0894-all-possible-full-binary-trees"
    comparison = ANY_ORDER
    hints = Hints(harmless=True)


class P0895(Entry):
    name = "0895-maximum-frequency-stack"
    invalid = ["FreqStack", "push", "pop", "pop"], [[], [5], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Few values, so that frequencies tie."""
        calls, value, size = Calls(draw, "FreqStack"), few(draw, 0, 10**9), 0
        for method in calls.turns(2 * 10**4, "push push", "pop"):
            is_push = method == "push" or not size
            calls.add(*("push", value()) if is_push else ("pop",))
            size += 1 if is_push else -1
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 2 * 10**4):
            promised.each("val", given, (0, 10**9))
        promised_calls.never_empty(names, ("pop",))


class P0900(Entry):
    name = "0900-rle-iterator"
    invalid = ["RLEIterator", "next"], [[[3, 8, 2]], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """Runs that may be empty, and steps that end at the edge of one or pass them all."""
        counts = draw.numbers(draw.size(1, 500), 0, 10**9)
        encoding = [number for count in counts for number in (count, draw.between(0, 10**9 if draw.is_large else 99))]
        calls = Calls(draw, "RLEIterator", encoding)
        return calls.mix(
            min(1000, 2 * len(counts) + 2), "next", next=lambda: [draw.near(draw.choice((1, *counts[:9])), 1, 10**9)]
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (encoding,) = arguments[0]
        promised.numbers("encoding", encoding, (2, 1000), (0, 10**9))
        promised.that(len(encoding) % 2 == 0, "the length of encoding is even")
        for _, (n,) in promised.calls(names, arguments, 1000):
            promised.number("n", n, (1, 10**9))
