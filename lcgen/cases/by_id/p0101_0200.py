"""The entries of problems 101 to 200. `lcgen.cases.entry` tells how to write one."""

from itertools import accumulate

from lcgen.cases.entry import Entry, TableEntry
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
from lcgen.cases.kit.shell import file_case
from lcgen.cases.kit.strings import few_letters
from lcgen.cases.kit.tables import AMOUNTS, FIELDS, ID, NAMES, PLACES, TableDraw, Unique, column_of
from lcgen.cases.kit.traversals import child_places, places_and_depths, postorder, preorder
from lcgen.cases.kit.trees import binary_tree, search_tree
from lcgen.cases.kit.words import word_variants
from lcgen.cases.reader.hints import Hints


class P0105(Entry):
    name = "0105-construct-binary-tree-from-preorder-and-inorder-traversal"

    def generate(self, draw: Draw) -> Arguments:
        """Both are of one tree."""
        values = draw.distinct(draw.size(1, 3000), -3000, 3000)
        return preorder(binary_tree(draw, values)), values


class P0106(Entry):
    name = "0106-construct-binary-tree-from-inorder-and-postorder-traversal"

    def generate(self, draw: Draw) -> Arguments:
        """Both are of one tree."""
        values = draw.distinct(draw.size(1, 3000), -3000, 3000)
        return values, postorder(binary_tree(draw, values))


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


class P0116(Entry):
    name = "0116-populating-next-right-pointers-in-each-node"
    adapter = "next_pointers"

    def generate(self, draw: Draw) -> Arguments:
        """Every level is full."""
        return (draw.numbers(2 ** draw.size(0, 2**12 - 1).bit_length() - 1, -1000, 1000),)


class P0117(Entry):
    name = "0117-populating-next-right-pointers-in-each-node-ii"
    adapter = "next_pointers"

    def generate(self, draw: Draw) -> Arguments:
        """Any tree."""
        return (binary_tree(draw, draw.numbers(draw.size(0, 6000), -100, 100)),)


class P0120(Entry):
    name = "0120-triangle"

    def generate(self, draw: Draw) -> Arguments:
        """Each row is one longer than the last."""
        rows = draw.size(1, 200) if draw.is_large else min(draw.size(1, 200), draw.between(7, 12))
        return ([draw.numbers(row + 1, -(10**4), 10**4) for row in range(rows)],)


class P0125(Entry):
    name = "0125-valid-palindrome"

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome in mixed case among punctuation. `0` and `P` lie as far apart as a letter's two cases."""
        letters = draw.choice(("ab", "0p", "az09", LOWER + DIGITS))
        half = draw.text(draw.size(0, 10**5, each=4), letters)
        core = perhaps_misspelt(draw, half + draw.choice(("", letters[0])) + half[::-1], letters)
        noise = ("",) * 20 + tuple("  ,.:_`@[{/'\"\\")
        return (
            "".join(draw.choice(noise) + draw.choice((each, each.upper())) for each in core) or draw.choice(noise[20:]),
        )


class P0126(Entry):
    name = "0126-word-ladder-ii"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """Words that are a letter apart; the end may be missing from the list."""
        length = 5 if draw.is_large else draw.between(1, 5)
        first, *words = word_variants(draw, length, draw.size(2, 500), LOWER[: draw.between(3, 6)])
        draw.require(words)
        last = draw.choice(words[-3:])
        listed = words[: len(words) - draw.chance(0.2)] + [first] * draw.chance(0.3)
        draw.require(listed)
        return first, last, draw.shuffled(listed)


class P0127(Entry):
    name = "0127-word-ladder"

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


class P0128(Entry):
    name = "0128-longest-consecutive-sequence"

    def generate(self, draw: Draw) -> Arguments:
        """One long run in any order. In a star, half of the list repeats the run's first value."""
        count = draw.size(0, 10**5)
        if draw.form is Form.RANDOM:
            return (draw.numbers(count, -(10**9), 10**9),)
        first = draw.number(-(10**9), 10**9 - count)
        repeats = count // 2 if draw.form is Form.STAR else 0
        run = [value for value in draw.permutation(count - repeats, first) if draw.is_large or draw.chance(0.85)]
        return ([first] * repeats + (run if draw.look is Look.FALLING else draw.shuffled(run)),)


