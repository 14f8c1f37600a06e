"""The entries of problems 701 to 800. `lcgen.cases.entry` tells how to write one."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import measures, promised, promised_calls, promised_texts
from lcgen.cases.kit.adjacency import neighbour_lists
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.designs import numbers_off_blacklist
from lcgen.cases.kit.checkers.strings import every_password, in_custom_order, no_equal_letters_adjacent
from lcgen.cases.kit.checkers.trees import search_tree_with
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, simple_graph, tree_edges, weighted
from lcgen.cases.kit.grids import bit_grid
from lcgen.cases.kit.intervals import interval_source
from lcgen.cases.kit.lists import subsequence
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_changed_cell, perhaps_misspelt, perhaps_swapped
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import INT_MAX, any_magnitude, primes_up_to
from lcgen.cases.kit.promised import INT32
from lcgen.cases.kit.regions import Cell, all_cells, cells_beside, grown_region, marked_grid, region_around
from lcgen.cases.kit.strings import even_text, few_letters
from lcgen.cases.kit.trials import TRIAL_CALLS, is_trial, repeated_calls
from lcgen.cases.kit.worst_cases import late_peak
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P0701(Entry):
    name = "0701-insert-into-a-binary-search-tree"
    checker = Checker(search_tree_with)
    hints = Hints(restated=("val is not in root",))


class P0703(Entry):
    name = "0703-kth-largest-element-in-a-stream"
    invalid = ["KthLargest", "add"], [[3, [4]], [5]]

    def generate(self, draw: Draw) -> Arguments:
        """At the start there may be one number fewer than k."""
        nums, value = draw.numbers(draw.size(0, 10**4), -(10**4), 10**4), stream(draw, -(10**4), 10**4)
        k = len(nums) + 1 if draw.chance(0.25) else draw.between(1, len(nums) + 1)
        return Calls(draw, "KthLargest", k, nums).mix(10**4, "add", add=lambda: [value()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        k, nums = arguments[0]
        promised.numbers("nums", nums, (0, 10**4), (-(10**4), 10**4))
        promised.number("k", k, (1, len(nums) + 1))
        for _, (val,) in promised.calls(names, arguments, 10**4):
            promised.number("val", val, (-(10**4), 10**4))


def _colliding_keys(draw: Draw) -> Callable[[], int]:
    """Keys a whole number of tables apart, for the sizes of table that people choose."""
    step = draw.choice((1, 1, 1, 1, 769, 997, 1000, 1009, 1024, 2069, 10_000, 10_007))
    multiple = few(draw, 0, 10**6 // step)
    return lambda: multiple() * step


class P0705(Entry):
    name = "0705-design-hashset"
    invalid = ["MyHashSet", "add"], [[], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """Keys that often share a bucket."""
        key = _colliding_keys(draw)
        drawn = dict.fromkeys(("add", "remove", "contains"), lambda: [key()])
        return Calls(draw, "MyHashSet").mix(10**4, "add add remove", "contains contains", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, (key,) in promised.calls(names, arguments, 10**4):
            promised.number("key", key, (0, 10**6))


class P0706(Entry):
    name = "0706-design-hashmap"
    invalid = ["MyHashMap", "put"], [[], [1, -1]]

    def generate(self, draw: Draw) -> Arguments:
        """Keys that often share a bucket."""
        key, value = _colliding_keys(draw), stream(draw, 0, 10**6)
        return Calls(draw, "MyHashMap").mix(
            10**4,
            "put put remove",
            "get get",
            put=lambda: [key(), value()],
            get=lambda: [key()],
            remove=lambda: [key()],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 10**4):
            promised.each("key and value", given, (0, 10**6))


class P0707(Entry):
    name = "0707-design-linked-list"
    invalid = ["MyLinkedList", "get"], [[], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """Indices at both ends of the list, and just beyond it."""
        calls, size = Calls(draw, "MyLinkedList"), 0
        for method in calls.turns(2000, "addAtTail addAtHead addAtIndex deleteAtIndex", "get get"):
            index = min(
                1000, draw.choice((0, max(0, size - 1), size, draw.between(0, size + 1), draw.between(0, size)))
            )
            indexed = [] if method in ("addAtHead", "addAtTail") else [index]
            calls.add(method, *indexed, *[draw.between(0, 1000)] * method.startswith("add"))
            size += method.startswith("add") and (not indexed or index <= size)
            size -= method == "deleteAtIndex" and index < size
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 2000):
            promised.each("index and val", given, (0, 1000))


class P0709(Entry):
    name = "0709-to-lower-case"
    hints = Hints(any_values=True)


class P0710(Entry):
    name = "0710-random-pick-with-blacklist"
    checker = Checker(numbers_off_blacklist, methods=("pick",), is_random=True)
    invalid = ["Solution", "pick"], [[2, [0, 1]], []]

    def generate(self, draw: Draw) -> Arguments:
        """Nearly all numbers are banned, half of them, or nearly none."""
        if is_trial(draw):
            limit = draw.between(8, 12)
            return repeated_calls(Calls(draw, "Solution", limit, draw.different(4, 0, limit - 1)), TRIAL_CALLS, "pick")
        banned = draw.size(0, 50_000)
        if draw.is_large and draw.look is Look.RISING:
            # With half of them banned, the most numbers need another in their place.
            return Calls(draw, "Solution", 2 * banned, draw.different(banned, 0, 2 * banned - 1)).mix(
                TRIAL_CALLS, "pick"
            )
        limit = banned + (draw.between(1, 4) if draw.chance(0.7) else draw.number(1, 10**9 - banned))
        return Calls(draw, "Solution", limit, draw.distinct(banned, 0, limit - 1)).mix(TRIAL_CALLS, "pick")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, blacklist = arguments[0]
        promised.number("n", n, (1, 10**9))
        promised.numbers("blacklist", blacklist, (0, min(10**5, n - 1)), (0, n - 1))
        promised.distinct("blacklist", blacklist)
        promised.calls(names, arguments, 2 * 10**4)


class P0713(Entry):
    name = "0713-subarray-product-less-than-k"
    invalid = [1, 0], 1

    def generate(self, draw: Draw) -> Arguments:
        """The limit is about the product of two neighbours, or anything. A chain is nearly all ones."""
        nums = draw.numbers(draw.size(1, 3 * 10**4), 1, 1000)
        if draw.form is Form.CHAIN:
            return [2 if draw.chance(4 / len(nums)) else 1 for _ in nums], draw.between(
                2, 10**6 if draw.is_large else 20
            )
        place = draw.between(0, len(nums) - 1)
        return nums, draw.choice((draw.near(nums[place] * nums[place - 1], 0, 10**6), any_magnitude(draw, 0, 10**6)))

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 3 * 10**4), (1, 1000))
        promised.number("k", k, (0, 10**6))


class P0715(Entry):
    name = "0715-range-module"
    invalid = ["RangeModule", "queryRange"], [[], [3, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Ranges that touch, nest and overlap."""
        drawn = dict.fromkeys(("addRange", "removeRange", "queryRange"), interval_source(draw, 1, shortest=1))
        return Calls(draw, "RangeModule").mix(10**4, "addRange addRange removeRange", "queryRange queryRange", **drawn)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 10**4):
            promised_calls.interval(("left", "right"), given, (1, 10**9), strictly=True)


