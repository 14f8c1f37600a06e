"""The entries of problems 3401 to 3500. `lcgen.cases.entry` tells how to write one."""

import bisect
import heapq
import math
import operator
import re
from collections import Counter
from functools import cache
from itertools import accumulate, pairwise, permutations, product
from math import factorial

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.brute_force import at_most, stretches
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import tree_edges, weighted
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import intervals_and_length, range_updates
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged
from lcgen.cases.kit.numbers import any_magnitude, costly_size
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.substrings import repeating_text, substring_or_suffix
from lcgen.cases.kit.table_texts import mail_addresses
from lcgen.cases.kit.tables import FIELDS, ID, NAMES, THINGS, Listed, TableDraw, days
from lcgen.cases.kit.times import moments
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Table, Value


def _starred(draw: Draw, longest: int, stars: int) -> Arguments:
    """A text, and a pattern of its pieces, which may be empty, overlap, be out of order or be off by a letter."""
    text = draw.text(draw.size(1, longest))
    cuts = sorted(draw.several(2 * stars + 2, 0, len(text)))
    pieces = [text[start:end] for start, end in rows_of(cuts, 2)]
    if draw.chance(0.7):
        piece = substring_or_suffix(draw, text, len(text) // 2 + 1)
        pieces[draw.between(0, stars)] = draw.altered(piece, "abz") if draw.chance(0.6) else piece
    draw.require(len("*".join(pieces)) <= longest)
    return text, "*".join(pieces)


class P3407(Entry):
    name = "3407-substring-matching-pattern"
    invalid = "ab", "*a*"

    def generate(self, draw: Draw) -> Arguments:
        """A string, and a pattern with one star."""
        return _starred(draw, 50, 1)

    def validate(self, s: str, p: str) -> None:
        promised.text("s", s, (1, 50), LOWER)
        promised.text("p", p, (1, 50), LOWER + "*")
        promised.that(p.count("*") == 1, "p has exactly one *")


class P3408(Entry):
    name = "3408-design-task-manager"
    invalid = ["TaskManager", "execTop", "rmv"], [[[[1, 101, 10], [2, 102, 10]]], [], [102]]

    def generate(self, draw: Draw) -> Arguments:
        """Ids come back after their task is gone, with another user."""
        ids, priority = draw.distinct(draw.size(1, 10**4) + 2, 0, 10**5), stream(draw, 0, 10**9)
        tasks = {task: priority() for task in ids[: len(ids) // 2 + 1]}
        calls = Calls(draw, "TaskManager", [[draw.between(0, 10**5), *task] for task in tasks.items()])
        queue = sorted((-rank, -task) for task, rank in tasks.items())
        for method in calls.turns(2 * 10**4, "edit edit edit rmv", "execTop execTop"):
            task = draw.choice(ids)
            if method == "execTop":
                while queue and tasks.get(-queue[0][1]) != -queue[0][0]:
                    heapq.heappop(queue)
                if queue:
                    del tasks[-queue[0][1]]
                calls.add(method)
            elif method == "rmv" and task in tasks:
                del tasks[task]
                calls.add(method, task)
            else:
                call = ("edit",) if task in tasks else ("add", draw.between(0, 10**5))
                tasks[task] = priority()
                heapq.heappush(queue, (-tasks[task], -task))
                calls.add(*call, task, tasks[task])
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (tasks,) = arguments[0]
        promised.rows("tasks", tasks, (1, 10**5), (0, 10**5), (0, 10**5), (0, 10**9))
        priorities = {task: priority for _, task, priority in tasks}
        promised.that(len(priorities) == len(tasks), "no two tasks have the same taskId")
        queue = sorted((-priority, -task) for task, priority in priorities.items())
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            if name == "execTop":
                while queue and priorities.get(-queue[0][1]) != -queue[0][0]:
                    heapq.heappop(queue)
                if queue:
                    del priorities[-queue[0][1]]
            elif name == "rmv":
                promised.that(priorities.pop(given[0], None) is not None, "rmv gets a taskId that is present")
            else:
                task, priority = given[-2:]
                promised.each("userId and taskId", given[:-1], (0, 10**5))
                promised.number("priority", priority, (0, 10**9))
                promised.that((task in priorities) == (name == "edit"), "taskId is present for edit, and not for add")
                priorities[task] = priority
                heapq.heappush(queue, (-priority, -task))


class P3410(Entry):
    name = "3410-maximize-subarray-sum-after-removing-all-occurrences-of-one-element"

    def solve(self, nums: list[int]) -> int:
        at_most(len(nums), 12)
        left = (nums, *([each for each in nums if each != gone] for gone in set(nums)))
        return max(sum(each[start:stop]) for each in left for start, stop in stretches(len(each)))


class P3412(Entry):
    name = "3412-find-mirror-score-of-a-string"
    invalid = ("aZ",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters and their mirrors, mixed or in two blocks."""
        text = even_text(draw, draw.size(1, 10**5), draw.choice(("az", "azby", "azmn", LOWER)))
        return ("".join(sorted(text)) if draw.look is Look.RISING else text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)


class P3413(Entry):
    name = "3413-maximum-coins-from-k-consecutive-bags"
    invalid = [[3, 4, 1], [1, 3, 2]], 2

    def generate(self, draw: Draw) -> Arguments:
        """Runs of bags, and how many to take."""
        runs, length = intervals_and_length(draw, draw.size(1, 10**5, 3))
        return weighted(draw, runs, 1, 1000), length

    def validate(self, coins: list[list[int]], k: int) -> None:
        promised.rows("coins", coins, (1, 10**5), (1, 10**9), (1, 10**9), (1, 1000))
        promised.spans("coins", coins)
        promised.that(all(one[1] < other[0] for one, other in pairwise(sorted(coins))), "no two segments share a bag")
        promised.number("k", k, (1, 10**9))


class P3414(Entry):
    name = "3414-maximum-score-of-non-overlapping-intervals"
    hints = Hints(restated=("1 <= intervals.length <= 5 * 10^4",))


class P3419(Entry):
    name = "3419-minimize-the-maximum-edge-weight-of-graph"
    invalid = 3, [[1, 0, 2], [1, 0, 2]], 1

    def generate(self, draw: Draw) -> Arguments:
        """Edges that mostly let every node reach node 0, some of them twice with different weights."""
        nodes = draw.size(2, 20_000)
        pairs = [[child, parent] for parent, child in tree_edges(draw, nodes, downward=True)]
        if draw.chance(0.4):
            draw.choice(pairs).reverse()
        pairs += [draw.different(2, 0, nodes - 1) for _ in range(draw.between(0, min(nodes, 12_000)))]
        edges = weighted(draw, draw.shuffled(pairs[: nodes * (nodes - 1) // 2]), 1, 10**6)
        unique = {(min(a, b), max(a, b), weight): [a, b, weight] for a, b, weight in edges}
        return nodes, list(unique.values()), any_magnitude(draw, 1, nodes - 1)

    def validate(self, n: int, edges: list[list[int]], threshold: int) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("edges", edges, (1, min(10**5, n * (n - 1) // 2)), (0, n - 1), (0, n - 1), (1, 10**6))
        promised.no_loops("edges", edges)
        promised.distinct("edges", edges)
        promised.number("threshold", threshold, (1, n - 1))


class P3421(TableEntry):
    name = "3421-find-students-who-improved"
    invalid = ([[101, "Math", 70, "2023-1-15"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        return (
            draw.table((9, 10, 11), FIELDS[:2], (0, 9, 55, 70, 100), days("2023-12-28", 9), most=20, key=(0, 1, 3)),
        )

    def validate(self, scores: Table) -> None:
        promised_tables.schema(scores, "student_id", "subject", "exam_date")
        promised_tables.sortable(scores, "subject")
        promised_tables.each(scores, "score", (0, 100))
        promised_tables.text_dates(scores, "exam_date")


class P3433(Entry):
    name = "3433-count-mentions-per-user"
    invalid = 1, [["OFFLINE", "1", "0"], ["OFFLINE", "60", "0"]]

    def generate(self, draw: Draw) -> Arguments:
        """Events out of order, many at the moment when a user leaves or returns."""
        users = draw.size(1, 100)
        back = [0] * users
        start = draw.choice((1, 1, 50, 940, 10**5 - 1500))
        events = []
        for time in sorted(start + minute for minute in moments(draw, draw.size(1, 100))):
            user = draw.between(0, users - 1)
            if back[user] <= time and draw.chance(0.45):
                back[user] = time + 60
                events.append(["OFFLINE", str(time), str(user)])
            else:
                listed = " ".join(f"id{each}" for each in draw.several(draw.between(1, 4), 0, users - 1))
                events.append(["MESSAGE", str(time), draw.choice(("ALL", "HERE", "HERE", listed))])
        return users, draw.shuffled(events)

    def validate(self, number_of_users: int, events: list[list[str]]) -> None:
        promised.number("numberOfUsers", number_of_users, (1, 100))
        promised.rectangle("events", events, (1, 100), (3, 3))
        promised.among("events[i][0]", (event[0] for event in events), ("MESSAGE", "OFFLINE"))
        users = [str(user) for user in range(number_of_users)]
        mentions = [f"id{user}" for user in users]
        departures = []
        for kind, moment, subject in events:
            promised.form("a timestamp", moment, "[1-9][0-9]{0,4}|100000", "a number from 1 to 100,000")
            if kind == "OFFLINE":
                promised.that(subject in users, "an OFFLINE event names a user")
                departures.append((subject, int(moment)))
            elif subject not in ("ALL", "HERE"):
                promised.text("a list of mentions", subject.split(" "), (1, 100), mentions)
        for (user, moment_gone), (next_user, next_moment) in pairwise(sorted(departures)):
            promised.that(user != next_user or next_moment >= moment_gone + 60, "only an online user goes offline")


class P3435(Entry):
    name = "3435-frequencies-of-shortest-supersequences"
    comparison = ANY_ORDER
    invalid = (["ab", "ab"],)

    def generate(self, draw: Draw) -> Arguments:
        """Different words of two letters, over few letters."""
        letters = draw.sample(LOWER, costly_size(draw, 1, 7, 16))
        pairs = [first + second for first, second in product(letters, repeat=2)]
        return (some_of(draw, pairs, 1, 3 * len(letters)),)

    def validate(self, words: list[str]) -> None:
        promised.words("words", words, (1, 256), (2, 2), LOWER)
        promised.distinct("words", words)
        promised.number("the number of different letters in words", len(set("".join(words))), (1, 16))


class P3436(TableEntry):
    name = "3436-find-valid-emails"
    invalid = ([[1, "@example.com"]],)
    free_text = ("email",)

    def generate(self, draw: TableDraw) -> Arguments:
        good, bad = ("a", "Kim", "b_2", "7up", "_x"), ("a.b", "a-b", "a b", "a+b", "a@b", "a@")
        hosts = ("@ex1.com", "@ex_a.com", "@ex-a.com", "@example.org", "@examplecom", "@example.comx", "example.com")
        return (draw.table(ID, mail_addresses(draw, good, bad, ("@example.com", "@x.com", "@Post.com"), hosts)),)

    def validate(self, users: Table) -> None:
        promised_tables.schema(users, "user_id")
        for email in promised_tables.column(users, "email"):
            is_valid = re.fullmatch(r"\w+@[A-Za-z]+\.com", email)
            may_be_valid = re.fullmatch(r"\w*@(?:[a-z]+\.)+com", email.strip().lower())
            promised.that(
                is_valid or not may_be_valid,
                "no email is invalid only for an empty name, a subdomain, capitals in .com or spaces around it",
            )

    def solve(self, users: Table) -> Value:
        rows = promised_tables.rows(users, "user_id", "email")
        return sorted(row for row in rows if re.fullmatch(r"[A-Za-z0-9_]+@[A-Za-z]+\.com", row[1]))


class P3438(Entry):
    name = "3438-find-valid-pair-of-adjacent-digits-in-string"
    invalid = ("10",)

    def generate(self, draw: Draw) -> Arguments:
        """Each digit comes about as often as it says."""
        digits = draw.different(draw.size(2, 9), 1, 9)
        return ("".join(draw.shuffled("".join(str(digit) * draw.near(digit, 1, 10) for digit in digits))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (2, 100), DIGITS[1:])


def _meetings(draw: Draw) -> tuple[int, list[int], list[int]]:
    count = draw.size(2, 10**5, 2)
    gaps = draw.several(2 * count + 1, 0, draw.choice((2, 5, 10**9 // (2 * count + 1))))
    times = list(accumulate(max(gap, place % 2) for place, gap in enumerate(gaps)))
    return times[-1], times[:-1:2], times[1::2]


def _check_event_meetings(event_time: int, start_time: list[int], end_time: list[int]) -> None:
    """Check meetings that follow one another within an event."""
    promised.number("eventTime", event_time, (1, 10**9))
    promised.numbers("startTime", start_time, (2, 10**5), (0, event_time))
    promised.numbers("endTime", end_time, (len(start_time), len(start_time)), (0, event_time))
    promised.that(all(map(operator.lt, start_time, end_time)), "startTime[i] < endTime[i]")
    promised.that(all(map(operator.le, end_time, start_time[1:])), "endTime[i] <= startTime[i + 1]")


class P3439(Entry):
    name = "3439-reschedule-meetings-for-maximum-free-time-i"
    invalid = 5, 1, [0, 2], [3, 4]

    def generate(self, draw: Draw) -> Arguments:
        """Meetings in order, and how many may move."""
        length, starts, ends = _meetings(draw)
        return length, any_magnitude(draw, 1, len(starts)), starts, ends

    def validate(self, event_time: int, k: int, start_time: list[int], end_time: list[int]) -> None:
        _check_event_meetings(event_time, start_time, end_time)
        promised.number("k", k, (1, len(start_time)))


class P3440(Entry):
    name = "3440-reschedule-meetings-for-maximum-free-time-ii"
    invalid = 5, [0, 2], [3, 4]

    def generate(self, draw: Draw) -> Arguments:
        """Meetings in order, which about fit each other's gaps."""
        return _meetings(draw)

    def validate(self, event_time: int, start_time: list[int], end_time: list[int]) -> None:
        _check_event_meetings(event_time, start_time, end_time)


class P3441(Entry):
    name = "3441-minimum-cost-good-caption"

    def solve(self, caption: str) -> str:
        at_most(len(caption), 12)

        @cache
        def best(start: int) -> tuple[float, str]:
            ways = (
                (
                    sum(abs(ord(each) - ord(letter)) for each in caption[start:stop]) + cost,
                    letter * (stop - start) + rest,
                )
                for stop in range(start + 3, len(caption) + 1)
                for cost, rest in [best(stop)]
                for letter in LOWER
            )
            return min(ways, default=(0 if start == len(caption) else math.inf, ""))

        return best(0)[1]


def _odd_and_even(draw: Draw, longest: int, alphabet: str) -> str:
    """A string with a letter that occurs an odd number of times, and one that occurs an even number."""
    text = draw.text(draw.size(1, longest - 3), alphabet)
    odd, even = draw.sample(alphabet[: draw.choice((3, len(alphabet)))], 2)
    text += odd * (1 - text.count(odd) % 2) + even * (text.count(even) % 2 if even in text else 2)
    return "".join(draw.shuffled(text)) if draw.form is Form.RANDOM else text


class P3442(Entry):
    name = "3442-maximum-difference-between-even-and-odd-frequency-i"
    invalid = ("abc",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters of both parities."""
        return (_odd_and_even(draw, 100, LOWER),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (3, 100), LOWER)
        parities = {count % 2 for count in Counter(s).values()}
        promised.that(len(parities) == 2, "some letter of s has an odd count, and some an even one")


def _has_odd_and_even_window(s: str, k: int) -> bool:
    """Tell whether some substring of k or more digits holds one digit oddly often, and another evenly often."""
    parities = list(accumulate((1 << int(digit) for digit in s), operator.xor, initial=0))
    for even_digit in set(s):
        bit = 1 << int(even_digit)
        # The prefixes after which a substring is long enough and holds that digit, by the parity of its count.
        before: dict[int, set[int]] = {0: set(), bit: set()}
        start, latest = 0, -1
        for end, digit in enumerate(s, 1):
            if digit == even_digit:
                latest = end - 1
            while start <= min(latest, end - k):
                before[parities[start] & bit].add(parities[start])
                start += 1
            if before[parities[end] & bit] - {parities[end]}:
                return True
    return False


class P3445(Entry):
    name = "3445-maximum-difference-between-even-and-odd-frequency-ii"
    invalid = "0011", 4

    def generate(self, draw: Draw) -> Arguments:
        """Digits in which a stretch of at least the wanted length has both parities."""
        core = _odd_and_even(draw, 3 * 10**4 - 4, "01234")
        before, after = (even_text(draw, draw.between(0, 2), "01234") for _ in range(2))
        return before + core + after, draw.choice((len(core), any_magnitude(draw, 1, len(core))))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (3, 3 * 10**4), "01234")
        promised.number("k", k, (1, len(s)))
        # The constraint does not mention k, but without so long a substring there is no answer.
        promised.that(
            _has_odd_and_even_window(s, k),
            "in some substring of at least k digits, one has an odd count and one a positive even count",
        )


class P3447(Entry):
    name = "3447-assign-elements-to-groups-with-constraints"
    invalid = [2], [0]

    def generate(self, draw: Draw) -> Arguments:
        """In the worst case the same few small elements repeat, and only the last divides anything."""
        groups = varied(draw, draw.size(1, 10**5, 2), 1, 10**5)
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING):
            return [size - 1 + size % 2 for size in groups], [*draw.shuffled([2, 2, 4] * (count // 3)), 3]
        if not draw.is_large and draw.chance(0.5):
            return groups, [max(1, draw.choice(groups) // draw.between(1, 4)) for _ in range(count)]
        return groups, varied(draw, count, 1, 10**5)

    def validate(self, groups: list[int], elements: list[int]) -> None:
        promised.numbers("groups", groups, (1, 10**5), (1, 10**5))
        promised.numbers("elements", elements, (1, 10**5), (1, 10**5))


class P3448(Entry):
    name = "3448-count-substrings-divisible-by-last-digit"
    hints = Hints(any_values=True)


class P3449(Entry):
    name = "3449-maximize-the-minimum-game-score"

    def solve(self, points: list[int], m: int) -> int:
        def is_out_of_reach(score: int) -> bool:
            """Each game is seen to in turn, by stepping to the next one and back."""
            moves = free_visits = 0
            for place, gain in enumerate(points, 1):
                visits = -(-score // gain) - free_visits
                moves += 2 * visits - 1 if visits > 0 else place < len(points)
                free_visits = max(0, visits - 1)
            return moves > m

        return bisect.bisect_left(range(1, min(points) * m + 1), True, key=is_out_of_reach)


class P3451(TableEntry):
    name = "3451-find-invalid-ip-addresses"
    invalid = ([[1, "192..1.1", 200]],)
    free_text = ("ip",)

    def generate(self, draw: TableDraw) -> Arguments:
        addresses = []
        for _ in range(8):
            octets = [draw.choice(("0", "1", "10", "99", "100", "249", "255")) for _ in range(4)]
            if draw.chance(0.45):
                octets[draw.between(0, 3)] = draw.choice(("256", "260", "300", "1000", "01", "00", "010"))
            elif draw.chance(0.4):
                octets = draw.choice((octets[:3], [*octets, "1"]))
            addresses.append(".".join(octets))
        return (draw.table(ID, addresses, (200, 404, 500), most=14),)

    def validate(self, logs: Table) -> None:
        promised_tables.schema(logs, "log_id")
        promised_tables.form(logs, "ip", r"\d{1,9}(?:\.\d{1,9})*", "numbers of 1 to 9 digits with dots between them")


def _squares(draw: Draw, area: int) -> Arguments:
    count = draw.size(1, 5 * 10**4, 3)
    xs, ys = draw.numbers(count, 0, 10**9), draw.shuffled(draw.numbers(count, 0, 10**9))
    return (list(zip(xs, ys, draw.shuffled(draw.numbers(count, 1, math.isqrt(area // count))), strict=True)),)


class P3453(Entry):
    name = "3453-separate-squares-i"
    invalid = ([[0, 0, 10**6], [0, 0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Squares of a total area of at most 10^12."""
        return _squares(draw, 10**12)

    def validate(self, squares: list[list[int]]) -> None:
        promised.rows("squares", squares, (1, 5 * 10**4), (0, 10**9), (0, 10**9), (1, 10**9))
        promised.number("the sum of the areas", sum(side * side for _, _, side in squares), (1, 10**12))


class P3454(Entry):
    name = "3454-separate-squares-ii"
    invalid = ([[0, 0, 10**8]],)

    def generate(self, draw: Draw) -> Arguments:
        """Squares of a total area of at most 10^15."""
        return _squares(draw, 10**15)

    def validate(self, squares: list[list[int]]) -> None:
        promised.rows("squares", squares, (1, 5 * 10**4), (0, 10**9), (0, 10**9), (1, 10**9))
        promised.number("the sum of the areas", sum(side * side for _, _, side in squares), (1, 10**15))


class P3455(Entry):
    name = "3455-shortest-matching-substring"
    invalid = "ab", "a*b"

    def generate(self, draw: Draw) -> Arguments:
        """A string, and a pattern with two stars."""
        return _starred(draw, 10**5, 2)

    def validate(self, s: str, p: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("p", p, (2, 10**5), LOWER + "*")
        promised.that(p.count("*") == 2, "p has exactly two *")

    def solve(self, s: str, p: str) -> int:
        at_most(len(s), 25)
        pattern = re.compile(p.replace("*", ".*"))
        spans = ((0, 0), *stretches(len(s)))
        return min((stop - start for start, stop in spans if pattern.fullmatch(s[start:stop])), default=-1)


class P3457(Entry):
    name = "3457-eat-pizzas"
    hints = Hints(harmless=True)


class P3458(Entry):
    name = "3458-select-k-disjoint-special-substrings"

    def solve(self, s: str, k: int) -> bool:
        at_most(len(s), 20)
        most = [0]
        for stop in range(1, len(s) + 1):
            starts = (start for start in range(stop) if set(s[start:stop]).isdisjoint(s[:start] + s[stop:]))
            most.append(max([most[-1], *(most[start] + 1 for start in starts if stop - start < len(s))]))
        return most[-1] >= k


class P3459(Entry):
    name = "3459-length-of-longest-v-shaped-diagonal-segment"
    invalid = ([[1, 3]],)

    def generate(self, draw: Draw) -> Arguments:
        """Diagonals that keep the sequence, and turn either way."""
        rows, columns = draw.sides(1, 500)
        grid = draw.grid(rows, columns, 0, 2)
        for _ in range(1 + rows // 3):
            row, column = draw.between(0, rows - 1), draw.between(0, columns - 1)
            down, right = 1 if 2 * row < rows else -1, 1 if 2 * column < columns else -1
            bends, step = draw.several(draw.between(1, 2), 1, rows), 0
            while 0 <= row < rows and 0 <= column < columns:
                grid[row][column] = 2 * (step % 2) if step else 1
                if step in bends:
                    down, right = draw.choice(((right, -down), (-right, down)))
                row, column, step = row + down, column + right, step + 1
        return (grid,)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 500), (1, 500), (0, 2))


def _folding_digits(draw: Draw, most: int) -> Arguments:
    half = draw.text(draw.size(2, most // 2), DIGITS)
    text = half + half[::-1][draw.between(0, 1) :]
    if draw.chance(0.5):
        # Added fives cancel in pairs, so this hides the symmetry and keeps the answer half of the time.
        text = "".join(str((int(digit) + 5 * draw.between(0, 1)) % 10) for digit in text)
    return (draw.altered(text, DIGITS) if draw.chance(0.4) else text,)


class P3461(Entry):
    name = "3461-check-if-digits-are-equal-in-string-after-operations-i"
    invalid = ("12",)

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome folds to two equal digits."""
        return _folding_digits(draw, 100)

    def validate(self, s: str) -> None:
        promised.text("s", s, (3, 100), DIGITS)


class P3462(Entry):
    name = "3462-maximum-sum-with-at-most-k-elements"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every cell is taken, at the highest value."""
        side = draw.size(1, 150)
        return [[10**5] * side] * side, [side] * side, side * side


class P3463(Entry):
    name = "3463-check-if-digits-are-equal-in-string-after-operations-ii"
    invalid = ("12",)

    def generate(self, draw: Draw) -> Arguments:
        """A long palindrome folds to two equal digits."""
        return _folding_digits(draw, 10**5)

    def validate(self, s: str) -> None:
        promised.text("s", s, (3, 10**5), DIGITS)


class P3464(Entry):
    name = "3464-maximize-the-distance-between-points-on-a-square"
    invalid = 2, [[0, 0], [0, 2], [2, 0], [1, 1]], 4

    def generate(self, draw: Draw) -> Arguments:
        """Different points of a square's edge."""
        count = draw.size(4, 15_000)
        side = draw.choice(((count + 3) // 4, count, 10**9, draw.between(count, 10**9)))
        walked = [divmod(place, side) for place in draw.different(count, 0, 4 * side - 1)]
        found = [((step, 0), (side, step), (side - step, side), (0, side - step))[edge] for edge, step in walked]
        return side, found, draw.between(4, min(25, count))

    def validate(self, side: int, points: list[list[int]], k: int) -> None:
        promised.number("side", side, (1, 10**9))
        promised.rows("points", points, (4, min(4 * side, 15_000)), (0, side), (0, side))
        promised.that(all(0 in point or side in point for point in points), "each point is on the square's border")
        promised.distinct("points", points)
        promised.number("k", k, (4, min(25, len(points))))


class P3465(TableEntry):
    name = "3465-find-products-with-valid-serial-numbers"
    invalid = ([[1, "Widget", "Model ASN1234-5678"]],)
    free_text = ("description",)

    def generate(self, draw: TableDraw) -> Arguments:
        good = ("SN1234-5678", "SN0000-0000", "SN9081-7263")
        bad = ("SN123-5678", "SN12345-6789", "SN1234-567", "SN1234-56789", "SN12345678", "SM1234-5678", "SN12A4-5678")
        places = ("{}", "{} is new", "Model {}", "Has {} on it")
        texts = [draw.choice(places).format(draw.choice(draw.choice((good, bad)))) for _ in range(draw.count(9))]
        return (draw.table(ID, THINGS, Listed(texts)),)

    def validate(self, products: Table) -> None:
        promised_tables.schema(products, "product_id")
        for description in promised_tables.column(products, "description"):
            has_serial = re.search(r"(?:^|[ (])SN\d{4}-\d{4}[.,;!?)]?(?: |$)", description)
            may_have_serial = re.search(r"SN\d{4}-\d{4}(?!\d)", description)
            promised.that(has_serial or not may_have_serial, "a description with serial numbers has one that is a word")


class P3468(Entry):
    name = "3468-find-the-number-of-copy-arrays"
    invalid = [1, 2], [[1, 2], [3, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Bounds around one shifted copy."""
        original = draw.numbers(draw.size(2, 10**5, 3), 1, 10**9)
        shift, slack = draw.between(1 - min(original), min(9, 10**9 - max(original))), draw.choice((1, 5, 10**9))
        least = slack // 2 if draw.is_large else 0
        bounds = [
            [max(1, value + shift - draw.between(least, slack)), min(10**9, value + shift + draw.between(least, slack))]
            for value in original
        ]
        return nudged(draw, original, 1, 10**9), bounds

    def validate(self, original: list[int], bounds: list[list[int]]) -> None:
        promised.numbers("original", original, (2, 10**5), (1, 10**9))
        promised.rows("bounds", bounds, (len(original), len(original)), (1, 10**9), (1, 10**9))
        promised.spans("bounds", bounds)


class P3469(Entry):
    name = "3469-find-minimum-cost-to-remove-array-elements"

    def solve(self, nums: list[int]) -> int:
        costs = {nums[0]: 0}  # By the one value that the operations so far have left at the front.
        for pair in zip(nums[1::2], nums[2::2], strict=False):
            ways = (
                (cost + max(a, b), kept) for left, cost in costs.items() for a, b, kept in permutations((left, *pair))
            )
            costs = {kept: cost for cost, kept in sorted(ways, reverse=True)}
        return min(cost + (left if len(nums) % 2 else max(left, nums[-1])) for left, cost in costs.items())


class P3470(Entry):
    name = "3470-permutations-iv"
    invalid = 3, 0

    def generate(self, draw: Draw) -> Arguments:
        """The rank is within the number of alternating permutations, or just beyond it."""
        count = draw.size(1, 100)
        total = factorial(count // 2) * factorial(count - count // 2) * (2 - count % 2)
        return count, draw.choice((draw.between(1, min(total, 10**15)),) * 3 + (draw.near(total, 1, 10**15),))

    def validate(self, n: int, k: int) -> None:
        promised.number("n", n, (1, 100))
        promised.number("k", k, (1, 10**15))


class P3474(Entry):
    name = "3474-lexicographically-smallest-generated-string"
    invalid = "Tf", "a"

    def generate(self, draw: Draw) -> Arguments:
        """The places where a pattern occurs in a real text, perhaps with one wrong."""
        count, length = draw.size(1, 10**4), draw.size(1, 500 if draw.is_large else 4)
        text = repeating_text(draw, count + length - 1)
        start = draw.between(0, count - 1)
        pattern = text[start : start + length]
        marks = "".join("FT"[text.startswith(pattern, place)] for place in range(count))
        return draw.altered(marks, "TF") if draw.chance(0.5) else marks, pattern

    def validate(self, str1: str, str2: str) -> None:
        promised.text("str1", str1, (1, 10**4), "TF")
        promised.text("str2", str2, (1, 500), LOWER)


class P3475(TableEntry):
    name = "3475-dna-pattern-recognition"
    invalid = ([[1, "atgC", "Human"]],)
    free_text = ("dna_sequence",)

    def generate(self, draw: TableDraw) -> Arguments:
        pieces = ("ATG", "ATG", "TAA", "TAG", "TGA", "ATAT", "ATA", "GG", "GGG", "C", "T")
        strands = ["".join(draw.sample(pieces, draw.between(1, 4))) for _ in range(draw.count(9))]
        return (draw.table(ID, Listed(strands), ("Fly", "Newt", "Yeast")),)

    def validate(self, samples: Table) -> None:
        promised_tables.schema(samples, "sample_id")
        promised_tables.form(samples, "dna_sequence", "[ATGC]+", "one or more of A, T, G and C")


class P3482(TableEntry):
    name = "3482-analyze-organization-hierarchy"
    invalid = ([[1, "Alice", None, 120, "Sales"], [2, "Bob", None, 100, "Sales"]],)

    def generate(self, draw: TableDraw) -> Arguments:
        ids, managers = draw.forest(11, least=1, roots=0)
        return (draw.table(ids, NAMES, managers, (1000, 2000, 3000, 9000), FIELDS),)

    def validate(self, employees: Table) -> None:
        promised_tables.schema(employees, "employee_id", nullable=["manager_id"])
        promised_tables.tree(employees, "employee_id", "manager_id")
        promised_tables.sortable(employees, "employee_name")


def _spreadsheet_cell(cell: str, rows: int) -> None:
    promised.form("a cell", cell, "[A-Z][1-9][0-9]{0,3}", "a capital letter and the number of a row")
    promised.number("the row of a cell", int(cell[1:]), (1, rows))


class P3484(Entry):
    name = "3484-design-spreadsheet"
    invalid = ["Spreadsheet", "getValue"], [[3], ["=A4+6"]]

    def generate(self, draw: Draw) -> Arguments:
        """Sums of cells and numbers."""
        rows, value = draw.number(1, 1000), stream(draw, 0, 10**5)
        place = few(draw, 0, 26 * rows - 1)

        def cell() -> str:
            row, column = divmod(place(), 26)
            return f"{UPPER[column]}{row + 1}"

        return Calls(draw, "Spreadsheet", rows).mix(
            10**4,
            "setCell setCell resetCell",
            "getValue getValue",
            setCell=lambda: [cell(), value()],
            resetCell=lambda: [cell()],
            getValue=lambda: ["=" + "+".join(cell() if draw.chance(0.7) else str(value()) for _ in range(2))],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (rows,) = arguments[0]
        promised.number("rows", rows, (1, 1000))
        for name, given in promised.calls(names, arguments, 10**4):
            if name != "getValue":
                _spreadsheet_cell(given[0], rows)
                promised.each("value", given[1:], (0, 10**5))
                continue
            promised.form("formula", given[0], r"=[A-Z0-9]+\+[A-Z0-9]+", "of the form =X+Y")
            for term in given[0][1:].split("+"):
                if term.isdigit():
                    promised.form("a number in formula", term, "0|[1-9][0-9]{0,4}|100000", "from 0 to 100,000")
                else:
                    _spreadsheet_cell(term, rows)


class P3486(Entry):
    name = "3486-longest-special-path-ii"

    def solve(self, edges: list[list[int]], nums: list[int]) -> list[int]:
        at_most(len(nums), 15)
        paths = {0: [(0, 0)]}  # Each node on the way down, with its distance from the root.
        for _, (a, b, length) in product(nums, edges):
            for above, below in ((a, b), (b, a)):
                if above in paths and below not in paths:
                    paths[below] = [*paths[above], (below, paths[above][-1][1] + length)]
        downward = (path[start:] for path in paths.values() for start in range(len(path)))
        special = (path for path in downward if len({nums[node] for node, _ in path}) >= len(path) - 1)
        return min(([path[-1][1] - path[0][1], len(path)] for path in special), key=lambda each: (-each[0], each[1]))


class P3489(Entry):
    name = "3489-zero-array-transformation-iv"
    invalid = [1, 0], [[1, 0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Each value is a sum of some amounts that cover it."""
        count = draw.size(1, 10)
        queries = range_updates(draw, count, 1000, 10)
        nums = [
            min(1000, sum(amount for first, last, amount in queries if first <= place <= last and draw.chance(0.5)))
            for place in range(count)
        ]
        return nudged(draw, nums, 0, 1000), queries

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10), (0, 1000))
        place = 0, len(nums) - 1
        promised.rows("queries", queries, (1, 1000), place, place, (1, 10))
        promised.spans("queries", queries)

    def solve(self, nums: list[int], queries: list[list[int]]) -> int:
        at_most(len(queries), 40)
        left = [{each} for each in nums]
        for done, (first, last, amount) in enumerate(queries):
            if all(0 in each for each in left):
                return done
            for values in left[first : last + 1]:
                values |= {each - amount for each in values}
        return len(queries) if all(0 in each for each in left) else -1


class P3494(Entry):
    name = "3494-find-the-minimum-amount-of-time-to-brew-potions"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every wizard and potion takes the longest."""
        return [5000] * 100, [5000] * 100


class P3497(TableEntry):
    name = "3497-analyze-subscription-conversion"
    invalid = ([[1, "2023-01-01", "paid", 45], [1, "2023-01-02", "free_trial", 30]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = []
        for user in draw.sample(ID.values, draw.count(4)):
            kinds = (
                ["free_trial"] * draw.between(1, 3) + ["paid"] * draw.between(0, 3) + ["cancelled"] * draw.between(0, 1)
            )
            for day, kind in zip(draw.week(), kinds, strict=False):
                rows.append((user, day, kind, 0 if kind == "cancelled" else draw.choice((10, 25, 30, 47, 90))))
        return (draw.shuffled(rows),)

    def validate(self, user_activity: Table) -> None:
        promised_tables.schema(user_activity, "user_id", "activity_date", "activity_type")
        promised_tables.among(user_activity, "activity_type", "free_trial", "paid", "cancelled")
        users = promised_tables.grouped(user_activity, "user_id", "activity_type", "activity_date", "activity_duration")
        for history in users.values():
            trial, paid, cancelled = (
                {day: minutes for kind, day, minutes in history if kind == wanted}
                for wanted in ("free_trial", "paid", "cancelled")
            )
            if trial and paid:
                promised.that(max(trial) < min(paid), "a user's free trial comes before the paid days")
                promised.that(all(min(paid) <= day for day in cancelled), "a user who converts has not cancelled yet")
                for period in (trial, paid):
                    promised_tables.clear_rounding("an average duration", promised_tables.mean([*period.values()]))
