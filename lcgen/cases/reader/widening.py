"""Takes back readings that the examples bear out but the problem does not promise. It finds no new fact."""

import re
from collections.abc import Iterable, Iterator

from lcgen.cases.reader.expressions import Ref
from lcgen.cases.reader.facts import Avoids, Distinct, DistinctPairs, Fact, Formula, Graph, Shape
from lcgen.cases.reader.formulas import comparisons
from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.scope import Scope
from lcgen.problems.problem import Problem

_UNDIRECTED = re.compile(r"undirected|bi-?directional", re.IGNORECASE)
_DIRECTED = re.compile(r"\b(?:parent|child(?!ren)|directed\b|edge from\b)", re.IGNORECASE)
_ZERO_ITSELF = re.compile(r"leading zeros?,? except (?:for )?the (?:zero|number 0) itself")


def widened(facts: Iterable[Fact], problem: Problem, scope: Scope, hints: Hints) -> Iterator[Fact]:
    """Yield the facts, without those that are too narrow or with a wider one in their place."""
    facts = list(facts)
    text = "\n".join([problem.text.statement, *problem.text.constraints])
    is_undirected = _UNDIRECTED.search(text) and not _DIRECTED.search(text)
    trees = {fact.argument for fact in facts if isinstance(fact, Graph) and fact.shape is Shape.ROOTED}
    may_be_zero = hints.may_be_zero or _ZERO_ITSELF.search(text)
    for fact in facts:
        match fact:
            # A tree has no cycle however its edges point, but asking for that makes them all point one way.
            case Graph(argument, shape=Shape.ROOTED | Shape.ACYCLIC) if is_undirected and argument in trees:
                pass
            case Avoids(ref, "^0") if may_be_zero:
                yield Avoids(ref, "^0(?=.)")
            case Formula(0, "<", Ref(name, (0,), False)) | Formula(1, "<=", Ref(name, (0,), False)) if may_be_zero:
                yield from comparisons(f"min(1, {name}.length - 1) <= {name}[0]", scope)
            case DistinctPairs(column, directed=False) if hints.ordered_pairs:
                yield DistinctPairs(column, directed=True)
            case Distinct(column) if column.argument in hints.may_repeat:
                pass
            case Formula(Ref(name, (), True), "==", Ref()) if name == hints.not_the_grid:
                pass
            case _:
                yield fact
