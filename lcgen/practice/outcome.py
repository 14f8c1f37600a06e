"""How a piece of code did, in the words of the results pane. Running it is the coach's job."""

from dataclasses import dataclass

from lcgen.growth import growth_sentence
from lcgen.judge.messages import shortened
from lcgen.languages import LANGUAGES
from lcgen.verdicts import Judgement, Usage, Verdict

_MEASURABLE_SECONDS = 0.001


@dataclass(frozen=True)
class Outcome:
    """How a piece of code did."""

    code: str
    judgement: Judgement
    printed: str = ""

    @property
    def text(self) -> str:
        """The results pane."""
        judgement = self.judgement
        head = (judgement.reason or judgement.verdict).replace("_", " ").capitalize()
        if judgement.verdict is Verdict.DISPUTED:
            head = "Right, but slow" if judgement.is_slow else f"Disputed ({judgement.reason})"
        counts = f": {judgement.evidence}" if judgement.evidence else ""
        timing = _timing(judgement.usage) if judgement.usage and not judgement.is_slow else ""
        return "\n".join(filter(None, [head + counts, judgement.detail, timing, printed_text(self.printed)]))


def printed_text(printed: str) -> str:
    """Return what the code printed under a heading, or nothing."""
    return f"It printed:\n{shortened(printed, 2000)}" if printed.strip() else ""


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
