"""The entries of problems 1 to 100. `lcgen.cases.entry` tells how to write one."""

import math
import operator
from collections import Counter
from itertools import accumulate, pairwise

from lcgen.cases.entry import Entry
from lcgen.cases.kit import measures, promised
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.constructions import gray_code
from lcgen.cases.kit.checkers.strings import longest_palindrome
from lcgen.cases.kit.comparisons import ANY_NESTED_ORDER, ANY_ORDER
from lcgen.cases.kit.draw import DIGITS, LOWER, UPPER, Arguments, Draw
from lcgen.cases.kit.grids import bit_grid, rows_of
from lcgen.cases.kit.intervals import disjoint_intervals, interval
from lcgen.cases.kit.lists import one_pair_to_target, sorted_and_rotated, with_plateau
from lcgen.cases.kit.manners import Form, Look
from lcgen.cases.kit.near_misses import perhaps_misspelt
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN, WRAP
from lcgen.cases.kit.promised import INT32, Tree
from lcgen.cases.kit.strings import even_text, few_letters
from lcgen.cases.kit.trees import binary_tree
from lcgen.cases.reader.hints import Hints


class P0001(Entry):
    name = "0001-two-sum"
    comparison = ANY_ORDER
    invalid = [1, 2, 3, 4], 5

    def generate(self, draw: Draw) -> Arguments:
        """Exactly one pair has the sum. In a chain it comes last."""
        nums, target = one_pair_to_target(draw, draw.size(2, 10**4), 10**9)
        return nums if draw.form is Form.CHAIN else draw.shuffled(nums), target

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (2, 10**4), (-(10**9), 10**9))
        promised.number("target", target, (-(10**9), 10**9))
        promised.that(measures.pairs_with_sum(nums, target) == 1, "exactly one pair of nums adds up to target")


class P0002(Entry):
    name = "0002-add-two-numbers"
    hints = Hints(restated=("min(1, l1.length - 1) <= l1[l1.length - 1]", "min(1, l2.length - 1) <= l2[l2.length - 1]"))


class P0003(Entry):
    name = "0003-longest-substring-without-repeating-characters"
    hints = Hints(any_values=True)


class P0005(Entry):
    name = "0005-longest-palindromic-substring"
    checker = Checker(longest_palindrome)


class P0007(Entry):
    name = "0007-reverse-integer"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """Numbers whose reversal only just fits or overflows, and others that end in zeros."""
        close = int(str(2**31 + draw.between(-9, 9) * 10 ** draw.between(1, 6))[-2::-1]) + draw.between(1, 2) * 10**9
        short = draw.between(0, 10 ** draw.between(1, 6)) * 10 ** draw.between(0, 3)
        number = draw.choice((close, short, short, draw.number(INT_MIN, INT_MAX), 2**31)) * draw.choice((1, -1))
        return (max(INT_MIN, min(INT_MAX, number)),)

    def validate(self, x: int) -> None:
        promised.number("x", x, INT32)


class P0008(Entry):
    name = "0008-string-to-integer-atoi"
    invalid = ("1,000",)

    def generate(self, draw: Draw) -> Arguments:
        """Spaces, signs, zeros, digits near the limits, and what may follow them."""
        limit = draw.choice((2**31, 2**31, 2**32, 2**63, 2**64)) + draw.between(-2, 1)
        digits = draw.choice(
            (str(limit), str(limit), draw.text(draw.size(0, 150), DIGITS), str(draw.between(0, 999)), "")
        )
        start = draw.choice(("", "", "", " ", "   ", "  ", "w", "."))
        sign = draw.choice(("", "", "", "-", "-", "-", "+", "+-", "-+", "--", "- "))
        zeros = "0" * draw.choice((0, 0, 0, 1, 22))
        return (start + sign + zeros + digits + draw.choice(("", "", "", " 7", "a1", ".9", "-3", "e2", " ")),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (0, 200), LOWER + UPPER + DIGITS + " +-.")


class P0009(Entry):
    name = "0009-palindrome-number"
    invalid = (2**31,)

    def generate(self, draw: Draw) -> Arguments:
        """A palindrome, or one that is negative, a digit off, or followed by a zero."""
        half = str(draw.between(0, 10 ** draw.between(1, 5) - 1))
        digits = half + half[::-1][draw.between(0, 1) :]
        missed = draw.choice(
            ("-" + digits, digits + "0", draw.altered(digits, "019"), str(draw.number(INT_MIN, INT_MAX)))
        )
        number = int(digits if draw.chance(0.5) else missed)
        draw.require(INT_MIN <= number <= INT_MAX)
        return (number,)

    def validate(self, x: int) -> None:
        promised.number("x", x, INT32)


