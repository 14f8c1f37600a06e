"""Gets each language ready on first use: finds its toolchain, prepares it and tests it. Judges no user's code."""

import os
import threading
import time
from dataclasses import dataclass

from filelock import FileLock

from lcgen.files import write_atomically
from lcgen.judge.builder import Builder, NotBuilt
from lcgen.judge.machine import shortages
from lcgen.judge.messages import unchecked
from lcgen.judge.process import JudgeClosed, JudgeFault, Limits
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.toolchains import candidates, how_to_get
from lcgen.languages import LANGUAGES
from lcgen.languages.toolchain import toolchain_of
from lcgen.verdicts import Judgement, Reason

_READY = "ready"
# A machine may recover, but preparing a toolchain is too dear to try for every solution.
_FAULT_SECONDS = 20


@dataclass(frozen=True)
class ReadyToolchain:
    """A toolchain that passed its self-test."""

    builder: Builder
    version: str
    passed_over: tuple[str, ...] = ()
    """Why the installations that we would have preferred do not serve."""


class ToolchainPool:
    """The toolchains of one judge. A passed self-test is remembered on disk, unless `retest`. Thread-safe."""

    def __init__(self, sandbox: Sandbox, limits: Limits, *, retest: bool) -> None:
        self._sandbox, self._limits, self._retest = sandbox, limits, retest
        self._locks = {language: threading.Lock() for language in LANGUAGES}
        self._found: dict[str, ReadyToolchain | Judgement] = {}
        self._faulted_at: dict[str, float] = {}

    def toolchain(self, language: str) -> ReadyToolchain:
        """Return a language's toolchain, or raise NotBuilt with what stands in its way."""
        with self._locks[language]:
            now = time.monotonic()
            if language not in self._found or now - self._faulted_at.get(language, now) > _FAULT_SECONDS:
                self._faulted_at.pop(language, None)
                self._found[language] = self._find(language)
            found = self._found[language]
        if isinstance(found, Judgement):
            raise NotBuilt(found)
        return found

    def close(self) -> None:
        """Stop the warm compilers."""
        for found in list(self._found.values()):
            if isinstance(found, ReadyToolchain):
                found.builder.close()

    def _find(self, language: str) -> ReadyToolchain | Judgement:
        toolchain = toolchain_of(language)
        if toolchain is None:
            return unchecked(Reason.UNSUPPORTED, f"There is nothing that could be installed to run {language}.")
        if toolchain.refuses_root and os.geteuid() == 0 and not self._sandbox.confinement.has_namespaces:
            cause = f"Without bubblewrap, {language} would run as root, which it refuses."
            return unchecked(Reason.NO_TOOLCHAIN, f"{cause} Run lcgen as an ordinary user.")
        causes: list[str] = []
        last_error = ""
        for tools in candidates(language, toolchain):
            builder = Builder(self._sandbox, toolchain, tools, self._limits)
            try:
                return ReadyToolchain(builder, self._get_ready(builder), tuple(causes))
            except JudgeClosed:
                raise
            except JudgeFault as error:
                builder.close()
                last_error = str(error)
                cure = f" Delete {tools.prefix} to install it afresh." if tools.ours else ""
                causes.append(f"{tools.programs[toolchain.programs[0]]} fails the self-test.{cure}\n{error}")
        if causes and (lacking := shortages(self._sandbox.scratch)):
            self._faulted_at[language] = time.monotonic()
            summary = f"This machine cannot judge {language} now: the self-test fails."
            return unchecked(Reason.JUDGE_FAULT, "\n".join([summary, *lacking, last_error]))
        summary = (
            f"There is no {'working ' if causes else ''}toolchain for {language}. {how_to_get(language, toolchain)}"
        )
        return unchecked(Reason.NO_TOOLCHAIN, "\n".join([summary, *causes]))

    def _get_ready(self, builder: Builder) -> str:
        support = builder.tools.support
        support.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(support.with_suffix(".lock")):
            if not (support / _READY).exists():
                version = builder.prepare()
                self._test(builder)
                write_atomically(support / _READY, version)
                return version
        if self._retest:
            self._test(builder)
        return (support / _READY).read_text("utf-8")

    def _test(self, builder: Builder) -> None:
        if (failure := builder.self_test_failure(rebuild=True)) is not None:
            raise JudgeFault(failure)
