"""The entries of problems 3601 to 3700. `lcgen.cases.entry` tells how to write one."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import accumulate, combinations, pairwise, product
from math import isqrt
from statistics import fmean

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_tables
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import closest_factors, rested_fixtures
from lcgen.cases.kit.checkers.strings import same_letters
from lcgen.cases.kit.draw import LOWER, UPPER, Arguments, Draw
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
from lcgen.problems.signature import Table, Value


class P3601(TableEntry):
    name = "3601-find-drivers-with-improved-fuel-efficiency"
    invalid = [[1, "Alice"]], [[1, 1, "2023-02-15", 120.0, 10.0], [2, 1, "2024-08-10", 150.0, 10.0]]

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

    def validate(self, drivers: Table, trips: Table) -> None:
        promised_tables.schema(drivers, "driver_id")
        promised_tables.sortable(drivers, "driver_name")
        promised_tables.schema(trips, "trip_id")
        promised_tables.foreign_key(trips, "driver_id", drivers)
        promised_tables.positive(trips, "distance_km", "fuel_consumed")
        years = {day.year for day in promised_tables.column(trips, "trip_date")}
        promised.that(len(years) <= 1, "all trips are in one year")
        gains: dict[Fraction, list[tuple[Fraction, bool]]] = {}
        for driven in promised_tables.grouped(trips, "driver_id", "trip_date", "distance_km", "fuel_consumed").values():
            first = [distance / fuel for day, distance, fuel in driven if day.month <= 6]
            second = [distance / fuel for day, distance, fuel in driven if day.month > 6]
            if not first or not second:
                continue
            before, after = promised_tables.mean(first), promised_tables.mean(second)
            gain = after - before
            amounts = [trip[1:] for trip in driven]
            is_exact = promised_tables.add_up_exactly([*promised.flat(amounts), *first, *second, before, after])
            is_clear = abs(gain) >= Fraction(1, 100) or (gain == 0 and is_exact) or amounts == [amounts[0]] * 2
            promised.that(is_clear, "a driver's efficiency changes by at least 0.01, or is plainly the same")
            if gain > 0:
                for value in (before, after, gain):
                    promised_tables.clear_rounding("an average or improvement", value)
                gains.setdefault(round(gain, 2), []).append((gain, is_exact))
        # The statement leaves open whether the order is that of the rounded improvements.
        is_clear = all(len(alike) == 1 or set(alike) == {(alike[0][0], True)} for alike in gains.values())
        promised.that(is_clear, "improvements that round alike are equal, in floats too")


class P3604(Entry):
    name = "3604-minimum-time-to-reach-destination-in-directed-graph"
    invalid = 2, [[0, 1, 3, 2]]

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

    def validate(self, n: int, edges: list[list[int]]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.rows("edges", edges, (0, 10**5), (0, n - 1), (0, n - 1), (0, 10**9), (0, 10**9))
        promised.no_loops("edges", edges)
        promised.that(all(start <= end for _, _, start, end in edges), "start <= end in each edge")


class P3606(Entry):
    name = "3606-coupon-code-validator"
    invalid = ["A", "B"], ["grocery"], [True, True]

    def generate(self, draw: Draw) -> Arguments:
        """Coupons that are valid, or fail for one reason."""
        codes = [even_text(draw, draw.between(1, 4), "abAZz09_") for _ in range(draw.size(1, 100))]
        codes = [draw.choice(("", draw.altered(code, "@- .[`"))) if draw.chance(0.2) else code for code in codes]
        lines = ("electronics", "grocery", "pharmacy", "restaurant") * 4 + ("", "Grocery", "electronic", "travel")
        return codes, [draw.choice(lines) for _ in codes], [draw.chance(0.85) for _ in codes]

    def validate(self, code: list[str], business_line: list[str], is_active: list[bool]) -> None:
        promised.length("code", code, (1, 100))
        count = len(code), len(code)
        printable = "".join(map(chr, range(ord(" "), ord("~") + 1)))
        promised.words("code", code, count, (0, 100), printable)
        promised.words("businessLine", business_line, count, (0, 100), printable)
        promised.length("isActive", is_active, count)


class P3607(Entry):
    name = "3607-power-grid-maintenance"
    invalid = 2, [[1, 1]], [[1, 2]]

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

    def validate(self, c: int, connections: list[list[int]], queries: list[list[int]]) -> None:
        promised.number("c", c, (1, 10**5))
        promised.rows("connections", connections, (0, min(10**5, c * (c - 1) // 2)), (1, c), (1, c))
        promised.no_loops("connections", connections)
        promised.rows("queries", queries, (1, 2 * 10**5), (1, 2), (1, c))


class P3609(Entry):
    name = "3609-minimum-moves-to-reach-target-in-grid"
    invalid = 2, 1, 1, 3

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

    def validate(self, sx: int, sy: int, tx: int, ty: int) -> None:
        promised.number("tx", tx, (0, 10**9))
        promised.number("ty", ty, (0, 10**9))
        promised.number("sx", sx, (0, tx))
        promised.number("sy", sy, (0, ty))


class P3611(TableEntry):
    name = "3611-find-overbooked-employees"
    invalid = [[1, "Alice", "Sales"]], [[1, 1, "2023-06-05", "Team", 20.0]]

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

    def validate(self, employees: Table, meetings: Table) -> None:
        promised_tables.schema(employees, "employee_id")
        promised_tables.sortable(employees, "employee_name")
        promised_tables.schema(meetings, "meeting_id")
        promised_tables.foreign_key(meetings, "employee_id", employees)
        promised_tables.among(meetings, "meeting_type", "Team", "Client", "Training")
        promised_tables.positive(meetings, "duration_hours")
        weeks: dict[tuple[int, date], list[Fraction]] = {}
        for employee, day, hours in promised_tables.rows(meetings, "employee_id", "meeting_date", "duration_hours"):
            weeks.setdefault((employee, day - timedelta(day.weekday())), []).append(hours)
        # Public solutions get both of these wrong, and could agree on a wrong answer.
        for (_, monday), week in weeks.items():
            promised.that(sum(week) != 20, "no employee's week has exactly 20 hours of meetings")
            promised.that(monday.year == (monday + timedelta(6)).year, "no week with a meeting spans two years")


class P3612(Entry):
    name = "3612-process-string-with-special-operations-i"
    hints = Hints(restated=("s consists of lowercase letters and '*#%'",), any_values=True)

    def solve(self, s: str) -> str:
        result = ""
        for mark in s:
            result = {"*": result[:-1], "#": result * 2, "%": result[::-1]}.get(mark, result + mark)
        return result


class P3613(Entry):
    name = "3613-minimize-maximum-component-cost"
    invalid = 3, [[0, 1, 2]], 2

    def generate(self, draw: Draw) -> Arguments:
        """Any connected graph."""
        nodes = draw.size(1, 50_000, 6)
        return nodes, weighted(draw, connected_graph(draw, nodes, 2 * nodes), 1, 10**6), draw.between(1, nodes)

    def validate(self, n: int, edges: list[list[int]], k: int) -> None:
        promised.number("n", n, (1, 5 * 10**4))
        promised.rows("edges", edges, (0, 10**5), (0, n - 1), (0, n - 1), (1, 10**6))
        promised.connected("edges", edges, n)
        promised.number("k", k, (1, n))


class P3614(Entry):
    name = "3614-process-string-with-special-operations-ii"
    invalid = "a" + "#" * 50, 0

    def generate(self, draw: Draw) -> Arguments:
        """Commands whose result stays within its limit, and a place in it or just past it."""
        length, found = 0, []
        marks = draw.choice(("abcd*#%", "abz###%", "ab**#%", LOWER + "#%%"))
        for drawn in even_text(draw, draw.size(1, 10**5), marks):
            mark = "%" if drawn == "#" and 2 * length > 10**15 - 10**5 else drawn
            length = {"*": max(0, length - 1), "#": 2 * length, "%": length}.get(mark, length + 1)
            found.append(mark)
        return "".join(found), draw.choice((length, max(0, length - 1), *draw.several(4, 0, max(0, length - 1))))

    def validate(self, s: str, k: int) -> None:
        promised.text("s", s, (1, 10**5), LOWER + "*#%")
        promised.number("k", k, (0, 10**15))
        size = 0
        for character in s:
            if character == "#":
                # The cap keeps the number small, and is too high for deletions to get back under the limit.
                size = min(2 * size, 10**16)
            elif character == "*":
                size = max(size - 1, 0)
            elif character != "%":
                size += 1
        promised.number("the final length of result", size, (0, 10**15))


class P3615(Entry):
    name = "3615-longest-palindromic-path-in-graph"
    invalid = 3, [[0, 1], [1, 0]], "aba"

    def generate(self, draw: Draw) -> Arguments:
        """Few letters, and cycles."""
        nodes = draw.size(1, 14 if draw.is_large else 9)
        edges = connected_graph(draw, nodes, draw.between(nodes - 1, 2 * nodes))
        return nodes, edges, draw.text(nodes, draw.choice(("ab", "abc", "abcz")))

    def validate(self, n: int, edges: list[list[int]], label: str) -> None:
        promised.number("n", n, (1, 14))
        promised.rows("edges", edges, (n - 1, n * (n - 1) // 2), (0, n - 1), (0, n - 1))
        promised.simple_graph("edges", edges)
        promised.text("label", label, (n, n), LOWER)


def _repeats_three_subjects(subjects: Sequence[str]) -> bool:
    """Whether some stretch with three or more subjects is followed at once by itself."""
    for period in range(3, len(subjects) // 2 + 1):
        run = 0
        for place in range(period, len(subjects)):
            run = run + 1 if subjects[place] == subjects[place - period] else 0
            if run == period and len(set(subjects[place - period : place])) >= 3:
                return True
    return False


class P3617(TableEntry):
    name = "3617-find-students-with-study-spiral-pattern"
    invalid = (
        [[1, "Alice", "Law"]],
        [[day, 1, subject, f"2023-10-0{day}", 2.0] for day, subject in enumerate("ABCABCD", 1)],
    )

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

    def validate(self, students: Table, study_sessions: Table) -> None:
        promised_tables.schema(students, "student_id")
        promised_tables.schema(study_sessions, "session_id")
        promised_tables.foreign_key(study_sessions, "student_id", students)
        promised_tables.unmistakable(study_sessions, "subject")
        promised_tables.positive(study_sessions, "hours_studied")
        # The statement gives no order to the sessions of one day, and does not say where a pattern ends.
        promised_tables.key(study_sessions, "student_id", "session_date")
        for sessions in promised_tables.grouped(study_sessions, "student_id", "session_date", "subject").values():
            sessions.sort()
            runs = [[sessions[0][1]]]
            for (previous, _), (day, subject) in pairwise(sessions):
                if (day - previous).days > 2:
                    runs.append([])
                runs[-1].append(subject)
            cycle = list(dict.fromkeys(runs[0]))
            is_whole = runs == [cycle * (len(sessions) // len(cycle))]
            promised.that(
                is_whole or not any(map(_repeats_three_subjects, runs)),
                "a student's sessions are whole cycles of one pattern, or hold no pattern",
            )

    def solve(self, students: Table, study_sessions: Table) -> Value:
        found = []
        by_student = promised_tables.grouped(study_sessions, "student_id", "session_date", "subject", "hours_studied")
        for student, name, major in promised_tables.rows(students, "student_id", "student_name", "major"):
            sessions = sorted(by_student.get(student, ()))
            subjects = [subject for _, subject, _ in sessions]
            length = len(set(subjects))
            is_unbroken = all((other[0] - one[0]).days <= 2 for one, other in pairwise(sessions))
            if is_unbroken and 3 <= length <= len(subjects) // 2 and subjects[length:] == subjects[:-length]:
                found.append((student, name, major, length, float(sum(hours for *_, hours in sessions))))
        return sorted(found, key=lambda row: row[3:], reverse=True)


class P3619(Entry):
    name = "3619-count-islands-with-total-value-divisible-by-k"
    invalid = [[1, 0]], 0

    def generate(self, draw: Draw) -> Arguments:
        """Much water, and a small divisor."""
        rows, columns = draw.sides(1, 1000)
        land = draw.choice((0.4, 0.6, 0.95))
        grid = [[cell * draw.chance(land) for cell in row] for row in draw.grid(rows, columns, 1, 10**6)]
        return grid, draw.choice((1, 2, 3, 5, max(1, grid[0][0])))

    def validate(self, grid: list[list[int]], k: int) -> None:
        promised.grid("grid", grid, (1, 1000), (1, 1000), (0, 10**6))
        promised.number("the number of cells", len(grid) * len(grid[0]), (1, 10**5))
        promised.number("k", k, (1, 10**6))


class P3620(Entry):
    name = "3620-network-recovery-pathways"
    invalid = [[0, 1, 1], [1, 0, 1]], [True, True, True], 5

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

    def validate(self, edges: list[list[int]], online: list[bool], k: int) -> None:
        promised.length("online", online, (2, 5 * 10**4))
        promised.that(online[0] and online[-1], "the first and the last node are online")
        n = len(online)
        promised.rows("edges", edges, (0, min(10**5, n * (n - 1) // 2)), (0, n - 1), (0, n - 1), (0, 10**9))
        promised.no_loops("edges", edges)
        promised.acyclic("edges", edges)
        promised.number("k", k, (0, 5 * 10**13))


class P3623(Entry):
    name = "3623-count-number-of-trapezoids-i"
    invalid = ([[0, 0], [1, 0], [0, 1], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Many points on each level."""
        return (lattice_points(draw, draw.size(4, 10**5, 2), -(10**8), 10**8),)

    def validate(self, points: list[list[int]]) -> None:
        promised.grid("points", points, (4, 10**5), (2, 2), (-(10**8), 10**8))
        promised.distinct("points", points)


