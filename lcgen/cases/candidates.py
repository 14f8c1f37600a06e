"""The inputs from which a problem's test set is chosen. Choosing among them, and their answers, are the builder's."""

from dataclasses import dataclass

from lcgen.cases.by_id import entry_for, entry_named
from lcgen.cases.kit.manners import Look
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.reading import domain_of
from lcgen.cases.reader.recipes import Recipe, draw, recipes_for
from lcgen.cases.reader.small import small_candidates
from lcgen.cases.search.edits import edited
from lcgen.cases.table_inputs import table_inputs
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Signature, Value
from lcgen.problems.tables import is_about_tables

REVISION = 8
"""Raised whenever some problem's candidates change."""


@dataclass(frozen=True)
class Candidates:
    """Valid inputs of one problem. They depend on the problem alone."""

    small: tuple[tuple[Value, ...], ...]
    """Up to about 200 different ones, each in the form of `Case.arguments`."""
    large: tuple[Recipe, ...]
    """Up to ten, the most useful first. `follow` draws them."""


def candidates_for(problem: Problem) -> Candidates:
    """Return a problem's candidates. Raises NotUnderstood, with a reason for the user to read."""
    entry = entry_for(problem)
    if generator := entry.generator:
        if is_about_tables(problem):
            return Candidates(table_inputs(problem, generator), ())
        return Candidates(generator.small(), generator.recipes)
    blueprint = Blueprint(domain_of(problem, entry.hints, widest=True))
    small = small_candidates(blueprint, problem.frontend_id)
    if not small:
        raise NotUnderstood("we found no input that satisfies all its constraints")
    return Candidates(small, recipes_for(blueprint, problem.frontend_id))


def follow(recipe: Recipe, signature: Signature) -> tuple[Value, ...]:
    """Return the input that a recipe names, the same on every machine. Raises NotUnderstood if it leads to none."""
    if isinstance(recipe, dict) and "edits" in recipe:
        return edited(follow(recipe.get("base", {}), signature), recipe["edits"])
    if not isinstance(recipe, dict) or "problem" not in recipe:
        return draw(recipe, signature.methods[0].parameters)
    if generator := entry_named(str(recipe["problem"])).generator_of(recipe):
        return generator.follow(recipe)
    raise NotUnderstood(f"this version of lcgen has no generator for {recipe['problem']}")


def has_top_values(recipe: Recipe) -> bool:
    """Whether a recipe is the one for an input of full size whose values are at their highest."""
    return recipe.get("style") == "equal" or Look.HIGHEST in recipe.get("draw", ())
