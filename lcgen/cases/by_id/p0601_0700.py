"""The entries of problems 601 to 700. `lcgen.cases.entry` tells how to write one."""

import re
from collections import Counter
from itertools import combinations, pairwise

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import measures, promised, promised_calls, promised_notation, promised_tables, promised_texts
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import distinct_gaps
from lcgen.cases.kit.comparisons import ANY_NESTED_ORDER, ANY_ORDER
from lcgen.cases.kit.designs import capacity_to_fill
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, parents, tree_edges
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_misspelt
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import INT_MAX
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.tables import (
    AMOUNTS,
    ID,
    NAMES,
    PLACES,
    THINGS,
    Listed,
    TableDraw,
    Unique,
    column_of,
    days,
    later,
    require_one_commonest,
)
from lcgen.cases.kit.traversals import places_and_depths
from lcgen.cases.kit.trees import binary_tree, level_order
from lcgen.cases.kit.words import related_word_source
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P0601(TableEntry):
    name = "0601-human-traffic-of-stadium"
    invalid = ([[1, "2017-01-02", 10], [2, "2017-01-01", 109]],)

    def generate(self, draw: TableDraw) -> Arguments:
        """The dates have gaps. The ids have none, since the statement does not say that they may."""
        rows, day = [], draw.week()[0]
        for number in range(1, draw.count(16) + 1):
            day = later(day, draw.choice((1, 1, 2)))
            rows.append((number, day, draw.choice((10, 99, 100, 100, 101, 150, 1000))))
        return (rows,)

    def validate(self, stadium: Table) -> None:
        promised_tables.schema(stadium, "id")
        visits = sorted(promised_tables.rows(stadium, "id", "visit_date"))
        for (number, day), (next_number, next_day) in pairwise(visits):
            promised.that(day < next_day, "visit_date rises with id")
            # The statement does not say that ids may be missing, and solutions differ on whether that ends a run.
            promised.that(next_number == number + 1, "the ids have no gaps")


