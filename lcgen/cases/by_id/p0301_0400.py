"""The entries of problems 301 to 400. `lcgen.cases.entry` tells how to write one."""

import json
import math
import operator
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from lcgen.cases.entry import Entry
from lcgen.cases.kit import measures, promised, promised_calls, promised_notation
from lcgen.cases.kit.calls import Calls, few
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.arrangements import wiggle
from lcgen.cases.kit.checkers.designs import (
    indices_of_targets,
    members_of_multiset,
    members_of_set,
    shuffles,
    values_of_list,
)
from lcgen.cases.kit.checkers.selections import largest_divisible_subset, smallest_pairs
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph
from lcgen.cases.kit.intervals import query_range, query_rectangle
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_swapped_if_small
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN, hidden_number, near_a_power, primes_up_to, products_of_few_primes
from lcgen.cases.kit.promised import INT32
from lcgen.cases.kit.strings import sums_run_together
from lcgen.cases.kit.trials import TRIAL_CALLS, is_trial, repeated_calls
from lcgen.cases.kit.worst_cases import total_off_the_step
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P0301(Entry):
    name = "0301-remove-invalid-parentheses"
    comparison = ANY_ORDER
    invalid = ("(" * 21,)

    def generate(self, draw: Draw) -> Arguments:
        """Balanced brackets with stray ones and letters put in."""
        count = draw.size(1, 20)
        pairs = draw.between(count // 4, count // 2)
        marks = list(brackets(draw, pairs))
        for mark in [draw.choice("()") for _ in range(count - 2 * pairs)] + list(draw.text(draw.between(0, 3))):
            marks.insert(draw.between(0, len(marks)), mark)
        return ("".join(marks),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 25), LOWER + "()")
        promised.number("the number of parentheses in s", s.count("(") + s.count(")"), (0, 20))


