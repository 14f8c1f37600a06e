"""Reads one constraint, formula or sentence, as facts. It holds the patterns, and not what they mean."""

import contextlib
import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from lcgen.cases.reader import properties
from lcgen.cases.reader.alphabets import characters
from lcgen.cases.reader.expressions import EVERY, Ref
from lcgen.cases.reader.facts import Fact, OneOf
from lcgen.cases.reader.formulas import comparisons, parts
from lcgen.cases.reader.properties import Property, borne_out
from lcgen.cases.reader.scope import NODES, NUMBERS, TUPLE, Scope, Unreadable
from lcgen.problems.signature import Kind

_PART = r"\w+(?:\[\w+\])*(?:\.length|\.val)?"
_PARTS = rf"{_PART}(?:(?:, and |, | and ){_PART})*"
_THINGS = (
    r"(?:values?|integers?|elements?|numbers?|strings?|words?|characters?|letters?|digits?|entries|pairs?|tuples"
    r"|points?|positions|coordinates|nodes?)"
)
# "All the values of nums", "Each pair (u_i, v_i)", "s and t". Names that are not the problem's make a line unreadable.
_WHO = (
    rf"(?:(?:All|Each|Every|Both) )?(?:of )?(?:the )?(?:given |input )?(?:{_THINGS} (?:(?:of|in) )?(?:the )?)?"
    rf"(?:string |array )?[(\[]?(?P<who>{_PARTS})[)\]]?(?: both| array)?"
)
_IS = r"(?:is|are|will be)"
_HAS = r"(?:will )?(?:only )?(?:consists?|contains?|has|have|(?:is|are) composed)(?: only)?(?: of)?"
_HAS_NO = r"(?:(?:do|does|will) not|don't|doesn't|cannot) (?:have|contain)(?: any)?|(?:has|have|contains?) no"
_UNIQUE = r"(?:pairwise )?(?:unique|distinct)"
_GRAPH = r"(?:The )?(?:given |input )?(?:graph|input)"
_NODE_COUNT = (
    r"(?:The )?number of (?:the )?nodes in (?:the |each |both )?(?:given |binary |linked |original )*"
    r"(?:(?:tree|list)s?|(?P<who>\w+)(?: tree)?)"
)
_RANGE = r"(?:an integer )?(?:in )?(?:the )?(?:inclusive )?range \[(?P<low>[^,]+), ?(?P<high>[^,]+)\]"

# Words that change nothing, and other ways to write a sign.
_TIDYING = {
    r"[\u2013\u2212]": "-",
    r"\u2264": "<=",
    r"\u00d7": "*",
    r"^(\S+) ==? (-?\d+) or \1 ==? (-?\d+)\.?$": r"\1 is \2 or \3",
    r"^\[(\w+)_i, (\w+)_i\] != \[\1_j, \2_j\]": r"All pairs (\1_i, \2_i) are distinct",
    r"\\(?=[*_])|\.$": "",
    r"\s+": " ",
    r"^(?:The )?(?:input|tests?|test ?cases) (?:is|are|will be) generated (?:such |so |in a way )?that ": "",
    r"^It(?: is|'s) guaranteed that ": "",
    r" (?:is|are) guaranteed to be ": " is ",
    r",? for (?:all|each|every) (?:valid )?i$": "",
}

# Sentences that are formulas in words. `{nodes}` is the list or tree that is named, or each one.
_FORMULAS = {
    rf"{_NODE_COUNT} {_IS} {_RANGE}": "{low} <= {nodes} <= {high}",
    rf"{_NODE_COUNT} {_IS} (?P<size>\w+)": "{size} == {nodes}",
    rf"(?P<what>{_PARTS}) {_IS} {_RANGE}": "{low} <= {what} <= {high}",
    rf"(?:Both )?(?P<what>{_PART}) {_IS} (?:an )?even(?: integer)?": "{what} % 2 == 0",
    rf"(?P<what>{_PART}) {_IS} odd": "{what} % 2 == 1",
    rf"(?P<what>{_PART}) has an even length": "{what}.length % 2 == 0",
    rf"(?P<what>{_PART}) is (?:a multiple of|divisible by) (?P<factor>\w+)": "{what} % {factor} == 0",
    rf"(?:The )?(?:total )?sum of (?P<what>{_PART}) (?:is at most|(?:does|will) not exceed"
    r"|is (?:less|smaller) than or equal(?: to)?) (?P<high>.+)": "sum({what}) <= {high}",
    r"The total length of all (?:the )?strings in (?P<what>\w+) (?:is at most|does not exceed) (?P<high>.+)": (
        "sum({what}[i].length) <= {high}"
    ),
}

