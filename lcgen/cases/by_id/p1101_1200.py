"""The entries of problems 1101 to 1200. `lcgen.cases.entry` tells how to write one."""

import re

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables, promised_texts
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.selections import smallest_team, without_zero_sum_runs
from lcgen.cases.kit.checkers.strings import alphabet_board_path, shallowest_split
from lcgen.cases.kit.comparisons import ANY_NESTED_ORDER, ANY_ORDER
from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph
from lcgen.cases.kit.grids import grid_with_sources
from lcgen.cases.kit.intervals import crowded_spans, query_range
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.nesting import brackets, brackets_among_letters
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.tables import AMOUNTS, ID, THINGS, TableDraw, column_of, days, later
from lcgen.cases.kit.times import calendar_day, moments
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.kit.words import names
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1104(Entry):
    name = "1104-path-in-zigzag-labelled-binary-tree"
    hints = Hints(harmless=True)


def _is_boolean_expression(expression: str) -> bool:
    operators: list[str] = []
    needs_operand = True
    for token in re.findall(r"[!&|]\(|.", expression):
        if needs_operand and token in ("!(", "&(", "|("):
            operators.append(token[0])
        elif needs_operand and token in ("t", "f"):
            needs_operand = False
        elif not needs_operand and token == ")" and operators:
            operators.pop()
        elif not needs_operand and token == "," and operators and operators[-1] != "!":
            needs_operand = True
        else:
            return False
    return not needs_operand and not operators


class P1106(Entry):
    name = "1106-parsing-a-boolean-expression"
    invalid = ("!(t,f)",)

    def generate(self, draw: Draw) -> Arguments:
        """Nested calls of not, and and or."""
        found: list[str] = []
        for mark in (
            brackets(draw, draw.size(1, 1000 if draw.form is Form.CHAIN else 2000)).join("()").replace("()", ".")
        ):
            if mark != ")" and found and found[-1][-1] != "(":
                found.append(",")
            if mark == "(":
                found.append(draw.choice(("&(", "|(", "!(&(", "!(|(")))
            else:
                found.append(draw.choice(("t", "f", "t", "f", "!(t)", "!(f)")) if mark == "." else ")")
        closers: list[str] = []
        for place, token in enumerate(found):
            if token.endswith("("):
                closers.append(")" * token.count("("))
            elif token == ")":
                found[place] = closers.pop()
        return (draw.choice("tf") if draw.chance(0.02) else "".join(found),)

    def validate(self, expression: str) -> None:
        promised.text("expression", expression, (1, 2 * 10**4), "()&|!tf,")
        promised.that(_is_boolean_expression(expression), "expression is a well-formed boolean expression")


class P1108(Entry):
    name = "1108-defanging-an-ip-address"
    invalid = ("1.1.1.256",)

    def generate(self, draw: Draw) -> Arguments:
        """Four numbers of one to three digits."""
        return (".".join(str(draw.choice((0, 255, any_magnitude(draw, 0, 255)))) for _ in range(4)),)

    def validate(self, address: str) -> None:
        part = r"(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
        promised.form("address", address, rf"{part}(?:\.{part}){{3}}", "an IPv4 address with no leading zeros")


class P1110(Entry):
    name = "1110-delete-nodes-and-return-forest"
    comparison = ANY_ORDER
    hints = Hints(
        restated=(
            "1 <= root.length <= 1000",
            "1 <= Node.val, to_delete[i] <= 1000",
            "root and to_delete are distinct",
        )
    )


class P1111(Entry):
    name = "1111-maximum-nesting-depth-of-two-valid-parentheses-strings"
    checker = Checker(shallowest_split)
    invalid = ("(()",)

    def generate(self, draw: Draw) -> Arguments:
        """Balanced parentheses."""
        return (brackets(draw, draw.size(1, 5000)),)

    def validate(self, seq: str) -> None:
        promised.text("seq", seq, (1, 10**4), "()")
        promised_texts.balanced_parentheses("seq", seq)


class P1114(Entry):
    name = "1114-print-in-order"
    is_decidable = False


