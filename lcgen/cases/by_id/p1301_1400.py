"""The entries of problems 1301 to 1400. `lcgen.cases.entry` tells how to write one."""

from collections import Counter
from datetime import date
from itertools import accumulate, pairwise

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit import promised, promised_calls, promised_notation, promised_tables, promised_texts
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.kit.calls import Calls, few, stream
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import distinct_zero_sum, zero_free_addends
from lcgen.cases.kit.checkers.strings import odd_counts
from lcgen.cases.kit.checkers.trees import balanced_search_tree
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.designs import capacity_to_fill
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import simple_graph, tree_edges
from lcgen.cases.kit.grids import lines_of, sprinkled
from lcgen.cases.kit.intervals import crowded_spans
from lcgen.cases.kit.lists import some_of
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import nudged, perhaps_changed_cell
from lcgen.cases.kit.numbers import INT_MAX, costly_size
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.rooted_trees import parents_with_any_root
from lcgen.cases.kit.strings import even_text, palindrome
from lcgen.cases.kit.substrings import substring_or_suffix
from lcgen.cases.kit.tables import AMOUNTS, FIELDS, ID, NAMES, THINGS, TableDraw, Unique, column_of, require
from lcgen.cases.kit.times import calendar_day
from lcgen.cases.kit.trees import binary_tree, level_order, node_values
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import with_lone_marks
from lcgen.cases.reader.hints import ONE_SPACE, Hints
from lcgen.problems.signature import Table, Value


class P1301(Entry):
    name = "1301-number-of-paths-with-max-score"
    invalid = (["S1", "1E"],)

    def generate(self, draw: Draw) -> Arguments:
        """Digits that tie, among obstacles."""
        side = min(draw.sides(2, 100))
        digits = draw.text(side * side - 2, DIGITS[1:])
        walls = sprinkled(draw, len(digits), "", "X")
        return (lines_of(["E", *(wall or digit for wall, digit in zip(walls, digits, strict=True)), "S"], side),)

    def validate(self, board: list[str]) -> None:
        promised.rectangle("board", board, (2, 100), (2, 100))
        promised.square("board", board)
        promised.form("board", "".join(board), r"E[1-9X]*S", "E first, S last, and 1 to 9 or X elsewhere")


class P1304(Entry):
    name = "1304-find-n-unique-integers-sum-up-to-zero"
    checker = Checker(distinct_zero_sum)


class P1305(Entry):
    name = "1305-all-elements-in-two-binary-search-trees"
    hints = Hints(any_sizes=True)


class P1306(Entry):
    name = "1306-jump-game-iii"
    invalid = [2, 0], 0

    def generate(self, draw: Draw) -> Arguments:
        """One zero or a few. A chain has only short jumps, and starts at the other end."""
        count = draw.size(1, 5 * 10**4)
        if draw.form is Form.CHAIN and count > 2:
            return [*[1] * (count - 2), draw.between(1, 2), 0], 0
        arr = draw.numbers(count, min(1, count - 1), count - 1)
        for place in draw.several(draw.choice((0, 1, 1, 1, 2)), 0, count - 1):
            arr[place] = 0
        return arr, draw.between(0, count - 1)

    def validate(self, arr: list[int], start: int) -> None:
        promised.numbers("arr", arr, (1, 5 * 10**4), (0, len(arr) - 1))
        promised.number("start", start, (0, len(arr) - 1))

    def solve(self, arr: list[int], start: int) -> bool:
        at_most(len(arr), 500)
        jumps = [(at, to) for at, step in enumerate(arr) for to in (at - step, at + step) if 0 <= to < len(arr)]
        reached = {start}
        while more := {to for at, to in jumps if at in reached} - reached:
            reached |= more
        return any(arr[at] == 0 for at in reached)


