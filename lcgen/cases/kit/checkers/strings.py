"""Checkers of answers that are strings, or steps taken over one. Lists of words are in `selections`."""

import re
from collections import Counter
from itertools import accumulate, groupby, pairwise
from string import ascii_lowercase, digits

from lcgen.cases.kit.checkers.common import distinct, is_subsequence, neighbours_differ, same_items, within

BOARD = {divmod(index, 5): letter for index, letter in enumerate(ascii_lowercase)}
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "!": (0, 0)}


def longest_palindrome(answer: str, expected: str, text: str) -> bool:
    """A longest substring that reads the same backwards."""
    return len(answer) == len(expected) and answer == answer[::-1] and answer in text


def longest_repeat(answer: str, expected: str, text: str) -> bool:
    """A longest substring that occurs twice, overlapping or not."""
    return len(answer) == len(expected) and text.find(answer, text.find(answer) + 1) >= 0


def shortest_superstring(answer: str, expected: str, words: list[str]) -> bool:
    """A shortest string that holds every word."""
    return len(answer) == len(expected) and all(word in answer for word in words)


def shortest_supersequence(answer: str, expected: str, first: str, second: str) -> bool:
    """A shortest string of which both are subsequences."""
    return len(answer) == len(expected) and is_subsequence(first, answer) and is_subsequence(second, answer)


def every_password(answer: str, _: str, length: int, base: int) -> bool:
    """A shortest string that holds every password of that length and base."""
    windows = [answer[start : start + length] for start in range(len(answer) - length + 1)]
    return len(windows) == base**length and distinct(windows) and set(answer) <= set(digits[:base])


def by_falling_frequency(answer: str, _: str, text: str) -> bool:
    """The characters, equal ones together and the commonest first."""
    runs = [len(list(run)) for _, run in groupby(answer)]
    return same_items(answer, text) and runs == sorted(Counter(text).values(), reverse=True)


def in_custom_order(answer: str, _: str, order: str, text: str) -> bool:
    """The characters, those that `order` names being in its order."""
    ranks = [order.index(character) for character in answer if character in order]
    return same_items(answer, text) and ranks == sorted(ranks)


def no_equal_letters_adjacent(answer: str, expected: str, text: str) -> bool:
    """The letters, with equal ones kept apart; or nothing."""
    if not expected:
        return not answer
    return same_items(answer, text) and neighbours_differ(answer)


def letters_and_digits_in_turn(answer: str, expected: str, text: str) -> bool:
    """The characters, letters and digits taking turns; or nothing."""
    if not expected:
        return not answer
    return same_items(answer, text) and neighbours_differ(map(str.isdigit, answer))


def blanks_filled(answer: str, _: str, text: str) -> bool:
    """The text with a letter for each `?`, unlike its neighbours."""
    return (
        len(answer) == len(text)
        and set(answer) <= set(ascii_lowercase)
        and all(given in ("?", letter) for given, letter in zip(text, answer, strict=True))
        and neighbours_differ(answer)
    )


def no_three_alike(answer: str, _: str, a: int, b: int) -> bool:
    """Just so many `a` and `b`, never three alike in a row."""
    return same_items(answer, "a" * a + "b" * b) and not _has_triple(answer)


def longest_without_three_alike(answer: str, expected: str, a: int, b: int, c: int) -> bool:
    """A longest string of at most so many `a`, `b` and `c`, never three alike in a row."""
    return len(answer) == len(expected) and Counter(answer) <= Counter(a=a, b=b, c=c) and not _has_triple(answer)


def odd_counts(answer: str, _: str, length: int) -> bool:
    """So many lowercase letters, each an odd number of times."""
    counts = Counter(answer)
    return len(answer) == length and all(letter in ascii_lowercase and counts[letter] % 2 for letter in counts)


def absent_binary_string(answer: str, _: str, strings: list[str]) -> bool:
    """A binary string as long as those given, and not among them."""
    return len(answer) == len(strings[0]) and set(answer) <= {"0", "1"} and answer not in strings