class P0129(Entry):
    name = "0129-sum-root-to-leaf-numbers"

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


class P0131(Entry):
    name = "0131-palindrome-partitioning"
    comparison = ANY_ORDER


class P0133(Entry):
    name = "0133-clone-graph"
    comparison = ANY_INNER_ORDER
    adapter = "clone_graph"

    def generate(self, draw: Draw) -> Arguments:
        """A connected graph, as each node's neighbours."""
        count = draw.size(0, 100)
        neighbours = [list[int]() for _ in range(count)]
        edges = draw.between(0, count * (count if draw.is_large else 2))
        for one, other in connected_graph(draw, count, edges) if count else ():
            neighbours[one].append(other + 1)
            neighbours[other].append(one + 1)
        return ([sorted(each) for each in neighbours],)


class P0134(Entry):
    name = "0134-gas-station"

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


class P0136(Entry):
    name = "0136-single-number"

    def generate(self, draw: Draw) -> Arguments:
        """Pairs, and one value alone."""
        return (alone_among_repeats(draw, 1, 2, 3 * 10**4, -3 * 10**4, 3 * 10**4),)


class P0137(Entry):
    name = "0137-single-number-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Triples, and one value alone."""
        return (alone_among_repeats(draw, 1, 3, 3 * 10**4, INT_MIN, INT_MAX),)


class P0138(Entry):
    name = "0138-copy-list-with-random-pointer"
    adapter = "random_list"

    def generate(self, draw: Draw) -> Arguments:
        """Values that repeat, with links to anywhere or nowhere."""
        values = draw.numbers(draw.size(0, 1000), -(10**4), 10**4)
        return ([[value, draw.between(0, len(values) - 1) if draw.chance(0.75) else None] for value in values],)


class P0139(Entry):
    name = "0139-word-break"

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


class P0140(Entry):
    name = "0140-word-break-ii"
    comparison = ANY_ORDER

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


def _cycle(draw: Draw) -> Arguments:
    """No cycle, or one back to the head, the tail or any node."""
    values = draw.numbers(draw.size(0, 10**4), -(10**5), 10**5)
    last = len(values) - 1
    return values, draw.choice((-1, -1, min(0, last), last, draw.between(-1, last)))


class P0141(Entry):
    name = "0141-linked-list-cycle"
    adapter = "has_cycle"

    def generate(self, draw: Draw) -> Arguments:
        return _cycle(draw)


class P0142(Entry):
    name = "0142-linked-list-cycle-ii"
    adapter = "cycle_start"

    def generate(self, draw: Draw) -> Arguments:
        return _cycle(draw)


class P0146(Entry):
    name = "0146-lru-cache"

    def generate(self, draw: Draw) -> Arguments:
        """A few more keys than there is room for."""
        return cache_calls(draw, "LRUCache", most_room=3000, last_key=10**4, highest=10**5)


class P0149(Entry):
    name = "0149-max-points-on-a-line"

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


class P0150(Entry):
    name = "0150-evaluate-reverse-polish-notation"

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


class P0151(Entry):
    name = "0151-reverse-words-in-a-string"
    hints = Hints(restated=("s avoids ^ (?= *$)",))


class P0152(Entry):
    name = "0152-maximum-product-subarray"

    def generate(self, draw: Draw) -> Arguments:
        """A value that would make a run's product too large becomes 0 or, in a chain, its sign."""
        return (with_bounded_product(draw.numbers(draw.size(1, 2 * 10**4), -10, 10), cuts=draw.form is not Form.CHAIN),)


class P0153(Entry):
    name = "0153-find-minimum-in-rotated-sorted-array"

    def generate(self, draw: Draw) -> Arguments:
        """Different values."""
        return (sorted_and_rotated(draw, draw.distinct(draw.size(1, 5000), -5000, 5000)),)


class P0154(Entry):
    name = "0154-find-minimum-in-rotated-sorted-array-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Both ends and the middle are often equal."""
        return (sorted_and_rotated(draw, with_plateau(draw, 5000)),)


