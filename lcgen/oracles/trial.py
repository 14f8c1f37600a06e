"""Runs a Python solution and its mutants on many inputs, in one process. Reading the results is the job of `mutants`.

It is loaded in the sandbox, beside the driver and `slips`, so it imports nothing of lcgen. Work is counted in steps,
which are turns of loops and calls, and not in seconds: every build must choose the same cases.
"""

import ast
import contextlib
import importlib
import json
import marshal
import math
import random
import resource
import signal
import time
from collections.abc import Callable, Iterator
from itertools import repeat
from operator import length_hint
from typing import Any

_STEP = "_step"
_STEPS_TO_LOAD = 3_000_000
# Work inside a built-in makes no step. Only that needs a clock.
_MOST_SECONDS_A_RUN, _MOST_SECONDS_UNCOUNTED = 0.05, 0.4
_SECONDS_A_STEP = 5e-6
_MOST_BYTES = 700 << 20
_ENDLESS, _CRASH = "endless", "crash"


class _Late(BaseException):
    """No `except Exception` of a solution stops it."""


class Trial:
    """`plan` is what `mutants.try_mutants` sends, and `names` are the globals that a solution starts with."""

    def __init__(
        self, plan: dict[str, Any], names: dict[str, Any], slips_of: Callable[[ast.AST, int], list[Any]]
    ) -> None:
        self._plan, self._job = plan, json.loads(plan["job"])
        self._inputs = [marshal.dumps(json.loads(line)) for line in plan["lines"]]
        self._nodes = importlib.import_module("python3_driver.nodes")
        self._adapters = importlib.import_module("python3_driver.adapter")
        self._names = {**names, "fmod": math.fmod, "_wrap_32": _wrapping(32), "_wrap_64": _wrapping(64)}
        if self._job["adapter"]:
            for module in ("hidden_apis", "special_nodes"):
                importlib.import_module(f"python3_driver.{module}")
            self._names.update(self._adapters.ADAPTERS[self._job["adapter"]][1])
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
        signal.signal(signal.SIGPROF, _give_up)
        tree = _counting(ast.parse(plan["code"]))
        self._names[_STEP] = repeat(True, _STEPS_TO_LOAD).__next__
        exec(compile(tree, "solution", "exec"), self._names)
        # Tables that the code fills before its first call are filled once, and have no slips.
        self._tree = ast.Module([each for each in tree.body if isinstance(each, ast.ClassDef | ast.FunctionDef)], [])
        self._slips = slips_of(self._tree, plan["most_mutants"])
        self._runs_left = plan["most_runs"]
        self._right: list[tuple[int, int, object]] = []
        self.steps = list(self._measure())
        """What each input takes, or None if that is more than its group allows."""

    def exposing(self, number: int) -> list[tuple[int, object, object]] | None:
        """Return the first inputs on which a mutant behaves otherwise, each with the right result line and its own."""
        if number >= len(self._slips):
            return None
        names = {**self._names, _STEP: repeat(True, _STEPS_TO_LOAD).__next__}
        try:
            with self._slips[number].planted():
                program = compile(ast.fix_missing_locations(self._tree), "mutant", "exec")
            with _clock(1):
                exec(program, names)
        except (Exception, _Late):
            return None
        answer, found = self._caller(names), []
        # The mutants that nothing exposes cost the most, and the later ones must not go without.
        allowed = max(self._plan["fewest_runs"], 4 * self._runs_left // (len(self._slips) - number + 3))
        with contextlib.suppress(_Late), _clock(_MOST_SECONDS_A_RUN + self._seconds_of_cheap * 4):
            for place, steps, right in self._right[:allowed]:
                self._runs_left -= 1
                if (got := _outcome(names, answer, self._inputs[place], 20 * steps + 1000)[0]) != right:
                    found.append((place, right, got))
                    if len(found) == self._plan["enough"] or got == _ENDLESS:
                        break
        return found

    def _measure(self) -> Iterator[int | None]:
        answer, place, self._seconds_of_cheap = self._caller(self._names), 0, 0.0
        for count, most_each, left in self._plan["groups"]:
            seconds_left = _MOST_SECONDS_UNCOUNTED + left * _SECONDS_A_STEP
            for _ in range(count):
                # When a group has used up its steps, it goes on with those inputs that take next to none.
                limit, started = max(min(most_each, left), self._plan["free_steps"]), time.process_time()
                got: object = _ENDLESS
                steps = limit if seconds_left > 0 else 0
                with contextlib.suppress(_Late), _clock(_MOST_SECONDS_A_RUN + limit * _SECONDS_A_STEP):
                    if seconds_left > 0:
                        got, steps = _outcome(self._names, answer, self._inputs[place], limit)
                seconds = time.process_time() - started
                left, seconds_left = left - steps, seconds_left - seconds
                if got not in (_ENDLESS, _CRASH) and steps <= self._plan["mutant_steps"]:
                    self._right.append((place, steps, got))
                    self._seconds_of_cheap += seconds
                yield None if got == _ENDLESS else steps
                place += 1

    def _caller(self, names: dict[str, Any]) -> Callable[[Any], object]:
        """Return what makes the driver's result line for a case."""
        job, encode = self._job, self._nodes.encode
        first = job["methods"][0]
        solution = self._adapters.Solution(names, first)

        def given(method: dict[str, Any], values: list[Any]) -> list[Any]:
            return list(map(self._nodes.decode, values, method["parameters"]))

        def function(case: Any) -> object:
            arguments = given(first, case)
            line = [encode(solution(*arguments), first["returns"])]
            return [*line, encode(arguments[0], first["parameters"][0])] if job["reports_argument"] else line

        def design(case: Any) -> object:
            instance = names[job["constructor"]["name"]](*given(job["constructor"], case[0]))
            calls = ((job["methods"][at], values) for at, values in case[1])
            return [
                encode(getattr(instance, each["name"])(*given(each, values)), each["returns"]) for each, values in calls
            ]

        def adapted(case: Any) -> object:
            return [self._adapters.ADAPTERS[job["adapter"]][0](solution, *case)]

        call = adapted if job["adapter"] else design if job["constructor"] else function

        def seeded(case: Any) -> object:
            random.seed(0)
            return call(case)

        return seeded if "rand" in self._plan["code"] or "shuffle" in self._plan["code"] else call


def _outcome(names: dict[str, Any], answer: Callable[[Any], object], case: bytes, limit: int) -> tuple[object, int]:
    steps = repeat(True, limit + 1)
    names[_STEP] = steps.__next__
    try:
        got = answer(marshal.loads(case))
    except Exception:
        got = _CRASH
    left = length_hint(steps)
    return (got, limit + 1 - left) if left else (_ENDLESS, limit)


def _counting(tree: ast.Module) -> ast.Module:
    """Make each loop and function ask for a step, which raises once there is none left."""
    for node in list(ast.walk(tree)):
        step = ast.Call(ast.Name(_STEP, ast.Load()), [], [])
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.Assert(step))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, step)
    return ast.fix_missing_locations(tree)


def _wrapping(bits: int) -> Callable[[Any], Any]:
    half = 1 << bits - 1
    return lambda value: (value + half) % (2 * half) - half if type(value) is int else value


@contextlib.contextmanager
def _clock(seconds: float) -> Iterator[None]:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _give_up(*_: object) -> None:
    raise _Late
