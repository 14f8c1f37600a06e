"""Builds solutions with one toolchain, in the sandbox. Finding the toolchain and running them happen elsewhere."""

import contextlib
import re
import shutil
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from lcgen.cases.suites.suite import Suite
from lcgen.judge.confinement import View
from lcgen.judge.machine import MachineCheck
from lcgen.judge.messages import compile_failure, failed, unchecked
from lcgen.judge.process import JudgeClosed, JudgeFault, Limits
from lcgen.judge.program import Execution, Program
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.selftest import self_test
from lcgen.judge.warm import WarmPool
from lcgen.languages import LANGUAGES
from lcgen.languages.job import Job
from lcgen.languages.plugins import submitted
from lcgen.languages.toolchain import MIB, BuildPlan, Toolchain, Tools, WarmCompiler, source_folder
from lcgen.verdicts import Judgement, Reason, Verdict

COMPILING = Limits(cpu_seconds=90, memory_bytes=3072 * MIB, disk_bytes=256 * MIB, temporary_bytes=256 * MIB)
# Preparing runs only our own code, and may fill a cache of a whole standard library.
PREPARING = replace(COMPILING, cpu_seconds=900, idle_seconds=120, wall_seconds=3600, disk_bytes=4096 * MIB)


class NotBuilt(Exception):
    """There is no program to run; `judgement` says why."""

    def __init__(self, judgement: Judgement) -> None:
        super().__init__(judgement.detail)
        self.judgement = judgement