class P1307(Entry):
    name = "1307-verbal-arithmetic-puzzle"
    invalid = ["ABCD", "EFGH"], "IJKL"

    def generate(self, draw: Draw) -> Arguments:
        """A true sum in letters, often with letters changed."""
        top = 10 ** costly_size(draw, 1, 3, 6)
        numbers = [draw.between(1, top - 1) // draw.choice((1, 1, 10)) or 1 for _ in range(draw.between(2, 5))]
        letters = draw.sample(UPPER, 10)
        words = ["".join(letters[int(digit)] for digit in str(number)) for number in (*numbers, sum(numbers))]
        used = "".join(dict.fromkeys("".join(words)))
        draw.require(draw.is_large or len(used) <= 7)
        for place in draw.several(draw.between(0, 3), 0, len(words) - 1):
            words[place] = draw.altered(words[place], used)
        return words[:-1], words[-1]

    def validate(self, words: list[str], result: str) -> None:
        promised.words("words", words, (2, 5), (1, 7), UPPER)
        promised.text("result", result, (1, 7), UPPER)
        promised.number("the number of different letters", len(set("".join(words) + result)), (1, 10))

    def solve(self, words: list[str], result: str) -> bool:
        weights = Counter[str]()
        for word, sign in (*((word, 1) for word in words), (result, -1)):
            for power, letter in enumerate(reversed(word)):
                weights[letter] += sign * 10**power
        leading = {word[0] for word in (*words, result) if len(word) > 1}

        def balances(letters: list[str], digits: set[int], total: int) -> bool:
            if not letters or abs(total) > 9 * sum(abs(weights[each]) for each in letters):
                return total == 0
            allowed = digits - {0} if letters[0] in leading else digits
            return any(balances(letters[1:], digits - {each}, total + each * weights[letters[0]]) for each in allowed)

        return balances(sorted(weights, key=lambda each: -abs(weights[each])), set(range(10)), 0)


class P1309(Entry):
    name = "1309-decrypt-string-from-alphabet-to-integer-mapping"
    invalid = ("27#",)

    def generate(self, draw: Draw) -> Arguments:
        """Letters as numbers, rich in the ones and twos that also begin longer codes."""
        codes = [draw.choice((1, 2, 10, 20, 26, *draw.several(4, 1, 26))) for _ in range(draw.size(1, 333))]
        return ("".join(f"{code}#" if code > 9 else str(code) for code in codes),)

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 1000))
        promised.form("s", s, r"(?:1[0-9]#|2[0-6]#|[1-9])+", "made of the codes 1 to 9 and 10# to 26#")


class P1310(Entry):
    name = "1310-xor-queries-of-a-subarray"
    hints = Hints(any_sizes=True)


class P1311(Entry):
    name = "1311-get-watched-videos-by-your-friends"
    invalid = [["A"], ["B"], ["C"]], [[1], [2], [1]], 0, 1

    def generate(self, draw: Draw) -> Arguments:
        """Friendships with cycles, and videos whose counts tie."""
        people = draw.size(2, 100)
        friends: list[list[int]] = [[] for _ in range(people)]
        for a, b in simple_graph(draw, people, draw.between(people - 1, 2 * people)):
            friends[a].append(b)
            friends[b].append(a)
        videos = names(draw, draw.size(2, 100), 8, UPPER)
        watched = [some_of(draw, videos, 1, 100 if draw.is_large else 3) for _ in friends]
        return watched, friends, draw.between(0, people - 1), min(people - 1, draw.choice((1, 1, 2, 2, 3, 4)))

    def validate(self, watched_videos: list[list[str]], friends: list[list[int]], person: int, level: int) -> None:
        n = len(watched_videos)
        promised.length("watchedVideos", watched_videos, (2, 100))
        for videos in watched_videos:
            promised.words("watchedVideos[i]", videos, (1, 100), (1, 8), LOWER + UPPER)
        promised.length("friends", friends, (n, n))
        for others in friends:
            promised.numbers("friends[i]", others, (0, n - 1), (0, n - 1))
        pairs = {(one, other) for one, others in enumerate(friends) for other in others}
        promised.that(all((other, one) in pairs for one, other in pairs), "each friendship is mutual")
        promised.number("id", person, (0, n - 1))
        promised.number("level", level, (1, n - 1))


class P1313(Entry):
    name = "1313-decompress-run-length-encoded-list"
    hints = Hints(harmless=True)


class P1317(Entry):
    name = "1317-convert-integer-to-the-sum-of-two-no-zero-integers"
    checker = Checker(zero_free_addends)
    hints = Hints(harmless=True)


class P1319(Entry):
    name = "1319-number-of-operations-to-make-network-connected"
    hints = Hints(restated=("connections[i] starts with a pair of its own, in either order",))


