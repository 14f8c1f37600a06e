"""The entries of problems 101 to 200. `lcgen.cases.entry` tells how to write one."""

import operator
from collections import Counter
from itertools import accumulate, combinations, pairwise

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import measures, promised, promised_calls, promised_notation, promised_tables, promised_texts
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.selections import peak_index
from lcgen.cases.kit.checkers.strings import recurring_decimal
from lcgen.cases.kit.checkers.trees import balanced_search_tree
from lcgen.cases.kit.comparisons import ANY_INNER_ORDER, ANY_ORDER
from lcgen.cases.kit.designs import cache_calls, pushes_and_pops
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph
from lcgen.cases.kit.lists import (
    alone_among_repeats,
    one_pair_to_target,
    shuffled_unless_chain,
    sorted_and_rotated,
    with_bounded_product,
    with_plateau,
)
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_misspelt
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.shell import file_case
from lcgen.cases.kit.strings import few_letters
from lcgen.cases.kit.tables import AMOUNTS, FIELDS, ID, NAMES, PLACES, TableDraw, Unique, column_of
from lcgen.cases.kit.traversals import child_places, places_and_depths, postorder, preorder
from lcgen.cases.kit.trees import binary_tree, search_tree
from lcgen.cases.kit.words import word_variants
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


def _are_preorder_and_inorder(preorder: list[int], inorder: list[int]) -> bool:
    """Tell whether two orders of the same distinct values are these traversals of one binary tree."""
    above: list[int] = []
    done = 0
    for value in preorder:
        above.append(value)
        while above and above[-1] == inorder[done]:
            above.pop()
            done += 1
    return not above


class P0105(Entry):
    name = "0105-construct-binary-tree-from-preorder-and-inorder-traversal"
    invalid = [1, 2, 3], [3, 1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Both are of one tree."""
        values = draw.distinct(draw.size(1, 3000), -3000, 3000)
        return preorder(binary_tree(draw, values)), values

    def validate(self, preorder: list[int], inorder: list[int]) -> None:
        promised.numbers("preorder", preorder, (1, 3000), (-3000, 3000))
        promised.distinct("preorder", preorder)
        promised.same_items("preorder and inorder", preorder, inorder)
        promised.that(_are_preorder_and_inorder(preorder, inorder), "preorder and inorder come from one tree")


class P0106(Entry):
    name = "0106-construct-binary-tree-from-inorder-and-postorder-traversal"
    invalid = [1, 2, 3], [3, 1, 2]

    def generate(self, draw: Draw) -> Arguments:
        """Both are of one tree."""
        values = draw.distinct(draw.size(1, 3000), -3000, 3000)
        return values, postorder(binary_tree(draw, values))

    def validate(self, inorder: list[int], postorder: list[int]) -> None:
        promised.numbers("inorder", inorder, (1, 3000), (-3000, 3000))
        promised.distinct("inorder", inorder)
        promised.same_items("inorder and postorder", inorder, postorder)
        # Read backwards, they are the preorder and inorder of the mirrored tree.
        is_tree = _are_preorder_and_inorder(postorder[::-1], inorder[::-1])
        promised.that(is_tree, "inorder and postorder come from one tree")


class P0108(Entry):
    name = "0108-convert-sorted-array-to-binary-search-tree"
    checker = Checker(balanced_search_tree)


class P0109(Entry):
    name = "0109-convert-sorted-list-to-binary-search-tree"
    checker = Checker(balanced_search_tree)


class P0113(Entry):
    name = "0113-path-sum-ii"
    comparison = ANY_ORDER


class P0115(Entry):
    name = "0115-distinct-subsequences"
    invalid = "a", ""

    def generate(self, draw: Draw) -> Arguments:
        """A part of the text, or a near miss. After a long run, countless partial matches come to nothing."""
        if draw.is_large or draw.chance(0.05):
            run, other = draw.sample(LOWER, 2)
            length = draw.size(80, 1000) if draw.is_large else draw.between(80, 120)
            return draw.choice(
                (
                    (run * length, other + run * (length // 2) + other),
                    (run * length, run * (length - draw.between(1, 3))),
                    (run * (length - 1) + other, run * (length - 3) + other),
                )
            )
        text = draw.text(draw.size(1, 1000), "aAbB" + LOWER[2:] + UPPER[2:])
        part = "".join(text[at] for at in sorted(draw.different(draw.between(1, len(text)), 0, len(text) - 1)))
        return text, draw.choice((part, part, part[:3], part[-2:], draw.altered(part, text), text + part))

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 1000), LOWER + UPPER)
        promised.text("t", t, (1, 1000), LOWER + UPPER)


class P0116(Entry):
    name = "0116-populating-next-right-pointers-in-each-node"
    adapter = "next_pointers"
    invalid = ([1, 2, 3, 4, 5],)

    def generate(self, draw: Draw) -> Arguments:
        """Every level is full."""
        return (draw.numbers(2 ** draw.size(0, 2**12 - 1).bit_length() - 1, -1000, 1000),)

    def validate(self, root: Value) -> None:
        promised_notation.level_order("root", root, (0, 2**12 - 1), (-1000, 1000))
        promised.that(None not in root and (len(root) + 1).bit_count() == 1, "each level of root is full")


class P0117(Entry):
    name = "0117-populating-next-right-pointers-in-each-node-ii"
    adapter = "next_pointers"
    invalid = ([1, None, None, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Any tree."""
        return (binary_tree(draw, draw.numbers(draw.size(0, 6000), -100, 100)),)

    def validate(self, root: Value) -> None:
        promised_notation.level_order("root", root, (0, 6000), (-100, 100))


class P0120(Entry):
    name = "0120-triangle"
    invalid = ([[1], [2, 3, 4]],)

    def generate(self, draw: Draw) -> Arguments:
        """Each row is one longer than the last."""
        rows = draw.size(1, 200) if draw.is_large else min(draw.size(1, 200), draw.between(7, 12))
        return ([draw.numbers(row + 1, -(10**4), 10**4) for row in range(rows)],)

    def validate(self, triangle: list[list[int]]) -> None:
        promised.length("triangle", triangle, (1, 200))
        promised.that(all(len(row) == width for width, row in enumerate(triangle, 1)), "triangle[i] has i + 1 values")
        promised.each("triangle", promised.flat(triangle), (-(10**4), 10**4))


class P0125(Entry):
    name = "0125-valid-palindrome"
    invalid = ("a\ta",)

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome in mixed case among punctuation. `0` and `P` lie as far apart as a letter's two cases."""
        letters = draw.choice(("ab", "0p", "az09", LOWER + DIGITS))
        half = draw.text(draw.size(0, 10**5, each=4), letters)
        core = perhaps_misspelt(draw, half + draw.choice(("", letters[0])) + half[::-1], letters)
        noise = ("",) * 20 + tuple("  ,.:_`@[{/'\"\\")
        return (
            "".join(draw.choice(noise) + draw.choice((each, each.upper())) for each in core) or draw.choice(noise[20:]),
        )

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 2 * 10**5))
        promised.that(s.isascii() and s.isprintable(), "s is printable ASCII")


