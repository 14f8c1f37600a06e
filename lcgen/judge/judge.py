"""The judge's front door: code in, judgement out. It neither reads nor writes a library."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Self

from lcgen.cases import rules
from lcgen.cases.suites import Suite
from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.files import digest
from lcgen.judge.builder import NotBuilt
from lcgen.judge.confinement import NoSandbox
from lcgen.judge.drawers import Drawers
from lcgen.judge.kept_process import keeping_process
from lcgen.judge.messages import unchecked
from lcgen.judge.pool import ReadyToolchain, ToolchainPool
from lcgen.judge.process import JudgeClosed, JudgeFault, Limits
from lcgen.judge.program import Execution, Program
from lcgen.judge.runner import Runner, TestResult
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.toolchains import revision_of
from lcgen.verdicts import NOT_JUDGED, Judgement, Reason, Verdict

logger = logging.getLogger(__name__)

# Raise it when a change outside the toolchains and rules can change a verdict: libraries are then judged again.
REVISION = "1"


class Judge:
    """Builds and runs solutions. Thread-safe; close it, or use it in a `with` block.

    `sandboxed=False` runs code with all the user's rights. `retest` repeats self-tests that passed before.
    """

    def __init__(self, sandboxed: bool = True, *, limits: Limits | None = None, retest: bool = False) -> None:
        self.closed = False
        self._start_ups: dict[str, Execution] = {}
        self._drawers = Drawers()
        self._sandbox: Sandbox | None = None
        self._pool: ToolchainPool | Judgement
        try:
            self._sandbox = Sandbox(confined=sandboxed)
            self._pool = ToolchainPool(self._sandbox, limits or Limits(), retest=retest)
        except NoSandbox as error:
            self._pool = unchecked(Reason.NO_SANDBOX, str(error))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def cpu_seconds(self) -> float:
        """The CPU time of all that it ran; that of warm compilers counts once it is closed."""
        return self._sandbox.cpu_seconds if self._sandbox else 0

    def test(
        self,
        test_set: TestSet,
        language: str,
        code: str,
        before_large: Callable[[int], None] = lambda right: None,
        small_seconds: float | None = None,
    ) -> TestResult:
        """Hold code to a test set. Trouble of the judge's own gives `unchecked`, never an exception.

        `before_large` is told how many cases were right, when large ones are about to run.
        `small_seconds` is as in `build`.
        """
        start_up = partial(self.start_up, language)
        try:
            with (
                self.build(test_set.suite, language, code, small_seconds) as built,
                keeping_process(built, start_up) if test_set.large_count else contextlib.nullcontext(built) as program,
            ):
                result = Runner(program, language, start_up, self._drawers.call).run(test_set, before_large)
        except NotBuilt as stop:
            result = TestResult(stop.judgement)
        vote = result.vote and _self_tested(result.vote)
        judgement = self._stamped(_self_tested(result.judgement), test_set, language)
        if not vote or judgement.verdict is not Verdict.PASSED:
            return replace(result, judgement=judgement, vote=None)
        stamp = {"toolchain": judgement.toolchain, "conditions_hash": self.vote_hash(test_set, language)}
        return replace(result, judgement=judgement, vote=vote.model_copy(update=stamp))

    @contextlib.contextmanager
    def build(self, suite: Suite, language: str, code: str, small_seconds: float | None = None) -> Iterator[Program]:
        """Lend the built program, to be run many times. Raises NotBuilt, also for a fault within the block.

        Keep nothing that it got wrong until the block has ended: only then is the toolchain put to its self-test.
        With `small_seconds`, a run that names no limit has only that much CPU time beyond the start-up.
        """
        with self._faults(), self.toolchain(language).builder.build(suite, code) as program:
            seconds = small_seconds and small_seconds + self.start_up(language).cpu_seconds
            yield replace(program, limits=replace(program.limits, cpu_seconds=seconds)) if seconds else program

    def conditions_hash(self, test_set: TestSet, language: str) -> str:
        """Return the `Judgement.conditions_hash` for this set; empty without a judge."""
        try:
            with self._faults():
                return self._conditions_hash(test_set, language)
        except NotBuilt:
            return ""

    def vote_hash(self, test_set: TestSet, language: str) -> str:
        """Return the `conditions_hash` of `TestResult.vote`. Raises NotBuilt."""
        return digest(self._conditions_hash(test_set, language), test_set.vote_fingerprint)

    def is_current(self, judgement: Judgement, test_set: TestSet, language: str) -> bool:
        """Whether a stored verdict was reached as it would be now."""
        # A library that was missing may have been installed since.
        if not judgement.conditions_hash or self.obstacle(language) or judgement.lacks_library:
            return False
        if judgement.lacks_self_test:
            return False
        if judgement.sources is not None:
            return judgement.conditions_hash == self.conditions_hash(test_set, language)
        # The first release hashed its own source text. Its verdicts stand for revision 1 of everything.
        return (
            {REVISION, str(rules.REVISION), *revision_of(language).split(".")} == {"1"}
            and judgement.toolchain == self.toolchain(language).version
            and test_set.is_examples_only
            and judgement.cases_total == len(test_set.suite.cases)
        )

    def obstacle(self, language: str) -> Judgement | None:
        """Return why a language cannot be judged here, with the cure. The first call may prepare its toolchain."""
        try:
            self.toolchain(language)
        except NotBuilt as stop:
            return stop.judgement
        return None

    def breakdown(self, language: str) -> Judgement | None:
        """Test the machine now. Return why it cannot judge a language, or None if it can."""
        try:
            with self._faults():
                self.toolchain(language).builder.machine.test_now()
        except NotBuilt as stop:
            return stop.judgement
        return None

    def toolchain(self, language: str) -> ReadyToolchain:
        """Return a language's toolchain. Raises NotBuilt if it has an obstacle."""
        if isinstance(self._pool, Judgement):
            raise NotBuilt(self._pool)
        with self._faults():
            return self._pool.toolchain(language)

    def start_up(self, language: str) -> Execution:
        """Return what a language's runtime costs before it does any work. Raises NotBuilt."""
        if language not in self._start_ups:
            with self._faults():
                self._start_ups[language] = self.toolchain(language).builder.start_up()
        return self._start_ups[language]

    def close(self) -> None:
        """End all that it runs. Calls in flight, and later ones, give `unchecked`. Safe from any thread."""
        self.closed = True
        self._drawers.close()
        if isinstance(self._pool, ToolchainPool):
            self._pool.close()
        if self._sandbox:
            self._sandbox.close()

    def _stamped(self, judgement: Judgement, test_set: TestSet, language: str) -> Judgement:
        """A judgement that is worth nothing to a later run gets no stamp."""
        if self.closed:
            # Closing kills programs and removes their files, which can look like any failure.
            return NOT_JUDGED
        if judgement.reason is Reason.JUDGE_FAULT or self.obstacle(language):
            return judgement
        stamp = {
            "toolchain": self.toolchain(language).version,
            "conditions_hash": self._conditions_hash(test_set, language),
            "sources": judgement.sources or {},
        }
        return judgement.model_copy(update=stamp)

    def _conditions_hash(self, test_set: TestSet, language: str) -> str:
        return conditions_hash_with(self.toolchain(language).version, test_set, language)

    @contextlib.contextmanager
    def _faults(self) -> Iterator[None]:
        """A fault of ours, even a bug, must cost one verdict and not the night's run."""
        try:
            yield
        except NotBuilt:
            raise
        except JudgeClosed as error:
            raise NotBuilt(NOT_JUDGED) from error
        except (JudgeFault, LcgenError, OSError) as error:
            raise NotBuilt(unchecked(Reason.JUDGE_FAULT, str(error))) from error
        except Exception as error:
            logger.debug("The judge has a bug", exc_info=True)
            raise NotBuilt(unchecked(Reason.JUDGE_FAULT, f"The judge has a bug: {error!r}")) from error


def conditions_hash_with(toolchain: str, test_set: TestSet, language: str) -> str:
    """Return the `Judgement.conditions_hash` on a machine that has this version of the language's toolchain."""
    return digest(REVISION, test_set.fingerprint, test_set.suite.starters[language], revision_of(language), toolchain)


def _self_tested(judgement: Judgement) -> Judgement:
    return judgement.model_copy(update={"self_tested": True}) if judgement.lacks_self_test else judgement
