"""Reads the time complexities that doocs/leetcode states for its solutions, as powers of n. Runs nothing."""

import ast
import re
from pathlib import Path

EXPONENTIAL = 9.0

_STATED = re.compile(r"[Tt]ime complexity[^$.]{0,30}\$+O\(([^$]*)\)\s*\$")
_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"
# In turn, these make Python of a formula. Logarithms and alphabets count as constants, and every other letter as n.
_REWRITES = (
    (r"\\(?:textit|text|mathrm)\{([^}]*)\}|\\left|\\right", r"\1"),
    (r"_\{[^}]*\}|_\w", ""),
    (r"\{", "("),
    (r"\}", ")"),
    (r"\|\s*\\Sigma\s*\||\b[CDw]\b", " 1 "),
    (rf"(?:\\(?:log|alpha)(?:\^\d)?\s*)+(?:\\m(?:in|ax)\s*)?(?:{_BRACKETS}|\w+)", " 1 "),
    (r"\\times|\\cdot", "*"),
    (r"(?<![\\a-zA-Z])[a-zA-Z]+", "n"),
    (r"n!", "2^n"),
    (r"\^", "**"),
    (r"(?<![a-z])([n\d)])\s+(?=[n\d(\\])", r"\1*"),
    (r"\\", ""),
)


def stated_powers(readme: Path) -> dict[str, float]:
    """Return the power of each solution that states one, by its files' stem: `Solution`, `Solution2` and so on."""
    powers = {}
    for number, section in enumerate(readme.read_text("utf-8").split("<!-- solution:start -->")[1:], 1):
        stated = _STATED.findall(section.partition("<!-- tabs:start -->")[0])
        if stated and (power := power_of(stated[-1])) is not None:
            powers[f"Solution{number if number > 1 else ''}"] = power
    return powers


def power_of(formula: str) -> float | None:
    """Return the power of n in a LaTeX formula whose sizes all grow alike. None if it cannot be read."""
    for pattern, replacement in _REWRITES:
        formula = re.sub(pattern, replacement, formula)
    try:
        return _power(ast.parse(formula.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        return None


def _power(node: ast.expr) -> float:
    match node:
        case ast.Constant():
            return 0
        case ast.Name("n"):
            return 1
        case ast.BinOp(left, ast.Pow(), ast.Constant(int(exponent))):
            return _power(left) * exponent
        case ast.BinOp(_, ast.Pow(), exponent) if _power(exponent):
            return EXPONENTIAL
        case ast.BinOp(left, ast.Mult(), right):
            return min(EXPONENTIAL, _power(left) + _power(right))
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return max(_power(left), _power(right))
        case ast.Call(ast.Name("sqrt"), [argument]):
            return _power(argument) / 2
        case ast.Call(ast.Name("min" | "max"), arguments):
            return max(map(_power, arguments))
    raise ValueError(ast.dump(node))