class P0010(Entry):
    name = "0010-regular-expression-matching"
    invalid = "aa", "a**"

    def generate(self, draw: Draw) -> Arguments:
        """A text made from the pattern, or a near miss. A large one makes plain backtracking try every split."""
        if draw.is_large and draw.form is not Form.RANDOM:
            return "a" * 19 + draw.choice("ab"), "".join(draw.choice(("a*", "a*", ".*")) for _ in range(9)) + "c"
        items = [(draw.choice("aabbc."), draw.chance(0.45)) for _ in range(draw.size(1, 10))]
        text = "".join(
            draw.choice("abc") if letter == "." else letter
            for letter, repeats in items
            for _ in range(draw.between(0, 3) if repeats else 1)
        )
        if draw.chance(0.7):
            text = draw.choice((draw.altered(text, "abc"), text[1:], text[:-1], text + draw.choice("abc"), "c" + text))
        draw.require(1 <= len(text) <= 20)
        return text, "".join(letter + "*" * repeats for letter, repeats in items)

    def validate(self, s: str, p: str) -> None:
        promised.text("s", s, (1, 20), LOWER)
        promised.text("p", p, (1, 20), LOWER + ".*")
        promised.that(p[0] != "*" and "**" not in p, "each '*' of p follows a letter or '.'")


class P0011(Entry):
    name = "0011-container-with-most-water"
    hints = Hints(harmless=True)