class P0717(Entry):
    name = "0717-1-bit-and-2-bit-characters"
    invalid = ([1, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """The last bit is zero, after a run of ones of any length."""
        return (draw.numbers(draw.size(0, 995), 0, 1) + [1] * draw.between(0, 4) + [0],)

    def validate(self, bits: list[int]) -> None:
        promised.numbers("bits", bits, (1, 1000), (0, 1))
        promised.that(bits[-1] == 0, "bits ends with 0")


class P0718(Entry):
    name = "0718-maximum-length-of-repeated-subarray"
    hints = Hints(any_sizes=True)


class P0720(Entry):
    name = "0720-longest-word-in-dictionary"
    invalid = (["a", ""],)

    def generate(self, draw: Draw) -> Arguments:
        """Most words are an earlier one and a letter."""
        letters, words = few_letters(draw), [""]
        for _ in range(draw.size(1, 1000)):
            stem = draw.choice(words[-3:] if draw.chance(0.8) else words)
            words.append((stem if len(stem) < 29 else "") + "".join(draw.sample(letters, draw.choice((1,) * 7 + (2,)))))
        return (draw.shuffled(words[1:]),)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 1000), (1, 30), LOWER)


class P0721(Entry):
    name = "0721-accounts-merge"
    comparison = ANY_ORDER
    invalid = ([["Ann", "a@m.co"], ["Bob", "a@m.co"]],)

    def generate(self, draw: Draw) -> Arguments:
        """People who share names but no address. A later account may join two earlier ones."""
        count = draw.size(1, 1000)
        names = [draw.choice(("Ann", "Ann", "Bo", "Cy")) for _ in range(draw.between(1, 1 + count // 3))]
        width, rows = 2 + 3 * count // len(names), []
        for person in draw.several(count, 0, len(names) - 1):
            numbers = draw.several(draw.between(1, 9 if draw.is_large and draw.chance(0.1) else 3), 0, width - 1)
            rows.append([names[person], *(f"{'aBc'[number % 3]}{person * width + number}@m.co" for number in numbers)])
        return (rows,)

    def validate(self, accounts: list[list[str]]) -> None:
        promised.length("accounts", accounts, (1, 1000))
        word, label = "[A-Za-z0-9_+-]+", "[A-Za-z0-9]+(-+[A-Za-z0-9]+)*"
        address = rf"{word}(\.{word})*@{label}(\.{label})+"
        owners: dict[str, str] = {}
        for account in accounts:
            promised.length("each account", account, (2, 10))
            name, *emails = account
            promised.text("each name", name, (1, 30), LOWER + UPPER)
            for email in emails:
                promised.length("each email", email, (1, 30))
                promised.form("each email", email, address, "an address such as name@mail.com")
                promised.that(owners.setdefault(email, name) == name, "accounts that share an email share their name")


_CODE = ("a", "int b;", " ", "/", "*", "//", "/*", "/*", "*/", "*/", "/*/", "/**/", "{}")


class P0722(Entry):
    name = "0722-remove-comments"
    invalid = (["a /*/", "b"],)

    def generate(self, draw: Draw) -> Arguments:
        """Lines dense with the marks of comments. A block that is left open gets a last line that closes it."""
        most = 18 if draw.is_large else 5
        lines = [
            "".join(draw.choice(_CODE) for _ in range(draw.between(0, most)))[:80] for _ in range(draw.size(1, 99))
        ]
        is_open = "/*" in re.findall(r"//[^\n]*|/\*.*?\*/|/\*", "\n".join(lines), re.DOTALL)
        return (lines + [draw.choice(("*/", "x*/y"))] * is_open,)

    def validate(self, source: list[str]) -> None:
        unquoted = "".join(chr(code) for code in range(ord(" "), ord("~") + 1) if chr(code) not in "'\"")
        promised.words("source", source, (1, 100), (0, 80), unquoted)
        comments = re.finditer(r"//.*|/\*(?s:.*?)\*/|(?P<unclosed>/\*)", "\n".join(source))
        promised.that(not any(comment["unclosed"] for comment in comments), "each block comment is closed")


def _formula(draw: Draw, atoms: int, elements: list[str], room: int) -> str:
    """A formula whose counts add up to at most `room`."""
    times = draw.number(2, min(room // atoms, 120)) if room >= 2 * atoms and draw.chance(0.6) else 1
    count = str(times) * (times > 1)
    if atoms == 1 and draw.chance(0.85):
        return draw.choice(elements) + count
    if draw.chance(0.3) or atoms == 1:
        return f"({_formula(draw, atoms, elements, room // times)}){count}"
    return "".join(_formula(draw, part, elements, room * part // atoms) for part in draw.parts(atoms, 2))


class P0726(Entry):
    name = "0726-number-of-atoms"
    invalid = ("H1O2",)

    def generate(self, draw: Draw) -> Arguments:
        """Few elements, some of which begin alike."""
        elements = [draw.choice(UPPER[:3] + "HO") + draw.text(draw.choice((0, 0, 1, 1, 2))) for _ in range(5)]
        text = _formula(draw, draw.size(1, 110), elements, INT_MAX)
        draw.require(len(text) <= 1000)
        return (text,)

    def validate(self, formula: str) -> None:
        promised.length("formula", formula, (1, 1000))
        count = "([1-9][0-9]+|[2-9])?"
        pattern = rf"(\(*[A-Z][a-z]*{count}(\){count})*)+"
        promised.form("formula", formula, pattern, "elements and filled parentheses, each with a count above 1 or none")
        atoms: Counter[str] = Counter()
        factors = [1]
        for token, written in reversed(re.findall("([A-Z][a-z]*|[()])([0-9]*)", formula)):
            times = factors[-1] * int(written or 1)
            if token == ")":
                factors.append(times)
            elif token == "(":
                factors.pop()
                promised.that(factors, "the parentheses of formula match")
            else:
                atoms[token] += times
        promised.that(len(factors) == 1, "the parentheses of formula match")
        promised.that(max(atoms.values()) <= INT32[1], "the count of each element fits 32 bits")

    def solve(self, formula: str) -> str:
        groups = [Counter[str]()]
        for token, written in re.findall("([A-Z][a-z]*|[()])([0-9]*)", formula):
            if token == "(":
                groups.append(Counter())
            else:
                inner = groups.pop() if token == ")" else {token: 1}
                groups[-1].update({atom: times * int(written or 1) for atom, times in inner.items()})
        return "".join(f"{atom}{times if times > 1 else ''}" for atom, times in sorted(groups[0].items()))


class P0728(Entry):
    name = "0728-self-dividing-numbers"
    comparison = ANY_ORDER


class P0729(Entry):
    name = "0729-my-calendar-i"
    invalid = ["MyCalendar", "book"], [[], [3, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Events that touch, nest and overlap."""
        return Calls(draw, "MyCalendar").mix(1000, "book", book=interval_source(draw, 0, shortest=1))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 1000):
            promised_calls.interval(("startTime", "endTime"), given, (0, 10**9), strictly=True)


class P0731(Entry):
    name = "0731-my-calendar-ii"
    invalid = ["MyCalendarTwo", "book"], [[], [3, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Events that touch, nest and overlap."""
        return Calls(draw, "MyCalendarTwo").mix(1000, "book", book=interval_source(draw, 0, shortest=1))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 1000):
            promised_calls.interval(("startTime", "endTime"), given, (0, 10**9), strictly=True)


class P0732(Entry):
    name = "0732-my-calendar-iii"
    invalid = ["MyCalendarThree", "book"], [[], [3, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Events that touch, nest and overlap."""
        return Calls(draw, "MyCalendarThree").mix(400, "book", book=interval_source(draw, 0, shortest=1))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 400):
            promised_calls.interval(("startTime", "endTime"), given, (0, 10**9), strictly=True)


def _lisp(draw: Draw, leaves: int, scope: dict[str, int]) -> tuple[str, int]:
    """An expression and its value."""
    if leaves == 1:
        if scope and draw.chance(0.7):
            name = draw.choice(list(scope))
            return name, scope[name]
        number = draw.number(-99, 99)
        return str(number), number
    if draw.chance(0.35 if scope else 0.8):
        inner, words = dict(scope), []
        *assigned, last = draw.parts(leaves, draw.between(2, min(4, leaves)))
        for part in assigned:
            name = draw.choice(("x", "x", "x", "y", "y", "a1", "m", "lets", "add2"))
            text, inner[name] = _lisp(draw, part, inner)
            words += [name, text]
        text, value = _lisp(draw, last, inner)
        return f"(let {' '.join(words)} {text})", value
    (left, one), (right, other) = (_lisp(draw, part, scope) for part in draw.parts(leaves, 2))
    word, value = ("mult", one * other) if abs(one * other) < 10**8 and draw.chance(0.5) else ("add", one + other)
    draw.require(abs(value) <= INT_MAX)
    return f"({word} {left} {right})", value


def _value_of_lisp_form(head: str, parts: list[int | str]) -> int:
    values = [part for part in parts if isinstance(part, int)]
    if head == "(let":
        shape = "".join("e" if isinstance(part, int) else "v" for part in parts)
        promised.that(re.fullmatch("(ve)+e", shape), "each let has one or more assignments, then a result")
        return values[-1]
    promised.that(len(values) == 2, "each add and mult has two operands")
    return sum(values) if head == "(add" else math.prod(values)


class P0736(Entry):
    name = "0736-parse-lisp-expression"
    invalid = ("(add (let x 1 x) x)",)

    def generate(self, draw: Draw) -> Arguments:
        """Few names, so that they shadow each other and are assigned again."""
        text, _ = _lisp(draw, draw.size(1, 180), {})
        draw.require(len(text) <= 2000)
        return (text,)

    def validate(self, expression: str) -> None:
        promised.length("expression", expression, (1, 2000))
        # Each open form has its head, the names and values read so far, and the variables in scope.
        forms: list[tuple[str, list[int | str], dict[str, int]]] = [("", [], {})]
        for token, following in pairwise([*expression.replace(")", " )").split(" "), ""]):
            head, parts, scope = forms[-1]
            if token in ("(let", "(add", "(mult"):
                forms.append((token, [], dict(scope)))
                continue
            if token == ")":
                promised.that(head, "the parentheses of expression match")
                value = _value_of_lisp_form(head, parts)
                forms.pop()
            elif re.fullmatch("0|-?[1-9][0-9]*", token):
                value = int(token)
            else:
                is_name = re.fullmatch("[a-z][a-z0-9]*", token) and token not in ("let", "add", "mult")
                promised.that(is_name, "expression is forms, integers and variables, with single spaces between")
                if head == "(let" and len(parts) % 2 == 0 and following != ")":
                    parts.append(token)
                    continue
                promised.that(token in scope, "each variable is assigned before it is read")
                value = scope[token]
            promised.number("each intermediate result", value, INT32)
            _, parts, scope = forms[-1]
            if parts and isinstance(parts[-1], str):
                scope[parts[-1]] = value
            parts.append(value)
        promised.that(len(forms) == len(forms[0][1]) == 1, "expression is one whole expression")


class P0739(Entry):
    name = "0739-daily-temperatures"
    invalid = ([30, 29],)

    def generate(self, draw: Draw) -> Arguments:
        """Any days, or a long cooling."""
        return (late_peak(draw, draw.numbers(draw.size(1, 10**5), 30, 100)),)

    def validate(self, temperatures: list[int]) -> None:
        promised.numbers("temperatures", temperatures, (1, 10**5), (30, 100))


class P0741(Entry):
    name = "0741-cherry-pickup"
    invalid = ([[0, 1], [1, -1]],)

    def generate(self, draw: Draw) -> Arguments:
        """So few thorns that there is mostly a way."""
        side = min(draw.sides(1, 50))
        thorns, cherries = bit_grid(draw, side, side, 0, 0.1, 0.2, 0.3), bit_grid(draw, side, side, 0.2, 0.5, 0.9)
        thorns[0][0] = thorns[-1][-1] = 0
        return ([[-1 if thorns[y][x] else cherries[y][x] for x in range(side)] for y in range(side)],)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 50), (1, 50), (-1, 1))
        promised.square("grid", grid)
        promised.that(-1 not in (grid[0][0], grid[-1][-1]), "the first and last cells of grid have no thorn")


class P0743(Entry):
    name = "0743-network-delay-time"
    invalid = [[1, 2, 1], [1, 2, 3]], 2, 1

    def generate(self, draw: Draw) -> Arguments:
        """Edges both ways; mostly the source reaches every node."""
        count = draw.size(2, 100)
        labels = draw.shuffled(range(1, count + 1))
        tree = tree_edges(draw, count, downward=True) if draw.chance(0.7) else []
        others = simple_graph(draw, count, draw.between(1, 5900 if draw.is_large else 2 * count), directed=True)
        edges = dict.fromkeys((labels[start], labels[end]) for start, end in tree + others)
        return weighted(draw, draw.shuffled(edges), 0, 100), count, labels[0]

    def validate(self, times: list[list[int]], n: int, k: int) -> None:
        promised.number("n", n, (1, 100))
        promised.number("k", k, (1, n))
        promised.rows("times", times, (1, 6000), (1, n), (1, n), (0, 100))
        promised.simple_graph("times", times, directed=True)


class P0744(Entry):
    name = "0744-find-smallest-letter-greater-than-target"
    invalid = ["c", "c"], "a"

    def generate(self, draw: Draw) -> Arguments:
        """At least two different letters, and a target at or beside one."""
        places = sorted(draw.distinct(2, 0, 25) + draw.numbers(draw.size(0, 10**4 - 2), 0, 25))
        return [LOWER[place] for place in places], LOWER[draw.near(draw.choice(places), 0, 25)]

    def validate(self, letters: list[str], target: str) -> None:
        promised.text("letters", letters, (2, 10**4), LOWER)
        promised.ascending("letters", letters)
        promised.that(letters[0] != letters[-1], "letters holds two different letters")
        promised.text("target", target, (1, 1), LOWER)


class P0745(Entry):
    name = "0745-prefix-and-suffix-search"
    invalid = ["WordFilter", "f"], [[["apple"]], ["a", ""]]

    def generate(self, draw: Draw) -> Arguments:
        """The two ends of one word, which may overlap, or of two."""
        words = draw.words(draw.size(1, 10**4), 1, 7)

        def ends() -> list[str]:
            first = draw.choice(words)
            second = first if draw.chance(0.6) else draw.choice(words)
            return [first[: draw.between(1, 7)], second[-draw.between(1, 7) :]]

        return Calls(draw, "WordFilter", words).mix(10**4, "f", f=ends)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.words("words", arguments[0][0], (1, 10**4), (1, 7), LOWER)
        for _, (pref, suff) in promised.calls(names, arguments, 10**4):
            promised.text("pref", pref, (1, 7), LOWER)
            promised.text("suff", suff, (1, 7), LOWER)


class P0747(Entry):
    name = "0747-largest-number-at-least-twice-of-others"
    invalid = ([1, 3, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """The largest is about twice the next."""
        nums = draw.numbers(draw.size(1, 49), 0, draw.choice((50, 50, 50, 99)))
        nums.insert(draw.between(0, len(nums)), draw.near(2 * max(nums) - draw.between(0, 1), max(nums) + 1, 100))
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (2, 50), (0, 100))
        promised.that(nums.count(max(nums)) == 1, "the largest value of nums stands once")


class P0748(Entry):
    name = "0748-shortest-completing-word"
    invalid = "1aA", ["ab"]

    def generate(self, draw: Draw) -> Arguments:
        """One word completes the plate at least; others lack one of its letters."""
        letters = draw.text(draw.between(1, 5))
        plate = [draw.choice((letter, letter.upper())) for letter in letters]
        plate += [draw.choice(DIGITS + "  ") for _ in range(draw.between(0, 7 - len(letters)))]
        words = [
            "".join(draw.shuffled((draw.altered(letters) if place and draw.chance(0.6) else letters) + extra))
            for place, extra in enumerate(draw.words(draw.size(1, 1000), 0, 10))
        ]
        return "".join(draw.shuffled(plate)), draw.shuffled(words)

    def validate(self, license_plate: str, words: list[str]) -> None:
        promised.text("licensePlate", license_plate, (1, 7), LOWER + UPPER + DIGITS + " ")
        promised.words("words", words, (1, 1000), (1, 15), LOWER)
        needed = Counter(filter(str.isalpha, license_plate.lower()))
        promised.that(any(needed <= Counter(word) for word in words), "some word holds all letters of licensePlate")


def _viral_regions(infected: set[complex], healthy: set[complex]) -> list[tuple[set[complex], set[complex]]]:
    """Return each region's cells and the cells that it threatens. A cell is row + column * 1j."""
    left = set(infected)
    regions: list[tuple[set[complex], set[complex]]] = []
    while left:
        cells = [left.pop()]
        threatened: set[complex] = set()
        for cell in cells:
            for near in (cell - 1, cell + 1, cell - 1j, cell + 1j):
                if near in left:
                    left.remove(near)
                    cells.append(near)
                elif near in healthy:
                    threatened.add(near)
        regions.append((set(cells), threatened))
    return regions


class P0749(Entry):
    name = "0749-contain-virus"
    invalid = ([[1, 0, 0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A few regions, played through to see that no day has a tie."""
        rows, columns = draw.sides(1, 50)
        cells = all_cells(rows, columns)
        infected: set[Cell] = set()
        for _ in range(draw.between(2, 8 if draw.is_large else 5)):
            infected |= grown_region(draw, draw.choice(cells), draw.between(1, 1 + len(cells) // 20), set(cells))
        grid, healthy = marked_grid(rows, columns, infected), set(cells) - infected
        while infected and healthy:
            regions = []
            while infected:
                region = region_around(min(infected), infected)
                infected -= region
                regions.append(({near for cell in region for near in cells_beside(cell)} & healthy, region))
            regions.sort(key=lambda pair: len(pair[0]))
            threatened, _ = regions.pop()
            draw.require(not regions or not threatened or len(regions[-1][0]) < len(threatened))
            infected = {cell for front, region in regions for cell in front | region}
            healthy -= infected
        return (grid,)

    def validate(self, is_infected: list[list[int]]) -> None:
        promised.grid("isInfected", is_infected, (1, 50), (1, 50), (0, 1))
        world = {complex(row, column): cell for row, line in enumerate(is_infected) for column, cell in enumerate(line)}
        infected = {place for place, cell in world.items() if cell}
        healthy = set(world) - infected
        while spreading := [region for region in _viral_regions(infected, healthy) if region[1]]:
            (walled, worst), *others = sorted(spreading, key=lambda region: -len(region[1]))
            promised.that(not others or len(others[0][1]) < len(worst), "each day one region threatens the most cells")
            infected -= walled
            for _, threatened in others:
                infected |= threatened
                healthy -= threatened


class P0752(Entry):
    name = "0752-open-the-lock"
    invalid = ["0001"], "0001"

    def generate(self, draw: Draw) -> Arguments:
        """Dead ends that shut in the start or the target, or nearly do."""
        target = draw.text(4, draw.choice((DIGITS, "0189")))
        centre = draw.choice((target, target, "0000"))
        wall = [
            centre[:at] + str((int(centre[at]) + step) % 10) + centre[at + 1 :] for at in range(4) for step in (1, 9)
        ]
        others = draw.words(draw.size(0, 490), 4, 4, DIGITS) + ["0000"] * draw.chance(0.05)
        ends = [code for code in dict.fromkeys(draw.sample(wall, draw.between(5, 8)) + others) if code != target]
        return draw.shuffled(ends), target

    def validate(self, deadends: list[str], target: str) -> None:
        promised.words("deadends", deadends, (1, 500), (4, 4), DIGITS)
        promised.text("target", target, (4, 4), DIGITS)
        promised.that(target not in deadends, "target is not among deadends")


class P0753(Entry):
    name = "0753-cracking-the-safe"
    checker = Checker(every_password)


class P0756(Entry):
    name = "0756-pyramid-transition-matrix"
    invalid = "AB", ["ABC", "ABC"]

    def generate(self, draw: Draw) -> Arguments:
        """About as many patterns as make the top an even bet."""
        colours = UPPER[: 6 if draw.is_large else draw.between(2, 5)]
        density = draw.choice((0.8, 1.2, 1.6, 2.0)) / len(colours)
        allowed = [a + b + c for a in colours for b in colours for c in colours if draw.chance(density)]
        return "".join(draw.choice(colours) for _ in range(draw.size(2, 6))), draw.shuffled(allowed)

    def validate(self, bottom: str, allowed: list[str]) -> None:
        promised.text("bottom", bottom, (2, 6), "ABCDEF")
        promised.words("allowed", allowed, (0, 216), (3, 3), "ABCDEF")
        promised.distinct("allowed", allowed)


class P0761(Entry):
    name = "0761-special-binary-string"
    invalid = ("1001",)

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets, written as 1 and 0."""
        return (brackets(draw, draw.size(1, 25), "10"),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 50), "01")
        promised.that(promised_texts.is_balanced(s, "1"), "s has as many 0s as 1s, and no prefix has more 0s")


class P0764(Entry):
    name = "0764-largest-plus-sign"
    hints = Hints(harmless=True, ordered_pairs=True)


class P0765(Entry):
    name = "0765-couples-holding-hands"
    hints = Hints(restated=("row.length % 2 == 0", "4 <= row.length <= 60", "0 <= row[i] < row.length"))


class P0766(Entry):
    name = "0766-toeplitz-matrix"
    invalid = ([[1, 2], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Each diagonal has one value."""
        rows, columns = draw.sides(1, 20)
        values = draw.numbers(rows + columns, 0, 99)
        return (perhaps_changed_cell(draw, [values[rows - row : rows - row + columns] for row in range(rows)], 0, 99),)

    def validate(self, matrix: list[list[int]]) -> None:
        promised.grid("matrix", matrix, (1, 20), (1, 20), (0, 99))


class P0767(Entry):
    name = "0767-reorganize-string"
    checker = Checker(no_equal_letters_adjacent)


def _polynomial(draw: Draw, leaves: int, sizes: dict[str, int]) -> tuple[str, int]:
    """An expression, and a bound on every coefficient on the way to its value."""
    if leaves == 1:
        name, number = draw.choice(list(sizes)), draw.between(0, 12)
        return (name, sizes[name]) if draw.chance(0.7) else (str(number), max(1, number))
    sign, texts, bounds = draw.choice("+-*"), [], []
    for part in draw.parts(leaves, 2):
        text, bound = _polynomial(draw, part, sizes)
        texts.append(f"({text})" if draw.chance(0.6 if part > 1 else 0.05) else text)
        bounds.append(bound)
    # A product bounds the value whether or not its factors have their brackets.
    return f" {sign} ".join(texts), math.prod(bounds) if sign == "*" else sum(bounds)


def _checked_polynomial(terms: list[tuple[tuple[str, ...], int]]) -> dict[tuple[str, ...], int]:
    """Collect terms, each its variables and its coefficient, and check that the coefficients fit 32 bits."""
    collected: Counter[tuple[str, ...]] = Counter()
    for variables, coefficient in terms:
        collected[tuple(sorted(variables))] += coefficient
    promised.each("the intermediate coefficients", collected.values(), INT32)
    return {variables: coefficient for variables, coefficient in collected.items() if coefficient}


def _combined_polynomials(
    symbol: str, left: dict[tuple[str, ...], int], right: dict[tuple[str, ...], int]
) -> dict[tuple[str, ...], int]:
    if symbol == "*":
        # The statement sets no such limit, but 250 characters can expand into more terms than memory holds.
        promised.that(len(left) * len(right) <= 10**6, "no product expands into more than 1,000,000 terms")
        return _checked_polynomial([(one + other, left[one] * right[other]) for one in left for other in right])
    sign = 1 if symbol == "+" else -1
    return _checked_polynomial([*left.items(), *((variables, sign * right[variables]) for variables in right)])


def _in_postfix_order(tokens: list[str]) -> list[str]:
    ordered: list[str] = []
    waiting: list[str] = []
    for token in tokens:
        if token.isalnum():
            ordered.append(token)
            continue
        while token != "(" and waiting and waiting[-1] in ("*" if token == "*" else "+-*"):
            ordered.append(waiting.pop())
        if token == ")":
            promised.that(waiting, "the parentheses of expression match")
            waiting.pop()
        else:
            waiting.append(token)
    promised.that("(" not in waiting, "the parentheses of expression match")
    return ordered + waiting[::-1]


class P0770(Entry):
    name = "0770-basic-calculator-iv"
    invalid = "-a + 2", ["a"], [1]

    def generate(self, draw: Draw) -> Arguments:
        """Some variables have values, and terms often cancel."""
        names = draw.words(draw.between(2, 5), 1, 3, distinct=True)
        known = draw.sample(names, draw.between(0, len(names) - 1))
        values = draw.numbers(len(known), -100, 100)
        sizes = dict.fromkeys(names, 1) | {name: max(1, abs(value)) for name, value in zip(known, values, strict=True)}
        text, bound = _polynomial(draw, draw.size(1, 32), sizes)
        draw.require(len(text) <= 250 and bound <= INT_MAX)
        return text, known, values

    def validate(self, expression: str, evalvars: list[str], evalints: list[int]) -> None:
        promised.length("expression", expression, (1, 250))
        chunk = r"\(*([a-z]+|0|[1-9][0-9]*)\)*"
        pattern = f"{chunk}( [-+*] {chunk})*"
        promised.form("expression", expression, pattern, "chunks with a spaced +, - or * between each two")
        promised.words("evalvars", evalvars, (0, 100), (1, 20), LOWER)
        promised.distinct("evalvars", evalvars)
        promised.numbers("evalints", evalints, (len(evalvars), len(evalvars)), (-100, 100))
        known = dict(zip(evalvars, evalints, strict=True))
        stack: list[dict[tuple[str, ...], int]] = []
        for token in _in_postfix_order(re.findall("[a-z0-9]+|[^ ]", expression)):
            if token in "+-*":
                right = stack.pop()
                stack[-1] = _combined_polynomials(token, stack[-1], right)
            elif token.isdigit() or token in known:
                stack.append(_checked_polynomial([((), known[token] if token in known else int(token))]))
            else:
                stack.append({(token,): 1})


class P0775(Entry):
    name = "0775-global-and-local-inversions"
    invalid = ([0, 0, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """Only neighbours are out of order, but for one more swap."""
        values = list(range(draw.size(1, 10**5)))
        for place in range(len(values) - 1):
            if values[place] == place and draw.chance(0.4):
                values[place : place + 2] = place + 1, place
        place = draw.between(0, len(values) - 1)
        values[place : place + 3] = perhaps_swapped(draw, values[place : place + 3])
        return (values,)

    def validate(self, nums: list[int]) -> None:
        promised.length("nums", nums, (1, 10**5))
        promised.permutation("nums", nums)


class P0777(Entry):
    name = "0777-swap-adjacent-in-lr-string"
    invalid = "XL", "L"

    def generate(self, draw: Draw) -> Arguments:
        """The pieces slide their own ways; sometimes it is told backwards."""
        start = result = draw.text(draw.size(1, 10**4), "LXRX")
        for _ in range(draw.between(0, 4)):
            result = result.replace(*draw.choice((("XL", "LX"), ("RX", "XR"))), draw.between(1, len(start)))
        return (result, start) if draw.chance(0.2) else (start, perhaps_misspelt(draw, result, "LRX"))

    def validate(self, start: str, result: str) -> None:
        promised.text("start", start, (1, 10**4), "LRX")
        promised.text("result", result, (len(start), len(start)), "LRX")


class P0780(Entry):
    name = "0780-reaching-points"
    invalid = 0, 1, 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """The target is reached by runs of one move, which may be very long."""
        start = [draw.between(1, draw.choice((1, 5, 30, 1000))) for _ in range(2)]
        end, side = list(start), draw.between(0, 1)
        for _ in range(draw.between(0, draw.size(1, 40))):
            room = (10**9 - end[side]) // end[1 - side]
            end[side] += end[1 - side] * min(room, draw.choice((1, 1, 1, 2, 3, 7, room)))
            side = 1 - side
        values, place = start + end, draw.between(0, 3)
        values[place] = draw.near(values[place], 1, 10**9)
        return tuple(values)

    def validate(self, sx: int, sy: int, tx: int, ty: int) -> None:
        for name, value in (("sx", sx), ("sy", sy), ("tx", tx), ("ty", ty)):
            promised.number(name, value, (1, 10**9))


class P0782(Entry):
    name = "0782-transform-to-chessboard"
    invalid = ([[0, 1, 0], [1, 0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """A chessboard with its rows and columns shuffled, or with too many of one kind."""
        side = min(draw.sides(2, 30))
        rows, columns = (draw.shuffled(range(first, first + side)) for first in draw.several(2, 0, 1))
        rows[0] += draw.chance(0.15)
        return (perhaps_changed_cell(draw, [[(row + column) % 2 for column in columns] for row in rows], 0, 1),)

    def validate(self, board: list[list[int]]) -> None:
        promised.grid("board", board, (2, 30), (2, 30), (0, 1))
        promised.square("board", board)


class P0784(Entry):
    name = "0784-letter-case-permutation"
    comparison = ANY_ORDER


class P0785(Entry):
    name = "0785-is-graph-bipartite"
    invalid = ([[1], [2], [1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Edges between two sides, and half of the time a few within one."""
        count = draw.size(1, 100)
        sides = draw.several(count, 0, 1)
        edges = simple_graph(draw, count, draw.between(count, count * (count // 2 if draw.is_large else 3)))
        within = [edge for edge in edges if sides[edge[0]] == sides[edge[1]]][: draw.choice((0, 1, 2, 4))]
        return (neighbour_lists(count, [edge for edge in edges if sides[edge[0]] != sides[edge[1]]] + within),)

    def validate(self, graph: list[list[int]]) -> None:
        promised.length("graph", graph, (1, 100))
        measures.edges_of_neighbour_lists(graph, directed=False)


class P0786(Entry):
    name = "0786-k-th-smallest-prime-fraction"
    invalid = [1, 2, 4], 1

    def generate(self, draw: Draw) -> Arguments:
        """Any rank among the fractions."""
        primes = primes_up_to(3 * 10**4)
        chosen = [1, *(primes[place] for place in sorted(draw.distinct(draw.size(1, 999), 0, len(primes) - 1)))]
        pairs = math.comb(len(chosen), 2)
        return chosen, draw.choice((draw.number(1, pairs), draw.between(1, pairs)))

    def validate(self, arr: list[int], k: int) -> None:
        promised.numbers("arr", arr, (2, 1000), (1, 3 * 10**4))
        promised.ascending("arr", arr, strictly=True)
        promised.that(arr[0] == 1 and all(map(measures.is_prime, arr[1:])), "arr is 1 followed by primes")
        promised.number("k", k, (1, math.comb(len(arr), 2)))


class P0787(Entry):
    name = "0787-cheapest-flights-within-k-stops"
    invalid = 3, [[0, 1, 5], [0, 1, 7]], 0, 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """A cheap route of many stops, among dearer flights in both directions."""
        count = draw.size(2, 100)
        most = count * (count - 1) // 2
        route = draw.different(draw.between(2, count), 0, count - 1)
        others = simple_graph(draw, count, draw.between(0, most if draw.is_large else 2 * count), directed=True)
        prices = {(route[at - 1], route[at]): draw.between(1, 3) for at in range(1, len(route)) if draw.chance(0.95)}
        for start, end, price in weighted(draw, others, 4, 10**4):
            prices.setdefault((start, end), price)
        flights = [(*ends, price) for ends, price in prices.items()][:most]
        stops = draw.choice((draw.near(len(route) - 2, 0, count - 1), draw.between(0, count - 1)))
        return count, draw.shuffled(flights), route[0], route[-1], stops

    def validate(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> None:
        promised.number("n", n, (2, 100))
        promised.rows("flights", flights, (0, math.comb(n, 2)), (0, n - 1), (0, n - 1), (1, 10**4))
        promised.simple_graph("flights", flights, directed=True)
        for name, value in (("src", src), ("dst", dst), ("k", k)):
            promised.number(name, value, (0, n - 1))
        promised.that(src != dst, "src != dst")


class P0789(Entry):
    name = "0789-escape-the-ghosts"
    hints = Hints(harmless=True)


class P0791(Entry):
    name = "0791-custom-sort-string"
    checker = Checker(in_custom_order)
    hints = Hints(any_values=True)


class P0792(Entry):
    name = "0792-number-of-matching-subsequences"
    invalid = "ab", ["a", ""]

    def generate(self, draw: Draw) -> Arguments:
        """Words cut from the text, some spoilt. A large chain has all letters but one only at its end."""
        text = draw.text(draw.size(1, 5 * 10**4))
        count = draw.size(1, 5000)
        if draw.is_large and draw.form is Form.CHAIN:
            tail = even_text(draw, 150)
            return "a" * (len(text) - len(tail)) + tail, [
                "aa" + even_text(draw, draw.between(3, 8)) for _ in range(count)
            ]
        longest = min(len(text), 50 if count < 500 else 8)
        words = ["".join(subsequence(draw, text, draw.between(1, longest))) for _ in range(count)]
        spoilt = [draw.choice((word, word[::-1], draw.altered(word, text), word[:49] + word[-1])) for word in words]
        return text, spoilt

    def validate(self, s: str, words: list[str]) -> None:
        promised.text("s", s, (1, 5 * 10**4), LOWER)
        promised.words("words", words, (1, 5000), (1, 50), LOWER)


class P0796(Entry):
    name = "0796-rotate-string"
    hints = Hints(any_sizes=True)


class P0797(Entry):
    name = "0797-all-paths-from-source-to-target"
    comparison = ANY_ORDER
    invalid = ([[1], [0]],)

    def generate(self, draw: Draw) -> Arguments:
        """Mostly the first node is a source and the last a sink."""
        count = draw.size(2, 15)
        edges = acyclic_graph(
            draw, count, count**2 if draw.is_large else draw.between(count - 1, 3 * count), rising=True
        )
        is_free = not draw.is_large and draw.chance(0.25)
        labels = draw.shuffled(range(count)) if is_free else [0, *draw.permutation(count - 2, 1), count - 1]
        return (neighbour_lists(count, [[labels[start], labels[end]] for start, end in edges], directed=True),)

    def validate(self, graph: list[list[int]]) -> None:
        promised.length("graph", graph, (2, 15))
        promised.acyclic("graph", measures.edges_of_neighbour_lists(graph, directed=True))
