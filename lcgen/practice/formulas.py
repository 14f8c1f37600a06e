"""Turns the TeX in write-ups and editorials into plain characters, which need no fonts and read in a terminal too.

A command that is not known keeps its name, as `\\log` and `\\gcd` should. The libraries for this drop such commands.
"""

import re

_SYMBOLS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",  # noqa: RUF001
    "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "approx": "≈", "equiv": "≡", "in": "∈", "notin": "∉", "infty": "∞",
    "sum": "∑", "prod": "∏", "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "oplus": "⊕", "sqrt": "√",
    "land": "and", "lor": "or", "wedge": "and", "vee": "or", "ll": "<<", "gg": ">>", "bmod": "mod", "pmod": "mod",
    "mid": "|", "vert": "|", "lvert": "|", "rvert": "|", "to": "→", "rightarrow": "→", "Rightarrow": "⇒",
    "gets": "←", "leftarrow": "←", "dots": "…", "ldots": "…", "cdots": "…", "Sigma": "Σ", "Theta": "Θ", "Omega": "Ω",
    "alpha": "α", "pi": "π", "cap": "∩", "cup": "∪", "quad": " ", "qquad": " ", "\\": "\n",  # noqa: RUF001
    ",": " ", ";": " ", "!": "", "left": "", "right": "", "big": "", "Big": "", "limits": "", "displaystyle": "",
    "{": r"\lbrace", "}": r"\rbrace",
}  # fmt: skip
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_FORMULA = re.compile(
    r"(?s:```.*?```)|`[^`\n]*`|\$\$(?P<long>(?s:.+?))\$\$|\$(?P<short>[^\s$`](?:[^$`\n]*[^\s$`])?)\$(?!\d)"
)
# Not those that take braces, which come next.
_COMMAND = re.compile(r"\\(?!text|math|operatorname|[dt]?frac|binom)([a-zA-Z]+|.)")
# Each matches the innermost braces only, so nested ones take several rounds.
_FONTS = re.compile(r"\\(?:text[a-z]*|math[a-z]+|operatorname) ?\{([^{}]*)\}")
_PAIRS = re.compile(r"\\(?P<name>[dt]?frac|binom)\{(?P<top>[^{}]*)\}\{(?P<bottom>[^{}]*)\}")
_OPERANDS = re.compile(r"([\^_√])\{([^{}]*)\}")


def with_plain_formulas(markdown: str, *, as_code: bool = False) -> str:
    """Return Markdown with each `$formula$` in plain characters; with `as_code`, as code, so that none is markup."""

    def plain(match: re.Match[str]) -> str:
        if not (tex := match["long"] or match["short"]):
            return match[0]
        text = _plain(tex)
        if not as_code:
            return text
        return f"```\n{text}\n```" if "\n" in tex and match["long"] else f"`{' '.join(text.split())}`"

    return _FORMULA.sub(plain, markdown)


def _plain(tex: str) -> str:
    text = re.sub(r"\\(?:begin|end)\{[^{}]*\}(?:\{[lcr|]+\})?|\\(?:left|right)\.|(?<!\\)&", " ", " ".join(tex.split()))
    text = _COMMAND.sub(_command, text)
    earlier = None
    while text != earlier:
        earlier, text = text, _PAIRS.sub(_pair, _FONTS.sub(r"\1", text))
        text = _OPERANDS.sub(lambda match: match[1] + _bracketed(match[2]), text)
    text = re.sub(r"(?<=[⌊⌈]) +| +(?=[⌋⌉])|\}", "", text.replace("{", " "))
    text = text.replace(r"\lbrace", "{").replace(r"\rbrace", "}")
    text = re.sub(r"\^(\d+)", lambda match: match[1].translate(_RAISED), text)
    return "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))


def _command(match: re.Match[str]) -> str:
    return _SYMBOLS.get(match[1], match[1])


def _pair(match: re.Match[str]) -> str:
    if match["name"] == "binom":
        return f"C({match['top']}, {match['bottom']})"
    return f"{_bracketed(match['top'])}/{_bracketed(match['bottom'])}"


def _bracketed(text: str) -> str:
    return text.strip() if re.fullmatch(r"\s*\w+\s*", text) else f"({text.strip()})"
