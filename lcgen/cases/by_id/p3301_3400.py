"""The entries of problems 3301 to 3400. `lcgen.cases.entry` tells how to write one."""

import math
from itertools import pairwise, product

from lcgen.cases.entry import Entry, TableEntry
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.graphs import grid_of_graph
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.graphs import parents, tree_edges, weighted
from lcgen.cases.kit.grids import lines_of, rows_of
from lcgen.cases.kit.intervals import range_totals, range_updates, span
from lcgen.cases.kit.lists import finishing_times, some_of, subsequence
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.near_misses import nudged, perhaps_mistyped
from lcgen.cases.kit.rooted_trees import lettered_tree, two_trees
from lcgen.cases.kit.strings import even_text, letter_runs
from lcgen.cases.kit.substrings import repeating_text, substring, text_subsequence
from lcgen.cases.kit.table_texts import in_mixed_case
from lcgen.cases.kit.tables import ID, Listed, TableDraw
from lcgen.cases.kit.words import names
from lcgen.cases.kit.worst_cases import is_largest, varied
from lcgen.cases.reader.hints import Hints


class P3302(Entry):
    name = "3302-find-the-lexicographically-smallest-valid-sequence"

    def generate(self, draw: Draw) -> Arguments:
        """A subsequence with up to two slips."""
        text = draw.text(draw.size(2, 300_000, 2))
        return text, perhaps_mistyped(
            draw, perhaps_mistyped(draw, text_subsequence(draw, text, draw.between(1, len(text) - 1)))
        )


class P3303(Entry):
    name = "3303-find-the-occurrence-of-first-almost-equal-substring"

    def generate(self, draw: Draw) -> Arguments:
        """A substring with up to two slips."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Every place matches far, from either end, before the second slip.
            return "a" * 10**5, "a" * 20_000 + "bb" + "a" * 20_000
        length = draw.size(2, 10**5, 2)
        text = repeating_text(draw, length) if draw.chance(0.6) else draw.text(length)
        return text, perhaps_mistyped(draw, draw.altered(substring(draw, text, length - 1)))


def _every_vowel(draw: Draw, most: int) -> Arguments:
    length = draw.size(5, most)
    letters: list[str] = []
    while len(letters) < length:
        letters += draw.shuffled("aeiou" + even_text(draw, draw.between(0, 3), "aeubyz"))
    consonants = sum(letter in "byz" for letter in letters[: draw.between(0, length)])
    return "".join(letters[:length]), min(length - 5, draw.near(consonants, 0, length))


class P3305(Entry):
    name = "3305-count-of-substrings-containing-every-vowel-and-k-consonants-i"

    def generate(self, draw: Draw) -> Arguments:
        """All five vowels, again and again, among a few consonants."""
        return _every_vowel(draw, 250)


class P3306(Entry):
    name = "3306-count-of-substrings-containing-every-vowel-and-k-consonants-ii"

    def generate(self, draw: Draw) -> Arguments:
        """A long text with all five vowels, again and again, among a few consonants."""
        if draw.scale is Scale.LARGEST and draw.look is Look.RISING:
            # Nearly every substring counts, which passes 32 bits.
            return "aeiou" * 20_000, 0
        return _every_vowel(draw, 200_000)


class P3307(Entry):
    name = "3307-find-the-k-th-character-in-string-game-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Operations, and a place that the word reaches: often beside a power of two."""
        operations = [int(draw.chance(0.75)) for _ in range(draw.size(1, 100))]
        last = min(10**14, 2 ** len(operations))
        seam = draw.near(2 ** draw.between(0, last.bit_length() - 1), 1, last)
        return draw.choice((draw.between(1, last), seam)), operations


class P3310(Entry):
    name = "3310-remove-methods-from-project"
    comparison = ANY_ORDER
    hints = Hints(restated=("invocations[i] is distinct",))


