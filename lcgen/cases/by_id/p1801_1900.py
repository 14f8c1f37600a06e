"""The entries of problems 1801 to 1900. `lcgen.cases.entry` tells how to write one."""

import heapq
import math
import re
from collections import Counter
from itertools import accumulate, pairwise, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_tables
from lcgen.cases.kit.calls import Calls, stream
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import nearly_acyclic_graph
from lcgen.cases.kit.grids import bit_grid, rows_of
from lcgen.cases.kit.lists import some_of, subsequence
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one, perhaps_redrawn_cell
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.strings import VOWELS, even_text
from lcgen.cases.kit.substrings import cut_into_pieces
from lcgen.cases.kit.tables import AMOUNTS, ID, TableDraw
from lcgen.cases.kit.words import fitting_words, names
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


class P1805(Entry):
    name = "1805-number-of-different-integers-in-a-string"
    invalid = ("a-1",)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers that come again with other leading zeros, some too long for 64 bits."""
        long = draw.text(draw.choice((1, 2, 11, 22)), DIGITS)
        pool = ("0", "10", "1", long, draw.altered(long, DIGITS), long[:-1] + "7")
        parts = [
            "0" * draw.between(0, 2) + draw.choice(pool) + draw.text(draw.between(1, 2))
            for _ in range(draw.size(1, 200))
        ]
        return ((draw.text(draw.between(0, 1)) + "".join(parts))[: -draw.between(1, 2)][:1000] or "a",)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 1000), LOWER + DIGITS)


class P1807(Entry):
    name = "1807-evaluate-the-bracket-pairs-of-a-string"
    invalid = "((a))", [["a", "b"]]

    def generate(self, draw: Draw) -> Arguments:
        """Keys that are known or not, and also stand outside brackets."""
        keys = names(draw, draw.size(1, 8000), 10)
        text = "".join(draw.choice(("({})", "({})", "{}")).format(draw.choice(keys)) for _ in range(draw.size(1, 8000)))
        return text, [[key, draw.choice(keys)] for key in keys if draw.chance(0.7)]

    def validate(self, s: str, knowledge: list[list[str]]) -> None:
        promised.length("s", s, (1, 10**5))
        promised.form("s", s, r"(?:[a-z]|\([a-z]+\))+", "lowercase letters, with brackets only around single keys")
        promised.rectangle("knowledge", knowledge, (0, 10**5), (2, 2))
        promised.words("knowledge", promised.flat(knowledge), (0, 2 * 10**5), (1, 10), LOWER)
        promised.distinct("the keys of knowledge", [key for key, _ in knowledge])


class P1812(Entry):
    name = "1812-determine-color-of-a-chessboard-square"
    hints = Hints(restated=("coordinates[0] is 'a'-'h'", "coordinates[1] is '1'-'8'"))


class P1813(Entry):
    name = "1813-sentence-similarity-iii"
    invalid = "My  name", "My"

    def generate(self, draw: Draw) -> Arguments:
        """The shorter lacks one or two stretches of words, or part of a word."""
        words = [draw.choice(("a", "A", "b", "ab", "aa", "Ba", "bab")) for _ in range(draw.size(1, 25))]
        kept = list(words)
        for _ in range(draw.between(1, 2)):
            start = draw.between(0, len(kept))
            del kept[start : start + draw.between(0, 3)]
        shorter = " ".join(kept)
        shorter = draw.choice((shorter, shorter, shorter[1:], shorter[:-1])).strip()
        draw.require(shorter)
        return tuple(draw.shuffled((" ".join(words), shorter)))

    def validate(self, sentence1: str, sentence2: str) -> None:
        for name, sentence in (("sentence1", sentence1), ("sentence2", sentence2)):
            promised.text(name, sentence, (1, 100), LOWER + UPPER + " ")
            promised.that(all(sentence.split(" ")), f"{name} is words with single spaces between them")


class P1816(Entry):
    name = "1816-truncate-sentence"
    invalid = "Hello you", 3

    def generate(self, draw: Draw) -> Arguments:
        """A sentence, and how many of its words to keep: often all."""
        words = fitting_words(draw.words(draw.size(1, 120), 1, 7, LOWER + UPPER), 500)
        return " ".join(words), draw.choice((len(words), *draw.several(2, 1, len(words))))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 500), LOWER + UPPER + " ")
        words = s.split(" ")
        promised.that(all(words), "s is words with single spaces between them")
        promised.number("k", k, (1, len(words)))


class P1817(Entry):
    name = "1817-finding-the-users-active-minutes"
    invalid = [[0, 1], [0, 2]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Logs with repeats, and a bound that is often just the busiest user's count."""
        count = draw.size(1, 10**4)
        users = draw.distinct(any_magnitude(draw, 1, count), 0, 10**9)
        logs = [(draw.choice(users), minute) for minute in draw.numbers(count, 1, 10**5)]
        return logs, max(Counter(user for user, _ in set(logs)).values()) + draw.choice((0, 0, 1, 5))

    def validate(self, logs: list[list[int]], k: int) -> None:
        promised.rows("logs", logs, (1, 10**4), (0, 10**9), (1, 10**5))
        promised.number("k", k, (1, 10**5))
        minutes = Counter(user for user, _ in set(map(tuple, logs)))
        promised.that(max(minutes.values()) <= k, "no user is active in more than k minutes")


