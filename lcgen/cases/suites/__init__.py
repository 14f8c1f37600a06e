"""Picks the suite that fits a problem. Running one is the program's job."""

from functools import lru_cache

from lcgen.cases.by_id import entry_for
from lcgen.cases.rules import rule_for
from lcgen.cases.suites.adapted import AdaptedSuite
from lcgen.cases.suites.calls import DesignSuite, FunctionSuite, PrefixSuite
from lcgen.cases.suites.scripts import ScriptSuite, is_about_javascript, script_cases
from lcgen.cases.suites.shell import ShellSuite
from lcgen.cases.suites.suite import Suite
from lcgen.cases.suites.tables import table_suite
from lcgen.problems.examples import examples_of
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Kind, Signature
from lcgen.problems.starters import signature_of
from lcgen.problems.tables import is_about_tables

__all__ = ["Suite", "suite_for"]

UNKNOWN_ADAPTER = "unknown"


@lru_cache(maxsize=256)
def suite_for(problem: Problem) -> Suite:
    """Return the problem's examples as a suite. It has no cases if there are none that we can run and decide."""
    if is_about_tables(problem):
        return table_suite(problem)
    entry = entry_for(problem)
    if "bash" in problem.starters:
        return ShellSuite(starters=problem.starters, signature=None, cases=entry.shell_cases)
    if is_about_javascript(problem) and entry.script_file:
        return ScriptSuite(starters=problem.starters, signature=None, cases=script_cases(entry))
    signature, rule = signature_of(problem), rule_for(problem)
    if signature is None:
        return Suite(starters=problem.starters, signature=None, cases=(), rule=rule)
    cases = examples_of(problem) if rule.decidable else ()
    if adapter := entry.adapter or _needed_adapter(signature):
        return AdaptedSuite(starters=problem.starters, signature=signature, cases=cases, rule=rule, adapter=adapter)
    kind = DesignSuite if signature.constructor else PrefixSuite if entry.answer_is_prefix else FunctionSuite
    return kind(starters=problem.starters, signature=signature, cases=cases, rule=rule)


def _needed_adapter(signature: Signature) -> str | None:
    """A problem newer than our entries may bring types of its own. No driver knows them, so it is only compiled."""
    methods = (*signature.methods, *filter(None, [signature.constructor]))
    types = [parameter.type for method in methods for parameter in method.parameters]
    types += [method.returns for method in signature.methods]
    is_plain = all(type_.innermost is not Kind.OTHER for type_ in types)
    return None if is_plain and (signature.constructor or len(signature.methods) == 1) else UNKNOWN_ADAPTER
