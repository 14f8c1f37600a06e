"""The entries of problems 2401 to 2500. `lcgen.cases.entry` tells how to write one."""

from collections import Counter
from datetime import date, timedelta
from itertools import accumulate, pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import connected_graph, simple_graph, weighted
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.intervals import index_ranges, span
from lcgen.cases.kit.lists import finishing_times, unrepeated
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.kit.near_misses import perhaps_altered, perhaps_off_by_one
from lcgen.cases.kit.numbers import any_magnitude, costly_size, long_number
from lcgen.cases.kit.promised import Tree
from lcgen.cases.kit.strings import equal_counts
from lcgen.cases.kit.subarrays import valleys
from lcgen.cases.kit.substrings import nearly_subsequence
from lcgen.cases.kit.times import LAST_MINUTE, clock_time, hidden_time
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.kit.worst_cases import is_largest, late_peak, varied
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Value


class P2401(Entry):
    name = "2401-longest-nice-subarray"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Values with one or two bits."""
        count, top = draw.size(1, 10**5), draw.choice((3, 7, 15, 28, 29))
        bits = zip(draw.several(count, 0, top), draw.several(count, 0, top), strict=True)
        return ([1 << one | (1 << other if draw.chance(0.3) else 0) for one, other in bits],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**9))


class P2402(Entry):
    name = "2402-meeting-rooms-iii"
    invalid = 2, [[0, 10], [0, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Many long meetings in few rooms are delayed beyond 32 bits."""
        count = draw.size(1, 10**5, 2)
        if is_largest(draw, Look.RISING, Look.HIGHEST):
            meetings = [[start, draw.between(3 * 10**5, 5 * 10**5)] for start in draw.different(count, 0, 10**5)]
            return 7 if draw.look is Look.RISING else 3, meetings
        starts, longest = draw.distinct(count, 0, 5 * 10**5 - 1), draw.choice((3, 10, 30, 5 * 10**5))
        rooms = 100 if draw.is_large or draw.chance(0.05) else draw.between(1, 5)
        return rooms, [[start, min(5 * 10**5, start + draw.between(1, longest))] for start in starts]

    def validate(self, n: int, meetings: list[list[int]]) -> None:
        promised.number("n", n, (1, 100))
        promised.rows("meetings", meetings, (1, 10**5), (0, 5 * 10**5), (0, 5 * 10**5))
        promised.spans("meetings", meetings, strictly=True)
        promised.distinct("the starts of meetings", (start for start, _ in meetings))


def _two_spans(draw: Draw, last: int) -> list[list[int]]:
    """Spans that often touch, or just fail to."""
    first, second = span(draw, 0, last), span(draw, 0, last)
    if draw.chance(0.5):
        start = min(last, first[1] + draw.between(0, 1))
        second = [start, draw.between(start, last)]
    return draw.shuffled((first, second))


def _check_common_year_date(name: str, date: str) -> None:
    promised.form(name, date, r"(0[1-9]|1[0-2])-[0-9]{2}", "a date written as MM-DD")
    days = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[int(date[:2]) - 1]
    promised.number(f"the day of {name}", int(date[3:]), (1, days))


class P2409(Entry):
    name = "2409-count-days-spent-together"
    invalid = "02-15", "02-29", "02-16", "03-01"

    def generate(self, draw: Draw) -> Arguments:
        """Two stays within a common year."""
        return tuple(str(date(2001, 1, 1) + timedelta(day))[5:] for stay in _two_spans(draw, 364) for day in stay)

    def validate(self, arrive_alice: str, leave_alice: str, arrive_bob: str, leave_bob: str) -> None:
        for person, arrive, leave in (("Alice", arrive_alice, leave_alice), ("Bob", arrive_bob, leave_bob)):
            _check_common_year_date(f"arrive{person}", arrive)
            _check_common_year_date(f"leave{person}", leave)
            promised.that(arrive <= leave, f"arrive{person} <= leave{person}")