def _check_word_ladder(begin_word: str, end_word: str, word_list: list[str], longest: int, most: int) -> None:
    """Check the words of a ladder: at most `most` in the list, of one length up to `longest`."""
    promised.text("beginWord", begin_word, (1, longest), LOWER)
    size = len(begin_word), len(begin_word)
    promised.text("endWord", end_word, size, LOWER)
    promised.words("wordList", word_list, (1, most), size, LOWER)
    promised.that(begin_word != end_word, "beginWord != endWord")
    promised.distinct("wordList", word_list)


def _words_in_shortest_ladders(begin_word: str, end_word: str, word_list: list[str]) -> int:
    def blanked(word: str) -> list[str]:
        return [f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word))]

    fitting: dict[str, list[str]] = {}
    for word in word_list:
        for pattern in blanked(word):
            fitting.setdefault(pattern, []).append(word)
    ladders, seen, steps = Counter([begin_word]), {begin_word}, 1
    while ladders and end_word not in ladders:
        longer: Counter[str] = Counter()
        for word, count in ladders.items():
            for pattern in blanked(word):
                for other in fitting.get(pattern, ()):
                    if other not in seen:
                        longer[other] += count
        seen.update(longer)
        ladders, steps = longer, steps + 1
    return ladders[end_word] * steps


