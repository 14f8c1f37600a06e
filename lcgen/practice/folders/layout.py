"""A language's `folder.toml`, and the line that an editor needs above a solution. Touches no draft."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class FolderLayout:
    """The files beside a solution.

    Each is made from the template of its name, less its folders and a leading dot, or else from `default.j2`. One that
    comes out empty is not written.
    """

    debug: str = ""
    """The program that runs one case."""
    files: Sequence[str] = ()
    """The others: LeetCode's types, and the settings of the language's tools."""
    built: Sequence[str] = ()
    """What those tools leave in the folder."""
    header: str = ""
    """The solution's first line. The judge, like LeetCode, supplies it or its like."""
    edits: Mapping[str, str] | None = None
    """Patterns in LeetCode's starters that a file of its own cannot have, each with what means the same."""

    def with_header(self, text: str) -> str:
        """Return a solution as the editor gets it. That undoes `without_header`, and changes nothing a second time."""
        for pattern, replacement in (self.edits or {}).items():
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        if not self.header or text != self.without_header(text):
            return text
        return f"{self.header}\n\n" + text.lstrip("\n")

    def without_header(self, text: str) -> str:
        """Return a solution with a blank line for its header, so that messages name the lines that the editor shows."""
        return re.sub(rf"(?m)^{re.escape(self.header)}[ \t]*$", "", text, count=1) if self.header else text


@cache
def layout_of(language: str) -> FolderLayout:
    """Return a language's layout. Most have an empty one."""
    path = Path(__file__).with_name(language) / "folder.toml"
    return FolderLayout(**tomllib.loads(path.read_text("utf-8"))) if path.exists() else FolderLayout()
