"""The entries of problems 3601 to 3700. `lcgen.cases.entry` tells how to write one."""

from itertools import accumulate, pairwise, product
from math import isqrt
from statistics import fmean

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import closest_factors, rested_fixtures
from lcgen.cases.kit.checkers.strings import same_letters
from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.graphs import acyclic_graph, connected_graph, simple_graph, sparse_edge_count, weighted
from lcgen.cases.kit.intervals import index_ranges
from lcgen.cases.kit.lists import cut_into_runs, some_of
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.numbers import any_magnitude
from lcgen.cases.kit.points import lattice_points
from lcgen.cases.kit.strings import even_text
from lcgen.cases.kit.tables import (
    FIELDS,
    ID,
    NAMES,
    PLACES,
    THINGS,
    Listed,
    TableDraw,
    Unique,
    column_of,
    groups,
    later,
    require,
    require_clear_rounding,
)
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints


class P3601(TableEntry):
    name = "3601-find-drivers-with-improved-fuel-efficiency"

    def generate(self, draw: TableDraw) -> Arguments:
        """One year's trips. No gain is so near to 0, or to another, that rounding would decide."""
        drivers = draw.table(ID, NAMES[:4], most=4)
        dates = ("2023-01-01", "2023-06-30", "2023-07-01", "2023-12-31")
        rows = draw.table(column_of(drivers), dates, (60.0, 95.5, 120.0, 200.4), (6.0, 8.5, 10.0, 12.3), most=16)
        gains = [0.0]
        for own in groups(rows, 0):
            halves = [[km / litres for _, day, km, litres in own if day in half] for half in (dates[:2], dates[2:])]
            if all(halves):
                first, second = map(fmean, halves)
                require(all(abs(second - first - gain) > 0.02 for gain in gains))
                gains.append(second - first)
                for value in (first, second, second - first):
                    require_clear_rounding(value)
        return drivers, draw.numbered(rows)


class P3604(Entry):
    name = "3604-minimum-time-to-reach-destination-in-directed-graph"

    def generate(self, draw: Draw) -> Arguments:
        """A route to the last node whose windows open in turn, among other edges."""
        nodes = draw.size(1, 10**5, 12)
        inner = draw.shuffled(range(1, nodes - 1))[: nodes if draw.is_large else draw.between(0, nodes)]
        route = [0, *inner, nodes - 1] if nodes > 1 else []
        starts = sorted(draw.numbers(len(route), 0, 10**9 - 10**5))
        edges = [
            [route[step], route[step + 1], starts[step], starts[step] + draw.between(step * draw.is_large, step + 2)]
            for step in range(len(route) - 1)
        ]
        others = simple_graph(draw, nodes, nodes, directed=True)
        times = draw.numbers(2 * len(others), 0, 10**9)
        edges += [[*pair, *sorted((times.pop(), times.pop()))] for pair in others]
        return nodes, draw.shuffled(edges)


class P3606(Entry):
    name = "3606-coupon-code-validator"

    def generate(self, draw: Draw) -> Arguments:
        """Coupons that are valid, or fail for one reason."""
        codes = [even_text(draw, draw.between(1, 4), "abAZz09_") for _ in range(draw.size(1, 100))]
        codes = [draw.choice(("", draw.altered(code, "@- .[`"))) if draw.chance(0.2) else code for code in codes]
        lines = ("electronics", "grocery", "pharmacy", "restaurant") * 4 + ("", "Grocery", "electronic", "travel")
        return codes, [draw.choice(lines) for _ in codes], [draw.chance(0.85) for _ in codes]