class P1321(TableEntry):
    name = "1321-restaurant-growth"
    invalid = ([[1, "Jhon", "2019-01-01", 100], [2, "Jade", "2019-01-03", 120]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = []
        for day in draw.week(draw.count(12, least=1) + draw.choice((0, 0, 3))):
            guests = draw.sample(range(1, 6), draw.choice((1, 1, 2)))
            rows += [(guest, NAMES[guest % 4], day, draw.choice(AMOUNTS)) for guest in guests]
        return (draw.shuffled(rows) if draw.chance(0.5) else rows,)

    def validate(self, customer: Table) -> None:
        promised_tables.schema(customer, "customer_id", "visited_on")
        promised_tables.not_empty(customer)
        days = sorted(set(promised_tables.column(customer, "visited_on")))
        promised.that(all((other - one).days == 1 for one, other in pairwise(days)), "no day is without a customer")

    def solve(self, customer: Table) -> Value:
        paid = promised_tables.rows(customer, "visited_on", "amount")
        days = sorted({day for day, _ in paid})[6:]
        totals = {last: sum(amount for day, amount in paid if 0 <= (last - day).days < 7) for last in days}
        return [(str(day), total, round(total / 7, 2)) for day, total in totals.items()]


class P1323(Entry):
    name = "1323-maximum-69-number"
    hints = Hints(
        restated=(
            "num is 6, 9, 66, 69, 96, 99, 669, 696, 966, 996, 999, "
            "6666, 6699, 6969, 9666, 9696, 9966, 9969, 9996 or 9999",
        )
    )


class P1324(Entry):
    name = "1324-print-words-vertically"
    hints = Hints(restated=("s consists of uppercase letters and spaces", f"s avoids {ONE_SPACE}"))


class P1327(TableEntry):
    name = "1327-list-the-products-ordered-in-a-period"
    invalid = [[1, "HP", "Laptop"]], [[2, "2020-02-05", 60]]

    def generate(self, draw: TableDraw) -> Arguments:
        products = draw.table(ID, Unique(THINGS), FIELDS, most=4)
        dates = ("2019-02-10", "2020-01-31", "2020-02-01", "2020-02-01", "2020-02-29", "2020-02-29", "2020-03-01")
        return products, draw.table(column_of(products), dates, (1, 49, 50, 50, 99, 100), most=16)

    def validate(self, products: Table, orders: Table) -> None:
        promised_tables.schema(products, "product_id")
        promised_tables.schema(orders)
        promised_tables.foreign_key(orders, "product_id", products)


class P1328(Entry):
    name = "1328-break-a-palindrome"
    invalid = ("ab",)

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome, often of nearly all a."""
        return (palindrome(draw, 1000),)

    def validate(self, palindrome: str) -> None:
        promised.text("palindrome", palindrome, (1, 1000), LOWER)
        promised.that(palindrome == palindrome[::-1], "palindrome reads the same backwards")


class P1337(Entry):
    name = "1337-the-k-weakest-rows-in-a-matrix"
    hints = Hints(restated=("0 <= mat[i][j] <= 1", "mat[i] is sorted downwards"))


class P1341(TableEntry):
    name = "1341-movie-rating"
    invalid = [[1, "Joker"]], [[1, "Maria"]], [[1, 1, 3, "2020-01-12"]]

    def generate(self, draw: TableDraw) -> Arguments:
        movies, users = (draw.table(ID, Unique(names), most=4, least=1) for names in (THINGS, NAMES))
        dates = ("2019-02-10", "2020-01-31", "2020-02-01", "2020-02-14", "2020-02-29", "2020-03-01")
        ratings = draw.table(*draw.pairs(column_of(movies), column_of(users), 11), range(1, 6), dates)
        require(any(day.startswith("2020-02") for day in column_of(ratings, 3)))
        return movies, users, ratings

    def validate(self, movies: Table, users: Table, movie_rating: Table) -> None:
        for table, id_name, name in ((movies, "movie_id", "title"), (users, "user_id", "name")):
            promised_tables.schema(table, id_name)
            promised_tables.key(table, name)
            promised_tables.sortable(table, name)
        promised_tables.schema(movie_rating, "movie_id", "user_id")
        promised_tables.foreign_key(movie_rating, "movie_id", movies)
        promised_tables.foreign_key(movie_rating, "user_id", users)
        promised_tables.positive(movie_rating, "rating")
        months = {day.replace(day=1) for day in promised_tables.column(movie_rating, "created_at")}
        promised.that(date(2020, 2, 1) in months, "some rating is from February 2020")


class P1348(Entry):
    name = "1348-tweet-counts-per-frequency"
    invalid = ["TweetCounts", "getTweetCountsPerFrequency"], [[], ["day", "tweet", 0, 10001]]

    def generate(self, draw: Draw) -> Arguments:
        """Times at the edges of chunks. Only a name that was recorded is asked for."""
        calls, names = Calls(draw, "TweetCounts"), ["ab", "cd"][: draw.between(1, 2)]
        first, step = draw.number(0, 10**9 - 10**4), draw.choice((20, 60, 60, 1200))

        def time() -> int:
            return draw.near(first + step * draw.between(0, 8), first, first + 10**4)

        for name in names:
            calls.add("recordTweet", name, time())
        return calls.mix(
            5000,
            "recordTweet recordTweet",
            "getTweetCountsPerFrequency",
            recordTweet=lambda: [draw.choice(names), time()],
            getTweetCountsPerFrequency=lambda: [
                draw.choice(("minute", "hour", "day") if step < 100 else ("hour", "hour", "day")),
                draw.choice(names),
                *sorted((time(), time())),
            ],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        for name, given in promised.calls(names, arguments, 10**4):
            if name == "recordTweet":
                tweet_name, time = given
                promised.number("time", time, (0, 10**9))
            else:
                freq, tweet_name, start_time, end_time = given
                promised.among("freq", [freq], ("minute", "hour", "day"))
                promised.each("startTime and endTime", (start_time, end_time), (0, 10**9))
                promised.number("endTime - startTime", end_time - start_time, (0, 10**4))
            promised.form("tweetName", tweet_name, "[ -~]+", "printable ASCII, and not empty")


class P1352(Entry):
    name = "1352-product-of-the-last-k-numbers"
    invalid = ["ProductOfNumbers", *["add"] * 6, "getProduct"], [[], *[[100]] * 5, [0], [1]]

    def generate(self, draw: Draw) -> Arguments:
        """A 0 or a 1 comes wherever a product would pass 32 bits."""
        calls, value, count, product = Calls(draw, "ProductOfNumbers"), stream(draw, 0, 100), 0, 1
        zeros = 0 if draw.is_large and draw.chance(0.5) else 0.3
        for method in calls.turns(4 * 10**4, "add add", "getProduct"):
            if method == "getProduct" and count:
                calls.add(method, draw.between(1, count if draw.chance(0.5) else min(count, 5)))
                continue
            number = value() or int(not zeros)
            number = number if product * number <= INT_MAX else int(not draw.chance(zeros))
            calls.add("add", number)
            count, product = count + 1, product * number or 1
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        size, product = 0, 1
        for name, (value,) in promised.calls(names, arguments, 4 * 10**4):
            if name == "add":
                promised.number("num", value, (0, 100))
                size, product = size + 1, product * value or 1
                promised.that(product < 2**31, "each product of numbers in a row fits 32 bits")
            else:
                promised.that(1 <= value <= size, "k is from 1 to the length of the stream")


class P1353(Entry):
    name = "1353-maximum-number-of-events-that-can-be-attended"
    invalid = ([[2, 1]],)

    def generate(self, draw: Draw) -> Arguments:
        """About as many days as events, at the start of the calendar or at its end."""
        count = draw.size(1, 10**5, each=2)
        days = 10**5 if draw.is_large and draw.form is not Form.STAR else draw.between(1 + count // 3, count + 2)
        first = 10**5 - days + 1 if draw.look in (Look.HIGHEST, Look.ENDS) and draw.chance(0.3) else 1
        return (crowded_spans(draw, count, first, first + days - 1),)

    def validate(self, events: list[list[int]]) -> None:
        promised.rows("events", events, (1, 10**5), (1, 10**5), (1, 10**5))
        promised.spans("events", events)


class P1354(Entry):
    name = "1354-construct-target-array-with-multiple-sums"
    invalid = ([0, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Made from ones by the rule, which may strike one place very many times."""
        values = [1] * draw.choice((2, 3, draw.size(1, 5 * 10**4)))
        for _ in range(draw.size(1, 30)):
            place = draw.between(0, len(values) - 1)
            rest = sum(values) - values[place]
            room = (10**9 - values[place]) // max(1, rest)
            values[place] += rest * min(room, draw.choice((1,) * 8 + (2, room)))
        return (nudged(draw, values, 1, 10**9),)

    def validate(self, target: list[int]) -> None:
        promised.numbers("target", target, (1, 5 * 10**4), (1, 10**9))


class P1357(Entry):
    name = "1357-apply-discount-every-n-orders"
    invalid = ["Cashier", "getBill"], [[3, 50, [1, 2], [10, 20]], [[3], [1]]]

    def generate(self, draw: Draw) -> Arguments:
        """Bills of different products that the shop has."""
        products = draw.distinct(draw.size(1, 200), 1, 200)

        def bill() -> list[list[int]]:
            bought = draw.sample(products, draw.between(1, len(products) if draw.is_large else min(len(products), 3)))
            return [bought, draw.numbers(len(bought), 1, 1000)]

        prices, discount = draw.numbers(len(products), 1, 1000), draw.choice((0, 100, *draw.several(4, 1, 99)))
        return Calls(draw, "Cashier", draw.between(1, 4), discount, products, prices).mix(300, "getBill", getBill=bill)

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        n, discount, products, prices = arguments[0]
        promised.number("n", n, (1, 10**4))
        promised.number("discount", discount, (0, 100))
        promised.numbers("products", products, (1, 200), (1, 200))
        promised.distinct("products", products)
        promised.numbers("prices", prices, (len(products), len(products)), (1, 1000))
        on_sale = set(products)
        for _, (product, amount) in promised.calls(names, arguments, 1000):
            promised.length("product", product, (1, len(products)))
            promised.distinct("product", product)
            promised.that(on_sale.issuperset(product), "each item of product is in products")
            promised.numbers("amount", amount, (len(product), len(product)), (1, 1000))


class P1358(Entry):
    name = "1358-number-of-substrings-containing-all-three-characters"
    hints = Hints(restated=("s consists of 'abc'",))


class P1360(Entry):
    name = "1360-number-of-days-between-two-dates"
    invalid = "2019-02-29", "2019-03-01"

    def generate(self, draw: Draw) -> Arguments:
        """Dates in either order, often of one year."""
        first = calendar_day(draw, 1971, 2100)
        return str(first), str(
            calendar_day(draw, first.year, first.year) if draw.chance(0.3) else calendar_day(draw, 1971, 2100)
        )

    def validate(self, date1: str, date2: str) -> None:
        for name, written in (("date1", date1), ("date2", date2)):
            promised.form(name, written, r"[0-9]{4}-[0-9]{2}-[0-9]{2}", "written as YYYY-MM-DD")
            year, month, day = map(int, written.split("-"))
            promised_texts.calendar_date(name, year, month, day, (1971, 2100))


class P1361(Entry):
    name = "1361-validate-binary-tree-nodes"
    invalid = 2, [2, -1], [-1, -1]

    def generate(self, draw: Draw) -> Arguments:
        """A binary tree with any root, in which a link may be changed or traded with another."""
        count = draw.size(1, 10**4)
        root, *others = draw.permutation(count)
        links, free, reach = [-1] * (2 * count), [root, root + count], draw.choice((2, count))
        for node in others:
            links[free.pop(draw.between(max(0, len(free) - reach), len(free) - 1))] = node
            free += (node, node + count)
        one, other = draw.several(2, 0, 2 * count - 1)
        if draw.chance(0.35):
            links[one] = draw.choice((-1, root, draw.between(0, count - 1)))
        elif draw.chance(0.6):
            links[one], links[other] = links[other], links[one]
        return count, links[:count], links[count:]

    def validate(self, n: int, left_child: list[int], right_child: list[int]) -> None:
        promised.number("n", n, (1, 10**4))
        promised.numbers("leftChild", left_child, (n, n), (-1, n - 1))
        promised.numbers("rightChild", right_child, (n, n), (-1, n - 1))


class P1362(Entry):
    name = "1362-closest-divisors"
    comparison = ANY_ORDER


class P1363(Entry):
    name = "1363-largest-multiple-of-three"
    invalid = ([1, 10],)

    def generate(self, draw: Draw) -> Arguments:
        """Some remainders are missing, and zeros may be all that is left."""
        digits = draw.choice(((0,), (0, 0, 1), (0, 0, 2), (0, 1, 4, 7), (0, 2, 5, 8), (1, 3, 8), range(10), range(10)))
        return ([draw.choice(digits) for _ in range(draw.size(1, 10**4))],)

    def validate(self, digits: list[int]) -> None:
        promised.numbers("digits", digits, (1, 10**4), (0, 9))


class P1366(Entry):
    name = "1366-rank-teams-by-votes"
    invalid = (["AB", "AC"],)

    def generate(self, draw: Draw) -> Arguments:
        """Rankings of the same teams, which often tie."""
        teams = draw.sample(UPPER, draw.size(1, 26))
        fixed = draw.choice((0, 0, len(teams) // 2))
        return (["".join(teams[:fixed] + draw.shuffled(teams[fixed:])) for _ in range(draw.size(1, 1000))],)

    def validate(self, votes: list[str]) -> None:
        promised.words("votes", votes, (1, 1000), (1, 26), UPPER)
        teams = sorted(set(votes[0]))
        promised.that(all(sorted(vote) == teams for vote in votes), "each vote ranks the same teams, each once")


class P1367(Entry):
    name = "1367-linked-list-in-binary-tree"
    hints = Hints(restated=("1 <= head.length <= 100", "1 <= root.length <= 2500", "1 <= Node.val <= 100"))


class P1371(Entry):
    name = "1371-find-the-longest-substring-containing-vowels-in-even-counts"
    invalid = ("Aa",)

    def generate(self, draw: Draw) -> Arguments:
        """Vowels are as common as the other letters, or rare."""
        return (with_lone_marks(draw, draw.choice((LOWER, "abecidoyuz", "uoiea")), "b", list("aeiou")),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 5 * 10**5), LOWER)


class P1372(Entry):
    name = "1372-longest-zigzag-path-in-a-binary-tree"
    invalid = ([1, 0],)

    def generate(self, draw: Draw) -> Arguments:
        """A chain turns at nearly every node."""
        values = draw.numbers(draw.size(1, 5 * 10**4 if draw.form is Form.CHAIN else 10**4), 1, 100)
        if draw.form is not Form.CHAIN:
            return (binary_tree(draw, values),)
        straight = draw.between(0, len(values))

        def opened(depth: int) -> tuple[int, int | None, int | None]:
            child = depth + 1 if depth + 1 < len(values) else None
            return (values[depth], child, None) if (depth + (depth > straight)) % 2 else (values[depth], None, child)

        return (level_order(0, opened),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (1, 5 * 10**4), (1, 100))


class P1373(Entry):
    name = "1373-maximum-sum-bst-in-binary-tree"
    hints = Hints(harmless=True)


class P1374(Entry):
    name = "1374-generate-a-string-with-characters-that-have-odd-counts"
    checker = Checker(odd_counts)


class P1376(Entry):
    name = "1376-time-needed-to-inform-all-employees"
    invalid = 2, 0, [-1, 0], [1, 1]

    def generate(self, draw: Draw) -> Arguments:
        """Managers with delays, under a head who may be anybody."""
        above = parents_with_any_root(draw, draw.size(1, 10**5, 2))
        bosses = set(above)
        delays = [delay if node in bosses else 0 for node, delay in enumerate(draw.numbers(len(above), 0, 1000))]
        return len(above), above.index(-1), above, delays

    def validate(self, n: int, head_id: int, manager: list[int], inform_time: list[int]) -> None:
        promised.number("n", n, (1, 10**5))
        promised.number("headID", head_id, (0, n - 1))
        promised.numbers("manager", manager, (n, n), (-1, n - 1))
        promised.parents("manager", manager, head_id)
        promised.numbers("informTime", inform_time, (n, n), (0, 1000))
        leaves = set(range(n)) - set(manager)
        promised.that(all(inform_time[leaf] == 0 for leaf in leaves), "informTime is 0 for those who manage nobody")


class P1377(Entry):
    name = "1377-frog-position-after-t-seconds"
    invalid = 4, [[1, 2], [2, 3], [3, 1]], 1, 2

    def generate(self, draw: Draw) -> Arguments:
        """Edges are written either way round, and the time is mostly short."""
        count = draw.size(1, 100)
        seconds = draw.between(1, draw.choice((2, 4, min(50, count), 50)))
        return count, tree_edges(draw, count, first=1), seconds, draw.between(1, count)

    def validate(self, n: int, edges: list[list[int]], t: int, target: int) -> None:
        promised.number("n", n, (1, 100))
        promised.rows("edges", edges, (n - 1, n - 1), (1, n), (1, n))
        promised.tree("edges", edges, n, 1)
        promised.number("t", t, (1, 50))
        promised.number("target", target, (1, n))


class P1378(TableEntry):
    name = "1378-replace-employee-id-with-the-unique-identifier"
    invalid = [[1, "Alice"]], [[1, 2], [1, 3]]

    def generate(self, draw: TableDraw) -> Arguments:
        employees = draw.table(ID, NAMES)
        return employees, draw.table(Unique([*column_of(employees), 50]), ID, most=6)

    def validate(self, employees: Table, employee_uni: Table) -> None:
        promised_tables.schema(employees, "id")
        # The statement speaks of the one unique ID of a user.
        promised_tables.schema(employee_uni, "id")


class P1379(Entry):
    name = "1379-find-a-corresponding-node-of-a-binary-tree-in-a-clone-of-that-tree"
    adapter = "cloned_tree"
    invalid = [7, 4, 4], 4

    def generate(self, draw: Draw) -> Arguments:
        """Any node."""
        tree = binary_tree(draw, draw.distinct(draw.size(1, 10**4), 1, 10**4))
        return tree, *node_values(draw, tree, 1)

    def validate(self, tree: Value, target: Value) -> None:
        promised_notation.level_order("tree", tree, (1, 10**4), INT32)
        promised.distinct("tree", promised.nodes_of(tree))
        promised_notation.integer("target", target, INT32)
        promised.that(target in tree, "target is a node of tree")


class P1380(Entry):
    name = "1380-lucky-numbers-in-a-matrix"
    comparison = ANY_ORDER
    hints = Hints(restated=("m == matrix.length", "n == matrix[i].length", "matrix[i][j] is distinct"))


class P1381(Entry):
    name = "1381-design-a-stack-with-increment-operation"
    invalid = ["CustomStack", "increment"], [[3], [0, 1]]

    def generate(self, draw: Draw) -> Arguments:
        """Increments that reach part of the stack, or beyond it."""
        room, value, step = capacity_to_fill(draw, 1000), stream(draw, 1, 1000), stream(draw, 0, 100)
        return Calls(draw, "CustomStack", room).mix(
            1000,
            "push push increment",
            "pop pop",
            push=lambda: [value()],
            increment=lambda: [draw.between(1, min(1000, room + 1)), step()],
        )

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        promised.number("maxSize", arguments[0][0], (1, 1000))
        for method in ("push", "pop", "increment"):
            promised_calls.calls_of(method, names, (0, 1000))
        for name, given in promised.calls(names, arguments, 3000):
            if name == "push":
                promised.number("x", given[0], (1, 1000))
            elif name == "increment":
                promised.number("k", given[0], (1, 1000))
                promised.number("val", given[1], (0, 100))


class P1382(Entry):
    name = "1382-balance-a-binary-search-tree"
    checker = Checker(balanced_search_tree)


class P1387(Entry):
    name = "1387-sort-integers-by-the-power-value"
    hints = Hints(harmless=True)


class P1389(Entry):
    name = "1389-create-target-array-in-the-given-order"
    hints = Hints(restated=("0 <= index[i] <= i",))


class P1391(Entry):
    name = "1391-check-if-there-is-a-valid-path-in-a-grid"
    invalid = ([[1, 7]],)

    def generate(self, draw: Draw) -> Arguments:
        """A street that winds down to the last cell, and may be broken."""
        rows, columns = draw.sides(1, 300)
        grid = draw.grid(rows, columns, 1, 6)
        ends = [(columns - 1) * (1 - row % 2) for row in range(rows)]
        ends = ends if draw.form is Form.CHAIN else draw.several(rows, 0, columns - 1)
        for row, start, end in zip(grid, [0, *ends], [*ends[:-1], columns - 1], strict=False):
            left, right = sorted((start, end))
            row[left:right] = [1] * (right - left)
            row[start], row[end] = (2, 2) if start == end else (6, 3) if start < end else (5, 4)
        if draw.chance(0.5):
            grid[0][0] = draw.choice((1, 4, grid[0][0]))
        return (perhaps_changed_cell(draw, grid, 1, 6),)

    def validate(self, grid: list[list[int]]) -> None:
        promised.grid("grid", grid, (1, 300), (1, 300), (1, 6))


class P1393(TableEntry):
    name = "1393-capital-gainloss"
    invalid = ([["Pen", "Sell", 1, 10], ["Pen", "Buy", 2, 20]],)

    def generate(self, draw: TableDraw) -> Arguments:
        rows = []
        for stock in draw.sample(THINGS, draw.count(4)):
            when = sorted(draw.different(2 * draw.between(1, 3), 1, 12))
            rows += [(stock, ("Buy", "Sell")[turn % 2], day, draw.choice(AMOUNTS[:4])) for turn, day in enumerate(when)]
        return (draw.shuffled(rows),)

    def validate(self, stocks: Table) -> None:
        promised_tables.schema(stocks, "stock_name", "operation_day")
        promised_tables.among(stocks, "operation", "Buy", "Sell")
        for trades in promised_tables.grouped(stocks, "stock_name", "operation_day", "operation").values():
            held = list(accumulate(1 if operation == "Buy" else -1 for _, operation in sorted(trades)))
            promised.that(min(held) == held[-1] == 0, "each Buy is paired with a later Sell of its stock")


class P1396(Entry):
    name = "1396-design-underground-system"
    invalid = ["UndergroundSystem", "checkIn", "checkOut", "getAverageTime"], [[], [1, "A", 3], [1, "B", 8], ["B", "A"]]

    def generate(self, draw: Draw) -> Arguments:
        """Only a route that was travelled is asked about. Two routes may read alike when their names are joined."""
        stations = draw.choice((["a", "aa", "ab", "b"], draw.words(4, 2, 10, LOWER + UPPER + DIGITS, distinct=True)))
        calls, card, longest = Calls(draw, "UndergroundSystem"), few(draw, 1, 10**6), 40 if draw.is_large else 9000
        now, travelling, routes = 0, dict[int, str](), list[tuple[str, str]]()
        for method in calls.turns(2 * 10**4, "check check check", "getAverageTime", each=5):
            now, rider = now + draw.between(1, draw.choice((3, longest))), card()
            if method == "getAverageTime" and routes:
                calls.add(method, *draw.choice(routes))
            elif start := travelling.pop(rider, None):
                routes.append((start, draw.choice([station for station in stations if station != start])))
                calls.add("checkOut", rider, routes[-1][1], now)
            else:
                travelling[rider] = draw.choice(stations)
                calls.add("checkIn", rider, travelling[rider], now)
        draw.require(routes)
        return calls.arguments

    def validate(self, names: list[str], arguments: list[list[Value]]) -> None:
        inside: dict[int, tuple[str, int]] = {}
        routes: set[tuple[str, ...]] = set()
        times = []
        for name, given in promised.calls(names, arguments, 2 * 10**4):
            if name == "getAverageTime":
                promised.that(tuple(given) in routes, "someone has gone from startStation to endStation")
                continue
            card, station, t = given
            promised.each("id and t", (card, t), (1, 10**6))
            promised.text("stationName", station, (1, 10), LOWER + UPPER + DIGITS)
            promised.that((card in inside) == (name == "checkOut"), "each customer checks in and out in turn")
            times.append(t)
            if name == "checkIn":
                inside[card] = station, t
            else:
                start, since = inside.pop(card)
                promised.that(since < t, "each journey takes some time")
                routes.add((start, station))
        promised.ascending("t", times)


class P1397(Entry):
    name = "1397-find-all-good-strings"
    invalid = 2, "da", "aa", "b"

    def generate(self, draw: Draw) -> Arguments:
        """Two bounds, and a word that overlaps itself or lies in one of them."""
        length = costly_size(draw, 1, 14, 500)
        first = draw.text(length)
        shared = draw.choice((0, draw.between(0, length)))
        low, high = sorted((first, first[:shared] + even_text(draw, length - shared, draw.choice(("abc", LOWER)))))
        evil = (
            substring_or_suffix(draw, draw.choice((low, high)), 50)
            if draw.chance(0.6)
            else even_text(draw, draw.size(1, 50), "aab")
        )
        return length, low, high, evil

    def validate(self, n: int, s1: str, s2: str, evil: str) -> None:
        promised.number("n", n, (1, 500))
        promised.text("s1", s1, (n, n), LOWER)
        promised.text("s2", s2, (n, n), LOWER)
        promised.text("evil", evil, (1, 50), LOWER)
        promised.that(s1 <= s2, "s1 <= s2")
