"""Lets the large cases go on in the process of the small ones, where a runtime is slow to start. Judges nothing.

The driver waits between the two, so wrong code never meets a large case, and each group keeps its own limits.
"""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from lcgen.judge.process import Arrival, ProcessEnd
from lcgen.judge.program import Execution, Program
from lcgen.judge.sandbox import own_doing
from lcgen.judge.usage import Meter, best_meter
from lcgen.problems.signature import Case


@contextlib.contextmanager
def keeping_process(program: Program, start_up: Callable[[], Execution]) -> Iterator[Program]:
    """Lend a program whose second run, if it is timed, goes on in the process of its first. Raises JudgeFault."""
    # The meter that sees nothing leaves the CPU limit to the kernel, where it cannot be renewed.
    if not (program.toolchain.keeps_process and program.command and program.callable) or best_meter() is Meter:
        yield program
        return
    with contextlib.ExitStack() as stack:
        process = _KeptProcess(program, start_up, stack)
        yield _KeepingProgram(**vars(program), process=process)
        process.dismiss()


class _KeptProcess:
    """One process, which answers a file of cases, waits at a gate, and then answers another."""

    def __init__(self, program: Program, start_up: Callable[[], Execution], stack: contextlib.ExitStack) -> None:
        self._program, self._start_up, self._stack = program, start_up, stack
        folder = stack.enter_context(program.sandbox.folder())
        self._first, self._gate, self._second, self._results = (
            folder / name for name in ("cases.jsonl", "gate", "more_cases.jsonl", "results.jsonl")
        )
        self.has_begun = False
        self.arrival: Arrival | None = None
        """Set while it waits."""

    def begin(self, cases: Sequence[Case]) -> Execution:
        program, self.has_begun = self._program, True
        program.write_cases(cases, self._first)
        os.mkfifo(self._gate)
        self._second.touch()
        invocation = program.invocation([self._first, self._gate, self._second], self._results, is_timed=True)
        with program.sandbox.cores:
            started = program.sandbox.started(*invocation, program.limits, gate=self._gate)
            self._supervisor = self._stack.enter_context(started)
            state = self._supervisor.wait_for_gate()
        if isinstance(state, ProcessEnd):
            ending = own_doing(state, program.limits)
        elif state.has_printed or self._results.read_bytes().count(b"\n") != len(cases):
            # What it printed for these cases is shown apart from what it prints for large ones.
            ending = self._release(program.limits.cpu_seconds)
        else:
            self.arrival, ending = state, ProcessEnd(0, None, state.cpu_seconds, state.memory_bytes, "", "")
        return program.execution(cases, self._results.read_bytes(), ending, program.limits)

    def go_on(self, cases: Sequence[Case], cpu_seconds: float) -> Execution:
        """The limit and the result count as those of a new process do: with the start-up, and no earlier case."""
        assert self.arrival
        program, answered = self._program, self._results.stat().st_size
        earlier = self.arrival.cpu_seconds - self._start_up().cpu_seconds
        program.write_cases(cases, self._second)
        ending = self._release(earlier + cpu_seconds)
        ending = replace(ending, cpu_seconds=ending.cpu_seconds - earlier)
        limits = replace(program.limits, cpu_seconds=cpu_seconds)
        return program.execution(cases, self._results.read_bytes()[answered:], ending, limits)

    def dismiss(self) -> None:
        """Let it end, if it waits."""
        if self.arrival:
            self._release(self._program.limits.cpu_seconds)

    def _release(self, cpu_seconds: float) -> ProcessEnd:
        self.arrival = None
        with self._program.sandbox.cores:
            self._supervisor.release(cpu_seconds)
            return own_doing(self._supervisor.wait(), self._program.limits)


@dataclass(frozen=True)
class _KeepingProgram(Program):
    process: _KeptProcess

    def run(self, cases: Sequence[Case], cpu_seconds: float | None = None) -> Execution:
        if cases and not cpu_seconds and not self.process.has_begun:
            return self.process.begin(cases)
        if cases and cpu_seconds and self.process.arrival:
            return self.process.go_on(cases, cpu_seconds)
        self.process.dismiss()
        return super().run(cases, cpu_seconds)
