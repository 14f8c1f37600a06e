"""Finds the pages and pictures in a checkout or archive of doocs/leetcode. Writes no file, and converts no HTML."""

import gzip
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from lcgen.files import MB, decode_text, too_large
from lcgen.problems.json_files import SIZE_LIMIT, UnreadableError, cause_of

ARCHIVE_LIMIT = 4096 * MB
"""Bytes, packed or unpacked. The repository has pictures for every problem, and solutions in many languages."""

_WANTED = re.compile(r"(?:^|/)\d+-\d+/(?:\d+\.[^/]*/README_EN\.md|(?P<picture>\d+\.[^/]*/images/[^/]+))$")
_PICTURE_ADDRESS = re.compile(r'<img\b[^<>]*?\ssrc="([^"]*)"')
_TITLE = re.compile(r"^# \[(\d{1,9})\..*\]\(https://leetcode\.com/problems/([\w-]+)", re.MULTILINE)
_STATEMENT_START, _STATEMENT_END = "<!-- description:start -->", "<!-- description:end -->"
_SOLUTIONS = "\n## Solutions\n"
_PAGE_START = 256 * 2**10
"""Bytes that are read of a page. The statement opens it, and the longest has 20 KB."""
_PICTURE_LIMIT = 8 * MB
_PADDING_LIMIT = 16 * MB
_MOST_MEMBERS = 500_000


@dataclass(frozen=True)
class Page:
    """One problem's page."""

    statement: str
    """HTML."""
    solutions: str
    """Markdown, with code."""
    pictures: Mapping[str, bytes]
    """Those of the statement that the source has, by their addresses in it."""


def read_pages(source: Path) -> dict[tuple[int, str], Page]:
    """Return each page by id and slug, from a folder, a zip or a tar file. Raises UnreadableError."""
    pages, size = {}, 0
    pictures: dict[str, bytes] = {}
    try:
        for name, file in _wanted_files(source):
            content = file.read(_PICTURE_LIMIT + 1 if name["picture"] else _PAGE_START)
            if (size := size + len(content)) > SIZE_LIMIT:
                raise UnreadableError(f"its pages are larger than the limit of {SIZE_LIMIT // MB} MB")
            if name["picture"]:
                pictures |= {name["picture"]: content} if len(content) <= _PICTURE_LIMIT else {}
                continue
            page = decode_text(content).replace("\r\n", "\n")
            statement, is_whole, rest = page.partition(_STATEMENT_START)[2].partition(_STATEMENT_END)
            if is_whole and (title := _TITLE.search(page)):
                pages[int(title[1]), title[2]] = (statement, rest.partition(_SOLUTIONS)[2])
    except RuntimeError as error:
        raise UnreadableError("it is encrypted, or packed in a way that Python cannot unpack") from error
    except (EOFError, gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
        raise UnreadableError("it is cut off or damaged, or is no zip or tar archive") from error
    except OSError as error:
        raise UnreadableError(cause_of(error)) from error
    return {key: Page(html, solutions, _shown_in(html, pictures)) for key, (html, solutions) in pages.items()}


def _shown_in(html: str, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """An address is that of the repository's own file, on a mirror."""
    names = {each: _WANTED.search(unquote(each)) for each in map(unescape, _PICTURE_ADDRESS.findall(html))}
    return {each: pictures[name["picture"]] for each, name in names.items() if name and name["picture"] in pictures}


def _wanted_files(source: Path) -> Iterator[tuple[re.Match[str], IO[bytes]]]:
    if source.is_dir():
        for path in sorted([*source.rglob("README_EN.md"), *source.rglob("images/*")]):
            if (name := _WANTED.search(path.absolute().as_posix())) and path.is_file():
                with path.open("rb") as file:
                    yield name, file
    elif source.exists() and not source.is_file():
        raise UnreadableError("it is a device or a pipe")
    elif _is_tar(source):
        yield from _tar_files(source)
    else:
        with zipfile.ZipFile(source) as archive:
            for name in filter(None, map(_WANTED.search, archive.namelist())):
                with archive.open(name.string) as member:
                    yield name, member


class _Member(tarfile.TarInfo):
    """Refuses a huge extended header, which tarfile would read into memory."""

    def _proc_member(self, archive: tarfile.TarFile) -> object:
        if not self.isfile() and self.size > _PADDING_LIMIT:
            raise tarfile.ReadError
        return super()._proc_member(archive)  # type: ignore[misc]


def _is_tar(source: Path) -> bool:
    try:
        tarfile.open(source, tarinfo=_Member).close()
    except tarfile.TarError:
        return False
    return True


def _tar_files(source: Path) -> Iterator[tuple[re.Match[str], IO[bytes]]]:
    with tarfile.open(source, tarinfo=_Member) as archive:
        for count, member in enumerate(archive):
            if member.offset_data + member.size > ARCHIVE_LIMIT:
                raise too_large(ARCHIVE_LIMIT)
            if count == _MOST_MEMBERS:
                raise UnreadableError(f"it has more than the limit of {_MOST_MEMBERS:,} files")
            if member.isfile() and (name := _WANTED.search(member.name)) and (file := archive.extractfile(member)):
                yield name, file
        # tarfile stops before the compression's checksum, which is all that shows a damaged download.
        if len(archive.fileobj.read(_PADDING_LIMIT + 1)) > _PADDING_LIMIT:
            raise tarfile.ReadError