class P3311(Entry):
    name = "3311-construct-2d-grid-matching-graph-layout"
    checker = Checker(grid_of_graph)

    def generate(self, draw: Draw) -> Arguments:
        """The edges of a grid with shuffled labels, often one or two cells wide."""
        rows, columns = draw.sides(1, 5 * 10**4, 25_000)
        if draw.form is not Form.RANDOM:
            columns, rows = max(2, rows * columns // 2), 1 if draw.form is Form.CHAIN else 2
        draw.require(rows * columns > 1)
        grid = rows_of(draw.shuffled(range(rows * columns)), columns)
        lines = grid + [list(column) for column in zip(*grid, strict=True)]
        return rows * columns, draw.shuffled(sorted(pair) for line in lines for pair in pairwise(line))


class P3312(Entry):
    name = "3312-sorted-gcd-pair-queries"

    def generate(self, draw: Draw) -> Arguments:
        """Any number of ranks, the last among them."""
        factor = draw.choice((1, 2, 6))
        nums = [value * draw.choice((1, factor)) for value in draw.numbers(draw.size(2, 10**5, 2), 1, 50_000 // factor)]
        last = len(nums) * (len(nums) - 1) // 2 - 1
        return nums, [*draw.several(draw.size(1, 10**5, 2) - 1, 0, last), last]


def _is_prime(number: int) -> bool:
    """Miller and Rabin's test, with bases that make it exact below 3 * 10^9."""
    bases = (2, 3, 5, 7)
    if number < 2 or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << step, number) == number - 1 for step in range(twos))
        for base in bases
    )


def _primes(draw: Draw, high: int) -> Arguments:
    """Primes, many of which end in a long run of set bits."""
    found = []
    for value in draw.numbers(draw.size(1, 100), 2, high):
        number = min(high, value | (2 ** draw.choice((0, draw.between(0, high.bit_length() - 1))) - 1))
        while not _is_prime(number):
            number -= 1
        found.append(number)
    return (found,)


class P3314(Entry):
    name = "3314-construct-the-minimum-bitwise-array-i"

    def generate(self, draw: Draw) -> Arguments:
        """Primes up to 1000."""
        return _primes(draw, 1000)


class P3315(Entry):
    name = "3315-construct-the-minimum-bitwise-array-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Primes up to 10^9."""
        return _primes(draw, 10**9)


class P3316(Entry):
    name = "3316-find-maximum-removals-from-source-string"

    def generate(self, draw: Draw) -> Arguments:
        """A string, a subsequence, and rising places."""
        text = draw.text(draw.size(1, 3000))
        kept = subsequence(draw, text, draw.between(1, len(text)))
        return text, "".join(kept), sorted(some_of(draw, range(len(text)), 1))


class P3319(Entry):
    name = "3319-k-th-largest-perfect-subtree-size-in-binary-tree"
    hints = Hints(harmless=True)


class P3320(Entry):
    name = "3320-count-the-number-of-winning-sequences"

    def generate(self, draw: Draw) -> Arguments:
        """Any row of the three creatures."""
        return (draw.text(draw.size(1, 1000), "FWE"),)


class P3326(Entry):
    name = "3326-minimum-division-operations-to-make-array-non-decreasing"

    def generate(self, draw: Draw) -> Arguments:
        """Mostly possible: rising primes, some with a higher factor. The worst have only high factors."""
        count = draw.size(1, 8000)  # Right solutions may try each item up to its root.
        if is_largest(draw, Look.RISING):
            primes = (907, 911, 919, 929, 937, 941, 947, 953, 967, 971, 977, 983, 991)
            return ([*(draw.choice(primes) * draw.choice(primes) for _ in range(count - 1)), 997],)
        if not draw.is_large and draw.chance(0.5):
            return (varied(draw, count, 1, 10**6),)
        least = sorted(draw.picks(count, (2, 3, 5, 7, 11, 13, 31, 997)))
        return ([prime * draw.choice((1, prime, 997, draw.between(1, 1000) if count < 50 else 1)) for prime in least],)


