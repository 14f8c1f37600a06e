"""Puts a problem's hints in order, from the target complexity to the idea. The whole write-up is a step beyond them."""

import re
from dataclasses import dataclass

from lcgen.growth import in_words
from lcgen.problems.problem import Problem

_APPROACH = re.compile(r"^#+ Solution(?: \d+)? *[:：]? *(.*)\n", re.MULTILINE)  # noqa: RUF001
_COMPLEXITY = re.compile(r"(?:In terms of t|The t|\bT)ime [Cc]omplexity.*O\(.*")
_SENTENCE_END = re.compile(r"(?<=[a-z$`)\]]\.) (?=[A-Z])")
_IDEA_LENGTH = 100
_MOST_APPROACHES = 3


@dataclass(frozen=True)
class HintStep:
    """One hint."""

    text: str
    title: str = ""
    """Empty for a hint of LeetCode's."""
    is_from_write_up: bool = False
    """Then it is Markdown, and needs its credit."""


def hint_steps(problem: Problem, write_up: str, best_growth: float | None) -> tuple[HintStep, ...]:
    """Return the target, LeetCode's own hints and the idea, as far as there are any."""
    before, *rest = _APPROACH.split(write_up)
    approaches = [*zip(rest[::2], rest[1::2], strict=True)][:_MOST_APPROACHES] or [("", before)]
    # Approaches that cost the same have one target.
    targets = (found[0] for _, prose in approaches if (found := _COMPLEXITY.search(prose)))
    distinct = list({tuple(re.findall(r"O\([^$]*", each)): each for each in targets}.values())
    steps = []
    if distinct:
        ways = "\n".join(f"- {each}" for each in distinct)
        text = f"There are {len(distinct)} ways.\n\n{ways}" if distinct[1:] else distinct[0]
        steps.append(HintStep(text, "the target", is_from_write_up=True))
    elif best_growth is not None:
        steps.append(HintStep(f"The time of the best known solution grows as {in_words(best_growth)}.", "the target"))
    steps += map(HintStep, problem.text.hints)
    if ideas := [idea for title, prose in approaches if (idea := _idea(title, prose))]:
        steps.append(HintStep("\n\n".join(ideas), "the idea", is_from_write_up=True))
    return tuple(steps)


def _idea(title: str, prose: str) -> str:
    """The approach's name, and its first sentences."""
    opening = ""
    for sentence in _SENTENCE_END.split(prose.strip().partition("\n")[0]):
        if len(opening) >= _IDEA_LENGTH or _COMPLEXITY.match(sentence) or sentence.startswith("#"):
            break
        opening += f" {sentence}"
    # A colon leads to a list or a formula, which is the whole.
    opening = f"{opening[:-1]} ..." if opening.endswith(":") else opening
    return f"{f'**{title.strip()}.**' if title.strip() else ''}{opening}".strip()
