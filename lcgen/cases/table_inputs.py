"""Makes a generator's rows into the tables of an SQL or pandas problem. Drawing the rows is the generator's job."""

from dataclasses import replace

from lcgen.cases.kit.generator import Generator
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.problems.examples import examples_of
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Table, Value

# Far fewer than other problems get, since each costs a fresh database.
MOST_INPUTS = 30


def table_inputs(problem: Problem, generator: Generator) -> tuple[tuple[Value, ...], ...]:
    """Return inputs whose tables have the names, columns and types of the first example's. Raises NotUnderstood."""
    if not (examples := examples_of(problem)):
        raise NotUnderstood("its example, which names the tables and their columns, cannot be read")
    try:
        return tuple(
            tuple(_like(model, drawn) for model, drawn in zip(examples[0].arguments, arguments, strict=True))
            for arguments in generator.small(MOST_INPUTS)
        )
    except ValueError:
        raise NotUnderstood("its example has other tables or columns than its generator draws") from None


def _like(model: Value, drawn: Value) -> Value:
    if not isinstance(model, Table):
        return drawn
    if any(len(row) != len(model.columns) for row in drawn):
        raise ValueError(model.name)
    return replace(model, rows=tuple(map(tuple, drawn)))