class P0602(TableEntry):
    name = "0602-friend-requests-ii-who-has-the-most-friends"
    invalid = ([[1, 2, "2016-06-03"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        pairs = draw.sample(combinations(draw.sample(ID.values, 6), 2), draw.count(10, least=2))
        require_one_commonest([person for pair in pairs for person in pair])
        return ([(*draw.shuffled(pair), draw.choice(draw.week())) for pair in pairs],)

    def validate(self, request_accepted: Table) -> None:
        promised_tables.schema(request_accepted, "requester_id", "accepter_id")
        friends = promised_tables.rows(request_accepted, "requester_id", "accepter_id")
        promised.simple_graph("RequestAccepted", friends)
        promised_tables.one_commonest("person", promised.flat(friends))


class P0605(Entry):
    name = "0605-can-place-flowers"
    invalid = [1, 1, 0], 0

    def generate(self, draw: Draw) -> Arguments:
        """As many new flowers as fit, or one more."""
        bed, density = [0] * draw.size(1, 2 * 10**4), draw.choice((0.1, 0.3, 0.6))
        for place in range(len(bed)):
            bed[place] = int(not bed[place - 1] and draw.chance(density))
        room = sum(max(0, len(gap) - 1) // 2 for gap in "".join(map(str, [0, *bed, 0])).split("1"))
        return bed, min(len(bed), draw.choice((room, room, room + 1, room + 1, room + 1, draw.between(0, room))))

    def validate(self, flowerbed: list[int], n: int) -> None:
        promised.numbers("flowerbed", flowerbed, (1, 2 * 10**4), (0, 1))
        promised.that((1, 1) not in pairwise(flowerbed), "no two flowers of flowerbed are neighbours")
        promised.number("n", n, (0, len(flowerbed)))


class P0606(Entry):
    name = "0606-construct-string-from-binary-tree"
    invalid = ([1, 1001],)

    def generate(self, draw: Draw) -> Arguments:
        """Any tree."""
        return (binary_tree(draw, draw.numbers(draw.size(1, 10**4), -1000, 1000)),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 10**4), (-1000, 1000))


class P0607(TableEntry):
    name = "0607-sales-person"
    invalid = [[1, "John", 1000, 6, "2006-04-01"]], [[1, "Red", "Boston"]], [[1, "2014-01-01", 1, 1, 100]]

    def generate(self, draw: TableDraw) -> Arguments:
        sellers = draw.table(ID, NAMES, AMOUNTS, range(5, 20), days("2010-03-01", 9), most=6)
        companies = draw.table(ID, Unique(("RED", "REDWOOD", "BLUE", "FRED")), PLACES, most=4)
        return (
            sellers,
            companies,
            draw.table(ID, draw.week(), column_of(companies), column_of(sellers), AMOUNTS, most=9),
        )

    def validate(self, sales_person: Table, company: Table, orders: Table) -> None:
        promised_tables.schema(sales_person, "sales_id")
        promised_tables.schema(company, "com_id")
        promised_tables.unmistakable(company, "name", "RED")
        promised.that(promised_tables.column(company, "name").count("RED") <= 1, "at most one company is named RED")
        promised_tables.schema(orders, "order_id")
        promised_tables.foreign_key(orders, "com_id", company)
        promised_tables.foreign_key(orders, "sales_id", sales_person)


class P0608(TableEntry):
    name = "0608-tree-node"
    invalid = ([[1, None], [2, 3], [3, 2]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(*draw.forest(10, least=1, roots=0)),)

    def validate(self, tree: Table) -> None:
        promised_tables.schema(tree, "id", nullable=["p_id"])
        promised_tables.tree(tree, "id", "p_id")


class P0609(Entry):
    name = "0609-find-duplicate-file-in-system"
    comparison = ANY_NESTED_ORDER
    invalid = (["root/a 1.txt(x)", "root/a 2.txt(x)"],)

    def generate(self, draw: Draw) -> Arguments:
        """Different folders, with files of few contents."""
        count = draw.size(1, 2 * 10**4, each=30)
        contents, paths = draw.words(draw.between(1, 2 * count), 1, 8), ["root"]
        for number in range(1, count):
            paths.append(f"{draw.choice(paths[:30])}/{draw.choice(LOWER)}{number}")
        files = [[f"{name}.txt({draw.choice(contents)})" for name in draw.different(3, 1, 12)] for _ in paths]
        return (draw.shuffled(" ".join([path, *files.pop()[: draw.between(1, 3)]]) for path in paths),)

    def validate(self, paths: list[str]) -> None:
        promised.words("paths", paths, (1, 2 * 10**4), (1, 3000), LOWER + UPPER + DIGITS + "/.() ")
        promised.number("the total length of paths", sum(map(len, paths)), (1, 5 * 10**5))
        pattern = r"root(/(?!\.\.?[/ ])[^/() ]+)*( [^/() ]+\.txt\([^() ]+\))+"
        # A directory gets a number, and is known by its parent's number and its own name.
        directories: dict[tuple[int, str], int] = {}
        listed: list[int] = []
        files: list[tuple[int, str]] = []
        for info in paths:
            promised.form("each of paths", info, pattern, "a directory under root, then files as name.txt(content)")
            path, *entries = info.split(" ")
            directory = -1
            for name in path.split("/"):
                directory = directories.setdefault((directory, name), len(directories))
            listed.append(directory)
            files += [(directory, entry.partition("(")[0]) for entry in entries]
        promised.that(len(set(listed)) == len(listed), "no directory is listed twice")
        is_clear = len({*directories, *files}) == len(directories) + len(files)
        promised.that(is_clear, "no two entries of a directory have the same name")


class P0610(TableEntry):
    name = "0610-triangle-judgement"
    invalid = ([[0, 1, 1]],)

    def generate(self, draw: TableDraw) -> Arguments:
        sides = draw.table(range(1, 20), range(1, 20), (-3, -1, 0, 1))
        return (list(dict.fromkeys(tuple(draw.shuffled((x, y, max(1, x + y + slack)))) for x, y, slack in sides)),)

    def validate(self, triangle: Table) -> None:
        promised_tables.schema(triangle, "x", "y", "z")
        promised_tables.positive(triangle, "x", "y", "z")
        # PostgreSQL refuses a sum of ints that is no int.
        promised.each("x + y + z", [sum(sides) for sides in triangle.rows], promised.INT32)


class P0619(TableEntry):
    name = "0619-biggest-single-number"
    invalid = ([[8], [None]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table((-7, -1, 0, 3, 9, 10, 25), most=9),)

    def validate(self, my_numbers: Table) -> None:
        promised_tables.schema(my_numbers, signed=["num"])


class P0620(TableEntry):
    name = "0620-not-boring-movies"
    invalid = ([[1, "War", "Boring", 8.9]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (
            draw.table(ID, THINGS, ("boring", "boring", "never boring", "fun", "sad"), (0.0, 2.5, 8.9, 8.95, 10.0)),
        )

    def validate(self, cinema: Table) -> None:
        promised_tables.schema(cinema, "id")
        promised_tables.unmistakable(cinema, "description", "boring")
        promised_tables.each(cinema, "rating", (0, 10))
        promised_tables.decimals(cinema, "rating", 2)


class P0622(Entry):
    name = "0622-design-circular-queue"
    invalid = ["MyCircularQueue", "enQueue"], [[1], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """A ring that fills, empties and wraps round."""
        value = stream(draw, 0, 1000)
        calls = Calls(draw, "MyCircularQueue", capacity_to_fill(draw, 1000))
        changes = "enQueue enQueue enQueue deQueue deQueue"
        return calls.mix(3000, changes, "Front Rear isEmpty isFull", enQueue=lambda: [value()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("k", arguments[0][0], (1, 1000))
        for _, given in promised.calls(names, arguments, 3000):
            promised.each("value", given, (0, 1000))


class P0623(Entry):
    name = "0623-add-one-row-to-tree"
    invalid = [1, 2], 5, 4

    def generate(self, draw: Draw) -> Arguments:
        """The row may be above the root or below the deepest leaf."""
        tree = binary_tree(draw, draw.numbers(draw.size(1, 10**4), -100, 100))
        last = max(depth for _, depth in places_and_depths(tree)) + 2
        return tree, draw.number(-(10**5), 10**5), last if draw.chance(0.15) else draw.between(1, last)

    def validate(self, root: Tree, val: int, depth: int) -> None:
        promised.binary_tree("root", root, (1, 10**4), (-100, 100))
        promised.number("val", val, (-(10**5), 10**5))
        promised.number("depth", depth, (1, measures.tree_depth(root) + 1))


class P0624(Entry):
    name = "0624-maximum-distance-in-arrays"
    hints = Hints(restated=("sum(arrays[i].length) <= 10^5",))


class P0626(TableEntry):
    name = "0626-exchange-seats"
    invalid = ([[1, "Abbot"], [3, "Doris"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(Listed(range(1, draw.count(12) + 1)), NAMES),)

    def validate(self, seat: Table) -> None:
        promised_tables.schema(seat)
        promised_tables.counts_from_one(seat, "id")


class P0627(TableEntry):
    name = "0627-swap-salary"
    changes_table = True
    invalid = ([[1, "A", "M", 2500]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, "mf", AMOUNTS),)

    def validate(self, salary: Table) -> None:
        promised_tables.schema(salary, "id")
        promised_tables.among(salary, "sex", "m", "f")


class P0632(Entry):
    name = "0632-smallest-range-covering-elements-from-k-lists"
    hints = Hints(harmless=True)

    def hardest(self, draw: Draw) -> Arguments:
        """Over 100,000 values in all, which no limit of the statement names."""
        return ([sorted(draw.several(50, -(10**5), 10**5)) for _ in range(draw.size(1, 2100))],)


class P0636(Entry):
    name = "0636-exclusive-time-of-functions"
    invalid = 2, ["0:start:0", "1:start:1", "0:end:2", "1:end:3"]

    def generate(self, draw: Draw) -> Arguments:
        """Nested calls of every function, some recursive. A call may end in the moment that it starts."""
        calls = draw.size(1, 250)
        count = draw.between(1, min(100, calls))
        ids = draw.shuffled([*range(count), *draw.several(calls - count, 0, count - 1)])
        logs, running, now = list[str](), list[int](), 0
        for mark, pause in zip(
            brackets(draw, calls), draw.numbers(2 * calls, 0, 10**9 // (2 * calls) - 1), strict=True
        ):
            now += pause * bool(running)
            if mark == "(":
                now += bool(logs)
                running.append(ids.pop())
                logs.append(f"{running[-1]}:start:{now}")
            else:
                now += ":end:" in logs[-1]
                logs.append(f"{running.pop()}:end:{now}")
        return count, logs

    def validate(self, n: int, logs: list[str]) -> None:
        promised.number("n", n, (1, 100))
        promised.length("logs", logs, (2, 500))
        running: list[int] = []
        moments: list[tuple[int, bool]] = []
        for log in logs:
            promised.form("each of logs", log, "[0-9]+:(start|end):[0-9]+", "id:start:time or id:end:time")
            written_id, event, written_time = log.split(":")
            function = promised_texts.written_integer("each function id", written_id, (0, n - 1))
            moments.append((promised_texts.written_integer("each timestamp", written_time, (0, 10**9)), event == "end"))
            if event == "start":
                running.append(function)
            else:
                promised.that(running and running.pop() == function, "each end closes the latest open start")
        promised.that(not running, "each start has an end")
        is_in_order = all(one < other for one, other in pairwise(moments))
        promised.that(is_in_order, "timestamps rise, except that an end may share that of the start before it")


class P0638(Entry):
    name = "0638-shopping-offers"
    invalid = [2, 5], [[0, 0, 1]], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Offers that mostly fit the needs, and mostly save something."""
        if draw.is_large and draw.form is Form.CHAIN:
            # Offers of one item each can be taken in countless orders.
            singles = [[*(int(item == kind) for item in range(6)), draw.between(1, 5)] for kind in range(6)]
            return draw.several(6, 6, 10), singles, draw.several(6, 3, 4)
        kinds = min(draw.size(1, 6), 6 if draw.is_large else draw.between(2, 4))
        prices, needs = draw.several(kinds, 0, 10), draw.several(kinds, 0, 10 if kinds < 4 or draw.is_large else 4)
        special = []
        for _ in range(draw.size(1, 100)):
            items = [draw.between(0, need + draw.chance(0.2)) for need in needs]
            items[draw.between(0, kinds - 1)] += not any(items)
            worth = sum(count * price for count, price in zip(items, prices, strict=True))
            special.append([*items, min(50, draw.between(worth // 2, worth + 2))])
        return prices, special, needs

    def validate(self, price: list[int], special: list[list[int]], needs: list[int]) -> None:
        promised.numbers("price", price, (1, 6), (0, 10))
        promised.numbers("needs", needs, (len(price), len(price)), (0, 10))
        promised.grid("special", special, (1, 100), (len(price) + 1, len(price) + 1), (0, 50))
        promised.that(all(any(offer[:-1]) for offer in special), "each offer of special holds an item")


class P0639(Entry):
    name = "0639-decode-ways-ii"
    hints = Hints(any_values=True)


def _term(draw: Draw, value: int, has_x: bool) -> str:
    if has_x and abs(value) == 1 and draw.chance(0.8):
        return "+x" if value > 0 else "-x"
    return f"{value:+}{'x' * has_x}"


class P0640(Entry):
    name = "0640-solve-the-equation"
    invalid = ("2x=1",)

    def generate(self, draw: Draw) -> Arguments:
        """One whole solution, none, or any."""
        count = draw.size(2, 180)
        terms = [(value, draw.chance(0.5)) for value in draw.numbers(count, -100, 100)]
        left, right = terms[: count // 2], terms[count // 2 :]
        if draw.chance(0.3):
            right = draw.shuffled(left + [(draw.between(-2, 2), False)] * draw.between(0, 1))
        slope, offset = (
            sum(value for value, has_x in left if has_x is kind) - sum(value for value, has_x in right if has_x is kind)
            for kind in (True, False)
        )
        whole, rest = divmod(offset % abs(slope) if slope else 0, 100)
        right += [(value, False) for value in [100] * whole + [rest] * (rest > 0)]
        text = "=".join("".join(_term(draw, *term) for term in side).removeprefix("+") for side in (left, right))
        draw.require("x" in text and len(text) <= 1000)
        return (text,)

    def validate(self, equation: str) -> None:
        promised.length("equation", equation, (3, 1000))
        term = "(x|(100|[1-9]?[0-9])x?)"
        side = f"-?{term}([-+]{term})*"
        promised.form("equation", equation, f"{side}={side}", "two sums of terms such as 7, x and 7x, none above 100")
        slope = constant = 0
        for weight, terms in zip((1, -1), equation.split("="), strict=True):
            for written in re.findall("-?[0-9x]+", terms):
                if written.endswith("x"):
                    slope += weight * int(written[:-1] + "1" * (written in ("x", "-x")))
                else:
                    constant += weight * int(written)
        promised.that(slope == 0 or constant % slope == 0, "a single solution of equation is an integer")


class P0641(Entry):
    name = "0641-design-circular-deque"
    invalid = ["MyCircularDeque", "insertLast"], [[1], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """A ring that fills, empties and wraps round at both ends."""
        value = stream(draw, 0, 1000)
        return Calls(draw, "MyCircularDeque", capacity_to_fill(draw, 1000)).mix(
            2000,
            "insertFront insertFront insertLast insertLast deleteFront deleteLast",
            "getFront getRear isEmpty isFull",
            insertFront=lambda: [value()],
            insertLast=lambda: [value()],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("k", arguments[0][0], (1, 1000))
        for _, given in promised.calls(names, arguments, 2000):
            promised.each("value", given, (0, 1000))


class P0645(Entry):
    name = "0645-set-mismatch"
    invalid = ([1, 1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """A permutation in which one value has replaced another."""
        nums = draw.permutation(draw.size(2, 10**4), 1)
        lost, doubled = draw.different(2, 0, len(nums) - 1)
        nums[lost] = nums[doubled]
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 10**4), (1, len(nums)))
        promised.that(len(set(nums)) == len(nums) - 1, "nums holds 1 to n, with one value doubled and one missing")


class P0648(Entry):
    name = "0648-replace-words"
    invalid = ["a"], "ab  cd"

    def generate(self, draw: Draw) -> Arguments:
        """Words that begin with a root, fall short of one, or hold one later on."""
        roots = draw.words(draw.size(1, 1000), 1, 100)
        if draw.is_large and draw.form is Form.CHAIN:
            # Long words that mostly stay, so that the answer is long too.
            roots = [root for root in roots if len(root) > 2] or roots
            return roots, " ".join("".join(draw.sample(LOWER, 11)) * 11 for _ in range(draw.size(1, 1000)))
        starts = [draw.choice(roots) for _ in range(draw.size(1, 1000))]
        roots[-1] = roots[0][: draw.between(1, len(roots[0]))] if draw.chance(0.5) else roots[-1]
        shapes = [(root, root + draw.text(2), root[:-1] or root, draw.text(1) + root) for root in starts]
        return roots, " ".join(draw.choice(each) for each in shapes)

    def validate(self, dictionary: list[str], sentence: str) -> None:
        promised.words("dictionary", dictionary, (1, 1000), (1, 100), LOWER)
        promised.length("sentence", sentence, (1, 10**6))
        promised.words("the words of sentence", sentence.split(" "), (1, 1000), (1, 1000), LOWER)


class P0652(Entry):
    name = "0652-find-duplicate-subtrees"
    comparison = ANY_ORDER


class P0655(Entry):
    name = "0655-print-binary-tree"
    invalid = ([0, *[None, 0] * 10],)

    def generate(self, draw: Draw) -> Arguments:
        """Few levels, as each one doubles the answer."""
        return (binary_tree(draw, draw.numbers(draw.size(1, 1023), -99, 99), deepest=10 if draw.is_large else 6),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 2**10), (-99, 99))
        promised.number("the depth of root", measures.tree_depth(root), (1, 10))


class P0657(Entry):
    name = "0657-robot-return-to-origin"
    hints = Hints(harmless=True)


class P0659(Entry):
    name = "0659-split-array-into-consecutive-subsequences"
    invalid = ([1, 3, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Runs of three or more."""
        starts = draw.numbers(1 + draw.size(0, 3300) // 2, -1000, 995)
        values = [start + step for start in starts for step in range(draw.between(3, 6))]
        return (sorted(nudged(draw, values, -1000, 1000))[: draw.choice((10**4,) * 9 + (1, 2))],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**4), (-1000, 1000))
        promised.ascending("nums", nums)


class P0662(Entry):
    name = "0662-maximum-width-of-binary-tree"
    invalid = ([1, 101],)

    def generate(self, draw: Draw) -> Arguments:
        """Any tree of few levels, or a stem that forks far down, where positions overflow and widths do not."""
        if draw.form is not Form.CHAIN:
            return (binary_tree(draw, draw.numbers(draw.size(1, 3000), -100, 100), deepest=30),)
        stem, arms, lean = 2 * draw.size(0, 1450), draw.size(0, 30), draw.choice((0.0, 0.0, 0.5, 1.0))

        def opened(node: tuple[int, bool]) -> tuple[int, tuple[int, bool] | None, tuple[int, bool] | None]:
            depth, goes_left = node[0], draw.chance(lean) if node[0] < stem else node[1]
            left, right = ((depth + 1, True), (depth + 1, False)) if depth < stem + arms else (None, None)
            return 0, left if goes_left or depth == stem else None, right if not goes_left or depth == stem else None

        return (level_order((0, False), opened),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 3000), (-100, 100))


class P0667(Entry):
    name = "0667-beautiful-arrangement-ii"
    checker = Checker(distinct_gaps)


class P0671(Entry):
    name = "0671-second-minimum-node-in-a-binary-tree"
    invalid = ([1, 2, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """Each inner node has two children, and the lesser of their values."""

        def opened(leaves: list[int]) -> tuple[int, list[int] | None, list[int] | None]:
            if len(leaves) == 1:
                return leaves[0], None, None
            cut = draw.between(1, len(leaves) - 1)
            return min(leaves), leaves[:cut], leaves[cut:]

        return (level_order(draw.numbers(draw.size(1, 13), 1, INT_MAX), opened),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 25), (1, 2**31 - 1))
        values = promised.nodes_of(root)
        for value, links in zip(values, promised.children(root), strict=True):
            below = [values[child] for child in links if child is not None]
            promised.that(len(below) != 1, "each node has two children or none")
            promised.that(value == min(below, default=value), "each parent equals its smaller child")


class P0675(Entry):
    name = "0675-cut-off-trees-for-golf-event"
    invalid = ([[1, 2], [2, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Trees of different heights, and a start that is not blocked.

        Each tree costs a search, so they are not many.
        """
        rows, columns = draw.sides(1, 50)
        density = draw.choice((0.0, 0.1) if draw.is_large else (0.1, 0.25, 0.4))
        cells = [1, *(int(not draw.chance(density)) for _ in range(rows * columns - 1))]
        count = min(400, draw.between(1 + len(cells) // 4, len(cells)))
        for place, height in zip(draw.different(count, 0, len(cells) - 1), draw.distinct(count, 2, 10**9), strict=True):
            cells[place] = height
        return (rows_of(cells, columns),)

    def validate(self, forest: list[list[int]]) -> None:
        promised.grid("forest", forest, (1, 50), (1, 50), (0, 10**9))
        trees = [height for height in promised.flat(forest) if height > 1]
        promised.that(trees, "forest has a tree")
        promised.that(len(set(trees)) == len(trees), "no two trees are equally tall")


class P0676(Entry):
    name = "0676-implement-magic-dictionary"
    invalid = ["MagicDictionary", "search", "buildDict"], [[], ["a"], [["b"]]]

    def generate(self, draw: Draw) -> Arguments:
        """Words with none, one or two letters changed."""
        words = draw.words(draw.size(1, 100), 1, 100, distinct=True)
        calls, related = Calls(draw, "MagicDictionary"), related_word_source(draw, words)
        calls.add("buildDict", words)
        return calls.mix(
            100, "search", search=lambda: [draw.altered(related()[0], "abc")] if draw.chance(0.5) else related()
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.that(names[1:2] == ["buildDict"], "buildDict is called first")
        promised_calls.calls_of("buildDict", names, (1, 1))
        promised_calls.calls_of("search", names, (0, 100))
        (dictionary,) = arguments[1]
        promised.words("dictionary", dictionary, (1, 100), (1, 100), LOWER)
        promised.distinct("dictionary", dictionary)
        for (search_word,) in arguments[2:]:
            promised.text("searchWord", search_word, (1, 100), LOWER)


class P0677(Entry):
    name = "0677-map-sum-pairs"
    invalid = ["MapSum", "sum"], [[], [""]]

    def generate(self, draw: Draw) -> Arguments:
        """Keys that are prefixes of each other, and are set again."""
        related, value = related_word_source(draw, draw.words(3, 1, 50)), stream(draw, 1, 1000)
        return Calls(draw, "MapSum").mix(50, "insert", "sum", insert=lambda: [*related(), value()], sum=related)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, given in promised.calls(names, arguments, 50):
            promised.text("key" if name == "insert" else "prefix", given[0], (1, 50), LOWER)
            if name == "insert":
                promised.number("val", given[1], (1, 1000))


class P0678(Entry):
    name = "0678-valid-parenthesis-string"
    invalid = ("(a)",)

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets with stars for some, or a near miss. A chain has many stars and a bracket left open."""
        count = draw.size(1, 100)
        if draw.form is Form.CHAIN:
            return (even_text(draw, count - 1, "***(") + draw.choice("((()"),)
        if count == 1 or draw.chance(0.25):
            return (even_text(draw, count, "(*)"),)
        text = "".join("*" if draw.chance(0.25) else letter for letter in brackets(draw, count // 2))
        return (draw.choice((text, draw.altered(text, "()"), text[1:], text[:-1], text[1:] + text[0])),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), "()*")


class P0679(Entry):
    name = "0679-24-game"
    hints = Hints(harmless=True)


class P0682(Entry):
    name = "0682-baseball-game"
    invalid = (["1", "+"],)

    def generate(self, draw: Draw) -> Arguments:
        """An operation comes only when the record has what it needs. The record may end empty."""
        record, operations = list[int](), []
        for score in draw.numbers(draw.size(1, 1000), -3 * 10**4, 3 * 10**4):
            is_low = all(abs(value) < 10**6 for value in record[-2:])
            allowed = ["", *"C" * bool(record), *"D+"[: len(record) * is_low]]
            operations.append(draw.choice(allowed) or str(score))
            if operations[-1] == "C":
                record.pop()
            else:
                record.append({"D": 2 * sum(record[-1:]), "+": sum(record[-2:])}.get(operations[-1], score))
        return (operations,)

    def validate(self, operations: list[str]) -> None:
        promised.length("operations", operations, (1, 1000))
        record: list[int] = []
        total = 0
        for operation in operations:
            needed = {"+": 2, "C": 1, "D": 1}.get(operation, 0)
            promised.that(len(record) >= needed, "each operation finds the earlier scores that it needs")
            if operation == "C":
                total -= record.pop()
                continue
            if operation == "+":
                score = record[-2] + record[-1]
            elif operation == "D":
                score = 2 * record[-1]
            else:
                score = promised_texts.written_integer("each score in operations", operation, (-3 * 10**4, 3 * 10**4))
            record.append(score)
            total += score
            promised.each("the scores and their running sum", (score, total), INT32)


class P0684(Entry):
    name = "0684-redundant-connection"
    invalid = ([[1, 2], [1, 2], [2, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """A connected graph with one cycle."""
        count = draw.size(3, 1000)
        return ([sorted(edge) for edge in connected_graph(draw, count, count, 1)],)

    def validate(self, edges: list[list[int]]) -> None:
        promised.rows("edges", edges, (3, 1000), (1, len(edges)), (1, len(edges)))
        promised.spans("edges", edges, strictly=True)
        promised.distinct("edges", edges)
        promised.connected("edges", edges, len(edges), first=1)


class P0685(Entry):
    name = "0685-redundant-connection-ii"
    invalid = ([[1, 3], [2, 3], [1, 4], [2, 4]],)

    def generate(self, draw: Draw) -> Arguments:
        """The added edge gives a node two parents, closes a cycle, or does both."""
        count = draw.size(3, 1000)
        edges = tree_edges(draw, count, downward=True)
        start, end = draw.different(2, 0, count - 1)
        above = {child: parent for parent, child in edges}
        if start and draw.chance(0.5):
            end = above[start]
            while end and draw.chance(0.6):
                end = above[end]
        draw.require([start, end] not in edges)
        labels = draw.permutation(count, 1)
        return (draw.shuffled([labels[one], labels[other]] for one, other in [*edges, [start, end]]),)

    def validate(self, edges: list[list[int]]) -> None:
        promised.rows("edges", edges, (3, 1000), (1, len(edges)), (1, len(edges)))
        promised.simple_graph("edges", edges, directed=True)
        promised.connected("edges", edges, len(edges), first=1)
        # If every node has a parent, the added edge closes a cycle through the root.
        roots = set(range(1, len(edges) + 1)) - {child for _, child in edges}
        is_rooted = not roots or len(promised.reached(edges, min(roots))) == len(edges)
        promised.that(is_rooted, "edges is a rooted tree with one more edge")


class P0686(Entry):
    name = "0686-repeated-string-match"
    invalid = "", "a"

    def generate(self, draw: Draw) -> Arguments:
        """The second string starts anywhere in repeats of the first."""
        unit, length = draw.text(draw.choice((draw.size(1, 10**4), draw.between(1, 4)))), draw.size(1, 10**4)
        start = draw.between(0, len(unit) - 1)
        return unit, perhaps_misspelt(draw, (unit * (length // len(unit) + 2))[start : start + length], unit + "z")

    def validate(self, a: str, b: str) -> None:
        promised.text("a", a, (1, 10**4), LOWER)
        promised.text("b", b, (1, 10**4), LOWER)


class P0687(Entry):
    name = "0687-longest-univalue-path"
    hints = Hints(restated=("root.length <= 1000",))


class P0690(Entry):
    name = "0690-employee-importance"
    adapter = "employees"
    invalid = [[1, 5, [2]], [2, 3, [1]]], 1

    def generate(self, draw: Draw) -> Arguments:
        """One hierarchy, listed in any order."""
        ids = draw.distinct(draw.size(1, 2000), 1, 2000)
        teams = [list[int]() for _ in ids]
        for employee, leader in enumerate(parents(draw, len(ids))[1:], 1):
            teams[leader].append(ids[employee])
        rows = zip(ids, draw.numbers(len(ids), -100, 100), teams, strict=True)
        return draw.shuffled(rows), ids[0] if draw.chance(0.4) else draw.choice(ids)

    def validate(self, employees: Value, wanted: Value) -> None:
        promised_notation.list_of("employees", employees, list)
        promised.rectangle("employees", employees, (1, 2000), (3, 3))
        for number, importance, subordinates in employees:
            promised_notation.integer("employees[i].id", number, (1, 2000))
            promised_notation.integer("employees[i].importance", importance, (-100, 100))
            promised_notation.list_of("employees[i].subordinates", subordinates, int)
        promised_notation.integer("id", wanted, (1, 2000))
        ids = {employee[0] for employee in employees}
        promised.that(len(ids) == len(employees), "no two employees have the same id")
        edges = [(leader, member) for leader, _, subordinates in employees for member in subordinates]
        led = {member for _, member in edges}
        promised.that(len(led) == len(edges), "no employee is a subordinate twice")
        promised.that({wanted, *led} <= ids, "id and all subordinates are ids of employees")
        promised.acyclic("employees", edges)


_ENGLISH = "eeeeetttaaaooiinnsshrrdlcumwfgypb"


class P0691(Entry):
    name = "0691-stickers-to-spell-word"
    invalid = ["with", ""], "hit"

    def generate(self, draw: Draw) -> Arguments:
        """Letters as frequent as in English, which keeps the search as short as the statement's words do."""
        lengths = draw.several(draw.size(1, 50), 2, 8)
        words = ["".join(draw.choice(_ENGLISH) for _ in range(length)) for length in lengths]
        letters = "".join(words)
        target = "".join(draw.choice(letters) for _ in range(min(draw.size(2, 15), 15 if draw.is_large else 11)))
        return words, draw.altered(target) if draw.chance(0.35) else target

    def validate(self, stickers: list[str], target: str) -> None:
        promised.words("stickers", stickers, (1, 50), (1, 10), LOWER)
        promised.text("target", target, (1, 15), LOWER)


class P0692(Entry):
    name = "0692-top-k-frequent-words"
    invalid = ["a", "a"], 2

    def generate(self, draw: Draw) -> Arguments:
        """Short words, so that counts tie."""
        count = draw.size(1, 500)
        pool = draw.words(draw.between(1 + count // 4, count), 1, 10)
        words = [draw.choice(pool) for _ in range(count)]
        return words, draw.between(1, len(set(words)))

    def validate(self, words: list[str], k: int) -> None:
        promised.words("words", words, (1, 500), (1, 10), LOWER)
        promised.number("k", k, (1, len(set(words))))


class P0693(Entry):
    name = "0693-binary-number-with-alternating-bits"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """Alternating bits, of which one may be flipped."""
        bits = ("10" * 16)[: draw.between(1, 31)]
        return (max(1, int(draw.altered(bits, "01"), 2)),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 2**31 - 1))


class P0697(Entry):
    name = "0697-degree-of-an-array"
    hints = Hints(restated=("1 <= nums.length <= 50000", "0 <= nums[i] < 50000"))


class P0698(Entry):
    name = "0698-partition-to-k-equal-sum-subsets"
    invalid = [1, 1, 1, 1, 1], 5

    def generate(self, draw: Draw) -> Arguments:
        """Heaps of one sum, cut up. Some of one piece may then move to another, which keeps the total."""
        if draw.is_large and draw.form is Form.CHAIN:
            # One piece is too large for a heap, and the others fill heaps in countless ways.
            unit = draw.between(1, 800)
            return [unit * piece for piece in draw.shuffled([1, 2, 3] * 4 + [4, 4, 4, 12])], 8
        count = draw.size(1, 16)
        heaps = draw.between(min(2, count), max(min(2, count), count // 2)) if draw.chance(0.9) else count
        total = max(count, draw.number(1, 10**4)) + draw.between(0, 2 * count) * (draw.look is Look.CLOSE)
        nums = [piece for pieces in draw.parts(count, heaps) for piece in draw.parts(total, pieces)]
        if draw.chance(0.6):
            moved = draw.between(0, nums[0] - 1)
            nums[0] -= moved
            nums[-1] += moved + draw.chance(0.15)
        draw.require(max(nums) <= 10**4 and max(Counter(nums).values()) <= 4)
        return draw.shuffled(nums), heaps

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 16), (1, 10**4))
        promised.number("k", k, (1, len(nums)))
        promised.that(max(Counter(nums).values()) <= 4, "no value of nums stands more than four times")