class P3607(Entry):
    name = "3607-power-grid-maintenance"

    def generate(self, draw: Draw) -> Arguments:
        """Stations go offline, some twice, and are then asked for."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # One grid, whose lowest stations go offline in turn, so that the next is ever farther to seek.
            outages = [[kind, station] for station in range(1, 15_001) for kind in (2, 1)]
            return 20_000, [[station, station + 1] for station in range(1, 20_000)], outages
        nodes = draw.size(1, 10**5, 8)
        count = draw.size(1, 200_000, 4) + nodes // 2
        queries = [[draw.between(1, 2), station] for station in draw.several(count, 1, nodes)]
        return nodes, simple_graph(draw, nodes, sparse_edge_count(draw, nodes), first=1), [*queries, [1, queries[0][1]]]


class P3609(Entry):
    name = "3609-minimum-moves-to-reach-target-in-grid"

    def generate(self, draw: Draw) -> Arguments:
        """The end of a real walk, or a point beside it."""
        start = draw.numbers(2, 0, draw.choice((3, 20, 10**4)))
        end = list(start)
        for _ in range(draw.size(0, 30)):
            if 2 * max(end) <= 10**9:
                end[draw.between(0, 1)] += max(end)
        side = draw.between(0, 1)
        end[side] = draw.near(end[side], start[side], 10**9)
        return *start, *end


class P3611(TableEntry):
    name = "3611-find-overbooked-employees"

    def generate(self, draw: TableDraw) -> Arguments:
        """Weeks of about 20 hours, with meetings on their first and last days.

        None has exactly 20 or spans two years. Public solutions get those wrong, and could agree on a wrong answer.
        """
        employees = draw.table(ID, NAMES[:3], FIELDS, most=3)
        monday = draw.choice(("2023-06-05", "2024-02-19"))
        rows = []
        for employee in column_of(employees):
            for week in draw.sample((0, 1, 2, 53), draw.choice((0, 2, 3, 3, 4))):
                first, total = draw.choice((9.0, 10.5, 12.0)), draw.choice((19, 19.5, 20.5, 20.5, 21, 23))
                for weekday, hours in zip(draw.sample((0, 3, 6), 2), (first, total - first), strict=True):
                    kind = draw.choice(("Team", "Client", "Training"))
                    rows.append((employee, later(monday, 7 * week + weekday), kind, hours))
        return employees, draw.numbered(rows)


class P3612(Entry):
    name = "3612-process-string-with-special-operations-i"
    hints = Hints(restated=("s consists of lowercase letters and '*#%'",), any_values=True)


class P3613(Entry):
    name = "3613-minimize-maximum-component-cost"

    def generate(self, draw: Draw) -> Arguments:
        """Any connected graph."""
        nodes = draw.size(1, 50_000, 6)
        return nodes, weighted(draw, connected_graph(draw, nodes, 2 * nodes), 1, 10**6), draw.between(1, nodes)


class P3614(Entry):
    name = "3614-process-string-with-special-operations-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Commands whose result stays within its limit, and a place in it or just past it."""
        length, found = 0, []
        marks = draw.choice(("abcd*#%", "abz###%", "ab**#%", LOWER + "#%%"))
        for drawn in even_text(draw, draw.size(1, 10**5), marks):
            mark = "%" if drawn == "#" and 2 * length > 10**15 - 10**5 else drawn
            length = {"*": max(0, length - 1), "#": 2 * length, "%": length}.get(mark, length + 1)
            found.append(mark)
        return "".join(found), draw.choice((length, max(0, length - 1), *draw.several(4, 0, max(0, length - 1))))


class P3615(Entry):
    name = "3615-longest-palindromic-path-in-graph"

    def generate(self, draw: Draw) -> Arguments:
        """Few letters, and cycles."""
        nodes = draw.size(1, 14 if draw.is_large else 9)
        edges = connected_graph(draw, nodes, draw.between(nodes - 1, 2 * nodes))
        return nodes, edges, draw.text(nodes, draw.choice(("ab", "abc", "abcz")))