_ROMAN_DIGITS = ("", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac")


class P0013(Entry):
    name = "0013-roman-to-integer"
    invalid = ("IIX",)

    def generate(self, draw: Draw) -> Arguments:
        """The usual spelling of a number up to 3999."""
        digits = f"{draw.choice((draw.number(1, 3999), draw.between(1, 3999), 3888 if draw.is_large else 494)):04}"
        places = zip(digits, ("M--", "CDM", "XLC", "IVX"), strict=True)
        return ("".join(_ROMAN_DIGITS[int(digit)].translate(str.maketrans("abc", signs)) for digit, signs in places),)

    def validate(self, s: str) -> None:
        promised.length("s", s, (1, 15))
        numeral = "M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"
        promised.form("s", s, numeral, "a Roman numeral from 1 to 3,999")


class P0014(Entry):
    name = "0014-longest-common-prefix"
    hints = Hints(restated=("strs consists of lowercase letters",))


class P0015(Entry):
    name = "0015-3sum"
    comparison = ANY_NESTED_ORDER
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Any values, perhaps with a planted triple. A large star is nearly all zeros."""
        if draw.is_large and draw.look is Look.HIGHEST:
            return (draw.shuffled([0] * (draw.size(3, 3000) - 2) + [-1, 1]),)
        nums = draw.numbers(draw.size(3, 3000 if draw.look is Look.ANY else 500), -(10**5), 10**5)
        if abs(nums[0] + nums[1]) <= 10**5 and draw.chance(0.5):
            nums[-1] = -nums[0] - nums[1]
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (3, 3000), (-(10**5), 10**5))


def _sums_of_three(nums: list[int]) -> list[int]:
    least = min(nums)
    # Sets of sums as bits, with each value counted from the least.
    ones = twos = threes = 0
    for value in nums:
        threes |= twos << (value - least)
        twos |= ones << (value - least)
        ones |= 1 << (value - least)
    return [total for total, bit in enumerate(reversed(f"{threes:b}"), 3 * least) if bit == "1"]


class P0016(Entry):
    name = "0016-3sum-closest"
    invalid = [0, 0, 1, 3], 2

    def generate(self, draw: Draw) -> Arguments:
        """No two sums are equally close to the target."""
        nums = draw.numbers(draw.size(3, 500), -1000, 1000)
        target = sum(draw.sample(nums, 3)) + draw.between(-6, 6) if draw.chance(0.7) else draw.number(-(10**4), 10**4)
        ones = twos = threes = 0  # a bit for each sum of so many values, each raised by 1000
        for shift in (value + 1000 for value in nums):
            ones, twos, threes = ones | 1 << shift, twos | ones << shift, threes | twos << shift
        misses = sorted(abs(bit - 3000 - target) for bit, digit in enumerate(f"{threes:b}"[::-1]) if digit == "1")
        draw.require(misses[:1] != misses[1:2])
        return nums, target

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (3, 500), (-1000, 1000))
        promised.number("target", target, (-(10**4), 10**4))
        gaps = [abs(total - target) for total in _sums_of_three(nums)]
        promised.that(gaps.count(min(gaps)) == 1, "only one sum of three values is closest to target")


class P0017(Entry):
    name = "0017-letter-combinations-of-a-phone-number"
    comparison = ANY_ORDER
    hints = Hints(restated=("digits consists of '2'-'9'",))


class P0018(Entry):
    name = "0018-4sum"
    comparison = ANY_NESTED_ORDER
    invalid = [1, 2, 3, 4], 10**9 + 1

    def generate(self, draw: Draw) -> Arguments:
        """The target is the sum of four items, or what that sum wraps to in 32 bits."""
        nums = draw.numbers(draw.size(1, 200 if draw.look is Look.ANY else 80), -(10**9), 10**9)
        if draw.form is Form.CHAIN and not draw.is_large:
            sign = draw.choice((-1, 1))
            nums = [sign * value for value in draw.several(len(nums), 9 * 10**8, 10**9)]
        total = sum(draw.sample(nums, min(4, len(nums))))
        wrapped = (total + WRAP // 2) % WRAP - WRAP // 2
        return nums, max(-(10**9), min(10**9, wrapped + draw.chance(0.1)))

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 200), (-(10**9), 10**9))
        promised.number("target", target, (-(10**9), 10**9))


class P0022(Entry):
    name = "0022-generate-parentheses"
    comparison = ANY_ORDER


class P0023(Entry):
    name = "0023-merge-k-sorted-lists"
    hints = Hints(harmless=True)


class P0026(Entry):
    name = "0026-remove-duplicates-from-sorted-array"
    answer_is_prefix = True


class P0027(Entry):
    name = "0027-remove-element"
    comparison = ANY_ORDER
    answer_is_prefix = True


class P0029(Entry):
    name = "0029-divide-two-integers"
    hints = Hints(harmless=True)


class P0030(Entry):
    name = "0030-substring-with-concatenation-of-all-words"
    comparison = ANY_ORDER
    invalid = "abc", ["a", "bc"]

    def generate(self, draw: Draw) -> Arguments:
        """Equally long words, and a text of their arrangements, stray words and stray letters."""
        width, letters = draw.choice((1, 2, 2, 3, 4, 30 if draw.is_large else 2)), few_letters(draw)
        words = draw.words(max(1, draw.size(1, 5000 // width) // draw.between(1, 3)), width, width, letters)
        pieces = ["".join(draw.shuffled(words)), "".join(words), draw.choice(words), draw.choice(letters)]
        text = "".join(draw.choice(pieces) for _ in range(draw.between(1, 6)))[: 10**4]
        return draw.altered(text, letters) if draw.chance(0.3) else text, words

    def validate(self, s: str, words: list[str]) -> None:
        promised.text("s", s, (1, 10**4), LOWER)
        promised.words("words", words, (1, 5000), (1, 30), LOWER)
        promised.that(len(set(map(len, words))) == 1, "all words are equally long")


def _target(draw: Draw, nums: list[int]) -> int:
    if draw.chance(0.55):
        return draw.choice((nums[0], nums[-1], draw.choice(nums), draw.choice(nums)))
    absent = {value + step for value in nums for step in (-1, 1)} - set(nums)
    return draw.choice(sorted(value for value in absent if abs(value) <= 10**4))


class P0033(Entry):
    name = "0033-search-in-rotated-sorted-array"
    invalid = [2, 1, 3], 1

    def generate(self, draw: Draw) -> Arguments:
        """A target that is in the list or just misses."""
        nums = sorted_and_rotated(draw, draw.distinct(draw.size(1, 5000), -(10**4), 10**4))
        return nums, _target(draw, nums)

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 5000), (-(10**4), 10**4))
        promised.number("target", target, (-(10**4), 10**4))
        promised.distinct("nums", nums)
        promised.that(measures.is_turned_rising(nums), "nums is a rising list, turned")


class P0036(Entry):
    name = "0036-valid-sudoku"
    invalid = ([["0"] * 9] * 9,)

    def generate(self, draw: Draw) -> Arguments:
        """Part of a solved board, perhaps with one clash that is only in a row, a column or a box."""
        digits, share = draw.shuffled("123456789"), draw.choice((0.05, 0.2, 0.4, 1))
        cells = [(row, column) for row in range(9) for column in range(9)]
        board = {(y, x): digits[(3 * y + y // 3 + x) % 9] for y, x in cells if draw.chance(share)}
        if draw.chance(0.5):
            (y, x), kind = draw.choice(cells), draw.between(0, 2)
            shared = {(v, u): (v == y, u == x, (v // 3, u // 3) == (y // 3, x // 3)) for v, u in cells}
            other = draw.choice([cell for cell, same in shared.items() if same[kind] and sum(same) == 1])
            board = {cell: digit for cell, digit in board.items() if digit != digits[0]}
            board[y, x] = board[other] = digits[0]
        return ([[board.get((row, column), ".") for column in range(9)] for row in range(9)],)

    def validate(self, board: list[list[str]]) -> None:
        promised.board("board", board, (9, 9), (9, 9), "123456789.")


def _three(draw: Draw) -> list[int]:
    return draw.shuffled(range(3))


# Each sudoku cell's row, column and box, numbered through from 0 to 26.
_UNITS = [(place // 9, 9 + place % 9, 18 + place // 27 * 3 + place % 9 // 3) for place in range(81)]


def _toggle(used: list[int], place: int, digit: int) -> None:
    for unit in _UNITS[place]:
        used[unit] ^= 1 << digit


def _taken(used: list[int], place: int) -> int:
    row, column, box = _UNITS[place]
    return used[row] | used[column] | used[box]


def _options(used: list[int], place: int) -> list[int]:
    taken = _taken(used, place)
    return [digit for digit in range(1, 10) if not taken >> digit & 1]


def _can_fill(used: list[int], place: int, digits: list[int], empty: list[int]) -> bool:
    """Whether the empty cells can be filled once one of the digits stands at the place."""
    for digit in digits:
        if not empty:
            return True
        _toggle(used, place, digit)
        tightest = max(empty, key=lambda at: _taken(used, at).bit_count())
        is_filled = _can_fill(used, tightest, _options(used, tightest), [at for at in empty if at != tightest])
        _toggle(used, place, digit)
        if is_filled:
            return True
    return False


def _has_one_sudoku_solution(cells: list[str]) -> bool:
    # It is proven that fewer than 17 clues never settle a sudoku, and such boards are the slowest to search.
    if 81 - cells.count(".") < 17:
        return False
    # An exact cover: each cell needs a digit, and each row, column and box needs every digit.
    # A need is the set of placements that meet it, as bits.
    needs = [0] * (4 * 81)
    for cell, clue in enumerate(cells):
        row, column = divmod(cell, 9)
        box = row // 3 * 3 + column // 3
        for digit in range(9) if clue == "." else [int(clue) - 1]:
            for kind, place in enumerate((cell, row * 9 + digit, column * 9 + digit, box * 9 + digit)):
                needs[kind * 81 + place] |= 1 << (cell * 9 + digit)
    solutions, waiting = 0, [needs]
    while waiting and solutions < 2:
        needs = waiting.pop()
        solutions += not needs
        placements = min(needs, key=int.bit_count, default=0)
        while placements:
            chosen = placements & -placements
            placements ^= chosen
            rivals = 0
            for need in needs:
                if need & chosen:
                    rivals |= need
            waiting.append([need & ~rivals for need in needs if not need & chosen])
    return solutions == 1


class P0037(Entry):
    name = "0037-sudoku-solver"
    invalid = ([["."] * 9] * 9,)

    def generate(self, draw: Draw) -> Arguments:
        """A full board, less digits that no other could replace. Only a hard one needs guesses."""
        rows, columns = ([3 * band + at for band in _three(draw) for at in _three(draw)] for _ in range(2))
        digits = draw.shuffled(range(1, 10))
        cells = [digits[(3 * row + row // 3 + column) % 9] for row in rows for column in columns]
        used, empty = [0b1111111110] * 27, list[int]()
        is_hard = draw.is_large or draw.chance(0.15)
        for place in draw.shuffled(range(81))[: 62 if is_hard else draw.between(5, 81)]:
            _toggle(used, place, cells[place])
            others = [digit for digit in _options(used, place) if digit != cells[place]]
            if others and (not is_hard or _can_fill(used, place, others, empty)):
                _toggle(used, place, cells[place])
            else:
                empty.append(place)
                cells[place] = 0
        return (rows_of([str(cell or ".") for cell in cells], 9),)

    def validate(self, board: list[list[str]]) -> None:
        promised.board("board", board, (9, 9), (9, 9), "123456789.")
        promised.that(_has_one_sudoku_solution(promised.flat(board)), "board has exactly one solution")


class P0039(Entry):
    name = "0039-combination-sum"
    comparison = ANY_NESTED_ORDER
    invalid = [2, 3, 4, 5, 6, 7], 40

    def generate(self, draw: Draw) -> Arguments:
        """Fewer than 150 combinations reach the target."""
        candidates = draw.distinct(draw.size(1, 30), 2, 40)
        ways = [1] + [0] * 40
        for value in candidates:
            for total in range(value, 41):
                ways[total] += ways[total - value]
        targets = [total for total in range(1, 41) if ways[total] < (150 if draw.is_large else 30)]
        return candidates, targets[-1] if draw.is_large or draw.chance(0.3) else draw.choice(targets)

    def validate(self, candidates: list[int], target: int) -> None:
        promised.numbers("candidates", candidates, (1, 30), (2, 40))
        promised.distinct("candidates", candidates)
        promised.number("target", target, (1, 40))
        ways = [1] + [0] * target
        for candidate in candidates:
            for total in range(candidate, target + 1):
                ways[total] += ways[total - candidate]
        promised.that(ways[target] < 150, "fewer than 150 combinations add up to target")


class P0040(Entry):
    name = "0040-combination-sum-ii"
    comparison = ANY_NESTED_ORDER
    invalid = [0, 1], 1

    def generate(self, draw: Draw) -> Arguments:
        """A chain has the same few small values again and again."""
        count = draw.size(1, 100)
        if draw.form is Form.CHAIN:
            return draw.several(count, 1, draw.between(1, 2)), 30 if draw.is_large else draw.between(
                1, min(30, 2 * count)
            )
        candidates = draw.numbers(count, 1, draw.choice((10, 30, 50)))
        some = sum(draw.sample(candidates, min(count, 3)))
        return candidates, 30 if draw.is_large else draw.choice((draw.near(some, 1, 30), draw.between(1, 20)))

    def validate(self, candidates: list[int], target: int) -> None:
        promised.numbers("candidates", candidates, (1, 100), (1, 50))
        promised.number("target", target, (1, 30))


class P0043(Entry):
    name = "0043-multiply-strings"
    hints = Hints(any_sizes=True)


class P0044(Entry):
    name = "0044-wildcard-matching"
    invalid = "a*", "a?"

    def generate(self, draw: Draw) -> Arguments:
        """The pattern is the text with letters hidden, left out after a star, or changed."""
        text = draw.text(draw.size(0, 1990), draw.choice(("ab", "abc", LOWER)))
        pattern = ""
        for letter in text:
            pattern += draw.choice((letter, letter, letter, "?", "*", "" if pattern.endswith("*") else letter))
        pattern = draw.choice(("", "", "", "*")) + pattern + draw.choice(("", "", "", "*", "**", "?", "b"))
        return text, perhaps_misspelt(draw, pattern, "abz?")

    def hardest(self, draw: Draw) -> Arguments:
        """Every star can take any number of letters, and only a letter in the middle of the pattern never fits."""
        length = draw.size(8, 2000)
        return "a" * length, "*a" * (length // 4) + "*b*"

    def validate(self, s: str, p: str) -> None:
        promised.text("s", s, (0, 2000), LOWER)
        promised.text("p", p, (0, 2000), LOWER + "?*")


class P0045(Entry):
    name = "0045-jump-game-ii"
    invalid = ([1, 0, 1],)

    def generate(self, draw: Draw) -> Arguments:
        """Zeros stand only where they can be jumped over."""
        nums, reach = draw.numbers(draw.size(1, 10**4), 0, draw.choice((3, 6, 1000))), 0
        for place in range(len(nums) - 1):
            nums[place] = max(nums[place], int(reach <= place))
            reach = max(reach, place + nums[place])
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**4), (0, 1000))
        reaches = accumulate((place + jump for place, jump in enumerate(nums[:-1])), max)
        promised.that(all(reach > place for place, reach in enumerate(reaches)), "jumps can reach the last index")


class P0046(Entry):
    name = "0046-permutations"
    comparison = ANY_ORDER


class P0047(Entry):
    name = "0047-permutations-ii"
    comparison = ANY_ORDER
    hints = Hints(harmless=True)


class P0049(Entry):
    name = "0049-group-anagrams"
    comparison = ANY_NESTED_ORDER


class P0050(Entry):
    name = "0050-powx-n"
    invalid = 2.0, 14

    def generate(self, draw: Draw) -> Arguments:
        """The power is at most 10^4 in size; a huge exponent takes it to 0, or has a base of 1 or -1."""
        reach = draw.choice((20, 90_000, 300_000, 9_899_999))
        base = draw.choice((0, 1, 1, 2, 0.5, *[(100_000 + draw.between(-reach, reach)) / 100_000] * 8))
        base = float(base * draw.choice((1, -1)))
        if not base:
            return 0.0, draw.number(1, INT_MAX)
        growth = math.log(abs(base))
        most = int(9.2 / abs(growth)) if growth else INT_MAX
        if draw.is_large or draw.chance(0.25) or not growth:
            exponents = (INT_MIN, INT_MIN + 1) * (growth >= 0) + (INT_MAX, INT_MAX - 1) * (growth <= 0)
            return base, draw.choice(exponents)
        return base, draw.between(-most, most)

    def validate(self, x: float, n: int) -> None:
        promised.that(-100 < x < 100, "x is strictly between -100 and 100")
        promised.number("n", n, INT32)
        promised.that(x != 0 or n > 0, "n is positive if x is 0")
        # The logarithm comes first, since the power could overflow.
        is_small = x == 0 or (n * math.log10(abs(x)) < 5 and abs(x) ** n <= 10**4)
        promised.that(is_small, "x^n is from -10,000 to 10,000")


class P0051(Entry):
    name = "0051-n-queens"
    comparison = ANY_ORDER


class P0055(Entry):
    name = "0055-jump-game"
    invalid = ([1, -1],)

    def generate(self, draw: Draw) -> Arguments:
        """Short jumps among zeros. In a chain, every jump ends on one late zero, unless one goes a step farther."""
        count = draw.size(1, 10**4)
        if draw.form is not Form.CHAIN or count < 3:
            return (draw.numbers(count, 0, draw.choice((2, 3, 5, 10**5))),)
        nums = [*range(count - 2, -1, -1), draw.between(0, 1)]
        nums[draw.between(0, count - 2)] += not draw.is_large and draw.chance(0.5)
        return (nums,)

    def validate(self, nums: list[int]) -> None:
        promised.numbers("nums", nums, (1, 10**4), (0, 10**5))


class P0056(Entry):
    name = "0056-merge-intervals"
    comparison = ANY_ORDER
    hints = Hints(harmless=True)


class P0057(Entry):
    name = "0057-insert-interval"
    invalid = [[1, 3], [3, 5]], [6, 7]

    def generate(self, draw: Draw) -> Arguments:
        """The new interval mostly ends at or beside the ends of others."""
        rows = disjoint_intervals(draw, draw.size(0, 10**4), draw.choice((0, 3)), 10**5, gap=draw.choice((1, 2, 4)))
        if not rows or draw.chance(0.2):
            return rows, interval(draw, 0, 10**5)
        return rows, sorted(draw.near(draw.choice(draw.choice(rows)), 0, 10**5) for _ in range(2))

    def validate(self, intervals: list[list[int]], new_interval: list[int]) -> None:
        promised.rows("intervals", intervals, (0, 10**4), (0, 10**5), (0, 10**5))
        promised.spans("intervals", intervals)
        is_apart = all(one[1] < other[0] for one, other in pairwise(intervals))
        promised.that(is_apart, "each of intervals ends before the next starts")
        promised.numbers("newInterval", new_interval, (2, 2), (0, 10**5))
        promised.ascending("newInterval", new_interval)


class P0058(Entry):
    name = "0058-length-of-last-word"
    hints = Hints(restated=("s avoids ^ (?= *$)",))


class P0060(Entry):
    name = "0060-permutation-sequence"
    invalid = 3, 7

    def generate(self, draw: Draw) -> Arguments:
        """Often the last or first rank of a block."""
        count = draw.size(1, 9)
        last = math.factorial(count)
        edge = math.factorial(draw.between(0, count - 1)) * draw.between(1, count)
        return count, draw.choice((draw.number(1, last), draw.between(1, last), draw.near(edge, 1, last)))

    def validate(self, n: int, k: int) -> None:
        promised.number("n", n, (1, 9))
        promised.number("k", k, (1, math.factorial(n)))


class P0062(Entry):
    name = "0062-unique-paths"
    invalid = 18, 18

    def generate(self, draw: Draw) -> Arguments:
        """Sides with at most two billion paths, often with nearly that many."""
        rows = draw.between(1, 17)
        most = max(side for side in range(1, 101) if math.comb(rows + side - 2, rows - 1) <= 2 * 10**9)
        return tuple(draw.shuffled((rows, most if draw.is_large or draw.chance(0.3) else draw.between(1, most))))

    def validate(self, m: int, n: int) -> None:
        promised.number("m", m, (1, 100))
        promised.number("n", n, (1, 100))
        promised.number("the number of paths", math.comb(m + n - 2, m - 1), (0, 2 * 10**9))


class P0063(Entry):
    name = "0063-unique-paths-ii"
    invalid = ([[0] * 18] * 18,)

    def generate(self, draw: Draw) -> Arguments:
        """Few obstacles, and one more wherever over two billion paths would arrive."""
        grid = bit_grid(draw, *draw.sides(1, 100), 0, 0.05, 0.1, 0.2)
        ways = [1] + [0] * len(grid[0])
        for row in grid:
            for column in range(len(row)):
                arriving = ways[column] + ways[column - 1]
                row[column] |= arriving > 2 * 10**9
                ways[column] = 0 if row[column] else arriving
        return (grid,)

    def validate(self, obstacle_grid: list[list[int]]) -> None:
        promised.grid("obstacleGrid", obstacle_grid, (1, 100), (1, 100), (0, 1))
        paths = [1] + [0] * (len(obstacle_grid[0]) - 1)
        for row in obstacle_grid:
            from_left = 0
            for column, is_blocked in enumerate(row):
                from_left = paths[column] = 0 if is_blocked else paths[column] + from_left
        promised.number("the number of paths", paths[-1], (0, 2 * 10**9))


class P0065(Entry):
    name = "0065-valid-number"
    invalid = (" 1",)

    def generate(self, draw: Draw) -> Arguments:
        """Each part of a number may be missing, and one character may be out of place."""
        if draw.chance(0.05):
            return (draw.choice(("inf", "-Infinity", "NaN", "nan", "0x1F", "1f", "2d", "1e999")),)
        signs, digits = ("", "", "+", "-"), ("", "0", "7", "42", "009")
        text = draw.choice(signs) + draw.choice(digits) + draw.choice(("", ".")) + draw.choice(digits)
        text += (draw.choice("eE") + draw.choice(signs) + draw.choice(digits)) * draw.chance(0.5)
        place = draw.between(0, len(text))
        return (text[:place] + draw.choice("+-.eEa") * (draw.chance(0.3) or not text) + text[place:],)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 20), LOWER + UPPER + DIGITS + "+-.")


class P0066(Entry):
    name = "0066-plus-one"
    hints = Hints(restated=("1 <= digits[0]",), may_be_zero=True)


class P0067(Entry):
    name = "0067-add-binary"
    hints = Hints(restated=("a avoids ^0(?=.)", "b avoids ^0(?=.)"))


class P0068(Entry):
    name = "0068-text-justification"
    hints = Hints(restated=("words consists of English letters and '.,'",))


class P0071(Entry):
    name = "0071-simplify-path"
    invalid = ("home/",)

    def generate(self, draw: Draw) -> Arguments:
        """Dots in every number, names that hold dots, and doubled slashes."""
        parts = ("a", "b", "Home", "x_1", "c", ".", "..", "..", "...", "....", "", "..a", ".b", "a.", "a..b")
        return ("/" + "/".join(draw.choice(parts) for _ in range(draw.size(0, 599))) + "/" * draw.chance(0.3),)

    def validate(self, path: str) -> None:
        promised.text("path", path, (1, 3000), LOWER + UPPER + DIGITS + "./_")
        promised.that(path[0] == "/", "path starts with '/'")


class P0074(Entry):
    name = "0074-search-a-2d-matrix"
    hints = Hints(restated=("the cells of matrix are sorted", "matrix[i][j] is distinct"))


def _tight_windows(s: str, t: str) -> list[range]:
    missing, missing_count = Counter(t), len(t)
    windows: list[range] = []
    start = 0
    for stop, letter in enumerate(s, 1):
        missing_count -= missing[letter] > 0
        missing[letter] -= 1
        if not missing_count:
            while missing[s[start]] < 0:
                missing[s[start]] += 1
                start += 1
            windows.append(range(start, stop))
    return windows


class P0076(Entry):
    name = "0076-minimum-window-substring"
    invalid = "aba", "ab"

    def generate(self, draw: Draw) -> Arguments:
        """The text ends before a second window as short as the shortest would."""
        alphabet = "aAbBcC" + LOWER[3:] + UPPER[3:]
        text = draw.text(draw.size(1, 10**5, each=2), alphabet)
        wanted = "".join(draw.sample(text, draw.between(1, 1 + len(text) // 2)))
        wanted += draw.choice(text + "aA") * draw.chance(0.3)
        lacking, missing, start, windows = Counter(wanted), len(wanted), 0, []
        for end, letter in enumerate(text):
            missing -= lacking[letter] > 0
            lacking[letter] -= 1
            while not missing and lacking[text[start]] < 0:
                lacking[text[start]] += 1
                start += 1
            windows += [] if missing else [(end - start, end)]
        best = sorted(windows)[:2]
        return text[: best[1][1]] if len(best) == 2 and best[0][0] == best[1][0] else text, wanted

    def validate(self, s: str, t: str) -> None:
        promised.text("s", s, (1, 10**5), LOWER + UPPER)
        promised.text("t", t, (1, 10**5), LOWER + UPPER)
        windows = _tight_windows(s, t)
        shortest = min(windows, key=len, default=range(0))
        answer = s[shortest.start : shortest.stop]
        is_settled = all(s.startswith(answer, window.start) for window in windows if len(window) == len(answer))
        promised.that(is_settled, "all shortest windows of s that cover t read the same")


class P0077(Entry):
    name = "0077-combinations"
    comparison = ANY_NESTED_ORDER


class P0078(Entry):
    name = "0078-subsets"
    comparison = ANY_NESTED_ORDER


class P0079(Entry):
    name = "0079-word-search"

    def hardest(self, draw: Draw) -> Arguments:
        """The board has all the word's letters, but its two rare ones stand apart, so every walk fails late."""
        board = [["A"] * 6 for _ in range(6)]
        board[0][0] = board[5][5] = "B"
        return board, "A" * 9 + "BB" + "A" * 4


class P0080(Entry):
    name = "0080-remove-duplicates-from-sorted-array-ii"
    answer_is_prefix = True


class P0081(Entry):
    name = "0081-search-in-rotated-sorted-array-ii"
    invalid = [1, 2, 1, 2], 1

    def generate(self, draw: Draw) -> Arguments:
        """Both ends and the middle are often equal."""
        nums = sorted_and_rotated(draw, with_plateau(draw, 10**4))
        return nums, _target(draw, sorted(set(nums)))

    def validate(self, nums: list[int], target: int) -> None:
        promised.numbers("nums", nums, (1, 5000), (-(10**4), 10**4))
        promised.number("target", target, (-(10**4), 10**4))
        promised.that(measures.is_turned_rising(nums), "nums is a rising list, turned")


def _scrambled(draw: Draw, text: str) -> str:
    if len(text) == 1:
        return text
    cut = draw.between(1, len(text) - 1)
    return "".join(draw.shuffled([_scrambled(draw, text[:cut]), _scrambled(draw, text[cut:])]))


class P0087(Entry):
    name = "0087-scramble-string"
    invalid = "ab", "a"

    def generate(self, draw: Draw) -> Arguments:
        """A scramble, a shuffle or a near miss.

        A chain hides four letters that no scramble orders so among equal ones.
        """
        count = draw.size(1, 30)
        if draw.form is Form.CHAIN and count >= 4:
            before = "a" * ((count - 4) // 2)
            return before + "bcde" + before, before + "cebd" + before
        text = even_text(draw, count, draw.choice(("ab", "abcde", LOWER)))
        other = _scrambled(draw, text)
        return text, draw.choice((other, other, draw.altered(other, text), *["".join(draw.shuffled(text))] * 2))

    def validate(self, s1: str, s2: str) -> None:
        promised.text("s1", s1, (1, 30), LOWER)
        promised.text("s2", s2, (len(s1), len(s1)), LOWER)


class P0088(Entry):
    name = "0088-merge-sorted-array"
    invalid = [1, 2], 1, [3], 1

    def generate(self, draw: Draw) -> Arguments:
        """Either list may be empty."""
        values = draw.numbers(draw.size(1, 200), -(10**9), 10**9)
        cut = draw.between(0, len(values))
        return sorted(values[:cut]) + [0] * (len(values) - cut), cut, sorted(values[cut:]), len(values) - cut

    def validate(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        promised.number("m", m, (0, 200))
        promised.number("n", n, (0, 200))
        promised.number("m + n", m + n, (1, 200))
        promised.numbers("nums1", nums1, (m + n, m + n), (-(10**9), 10**9))
        promised.numbers("nums2", nums2, (n, n), (-(10**9), 10**9))
        promised.ascending("nums1[:m]", nums1[:m])
        promised.ascending("nums2", nums2)
        promised.that(not any(nums1[m:]), "the last n values of nums1 are 0")


class P0089(Entry):
    name = "0089-gray-code"
    checker = Checker(gray_code)


class P0090(Entry):
    name = "0090-subsets-ii"
    comparison = ANY_NESTED_ORDER
    hints = Hints(harmless=True)


class P0091(Entry):
    name = "0091-decode-ways"
    invalid = ("1" * 46,)

    def generate(self, draw: Draw) -> Arguments:
        """Codes of letters, perhaps with a wrong digit. No stretch has more readings than 32 bits hold."""
        codes = draw.choice((range(1, 27), (1, 2, 11, 12, 21, 26), (1, 2, 10, 20, 27, 6)))
        text = "".join(str(draw.choice(codes)) for _ in range(draw.size(1, 50)))
        text = draw.altered(text, "0037") if draw.chance(0.3) else text
        before, ways = 1, 1
        for end in range(2, len(text) + 1):
            before, ways = ways, ways + before * ("10" <= text[end - 2 : end] <= "26")
            if ways > INT_MAX:
                return (text[: end - 1],)
        return (text,)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 100), DIGITS)
        before, ways = 0, 1
        for end, digit in enumerate(s, 1):
            before, ways = ways, ways * (digit != "0") + before * ("10" <= s[end - 2 : end] <= "26")
        promised.that(ways <= INT_MAX, "the answer fits in 32 bits")


class P0093(Entry):
    name = "0093-restore-ip-addresses"
    comparison = ANY_ORDER
    invalid = ("1.1.1.1",)

    def generate(self, draw: Draw) -> Arguments:
        """About four numbers, near the limits of a byte."""
        parts = ("0", "0", "00", "01", "1", "10", "25", "100", "255", "256", str(draw.between(0, 260)))
        return ("".join(draw.choice(parts) for _ in range(draw.choice((1, 3, 4, 4, 4, 4, 4, 6)))),)

    def validate(self, s: str) -> None:
        promised.text("s", s, (1, 20), DIGITS)


class P0095(Entry):
    name = "0095-unique-binary-search-trees-ii"
    comparison = ANY_ORDER


class P0097(Entry):
    name = "0097-interleaving-string"
    invalid = "a", "B", "aB"

    def generate(self, draw: Draw) -> Arguments:
        """Two strings merged, then perhaps spoilt. In a chain, any merge fits until the last three letters."""
        lengths = [draw.size(0, 100), draw.size(0, 100)]
        if draw.form is Form.CHAIN and min(lengths) > 1:
            return "a" * (lengths[0] - 2) + "bc", "a" * lengths[1], "a" * (sum(lengths) - 2) + "cb"
        alphabet = draw.choice(("ab", "ab", "abc", LOWER))
        first, second = (even_text(draw, length, alphabet) for length in lengths)
        sources = iter(first), iter(second)
        merged = "".join(next(sources[side]) for side in draw.shuffled([0] * lengths[0] + [1] * lengths[1]))
        if draw.chance(0.55):
            cut = draw.between(0, len(merged))
            merged = draw.choice((merged[cut:] + merged[:cut], merged[::-1], merged[:-1], merged[:199] + "a"))
        return first, second, merged

    def validate(self, s1: str, s2: str, s3: str) -> None:
        promised.text("s1", s1, (0, 100), LOWER)
        promised.text("s2", s2, (0, 100), LOWER)
        promised.text("s3", s3, (0, 200), LOWER)


class P0099(Entry):
    name = "0099-recover-binary-search-tree"
    invalid = ([2, 1, 3],)

    def generate(self, draw: Draw) -> Arguments:
        """The swapped values are often neighbours in order."""
        values = sorted(draw.distinct(draw.size(2, 1000), INT_MIN, INT_MAX))
        one = draw.between(0, len(values) - 2)
        other = one + 1 if draw.chance(0.3) else draw.between(one + 1, len(values) - 1)
        values[one], values[other] = values[other], values[one]
        return (binary_tree(draw, values),)

    def validate(self, root: Tree) -> None:
        promised.binary_tree("root", root, (2, 1000), INT32)
        values = promised.in_order(root)
        promised.distinct("root", values)
        misplaced = sum(map(operator.ne, values, sorted(values)))
        promised.that(misplaced == 2, "root is a search tree with exactly two values swapped")


class P0100(Entry):
    name = "0100-same-tree"
    hints = Hints(any_sizes=True)