class Builder:
    """One installed toolchain at work. Thread-safe."""

    def __init__(self, sandbox: Sandbox, toolchain: Toolchain, tools: Tools, limits: Limits) -> None:
        self.tools = tools
        self._sandbox, self._toolchain = sandbox, toolchain
        self._limits = replace(limits, memory_bytes=toolchain.memory_bytes, temporary_bytes=toolchain.temporary_bytes)
        system = [path for pattern in toolchain.system_files for path in Path("/").glob(pattern.lstrip("/"))]
        own = [] if tools.prefix in (Path("/"), Path("/usr")) else [tools.prefix]
        search_path = dict.fromkeys([*(program.parent for program in tools.programs.values()), tools.prefix / "bin"])
        readable = (*system, *own, tools.support)
        self._view = View(tools.support, readable, (), tuple(search_path), toolchain.runs_database)
        self._warm = WarmPool(sandbox, self._view, COMPILING)
        self.machine = MachineCheck(tools.language, sandbox.scratch, self._limits, self.self_test_failure)
        self._keeping, self._kept_files = threading.Lock(), contextlib.ExitStack()
        self._kept: Program | None = None

    def prepare(self) -> str:
        """Fill the support folder afresh, and return the toolchain's version. Raises JudgeFault."""
        shutil.rmtree(self.tools.support, ignore_errors=True)
        for language in (self.tools.language, *self._toolchain.borrows):
            driver = source_folder(language) / "driver"
            shutil.copytree(driver, self.tools.driver(language), ignore=shutil.ignore_patterns("__pycache__"))
        view = replace(self._view, writable=(self.tools.support,))
        for command in (*self._toolchain.prepare(self.tools), self._toolchain.version(self.tools)):
            ending = self._sandbox.run(command, view, PREPARING)
            if not ending.succeeded:
                raise JudgeFault(f"{command.arguments[0]} failed: {ending.exceeded or ending.output}")
        number = re.search(r"\d+(\.\d+)+", ending.output)
        return f"{self._toolchain.programs[0]} {number[0] if number else ending.output[:40]}"

    @contextlib.contextmanager
    def build(self, suite: Suite, code: str) -> Iterator[Program]:
        """Lend the program that `code` makes. Raises NotBuilt, or JudgeFault if the machine is to blame.

        What the program gets wrong is known to be the code's doing only once the block has ended without a fault.
        """
        with self.machine.watching() as report, self._build(suite, code, report) as program:
            yield program

    def self_test_failure(self, rebuild: bool) -> str | None:
        """Run the language's own solution now, built anew if `rebuild`, and return what went wrong, if anything."""
        try:
            with self._self_test_program(rebuild) as program:
                judgement = program.check(program.suite.cases)
            failure = None if judgement.verdict is Verdict.PASSED else judgement.detail
        except JudgeClosed:
            raise
        except (NotBuilt, JudgeFault, OSError) as error:
            failure = str(error)
        if failure is not None:  # Nothing that a broken toolchain made or started may outlive its mending.
            self._kept = None
            self._warm.close()
        return failure

    def start_up(self) -> Execution:
        """Return the quicker of two runs on no case. Raises JudgeFault."""
        try:
            with self._self_test_program(rebuild=False) as program:
                runs = [program.run(()) for _ in range(2)]
            if stop := next((run.stop for run in runs if run.stop), None):
                raise NotBuilt(stop)
        except NotBuilt as error:
            self.machine.test_now()
            raise JudgeFault(f"The self-test's program did not start: {error}") from error
        return min(runs, key=lambda run: run.cpu_seconds)

    def close(self) -> None:
        """Stop its warm compilers. Its files go with the sandbox's."""
        self._warm.close()

    @contextlib.contextmanager
    def _self_test_program(self, rebuild: bool) -> Iterator[Program]:
        """The first build is kept, since running it takes a hundredth of the time that compiling it does."""
        building = self._build(*self_test(self.tools.language), lambda failure: None, is_self_test=True)
        with contextlib.ExitStack() as stack:
            with self._keeping:
                program = self._kept
                if program is None:
                    program = self._kept = self._kept_files.enter_context(building)
                    rebuild = False
            if rebuild:
                program = stack.enter_context(building)
            # A caller's tighter limits are for solutions, and say nothing of the machine.
            usual = Limits(memory_bytes=self._limits.memory_bytes, temporary_bytes=self._limits.temporary_bytes)
            yield replace(program, limits=usual)

    @contextlib.contextmanager
    def _build(
        self, suite: Suite, code: str, report: Callable[[Judgement], None], *, is_self_test: bool = False
    ) -> Iterator[Program]:
        code = submitted(code.removeprefix("\ufeff").replace("\r\n", "\n"))
        job = self._job(suite, code)
        if refusal := LANGUAGES[self.tools.language].refusal(code, job.starter):
            raise NotBuilt(failed(Reason.COMPILE_ERROR, refusal))
        is_callable = job.adapter == suite.adapter
        plan = self._toolchain.plan(self.tools, job)
        with self._sandbox.folder() as folder:
            if failure := self._compile(plan, folder, is_self_test):
                report(failure)
            if failure and failure.verdict is Verdict.FAILED and not is_callable:
                lacking = "It may need types that LeetCode defines for this problem and this language's driver lacks."
                failure = unchecked(Reason.UNSUPPORTED, f"{lacking}\n{failure.detail}")
            if failure:
                raise NotBuilt(failure)
            view = replace(self._view, folder=folder, readable=(*self._view.readable, folder))
            yield Program(suite, self._toolchain, self._sandbox, plan.run, view, self._limits, is_callable, report)

    def _job(self, suite: Suite, code: str) -> Job:
        language, starter = LANGUAGES[self.tools.language], suite.starters[self.tools.language]
        job = Job(
            language.without_headers(code, starter, keep_lines=True), starter, language.entry_points(starter), None
        )
        if suite.adapter and suite.adapter not in self._toolchain.adapters:
            return job
        return replace(job, signature=suite.signature, reports_argument=suite.reports_argument, adapter=suite.adapter)

    def _compile(self, plan: BuildPlan, folder: Path, is_self_test: bool) -> Judgement | None:
        for name, text in plan.files.items():
            (folder / name).write_text(text, "utf-8", errors="replace")
        for step in plan.steps:
            if isinstance(step, WarmCompiler):
                try:
                    ending = self._warm.compile(step, folder, is_self_test=is_self_test)
                except JudgeClosed:
                    raise
                except JudgeFault as error:
                    return unchecked(Reason.JUDGE_FAULT, str(error))
            else:
                ending = self._sandbox.run(step, replace(self._view, folder=folder, writable=(folder,)), COMPILING)
            if not ending.succeeded:
                tidy = replace(ending, stdout=ending.output.replace(f"{folder}/", ""), stderr="")
                return compile_failure(tidy, self._toolchain)
        return None