class P0126(Entry):
    name = "0126-word-ladder-ii"
    comparison = ANY_ORDER
    invalid = "hit", "hit", ["hit", "hot"]

    def generate(self, draw: Draw) -> Arguments:
        """Words that are a letter apart; the end may be missing from the list."""
        length = 5 if draw.is_large else draw.between(1, 5)
        first, *words = word_variants(draw, length, draw.size(2, 500), LOWER[: draw.between(3, 6)])
        draw.require(words)
        last = draw.choice(words[-3:])
        listed = words[: len(words) - draw.chance(0.2)] + [first] * draw.chance(0.3)
        draw.require(listed)
        return first, last, draw.shuffled(listed)

    def hardest(self, draw: Draw) -> Arguments:
        """One long ladder, beside a branch that forks and joins 28 times and leads nowhere."""

        def after(steps: int, letters: str) -> str:
            return "".join(letters[(steps + 4 - place) // 5] for place in range(5))

        ladder = [after(steps, "a" + LOWER[13:]) for steps in range(1, 61)]
        branch = [after(steps, LOWER) for steps in range(57)]
        # Two steps change two places, so they can be taken in the other order too.
        others = [
            "".join(
                last if first == middle else first for first, middle, last in zip(*branch[at : at + 3], strict=True)
            )
            for at in range(0, 56, 2)
        ]
        return branch[0], ladder[-1], draw.shuffled([*ladder, *branch[1:], *others])

    def validate(self, begin_word: str, end_word: str, word_list: list[str]) -> None:
        _check_word_ladder(begin_word, end_word, word_list, longest=5, most=500)
        words = _words_in_shortest_ladders(begin_word, end_word, word_list)
        promised.number("the number of words in all shortest sequences", words, (0, 10**5))


class P0127(Entry):
    name = "0127-word-ladder"
    invalid = "hit", "hit", ["hit", "hot"]

    def generate(self, draw: Draw) -> Arguments:
        """Each word is one letter from an earlier one; now and then a rung is missing."""
        letters, width = few_letters(draw), draw.between(7, 10) if draw.is_large else draw.between(1, 5)
        words = draw.words(1, width, width, letters)
        for _ in range(draw.size(3, 2500) * 2 - 1):
            words.append(draw.altered(draw.choice(words[-1:] if draw.form is Form.CHAIN else words[-4:]), letters))
        words = list(dict.fromkeys(words))
        draw.require(len(words) > 1)
        missing = draw.sample(words, draw.choice((0, 0, 1))) + words[: draw.between(0, 1)]
        listed = [word for word in words if word not in missing]
        draw.require(listed)
        return words[0], words[-1], draw.shuffled(listed)

    def validate(self, begin_word: str, end_word: str, word_list: list[str]) -> None:
        _check_word_ladder(begin_word, end_word, word_list, longest=10, most=5000)


class P0128(Entry):
    name = "0128-longest-consecutive-sequence"
    invalid = ([10**9 + 1],)

    def generate(self, draw: Draw) -> Arguments:
        """One long run in any order. In a star, half of the list repeats the run's first value."""
        count = draw.size(0, 10**5)
        if draw.form is Form.RANDOM:
            return (draw.numbers(count, -(10**9), 10**9),)
        first = draw.number(-(10**9), 10**9 - count)
        repeats = count // 2 if draw.form is Form.STAR else 0
        run = [value for value in draw.permutation(count - repeats, first) if draw.is_large or draw.chance(0.85)]
        return ([first] * repeats + (run if draw.look is Look.FALLING else draw.shuffled(run)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (0, 10**5), (-(10**9), 10**9))


class P0129(Entry):
    name = "0129-sum-root-to-leaf-numbers"
    invalid = ([0, *[None, 0] * 10],)

    def generate(self, draw: Draw) -> Arguments:
        """Ten levels at most. Leading digits become 0 until the sum fits."""
        tree = binary_tree(draw, draw.numbers(draw.size(1, 1000), 0, 9), deepest=10)
        children, walk = child_places(tree), places_and_depths(tree)
        for level in range(10):
            path, total = [0] * 11, 0
            for place, depth in walk:
                path[depth + 1] = 10 * path[depth] + (tree[place] or 0)
                total += path[depth + 1] * (not children[place])
            if total <= INT_MAX:
                break
            for place in (place for place, depth in walk if depth == level):
                tree[place] = 0
        return (tree,)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 1000), (0, 9))
        promised.number("the depth of root", measures.tree_depth(root), (1, 10))


class P0131(Entry):
    name = "0131-palindrome-partitioning"
    comparison = ANY_ORDER


class P0133(Entry):
    name = "0133-clone-graph"
    comparison = ANY_INNER_ORDER
    adapter = "clone_graph"
    invalid = ([[2], [1], []],)

    def generate(self, draw: Draw) -> Arguments:
        """A connected graph, as each node's neighbours."""
        count = draw.size(0, 100)
        neighbours = [list[int]() for _ in range(count)]
        edges = draw.between(0, count * (count if draw.is_large else 2))
        for one, other in connected_graph(draw, count, edges) if count else ():
            neighbours[one].append(other + 1)
            neighbours[other].append(one + 1)
        return ([sorted(each) for each in neighbours],)

    def validate(self, adj_list: Value) -> None:
        promised_notation.list_of("adjList", adj_list, list)
        promised.length("adjList", adj_list, (0, 100))
        for neighbors in adj_list:
            promised_notation.integers("adjList[i]", neighbors, (0, len(adj_list) - 1), (1, len(adj_list)))
        edges = [(node, other) for node, neighbors in enumerate(adj_list, 1) for other in neighbors]
        promised.simple_graph("adjList", edges, directed=True)
        promised.that(set(edges) == {edge[::-1] for edge in edges}, "adjList has each edge at both its ends")
        if adj_list:
            promised.connected("adjList", edges, len(adj_list), first=1)


class P0134(Entry):
    name = "0134-gas-station"
    invalid = [1, 1], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Just enough fuel, or just too little. In a chain, every wrong start fails at the same late station."""
        gas = draw.numbers(draw.size(1, 10**5, each=2), 0, 10**4 - 1)
        cost = list(gas) if draw.form is Form.CHAIN else draw.shuffled(gas)
        if draw.form is Form.CHAIN:
            cost[len(gas) - 2] += 1
            gas[-1] += draw.chance(0.6)
        else:
            draw.choice((gas, cost))[draw.between(0, len(gas) - 1)] += draw.chance(0.7)
        levels = [0, *accumulate(fuel - spent for fuel, spent in zip(gas, cost, strict=True))]
        before, after = list(accumulate(levels, min)), list(accumulate(reversed(levels), min))[::-1]
        draw.require(sum(levels[at] <= min(after[at], before[at] + levels[-1]) for at in range(len(gas))) <= 1)
        return gas, cost

    def validate(self, gas: list[int], cost: list[int]) -> None:
        promised.numbers("gas", gas, (1, 10**5), (0, 10**4))
        promised.numbers("cost", cost, (len(gas), len(gas)), (0, 10**4))
        # Over two laps, a start works if the tank never falls below its level there.
        levels = list(accumulate(map(operator.sub, gas * 2, cost * 2), initial=0))
        lowest_ahead = list(accumulate(reversed(levels), min))[::-1]
        starts = sum(levels[station] == lowest_ahead[station] for station in range(len(gas)))
        promised.that(starts <= 1, "at most one station can start a full circuit")


class P0136(Entry):
    name = "0136-single-number"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs, and one value alone."""
        return (alone_among_repeats(draw, 1, 2, 3 * 10**4, -3 * 10**4, 3 * 10**4),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 3 * 10**4), (-3 * 10**4, 3 * 10**4))
        promised.that(measures.counts_other_than(2, nums) == [1], "one value of nums stands once, and all others twice")


