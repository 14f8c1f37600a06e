"""How a piece of code did, as the results show it. Running it is the job of `save_run`."""

import itertools
from dataclasses import dataclass

from lcgen.growth import growth_sentence
from lcgen.judge.messages import shortened
from lcgen.languages import LANGUAGES
from lcgen.practice.parts import PartKind, ShownPart, as_text, note
from lcgen.verdicts import Judgement, Usage, Verdict

_MEASURABLE_SECONDS = 0.001
_PRINTED_LENGTH = 2000
_PRINTED_LINES = 40


@dataclass(frozen=True)
class Outcome:
    """How a piece of code did."""

    code: str
    judgement: Judgement
    failure: tuple[ShownPart, ...] = ()
    """What went wrong, and on which case. It stands in for the judgement's detail, which is worded for a model."""
    failing_input: str = ""
    """As the user would type it, if it is small."""
    prints: tuple[ShownPart, ...] = ()
    is_stuck: bool = False
    """Whether it seems to loop for ever, and is still running to make sure."""

    @property
    def headline(self) -> str:
        """Such as `Wrong answer`."""
        judgement = self.judgement
        if self.is_stuck:
            return "An endless loop?"
        if judgement.verdict is Verdict.DISPUTED:
            return "Right, but slow" if judgement.is_slow else f"Disputed ({judgement.reason})"
        return (judgement.reason or judgement.verdict).replace("_", " ").capitalize()

    @property
    def evidence(self) -> str:
        """How many cases were right, once that is known."""
        return "" if self.is_stuck else self.judgement.evidence

    @property
    def parts(self) -> tuple[ShownPart, ...]:
        """All that stands below the headline."""
        judgement = self.judgement
        kind = PartKind.ERROR if judgement.verdict is Verdict.FAILED else PartKind.NOTE
        detail = self.failure or ((ShownPart(kind, judgement.detail),) if judgement.detail else ())
        timing = (note(_timing(judgement.usage)),) if judgement.usage and not judgement.is_slow else ()
        # The source of the expected value matters less than what the code printed.
        return tuple(sorted((*detail, *timing, *self.prints), key=lambda part: part.kind is PartKind.ASIDE))

    @property
    def text(self) -> str:
        """The results pane."""
        return f"{': '.join(filter(None, [self.headline, self.evidence]))}\n{as_text(self.parts)}".rstrip()


def printed_parts(printed: str, where: str = "this input") -> tuple[ShownPart, ...]:
    """Return the start of what the code printed for a case, under a label that names the case; or nothing."""
    lines = []
    for line, same in itertools.groupby(printed.rstrip().split("\n")):
        count = len(list(same))
        lines += [line] * count if count <= _PRINTED_LINES else [f"{line}  [and again, many times]"]
    start = shortened("\n".join(lines[:_PRINTED_LINES]), _PRINTED_LENGTH)
    text = f"{start}\n[... and more lines]" if lines[_PRINTED_LINES:] else start
    return (ShownPart(PartKind.PRINTED, text, f"On {where} it printed"),) if start else ()


def cpu_time(seconds: float) -> str:
    """Return such as `under 1 ms`, `35 ms` or `1.2 s`."""
    if seconds < _MEASURABLE_SECONDS:
        return "under 1 ms"
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def _timing(usage: Usage) -> str:
    took = f"The large cases took {cpu_time(usage.cpu_seconds)}."
    if usage.best_seconds is not None and usage.best_language is not None:
        # That solution is not run here: its time is scaled from the machine that measured it.
        best = f"{'about ' if usage.best_seconds >= _MEASURABLE_SECONDS else ''}{cpu_time(usage.best_seconds)}"
        took += f" The fastest known solution in {LANGUAGES[usage.best_language].name} would take {best}."
    return f"{took}\n{growth_sentence(usage.growth, usage.best_growth)}".rstrip()