class P3624(Entry):
    name = "3624-number-of-integers-with-popcount-depth-equal-to-k-ii"
    invalid = [2, 4], [[1, 1, 0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Values of every depth of bit counts, with changes between questions."""
        length = draw.size(1, 30_000)
        pool = [1, 2, 3, 7, 127, 2**49, 2**49 - 1, 10**15, *(any_magnitude(draw, 1, 10**15) for _ in range(12))]
        queries = [
            [1, *each, draw.between(0, 5)] if draw.chance(0.6) else [2, draw.choice(each), draw.choice(pool)]
            for each in index_ranges(draw, draw.size(0, 18_000), length)
        ]
        return [draw.choice(pool) for _ in range(length)], [*queries, [1, 0, length - 1, draw.between(0, 4)]]

    def validate(self, nums: list[int], queries: list[list[int]]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**15))
        promised.length("queries", queries, (1, 10**5))
        last = len(nums) - 1
        for query in queries:
            if len(query) == 4 and query[0] == 1:
                promised.number("l", query[1], (0, last))
                promised.number("r", query[2], (query[1], last))
                promised.number("k", query[3], (0, 5))
            else:
                promised.that(len(query) == 3 and query[0] == 2, "each query is [1, l, r, k] or [2, idx, val]")
                promised.number("idx", query[1], (0, last))
                promised.number("val", query[2], (1, 10**15))


class P3625(Entry):
    name = "3625-count-number-of-trapezoids-ii"
    invalid = ([[0, 0], [1, 0], [0, 1], [0, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """Points of a small sheared lattice, rich in parallels and in lines of three."""
        count = draw.size(4, 500)
        reach, shear = isqrt(count), draw.between(-2, 2)
        unit = draw.choice((1, 1, 1000 // (3 * reach)))
        cells = draw.sample(list(product(range(-reach, reach + 1), repeat=2)), count)
        return ([[unit * x, unit * (y + shear * x)] for x, y in cells],)

    def validate(self, points: list[list[int]]) -> None:
        promised.grid("points", points, (4, 500), (2, 2), (-1000, 1000))
        promised.distinct("points", points)

    def solve(self, points: list[list[int]]) -> int:
        at_most(len(points), 9)

        def has_bases(a: list[int], b: list[int], c: list[int], d: list[int]) -> bool:
            """Whether ab and cd lie on two different parallel lines."""
            one, other = ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in (c, d))
            return one == other != 0

        return sum(
            has_bases(a, b, c, d) or has_bases(a, c, b, d) or has_bases(a, d, b, c)
            for a, b, c, d in combinations(points, 4)
        )


class P3626(TableEntry):
    name = "3626-find-stores-with-inventory-imbalance"
    invalid = [[1, "Mall", "Bern"]], [[1, 1, "Pen", 9, 1.0], [2, 1, "Cup", 5, 2.0], [3, 1, "Fan", 0, 3.0]]

    def generate(self, draw: TableDraw) -> Arguments:
        """No two prices in a store are equal, and no ratio of two quantities falls on a half."""
        stores = draw.table(ID, NAMES, PLACES, most=4)
        prices = Unique((4.99, 9.5, 19.99, 100.0, 249.99))
        rows = []
        for store in column_of(stores):
            count = draw.choice((0, 2, 3, 3, 4, 5))
            rows += draw.table(Listed([store] * count), Unique(THINGS), (1, 2, 3, 5, 10, 20), prices)
        return stores, draw.numbered(rows)

    def validate(self, stores: Table, inventory: Table) -> None:
        promised_tables.schema(stores, "store_id")
        promised_tables.sortable(stores, "store_name")
        promised_tables.schema(inventory, "inventory_id")
        promised_tables.foreign_key(inventory, "store_id", stores)
        promised_tables.key(inventory, "store_id", "product_name")
        for stock in promised_tables.grouped(inventory, "store_id", "price", "quantity").values():
            if len(stock) < 3:
                continue
            stock.sort()
            is_clear = stock[0][0] < stock[1][0] and stock[-2][0] < stock[-1][0]
            promised.that(is_clear, "a store with three or more products has one cheapest and one most expensive")
            cheapest, dearest = stock[0][1], stock[-1][1]
            promised.that(dearest, "the most expensive product of such a store is in stock")
            if dearest < cheapest:
                promised_tables.clear_rounding("imbalance_ratio", Fraction(cheapest, dearest))


class P3628(Entry):
    name = "3628-maximum-number-of-subsequences-after-one-inserting"
    invalid = ("LcT",)

    def generate(self, draw: Draw) -> Arguments:
        """The three letters that count, mixed or in their order."""
        text = even_text(draw, draw.size(1, 10**5), draw.choice(("LCT", "LCTA", "LT", "LC", "CT", "LLLCT", "LCTTT")))
        return ("".join(sorted(text, key="LCTA".index)) if draw.chance(0.3) else text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 10**5), UPPER)


class P3629(Entry):
    name = "3629-minimum-jumps-to-reach-end-via-prime-teleportation"
    invalid = ([2, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """Primes and their multiples. In the worst case half of the items are one prime, and the end is far beyond."""
        count = draw.size(1, 30_000)
        if is_largest(draw, Look.RISING):
            return ([2] * 50_000 + [9] * 20_000,)
        if draw.chance(0.3):
            return (varied(draw, count, 1, 10**6),)
        primes = draw.sample((2, 3, 5, 7, 11, 13, 31, 991, 997), draw.between(2, 9))
        return ([draw.choice((1, *primes)) * draw.choice((1, 1, 1, 4, *primes[:3])) for _ in range(count)],)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**5), (1, 10**6))


class P3637(Entry):
    name = "3637-trionic-array-i"
    invalid = ([1, 2],)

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

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 100), (-1000, 1000))


class P3638(Entry):
    name = "3638-maximum-balanced-shipments"

    def solve(self, weight: list[int]) -> int:
        at_most(len(weight), 25)
        most = [0]
        for stop, last in enumerate(weight, 1):
            most.append(max([most[-1], *(most[start] + 1 for start in range(stop) if last < max(weight[start:stop]))]))
        return most[-1]


class P3640(Entry):
    name = "3640-trionic-array-ii"
    invalid = ([1, 3, 2, 2, 4],)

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

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (4, 10**5), (-(10**9), 10**9))
        steps = "".join("<" if one < other else ">" if one > other else "=" for one, other in pairwise(nums))
        promised.that(re.search("<>+<", steps), "some subarray strictly rises, falls and rises again")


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
