"""Reads a phrase such as `lowercase English letters and '#'` as characters. Whose they are is decided elsewhere."""

import re
import string

from lcgen.cases.reader.scope import Unreadable

_LETTERS = r"(?:English )?(?:letters?|characters?|alphabets?)"
_CASE = r"(?:lower|upper)(?:[- ]?case)?"
_RANGE = re.compile(r"""['"]?\b([a-zA-Z\d])\b['"]? ?(?:-|to|through) ?['"]?\b([a-zA-Z\d])\b['"]?""")
_BETWEEN = re.compile(r"between ('\w') and ('\w')")
_QUOTED = re.compile(r"""'([^'\\]+)'|"([^"\\]+)"|\b(\d)(?:'?s)?\b""")
# The first that matches takes its words, so the longer phrases come first.
_CLASSES = {
    rf"(?:{_LETTERS} \((?:both )?)?(?:English )?{_CASE} (?:and|or|and/or) {_CASE}": string.ascii_letters,
    rf"(?:English )?(?:lower[- ]?case|small) {_LETTERS}|English lowercase": string.ascii_lowercase,
    rf"(?:English )?upper[- ]?case {_LETTERS}": string.ascii_uppercase,
    r"printable ASCII characters?": string.ascii_letters + string.digits + string.punctuation + " ",
    r"spaces?": " ",
}
# These only announce the characters if some are spelled out, as in `digits '0' to '4'` or `the letters 'a' and 'b'`.
_LOOSE_CLASSES = {r"digits?": string.digits, r"English letters?": string.ascii_letters}
_FILLER = re.compile(
    r"\b(?:an?|and|or|the|of|only|either|one|from|in|range|set|following|inclusive|characters?|letters?|symbols?"
    r"|English|plus|minus|dots?|period|slash|dashes|stars?|asterisks|parentheses|vertical bars|special)\b"
    r"|[\s,:/()\[\]{}]"
)


def characters(phrase: str) -> tuple[str, ...]:
    """Return the characters that a phrase allows, letters first. Raises Unreadable if a word of it is unknown."""
    phrase = _BETWEEN.sub(r"\1 to \2", phrase)
    spelled = "".join(
        chr(code) for first, last in _RANGE.findall(phrase) for code in range(ord(first), ord(last) + 1)
    ) + "".join(map("".join, _QUOTED.findall(_RANGE.sub(" ", phrase))))
    rest, named = _QUOTED.sub(" ", _RANGE.sub(" ", phrase)), ""
    for pattern, members in (_CLASSES | _LOOSE_CLASSES).items():
        rest, count = re.subn(rf"\b(?:{pattern})\b", " ", rest, flags=re.IGNORECASE)
        is_narrowed = set(spelled) & set(members) and (pattern in _LOOSE_CLASSES or _RANGE.search(phrase))
        named += members if count and not is_narrowed else ""
    if _FILLER.sub("", rest) or not named + spelled:
        raise Unreadable
    return tuple(sorted(set(named + spelled), key=lambda each: (not each.islower(), not each.isalnum(), each)))
