"""Turns the way a compiler or a program ended into a judgement that a person or a model can act on. Runs nothing."""

import re
import signal

from lcgen.judge.process import Limit, Limits, ProcessEnd
from lcgen.languages.job import DOES_NOT_COMPILE
from lcgen.languages.toolchain import MIB, Toolchain
from lcgen.local_paths import without_local_paths
from lcgen.verdicts import LACKS_LIBRARY, FailingCase, Judgement, Reason, Verdict

MESSAGE_LENGTH = 3000
VALUE_LENGTH = 1000


_ENDLESS_RECURSION = (
    "Endless recursion, or one that goes far too deep: the calls used up the stack or the memory. "
    "Check the base case, and that every call comes nearer to it.\n"
)
# No option turns it off, and it says nothing of the cause.
_SANITIZER_BANNER = "AddressSanitizer:DEADLYSIGNAL\n"
_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def shortened(text: str, length: int) -> str:
    """Return text that is safe in a terminal and at most about `length` long; the middle goes first."""
    text = _CONTROLS.sub("", _COLOURS.sub("", text)).strip()
    if len(text) <= length:
        return text
    return f"{text[: length * 3 // 4]} [... {len(text) - length} more characters ...] {text[-(length // 4) :]}"


def case_lines(case: FailingCase) -> str:
    """Return the lines with which a failure's detail opens."""
    actual = "" if case.actual is None else f"\nActual: {case.actual}"
    return f"Input: {case.input}\nExpected: {case.expected}{actual}"


def unchecked(reason: Reason, detail: str) -> Judgement:
    """Return the judgement that says nothing about the code."""
    return Judgement(verdict=Verdict.UNCHECKED, reason=reason, detail=_message(detail))


def compile_failure(ending: ProcessEnd, toolchain: Toolchain) -> Judgement:
    """Judge a compilation that did not succeed. A compiler that crashed, or said nothing, proves nothing."""
    if ending.exceeded:
        return failed(Reason.COMPILE_ERROR, f"Compiling it passed the limit on {_RESOURCES[ending.exceeded]}.")
    if ending.status > 128 or not ending.output or "No space left on device" in ending.output:
        return unchecked(Reason.JUDGE_FAULT, f"The compiler {_how_it_ended(ending)}.\n{ending.output}")
    return _lacks_library(ending.output, toolchain) or failed(Reason.COMPILE_ERROR, _cured(ending.output, toolchain))


def run_failure(ending: ProcessEnd, toolchain: Toolchain, limits: Limits) -> Judgement:
    """Judge a program that stopped before its last answer, or passed a limit."""
    message = ending.stderr.replace(_SANITIZER_BANNER, "")
    if ending.status == DOES_NOT_COMPILE:
        return _lacks_library(message, toolchain) or failed(Reason.COMPILE_ERROR, message)
    if ending.exceeded is Limit.CPU:
        return failed(Reason.TIME_LIMIT, f"It used more than {round(limits.cpu_seconds, 1):g} s of CPU time.")
    if ending.exceeded is Limit.IDLE:
        return failed(Reason.TIME_LIMIT, f"It slept or waited for more than {limits.idle_seconds:g} s.")
    if toolchain.deep_recursion and re.search(toolchain.deep_recursion, message):
        return failed(Reason.RUNTIME_ERROR, re.sub(toolchain.deep_recursion, _ENDLESS_RECURSION, message, count=1))
    if ending.exceeded is Limit.MEMORY or (toolchain.out_of_memory and re.search(toolchain.out_of_memory, message)):
        return failed(Reason.MEMORY_LIMIT, f"It ran out of memory; the limit is {limits.memory_bytes // MIB} MB.")
    if ending.exceeded:
        return failed(Reason.RUNTIME_ERROR, f"It passed the limit on {_RESOURCES[ending.exceeded]}.")
    crash = _cured(message, toolchain) or f"It {_how_it_ended(ending)} before it gave an answer."
    return _lacks_library(message, toolchain) or failed(Reason.RUNTIME_ERROR, crash)


_RESOURCES = {
    Limit.CPU: "CPU time",
    Limit.IDLE: "time spent waiting",
    Limit.WALL: "time",
    Limit.MEMORY: "memory",
    Limit.THREADS: "processes and threads",
    Limit.OUTPUT: "printed output",
    Limit.DISK: "disk space",
}


def failed(reason: Reason, detail: str) -> Judgement:
    """Return the judgement that the code is wrong."""
    return Judgement(verdict=Verdict.FAILED, reason=reason, detail=_message(detail))


def _message(detail: str) -> str:
    # Paths go first, since one that was cut in two could no longer be told.
    return shortened(without_local_paths(_COLOURS.sub("", detail)), MESSAGE_LENGTH)


def _cured(message: str, toolchain: Toolchain) -> str:
    return "\n".join([message.strip(), *(cure.advice for cure in toolchain.cures if re.search(cure.pattern, message))])


def _lacks_library(message: str, toolchain: Toolchain) -> Judgement | None:
    if toolchain.missing_library and re.search(toolchain.missing_library, message):
        return unchecked(Reason.UNSUPPORTED, f"{LACKS_LIBRARY}\n{message}")
    return None


def _how_it_ended(ending: ProcessEnd) -> str:
    if ending.status - 128 in list(signal.Signals):
        return f"was stopped by {signal.Signals(ending.status - 128).name}"
    return f"exited with status {ending.status}"