# The vote drops an input whose answer does not fit the signature, so these need no fact.
ANSWER_FITS = (
    r"(?:the )?(?:final )?(?:answers?|result|output)(?: for the given input)? (?:is guaranteed to |will |would )?"
    r"(?:always )?fits? (?:in|into|inside|within|on) (?:an? )?(?:signed )?32[- ]bits?(?: signed)?(?: integer)?"
)
_NO_PROMISE = (
    ANSWER_FITS,
    r"There (?:may|can) be multiple edges between (?:two|a pair of) nodes",
    r"The graph may (?:contain (?:self-loops|multiple edges between two nodes)|not be connected)",
    rf"{_PART} is an integer|All coordinates are integers",
)

_PROPERTIES: Mapping[str, Sequence[Property]] = {
    rf"(?:All )?(?:the )?(?:given )?{_THINGS}(?: (?:of|in) the (?:nodes in the )?tree)? {_IS} {_UNIQUE}"
    rf"|Each node has a {_UNIQUE} value|The value of each node in the tree is unique": [properties.distinct],
    rf"{_WHO} {_IS} {_UNIQUE}": [properties.distinct],
    rf"{_WHO} {_HAS} (?:all )?{_UNIQUE} {_THINGS}": [properties.distinct],
    rf"(?:The (?:initial )?set of )?{_WHO} (?:{_HAS_NO}) duplicates?(?: {_THINGS})?": [properties.distinct],
    r"There (?:are|will be) no (?:repeated|duplicate|multiple) (?:edges|roads|(?P<who>\w+))(?: in the graph)?": [
        properties.distinct
    ],
    r"There is at most one (?:edge|road) (?:between|connecting) (?:any|every) (?:two|pair of) \w+": [
        properties.distinct
    ],
    r"There are no self[- ](?:loops|edges)|The graph does not contain self[- ]loops": [properties.no_self_loops],
    rf"{_WHO} {_IS} (?:sorted in (?:an? )?|an? )?(?:non-(?:de|in)creasing|(?:non-)?(?:a|de)scending)"
    r"(?: order| array)?": [properties.in_order],
    rf"The list {_IS} sorted in ascending order": [properties.in_order],
    rf"{_WHO} {_IS} (?:(?:sorted )?in (?:an? )?)?(?:strictly )?(?:increasing|decreasing)(?: order)?": [
        properties.strictly_in_order
    ],
    rf"{_WHO} (?:{_IS} unique and|contains distinct values) sorted in (?:ascending|strictly increasing) order": [
        properties.strictly_in_order
    ],
    rf"{_WHO} {_IS} (?:a permutation|permutations)(?: of (?:all )?(?:the )?(?:numbers |integers )?"
    r"(?:from |in the range )?\[?[01](?:,| to) [\w ,.-]+\]?)?": [properties.permutation],
    rf"{_WHO} contains (?:every|each) integer from [01] to [\w -]+ exactly once": [properties.permutation],
    rf"{_WHO} {_IS} a (?:valid )?binary search tree": [properties.search_tree],
    rf"(?:{_GRAPH}|{_WHO}) (?:represents?|forms?|is) (?:a )?(?:valid )?trees?": [properties.tree],
    rf"{_GRAPH} is (?:always )?connected|There is at least one path between any two nodes": [properties.connected],
    rf"{_GRAPH} is (?:a DAG|a directed acyclic graph|directed and acyclic)": [properties.acyclic],
    rf"{_WHO} (?:{_HAS_NO}) leading zeros?(?:,? except (?:for )?the (?:zero|number 0) itself)?": [
        properties.no_leading_zeros
    ],
    rf"{_WHO} (?:{_HAS_NO}) leading or trailing spaces": [properties.single_spaced],
    r"There are no leading or trailing spaces(?: in (?P<who>\w+))?": [properties.single_spaced],
    rf"{_WHO} {_IS} separated by (?:a single|exactly one) space": [properties.single_spaced],
    rf"{_WHO} (?:have|are of) the same length": [properties.rectangular],
}


def tidy(line: str) -> str:
    """Return a constraint without the words that only introduce it."""
    for pattern, replacement in _TIDYING.items():
        line = re.sub(pattern, replacement, line.strip(), flags=re.IGNORECASE)
    return line