class P1825(Entry):
    name = "1825-finding-mk-average"
    invalid = ["MKAverage", "calculateMKAverage"], [[4, 2], []]

    def generate(self, draw: Draw) -> Arguments:
        """A window that the stream fills and then moves."""
        window, value = draw.size(3, 32_000) // 4 + draw.between(3, 5), stream(draw, 1, 10**5)
        calls = Calls(draw, "MKAverage", window, draw.between(1, (window - 1) // 2))
        return calls.mix(10**5, "addElement addElement addElement", "calculateMKAverage", addElement=lambda: [value()])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        m, k = arguments[0]
        promised.number("m", m, (3, 10**5))
        promised.number("k", k, (1, (m - 1) // 2))
        for _, given in promised.calls(names, arguments, 10**5):
            promised.each("num", given, (1, 10**5))


class P1832(Entry):
    name = "1832-check-if-the-sentence-is-pangram"
    invalid = ("the fox",)

    def generate(self, draw: Draw) -> Arguments:
        """Every letter, or all but one."""
        text = "".join(draw.shuffled(LOWER + draw.text(draw.size(0, 974))))
        return (text.replace(draw.choice(LOWER), draw.choice(LOWER)) if draw.chance(0.5) else text,)

    def validate(self, sentence: str) -> None:
        promised.text("sentence", sentence, (1, 1000), LOWER)


class P1834(Entry):
    name = "1834-single-threaded-cpu"
    hints = Hints(harmless=True)


class P1838(Entry):
    name = "1838-frequency-of-the-most-frequent-element"
    invalid = [1, 2], 0

    def generate(self, draw: Draw) -> Arguments:
        """Long stretches that `k` can level, and then a leap whose cost passes 32 bits."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return [*draw.several(count - 1, 1, 5), 10**5], 10**5
        nums = varied(draw, count, 1, 10**5)
        raised = draw.sample(nums, draw.between(1, count))
        cost = draw.near(max(raised) * len(raised) - sum(raised), 1, 10**5)
        return nums, cost if draw.chance(0.6) else draw.number(1, 10**5)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        promised.number("k", k, (1, 10**5))


class P1839(Entry):
    name = "1839-longest-substring-of-all-vowels-in-order"
    invalid = ("aeb",)

    def generate(self, draw: Draw) -> Arguments:
        """The vowels in order, again and again. Now and then one is missing."""
        runs = [vowel * draw.choice((0, 1, 1, 1, 1, 2, 2, 3)) for vowel in VOWELS * draw.size(1, 6000, 15)]
        return (perhaps_altered(draw, "".join(runs) or "a", VOWELS),)

    def validate(self, word: str) -> None:
        promised.text("word", word, (1, 5 * 10**5), "aeiou")


class P1840(Entry):
    name = "1840-maximum-building-height"
    invalid = 5, [[2, 1], [2, 3]]

    def generate(self, draw: Draw) -> Arguments:
        """Limits on different buildings, of which some cannot be reached."""
        count = draw.size(0, 10**5, 2)
        buildings = draw.choice((count + 2, 3 * count + 5, 10**9))
        top = draw.choice((4, buildings // 2, 10**9))
        return buildings, [[place, draw.between(0, top)] for place in draw.different(count, 2, buildings)]

    def validate(self, n: int, restrictions: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**9))
        promised.rows("restrictions", restrictions, (0, min(n - 1, 10**5)), (2, n), (0, 10**9))
        promised.distinct("the ids in restrictions", [building for building, _ in restrictions])


class P1844(Entry):
    name = "1844-replace-all-digits-with-characters"
    invalid = ("z1",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters, each with a shift that stays within the alphabet."""
        length = draw.size(1, 100)
        pairs = [f"{letter}{draw.between(0, min(9, 25 - LOWER.index(letter)))}" for letter in draw.text(length)]
        return ("".join(pairs)[:length],)

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 100))
        promised.form("s", s, r"(?:[a-z][0-9])*[a-z]?", "lowercase letters and digits in turn, a letter first")
        shifts = zip(s[::2], s[1::2], strict=False)
        promised.that(all(ord(letter) + int(digit) <= ord("z") for letter, digit in shifts), "no shift goes past z")


class P1845(Entry):
    name = "1845-seat-reservation-manager"
    invalid = ["SeatManager", "reserve", "unreserve"], [[5], [], [2]]

    def generate(self, draw: Draw) -> Arguments:
        """Reserves only while a seat is free, and gives back only a reserved one."""
        free, taken = list(range(1, draw.size(1, 10**5) + 1)), list[int]()
        calls = Calls(draw, "SeatManager", len(free))
        for method in calls.turns(10**5, "reserve unreserve unreserve", "reserve reserve"):
            if not taken or (method == "reserve" and free):
                taken.append(heapq.heappop(free))
                calls.add("reserve")
            else:
                heapq.heappush(free, seat := taken.pop(draw.between(0, len(taken) - 1)))
                calls.add("unreserve", seat)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (n,) = arguments[0]
        promised.number("n", n, (1, 10**5))
        reserved: set[int] = set()
        freed: list[int] = []
        for name, given in promised.calls(names, arguments, 10**5):
            if name == "reserve":
                promised.that(len(reserved) < n, "a seat is free whenever reserve is called")
                reserved.add(heapq.heappop(freed) if freed else len(reserved) + 1)
            else:
                promised.that(given[0] in reserved, "seatNumber is reserved")
                reserved.remove(given[0])
                heapq.heappush(freed, given[0])


class P1847(Entry):
    name = "1847-closest-room"
    hints = Hints(restated=("rooms[i][0] is distinct",))


class P1848(Entry):
    name = "1848-minimum-distance-to-the-target-element"
    hints = Hints(restated=("1 <= target <= 10^4", "target is in nums"))


class P1849(Entry):
    name = "1849-splitting-a-string-into-descending-consecutive-values"
    invalid = ("0-1",)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers that fall by one, some with leading zeros."""
        first = draw.number(0, 10 ** draw.between(1, 10) - 1) + draw.between(0, 4)
        numbers = range(first, max(-1, first - draw.between(2, 6)), -1)
        text = "".join("0" * draw.choice((0, 0, 0, 1, 3)) + str(number) for number in numbers)
        draw.require(len(text) <= 20)
        return (perhaps_altered(draw, text, DIGITS),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 20), DIGITS)


def _has_greater_orders(num: str, needed: int) -> bool:
    tail: Counter[str] = Counter()
    orders, greater = 1, 0
    for size, digit in enumerate(reversed(num), 1):
        tail[digit] += 1
        orders = orders * size // tail[digit]
        greater += orders * sum(count for other, count in tail.items() if other > digit) // size
        if greater >= needed:
            return True
    return False


class P1850(Entry):
    name = "1850-minimum-adjacent-swaps-to-reach-the-kth-smallest-number"
    invalid = "12", 2

    def generate(self, draw: Draw) -> Arguments:
        """Digits, and how many greater arrangements to go on: at most as many as there are."""
        digits = draw.text(draw.size(2, 1000), DIGITS)
        greater = 0
        for start in range(max(0, len(digits) - 30), len(digits)):
            rest = digits[start:]
            ways = math.factorial(len(rest)) // math.prod(map(math.factorial, Counter(rest).values()))
            greater += ways * sum(digit > rest[0] for digit in rest) // len(rest)
        most = min(1000, greater)
        return digits, draw.choice((most, draw.between(1, most)))

    def validate(self, num: str, k: int) -> None:
        promised.text("num", num, (2, 1000), DIGITS)
        promised.number("k", k, (1, 1000))
        promised.that(_has_greater_orders(num, k), "at least k orders of the digits are greater than num")


class P1851(Entry):
    name = "1851-minimum-interval-to-include-each-query"
    invalid = [[4, 1]], [2]

    def generate(self, draw: Draw) -> Arguments:
        """Queries at and beside the ends. Many intervals are short and so missed, or all nested."""
        count, asked = draw.size(1, 10**5, 3), draw.size(1, 10**5, 3)
        if is_largest(draw, Look.RISING):
            intervals = [[start, start + draw.between(0, 20)] for start in draw.several(count, 1, 10**7 - 20)]
            return intervals, draw.several(asked, 1, 10**7)
        ends = draw.numbers(2 * count, 1, 10**7)
        intervals = draw.shuffled(sorted((ends[at], ends[~at])) for at in range(count))
        return intervals, [draw.near(draw.choice(ends), 1, 10**7) for _ in range(asked)]

    def validate(self, intervals: list[list[int]], queries: list[int]) -> None:
        promised.rows("intervals", intervals, (1, 10**5), (1, 10**7), (1, 10**7))
        promised.spans("intervals", intervals)
        promised.numbers("queries", queries, (1, 10**5), (1, 10**7))


def _greatest_min_product(nums: list[int]) -> int:
    sums = list(accumulate(nums, initial=0))
    rising: list[tuple[int, int]] = []
    best = 0
    for end, value in enumerate([*nums, 0]):
        start = end
        while rising and rising[-1][1] >= value:
            start, lowest = rising.pop()
            best = max(best, lowest * (sums[end] - sums[start]))
        rising.append((start, value))
    return best


class P1856(Entry):
    name = "1856-maximum-subarray-min-product"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Now and then enough high values for a product that no float holds. With 90,000 it still fits in 64 bits."""
        if not draw.is_large and draw.chance(0.05):
            return (draw.several(draw.between(120, 160), 98 * 10**5, 10**7),)
        return (draw.numbers(draw.size(1, 90_000), 1, 10**7),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**7))
        promised.that(_greatest_min_product(nums) < 2**63, "each min-product fits a signed 64-bit integer")


class P1857(Entry):
    name = "1857-largest-color-value-in-a-directed-graph"
    invalid = "ab", [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Mostly there is no cycle. One may be a loop."""
        nodes = draw.size(1, 10**5, 5)
        edges = nearly_acyclic_graph(draw, nodes, draw.between(nodes - 1, 2 * nodes), 0)
        return draw.text(nodes), edges + [[draw.between(0, nodes - 1)] * 2] * draw.chance(0.08)

    def validate(self, colors: str, edges: list[list[int]]) -> None:
        promised.text("colors", colors, (1, 10**5), LOWER)
        promised.rows("edges", edges, (0, 10**5), (0, len(colors) - 1), (0, len(colors) - 1))


class P1859(Entry):
    name = "1859-sorting-the-sentence"
    invalid = ("is3 This1",)

    def generate(self, draw: Draw) -> Arguments:
        """Shuffled words that end in their places."""
        words = draw.words(draw.size(1, 9), 1, 20, LOWER + UPPER)
        return (" ".join(draw.shuffled(f"{word}{place}" for place, word in enumerate(words, 1))),)

    def validate(self, s: str) -> None:
        promised.length("s", s, (2, 200))
        promised.form("s", s, r"[A-Za-z]+[1-9](?: [A-Za-z]+[1-9])*", "single-spaced words, each ending in its position")
        promised.permutation("the list of positions in s", [int(word[-1]) for word in s.split()], 1)


class P1861(Entry):
    name = "1861-rotating-the-box"
    invalid = ([["#"], ["."]],)

    def generate(self, draw: Draw) -> Arguments:
        """Stones that each rest on something."""
        rows, columns = draw.sides(1, 500)
        cells = list(even_text(draw, rows * columns, draw.choice(("#..*", "#....", "##.", "#......*"))))
        for place in range(columns, len(cells)):
            if cells[place - columns] == "#" and cells[place] == ".":
                cells[place] = draw.choice("#*")
        return (rows_of(cells, columns),)

    def validate(self, box_grid: list[list[str]]) -> None:
        promised.board("boxGrid", box_grid, (1, 500), (1, 500), "#*.")
        is_at_rest = all(("#", ".") not in zip(upper, lower, strict=True) for upper, lower in pairwise(box_grid))
        promised.that(is_at_rest, "no stone of boxGrid is right above an empty cell")


class P1865(Entry):
    name = "1865-finding-pairs-with-a-certain-sum"
    invalid = ["FindSumPairs", "add"], [[[1, 2], [3]], [1, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Totals that some pair has now, or had at the start."""
        first, second = draw.numbers(draw.size(1, 1000), 1, 10**9), draw.numbers(draw.size(1, 90_000), 1, 10**5)
        calls, now, step = Calls(draw, "FindSumPairs", first, second), second.copy(), stream(draw, 1, 10**5)
        for method in calls.turns(1000, "add", "count"):
            index = draw.between(0, len(now) - 1)
            if method == "add":
                now[index] += (added := step())
                calls.add(method, index, added)
            else:
                calls.add(method, min(10**9, draw.choice(first) + draw.choice((now, now, second))[index]))
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        nums1, nums2 = arguments[0]
        promised.numbers("nums1", nums1, (1, 1000), (1, 10**9))
        promised.numbers("nums2", nums2, (1, 10**5), (1, 10**5))
        for method in ("add", "count"):
            promised_calls.calls_of(method, names, (0, 1000))
        for name, given in promised.calls(names, arguments, 2000):
            if name == "add":
                promised.number("index", given[0], (0, len(nums2) - 1))
                promised.number("val", given[1], (1, 10**5))
            else:
                promised.number("tot", given[0], (1, 10**9))


class P1870(Entry):
    name = "1870-minimum-speed-to-arrive-on-time"
    invalid = [1, 3], 1.001

    def generate(self, draw: Draw) -> Arguments:
        """About the time at some speed. The fraction is of quarters, or such that no speed meets it exactly."""
        dist = draw.numbers(draw.size(1, 10**5), 1, 10**5)
        speed = draw.near(draw.choice(dist), 1, 10**5) if draw.chance(0.7) else draw.number(1, 10**5)
        whole = draw.near(sum(-(-each // speed) for each in dist[:-1]) + dist[-1] // speed, 1, 10**9 - 1)
        cents = draw.choice((0, 0, 25, 50, 75, draw.between(1, 99), draw.between(1, 99)))
        spares = range(cents, 100 * dist[-1] + 1, 100)
        draw.require(cents % 25 == 0 or all(100 * dist[-1] % spare for spare in spares))
        return dist, (100 * whole + cents) / 100

    def validate(self, dist: list[int], hour: float) -> None:
        promised.numbers("dist", dist, (1, 10**5), (1, 10**5))
        promised.number("hour", hour, (1, 10**9))
        # So the last ride has 0.01 hours or more, which keeps the answer within its promised 10^7.
        promised.that(round(hour, 2) == hour, "hour has at most two decimals")


class P1871(Entry):
    name = "1871-jump-game-vii"
    invalid = "100", 1, 2

    def generate(self, draw: Draw) -> Arguments:
        """A path of allowed jumps, at times with a stone missing."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every stone is reached in very many ways, and then the gap is one too wide.
            return "0" * 69_999 + "1" * 30_000 + "0", 2, 30_000
        count = draw.size(2, 10**5)
        low = draw.between(1, max(1, count // 5))
        high = draw.between(low, max(low, count // 2))
        text, free = "0", draw.choice((0.0, 0.3, 1.0))
        while len(text) + high <= count:
            text += "".join("01"[not draw.chance(free)] for _ in range(draw.between(low, high) - 1)) + "0"
        draw.require(high < len(text))
        return "0" + perhaps_altered(draw, text[1:], "1"), draw.near(low, 1, high), high

    def validate(self, s: str, min_jump: int, max_jump: int) -> None:
        promised.text("s", s, (2, 10**5), "01")
        promised.that(s[0] == "0", "s starts with 0")
        promised.number("maxJump", max_jump, (1, len(s) - 1))
        promised.number("minJump", min_jump, (1, max_jump))


class P1873(TableEntry):
    name = "1873-calculate-special-bonus"
    invalid = ([[3, "michael", 3800]],)
    free_text = ("name",)

    def generate(self, draw: TableDraw) -> Arguments:
        return (draw.table(ID, ("Mara", "Mo", "M", "Emma", "Kim", "Noor", "Lee"), AMOUNTS),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees, "employee_id")
        # Only MySQL takes a small m for an M.
        promised_tables.form(employees, "name", "[A-Za-ln-z].*", "a text that starts with a letter other than m")


class P1877(Entry):
    name = "1877-minimize-maximum-pair-sum-in-array"
    hints = Hints(harmless=True)


class P1878(Entry):
    name = "1878-get-biggest-three-rhombus-sums-in-a-grid"
    hints = Hints(any_values=True)


class P1880(Entry):
    name = "1880-check-if-word-equals-summation-of-two-words"
    invalid = "a", "k", "b"

    def generate(self, draw: Draw) -> Arguments:
        """The third is the sum or one off, and any may have leading zeros."""
        one, other = (draw.number(0, 5 * 10 ** draw.between(0, 7) - 1) for _ in range(2))
        numbers = one, other, draw.near(one + other, 0, 10**8 - 1)
        letters = str.maketrans(DIGITS, LOWER[:10])
        return tuple(str(number).zfill(draw.between(1, 8)).translate(letters) for number in numbers)

    def validate(self, first_word: str, second_word: str, target_word: str) -> None:
        for name, word in (("firstWord", first_word), ("secondWord", second_word), ("targetWord", target_word)):
            promised.text(name, word, (1, 8), "abcdefghij")


class P1881(Entry):
    name = "1881-maximum-value-after-insertion"
    invalid = "10", 5

    def generate(self, draw: Draw) -> Arguments:
        """A long number of either sign, and a digit that ties with some of its own."""
        digits = draw.text(draw.size(1, 10**5 - 1), DIGITS[1:])
        return draw.choice(("", "-")) + digits, draw.near(int(draw.choice(digits)), 1, 9)

    def validate(self, n: str, x: int) -> None:
        promised.length("n", n, (1, 10**5))
        promised.form("n", n, r"-?[1-9]+", "an integer with no digit 0")
        promised.number("x", x, (1, 9))


class P1882(Entry):
    name = "1882-process-tasks-using-servers"
    invalid = [3, 2], [1, 0]

    def generate(self, draw: Draw) -> Arguments:
        """Mostly far more tasks than servers, so that tasks wait, servers come free together and time passes 32
        bits.
        """
        count = draw.size(1, 50_000) * (1 if draw.is_large else 2)
        if is_largest(draw, Look.HIGHEST):
            return draw.several(3, 1, 2), draw.numbers(count, 1, 2 * 10**5)
        servers = (
            draw.size(1, 40_000) if is_largest(draw, Look.ANY, Look.RISING) else any_magnitude(draw, 1, count // 2 + 1)
        )
        tasks = draw.several(count, 1, 3 * servers) if draw.chance(0.5) else draw.numbers(count, 1, 2 * 10**5)
        return varied(draw, servers, 1, 2 * 10**5), tasks

    def validate(self, servers: list[int], tasks: list[int]) -> None:
        promised.numbers("servers", servers, (1, 2 * 10**5), (1, 2 * 10**5))
        promised.numbers("tasks", tasks, (1, 2 * 10**5), (1, 2 * 10**5))


class P1886(Entry):
    name = "1886-determine-whether-matrix-can-be-obtained-by-rotation"
    invalid = [[0, 1], [1, 0]], [[1]]

    def generate(self, draw: Draw) -> Arguments:
        """The target is the grid, turned, and at times mirrored or changed."""
        side = min(draw.sides(1, 10))
        grid = bit_grid(draw, side, side, 0.2, 0.5)
        target = grid[::-1] if draw.chance(0.25) else grid
        for _ in range(draw.between(1, 4)):
            target = [list(column) for column in zip(*target[::-1], strict=True)]
        return grid, perhaps_redrawn_cell(draw, target, 0, 1)

    def validate(self, mat: list[list[int]], target: list[list[int]]) -> None:
        n = len(mat)
        promised.grid("mat", mat, (1, 10), (n, n), (0, 1))
        promised.grid("target", target, (n, n), (n, n), (0, 1))


class P1890(TableEntry):
    name = "1890-the-latest-login-in-2020"
    invalid = ([[6, "2020-06-30 15:06:07"], [6, "2020-06-30 15:06:07"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        moments = ("2019-12-31 23:59:59", "2020-01-01 00:00:00", "2020-06-30 09:05:00", "2020-06-30 15:00:07")
        moments_at_the_end = ("2020-12-31 00:00:00", "2020-12-31 23:59:59", "2021-01-01 00:00:00")
        return (draw.table(*draw.pairs(range(1, 6), moments + moments_at_the_end, 11)),)

    def validate(self, logins: Table) -> None:
        promised_tables.schema(logins, "user_id", "time_stamp")


class P1894(Entry):
    name = "1894-find-the-student-that-will-replace-the-chalk"
    invalid = [5, 0, 5], 22

    def generate(self, draw: Draw) -> Arguments:
        """Chalk that runs out at about some student's turn, in the worst cases after 10^9 turns."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING, Look.FALLING):
            return [1] * (count if draw.look is Look.RISING else 3), 10**9 - draw.between(1, 999)
        chalk = varied(draw, count, 1, 10**5)
        used = any_magnitude(draw, 0, 1000) * sum(chalk) + sum(chalk[: draw.between(0, count)])
        return chalk, draw.near(used, 1, 10**9) if draw.chance(0.7) else draw.number(1, 10**9)

    def validate(self, chalk: list[int], k: int) -> None:
        promised.numbers("chalk", chalk, (1, 10**5), (1, 10**5))
        promised.number("k", k, (1, 10**9))


class P1895(Entry):
    name = "1895-largest-magic-square"
    invalid = ([[1, 2], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """A square whose rows and columns have one sum, and mostly its diagonals too."""
        rows, columns = draw.sides(1, 50)
        grid, side = draw.grid(rows, columns, 1, 10**6), draw.between((min(rows, columns) + 1) // 2, min(rows, columns))
        top, left = draw.between(0, rows - side), draw.between(0, columns - side)
        base, step, turn = draw.number(1, 10**5), draw.number(0, 10**4), draw.between(1, 2)
        for row, column in product(range(side), repeat=2):
            grid[top + row][left + column] = base + step * ((turn * row + column + side // 2 + 1) % side)
        return (perhaps_redrawn_cell(draw, grid, 1, 10**6),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 50), (1, 50), (1, 10**6))


class P1896(Entry):
    name = "1896-minimum-cost-to-change-the-final-value-of-expression"
    invalid = ("1&(0|)",)

    def generate(self, draw: Draw) -> Arguments:
        """Bits joined by operators, in parentheses of any depth."""
        bits, operators = draw.choice(("01", "01", "0", "1", "0001")), draw.choice(("&|", "&|", "&", "|"))
        found: list[str] = []
        for mark in brackets(draw, draw.size(1, 25_000)).replace("()", "."):
            if mark != ")" and found and found[-1] != "(":
                found.append(draw.choice(operators))
            found.append(draw.choice(bits) if mark == "." else mark)
            if mark == ")" and draw.chance(0.5):
                found += draw.choice(operators), draw.choice(bits)
        return ("".join(found),)

    def validate(self, expression: str) -> None:
        promised.text("expression", expression, (1, 10**5), "01&|()")
        operands = re.split(r"[&|]", expression)
        is_alternating = all(operand.lstrip("(").rstrip(")") in ("0", "1") for operand in operands)
        promised.that(
            is_alternating, "each operator of expression stands between two operands, which nothing else joins"
        )
        depths = list(accumulate((sign == "(") - (sign == ")") for sign in expression))
        promised.that(min(depths) >= 0 and depths[-1] == 0, "the parentheses of expression match")


class P1897(Entry):
    name = "1897-redistribute-characters-to-make-all-strings-equal"
    invalid = (["abc", ""],)

    def generate(self, draw: Draw) -> Arguments:
        """Copies of one word, shuffled and cut anyhow."""
        count = draw.size(1, 100)
        letters = "".join(draw.shuffled(draw.text(draw.size(1, 8)) * count))
        words = cut_into_pieces(draw, perhaps_altered(draw, letters, letters), count)
        draw.require(max(map(len, words)) <= 100)
        return (words,)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 100), (1, 100), LOWER)


class P1898(Entry):
    name = "1898-maximum-number-of-removable-characters"
    invalid = "abc", "ba", [0]

    def generate(self, draw: Draw) -> Arguments:
        """A string, a subsequence, and places to remove."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # The subsequence ends at the last letter, and outlasts nearly all removals.
            return "ab" * 25_000 + "z", "abz", draw.shuffled(range(50_000))
        text = draw.text(draw.size(1, 10**5, 2))
        kept = subsequence(draw, text, any_magnitude(draw, 1, len(text)))
        return text, "".join(kept), some_of(draw, range(len(text)), len(text) // 3, len(text) - 1)

    def validate(self, s: str, p: str, removable: list[int]) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("p", p, (1, len(s)), LOWER)
        # The constraints keep removable shorter than s, but an example lists every index.
        promised.numbers("removable", removable, (0, len(s)), (0, len(s) - 1))
        promised.distinct("removable", removable)
        rest = iter(s)
        promised.that(all(letter in rest for letter in p), "p is a subsequence of s")


class P1899(Entry):
    name = "1899-merge-triplets-to-form-target-triplet"
    invalid = [[2, 5, 3]], [2, 5]

    def generate(self, draw: Draw) -> Arguments:
        """The target merges a few triplets, or has values of triplets that may overshoot it."""
        triplets = draw.grid(draw.size(1, 10**5, 3), 3, 1, 1000)
        chosen = [draw.choice(triplets) for _ in range(3)]
        if draw.chance(0.4):
            return triplets, [triplet[place] for place, triplet in enumerate(chosen)]
        return triplets, perhaps_off_by_one(draw, [max(column) for column in zip(*chosen, strict=True)], 1, 1000)

    def validate(self, triplets: list[list[int]], target: list[int]) -> None:
        promised.rows("triplets", triplets, (1, 10**5), (1, 1000), (1, 1000), (1, 1000))
        promised.numbers("target", target, (3, 3), (1, 1000))
