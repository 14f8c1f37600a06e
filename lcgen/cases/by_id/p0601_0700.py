"""The entries of problems 601 to 700. `lcgen.cases.entry` tells how to write one."""

from collections import Counter
from itertools import combinations

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import distinct_gaps
from lcgen.cases.kit.comparisons import ANY_NESTED_ORDER, ANY_ORDER
from lcgen.cases.kit.designs import capacity_to_fill
from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, parents, tree_edges
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_misspelt
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import INT_MAX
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


class P0601(TableEntry):
    name = "0601-human-traffic-of-stadium"

    def generate(self, draw: TableDraw) -> Arguments:
        """The dates have gaps. The ids have none, since the statement does not say that they may."""
        rows, day = [], draw.week()[0]
        for number in range(1, draw.count(16) + 1):
            day = later(day, draw.choice((1, 1, 2)))
            rows.append((number, day, draw.choice((10, 99, 100, 100, 101, 150, 1000))))
        return (rows,)


class P0602(TableEntry):
    name = "0602-friend-requests-ii-who-has-the-most-friends"

    def generate(self, draw: TableDraw) -> Arguments:
        pairs = draw.sample(combinations(draw.sample(ID.values, 6), 2), draw.count(10, least=2))
        require_one_commonest([person for pair in pairs for person in pair])
        return ([(*draw.shuffled(pair), draw.choice(draw.week())) for pair in pairs],)


class P0605(Entry):
    name = "0605-can-place-flowers"

    def generate(self, draw: Draw) -> Arguments:
        """As many new flowers as fit, or one more."""
        bed, density = [0] * draw.size(1, 2 * 10**4), draw.choice((0.1, 0.3, 0.6))
        for place in range(len(bed)):
            bed[place] = int(not bed[place - 1] and draw.chance(density))
        room = sum(max(0, len(gap) - 1) // 2 for gap in "".join(map(str, [0, *bed, 0])).split("1"))
        return bed, min(len(bed), draw.choice((room, room, room + 1, room + 1, room + 1, draw.between(0, room))))


class P0606(Entry):
    name = "0606-construct-string-from-binary-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Any tree."""
        return (binary_tree(draw, draw.numbers(draw.size(1, 10**4), -1000, 1000)),)


class P0607(TableEntry):
    name = "0607-sales-person"

    def generate(self, draw: TableDraw) -> Arguments:
        sellers = draw.table(ID, NAMES, AMOUNTS, range(5, 20), days("2010-03-01", 9), most=6)
        companies = draw.table(ID, Unique(("RED", "REDWOOD", "BLUE", "FRED")), PLACES, most=4)
        return (
            sellers,
            companies,
            draw.table(ID, draw.week(), column_of(companies), column_of(sellers), AMOUNTS, most=9),
        )


class P0608(TableEntry):
    name = "0608-tree-node"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(*draw.forest(10, least=1, roots=0)),)


