"""Finds what a statement promises beyond its constraints, and refuses a problem whose promises we cannot keep."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence

from lcgen.cases.reader import properties
from lcgen.cases.reader.expressions import Operation, Ref
from lcgen.cases.reader.facts import Fact, Formula, NotUnderstood, OneOf
from lcgen.cases.reader.phrases import ANSWER_FITS, alphabet
from lcgen.cases.reader.properties import Property, borne_out
from lcgen.cases.reader.scope import NUMBERS, Scope, Unreadable, item_type

# From one of these words on, a sentence is about the answer.
_TASK = re.compile(
    r"\b(?:return|find|determine|compute|calculate|your (?:task|goal)|you (?:need|have|want) to)\b.*"
    r"|, (?:add|(?:re)?arrange|check|choose|convert|decide|delete|divide|flatten|group|invert|merge|partition|remove"
    r"|replace|sort|split|trim)\b.*",
    re.IGNORECASE,
)
_ABOUT_INPUT = re.compile(r"\bgiven\b|^There (?:is|are)\b|^You have\b|^We have\b", re.IGNORECASE)

# Promises that we cannot keep: anywhere in the statement, and where it describes the input.
_PROMISE = re.compile(
    r"guarante|\bassum|generated (?:such|so|in a way|that)|test ?(?:cases?|data)\b|\btests\b"
    r"|\binputs? (?:is|are|will)\b|\bis known\b"
    r"|there (?:is|will|exists?) always|always (?:exists?|possible|be (?:possible|able|an?))|there will (?:not|never)"
    r"|(?:perfect|complete|full) binary tree|\bformat|\bexpression|non-overlapping intervals"
    r"|(?:random\w*|by) shuffling|will appear|\bduplicated\b|i\.e\.,? there (?:is|are) no\b",
    re.IGNORECASE,
)
_PROMISE_ABOUT_INPUT = re.compile(
    r"\bvalid\b|\bexactly\b|\bat (?:least|most)\b|\bno two\b|\bexcept\b|\btwice\b|\bonce\b|overlap|disjoint|\brotated\b"
    r"|palindrom|\bbalanced\b|\bprime\b|\bencod|\btraversal\b(?! time)|\banagram|\bsubset\b|\bsuch that\b"
    r"|\bmountain array",
    re.IGNORECASE,
)
_NO_PROMISE = re.compile(
    r"(?:(?:the )?(?:test ?cases|tests|input) (?:are|is) generated (?:such|so) that "
    r"|it(?: is|'s) guaranteed (?:that )?)?"
    rf"{ANSWER_FITS}"
    r"|assum(?:e|ing) [\w ]* play(?:ing)? optimally|assume all four edges of the grid are [\w ]*water"
    r"|assume (?:that )?you have an infinite (?:number|supply)",
    re.IGNORECASE,
)

# Words that may promise a property. The examples tell which arguments have it.
_CUES: Mapping[str, Sequence[Property]] = {
    r"\bsorted\b|non-?(?:de|in)creasing|(?:a|de)scending|(?:in|de)creasing order|chronological": [properties.in_order],
    r"strictly (?:in|de)creasing": [properties.strictly_in_order],
    r"\bdistinct\b|\bunique\b|\bduplicates?\b": [properties.distinct_anywhere],
    r"\bpermutation": [properties.permutation],
    r"binary search tree|\bBST\b": [properties.search_tree],
    r"(?<!binary )(?<!search )\btree\b": [properties.tree],
    r"acyclic|\bDAG\b": [properties.acyclic],
    r"connected(?:,| and)? (?:\w+ ){0,2}graph|graph is connected": [properties.connected],
}
# The same, for words that are too common to refuse a problem for.
_HINTS: Mapping[str, Sequence[Property]] = {
    r"\b(?:rows?|columns?)\b[^.]*\bsorted\b|\bsorted\b[^.]*\b(?:row|column)-wise": [
        properties.rows_and_columns_in_order
    ],
    r"\b(?:graph|edges?|roads?|connect\w*|nodes?|friends?)\b": [properties.simple_graph],
    r"\breach\w* (?:any|every|all|each)\b|\bany (?:other|two)\b|are connected by|\bevery pair\b": [
        properties.connected,
        properties.tree,
    ],
    r"prerequisite|\bcycles?\b": [properties.acyclic],
    r"\b(?:integers?|numbers?)\b.*\bstrings?\b|\bstrings?\b.*\b(?:integer|number)\b|leading zero": [
        properties.no_leading_zeros
    ],
}
_ALPHABETS = {
    r"\bbinary strings?\b": "'0' and '1'",
    r"\blower-?case (?:English )?(?:letters|characters)": "lowercase letters",
}
_NOUN = r"(?:[\w-]+ ){0,4}?"
_SIZES = {
    r"\b(\w+),? (?:of|with) (?:length|size) (\w+(?: [-+*] \w+)?)(?! x)": ["{1} == {0}.length"],
    r"\b(\w+) and (\w+),? (?:both |each )?of (?:the same |equal )?(?:length|size) (\w+)\b(?! [-+*x])": [
        "{2} == {0}.length == {1}.length"
    ],
    r"\b(\w+),? (?:of|consisting of|containing) ([nm]) ": ["{1} == {0}.length"],
    rf"\b(\w+) x (\w+) {_NOUN}(NAME)\b": ["{0} == {2}.length", "{1} == {2}[i].length"],
    rf"\b(NAME),? {_NOUN}(?:size|dimensions?) (\w+) x (\w+)": ["{1} == {0}.length", "{2} == {0}[i].length"],
}


def size_formulas(statement: str, scope: Scope) -> Iterator[str]:
    """Yield formulas for the likes of `an array nums of length n` and `an m x n grid`. Some may be nonsense."""
    names = "|".join(name for name, type_ in scope.types.items() if item_type(type_)) or "(?!)"
    for pattern, templates in _SIZES.items():
        for words in re.findall(pattern.replace("NAME", names), statement):
            yield from (template.format(*words) for template in templates)


def promised_facts(statement: str, scope: Scope, known: Sequence[Fact], *, is_restated: bool = False) -> list[Fact]:
    """Return the facts that the statement or the examples suggest, beyond those known.

    Raises NotUnderstood for a sentence that may promise more, unless the known facts restate all its promises.
    """
    facts = [*known, *_alphabets(statement, scope, known), *_matching_sizes(scope)]
    for sentence in filter(None, map(str.strip, re.split(r"(?<=[.!?])\s+|\n", statement))):
        said = _NO_PROMISE.sub("", sentence)
        setting = _TASK.sub("", said)
        about_input = setting if _ABOUT_INPUT.search(setting) else ""
        is_kept = not _PROMISE.search(said) and not _PROMISE_ABOUT_INPUT.search(about_input)
        for cue, named in _CUES.items():
            if re.search(cue, setting, re.IGNORECASE):
                facts += (found := _wherever_borne_out(named, scope, facts))
                is_kept &= bool(found) or not re.search(cue, about_input, re.IGNORECASE)
        if not is_kept and not is_restated:
            raise NotUnderstood(f'its statement may promise something that we do not understand: "{sentence}"')
    for hint, named in _HINTS.items():
        if re.search(hint, statement, re.IGNORECASE):
            facts += _wherever_borne_out(named, scope, facts)
    facts += _wherever_borne_out([properties.single_spaced], scope, facts)
    return facts[len(known) :]


def _wherever_borne_out(named: Sequence[Property], scope: Scope, known: Sequence[Fact]) -> list[Fact]:
    return [fact for each in named for name in scope.types for fact in borne_out(each, Ref(name), scope, known)]


def _alphabets(statement: str, scope: Scope, known: Sequence[Fact]) -> Iterator[Fact]:
    settled = {fact.ref.argument for fact in known if isinstance(fact, OneOf)}
    for name, (pattern, phrase) in itertools.product(scope.types, _ALPHABETS.items()):
        if name not in settled and re.search(pattern, statement):
            with contextlib.suppress(Unreadable):
                if scope.bears_out([fact := alphabet(Ref(name), phrase, scope)]):
                    yield fact


def _matching_sizes(scope: Scope) -> Iterator[Fact]:
    """Sizes that match in every example are kept matching: statements have countless ways to say that they must."""
    lengths = [Ref(name).length for name, type_ in scope.types.items() if item_type(type_)]
    candidates: list[Fact] = [Formula(one, "==", other) for one, other in itertools.combinations(lengths, 2)]
    for length, number in itertools.product(lengths, scope.arguments(*NUMBERS)):
        if number.argument in ("n", "m"):
            candidates += [Formula(length, "==", number), Formula(length, "==", Operation("-", number, 1))]
    yield from (fact for fact in candidates if scope.bears_out([fact]))
    for name, type_ in scope.types.items():
        if type_.depth > 1:
            yield from borne_out(properties.rectangular, Ref(name), scope, ())