class P2415(Entry):
    name = "2415-reverse-odd-levels-of-binary-tree"
    invalid = ([2, 3, None, 8],)

    def generate(self, draw: Draw) -> Arguments:
        """A tree whose levels are all full."""
        return (draw.numbers(2 ** costly_size(draw, 1, 6, 14) - 1, 0, 10**5),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 2**14), (0, 10**5))
        count = len(promised.nodes_of(root))
        promised.that((count + 1).bit_count() == 1 and None not in root[:count], "each level of root is full")


class P2420(Entry):
    name = "2420-find-all-good-indices"
    invalid = [2, 1, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """Valleys and plateaus about as wide as is asked for."""
        count = draw.size(3, 10**5)
        reach = count // 5 if draw.is_large else any_magnitude(draw, 1, count // 2)
        return valleys(draw, count, reach, 1, 10**6), reach

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (3, 10**5), (1, 10**6))
        promised.number("k", k, (1, len(nums) // 2))


class P2423(Entry):
    name = "2423-remove-letter-to-equalize-frequency"
    invalid = ("a",)

    def generate(self, draw: Draw) -> Arguments:
        return equal_counts(draw)

    def validate(self, word: str) -> None:
        promised.text("word", word, (2, 100), LOWER)


class P2424(Entry):
    name = "2424-longest-uploaded-prefix"
    invalid = ["LUPrefix", "upload", "upload", "longest"], [[4], [1], [1], []]

    def generate(self, draw: Draw) -> Arguments:
        """Each video at most once."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # The prefix is long at each of many questions.
            calls = Calls(draw, "LUPrefix", 10**5)
            for video in range(1, 35_001):
                calls.add("upload", video)
                calls.add("longest")
            return calls.arguments
        waiting = draw.permutation(draw.size(1, 12_000), 1)[::-1]
        calls = Calls(draw, "LUPrefix", len(waiting))
        return calls.mix(2 * 10**5, "upload upload", "longest", upload=lambda: [waiting.pop()] if waiting else None)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        (n,) = arguments[0]
        promised.number("n", n, (1, 10**5))
        videos = promised.flat(given for _, given in promised.calls(names, arguments, 2 * 10**5))
        promised.each("video", videos, (1, n))
        promised.that(len(set(videos)) == len(videos), "no video is uploaded twice")
        promised.that("longest" in names, "longest is called")


class P2426(Entry):
    name = "2426-number-of-pairs-satisfying-inequality"
    invalid = [3, 2, 5], [2, 2], 1

    def generate(self, draw: Draw) -> Arguments:
        """It takes over 65,536 items for the pairs to pass 32 bits."""
        if is_largest(draw, Look.RISING):
            return draw.several(70_000, 0, 9), draw.several(70_000, 0, 9), 17
        count = draw.size(2, 10**5, 3)
        first, second = varied(draw, count, -(10**4), 10**4), varied(draw, count, -(10**4), 10**4)
        return first, second[::-1], draw.number(-(10**4), 10**4)

    def validate(self, nums1: list[int], nums2: list[int], diff: int) -> None:
        promised.numbers("nums1", nums1, (2, 10**5), (-(10**4), 10**4))
        promised.numbers("nums2", nums2, (len(nums1), len(nums1)), (-(10**4), 10**4))
        promised.number("diff", diff, (-(10**4), 10**4))


class P2429(Entry):
    name = "2429-minimize-xor"
    hints = Hints(harmless=True)


class P2432(Entry):
    name = "2432-the-employee-that-worked-on-the-longest-task"
    invalid = 2, [[0, 3], [0, 5]]

    def generate(self, draw: Draw) -> Arguments:
        """Tasks whose lengths tie, with no employee twice in a row."""
        employees, count = draw.size(2, 500), draw.size(1, 500)
        workers = unrepeated(draw.several(count, 0, employees - 1), 0, employees - 1)
        return employees, list(zip(workers, finishing_times(draw, count, 500), strict=True))

    def validate(self, n: int, logs: list[list[int]]) -> None:
        promised.number("n", n, (2, 500))
        promised.rows("logs", logs, (1, 500), (0, n - 1), (1, 500))
        promised.ascending("the list of leave times", (time for _, time in logs), strictly=True)
        promised.that(all(one[0] != other[0] for one, other in pairwise(logs)), "no employee has two tasks in a row")


class P2433(Entry):
    name = "2433-find-the-original-array-of-prefix-xor"
    hints = Hints(any_values=True)


class P2437(Entry):
    name = "2437-number-of-valid-clock-times"
    invalid = ("24:?0",)

    def generate(self, draw: Draw) -> Arguments:
        """A time of the 24-hour clock with hidden digits."""
        return hidden_time(draw, 24)

    def validate(self, time: str) -> None:
        pattern = r"([01?][0-9?]|2[0-3?]):[0-5?][0-9?]"
        promised.form("time", time, pattern, "a time from 00:00 to 23:59, in which ? may hide digits")


class P2438(Entry):
    name = "2438-range-product-queries-of-powers"
    invalid = 5, [[0, 2]]

    def generate(self, draw: Draw) -> Arguments:
        """Ranges over a number's set bits."""
        number = draw.choice((2**29 - 1, draw.between(1, 10**9), any_magnitude(draw, 1, 10**9)))
        return number, index_ranges(draw, draw.size(1, 10**5, 2), number.bit_count())

    def validate(self, n: int, queries: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**9))
        last = n.bit_count() - 1
        promised.rows("queries", queries, (1, 10**5), (0, last), (0, last))
        promised.spans("queries", queries)


class P2440(Entry):
    name = "2440-create-components-with-same-value"
    invalid = [2, 2, 2], [[0, 1], [1, 0]]

    def generate(self, draw: Draw) -> Arguments:
        """Small trees of one sum, joined into one."""
        total = draw.number(1, 50)
        nums: list[int] = []
        edges = []
        for _ in range(draw.size(1, 5000)):
            first = len(nums)
            nums += draw.parts(total, draw.between(1, min(4, total)))
            edges += [
                (draw.between(first if node > first else 0, node - 1), node) for node in range(max(1, first), len(nums))
            ]
        nums[-1] = draw.near(nums[-1], 1, 50)
        return nums, draw.shuffled(draw.shuffled(edge) for edge in edges)

    def validate(self, nums: list[int], edges: list[list[int]]) -> None:
        n = len(nums)
        promised.numbers("nums", nums, (1, 2 * 10**4), (1, 50))
        promised.rows("edges", edges, (n - 1, n - 1), (0, n - 1), (0, n - 1))
        promised.tree("edges", edges, n)


class P2444(Entry):
    name = "2444-count-subarrays-with-fixed-bounds"
    invalid = [1], 1, 1

    def generate(self, draw: Draw) -> Arguments:
        """Many values are a bound, and a few lie just outside."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Nothing lies outside, so the count passes 32 bits.
            return draw.several(10**5, 1, 5), 1, 5
        low, high = sorted(draw.numbers(2, 1, 10**6))
        outside = [max(1, low - 1), min(10**6, high + 1)] * draw.between(0, 1)
        pool = [low, high, draw.between(low, high)] * 3 + outside
        nums = [draw.choice(pool) for _ in range(draw.size(2, 10**5))]
        return (nums, high, low) if draw.chance(0.05) else (nums, low, high)

    def validate(self, nums: list[int], min_k: int, max_k: int) -> None:
        promised.numbers("nums", nums, (2, 10**5), (1, 10**6))
        promised.number("minK", min_k, (1, 10**6))
        promised.number("maxK", max_k, (1, 10**6))


class P2446(Entry):
    name = "2446-determine-if-two-events-have-conflict"
    invalid = ["02:00", "01:15"], ["02:00", "03:00"]

    def generate(self, draw: Draw) -> Arguments:
        """Two events of one day."""
        return tuple([clock_time(minute) for minute in event] for event in _two_spans(draw, LAST_MINUTE))

    def validate(self, event1: list[str], event2: list[str]) -> None:
        for name, event in (("event1", event1), ("event2", event2)):
            promised.length(name, event, (2, 2))
            for time in event:
                promised.form(f"{name}[i]", time, r"([01][0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59")
            promised.ascending(name, event)


class P2447(Entry):
    name = "2447-number-of-subarrays-with-gcd-equal-to-k"
    invalid = [9, 3], 0

    def generate(self, draw: Draw) -> Arguments:
        """Mostly small multiples of k."""
        k = draw.number(1, 10**9)
        nums = [k * times for times in draw.several(draw.size(1, 1000), 1, min(12, 10**9 // k))]
        return [draw.near(value, 1, 10**9) if draw.chance(0.2) else value for value in nums], k

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 1000), (1, 10**9))
        promised.number("k", k, (1, 10**9))


class P2448(Entry):
    name = "2448-minimum-cost-to-make-array-equal"
    invalid = [1, 3], [2]

    def generate(self, draw: Draw) -> Arguments:
        """Values and costs whose total stays exact in a double."""
        count = draw.size(1, 10**5, 2)
        return draw.numbers(count, 1, 10**6), draw.shuffled(draw.numbers(count, 1, min(10**6, 9 * 10**9 // count)))

    def validate(self, nums: list[int], cost: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))
        promised.numbers("cost", cost, (len(nums), len(nums)), (1, 10**6))
        items, total = sorted(zip(nums, cost, strict=True)), sum(cost)
        weights = accumulate(price for _, price in items)
        median = next(num for (num, _), weight in zip(items, weights, strict=True) if 2 * weight >= total)
        promised.that(sum(abs(num - median) * price for num, price in items) < 2**53, "the answer is less than 2^53")


class P2449(Entry):
    name = "2449-minimum-number-of-operations-to-make-arrays-similar"
    invalid = [1, 3], [2, 2]

    def generate(self, draw: Draw) -> Arguments:
        """An array, and what moving even amounts between its values makes of it."""
        values = draw.numbers(draw.size(1, 10**5, 3), 1, 10**6)
        target, most = list(values), draw.choice((2, 5, 10**6))
        for giver, taker in rows_of(draw.several(2 * len(values), 0, len(values) - 1), 2):
            amount = 2 * draw.between(0, min(most, (target[giver] - 1) // 2, (10**6 - target[taker]) // 2))
            target[giver] -= amount
            target[taker] += amount
        return values, draw.shuffled(target)

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every value has to go half the range."""
        half = draw.size(1, 10_000)
        return [2, 10**6] * half, [500_002, 500_000] * half

    def validate(self, nums: list[int], target: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))
        promised.numbers("target", target, (len(nums), len(nums)), (1, 10**6))
        promised.that(sum(nums) == sum(target), "nums and target have the same sum")
        is_alike = sum(num % 2 for num in nums) == sum(num % 2 for num in target)
        promised.that(is_alike, "nums and target have equally many odd values")