def as_formulas(line: str, scope: Scope) -> list[str]:
    """Return the formulas that a tidy line puts in words, or else the line itself."""
    for pattern, template in _FORMULAS.items():
        if match := _match(pattern, line):
            named = match.groupdict().get("who")
            names = [named] if named else [ref.argument for ref in scope.arguments(*NODES)]
            words = {key: (value or "").replace(" and ", ", ") for key, value in match.groupdict().items()}
            return [template.format(**words, nodes=", ".join(f"{name}.length" for name in names))]
    return re.split(r" and (?=.*[<=>])", line) if re.match(r"[^ ]+ [<=>!]", line) else [line]


def plain_facts(line: str, scope: Scope) -> list[Fact]:
    """Read a tidy line that needs no other fact to be understood. Raises Unreadable."""
    if any(_match(pattern, line) for pattern in _NO_PROMISE):
        return []
    if (match := TUPLE.fullmatch(line)) and scope.fields.get(match[1]):
        return []
    with contextlib.suppress(Unreadable):
        return [fact for formula in as_formulas(line, scope) for fact in comparisons(formula, scope)]
    for pattern, read in _CHOICES.items():
        if match := _match(pattern, line):
            with contextlib.suppress(Unreadable):
                subjects = _subjects(match, scope) or [ref for ref in map(Ref, scope.types) if _is_text(ref, scope)]
                return [read(ref, match["what"], scope) for ref in subjects]
    raise Unreadable


def property_facts(line: str, scope: Scope, known: Sequence[Fact]) -> list[Fact]:
    """Read a tidy line that names a property. Raises Unreadable, also if the examples bear out no reading of it."""
    for pattern, named in _PROPERTIES.items():
        if match := _match(pattern, line):
            with contextlib.suppress(Unreadable):
                subjects = _as_rows(_subjects(match, scope), line)
                found = [
                    [fact for each in named for fact in borne_out(each, ref, scope, known)]
                    for ref in subjects or map(Ref, scope.types)
                ]
                if all(found) if subjects else any(found):
                    pairs = itertools.combinations(subjects if properties.distinct in named else (), 2)
                    found += [properties.apart(one, other, scope) for one, other in pairs]
                    return [fact for facts in found for fact in facts]
    raise Unreadable


def alphabet(ref: Ref, phrase: str, scope: Scope) -> Fact:
    """Return the fact that all the characters in a part are among those that a phrase names. Raises Unreadable."""
    if not _is_text(ref, scope):
        raise Unreadable
    return OneOf(list(scope.levels(ref))[-1][0], characters(phrase))


def _numbers(ref: Ref, phrase: str, scope: Scope) -> Fact:
    innermost, type_ = list(scope.levels(ref))[-1]
    if type_.kind not in NUMBERS:
        raise Unreadable
    return OneOf(innermost, tuple(sorted(map(int, re.findall(r"-?\d+", phrase)))))


def _words(ref: Ref, phrase: str, scope: Scope) -> Fact:
    if scope.type_of(ref).kind is not Kind.STRING:
        raise Unreadable
    return OneOf(ref, tuple(re.findall(r"""["']([^"']+)["']""", phrase)))


def _listed(item: str) -> str:
    return rf"(?:either |one of )?(?P<what>{item}(?:(?:,? or |,? and |, ){item})*)"


_CHOICES: Mapping[str, Callable[[Ref, str, Scope], Fact]] = {
    rf"{_WHO} (?:{_IS}|==) " + _listed(r"-?\d+"): _numbers,
    rf"{_WHO} {_IS} " + _listed(r"""["'][^"']+["']"""): _words,
    rf"(?:All (?:the )?strings|{_WHO}) {_HAS} (?P<what>.+)": alphabet,
    rf"{_WHO} {_IS} (?P<what>.+)": alphabet,
}


def _match(pattern: str, line: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, line, re.IGNORECASE)


def _subjects(match: re.Match[str], scope: Scope) -> list[Ref]:
    who = match.groupdict().get("who")
    return [ref for name in re.split(r", and |, | and ", who) for ref in parts(name, scope)] if who else []


def _as_rows(refs: Iterable[Ref], line: str) -> list[Ref]:
    """In `the pairs (u_i, v_i)`, the subject is the rows and not each place in them."""
    is_tuple = re.search(r"(?<!\w)[(\[]\w+, ", line)
    return list(dict.fromkeys(Ref(ref.argument, (EVERY,)) if is_tuple and ref.is_column else ref for ref in refs))


def _is_text(ref: Ref, scope: Scope) -> bool:
    return scope.type_of(ref).innermost in (Kind.STRING, Kind.CHAR)
