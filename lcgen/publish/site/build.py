"""Brings a folder up to date with a library: writes what changed, removes our stale pages. Renders nothing itself."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygments
from pydantic import TypeAdapter

from lcgen import growth, verdicts
from lcgen.cores import cores
from lcgen.errors import LcgenError
from lcgen.files import digest, storage_error, write_atomically
from lcgen.languages import LANGUAGES
from lcgen.library import order
from lcgen.progress import Bar
from lcgen.publish.site import pages
from lcgen.publish.site.catalog import ListedProblem
from lcgen.publish.site.stamps import fingerprint_in, stamp

# Starting a worker costs about as much as highlighting this many pages.
PAGES_PER_WORKER = 25
_PAGE = TypeAdapter(pages.ProblemPage)


@dataclass(frozen=True)
class Built:
    """How many files a build wrote, found current, and removed."""

    written: int
    unchanged: int
    removed: int


@dataclass(frozen=True)
class _File:
    """A file of the site. `render` takes its stamp and returns its text."""

    name: str
    fingerprint: str
    render: Callable[[str], str]


def build_site(entries: Sequence[ListedProblem], out: Path, title: str) -> Built:
    """Make `out` the site of these entries.

    Raises LcgenError before it writes anything if a file that we did not write is in the way.
    """
    if out.exists() and not out.is_dir():
        raise LcgenError(f"{out} is a file. Name a folder with --out.")
    stages = _stages(entries, title)
    stale = [[file for file in stage if _needs_writing(out, file)] for stage in stages]
    written = sum(map(len, stale))
    with Bar("Building the site", written, "file") as bar:
        for files in stale:
            with _rendered(files) as texts:
                for file, text in zip(files, texts, strict=True):
                    write_atomically(out / file.name, text)
                    bar.advance()
    wanted = {file.name for stage in stages for file in stage}
    return Built(written, len(wanted) - written, _remove_all_but(wanted, out))


def _stages(entries: Sequence[ListedProblem], title: str) -> list[list[_File]]:
    """Assets, then pages, then indexes: so a build that is stopped leaves no index that links to an absent page."""
    renderer = _renderer_fingerprint()
    assets = [_File(name, digest(text), partial(_with_comment, text)) for name, text in pages.assets().items()]
    problems = [
        _File(page.entry.page, digest(renderer, _PAGE.dump_json(page)), partial(pages.problem_html, page))
        for page in pages.problem_pages(entries, title)
    ]
    everything = digest(renderer, title, *(file.fingerprint for file in problems))
    indexes = [
        _File("index.json", everything, partial(pages.index_json, entries)),
        _File("index.html", everything, partial(pages.index_html, entries, title)),
    ]
    return [assets, problems, indexes]


def _renderer_fingerprint() -> str:
    """Changes when an upgrade could change a page."""
    here = Path(__file__).parent
    sources = [*here.glob("*.py"), *here.glob("templates/*.html"), *here.parent.glob("*.py")]
    sources += map(Path, (order.__file__, growth.__file__, verdicts.__file__))
    names = repr([(language.name, language.fence) for language in LANGUAGES.values()])
    return digest(pygments.__version__, names, *(path.read_bytes() for path in sorted(sources)))


def _with_comment(text: str, comment: str) -> str:
    return f"/* {comment} */\n{text}"


def _needs_writing(out: Path, file: _File) -> bool:
    found = fingerprint_in(out, file.name)
    if found is None and os.path.lexists(out / file.name):
        raise LcgenError(
            f"{out / file.name} is in the way, and `lcgen site` did not write it. "
            "Move it, or name another folder with --out."
        )
    return found != file.fingerprint


@contextmanager
def _rendered(files: Sequence[_File]) -> Iterator[Iterator[str]]:
    """Yield the files' texts in order, using every core if there are many: highlighting is nearly all of a build."""
    workers = min(cores(), len(files) // PAGES_PER_WORKER)
    if workers < 2:
        yield map(_text_of, files)
        return
    # Workers inherit the ignored signal, so Ctrl-C reaches only us, and we end them without a traceback.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(workers)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield pool.imap(_text_of, files, chunksize=4)


def _text_of(file: _File) -> str:
    return file.render(stamp(file.name, file.fingerprint))


def _remove_all_but(keep: set[str], out: Path) -> int:
    present = (
        path.relative_to(out).as_posix() for folder in ("assets", "problems") for path in out.glob(f"{folder}/*")
    )
    ours = [name for name in present if name not in keep and fingerprint_in(out, name)]
    for name in ours:
        try:
            (out / name).unlink()
        except OSError as error:
            raise storage_error(out / name, error) from error
    return len(ours)