class P0609(Entry):
    name = "0609-find-duplicate-file-in-system"
    comparison = ANY_NESTED_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Different folders, with files of few contents."""
        count = draw.size(1, 2 * 10**4, each=30)
        contents, paths = draw.words(draw.between(1, 2 * count), 1, 8), ["root"]
        for number in range(1, count):
            paths.append(f"{draw.choice(paths[:30])}/{draw.choice(LOWER)}{number}")
        files = [[f"{name}.txt({draw.choice(contents)})" for name in draw.different(3, 1, 12)] for _ in paths]
        return (draw.shuffled(" ".join([path, *files.pop()[: draw.between(1, 3)]]) for path in paths),)


class P0610(TableEntry):
    name = "0610-triangle-judgement"

    def generate(self, draw: TableDraw) -> Arguments:
        sides = draw.table(range(1, 20), range(1, 20), (-3, -1, 0, 1))
        return (list(dict.fromkeys(tuple(draw.shuffled((x, y, max(1, x + y + slack)))) for x, y, slack in sides)),)


class P0619(TableEntry):
    name = "0619-biggest-single-number"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table((-7, -1, 0, 3, 9, 10, 25), most=9),)


class P0620(TableEntry):
    name = "0620-not-boring-movies"

    def generate(self, draw: TableDraw) -> Arguments:
        return (
            draw.table(ID, THINGS, ("boring", "boring", "never boring", "fun", "sad"), (0.0, 2.5, 8.9, 8.95, 10.0)),
        )


class P0622(Entry):
    name = "0622-design-circular-queue"

    def generate(self, draw: Draw) -> Arguments:
        """A ring that fills, empties and wraps round."""
        value = stream(draw, 0, 1000)
        calls = Calls(draw, "MyCircularQueue", capacity_to_fill(draw, 1000))
        changes = "enQueue enQueue enQueue deQueue deQueue"
        return calls.mix(3000, changes, "Front Rear isEmpty isFull", enQueue=lambda: [value()])


class P0623(Entry):
    name = "0623-add-one-row-to-tree"

    def generate(self, draw: Draw) -> Arguments:
        """The row may be above the root or below the deepest leaf."""
        tree = binary_tree(draw, draw.numbers(draw.size(1, 10**4), -100, 100))
        last = max(depth for _, depth in places_and_depths(tree)) + 2
        return tree, draw.number(-(10**5), 10**5), last if draw.chance(0.15) else draw.between(1, last)


class P0624(Entry):
    name = "0624-maximum-distance-in-arrays"
    hints = Hints(restated=("sum(arrays[i].length) <= 10^5",))


class P0626(TableEntry):
    name = "0626-exchange-seats"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(Listed(range(1, draw.count(12) + 1)), NAMES),)


class P0627(TableEntry):
    name = "0627-swap-salary"
    changes_table = True

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, NAMES, "mf", AMOUNTS),)


class P0632(Entry):
    name = "0632-smallest-range-covering-elements-from-k-lists"
    hints = Hints(harmless=True)


class P0636(Entry):
    name = "0636-exclusive-time-of-functions"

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


class P0638(Entry):
    name = "0638-shopping-offers"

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


class P0639(Entry):
    name = "0639-decode-ways-ii"
    hints = Hints(any_values=True)


def _term(draw: Draw, value: int, has_x: bool) -> str:
    if has_x and abs(value) == 1 and draw.chance(0.8):
        return "+x" if value > 0 else "-x"
    return f"{value:+}{'x' * has_x}"


class P0640(Entry):
    name = "0640-solve-the-equation"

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


class P0641(Entry):
    name = "0641-design-circular-deque"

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


class P0645(Entry):
    name = "0645-set-mismatch"

    def generate(self, draw: Draw) -> Arguments:
        """A permutation in which one value has replaced another."""
        nums = draw.permutation(draw.size(2, 10**4), 1)
        lost, doubled = draw.different(2, 0, len(nums) - 1)
        nums[lost] = nums[doubled]
        return (nums,)


class P0648(Entry):
    name = "0648-replace-words"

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


class P0652(Entry):
    name = "0652-find-duplicate-subtrees"
    comparison = ANY_ORDER


class P0655(Entry):
    name = "0655-print-binary-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Few levels, as each one doubles the answer."""
        return (binary_tree(draw, draw.numbers(draw.size(1, 1023), -99, 99), deepest=10 if draw.is_large else 6),)


class P0657(Entry):
    name = "0657-robot-return-to-origin"
    hints = Hints(harmless=True)