class P0155(Entry):
    name = "0155-min-stack"

    def generate(self, draw: Draw) -> Arguments:
        """Never looks into an empty stack."""
        return pushes_and_pops(draw, "MinStack", 3 * 10**4, "top getMin getMin", INT_MIN, INT_MAX)


class P0160(Entry):
    name = "0160-intersection-of-two-linked-lists"
    adapter = "intersection"

    def generate(self, draw: Draw) -> Arguments:
        """The lists may have equal values before the nodes that they share, if they share any."""
        shared = draw.numbers(draw.size(1, 10**4), 1, 10**5) if draw.chance(0.7) else []
        first, second = (draw.numbers(draw.size(0, 2 * 10**4) // draw.between(1, 2), 1, 10**5) for _ in range(2))
        if first and second and draw.chance(0.5):
            second[-1] = first[-1]
        draw.require(shared or (first and second))
        return shared[0] if shared else 0, first + shared, second + shared, len(first), len(second)


class P0162(Entry):
    name = "0162-find-peak-element"
    checker = Checker(peak_index)

    def generate(self, draw: Draw) -> Arguments:
        """No value follows itself."""
        nums = draw.numbers(draw.size(1, 1000), INT_MIN, INT_MAX)
        for place in range(1, len(nums)):
            if nums[place] == nums[place - 1]:
                nums[place] += -1 if nums[place] > 0 else 1
        return (nums,)


class P0165(Entry):
    name = "0165-compare-version-numbers"

    def generate(self, draw: Draw) -> Arguments:
        """Two spellings of one version, in which one revision may differ or be added."""
        first = draw.numbers(draw.size(1, 36), 0, INT_MAX)
        second = first + [0] * draw.between(0, 2)
        if draw.chance(0.7):
            place = draw.between(0, len(second) - 1)
            second[place] = min(INT_MAX, draw.choice((second[place] + 1, second[place] * 10, draw.between(0, 12))))
        pair = draw.shuffled((first, second))
        return tuple(".".join("0" * draw.choice((0, 0, 0, 1, 2)) + str(value) for value in each) for each in pair)


class P0166(Entry):
    name = "0166-fraction-to-recurring-decimal"
    checker = Checker(recurring_decimal)

    def generate(self, draw: Draw) -> Arguments:
        """A denominator whose period is short."""
        plain = draw.between(1, 9000 if draw.is_large else 100) * draw.choice((1, 1, 1, 8, 10, 625, 2**17))
        denominator = draw.choice((plain, plain, plain, plain, 1, 999_999_999, 2 * 10**9)) * draw.choice((1, -1))
        return draw.number(INT_MIN, INT_MAX), INT_MIN if draw.chance(0.08) else denominator


class P0167(Entry):
    name = "0167-two-sum-ii-input-array-is-sorted"

    def generate(self, draw: Draw) -> Arguments:
        """Exactly one pair has the sum."""
        nums, target = one_pair_to_target(draw, draw.size(2, 3 * 10**4), 1000)
        return sorted(nums), target


class P0169(Entry):
    name = "0169-majority-element"

    def generate(self, draw: Draw) -> Arguments:
        """Mostly the barest majority, which may come last."""
        count = draw.size(1, 5 * 10**4)
        others = draw.numbers(
            (count - 1) // 2 if draw.chance(0.8) else draw.between(0, (count - 1) // 2), -(10**9), 10**9
        )
        return (shuffled_unless_chain(draw, others + [draw.number(-(10**9), 10**9)] * (count - len(others))),)


class P0171(Entry):
    name = "0171-excel-sheet-column-number"

    def generate(self, draw: Draw) -> Arguments:
        """The title of a column whose number fits."""
        number, title = draw.choice((draw.number(1, INT_MAX), draw.near(26 ** draw.between(1, 6), 1, INT_MAX))), ""
        while number:
            number, letter = divmod(number - 1, 26)
            title = UPPER[letter] + title
        return (title,)


class P0173(Entry):
    name = "0173-binary-search-tree-iterator"

    def generate(self, draw: Draw) -> Arguments:
        """Never asks for more values than there are."""
        left = draw.size(1, 15_000)
        calls = Calls(draw, "BSTIterator", search_tree(draw, left, 0, 10**6))
        for method in calls.turns(2 * left + 2, "next next next", "hasNext"):
            calls.add(method if left else "hasNext")
            left -= left and method == "next"
        return calls.arguments


class P0175(TableEntry):
    name = "0175-combine-two-tables"

    def generate(self, draw: TableDraw) -> Arguments:
        people = draw.table(ID, NAMES, NAMES, most=7)
        return people, draw.table(ID, Unique([*column_of(people), 50, 51]), PLACES, ("East", "North", "West"), most=5)


class P0176(TableEntry):
    name = "0176-second-highest-salary"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, AMOUNTS, most=7),)


