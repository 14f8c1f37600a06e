"""The index page of each difficulty folder, for browsing on GitHub. Leaves a README that a person touched alone."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from lcgen.errors import LcgenError
from lcgen.files import digest, read_text, write_atomically
from lcgen.languages import LANGUAGES
from lcgen.library.paths import difficulty_folder
from lcgen.problems.problem import Difficulty
from lcgen.progress import counted
from lcgen.publish.site.catalog import ListedProblem
from lcgen.publish.site.stamps import stamp
from lcgen.verdicts import Reason, Verdict


def write_readmes(entries: Sequence[ListedProblem], root: Path) -> dict[Path, bool]:
    """Bring each folder's README.md up to date. Returns each README, and whether it is ours and so was updated."""
    outcomes = {}
    for difficulty in Difficulty:
        name = f"{difficulty_folder(difficulty)}/README.md"
        path, listed = root / name, [entry for entry in entries if entry.difficulty is difficulty]
        if os.path.lexists(path) and not _untouched(path, name):
            outcomes[path] = False
        elif listed or path.exists():
            write_atomically(path, _stamped(_body(difficulty, listed), name))
            outcomes[path] = True
    return outcomes


def _untouched(path: Path, name: str) -> bool:
    """Whether the file is still as we wrote it: its stamp has the hash of the rest."""
    try:
        text = read_text(path)
    except LcgenError:
        return False
    return text == _stamped(text.partition("\n")[2], name)


def _stamped(body: str, name: str) -> str:
    return f"<!-- {stamp(name, digest(body))}: once you edit this file, it is no longer updated -->\n{body}"


def _body(difficulty: Difficulty, entries: Sequence[ListedProblem]) -> str:
    solutions = sum(len(entry.solutions) for entry in entries)
    lines = [
        f"# {difficulty} problems",
        "",
        f"{counted(len(entries), 'problem')}, {counted(solutions, 'solution')}.",
        "",
        "| Id | Problem | Topics | Passed | Not passed |",
        "|---:|---|---|---|---|",
    ]
    for entry in entries:
        link = f"[{_as_text(entry.title)}]({quote(entry.markdown.partition('/')[2])})"
        groups = _languages_by_verdict(entry)
        passed = groups.pop(Verdict.PASSED, "")
        others = "; ".join(f"**{verdict}:** {names}" for verdict, names in groups.items())
        lines.append(f"| {entry.frontend_id} | {link} | {_as_text(', '.join(entry.topics))} | {passed} | {others} |")
    return "\n".join(lines) + "\n"


def _languages_by_verdict(entry: ListedProblem) -> dict[str, str]:
    """Best first, with slow code apart from other disputed code."""
    groups: dict[str, list[str]] = {}
    for solution in entry.ranked:
        verdict = Reason.SLOW if solution.judgement.is_slow else solution.judgement.verdict
        groups.setdefault(verdict, []).append(LANGUAGES[solution.language].name)
    return {verdict: ", ".join(sorted(names, key=str.lower)) for verdict, names in groups.items()}


def _as_text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$:]", r"\\\g<0>", " ".join(text.split()))