class P0659(Entry):
    name = "0659-split-array-into-consecutive-subsequences"

    def generate(self, draw: Draw) -> Arguments:
        """Runs of three or more."""
        starts = draw.numbers(1 + draw.size(0, 3300) // 2, -1000, 995)
        values = [start + step for start in starts for step in range(draw.between(3, 6))]
        return (sorted(nudged(draw, values, -1000, 1000))[: draw.choice((10**4,) * 9 + (1, 2))],)


class P0662(Entry):
    name = "0662-maximum-width-of-binary-tree"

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


class P0667(Entry):
    name = "0667-beautiful-arrangement-ii"
    checker = Checker(distinct_gaps)


class P0671(Entry):
    name = "0671-second-minimum-node-in-a-binary-tree"

    def generate(self, draw: Draw) -> Arguments:
        """Each inner node has two children, and the lesser of their values."""

        def opened(leaves: list[int]) -> tuple[int, list[int] | None, list[int] | None]:
            if len(leaves) == 1:
                return leaves[0], None, None
            cut = draw.between(1, len(leaves) - 1)
            return min(leaves), leaves[:cut], leaves[cut:]

        return (level_order(draw.numbers(draw.size(1, 13), 1, INT_MAX), opened),)


class P0675(Entry):
    name = "0675-cut-off-trees-for-golf-event"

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


class P0676(Entry):
    name = "0676-implement-magic-dictionary"

    def generate(self, draw: Draw) -> Arguments:
        """Words with none, one or two letters changed."""
        words = draw.words(draw.size(1, 100), 1, 100, distinct=True)
        calls, related = Calls(draw, "MagicDictionary"), related_word_source(draw, words)
        calls.add("buildDict", words)
        return calls.mix(
            100, "search", search=lambda: [draw.altered(related()[0], "abc")] if draw.chance(0.5) else related()
        )


class P0677(Entry):
    name = "0677-map-sum-pairs"

    def generate(self, draw: Draw) -> Arguments:
        """Keys that are prefixes of each other, and are set again."""
        related, value = related_word_source(draw, draw.words(3, 1, 50)), stream(draw, 1, 1000)
        return Calls(draw, "MapSum").mix(50, "insert", "sum", insert=lambda: [*related(), value()], sum=related)


class P0678(Entry):
    name = "0678-valid-parenthesis-string"

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets with stars for some, or a near miss. A chain has many stars and a bracket left open."""
        count = draw.size(1, 100)
        if draw.form is Form.CHAIN:
            return (even_text(draw, count - 1, "***(") + draw.choice("((()"),)
        if count == 1 or draw.chance(0.25):
            return (even_text(draw, count, "(*)"),)
        text = "".join("*" if draw.chance(0.25) else letter for letter in brackets(draw, count // 2))
        return (draw.choice((text, draw.altered(text, "()"), text[1:], text[:-1], text[1:] + text[0])),)


class P0679(Entry):
    name = "0679-24-game"
    hints = Hints(harmless=True)


class P0682(Entry):
    name = "0682-baseball-game"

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


class P0684(Entry):
    name = "0684-redundant-connection"

    def generate(self, draw: Draw) -> Arguments:
        """A connected graph with one cycle."""
        count = draw.size(3, 1000)
        return ([sorted(edge) for edge in connected_graph(draw, count, count, 1)],)


class P0685(Entry):
    name = "0685-redundant-connection-ii"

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


class P0686(Entry):
    name = "0686-repeated-string-match"

    def generate(self, draw: Draw) -> Arguments:
        """The second string starts anywhere in repeats of the first."""
        unit, length = draw.text(draw.choice((draw.size(1, 10**4), draw.between(1, 4)))), draw.size(1, 10**4)
        start = draw.between(0, len(unit) - 1)
        return unit, perhaps_misspelt(draw, (unit * (length // len(unit) + 2))[start : start + length], unit + "z")


class P0687(Entry):
    name = "0687-longest-univalue-path"
    hints = Hints(restated=("root.length <= 1000",))


class P0690(Entry):
    name = "0690-employee-importance"
    adapter = "employees"

    def generate(self, draw: Draw) -> Arguments:
        """One hierarchy, listed in any order."""
        ids = draw.distinct(draw.size(1, 2000), 1, 2000)
        teams = [list[int]() for _ in ids]
        for employee, leader in enumerate(parents(draw, len(ids))[1:], 1):
            teams[leader].append(ids[employee])
        rows = zip(ids, draw.numbers(len(ids), -100, 100), teams, strict=True)
        return draw.shuffled(rows), ids[0] if draw.chance(0.4) else draw.choice(ids)


_ENGLISH = "eeeeetttaaaooiinnsshrrdlcumwfgypb"


class P0691(Entry):
    name = "0691-stickers-to-spell-word"

    def generate(self, draw: Draw) -> Arguments:
        """Letters as frequent as in English, which keeps the search as short as the statement's words do."""
        lengths = draw.several(draw.size(1, 50), 2, 8)
        words = ["".join(draw.choice(_ENGLISH) for _ in range(length)) for length in lengths]
        letters = "".join(words)
        target = "".join(draw.choice(letters) for _ in range(min(draw.size(2, 15), 15 if draw.is_large else 11)))
        return words, draw.altered(target) if draw.chance(0.35) else target


class P0692(Entry):
    name = "0692-top-k-frequent-words"

    def generate(self, draw: Draw) -> Arguments:
        """Short words, so that counts tie."""
        count = draw.size(1, 500)
        pool = draw.words(draw.between(1 + count // 4, count), 1, 10)
        words = [draw.choice(pool) for _ in range(count)]
        return words, draw.between(1, len(set(words)))


class P0693(Entry):
    name = "0693-binary-number-with-alternating-bits"

    def generate(self, draw: Draw) -> Arguments:
        """Alternating bits, of which one may be flipped."""
        bits = ("10" * 16)[: draw.between(1, 31)]
        return (max(1, int(draw.altered(bits, "01"), 2)),)


class P0697(Entry):
    name = "0697-degree-of-an-array"
    hints = Hints(restated=("1 <= nums.length <= 50000", "0 <= nums[i] < 50000"))


class P0698(Entry):
    name = "0698-partition-to-k-equal-sum-subsets"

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