class P1115(Entry):
    name = "1115-print-foobar-alternately"
    is_decidable = False


class P1116(Entry):
    name = "1116-print-zero-even-odd"
    is_decidable = False


class P1117(Entry):
    name = "1117-building-h2o"
    is_decidable = False


class P1122(Entry):
    name = "1122-relative-sort-array"
    hints = Hints(restated=("arr2[i] is in arr1",))


class P1125(Entry):
    name = "1125-smallest-sufficient-team"
    checker = Checker(smallest_team)
    invalid = ["go", "sql"], [["go"]]

    def generate(self, draw: Draw) -> Arguments:
        """People who have every skill between them."""
        skills = names(draw, costly_size(draw, 1, 8, 16), 16)
        most = draw.choice((2, 3, 5))
        people = [some_of(draw, skills, 0, most) for _ in range(costly_size(draw, 1, 14, 60))]
        for skill in skills:
            if not any(skill in person for person in people):
                draw.choice(people).append(skill)
        return skills, people

    def validate(self, req_skills: list[str], people: list[list[str]]) -> None:
        promised.words("req_skills", req_skills, (1, 16), (1, 16), LOWER)
        promised.distinct("req_skills", req_skills)
        promised.length("people", people, (1, 60))
        for skills in people:
            promised.among("people[i]", skills, req_skills)
            promised.distinct("people[i]", skills)
        promised.that(set(promised.flat(people)) == set(req_skills), "somebody has each skill of req_skills")


class P1128(Entry):
    name = "1128-number-of-equivalent-domino-pairs"
    hints = Hints(harmless=True)