class P3327(Entry):
    name = "3327-check-if-dfs-strings-are-palindromes"

    def generate(self, draw: Draw) -> Arguments:
        """A lettered tree, which half of the time reads as a palindrome from its root."""
        nodes = draw.size(1, 10**5, 2)
        above, letters = parents(draw, nodes), list(draw.text(nodes))
        if draw.chance(0.5):
            children: list[list[int]] = [[] for _ in above]
            for child in range(1, nodes):
                children[above[child]].append(child)
            order, waiting = [], [0]
            while waiting:
                order.append(waiting.pop())
                waiting += children[order[-1]]
            for node, mirror in zip(order, reversed(order), strict=True):
                letters[node] = letters[mirror]
        return above, "".join(letters)


class P3331(Entry):
    name = "3331-find-subtree-sizes-after-changes"

    def generate(self, draw: Draw) -> Arguments:
        return lettered_tree(draw)


class P3332(Entry):
    name = "3332-maximum-points-tourist-can-earn"

    def generate(self, draw: Draw) -> Arguments:
        """Scores for staying, and for travel between different cities."""
        cities, days = draw.sides(1, 200)
        travel = draw.grid(cities, cities, 0, 100)
        for city, row in enumerate(travel):
            row[city] = 0
        return cities, days, draw.grid(days, cities, 1, 100), travel


class P3333(Entry):
    name = "3333-find-the-original-typed-string-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Mostly fewer runs than `k`, without which the least length does not matter."""
        if is_largest(draw, Look.RISING):
            return "".join(LOWER[at % 26] * draw.between(1, 300) for at in range(600)), 2000
        word = letter_runs(draw, draw.size(1, 10**5), draw.choice(("ab", LOWER)))
        return word, draw.between(1, min(2000, len(word) + 1))


class P3340(Entry):
    name = "3340-check-balanced-string"

    def generate(self, draw: Draw) -> Arguments:
        """The odd places hold the even ones' digits, or nearly."""
        even = draw.text(draw.size(1, 49), DIGITS)
        text = "".join(map("".join, zip(even, draw.shuffled(even), strict=True))) + draw.choice(("", "", "0", "1"))
        return (draw.altered(text, DIGITS) if draw.chance(0.4) else text,)


class P3348(Entry):
    name = "3348-smallest-divisible-digit-product-ii"

    def generate(self, draw: Draw) -> Arguments:
        """The divisor is mostly a product of digits."""
        length = draw.size(2, 200_000)
        divisor = draw.choice((1,) * 9 + (11, 13))
        for digit in draw.several(draw.between(0, min(13, length + 2)), 2, 9):
            divisor *= digit
        return draw.choice(DIGITS[1:]) + draw.text(length - 1, draw.choice((DIGITS, DIGITS[1:]))), divisor


def _rising_runs(draw: Draw, most: int, high: int) -> list[int]:
    count = draw.size(2, most)
    lengths = draw.parts(count, draw.between(1, min(count, 5)))
    return [value for length in lengths for value in sorted(draw.distinct(length, -high, high))]


