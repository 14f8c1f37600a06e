"""`lcgen site`: its options and its messages. The building is in `lcgen.publish.site`."""

from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.progress import counted
from lcgen.publish.site.build import build_site
from lcgen.publish.site.catalog import read_entries
from lcgen.publish.site.readme import write_readmes
from lcgen.publish.site.title import title_of
from lcgen.settings import LibraryOptions, Selection


def site(
    *,
    out: Path | None = None,
    readme: bool = False,
    title: str | None = None,
    options: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
) -> None:
    """Publish the library as a static site.

    Parameters
    ----------
    out
        The site's folder. Only pages that changed are written, and files that lcgen did not write are left alone.
    readme
        Write a README.md that lists the whole of each difficulty folder, unless you wrote or edited the one there.
    title
        What the site is called. Default: the heading of the library's README.md.
    """
    if out is None and not readme:
        raise LcgenError("Say where the site goes, as in: lcgen site --out site")
    dataset = load_dataset(options.dataset_path)
    library = Library.existing(options.root)
    entries = read_entries(library, choose(dataset, selection), selection.limit)
    if out is not None:
        built = build_site(entries, out, title or title_of(library.root))
        solutions = sum(len(entry.solutions) for entry in entries)
        print(
            f"{counted(len(entries), 'problem')}, {counted(solutions, 'solution')}: "
            f"{counted(built.written, 'file')} written, {built.unchanged:,} unchanged, {built.removed:,} removed."
        )
        print(f"Open {(out / 'index.html').resolve().as_uri()}")
    if not entries:
        print("There is no solution to show. To generate some, run: lcgen generate")
    if readme:
        if selection != Selection():
            entries = read_entries(library, choose(dataset, Selection()))
        for path, ours in write_readmes(entries, library.root).items():
            print(f"Wrote {path}" if ours else f"Left {path} alone: it is yours. To get the index, move it away.")
