"""Reads solutions out of a problem's Markdown, and splices new ones in. Opens no file.

A write changes only the blocks that it must, so all that a user added stays byte for byte.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lcgen.files import unescaped
from lcgen.languages import LANGUAGES, Language
from lcgen.library.scanner import Block, Heading, scan
from lcgen.problems.problem import Problem

_BY_HEADING = {language.heading.lower(): language for language in LANGUAGES.values()}
_BY_GAP = {f"\n\n## {language.heading}\n\n": language for language in LANGUAGES.values()}
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(slots=True)
class _Section:
    """A language's heading, and the block under it that holds or would hold its solution."""

    heading: Heading
    end: int
    block: Block | None = None
    done: bool = False


@dataclass(frozen=True)
class SectionLines:
    """Where a language's section stands in the file. Lines count from 1."""

    heading: int
    code: range
    """Empty if it holds no solution."""


def read_solutions(text: str) -> dict[str, str]:
    """Return each language's code, with `\\n` line ends. An empty or unclosed block is no solution."""
    return _as_written(text) or {
        language: _code(text, each.block) for language, each in _sections(text).items() if each.block and each.done
    }


def section_lines(text: str) -> dict[str, SectionLines]:
    """Return the place of each language's section."""

    def line(offset: int) -> int:
        return 1 + len(_LINE_END.findall(text, 0, offset))

    return {
        language: SectionLines(
            line(each.heading.start),
            range(line(each.block.content_start), line(each.block.content_end))
            if each.block and each.done
            else range(0),
        )
        for language, each in _sections(text).items()
    }


def with_solutions(text: str, problem: Problem, solutions: Mapping[str, str]) -> str:
    """Return `text`, which may be empty, with these solutions in it. New sections follow the dataset's order."""
    line_end = match[0] if (match := _LINE_END.search(text)) else "\n"
    if not text.strip("\ufeff \t\r\n"):
        title = " ".join(problem.title.split())
        text = f"{text.strip()}# {problem.frontend_id:04d}. {title}{line_end}"
    if _as_written(text) is None:
        text = _closed(text, line_end)
    for language, code in solutions.items():
        text = _with_solution(text, list(problem.starters), LANGUAGES[language], code, line_end)
    return text


def with_cuts(text: str, language: str, cuts: Iterable[slice]) -> str:
    """Return `text` less these parts, one after the other, of the code that `read_solutions` gives for a language."""
    block = _sections(text)[language].block
    assert block
    # One item for each character of the code: a line end is one, and a line's first takes the block's indent along.
    characters = re.findall(
        rf"(?s)(?:(?<![^\r\n]) {{0,{block.indent}}}+)?+(?:\r\n|.)", text[block.content_start : block.content_end]
    )
    for cut in cuts:
        if cut.stop == len(characters) - 1:
            # The code is read without its last line end. The line that is now the last keeps its own.
            characters[-1] = next(each for each in characters[cut.start :] if each[-1] in "\r\n").lstrip(" ")
        del characters[cut]
    return text[: block.content_start] + "".join(characters) + text[block.content_end :]


def _as_written(text: str) -> dict[str, str] | None:
    """Read a file that is laid out exactly as we write it, several times faster than the scanner; else return None."""
    title_end = text.find("\n")
    *parts, tail = text[title_end:].split("```")
    if tail != "\n" or len(parts) % 2 or not text.startswith("# ") or "\r" in text:
        return None
    solutions = {}
    for gap, block in zip(parts[::2], parts[1::2], strict=True):
        language = _BY_GAP.get(gap)
        label, _, code = block.partition("\n")
        if not language or label != language.fence or language.key in solutions or code[-1:] != "\n" or code.isspace():
            return None
        solutions[language.key] = unescaped(code[:-1])
    return solutions


def _sections(text: str) -> dict[str, _Section]:
    """Of two sections for one language, the first that has code counts."""
    sections: dict[str, _Section] = {}
    section = language = None
    labelled = False
    for item in scan(text):
        if isinstance(item, Heading):
            if section:
                section.end = item.start
            language = _BY_HEADING.get(item.title.lower()) if item.level == 2 else None
            if language and language.key in sections and sections[language.key].done:
                language = None
            section = _Section(item, len(text)) if language else None
            labelled = False
            if language and section:
                sections[language.key] = section
        elif section and language and item.info is not None and not (labelled or item.overruns or item.lacks):
            # The solution is the first block labelled with its language, else the first with no label.
            labelled = item.info == language.fence or item.info.lower().partition(" ")[0] in language.aliases
            if labelled or not (item.info or section.block):
                section.block = item
                section.done = bool(text[item.content_start : item.content_end].strip())
    return sections


def _code(text: str, block: Block) -> str:
    code = text[block.content_start : block.content_end]
    if "\r" in code:
        code = _LINE_END.sub("\n", code)
    if block.indent:
        code = re.sub(rf"(?m)^ {{1,{block.indent}}}", "", code)
    return unescaped(code.removesuffix("\n"))


def _closed(text: str, line_end: str) -> str:
    """End the last line, and a block that would swallow what we add. Cut-off code stays, but as a `text` note."""
    if not text.endswith(("\n", "\r")):
        text += line_end
    last = [None, *scan(text)][-1]
    if not isinstance(last, Block) or not last.lacks:
        return text
    text += last.lacks + line_end
    if any(section.block and section.block.start == last.start for section in _sections(text).values()):
        return f"{text[: last.start]}{last.lacks}text{line_end}{text[last.content_start :]}"
    return text


def _with_solution(text: str, order: list[str], language: Language, code: str, line_end: str) -> str:
    sections = {} if _goes_last(text, order, language.key) else _sections(text)
    block = _fenced(code, language).replace("\n", line_end)
    if section := sections.get(language.key):
        if section.block:
            return text[: section.block.start] + block + text[section.block.end :]
        return _inserted(text, section.heading.end, block, line_end)
    place = order.index(language.key)
    earlier = [sections[language_key].end for language_key in order[:place] if language_key in sections]
    later = [sections[language_key].heading.start for language_key in order[place:] if language_key in sections]
    position = earlier[-1] if earlier else min(later, default=len(text))
    return _inserted(text, position, f"## {language.heading}{line_end * 2}{block}", line_end)


def _goes_last(text: str, order: list[str], language: str) -> bool:
    """Whether a new section plainly belongs at the end, as is usual while a problem is generated. It saves a scan."""
    written = _as_written(text)
    if written is None or language in written:
        return False
    return list(written) == [earlier for earlier in order[: order.index(language)] if earlier in written]


def _fenced(code: str, language: Language) -> str:
    """The fence is longer than any run of backticks in the code, so no line of the code can close it."""
    code = re.sub(r"\A\s*\n", "", _LINE_END.sub("\n", code)).rstrip()
    code = code.encode(errors="replace").decode()  # A reply can hold half of a surrogate pair, which no file can.
    fence = "`" * (1 + max(map(len, re.findall("```+", code)), default=2))
    return f"{fence}{language.fence}\n{code}\n{fence}\n"


def _inserted(text: str, position: int, lines: str, line_end: str) -> str:
    before, after = text[:position], text[position:]
    gap_before = "" if before.endswith(line_end * 2) or not before.strip("\ufeff") else line_end
    gap_after = "" if not after or after.startswith(line_end) else line_end
    return before + gap_before + lines + gap_after + after