class P2451(Entry):
    name = "2451-odd-string-difference"
    invalid = (["ab", "bc", "cd"],)

    def generate(self, draw: Draw) -> Arguments:
        """Shifts of one word, and one of another word."""
        length, top = draw.size(2, 20), draw.choice((1, 3, 12, 25))
        usual, odd = draw.several(length, 0, top), draw.several(length, 0, top)
        odd = odd if draw.chance(0.5) else usual[:-1] + odd[-1:]
        draw.require(len({a - b for a, b in zip(usual, odd, strict=True)}) > 1)
        shapes = draw.shuffled([odd] + [usual] * draw.size(2, 99))
        shifts = draw.several(len(shapes), 0, 25 - top)
        return (
            ["".join(LOWER[place + shift] for place in shape) for shape, shift in zip(shapes, shifts, strict=True)],
        )

    def validate(self, words: list[str]) -> None:
        promised.board("words", words, (3, 100), (2, 20), LOWER)
        differences = Counter(tuple(ord(b) - ord(a) for a, b in pairwise(word)) for word in words)
        promised.that(
            sorted(differences.values()) == [1, len(words) - 1], "all words but one have the same differences"
        )


class P2452(Entry):
    name = "2452-words-within-two-edits-of-dictionary"
    invalid = ["word"], ["woods"]

    def generate(self, draw: Draw) -> Arguments:
        """Queries that are up to four edits from a word."""
        length = draw.size(1, 100)
        dictionary, queries = draw.words(draw.size(1, 100), length, length), []
        for _ in range(draw.size(1, 100)):
            word = draw.choice(dictionary)
            for _ in range(draw.between(0, 4)):
                word = draw.altered(word)
            queries.append(word)
        return queries, dictionary

    def validate(self, queries: list[str], dictionary: list[str]) -> None:
        promised.board("queries", queries, (1, 100), (1, 100), LOWER)
        n = len(queries[0])
        promised.words("dictionary", dictionary, (1, 100), (n, n), LOWER)