def balanced_by_fewest_removals(answer: str, expected: str, text: str) -> bool:
    """The text, balanced by taking out as few parentheses as can be."""
    return (
        len(answer) == len(expected)
        and is_subsequence(answer, text)
        and _without_parentheses(answer) == _without_parentheses(text)
        and _depth(answer) is not None
    )


def shallowest_split(answer: list[int], _: list[int], text: str) -> bool:
    """A side, 0 or 1, for each parenthesis, such that both sides are balanced and as shallow as can be."""
    if len(answer) != len(text) or not within(answer, 0, 1):
        return False
    sides = ("".join(mark for mark, side in zip(text, answer, strict=True) if side == wanted) for wanted in (0, 1))
    half = ((_depth(text) or 0) + 1) // 2
    return all(depth is not None and depth <= half for depth in map(_depth, sides))


def least_bracketing(answer: str, expected: str, expression: str) -> bool:
    """The sum with parentheses round its plus sign, placed so that the product is least."""

    def value(bracketed: str) -> int | None:
        parts = re.fullmatch(r"(\d*)\((\d+)\+(\d+)\)(\d*)", bracketed)
        if not parts or _without_parentheses(bracketed) != expression:
            return None
        before, left, right, after = (int(part or 1) for part in parts.groups())
        return before * (left + right) * after

    return value(answer) is not None and value(answer) == value(expected)


def recurring_decimal(answer: str, _: str, numerator: int, denominator: int) -> bool:
    """The fraction in decimals. The part that repeats may start late, or hold its period several times."""
    whole, remainder = divmod(abs(numerator), abs(denominator))
    parts = re.fullmatch(r"(-?\d+)(?:\.(\d*)(?:\((\d+)\))?)?", answer)
    if not parts or parts[1] != ("-" if numerator * denominator < 0 else "") + str(whole) or answer.endswith("."):
        return False
    fixed, repeating = parts[2] or "", parts[3] or ""
    remainders = [remainder]
    for written in fixed + repeating:
        digit, remainder = divmod(remainders[-1] * 10, abs(denominator))
        if not remainders[-1] or written != str(digit):
            return False
        remainders.append(remainder)
    return remainders[-1] == (remainders[len(fixed)] if repeating else 0)


def stamping_order(answer: list[int], expected: list[int], stamp: str, target: str) -> bool:
    """Places to stamp, ten for each letter at most, that leave the target; or nothing."""
    if not expected:
        return not answer
    if len(answer) > 10 * len(target) or not within(answer, 0, len(target) - len(stamp)):
        return False
    sheet = ["?"] * len(target)
    for start in answer:
        sheet[start : start + len(stamp)] = stamp
    return "".join(sheet) == target


def alphabet_board_path(answer: str, _: str, target: str) -> bool:
    """The fewest moves over the board that spell the target, with `!` to take a letter."""
    row = column = 0
    spelt = []
    for move in answer:
        if move not in MOVES:
            return False
        row, column = row + MOVES[move][0], column + MOVES[move][1]
        if (row, column) not in BOARD:
            return False
        if move == "!":
            spelt.append(BOARD[row, column])
    stops = (divmod(ascii_lowercase.index(letter), 5) for letter in "a" + target)
    fewest = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) + 1 for a, b in pairwise(stops))
    return "".join(spelt) == target and len(answer) == fewest


def _has_triple(text: str) -> bool:
    return re.search(r"(.)\1\1", text) is not None


def _without_parentheses(text: str) -> str:
    return text.replace("(", "").replace(")", "")


def _depth(text: str) -> int | None:
    """How deeply the parentheses nest, or None if they are not balanced."""
    depths = list(accumulate(((mark == "(") - (mark == ")") for mark in text), initial=0))
    return max(depths) if min(depths) == depths[-1] == 0 else None


def same_letters(answer: str, expected: str, _: str) -> bool:
    """The expected letters, in any order."""
    return same_items(answer, expected)
