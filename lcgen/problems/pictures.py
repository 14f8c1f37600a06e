"""The statements as LeetCode lays them out, and their pictures: where they lie beside a dataset. `restore.py` fills it.

The HTML is stored as it came, so whoever shows it must make it safe.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path
from typing import Any

from lcgen.files import digest, write_atomically
from lcgen.problems.side_files import SideFile, beside, text_in

PICTURE_NAME = re.compile(r"[0-9a-f]{16}\.(?:png|jpg|gif|webp|svg)")
_FORMATS = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "svg": rb".{,999}<svg",
}


@dataclass(frozen=True)
class LaidOutStatement:
    """A whole statement with its markup."""

    html: str = ""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """By their addresses in the HTML and in its order, the names of their files in `pictures_folder`."""

    def place_of(self, address: str) -> str:
        """Return such as `Example 2` or `The statement`: the part that a picture belongs to."""
        examples = re.findall(r"Example\s*(\d+)\s*:", unescape(self.html).partition(address)[0])
        return f"Example {examples[-1]}" if examples else "The statement"


def _statement(item: dict[str, Any]) -> LaidOutStatement:
    pictures = item["pictures"]
    if not (isinstance(pictures, dict) and all(PICTURE_NAME.fullmatch(text_in(name)) for name in pictures.values())):
        raise TypeError
    return LaidOutStatement(text_in(item["html"]), pictures)


LAYOUTS = SideFile(
    title="statements' layouts",
    suffix=".layouts.json",
    key="layouts",
    credit="Statements and pictures by LeetCode, from github.com/doocs/leetcode (CC BY-SA 4.0)",
    value_of=_statement,
    fields_of=lambda statement: {"html": statement.html, "pictures": statement.pictures},
)


def pictures_folder(dataset: Path) -> Path:
    """Return where a dataset's pictures are. A folder of problems may hold them, as it may its other files."""
    inside = sorted(dataset.glob("[!.]*.pictures")) if dataset.is_dir() else []
    own = beside(dataset, ".pictures")
    return inside[0] if inside and not own.exists() else own


def store_pictures(dataset: Path, pictures: Mapping[str, bytes]) -> dict[str, str]:
    """Write those that are pictures, and return their files' names under the same keys. Raises StorageError."""
    names = {}
    for address, content in pictures.items():
        if kind := next((kind for kind, start in _FORMATS.items() if re.match(start, content, re.DOTALL)), None):
            names[address] = f"{digest(content)[:16]}.{kind}"
            if not (path := pictures_folder(dataset) / names[address]).exists():
                write_atomically(path, content)
    return names
