"""The messages that ask for a solution. Cleaning a problem's text happens before, in `lcgen.problems`.

They run from the most shared to the least: rules, problem, language, and on a retry the feedback. The server evaluates
a prefix that it has just seen only once, so nothing about a language may appear before the third message.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lcgen.languages import LANGUAGES
from lcgen.model.request import Message
from lcgen.problems.problem import Problem

SYSTEM_PROMPT = """\
You are a senior algorithm engineer who writes LeetCode solutions. Think briefly and to the point.

Write the optimal solution in the target language: the best time and space complexity that LeetCode accepts.
- Keep the starter code's entry point (class, impl block, module, contract or function), signature and style exactly.
- The code replaces the starter in LeetCode's editor as it is. Make it complete: no pseudocode, no step left out.
- Use only what LeetCode offers by default. The target `python` is Python 2.7.
- LeetCode supplies the file header and any type that the starter shows in a comment. Do not declare them again.
- An editorial, if you are given one, is only a reference.

Reply with raw code and nothing else: no Markdown fences, no prose, no restated problem, no complexity analysis, \
no tests, no main function, no extra input or output."""

_RAW_CODE = "Reply with raw code only, without Markdown fences."
_CODE_CHARACTERS = 8000
_ERROR_CHARACTERS = 2000


@dataclass(frozen=True)
class PassedSolution:
    """Code that passed the same problem's cases in another language."""

    language: str
    code: str


def first_messages(problem: Problem, language: str) -> tuple[Message, ...]:
    """Return the three messages of a first attempt. The problem must have a starter for `language`."""
    return (
        Message("system", SYSTEM_PROMPT),
        Message("user", _problem_prompt(problem)),
        Message("user", _language_prompt(language, problem.starters[language])),
    )


def retry_messages(
    problem: Problem,
    language: str,
    code: str,
    error: str,
    passed: PassedSolution | None = None,
    is_slow: bool = False,
    write_up: str = "",
) -> tuple[Message, ...]:
    """Return the first three messages and a fourth, with the rejected `code` (if any), why, and any help."""
    parts = _rejection(language, code, error)
    if passed:
        # Offered the other solution as a mere option, a model mostly writes its own wrong answer out again.
        parts += [
            f"Do not use that answer again. This {passed.language} solution gives the right answer on every example:",
            _whole(passed),
        ]
        task = f"Translate this {passed.language} solution into {language}"
    elif write_up:
        parts += ["This is how the problem can be solved:", _fenced(_shortened(write_up, _CODE_CHARACTERS), "text")]
        task = f"Write the whole {language} solution again, by the most efficient method described there"
    elif is_slow:
        task = f"Write the whole {language} solution again, using an algorithm of lower time complexity"
    else:
        task = f"Write the whole {language} solution again, corrected"
    return _with_fourth(problem, language, parts, task)


def translation_messages(
    problem: Problem, language: str, lead: PassedSolution, code: str = "", error: str = ""
) -> tuple[Message, ...]:
    """Return the first three messages and a fourth, with the whole `lead` and, on a retry, what was rejected."""
    parts = [f"This {lead.language} solution solves the problem:", _whole(lead)]
    if error:
        parts += _rejection(language, code, error)
    task = f"Translate the {lead.language} solution into {language}, keeping its algorithm"
    return _with_fourth(problem, language, parts, task)


def _rejection(language: str, code: str, error: str) -> list[str]:
    why = _fenced(_shortened(error, _ERROR_CHARACTERS), "text")
    if code.strip():
        return ["Your last answer was:", code_block(code, language), "That answer was rejected:", why]
    return ["Your last answer was rejected:", why]


def _whole(solution: PassedSolution) -> str:
    """Code with its middle cut out cannot be translated."""
    return _fenced(solution.code, LANGUAGES[solution.language].fence)


def _with_fourth(problem: Problem, language: str, parts: list[str], task: str) -> tuple[Message, ...]:
    content = "\n\n".join([*parts, f"{task}, with the starter's signature. {_RAW_CODE}"])
    return (*first_messages(problem, language), Message("user", content))


def _problem_prompt(problem: Problem) -> str:
    text = problem.text
    metadata = {
        "title": problem.title,
        "problem_id": problem.problem_id,
        "frontend_id": problem.frontend_id,
        "difficulty": problem.difficulty,
        "problem_slug": problem.slug,
        "topics": ", ".join(problem.topics),
    }
    sections = {
        "Problem Metadata": _bullets(f"{name}: {value}" for name, value in metadata.items() if value),
        "Problem Statement": text.statement,
        "Examples": "\n\n".join(f"Example {number}:\n{example}" for number, example in enumerate(text.examples, 1)),
        "Constraints": _bullets(text.constraints),
        "Follow Ups": _bullets(text.follow_ups),
        "Hints": _bullets(text.hints),
        "Editorial / Solution Reference": text.editorial,
    }
    return "\n\n".join(["# Problem Context", *(f"## {title}\n{body}" for title, body in sections.items() if body)])


def _language_prompt(language: str, starter: str) -> str:
    syntax = LANGUAGES[language]
    parts = (
        f"Target Language: {language}",
        syntax.advice.strip(),
        "Fill in this LeetCode starter code, keeping its signature and style:",
        _fenced(starter, syntax.fence),
        f"Write the whole optimal solution, with every declaration that the starter has. {_RAW_CODE}",
    )
    return "\n\n".join(filter(None, parts))


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def code_block(code: str, language: str) -> str:
    """Return code in a fence, cut to a size that leaves room for the rest of a prompt."""
    return _fenced(_shortened(code, _CODE_CHARACTERS), LANGUAGES[language].fence)


def _fenced(text: str, label: str) -> str:
    """Fence the text so that no run of backticks in it can close the block."""
    fence = "`" + max(["``", *re.findall("`+", text)], key=len)
    return f"{fence}{label}\n{text.rstrip()}\n{fence}"


def _shortened(text: str, limit: int) -> str:
    """Cut out the middle: a compiler's first error is at the start, and a traceback's cause is at the end."""
    if len(text) <= limit:
        return text
    tail = limit // 3
    return f"{text[: limit - tail]}\n[... {len(text) - limit} characters left out ...]\n{text[-tail:]}"
