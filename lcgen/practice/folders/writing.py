"""Fills a language's templates: the files for its language server, and the program that runs one case."""

import os
import re
from functools import cache
from pathlib import Path

import jinja2

from lcgen.cases.identity import size_of
from lcgen.cases.suites import Suite
from lcgen.files import write_atomically
from lcgen.judge.toolchains import candidates
from lcgen.languages.toolchain import source_folder, toolchain_of
from lcgen.practice.folders.layout import layout_of
from lcgen.practice.folders.marks import is_ours
from lcgen.practice.folders.program import NODE_TYPES, debug_program
from lcgen.problems.signature import Case

# A Java method holds about twice as many, and nobody steps through more.
_MOST_VALUES = 4000


def write_folder(folder: Path, suite: Suite, language: str) -> None:
    """Write all the files. A new debug program runs the first example. Raises StorageError."""
    layout = layout_of(language)
    for name in layout.files:
        _write(folder / name, suite, language)
    if layout.debug and not (folder / layout.debug).exists():
        program = next((debug_program(suite, language, case) for case in suite.cases), None)
        _write(folder / layout.debug, suite, language, program=program)


def write_debug_program(folder: Path, suite: Suite, language: str, case: Case) -> Path | None:
    """Have the debug program run this case, and return its file; None if it cannot. Raises StorageError."""
    if not (name := layout_of(language).debug) or size_of(case.arguments) > _MOST_VALUES:
        return None
    program = debug_program(suite, language, case)
    return folder / name if program and _write(folder / name, suite, language, program=program) else None


def own_programs(language: str) -> Path | None:
    """Return the folder with the compiler that lcgen installed, which the user's PATH lacks."""
    toolchain = toolchain_of(language)
    tools = next(candidates(language, toolchain), None) if toolchain else None
    return next(iter(tools.programs.values())).parent if tools and tools.ours else None


def _write(path: Path, suite: Suite, language: str, **values: object) -> bool:
    if os.path.lexists(path) and not is_ours(path):
        return False
    template = _templates(language).select_template([f"{path.name.lstrip('.')}.j2", "default.j2"])
    starter = suite.starters[language]
    values |= {"starter": starter, "starter_words": re.findall(r"\w+", starter), "programs": own_programs(language)}
    if text := template.render(values, file=path, adapter=suite.adapter, node=NODE_TYPES.get(suite.adapter or "")):
        write_atomically(path, text)
    return True


def _quoted(text: object, quote: str = '"', control: str = "\\u%04x") -> str:
    """A string or a character as every language here writes it, but for the escape of a control character."""
    escapes = {code: control % code for code in range(32)}
    escapes |= str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", quote: f"\\{quote}"})
    return quote + str(text).translate(escapes).encode(errors="replace").decode() + quote


@cache
def _templates(language: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).with_name(language), source_folder(language)]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = _quoted
    environment.globals["source_folder"] = source_folder
    return environment
