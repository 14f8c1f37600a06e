"""The entries of problems 201 to 300. `lcgen.cases.entry` tells how to write one."""

import math
import operator
import re
from collections import Counter
from itertools import accumulate

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import measures, promised, promised_calls, promised_notation, promised_tables, promised_texts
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
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.subarrays import values_and_width
from lcgen.cases.kit.tables import ID, TableDraw, days, groups, require
from lcgen.cases.kit.trees import binary_tree, node_values, search_tree
from lcgen.cases.kit.words import related_word_source
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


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
    invalid = 2, [[1, 0], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """No cycle, one edge that closes one, or a course that needs itself."""
        count, edges = _courses(draw)
        return count, edges + [[draw.between(0, count - 1)] * 2] * draw.chance(0.06)

    def validate(self, num_courses: int, prerequisites: list[list[int]]) -> None:
        promised.number("numCourses", num_courses, (1, 2000))
        promised.rows("prerequisites", prerequisites, (0, 5000), (0, num_courses - 1), (0, num_courses - 1))
        promised.distinct("prerequisites", prerequisites)


class P0208(Entry):
    name = "0208-implement-trie-prefix-tree"
    invalid = ["Trie", "startsWith"], [[], [""]]

    def generate(self, draw: Draw) -> Arguments:
        """Words, their prefixes, and near misses."""
        is_deep = draw.is_large and draw.form is Form.CHAIN
        words = draw.words(12 if is_deep else draw.size(2, 3000), 1, 2000 if is_deep else 10)
        drawn = dict.fromkeys(("insert", "search", "startsWith"), related_word_source(draw, words))
        return Calls(draw, "Trie").mix(100 if is_deep else 15_000, "insert", "search startsWith", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (word,) in promised.calls(names, arguments, 3 * 10**4):
            promised.text("prefix" if name == "startsWith" else "word", word, (1, 2000), LOWER)


class P0210(Entry):
    name = "0210-course-schedule-ii"
    checker = Checker(course_order)
    invalid = 2, [[1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """No cycle, or one edge that closes one."""
        count, edges = _courses(draw)
        draw.require(len(set(map(tuple, edges))) == len(edges))
        return count, edges

    def validate(self, num_courses: int, prerequisites: list[list[int]]) -> None:
        promised.number("numCourses", num_courses, (1, 2000))
        course = 0, num_courses - 1
        promised.rows("prerequisites", prerequisites, (0, num_courses * (num_courses - 1)), course, course)
        promised.simple_graph("prerequisites", prerequisites, directed=True)


class P0211(Entry):
    name = "0211-design-add-and-search-words-data-structure"
    invalid = ["WordDictionary", "addWord", "search"], [[], ["bad"], ["..."]]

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

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, (word,) in promised.calls(names, arguments, 10**4):
            promised.text("word", word, (1, 25), LOWER + "." if name == "search" else LOWER)
            promised.number("the number of dots in word", word.count("."), (0, 2))


class P0212(Entry):
    name = "0212-word-search-ii"
    comparison = ANY_ORDER
    invalid = [["a"]], ["a", "a"]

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

    def validate(self, board: list[list[str]], words: list[str]) -> None:
        promised.board("board", board, (1, 12), (1, 12), LOWER)
        promised.words("words", words, (1, 3 * 10**4), (1, 10), LOWER)
        promised.distinct("words", words)


class P0214(Entry):
    name = "0214-shortest-palindrome"
    invalid = ("Aa",)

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

    def validate(self, s: str) -> None:
        promised.text("s", s, (0, 5 * 10**4), LOWER)


class P0216(Entry):
    name = "0216-combination-sum-iii"
    comparison = ANY_NESTED_ORDER


class P0218(Entry):
    name = "0218-the-skyline-problem"
    hints = Hints(restated=("buildings is sorted",))


class P0220(Entry):
    name = "0220-contains-duplicate-iii"
    invalid = [1, 2], 3, 0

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

    def hardest(self, draw: Draw) -> Arguments:
        """Most values are equal to many others, but never to one within reach."""
        return [place % 3 * 10**8 for place in range(draw.size(2, 10**5))], 2, 10**7

    def validate(self, nums: list[int], index_diff: int, value_diff: int) -> None:
        promised.numbers("nums", nums, (2, 10**5), (-(10**9), 10**9))
        promised.number("indexDiff", index_diff, (1, len(nums)))
        promised.number("valueDiff", value_diff, (0, 10**9))


class P0222(Entry):
    name = "0222-count-complete-tree-nodes"
    invalid = ([1, None, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A level order with no gap."""
        count = draw.size(0, 5 * 10**4)
        return (draw.numbers(count - draw.between(0, count // 2) * draw.is_large, 0, 5 * 10**4),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (0, 5 * 10**4), (0, 5 * 10**4))
        promised.that(None not in root[: len(promised.nodes_of(root))], "root is a complete tree")


_DEEPEST = 1200
_OPENING = {Form.RANDOM: 0.3, Form.CHAIN: 0.9, Form.STAR: 0.1}


def _spaced(draw: Draw, tokens: list[str]) -> str:
    gaps = draw.choice((("",), ("",), (" ",), ("", "", " ", "  ")))
    return draw.choice(gaps) + "".join(token + draw.choice(gaps) for token in tokens)


class P0224(Entry):
    name = "0224-basic-calculator"
    invalid = ("1 - -2",)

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

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 3 * 10**5), DIGITS + "+-() ")
        tokens = re.findall("[0-9]+|[^ ]", s)
        shape = "".join("n" if token.isdigit() else token for token in tokens)
        # With each unary minus made binary, operands and operators alternate.
        shape = f"({shape})".replace("(-", "(n-")
        promised.that(re.fullmatch(r"\(*n\)*([-+]\(*n\)*)*", shape), "s is a well-formed expression")
        outer: list[tuple[int, str]] = []
        total, symbol = 0, "+"
        for token in tokens:
            if token in "+-":
                symbol = token
            elif token == "(":
                outer.append((total, symbol))
                total, symbol = 0, "+"
            elif token == ")":
                promised.that(outer, "the parentheses of s match")
                before, symbol = outer.pop()
                total = promised_texts.applied(symbol, before, total)
            else:
                total = promised_texts.applied(
                    symbol, total, promised_texts.written_integer("each number of s", token, (0, 2**31 - 1))
                )
        promised.that(not outer, "the parentheses of s match")


class P0225(Entry):
    name = "0225-implement-stack-using-queues"
    invalid = ["MyStack", "push", "pop", "top"], [[], [1], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty stack."""
        return pushes_and_pops(draw, "MyStack", 100, "top empty", 1, 9)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 100):
            promised.each("x", given, (1, 9))
        promised_calls.never_empty(names, ("pop", "top"))


class P0227(Entry):
    name = "0227-basic-calculator-ii"
    invalid = ("1 / 0",)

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

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 3 * 10**5))
        promised.form("s", s, " *[0-9]+ *([-+*/] *[0-9]+ *)*", "numbers with one operator between each two")
        total, sign, term = 0, "+", 0
        for symbol, written in re.findall("([-+*/])([0-9]+)", "+" + s.replace(" ", "")):
            value = promised_texts.written_integer("each number of s", written, (0, 2**31 - 1))
            if symbol in "*/":
                term = promised_texts.applied(symbol, term, value)
            else:
                total, sign, term = promised_texts.applied(sign, total, term), symbol, value
        promised_texts.applied(sign, total, term)


class P0229(Entry):
    name = "0229-majority-element-ii"
    comparison = ANY_ORDER


class P0231(Entry):
    name = "0231-power-of-two"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """A power, or a near miss."""
        return near_a_power(draw, 2)

    def validate(self, n: int) -> None:
        promised.number("n", n, INT32)


class P0232(Entry):
    name = "0232-implement-queue-using-stacks"
    invalid = ["MyQueue", "push", "pop", "peek"], [[], [1], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty queue."""
        return pushes_and_pops(draw, "MyQueue", 100, "peek empty", 1, 9)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 100):
            promised.each("x", given, (1, 9))
        promised_calls.never_empty(names, ("pop", "peek"))


def _two_nodes_of_tree(root: Value, p: Value, q: Value) -> None:
    """Check the input of a search for the lowest common ancestor."""
    promised_notation.level_order("root", root, (2, 10**5), (-(10**9), 10**9))
    promised.distinct("root", promised.nodes_of(root))
    promised_notation.integer("p", p, (-(10**9), 10**9))
    promised_notation.integer("q", q, (-(10**9), 10**9))
    promised.that(p != q and p in root and q in root, "p and q are two different nodes of root")


class P0235(Entry):
    name = "0235-lowest-common-ancestor-of-a-binary-search-tree"
    adapter = "common_ancestor"
    invalid = [2, 3, 1], 1, 3

    def generate(self, draw: Draw) -> Arguments:
        """Two different nodes."""
        tree = search_tree(draw, draw.size(2, 10**5, each=3), -(10**9), 10**9)
        return tree, *node_values(draw, tree, 2)

    def validate(self, root: Value, p: Value, q: Value) -> None:
        _two_nodes_of_tree(root, p, q)
        promised.search_tree("root", root)


class P0236(Entry):
    name = "0236-lowest-common-ancestor-of-a-binary-tree"
    adapter = "common_ancestor"
    invalid = [2, 3, 1], 1, 4

    def generate(self, draw: Draw) -> Arguments:
        """Two different nodes."""
        tree = binary_tree(draw, draw.distinct(draw.size(2, 10**5, each=3), -(10**9), 10**9))
        return tree, *node_values(draw, tree, 2)

    def validate(self, root: Value, p: Value, q: Value) -> None:
        _two_nodes_of_tree(root, p, q)


class P0237(Entry):
    name = "0237-delete-node-in-a-linked-list"
    adapter = "delete_node"
    invalid = [4, 5, 1], 1

    def generate(self, draw: Draw) -> Arguments:
        """Any node but the last."""
        values = draw.distinct(draw.size(2, 1000), -1000, 1000)
        return values, draw.choice(values[:-1])

    def validate(self, head: Value, node: Value) -> None:
        promised_notation.integers("head", head, (2, 1000), (-1000, 1000))
        promised.distinct("head", head)
        promised_notation.integer("node", node, (-1000, 1000))
        promised.that(node in head[:-1], "node is in head, and not its last")


class P0238(Entry):
    name = "0238-product-of-array-except-self"
    invalid = ([*[30] * 7, 0, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """No zero, one or two; the product of the rest fits."""
        values = [value or -1 for value in draw.numbers(draw.size(2, 10**5), -30, 30)]
        nums = draw.shuffled(with_bounded_product(values, cuts=False))
        for place in draw.different(0 if draw.is_large else draw.choice((0, 0, 0, 1, 1, 2)), 0, len(nums) - 1):
            nums[place] = 0
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5), (-30, 30))
        for side, values in (("prefix", nums), ("suffix", nums[::-1])):
            fits = all(INT32[0] <= product <= INT32[1] for product in accumulate(values, operator.mul))
            promised.that(fits, f"the product of each {side} of nums fits 32 bits")


class P0239(Entry):
    name = "0239-sliding-window-maximum"
    invalid = [1, 2], 3

    def generate(self, draw: Draw) -> Arguments:
        """Any values, and a width."""
        return values_and_width(draw, 10**5, -(10**4), 10**4)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**4), 10**4))
        promised.number("k", k, (1, len(nums)))


class P0240(Entry):
    name = "0240-search-a-2d-matrix-ii"
    hints = Hints(restated=("matrix[i] is sorted", "the columns of matrix are sorted"))


class P0241(Entry):
    name = "0241-different-ways-to-add-parentheses"
    comparison = ANY_ORDER
    invalid = ("-1+2",)

    def generate(self, draw: Draw) -> Arguments:
        """Few numbers, as the answer grows fourfold with each."""
        count = 9 if draw.is_large else min(draw.size(1, 7), draw.between(4, 6))
        numbers = draw.numbers(count, 0, 9 if draw.is_large else 99)
        draw.require(math.prod(max(2, number) for number in numbers) <= INT_MAX)
        return ("".join(f"{draw.choice('+-*')}{number}" for number in numbers)[1:],)

    def validate(self, expression: str) -> None:
        # 20 characters hold at most 10 numbers and so 4,862 groupings, which is within the promised 10,000.
        promised.length("expression", expression, (1, 20))
        pattern = "[1-9]?[0-9]([-+*][1-9]?[0-9])*"
        promised.form("expression", expression, pattern, "numbers from 0 to 99 with +, - or * between each two")


class P0242(Entry):
    name = "0242-valid-anagram"
    hints = Hints(any_sizes=True)


class P0257(Entry):
    name = "0257-binary-tree-paths"
    comparison = ANY_ORDER


class P0260(Entry):
    name = "0260-single-number-iii"
    comparison = ANY_ORDER
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs, and two values alone, which may differ in the sign bit only."""
        nums = alone_among_repeats(draw, 2, 2, 3 * 10**4, INT_MIN, INT_MAX)
        if not draw.is_large and draw.chance(0.15):
            first, second = (value for value in nums if nums.count(value) == 1)
            twin = first + (INT_MIN if first >= 0 else -INT_MIN)
            draw.require(twin not in nums)
            nums[nums.index(second)] = twin
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 3 * 10**4), INT32)
        promised.that(
            measures.counts_other_than(2, nums) == [1, 1], "two values of nums stand once, and all others twice"
        )


class P0262(TableEntry):
    name = "0262-trips-and-users"
    invalid = [[1, 2, 1, 1, "completed", "2013-10-01"]], [[1, "No", "client"], [2, "No", "driver"]]

    def generate(self, draw: TableDraw) -> Arguments:
        roles = ("client", "client", "client", "driver", "driver", "partner")
        users = draw.numbered([("Yes" if draw.chance(0.2) else "No", role) for role in roles])
        clients, drivers = ([user[0] for user in users if user[2] == role] for role in ("client", "driver"))
        status = ("completed", "completed", "cancelled_by_driver", "cancelled_by_client")
        trips = draw.table(ID, clients, drivers, (1, 2), status, days("2013-09-30", 5), most=14)
        # A rate of fewer than eight trips cannot fall on a half.
        require(all(len(day) < 8 for day in groups(trips, 5)))
        return trips, users

    def validate(self, trips: Table, users: Table) -> None:
        promised_tables.schema(trips, "id")
        promised_tables.among(trips, "status", "completed", "cancelled_by_driver", "cancelled_by_client")
        promised_tables.text_dates(trips, "request_at")
        promised_tables.schema(users, "users_id")
        promised_tables.among(users, "banned", "Yes", "No")
        promised_tables.among(users, "role", "client", "driver", "partner")
        roles = promised_tables.lookup(users, "users_id", "role")
        for role in ("client", "driver"):
            have_role = all(roles.get(user) == role for user in promised_tables.column(trips, f"{role}_id"))
            promised.that(have_role, f"each {role}_id is that of a user whose role is {role}")
        banned = {user for user, answer in promised_tables.rows(users, "users_id", "banned") if answer == "Yes"}
        for day, rides in promised_tables.grouped(trips, "request_at", "status", "client_id", "driver_id").items():
            cancelled = [status != "completed" for status, *people in rides if banned.isdisjoint(people)]
            if cancelled and "2013-10-01" <= day <= "2013-10-03":
                promised_tables.clear_rounding("a cancellation rate", promised_tables.mean(cancelled))


class P0263(Entry):
    name = "0263-ugly-number"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """A product of 2, 3 and 5, and perhaps of one more factor."""
        number = draw.choice((1, 1, 1, 1, 1, 7, 11, 49, -1, 0, INT_MAX, INT_MIN))
        for _ in range(draw.size(0, 30)):
            grown = number * draw.choice((2, 3, 5))
            number = grown if INT_MIN <= grown <= INT_MAX else number
        return (number,)

    def validate(self, n: int) -> None:
        promised.number("n", n, INT32)


class P0274(Entry):
    name = "0274-h-index"
    hints = Hints(harmless=True)


class P0275(Entry):
    name = "0275-h-index-ii"
    hints = Hints(harmless=True)


class P0278(Entry):
    name = "0278-first-bad-version"
    adapter = "bad_version"
    invalid = 4, 5

    def generate(self, draw: Draw) -> Arguments:
        return hidden_number(draw)

    def validate(self, n: Value, bad: Value) -> None:
        promised_notation.integer("n", n, (1, 2**31 - 1))
        promised_notation.integer("bad", bad, (1, n))


class P0282(Entry):
    name = "0282-expression-add-operators"
    comparison = ANY_ORDER
    invalid = "-12", 3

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

    def hardest(self, draw: Draw) -> Arguments:
        """Every choice of operators is an answer."""
        return "0" * 10, 0

    def validate(self, num: str, target: int) -> None:
        promised.text("num", num, (1, 10), DIGITS)
        promised.number("target", target, INT32)


class P0284(Entry):
    name = "0284-peeking-iterator"
    adapter = "peeking_iterator"
    invalid = ["PeekingIterator", "next", "peek"], [[[1]], [], []]

    def generate(self, draw: Draw) -> Arguments:
        """Never asks for more values than there are."""
        nums = draw.numbers(draw.size(1, 400), 1, 1000)
        calls, left = Calls(draw, "PeekingIterator", nums), len(nums)
        for method in calls.turns(min(1000, 3 * left + 2), "next next peek", "peek hasNext"):
            calls.add(method if left else "hasNext")
            left -= left and method == "next"
        return calls.arguments

    def validate(self, names: Value, arguments: Value) -> None:
        promised_notation.list_of("the list of calls", names, str)
        promised_notation.list_of("the list of arguments", arguments, list)
        promised.that(names[:1] == ["PeekingIterator"], "the first call is PeekingIterator")
        promised.among("the list of later calls", names[1:], ("next", "peek", "hasNext"))
        counts = [len(given) for given in arguments]
        promised.that(counts == [1] + [0] * (len(names) - 1), "the first call has one argument, and the others none")
        (nums,) = arguments[0]
        promised_notation.integers("nums", nums, (1, 1000), (1, 1000))
        promised.calls(names, arguments, 1000)
        promised_calls.never_exhausted(names, len(nums))


class P0287(Entry):
    name = "0287-find-the-duplicate-number"
    invalid = ([1, 1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """One value occurs twice, or many times."""
        top = draw.size(1, 10**5)
        values = draw.permutation(top, 1)
        kept = top if draw.form is Form.CHAIN or draw.chance(0.5) else draw.between(1, top)
        return (shuffled_unless_chain(draw, values[:kept] + [values[kept - 1]] * (top + 1 - kept)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**5 + 1), (1, len(nums) - 1))
        promised.that(sum(count > 1 for count in Counter(nums).values()) == 1, "exactly one value of nums repeats")


class P0290(Entry):
    name = "0290-word-pattern"
    invalid = "ab", "dog  cat"

    def generate(self, draw: Draw) -> Arguments:
        """A word for each letter, though two may share one, and one word may be too many or too few."""
        pattern = draw.text(draw.size(1, 299))
        names = draw.words(26, 1, 8, draw.choice(("ab", LOWER, LOWER)))
        words = [names[LOWER.index(letter)] for letter in perhaps_misspelt(draw, pattern, pattern + "z")]
        return pattern, " ".join(draw.choice((words,) * 6 + (words[:-1] or words, words + words[:1])))

    def validate(self, pattern: str, s: str) -> None:
        promised.text("pattern", pattern, (1, 300), LOWER)
        promised.length("s", s, (1, 3000))
        promised.form("s", s, "[a-z]+( [a-z]+)*", "lowercase words with one space between each two")


class P0295(Entry):
    name = "0295-find-median-from-data-stream"
    invalid = ["MedianFinder", "findMedian", "addNum"], [[], [], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """A number comes before the first question."""
        calls, value = Calls(draw, "MedianFinder"), stream(draw, -(10**5), 10**5)
        calls.add("addNum", value())
        return calls.mix(5 * 10**4 - 1, "addNum", "findMedian", addNum=lambda: [value()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 5 * 10**4):
            promised.each("num", given, (-(10**5), 10**5))
        promised.that("findMedian" not in names[1:2], "a number is added before findMedian is called")


class P0297(Entry):
    name = "0297-serialize-and-deserialize-binary-tree"
    adapter = "tree_codec"
    invalid = ([1, None, None, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Any tree; its values repeat, and some are negative."""
        return (binary_tree(draw, draw.numbers(draw.size(0, 10**4), -1000, 1000)),)

    def validate(self, root: Value) -> None:
        promised_notation.level_order("root", root, (0, 10**4), (-1000, 1000))


class P0299(Entry):
    name = "0299-bulls-and-cows"
    hints = Hints(harmless=True)