class P3617(TableEntry):
    name = "3617-find-students-with-study-spiral-pattern"

    def generate(self, draw: TableDraw) -> Arguments:
        """Whole cycles, or too few sessions in a row for two: the statement leaves open what a part of a cycle
        counts.
        """
        students = draw.table(ID, NAMES[:3], FIELDS, most=3)
        rows = []
        for student in column_of(students):
            length, cycles = draw.choice(((3, 2), (3, 2), (4, 2), (4, 2), (3, 3), (2, 3), (3, 1), (0, 0)))
            sessions = draw.sample(FIELDS, length) * cycles
            gaps = draw.several(len(sessions), 1, 2)
            if len(sessions) in (6, 8) and draw.chance(0.25):
                gaps[len(gaps) // 2] = 3
            for subject, distance in zip(sessions, accumulate(gaps), strict=True):
                rows.append((student, subject, later("2023-10-25", distance), draw.choice((1.0, 1.5, 2.5))))
        return students, draw.numbered(rows)


class P3619(Entry):
    name = "3619-count-islands-with-total-value-divisible-by-k"

    def generate(self, draw: Draw) -> Arguments:
        """Much water, and a small divisor."""
        rows, columns = draw.sides(1, 1000)
        land = draw.choice((0.4, 0.6, 0.95))
        grid = [[cell * draw.chance(land) for cell in row] for row in draw.grid(rows, columns, 1, 10**6)]
        return grid, draw.choice((1, 2, 3, 5, max(1, grid[0][0])))


class P3620(Entry):
    name = "3620-network-recovery-pathways"

    def generate(self, draw: Draw) -> Arguments:
        """A graph without cycles, and a budget that is about the cost of one path through it."""
        nodes = draw.size(2, 12_000)
        inner = range(1, nodes - 1)
        route = [0, *(inner if draw.form is Form.CHAIN else sorted(some_of(draw, inner))), nodes - 1]
        extra = acyclic_graph(draw, nodes, draw.between(0, 3 * nodes // 2), rising=True)
        pairs = dict.fromkeys([*pairwise(route), *((a, b) for a, b in extra)])
        labels = [0, *draw.shuffled(inner), nodes - 1]
        edges = weighted(draw, [[labels[a], labels[b]] for a, b in pairs], 0, 10**9)
        cost = sum(edge[2] for edge in edges[: len(route) - 1])
        online = [True, *(draw.is_large or draw.chance(0.85) for _ in inner), True]
        budget = draw.choice((draw.near(cost, 0, 5 * 10**13), 2 * cost, 5 * 10**13))
        return draw.shuffled(edges[draw.chance(0.1) :]), online, budget


class P3623(Entry):
    name = "3623-count-number-of-trapezoids-i"

    def generate(self, draw: Draw) -> Arguments:
        """Many points on each level."""
        return (lattice_points(draw, draw.size(4, 10**5, 2), -(10**8), 10**8),)


class P3624(Entry):
    name = "3624-number-of-integers-with-popcount-depth-equal-to-k-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Values of every depth of bit counts, with changes between questions."""
        length = draw.size(1, 30_000)
        pool = [1, 2, 3, 7, 127, 2**49, 2**49 - 1, 10**15, *(any_magnitude(draw, 1, 10**15) for _ in range(12))]
        queries = [
            [1, *each, draw.between(0, 5)] if draw.chance(0.6) else [2, draw.choice(each), draw.choice(pool)]
            for each in index_ranges(draw, draw.size(0, 18_000), length)
        ]
        return [draw.choice(pool) for _ in range(length)], [*queries, [1, 0, length - 1, draw.between(0, 4)]]


class P3625(Entry):
    name = "3625-count-number-of-trapezoids-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Points of a small sheared lattice, rich in parallels and in lines of three."""
        count = draw.size(4, 500)
        reach, shear = isqrt(count), draw.between(-2, 2)
        unit = draw.choice((1, 1, 1000 // (3 * reach)))
        cells = draw.sample(list(product(range(-reach, reach + 1), repeat=2)), count)
        return ([[unit * x, unit * (y + shear * x)] for x, y in cells],)


class P3626(TableEntry):
    name = "3626-find-stores-with-inventory-imbalance"

    def generate(self, draw: TableDraw) -> Arguments:
        """No two prices in a store are equal, and no ratio of two quantities falls on a half."""
        stores = draw.table(ID, NAMES, PLACES, most=4)
        prices = Unique((4.99, 9.5, 19.99, 100.0, 249.99))
        rows = []
        for store in column_of(stores):
            count = draw.choice((0, 2, 3, 3, 4, 5))
            rows += draw.table(Listed([store] * count), Unique(THINGS), (1, 2, 3, 5, 10, 20), prices)
        return stores, draw.numbered(rows)


class P3628(Entry):
    name = "3628-maximum-number-of-subsequences-after-one-inserting"

    def generate(self, draw: Draw) -> Arguments:
        """The three letters that count, mixed or in their order."""
        text = even_text(draw, draw.size(1, 10**5), draw.choice(("LCT", "LCTA", "LT", "LC", "CT", "LLLCT", "LCTTT")))
        return ("".join(sorted(text, key="LCTA".index)) if draw.chance(0.3) else text,)


class P3629(Entry):
    name = "3629-minimum-jumps-to-reach-end-via-prime-teleportation"

    def generate(self, draw: Draw) -> Arguments:
        """Primes and their multiples. In the worst case half of the items are one prime, and the end is far beyond."""
        count = draw.size(1, 30_000)
        if is_largest(draw, Look.RISING):
            return ([2] * 50_000 + [9] * 20_000,)
        if draw.chance(0.3):
            return (varied(draw, count, 1, 10**6),)
        primes = draw.sample((2, 3, 5, 7, 11, 13, 31, 991, 997), draw.between(2, 9))
        return ([draw.choice((1, *primes)) * draw.choice((1, 1, 1, 4, *primes[:3])) for _ in range(count)],)


class P3637(Entry):
    name = "3637-trionic-array-i"

    def generate(self, draw: Draw) -> Arguments:
        """Mostly three slopes; or one too few or too many, a wrong start, or a level step."""
        count = draw.size(3, 100)
        sign, nums = draw.choice((1, 1, 1, 1, -1)), [draw.number(-700, 700)]
        for length in draw.parts(count - 1, min(count - 1, draw.choice((1, 2, 3, 3, 3, 3, 3, 3, 4, 5)))):
            for _ in range(length):
                nums.append(nums[-1] + sign * draw.between(1, 3))
            sign = -sign
        if draw.chance(0.2):
            place = draw.between(1, count - 1)
            nums[place] = nums[place - 1]
        return (nums,)


class P3640(Entry):
    name = "3640-trionic-array-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Runs that rise and fall, with level steps in some, and one sure zigzag."""
        length = draw.size(4, 10**5, 2)
        values = draw.shuffled(draw.numbers(length, -(10**9), 10**9))
        runs = cut_into_runs(draw, values, 3 if draw.form is Form.CHAIN else 1 + length // 3)
        values = [value for turn, run in enumerate(runs) for value in sorted(run, reverse=turn % 2 == 1)]
        start = draw.between(0, length - 4)
        low, high = min(*values[start : start + 4], 10**9 - 1), max(values[start : start + 4])
        values[start : start + 4] = [low, max(high, low + 1)] * 2
        return (values,)


class P3652(Entry):
    name = "3652-best-time-to-buy-and-sell-stock-using-strategy"
    hints = Hints(harmless=True)


class P3668(Entry):
    name = "3668-restore-finishing-order"
    hints = Hints(restated=("friends[i] is in order",))


class P3669(Entry):
    name = "3669-balanced-k-factor-decomposition"
    checker = Checker(closest_factors)
    hints = Hints(restated=("n % 12 == 0",))


class P3680(Entry):
    name = "3680-generate-schedule"
    checker = Checker(rested_fixtures)


class P3690(Entry):
    name = "3690-split-and-merge-array-transformation"
    hints = Hints(restated=("nums1 and nums2 are distinct", "nums2[i] is in nums1"))


class P3692(Entry):
    name = "3692-majority-frequency-characters"
    checker = Checker(same_letters)
