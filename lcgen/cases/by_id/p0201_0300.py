"""The entries of problems 201 to 300. `lcgen.cases.entry` tells how to write one."""

import math

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.graphs import course_order
from lcgen.cases.kit.comparisons import ANY_NESTED_ORDER, ANY_ORDER
from lcgen.cases.kit.designs import pushes_and_pops
from lcgen.cases.kit.draw import DIGITS, LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.lists import alone_among_repeats, shuffled_unless_chain, with_bounded_product
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.near_misses import perhaps_misspelt
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN, hidden_number, near_a_power
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_width
from lcgen.cases.kit.tables import ID, TableDraw, days, groups, require
from lcgen.cases.kit.trees import binary_tree, node_values, search_tree
from lcgen.cases.kit.words import related_word_source
from lcgen.cases.reader.hints import Hints


class P0205(Entry):
    name = "0205-isomorphic-strings"
    hints = Hints(restated=("s and t consist of English letters, digits and '!#~'",))


def _courses(draw: Draw) -> tuple[int, list[list[int]]]:
    count = draw.size(1, 2000)
    edges = acyclic_graph(draw, count, draw.between(count // 2, 2 * count))
    if edges and draw.chance(0.45):
        following = {edge[0]: edge[1] for edge in edges}
        start, end = draw.choice(edges)
        while end in following and draw.chance(0.999 if draw.is_large else 0.8):
            end = following[end]
        edges.insert(draw.between(0, len(edges)), [end, start])
    return count, edges


class P0207(Entry):
    name = "0207-course-schedule"

    def generate(self, draw: Draw) -> Arguments:
        """No cycle, one edge that closes one, or a course that needs itself."""
        count, edges = _courses(draw)
        return count, edges + [[draw.between(0, count - 1)] * 2] * draw.chance(0.06)


class P0208(Entry):
    name = "0208-implement-trie-prefix-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Words, their prefixes, and near misses."""
        is_deep = draw.is_large and draw.form is Form.CHAIN
        words = draw.words(12 if is_deep else draw.size(2, 3000), 1, 2000 if is_deep else 10)
        drawn = dict.fromkeys(("insert", "search", "startsWith"), related_word_source(draw, words))
        return Calls(draw, "Trie").mix(100 if is_deep else 15_000, "insert", "search startsWith", **drawn)


class P0210(Entry):
    name = "0210-course-schedule-ii"
    checker = Checker(course_order)
    hints = Hints(ordered_pairs=True)

    def generate(self, draw: Draw) -> Arguments:
        """No cycle, or one edge that closes one."""
        count, edges = _courses(draw)
        draw.require(len(set(map(tuple, edges))) == len(edges))
        return count, edges


class P0211(Entry):
    name = "0211-design-add-and-search-words-data-structure"

    def generate(self, draw: Draw) -> Arguments:
        """Patterns with up to two dots."""
        related = related_word_source(
            draw, draw.words(draw.size(2, 2000) if draw.is_large else 3, 1, draw.choice((4, 25)))
        )

        def pattern() -> list[str]:
            (word,) = related()
            for _ in range(draw.between(0, 2)):
                word = draw.altered(word, ".")
            return [word]

        return Calls(draw, "WordDictionary").mix(10**4, "addWord", "search", addWord=related, search=pattern)


class P0212(Entry):
    name = "0212-word-search-ii"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Words read along walks, which may cross themselves.

        In a large chain, thousands begin alike on a plain board.
        """
        rows, columns = draw.sides(1, 12)
        if draw.is_large and draw.form is Form.CHAIN:
            words = ["aaaaaa" + even_text(draw, 4, LOWER[1:]) for _ in range(8000)]
            cells = ["a"] * (rows * columns - 4) + list(words[0][6:])
            return rows_of(cells, columns), list(dict.fromkeys(words))
        alphabet = LOWER if draw.is_large else draw.choice(("ab", "abcd", "wxyz", LOWER))
        board, words = rows_of(even_text(draw, rows * columns, alphabet), columns), []
        for _ in range(draw.size(1, 3000)):
            row, column, word = draw.between(0, rows - 1), draw.between(0, columns - 1), ""
            for _ in range(draw.between(1, draw.choice((4, 10)))):
                word += board[row][column]
                down, right = draw.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
                row, column = (row + down) % rows, (column + right) % columns
            words.append(word)
        return board, list(dict.fromkeys(words))


class P0214(Entry):
    name = "0214-shortest-palindrome"

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome and a tail.

        A chain is one letter but for two in its middle, which every long prefix fails at.
        """
        count = draw.size(0, 5 * 10**4)
        if draw.form is Form.CHAIN and count > 2:
            return ("a" * (count // 2 - 1) + "cd" + "a" * (count - count // 2 - 1),)
        half = draw.text(draw.between(0, count // 2))
        start = half + half[::-1][draw.between(0, 1) :]
        return (start + draw.text(count - len(start)),)


class P0216(Entry):
    name = "0216-combination-sum-iii"
    comparison = ANY_NESTED_ORDER


class P0218(Entry):
    name = "0218-the-skyline-problem"
    hints = Hints(restated=("buildings is sorted",))


class P0220(Entry):
    name = "0220-contains-duplicate-iii"

    def generate(self, draw: Draw) -> Arguments:
        """Any values and about the gap of two, or evenly spaced ones that are all just too far apart."""
        count = draw.size(2, 10**5)
        is_spaced = draw.form is not Form.STAR if draw.is_large else draw.chance(0.3)
        if is_spaced:
            step = draw.between(1, 10**9 // count)
            nums = [step * place for place in draw.permutation(count, -(count // 2))]
            if draw.form is Form.CHAIN:
                nums[-1] = nums[-2] + 1 - step
            return nums, count if draw.is_large else draw.between(1, count), step - 1
        nums = draw.numbers(count, -(10**9), 10**9)
        first, second = sorted(draw.different(2, 0, count - 1))
        reach = draw.near(second - first, 1, count) if draw.chance(0.6) else 1
        return nums, reach, draw.near(abs(nums[first] - nums[second]) * draw.chance(0.7), 0, 10**9)


class P0222(Entry):
    name = "0222-count-complete-tree-nodes"

    def generate(self, draw: Draw) -> Arguments:
        """A level order with no gap."""
        count = draw.size(0, 5 * 10**4)
        return (draw.numbers(count - draw.between(0, count // 2) * draw.is_large, 0, 5 * 10**4),)


_DEEPEST = 1200
_OPENING = {Form.RANDOM: 0.3, Form.CHAIN: 0.9, Form.STAR: 0.1}


def _spaced(draw: Draw, tokens: list[str]) -> str:
    gaps = draw.choice((("",), ("",), (" ",), ("", "", " ", "  ")))
    return draw.choice(gaps) + "".join(token + draw.choice(gaps) for token in tokens)


class P0224(Entry):
    name = "0224-basic-calculator"

    def generate(self, draw: Draw) -> Arguments:
        """A minus may open the whole or any bracket. The numbers fit even when all are added."""
        count = draw.size(1, 10**5, each=8)
        tokens, depth = list[str](), 0
        for number in draw.numbers(count, 0, INT_MAX // count):
            tokens += [draw.choice("+-")] if tokens else ["-"] * draw.chance(0.3)
            for _ in range(2):
                if depth < _DEEPEST and draw.chance(_OPENING[draw.form]):
                    tokens += ["(", "-"] if draw.chance(0.3) else ["("]
                    depth += 1
            tokens.append(str(number))
            while depth and draw.chance(0.4):
                tokens.append(")")
                depth -= 1
        return (_spaced(draw, tokens + [")"] * depth),)


class P0225(Entry):
    name = "0225-implement-stack-using-queues"

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty stack."""
        return pushes_and_pops(draw, "MyStack", 100, "top empty", 1, 9)


class P0227(Entry):
    name = "0227-basic-calculator-ii"

    def generate(self, draw: Draw) -> Arguments:
        """The terms fit even when all are added."""
        count = draw.size(1, 10**5, each=5)
        term, *numbers = draw.numbers(count, 0, draw.choice((20, 1000, INT_MAX // count, INT_MAX // count)))
        tokens, finished = [str(term)], 0
        for number in numbers:
            states = {"+": (finished + term, number), "-": (finished + term, number), "*": (finished, term * number)}
            if number:
                states["/"] = finished, term // number
            sign = draw.choice([sign for sign, state in states.items() if sum(state) <= INT_MAX])
            finished, term = states[sign]
            tokens += [sign, str(number)]
        return (_spaced(draw, tokens),)


class P0229(Entry):
    name = "0229-majority-element-ii"
    comparison = ANY_ORDER


class P0231(Entry):
    name = "0231-power-of-two"

    def generate(self, draw: Draw) -> Arguments:
        """A power, or a near miss."""
        return near_a_power(draw, 2)


class P0232(Entry):
    name = "0232-implement-queue-using-stacks"

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty queue."""
        return pushes_and_pops(draw, "MyQueue", 100, "peek empty", 1, 9)


class P0235(Entry):
    name = "0235-lowest-common-ancestor-of-a-binary-search-tree"
    adapter = "common_ancestor"

    def generate(self, draw: Draw) -> Arguments:
        """Two different nodes."""
        tree = search_tree(draw, draw.size(2, 10**5, each=3), -(10**9), 10**9)
        return tree, *node_values(draw, tree, 2)


class P0236(Entry):
    name = "0236-lowest-common-ancestor-of-a-binary-tree"
    adapter = "common_ancestor"

    def generate(self, draw: Draw) -> Arguments:
        """Two different nodes."""
        tree = binary_tree(draw, draw.distinct(draw.size(2, 10**5, each=3), -(10**9), 10**9))
        return tree, *node_values(draw, tree, 2)


class P0237(Entry):
    name = "0237-delete-node-in-a-linked-list"
    adapter = "delete_node"

    def generate(self, draw: Draw) -> Arguments:
        """Any node but the last."""
        values = draw.distinct(draw.size(2, 1000), -1000, 1000)
        return values, draw.choice(values[:-1])


class P0238(Entry):
    name = "0238-product-of-array-except-self"

    def generate(self, draw: Draw) -> Arguments:
        """No zero, one or two; the product of the rest fits."""
        values = [value or -1 for value in draw.numbers(draw.size(2, 10**5), -30, 30)]
        nums = draw.shuffled(with_bounded_product(values, cuts=False))
        for place in draw.different(0 if draw.is_large else draw.choice((0, 0, 0, 1, 1, 2)), 0, len(nums) - 1):
            nums[place] = 0
        return (nums,)


class P0239(Entry):
    name = "0239-sliding-window-maximum"

    def generate(self, draw: Draw) -> Arguments:
        """Any values, and a width."""
        return values_and_width(draw, 10**5, -(10**4), 10**4)


class P0240(Entry):
    name = "0240-search-a-2d-matrix-ii"
    hints = Hints(restated=("matrix[i] is sorted", "the columns of matrix are sorted"))


class P0241(Entry):
    name = "0241-different-ways-to-add-parentheses"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Few numbers, as the answer grows fourfold with each."""
        count = 9 if draw.is_large else min(draw.size(1, 7), draw.between(4, 6))
        numbers = draw.numbers(count, 0, 9 if draw.is_large else 99)
        draw.require(math.prod(max(2, number) for number in numbers) <= INT_MAX)
        return ("".join(f"{draw.choice('+-*')}{number}" for number in numbers)[1:],)


class P0242(Entry):
    name = "0242-valid-anagram"
    hints = Hints(any_sizes=True)


class P0257(Entry):
    name = "0257-binary-tree-paths"
    comparison = ANY_ORDER


class P0260(Entry):
    name = "0260-single-number-iii"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Pairs, and two values alone, which may differ in the sign bit only."""
        nums = alone_among_repeats(draw, 2, 2, 3 * 10**4, INT_MIN, INT_MAX)
        if not draw.is_large and draw.chance(0.15):
            first, second = (value for value in nums if nums.count(value) == 1)
            twin = first + (INT_MIN if first >= 0 else -INT_MIN)
            draw.require(twin not in nums)
            nums[nums.index(second)] = twin
        return (nums,)


class P0262(TableEntry):
    name = "0262-trips-and-users"

    def generate(self, draw: TableDraw) -> Arguments:
        roles = ("client", "client", "client", "driver", "driver", "partner")
        users = draw.numbered([("Yes" if draw.chance(0.2) else "No", role) for role in roles])
        clients, drivers = ([user[0] for user in users if user[2] == role] for role in ("client", "driver"))
        status = ("completed", "completed", "cancelled_by_driver", "cancelled_by_client")
        trips = draw.table(ID, clients, drivers, (1, 2), status, days("2013-09-30", 5), most=14)
        # A rate of fewer than eight trips cannot fall on a half.
        require(all(len(day) < 8 for day in groups(trips, 5)))
        return trips, users


class P0263(Entry):
    name = "0263-ugly-number"

    def generate(self, draw: Draw) -> Arguments:
        """A product of 2, 3 and 5, and perhaps of one more factor."""
        number = draw.choice((1, 1, 1, 1, 1, 7, 11, 49, -1, 0, INT_MAX, INT_MIN))
        for _ in range(draw.size(0, 30)):
            grown = number * draw.choice((2, 3, 5))
            number = grown if INT_MIN <= grown <= INT_MAX else number
        return (number,)


class P0274(Entry):
    name = "0274-h-index"
    hints = Hints(harmless=True)


class P0275(Entry):
    name = "0275-h-index-ii"
    hints = Hints(harmless=True)


class P0278(Entry):
    name = "0278-first-bad-version"
    adapter = "bad_version"

    def generate(self, draw: Draw) -> Arguments:
        return hidden_number(draw)


class P0282(Entry):
    name = "0282-expression-add-operators"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """The target is the value of some expression of the digits."""
        digits = draw.text(draw.size(1, 10 if draw.is_large else 6), DIGITS)
        total, factor, operand = 0, 1, int(digits[0])
        for digit in map(int, digits[1:]):
            operator = draw.choice("+-* " if operand else "+-*")
            if operator == " ":
                operand = 10 * operand + digit
            elif operator == "*":
                factor, operand = factor * operand, digit
            else:
                total, factor, operand = total + factor * operand, 1 if operator == "+" else -1, digit
        return digits, max(INT_MIN, min(INT_MAX, total + factor * operand + draw.chance(0.15)))


class P0284(Entry):
    name = "0284-peeking-iterator"
    adapter = "peeking_iterator"

    def generate(self, draw: Draw) -> Arguments:
        """Never asks for more values than there are."""
        nums = draw.numbers(draw.size(1, 400), 1, 1000)
        calls, left = Calls(draw, "PeekingIterator", nums), len(nums)
        for method in calls.turns(min(1000, 3 * left + 2), "next next peek", "peek hasNext"):
            calls.add(method if left else "hasNext")
            left -= left and method == "next"
        return calls.arguments


class P0287(Entry):
    name = "0287-find-the-duplicate-number"

    def generate(self, draw: Draw) -> Arguments:
        """One value occurs twice, or many times."""
        top = draw.size(1, 10**5)
        values = draw.permutation(top, 1)
        kept = top if draw.form is Form.CHAIN or draw.chance(0.5) else draw.between(1, top)
        return (shuffled_unless_chain(draw, values[:kept] + [values[kept - 1]] * (top + 1 - kept)),)


class P0290(Entry):
    name = "0290-word-pattern"

    def generate(self, draw: Draw) -> Arguments:
        """A word for each letter, though two may share one, and one word may be too many or too few."""
        pattern = draw.text(draw.size(1, 299))
        names = draw.words(26, 1, 8, draw.choice(("ab", LOWER, LOWER)))
        words = [names[LOWER.index(letter)] for letter in perhaps_misspelt(draw, pattern, pattern + "z")]
        return pattern, " ".join(draw.choice((words,) * 6 + (words[:-1] or words, words + words[:1])))


class P0295(Entry):
    name = "0295-find-median-from-data-stream"

    def generate(self, draw: Draw) -> Arguments:
        """A number comes before the first question."""
        calls, value = Calls(draw, "MedianFinder"), stream(draw, -(10**5), 10**5)
        calls.add("addNum", value())
        return calls.mix(5 * 10**4 - 1, "addNum", "findMedian", addNum=lambda: [value()])


class P0297(Entry):
    name = "0297-serialize-and-deserialize-binary-tree"
    adapter = "tree_codec"

    def generate(self, draw: Draw) -> Arguments:
        """Any tree; its values repeat, and some are negative."""
        return (binary_tree(draw, draw.numbers(draw.size(0, 10**4), -1000, 1000)),)


class P0299(Entry):
    name = "0299-bulls-and-cows"
    hints = Hints(harmless=True)