class P2454(Entry):
    name = "2454-next-greater-element-iv"
    invalid = ([2, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Any values, or falling ones."""
        return (late_peak(draw, draw.numbers(draw.size(1, 10**5), 0, 10**9)),)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (0, 10**9))


class P2456(Entry):
    name = "2456-most-popular-video-creator"
    comparison = ANY_ORDER
    hints = Hints(any_values=True)


class P2457(Entry):
    name = "2457-minimum-addition-to-make-integer-beautiful"
    invalid = 16, 0

    def generate(self, draw: Draw) -> Arguments:
        """A number, and a target up to just over its digit sum."""
        number = 10**12 if draw.chance(0.02) else long_number(draw, 12, draw.choice((DIGITS, "0199")))
        return number, draw.between(1, sum(map(int, str(number))) + 1)

    def validate(self, n: int, target: int) -> None:
        # A power of ten is beautiful for every target, so an answer always exists.
        promised.number("n", n, (1, 10**12))
        promised.number("target", target, (1, 150))


class P2458(Entry):
    name = "2458-height-of-binary-tree-after-subtree-removal-queries"
    invalid = [1, 3, 2], [1]

    def generate(self, draw: Draw) -> Arguments:
        """A tree, and nodes other than its root."""
        nodes = draw.size(2, 10**5, 2)
        tree = binary_tree(draw, draw.permutation(nodes, 1))
        others = [value for value in tree[1:] if value is not None]
        return tree, [draw.choice(others) for _ in range(draw.size(1, min(nodes, 10**4)))]

    def validate(self, root: Tree, queries: list[int]) -> None:
        promised.binary_tree("root", root, (2, 10**5), (1, 10**5))
        values = promised.nodes_of(root)
        promised.permutation("root", values, 1)
        promised.numbers("queries", queries, (1, min(len(values), 10**4)), (1, len(values)))
        promised.that(values[0] not in queries, "no query is the value of the root")


class P2461(Entry):
    name = "2461-maximum-sum-of-distinct-subarrays-with-length-k"
    invalid = [1, 5], 3

    def generate(self, draw: Draw) -> Arguments:
        """Wide windows without a repeat, whose sums pass 32 bits, or with one that comes late."""
        count = draw.size(1, 10**5)
        if is_largest(draw, Look.RISING):
            return draw.permutation(count, 1), count // 2
        if is_largest(draw, Look.FALLING):
            return [10**5 - at % (count // 3) for at in range(count)], count // 3 + 1
        nums = draw.distinct(count, 1, 10**5) if draw.chance(0.15) else varied(draw, count, 1, 10**5)
        return nums, any_magnitude(draw, 1, count)

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**5))
        promised.number("k", k, (1, len(nums)))


class P2463(Entry):
    name = "2463-minimum-total-distance-traveled"
    invalid = [0, 4, 6], [[2, 1], [6, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Factories that can repair all robots, often only just."""
        robots, factories = draw.size(1, 100), draw.size(1, 100)
        spare = draw.choice((0, 1, robots))
        limits = [min(robots, limit + draw.between(0, spare)) for limit in draw.parts(robots, factories, 0)]
        places = draw.distinct(factories, -(10**9), 10**9)
        return draw.distinct(robots, -(10**9), 10**9), list(zip(places, limits, strict=True))

    def validate(self, robot: list[int], factory: list[list[int]]) -> None:
        promised.numbers("robot", robot, (1, 100), (-(10**9), 10**9))
        promised.distinct("robot", robot)
        promised.rows("factory", factory, (1, 100), (-(10**9), 10**9), (0, len(robot)))
        promised.distinct("the positions of factory", (position for position, _ in factory))
        promised.that(sum(limit for _, limit in factory) >= len(robot), "the factories can repair all the robots")


class P2467(Entry):
    name = "2467-most-profitable-path-in-a-tree"
    hints = Hints(restated=("amount[i] is -10000, -9998, -100, -6, -4, -2, 0, 2, 4, 6, 8, 100, 9998 or 10000",))


class P2468(Entry):
    name = "2468-split-message-based-on-limit"
    invalid = "short message", 0

    def generate(self, draw: Draw) -> Arguments:
        """Limits that leave little room beside the suffix."""
        message = draw.text(draw.size(1, 10**4) * draw.choice((1, 1, 4)), LOWER + " ")[: 10**4]
        return message, draw.between(4, 16) if draw.chance(0.8) else draw.number(1, 10**4)

    def validate(self, message: str, limit: int) -> None:
        promised.text("message", message, (1, 10**4), LOWER + " ")
        promised.number("limit", limit, (1, 10**4))


class P2470(Entry):
    name = "2470-number-of-subarrays-with-lcm-equal-to-k"
    invalid = [3, 0], 6

    def generate(self, draw: Draw) -> Arguments:
        """Mostly divisors of k."""
        k = draw.number(1, 1000) if draw.chance(0.4) else draw.choice((6, 12, 30, 36, 60, 210, 720, 840))
        divisors = [each for each in range(1, k + 1) if k % each == 0]
        count, strays = draw.size(1, 1000), draw.choice((0, 0.1, 0.1, 0.9))
        return [draw.between(1, 1000) if draw.chance(strays) else draw.choice(divisors) for _ in range(count)], k

    def validate(self, nums: list[int], k: int) -> None:
        promised.numbers("nums", nums, (1, 1000), (1, 1000))
        promised.number("k", k, (1, 1000))


class P2477(Entry):
    name = "2477-minimum-fuel-cost-to-report-to-the-capital"
    hints = Hints(harmless=True)

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: everybody drives alone, down one long road."""
        return [[city, city + 1] for city in range(draw.size(1, 66_000))], 1


class P2478(Entry):
    name = "2478-number-of-beautiful-partitions"
    invalid = "2304", 1, 2

    def generate(self, draw: Draw) -> Arguments:
        """Pieces that start with a prime digit and end with another digit."""
        pieces = [
            draw.choice("2357") + draw.text(draw.between(0, 2), DIGITS[1:]) + draw.choice("14689")
            for _ in range(draw.size(1, 250))
        ]
        text = perhaps_altered(draw, "".join(pieces), DIGITS[1:])
        return text, draw.between(1, len(pieces) // 2 + 1), draw.between(1, min(4, len(text)))

    def validate(self, s: str, k: int, min_length: int) -> None:
        promised.text("s", s, (1, 1000), "123456789")
        promised.number("k", k, (1, len(s)))
        promised.number("minLength", min_length, (1, len(s)))


class P2485(Entry):
    name = "2485-find-the-pivot-integer"
    invalid = (0,)

    def generate(self, draw: Draw) -> Arguments:
        """Only four numbers of the range have one."""
        return (draw.near(draw.choice((1, 8, 49, 288)), 1, 1000) if draw.chance(0.5) else draw.number(1, 1000),)

    def validate(self, n: int) -> None:
        promised.number("n", n, (1, 1000))


class P2486(Entry):
    name = "2486-append-characters-to-string-to-make-subsequence"
    invalid = "abc", ""

    def generate(self, draw: Draw) -> Arguments:
        return nearly_subsequence(draw)

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER)
        promised.text("t", t, (1, 10**5), LOWER)


class P2490(Entry):
    name = "2490-circular-sentence"
    invalid = ("ab  ba",)

    def generate(self, draw: Draw) -> Arguments:
        """Each word starts as the last one ends. A near miss may differ in case alone."""
        joints = draw.text(draw.size(1, 80), LOWER + UPPER)
        ends = zip(joints, joints[1:] + joints[0], strict=True)
        words = [
            one if one == other and draw.chance(0.5) else one + draw.text(draw.between(0, 3)) + other
            for one, other in ends
        ]
        place = draw.choice((-1, draw.between(0, len(words) - 1)))
        words[place] = draw.choice((words[place], words[place], words[place].swapcase(), words[place] + "q"))
        return (" ".join(words),)

    def validate(self, sentence: str) -> None:
        promised.text("sentence", sentence, (1, 500), LOWER + UPPER + " ")
        promised.that(all(sentence.split(" ")), "sentence is words joined by single spaces")


class P2491(Entry):
    name = "2491-divide-players-into-teams-of-equal-skill"
    invalid = ([3, 2, 5],)

    def generate(self, draw: Draw) -> Arguments:
        """Pairs of one sum. A near miss may keep the sum of all."""
        total = draw.number(1, 1000) + draw.number(1, 1000)
        first = draw.numbers(draw.size(1, 50_000, 2), max(1, total - 1000), min(1000, total - 1))
        skill = first + [total - value for value in first]
        if draw.chance(0.5):
            skill = perhaps_off_by_one(draw, perhaps_off_by_one(draw, skill, 1, 1000), 1, 1000)
        return (draw.shuffled(skill),)

    def validate(self, skill: list[int]) -> None:
        promised.numbers("skill", skill, (2, 10**5), (1, 1000))
        promised.that(len(skill) % 2 == 0, "the length of skill is even")


class P2492(Entry):
    name = "2492-minimum-score-of-a-path-between-two-cities"
    invalid = 3, [[1, 2, 9]]

    def generate(self, draw: Draw) -> Arguments:
        """The first and last cities are connected, and others may lie apart."""
        cities = draw.size(2, 20_000)
        joined = draw.between(max(2, cities // 2), cities)
        others = draw.shuffled(range(2, cities))
        labels = draw.shuffled([1, cities, *others[: joined - 2]]) + others[joined - 2 :]
        roads = connected_graph(draw, joined, joined - 1 + draw.between(0, joined // 3))
        roads += connected_graph(draw, cities - joined, 0, joined) if joined < cities else []
        return cities, weighted(draw, draw.shuffled([labels[a], labels[b]] for a, b in roads), 1, 10**4)

    def validate(self, n: int, roads: list[list[int]]) -> None:
        promised.number("n", n, (2, 10**5))
        promised.rows("roads", roads, (1, 10**5), (1, n), (1, n), (1, 10**4))
        promised.simple_graph("roads", roads)
        both_ways = roads + [[b, a] for a, b, _ in roads]
        promised.that(n in promised.reached(both_ways, 1), "roads lead from 1 to n")


class P2493(Entry):
    name = "2493-divide-nodes-into-the-maximum-number-of-groups"
    invalid = 3, [[1, 2], [2, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Edges run between two sides, but at times for one."""
        nodes = draw.size(2, 500)
        sides = draw.several(nodes + 1, 0, 1)
        pairs = simple_graph(draw, nodes, draw.between(nodes, draw.choice((2, 4, 20)) * nodes), 1)
        within = [pair for pair in pairs if sides[pair[0]] == sides[pair[1]]]
        edges = [pair for pair in pairs if sides[pair[0]] != sides[pair[1]]] + within[: draw.choice((0, 0, 1))]
        draw.require(edges)
        return nodes, edges

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 500))
        promised.rows("edges", edges, (1, 10**4), (1, n), (1, n))
        promised.simple_graph("edges", edges)


class P2497(Entry):
    name = "2497-maximum-star-sum-of-a-graph"
    hints = Hints(harmless=True)


class P2499(Entry):
    name = "2499-minimum-total-cost-to-make-arrays-unequal"

    def hardest(self, draw: Draw) -> Arguments:
        """The answer passes 32 bits: every index takes part in a swap."""
        nums = [place % 9 + 1 for place in range(draw.size(9, 66_000))]
        return nums, nums