class P0137(Entry):
    name = "0137-single-number-ii"
    invalid = ([1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Triples, and one value alone."""
        return (alone_among_repeats(draw, 1, 3, 3 * 10**4, INT_MIN, INT_MAX),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 3 * 10**4), INT32)
        promised.that(
            measures.counts_other_than(3, nums) == [1], "one value of nums stands once, and all others three times"
        )


class P0138(Entry):
    name = "0138-copy-list-with-random-pointer"
    adapter = "random_list"
    invalid = ([[7, None], [13, 2]],)

    def generate(self, draw: Draw) -> Arguments:
        """Values that repeat, with links to anywhere or nowhere."""
        values = draw.numbers(draw.size(0, 1000), -(10**4), 10**4)
        return ([[value, draw.between(0, len(values) - 1) if draw.chance(0.75) else None] for value in values],)

    def validate(self, head: Value) -> None:
        promised_notation.list_of("head", head, list)
        promised.length("head", head, (0, 1000))
        for node in head:
            promised.length("a node of head", node, (2, 2))
            promised_notation.integer("val", node[0], (-(10**4), 10**4))
            if node[1] is not None:
                promised_notation.integer("random_index", node[1], (0, len(head) - 1))


class P0139(Entry):
    name = "0139-word-break"
    invalid = "aa", ["a", "a"]

    def generate(self, draw: Draw) -> Arguments:
        """Words joined, then perhaps spoilt. A chain splits in every way up to one letter that no word has."""
        count = draw.size(1, 300)
        if draw.form is Form.CHAIN:
            place = draw.between(count // 2, count - 1)
            return "a" * place + "b" + "a" * (count - place - 1), ["a" * length for length in range(1, 11)]
        words = draw.words(draw.size(1, 1000), draw.between(1, 2), 20, distinct=True)
        text = "".join(draw.choice(words) for _ in range(1 + count // 3))
        while len(text) > 300:
            text = text[:300] if draw.chance(0.5) else "".join(draw.choice(words) for _ in range(15))
        return draw.choice((text, text, draw.altered(text, text), text[:-1] or text, text[1:] or text)), words

    def validate(self, s: str, word_dict: list[str]) -> None:
        promised.text("s", s, (1, 300), LOWER)
        promised.words("wordDict", word_dict, (1, 1000), (1, 20), LOWER)
        promised.distinct("wordDict", word_dict)


class P0140(Entry):
    name = "0140-word-break-ii"
    comparison = ANY_ORDER
    invalid = "a" * 20, ["a", "aa", "aaa"]

    def generate(self, draw: Draw) -> Arguments:
        """Pieces of the text and other words; the last letter may fit none."""
        text = draw.text(draw.size(1, 20))
        words = draw.words(draw.size(1, 900), 3, 10)
        for _ in range(draw.between(1, 3)):
            start = 0
            while start < len(text):
                words.append(text[start : start + draw.between(1, 5)])
                start += len(words[-1])
        text = text[:-1] + draw.choice(LOWER) if draw.chance(0.25) else text
        words, ways = list(dict.fromkeys(words)), [1]
        for end in range(1, len(text) + 1):
            ways.append(sum(ways[start] for start in range(end) if text[start:end] in words))
        draw.require(ways[-1] <= (2000 if draw.is_large else 40))
        return text, draw.shuffled(words)

    def validate(self, s: str, word_dict: list[str]) -> None:
        promised.text("s", s, (1, 20), LOWER)
        promised.words("wordDict", word_dict, (1, 1000), (1, 10), LOWER)
        promised.distinct("wordDict", word_dict)
        known, sentences = set(word_dict), [1]
        for stop in range(1, len(s) + 1):
            sentences.append(sum(sentences[start] for start in range(stop) if s[start:stop] in known))
        promised.number("the number of sentences", sentences[-1], (0, 10**5))


def _cycle(draw: Draw) -> Arguments:
    """No cycle, or one back to the head, the tail or any node."""
    values = draw.numbers(draw.size(0, 10**4), -(10**5), 10**5)
    last = len(values) - 1
    return values, draw.choice((-1, -1, min(0, last), last, draw.between(-1, last)))


class P0141(Entry):
    name = "0141-linked-list-cycle"
    adapter = "has_cycle"
    invalid = [3, 2], 2

    def generate(self, draw: Draw) -> Arguments:
        return _cycle(draw)

    def validate(self, head: Value, pos: Value) -> None:
        promised_notation.integers("head", head, (0, 10**4), (-(10**5), 10**5))
        promised_notation.integer("pos", pos, (-1, len(head) - 1))


class P0142(Entry):
    name = "0142-linked-list-cycle-ii"
    adapter = "cycle_start"
    invalid = [3, 2], 2

    def generate(self, draw: Draw) -> Arguments:
        return _cycle(draw)

    def validate(self, head: Value, pos: Value) -> None:
        promised_notation.integers("head", head, (0, 10**4), (-(10**5), 10**5))
        promised_notation.integer("pos", pos, (-1, len(head) - 1))


class P0146(Entry):
    name = "0146-lru-cache"
    invalid = ["LRUCache", "get"], [[0], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """A few more keys than there is room for."""
        return cache_calls(draw, "LRUCache", most_room=3000, last_key=10**4, highest=10**5)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("capacity", arguments[0][0], (1, 3000))
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            promised.number("key", given[0], (0, 10**4))
            if name == "put":
                promised.number("value", given[1], (0, 10**5))


class P0149(Entry):
    name = "0149-max-points-on-a-line"
    invalid = ([[1, 1], [1, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A few lines, some of them with slopes that hardly differ."""
        found: dict[tuple[int, int], None] = {}
        count, reach = draw.size(1, 300), draw.choice((2, 2, 30, 4000))
        across, up = draw.several(2, -reach, reach)
        for length in draw.parts(count, draw.between(1, min(count, 4))):
            x, y = draw.several(2, -2, 2)
            found |= {(x + step * across, y + step * up): None for step in range(-(length // 2), (length + 1) // 2)}
            across, up = draw.choice(((across + 1, up + 1), (0, 1), (1, 0), (-up, across)))
        return (draw.shuffled(point for point in found if max(map(abs, point)) <= 10**4),)

    def validate(self, points: list[list[int]]) -> None:
        promised.rows("points", points, (1, 300), (-(10**4), 10**4), (-(10**4), 10**4))
        promised.distinct("points", points)

    def solve(self, points: list[list[int]]) -> int:
        at_most(len(points), 25)
        lines = combinations(points, 2)
        on_each = (sum((x - a) * (d - b) == (y - b) * (c - a) for x, y in points) for (a, b), (c, d) in lines)
        return max(on_each, default=1)


class P0150(Entry):
    name = "0150-evaluate-reverse-polish-notation"
    invalid = (["1", "0", "/"],)

    def generate(self, draw: Draw) -> Arguments:
        """No division by zero and no overflow. A chain has all its numbers first."""
        numbers, stack, tokens = draw.numbers(draw.size(1, 5000), -200, 200), list[int](), []
        while numbers or len(stack) > 1:
            if numbers and (len(stack) < 2 or draw.form is Form.CHAIN or draw.chance(0.5)):
                stack.append(numbers.pop())
                tokens.append(str(stack[-1]))
                continue
            right, left = stack.pop(), stack.pop()
            results = {"+": left + right, "-": left - right, "*": left * right}
            if right:
                results["/"] = abs(left) // abs(right) * (-1 if left * right < 0 else 1)
            tokens.append(draw.choice([sign for sign, result in results.items() if abs(result) <= INT_MAX]))
            stack.append(results[tokens[-1]])
        return (tokens,)

    def validate(self, tokens: list[str]) -> None:
        promised.length("tokens", tokens, (1, 10**4))
        stack: list[int] = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                promised.that(len(stack) >= 2, "each operator of tokens has two operands")
                right = stack.pop()
                stack[-1] = promised_texts.applied(token, stack[-1], right)
            else:
                stack.append(promised_texts.written_integer("each operand of tokens", token, (-200, 200)))
        promised.that(len(stack) == 1, "tokens form one expression")


class P0151(Entry):
    name = "0151-reverse-words-in-a-string"
    hints = Hints(restated=("s avoids ^ (?= *$)",))


class P0152(Entry):
    name = "0152-maximum-product-subarray"
    invalid = ([-10, *[10] * 9],)

    def generate(self, draw: Draw) -> Arguments:
        """A value that would make a run's product too large becomes 0 or, in a chain, its sign."""
        return (with_bounded_product(draw.numbers(draw.size(1, 2 * 10**4), -10, 10), cuts=draw.form is not Form.CHAIN),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 2 * 10**4), (-10, 10))
        least = most = 1
        for value in nums:
            least, _, most = sorted((value, least * value, most * value))
            promised.that(INT32[0] <= least <= most <= INT32[1], "the product of each subarray fits 32 bits")


class P0153(Entry):
    name = "0153-find-minimum-in-rotated-sorted-array"
    invalid = ([2, 1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Different values."""
        return (sorted_and_rotated(draw, draw.distinct(draw.size(1, 5000), -5000, 5000)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5000), (-5000, 5000))
        promised.distinct("nums", nums)
        promised.that(measures.is_turned_rising(nums), "nums is a rising list, turned")


class P0154(Entry):
    name = "0154-find-minimum-in-rotated-sorted-array-ii"
    invalid = ([1, 2, 1, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Both ends and the middle are often equal."""
        return (sorted_and_rotated(draw, with_plateau(draw, 5000)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5000), (-5000, 5000))
        promised.that(measures.is_turned_rising(nums), "nums is a rising list, turned")


class P0155(Entry):
    name = "0155-min-stack"
    invalid = ["MinStack", "push", "pop", "getMin"], [[], [1], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty stack."""
        return pushes_and_pops(draw, "MinStack", 3 * 10**4, "top getMin getMin", INT_MIN, INT_MAX)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 3 * 10**4):
            promised.each("val", given, INT32)
        promised_calls.never_empty(names, ("pop", "top", "getMin"))


class P0160(Entry):
    name = "0160-intersection-of-two-linked-lists"
    adapter = "intersection"
    invalid = 8, [4, 8, 5], [6, 8, 7], 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """The lists may have equal values before the nodes that they share, if they share any."""
        shared = draw.numbers(draw.size(1, 10**4), 1, 10**5) if draw.chance(0.7) else []
        first, second = (draw.numbers(draw.size(0, 2 * 10**4) // draw.between(1, 2), 1, 10**5) for _ in range(2))
        if first and second and draw.chance(0.5):
            second[-1] = first[-1]
        draw.require(shared or (first and second))
        return shared[0] if shared else 0, first + shared, second + shared, len(first), len(second)

    def validate(self, intersect_val: Value, list_a: Value, list_b: Value, skip_a: Value, skip_b: Value) -> None:
        promised_notation.integer("intersectVal", intersect_val, (0, 10**5))
        promised_notation.integers("listA", list_a, (1, 3 * 10**4), (1, 10**5))
        promised_notation.integers("listB", list_b, (1, 3 * 10**4), (1, 10**5))
        promised_notation.integer("skipA", skip_a, (0, len(list_a)))
        promised_notation.integer("skipB", skip_b, (0, len(list_b)))
        shared = list_a[skip_a:]
        promised.that(shared == list_b[skip_b:], "listA and listB are equal after the skipped nodes")
        promised.that(intersect_val == (shared[0] if shared else 0), "intersectVal is the first shared value, or 0")


class P0162(Entry):
    name = "0162-find-peak-element"
    checker = Checker(peak_index)
    invalid = ([1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """No value follows itself."""
        nums = draw.numbers(draw.size(1, 1000), INT_MIN, INT_MAX)
        for place in range(1, len(nums)):
            if nums[place] == nums[place - 1]:
                nums[place] += -1 if nums[place] > 0 else 1
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 1000), INT32)
        promised.that(all(one != other for one, other in pairwise(nums)), "neighbours in nums differ")


class P0165(Entry):
    name = "0165-compare-version-numbers"
    invalid = "1..2", "1"

    def generate(self, draw: Draw) -> Arguments:
        """Two spellings of one version, in which one revision may differ or be added."""
        first = draw.numbers(draw.size(1, 36), 0, INT_MAX)
        second = first + [0] * draw.between(0, 2)
        if draw.chance(0.7):
            place = draw.between(0, len(second) - 1)
            second[place] = min(INT_MAX, draw.choice((second[place] + 1, second[place] * 10, draw.between(0, 12))))
        pair = draw.shuffled((first, second))
        return tuple(".".join("0" * draw.choice((0, 0, 0, 1, 2)) + str(value) for value in each) for each in pair)

    def validate(self, version1: str, version2: str) -> None:
        for name, version in (("version1", version1), ("version2", version2)):
            promised.length(name, version, (1, 500))
            promised.form(name, version, r"[0-9]+(\.[0-9]+)*", "numbers with one dot between each two")
            promised.each(name, [int(revision) for revision in version.split(".")], (0, 2**31 - 1))


class P0166(Entry):
    name = "0166-fraction-to-recurring-decimal"
    checker = Checker(recurring_decimal)
    invalid = 1, 10007

    def generate(self, draw: Draw) -> Arguments:
        """A denominator whose period is short."""
        plain = draw.between(1, 9000 if draw.is_large else 100) * draw.choice((1, 1, 1, 8, 10, 625, 2**17))
        denominator = draw.choice((plain, plain, plain, plain, 1, 999_999_999, 2 * 10**9)) * draw.choice((1, -1))
        return draw.number(INT_MIN, INT_MAX), INT_MIN if draw.chance(0.08) else denominator

    def validate(self, numerator: int, denominator: int) -> None:
        promised.number("numerator", numerator, INT32)
        promised.number("denominator", denominator, INT32)
        promised.that(denominator != 0, "denominator != 0")
        whole, rest = divmod(abs(numerator), abs(denominator))
        rests: set[int] = set()
        while rest and rest not in rests and len(rests) < 10**4:
            rests.add(rest)
            rest = rest * 10 % abs(denominator)
        marks = "-" * (numerator * denominator < 0) + "." * bool(rests) + "()" * bool(rest)
        promised.that(len(str(whole)) + len(rests) + len(marks) < 10**4, "the answer has fewer than 10,000 characters")


class P0167(Entry):
    name = "0167-two-sum-ii-input-array-is-sorted"
    invalid = [1, 2, 3, 4], 5

    def generate(self, draw: Draw) -> Arguments:
        """Exactly one pair has the sum."""
        nums, target = one_pair_to_target(draw, draw.size(2, 3 * 10**4), 1000)
        return sorted(nums), target

    def validate(self, numbers: list[int], target: int) -> None:
        promised.numbers("numbers", numbers, (2, 3 * 10**4), (-1000, 1000))
        promised.ascending("numbers", numbers)
        promised.number("target", target, (-1000, 1000))
        promised.that(measures.pairs_with_sum(numbers, target) == 1, "exactly one pair of numbers adds up to target")


class P0169(Entry):
    name = "0169-majority-element"
    invalid = ([1, 1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly the barest majority, which may come last."""
        count = draw.size(1, 5 * 10**4)
        others = draw.numbers(
            (count - 1) // 2 if draw.chance(0.8) else draw.between(0, (count - 1) // 2), -(10**9), 10**9
        )
        return (shuffled_unless_chain(draw, others + [draw.number(-(10**9), 10**9)] * (count - len(others))),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5 * 10**4), (-(10**9), 10**9))
        promised.that(2 * max(Counter(nums).values()) > len(nums), "one value fills more than half of nums")


class P0171(Entry):
    name = "0171-excel-sheet-column-number"
    invalid = ("FXSHRXX",)

    def generate(self, draw: Draw) -> Arguments:
        """The title of a column whose number fits."""
        number, title = draw.choice((draw.number(1, INT_MAX), draw.near(26 ** draw.between(1, 6), 1, INT_MAX))), ""
        while number:
            number, letter = divmod(number - 1, 26)
            title = UPPER[letter] + title
        return (title,)

    def validate(self, column_title: str) -> None:
        promised.text("columnTitle", column_title, (1, 7), UPPER)
        promised.that(len(column_title) < 7 or column_title <= "FXSHRXW", "columnTitle is from A to FXSHRXW")


class P0173(Entry):
    name = "0173-binary-search-tree-iterator"
    invalid = ["BSTIterator", "next", "next"], [[[1]], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never asks for more values than there are."""
        left = draw.size(1, 15_000)
        calls = Calls(draw, "BSTIterator", search_tree(draw, left, 0, 10**6))
        for method in calls.turns(2 * left + 2, "next next next", "hasNext"):
            calls.add(method if left else "hasNext")
            left -= left and method == "next"
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (root,) = arguments[0]
        promised.binary_tree("root", root, (1, 10**5), (0, 10**6))
        promised.search_tree("root", root)
        promised.calls(names, arguments, 10**5)
        promised_calls.never_exhausted(names, len(promised.nodes_of(root)))


class P0175(TableEntry):
    name = "0175-combine-two-tables"
    invalid = [[1, "Wang", "Allen"]], [[1, 1, "Bern", "Bern"], [1, 2, "Lima", "Lima"]]

    def generate(self, draw: TableDraw) -> Arguments:
        people = draw.table(ID, NAMES, NAMES, most=7)
        return people, draw.table(ID, Unique([*column_of(people), 50, 51]), PLACES, ("East", "North", "West"), most=5)

    def validate(self, person: Table, address: Table) -> None:
        promised_tables.schema(person, "personId")
        promised_tables.schema(address, "addressId")
        # The statement speaks of the one address of a person.
        promised_tables.key(address, "personId")


class P0176(TableEntry):
    name = "0176-second-highest-salary"
    invalid = ([[1, 100], [1, 200]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, AMOUNTS, most=7),)

    def validate(self, employee: Table) -> None:
        promised_tables.schema(employee, "id")


class P0177(TableEntry):
    name = "0177-nth-highest-salary"
    invalid = [[1, 100]], 0

    def generate(self, draw: TableDraw) -> Arguments:
        return draw.table(ID, AMOUNTS), draw.between(1, 4)

    def validate(self, employee: Table, n: Value) -> None:
        promised_tables.schema(employee, "id")
        promised.that(type(n) is int, "n is an integer")
        promised.number("n", n, (1, 2**31 - 1))


class P0178(TableEntry):
    name = "0178-rank-scores"
    invalid = ([[1, 3.125]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (0.0, 3.5, 3.51, 3.65, 4.0, 9.99, 10.0)),)

    def validate(self, scores: Table) -> None:
        promised_tables.schema(scores, "id")
        promised_tables.decimals(scores, "score", 2)


class P0179(Entry):
    name = "0179-largest-number"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers that start alike and differ in length, or nothing but zeros."""
        digits = draw.choice(("0", "01", "12", "34", "039", "89", "0123456789"))
        nums = [int(word) for word in draw.words(draw.size(1, 100), 1, 9, digits)]
        return (draw.numbers(len(nums), 0, 10**9) if draw.chance(0.2) else nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 100), (0, 10**9))


class P0180(TableEntry):
    name = "0180-consecutive-numbers"
    invalid = ([[1, "1"], [2, "1"], [4, "1"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        numbers = [n for _ in range(draw.count(7)) for n in [draw.choice(("0", "1", "2", "12"))] * draw.between(1, 3)]
        return (list(enumerate(numbers, 1)),)

    def validate(self, logs: Table) -> None:
        promised_tables.schema(logs)
        promised_tables.counts_from_one(logs, "id")
        promised_tables.form(logs, "num", r"0|-?[1-9]\d{0,8}", "an integer of up to 9 digits without leading zeros")


class P0181(TableEntry):
    name = "0181-employees-earning-more-than-their-managers"
    invalid = ([[1, "Joe", 700, 2], [2, "Sam", 600, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(10)
        return (draw.table(ids, NAMES, AMOUNTS, managers),)

    def validate(self, employee: Table) -> None:
        promised_tables.schema(employee, "id", nullable=["managerId"])
        promised_tables.no_cycle(employee, "id", "managerId")


def _repeated_emails(draw: TableDraw) -> Arguments:
    return (draw.table(ID, [f"{user}@{host}.org" for user in ("al", "bo", "cy") for host in "xy"]),)


def _lowercase_emails(person: Table) -> None:
    """Check the table of a search for duplicate emails."""
    promised_tables.schema(person, "id")
    promised_tables.form(person, "email", "[^A-Z ]+", "not empty, and without capitals and spaces")


class P0182(TableEntry):
    name = "0182-duplicate-emails"
    invalid = ([[1, "a@b.com"], [2, "A@b.com"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return _repeated_emails(draw)

    def validate(self, person: Table) -> None:
        _lowercase_emails(person)


class P0183(TableEntry):
    name = "0183-customers-who-never-order"
    invalid = [[1, "Joe"]], [[1, 2]]

    def generate(self, draw: TableDraw) -> Arguments:
        customers = draw.table(ID, NAMES, most=8)
        return customers, draw.table(ID, column_of(customers), most=7)

    def validate(self, customers: Table, orders: Table) -> None:
        promised_tables.schema(customers, "id")
        promised_tables.schema(orders, "id")
        promised_tables.foreign_key(orders, "customerId", customers, "id")


def _paid_in_departments(draw: TableDraw) -> Arguments:
    departments = draw.table(ID, Unique(FIELDS), most=3)
    return draw.table(ID, NAMES, AMOUNTS, column_of(departments), most=18, key=(1, 2, 3)), departments


def _employees_in_departments(employee: Table, department: Table) -> None:
    """Check the tables of a search for each department's highest salaries."""
    promised_tables.schema(employee, "id")
    promised_tables.schema(department, "id")
    promised_tables.foreign_key(employee, "departmentId", department, "id")


class P0184(TableEntry):
    name = "0184-department-highest-salary"
    invalid = [[1, "Joe", 700, 2]], [[1, "IT"]]

    def generate(self, draw: TableDraw) -> Arguments:
        return _paid_in_departments(draw)

    def validate(self, employee: Table, department: Table) -> None:
        _employees_in_departments(employee, department)


class P0185(TableEntry):
    name = "0185-department-top-three-salaries"
    invalid = [[1, "Joe", 700, 1], [2, "Joe", 700, 1]], [[1, "IT"]]

    def generate(self, draw: TableDraw) -> Arguments:
        return _paid_in_departments(draw)

    def validate(self, employee: Table, department: Table) -> None:
        _employees_in_departments(employee, department)
        promised_tables.key(employee, "name", "salary", "departmentId")


class P0187(Entry):
    name = "0187-repeated-dna-sequences"
    comparison = ANY_ORDER
    invalid = ("ACGU",)

    def generate(self, draw: Draw) -> Arguments:
        """A stretch of about ten letters comes again, perhaps overlapping itself."""
        gene = "".join(draw.choice("ACGT") for _ in range(draw.choice((1, 3, 9, 10, 10, 11, 13))))
        copies = [gene * (draw.between(3, 12) if len(gene) < 9 else 1) for _ in range(draw.between(1, 3))]
        text = "".join(draw.shuffled([*copies, draw.text(draw.size(0, 10**5 - 200), "ACGT")]))
        return (perhaps_misspelt(draw, text, "ACGT"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), "ACGT")


class P0192(Entry):
    name = "0192-word-frequency"
    shell_cases = (
        file_case("words.txt", ["red fish blue fish", "red fish"], ["fish 3", "red 2", "blue 1"]),
        file_case("words.txt", ["ab  a   ab", " ".join(["b"] * 10)], ["b 10", "ab 2", "a 1"]),
    )


_PHONES = ["415-555-0199", "(020) 555-0100"]
_NOT_PHONES = ["415 555 0199", "(020)555-0100", "(020)-555-0100", "020) 555-0100", "1415-555-0199", "415-555-01990"]


class P0193(Entry):
    name = "0193-valid-phone-numbers"
    shell_cases = (
        file_case("file.txt", [_PHONES[0], *_NOT_PHONES, _PHONES[1]], _PHONES),
        file_case("file.txt", ["abc-def-ghij"], []),
    )


class P0194(Entry):
    name = "0194-transpose-file"
    shell_cases = (
        file_case("file.txt", ["city river", "Bonn Rhine", "Linz Danube"], ["city Bonn Linz", "river Rhine Danube"]),
        file_case("file.txt", ["a b c d e f g h i j k"], list("abcdefghijk")),
        file_case("file.txt", ["x", "y"], ["x y"]),
    )


_VERSES = [f"verse {number} of the song" for number in range(1, 13)]


class P0195(Entry):
    name = "0195-tenth-line"
    shell_cases = (
        file_case("file.txt", _VERSES, [_VERSES[9]]),
        file_case("file.txt", _VERSES[:10], [_VERSES[9]]),
        file_case("file.txt", _VERSES[:9], []),
    )


class P0196(TableEntry):
    name = "0196-delete-duplicate-emails"
    changes_table = True
    invalid = ([[1, "a@b.com"], [2, "A@b.com"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return _repeated_emails(draw)

    def validate(self, person: Table) -> None:
        _lowercase_emails(person)


class P0197(TableEntry):
    name = "0197-rising-temperature"
    invalid = ([[1, "2015-01-01", 10], [2, "2015-01-01", 25]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, Unique(draw.week(11)), (-10, -2, 0, 3, 9, 25)),)

    def validate(self, weather: Table) -> None:
        promised_tables.schema(weather, "id", signed=["temperature"])
        promised_tables.key(weather, "recordDate")