class P1129(Entry):
    name = "1129-shortest-path-with-alternating-colors"
    invalid = 2, [[0, 2]], [[0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """A walk of changing colours among other edges, with loops and repeats."""
        count = draw.size(1, 100)
        colours: list[list[list[int]]] = [[], []]
        walk = [0, *draw.several(draw.between(0, 2 * count), 0, count - 1)]
        for step in range(1, len(walk)):
            colours[step % 2].append(walk[step - 1 : step + 1])
        for edges in colours:
            edges += [draw.several(2, 0, count - 1) for _ in range(draw.between(0, count))]
        return count, *(draw.shuffled(edges) for edges in draw.shuffled(colours))

    def validate(self, n: int, red_edges: list[list[int]], blue_edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 100))
        promised.rows("redEdges", red_edges, (0, 400), (0, n - 1), (0, n - 1))
        promised.rows("blueEdges", blue_edges, (0, 400), (0, n - 1), (0, n - 1))


class P1130(Entry):
    name = "1130-minimum-cost-tree-from-leaf-values"
    hints = Hints(harmless=True)


class P1137(Entry):
    name = "1137-n-th-tribonacci-number"
    hints = Hints(harmless=True)


class P1138(Entry):
    name = "1138-alphabet-board-path"
    checker = Checker(alphabet_board_path)


class P1141(TableEntry):
    name = "1141-user-activity-for-the-past-30-days-i"
    invalid = ([[1, 1, "2019-07-20", "open_session"], [2, 1, "2019-07-20", "end_session"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        dates = ("2018-07-20", "2019-06-27", "2019-06-28", "2019-07-10", "2019-07-27", "2019-07-28")
        kinds = ("open_session", "end_session", "scroll_down", "send_message")
        rows = draw.table(range(1, 5), (0, 1), dates, kinds, most=14)
        return ([(user, 2 * user + session, day, kind) for user, session, day, kind in rows],)

    def validate(self, activity: Table) -> None:
        promised_tables.schema(activity)
        promised_tables.among(activity, "activity_type", "open_session", "end_session", "scroll_down", "send_message")
        sessions = promised_tables.grouped(activity, "session_id", "user_id").values()
        promised.that(all(len(set(users)) == 1 for users in sessions), "each session has one user")


class P1145(Entry):
    name = "1145-binary-tree-coloring-game"
    invalid = [1, 2], 2, 1

    def generate(self, draw: Draw) -> Arguments:
        """An odd number of nodes, and the first player's: often one near the root."""
        nodes = 2 * draw.size(0, 49) + 1
        tree = binary_tree(draw, draw.shuffled(range(1, nodes + 1)))
        values = [value for value in tree if value is not None]
        return tree, nodes, draw.choice(values[: draw.choice((1, 3, nodes))])

    def validate(self, root: Tree, n: int, x: int) -> None:
        promised.number("n", n, (1, 100))
        promised.that(n % 2 == 1, "n is odd")
        promised.binary_tree("root", root, (n, n), (1, n))
        promised.distinct("root", promised.nodes_of(root))
        promised.number("x", x, (1, n))


class P1146(Entry):
    name = "1146-snapshot-array"
    invalid = ["SnapshotArray", "snap", "get"], [[3], [], [0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Only snapshots that were taken are read."""
        length, snaps = draw.size(1, 5 * 10**4), 0
        calls, value = Calls(draw, "SnapshotArray", length), stream(draw, 0, 10**9)
        places = draw.numbers(3, 0, length - 1)
        for method in calls.turns(5 * 10**4, "set set snap", "get get"):
            if method == "set":
                calls.add(method, draw.choice(places), value())
            elif method == "get" and snaps:
                calls.add(method, draw.choice(places), draw.between(0, snaps - 1))
            else:
                calls.add("snap")
                snaps += 1
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (length,) = arguments[0]
        promised.number("length", length, (1, 5 * 10**4))
        snaps = 0
        for name, given in promised.calls(names, arguments, 5 * 10**4):
            if name == "snap":
                snaps += 1
                continue
            promised.number("index", given[0], (0, length - 1))
            if name == "set":
                promised.number("val", given[1], (0, 10**9))
            else:
                promised.that(0 <= given[1] < snaps, "snap_id is that of an earlier snap")


class P1148(TableEntry):
    name = "1148-article-views-i"
    invalid = ([[1, 3, 5, "2019-02-30"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        people = (2, 3, 10, 11)
        authors = [draw.choice(people) for _ in range(6)]
        rows = draw.table(range(1, 6), people, draw.week(2), most=14)
        return ([(article, authors[article], viewer, day) for article, viewer, day in rows],)

    def validate(self, views: Table) -> None:
        promised_tables.schema(views)


class P1154(Entry):
    name = "1154-day-of-the-year"
    invalid = ("1900-02-29",)

    def generate(self, draw: Draw) -> Arguments:
        """A date from 1900, which is no leap year, to 2019."""
        return (str(calendar_day(draw, 1900, 2019)),)

    def validate(self, date: str) -> None:
        promised.form("date", date, r"[0-9]{4}-[0-9]{2}-[0-9]{2}", "written as YYYY-MM-DD")
        year, month, day = map(int, date.split("-"))
        promised_texts.calendar_date("date", year, month, day, (1900, 2019))


class P1156(Entry):
    name = "1156-swap-for-longest-repeated-character-substring"
    invalid = ("aBa",)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of one letter with one or two others between them, or any text."""
        count = draw.size(1, 2 * 10**4)
        if draw.form is Form.RANDOM and draw.chance(0.6):
            return (draw.text(count),)
        letters = [draw.choice("az")] * count
        for place in draw.several(draw.between(0, 5), 0, count - 1):
            letters[place] = draw.choice("bbc")
        return ("".join(letters),)

    def validate(self, text: str) -> None:
        promised.text("text", text, (1, 2 * 10**4), LOWER)


class P1157(Entry):
    name = "1157-online-majority-element-in-subarray"
    invalid = ["MajorityChecker", "query"], [[[1, 1, 2, 2]], [0, 3, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """One value fills about half of the array, and thresholds are mostly the least allowed."""
        common, share = draw.number(1, 2 * 10**4), draw.choice((0.3, 0.5, 0.6))
        arr = [common if draw.chance(share) else value for value in draw.numbers(draw.size(1, 2 * 10**4), 1, 2 * 10**4)]

        def query() -> list[int]:
            left, right = query_range(draw, len(arr))
            least = (right - left + 1) // 2 + 1
            return [left, right, least if draw.chance(0.6) else draw.between(least, right - left + 1)]

        return Calls(draw, "MajorityChecker", arr).mix(10**4, "query", query=query)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (arr,) = arguments[0]
        promised.numbers("arr", arr, (1, 2 * 10**4), (1, 2 * 10**4))
        for _, (left, right, threshold) in promised.calls(names, arguments, 10**4):
            promised_calls.interval(("left", "right"), (left, right), (0, len(arr) - 1))
            promised.that(threshold <= right - left + 1 < 2 * threshold, "threshold is a majority of the subarray")


class P1158(TableEntry):
    name = "1158-market-analysis-i"
    invalid = [[1, "2018-01-01", "LG"]], [[1, "2019-08-01", 1, 2, 1]], [[1, "LG"]]

    def generate(self, draw: TableDraw) -> Arguments:
        users, items = draw.table(ID, days("2018-01-01", 5), THINGS, most=5), draw.table(ID, THINGS, most=3)
        dates = ("2018-12-31", "2019-01-01", "2019-06-15", "2019-12-31", "2020-01-01")
        orders = draw.table(ID, dates, column_of(items), column_of(users), column_of(users), most=14)
        return users, [order for order in orders if order[3] != order[4]], items

    def validate(self, users: Table, orders: Table, items: Table) -> None:
        promised_tables.schema(users, "user_id")
        promised_tables.schema(orders, "order_id")
        promised_tables.schema(items, "item_id")
        promised_tables.foreign_key(orders, "item_id", items)
        promised_tables.foreign_key(orders, "buyer_id", users, "user_id")
        promised_tables.foreign_key(orders, "seller_id", users, "user_id")


class P1162(Entry):
    name = "1162-as-far-from-land-as-possible"
    invalid = ([[1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """A small one may have no land, or no water."""
        side = min(draw.sides(1, 100))
        if not draw.is_large and draw.chance(0.08):
            return ([[draw.between(0, 1)] * side] * side,)
        return (grid_with_sources(draw, side, side, 1),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 100), (1, 100), (0, 1))
        promised.square("grid", grid)


class P1164(TableEntry):
    name = "1164-product-price-at-a-given-date"
    invalid = ([[1, 20, "2019-08-14"], [1, 50, "2019-08-14"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        dates = ("2018-09-20", *days("2019-08-14", 5), "2020-01-02")
        return (draw.table(range(1, 6), (10, *AMOUNTS), dates, most=12, key=(0, 2)),)

    def validate(self, products: Table) -> None:
        promised_tables.schema(products, "product_id", "change_date")


class P1169(Entry):
    name = "1169-invalid-transactions"
    comparison = ANY_ORDER
    invalid = (["ann,20,800"],)

    def generate(self, draw: Draw) -> Arguments:
        """Transactions about an hour apart with amounts around the limit, some of them twice."""
        count = draw.size(1, 1000)
        people, cities = names(draw, 1 + count // 3, 10), names(draw, draw.between(1, 3), 10)
        found: list[str] = []
        for minute in moments(draw, count, 1000):
            amount = draw.choice((0, 1000, 1000, 1001, 2000, *draw.several(5, 0, 1100)))
            fresh = f"{draw.choice(people)},{minute},{amount},{draw.choice(cities)}"
            found.append(draw.choice(found) if found and draw.chance(0.1) else fresh)
        return (found,)

    def validate(self, transactions: list[str]) -> None:
        promised.length("transactions", transactions, (0, 1000))
        pattern = r"[a-z]{1,10}(?:,(?:0|[1-9][0-9]{0,3})){2},[a-z]{1,10}"
        description = "name,time,amount,city: words of 1 to 10 lowercase letters, and numbers with no leading zero"
        for transaction in transactions:
            promised.form("transactions[i]", transaction, pattern, description)
            _, time, amount, _ = transaction.split(",")
            promised.number("each time", int(time), (0, 1000))
            promised.number("each amount", int(amount), (0, 2000))


class P1171(Entry):
    name = "1171-remove-zero-sum-consecutive-nodes-from-linked-list"
    checker = Checker(without_zero_sum_runs)
    hints = Hints(restated=("1 <= head.length <= 1000", "-1000 <= Node.val <= 1000"))


def _gaps_in_a_long_row(draw: Draw) -> Arguments:
    """Very many full stacks. A gap opens near the start, so the next free place is there and at the end in turns."""
    calls, count = Calls(draw, "DinnerPlates", 1), draw.size(1, 36_000)
    for value in draw.several(count, 1, 2 * 10**4):
        calls.add("push", value)
    for value in draw.several(count // 8, 2, 2 * 10**4):
        calls.add("popAtStack", draw.between(0, 9))
        calls.add("push", value)
        calls.add("push", value - 1)
        calls.add("pop")
    return calls.arguments


class P1172(Entry):
    name = "1172-dinner-plate-stacks"
    invalid = ["DinnerPlates", "popAtStack"], [[2], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """Takes from stacks that are there, and from some that are not."""
        if draw.is_large and draw.form is Form.CHAIN:
            return _gaps_in_a_long_row(draw)
        room, pushed = draw.between(1, 3) if draw.chance(0.9) else draw.number(1, 2 * 10**4), 0
        calls = Calls(draw, "DinnerPlates", room)
        for method in calls.turns(2 * 10**5, "push push push popAtStack", "pop popAtStack"):
            pushed += method == "push"
            index = draw.between(0, 10**5 if draw.chance(0.05) else pushed // room)
            calls.add(method, *{"push": [pushed % (2 * 10**4) + 1], "popAtStack": [index], "pop": []}[method])
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("capacity", arguments[0][0], (1, 2 * 10**4))
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            if name == "push":
                promised.number("val", given[0], (1, 2 * 10**4))
            elif name == "popAtStack":
                promised.number("index", given[0], (0, 10**5))


class P1174(TableEntry):
    name = "1174-immediate-food-delivery-ii"
    invalid = ([[1, 1, "2019-08-01", "2019-08-02"], [2, 1, "2019-08-01", "2019-08-01"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        """At most seven customers, so that no percentage falls on a half."""
        rows = draw.table(ID, range(1, 8), draw.week(), most=14, least=1, key=(1, 2))
        return ([(*row, later(row[2], draw.choice((0, 0, 1, 3)))) for row in rows],)

    def validate(self, delivery: Table) -> None:
        promised_tables.schema(delivery, "delivery_id")
        promised_tables.not_empty(delivery)
        customers = promised_tables.grouped(delivery, "customer_id", "order_date", "customer_pref_delivery_date")
        immediate = []
        for orders in customers.values():
            promised.that(all(day <= wish for day, wish in orders), "order_date <= customer_pref_delivery_date")
            first_day, first_wish = min(orders)
            promised.that(sum(day == first_day for day, _ in orders) == 1, "each customer has one first order")
            immediate.append(first_day == first_wish)
        promised_tables.clear_rounding("the percentage", 100 * promised_tables.mean(immediate))


class P1177(Entry):
    name = "1177-can-make-palindrome-from-substring"
    invalid = "abc", [[2, 1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Thirteen replacements mend any part, so most queries allow fewer."""
        text = draw.text(draw.size(1, 10**5 if draw.form is Form.CHAIN else 30_000))
        spans = crowded_spans(draw, draw.size(1, 25_000 if draw.form is Form.CHAIN else 10_000), 0, len(text) - 1)
        most = min(len(text), 13 if draw.is_large else draw.choice((1, 3, len(text))))
        return text, [[*ends, draw.between(0, most)] for ends in spans]

    def validate(self, s: str, queries: list[list[int]]) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.rows("queries", queries, (1, 10**5), (0, len(s) - 1), (0, len(s) - 1), (0, len(s)))
        promised.spans("queries", queries)


class P1178(Entry):
    name = "1178-number-of-valid-words-for-each-puzzle"
    invalid = ["aaaa"], ["abcdefa"]

    def generate(self, draw: Draw) -> Arguments:
        """Puzzles, and words that are made of their letters or have one other."""
        alphabet = draw.sample(LOWER, 26 if draw.is_large else draw.choice((8, 10, 26)))
        puzzles = ["".join(draw.sample(alphabet, 7)) for _ in range(draw.size(1, 5000))]
        longest = draw.choice((4, 8, 8 if draw.is_large else 50))
        words = [even_text(draw, draw.between(4, longest), draw.choice(puzzles)) for _ in range(draw.size(1, 20_000))]
        return [draw.altered(word) if draw.chance(0.2) else word for word in words], puzzles

    def validate(self, words: list[str], puzzles: list[str]) -> None:
        promised.words("words", words, (1, 10**5), (4, 50), LOWER)
        promised.words("puzzles", puzzles, (1, 10**4), (7, 7), LOWER)
        promised.that(all(len(set(puzzle)) == 7 for puzzle in puzzles), "no puzzle has a letter twice")


class P1179(TableEntry):
    name = "1179-reformat-department-table"
    invalid = ([[1, 8000, "Jan"], [1, 9000, "Jan"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        months = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
        departments, month = draw.pairs((1, 2, 10), months, 14)
        return (draw.table(departments, (0, *AMOUNTS), month),)

    def validate(self, department: Table) -> None:
        promised_tables.schema(department, "id", "month")
        months = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
        promised_tables.among(department, "month", *months)


class P1185(Entry):
    name = "1185-day-of-the-week"
    invalid = 29, 2, 2100

    def generate(self, draw: Draw) -> Arguments:
        """A day, a month and a year."""
        day = calendar_day(draw, 1971, 2100)
        return day.day, day.month, day.year

    def validate(self, day: int, month: int, year: int) -> None:
        promised_texts.calendar_date("the date", year, month, day, (1971, 2100))


class P1189(Entry):
    name = "1189-maximum-number-of-balloons"
    invalid = ("Balloon",)

    def generate(self, draw: Draw) -> Arguments:
        """Several words' worth of letters, a few of which are lost."""
        letters = draw.shuffled("balloon" * draw.size(1, 1400) + draw.text(draw.between(0, 5)))
        return ("".join(letters[draw.between(0, 4) :]),)

    def validate(self, text: str) -> None:
        promised.text("text", text, (1, 10**4), LOWER)


class P1190(Entry):
    name = "1190-reverse-substrings-between-each-pair-of-parentheses"
    invalid = (")ab(",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters among balanced parentheses, some of them empty."""
        return (brackets_among_letters(draw, 2000, LOWER),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 2000), LOWER + "()")
        promised_texts.balanced_parentheses("s", s)


class P1192(Entry):
    name = "1192-critical-connections-in-a-network"
    comparison = ANY_NESTED_ORDER
    invalid = 4, [[0, 1], [1, 2], [2, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Connected, with few enough edges to leave bridges."""
        count = draw.size(2, 10**5, each=3)
        return count, connected_graph(draw, count, count - 1 + draw.between(0, count // 2))

    def validate(self, n: int, connections: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("connections", connections, (n - 1, 10**5), (0, n - 1), (0, n - 1))
        promised.simple_graph("connections", connections)
        promised.connected("connections", connections, n)


class P1193(TableEntry):
    name = "1193-monthly-transactions-i"
    invalid = ([[1, "US", "approved", 10, "2018-12-18"], [2, "us", "declined", 20, "2018-12-19"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        dates = ("2018-12-01", "2018-12-31", "2019-01-01", "2019-01-31", "2019-12-15")
        return (draw.table(ID, ("BR", "NO"), ("approved", "declined"), AMOUNTS, dates, most=12),)

    def validate(self, transactions: Table) -> None:
        promised_tables.schema(transactions, "id")
        promised_tables.unmistakable(transactions, "country")
        promised_tables.among(transactions, "state", "approved", "declined")


class P1195(Entry):
    name = "1195-fizz-buzz-multithreaded"
    is_decidable = False