class P0303(Entry):
    name = "0303-range-sum-query-immutable"
    invalid = ["NumArray", "sumRange"], [[[1, 2]], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Any ranges."""
        nums = draw.numbers(draw.size(1, 10**4), -(10**5), 10**5)
        return Calls(draw, "NumArray", nums).mix(10**4, "sumRange", sumRange=lambda: query_range(draw, len(nums)))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (nums,) = arguments[0]
        promised.numbers("nums", nums, (1, 10**4), (-(10**5), 10**5))
        for _, given in promised.calls(names, arguments, 10**4):
            promised_calls.interval(("left", "right"), given, (0, len(nums) - 1))


class P0304(Entry):
    name = "0304-range-sum-query-2d-immutable"
    invalid = ["NumMatrix", "sumRegion"], [[[[1, 2], [3, 4]]], [0, 1, 1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Any rectangles."""
        rows, columns = draw.sides(1, 200)
        calls = Calls(draw, "NumMatrix", draw.grid(rows, columns, -(10**4), 10**4))
        return calls.mix(10**4, "sumRegion", sumRegion=lambda: query_rectangle(draw, rows, columns))

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (matrix,) = arguments[0]
        promised.grid("matrix", matrix, (1, 200), (1, 200), (-(10**4), 10**4))
        for _, (row1, col1, row2, col2) in promised.calls(names, arguments, 10**4):
            promised_calls.interval(("row1", "row2"), (row1, row2), (0, len(matrix) - 1))
            promised_calls.interval(("col1", "col2"), (col1, col2), (0, len(matrix[0]) - 1))


class P0306(Entry):
    name = "0306-additive-number"
    invalid = ("1,2,3",)

    def generate(self, draw: Draw) -> Arguments:
        """Each number is the sum of the two before it, but for a stray zero or digit."""
        return sums_run_together(draw, 35)

    def validate(self, num: str) -> None:
        promised.text("num", num, (1, 35), DIGITS)


class P0307(Entry):
    name = "0307-range-sum-query-mutable"
    invalid = ["NumArray", "update"], [[[1, 2]], [2, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """The same places change again and again."""
        nums = draw.numbers(draw.size(1, 3 * 10**4), -100, 100)
        place = few(draw, 0, len(nums) - 1)
        return Calls(draw, "NumArray", nums).mix(
            2 * 10**4,
            "update",
            "sumRange",
            update=lambda: [place(), draw.between(-100, 100)],
            sumRange=lambda: query_range(draw, len(nums)),
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (nums,) = arguments[0]
        promised.numbers("nums", nums, (1, 3 * 10**4), (-100, 100))
        for name, given in promised.calls(names, arguments, 3 * 10**4):
            if name == "update":
                promised.number("index", given[0], (0, len(nums) - 1))
                promised.number("val", given[1], (-100, 100))
            else:
                promised_calls.interval(("left", "right"), given, (0, len(nums) - 1))


class P0310(Entry):
    name = "0310-minimum-height-trees"
    comparison = ANY_ORDER
    hints = Hints(restated=("edges is connected",))


class P0313(Entry):
    name = "0313-super-ugly-number"
    invalid = 3, [2, 9]

    def generate(self, draw: Draw) -> Arguments:
        """A rank whose number fits, often the last that does."""
        primes = primes_up_to(1000)
        chosen = [primes[place] for place in sorted(draw.distinct(draw.size(1, 100), 0, len(primes) - 1))]
        most, products = 10**5 if draw.is_large else 500, [1]
        for prime in chosen:
            for product in products:
                if len(products) == most:
                    break
                if product * prime <= INT_MAX:
                    products.append(product * prime)
        return len(products) if draw.is_large or draw.chance(0.3) else draw.between(1, len(products)), chosen

    def validate(self, n: int, primes: list[int]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.numbers("primes", primes, (1, 100), (2, 1000))
        promised.ascending("primes", primes, strictly=True)
        promised.that(all(map(measures.is_prime, primes)), "each value of primes is prime")


class P0322(Entry):
    name = "0322-coin-change"
    hints = Hints(restated=("coins is distinct",))


class P0324(Entry):
    name = "0324-wiggle-sort-ii"
    checker = Checker(wiggle)
    invalid = ([1, 2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        """A wiggle, mixed. Its median often occurs among both the valleys and the peaks."""
        nums = draw.numbers(draw.size(1, 5 * 10**4), 0, 4999)
        for peak in range(1, len(nums), 2):
            nums[peak] = max(nums[peak], nums[peak - 1] + 1, nums[peak + 1] + 1 if peak + 1 < len(nums) else 0)
        return (sorted(nums) if draw.form is Form.CHAIN else draw.shuffled(nums),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5 * 10**4), (0, 5000))
        # If any order wiggles, the one does that weaves the falling lower half with the falling upper half.
        falling = sorted(nums, reverse=True)
        peaks, valleys = falling[: len(nums) // 2], falling[len(nums) // 2 :]
        promised.that(all(map(operator.gt, peaks, valleys)), "some order of nums rises and falls by turns")


class P0326(Entry):
    name = "0326-power-of-three"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """A power, or a near miss."""
        return near_a_power(draw, 3)

    def validate(self, n: int) -> None:
        promised.number("n", n, INT32)


class P0329(Entry):
    name = "0329-longest-increasing-path-in-a-matrix"
    invalid = ([[1, 2], [3]],)

    def generate(self, draw: Draw) -> Arguments:
        """A chain rises both ways, so its paths are countless. A star winds to and fro."""
        rows, columns = draw.sides(
            1, 200 if draw.look in (Look.ANY, Look.RISING) and draw.form is not Form.STAR else 30
        )
        if draw.form is Form.CHAIN:
            return ([[2 * (row + column) + draw.between(0, 1) for column in range(columns)] for row in range(rows)],)
        grid = draw.grid(rows, columns, 0, INT_MAX)
        return ([row[:: -1 if place % 2 else 1] for place, row in enumerate(grid)] if draw.form is Form.STAR else grid,)

    def validate(self, matrix: list[list[int]]) -> None:
        promised.grid("matrix", matrix, (1, 200), (1, 200), (0, 2**31 - 1))


class P0331(Entry):
    name = "0331-verify-preorder-serialization-of-a-binary-tree"
    invalid = ("1,,#",)

    def generate(self, draw: Draw) -> Arguments:
        """A tree's serialization, or one with a token lost, added or moved."""
        values, tokens, slots = draw.numbers(draw.size(0, 1600), 0, 100), [], 1
        while slots:
            is_node = bool(values) and (slots == 1 or draw.form is Form.CHAIN or draw.chance(0.5))
            tokens.append(str(values.pop()) if is_node else "#")
            slots += 1 if is_node else -1
        if draw.chance(0.6):
            moved = tokens.pop(draw.between(0, len(tokens) - 1))
            for token in draw.choice(([], [moved], [moved], [moved], [moved, "#"], [moved, "#", "7"])):
                tokens.insert(draw.choice((0, len(tokens), draw.between(0, len(tokens)))), token)
        draw.require(tokens)
        return (",".join(tokens),)

    def validate(self, preorder: str) -> None:
        promised.length("preorder", preorder, (1, 10**4))
        item = "(#|100|[1-9]?[0-9])"
        promised.form("preorder", preorder, f"{item}(,{item})*", "a comma-separated list of '#' and numbers to 100")


class P0332(Entry):
    name = "0332-reconstruct-itinerary"
    invalid = ([["JFK", "AAA"], ["JFK", "BBB"]],)

    def generate(self, draw: Draw) -> Arguments:
        """The flights of one journey, mixed. A chain ends where the alphabet would go first."""
        count = draw.size(1, 300)
        airports = ["JFK", *draw.words(draw.between(2, 3 + count // 4), 3, 3, UPPER, distinct=True)]
        journey = ["JFK"]
        if draw.form is Form.STAR and count > 3:
            # The round trip that must come first is last in the alphabet, and no flight leads back to it.
            airports = [f"A{letter}{letter}" for letter in draw.sample(UPPER, draw.between(2, 8))]
            journey += ["Z" + draw.text(2, UPPER), "JFK"]
        while len(journey) <= count:
            journey.append(draw.choice([airport for airport in airports if airport != journey[-1]]))
        if draw.form is Form.CHAIN and count > 1 and journey[-2] != "AAA":
            journey[-1] = "AAA"
        return (draw.shuffled(journey[at : at + 2] for at in range(count)),)

    def validate(self, tickets: list[list[str]]) -> None:
        promised.rectangle("tickets", tickets, (1, 300), (2, 2))
        promised.words("tickets", promised.flat(tickets), (2, 600), (3, 3), UPPER)
        promised.that(all(start != end for start, end in tickets), "each ticket joins two different airports")
        departures = Counter(start for start, _ in tickets)
        arrivals = Counter(["JFK", *(end for _, end in tickets)])
        is_trip = departures <= arrivals and set(departures) <= promised.reached(tickets, "JFK")
        promised.that(is_trip, "some trip from JFK uses each ticket once")


class P0334(Entry):
    name = "0334-increasing-triplet-subsequence"
    invalid = ([1, 2, 2**31],)

    def generate(self, draw: Draw) -> Arguments:
        """Two falling lists in turns have many rising pairs and no rising triple, unless two items trade places."""
        nums = draw.numbers(draw.size(1, 10**5), INT_MIN, INT_MAX)
        if draw.form is Form.RANDOM and draw.chance(0.4):
            return (nums,)
        ordered, half = sorted(nums, reverse=True), len(nums) // 2
        nums[::2], nums[1::2] = ordered[half:], ordered[:half]
        return (perhaps_swapped_if_small(draw, nums),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 5 * 10**5), INT32)


class P0335(Entry):
    name = "0335-self-crossing"
    invalid = ([1, 0, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """A spiral that grows and then shrinks, and only just touches itself or misses."""
        count = draw.size(1, 5 * 10**4)
        turn, sides = draw.between(0, count), draw.several(2, 1, 3)
        for _ in range(turn):
            sides.append(sides[-2] + draw.between(1, 2))
        while len(sides) < count + 3 and min(sides[-2:]) > 1:
            sides.append(max(1, sides[-2] - draw.choice((1, 2) if draw.is_large else (0, 1, 1, 2, 3))))
        return (nudged(draw, sides[draw.between(0, 1) :], 1, 10**5),)

    def validate(self, distance: list[int]) -> None:
        promised.numbers("distance", distance, (1, 10**5), (1, 10**5))


class P0336(Entry):
    name = "0336-palindrome-pairs"
    comparison = ANY_ORDER


def _nested(draw: Draw, items: int) -> list[Value]:
    """A list that holds so many numbers and lists in all, at most 50 deep."""
    opening, closing = {Form.RANDOM: (0.35, 0.35), Form.CHAIN: (0.6, 0.1), Form.STAR: (0.25, 0.7)}[draw.form]
    unclosed: list[list[Value]] = [[]]
    for number in draw.numbers(items, -(10**6), 10**6):
        if len(unclosed) < 50 and draw.chance(opening):
            unclosed[-1].append(inner := list[Value]())
            unclosed.append(inner)
        else:
            unclosed[-1].append(number)
        while len(unclosed) > 1 and draw.chance(closing):
            unclosed.pop()
    return unclosed[0]


class P0341(Entry):
    name = "0341-flatten-nested-list-iterator"
    adapter = "nested_iterator"
    invalid = ([1, [None]],)

    def generate(self, draw: Draw) -> Arguments:
        """Lists within lists, some of them empty."""
        return (_nested(draw, draw.size(1, 5000))[:500],)

    def validate(self, nested_list: Value) -> None:
        promised.that(isinstance(nested_list, list), "nestedList is a list")
        promised.length("nestedList", nested_list, (1, 500))
        items = list(nested_list)
        for item in items:
            if isinstance(item, list):
                items += item
            else:
                promised_notation.integer("each item of nestedList that is no list", item, (-(10**6), 10**6))


class P0342(Entry):
    name = "0342-power-of-four"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """A power, or a near miss."""
        return near_a_power(draw, 4)

    def validate(self, n: int) -> None:
        promised.number("n", n, INT32)


class P0345(Entry):
    name = "0345-reverse-vowels-of-a-string"
    hints = Hints(any_values=True)


class P0347(Entry):
    name = "0347-top-k-frequent-elements"
    comparison = ANY_ORDER
    invalid = [1, 2], 1

    def generate(self, draw: Draw) -> Arguments:
        """The counts may tie anywhere but across the cut."""
        nums = draw.numbers(draw.size(1, 10**5), -(10**4), 10**4)
        nums[::2] = [draw.choice(nums) for _ in nums[::2]]
        counts = [*sorted(Counter(nums).values(), reverse=True), 0]
        return nums, draw.choice([cut for cut in range(1, len(counts)) if counts[cut - 1] > counts[cut]])

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (-(10**4), 10**4))
        counts = sorted(Counter(nums).values(), reverse=True)
        promised.number("k", k, (1, len(counts)))
        promised.that(k == len(counts) or counts[k - 1] > counts[k], "no tie decides the k most frequent values")


class P0349(Entry):
    name = "0349-intersection-of-two-arrays"
    comparison = ANY_ORDER


class P0350(Entry):
    name = "0350-intersection-of-two-arrays-ii"
    comparison = ANY_ORDER


class P0352(Entry):
    name = "0352-data-stream-as-disjoint-intervals"
    invalid = ["SummaryRanges", "addNum"], [[], [-1]]

    def generate(self, draw: Draw) -> Arguments:
        """Values that repeat and join intervals. A long run is seldom summed up."""
        calls, value = Calls(draw, "SummaryRanges"), few(draw, 1, 10**4 - 1)
        calls.mix(
            3 * 10**4 - 1,
            "addNum addNum addNum",
            "getIntervals",
            addNum=lambda: [draw.near(value(), 0, 10**4)],
            getIntervals=lambda: None if draw.is_large and draw.chance(0.999) else [],
        )
        calls.add("getIntervals")
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for _, given in promised.calls(names, arguments, 3 * 10**4):
            promised.each("value", given, (0, 10**4))
        promised_calls.calls_of("getIntervals", names, (0, 100))


class P0355(Entry):
    name = "0355-design-twitter"
    invalid = ["Twitter", "postTweet", "postTweet"], [[], [1, 5], [2, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Few users, who never follow themselves. Tweets' ids are in no order."""
        users = draw.distinct(draw.choice((20, 500)) if draw.is_large else draw.between(2, 3), 1, 500)
        tweets = draw.different(10**4 if draw.is_large else 70, 0, 10**4 if draw.is_large else 99)
        return Calls(draw, "Twitter").mix(
            15_000,
            "postTweet postTweet postTweet follow follow unfollow",
            "getNewsFeed getNewsFeed",
            postTweet=lambda: [draw.choice(users), tweets.pop()] if tweets else None,
            follow=lambda: draw.sample(users, 2),
            unfollow=lambda: draw.sample(users, 2),
            getNewsFeed=lambda: [draw.choice(users)],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        tweets: list[int] = []
        for name, given in promised.calls(names, arguments, 3 * 10**4):
            if name in ("follow", "unfollow"):
                promised.each("followerId and followeeId", given, (1, 500))
                promised.that(given[0] != given[1], "followerId != followeeId")
            else:
                promised.number("userId", given[0], (1, 500))
                tweets += given[1:]
        promised.each("tweetId", tweets, (0, 10**4))
        promised.that(len(set(tweets)) == len(tweets), "each tweetId is new")


def _least_sums_of_row_bands(matrix: list[list[int]]) -> Iterator[int]:
    for top in range(len(matrix)):
        columns = [0] * len(matrix[0])
        for row in matrix[top:]:
            columns = list(map(operator.add, columns, row))
            yield min(accumulate(columns, lambda run, value: value + run if run < 0 else value))


class P0363(Entry):
    name = "0363-max-sum-of-rectangle-no-larger-than-k"
    invalid = [[1, -2]], -3

    def generate(self, draw: Draw) -> Arguments:
        """The bound is at or near some rectangle's sum, and not below the least cell."""
        rows, columns = draw.sides(1, 100)
        matrix = draw.grid(rows, columns, -100, 100)
        total = sum(sum(row[: 1 + columns // 2]) for row in matrix[draw.between(0, rows - 1) :])
        return matrix, max(min(map(min, matrix)), min(10**5, total + draw.choice((-7, -2, -1, 0, 1, 3, 50, 10**5))))

    def validate(self, matrix: list[list[int]], k: int) -> None:
        promised.grid("matrix", matrix, (1, 100), (1, 100), (-100, 100))
        promised.number("k", k, (-(10**5), 10**5))
        has_answer = any(least <= k for least in _least_sums_of_row_bands(matrix))
        promised.that(has_answer, "some rectangle of matrix has a sum of at most k")


class P0367(Entry):
    name = "0367-valid-perfect-square"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """A square or its neighbour."""
        return (INT_MAX if draw.chance(0.03) else draw.near(draw.number(1, 46340) ** 2, 1, INT_MAX),)

    def validate(self, num: int) -> None:
        promised.number("num", num, (1, 2**31 - 1))


class P0368(Entry):
    name = "0368-largest-divisible-subset"
    checker = Checker(largest_divisible_subset)
    invalid = ([2, 2],)

    def generate(self, draw: Draw) -> Arguments:
        return products_of_few_primes(draw)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 1000), (1, 2 * 10**9))
        promised.distinct("nums", nums)


class P0373(Entry):
    name = "0373-find-k-pairs-with-smallest-sums"
    checker = Checker(smallest_pairs)
    hints = Hints(any_sizes=True)


class P0374(Entry):
    name = "0374-guess-number-higher-or-lower"
    adapter = "guess_number"
    invalid = 5, 6

    def generate(self, draw: Draw) -> Arguments:
        return hidden_number(draw)

    def validate(self, n: Value, pick: Value) -> None:
        promised_notation.integer("n", n, (1, 2**31 - 1))
        promised_notation.integer("pick", pick, (1, n))


class P0375(Entry):
    name = "0375-guess-number-higher-or-lower-ii"
    hints = Hints(harmless=True)


class P0377(Entry):
    name = "0377-combination-sum-iv"
    invalid = [1, 1], 2

    def generate(self, draw: Draw) -> Arguments:
        """Small targets, or one that few of the sums reach."""
        if draw.is_large or draw.chance(0.15):
            return total_off_the_step(draw, 200, 1000)
        return draw.distinct(draw.size(1, 200), 1, 1000), draw.choice((draw.between(1, 30), draw.number(1, 1000)))

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 200), (1, 1000))
        promised.distinct("nums", nums)
        promised.number("target", target, (1, 1000))


class P0378(Entry):
    name = "0378-kth-smallest-element-in-a-sorted-matrix"
    hints = Hints(restated=("matrix[i] is sorted", "the columns of matrix are sorted"), any_values=True)


def _collection(draw: Draw, name: str, most_copies: int) -> Arguments:
    calls, copies, size = Calls(draw, name), Counter[int](), 0
    if is_trial(draw):
        values = draw.distinct(5, INT_MIN, INT_MAX)
        for value in draw.shuffled(values + values[:1] * 2):
            calls.add("insert", value)
        for value in values[-2:]:
            repeated_calls(calls, TRIAL_CALLS // 2, "getRandom")
            calls.add("remove", value)
        return repeated_calls(calls, TRIAL_CALLS // 2, "getRandom")
    key = few(draw, INT_MIN, INT_MAX)
    for method in calls.turns(2 * 10**5, "insert insert insert remove remove", "getRandom remove"):
        if method != "getRandom":
            value = key()
            after = max(0, min(most_copies, copies[value] + (1 if method == "insert" else -1)))
            size, copies[value] = size + after - copies[value], after
            calls.add(method, value)
        elif size:
            calls.add(method)
    return calls.arguments


class P0380(Entry):
    name = "0380-insert-delete-getrandom-o1"
    checker = Checker(members_of_set, methods=("getRandom",), is_random=True)
    invalid = ["RandomizedSet", "insert", "insert", "remove", "getRandom"], [[], [1], [1], [1], []]

    def generate(self, draw: Draw) -> Arguments:
        """Draws only while there is a member."""
        return _collection(draw, "RandomizedSet", most_copies=1)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        members = set()
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            promised.each("val", given, INT32)
            if name == "insert":
                members.add(given[0])
            elif name == "remove":
                members.discard(given[0])
            else:
                promised.that(members, "there is an item whenever getRandom is called")


class P0381(Entry):
    name = "0381-insert-delete-getrandom-o1-duplicates-allowed"
    checker = Checker(members_of_multiset, methods=("getRandom",), is_random=True)
    invalid = ["RandomizedCollection", "insert", "remove", "getRandom"], [[], [1], [1], []]

    def generate(self, draw: Draw) -> Arguments:
        """Draws only while there is a member."""
        return _collection(draw, "RandomizedCollection", most_copies=10**6)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        copies: Counter[int] = Counter()
        size = 0
        for name, given in promised.calls(names, arguments, 2 * 10**5):
            promised.each("val", given, INT32)
            if name == "getRandom":
                promised.that(size, "there is an item whenever getRandom is called")
            elif name == "insert" or copies[given[0]]:
                change = 1 if name == "insert" else -1
                copies[given[0]] += change
                size += change


class P0382(Entry):
    name = "0382-linked-list-random-node"
    checker = Checker(values_of_list, methods=("getRandom",), is_random=True)
    invalid = ["Solution", "getRandom"], [[[10001]], []]

    def generate(self, draw: Draw) -> Arguments:
        """A long list gets few calls, as the problem invites a walk through it at each."""
        if is_trial(draw):
            values = draw.different(draw.between(3, 6), -(10**4), 10**4)
            return repeated_calls(Calls(draw, "Solution", [values[1], *values]), TRIAL_CALLS, "getRandom")
        return Calls(draw, "Solution", draw.numbers(draw.size(1, 10**4), -(10**4), 10**4)).mix(100, "getRandom")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.numbers("head", arguments[0][0], (1, 10**4), (-(10**4), 10**4))
        promised.calls(names, arguments, 10**4)


class P0384(Entry):
    name = "0384-shuffle-an-array"
    checker = Checker(shuffles, methods=("shuffle",), is_random=True)
    invalid = ["Solution", "shuffle"], [[[1, 1]], []]

    def generate(self, draw: Draw) -> Arguments:
        """A trial has as many calls as are allowed: the usual wrong shuffle is only a little unfair."""
        if is_trial(draw):
            calls = Calls(draw, "Solution", draw.different(5 if draw.form is Form.RANDOM else 3, 0, 9))
            repeated_calls(calls, 10**4 - 1, "shuffle")
            return repeated_calls(calls, 1, "reset")
        nums = draw.distinct(draw.size(1, 50), -(10**6), 10**6)
        return Calls(draw, "Solution", nums).mix(200 if draw.is_large else 8, "shuffle", "reset")

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (nums,) = arguments[0]
        promised.numbers("nums", nums, (1, 50), (-(10**6), 10**6))
        promised.distinct("nums", nums)
        promised.calls(names, arguments, 10**4)


class P0385(Entry):
    name = "0385-mini-parser"
    adapter = "nested_parser"
    invalid = ("[1],[2]",)

    def generate(self, draw: Draw) -> Arguments:
        """A nested list, or one bare number."""
        is_bare = not draw.is_large and draw.chance(0.15)
        value = draw.number(-(10**6), 10**6) if is_bare else _nested(draw, draw.size(0, 5000))
        return (json.dumps(value, separators=(",", ":")),)

    def validate(self, s: Value) -> None:
        promised.that(isinstance(s, str), "s is a string")
        promised.text("s", s, (1, 5 * 10**4), DIGITS + "[]-,")
        item = r"\[*(?:\[\]|0|-?[1-9]\d{0,6})\]*"
        promised.form("s", s, rf"{item}(?:,{item})*", "made of integers and lists, with commas between them")
        depth = 0
        for character in s:
            depth += (character == "[") - (character == "]")
            promised.that(depth >= (character == ","), "s is one integer or one list")
        promised.that(depth == 0, "each bracket of s is closed")
        promised.each("s", [int(number) for number in re.findall(r"-?\d+", s)], (-(10**6), 10**6))


class P0388(Entry):
    name = "0388-longest-absolute-file-path"
    invalid = ("a.txt\n\tb.txt",)

    def generate(self, draw: Draw) -> Arguments:
        """A tree of folders and files; there may be several at the top, and no file at all."""
        lines, folders, seen = [], list[str](), set[tuple[str, ...]]()
        for stem in draw.words(draw.size(1, 110), 1, 12, LOWER + UPPER + DIGITS):
            if draw.form is not Form.CHAIN and draw.chance(0.4):
                del folders[draw.between(0, len(folders)) :]
            name = stem + draw.choice(("", "", "", " b"))
            name += f".{draw.text(draw.between(1, 3))}" if draw.chance(0.4) else ""
            if (*folders, name) not in seen:
                seen.add((*folders, name))
                lines.append("\t" * len(folders) + name)
                folders += [name] * ("." not in name)
        return ("\n".join(lines),)

    def validate(self, listing: str) -> None:
        promised.length("input", listing, (1, 10**4))
        open_directories: list[set[str]] = [set()]
        for line in listing.split("\n"):
            name = line.lstrip("\t")
            depth = len(line) - len(name)
            pattern = r"[A-Za-z0-9 ]+(\.[A-Za-z0-9 ]+)?"
            promised.form("each name in input", name, pattern, "letters, digits and spaces, with at most one inner dot")
            promised.that(depth < len(open_directories), "each indented line of input lies in a directory")
            del open_directories[depth + 1 :]
            promised.that(name not in open_directories[depth], "no two entries of input have the same path")
            open_directories[depth].add(name)
            if "." not in name:
                open_directories.append(set())


class P0389(Entry):
    name = "0389-find-the-difference"
    invalid = "ab", "acd"

    def generate(self, draw: Draw) -> Arguments:
        """The added letter is often in the text already."""
        text = draw.text(draw.size(0, 1000))
        return text, "".join(draw.shuffled(text + draw.text(1)))

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (0, 1000), LOWER)
        promised.text("t", t, (len(s) + 1, len(s) + 1), LOWER)
        promised.that(Counter(s) <= Counter(t), "t holds all the letters of s")


class P0390(Entry):
    name = "0390-elimination-game"
    hints = Hints(harmless=True)


class P0391(Entry):
    name = "0391-perfect-rectangle"
    invalid = ([[0, 0, 1, 0]],)

    def generate(self, draw: Draw) -> Arguments:
        """A rectangle cut into pieces; one may be moved, lost or there twice."""
        count = draw.size(1, 19999)
        reach = draw.choice((count + 1, 10**5 - 1))
        pieces = [[-reach, -draw.between(1, reach), draw.between(1, reach), reach]]
        for _ in range(count - 1):
            piece, axis = draw.choice(pieces), draw.between(0, 1)
            if piece[axis + 2] - piece[axis] > 1:
                pieces.append(list(piece))
                piece[axis + 2] = pieces[-1][axis] = draw.between(piece[axis] + 1, piece[axis + 2] - 1)
        first, *rest = draw.shuffled(pieces)
        moved = [first[0] + 1, first[1], first[2] + 1, first[3]]
        return (draw.shuffled(rest + draw.choice(([first], [first], [first], [moved], [first, first], []))) or [first],)

    def validate(self, rectangles: list[list[int]]) -> None:
        place = -(10**5), 10**5
        promised.rows("rectangles", rectangles, (1, 2 * 10**4), place, place, place, place)
        is_proper = all(left < right and bottom < top for left, bottom, right, top in rectangles)
        promised.that(is_proper, "each rectangle has x < a and y < b")


class P0393(Entry):
    name = "0393-utf-8-validation"
    invalid = ([256],)

    def generate(self, draw: Draw) -> Arguments:
        """Characters of one to four bytes; the last may be cut short, or a byte be wrong."""
        data = []
        for _ in range(draw.size(1, 4990)):
            more, low, high = draw.choice(((0, 0, 127), (1, 192, 223), (2, 224, 239), (3, 240, 247)))
            data += [draw.between(low, high), *draw.several(more, 128, 191)]
        place = draw.between(0, len(data) - 1)
        changed = [*data[:place], draw.choice((0, 127, 128, 191, 192, 248, 255)), *data[place + 1 :]]
        return (draw.choice((data, data, data, changed, data[:-1] or data, [*data, 248, 130, 130, 130, 130])),)

    def validate(self, data: list[int]) -> None:
        promised.numbers("data", data, (1, 2 * 10**4), (0, 255))


def _repeated(draw: Draw, pieces: int, room: int) -> str:
    most = min(300, room // (2 * pieces))
    times = draw.between(1, most if draw.is_large else min(most, draw.choice((3, 3, 12, 110))))
    return f"{times}[{_repeats(draw, pieces, room // times)}]"


def _repeats(draw: Draw, pieces: int, room: int) -> str:
    """An encoding of at most `room` letters, given room for two a piece."""
    if pieces > 1:
        text = "".join(_repeats(draw, part, room * part // pieces) for part in draw.parts(pieces, 2))
        return text if draw.chance(0.4) or room < 8 * pieces else _repeated(draw, pieces, room)
    return draw.text(draw.between(1, 2)) if draw.chance(0.5) or room < 8 else _repeated(draw, 1, room)


class P0394(Entry):
    name = "0394-decode-string"
    invalid = ("2[a]3b",)

    def generate(self, draw: Draw) -> Arguments:
        """Repeats within and beside each other."""
        text = _repeats(draw, min(draw.size(1, 6), draw.between(3, 6)), 10**5 if draw.is_large else 400)
        draw.require(len(text) <= 30)
        return (text,)

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 30))
        pattern = r"(([1-9][0-9]*\[)*[a-z]\]*)+"
        promised.form("s", s, pattern, "lowercase letters and groups k[...] that are not empty")
        repeats, decoded = [1], 0
        for token in re.findall(r"[0-9]+\[|.", s):
            if token == "]":
                repeats.pop()
                promised.that(repeats, "the brackets of s match")
            elif token.endswith("["):
                promised.number("each number of s", int(token[:-1]), (1, 300))
                repeats.append(repeats[-1] * int(token[:-1]))
            else:
                decoded += repeats[-1]
        promised.that(len(repeats) == 1, "the brackets of s match")
        promised.number("the decoded length of s", decoded, (1, 10**5))


class P0396(Entry):
    name = "0396-rotate-function"
    hints = Hints(harmless=True)


class P0398(Entry):
    name = "0398-random-pick-index"
    checker = Checker(indices_of_targets, methods=("pick",), is_random=True)
    invalid = ["Solution", "pick"], [[[1, 3]], [2]]

    def generate(self, draw: Draw) -> Arguments:
        """Targets that are in the array."""
        if is_trial(draw):
            first, second = draw.distinct(2, INT_MIN, INT_MAX)
            calls = Calls(draw, "Solution", draw.shuffled([first] * 4 + [second] * 3))
            for _ in range(TRIAL_CALLS):
                calls.add("pick", draw.choice((first, second)))
            return calls.arguments
        nums = draw.numbers(draw.size(1, 2 * 10**4), INT_MIN, INT_MAX)
        return Calls(draw, "Solution", nums).mix(200, "pick", pick=lambda: [draw.choice(nums)])

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (nums,) = arguments[0]
        promised.numbers("nums", nums, (1, 2 * 10**4), INT32)
        targets = {target for _, (target,) in promised.calls(names, arguments, 10**4)}
        promised.that(targets <= set(nums), "each target is in nums")


def _quotients_agree(equations: list[list[str]], values: list[float]) -> bool:
    # Each variable has a group, and a size within it. Sizes are logarithms, so that no chain overflows.
    group = {variable: variable for variable in promised.flat(equations)}
    size = dict.fromkeys(group, 0.0)
    for (above, below), value in zip(equations, values, strict=True):
        error = math.log(value) - (size[above] - size[below])
        if group[above] != group[below]:
            for variable in [variable for variable in group if group[variable] == group[above]]:
                group[variable] = group[below]
                size[variable] += error
        elif abs(error) > 1e-9:
            return False
    return True


class P0399(Entry):
    name = "0399-evaluate-division"
    invalid = [["a", "b"], ["b", "a"]], [2.0, 2.0], [["a", "b"]]

    def generate(self, draw: Draw) -> Arguments:
        """Ratios of hidden values that divide exactly, so that no cycle contradicts itself."""
        stranger, *names = draw.shuffled(draw.words(draw.size(4, 16), 1, 5, LOWER + DIGITS, distinct=True))
        draw.require(len(names) > 1)
        worths = [draw.choice((1, 2, 4, 5, 8, 10, 16, 20)) for _ in names]
        edges = simple_graph(draw, len(names), min(20, draw.between(len(names) // 2, len(names) + 2)))
        asked = [*(names[node] for edge in edges for node in edge), stranger]
        queries = [[draw.choice(asked), draw.choice(asked)] for _ in range(draw.size(2, 19))]
        queries += [[stranger, stranger]] * draw.chance(0.3)
        return (
            [[names[top], names[bottom]] for top, bottom in edges],
            [worths[a] / worths[b] for a, b in edges],
            queries,
        )

    def validate(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> None:
        for name, pairs in (("equations", equations), ("queries", queries)):
            promised.rectangle(name, pairs, (1, 20), (2, 2))
            promised.words(name, promised.flat(pairs), (2, 40), (1, 5), LOWER + DIGITS)
        promised.length("values", values, (len(equations), len(equations)))
        promised.that(all(0 < value <= 20 for value in values), "each of values is above 0 and at most 20")
        promised.that(_quotients_agree(equations, values), "the equations agree with each other")
