"""Makes problems out of a signature and constraints, for the tests of generated inputs. Holds no tests."""

from unittest import mock

from lcgen.cases.entry import Entry
from lcgen.cases.reader.hints import Hints
from lcgen.problems.entries import parse_entry
from tests.support.problems import raw_problem


def constrained_entry(parameters, statement, constraints, examples, returns="int", frontend_id=11, starters=()):
    """Return a dataset entry for `solve`, with parameters spelled as in C++. An example's output is 0 if unsaid."""
    texts = [f"Input: {each}" if "Output:" in each else f"Input: {each}\nOutput: 0" for each in examples]
    return raw_problem(
        frontend_id,
        description=statement,
        constraints=constraints,
        examples=[{"example_num": number, "example_text": text} for number, text in enumerate(texts, 1)],
        code_snippets={
            "cpp": f"class Solution {{\npublic:\n{returns} solve({parameters}) {{\n}}\n}};",
            **dict(starters),
        },
    )


def hinted(**hints):
    """Return a context in which every problem that has no hints of its own has these."""
    return mock.patch.object(Entry, "hints", Hints(**hints))


def constrained_problem(*arguments, **keywords):
    """Return the Problem that `constrained_entry` loads as."""
    return parse_entry(constrained_entry(*arguments, **keywords), {})