class P3349(Entry):
    name = "3349-adjacent-increasing-subarrays-detection-i"

    def generate(self, draw: Draw) -> Arguments:
        """A few rising runs, and a length that two neighbours may have."""
        nums = _rising_runs(draw, 100, 1000)
        return nums, draw.between(max(1, len(nums) // 5), len(nums) // 2)


class P3350(Entry):
    name = "3350-adjacent-increasing-subarrays-detection-ii"

    def generate(self, draw: Draw) -> Arguments:
        """A few rising runs."""
        return (_rising_runs(draw, 200_000, 10**9),)


class P3354(Entry):
    name = "3354-make-array-elements-equal-to-zero"

    def generate(self, draw: Draw) -> Arguments:
        """The two sides of some zeros have sums that are equal, or one or two apart."""
        left = draw.numbers(draw.size(0, 45), 0, 100)
        right = [*draw.shuffled(left), draw.between(0, 2)]
        nums = left + [0] * draw.between(1, 3) + right
        return (nums[:: draw.choice((1, -1))],)


def _covered(draw: Draw, greatest: int, high: int, share: float) -> tuple[list[int], list[list[int]]]:
    """Values that the first `share` of the queries just bring to zero, or just fail to."""
    count = draw.size(1, 10**5, 4)
    queries = range_updates(draw, count, 10**5, greatest)
    cover = range_totals(count, queries[: round(len(queries) * share)])
    return nudged(draw, [max(0, value - draw.choice((0, 0, 1))) for value in cover], 0, high), queries


class P3355(Entry):
    name = "3355-zero-array-transformation-i"

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as all the ranges reach."""
        nums, queries = _covered(draw, 1, 10**5, 1)
        return nudged(draw, nums, 0, 10**5), [query[:2] for query in queries]


class P3356(Entry):
    name = "3356-zero-array-transformation-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as the first ranges reach."""
        return _covered(draw, 5, 5 * 10**5, draw.choice((0.3, 0.6, 0.9, 1)))


class P3357(Entry):
    name = "3357-minimize-the-maximum-adjacent-element-difference"

    def generate(self, draw: Draw) -> Arguments:
        """Runs of missing values among values of any size."""
        share = draw.choice((0.2, 0.5, 0.7))
        nums = draw.numbers(draw.size(2, 10**5), 1, draw.choice((30, 10**9)))
        return ([-1 if draw.chance(share) else value for value in nums],)


class P3361(Entry):
    name = "3361-shift-distance-between-two-strings"
    hints = Hints(any_values=True)


class P3362(Entry):
    name = "3362-zero-array-transformation-iii"

    def generate(self, draw: Draw) -> Arguments:
        """Values about as high as some of the ranges reach."""
        nums, queries = _covered(draw, 1, 10**5, draw.choice((0.3, 0.6, 0.9, 1)))
        return nums, [query[:2] for query in draw.shuffled(queries)]


class P3365(Entry):
    name = "3365-rearrange-k-substrings-to-form-target-string"

    def generate(self, draw: Draw) -> Arguments:
        """A string and its blocks shuffled, often with letters swapped as well."""
        count, period = draw.size(1, 10**5, 4), draw.between(1, 4)
        text = even_text(draw, count * period, draw.choice(("ab", "abc", LOWER)))
        letters = list("".join(draw.shuffled(lines_of(text, period))))
        for _ in range(draw.choice((0, 1, 3, 3))):
            a, b = span(draw, 0, len(letters) - 1)
            letters[a], letters[b] = letters[b], letters[a]
        return text, "".join(letters), count


class P3367(Entry):
    name = "3367-maximize-sum-of-weights-after-edge-removals"

    def generate(self, draw: Draw) -> Arguments:
        """The limit is mostly low enough to cost edges."""
        nodes = draw.size(2, 10**5, 3)
        return weighted(draw, tree_edges(draw, nodes), 1, 10**6), min(
            nodes - 1, draw.choice((1, 1, 2, 2, 3, nodes // 2))
        )


class P3371(Entry):
    name = "3371-identify-the-largest-outlier-in-an-array"

    def generate(self, draw: Draw) -> Arguments:
        """Values, their sum, and one more, which often equals one of them."""
        values, total = [], 0
        for value in draw.shuffled(draw.numbers(draw.size(1, 10**5 - 2), -1000, 1000)):
            values.append(value if abs(total + value) <= 1000 else -value)
            total += values[-1]
        return (draw.shuffled([*values, total, draw.choice((total, draw.choice(values), draw.number(-1000, 1000)))]),)


class P3372(Entry):
    name = "3372-maximize-the-number-of-target-nodes-after-connecting-trees-i"

    def generate(self, draw: Draw) -> Arguments:
        """The reach is mostly shorter than the trees are wide."""
        first, second = two_trees(draw, 2, 1000)
        return first, second, draw.between(0, 1 + len(first) // 2)


class P3373(Entry):
    name = "3373-maximize-the-number-of-target-nodes-after-connecting-trees-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Each has an edge."""
        return two_trees(draw, 2, 10**5)


class P3374(TableEntry):
    name = "3374-first-letter-capitalization-ii"

    def generate(self, draw: TableDraw) -> Arguments:
        """Plain words and pairs with a hyphen: the statement leaves open where a word starts among other signs."""
        words = ("a", "of", "tea", "river", "well-known", "x-ray", "sun-dried")
        texts = [
            draw.choice((" ", " ", "  ")).join(
                in_mixed_case(draw, word) for word in draw.sample(words, draw.between(1, 4))
            )
            for _ in range(draw.count(5))
        ]
        return (draw.table(ID, Listed(texts)),)


class P3377(Entry):
    name = "3377-digit-operations-to-make-two-integers-equal"

    def generate(self, draw: Draw) -> Arguments:
        """Two numbers with the same count of digits."""
        digits = 4 if draw.is_large else draw.choice((1, 2, 2, 3, 3, 4))
        first, second = draw.several(2, 10 ** (digits - 1), 10**digits - 1)
        return first, first if draw.chance(0.08) else second


class P3380(Entry):
    name = "3380-maximum-area-rectangle-with-point-constraints-i"

    def generate(self, draw: Draw) -> Arguments:
        """A rectangle's corners, and points that may spoil it."""
        xs, ys = draw.distinct(4, 0, 100), draw.distinct(4, 0, 100)
        corners = list(product(xs[:2], ys[:2]))[draw.chance(0.2) :]
        others = [(draw.choice(xs), draw.choice(ys)) for _ in range(draw.size(0, 6))]
        return (draw.shuffled(dict.fromkeys(corners + others))[: 1 if draw.chance(0.02) else 10],)


class P3382(Entry):
    name = "3382-maximum-area-rectangle-with-point-constraints-ii"

    def generate(self, draw: Draw) -> Arguments:
        """Different points on few lines, so that they form rectangles."""
        count = draw.size(1, 2 * 10**5, 2)
        side = math.isqrt(count) + draw.between(1, 2)
        xs, ys = draw.distinct(side, 0, 8 * 10**7), draw.distinct(side, 0, 8 * 10**7)
        cells = draw.different(draw.between(count, min(side * side, count + 6)), 0, side * side - 1)
        return [xs[cell // side] for cell in cells], [ys[cell % side] for cell in cells]


class P3386(Entry):
    name = "3386-button-with-longest-push-time"

    def generate(self, draw: Draw) -> Arguments:
        """Presses whose lengths tie."""
        count = draw.size(1, 1000)
        return (list(zip(draw.numbers(count, 1, 10**5), finishing_times(draw, count, 10**5), strict=True)),)


class P3387(Entry):
    name = "3387-maximize-amount-after-two-days-of-conversions"

    def generate(self, draw: Draw) -> Arguments:
        """Two trees of exchange rates over the same few currencies."""
        codes = names(draw, draw.size(2, 11), 3, UPPER)
        # Twenty rates of 3.4 stay within the limit on the answer.
        top = 100 if len(codes) <= 6 else 34
        days = []
        for listed in (codes, some_of(draw, codes, max(2, len(codes) - 2))):
            pairs = [[listed[a], listed[b]] for a, b in tree_edges(draw, len(listed))]
            days.append((pairs, [tenths / 10 for tenths in draw.several(len(pairs), 10, top)]))
        return draw.choice(codes), *days[0], *days[1]


class P3394(Entry):
    name = "3394-check-if-grid-can-be-cut-into-sections"

    def generate(self, draw: Draw) -> Arguments:
        """A square cut again and again, with some pieces made smaller."""
        count = draw.size(3, 20_000)
        side = draw.choice((count, 2 * count, 10**9))
        pieces = [[0, 0, side, side]]
        if draw.chance(0.4):
            # No straight cut passes through a pinwheel.
            a, b = sorted(draw.different(2, 1, side - 1))
            pieces = [[0, 0, b, a], [b, 0, side, b], [a, b, side, side], [0, a, a, side]]
        for _ in range(count - len(pieces)):
            piece, axis = draw.choice(pieces), 0 if draw.form is Form.CHAIN else draw.between(0, 1)
            if piece[axis + 2] - piece[axis] > 1:
                pieces.append(list(piece))
                piece[axis + 2] = pieces[-1][axis] = draw.between(piece[axis] + 1, piece[axis + 2] - 1)
        for piece in pieces:
            if draw.chance(0.2):
                axis = draw.between(0, 1)
                piece[axis] = draw.between(piece[axis], piece[axis + 2] - 1)
        draw.require(len(pieces) >= 3)
        return side, draw.shuffled(pieces)