class P0177(TableEntry):
    name = "0177-nth-highest-salary"

    def generate(self, draw: TableDraw) -> Arguments:
        return draw.table(ID, AMOUNTS), draw.between(1, 4)


class P0178(TableEntry):
    name = "0178-rank-scores"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, (0.0, 3.5, 3.51, 3.65, 4.0, 9.99, 10.0)),)


class P0179(Entry):
    name = "0179-largest-number"

    def generate(self, draw: Draw) -> Arguments:
        """Numbers that start alike and differ in length, or nothing but zeros."""
        digits = draw.choice(("0", "01", "12", "34", "039", "89", "0123456789"))
        nums = [int(word) for word in draw.words(draw.size(1, 100), 1, 9, digits)]
        return (draw.numbers(len(nums), 0, 10**9) if draw.chance(0.2) else nums,)


class P0180(TableEntry):
    name = "0180-consecutive-numbers"

    def generate(self, draw: TableDraw) -> Arguments:
        numbers = [n for _ in range(draw.count(7)) for n in [draw.choice(("0", "1", "2", "12"))] * draw.between(1, 3)]
        return (list(enumerate(numbers, 1)),)


class P0181(TableEntry):
    name = "0181-employees-earning-more-than-their-managers"

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(10)
        return (draw.table(ids, NAMES, AMOUNTS, managers),)


def _repeated_emails(draw: TableDraw) -> Arguments:
    return (draw.table(ID, [f"{user}@{host}.org" for user in ("al", "bo", "cy") for host in "xy"]),)


class P0182(TableEntry):
    name = "0182-duplicate-emails"

    def generate(self, draw: TableDraw) -> Arguments:
        return _repeated_emails(draw)


class P0183(TableEntry):
    name = "0183-customers-who-never-order"

    def generate(self, draw: TableDraw) -> Arguments:
        customers = draw.table(ID, NAMES, most=8)
        return customers, draw.table(ID, column_of(customers), most=7)


def _paid_in_departments(draw: TableDraw) -> Arguments:
    departments = draw.table(ID, Unique(FIELDS), most=3)
    return draw.table(ID, NAMES, AMOUNTS, column_of(departments), most=18, key=(1, 2, 3)), departments


class P0184(TableEntry):
    name = "0184-department-highest-salary"

    def generate(self, draw: TableDraw) -> Arguments:
        return _paid_in_departments(draw)


class P0185(TableEntry):
    name = "0185-department-top-three-salaries"

    def generate(self, draw: TableDraw) -> Arguments:
        return _paid_in_departments(draw)


class P0187(Entry):
    name = "0187-repeated-dna-sequences"
    comparison = ANY_ORDER

    def generate(self, draw: Draw) -> Arguments:
        """A stretch of about ten letters comes again, perhaps overlapping itself."""
        gene = "".join(draw.choice("ACGT") for _ in range(draw.choice((1, 3, 9, 10, 10, 11, 13))))
        copies = [gene * (draw.between(3, 12) if len(gene) < 9 else 1) for _ in range(draw.between(1, 3))]
        text = "".join(draw.shuffled([*copies, draw.text(draw.size(0, 10**5 - 200), "ACGT")]))
        return (perhaps_misspelt(draw, text, "ACGT"),)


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

    def generate(self, draw: TableDraw) -> Arguments:
        return _repeated_emails(draw)


class P0197(TableEntry):
    name = "0197-rising-temperature"

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, Unique(draw.week(11)), (-10, -2, 0, 3, 9, 25)),)
